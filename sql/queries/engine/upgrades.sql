-- Which releases are running. runtally.engine.upgrades explains the method.

-- name: announce_version
-- Assignments that every UPDATE of liveness must include, or it counts as one by version 1.
-- A version's count rises only while a newer version is running too.
announced_by = pg_current_xact_id()::xid,
replica_versions = ({replica_versions}) || jsonb_build_object(
    :schema_version::integer,
    CASE WHEN EXISTS (
        SELECT FROM jsonb_object_keys(replica_versions) AS other WHERE other::integer > :schema_version
    ) THEN coalesce((replica_versions ->> :schema_version::text)::bigint + 1, 0) ELSE 0 END
);

-- name: replica_versions
-- The announced versions, plus version 1 if the row's last update announced nothing.
replica_versions || CASE
    WHEN xmin = announced_by THEN '{}'
    ELSE jsonb_build_object(1, coalesce((replica_versions ->> '1')::bigint + 1, 0))
END;

-- name: oldest_replica_version
-- The lowest schema version of the replicas that may be running. Null if there are none.
SELECT min(version::integer) FROM liveness, jsonb_object_keys({replica_versions}) AS version;

-- name: retire_version
-- Remove a version whose replicas have gone silent, unless one has just sent a heartbeat.
UPDATE liveness SET
    announced_by = pg_current_xact_id()::xid,
    replica_versions = replica_versions - :version::text
WHERE xmin = announced_by AND (replica_versions ->> :version)::bigint = :heartbeats
RETURNING true;
