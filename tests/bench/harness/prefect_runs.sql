-- The sample as Prefect's flow runs: one flow per agent, and a state for each start and each end.
INSERT INTO flow (id, name) SELECT DISTINCT md5(agent)::uuid, agent FROM sample
ON CONFLICT DO NOTHING;

-- One statement, since runs and states refer to each other.
WITH run AS (
    SELECT *, CASE status WHEN 'error' THEN 'FAILED' ELSE upper(status) END AS state FROM sample
), states AS (
    INSERT INTO flow_run_state (id, flow_run_id, type, name, timestamp, state_details)
    SELECT md5(type || n)::uuid, id, type::state_type, initcap(type), at,
           jsonb_build_object('flow_run_id', id)
    FROM run, LATERAL (VALUES ('RUNNING', started_at), (state, ended_at)) AS change (type, at)
    WHERE at IS NOT NULL
)
INSERT INTO flow_run (id, flow_id, name, state_id, state_type, state_name, state_timestamp,
                      run_count, expected_start_time, start_time, end_time, total_run_time,
                      parameters, labels, idempotency_key)
SELECT id, md5(agent)::uuid, name, md5(state || n)::uuid, state::state_type, initcap(state),
       coalesce(ended_at, started_at), 1, started_at, started_at, ended_at,
       coalesce(ended_at - started_at, '0 s'), jsonb_build_object('question', question),
       jsonb_build_object('customer', customer, 'team', team), id
FROM run;
