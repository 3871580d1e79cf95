-- Workspaces, API keys and agents.

-- name: create_workspace
-- Creates a workspace with the default settings.
INSERT INTO workspaces (workspace_id, name, plan, created_at, written_at)
SELECT :workspace_id, :name, :plan, now, now FROM runtally_now() AS now;

-- name: read_workspace
-- A workspace, and the total of its holds that have expired but are not yet closed.
SELECT row_to_json(workspace), (
    SELECT coalesce(sum(credits), 0) FROM holds
    WHERE workspace_id = :workspace_id AND closed_at IS NULL
      AND expires_at <= (SELECT runtally_now())
)
FROM workspaces AS workspace WHERE workspace_id = :workspace_id;

-- name: list_workspaces
-- Every workspace, for the operator.
SELECT json_agg(workspace ORDER BY created_at) FROM workspaces AS workspace;

-- name: find_key
-- The key that has this hash, unless it is revoked or has expired, and the seconds until it expires.
SELECT row_to_json(key), date_part('epoch', expires_at - now) FROM (
    SELECT * FROM api_keys WHERE workspace_id = :workspace_id AND key_hash BETWEEN :key_hash AND :key_hash
    ORDER BY key_hash LIMIT 1
) AS key, (SELECT runtally_now() AS now) AS clock
WHERE revoked_at IS NULL AND coalesce(expires_at, 'infinity') > now;

-- name: list_keys
-- The keys in use after a cursor, oldest first.
SELECT json_agg(key) FROM (
    SELECT * FROM api_keys
    WHERE workspace_id = :workspace_id AND revoked_at IS NULL AND (created_at, id) > (:at, :id)
      AND coalesce(expires_at, 'infinity') > (SELECT runtally_now())
    ORDER BY created_at, id LIMIT :limit
) AS key;

-- name: describe_agents
-- Agents with their last run, their run counts and their latest pass rate.
SELECT json_agg(described ORDER BY folded_name) FROM (
    SELECT agent.*, (
        SELECT coalesce(json_object_agg(status, runs), '{}') FROM (
            SELECT status, sum(runs) AS runs FROM run_counts
            WHERE workspace_id = :workspace_id AND agent_id = agent.id GROUP BY status
        ) AS counted
    ) AS run_counts, (
        SELECT json_build_object('id', id, 'kind', kind, 'status', status, 'started_at', started_at)
        FROM runs WHERE workspace_id = :workspace_id AND agent_id BETWEEN agent.id AND agent.id
        ORDER BY agent_id DESC, started_at DESC LIMIT 1
    ) AS last_run, last_tests -> 'pass_rate' AS pass_rate,
    nullif((last_tests ->> 'pending')::bigint, 0) AS pending_results
    FROM ({agents}) AS agent LEFT JOIN LATERAL (
        SELECT tests AS last_tests FROM runs
        WHERE workspace_id = :workspace_id AND agent_id = agent.id AND (kind = 'test') = true
          AND status BETWEEN 'completed' AND 'completed' AND voided_at IS NULL
        ORDER BY status DESC, started_at DESC LIMIT 1
    ) AS tested ON true
) AS described;

-- name: agent_by_id
-- One agent, archived or not.
SELECT * FROM agents WHERE workspace_id = :workspace_id AND id = :agent_id;

-- name: agents_after
-- Unarchived agents after a cursor, ordered by name.
SELECT * FROM agents
WHERE workspace_id = :workspace_id AND archived_at IS NULL AND folded_name > :after
ORDER BY folded_name LIMIT :limit;

-- name: agent_names
-- Candidate names to suggest when an agent is not found.
SELECT name FROM agents WHERE workspace_id = :workspace_id AND archived_at IS NULL
ORDER BY folded_name LIMIT 1000;

-- name: agent_of_customer
-- Whether a customer has a run of an agent.
SELECT FROM customer_agents
WHERE workspace_id = :workspace_id AND customer = :customer AND agent_id = :agent_id;

-- name: agent_names_of_customer
-- Like agent_names, for the agents that a customer has runs of.
SELECT (SELECT name FROM agents WHERE workspace_id = :workspace_id AND id = agent_id)
FROM customer_agents WHERE workspace_id = :workspace_id AND customer = :customer LIMIT 1000;
