-- Summaries of a workspace's live runs. A `rank_` is a sort key, lowest first. It is null for runs
-- that the ranking excludes.

-- name: count_live_runs
-- How many runs have each live status, from the counters.
SELECT coalesce(json_object_agg(status, runs), '{}') FROM (
    SELECT status, sum(runs) AS runs FROM run_counts
    WHERE workspace_id = :workspace_id AND status = ANY (:statuses::text[])
      AND agent_id BETWEEN :lowest_agent_id AND :highest_agent_id
    GROUP BY status
) AS counted;

-- name: rank_live_runs
-- How many runs have a rank, and the top ones. Heartbeats change ranks, so none is indexed.
WITH ranked AS MATERIALIZED (
    SELECT id, rank FROM unnest(:statuses::text[]) AS statuses (status),
    unnest('{agent,test}'::text[]) AS kinds (kind),
    LATERAL (
        SELECT id, agent_id, ({rank}) AS rank FROM runs
        WHERE workspace_id = :workspace_id AND kind = kinds.kind
          AND status BETWEEN statuses.status AND statuses.status
        ORDER BY status DESC, started_at DESC LIMIT :scan_limit
    ) AS run
    WHERE rank IS NOT NULL AND agent_id BETWEEN :lowest_agent_id AND :highest_agent_id
)
SELECT (SELECT count(*) FROM ranked), json_agg(run ORDER BY first.rank, first.id)
FROM (SELECT * FROM ranked ORDER BY rank, id LIMIT :limit) AS first,
LATERAL (
    SELECT * FROM runs WHERE workspace_id = :workspace_id AND id BETWEEN first.id AND first.id
    ORDER BY id LIMIT 1
) AS run;

-- name: rank_stuck
-- Since when a run has been silent, or in one tool, for too long. Mirrors render.runs.attention.
CASE WHEN runs.kind = 'agent' THEN least(
    CASE WHEN extract(epoch FROM :now::timestamptz - last_seen_at)::float8
              >= least((limits ->> 'heartbeat_timeout_s')::float8 / 2, :silent_s::float8)
          AND limits ->> 'heartbeat_timeout_s' IS NOT NULL
    THEN last_seen_at END,
    (
        SELECT min((tool ->> 'started_at')::timestamptz)
        FROM json_array_elements(tool_progress -> 'active_tools') AS tool
        WHERE (tool ->> 'started_at')::timestamptz
              <= :now::timestamptz - make_interval(secs => :long_tool_s::float8)
    )
) END;

-- name: rank_waiting
-- Since when a question has been open.
CASE WHEN pause ->> 'input_status' = 'pending' AND pause ->> 'expired' IS NULL
THEN (pause ->> 'updated_at')::timestamptz END;

-- name: rank_costly
-- The highest spend first. A run whose question is out of date will spend no more.
CASE WHEN gross > 0 AND pause ->> 'expired' IS NULL THEN -gross END;

-- name: run_milestones
-- A run's newest events of some types, among its last :scan_limit events.
SELECT json_agg(event ORDER BY seq) FROM (
    SELECT * FROM (
        SELECT * FROM events WHERE workspace_id = :workspace_id AND run_id BETWEEN :run_id AND :run_id
        ORDER BY run_id DESC, seq DESC LIMIT :scan_limit
    ) AS newest
    WHERE type = ANY (:types::text[]) ORDER BY seq DESC LIMIT :limit
) AS event;
