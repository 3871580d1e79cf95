-- Recomputing a workspace's totals. Each `verify_` is a FROM clause that gives a `subject`, and two
-- rows of the same shape: what is `stored`, and what is `expected` from the rows behind it.

-- name: prepare_to_verify
-- A check reads all of a workspace's rows, which the role's settings are there to prevent.
SET LOCAL statement_timeout = 0;
SET LOCAL idle_in_transaction_session_timeout = '1min';
SET LOCAL enable_sort = on;
SET LOCAL enable_nestloop = off;
SET LOCAL max_parallel_workers_per_gather = 0;

-- name: plan_for_large_workspace
-- Plan each check for this workspace, which may be most of a table.
SET LOCAL plan_cache_mode = force_custom_plan;
SET LOCAL enable_seqscan = on;
SET LOCAL work_mem = '64MB';

-- name: plan_for_small_workspaces
-- Planning would take longer than the checks, so all share one plan, which must use indexes.
-- That is the role's default, except on Citus, which cannot run such a plan.
-- Hash tables are sized for the average workspace, and a low work_mem keeps them quick to allocate.
SET LOCAL enable_seqscan = off;
SET LOCAL work_mem = '1MB';

-- name: is_small_workspace
-- Whether the checks would read few rows. It counts them, since the stored counters may be wrong.
SELECT count(*) <= :max_rows::integer FROM (
    SELECT FROM ledger WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM events WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM runs WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM agents WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM customers WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM holds WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM usage_days WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM usage_totals WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM run_counts WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM upload_links WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM result_chunks WHERE workspace_id = :workspace_id
    UNION ALL SELECT FROM result_grades WHERE workspace_id = :workspace_id
    LIMIT :max_rows + 1
) AS counted;

-- name: begin_verifying
-- A check that fails returns to this point, and keeps the snapshot.
SAVEPOINT checking;

-- name: resume_verifying
-- Continue in the same snapshot after a check failed on an unreadable value.
ROLLBACK TO SAVEPOINT checking;

-- name: differences
-- The first rows on which a check's two sides disagree, and how many there are.
SELECT :workspace_id::uuid::text, subject, to_json(stored), to_json(expected), count(*) OVER ()
FROM {check}
WHERE ROW(stored.*) IS DISTINCT FROM ROW(expected.*) LIMIT :limit;

-- name: verify_workspace
-- The workspace's sums and counters.
(SELECT 'workspace' AS subject) AS named, (
    SELECT granted, charged, refunded, balance, last_ledger_seq, held, running_runs, active_agents,
           last_seq, usage_summed_through, custom_prices, pending_spans
    FROM workspaces WHERE workspace_id = :workspace_id
) AS stored, (
    SELECT coalesce(sum(credits) FILTER (WHERE kind = 'grant'), 0) AS granted,
           coalesce(sum(credits) FILTER (WHERE kind = 'charge'), 0) AS charged,
           coalesce(sum(credits) FILTER (WHERE kind = 'refund'), 0) AS refunded,
           coalesce(sum({signed_credits}), 0) AS balance,
           coalesce(max(seq), 0) AS last_ledger_seq,
           (SELECT coalesce(sum(credits), 0) FROM ({open_holds}) AS hold) AS held,
           (SELECT count(*) FROM runs WHERE workspace_id = :workspace_id
            AND kind = 'agent' AND status = 'running') AS running_runs,
           (SELECT count(*) FROM agents WHERE workspace_id = :workspace_id
            AND archived_at IS NULL) AS active_agents,
           (SELECT greatest(max(seq), ({expired_through})) FROM events
            WHERE workspace_id = :workspace_id) AS last_seq,
           least(({usage_summed_through}), coalesce(max(seq), 0)) AS usage_summed_through,
           (SELECT count(*) FROM prices WHERE workspace_id = :workspace_id) AS custom_prices,
           (SELECT count(*) FROM pending_spans WHERE workspace_id = :workspace_id) AS pending_spans
    FROM ledger WHERE workspace_id = :workspace_id
) AS expected;

-- name: verify_ledger
-- Each entry against the one before it, so that one bad entry is reported once.
(
    SELECT *, lag(seq, 1, 0) OVER earlier AS seq_before,
           lag(balance_after::numeric, 1, 0) OVER earlier AS balance_before
    FROM ledger WHERE workspace_id = :workspace_id WINDOW earlier AS (ORDER BY seq)
) AS entry,
LATERAL (SELECT 'ledger entry ' || entry.seq AS subject) AS named,
LATERAL (SELECT entry.seq, entry.balance_after) AS stored,
LATERAL (SELECT seq_before + 1 AS seq, balance_before + {signed_credits} AS balance_after) AS expected;

