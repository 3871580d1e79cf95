-- step: transaction

-- See runtally.models.webhooks. Only the writer changes this table.
CREATE TABLE webhooks (
    workspace_id    uuid NOT NULL,
    id              uuid NOT NULL,
    created_at      timestamptz NOT NULL,
    revision        bigint NOT NULL,
    start_after     bigint NOT NULL,
    start_revision  bigint NOT NULL,
    gap_through     bigint,
    disabled_at     timestamptz,
    deleted_at      timestamptz,
    agent_id        uuid,
    agent_name      text,
    url             text NOT NULL,
    format          text NOT NULL,
    secret          text NOT NULL,
    base_url        text NOT NULL,
    disabled_reason text,
    types           text[],
    statuses        text[],
    old_secrets     json,
    PRIMARY KEY (workspace_id, id)
);
CREATE INDEX webhooks_in_use ON webhooks (workspace_id, created_at) WHERE deleted_at IS NULL;

-- These two change without the workspace's lock, so that deliveries delay no write.
CREATE TABLE webhook_progress (
    workspace_id uuid NOT NULL,
    webhook_id   uuid NOT NULL,
    revision     bigint NOT NULL,
    cursor       bigint NOT NULL,
    retry_at     timestamptz,
    history      json NOT NULL,
    PRIMARY KEY (workspace_id, webhook_id)
) WITH (fillfactor = 70);

CREATE TABLE webhook_leases (
    workspace_id uuid PRIMARY KEY,
    expires_at   timestamptz NOT NULL,
    holder       text NOT NULL
);

-- The last event of each kind that retention has removed, which shows whether an endpoint missed any.
-- '' and the nil id stand for no status and no agent. A type of '' stands for any run's event.
CREATE TABLE expired_event_kinds (
    workspace_id uuid NOT NULL,
    agent_id     uuid NOT NULL,
    last_seq     bigint NOT NULL,
    type         text NOT NULL,
    status       text NOT NULL,
    PRIMARY KEY (workspace_id, agent_id, type, status)
);

-- See runtally.models.alerts.AlertRuleState.
CREATE TABLE alert_rules (
    workspace_id uuid NOT NULL,
    updated_at   timestamptz NOT NULL,
    revision     bigint NOT NULL,
    window_s     double precision NOT NULL,
    threshold    double precision,
    last_value   double precision,
    changed_at   timestamptz,
    deleted_at   timestamptz,
    agent_id     uuid,
    min_runs     integer,
    is_firing    boolean NOT NULL,
    name         text COLLATE "C" NOT NULL,
    kind         text NOT NULL,
    agent_name   text,
    run_name     text,
    customer     text,
    PRIMARY KEY (workspace_id, name)
);
CREATE INDEX alert_rules_in_use ON alert_rules (workspace_id, name) WHERE deleted_at IS NULL;

-- See runtally.models.workspaces.WorkspaceState.
ALTER TABLE workspaces
    ADD webhook_kinds     text[],
    ADD webhook_seq       bigint NOT NULL DEFAULT 0,
    ADD webhooks_revision bigint NOT NULL DEFAULT 0,
    ADD has_alert_rules   boolean NOT NULL DEFAULT false,
    ADD alerts_revision   bigint NOT NULL DEFAULT 0;

ALTER TABLE liveness ADD long_outage_ended_at timestamptz;

-- step: backfill workspaces

-- What was removed until now is not known by kind.
INSERT INTO expired_event_kinds (workspace_id, agent_id, last_seq, type, status)
SELECT workspace_id, '00000000-0000-0000-0000-000000000000', events_expired_through, '', ''
FROM workspaces WHERE {batch} AND events_expired_through > 0
ON CONFLICT DO NOTHING;

-- step: index

CREATE INDEX CONCURRENTLY workspaces_with_webhooks ON workspaces (workspace_id)
    WHERE webhook_kinds IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY workspaces_with_alert_rules ON workspaces (workspace_id) WHERE has_alert_rules;

-- step: index

-- With runs_with_private_history, this orders all ended runs by their end, at no cost to a finish.
CREATE INDEX CONCURRENTLY runs_with_expired_history ON runs (workspace_id, ended_at)
    WHERE ended_at IS NOT NULL AND private_history_expired_at IS NOT NULL;
