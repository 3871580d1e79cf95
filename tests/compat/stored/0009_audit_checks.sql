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
    created_at timestamp with time zone NOT NULL,
    checks_version integer DEFAULT 1 NOT NULL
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
    trace_id text,
    ended_at timestamp with time zone,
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
CREATE TABLE public.model_spans (
    workspace_id uuid NOT NULL,
    trace_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    is_billable boolean NOT NULL,
    is_from_sdk boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    response_id text COLLATE pg_catalog."C",
    fingerprint text COLLATE pg_catalog."C"
);
CREATE TABLE public.pending_spans (
    workspace_id uuid NOT NULL,
    trace_id uuid NOT NULL,
    run_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    span json NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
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
    trace json,
    has_traced_calls boolean,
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
    store_trace_content boolean DEFAULT false NOT NULL,
    pending_spans integer DEFAULT 0 NOT NULL,
    CONSTRAINT balance_adds_up CHECK (((balance)::numeric = (((granted)::numeric - (charged)::numeric) + (refunded)::numeric))),
    CONSTRAINT refunds_within_charges CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= (charged)::numeric))),
    CONSTRAINT tallies_not_negative CHECK ((LEAST((granted)::numeric, (held)::numeric, (running_runs)::numeric, (active_agents)::numeric) >= (0)::numeric))
)
WITH (fillfactor='20');
INSERT INTO public.agent_tools VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 2, 'a'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9644781f-8d22-5ed8-89d7-f4eec79a6705', 'retired', 'retired', '2027-01-01 00:56:53.968366+00', '2027-01-01 00:56:54.010759+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'hélper', 'hélper', '2027-01-01 00:56:53.945572+00', NULL, 2, 82),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '73052f08-18f6-5986-b07c-17502214be22', 'queued', 'queued', '2027-01-01 00:56:54.256309+00', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'shop', 'shop', '2027-01-01 00:56:54.549306+00', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '983aa889-427b-5e72-af91-3782e1dce6ff', 'gated', 'gated', '2027-01-01 00:56:54.63139+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'e9d31f8c-445c-43d2-8676-f6294e39bf5a', 'admin', 'admin', 10000, 'ce04537a809e648ce33e24291b49bb0477ce3242ef0ff76d5e1317cb8d4f8c3a', '2027-01-01 00:56:53.733431+00', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'd39d147c-c1fa-48ed-bfba-a2b584eb9874', 'ci', 'write', 50, '9e36eddee149fa22e50a13b032110b52bd190fb07389db9114868bd514663b3b', '2027-01-01 00:56:54.001732+00', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c378f63-0861-45f8-9f76-7e8e0b308d50', 'lost', 'read', 10000, '955ac1ccbc2d190243ae37f7186683149c0cd4d677eb739a12d961b5d5deb3c9', '2027-01-01 00:56:54.004834+00', '2027-01-01 00:56:54.006895+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'fd44a4e0-ece5-43cb-92c3-e2110ef968f9', 'page', 'read', 10000, '3f28ee644494fee4f715bae88a8e7423049a13e13fef64da20a1541c4a7899d0', '2027-01-01 00:56:54.339474+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 00:56:54.084543+00', 2),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 00:56:54.095216+00', 2);
INSERT INTO public.customer_agents VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ann', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'gone', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b');
INSERT INTO public.customers VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ann', '2027-01-01 00:56:54.333593+00', '{"credits":100,"period":"month"}', '[["2027-01-01",100,98]]', 4902, 12, '2027-01-01/2027-02-01', 100, 0, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'gone', '2027-01-01 00:56:54.327601+00', '{"credits":100,"period":"day"}', '[["2027-01-01",90,0]]', 0, 0, '2027-01-01/2027-01-02', 100, 0, '2027-01-01 00:56:54.487984+00', '2027-01-01 00:56:54.518645+00');
INSERT INTO public.cut_short_uploads VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'fc651638-ece3-42e2-8348-7101ff0325ca', 'Interrupted');
INSERT INTO public.events VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 1, '2027-01-01 00:56:53.93117+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 7, '2027-01-01 00:56:54.084543+00', NULL, '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'blueprint.audited', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 8, '2027-01-01 00:56:54.095216+00', NULL, '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'blueprint.audited', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 9, '2027-01-01 00:56:54.101882+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 10, '2027-01-01 00:56:54.123642+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 11, '2027-01-01 00:56:54.134367+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 12, '2027-01-01 00:56:54.14079+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.paused', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 13, '2027-01-01 00:56:54.149407+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.answered', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 14, '2027-01-01 00:56:54.156876+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.resumed', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 15, '2027-01-01 00:56:54.165676+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 16, '2027-01-01 00:56:54.169927+00', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.refunded', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 17, '2027-01-01 00:56:54.178294+00', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 18, '2027-01-01 00:56:54.182966+00', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.paused', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 19, '2027-01-01 00:56:54.186712+00', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.answered', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 20, '2027-01-01 00:56:54.190457+00', '5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 21, '2027-01-01 00:56:54.190457+00', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 22, '2027-01-01 00:56:54.199099+00', '5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 23, '2027-01-01 00:56:54.207058+00', '5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'error', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 24, '2027-01-01 00:56:54.211964+00', '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 25, '2027-01-01 00:56:54.214841+00', '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'cancelled', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 26, '2027-01-01 00:56:54.222247+00', '145ddd54-1e26-43e3-8415-e5678a87d1ea', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 27, '2027-01-01 00:56:54.225296+00', '26d703c1-1dd6-4b45-8a20-30f569728bb8', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 28, '2027-01-01 00:56:54.230386+00', 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 29, '2027-01-01 00:56:54.232844+00', 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.paused', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 30, '2027-01-01 00:56:54.237267+00', 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.released', 'awaiting_input', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 31, '2027-01-01 00:56:54.245043+00', '4b28c574-5a65-41f9-810e-308171c792e9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 32, '2027-01-01 00:56:54.248655+00', '4b28c574-5a65-41f9-810e-308171c792e9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.stop_requested', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 33, '2027-01-01 00:56:54.25631+00', '736673b1-c64e-46f5-b6ed-03247a338c66', '73052f08-18f6-5986-b07c-17502214be22', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 34, '2027-01-01 00:56:54.267233+00', '736673b1-c64e-46f5-b6ed-03247a338c66', '73052f08-18f6-5986-b07c-17502214be22', 'run.ended', 'cancelled', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 35, '2027-01-01 00:56:54.267234+00', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '73052f08-18f6-5986-b07c-17502214be22', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 36, '2027-01-01 00:56:54.280436+00', '736673b1-c64e-46f5-b6ed-03247a338c66', '73052f08-18f6-5986-b07c-17502214be22', 'run.updated', 'cancelled', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 37, '2027-01-01 00:56:54.288072+00', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '73052f08-18f6-5986-b07c-17502214be22', 'run.started', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 38, '2027-01-01 00:56:54.297212+00', '666d740b-635f-4d8a-ab11-9431505d20db', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 39, '2027-01-01 00:56:54.306266+00', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '73052f08-18f6-5986-b07c-17502214be22', 'run.ended', 'error', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 40, '2027-01-01 00:56:54.306266+00', '666d740b-635f-4d8a-ab11-9431505d20db', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.stop_requested', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 41, '2027-01-01 00:56:54.306267+00', '11e62328-cf69-511e-a91d-8aab8df643c0', '73052f08-18f6-5986-b07c-17502214be22', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 42, '2027-01-01 00:56:54.333593+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 43, '2027-01-01 00:56:54.350573+00', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', 'ann', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 44, '2027-01-01 00:56:54.440648+00', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', 'ann', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 45, '2027-01-01 00:56:54.45178+00', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', 'ann', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 46, '2027-01-01 00:56:54.45178+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 47, '2027-01-01 00:56:54.45178+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 48, '2027-01-01 00:56:54.459927+00', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', 'ann', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 49, '2027-01-01 00:56:54.472722+00', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 50, '2027-01-01 00:56:54.476413+00', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.charged', 'running', 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 51, '2027-01-01 00:56:54.476413+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 52, '2027-01-01 00:56:54.476413+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 53, '2027-01-01 00:56:54.476413+00', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.stop_requested', 'running', 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 54, '2027-01-01 00:56:54.495588+00', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'error', 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 55, '2027-01-01 00:56:54.518645+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 56, '2027-01-01 00:56:54.522827+00', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.refunded', 'error', 'gone', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 57, '2027-01-01 00:56:54.531583+00', 'a6f68045-4619-45c0-a1b5-cb9d9e815564', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 58, '2027-01-01 00:56:54.535199+00', 'a6f68045-4619-45c0-a1b5-cb9d9e815564', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'cancelled', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 59, '2027-01-01 00:56:54.549306+00', '3c903b3d-cbac-044a-4a02-7743b93dc094', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 60, '2027-01-01 00:56:54.549306+00', '3c903b3d-cbac-044a-4a02-7743b93dc094', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 61, '2027-01-01 00:56:54.570665+00', '3c903b3d-cbac-044a-4a02-7743b93dc094', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'run.charged', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 62, '2027-01-01 00:56:54.583175+00', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 63, '2027-01-01 00:56:54.590287+00', '9485a882-da58-4640-849f-66ba456720d9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 64, '2027-01-01 00:56:54.590287+00', '9485a882-da58-4640-849f-66ba456720d9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 65, '2027-01-01 00:56:54.596789+00', '9485a882-da58-4640-849f-66ba456720d9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 66, '2027-01-01 00:56:54.596789+00', '9485a882-da58-4640-849f-66ba456720d9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 67, '2027-01-01 00:56:54.605608+00', '5c33d34b-f028-4f80-8029-44ea0be861e7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 68, '2027-01-01 00:56:54.605608+00', '5c33d34b-f028-4f80-8029-44ea0be861e7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 69, '2027-01-01 00:56:54.613517+00', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 70, '2027-01-01 00:56:54.613517+00', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 71, '2027-01-01 00:56:54.613517+00', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 72, '2027-01-01 00:56:54.618572+00', '37e0d838-f60c-48cd-b36a-c9391fd7a843', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 73, '2027-01-01 00:56:54.623307+00', '37e0d838-f60c-48cd-b36a-c9391fd7a843', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 74, '2027-01-01 00:56:54.631391+00', '853f8a84-d81a-42ab-8034-70621b38fdd2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 75, '2027-01-01 00:56:54.631391+00', '853f8a84-d81a-42ab-8034-70621b38fdd2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 76, '2027-01-01 00:56:54.631391+00', '853f8a84-d81a-42ab-8034-70621b38fdd2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 77, '2027-01-01 00:56:54.635781+00', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 78, '2027-01-01 00:56:54.635781+00', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 79, '2027-01-01 00:56:54.635781+00', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 80, '2027-01-01 00:56:54.639264+00', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 81, '2027-01-01 00:56:54.639264+00', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 82, '2027-01-01 00:56:54.639264+00', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 83, '2027-01-01 00:56:54.642531+00', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 84, '2027-01-01 00:56:54.642531+00', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 85, '2027-01-01 00:56:54.642531+00', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 86, '2027-01-01 00:56:54.647447+00', '9fff35f3-af33-49bd-a5c2-090737eaa672', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.created', 'queued', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 87, '2027-01-01 00:56:54.647447+00', '9fff35f3-af33-49bd-a5c2-090737eaa672', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.results', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 88, '2027-01-01 00:56:54.647447+00', '9fff35f3-af33-49bd-a5c2-090737eaa672', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.ended', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 89, '2027-01-01 00:56:54.650822+00', '9fff35f3-af33-49bd-a5c2-090737eaa672', '983aa889-427b-5e72-af91-3782e1dce6ff', 'run.voided', 'completed', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 90, '2027-01-01 00:56:54.655422+00', NULL, '983aa889-427b-5e72-af91-3782e1dce6ff', 'test.marked', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 91, '2027-01-01 00:56:54.661039+00', NULL, '983aa889-427b-5e72-af91-3782e1dce6ff', 'test.marked', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 92, '2027-01-01 00:56:54.664989+00', NULL, '983aa889-427b-5e72-af91-3782e1dce6ff', 'test.marked', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 93, '2027-01-01 00:56:54.668647+00', NULL, '983aa889-427b-5e72-af91-3782e1dce6ff', 'test.unmarked', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 94, '2027-01-01 00:56:56.686666+00', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 95, '2027-01-01 00:56:56.690796+00', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.stop_requested', 'running', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 96, '2027-01-01 00:56:56.695714+00', 'ca322ae8-ffdb-4ad7-b460-a7075c725d46', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_texts VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a1607f73-2256-4db0-9afd-4d04317b31ea');
INSERT INTO public.holds VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', 'h1', 'executor', 2000, '2027-01-01 01:06:54.114091+00', '2027-01-01 00:56:54.123642+00', '2027-01-01 00:56:54.114091+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '26d703c1-1dd6-4b45-8a20-30f569728bb8', 'open', 'advisor', 500, '2027-01-01 01:06:54.22771+00', NULL, '2027-01-01 00:56:54.22771+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '666d740b-635f-4d8a-ab11-9431505d20db', 'left', 'executor', 400, '2027-01-01 01:06:54.300324+00', NULL, '2027-01-01 00:56:54.300324+00', '11e62328-cf69-511e-a91d-8aab8df643c0', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', 'open', 'executor', 12, '2027-01-01 01:06:54.464255+00', NULL, '2027-01-01 00:56:54.464255+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 1, '2027-01-01 00:56:53.93117+00', '2027-01-01 00:56:53.93117+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 2, '2027-01-01 00:56:54.123642+00', '2027-01-01 00:56:54.123642+00', 1200, 100, 1, '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 3, '2027-01-01 00:56:54.134367+00', '2027-01-01 00:56:54.134367+00', 300, 0, 1, '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 4, '2027-01-01 00:56:54.169927+00', '2027-01-01 00:56:54.169927+00', 100, NULL, NULL, '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 5, '2027-01-01 00:56:54.199099+00', '2027-01-01 00:56:54.199099+00', 70, 0, 1, '5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 6, '2027-01-01 00:56:54.333593+00', '2027-01-01 00:56:54.333593+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 7, '2027-01-01 00:56:54.440648+00', '2027-01-01 00:56:54.440648+00', 6, 14, 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 8, '2027-01-01 00:56:54.45178+00', '2027-01-01 00:56:54.45178+00', 192, 26, 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, 0, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, 0, NULL, 'table', '0.4.2', NULL, 191.25, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 9, '2027-01-01 00:56:54.459927+00', '2027-01-01 00:56:54.459927+00', 0, 5, 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 10, '2027-01-01 00:56:54.476413+00', '2027-01-01 00:56:54.476413+00', 120, 0, 1, '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 11, '2027-01-01 00:56:54.522827+00', '2027-01-01 00:56:54.522827+00', 30, NULL, NULL, '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 12, '2027-01-01 00:56:54.570665+00', '2026-12-31 23:56:52+00', 450, 1100, 1, '3c903b3d-cbac-044a-4a02-7743b93dc094', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'charge', 'executor', 'gpt-5-mini', 1002792, '0000000063616c6c', 1000, 100, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'resp_2', 'table', '0.4.2', NULL, 450, '3c903b3dcbac044a4a027743b93dc094', '2026-12-31 23:56:53+00');
INSERT INTO public.liveness VALUES
	(true, '2027-01-01 00:56:56.681901+00', '2027-01-01 00:56:56.681901+00', '{"fda01285": 1798765016.681901}', NULL, NULL, NULL, '{"9": 0}', '923');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL),
	(6, '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', 6, NULL, NULL),
	(7, '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', 12, NULL, NULL),
	(8, 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', 2, NULL, NULL),
	(9, '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', 1, NULL, NULL);
INSERT INTO public.model_spans VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '2026-12-31 23:56:52+00', '2026-12-31 23:56:53+00', true, false, '0000000063616c6c', '0000006167656e74', 'resp_2', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '2026-12-31 23:56:53+00', '2026-12-31 23:56:54+00', false, false, '00006661696c6564', '0000006167656e74', NULL, 'ac6a4ca2:failed'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', '2026-12-31 23:56:52+00', '2026-12-31 23:56:53+00', true, false, '0000000063616c6c', '0000006167656e74', NULL, 'ac6a4ca2:1000:100');
INSERT INTO public.pending_spans VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', '2027-01-01 00:57:04.583175+00', '0000000063616c6c', '{"trace_id":"9ccd7972-94f1-74da-43af-9d9d53b6fe03","id":"0000000063616c6c","kind":"model","started_at":"2026-12-31T23:56:52Z","ended_at":"2026-12-31T23:56:53Z","agent":"shop","parent_id":"0000006167656e74","call":{"request_model":"gpt-5-mini","tokens":[1000,100,0,0,0],"fingerprint":"ac6a4ca2:1000:100"},"texts":{}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ebe4ac31-7ee0-c261-555b-88e6b3f8037e', 'ebe4ac31-7ee0-c261-555b-88e6b3f8037e', '2027-01-01 00:57:54.583175+00', '', '{"trace_id":"ebe4ac31-7ee0-c261-555b-88e6b3f8037e","id":"00000000726f6f74","kind":"workflow","started_at":"2026-12-31T23:56:51Z","ended_at":"2026-12-31T23:56:52Z","agent":"shop","texts":{}}');
INSERT INTO public.pending_stops VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2027-01-01 00:56:56.690796+00');
INSERT INTO public.prices VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 1, 'p1', 'ours', '2027-01-01 00:56:54.342323+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:f8a51678-8c41-4aef-a8ef-bc9f8f6e9353', 'f07e8c1fd30fa32dfb4e23e63b48892a', 1, 'f8a51678-8c41-4aef-a8ef-bc9f8f6e9353'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'finish:f8a51678-8c41-4aef-a8ef-bc9f8f6e9353', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'f8a51678-8c41-4aef-a8ef-bc9f8f6e9353'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'api_key:d39d147c-c1fa-48ed-bfba-a2b584eb9874', '8626496652a32389600ad0432028b23b', 1, 'd39d147c-c1fa-48ed-bfba-a2b584eb9874'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:96b60ae4-0244-470f-8d4f-781396493979', '49d2c3dfac243f4748a10f91901d67df', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'hold:96b60ae4-0244-470f-8d4f-781396493979:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '96b60ae4-0244-470f-8d4f-781396493979:h1'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:96b60ae4-0244-470f-8d4f-781396493979:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:96b60ae4-0244-470f-8d4f-781396493979:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'pause:96b60ae4-0244-470f-8d4f-781396493979:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'answer:96b60ae4-0244-470f-8d4f-781396493979:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'resume:96b60ae4-0244-470f-8d4f-781396493979:q1', '5cafd9655bf14f304467cb521208496b', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:f', '8cf12a3f6b7c7d2b36fd674a04b54b9b', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'finish:96b60ae4-0244-470f-8d4f-781396493979', '63da3af83b3d16458cfb4bb827352b85', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'refund:96b60ae4-0244-470f-8d4f-781396493979:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '96b60ae4-0244-470f-8d4f-781396493979'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:b70331f7-9bff-44ce-ad76-7c20355940fa', 'f0a6e0fb860de661503ab857e3276549', 1, 'b70331f7-9bff-44ce-ad76-7c20355940fa'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'pause:b70331f7-9bff-44ce-ad76-7c20355940fa:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, 'b70331f7-9bff-44ce-ad76-7c20355940fa'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'answer:b70331f7-9bff-44ce-ad76-7c20355940fa:q1', '33fdac9939051c0a9625d414f698d276', 1, 'b70331f7-9bff-44ce-ad76-7c20355940fa'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '25f3cbfa2a56b0da6966d09cb16b639d', 1, '5bfa11ce-00ff-45af-83aa-2f7dcc49035c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:5bfa11ce-00ff-45af-83aa-2f7dcc49035c:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '5bfa11ce-00ff-45af-83aa-2f7dcc49035c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'finish:5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3e79bdc6624d3586adf2c941733ded75', 1, '5bfa11ce-00ff-45af-83aa-2f7dcc49035c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', 'd242f05d5698eaec1f6fa7b7b9a28144', 1, '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:c', 'e71bf42c98ca99c15b1b150496d33924', 1, '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:145ddd54-1e26-43e3-8415-e5678a87d1ea', 'b6196be79f2670375089248d2e116f6b', 1, '145ddd54-1e26-43e3-8415-e5678a87d1ea'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:26d703c1-1dd6-4b45-8a20-30f569728bb8', '07c3c92e98e14da75f5ad99121d3d251', 1, '26d703c1-1dd6-4b45-8a20-30f569728bb8'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'hold:26d703c1-1dd6-4b45-8a20-30f569728bb8:open', '86be651783a89146b253893365d6fb71', 1, '26d703c1-1dd6-4b45-8a20-30f569728bb8:open'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:ef3fa690-ce0a-4399-b26e-b1da9ca6196c', '243810fc70157f0de1190073a03bd8d9', 1, 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'pause:ef3fa690-ce0a-4399-b26e-b1da9ca6196c:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'release:ef3fa690-ce0a-4399-b26e-b1da9ca6196c:w1', '', 1, ''),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:paused', '19ef2f5d235ec14fed1cda1737259f28', 1, 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:4b28c574-5a65-41f9-810e-308171c792e9', '8c821bea634532f0ce2d93de8883d0fc', 1, '4b28c574-5a65-41f9-810e-308171c792e9'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:736673b1-c64e-46f5-b6ed-03247a338c66', 'bc8d41d9bd8f4679d13316a77a8b7aa9', 1, '736673b1-c64e-46f5-b6ed-03247a338c66'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:steps', 'b1e1c0ae7ef2f39d365e66232b84d7b3', 1, '736673b1-c64e-46f5-b6ed-03247a338c66'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'release:736673b1-c64e-46f5-b6ed-03247a338c66:w1', '', 1, ''),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:release', '42c0f5dffb7872d8cd567d139c0573c0', 1, '736673b1-c64e-46f5-b6ed-03247a338c66'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'claim:c1', '24b4cd1e37e1d581889df1f9ac4a7d52', 1, '46e867d3-cdc0-5ce9-922a-6a45dc5b995b'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:666d740b-635f-4d8a-ab11-9431505d20db', '5a0e2981d2ce8ed6a4c5e69505215f02', 1, '666d740b-635f-4d8a-ab11-9431505d20db'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'hold:666d740b-635f-4d8a-ab11-9431505d20db:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '666d740b-635f-4d8a-ab11-9431505d20db:left'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'finish:46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '1cf4b02fd843e5640eb57877d65650e6', 1, '46e867d3-cdc0-5ce9-922a-6a45dc5b995b'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'api_key:fd44a4e0-ece5-43cb-92c3-e2110ef968f9', 'a5ecc18657fd5e531aac38aeb02983b1', 1, 'fd44a4e0-ece5-43cb-92c3-e2110ef968f9'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:4e52fdc8-4806-481b-bcff-c55bc7e834cd', '946b7fdd4823c789796fbfa3545213ff', 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:4e52fdc8-4806-481b-bcff-c55bc7e834cd:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:4e52fdc8-4806-481b-bcff-c55bc7e834cd:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:4e52fdc8-4806-481b-bcff-c55bc7e834cd:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd:unpriced'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'hold:4e52fdc8-4806-481b-bcff-c55bc7e834cd:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, '4e52fdc8-4806-481b-bcff-c55bc7e834cd:open'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '0df1a21d048ec94b03132062c30e4e06', 1, '1b1704b4-5cc3-4702-a7aa-72bb1b02442c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'usage:1b1704b4-5cc3-4702-a7aa-72bb1b02442c:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, '1b1704b4-5cc3-4702-a7aa-72bb1b02442c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'refund:1b1704b4-5cc3-4702-a7aa-72bb1b02442c:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, '1b1704b4-5cc3-4702-a7aa-72bb1b02442c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:a6f68045-4619-45c0-a1b5-cb9d9e815564', '1c868defc15d912614fe45c4d3e8a0c8', 1, 'a6f68045-4619-45c0-a1b5-cb9d9e815564'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:erase', '728f8aba462baba6963cefbdeefa1e7e', 1, 'a6f68045-4619-45c0-a1b5-cb9d9e815564'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '9485a882-da58-4640-849f-66ba456720d9'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '9485a882-da58-4640-849f-66ba456720d9'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '5c33d34b-f028-4f80-8029-44ea0be861e7'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'results:37e0d838-f60c-48cd-b36a-c9391fd7a843:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '37e0d838-f60c-48cd-b36a-c9391fd7a843'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:void', 'aa7de1f953a8f19212b7ee6aa5a4c57f', 1, '9fff35f3-af33-49bd-a5c2-090737eaa672'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'key:mark', 'b93f27c456a34dbbe2b066116da0cbee', 1, 'd107e27e-b347-5e44-aa3e-fee90bffd4c2'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '08254957cc8a477844ade3ee32353f40', 1, '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'create:ca322ae8-ffdb-4ad7-b460-a7075c725d46', 'de329cba567f09506b1927876bcb9fe3', 1, 'ca322ae8-ffdb-4ad7-b460-a7075c725d46');
INSERT INTO public.result_chunks VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'e28e0576-0688-4128-88b5-f2c78da9ada0', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'dade0acd-6ee9-4ec9-938d-ac5ff298fd64', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3f580537-d5df-44f6-898d-2ea1c9511888', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '562c4e70-1dca-4239-8617-108ad51cfae0', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3abd3b60-25fa-4a37-b6ed-66dd9e51ec29', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'cc2a3df8-9201-488b-9bf2-04165067f8c8', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '45bf7e0b-f9c9-48e3-b5f0-7ce317b1897b', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a067aa70-4683-4c3b-8403-0245c0afd080', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '04d89606-d37e-413f-9f66-c216f3e399de', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'fc651638-ece3-42e2-8348-7101ff0325ca', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '0739000e-c098-40c4-859a-4aaf6fbfd960', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ab15cc33-9004-4ea1-b613-fe0c20333a9c', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9644781f-8d22-5ed8-89d7-f4eec79a6705', 'test', 'completed', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'test', 'completed', 2),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'test', 'queued', 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'test', 'running', 2),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '983aa889-427b-5e72-af91-3782e1dce6ff', 'test', 'completed', 5),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'completed', 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'running', 6),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'queued', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'awaiting_input', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '73052f08-18f6-5986-b07c-17502214be22', 'agent', 'cancelled', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '73052f08-18f6-5986-b07c-17502214be22', 'agent', 'running', 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '73052f08-18f6-5986-b07c-17502214be22', 'agent', 'error', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '73052f08-18f6-5986-b07c-17502214be22', 'agent', 'queued', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'error', 2),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'agent', 'cancelled', 2),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'agent', 'completed', 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'agent', 'running', 1);
INSERT INTO public.run_payloads VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', 'input', '{"ask":"naïve 🙂"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', 'answer', '{"go":true}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', 'output', '[1,2.5,null]'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'b70331f7-9bff-44ce-ad76-7c20355940fa', 'answer', '"Yes"'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '736673b1-c64e-46f5-b6ed-03247a338c66', 'input', '{"job":1}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', 'input', '{"job":1}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '11e62328-cf69-511e-a91d-8aab8df643c0', 'input', '{"job":1}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a6f68045-4619-45c0-a1b5-cb9d9e815564', 'input', '"private"'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', 'input', '"naïve"');
INSERT INTO public.runs VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'f8a51678-8c41-4aef-a8ef-bc9f8f6e9353', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:53.945573+00', 'agent', 'completed', 'hélper', 'user', 'api', 'f8a51678-8c41-4aef-a8ef-bc9f8f6e9353', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:53.945573+00', NULL, '2027-01-01 00:56:53.945573+00', NULL, '2027-01-01 00:56:53.959307+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:53.985304+00', NULL, '2027-01-01 00:56:53.985304+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"f8a51678-8c41-4aef-a8ef-bc9f8f6e9353","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"f8a51678-8c41-4aef-a8ef-bc9f8f6e9353","session_id":"f8a51678-8c41-4aef-a8ef-bc9f8f6e9353","started_at":"2027-01-01T00:56:53.945573Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T00:56:53.945573Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:53.959307Z","events_expired_at":"2027-01-01T00:56:53.985304Z","private_history_expired_at":"2027-01-01T00:56:53.985304Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a1607f73-2256-4db0-9afd-4d04317b31ea', '9644781f-8d22-5ed8-89d7-f4eec79a6705', '2027-01-01 00:56:53.968367+00', 'test', 'completed', 'retired', 'background', 'api', 'a1607f73-2256-4db0-9afd-4d04317b31ea', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:53.968367Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:53.968367+00', NULL, '2027-01-01 00:56:53.968367+00', NULL, '2027-01-01 00:56:53.968367+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2027-01-01 00:56:53.985304+00', NULL, '2027-01-01 00:56:53.985304+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"a1607f73-2256-4db0-9afd-4d04317b31ea","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"9644781f-8d22-5ed8-89d7-f4eec79a6705","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"a1607f73-2256-4db0-9afd-4d04317b31ea","session_id":"a1607f73-2256-4db0-9afd-4d04317b31ea","started_at":"2027-01-01T00:56:53.968367Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:53.968367Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:53.968367Z","events_expired_at":"2027-01-01T00:56:53.985304Z","private_history_expired_at":"2027-01-01T00:56:53.985304Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.101882+00', 'agent', 'completed', 'hélper', 'user', 'api', '96b60ae4-0244-470f-8d4f-781396493979', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["96b60ae4-0244-470f-8d4f-781396493979"]}', NULL, NULL, 'w2', 'w1', '2027-01-01 00:56:54.101882+00', '2027-01-01 00:56:54.10718+00', '2027-01-01 00:56:54.156876+00', NULL, '2027-01-01 00:56:54.165676+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2027-01-01T00:56:54.140790Z"},"input_status":"answered","updated_at":"2027-01-01T00:56:54.149407Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"96b60ae4-0244-470f-8d4f-781396493979","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"96b60ae4-0244-470f-8d4f-781396493979","session_id":"96b60ae4-0244-470f-8d4f-781396493979","started_at":"2027-01-01T00:56:54.101882Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2027-01-01T00:56:54.101882Z","last_heartbeat_at":"2027-01-01T00:56:54.107180Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.165676Z","input_status":"answered","input_updated_at":"2027-01-01T00:56:54.149407Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.178294+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', 'b70331f7-9bff-44ce-ad76-7c20355940fa', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.178294+00', NULL, '2027-01-01 00:56:54.182966+00', NULL, '2027-01-01 00:56:54.190457+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2027-01-01T00:56:54.182966Z"},"input_status":"answered","updated_at":"2027-01-01T00:56:54.186712Z","resume_status":"continued","continuation_run_id":"5bfa11ce-00ff-45af-83aa-2f7dcc49035c"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"b70331f7-9bff-44ce-ad76-7c20355940fa","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"b70331f7-9bff-44ce-ad76-7c20355940fa","session_id":"b70331f7-9bff-44ce-ad76-7c20355940fa","started_at":"2027-01-01T00:56:54.178294Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T00:56:54.178294Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.190457Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2027-01-01T00:56:54.186712Z","resume_status":"continued","continuation_run_id":"5bfa11ce-00ff-45af-83aa-2f7dcc49035c","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '5bfa11ce-00ff-45af-83aa-2f7dcc49035c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.190457+00', 'agent', 'error', 'hélper', 'user', 'api', 'b70331f7-9bff-44ce-ad76-7c20355940fa', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"b70331f7-9bff-44ce-ad76-7c20355940fa"}', NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.190457+00', NULL, '2027-01-01 00:56:54.199099+00', NULL, '2027-01-01 00:56:54.207058+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"5bfa11ce-00ff-45af-83aa-2f7dcc49035c","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"b70331f7-9bff-44ce-ad76-7c20355940fa","session_id":"b70331f7-9bff-44ce-ad76-7c20355940fa","started_at":"2027-01-01T00:56:54.190457Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T00:56:54.190457Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.207058Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"b70331f7-9bff-44ce-ad76-7c20355940fa","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.211964+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.211964+00', NULL, '2027-01-01 00:56:54.214841+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2027-01-01T00:56:54.214841Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"14bdcbdc-7c65-4ebe-9676-4139e5df4d1f","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"14bdcbdc-7c65-4ebe-9676-4139e5df4d1f","session_id":"14bdcbdc-7c65-4ebe-9676-4139e5df4d1f","started_at":"2027-01-01T00:56:54.211964Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.214841Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '145ddd54-1e26-43e3-8415-e5678a87d1ea', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.222247+00', 'agent', 'queued', 'hélper', 'user', 'api', '145ddd54-1e26-43e3-8415-e5678a87d1ea', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2027-01-01T00:56:54.222247Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.222247+00', '2027-01-01 01:56:54.222247+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '26d703c1-1dd6-4b45-8a20-30f569728bb8', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.225296+00', 'agent', 'running', 'hélper', 'user', 'api', '26d703c1-1dd6-4b45-8a20-30f569728bb8', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["26d703c1-1dd6-4b45-8a20-30f569728bb8"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.225296+00', NULL, '2027-01-01 00:56:54.22771+00', '2027-01-01 00:57:54.225296+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.230386+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', 'ef3fa690-ce0a-4399-b26e-b1da9ca6196c', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["26d703c1-1dd6-4b45-8a20-30f569728bb8"],"payer_ids":["26d703c1-1dd6-4b45-8a20-30f569728bb8"]}', '26d703c1-1dd6-4b45-8a20-30f569728bb8', '26d703c1-1dd6-4b45-8a20-30f569728bb8', 'w1', 'w1', '2027-01-01 00:56:54.230386+00', NULL, '2027-01-01 00:56:54.232844+00', '2027-01-01 01:56:54.232844+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2027-01-01T00:56:54.232844Z","expires_at":"2027-01-01T01:56:54.232844Z"},"input_status":"pending","updated_at":"2027-01-01T00:56:54.232844Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.237267+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4b28c574-5a65-41f9-810e-308171c792e9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.245043+00', 'agent', 'running', 'hélper', 'user', 'api', '4b28c574-5a65-41f9-810e-308171c792e9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.245043+00', NULL, '2027-01-01 00:56:54.245043+00', '2027-01-01 00:57:24.248655+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2027-01-01T00:56:54.248655Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '73052f08-18f6-5986-b07c-17502214be22', '2027-01-01 00:56:54.267234+00', 'agent', 'error', 'queued', 'user', 'api', '736673b1-c64e-46f5-b6ed-03247a338c66', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T00:56:54.267234Z"}', '{"payer_ids":["736673b1-c64e-46f5-b6ed-03247a338c66"]}', NULL, NULL, 'w2', 'w2', '2027-01-01 00:56:54.288072+00', NULL, '2027-01-01 00:56:54.288072+00', NULL, '2027-01-01 00:56:54.306266+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"46e867d3-cdc0-5ce9-922a-6a45dc5b995b","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"73052f08-18f6-5986-b07c-17502214be22","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"736673b1-c64e-46f5-b6ed-03247a338c66","session_id":"736673b1-c64e-46f5-b6ed-03247a338c66","started_at":"2027-01-01T00:56:54.267234Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2027-01-01T00:56:54.288072Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2027-01-01T00:56:54.267234Z","first_attempt_run_id":"736673b1-c64e-46f5-b6ed-03247a338c66","previous_attempt_run_id":"736673b1-c64e-46f5-b6ed-03247a338c66","next_attempt_run_id":"11e62328-cf69-511e-a91d-8aab8df643c0","ended_at":"2027-01-01T00:56:54.306266Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 11e62328-cf69-511e-a91d-8aab8df643c0."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"736673b1-c64e-46f5-b6ed-03247a338c66","first_started_at":"2027-01-01T00:56:54.256310Z","previous_id":"736673b1-c64e-46f5-b6ed-03247a338c66","next_id":"11e62328-cf69-511e-a91d-8aab8df643c0","backoff_until":"2027-01-01T00:56:54.267234Z"}', '2027-01-01 00:56:54.267234+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '736673b1-c64e-46f5-b6ed-03247a338c66', '73052f08-18f6-5986-b07c-17502214be22', '2027-01-01 00:56:54.25631+00', 'agent', 'cancelled', 'queued', 'user', 'api', '736673b1-c64e-46f5-b6ed-03247a338c66', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T00:56:54.256310Z"}', '{"payer_ids":["736673b1-c64e-46f5-b6ed-03247a338c66"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.25631+00', NULL, '2027-01-01 00:56:54.262303+00', NULL, '2027-01-01 00:56:54.267233+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"736673b1-c64e-46f5-b6ed-03247a338c66","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"73052f08-18f6-5986-b07c-17502214be22","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"736673b1-c64e-46f5-b6ed-03247a338c66","session_id":"736673b1-c64e-46f5-b6ed-03247a338c66","started_at":"2027-01-01T00:56:54.256310Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2027-01-01T00:56:54.256310Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"46e867d3-cdc0-5ce9-922a-6a45dc5b995b","ended_at":"2027-01-01T00:56:54.267233Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 46e867d3-cdc0-5ce9-922a-6a45dc5b995b."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"46e867d3-cdc0-5ce9-922a-6a45dc5b995b","last_id":"11e62328-cf69-511e-a91d-8aab8df643c0"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '666d740b-635f-4d8a-ab11-9431505d20db', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.297212+00', 'agent', 'running', 'hélper', 'user', 'api', '666d740b-635f-4d8a-ab11-9431505d20db', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["46e867d3-cdc0-5ce9-922a-6a45dc5b995b"],"payer_ids":["736673b1-c64e-46f5-b6ed-03247a338c66"]}', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', '46e867d3-cdc0-5ce9-922a-6a45dc5b995b', 'w1', 'w1', '2027-01-01 00:56:54.297212+00', NULL, '2027-01-01 00:56:54.300324+00', '2027-01-01 00:57:24.306266+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2027-01-01T00:56:54.306266Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '11e62328-cf69-511e-a91d-8aab8df643c0', '73052f08-18f6-5986-b07c-17502214be22', '2027-01-01 00:56:54.306267+00', 'agent', 'queued', 'queued', 'user', 'api', '736673b1-c64e-46f5-b6ed-03247a338c66', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T00:56:54.306267Z"}', '{"payer_ids":["736673b1-c64e-46f5-b6ed-03247a338c66"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.306267+00', '2027-01-01 01:06:54.300324+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"736673b1-c64e-46f5-b6ed-03247a338c66","first_started_at":"2027-01-01T00:56:54.256310Z","previous_id":"46e867d3-cdc0-5ce9-922a-6a45dc5b995b","backoff_until":"2027-01-01T00:57:24.306267Z","awaited_holds":1}', '2027-01-01 01:06:54.300324+00', '2027-01-01 01:06:54.300324+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.350573+00', 'agent', 'running', 'hélper', 'user', 'api', '4e52fdc8-4806-481b-bcff-c55bc7e834cd', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.350573+00', NULL, '2027-01-01 00:56:54.464255+00', '2027-01-01 00:57:54.350573+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2027-01-01",100,98]]', NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.472722+00', 'agent', 'error', 'hélper', 'user', 'api', '1b1704b4-5cc3-4702-a7aa-72bb1b02442c', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.472722+00', NULL, '2027-01-01 00:56:54.476413+00', NULL, '2027-01-01 00:56:54.495588+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2027-01-01T00:56:54.476413Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.495588+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"1b1704b4-5cc3-4702-a7aa-72bb1b02442c","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"1b1704b4-5cc3-4702-a7aa-72bb1b02442c","session_id":"1b1704b4-5cc3-4702-a7aa-72bb1b02442c","started_at":"2027-01-01T00:56:54.472722Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T00:56:54.472722Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.495588Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T00:56:54.495588Z","attempt":1,"customer":"gone","erased_at":"2027-01-01T00:56:54.513678Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2027-01-01",90,0]]', '2027-01-01 00:56:54.495588+00', NULL, '2027-01-01 00:56:54.513678+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a6f68045-4619-45c0-a1b5-cb9d9e815564', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.531583+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'a6f68045-4619-45c0-a1b5-cb9d9e815564', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:54.531583+00', NULL, '2027-01-01 00:56:54.531583+00', NULL, '2027-01-01 00:56:54.535199+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2027-01-01T00:56:54.535199Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.535199+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"a6f68045-4619-45c0-a1b5-cb9d9e815564","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"a6f68045-4619-45c0-a1b5-cb9d9e815564","session_id":"a6f68045-4619-45c0-a1b5-cb9d9e815564","started_at":"2027-01-01T00:56:54.531583Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T00:56:54.531583Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:56:54.535199Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T00:56:54.535199Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.535199+00', true, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', '2026-12-31 23:56:51+00', 'agent', 'completed', 'shop', 'user', 'otel', 'chat', 'agent', '{"team": "c"}', '{}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 23:56:51+00', NULL, '2027-01-01 00:56:54.549306+00', NULL, '2026-12-31 23:56:56+00', NULL, NULL, NULL, '{"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 1100, "credits": 450}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 450, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"3c903b3d-cbac-044a-4a02-7743b93dc094","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"4d256a5f-9ce4-5773-8ed9-a88f6a9cd263","agent_name":"shop","kind":"agent","origin":"user","source":"otel","thread_id":"chat","session_id":"chat","started_at":"2026-12-31T23:56:51Z","metadata":{"team":"c"},"credits":450,"tokens":1100,"usage_by_role":{"executor":{"credits":450,"tokens":1100,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":450,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"name":"agent","annotations":{},"running_at":"2026-12-31T23:56:51Z","max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T23:56:56Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 2, true, NULL, 450, NULL, NULL, NULL, NULL, '{"first_at":"2026-12-31T23:56:51Z","last_at":"2026-12-31T23:56:56Z","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2026-12-31T23:56:51Z","ended_at":"2026-12-31T23:56:56Z","name":"agent"},"conversation_at":"2026-12-31T23:56:51Z"}', true),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', '2026-12-31 23:56:51+00', 'agent', 'running', 'shop', 'user', 'otel', '9ccd7972-94f1-74da-43af-9d9d53b6fe03', 'agent', NULL, '{}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 23:56:51+00', NULL, '2027-01-01 00:56:54.583175+00', '2027-01-01 01:06:54.583175+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"first_at":"2026-12-31T23:56:51Z","last_at":"2026-12-31T23:56:54Z","last_parent_id":"000000656e747279","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2026-12-31T23:56:51Z","ended_at":"2026-12-31T23:56:54Z","parent_id":"000000656e747279","name":"agent"},"last_agent":{"id":"0000006167656e74","started_at":"2026-12-31T23:56:51Z","ended_at":"2026-12-31T23:56:54Z","parent_id":"000000656e747279","name":"agent"}}', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9485a882-da58-4640-849f-66ba456720d9', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.590287+00', 'test', 'completed', 'hélper', 'background', 'api', '9485a882-da58-4640-849f-66ba456720d9', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.590287Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.590287+00', NULL, '2027-01-01 00:56:54.596789+00', NULL, '2027-01-01 00:56:54.596789+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"9485a882-da58-4640-849f-66ba456720d9","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"9485a882-da58-4640-849f-66ba456720d9","session_id":"9485a882-da58-4640-849f-66ba456720d9","started_at":"2027-01-01T00:56:54.590287Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.590287Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.596789Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '5c33d34b-f028-4f80-8029-44ea0be861e7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.605608+00', 'test', 'running', 'hélper', 'background', 'api', '5c33d34b-f028-4f80-8029-44ea0be861e7', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.605608Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.605608+00', NULL, '2027-01-01 00:56:54.605608+00', '2027-01-01 02:56:54.605608+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.613517+00', 'test', 'completed', 'hélper', 'background', 'api', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.613517Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.613517+00', NULL, '2027-01-01 00:56:54.613517+00', NULL, '2027-01-01 00:56:54.613517+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7","session_id":"23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7","started_at":"2027-01-01T00:56:54.613517Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.613517Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.613517Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '37e0d838-f60c-48cd-b36a-c9391fd7a843', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:54.618572+00', 'test', 'running', 'hélper', 'background', 'api', '37e0d838-f60c-48cd-b36a-c9391fd7a843', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.618572Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.623307+00', NULL, '2027-01-01 00:56:54.623307+00', '2027-01-01 02:56:54.623307+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '853f8a84-d81a-42ab-8034-70621b38fdd2', '983aa889-427b-5e72-af91-3782e1dce6ff', '2027-01-01 00:56:54.631391+00', 'test', 'completed', 'gated', 'background', 'api', '853f8a84-d81a-42ab-8034-70621b38fdd2', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.631391Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.631391+00', NULL, '2027-01-01 00:56:54.631391+00', NULL, '2027-01-01 00:56:54.631391+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"853f8a84-d81a-42ab-8034-70621b38fdd2","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"983aa889-427b-5e72-af91-3782e1dce6ff","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"853f8a84-d81a-42ab-8034-70621b38fdd2","session_id":"853f8a84-d81a-42ab-8034-70621b38fdd2","started_at":"2027-01-01T00:56:54.631391Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.631391Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.631391Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', '983aa889-427b-5e72-af91-3782e1dce6ff', '2027-01-01 00:56:54.635781+00', 'test', 'completed', 'gated', 'background', 'api', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.635781Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.635781+00', NULL, '2027-01-01 00:56:54.635781+00', NULL, '2027-01-01 00:56:54.635781+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"09a10a9d-bc36-4274-9eee-6f1cb35b7bd8","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"983aa889-427b-5e72-af91-3782e1dce6ff","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"09a10a9d-bc36-4274-9eee-6f1cb35b7bd8","session_id":"09a10a9d-bc36-4274-9eee-6f1cb35b7bd8","started_at":"2027-01-01T00:56:54.635781Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.635781Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.635781Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', '983aa889-427b-5e72-af91-3782e1dce6ff', '2027-01-01 00:56:54.639264+00', 'test', 'completed', 'gated', 'background', 'api', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.639264Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.639264+00', NULL, '2027-01-01 00:56:54.639264+00', NULL, '2027-01-01 00:56:54.639264+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"983aa889-427b-5e72-af91-3782e1dce6ff","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2","session_id":"ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2","started_at":"2027-01-01T00:56:54.639264Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.639264Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.639264Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', '983aa889-427b-5e72-af91-3782e1dce6ff', '2027-01-01 00:56:54.642531+00', 'test', 'completed', 'gated', 'background', 'api', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.642531Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.642531+00', NULL, '2027-01-01 00:56:54.642531+00', NULL, '2027-01-01 00:56:54.642531+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"d78da86d-e23c-4cfc-a836-9f8e2a4b585f","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"983aa889-427b-5e72-af91-3782e1dce6ff","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"d78da86d-e23c-4cfc-a836-9f8e2a4b585f","session_id":"d78da86d-e23c-4cfc-a836-9f8e2a4b585f","started_at":"2027-01-01T00:56:54.642531Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.642531Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.642531Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9fff35f3-af33-49bd-a5c2-090737eaa672', '983aa889-427b-5e72-af91-3782e1dce6ff', '2027-01-01 00:56:54.647447+00', 'test', 'completed', 'gated', 'background', 'api', '9fff35f3-af33-49bd-a5c2-090737eaa672', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T00:56:54.647447Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:56:54.647447+00', NULL, '2027-01-01 00:56:54.647447+00', NULL, '2027-01-01 00:56:54.647447+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2027-01-01 00:56:54.650822+00', 'Another project''s', '{"id":"9fff35f3-af33-49bd-a5c2-090737eaa672","workspace_id":"92bb4927-82ab-4c45-9b00-eb845262c5e6","agent_id":"983aa889-427b-5e72-af91-3782e1dce6ff","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"9fff35f3-af33-49bd-a5c2-090737eaa672","session_id":"9fff35f3-af33-49bd-a5c2-090737eaa672","started_at":"2027-01-01T00:56:54.647447Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T00:56:54.647447Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T00:56:54.647447Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2027-01-01T00:56:54.650822Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:56.686666+00', 'agent', 'running', 'hélper', 'user', 'api', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 00:56:56.686666+00', NULL, '2027-01-01 00:56:56.686666+00', '2027-01-01 00:57:26.690796+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2027-01-01T00:56:56.690796Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ca322ae8-ffdb-4ad7-b460-a7075c725d46', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', '2027-01-01 00:56:56.695714+00', 'agent', 'running', 'hélper', 'user', 'api', 'ca322ae8-ffdb-4ad7-b460-a7075c725d46', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c"]}', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', 'w1', 'w1', '2027-01-01 00:56:56.695714+00', NULL, '2027-01-01 00:56:56.695714+00', '2027-01-01 00:57:56.695714+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2027-01-01 00:56:53.2348+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2027-01-01 00:56:53.35711+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2027-01-01 00:56:53.383434+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2027-01-01 00:56:53.396727+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2027-01-01 00:56:53.415958+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2027-01-01 00:56:53.499289+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2027-01-01 00:56:53.663187+00'),
	(8, '0008_traces', 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', '2027-01-01 00:56:53.689219+00'),
	(9, '0009_audit_checks', '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', '2027-01-01 00:56:53.69403+00');
INSERT INTO public.staged_uploads VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ab15cc33-9004-4ea1-b613-fe0c20333a9c', '2027-01-01 00:56:54.674954+00');
INSERT INTO public.stalls VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:56:56.681901+00', '2027-01-01 00:56:55.681901+00');
INSERT INTO public.steps VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', '2027-01-01 00:56:54.14079+00', '2027-01-01 00:56:54.149407+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '96b60ae4-0244-470f-8d4f-781396493979', '2027-01-01 00:56:54.10718+00', '2027-01-01 00:56:54.156876+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'b70331f7-9bff-44ce-ad76-7c20355940fa', '2027-01-01 00:56:54.182966+00', '2027-01-01 00:56:54.186712+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '14bdcbdc-7c65-4ebe-9676-4139e5df4d1f', '2027-01-01 00:56:54.214841+00', '2027-01-01 00:56:54.214841+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '4b28c574-5a65-41f9-810e-308171c792e9', '2027-01-01 00:56:54.248655+00', '2027-01-01 00:56:54.248655+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '736673b1-c64e-46f5-b6ed-03247a338c66', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '736673b1-c64e-46f5-b6ed-03247a338c66', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '2026-12-31 23:56:54+00', '2026-12-31 23:56:55+00', 0, 'agent', '0000657870657274', 'expert', 'ok', NULL, NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '2026-12-31 23:56:52+00', '2026-12-31 23:56:53+00', 12, 'model', '0000000063616c6c', 'gpt-5-mini', 'ok', NULL, NULL, '{"input":"naïve"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3c903b3d-cbac-044a-4a02-7743b93dc094', '2026-12-31 23:56:53+00', '2026-12-31 23:56:54+00', -2, 'model', '00006661696c6564', 'gpt-5-mini', 'error', NULL, NULL, '{"error":"Overloaded"}'),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '8a7dd05a-1748-4a9c-bfe0-e42cc6f2725c', '2027-01-01 00:56:56.690796+00', '2027-01-01 00:56:56.690796+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'd107e27e-b347-5e44-aa3e-fee90bffd4c2', '983aa889-427b-5e72-af91-3782e1dce6ff', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2027-01-01 00:56:54.655422+00', '2200-01-01 00:00:00+00', NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '3e035dbb-d3a3-58ed-9d91-c554bf4c8580', '983aa889-427b-5e72-af91-3782e1dce6ff', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2027-01-01 00:56:54.661039+00', NULL, NULL),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '1fed3835-b845-5098-ba4b-42e2e01902a3', '983aa889-427b-5e72-af91-3782e1dce6ff', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2027-01-01 00:56:54.664989+00', NULL, '2027-01-01 00:56:54.668647+00');
INSERT INTO public.upload_links VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'a1607f73-2256-4db0-9afd-4d04317b31ea', 0, 'e28e0576-0688-4128-88b5-f2c78da9ada0', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9485a882-da58-4640-849f-66ba456720d9', 0, 'dade0acd-6ee9-4ec9-938d-ac5ff298fd64', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9485a882-da58-4640-849f-66ba456720d9', 1, '3f580537-d5df-44f6-898d-2ea1c9511888', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '5c33d34b-f028-4f80-8029-44ea0be861e7', 0, '562c4e70-1dca-4239-8617-108ad51cfae0', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '5c33d34b-f028-4f80-8029-44ea0be861e7', 1, '3f580537-d5df-44f6-898d-2ea1c9511888', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '23d934b5-f8df-4ebb-ba8b-5386ecd3a6a7', 0, '3abd3b60-25fa-4a37-b6ed-66dd9e51ec29', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '37e0d838-f60c-48cd-b36a-c9391fd7a843', 0, 'cc2a3df8-9201-488b-9bf2-04165067f8c8', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '853f8a84-d81a-42ab-8034-70621b38fdd2', 0, '45bf7e0b-f9c9-48e3-b5f0-7ce317b1897b', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '09a10a9d-bc36-4274-9eee-6f1cb35b7bd8', 0, 'a067aa70-4683-4c3b-8403-0245c0afd080', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'ca8da4c5-c6f1-40b0-86a6-1111ccc2e4d2', 0, '04d89606-d37e-413f-9f66-c216f3e399de', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'd78da86d-e23c-4cfc-a836-9f8e2a4b585f', 0, 'fc651638-ece3-42e2-8348-7101ff0325ca', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '9fff35f3-af33-49bd-a5c2-090737eaa672', 0, '0739000e-c098-40c4-859a-4aaf6fbfd960', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x0d6963dbbd7b15fde0c0b2ccdc7e4276f2744c9ea867de2b294eaf646a3f678e', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x18a015c06b54567b3ffa900b7aae28af3c2fa6a174c6873b3278a9a009bcf0e0', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x2d1d333ecf0c565bde357bda4c17f0f2cbe62902b89af2f6ee66ffd81d1a3ccf', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x44e6f510d8a7cc355fbd872ba2a5df5a1cd3f252fd2f0802ceea9f7ed1916507', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x1c1cb90c907ff1ffb806caaed4a558ecc25707c4678a5bd5d24bd82828ef47f7', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\xe98f2951b87e34f01a308e0337eefb694452ff265ad62e4b31d9906478b17b4c', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\xd4627f83e0df8d05cf273dbbe0ffefd559d3374daa32e1c05d2f469e6a063567', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\xcfe4544228cbbbbd1741c28958c25212b6cb799517c6a91c6023fcb116f7ce61', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x589939d40d357b689cb320a0a919d53f5e003cb9400a5728113edb187d839e79', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2026-12-31 00:00:00+00', '\x030ddd69919e5ed2b81fd7218e4e60bfcac1fc23ac805c8e492015695bd27b9c', '4d256a5f-9ce4-5773-8ed9-a88f6a9cd263', 'executor', 'gpt-5-mini', 450, 1100, 1, '{"team": "c"}', NULL, 1000, 100, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\xcebb4b160d6d2706ab16828bd4d44cba32601081e6da08c0c8bdbdc3ee99a708', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\x6cb2a91da4a865288866ac514020b37253855002ef630e41b57534c325fe8c03', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0),
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', '2027-01-01 00:00:00+00', '\xbf858190821b0ef984bfeaa24baeaecd90dd492b4767ee10d4ecacd68de981d6', '3c60e989-dabf-52cf-8d2d-1ef88ccb3d4b', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0);
INSERT INTO public.workspaces VALUES
	('92bb4927-82ab-4c45-9b00-eb845262c5e6', 'sample', 'default', '2027-01-01 00:56:53.719504+00', '2027-01-01 00:56:56.695714+00', 96, 12, 6, 7, 4, 1005000, 2338, 130, 1002792, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}', true, 2);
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
ALTER TABLE ONLY public.model_spans
    ADD CONSTRAINT model_spans_pkey PRIMARY KEY (workspace_id, trace_id, id);
