-- The watchdog and the reaper's lag.

-- name: end_frozen_backends
-- Terminate our own backends that block another while their client is silent.
-- The timeouts of the role miss a client that stops halfway through a statement or its reply.
SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND usename = session_user
  -- PgBouncer may add " - HOST:PORT" to the name.
  AND split_part(application_name, ' - ', 1) = :application
  AND wait_event_type = 'Client'
  AND state_change < clock_timestamp() - make_interval(secs => :silent_s)
  AND pid IN (
      SELECT unnest(pg_blocking_pids(pid)) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'
  );

-- name: reaper_lag
-- The seconds by which the most overdue run has passed its deadline.
SELECT greatest(0, extract(epoch FROM runtally_now() - min(check_at)))::float8
FROM runs WHERE check_at IS NOT NULL;

-- name: settler_lag
-- The seconds by which the oldest pending span has passed its settling time.
SELECT greatest(0, extract(epoch FROM runtally_now() - min(due_at)))::float8 FROM pending_spans;
