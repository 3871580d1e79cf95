-- An agent's suites: its completed test runs, by name. A run without a name has the empty one.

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
-- The names of both kinds of run, merged.
SELECT suite FROM ({on_branches}) AS built UNION SELECT suite FROM ({in_pull_requests}) AS proposed
ORDER BY suite LIMIT :limit;

-- name: builds_of_suites
-- The newest runs of each suite on its branch, or on none. A build is dated by its first attempt.
SELECT wanted.suite, run.id::text AS run_id, coalesce(run.build_key, run.id::text) AS build,
       coalesce(run.attempt, 1) AS attempt, run.build ->> 'branch' AS branch, run.tests, coalesce((
    SELECT min(started_at) FROM runs
    WHERE workspace_id = :workspace_id AND build_key = run.build_key
      AND agent_id = :agent_id AND coalesce(name, '') = wanted.suite
), run.started_at) AS began_at
FROM unnest(:names::text[], :branches::text[]) AS wanted (suite, suite_branch),
LATERAL ({runs_of_each}) AS run
WHERE run.voided_at IS NULL;

-- name: base_branches
-- The branch that each suite's newest run is compared with, or else its own, newest first.
SELECT suite, branch FROM (
    SELECT DISTINCT ON (coalesce(name, '')) coalesce(name, '') AS suite, started_at,
           coalesce(base_branch, build ->> 'branch') AS branch
    FROM ({completed_runs}) AS run ORDER BY coalesce(name, ''), started_at DESC
) AS newest
WHERE branch IS NOT NULL ORDER BY started_at DESC;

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
