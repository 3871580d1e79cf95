-- Reads of runs. A page combines a `scan_`, which reads one index from a position, with any
-- number of `filter_`s, which are applied to at most :scan_limit scanned rows. The list's order
-- fills a scan's slots:
--
--              direction   starts_at   stops_at
--     newest   DESC        <           >=
--     oldest   ASC         >=          <=
--
-- A scan gives its index's leading column as a range, and sorts by it. With an equality and stale
-- statistics, the planner could choose another index and discard most of what it reads.

-- name: retention_policy
-- The workspace's policy, or null when it keeps everything.
SELECT json_build_object('events_days', events_days, 'private_history_days', private_history_days)
FROM workspaces
WHERE workspace_id = :workspace_id AND coalesce(events_days, private_history_days) IS NOT NULL;

-- name: run_json
-- A row of runs as JSON. It is faster than row_to_json, which spells out the many nulls.
concat({run_fields}, ',"ending":' || ending::text, '}');

-- name: listed_run_json
-- The same, with long texts truncated to :text_chars characters.
concat({run_fields}, ',"ending":' || CASE WHEN octet_length(ending::text) > :text_chars THEN (
    SELECT whole || jsonb_build_object(
        'stop_reason', left(whole ->> 'stop_reason', :text_chars),
        'history_error', left(whole ->> 'history_error', :text_chars),
        'failure', (whole -> 'failure') || jsonb_build_object(
            'message', left(whole #>> '{failure,message}', :text_chars),
            'next_step', left(whole #>> '{failure,next_step}', :text_chars)
        )
    ) FROM (SELECT ending::jsonb AS whole OFFSET 0) AS parsed
)::text ELSE ending::text END, '}');

-- name: listed_run
-- The run's stored reply if it is up to date, or else a space and its row.
CASE WHEN {has_reply} THEN reply ELSE ' ' || {listed_run_json} END;

-- name: has_reply
-- Whether the run's stored reply is up to date.
ending ->> 'reply_version' = :reply_version;

-- name: run_fields
-- The arguments that both pass to concat.
'{"id":"', id, '"',
',"agent_id":"' || agent_id::text || '"',
',"agent_name":' || to_json(agent_name)::text,
',"kind":"' || kind::text || '"',
',"status":"' || status::text || '"',
',"origin":' || to_json(origin)::text,
',"source":' || to_json(source)::text,
',"session_id":' || to_json(session_id)::text,
',"started_at":' || to_json(started_at)::text,
',"last_seen_at":' || to_json(last_seen_at)::text,
',"limits":' || limits::text,
',"name":' || to_json(name)::text,
',"metadata":' || metadata::text,
',"lineage":' || lineage::text,
',"parent_run_id":"' || parent_run_id::text || '"',
',"root_run_id":"' || root_run_id::text || '"',
',"worker":' || to_json(worker)::text,
',"first_worker":' || to_json(first_worker)::text,
',"running_at":' || to_json(running_at)::text,
',"last_heartbeat_at":' || to_json(last_heartbeat_at)::text,
',"check_at":' || to_json(check_at)::text,
',"grace_until":' || to_json(grace_until)::text,
',"ended_at":' || to_json(ended_at)::text,
',"tool_progress":' || tool_progress::text,
',"pause":' || pause::text,
',"stop":' || stop::text,
',"usage_by_role":' || usage_by_role::text,
',"gross":' || gross::text,
',"refunded":' || refunded::text,
',"holding":' || holding::text,
',"budget":' || budget::text,
',"refund_reason":' || to_json(refund_reason)::text,
',"refund_withheld_reason":' || to_json(refund_withheld_reason)::text,
',"build_key":' || to_json(build_key)::text,
',"attempt":' || attempt::text,
',"build":' || build::text,
',"tests":' || tests::text,
',"base_branch":' || to_json(base_branch)::text,
',"base_commit":' || to_json(base_commit)::text,
',"exit_code":' || exit_code::text,
',"metric_options":' || metric_options::text,
',"result_totals":' || result_totals::text,
',"voided_at":' || to_json(voided_at)::text,
',"void_reason":' || to_json(void_reason)::text,
',"retry":' || retry::text,
',"available_at":' || to_json(available_at)::text,
',"delayed_until":' || to_json(delayed_until)::text,
',"released_at":' || to_json(released_at)::text,
',"annotations":' || annotations::text,
',"trace":' || trace::text,
',"has_traced_calls":' || has_traced_calls::text,
',"tool_steps":' || tool_steps::text,
',"has_step_texts":' || has_step_texts::text,
',"customer":' || to_json(customer)::text,
',"priced_cost":' || priced_cost::text,
',"daily_spend":' || daily_spend::text,
',"erasure_requested_at":' || to_json(erasure_requested_at)::text,
',"erasure_pending":' || erasure_pending::text,
',"erased_at":' || to_json(erased_at)::text,
',"events_expired_at":' || to_json(events_expired_at)::text,
',"events_left_since":' || to_json(events_left_since)::text,
',"private_history_expired_at":' || to_json(private_history_expired_at)::text;

-- name: read_runs
-- Runs by id, with their payloads and, if they have few descendants, the cost of those.
SELECT {run_json}, ({retention_policy}), (
    SELECT json_object_agg(part, value) FROM run_payloads
    WHERE workspace_id = :workspace_id AND run_id = run.id
), CASE WHEN EXISTS ({children}) THEN ({descendant_credits}) ELSE 0 END
FROM ({load_runs}) AS run;

-- name: run_ids_between
-- Enough ids in a range to tell whether a prefix is unique, among one customer's runs or all.
SELECT id::text FROM runs
WHERE workspace_id = :workspace_id AND id BETWEEN :lowest AND :highest AND {of_customer}
ORDER BY runs.id LIMIT 2;

-- name: was_cut_short
-- Whether an upload of the test run `found` says that its runner stopped early.
EXISTS (
    SELECT FROM upload_links AS link WHERE workspace_id = :workspace_id AND run_id = found.id AND (
        SELECT true FROM cut_short_uploads
        WHERE workspace_id = :workspace_id AND upload_id = link.upload_id
    ) OFFSET 0
);

-- name: cut_short_runs
-- Those of some test runs that were cut short.
SELECT id::text FROM unnest(:run_ids::uuid[]) AS found (id) WHERE {was_cut_short};

-- name: page_of_runs
-- The runs `found`, up to the one that reaches :bytes, and whether a limit ended the page early.
WITH sized AS MATERIALIZED (
    SELECT *, row_number() OVER so_far AS taken, sum(octet_length(json)) OVER so_far AS bytes
    FROM (SELECT {listed_run} AS json, passes, ends_scan FROM ({found}) AS run OFFSET 0) AS run
    WINDOW so_far AS (ROWS UNBOUNDED PRECEDING)
)
SELECT coalesce(array_agg(textsend(json)), '{}'), ({retention_policy}), bool_and(passes),
       bool_or(ends_scan OR bytes >= :bytes)
-- The CTE is evaluated lazily, so no row past that one is read.
FROM (SELECT * FROM sized LIMIT (SELECT taken FROM sized WHERE bytes >= :bytes LIMIT 1)) AS run;

-- name: pages_of_small_runs
-- A scan's page from each of some positions. A run that may be over :run_bytes is null, so this
-- needs no running total of bytes, which is a third of the cost of page_of_runs.
SELECT ARRAY(
    SELECT textsend(CASE
        WHEN {has_reply} THEN CASE WHEN octet_length(reply) <= :run_bytes THEN reply END
        WHEN {run_size} <= :run_bytes THEN ' ' || {listed_run_json}
    END) FROM ({scan}) AS run
), ({retention_policy})
FROM unnest(:ats::timestamptz[], :ids::uuid[]) AS page (start_at, start_id);

-- name: scanned_runs
-- All that a scan finds, from an offset.
SELECT *, true AS passes, false AS ends_scan FROM ({scan}) AS found OFFSET :offset;

-- name: filtered_runs
-- The runs that pass the filters. If the scan hits its limit, its last row is added for the cursor.
SELECT * FROM (
    SELECT *, ({filters}) IS TRUE AS passes, row_number() OVER () = :scan_limit AS ends_scan
    FROM ({scan}) AS found
) AS numbered
WHERE passes OR ends_scan LIMIT :limit;

-- name: overview_boundary
-- The position of the oldest run that the overview lists regardless of its status.
SELECT started_at, id::text FROM ({scan}) AS run
WHERE parent_run_id IS NULL AND kind = coalesce(:kind, kind) AND agent_id = coalesce(:agent_id, agent_id)
OFFSET :newer LIMIT 1;

-- name: page_of_test_runs
-- A page, and the total from the counters.
SELECT page.*, (
    SELECT coalesce(sum(runs), 0)::bigint FROM run_counts
    WHERE workspace_id = :workspace_id AND kind = 'test' AND status = ANY (:statuses::text[])
      AND agent_id BETWEEN :lowest_agent_id AND :highest_agent_id
)
FROM ({page}) AS page;

-- name: scan_without_parent
-- Runs that have no parent.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND parent_run_id IS NULL
  AND (started_at, id) {starts_at} (:at, :id)
ORDER BY started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_with_parent
-- Runs that have a parent.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND parent_run_id IS NOT NULL
  AND (started_at, id) {starts_at} (:at, :id)
ORDER BY started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_workspace
-- Every run.
({scan_without_parent}) UNION ALL ({scan_with_parent})
ORDER BY started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_agent
-- An agent's runs.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND agent_id {stops_at} :agent_id
  AND (agent_id, started_at, id) {starts_at} (:agent_id, :at, :id)
ORDER BY agent_id {direction}, started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_customer
-- A customer's runs.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND customer {stops_at} :customer
  AND (customer, started_at, id) {starts_at} (:customer, :at, :id)
ORDER BY customer {direction}, started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_session
-- A conversation's runs.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND session_id {stops_at} :session_id
  AND (session_id, started_at, id) {starts_at} (:session_id, :at, :id)
ORDER BY session_id {direction}, started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_parent
-- A run's children.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND parent_run_id {stops_at} :parent_run_id
  AND (parent_run_id, started_at, id) {starts_at} (:parent_run_id, :at, :id)
ORDER BY parent_run_id {direction}, started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_build
-- The test runs of one build, which are few enough to sort.
SELECT * FROM (
    SELECT * FROM runs WHERE workspace_id = :workspace_id AND build_key BETWEEN :key AND :key
    ORDER BY build_key OFFSET 0
) AS run
WHERE (started_at, id) {starts_at} (:at, :id)
ORDER BY started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_annotated
-- Runs that have any annotation.
SELECT * FROM runs
WHERE workspace_id = :workspace_id AND annotations IS NOT NULL
  AND (started_at, id) {starts_at} (:at, :id)
ORDER BY started_at {direction}, id {direction} LIMIT :scan_limit;

-- name: scan_status
-- Runs of some kinds and statuses, merged.
SELECT run.*
FROM unnest(:kinds::text[]) AS kinds (kind), unnest(:statuses::text[]) AS statuses (status),
LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND kind = kinds.kind
      AND status {stops_at} statuses.status
      AND (status, started_at, id) {starts_at} (statuses.status, :at, :id)
    ORDER BY status {direction}, started_at {direction}, id {direction} LIMIT :scan_limit
) AS run
ORDER BY run.started_at {direction}, run.id {direction} LIMIT :scan_limit;

-- name: scan_agent_status
-- An agent's runs of some kinds and statuses, merged.
SELECT run.*
FROM unnest(:kinds::text[]) AS kinds (kind), unnest(:statuses::text[]) AS statuses (status),
LATERAL (
    SELECT * FROM runs
    WHERE workspace_id = :workspace_id AND agent_id = :agent_id
      AND (kind = 'test') = (kinds.kind = 'test')
      AND status {stops_at} statuses.status
      AND (status, started_at, id) {starts_at} (statuses.status, :at, :id)
    ORDER BY status {direction}, started_at {direction}, id {direction} LIMIT :scan_limit
) AS run
ORDER BY run.started_at {direction}, run.id {direction} LIMIT :scan_limit;

-- name: filter_agent_id
agent_id = :agent_id;
-- name: filter_kinds
kind = ANY (:kinds::text[]);
-- name: filter_statuses
status = ANY (:statuses::text[]);
-- name: filter_name
name = :name;
-- name: filter_origin
origin = :origin;
-- name: filter_source
source = :source;
-- name: filter_session_id
session_id = :session_id;
-- name: filter_parent_run_id
parent_run_id = :parent_run_id;
-- name: filter_has_parent
(parent_run_id IS NOT NULL) = :has_parent;
-- name: filter_input_status
pause ->> 'input_status' = :input_status;
-- name: filter_input_expired
(pause ->> 'expired' IS NOT NULL) = :input_expired;
-- name: filter_cause
ending -> 'failure' ->> 'cause' = :cause;
-- name: filter_worker
worker = :worker;
-- name: filter_key
build_key = :key;
-- name: filter_branch
build ->> 'branch' = :branch;
-- name: filter_commit
build ->> 'commit' = :commit;
-- name: filter_has_failures
coalesce((tests ->> 'failed')::bigint + (tests ->> 'errored')::bigint > 0, false) = :has_failures;
-- name: filter_labels
CASE
    WHEN voided_at IS NOT NULL AND ended_at IS NOT NULL THEN 'void'
    WHEN status <> 'completed' OR tests IS NULL THEN status::text
    WHEN (tests ->> 'failed')::bigint + (tests ->> 'errored')::bigint > 0 THEN 'tests_failed'
    WHEN exit_code <> 0 THEN 'runner_failed'
    WHEN {was_cut_short} THEN 'cut_short'
    WHEN (tests ->> 'pending')::bigint > 0 THEN 'pending'
    ELSE 'completed'
END = ANY (:labels::text[]);
-- name: filter_metadata
metadata @> ALL (:metadata::text[]::jsonb[]);
-- name: filter_annotation
annotations @> ALL (:annotation::text[]::jsonb[]);
