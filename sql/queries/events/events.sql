-- Reads of the event feed.

-- name: event_columns
-- The fields of an event.
seq, type, at, run_id, status, agent_id, customer, details;

-- name: read_events
-- The events after a seq, with the feed's last seq and its highest expired seq.
SELECT json_build_object('last_seq', last_seq, 'expired_through', events_expired_through, 'events', (
    SELECT coalesce(json_agg(event ORDER BY seq), '[]') FROM (
        SELECT {event_columns} FROM events
        WHERE workspace_id = :workspace_id AND seq > :after
        ORDER BY seq LIMIT :limit
    ) AS event
))
FROM workspaces WHERE workspace_id = :workspace_id;

-- name: read_run_events
-- Like read_events, for one run. The highest expired seq is 0 unless this run's own events have
-- expired.
SELECT json_build_object('last_seq', last_seq, 'expired_through',
    CASE WHEN run.events_expired_at IS NULL THEN 0 ELSE events_expired_through END, 'events', (
    SELECT coalesce(json_agg(event ORDER BY seq), '[]') FROM (
        SELECT {event_columns} FROM events
        WHERE workspace_id = :workspace_id AND run_id BETWEEN :run_id AND :run_id AND seq > :after
        ORDER BY run_id, seq LIMIT :limit
    ) AS event
))
FROM workspaces, (
    SELECT events_expired_at FROM runs
    WHERE workspace_id = :workspace_id AND id BETWEEN :run_id AND :run_id AND {of_customer}
    ORDER BY id LIMIT 1
) AS run
WHERE workspace_id = :workspace_id;

-- name: read_customer_events
-- Like read_events, for one customer. The highest expired seq is that of the customer's own events.
SELECT json_build_object('last_seq', last_seq, 'expired_through', coalesce((
    SELECT events_expired_through FROM customers WHERE workspace_id = :workspace_id AND id = :customer
), 0), 'events', (
    SELECT coalesce(json_agg(event ORDER BY seq), '[]') FROM (
        SELECT {event_columns} FROM events
        WHERE workspace_id = :workspace_id AND customer BETWEEN :customer AND :customer AND seq > :after
        ORDER BY customer, seq LIMIT :limit
    ) AS event
))
FROM workspaces WHERE workspace_id = :workspace_id;
