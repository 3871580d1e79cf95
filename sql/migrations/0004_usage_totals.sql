-- step: transaction

-- The ledger's charges and refunds through workspaces.usage_summed_through, summed by UTC day.
-- Unlike usage_days it has no metadata, so its size does not depend on the number of runs.
-- `digest` stands for the agent, role and model, since a primary key cannot hold their nulls.
CREATE TABLE usage_totals (
    workspace_id uuid NOT NULL,
    day          timestamptz NOT NULL,
    digest       bytea NOT NULL,
    agent_id     uuid NOT NULL,
    role         text COLLATE "C",
    model        text COLLATE "C",
    credits      total NOT NULL,
    tokens       total,
    calls        total,
    PRIMARY KEY (workspace_id, day, digest)
) WITH (fillfactor = 85);

-- An earlier release appends to the ledger and leaves this as it is, so the sums stay correct.
ALTER TABLE workspaces ADD usage_summed_through bigint NOT NULL DEFAULT 0;

-- step: backfill ledger 5000

-- The sums and their watermark change in one statement, so they agree after every batch.
WITH summed AS (
    INSERT INTO usage_totals
        (workspace_id, day, digest, agent_id, role, model, credits, tokens, calls)
    SELECT workspace_id, date_bin('24 hours', occurred_at, 'epoch') AS day,
           sha256(convert_to(jsonb_build_array(agent_id, role, model)::text, 'UTF8')),
           agent_id, role, model, sum(credits), sum(tokens), sum(calls)
    FROM ledger JOIN workspaces USING (workspace_id)
    WHERE {batch} AND seq > usage_summed_through AND kind <> 'grant'
    GROUP BY workspace_id, day, agent_id, role, model
    ON CONFLICT (workspace_id, day, digest) DO UPDATE SET
        credits = usage_totals.credits + excluded.credits,
        tokens = usage_totals.tokens + excluded.tokens,
        calls = usage_totals.calls + excluded.calls
)
UPDATE workspaces SET usage_summed_through = greatest(usage_summed_through, ledger.seq)
FROM ledger
WHERE {batch} AND workspaces.workspace_id = ledger.workspace_id
  AND ledger.seq = (SELECT max(seq) FROM ledger WHERE {batch});
