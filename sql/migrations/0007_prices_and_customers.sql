-- step: transaction

-- Prices that override the price table. Rows never change, and `position` counts them from 1.
CREATE TABLE prices (
    workspace_id            uuid NOT NULL,
    position                integer NOT NULL,
    id                      text NOT NULL,
    model                   text NOT NULL,
    effective_at            timestamptz NOT NULL,
    input_per_million       bigint NOT NULL,
    output_per_million      bigint NOT NULL,
    cached_per_million      bigint NOT NULL,
    cache_write_per_million bigint NOT NULL,
    PRIMARY KEY (workspace_id, position)
);

-- See runtally.models.customers.CustomerState.
CREATE TABLE customers (
    workspace_id           uuid NOT NULL,
    id                     text COLLATE "C" NOT NULL,
    created_at             timestamptz NOT NULL,
    allowance              json,
    daily_spend            json NOT NULL,
    topup_balance          total NOT NULL,
    held                   total NOT NULL CONSTRAINT customer_holds_not_negative CHECK (held >= 0),
    notified_period        text,
    notified_percent       integer NOT NULL,
    events_expired_through bigint NOT NULL,
    erasure_requested_at   timestamptz,
    erased_at              timestamptz,
    PRIMARY KEY (workspace_id, id)
) WITH (fillfactor = 70);
CREATE INDEX customers_to_erase ON customers (erasure_requested_at)
    WHERE erasure_requested_at IS NOT NULL AND erased_at IS NULL;

-- The agents that each customer has runs of, which are all that its keys may learn about.
CREATE TABLE customer_agents (
    workspace_id uuid NOT NULL,
    customer     text COLLATE "C" NOT NULL,
    agent_id     uuid NOT NULL,
    PRIMARY KEY (workspace_id, customer, agent_id)
);

ALTER TABLE workspaces
    ADD custom_prices     integer NOT NULL DEFAULT 0,
    ADD default_allowance json;

ALTER TABLE api_keys
    ADD expires_at timestamptz,
    ADD customer   text COLLATE "C";

-- See runtally.models.runs.RunState.
ALTER TABLE runs
    ADD customer             text COLLATE "C",
    ADD priced_cost          numeric,
    ADD daily_spend          json,
    ADD erasure_requested_at timestamptz,
    ADD erasure_pending      boolean,
    ADD erased_at            timestamptz;

ALTER TABLE holds ADD customer text COLLATE "C";

ALTER TABLE events
    ADD customer text COLLATE "C",
    ADD details  json;

-- `pricing` is null for charges that an earlier release stored.
ALTER TABLE ledger
    ADD customer           text COLLATE "C",
    ADD topup_credits      total,
    ADD provider           text,
    ADD cache_write_tokens bigint,
    ADD reasoning_tokens   bigint,
    ADD response_id        text,
    ADD pricing            text,
    ADD price_version      text,
    ADD price_id           text,
    ADD exact_credits      numeric;

-- The token counts are those of the charges that have a `pricing`: an earlier release adds none.
ALTER TABLE usage_days
    ADD customer           text COLLATE "C",
    ADD input_tokens       numeric NOT NULL DEFAULT 0,
    ADD output_tokens      numeric NOT NULL DEFAULT 0,
    ADD cached_tokens      numeric NOT NULL DEFAULT 0,
    ADD cache_write_tokens numeric NOT NULL DEFAULT 0,
    ADD unpriced_calls     numeric NOT NULL DEFAULT 0;

-- A row's entries lie between `first_seq` and `last_seq`.
ALTER TABLE usage_totals
    ADD first_seq          bigint,
    ADD last_seq           bigint,
    ADD input_tokens       numeric NOT NULL DEFAULT 0,
    ADD output_tokens      numeric NOT NULL DEFAULT 0,
    ADD cached_tokens      numeric NOT NULL DEFAULT 0,
    ADD cache_write_tokens numeric NOT NULL DEFAULT 0,
    ADD unpriced_calls     numeric NOT NULL DEFAULT 0;

-- step: backfill ledger 5000

