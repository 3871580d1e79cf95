-- Reads of the ledger.

-- name: read_ledger_entry
-- One entry, by its seq.
SELECT row_to_json(entry) FROM ledger AS entry WHERE workspace_id = :workspace_id AND seq = :seq;

-- name: page_of_ledger
-- Filters a bounded scan, and stops once the entries' notes and reasons reach a size limit. If the
-- scan limit or the size limit ended the page, also returns the seq to resume from.
SELECT json_agg(entry) FILTER (WHERE matches),
       max(seq) FILTER (WHERE scanned = :scan_limit OR bytes >= :max_bytes)
FROM (
    SELECT *, sum(size) OVER (ROWS UNBOUNDED PRECEDING) AS bytes FROM (
        SELECT *, row_number() OVER () AS scanned,
               coalesce(octet_length(note), 0) + coalesce(octet_length(reason), 0) AS size,
               kind = ANY (:kinds::text[]) AND occurred_at >= :since AND occurred_at < :until
                   AND seq > :after_seq AND {of_customer} AS matches
        FROM ({scan}) AS found
    ) AS numbered
    WHERE matches OR scanned = :scan_limit LIMIT :limit
) AS entry
WHERE bytes - size < :max_bytes;

-- name: scan_ledger
-- All entries, newest first.
SELECT * FROM ledger WHERE workspace_id = :workspace_id AND seq < :before_seq
ORDER BY seq DESC LIMIT :scan_limit;

-- name: scan_ledger_of_run
-- One run's entries, newest first. Matching run_id as a range forces the planner to use its index.
SELECT * FROM ledger
WHERE workspace_id = :workspace_id AND run_id >= :run_id AND (run_id, seq) < (:run_id, :before_seq)
ORDER BY run_id DESC, seq DESC LIMIT :scan_limit;

-- name: scan_ledger_of_customer
-- One customer's entries, newest first.
SELECT * FROM ledger
WHERE workspace_id = :workspace_id
  AND customer >= :customer AND (customer, seq) < (:customer, :before_seq)
ORDER BY customer DESC, seq DESC LIMIT :scan_limit;

-- name: scan_ledger_of_kind
-- Grants or refunds, newest first. Charges are not in this index.
SELECT * FROM ledger
WHERE workspace_id = :workspace_id AND kind <> 'charge'
  AND kind >= :kind AND (kind, seq) < (:kind, :before_seq)
ORDER BY kind DESC, seq DESC LIMIT :scan_limit;

-- name: has_run
-- Whether a run exists, to distinguish a run with no entries from an unknown one.
SELECT FROM runs WHERE workspace_id = :workspace_id AND id = :run_id;
