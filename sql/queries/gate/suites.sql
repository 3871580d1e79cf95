-- An agent's suites: its test runs, by name. A run without a name has the empty one.

-- name: names_on_branches
-- The name of each completed test run, except those of pull requests.
SELECT coalesce(name, '') AS name FROM runs
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND kind = 'test' AND status = 'completed'
  AND build ->> 'pull_request' IS NULL;

-- name: names_in_pull_requests
-- The same of pull requests, which have an index of their own.
SELECT coalesce(name, '') AS name FROM runs
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND kind = 'test' AND status = 'completed'
  AND build ->> 'pull_request' IS NOT NULL;

-- name: suite_names
-- The distinct `names` from :first on. It skips from one to the next, so a suite's size costs nothing.
WITH RECURSIVE suites (suite) AS (
    (SELECT name FROM ({names}) AS run WHERE name >= :first ORDER BY name LIMIT 1)
    UNION ALL
    SELECT (SELECT name FROM ({names}) AS run WHERE name > suite ORDER BY name LIMIT 1)
    FROM suites WHERE suite IS NOT NULL
)
SELECT suite FROM suites WHERE suite IS NOT NULL LIMIT :limit;

-- name: all_suite_names
-- The names of all three kinds of run, merged.
SELECT suite FROM ({on_branches}) AS built UNION SELECT suite FROM ({in_pull_requests}) AS proposed
UNION SELECT coalesce(name, '') FROM ({incomplete_runs}) AS run WHERE coalesce(name, '') >= :first
ORDER BY suite LIMIT :limit;

-- name: wanted_suites
-- The suites to read, each with its branch.
unnest(:names::text[], :branches::text[]) AS wanted (suite, suite_branch);

-- name: builds_of_suites
-- The newest runs of each suite on its branch, or on none. A build is dated by its first attempt.
SELECT run.suite, run.id::text AS run_id, coalesce(run.build_key, run.id::text) AS build,
       coalesce(run.attempt, 1) AS attempt, run.build ->> 'branch' AS branch,
       ARRAY(SELECT json_object_keys(run.result_totals -> 'variants')) AS variants,
       run.status = 'completed' AS is_complete, run.tests, coalesce((
    SELECT min(started_at) FROM runs
    WHERE workspace_id = :workspace_id AND build_key = run.build_key
      AND agent_id = :agent_id AND coalesce(name, '') = run.suite
), run.started_at) AS began_at
FROM (
    SELECT suite, run.* FROM {wanted_suites}, LATERAL ({runs_of_each}) AS run WHERE voided_at IS NULL
    UNION ALL
    SELECT suite, run.* FROM {wanted_suites} JOIN ({incomplete_runs}) AS run
      ON coalesce(name, '') = suite AND coalesce(build ->> 'branch', '') IN (suite_branch, '')
) AS run;

-- name: incomplete_runs
-- An agent's newest test runs that were interrupted or cancelled, or are open and have a failure.
-- Excludes pull requests.
SELECT run.*
FROM unnest(ARRAY['error', 'cancelled', 'running', 'awaiting_input']) AS statuses (one_status), LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND (kind = 'test') = true
      AND status BETWEEN one_status AND one_status
    ORDER BY status DESC, started_at DESC LIMIT :incomplete_limit
) AS run
WHERE build ->> 'pull_request' IS NULL AND voided_at IS NULL
  AND (ended_at IS NOT NULL OR (tests ->> 'failed')::bigint + (tests ->> 'errored')::bigint > 0);

-- name: base_branches
-- Each suite's likely base branch, for the suites that ran last first. It is the newest that a run
-- names, else `master`, else the newest run's own. If some runs have no branch, they are the base.
SELECT coalesce(name, '') AS suite, coalesce(
    (array_agg(base_branch ORDER BY started_at DESC) FILTER (WHERE base_branch IS NOT NULL))[1],
    max(branch) FILTER (WHERE branch = 'master'),
    CASE WHEN every(branch IS NOT NULL) THEN (array_agg(branch ORDER BY started_at DESC))[1] END
)
FROM (
    SELECT name, started_at, base_branch, build ->> 'branch' AS branch
    FROM (({completed_runs}) UNION ALL ({incomplete_runs})) AS run
) AS run
GROUP BY suite ORDER BY max(started_at) DESC;

-- name: runs_off_branch
-- A suite's newest runs on other branches and of pull requests.
SELECT id::text FROM (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND (kind = 'test') = true
      AND status BETWEEN 'completed' AND 'completed'
    ORDER BY status DESC, started_at DESC LIMIT :scan_limit
) AS run
WHERE coalesce(name, '') = :name AND voided_at IS NULL
  AND (build ->> 'pull_request' IS NOT NULL OR build ->> 'branch' <> :branch)
LIMIT :limit;
