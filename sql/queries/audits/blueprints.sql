-- Blueprints, their audits, and the tools that runs reported.

-- name: load_blueprints
-- Loads versions by `agent_id:version`, without their document and audit.
SELECT blueprint.* FROM unnest(:keys::text[]) AS requested (key), LATERAL (
    SELECT agent_id, version, digest, checks_version, created_at FROM blueprints
    WHERE workspace_id = :workspace_id
      AND agent_id = left(requested.key, 36)::uuid AND version = substr(requested.key, 38)::integer
    LIMIT 1
) AS blueprint;

-- name: save_blueprints
-- Inserts new versions.
INSERT INTO blueprints (workspace_id, {columns})
SELECT :workspace_id, {columns} FROM json_populate_recordset(NULL::blueprints, :rows);

-- name: blueprint_owner
-- An agent, with the number of its latest version.
SELECT row_to_json(agents) FROM agents WHERE workspace_id = :workspace_id AND id = :agent_id;

-- name: read_audit
-- One version's audit.
SELECT audit, checks_version, created_at FROM blueprints
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND version = :version;

-- name: read_blueprint
-- One version's document.
SELECT document, created_at FROM blueprints
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND version = :version;

-- name: reported_tools
-- The tools that runs reported under a version: all declared ones, and a limited number of others.
SELECT name FROM agent_tools
WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND blueprint_version = :version
  AND name = ANY (:declared::text[])
UNION ALL (
    SELECT name FROM agent_tools
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id AND blueprint_version = :version
      AND name <> ALL (:declared::text[])
    ORDER BY name LIMIT :undeclared_limit
);
