-- Seeds the only workspace with March 2026: ten charges per run, 50 agents, 8 models, 3,000 customers
-- and a metadata key with 1,000 values.
-- Runs overlap, each has unique metadata, and one in fifty is refunded.
SET enable_seqscan = on;
SET enable_sort = on;
SET work_mem = '256MB';

INSERT INTO agents (workspace_id, id, name, folded_name, created_at)
SELECT workspace_id, md5('agent' || n)::uuid, 'agent-' || n, 'agent-' || n, created_at
FROM workspaces, generate_series(0, 49) AS n;

CREATE TEMPORARY TABLE charges ON COMMIT DROP AS
SELECT run, step, md5('run' || run)::uuid AS run_id, md5('agent' || run % 50)::uuid AS agent_id,
       'customer-' || abs(hashint4(run) % 3000) AS customer,
       timestamptz '2026-03-01Z' + interval '743 hours' * (run::float / runs)
           + step * interval '20 s' AS at,
       CASE step WHEN 7 THEN 'advisor' WHEN 9 THEN 'reviewer' ELSE 'executor' END AS role,
       'provider/model-' || (run / 50 + CASE WHEN step IN (7, 9) THEN step ELSE 0 END) % 8 AS model,
       100 + abs(hashint4(run * 10 + step) % 50000) AS credits
FROM (SELECT current_setting('bench.entries')::integer / 10 AS runs) AS size,
     generate_series(0, runs - 1) AS run, generate_series(0, 9) AS step;

INSERT INTO ledger (workspace_id, seq, at, occurred_at, credits, tokens, calls, run_id, agent_id,
                    kind, role, model, balance_after, id, customer, topup_credits, pricing,
                    input_tokens, output_tokens)
SELECT workspace_id, row_number() OVER running_total, at, at, credits, tokens, calls, run_id, agent_id,
       kind, role, model, sum(CASE kind WHEN 'charge' THEN -credits ELSE credits END) OVER running_total,
       gen_random_uuid(), customer, 0, CASE kind WHEN 'charge' THEN 'reported' END, tokens - 20, 0 * tokens + 20
FROM workspaces, (
    SELECT 'charge' AS kind, at, credits, credits / 3 AS tokens, 1 AS calls, run_id, agent_id,
           role, model, customer FROM charges
    UNION ALL
    SELECT 'refund', at + interval '1 s', credits, NULL, NULL, run_id, agent_id, NULL, NULL, customer
    FROM charges WHERE step = 9 AND run % 50 = 7
) AS entry
WINDOW running_total AS (ORDER BY at ROWS UNBOUNDED PRECEDING);

INSERT INTO runs (workspace_id, id, agent_id, started_at, kind, status, agent_name, origin, source,
                  session_id, metadata, limits, last_seen_at, ended_at, usage_by_role, gross, refunded,
                  customer, daily_spend)
SELECT workspace_id, run_id, agent_id, began, 'agent', 'completed', 'agent-' || run % 50, 'user',
       'api', run_id, jsonb_build_object('project', 'project-' || abs(hashint4(run) % 1000),
                                         'team', 'team-' || run % 7, 'trace', md5(run::text)),
       '{}', ended, ended, roles, gross, by_run.refunded, customer,
       json_build_array(json_build_array(began::date, gross - coalesce(by_run.refunded, 0), 0))
FROM workspaces, (
    SELECT run, run_id, agent_id, min(customer) AS customer, min(began) AS began, max(ended) AS ended, sum(credits) AS gross,
           sum(credits) FILTER (WHERE role = 'reviewer' AND run % 50 = 7) AS refunded,
           jsonb_object_agg(role, jsonb_build_object('credits', credits, 'tokens', tokens,
                                                     'calls', calls)) AS roles
    FROM (
        SELECT run, run_id, agent_id, role, min(customer) AS customer, min(at) AS began, max(at) AS ended,
               sum(credits) AS credits, sum(credits / 3) AS tokens, count(*) AS calls
        FROM charges GROUP BY 1, 2, 3, 4
    ) AS by_role
    GROUP BY 1, 2, 3
) AS by_run
ORDER BY run;

INSERT INTO customers (workspace_id, id, created_at, daily_spend, topup_balance, held, notified_percent,
                       events_expired_through)
SELECT workspace_id, customer, now(), json_agg(json_build_array(day, credits, 0) ORDER BY day), 0, 0, 0, 0
FROM (
    SELECT workspace_id, customer, started_at::date AS day, sum(gross - coalesce(refunded, 0)) AS credits
    FROM runs GROUP BY 1, 2, 3
) AS by_day
GROUP BY 1, 2;

INSERT INTO usage_days
SELECT workspace_id, date_bin('24 hours', occurred_at, 'epoch'),
       sha256(convert_to(jsonb_build_array(agent_id, role, model, metadata, customer)::text, 'UTF8')),
       agent_id, role, model, sum(credits), sum(tokens), sum(calls), metadata, customer,
       coalesce(sum(input_tokens), 0), coalesce(sum(output_tokens), 0)
FROM ledger JOIN (SELECT id AS run_id, metadata FROM runs) AS run USING (run_id)
GROUP BY workspace_id, 2, agent_id, role, model, metadata, customer ORDER BY min(seq);

-- The longest tail that the writer leaves for long.
UPDATE workspaces SET usage_summed_through = greatest((SELECT count(*) FROM ledger) - 1000, 0);

INSERT INTO usage_totals
SELECT workspace_id, date_bin('24 hours', occurred_at, 'epoch'),
       sha256(convert_to(jsonb_build_array(agent_id, role, model)::text, 'UTF8')),
       agent_id, role, model, sum(credits), sum(tokens), sum(calls), min(seq), max(seq),
       coalesce(sum(input_tokens), 0), coalesce(sum(output_tokens), 0)
FROM ledger WHERE seq <= (SELECT max(usage_summed_through) FROM workspaces)
GROUP BY workspace_id, 2, agent_id, role, model ORDER BY min(seq);

INSERT INTO run_counts
SELECT workspace_id, agent_id, kind, status, count(*) FROM runs GROUP BY 1, 2, 3, 4;

UPDATE workspaces SET (active_agents, last_ledger_seq, charged, refunded, balance) = (
    SELECT 50, count(*), sum(credits) FILTER (WHERE kind = 'charge'),
           sum(credits) FILTER (WHERE kind = 'refund'),
           sum(CASE kind WHEN 'charge' THEN -credits ELSE credits END)
    FROM ledger
);
