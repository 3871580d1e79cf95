-- What claims and retries read and store, under the workspace's lock.

-- name: load_agent_queues
-- The 32 oldest available runs of agents. A run whose delay has just passed counts as available
-- before the reaper has cleared that delay, which it does within a second.
SELECT agent.id AS agent_id, coalesce(runs, '[]') AS runs, count = 32 AS has_more
FROM unnest(:keys::uuid[]) AS agent (id), LATERAL (
    SELECT json_agg(json_build_array(started_at, id) ORDER BY started_at, id) AS runs, count(*) FROM (
        ({queue_of_agent} AND {delayed_until} <= '-infinity' {in_queue_order} LIMIT 32)
        UNION ALL
        ({queue_of_agent} AND {delayed_until} > '-infinity'
         AND {delayed_until} <= (SELECT now FROM ({load_workspace}) AS clock) {in_queue_order} LIMIT 256)
        ORDER BY started_at, id LIMIT 32
    ) AS oldest
) AS queue;

-- name: queue_of_agent
-- The runs of `agent` in the index runs_to_claim, whose predicate this repeats.
SELECT started_at, id FROM runs
WHERE workspace_id = :workspace_id AND agent_id = agent.id AND kind = 'agent'
  AND (status = 'queued' OR status = 'awaiting_input' AND pause ->> 'input_status' = 'answered');

-- name: delayed_until
-- That index's expression.
coalesce(delayed_until, '-infinity');

-- name: in_queue_order
-- That index's order.
ORDER BY {delayed_until}, started_at, id;

-- name: load_descendants_with_holds
-- The descendants of runs that have open holds. It scans 100,000 in all, and at least 1,000 a run.
SELECT run.id AS run_id, ARRAY(
    SELECT id FROM ({all_descendants} LIMIT greatest(100000 / cardinality(:keys::uuid[]), 1000)) AS descendant
    WHERE has_holds
) AS ids
FROM unnest(:keys::uuid[]) AS run (id);

-- name: save_copied_inputs
-- Copy inputs to the next attempts of runs.
INSERT INTO run_payloads (workspace_id, run_id, part, value)
SELECT :workspace_id, copy.run_id, 'input', source.value
FROM json_to_recordset(:rows) AS copy (run_id uuid, source_id uuid), LATERAL (
    SELECT value FROM run_payloads
    WHERE workspace_id = :workspace_id AND run_id = copy.source_id AND part = 'input' LIMIT 1
) AS source;
