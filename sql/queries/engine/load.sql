-- What the writer reads under a workspace's lock. The statements that a batch needs are sent as one.
-- Each key is looked up by itself, in the order of the index meant for it: with stale statistics,
-- a plain `= ANY (...)` can be planned as a scan of the whole workspace.

-- name: rows_as_json
-- What a `load_` statement finds, as a JSON array.
(SELECT json_agg(found)::text FROM ({rows}) AS found);

-- name: runs_as_json
-- The same for runs by id. It takes longer to start, and less time for each row.
(SELECT '[' || string_agg({run_json}, ',') || ']' FROM ({rows}) AS found);

-- name: load_workspace
-- The locked row, and the workspace's clock.
SELECT workspaces.*, {workspace_now} AS now
FROM workspaces, (SELECT runtally_now() AS now) AS clock WHERE workspace_id = :workspace_id;

-- name: workspace_now
-- The workspace's clock is monotonic, except that it follows a step back of the database's clock by
-- over 5 s (CLOCK_STEP). Otherwise one wrong reading would persist.
CASE
    WHEN written_at BETWEEN clock.now AND clock.now + interval '5 seconds'
    THEN written_at + interval '1 microsecond' ELSE clock.now
END;

-- name: run_size
-- An upper bound on the size of a run's large columns, without reading them. A compressed value
-- may be 100 times its stored size, but came from a request body of at most 1 MiB.
(
    SELECT least(1048576, coalesce(sum(size * CASE WHEN method IS NULL THEN 1 ELSE 100 END), 0))
    FROM (VALUES
        (pg_column_size(metadata), pg_column_compression(metadata)),
        (pg_column_size(tool_progress), pg_column_compression(tool_progress)),
        (pg_column_size(pause), pg_column_compression(pause)),
        (pg_column_size(stop), pg_column_compression(stop)),
        (pg_column_size(ending), pg_column_compression(ending)),
        (pg_column_size(result_totals), pg_column_compression(result_totals))
    ) AS stored (size, method)
);

-- name: run_sizes
-- Upper bounds on the sizes of some runs, each with its input if a retry would copy that.
SELECT id::text, {run_size} + coalesce((
    SELECT pg_column_size(value) FROM run_payloads
    WHERE retry IS NOT NULL AND workspace_id = :workspace_id AND run_id = run.id AND part = 'input'
), 0)
FROM ({load_runs}) AS run;

-- name: load_runs
-- Runs by id.
SELECT run.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM runs WHERE workspace_id = :workspace_id AND id BETWEEN requested.id AND requested.id
    ORDER BY id LIMIT 1
) AS run;

-- name: load_paused_runs
-- The paused runs of conversations.
SELECT run.* FROM unnest(:keys::text[]) AS requested (session_id), LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND status = 'awaiting_input'
      AND session_id BETWEEN requested.session_id AND requested.session_id
    ORDER BY session_id OFFSET 0
) AS run;

-- name: load_runs_paused_beside
-- The paused runs in the conversations of some live turns. Any other run, such as one that is not
-- stored yet, is taken to have the default conversation, which is its own id.
SELECT paused.* FROM (
    SELECT DISTINCT coalesce((
        SELECT CASE WHEN kind = 'agent' AND parent_run_id IS NULL AND ended_at IS NULL THEN session_id END
        FROM runs
        WHERE workspace_id = :workspace_id AND id BETWEEN requested.id AND requested.id
        ORDER BY id LIMIT 1
    ), requested.id::text) AS session_id
    FROM unnest(:keys::uuid[]) AS requested (id)
) AS turn, LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND status = 'awaiting_input'
      AND session_id BETWEEN turn.session_id AND turn.session_id
    ORDER BY session_id OFFSET 0
) AS paused;

-- name: load_last_turns
-- Of each conversation, the last completed turn. A retry keeps its first attempt's place, so if the
-- completed run that started last is a retry, a run that started since that attempt may come later.
SELECT run.* FROM unnest(:keys::text[]) AS requested (session_id), LATERAL (
    SELECT least(started_at, (retry ->> 'first_started_at')::timestamptz) AS since FROM (
        SELECT * FROM runs
        WHERE workspace_id = :workspace_id
          AND session_id BETWEEN requested.session_id AND requested.session_id
        ORDER BY session_id DESC, started_at DESC OFFSET 0
    ) AS turn
    WHERE {is_completed_turn} LIMIT 1
) AS latest, LATERAL (
    SELECT * FROM (
        SELECT * FROM runs
        WHERE workspace_id = :workspace_id AND session_id <= requested.session_id
          AND (session_id, started_at) >= (requested.session_id, latest.since)
        ORDER BY session_id, started_at OFFSET 0
    ) AS turn
    WHERE {is_completed_turn}
    ORDER BY coalesce((retry ->> 'first_started_at')::timestamptz, started_at) DESC LIMIT 1
) AS run;