-- name: verify_events
-- Past the last event that expired, no number is missing.
(
    SELECT seq, lag(seq, 1, ({expired_through})) OVER (ORDER BY seq) AS seq_before
    FROM events WHERE workspace_id = :workspace_id AND seq > ({expired_through})
) AS event,
LATERAL (SELECT 'event ' || event.seq AS subject) AS named,
LATERAL (SELECT event.seq) AS stored,
LATERAL (SELECT seq_before + 1 AS seq) AS expected;

-- name: verify_charges
-- Each run's usage by role, gross and refunds. An entry under another agent finds no run.
({workspace_runs}) AS run FULL JOIN (
    SELECT run_id AS id, agent_id,
           sum(credits) FILTER (WHERE kind = 'charge') AS gross,
           sum(credits) FILTER (WHERE kind = 'refund') AS refunded,
           jsonb_object_agg(role, jsonb_build_object('credits', credits, 'tokens', tokens, 'calls', calls))
               FILTER (WHERE kind = 'charge') AS roles
    FROM (
        SELECT run_id, agent_id, kind, role,
               sum(credits) AS credits, sum(tokens) AS tokens, sum(calls) AS calls
        FROM ledger WHERE workspace_id = :workspace_id AND run_id IS NOT NULL GROUP BY 1, 2, 3, 4
    ) AS by_role
    GROUP BY 1, 2
) AS posted USING (id, agent_id),
LATERAL (SELECT 'run ' || id AS subject) AS named,
LATERAL (SELECT run.id IS NOT NULL AS exists, run.gross, run.refunded, run.usage_by_role) AS stored,
LATERAL (
    SELECT true AS exists, posted.gross, posted.refunded, jsonb '{
        "executor": {"credits": 0, "tokens": 0, "calls": 0},
        "advisor": {"credits": 0, "tokens": 0, "calls": 0},
        "reviewer": {"credits": 0, "tokens": 0, "calls": 0}
    }' || roles AS usage_by_role
) AS expected;

-- name: verify_holdings
-- What each run holds.
({workspace_runs}) AS run FULL JOIN (
    SELECT run_id AS id, count(*) AS holds, count(*) FILTER (WHERE role = 'advisor') AS advisor_holds,
           sum(credits) FILTER (WHERE role = 'advisor') AS advisor_credits
    FROM ({open_holds}) AS hold GROUP BY run_id
) AS held USING (id),
LATERAL (SELECT 'run ' || id AS subject) AS named,
LATERAL (
    SELECT run.id IS NOT NULL AS exists,
           coalesce((holding ->> 'holds')::numeric, 0) AS holds,
           coalesce((holding ->> 'advisor_holds')::numeric, 0) AS advisor_holds,
           coalesce((holding ->> 'advisor_credits')::numeric, 0) AS advisor_credits
) AS stored,
LATERAL (
    SELECT true AS exists, coalesce(held.holds, 0) AS holds,
           coalesce(held.advisor_holds, 0) AS advisor_holds,
           coalesce(held.advisor_credits, 0) AS advisor_credits
) AS expected;

-- name: verify_budgets
-- Each budget over the trees of all attempts. Trees are found by parent_run_id, independently of
-- the lineage that the writer sums by.
({workspace_runs} AND budget IS NOT NULL) AS payer LEFT JOIN (
    WITH RECURSIVE covered (payer_id, run_id) AS (
        SELECT coalesce((retry ->> 'first_id')::uuid, id), id FROM runs
        WHERE workspace_id = :workspace_id AND budget IS NOT NULL
        UNION
        SELECT payer_id, child.id FROM covered JOIN runs AS child ON child.parent_run_id = run_id
        WHERE child.workspace_id = :workspace_id
    )
    SELECT payer_id AS id, sum(spent) AS spent, sum(held) AS held FROM covered JOIN (
        SELECT run_id, credits AS spent, 0 AS held FROM ledger
        WHERE workspace_id = :workspace_id AND kind = 'charge'
        UNION ALL SELECT run_id, 0, credits FROM ({open_holds}) AS hold
    ) AS amount USING (run_id)
    GROUP BY payer_id
) AS tree USING (id),
LATERAL (SELECT 'budget of run ' || id AS subject) AS named,
LATERAL (
    SELECT coalesce((budget ->> 'spent')::numeric, 0) AS spent,
           coalesce((budget ->> 'held')::numeric, 0) AS held
) AS stored,
LATERAL (SELECT coalesce(tree.spent, 0) AS spent, coalesce(tree.held, 0) AS held) AS expected;

