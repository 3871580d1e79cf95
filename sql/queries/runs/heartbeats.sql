-- The plain case of a heartbeat, as one statement. See runtally.engine.direct_updates.
-- It must agree with runtally.features.runs.rules.lifecycle.heartbeat, which handles every other case.

-- name: store_heartbeats
-- Lock the workspace, and store the heartbeats of running runs that their senders hold. It skips a run
-- that the lock's last holder wrote, which this statement's snapshot is too old to see.
WITH clock AS MATERIALIZED (
    SELECT {workspace_now} AS now, written_at FROM (
        SELECT written_at, runtally_now() AS now FROM (
            SELECT written_at FROM workspaces WHERE workspace_id = :workspace_id FOR NO KEY UPDATE
        ) AS locked OFFSET 0
    ) AS clock
), stored AS (
    UPDATE runs AS run SET
        last_heartbeat_at = beat.now, last_seen_at = beat.now, grace_until = NULL,
        tool_progress = coalesce(beat.tool_progress, run.tool_progress)
    FROM (
        SELECT now, found.*, sent.tool_progress, sent.tools
        FROM clock, json_to_recordset(:rows) AS sent (
            run_id uuid, worker text, completed_count bigint, tool_progress json, tools text[]
        ), LATERAL (
            SELECT ctid AS row_id, xmin AS version, status, worker AS holder,
                   (runs.tool_progress ->> 'completed_count')::bigint AS stored_count
            FROM runs WHERE workspace_id = :workspace_id AND id BETWEEN run_id AND run_id
            ORDER BY id LIMIT 1
        ) AS found
        WHERE now > written_at AND status = 'running'
          AND (holder <> worker OR completed_count < stored_count) IS NOT TRUE
        OFFSET 0
    ) AS beat
    WHERE run.workspace_id = :workspace_id AND run.ctid = beat.row_id AND run.xmin = beat.version
      AND beat.row_id BETWEEN '(0,0)' AND '(4294967295,65535)'
    RETURNING run.id, run.stop IS NOT NULL AS must_stop, run.agent_id, beat.tools
), tools AS (
    INSERT INTO agent_tools (workspace_id, agent_id, blueprint_version, name)
    SELECT :workspace_id, agent_id, blueprint_version, unnest(tools) FROM stored, LATERAL (
        SELECT blueprint_version FROM agents
        WHERE workspace_id = :workspace_id AND id = agent_id LIMIT 1
    ) AS agent
    WHERE blueprint_version IS NOT NULL
    ON CONFLICT DO NOTHING
)
SELECT id::text, must_stop FROM stored;
