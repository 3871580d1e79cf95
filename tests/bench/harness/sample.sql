-- The sample runs that every product is seeded with: bench.first to bench.end, one second apart.
-- One agent has half of them. The oldest have the quiet agent and the rare status.
CREATE TEMPORARY VIEW sample AS
SELECT n, md5('run' || n)::uuid AS id, 'ticket-' || n AS name, status, started_at,
       CASE WHEN status <> 'running' THEN started_at + interval '42 s' END AS ended_at,
       CASE WHEN n < 40 THEN 'quiet' WHEN n % 2 = 0 THEN 'busy' ELSE 'agent-' || n % 19 END AS agent,
       n % 10 = 7 AND status = 'completed' AS is_test,
       'customer-' || n % 997 AS customer, 'team-' || n % 7 AS team,
       'Where is order ' || n || ', and when will it arrive?' AS question,
       1000 + n % 49999 AS credits
FROM generate_series(current_setting('bench.first')::integer,
                     current_setting('bench.end')::integer - 1) AS n,
     LATERAL (SELECT timestamptz '2025-01-01Z' + n * interval '1 s' AS started_at,
                     CASE WHEN current_setting('bench.live')::boolean THEN 'running'
                          WHEN n BETWEEN 40 AND 79 THEN 'cancelled'
                          WHEN n % 20 = 0 THEN 'running'
                          WHEN n % 25 = 3 THEN 'error'
                          ELSE 'completed' END AS status) AS derived;