-- name: verify_priced_costs
-- Each run's priced charges, which add up to their exact cost rounded up.
({workspace_runs} AND priced_cost IS NOT NULL) AS run FULL JOIN (
    SELECT run_id AS id, sum(exact_credits) AS exact, sum(credits) AS credits FROM ledger
    WHERE workspace_id = :workspace_id AND exact_credits IS NOT NULL GROUP BY run_id
) AS posted USING (id),
LATERAL (SELECT 'run ' || id AS subject) AS named,
LATERAL (SELECT priced_cost, posted.credits AS priced_credits) AS stored,
LATERAL (SELECT exact AS priced_cost, ceil(exact) AS priced_credits) AS expected;

-- name: verify_run_counts
-- The number of runs by agent, kind and status.
(SELECT * FROM run_counts WHERE workspace_id = :workspace_id) AS kept FULL JOIN (
    SELECT agent_id, kind COLLATE "default", status COLLATE "default", count(*) AS runs
    FROM ({workspace_runs}) AS run GROUP BY run.agent_id, run.kind, run.status
) AS counted USING (agent_id, kind, status),
LATERAL (SELECT format('%s %s runs of agent %s', status, kind, agent_id) AS subject) AS named,
LATERAL (SELECT coalesce(kept.runs, 0) AS count) AS stored,
LATERAL (SELECT coalesce(counted.runs, 0) AS count) AS expected;

-- name: verify_uploads
-- The counts on each link from a run to an upload.
({counted_links}) AS link,
LATERAL (SELECT format('upload %s of run %s', upload_id, run_id) AS subject) AS named,
LATERAL ({stored_test_counts}) AS stored,
LATERAL ({expected_test_counts}) AS expected;

-- name: verify_tests
-- Each test run's `tests`.
(SELECT id, tests AS counts FROM runs WHERE workspace_id = :workspace_id AND kind = 'test') AS run
FULL JOIN (
    SELECT run_id AS id, sum(results) AS results, sum(p) AS p, sum(k) AS k, sum(f) AS f,
           sum(e) AS e, sum(s) AS s, sum(n) AS n
    FROM ({counted_links}) AS link GROUP BY run_id
) AS linked USING (id),
LATERAL (SELECT 'tests of run ' || id AS subject) AS named,
LATERAL ({stored_test_counts}, (counts ->> 'pass_rate')::float AS pass_rate) AS stored,
LATERAL (
    {expected_test_counts}, (p + k)::float / nullif(results - s, 0)::float AS pass_rate
) AS expected;

-- name: verify_shards
-- How many shards each sharded run has received and carries.
(
    SELECT id, build -> 'shards' AS shards FROM runs
    WHERE workspace_id = :workspace_id AND kind = 'test' AND build ->> 'shards' IS NOT NULL
) AS run LEFT JOIN (
    SELECT run_id AS id, count(*) FILTER (WHERE NOT carried) AS received,
           count(*) FILTER (WHERE carried) AS carried
    FROM upload_links WHERE workspace_id = :workspace_id AND shard IS NOT NULL GROUP BY run_id
) AS linked USING (id),
LATERAL (SELECT 'shards of run ' || id AS subject) AS named,
LATERAL (
    SELECT (shards ->> 'received')::bigint AS received, (shards ->> 'carried')::bigint AS carried
) AS stored,
LATERAL (
    SELECT coalesce(linked.received, 0) AS received, coalesce(linked.carried, 0) AS carried
) AS expected;

-- name: verify_metrics
-- The sum and count of each metric of each variant of a test run.
(
    SELECT id, variant.key AS variant, metric.key AS metric,
           (metric.value ->> 0)::numeric AS total, (metric.value ->> 1)::bigint AS count
    FROM ({runs_with_totals}) AS run, json_each(result_totals -> 'variants') AS variant,
         json_each(variant.value -> 'sums') AS metric
) AS kept FULL JOIN (
    SELECT id, variant, metric.key AS metric,
           sum((metric.value ->> 0)::numeric) AS total, sum((metric.value ->> 1)::bigint) AS count
    FROM ({runs_with_totals}) AS run JOIN upload_links AS link ON run_id = id,
         json_each(link.metrics -> 'sums') AS metric
    WHERE link.workspace_id = :workspace_id GROUP BY 1, 2, 3
) AS linked USING (id, variant, metric),
LATERAL (SELECT format('metric %L of variant %L of run %s', metric, variant, id) AS subject) AS named,
LATERAL (SELECT kept.total, kept.count) AS stored,
LATERAL (SELECT linked.total, linked.count) AS expected;

