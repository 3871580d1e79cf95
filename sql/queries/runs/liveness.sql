-- Outages, stalls and steps of the clock. Reapers record them without taking a workspace's lock.

-- name: read_clock
-- The database's time.
SELECT runtally_now();

-- name: read_liveness
-- The clock is read after the row, so it is behind the row only if it has stepped back.
SELECT runtally_now(), alive_at, jumped_at FROM liveness;

-- name: mark_alive
-- Record this reaper's pass, and drop silent reapers. A gap of over `outage_s` was an outage.
UPDATE liveness SET
    resumed_at = CASE
        WHEN :now::timestamptz - alive_at > make_interval(secs => :outage_s) THEN :now
        ELSE resumed_at
    END,
    long_outage_ended_at = CASE
        WHEN :now::timestamptz - alive_at > :long_outage::interval THEN :now ELSE long_outage_ended_at
    END,
    alive_at = greatest(alive_at, :now),
    reapers = jsonb_build_object(:reaper_id::text, extract(epoch FROM :now)) || (
        SELECT coalesce(jsonb_object_agg(id, seen), '{}') FROM jsonb_each(reapers) AS other (id, seen)
        WHERE id <> :reaper_id AND seen::float8 > extract(epoch FROM :now) - :reaper_timeout_s::float8
    ),
    {announce_version}
RETURNING resumed_at, jumped_at, rewound_at, rewound_from, ARRAY(SELECT jsonb_object_keys(reapers)),
    replica_versions, long_outage_ended_at;

-- name: mark_clock_jumped
-- Record a step forward, unless another reaper has made a pass since the step.
UPDATE liveness SET alive_at = :now, resumed_at = :now, jumped_at = :now, long_outage_ended_at = :now,
    {announce_version}
WHERE alive_at < :now::timestamptz - :step::interval RETURNING true;

-- name: mark_clock_rewound
-- Record a step back, unless another reaper already has.
UPDATE liveness SET
    alive_at = :now, resumed_at = :now, jumped_at = NULL, long_outage_ended_at = NULL, reapers = '{}',
    rewound_at = :now, rewound_from = greatest(rewound_from, alive_at),
    {announce_version}
WHERE alive_at >= :alive_at RETURNING true;

-- name: mark_stalled
-- Record that a workspace could not take writes at some time after `since`. This extends a stall
-- that lasted until then. A stall stored with a time after `latest` predates a step back of the clock.
INSERT INTO stalls (workspace_id, began_at, stalled_at) VALUES (:workspace_id, :since, :now)
ON CONFLICT (workspace_id) DO UPDATE SET
    began_at = CASE
        WHEN stalls.stalled_at BETWEEN :since AND :latest THEN least(stalls.began_at, :since)
        ELSE :since
    END,
    stalled_at = CASE WHEN stalls.stalled_at BETWEEN :now AND :latest THEN stalls.stalled_at ELSE :now END;