-- name: is_completed_turn
-- Whether a run is an agent run without a parent that has completed.
status = 'completed' AND kind = 'agent' AND parent_run_id IS NULL;

-- name: descendants
-- The descendants of the run `top`, read lazily. For a root run, an index has the live ones.
-- For any other run they are found level by level, including those that have ended.
WITH RECURSIVE tree AS (
    (SELECT {descendant}, false AS below FROM runs
     WHERE workspace_id = :workspace_id AND id BETWEEN top.id AND top.id AND root_run_id IS NOT NULL
     ORDER BY id LIMIT 1)
    UNION ALL
    SELECT child.* FROM tree, LATERAL (
        SELECT {descendant}, true FROM runs
        WHERE workspace_id = :workspace_id AND parent_run_id BETWEEN tree.id AND tree.id
        ORDER BY parent_run_id OFFSET 0
    ) AS child
)
SELECT * FROM tree WHERE below
UNION ALL (
    SELECT {descendant}, true FROM runs
    WHERE workspace_id = :workspace_id AND ended_at IS NULL AND root_run_id BETWEEN top.id AND top.id
    ORDER BY root_run_id OFFSET 0
);

-- name: descendant
-- The columns read for each descendant.
id, ended_at, status, stop, {run_size} AS size;

-- name: load_subtrees
-- The live descendants of runs, or null where there are too many for one commit. In total, it
-- scans 4,000 descendants and returns 8 MiB of live ones, counting each as at least 32 KiB.
SELECT run_id, CASE WHEN complete AND (size = 0 OR sum(size) OVER earlier <= 8388608) THEN ids END AS live_ids
FROM (
    SELECT top.id AS run_id, found.*
    FROM unnest(:keys::uuid[]) AS top (id),
    (SELECT greatest(4000 / cardinality(:keys::uuid[]), 16) AS share) AS bound,
    LATERAL (
        SELECT coalesce(array_agg(id) FILTER (WHERE ended_at IS NULL), '{}') AS ids,
               coalesce(sum(greatest(size, 32768)) FILTER (WHERE ended_at IS NULL), 0) AS size,
               coalesce(max(row_no), 0) <= share AS complete
        FROM (
            SELECT * FROM (
                SELECT *, row_number() OVER () AS row_no FROM ({descendants} LIMIT share + 1) AS seen
            ) AS numbered
            WHERE ended_at IS NULL OR row_no > share LIMIT 257
        ) AS descendant
    ) AS found
) AS subtree
WINDOW earlier AS (ORDER BY size ROWS UNBOUNDED PRECEDING);

-- name: load_stops_of_runs
-- The stop requests of some runs that have not yet reached all their descendants.
SELECT pending.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM pending_stops WHERE workspace_id = :workspace_id AND run_id = requested.id OFFSET 0
) AS pending;

-- name: load_builds
-- The attempts of builds. A key is a JSON array of the build's key, its agent's id and its name.
SELECT run.* FROM (
    SELECT key ->> 0 AS key, (key ->> 1)::uuid AS agent_id, key ->> 2 AS name
    FROM unnest(:keys::text[]::json[]) AS key OFFSET 0
) AS requested, LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND build_key = requested.key AND agent_id = requested.agent_id
      AND coalesce(name, '') BETWEEN requested.name AND requested.name
    ORDER BY coalesce(name, ''), attempt OFFSET 0
) AS run;

-- name: load_receipts
-- Idempotency records by key.
SELECT receipt.* FROM unnest(:keys::text[]) AS requested (key), LATERAL (
    SELECT * FROM receipts WHERE workspace_id = :workspace_id AND key = requested.key LIMIT 1
) AS receipt;

-- name: load_agents
-- Agents by id.
SELECT agent.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM agents WHERE workspace_id = :workspace_id AND id = requested.id LIMIT 1
) AS agent;

-- name: load_api_keys
-- Keys by id.
SELECT key.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM api_keys WHERE workspace_id = :workspace_id AND id BETWEEN requested.id AND requested.id
    ORDER BY id LIMIT 1
) AS key;

-- name: load_holds
-- Holds by a run's id, a colon and their own id.
SELECT hold.* FROM unnest(:keys::text[]) AS requested (key), LATERAL (
    SELECT * FROM holds
    WHERE workspace_id = :workspace_id
      AND run_id = left(requested.key, 36)::uuid AND id = substr(requested.key, 38)
    LIMIT 1
) AS hold;

-- name: load_open_holds
-- The open holds of runs.
SELECT hold.* FROM unnest(:keys::uuid[]) AS requested (id), LATERAL (
    SELECT * FROM holds WHERE workspace_id = :workspace_id AND run_id = requested.id OFFSET 0
) AS hold
WHERE hold.closed_at IS NULL;

