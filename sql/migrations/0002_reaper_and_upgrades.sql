-- step: transaction

-- Stop requests for trees that are too large for one commit, kept until every descendant has one.
CREATE TABLE pending_stops (
    workspace_id uuid NOT NULL,
    run_id       uuid NOT NULL,
    cause        text NOT NULL,
    force        boolean NOT NULL,
    failure      json NOT NULL,
    ordered_at   timestamptz NOT NULL,
    PRIMARY KEY (workspace_id, run_id, cause, force)
);

-- Set when an overdue run is given more time. Outages that end after it give the run no more.
ALTER TABLE runs ADD grace_until timestamptz;

-- Null for holds that an earlier release placed.
ALTER TABLE holds ADD placed_at timestamptz;

-- How `digest` was computed. Null, which means 1, for uploads that an earlier release stored.
ALTER TABLE upload_links ADD digest_version smallint;

-- The start of the continuous stall that lasted until stalled_at.
ALTER TABLE stalls ADD began_at timestamptz;

ALTER TABLE liveness
    -- Each live reaper's id, with the time of its last pass in seconds since the epoch.
    ADD reapers          jsonb NOT NULL DEFAULT '{}',
    -- The clock's last step forward, its last step back, and the latest time before a step back.
    ADD jumped_at        timestamptz,
    ADD rewound_at       timestamptz,
    ADD rewound_from     timestamptz,
    -- The schema versions of the replicas that may be running: see runtally.engine.upgrades.
    ADD replica_versions jsonb NOT NULL DEFAULT '{}',
    -- The transaction that last announced a version. If it is not the row's xmin, a replica of
    -- version 1, which announces nothing, has updated the row since.
    ADD announced_by     xid;

-- A new database has no older replica to wait for. It is new if it has no workspace, and no reaper
-- has updated the row that the first migration inserted.
IF NOT EXISTS (SELECT 1 FROM workspaces) THEN
    UPDATE liveness SET announced_by = pg_current_xact_id()::xid
    WHERE xmin = (SELECT xmin FROM schema_migrations WHERE version = 1);
END IF;

-- step: index

-- A run's first links are found through the primary key, so ordinary uploads add nothing to this.
CREATE INDEX CONCURRENTLY upload_links_by_shard ON upload_links (workspace_id, run_id, variant, shard)
    WHERE position >= 64 AND shard IS NOT NULL;
