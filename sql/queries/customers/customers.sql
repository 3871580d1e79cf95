-- Customers.

-- name: of_customer
-- Whether a row is that of :customer. With a null, every row is.
(:customer::text IS NULL OR customer = :customer);

-- name: describe_customers
-- Customers, each with the workspace's clock and its holds that have expired but are not closed.
WITH clock AS MATERIALIZED (SELECT now FROM ({load_workspace}) AS workspace),
expired AS MATERIALIZED (
    SELECT jsonb_object_agg(customer, credits) AS credits FROM (
        SELECT customer, sum(credits) AS credits FROM holds
        WHERE workspace_id = :workspace_id AND closed_at IS NULL AND customer IS NOT NULL
          AND expires_at <= (SELECT now FROM clock)
        GROUP BY customer
    ) AS summed
)
SELECT row_to_json(customer), (SELECT now FROM clock),
       coalesce((SELECT credits ->> customer.id FROM expired), '0')
FROM ({customers}) AS customer ORDER BY id;

-- name: customer_by_id
-- One customer.
SELECT * FROM customers WHERE workspace_id = :workspace_id AND id = :id;

-- name: customers_after
-- Customers after a cursor, ordered by id.
SELECT * FROM customers WHERE workspace_id = :workspace_id AND id > :after ORDER BY id LIMIT :limit;

-- name: load_customers
-- For the writer: customers by id.
SELECT customer.* FROM unnest(:keys::text[]) AS requested (id), LATERAL (
    SELECT * FROM customers WHERE workspace_id = :workspace_id AND id = requested.id LIMIT 1
) AS customer;

-- name: save_customers
-- For the writer: new customers.
INSERT INTO customers (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::customers, :rows);

-- name: save_customer_agents
-- For the writer: the agents of customers' new runs.
INSERT INTO customer_agents (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM {each_workspace} json_populate_recordset(NULL::customer_agents, :rows)
ON CONFLICT DO NOTHING;
