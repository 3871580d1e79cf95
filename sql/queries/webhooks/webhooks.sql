-- Webhooks, their progress through the event feed, and the lease under which one process delivers.

-- name: load_webhooks_in_use
-- The workspace's webhooks, oldest first.
SELECT * FROM webhooks WHERE workspace_id = :workspace_id AND deleted_at IS NULL ORDER BY created_at;

-- name: load_webhooks
-- Webhooks by id, deleted or not.
SELECT webhook.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM webhooks WHERE workspace_id = :workspace_id AND id BETWEEN requested.id AND requested.id
    ORDER BY id LIMIT 1
) AS webhook;

-- name: save_webhooks
-- New webhooks.
INSERT INTO webhooks (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::webhooks, :rows);

-- name: read_webhooks
-- The workspace's webhooks or one of them, each with its progress, and the revision that they are of.
SELECT json_build_object('now', runtally_now(), 'revision', webhooks_revision, 'webhooks', (
    SELECT coalesce(json_agg(json_build_array(webhook, (
        SELECT progress FROM webhook_progress AS progress
        WHERE workspace_id = :workspace_id AND webhook_id = webhook.id
    )) ORDER BY created_at), '[]')
    FROM ({load_webhooks_in_use}) AS webhook WHERE id = coalesce(:webhook_id::uuid, id)
))
FROM workspaces WHERE workspace_id = :workspace_id;

-- name: workspaces_to_dispatch
-- The workspaces with a webhook that is behind and is not backing off, and whether any may have
-- something to send. A retry that is further off than any backoff predates a step back of the clock.
SELECT workspace_id::text, is_urgent FROM workspaces AS workspace, LATERAL (
    SELECT bool_or(is_changed OR cursor < webhook_seq) AS is_urgent FROM (
        SELECT id, revision FROM webhooks
        WHERE workspace_id = workspace.workspace_id AND deleted_at IS NULL AND disabled_at IS NULL
    ) AS webhook LEFT JOIN LATERAL (
        SELECT revision, cursor, retry_at FROM webhook_progress
        WHERE workspace_id = workspace.workspace_id AND webhook_id = webhook.id OFFSET 0
    ) AS progress ON true,
    LATERAL (SELECT progress.revision IS DISTINCT FROM webhook.revision AS is_changed) AS compared
    WHERE is_changed OR cursor < last_seq
      AND (retry_at > :now AND retry_at <= :now::timestamptz + :max_delay::interval) IS NOT TRUE
) AS behind
WHERE webhook_kinds IS NOT NULL AND {in_partition} AND is_urgent IS NOT NULL
ORDER BY is_urgent DESC, random() LIMIT :limit;

-- name: scan_event_kinds
-- The kinds of the events in a range of the feed, with the last of each.
SELECT json_build_object(
    'now', runtally_now(), 'revision', webhooks_revision, 'last_seq', last_seq,
    'through', least(last_seq, :after::bigint + :limit::integer),
    'expired', ({expired_kinds}), 'kinds', (
        SELECT coalesce(json_agg(json_build_array(type, status, agent_id, seq)), '[]') FROM (
            SELECT type, status, agent_id, max(seq) AS seq FROM (
                SELECT * FROM events
                WHERE workspace_id = :workspace_id AND seq > :after AND seq <= :after + :limit
                ORDER BY seq OFFSET 0
            ) AS event
            GROUP BY 1, 2, 3
        ) AS kind
    )
)
FROM workspaces WHERE workspace_id = :workspace_id;

-- name: expired_kinds
-- The kinds of the events after a seq that retention has removed.
SELECT coalesce(json_agg(json_build_array(type, status, agent_id, kind.last_seq)), '[]')
FROM expired_event_kinds AS kind
WHERE events_expired_through > :after AND kind.workspace_id = :workspace_id AND kind.last_seq > :after;

-- name: read_events_of_kinds
-- The first events of some kinds in a range of the feed, each with a summary of its run.
SELECT json_build_object('expired', ({expired_kinds}), 'events', (
    SELECT coalesce(json_agg(described ORDER BY seq), '[]') FROM (
        SELECT event.*, ({run_summary}) AS run, (
            SELECT name FROM agents
            WHERE workspace_id = :workspace_id AND id BETWEEN event.agent_id AND event.agent_id
            ORDER BY id LIMIT 1
        ) AS agent_name
        FROM (
            SELECT {event_columns} FROM events
            WHERE workspace_id = :workspace_id AND seq > :after AND seq <= :through
              AND concat_ws(' ', type, status, agent_id) IN (SELECT unnest(:kinds::text[])) IS TRUE
            ORDER BY seq LIMIT :limit
        ) AS event
    ) AS described
))
FROM workspaces WHERE workspace_id = :workspace_id;

-- name: run_summary
-- An event's run as a runtally.contract.webhooks.RunSummary.
SELECT json_build_object(
    'id', id, 'agent_name', agent_name, 'kind', kind, 'status', status, 'name', name,
    'started_at', started_at, 'ended_at', ended_at, 'parent_run_id', parent_run_id,
    'attempt', attempt, 'next_attempt_run_id', retry -> 'next_id',
    'credits', gross - coalesce(refunded, 0), 'cause', ending #> '{failure,cause}',
    'error_message', left(ending #>> '{failure,message}', :text_chars),
    'question', CASE WHEN pause ->> 'input_status' = 'pending' AND pause -> 'expired' IS NULL THEN
        (pause -> 'question')::jsonb || jsonb_build_object('text', left(pause #>> '{question,text}', :text_chars))
    END,
    'tests', tests, 'branch', build -> 'branch', 'commit', build -> 'commit',
    'pull_request', build -> 'pull_request'
)
FROM runs WHERE workspace_id = :workspace_id AND id BETWEEN event.run_id AND event.run_id
ORDER BY id LIMIT 1;

-- name: hold_webhook_lease
-- Take or renew the lease, or with no time to live release it, and store some webhooks' progress.
-- A lease that ends after :latest_end predates a step back of the clock. The caller computes the
-- times, because Citus allows only immutable functions in ON CONFLICT, and adding an interval is not.
WITH lease AS (
    INSERT INTO webhook_leases (workspace_id, holder, expires_at)
    VALUES (:workspace_id, :holder, :expires_at)
    ON CONFLICT (workspace_id) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
    WHERE webhook_leases.holder = :holder OR :may_take
      AND webhook_leases.expires_at NOT BETWEEN :now AND :latest_end
    RETURNING true
), saved AS (
    INSERT INTO webhook_progress (workspace_id, webhook_id, revision, cursor, retry_at, history)
    SELECT :workspace_id, webhook_id, revision, cursor, retry_at, history
    FROM json_populate_recordset(NULL::webhook_progress, :progress), lease
    ON CONFLICT (workspace_id, webhook_id) DO UPDATE SET
        revision = excluded.revision, cursor = excluded.cursor, retry_at = excluded.retry_at,
        history = excluded.history
)
SELECT EXISTS (SELECT FROM lease);
