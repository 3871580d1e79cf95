-- The gate's reads: earlier builds, and the stored columns of their results.

-- name: build_started_at
-- The start time of a build's first attempt.
SELECT min(started_at) FROM runs
WHERE workspace_id = :workspace_id AND build_key = :key
  AND agent_id = :agent_id AND coalesce(name, '') = :name;

-- name: completed_runs_of_name
-- The newest completed test runs with one name, on the given branch or with no branch. Excludes
-- pull requests.
SELECT run.* FROM unnest(ARRAY[:branch, '']) AS branches (branch), LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND coalesce(name, '') = :name
      AND kind = 'test' AND status = 'completed' AND build ->> 'pull_request' IS NULL
      AND coalesce(build ->> 'branch', '') >= branches.branch
      AND (coalesce(build ->> 'branch', ''), started_at) < (branches.branch, :before)
    ORDER BY coalesce(build ->> 'branch', '') DESC, started_at DESC LIMIT :scan_limit
) AS run;

-- name: completed_runs
-- An agent's newest completed test runs. Excludes pull requests.
SELECT * FROM (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND (kind = 'test') = true
      AND status >= 'completed' AND (status, started_at) < ('completed', :before)
    ORDER BY status DESC, started_at DESC LIMIT :scan_limit
) AS run
WHERE build ->> 'pull_request' IS NULL AND voided_at IS NULL;

-- name: completed_runs_of_any_name
-- The rows of completed_runs that are on the given branch or have no branch.
SELECT * FROM ({completed_runs}) AS run WHERE coalesce(build ->> 'branch', '') IN (:branch, '');

-- name: newest_branch
-- The branch of an agent's newest build, optionally among the runs with one name.
SELECT build ->> 'branch' FROM ({completed_runs}) AS run
WHERE coalesce(name, '') = coalesce(:name, name, '') ORDER BY started_at DESC LIMIT 1;

-- name: attempts_of_builds
-- The newest builds that have a completed run with results, each with its attempts up to that run,
-- oldest first. A build is dated by its first attempt, so a re-run does not make it the base.
-- Runs with no branch count only if the branch has none of that name. Voided runs never count.
WITH eligible AS (
    SELECT *, bool_or(build ->> 'branch' IS NOT NULL) OVER (PARTITION BY name) AS branch_has_builds
    FROM ({runs}) AS run
    WHERE (tests ->> 'total')::bigint > 0 AND voided_at IS NULL
      AND coalesce(build_key, id::text) <> ALL (:excluded::text[])
), last_completed AS (
    SELECT DISTINCT ON (coalesce(build_key, id::text), coalesce(name, '')) * FROM eligible
    WHERE (build ->> 'branch' IS NOT NULL OR NOT branch_has_builds)
      AND (:commit::text IS NULL OR {is_the_commit})
    ORDER BY coalesce(build_key, id::text), coalesce(name, ''), attempt DESC
), attempts AS (
    SELECT last.id AS build_id, run.*, min(run.started_at) OVER (PARTITION BY last.id) AS began_at
    FROM last_completed AS last, LATERAL (
        SELECT last.id, last.attempt, last.started_at, last.name, last.build, last.base_branch,
               last.private_history_expired_at, last.metric_options
        UNION ALL
        (SELECT id, attempt, started_at, name, build, base_branch, private_history_expired_at,
                metric_options FROM runs
         WHERE workspace_id = :workspace_id AND build_key = last.build_key AND agent_id = :agent_id
           AND coalesce(name, '') = coalesce(last.name, '') AND attempt < last.attempt
           AND build ->> 'pull_request' IS NULL AND voided_at IS NULL
         ORDER BY attempt DESC LIMIT :earlier_attempts)
    ) AS run
)
SELECT id::text AS run_id, build_id::text AS build, started_at, build ->> 'commit' AS commit,
       private_history_expired_at IS NOT NULL AS texts_expired,
       coalesce(name, '') AS name, build ->> 'branch' AS branch, base_branch,
       ARRAY(SELECT json_array_elements_text(metric_options -> 'ungated')) AS ungated