-- Every row exists already. An upsert finds it by its key, whatever the statistics say.
INSERT INTO usage_totals (
    workspace_id, day, digest, agent_id, credits,
    first_seq, last_seq, input_tokens, output_tokens, cached_tokens
)
SELECT workspace_id, date_bin('24 hours', occurred_at, 'epoch') AS day,
       sha256(convert_to(jsonb_build_array(agent_id, role, model)::text, 'UTF8')), agent_id, 0,
       min(seq), max(seq), coalesce(sum(input_tokens), 0), coalesce(sum(output_tokens), 0),
       coalesce(sum(cached_tokens), 0)
FROM ledger JOIN workspaces USING (workspace_id)
WHERE {batch} AND seq <= usage_summed_through AND kind <> 'grant'
GROUP BY workspace_id, day, agent_id, role, model
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    first_seq = least(usage_totals.first_seq, excluded.first_seq),
    last_seq = greatest(usage_totals.last_seq, excluded.last_seq),
    input_tokens = usage_totals.input_tokens + excluded.input_tokens,
    output_tokens = usage_totals.output_tokens + excluded.output_tokens,
    cached_tokens = usage_totals.cached_tokens + excluded.cached_tokens;

-- step: backfill ledger

-- A charge gets its `pricing` in the statement that adds its token counts to usage_days.
-- $1 is the batch's workspace.
WITH counted AS (
    UPDATE ledger SET pricing = 'reported'
    WHERE {batch} AND pricing IS NULL AND coalesce(input_tokens, output_tokens, cached_tokens) IS NOT NULL
    RETURNING *
)
INSERT INTO usage_days
    (workspace_id, day, digest, agent_id, credits, input_tokens, output_tokens, cached_tokens)
SELECT $1, date_bin('24 hours', occurred_at, 'epoch') AS day,
       sha256(convert_to(jsonb_build_array(agent_id, role, model, metadata)::text, 'UTF8')) AS digest,
       agent_id, 0, coalesce(sum(input_tokens), 0), coalesce(sum(output_tokens), 0),
       coalesce(sum(cached_tokens), 0)
FROM counted, LATERAL (
    SELECT metadata FROM runs
    WHERE runs.workspace_id = $1 AND runs.id BETWEEN run_id AND run_id ORDER BY runs.id LIMIT 1
) AS run
GROUP BY day, digest, agent_id
ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
    input_tokens = usage_days.input_tokens + excluded.input_tokens,
    output_tokens = usage_days.output_tokens + excluded.output_tokens,
    cached_tokens = usage_days.cached_tokens + excluded.cached_tokens;

-- step: index

-- The charges that an earlier release stores after that backfill. Reports add their token counts.
CREATE INDEX CONCURRENTLY ledger_uncounted ON ledger (workspace_id, (occurred_at AT TIME ZONE 'UTC'))
    WHERE pricing IS NULL AND coalesce(input_tokens, output_tokens, cached_tokens) IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY ledger_by_customer ON ledger (workspace_id, customer, seq)
    WHERE customer IS NOT NULL;

-- step: index

-- Here and below the time is an expression, so that the planner cannot take another index for it.
CREATE INDEX CONCURRENTLY ledger_by_customer_time
    ON ledger (workspace_id, customer, (occurred_at AT TIME ZONE 'UTC'))
    WHERE customer IS NOT NULL AND run_id IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY usage_days_by_customer
    ON usage_days (workspace_id, customer, (day AT TIME ZONE 'UTC')) WHERE customer IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY runs_by_customer ON runs (workspace_id, customer, started_at, id)
    WHERE customer IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY events_by_customer ON events (workspace_id, customer, seq)
    WHERE customer IS NOT NULL;

-- step: index

CREATE INDEX CONCURRENTLY runs_to_erase ON runs (erasure_requested_at) WHERE erasure_pending;

-- step: index

-- Short-lived keys pile up, and a list of keys must not read them.
CREATE INDEX CONCURRENTLY api_keys_in_use ON api_keys (workspace_id, coalesce(expires_at, 'infinity'))
    WHERE revoked_at IS NULL;

-- step: index

CREATE INDEX CONCURRENTLY api_keys_by_customer ON api_keys (workspace_id, customer)
    WHERE customer IS NOT NULL;