-- name: runs_with_totals
-- The test runs that show their totals: see runtally.models.runs.RunState.current_totals.
SELECT id, result_totals FROM runs
WHERE workspace_id = :workspace_id AND result_totals IS NOT NULL
  AND (build #>> '{shards,carried}' <> coalesce(result_totals ->> 'carried', '0')) IS NOT TRUE
  AND (tests ->> 'total')::bigint = (
      SELECT sum((value #>> '{tests,total}')::bigint) FROM json_each(result_totals -> 'variants')
  );

-- name: stored_replies
-- A page of the runs whose stored reply lists would use, each with that reply.
SELECT workspace_id::text, id::text, {listed_run_json}, reply FROM runs
WHERE workspace_id = :workspace_id AND id >= coalesce(:after, '00000000-0000-0000-0000-000000000000'::uuid)
  AND id IS DISTINCT FROM :after AND {has_reply}
ORDER BY runs.id LIMIT :limit;

-- name: counted_links
-- Links, with how often each `OutcomeCode` occurs in their uploads once their grades are applied.
SELECT run_id, upload_id, counts, stored.results, stored.k,
       stored.p + coalesce(graded.p, 0) AS p, stored.f + coalesce(graded.f, 0) AS f,
       stored.e + coalesce(graded.e, 0) AS e, stored.s + coalesce(graded.s, 0) AS s,
       stored.n - coalesce(graded.results, 0) AS n
FROM upload_links AS link LEFT JOIN (
    SELECT upload_id, {counted_marks} FROM result_chunks WHERE workspace_id = :workspace_id
    GROUP BY upload_id
) AS stored USING (upload_id) LEFT JOIN (
    SELECT link.run_id, position, {counted_marks}
    FROM upload_links AS link JOIN result_grades AS given USING (upload_id)
    WHERE link.workspace_id = :workspace_id AND given.workspace_id = :workspace_id
      AND number <= (grades ->> given.run_id::text)::integer
    GROUP BY link.run_id, position
) AS graded USING (run_id, position)
WHERE link.workspace_id = :workspace_id;

-- name: counted_marks
-- How many outcome codes there are in some rows' `marks`, and how many of each.
sum(length(marks)) AS results,
sum(length(marks) - length(replace(marks, 'p', ''))) AS p,
sum(length(marks) - length(replace(marks, 'k', ''))) AS k,
sum(length(marks) - length(replace(marks, 'f', ''))) AS f,
sum(length(marks) - length(replace(marks, 'e', ''))) AS e,
sum(length(marks) - length(replace(marks, 's', ''))) AS s,
sum(length(marks) - length(replace(marks, 'n', ''))) AS n;

-- name: stored_test_counts
-- The fields of `counts`.
SELECT (counts ->> 'total')::bigint AS total, (counts ->> 'passed')::bigint AS passed,
       (counts ->> 'flaky')::bigint AS flaky, (counts ->> 'failed')::bigint AS failed,
       (counts ->> 'errored')::bigint AS errored, (counts ->> 'skipped')::bigint AS skipped,
       (counts ->> 'pending')::bigint AS pending;

-- name: expected_test_counts
-- The same fields, from the outcome codes.
SELECT coalesce(results, 0) AS total, coalesce(p + k, 0) AS passed, coalesce(k, 0) AS flaky,
       coalesce(f, 0) AS failed, coalesce(e, 0) AS errored, coalesce(s, 0) AS skipped,
       coalesce(n, 0) AS pending;

-- name: workspace_runs
-- All the workspace's runs.
SELECT * FROM runs WHERE workspace_id = :workspace_id;

-- name: open_holds
-- Its holds that are not closed.
SELECT * FROM holds WHERE workspace_id = :workspace_id AND closed_at IS NULL;

-- name: expired_through
-- The last event that retention may have removed.
SELECT events_expired_through FROM workspaces WHERE workspace_id = :workspace_id;

-- name: signed_credits
-- What a ledger entry adds to the balance.
CASE kind WHEN 'charge' THEN -credits ELSE credits END;
