-- step: transaction

-- See runtally.models.spans.ModelSpan.
CREATE TABLE model_spans (
    workspace_id uuid NOT NULL,
    trace_id     uuid NOT NULL,
    started_at   timestamptz NOT NULL,
    ended_at     timestamptz NOT NULL,
    is_billable  boolean NOT NULL,
    is_from_sdk  boolean NOT NULL,
    id           text COLLATE "C" NOT NULL,
    parent_id    text COLLATE "C",
    response_id  text COLLATE "C",
    fingerprint  text COLLATE "C",
    PRIMARY KEY (workspace_id, trace_id, id)
);
CREATE INDEX model_spans_by_parent ON model_spans (workspace_id, parent_id, trace_id)
    WHERE parent_id IS NOT NULL;
CREATE INDEX model_spans_by_response ON model_spans (workspace_id, response_id, started_at)
    WHERE response_id IS NOT NULL;
CREATE INDEX model_spans_by_fingerprint ON model_spans (workspace_id, fingerprint, ended_at)
    WHERE fingerprint IS NOT NULL;

-- See runtally.models.spans.PendingSpan. Rows last for seconds, so it is vacuumed early.
CREATE TABLE pending_spans (
    workspace_id uuid NOT NULL,
    trace_id     uuid NOT NULL,
    run_id       uuid NOT NULL,
    due_at       timestamptz NOT NULL,
    id           text COLLATE "C" NOT NULL,
    span         json NOT NULL,
    PRIMARY KEY (workspace_id, trace_id, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX pending_spans_due ON pending_spans (due_at);

ALTER TABLE workspaces
    ADD store_trace_content boolean NOT NULL DEFAULT false,
    ADD pending_spans       integer NOT NULL DEFAULT 0;

-- See runtally.models.runs.RunState.
ALTER TABLE runs
    ADD trace            json,
    ADD has_traced_calls boolean;

ALTER TABLE ledger
    ADD trace_id text,
    ADD ended_at timestamptz;

-- step: index

-- The replies that a run has been charged for, by a span or by a report.
CREATE INDEX CONCURRENTLY ledger_by_response
    ON ledger (workspace_id, response_id, run_id, (trace_id IS NOT NULL)) WHERE response_id IS NOT NULL;
