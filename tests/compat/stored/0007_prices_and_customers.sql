CREATE DOMAIN public.total AS numeric(38,0);
CREATE FUNCTION public.runtally_now() RETURNS timestamp with time zone
    LANGUAGE sql PARALLEL SAFE
    AS $$SELECT clock_timestamp()$$;
CREATE TABLE public.agent_tools (
    workspace_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    blueprint_version integer NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.agents (
    workspace_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    folded_name text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    archived_at timestamp with time zone,
    blueprint_version integer,
    audit_score integer
);
CREATE TABLE public.api_keys (
    workspace_id uuid NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    scope text NOT NULL,
    rate_limit integer NOT NULL,
    key_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    expires_at timestamp with time zone,
    customer text COLLATE pg_catalog."C",
    CONSTRAINT scope_is_known CHECK ((scope = ANY (ARRAY['read'::text, 'write'::text, 'admin'::text])))
);
CREATE TABLE public.blueprints (
    workspace_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    version integer NOT NULL,
    digest text NOT NULL,
    document json NOT NULL,
    audit json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.customer_agents (
    workspace_id uuid NOT NULL,
    customer text NOT NULL COLLATE pg_catalog."C",
    agent_id uuid NOT NULL
);
CREATE TABLE public.customers (
    workspace_id uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    allowance json,
    daily_spend json NOT NULL,
    topup_balance public.total NOT NULL,
    held public.total NOT NULL,
    notified_period text,
    notified_percent integer NOT NULL,
    events_expired_through bigint NOT NULL,
    erasure_requested_at timestamp with time zone,
    erased_at timestamp with time zone,
    CONSTRAINT customer_holds_not_negative CHECK (((held)::numeric >= (0)::numeric))
)
WITH (fillfactor='70');
CREATE TABLE public.cut_short_uploads (
    workspace_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    reason text NOT NULL
);
CREATE TABLE public.events (
    workspace_id uuid NOT NULL,
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    run_id uuid,
    agent_id uuid,
    type text NOT NULL,
    status text,
    customer text COLLATE pg_catalog."C",
    details json
);
CREATE TABLE public.expired_texts (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL
);
CREATE TABLE public.holds (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    credits bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    placed_at timestamp with time zone,
    awaited_by uuid,
    customer text COLLATE pg_catalog."C",
    CONSTRAINT hold_not_negative CHECK ((credits >= 0))
);
CREATE TABLE public.ledger (
    workspace_id uuid NOT NULL,
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    credits public.total NOT NULL,
    tokens bigint,
    calls bigint,
    run_id uuid,
    agent_id uuid,
    kind text NOT NULL COLLATE pg_catalog."C",
    role text COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    balance_after public.total NOT NULL,
    id text,
    input_tokens bigint,
    output_tokens bigint,
    cached_tokens bigint,
    hold_id text,
    reason text,
    automatic boolean,
    note text,
    customer text COLLATE pg_catalog."C",
    topup_credits public.total,
    provider text,
    cache_write_tokens bigint,
    reasoning_tokens bigint,
    response_id text,
    pricing text,
    price_version text,
    price_id text,
    exact_credits numeric,
    CONSTRAINT credits_not_negative CHECK (((credits)::numeric >= (0)::numeric)),
    CONSTRAINT entry_fits_its_kind CHECK (
CASE kind
    WHEN 'grant'::text THEN ((run_id IS NULL) AND (role IS NULL))
    WHEN 'refund'::text THEN ((run_id IS NOT NULL) AND (role IS NULL))
    WHEN 'charge'::text THEN ((run_id IS NOT NULL) AND (role IS NOT NULL) AND (role = ANY (ARRAY['executor'::text, 'advisor'::text, 'reviewer'::text])))
    ELSE false
END)
);
CREATE TABLE public.liveness (
    only_row boolean DEFAULT true NOT NULL,
    alive_at timestamp with time zone NOT NULL,
    resumed_at timestamp with time zone NOT NULL,
    reapers jsonb DEFAULT '{}'::jsonb NOT NULL,
    jumped_at timestamp with time zone,
    rewound_at timestamp with time zone,
    rewound_from timestamp with time zone,
    replica_versions jsonb DEFAULT '{}'::jsonb NOT NULL,
    announced_by xid,
    CONSTRAINT liveness_has_one_row CHECK (only_row)
);
CREATE TABLE public.migration_progress (
    version integer NOT NULL,
    checksum text NOT NULL,
    steps_done integer DEFAULT 0 NOT NULL,
    backfill_cursor text[],
    index_claimed_at timestamp with time zone
);
CREATE TABLE public.pending_stops (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    cause text NOT NULL,
    force boolean NOT NULL,
    failure json NOT NULL,
    ordered_at timestamp with time zone NOT NULL
);
CREATE TABLE public.prices (
    workspace_id uuid NOT NULL,
    "position" integer NOT NULL,
    id text NOT NULL,
    model text NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    input_per_million bigint NOT NULL,
    output_per_million bigint NOT NULL,
    cached_per_million bigint NOT NULL,
    cache_write_per_million bigint NOT NULL
);
CREATE TABLE public.receipts (
    workspace_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL,
    digest_version smallint NOT NULL,
    subject text NOT NULL
);
CREATE TABLE public.result_chunks (
    workspace_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    first_index integer NOT NULL,
    marks text NOT NULL,
    test_ids bytea NOT NULL,
    facts json NOT NULL,
    texts json NOT NULL,
    suites bytea,
    details json,
    CONSTRAINT one_id_for_each_mark CHECK ((octet_length(test_ids) = (8 * octet_length(marks))))
);
ALTER TABLE ONLY public.result_chunks ALTER COLUMN test_ids SET STORAGE EXTERNAL;
CREATE TABLE public.run_counts (
    workspace_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    runs bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.run_payloads (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    part text NOT NULL,
    value json,
    CONSTRAINT part_is_known CHECK ((part = ANY (ARRAY['input'::text, 'output'::text, 'answer'::text])))
);
CREATE TABLE public.runs (
    workspace_id uuid NOT NULL,
    id uuid NOT NULL,
    agent_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    agent_name text NOT NULL,
    origin text NOT NULL,
    source text NOT NULL,
    session_id text NOT NULL COLLATE pg_catalog."C",
    name text,
    metadata jsonb,
    limits json,
    lineage json,
    parent_run_id uuid,
    root_run_id uuid,
    worker text,
    first_worker text,
    running_at timestamp with time zone,
    last_heartbeat_at timestamp with time zone,
    last_seen_at timestamp with time zone NOT NULL,
    check_at timestamp with time zone,
    ended_at timestamp with time zone,
    tool_progress json,
    pause json,
    stop json,
    ending json,
    usage_by_role jsonb,
    gross public.total,
    refunded public.total,
    holding json,
    budget json,
    refund_reason text,
    refund_withheld_reason text,
    build_key text COLLATE pg_catalog."C",
    attempt integer,
    build json,
    tests json,
    events_expired_at timestamp with time zone,
    events_left_since timestamp with time zone,
    private_history_expired_at timestamp with time zone,
    grace_until timestamp with time zone,
    base_branch text,
    base_commit text,
    exit_code bigint,
    voided_at timestamp with time zone,
    void_reason text,
    reply text,
    retry json,
    available_at timestamp with time zone,
    delayed_until timestamp with time zone,
    released_at timestamp with time zone,
    annotations jsonb,
    tool_steps bigint,
    has_step_texts boolean,
    customer text COLLATE pg_catalog."C",
    priced_cost numeric,
    daily_spend json,
    erasure_requested_at timestamp with time zone,
    erasure_pending boolean,
    erased_at timestamp with time zone,
    CONSTRAINT ended_run_has_end_time CHECK ((status = ANY (
CASE
    WHEN (ended_at IS NULL) THEN '{queued,running,awaiting_input}'::text[]
    ELSE '{completed,error,cancelled}'::text[]
END))),
    CONSTRAINT gross_is_sum_of_roles CHECK ((NOT ((gross)::numeric IS DISTINCT FROM ((((usage_by_role #> '{executor,credits}'::text[]))::numeric + ((usage_by_role #> '{advisor,credits}'::text[]))::numeric) + ((usage_by_role #> '{reviewer,credits}'::text[]))::numeric)))),
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['agent'::text, 'test'::text]))),
    CONSTRAINT refund_within_gross CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= COALESCE((gross)::numeric, (0)::numeric)))),
    CONSTRAINT run_ends_after_start CHECK ((ended_at >= started_at))
)
WITH (fillfactor='85');
CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.staged_uploads (
    workspace_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    staged_at timestamp with time zone NOT NULL
);
CREATE TABLE public.stalls (
    workspace_id uuid NOT NULL,
    stalled_at timestamp with time zone NOT NULL,
    began_at timestamp with time zone
);
CREATE TABLE public.steps (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    status text NOT NULL,
    actor text,
    digest text,
    texts text
);
CREATE TABLE public.test_marks (
    workspace_id uuid NOT NULL,
    id uuid NOT NULL,
    agent_id uuid NOT NULL,
    test_id text NOT NULL,
    variant text NOT NULL,
    suite text,
    name text NOT NULL,
    mark text NOT NULL,
    reason text NOT NULL,
    marked_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    removed_at timestamp with time zone
);
CREATE TABLE public.upload_links (
    workspace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    "position" integer NOT NULL,
    upload_id uuid NOT NULL,
    digest text NOT NULL,
    counts json NOT NULL,
    variant text NOT NULL,
    shard text,
    carried boolean NOT NULL,
    broke_off text,
    digest_version smallint
);
CREATE TABLE public.usage_days (
    workspace_id uuid NOT NULL,
    day timestamp with time zone NOT NULL,
    digest bytea NOT NULL,
    agent_id uuid NOT NULL,
    role text COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    credits public.total NOT NULL,
    tokens public.total,
    calls public.total,
    metadata jsonb,
    customer text COLLATE pg_catalog."C",
    input_tokens numeric DEFAULT 0 NOT NULL,
    output_tokens numeric DEFAULT 0 NOT NULL,
    cached_tokens numeric DEFAULT 0 NOT NULL,
    cache_write_tokens numeric DEFAULT 0 NOT NULL,
    unpriced_calls numeric DEFAULT 0 NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE public.usage_totals (
    workspace_id uuid NOT NULL,
    day timestamp with time zone NOT NULL,
    digest bytea NOT NULL,
    agent_id uuid NOT NULL,
    role text COLLATE pg_catalog."C",
    model text COLLATE pg_catalog."C",
    credits public.total NOT NULL,
    tokens public.total,
    calls public.total,
    first_seq bigint,
    last_seq bigint,
    input_tokens numeric DEFAULT 0 NOT NULL,
    output_tokens numeric DEFAULT 0 NOT NULL,
    cached_tokens numeric DEFAULT 0 NOT NULL,
    cache_write_tokens numeric DEFAULT 0 NOT NULL,
    unpriced_calls numeric DEFAULT 0 NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE public.workspaces (
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    plan text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    written_at timestamp with time zone NOT NULL,
    last_seq bigint DEFAULT 0 NOT NULL,
    last_ledger_seq bigint DEFAULT 0 NOT NULL,
    events_expired_through bigint DEFAULT 0 NOT NULL,
    running_runs integer DEFAULT 0 NOT NULL,
    active_agents integer DEFAULT 0 NOT NULL,
    granted public.total DEFAULT 0 NOT NULL,
    charged public.total DEFAULT 0 NOT NULL,
    refunded public.total DEFAULT 0 NOT NULL,
    balance public.total DEFAULT 0 NOT NULL,
    held public.total DEFAULT 0 NOT NULL,
    prepaid boolean DEFAULT false NOT NULL,
    auto_refund_causes text[] DEFAULT '{heartbeat_lost,upstream_error,platform_error}'::text[] NOT NULL,
    auto_refund_daily_limit bigint DEFAULT 10000000 NOT NULL,
    events_days integer,
    private_history_days integer,
    usage_summed_through bigint DEFAULT 0 NOT NULL,
    custom_prices integer DEFAULT 0 NOT NULL,
    default_allowance json,
    CONSTRAINT balance_adds_up CHECK (((balance)::numeric = (((granted)::numeric - (charged)::numeric) + (refunded)::numeric))),
    CONSTRAINT refunds_within_charges CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= (charged)::numeric))),
    CONSTRAINT tallies_not_negative CHECK ((LEAST((granted)::numeric, (held)::numeric, (running_runs)::numeric, (active_agents)::numeric) >= (0)::numeric))
)
WITH (fillfactor='20');
INSERT INTO public.agent_tools VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 2, 'a'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'f617d205-2617-588b-ad20-5d62fbe5d328', 'retired', 'retired', '2026-12-31 20:09:14.367319+00', '2026-12-31 20:09:14.40256+00', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'hélper', 'hélper', '2026-12-31 20:09:14.34928+00', NULL, 2, 82),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'queued', 'queued', '2026-12-31 20:09:14.607777+00', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'gated', 'gated', '2026-12-31 20:09:14.898168+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'cd64b7fc-a7b6-48f4-9ac4-745e7f509fec', 'admin', 'admin', 10000, '4b8b6ff3607a2125429bad08ca7a4615e78a2b6cecfa8e75865b5f2a26faddf1', '2026-12-31 20:09:14.117158+00', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'e3d3f2f0-f8ed-4193-aa44-878cd890020b', 'ci', 'write', 50, '55b56a6731c32ef305341440ad110ece19cf4bddc54c80e794b06b393a29e9a1', '2026-12-31 20:09:14.393545+00', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'dc90dd9f-5aa0-496f-b4c8-4005d7fb7dcf', 'lost', 'read', 10000, 'ccb3649251b13b1c45bcb88e036cbab2ea842611dc37cc2410f5e0d1e4789210', '2026-12-31 20:09:14.396667+00', '2026-12-31 20:09:14.398731+00', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'e5598b56-a4c0-4232-bdbf-1d40e04e9db4', 'page', 'read', 10000, '74b0a034aa6070a5e5c8aa9ee8dfb1cda6606b113036bad4830ba16499b80bc0', '2026-12-31 20:09:14.678442+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 20:09:14.461251+00'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 20:09:14.470363+00');
INSERT INTO public.customer_agents VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ann', '019fd324-f88c-5553-88d3-d282879926f8'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'gone', '019fd324-f88c-5553-88d3-d282879926f8');
INSERT INTO public.customers VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ann', '2026-12-31 20:09:14.673476+00', '{"credits":100,"period":"month"}', '[["2026-12-31",100,98]]', 4902, 12, '2026-12-01/2027-01-01', 100, 0, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'gone', '2026-12-31 20:09:14.668367+00', '{"credits":100,"period":"day"}', '[["2026-12-31",90,0]]', 0, 0, '2026-12-31/2027-01-01', 100, 0, '2026-12-31 20:09:14.802047+00', '2026-12-31 20:09:14.831273+00');
INSERT INTO public.cut_short_uploads VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '7bdbe733-4db0-4b2c-aee2-ad70719b5dcd', 'Interrupted');
INSERT INTO public.events VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 1, '2026-12-31 20:09:14.336506+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 7, '2026-12-31 20:09:14.461251+00', NULL, '019fd324-f88c-5553-88d3-d282879926f8', 'blueprint.audited', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 8, '2026-12-31 20:09:14.470363+00', NULL, '019fd324-f88c-5553-88d3-d282879926f8', 'blueprint.audited', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 9, '2026-12-31 20:09:14.475651+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 10, '2026-12-31 20:09:14.493521+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 11, '2026-12-31 20:09:14.501839+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 12, '2026-12-31 20:09:14.507204+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.paused', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 13, '2026-12-31 20:09:14.514385+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.answered', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 14, '2026-12-31 20:09:14.520251+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.resumed', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 15, '2026-12-31 20:09:14.526839+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 16, '2026-12-31 20:09:14.530519+00', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'run.refunded', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 17, '2026-12-31 20:09:14.537815+00', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 18, '2026-12-31 20:09:14.541903+00', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.paused', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 19, '2026-12-31 20:09:14.545229+00', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.answered', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 20, '2026-12-31 20:09:14.548608+00', 'd19377b8-c89c-4d0b-8600-2db5e477b87d', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 21, '2026-12-31 20:09:14.548608+00', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 22, '2026-12-31 20:09:14.55557+00', 'd19377b8-c89c-4d0b-8600-2db5e477b87d', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 23, '2026-12-31 20:09:14.562628+00', 'd19377b8-c89c-4d0b-8600-2db5e477b87d', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'error', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 24, '2026-12-31 20:09:14.567502+00', 'd6f1c5c1-0652-4690-8d40-137053bd0fc9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 25, '2026-12-31 20:09:14.570212+00', 'd6f1c5c1-0652-4690-8d40-137053bd0fc9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'cancelled', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 26, '2026-12-31 20:09:14.577006+00', '88d7c58d-3e91-482e-b568-7ddf7a2f4401', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 27, '2026-12-31 20:09:14.579845+00', '68826747-8540-4c27-a942-d80c35dc0f55', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 28, '2026-12-31 20:09:14.585542+00', '64af3dc9-1796-4671-b685-0ddb97a9862b', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 29, '2026-12-31 20:09:14.588247+00', '64af3dc9-1796-4671-b685-0ddb97a9862b', '019fd324-f88c-5553-88d3-d282879926f8', 'run.paused', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 30, '2026-12-31 20:09:14.592536+00', '64af3dc9-1796-4671-b685-0ddb97a9862b', '019fd324-f88c-5553-88d3-d282879926f8', 'run.released', 'awaiting_input', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 31, '2026-12-31 20:09:14.599205+00', '9c489d79-f625-4a59-86f4-a97c05cdc0e9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 32, '2026-12-31 20:09:14.601739+00', '9c489d79-f625-4a59-86f4-a97c05cdc0e9', '019fd324-f88c-5553-88d3-d282879926f8', 'run.stop_requested', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 33, '2026-12-31 20:09:14.607778+00', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 34, '2026-12-31 20:09:14.61721+00', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.ended', 'cancelled', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 35, '2026-12-31 20:09:14.617211+00', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 36, '2026-12-31 20:09:14.626745+00', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.updated', 'cancelled', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 37, '2026-12-31 20:09:14.633335+00', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.started', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 38, '2026-12-31 20:09:14.641377+00', '97224d6f-a3a8-48da-ad53-f7c2909a8cf2', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 39, '2026-12-31 20:09:14.649862+00', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.ended', 'error', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 40, '2026-12-31 20:09:14.649862+00', '97224d6f-a3a8-48da-ad53-f7c2909a8cf2', '019fd324-f88c-5553-88d3-d282879926f8', 'run.stop_requested', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 41, '2026-12-31 20:09:14.649863+00', '55fcd31c-6def-50e5-a064-4acccca9c795', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 42, '2026-12-31 20:09:14.673476+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 43, '2026-12-31 20:09:14.68818+00', '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', 'ann', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 44, '2026-12-31 20:09:14.763392+00', '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', 'ann', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 45, '2026-12-31 20:09:14.771773+00', '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', 'ann', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 46, '2026-12-31 20:09:14.771773+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2026-12-01T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 47, '2026-12-31 20:09:14.771773+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2026-12-01T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 48, '2026-12-31 20:09:14.778284+00', '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', 'ann', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 49, '2026-12-31 20:09:14.789908+00', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 50, '2026-12-31 20:09:14.792915+00', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.charged', 'running', 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 51, '2026-12-31 20:09:14.792915+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2026-12-31T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 52, '2026-12-31 20:09:14.792915+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2026-12-31T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 53, '2026-12-31 20:09:14.792915+00', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.stop_requested', 'running', 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 54, '2026-12-31 20:09:14.810624+00', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'error', 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 55, '2026-12-31 20:09:14.831273+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 56, '2026-12-31 20:09:14.835649+00', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.refunded', 'error', 'gone', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 57, '2026-12-31 20:09:14.845459+00', 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 58, '2026-12-31 20:09:14.849521+00', 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'cancelled', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 59, '2026-12-31 20:09:14.855984+00', '319b9376-0431-4c40-bcc4-7e55720e41f5', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 60, '2026-12-31 20:09:14.855984+00', '319b9376-0431-4c40-bcc4-7e55720e41f5', '019fd324-f88c-5553-88d3-d282879926f8', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 61, '2026-12-31 20:09:14.862331+00', '319b9376-0431-4c40-bcc4-7e55720e41f5', '019fd324-f88c-5553-88d3-d282879926f8', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 62, '2026-12-31 20:09:14.862331+00', '319b9376-0431-4c40-bcc4-7e55720e41f5', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 63, '2026-12-31 20:09:14.87256+00', '04a8a268-87ac-42f6-bc16-b39207a3f33e', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 64, '2026-12-31 20:09:14.87256+00', '04a8a268-87ac-42f6-bc16-b39207a3f33e', '019fd324-f88c-5553-88d3-d282879926f8', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 65, '2026-12-31 20:09:14.880531+00', '6d5062a5-35cd-4733-82c5-753b4018a396', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 66, '2026-12-31 20:09:14.880531+00', '6d5062a5-35cd-4733-82c5-753b4018a396', '019fd324-f88c-5553-88d3-d282879926f8', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 67, '2026-12-31 20:09:14.880531+00', '6d5062a5-35cd-4733-82c5-753b4018a396', '019fd324-f88c-5553-88d3-d282879926f8', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 68, '2026-12-31 20:09:14.885958+00', 'ca067974-24f3-4034-bd59-7917a810364b', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 69, '2026-12-31 20:09:14.890582+00', 'ca067974-24f3-4034-bd59-7917a810364b', '019fd324-f88c-5553-88d3-d282879926f8', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 70, '2026-12-31 20:09:14.898169+00', 'e46606f7-dea2-4494-91db-3165d0a81230', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 71, '2026-12-31 20:09:14.898169+00', 'e46606f7-dea2-4494-91db-3165d0a81230', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 72, '2026-12-31 20:09:14.898169+00', 'e46606f7-dea2-4494-91db-3165d0a81230', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 73, '2026-12-31 20:09:14.902325+00', '2108325a-e031-47a9-bb85-3aebdad302e9', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 74, '2026-12-31 20:09:14.902325+00', '2108325a-e031-47a9-bb85-3aebdad302e9', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 75, '2026-12-31 20:09:14.902325+00', '2108325a-e031-47a9-bb85-3aebdad302e9', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 76, '2026-12-31 20:09:14.905712+00', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 77, '2026-12-31 20:09:14.905712+00', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 78, '2026-12-31 20:09:14.905712+00', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 79, '2026-12-31 20:09:14.908439+00', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 80, '2026-12-31 20:09:14.908439+00', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 81, '2026-12-31 20:09:14.908439+00', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 82, '2026-12-31 20:09:14.912473+00', '05b37968-e770-4447-9d3b-adcc18d55b28', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.created', 'queued', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 83, '2026-12-31 20:09:14.912473+00', '05b37968-e770-4447-9d3b-adcc18d55b28', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.results', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 84, '2026-12-31 20:09:14.912473+00', '05b37968-e770-4447-9d3b-adcc18d55b28', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.ended', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 85, '2026-12-31 20:09:14.915382+00', '05b37968-e770-4447-9d3b-adcc18d55b28', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'run.voided', 'completed', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 86, '2026-12-31 20:09:14.919085+00', NULL, 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'test.marked', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 87, '2026-12-31 20:09:14.923295+00', NULL, 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'test.marked', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 88, '2026-12-31 20:09:14.926322+00', NULL, 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'test.marked', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 89, '2026-12-31 20:09:14.92888+00', NULL, 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'test.unmarked', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 90, '2026-12-31 20:09:16.947026+00', '6eefa645-34da-4e62-a07b-5d72bd14f14f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 91, '2026-12-31 20:09:16.950619+00', '6eefa645-34da-4e62-a07b-5d72bd14f14f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.stop_requested', 'running', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 92, '2026-12-31 20:09:16.954805+00', 'ac3ab336-5f05-4d98-9826-b8ebf5b1c29f', '019fd324-f88c-5553-88d3-d282879926f8', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_texts VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '5cbed648-dc74-49da-abfd-048157f3a68b');
INSERT INTO public.holds VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', 'h1', 'executor', 2000, '2026-12-31 20:19:14.485987+00', '2026-12-31 20:09:14.493521+00', '2026-12-31 20:09:14.485987+00', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '68826747-8540-4c27-a942-d80c35dc0f55', 'open', 'advisor', 500, '2026-12-31 20:19:14.582565+00', NULL, '2026-12-31 20:09:14.582565+00', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '97224d6f-a3a8-48da-ad53-f7c2909a8cf2', 'left', 'executor', 400, '2026-12-31 20:19:14.644455+00', NULL, '2026-12-31 20:09:14.644455+00', '55fcd31c-6def-50e5-a064-4acccca9c795', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '833371d9-e163-4ad4-8b1d-5af8544d4398', 'open', 'executor', 12, '2026-12-31 20:19:14.782555+00', NULL, '2026-12-31 20:09:14.782555+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 1, '2026-12-31 20:09:14.336506+00', '2026-12-31 20:09:14.336506+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 2, '2026-12-31 20:09:14.493521+00', '2026-12-31 20:09:14.493521+00', 1200, 100, 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 3, '2026-12-31 20:09:14.501839+00', '2026-12-31 20:09:14.501839+00', 300, 0, 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 4, '2026-12-31 20:09:14.530519+00', '2026-12-31 20:09:14.530519+00', 100, NULL, NULL, 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 5, '2026-12-31 20:09:14.55557+00', '2026-12-31 20:09:14.55557+00', 70, 0, 1, 'd19377b8-c89c-4d0b-8600-2db5e477b87d', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 6, '2026-12-31 20:09:14.673476+00', '2026-12-31 20:09:14.673476+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 7, '2026-12-31 20:09:14.763392+00', '2026-12-31 20:09:14.763392+00', 6, 14, 1, '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 8, '2026-12-31 20:09:14.771773+00', '2026-12-31 20:09:14.771773+00', 192, 26, 1, '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, NULL, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, NULL, NULL, 'table', '0.4.2', NULL, 191.25),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 9, '2026-12-31 20:09:14.778284+00', '2026-12-31 20:09:14.778284+00', 0, 5, 1, '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 10, '2026-12-31 20:09:14.792915+00', '2026-12-31 20:09:14.792915+00', 120, 0, 1, '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 11, '2026-12-31 20:09:14.835649+00', '2026-12-31 20:09:14.835649+00', 30, NULL, NULL, '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-31 20:09:16.939674+00', '2026-12-31 20:09:16.939674+00', '{"50ea16ae": 1798747756.939674}', NULL, NULL, NULL, '{"7": 0}', '910');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL),
	(6, '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', 6, NULL, NULL),
	(7, '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', 12, NULL, NULL);