FROM (SELECT *, dense_rank() OVER (ORDER BY began_at DESC, build_id) AS age FROM attempts) AS aged
WHERE age <= :builds ORDER BY age DESC, attempt;

-- name: is_the_commit
-- Whether a run tested :commit. Either hash may be abbreviated, to seven digits or more.
(build ->> 'commit' = :commit OR (build ->> 'commit' ~ '^[0-9a-f]{7,}$' AND :commit ~ '^[0-9a-f]{7,}$'
    AND (starts_with(build ->> 'commit', :commit) OR starts_with(:commit, build ->> 'commit'))));

-- name: runs_of_other_pull_requests
-- The newest completed runs of other pull requests, on commits where any test failed or was retried.
SELECT id::text AS run_id, coalesce(build_key, id::text) AS build, started_at,
       build ->> 'commit' AS commit, false AS texts_expired, build ->> 'pull_request' AS pull_request
FROM (
    SELECT *, bool_or(
        (tests ->> 'failed')::bigint + (tests ->> 'errored')::bigint + (tests ->> 'flaky')::bigint > 0
    ) OVER (PARTITION BY coalesce(build ->> 'commit', build_key, id::text)) AS has_failed_tries
    FROM (
        SELECT * FROM runs
        WHERE workspace_id = :workspace_id AND agent_id = :agent_id
          AND kind = 'test' AND status = 'completed' AND build ->> 'pull_request' IS NOT NULL
          AND coalesce(name, '') >= :name AND (coalesce(name, ''), started_at) < (:name, :before)
        ORDER BY coalesce(name, '') DESC, started_at DESC LIMIT :scan_limit
    ) AS scanned
    WHERE voided_at IS NULL AND build ->> 'pull_request' IS DISTINCT FROM :pull_request
      AND (build ->> 'branch' = :branch) IS NOT TRUE
) AS run
WHERE has_failed_tries ORDER BY started_at DESC LIMIT :runs;

-- name: uploads_of_runs
-- The uploads of the given runs, in order within each run.
SELECT link.run_id::text, link.upload_id::text, link.variant, coalesce(link.shard, ''),
       (link.counts ->> 'total')::integer, (
           SELECT reason FROM cut_short_uploads
           WHERE workspace_id = :workspace_id AND upload_id = link.upload_id
       ), link.grades
FROM unnest(:run_ids::uuid[]) AS requested (run_id), LATERAL (
    SELECT * FROM upload_links WHERE workspace_id = :workspace_id AND run_id = requested.run_id
    OFFSET 0
) AS link
ORDER BY link.position;

-- name: outcomes_of_uploads
-- The columns that the gate reads of the given uploads, in order within each upload.
SELECT chunk.upload_id::text, chunk.first_index, chunk.marks, chunk.test_ids, chunk.suites, chunk.details,
       CASE WHEN :with_metrics THEN {chunk_metrics} END
FROM unnest(:upload_ids::uuid[]) AS requested (upload_id), LATERAL (
    SELECT * FROM result_chunks WHERE workspace_id = :workspace_id AND upload_id = requested.upload_id
    OFFSET 0
) AS chunk
ORDER BY chunk.first_index;

-- name: chunks_by_id
-- The given result chunks, optionally with their texts, and without their metrics.
SELECT chunk.upload_id::text, chunk.first_index, chunk.marks, chunk.test_ids, chunk.facts,
       CASE WHEN :with_texts THEN chunk.texts ELSE '{}' END AS texts, chunk.details, NULL AS metrics
FROM unnest(:upload_ids::uuid[], :first_indexes::integer[]) AS requested (upload_id, first_index),
LATERAL (
    SELECT * FROM result_chunks
    WHERE workspace_id = :workspace_id
      AND upload_id = requested.upload_id AND first_index = requested.first_index
    OFFSET 0
) AS chunk;
