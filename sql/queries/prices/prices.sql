-- A workspace's custom prices.

-- name: read_prices
-- The workspace's clock, and its prices after a position.
SELECT now, (
    SELECT json_agg(price) FROM (
        SELECT * FROM prices WHERE workspace_id = :workspace_id AND position > :after ORDER BY position
    ) AS price
)
FROM ({load_workspace}) AS workspace;

-- name: load_prices
-- For the writer: prices by position.
SELECT price.* FROM unnest(:keys::text[]::integer[]) AS requested (position), LATERAL (
    SELECT * FROM prices WHERE workspace_id = :workspace_id AND position = requested.position LIMIT 1
) AS price;

-- name: save_prices
-- For the writer: new prices.
INSERT INTO prices (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::prices, :rows);