INSERT INTO public.pending_stops VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '6eefa645-34da-4e62-a07b-5d72bd14f14f', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-31 20:09:16.950619+00');
INSERT INTO public.prices VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 1, 'p1', 'ours', '2026-12-31 20:09:14.681122+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21', 'e755a2353395049f8d6b58470f3963e2', 1, '00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'finish:00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21', '5de408915a956c9b0a3ae6a925bfd4bd', 1, '00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'api_key:e3d3f2f0-f8ed-4193-aa44-878cd890020b', 'c74d4bde7eacdec05311fc7abf3900e0', 1, 'e3d3f2f0-f8ed-4193-aa44-878cd890020b'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:be6597f0-7434-4f71-809d-4ef9c4605d2c', 'bc2c8fa682a19f2c1fb43f795b4a8246', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'hold:be6597f0-7434-4f71-809d-4ef9c4605d2c:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c:h1'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:be6597f0-7434-4f71-809d-4ef9c4605d2c:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:be6597f0-7434-4f71-809d-4ef9c4605d2c:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'pause:be6597f0-7434-4f71-809d-4ef9c4605d2c:q1', '13670c097e458c30f35d9c8501ce9fff', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'answer:be6597f0-7434-4f71-809d-4ef9c4605d2c:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'resume:be6597f0-7434-4f71-809d-4ef9c4605d2c:q1', '5cafd9655bf14f304467cb521208496b', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:f', '64864e653ec55faac069edb04221edc4', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'finish:be6597f0-7434-4f71-809d-4ef9c4605d2c', '63da3af83b3d16458cfb4bb827352b85', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'refund:be6597f0-7434-4f71-809d-4ef9c4605d2c:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, 'be6597f0-7434-4f71-809d-4ef9c4605d2c'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', 'baa92348bb5be32d8a22e71f954ecdbc', 1, '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'pause:2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'answer:2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9:q1', '33fdac9939051c0a9625d414f698d276', 1, '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:d19377b8-c89c-4d0b-8600-2db5e477b87d', '8f13a030521fa3b88c66f28ce6f72443', 1, 'd19377b8-c89c-4d0b-8600-2db5e477b87d'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:d19377b8-c89c-4d0b-8600-2db5e477b87d:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, 'd19377b8-c89c-4d0b-8600-2db5e477b87d'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'finish:d19377b8-c89c-4d0b-8600-2db5e477b87d', '3e79bdc6624d3586adf2c941733ded75', 1, 'd19377b8-c89c-4d0b-8600-2db5e477b87d'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:d6f1c5c1-0652-4690-8d40-137053bd0fc9', '95086244478d42cd997cbcadba712737', 1, 'd6f1c5c1-0652-4690-8d40-137053bd0fc9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:c', 'fe4037a1f2819d764e7b432448fab7e3', 1, 'd6f1c5c1-0652-4690-8d40-137053bd0fc9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:88d7c58d-3e91-482e-b568-7ddf7a2f4401', '3107ee525be4a323b9550a1c14e1db79', 1, '88d7c58d-3e91-482e-b568-7ddf7a2f4401'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:68826747-8540-4c27-a942-d80c35dc0f55', '63e51328448ab4bbbe72389d7dbcf753', 1, '68826747-8540-4c27-a942-d80c35dc0f55'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'hold:68826747-8540-4c27-a942-d80c35dc0f55:open', '86be651783a89146b253893365d6fb71', 1, '68826747-8540-4c27-a942-d80c35dc0f55:open'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:64af3dc9-1796-4671-b685-0ddb97a9862b', 'b514593c4f38075024925f168aa6bf2b', 1, '64af3dc9-1796-4671-b685-0ddb97a9862b'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'pause:64af3dc9-1796-4671-b685-0ddb97a9862b:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '64af3dc9-1796-4671-b685-0ddb97a9862b'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'release:64af3dc9-1796-4671-b685-0ddb97a9862b:w1', '', 1, ''),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:paused', 'ff96d86bc33610eecdcf269893ed7ab7', 1, '64af3dc9-1796-4671-b685-0ddb97a9862b'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:9c489d79-f625-4a59-86f4-a97c05cdc0e9', '9344e0a3ac8fe15b1833e83f8fa1dbf9', 1, '9c489d79-f625-4a59-86f4-a97c05cdc0e9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:fb0fbb02-6a30-47ec-862f-5417d62bbfa8', 'c8486073a5396a2eb2c41661cb95762a', 1, 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:steps', 'a8cf707c9cecbe91251af717bf148e5b', 1, 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'release:fb0fbb02-6a30-47ec-862f-5417d62bbfa8:w1', '', 1, ''),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:release', '639c46f89902243c28542bd4f649625d', 1, 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'claim:c1', 'e4b89eed15400ba353370b766b579991', 1, '02a40b83-b225-5168-b7a0-c4b3f16f6ce7'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:97224d6f-a3a8-48da-ad53-f7c2909a8cf2', '2f71a53925c5271f36353ee54b1e130b', 1, '97224d6f-a3a8-48da-ad53-f7c2909a8cf2'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'hold:97224d6f-a3a8-48da-ad53-f7c2909a8cf2:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '97224d6f-a3a8-48da-ad53-f7c2909a8cf2:left'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'finish:02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '1cf4b02fd843e5640eb57877d65650e6', 1, '02a40b83-b225-5168-b7a0-c4b3f16f6ce7'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'api_key:e5598b56-a4c0-4232-bdbf-1d40e04e9db4', 'b137d21e52405bc20140d9dcdbe79d73', 1, 'e5598b56-a4c0-4232-bdbf-1d40e04e9db4'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:833371d9-e163-4ad4-8b1d-5af8544d4398', 'ff32395b54c5e1bdb14f8a6c3de49345', 1, '833371d9-e163-4ad4-8b1d-5af8544d4398'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:833371d9-e163-4ad4-8b1d-5af8544d4398:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, '833371d9-e163-4ad4-8b1d-5af8544d4398'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:833371d9-e163-4ad4-8b1d-5af8544d4398:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, '833371d9-e163-4ad4-8b1d-5af8544d4398'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:833371d9-e163-4ad4-8b1d-5af8544d4398:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, '833371d9-e163-4ad4-8b1d-5af8544d4398:unpriced'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'hold:833371d9-e163-4ad4-8b1d-5af8544d4398:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, '833371d9-e163-4ad4-8b1d-5af8544d4398:open'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:33c6b466-34da-4b96-952b-d310d518793f', '59f0e2040817c0f69c8ecb22a6e7a723', 1, '33c6b466-34da-4b96-952b-d310d518793f'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'usage:33c6b466-34da-4b96-952b-d310d518793f:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, '33c6b466-34da-4b96-952b-d310d518793f'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'refund:33c6b466-34da-4b96-952b-d310d518793f:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, '33c6b466-34da-4b96-952b-d310d518793f'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', '1bbcd3ed116fe88a8e074ffb9834c7d6', 1, 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:erase', '152cf2a1ecb4c8733532e31329d51fe1', 1, 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '319b9376-0431-4c40-bcc4-7e55720e41f5'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '319b9376-0431-4c40-bcc4-7e55720e41f5'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '04a8a268-87ac-42f6-bc16-b39207a3f33e'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'results:ca067974-24f3-4034-bd59-7917a810364b:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, 'ca067974-24f3-4034-bd59-7917a810364b'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, '2108325a-e031-47a9-bb85-3aebdad302e9'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:void', '7c6de9a484cef52b780e0baf44ff5148', 1, '05b37968-e770-4447-9d3b-adcc18d55b28'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'key:mark', 'a51dc73a3de0734a41fd5674fcb123ed', 1, '3a05f9f2-4fc6-5c4f-9ad2-7d3ae849d4ec'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:6eefa645-34da-4e62-a07b-5d72bd14f14f', 'a40a2e42753533b21db0d98c635f691b', 1, '6eefa645-34da-4e62-a07b-5d72bd14f14f'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'create:ac3ab336-5f05-4d98-9826-b8ebf5b1c29f', 'f9aea14f48fac927a2fbdb48fc27a918', 1, 'ac3ab336-5f05-4d98-9826-b8ebf5b1c29f');
INSERT INTO public.result_chunks VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '27e2df2f-9c89-4955-8913-ff5e5b28dffa', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '486d4270-9145-4e99-b8b3-0d682a1e3fd0', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'a204a4e8-dcc5-460e-bd53-342fd086a683', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '610e4306-4444-46f2-9a3e-38c3a4eed08f', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '257b354c-355d-40f5-bf23-7f4d88ddba1b', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '41941dc2-3993-4df1-9aa3-8d63200951c0', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3ec6c02a-e373-446e-b291-d0e45c0d00d6', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3e196068-7d94-4608-a3e7-d09a408c1562', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3cac7bab-91ab-4828-a565-40bcc8167f79', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '7bdbe733-4db0-4b2c-aee2-ad70719b5dcd', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '63ec7a43-333b-429d-a2ee-17e9e7224976', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ac9829fa-ed0f-4fc1-a73f-286ec05d93ed', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'f617d205-2617-588b-ad20-5d62fbe5d328', 'test', 'completed', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'test', 'completed', 2),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'test', 'queued', 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'test', 'running', 2),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'test', 'completed', 5),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'running', 6),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'completed', 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'queued', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'awaiting_input', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'agent', 'cancelled', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'agent', 'running', 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'agent', 'error', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', 'agent', 'queued', 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'error', 2),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '019fd324-f88c-5553-88d3-d282879926f8', 'agent', 'cancelled', 2);
INSERT INTO public.run_payloads VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', 'input', '{"ask":"naïve 🙂"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', 'answer', '{"go":true}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', 'output', '[1,2.5,null]'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', 'answer', '"Yes"'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', 'input', '{"job":1}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', 'input', '{"job":1}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '55fcd31c-6def-50e5-a064-4acccca9c795', 'input', '{"job":1}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', 'input', '"private"');
INSERT INTO public.runs VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '5cbed648-dc74-49da-abfd-048157f3a68b', 'f617d205-2617-588b-ad20-5d62fbe5d328', '2026-12-31 20:09:14.36732+00', 'test', 'completed', 'retired', 'background', 'api', '5cbed648-dc74-49da-abfd-048157f3a68b', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.367320Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.36732+00', NULL, '2026-12-31 20:09:14.36732+00', NULL, '2026-12-31 20:09:14.36732+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-31 20:09:14.381471+00', NULL, '2026-12-31 20:09:14.381471+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"5cbed648-dc74-49da-abfd-048157f3a68b","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"f617d205-2617-588b-ad20-5d62fbe5d328","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"5cbed648-dc74-49da-abfd-048157f3a68b","session_id":"5cbed648-dc74-49da-abfd-048157f3a68b","started_at":"2026-12-31T20:09:14.367320Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.367320Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.367320Z","events_expired_at":"2026-12-31T20:09:14.381471Z","private_history_expired_at":"2026-12-31T20:09:14.381471Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.349281+00', 'agent', 'completed', 'hélper', 'user', 'api', '00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.349281+00', NULL, '2026-12-31 20:09:14.349281+00', NULL, '2026-12-31 20:09:14.359301+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.381471+00', NULL, '2026-12-31 20:09:14.381471+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21","session_id":"00f8eac8-b3d7-487f-87d7-d9f9d8c5fe21","started_at":"2026-12-31T20:09:14.349281Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T20:09:14.349281Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.359301Z","events_expired_at":"2026-12-31T20:09:14.381471Z","private_history_expired_at":"2026-12-31T20:09:14.381471Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.475651+00', 'agent', 'completed', 'hélper', 'user', 'api', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["be6597f0-7434-4f71-809d-4ef9c4605d2c"]}', NULL, NULL, 'w2', 'w1', '2026-12-31 20:09:14.475651+00', '2026-12-31 20:09:14.480266+00', '2026-12-31 20:09:14.520251+00', NULL, '2026-12-31 20:09:14.526839+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-31T20:09:14.507204Z"},"input_status":"answered","updated_at":"2026-12-31T20:09:14.514385Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"be6597f0-7434-4f71-809d-4ef9c4605d2c","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"be6597f0-7434-4f71-809d-4ef9c4605d2c","session_id":"be6597f0-7434-4f71-809d-4ef9c4605d2c","started_at":"2026-12-31T20:09:14.475651Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2026-12-31T20:09:14.475651Z","last_heartbeat_at":"2026-12-31T20:09:14.480266Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.526839Z","input_status":"answered","input_updated_at":"2026-12-31T20:09:14.514385Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.537815+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.537815+00', NULL, '2026-12-31 20:09:14.541903+00', NULL, '2026-12-31 20:09:14.548608+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-31T20:09:14.541903Z"},"input_status":"answered","updated_at":"2026-12-31T20:09:14.545229Z","resume_status":"continued","continuation_run_id":"d19377b8-c89c-4d0b-8600-2db5e477b87d"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","session_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","started_at":"2026-12-31T20:09:14.537815Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T20:09:14.537815Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.548608Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2026-12-31T20:09:14.545229Z","resume_status":"continued","continuation_run_id":"d19377b8-c89c-4d0b-8600-2db5e477b87d","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'd19377b8-c89c-4d0b-8600-2db5e477b87d', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.548608+00', 'agent', 'error', 'hélper', 'user', 'api', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9"}', NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.548608+00', NULL, '2026-12-31 20:09:14.55557+00', NULL, '2026-12-31 20:09:14.562628+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"d19377b8-c89c-4d0b-8600-2db5e477b87d","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","session_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","started_at":"2026-12-31T20:09:14.548608Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T20:09:14.548608Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.562628Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'd6f1c5c1-0652-4690-8d40-137053bd0fc9', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.567502+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'd6f1c5c1-0652-4690-8d40-137053bd0fc9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.567502+00', NULL, '2026-12-31 20:09:14.570212+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-31T20:09:14.570212Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"d6f1c5c1-0652-4690-8d40-137053bd0fc9","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"d6f1c5c1-0652-4690-8d40-137053bd0fc9","session_id":"d6f1c5c1-0652-4690-8d40-137053bd0fc9","started_at":"2026-12-31T20:09:14.567502Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.570212Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '88d7c58d-3e91-482e-b568-7ddf7a2f4401', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.577006+00', 'agent', 'queued', 'hélper', 'user', 'api', '88d7c58d-3e91-482e-b568-7ddf7a2f4401', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-31T20:09:14.577006Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.577006+00', '2026-12-31 21:09:14.577006+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '68826747-8540-4c27-a942-d80c35dc0f55', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.579845+00', 'agent', 'running', 'hélper', 'user', 'api', '68826747-8540-4c27-a942-d80c35dc0f55', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["68826747-8540-4c27-a942-d80c35dc0f55"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.579845+00', NULL, '2026-12-31 20:09:14.582565+00', '2026-12-31 20:10:14.579845+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '64af3dc9-1796-4671-b685-0ddb97a9862b', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.585542+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '64af3dc9-1796-4671-b685-0ddb97a9862b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["68826747-8540-4c27-a942-d80c35dc0f55"],"payer_ids":["68826747-8540-4c27-a942-d80c35dc0f55"]}', '68826747-8540-4c27-a942-d80c35dc0f55', '68826747-8540-4c27-a942-d80c35dc0f55', 'w1', 'w1', '2026-12-31 20:09:14.585542+00', NULL, '2026-12-31 20:09:14.588247+00', '2026-12-31 21:09:14.588247+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-31T20:09:14.588247Z","expires_at":"2026-12-31T21:09:14.588247Z"},"input_status":"pending","updated_at":"2026-12-31T20:09:14.588247Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.592536+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '9c489d79-f625-4a59-86f4-a97c05cdc0e9', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.599205+00', 'agent', 'running', 'hélper', 'user', 'api', '9c489d79-f625-4a59-86f4-a97c05cdc0e9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.599205+00', NULL, '2026-12-31 20:09:14.599205+00', '2026-12-31 20:09:44.601739+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-31T20:09:14.601739Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', '2026-12-31 20:09:14.617211+00', 'agent', 'error', 'queued', 'user', 'api', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T20:09:14.617211Z"}', '{"payer_ids":["fb0fbb02-6a30-47ec-862f-5417d62bbfa8"]}', NULL, NULL, 'w2', 'w2', '2026-12-31 20:09:14.633335+00', NULL, '2026-12-31 20:09:14.633335+00', NULL, '2026-12-31 20:09:14.649862+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"02a40b83-b225-5168-b7a0-c4b3f16f6ce7","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"4d891ea2-f5cc-51ab-9297-80dbbba238c3","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","session_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","started_at":"2026-12-31T20:09:14.617211Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2026-12-31T20:09:14.633335Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2026-12-31T20:09:14.617211Z","first_attempt_run_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","previous_attempt_run_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","next_attempt_run_id":"55fcd31c-6def-50e5-a064-4acccca9c795","ended_at":"2026-12-31T20:09:14.649862Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 55fcd31c-6def-50e5-a064-4acccca9c795."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","first_started_at":"2026-12-31T20:09:14.607778Z","previous_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","next_id":"55fcd31c-6def-50e5-a064-4acccca9c795","backoff_until":"2026-12-31T20:09:14.617211Z"}', '2026-12-31 20:09:14.617211+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', '2026-12-31 20:09:14.607778+00', 'agent', 'cancelled', 'queued', 'user', 'api', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T20:09:14.607778Z"}', '{"payer_ids":["fb0fbb02-6a30-47ec-862f-5417d62bbfa8"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.607778+00', NULL, '2026-12-31 20:09:14.612537+00', NULL, '2026-12-31 20:09:14.61721+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"4d891ea2-f5cc-51ab-9297-80dbbba238c3","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","session_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","started_at":"2026-12-31T20:09:14.607778Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2026-12-31T20:09:14.607778Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"02a40b83-b225-5168-b7a0-c4b3f16f6ce7","ended_at":"2026-12-31T20:09:14.617210Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 02a40b83-b225-5168-b7a0-c4b3f16f6ce7."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"02a40b83-b225-5168-b7a0-c4b3f16f6ce7","last_id":"55fcd31c-6def-50e5-a064-4acccca9c795"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '97224d6f-a3a8-48da-ad53-f7c2909a8cf2', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.641377+00', 'agent', 'running', 'hélper', 'user', 'api', '97224d6f-a3a8-48da-ad53-f7c2909a8cf2', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["02a40b83-b225-5168-b7a0-c4b3f16f6ce7"],"payer_ids":["fb0fbb02-6a30-47ec-862f-5417d62bbfa8"]}', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', '02a40b83-b225-5168-b7a0-c4b3f16f6ce7', 'w1', 'w1', '2026-12-31 20:09:14.641377+00', NULL, '2026-12-31 20:09:14.644455+00', '2026-12-31 20:09:44.649862+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2026-12-31T20:09:14.649862Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '55fcd31c-6def-50e5-a064-4acccca9c795', '4d891ea2-f5cc-51ab-9297-80dbbba238c3', '2026-12-31 20:09:14.649863+00', 'agent', 'queued', 'queued', 'user', 'api', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T20:09:14.649863Z"}', '{"payer_ids":["fb0fbb02-6a30-47ec-862f-5417d62bbfa8"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.649863+00', '2026-12-31 20:19:14.644455+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"fb0fbb02-6a30-47ec-862f-5417d62bbfa8","first_started_at":"2026-12-31T20:09:14.607778Z","previous_id":"02a40b83-b225-5168-b7a0-c4b3f16f6ce7","backoff_until":"2026-12-31T20:09:44.649863Z","awaited_holds":1}', '2026-12-31 20:19:14.644455+00', '2026-12-31 20:19:14.644455+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '833371d9-e163-4ad4-8b1d-5af8544d4398', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.68818+00', 'agent', 'running', 'hélper', 'user', 'api', '833371d9-e163-4ad4-8b1d-5af8544d4398', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.68818+00', NULL, '2026-12-31 20:09:14.782555+00', '2026-12-31 20:10:14.68818+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2026-12-31",100,98]]', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '33c6b466-34da-4b96-952b-d310d518793f', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.789908+00', 'agent', 'error', 'hélper', 'user', 'api', '33c6b466-34da-4b96-952b-d310d518793f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.789908+00', NULL, '2026-12-31 20:09:14.792915+00', NULL, '2026-12-31 20:09:14.810624+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2026-12-31T20:09:14.792915Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, raise its allowance, or wait for its next period."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.810624+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"33c6b466-34da-4b96-952b-d310d518793f","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"33c6b466-34da-4b96-952b-d310d518793f","session_id":"33c6b466-34da-4b96-952b-d310d518793f","started_at":"2026-12-31T20:09:14.789908Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T20:09:14.789908Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.810624Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, raise its allowance, or wait for its next period."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2026-12-31T20:09:14.810624Z","attempt":1,"customer":"gone","erased_at":"2026-12-31T20:09:14.826403Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2026-12-31",90,0]]', '2026-12-31 20:09:14.810624+00', NULL, '2026-12-31 20:09:14.826403+00'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.845459+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:14.845459+00', NULL, '2026-12-31 20:09:14.845459+00', NULL, '2026-12-31 20:09:14.849521+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2026-12-31T20:09:14.849521Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.849521+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056","session_id":"f6f6a5ea-d7d5-4ffb-8430-73fdab9b7056","started_at":"2026-12-31T20:09:14.845459Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T20:09:14.845459Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T20:09:14.849521Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2026-12-31T20:09:14.849521Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.849521+00', true, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '319b9376-0431-4c40-bcc4-7e55720e41f5', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.855984+00', 'test', 'completed', 'hélper', 'background', 'api', '319b9376-0431-4c40-bcc4-7e55720e41f5', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.855984Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.855984+00', NULL, '2026-12-31 20:09:14.862331+00', NULL, '2026-12-31 20:09:14.862331+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"319b9376-0431-4c40-bcc4-7e55720e41f5","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"319b9376-0431-4c40-bcc4-7e55720e41f5","session_id":"319b9376-0431-4c40-bcc4-7e55720e41f5","started_at":"2026-12-31T20:09:14.855984Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.855984Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.862331Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '04a8a268-87ac-42f6-bc16-b39207a3f33e', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.87256+00', 'test', 'running', 'hélper', 'background', 'api', '04a8a268-87ac-42f6-bc16-b39207a3f33e', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.872560Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.87256+00', NULL, '2026-12-31 20:09:14.87256+00', '2026-12-31 22:09:14.87256+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '6d5062a5-35cd-4733-82c5-753b4018a396', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.880531+00', 'test', 'completed', 'hélper', 'background', 'api', '6d5062a5-35cd-4733-82c5-753b4018a396', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.880531Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.880531+00', NULL, '2026-12-31 20:09:14.880531+00', NULL, '2026-12-31 20:09:14.880531+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"6d5062a5-35cd-4733-82c5-753b4018a396","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"019fd324-f88c-5553-88d3-d282879926f8","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"6d5062a5-35cd-4733-82c5-753b4018a396","session_id":"6d5062a5-35cd-4733-82c5-753b4018a396","started_at":"2026-12-31T20:09:14.880531Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.880531Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.880531Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ca067974-24f3-4034-bd59-7917a810364b', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:14.885958+00', 'test', 'running', 'hélper', 'background', 'api', 'ca067974-24f3-4034-bd59-7917a810364b', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.885958Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.890582+00', NULL, '2026-12-31 20:09:14.890582+00', '2026-12-31 22:09:14.890582+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'e46606f7-dea2-4494-91db-3165d0a81230', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', '2026-12-31 20:09:14.898169+00', 'test', 'completed', 'gated', 'background', 'api', 'e46606f7-dea2-4494-91db-3165d0a81230', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.898169Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.898169+00', NULL, '2026-12-31 20:09:14.898169+00', NULL, '2026-12-31 20:09:14.898169+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"e46606f7-dea2-4494-91db-3165d0a81230","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"b79bd944-0d98-58c5-8e92-1e5ec24eb703","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"e46606f7-dea2-4494-91db-3165d0a81230","session_id":"e46606f7-dea2-4494-91db-3165d0a81230","started_at":"2026-12-31T20:09:14.898169Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.898169Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.898169Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2108325a-e031-47a9-bb85-3aebdad302e9', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', '2026-12-31 20:09:14.902325+00', 'test', 'completed', 'gated', 'background', 'api', '2108325a-e031-47a9-bb85-3aebdad302e9', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.902325Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.902325+00', NULL, '2026-12-31 20:09:14.902325+00', NULL, '2026-12-31 20:09:14.902325+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"2108325a-e031-47a9-bb85-3aebdad302e9","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"b79bd944-0d98-58c5-8e92-1e5ec24eb703","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"2108325a-e031-47a9-bb85-3aebdad302e9","session_id":"2108325a-e031-47a9-bb85-3aebdad302e9","started_at":"2026-12-31T20:09:14.902325Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.902325Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.902325Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', '2026-12-31 20:09:14.905712+00', 'test', 'completed', 'gated', 'background', 'api', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.905712Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.905712+00', NULL, '2026-12-31 20:09:14.905712+00', NULL, '2026-12-31 20:09:14.905712+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"fef840f8-8383-462d-9da4-4ec96f7b97a2","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"b79bd944-0d98-58c5-8e92-1e5ec24eb703","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"fef840f8-8383-462d-9da4-4ec96f7b97a2","session_id":"fef840f8-8383-462d-9da4-4ec96f7b97a2","started_at":"2026-12-31T20:09:14.905712Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.905712Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.905712Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', '2026-12-31 20:09:14.908439+00', 'test', 'completed', 'gated', 'background', 'api', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.908439Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.908439+00', NULL, '2026-12-31 20:09:14.908439+00', NULL, '2026-12-31 20:09:14.908439+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"3af8c7e2-0296-4d2f-9583-1d3315fc8fd3","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"b79bd944-0d98-58c5-8e92-1e5ec24eb703","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"3af8c7e2-0296-4d2f-9583-1d3315fc8fd3","session_id":"3af8c7e2-0296-4d2f-9583-1d3315fc8fd3","started_at":"2026-12-31T20:09:14.908439Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.908439Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.908439Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '05b37968-e770-4447-9d3b-adcc18d55b28', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', '2026-12-31 20:09:14.912473+00', 'test', 'completed', 'gated', 'background', 'api', '05b37968-e770-4447-9d3b-adcc18d55b28', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T20:09:14.912473Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 20:09:14.912473+00', NULL, '2026-12-31 20:09:14.912473+00', NULL, '2026-12-31 20:09:14.912473+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2026-12-31 20:09:14.915382+00', 'Another project''s', '{"id":"05b37968-e770-4447-9d3b-adcc18d55b28","workspace_id":"15d8fd4f-cf00-4053-b39e-140ed4c05cd1","agent_id":"b79bd944-0d98-58c5-8e92-1e5ec24eb703","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"05b37968-e770-4447-9d3b-adcc18d55b28","session_id":"05b37968-e770-4447-9d3b-adcc18d55b28","started_at":"2026-12-31T20:09:14.912473Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T20:09:14.912473Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T20:09:14.912473Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2026-12-31T20:09:14.915382Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '6eefa645-34da-4e62-a07b-5d72bd14f14f', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:16.947026+00', 'agent', 'running', 'hélper', 'user', 'api', '6eefa645-34da-4e62-a07b-5d72bd14f14f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 20:09:16.947026+00', NULL, '2026-12-31 20:09:16.947026+00', '2026-12-31 20:09:46.950619+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-31T20:09:16.950619Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ac3ab336-5f05-4d98-9826-b8ebf5b1c29f', '019fd324-f88c-5553-88d3-d282879926f8', '2026-12-31 20:09:16.954805+00', 'agent', 'running', 'hélper', 'user', 'api', 'ac3ab336-5f05-4d98-9826-b8ebf5b1c29f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["6eefa645-34da-4e62-a07b-5d72bd14f14f"]}', '6eefa645-34da-4e62-a07b-5d72bd14f14f', '6eefa645-34da-4e62-a07b-5d72bd14f14f', 'w1', 'w1', '2026-12-31 20:09:16.954805+00', NULL, '2026-12-31 20:09:16.954805+00', '2026-12-31 20:10:16.954805+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-31 20:09:13.798279+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-31 20:09:13.873187+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2026-12-31 20:09:13.892349+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2026-12-31 20:09:13.902501+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2026-12-31 20:09:13.917109+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2026-12-31 20:09:13.974208+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2026-12-31 20:09:14.083658+00');
INSERT INTO public.staged_uploads VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ac9829fa-ed0f-4fc1-a73f-286ec05d93ed', '2026-12-31 20:09:14.933893+00');
INSERT INTO public.stalls VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 20:09:16.939674+00', '2026-12-31 20:09:15.939674+00');
INSERT INTO public.steps VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '2026-12-31 20:09:14.507204+00', '2026-12-31 20:09:14.514385+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'be6597f0-7434-4f71-809d-4ef9c4605d2c', '2026-12-31 20:09:14.480266+00', '2026-12-31 20:09:14.520251+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2068feb9-02c3-4b2f-93f2-bb2fa9fcaca9', '2026-12-31 20:09:14.541903+00', '2026-12-31 20:09:14.545229+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'd6f1c5c1-0652-4690-8d40-137053bd0fc9', '2026-12-31 20:09:14.570212+00', '2026-12-31 20:09:14.570212+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '9c489d79-f625-4a59-86f4-a97c05cdc0e9', '2026-12-31 20:09:14.601739+00', '2026-12-31 20:09:14.601739+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fb0fbb02-6a30-47ec-862f-5417d62bbfa8', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '6eefa645-34da-4e62-a07b-5d72bd14f14f', '2026-12-31 20:09:16.950619+00', '2026-12-31 20:09:16.950619+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3a05f9f2-4fc6-5c4f-9ad2-7d3ae849d4ec', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2026-12-31 20:09:14.919085+00', '2200-01-01 00:00:00+00', NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '4d35a75a-9a9a-5549-8008-945f238743d1', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2026-12-31 20:09:14.923295+00', NULL, NULL),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'b94bb42c-15d1-5dd1-aa8a-c1f74daeea48', 'b79bd944-0d98-58c5-8e92-1e5ec24eb703', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2026-12-31 20:09:14.926322+00', NULL, '2026-12-31 20:09:14.92888+00');
INSERT INTO public.upload_links VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '5cbed648-dc74-49da-abfd-048157f3a68b', 0, '27e2df2f-9c89-4955-8913-ff5e5b28dffa', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '319b9376-0431-4c40-bcc4-7e55720e41f5', 0, '486d4270-9145-4e99-b8b3-0d682a1e3fd0', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '319b9376-0431-4c40-bcc4-7e55720e41f5', 1, 'a204a4e8-dcc5-460e-bd53-342fd086a683', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '04a8a268-87ac-42f6-bc16-b39207a3f33e', 0, '610e4306-4444-46f2-9a3e-38c3a4eed08f', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '04a8a268-87ac-42f6-bc16-b39207a3f33e', 1, 'a204a4e8-dcc5-460e-bd53-342fd086a683', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '6d5062a5-35cd-4733-82c5-753b4018a396', 0, '257b354c-355d-40f5-bf23-7f4d88ddba1b', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'ca067974-24f3-4034-bd59-7917a810364b', 0, '41941dc2-3993-4df1-9aa3-8d63200951c0', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'e46606f7-dea2-4494-91db-3165d0a81230', 0, '3ec6c02a-e373-446e-b291-d0e45c0d00d6', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2108325a-e031-47a9-bb85-3aebdad302e9', 0, '3e196068-7d94-4608-a3e7-d09a408c1562', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'fef840f8-8383-462d-9da4-4ec96f7b97a2', 0, '3cac7bab-91ab-4828-a565-40bcc8167f79', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '3af8c7e2-0296-4d2f-9583-1d3315fc8fd3', 0, '7bdbe733-4db0-4b2c-aee2-ad70719b5dcd', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '05b37968-e770-4447-9d3b-adcc18d55b28', 0, '63ec7a43-333b-429d-a2ee-17e9e7224976', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x3a75d5b1fd3b08c85cb204888d6bd2f41e5cd3b11b2278bab01ff18d57febfc0', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x0462a1ec3b67e41a01709815db7cf6627095200e92b123ecf2a2548a99d61939', '019fd324-f88c-5553-88d3-d282879926f8', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x2ab31098494e890ef692e884f823a4ca7a6e14e399f1827feb93c31d0c71d18c', '019fd324-f88c-5553-88d3-d282879926f8', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x6929139055e3a630ec9b75f74ab1a19d2d1f369ebcba07f4b140a19013286de6', '019fd324-f88c-5553-88d3-d282879926f8', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\xf2c19765dfb1cc1576ea558ea239a32801be8225373b3716938d4adf30c0b3d5', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x657955febaa9a60443b433fbffbbfb64f89b5432e686a0d955c342f6dee7c591', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\xcc65fbdf4f2251b3405ee5f7186e6a3e613d4ca9a9223c82ba3bd00ab45e4021', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x1cfaaf8875d760a17aaa6f1cdecdd7c237b9311a2bb6a198969b750901fb7336', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x08e1ac29b78a5eabc7fe086857aba6bb5da015bbe57f4924ffa22f4622259cd3', '019fd324-f88c-5553-88d3-d282879926f8', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x91fd2636732dc3a8954107a7eb23417959109a0e6a96b0cd1bbe844152cd1703', '019fd324-f88c-5553-88d3-d282879926f8', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x31c1e853da43d2ca30f32bebea8ddfc1f56dee967979393aacfc79c6f9a4d99c', '019fd324-f88c-5553-88d3-d282879926f8', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0),
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', '2026-12-31 00:00:00+00', '\x771d996323b8c5098f7aa0fb297cbd17b7d1fa4f58c6adf7169734ce8c31d8f3', '019fd324-f88c-5553-88d3-d282879926f8', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0);
INSERT INTO public.workspaces VALUES
	('15d8fd4f-cf00-4053-b39e-140ed4c05cd1', 'sample', 'default', '2026-12-31 20:09:14.10707+00', '2026-12-31 20:09:16.954805+00', 92, 11, 6, 6, 3, 1005000, 1888, 130, 1003242, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}');