ALTER TABLE ONLY public.pending_spans
    ADD CONSTRAINT pending_spans_pkey PRIMARY KEY (workspace_id, trace_id, id);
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
CREATE INDEX ledger_by_response ON public.ledger USING btree (workspace_id, response_id, run_id, ((trace_id IS NOT NULL))) WHERE (response_id IS NOT NULL);
CREATE INDEX ledger_by_run ON public.ledger USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_by_time ON public.ledger USING btree (workspace_id, occurred_at) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_steps ON public.ledger USING btree (workspace_id, run_id, (occurred_at AT TIME ZONE 'UTC'::text), seq) WHERE (kind = 'charge'::text);
CREATE INDEX ledger_uncounted ON public.ledger USING btree (workspace_id, (occurred_at AT TIME ZONE 'UTC'::text)) WHERE ((pricing IS NULL) AND (COALESCE(input_tokens, output_tokens, cached_tokens) IS NOT NULL));
CREATE INDEX model_spans_by_fingerprint ON public.model_spans USING btree (workspace_id, fingerprint, ended_at) WHERE (fingerprint IS NOT NULL);
CREATE INDEX model_spans_by_parent ON public.model_spans USING btree (workspace_id, parent_id, trace_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX model_spans_by_response ON public.model_spans USING btree (workspace_id, response_id, started_at) WHERE (response_id IS NOT NULL);
CREATE INDEX pending_spans_due ON public.pending_spans USING btree (due_at);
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
