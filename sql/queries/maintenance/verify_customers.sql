-- Recomputing customers' balances. verify.sql explains the form of a check.

-- name: verify_customers
-- Each customer's top-up balance, and what it holds.
(SELECT * FROM customers WHERE workspace_id = :workspace_id) AS kept FULL JOIN (
    SELECT customer AS id, sum(topup) AS topup_balance, sum(held) AS held FROM (
        SELECT customer, 0 AS held, CASE kind
            WHEN 'grant' THEN credits WHEN 'charge' THEN -topup_credits ELSE topup_credits
        END AS topup
        FROM ledger WHERE workspace_id = :workspace_id AND customer IS NOT NULL
        UNION ALL SELECT customer, credits, 0 FROM ({open_holds} AND customer IS NOT NULL) AS hold
    ) AS amount
    GROUP BY customer
) AS summed USING (id),
LATERAL (SELECT 'customer ' || id AS subject) AS named,
LATERAL (SELECT kept.topup_balance, kept.held) AS stored,
LATERAL (
    SELECT coalesce(summed.topup_balance, 0) AS topup_balance, coalesce(summed.held, 0) AS held
) AS expected;

-- name: verify_run_draws
-- What each customer's run drew from the allowance and from top-ups, against its ledger entries.
(
    SELECT id, customer, sum(allowance) AS allowance, sum(topup) AS topup
    FROM ({run_draws}) AS drawn GROUP BY id, customer
) AS kept FULL JOIN (
    SELECT run_id AS id, customer, sum(sign * (credits - topup_credits)) AS allowance,
           sum(sign * topup_credits) AS topup
    FROM (
        SELECT *, CASE kind WHEN 'charge' THEN 1 ELSE -1 END AS sign FROM ledger
        WHERE workspace_id = :workspace_id AND customer IS NOT NULL AND run_id IS NOT NULL
    ) AS entry
    GROUP BY run_id, customer
) AS posted USING (id, customer),
LATERAL (SELECT format('run %s of customer %s', id, customer) AS subject) AS named,
{compared_draws};

-- name: verify_customer_days
-- Each day that a customer keeps, from which its period is summed, against its runs' draws.
(
    SELECT id AS customer, {day_spend}
    FROM (SELECT * FROM customers WHERE workspace_id = :workspace_id) AS customer,
    json_array_elements(daily_spend) AS spend
) AS kept FULL JOIN (
    SELECT customer, day, sum(allowance) AS allowance, sum(topup) AS topup
    FROM ({run_draws}) AS drawn
    JOIN (SELECT id AS customer, daily_spend FROM customers WHERE workspace_id = :workspace_id) AS owner
        USING (customer)
    WHERE json_array_length(daily_spend) < :kept_days OR day >= daily_spend -> 0 ->> 0
    GROUP BY customer, day
) AS posted USING (customer, day),
LATERAL (SELECT format('customer %s on %s', customer, day) AS subject) AS named,
{compared_draws};

-- name: run_draws
-- What customers' runs drew on each day.
SELECT id, customer, {day_spend}
FROM ({workspace_runs} AND customer IS NOT NULL) AS run, json_array_elements(daily_spend) AS spend;

-- name: day_spend
-- The fields of `spend`, a runtally.models.customers.DaySpend.
spend ->> 0 AS day, (spend ->> 1)::numeric AS allowance, (spend ->> 2)::numeric AS topup;

-- name: compared_draws
-- The two sides of a check of draws.
LATERAL (SELECT coalesce(kept.allowance, 0) AS allowance, coalesce(kept.topup, 0) AS topup) AS stored,
LATERAL (SELECT coalesce(posted.allowance, 0) AS allowance, coalesce(posted.topup, 0) AS topup) AS expected;