ALTER TABLE ONLY public.agent_tools
    ADD CONSTRAINT agent_tools_pkey PRIMARY KEY (workspace_id, agent_id, blueprint_version, name);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_key_hash_key UNIQUE (workspace_id, key_hash);
ALTER TABLE ONLY public.blueprints
    ADD CONSTRAINT blueprints_pkey PRIMARY KEY (workspace_id, agent_id, version);
ALTER TABLE ONLY public.customer_agents
    ADD CONSTRAINT customer_agents_pkey PRIMARY KEY (workspace_id, customer, agent_id);
ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.cut_short_uploads
    ADD CONSTRAINT cut_short_uploads_pkey PRIMARY KEY (workspace_id, upload_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (workspace_id, seq);
ALTER TABLE ONLY public.expired_texts
    ADD CONSTRAINT expired_texts_pkey PRIMARY KEY (workspace_id, run_id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (workspace_id, run_id, id);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (workspace_id, seq);
ALTER TABLE ONLY public.liveness
    ADD CONSTRAINT liveness_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.migration_progress
    ADD CONSTRAINT migration_progress_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.pending_stops
    ADD CONSTRAINT pending_stops_pkey PRIMARY KEY (workspace_id, run_id, cause, force);
ALTER TABLE ONLY public.prices
    ADD CONSTRAINT prices_pkey PRIMARY KEY (workspace_id, "position");
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (workspace_id, key);
ALTER TABLE ONLY public.result_chunks
    ADD CONSTRAINT result_chunks_pkey PRIMARY KEY (workspace_id, upload_id, first_index);
ALTER TABLE ONLY public.run_counts
    ADD CONSTRAINT run_counts_pkey PRIMARY KEY (workspace_id, agent_id, kind, status);
ALTER TABLE ONLY public.run_payloads
    ADD CONSTRAINT run_payloads_pkey PRIMARY KEY (workspace_id, run_id, part);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.staged_uploads
    ADD CONSTRAINT staged_uploads_pkey PRIMARY KEY (workspace_id, upload_id);
ALTER TABLE ONLY public.stalls
    ADD CONSTRAINT stalls_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (workspace_id, run_id, kind, id);
ALTER TABLE ONLY public.test_marks
    ADD CONSTRAINT test_marks_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.upload_links
    ADD CONSTRAINT upload_links_pkey PRIMARY KEY (workspace_id, run_id, "position");
ALTER TABLE ONLY public.usage_days
    ADD CONSTRAINT usage_days_pkey PRIMARY KEY (workspace_id, day, digest);
ALTER TABLE ONLY public.usage_totals
    ADD CONSTRAINT usage_totals_pkey PRIMARY KEY (workspace_id, day, digest);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (workspace_id);
CREATE INDEX agents_by_name ON public.agents USING btree (workspace_id, folded_name) WHERE (archived_at IS NULL);
CREATE INDEX api_keys_by_customer ON public.api_keys USING btree (workspace_id, customer) WHERE (customer IS NOT NULL);
CREATE INDEX api_keys_in_use ON public.api_keys USING btree (workspace_id, COALESCE(expires_at, 'infinity'::timestamp with time zone)) WHERE (revoked_at IS NULL);
CREATE INDEX customers_to_erase ON public.customers USING btree (erasure_requested_at) WHERE ((erasure_requested_at IS NOT NULL) AND (erased_at IS NULL));
CREATE INDEX events_by_customer ON public.events USING btree (workspace_id, customer, seq) WHERE (customer IS NOT NULL);
CREATE INDEX events_by_run ON public.events USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX holds_open ON public.holds USING btree (workspace_id, expires_at) WHERE (closed_at IS NULL);
CREATE INDEX ledger_automatic_refunds ON public.ledger USING btree (workspace_id, at) WHERE automatic;
CREATE INDEX ledger_by_customer ON public.ledger USING btree (workspace_id, customer, seq) WHERE (customer IS NOT NULL);
CREATE INDEX ledger_by_customer_time ON public.ledger USING btree (workspace_id, customer, (occurred_at AT TIME ZONE 'UTC'::text)) WHERE ((customer IS NOT NULL) AND (run_id IS NOT NULL));
CREATE INDEX ledger_by_rare_kind ON public.ledger USING btree (workspace_id, kind, seq) WHERE (kind <> 'charge'::text);
CREATE INDEX ledger_by_run ON public.ledger USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_by_time ON public.ledger USING btree (workspace_id, occurred_at) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_steps ON public.ledger USING btree (workspace_id, run_id, (occurred_at AT TIME ZONE 'UTC'::text), seq) WHERE (kind = 'charge'::text);
CREATE INDEX ledger_uncounted ON public.ledger USING btree (workspace_id, (occurred_at AT TIME ZONE 'UTC'::text)) WHERE ((pricing IS NULL) AND (COALESCE(input_tokens, output_tokens, cached_tokens) IS NOT NULL));
CREATE INDEX runs_annotated ON public.runs USING btree (workspace_id, started_at, id) WHERE (annotations IS NOT NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (workspace_id, agent_id, started_at, id);
CREATE INDEX runs_by_agent_status ON public.runs USING btree (workspace_id, agent_id, ((kind = 'test'::text)), status, started_at, id);
CREATE UNIQUE INDEX runs_by_build ON public.runs USING btree (workspace_id, build_key, agent_id, COALESCE(name, ''::text), attempt) WHERE (build_key IS NOT NULL);
CREATE INDEX runs_by_customer ON public.runs USING btree (workspace_id, customer, started_at, id) WHERE (customer IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (workspace_id, parent_run_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_session ON public.runs USING btree (workspace_id, session_id, started_at, id);
CREATE INDEX runs_by_status ON public.runs USING btree (workspace_id, kind, status, started_at, id);
CREATE INDEX runs_in_history ON public.runs USING btree (workspace_id, agent_id, COALESCE(name, ''::text), COALESCE((build ->> 'branch'::text), ''::text), started_at) WHERE ((kind = 'test'::text) AND (status = 'completed'::text) AND ((build ->> 'pull_request'::text) IS NULL));
CREATE INDEX runs_live_under_root ON public.runs USING btree (workspace_id, root_run_id) WHERE ((root_run_id IS NOT NULL) AND (ended_at IS NULL));
CREATE INDEX runs_of_pull_requests ON public.runs USING btree (workspace_id, agent_id, COALESCE(name, ''::text), started_at) WHERE ((kind = 'test'::text) AND (status = 'completed'::text) AND ((build ->> 'pull_request'::text) IS NOT NULL));
CREATE INDEX runs_paused ON public.runs USING btree (workspace_id, session_id) WHERE (status = 'awaiting_input'::text);
CREATE INDEX runs_to_check ON public.runs USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX runs_to_claim ON public.runs USING btree (workspace_id, agent_id, COALESCE(delayed_until, '-infinity'::timestamp with time zone), started_at, id) WHERE ((kind = 'agent'::text) AND ((status = 'queued'::text) OR ((status = 'awaiting_input'::text) AND ((pause ->> 'input_status'::text) = 'answered'::text))));
CREATE INDEX runs_to_erase ON public.runs USING btree (erasure_requested_at) WHERE erasure_pending;
CREATE INDEX runs_with_events ON public.runs USING btree (workspace_id, (
CASE
    WHEN (events_expired_at IS NULL) THEN ended_at
    ELSE events_left_since
END)) WHERE (
CASE
    WHEN (events_expired_at IS NULL) THEN ended_at
    ELSE events_left_since
END IS NOT NULL);
CREATE INDEX runs_with_expired_steps ON public.runs USING btree (private_history_expired_at) WHERE (has_step_texts AND (private_history_expired_at IS NOT NULL));
CREATE INDEX runs_with_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_with_private_history ON public.runs USING btree (workspace_id, ended_at) WHERE ((ended_at IS NOT NULL) AND (private_history_expired_at IS NULL));
CREATE INDEX runs_without_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NULL);
CREATE INDEX runs_without_reply ON public.runs USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (COALESCE(((ending ->> 'reply_version'::text))::integer, 0) < 2));
CREATE INDEX steps_in_order ON public.steps USING btree (workspace_id, run_id, started_at, kind, "position");
CREATE INDEX test_marks_active ON public.test_marks USING btree (workspace_id, agent_id, COALESCE(expires_at, 'infinity'::timestamp with time zone)) WHERE (removed_at IS NULL);
CREATE INDEX upload_links_by_shard ON public.upload_links USING btree (workspace_id, run_id, variant, shard) WHERE (("position" >= 64) AND (shard IS NOT NULL));
CREATE INDEX usage_days_by_customer ON public.usage_days USING btree (workspace_id, customer, (day AT TIME ZONE 'UTC'::text)) WHERE (customer IS NOT NULL);
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