-- name: load_expired_holds
-- Expired holds that are still open, oldest first, until their runs total 32 MiB.
SELECT * FROM (
    SELECT hold.*, sum(run.size) OVER (ROWS UNBOUNDED PRECEDING) AS size FROM (
        SELECT * FROM holds
        WHERE workspace_id = :workspace_id AND closed_at IS NULL
          AND expires_at <= (SELECT now + interval '1 millisecond' FROM ({load_workspace}) AS clock)
        ORDER BY expires_at LIMIT 1000
    ) AS hold, LATERAL (
        SELECT {run_size} AS size FROM runs
        WHERE workspace_id = :workspace_id AND id BETWEEN hold.run_id AND hold.run_id
        ORDER BY id LIMIT 1
    ) AS run
) AS sized
WHERE size <= 33554432;

-- name: load_charged_responses
-- Replies that runs were charged for. A key is the run's id, 1 for a span or 0 for a report, and the
-- response id, joined by colons.
SELECT charged.* FROM unnest(:keys::text[]) AS requested (key), LATERAL (
    SELECT run_id, response_id, trace_id IS NOT NULL AS is_traced FROM ledger
    WHERE workspace_id = :workspace_id AND response_id BETWEEN substr(key, 40) AND substr(key, 40)
      AND run_id = left(key, 36)::uuid AND (trace_id IS NOT NULL) = (substr(key, 38, 1) = '1')
    ORDER BY response_id LIMIT 1
) AS charged;

-- name: load_recent_refunds
-- What was refunded automatically in the last 24 hours.
SELECT coalesce(sum(credits), 0) AS credits FROM ledger
WHERE workspace_id = :workspace_id AND automatic
  AND at > (SELECT runtally_now() - interval '24 hours');

-- name: load_stalls
-- When the workspace last could not take writes.
SELECT began_at, stalled_at FROM stalls WHERE workspace_id = :workspace_id;

-- name: load_shard_links
-- All the shards of test runs. Appends are left out, as there may be many.
SELECT link.* FROM unnest(:keys::uuid[]) AS requested (run_id), LATERAL (
    ({early_shards})
    UNION ALL
    ({later_shards} ORDER BY variant, shard OFFSET 0)
) AS link;

-- name: load_named_shard_links
-- Shards by name. A key is a JSON array of the run's id, the variant and the label.
SELECT link.* FROM (
    SELECT (key ->> 0)::uuid AS run_id, key ->> 1 AS variant, key ->> 2 AS shard
    FROM unnest(:keys::text[]::json[]) AS key OFFSET 0
) AS requested, LATERAL (
    ({early_shards} AND variant = requested.variant AND shard = requested.shard)
    UNION ALL
    ({later_shards} AND variant = requested.variant AND shard BETWEEN requested.shard AND requested.shard
     ORDER BY shard LIMIT 1)
) AS link;

-- name: early_shards
-- The shards among a run's first links, which only the primary key indexes.
SELECT * FROM upload_links
WHERE workspace_id = :workspace_id AND run_id = requested.run_id AND position < 64 AND shard IS NOT NULL;

-- name: later_shards
-- The rest, which are in upload_links_by_shard.
SELECT * FROM upload_links
WHERE workspace_id = :workspace_id AND run_id = requested.run_id AND position >= 64 AND shard IS NOT NULL;

-- name: load_last_links
-- The last link of test runs, shard or not.
SELECT link.* FROM unnest(:keys::uuid[]) AS requested (run_id), LATERAL (
    SELECT * FROM upload_links WHERE workspace_id = :workspace_id AND run_id = requested.run_id
    ORDER BY position DESC LIMIT 1
) AS link;

-- name: load_links_at
-- Links by position. A key is a JSON array of the run's id and the position.
SELECT link.* FROM unnest(:keys::text[]::json[]) AS key, LATERAL (
    SELECT * FROM upload_links
    WHERE workspace_id = :workspace_id AND run_id = (key ->> 0)::uuid
      AND position BETWEEN (key ->> 1)::integer AND (key ->> 1)::integer
    ORDER BY position LIMIT 1
) AS link;

-- name: load_later_grades
-- Which results of a chunk a run has graded since one of its gradings. A key is a JSON array of the
-- upload's id, the chunk's first index, the run's id and that grading's number.
SELECT grades.* FROM unnest(:keys::text[]::json[]) AS key, LATERAL (
    SELECT upload_id, first_index, run_id, number, indexes, marks FROM result_grades
    WHERE workspace_id = :workspace_id AND upload_id = (key ->> 0)::uuid
      AND first_index = (key ->> 1)::integer AND run_id = (key ->> 2)::uuid
      AND number > (key ->> 3)::integer
    ORDER BY number OFFSET 0
) AS grades;

-- name: load_links_before_version
-- A run's links with an older digest version. A key is a JSON array of the run's id and the version.
SELECT link.* FROM unnest(:keys::text[]::json[]) AS key, LATERAL (
    SELECT * FROM upload_links
    WHERE workspace_id = :workspace_id AND run_id = (key ->> 0)::uuid
      AND coalesce(digest_version, 1) < (key ->> 1)::smallint
    OFFSET 0
) AS link;
