-- Reads of all the descendants of `run`, ended or not. The tree is read lazily, level by level.

-- name: children
-- The children of `run`.
SELECT id, gross, refunded, holding IS NOT NULL AS has_holds FROM runs
WHERE workspace_id = :workspace_id AND parent_run_id BETWEEN run.id AND run.id
ORDER BY parent_run_id OFFSET 0;

-- name: all_descendants
-- Its descendants, nearest first.
WITH RECURSIVE tree AS (
    ({children})
    UNION ALL
    SELECT child.* FROM tree AS run, LATERAL ({children}) AS child
)
SELECT * FROM tree;

-- name: descendant_credits
-- Their net cost, or null if there are more than :max_runs.
SELECT CASE WHEN count(*) <= :max_runs THEN coalesce(sum(gross), 0) - coalesce(sum(refunded), 0) END
FROM ({all_descendants} LIMIT :max_runs + 1) AS descendant;

-- name: read_descendant_credits
-- The same, for one run.
SELECT ({descendant_credits}) FROM (SELECT :run_id::uuid AS id) AS run;
