-- The sample's payloads, idempotency records and events. Single-run reads and writes touch these.
INSERT INTO run_payloads (workspace_id, run_id, part, value)
SELECT workspace_id, id, part, value
FROM workspaces, sample, LATERAL (VALUES
    ('input', json_build_object('question', question)),
    ('output', '{"answer":"It left the depot today."}')) AS payload (part, value)
WHERE NOT is_test AND (part = 'input' OR status = 'completed');

INSERT INTO receipts (workspace_id, key, digest, digest_version, subject)
SELECT workspace_id, command || id, md5(command || n), 1, id
FROM workspaces, sample, unnest('{create:,finish:}'::text[]) AS command
WHERE command = 'create:' OR ended_at IS NOT NULL;

INSERT INTO events (workspace_id, seq, at, run_id, agent_id, type, status)
SELECT workspace_id, last_seq + row_number() OVER (), at, sample.id, agents.id, type, event.status
FROM workspaces JOIN agents USING (workspace_id) JOIN sample ON agent = agents.name,
     LATERAL (VALUES ('run.created', started_at, 'running'),
                     ('run.ended', ended_at, sample.status)) AS event (type, at, status)
WHERE at IS NOT NULL;

UPDATE workspaces SET last_seq = (SELECT max(seq) FROM events);
