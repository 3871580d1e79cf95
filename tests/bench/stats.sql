-- Replaces the only workspace's runs with copies of them, spread over March 2026. A copy keeps its
-- original's status, cause, texts and stored reply, so rows are as wide as the service writes them.
-- There are 50 agents with 4 names each. Half of the runs were queued.
SET enable_seqscan = on;
SET enable_sort = on;
SET work_mem = '256MB';

CREATE TEMPORARY TABLE originals ON COMMIT DROP AS
SELECT row_number() OVER (ORDER BY started_at) - 1 AS number, runs AS original FROM runs;
DELETE FROM runs;
DELETE FROM run_counts;

INSERT INTO runs SELECT copy.*
FROM (
    SELECT n, timestamptz '2026-03-01Z' + interval '744 hours' * (n::float / runs) AS started_at,
           abs(hashint4(n)) % 100 AS number, 'agent-' || abs(hashint4(n + 1)) % 50 AS agent,
           n % 2 * interval '1 ms' * (abs(hashint4(n + 2)) % 5000) AS waited,
           interval '1 ms' * (abs(hashint4(n + 3)) % 90000) AS took
    FROM (SELECT current_setting('bench.runs')::integer AS runs) AS size,
         generate_series(0, runs - 1) AS n
) AS sample
JOIN originals USING (number) JOIN agents ON agents.name = agent,
jsonb_populate_record(original, jsonb_build_object(
    'id', md5(n::text)::uuid, 'session_id', md5(n::text)::uuid,
    'agent_id', agents.id, 'agent_name', agent, 'name', 'Answer a ticket of type ' || n % 4,
    'started_at', started_at, 'running_at', started_at + waited,
    'ended_at', started_at + waited + took
)) AS copy
ORDER BY n;

INSERT INTO run_counts
SELECT workspace_id, agent_id, kind, status, count(*) FROM runs GROUP BY 1, 2, 3, 4;
