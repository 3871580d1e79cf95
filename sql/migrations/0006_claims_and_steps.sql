-- step: transaction

-- See runtally.models.runs.RunState.
ALTER TABLE runs
    ADD retry          json,
    ADD available_at   timestamptz,
    ADD delayed_until  timestamptz,
    ADD released_at    timestamptz,
    ADD annotations    jsonb,
    ADD tool_steps     bigint,
    ADD has_step_texts boolean;

-- The attempt that waits for this hold, which an earlier attempt left open.
ALTER TABLE holds ADD awaited_by uuid;

-- Tool calls, answered questions and cancels. See runtally.models.steps.StoredStep.
CREATE TABLE steps (
    workspace_id uuid NOT NULL,
    run_id       uuid NOT NULL,
    started_at   timestamptz NOT NULL,
    ended_at     timestamptz NOT NULL,
    position     bigint NOT NULL,
    kind         text COLLATE "C" NOT NULL,
    id           text COLLATE "C" NOT NULL,
    name         text NOT NULL,
    status       text NOT NULL,
    actor        text,
    digest       text,
    texts        text,
    PRIMARY KEY (workspace_id, run_id, kind, id)
);
CREATE INDEX steps_in_order ON steps (workspace_id, run_id, started_at, kind, position);

-- Built again below, for version 2 of the reply.
DROP INDEX runs_without_reply;

-- step: index

CREATE INDEX CONCURRENTLY runs_without_reply ON runs (ended_at)
    WHERE ended_at IS NOT NULL AND coalesce((ending ->> 'reply_version')::integer, 0) < 2;

-- step: index

-- Each agent's queue: its undelayed runs, oldest first, and then the delayed ones, soonest first.
CREATE INDEX CONCURRENTLY runs_to_claim
    ON runs (workspace_id, agent_id, coalesce(delayed_until, '-infinity'), started_at, id)
    WHERE kind = 'agent'
      AND (status = 'queued' OR status = 'awaiting_input' AND pause ->> 'input_status' = 'answered');

-- step: index

CREATE INDEX CONCURRENTLY runs_annotated ON runs (workspace_id, started_at, id)
    WHERE annotations IS NOT NULL;

-- step: index

-- Whichever release expired a run's private history, this finds the texts of its steps.
CREATE INDEX CONCURRENTLY runs_with_expired_steps ON runs (private_history_expired_at)
    WHERE has_step_texts AND private_history_expired_at IS NOT NULL;

-- step: index

-- A run's charges are its model steps. The time is an expression here, so that the planner cannot
-- take another index for the start of this order.
CREATE INDEX CONCURRENTLY ledger_steps
    ON ledger (workspace_id, run_id, (occurred_at AT TIME ZONE 'UTC'), seq) WHERE kind = 'charge';
