-- The sample as runtally's runs, and the matching counters.
WITH stored AS (
    INSERT INTO runs (workspace_id, id, agent_id, started_at, kind, status, agent_name, origin,
                      source, session_id, name, metadata, limits, worker, first_worker, running_at,
                      last_seen_at, check_at, ended_at, ending, usage_by_role, gross, attempt,
                      build, tests)
    SELECT workspace_id, sample.id, agents.id, started_at,
           CASE WHEN is_test THEN 'test' ELSE 'agent' END, status, agent,
           CASE WHEN is_test THEN 'background' ELSE 'user' END, 'api', sample.id, sample.name,
           jsonb_build_object('customer', customer, 'team', team),
           '{"heartbeat_timeout_s":86400.0}', 'worker-1', 'worker-1', started_at,
           coalesce(ended_at, now()), CASE status WHEN 'running' THEN now() + interval '1 day' END,
           ended_at,
           CASE status WHEN 'running' THEN NULL WHEN 'completed' THEN '{}'::json
               ELSE '{"failure":{"cause":"upstream_error","message":"The model timed out"}}' END,
           CASE WHEN NOT is_test THEN
               '{"advisor": {"calls": 0, "tokens": 0, "credits": 0},
                 "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}'
               || jsonb_build_object('executor', jsonb_build_object(
                   'calls', 3, 'tokens', credits / 3, 'credits', credits)) END,
           CASE WHEN NOT is_test THEN credits END, CASE WHEN is_test THEN 1 END,
           CASE WHEN is_test THEN json_build_object('branch', 'main', 'commit', md5(n::text)) END,
           CASE WHEN is_test THEN '{"total":100,"passed":98,"failed":2,"errored":0,"skipped":0,
                                    "pending":0,"flaky":0,"pass_rate":0.98}'::json END
    FROM sample JOIN agents ON agents.name = agent
    RETURNING workspace_id, agent_id, kind, status
)
INSERT INTO run_counts (workspace_id, agent_id, kind, status, runs)
SELECT workspace_id, agent_id, kind, status, count(*) FROM stored GROUP BY 1, 2, 3, 4
ON CONFLICT (workspace_id, agent_id, kind, status)
    DO UPDATE SET runs = run_counts.runs + excluded.runs;

UPDATE workspaces SET active_agents = (SELECT count(*) FROM agents),
    running_runs = (SELECT sum(runs) FROM run_counts WHERE status = 'running');
