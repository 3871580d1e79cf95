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
    metrics json,
    CONSTRAINT one_id_for_each_mark CHECK ((octet_length(test_ids) = (8 * octet_length(marks))))
);
ALTER TABLE ONLY public.result_chunks ALTER COLUMN test_ids SET STORAGE EXTERNAL;
CREATE TABLE public.result_grades (
    workspace_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    run_id uuid NOT NULL,
    first_index integer NOT NULL,
    number integer NOT NULL,
    indexes integer[] NOT NULL,
    marks text NOT NULL,
    metrics json,
    messages json,
    CONSTRAINT one_mark_for_each_index CHECK ((cardinality(indexes) = length(marks)))
);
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
    metric_options json,
    result_totals json,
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
    digest_version smallint,
    metrics json,
    grades json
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
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 2, 'a'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '46e85fd4-d2cb-538b-82fe-3524396e89e0', 'retired', 'retired', '2027-01-01 01:17:46.044378+00', '2027-01-01 01:17:46.077038+00', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'hélper', 'hélper', '2027-01-01 01:17:46.028551+00', NULL, 2, 82),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'queued', 'queued', '2027-01-01 01:17:46.282135+00', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'shop', 'shop', '2027-01-01 01:17:46.625949+00', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'gated', 'gated', '2027-01-01 01:17:46.697604+00', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'judged', 'judged', '2027-01-01 01:17:46.730282+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '92eb8287-9dee-4880-b489-9f47ddaa8eb1', 'admin', 'admin', 10000, '81d0a32d372b1cfeb642ff6f8d5dd161d70fa3997fc884f93eee695e9136b094', '2027-01-01 01:17:45.856242+00', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '80d5daa0-e495-4ac7-b1c7-90f334ed09c7', 'ci', 'write', 50, '83574cc32a9816f4ecb74a91f1048ad736ff4913ca6dfc71dd4d06c060ed77d7', '2027-01-01 01:17:46.070145+00', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '642a9fd0-2bbb-4cfb-8e0a-ee8bc1aa266e', 'lost', 'read', 10000, '6ad3caf631008247888f58d4d681b52da661b6565d56435483fd45fd35b8678c', '2027-01-01 01:17:46.072487+00', '2027-01-01 01:17:46.074001+00', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ca909fb3-2702-40a3-861f-dbd786a2342f', 'page', 'read', 10000, 'ec17fe5a3af045970c15bc5ad55c808589c59e4bfbbda63c75bf2d22959d0cd6', '2027-01-01 01:17:46.353724+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 01:17:46.140004+00', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 01:17:46.147618+00', 2);
INSERT INTO public.customer_agents VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ann', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'gone', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4');
INSERT INTO public.customers VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ann', '2027-01-01 01:17:46.349097+00', '{"credits":100,"period":"month"}', '[["2027-01-01",100,98]]', 4902, 12, '2027-01-01/2027-02-01', 100, 0, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'gone', '2027-01-01 01:17:46.345139+00', '{"credits":100,"period":"day"}', '[["2027-01-01",90,0]]', 0, 0, '2027-01-01/2027-01-02', 100, 0, '2027-01-01 01:17:46.48691+00', '2027-01-01 01:17:46.596507+00');
INSERT INTO public.cut_short_uploads VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '6f29b4e6-fff7-4cda-a52b-5dc276cce16e', 'Interrupted');
INSERT INTO public.events VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 1, '2027-01-01 01:17:46.017266+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 7, '2027-01-01 01:17:46.140004+00', NULL, 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'blueprint.audited', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 8, '2027-01-01 01:17:46.147618+00', NULL, 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'blueprint.audited', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 9, '2027-01-01 01:17:46.151956+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 10, '2027-01-01 01:17:46.172716+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 11, '2027-01-01 01:17:46.183375+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 12, '2027-01-01 01:17:46.187678+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.paused', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 13, '2027-01-01 01:17:46.195499+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.answered', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 14, '2027-01-01 01:17:46.201798+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.resumed', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 15, '2027-01-01 01:17:46.208494+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 16, '2027-01-01 01:17:46.211125+00', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.refunded', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 17, '2027-01-01 01:17:46.218817+00', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 18, '2027-01-01 01:17:46.22203+00', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.paused', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 19, '2027-01-01 01:17:46.224488+00', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.answered', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 20, '2027-01-01 01:17:46.226699+00', '2bd902d8-43b1-46a9-a7ba-565c4506cb68', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 21, '2027-01-01 01:17:46.226699+00', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 22, '2027-01-01 01:17:46.234004+00', '2bd902d8-43b1-46a9-a7ba-565c4506cb68', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 23, '2027-01-01 01:17:46.241901+00', '2bd902d8-43b1-46a9-a7ba-565c4506cb68', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'error', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 24, '2027-01-01 01:17:46.245559+00', 'ea94b098-2419-4857-8c16-5745b5669c3e', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 25, '2027-01-01 01:17:46.247519+00', 'ea94b098-2419-4857-8c16-5745b5669c3e', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'cancelled', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 26, '2027-01-01 01:17:46.254315+00', '9f7b2642-2b7e-44b1-9b8c-c5802b7bf796', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 27, '2027-01-01 01:17:46.256412+00', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 28, '2027-01-01 01:17:46.260888+00', '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 29, '2027-01-01 01:17:46.263244+00', '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.paused', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 30, '2027-01-01 01:17:46.267014+00', '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.released', 'awaiting_input', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 31, '2027-01-01 01:17:46.273415+00', 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 32, '2027-01-01 01:17:46.275972+00', 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.stop_requested', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 33, '2027-01-01 01:17:46.282136+00', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 34, '2027-01-01 01:17:46.290921+00', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.ended', 'cancelled', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 35, '2027-01-01 01:17:46.290922+00', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 36, '2027-01-01 01:17:46.302701+00', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.updated', 'cancelled', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 37, '2027-01-01 01:17:46.309243+00', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.started', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 38, '2027-01-01 01:17:46.318183+00', '0cad842a-eaf7-49a7-a700-4de67b219695', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 39, '2027-01-01 01:17:46.326093+00', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.ended', 'error', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 40, '2027-01-01 01:17:46.326093+00', '0cad842a-eaf7-49a7-a700-4de67b219695', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.stop_requested', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 41, '2027-01-01 01:17:46.326094+00', 'a8faf234-1e10-5ee2-bcb7-b29020190fa1', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 42, '2027-01-01 01:17:46.349097+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 43, '2027-01-01 01:17:46.363436+00', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', 'ann', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 44, '2027-01-01 01:17:46.446525+00', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', 'ann', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 45, '2027-01-01 01:17:46.456242+00', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', 'ann', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 46, '2027-01-01 01:17:46.456242+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 47, '2027-01-01 01:17:46.456242+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 48, '2027-01-01 01:17:46.463611+00', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', 'ann', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 49, '2027-01-01 01:17:46.474091+00', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 50, '2027-01-01 01:17:46.476272+00', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.charged', 'running', 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 51, '2027-01-01 01:17:46.476272+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 52, '2027-01-01 01:17:46.476272+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 53, '2027-01-01 01:17:46.476272+00', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.stop_requested', 'running', 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 54, '2027-01-01 01:17:46.57428+00', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'error', 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 55, '2027-01-01 01:17:46.596507+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 56, '2027-01-01 01:17:46.59979+00', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.refunded', 'error', 'gone', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 57, '2027-01-01 01:17:46.609676+00', '0006f079-3bc1-4628-b48e-888dfb9b45af', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 58, '2027-01-01 01:17:46.612231+00', '0006f079-3bc1-4628-b48e-888dfb9b45af', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'cancelled', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 59, '2027-01-01 01:17:46.625949+00', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 60, '2027-01-01 01:17:46.625949+00', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 61, '2027-01-01 01:17:46.644846+00', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'run.charged', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 62, '2027-01-01 01:17:46.656534+00', '11f4e829-a002-ee76-db51-7828cb459df4', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 63, '2027-01-01 01:17:46.662685+00', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 64, '2027-01-01 01:17:46.662685+00', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 65, '2027-01-01 01:17:46.667579+00', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 66, '2027-01-01 01:17:46.667579+00', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 67, '2027-01-01 01:17:46.675767+00', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 68, '2027-01-01 01:17:46.675767+00', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 69, '2027-01-01 01:17:46.681508+00', '763788b3-b022-48f6-96f0-0688d7b4b29d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 70, '2027-01-01 01:17:46.681508+00', '763788b3-b022-48f6-96f0-0688d7b4b29d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 71, '2027-01-01 01:17:46.681508+00', '763788b3-b022-48f6-96f0-0688d7b4b29d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 72, '2027-01-01 01:17:46.685291+00', 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 73, '2027-01-01 01:17:46.689681+00', 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 74, '2027-01-01 01:17:46.697605+00', '4e72d9fd-7008-404a-b12e-cef3592958e3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 75, '2027-01-01 01:17:46.697605+00', '4e72d9fd-7008-404a-b12e-cef3592958e3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 76, '2027-01-01 01:17:46.697605+00', '4e72d9fd-7008-404a-b12e-cef3592958e3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 77, '2027-01-01 01:17:46.700796+00', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 78, '2027-01-01 01:17:46.700796+00', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 79, '2027-01-01 01:17:46.700796+00', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 80, '2027-01-01 01:17:46.70326+00', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 81, '2027-01-01 01:17:46.70326+00', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 82, '2027-01-01 01:17:46.70326+00', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 83, '2027-01-01 01:17:46.705673+00', '26cfbc7e-a37b-428c-a90e-c189303a47b0', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 84, '2027-01-01 01:17:46.705673+00', '26cfbc7e-a37b-428c-a90e-c189303a47b0', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 85, '2027-01-01 01:17:46.705673+00', '26cfbc7e-a37b-428c-a90e-c189303a47b0', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 86, '2027-01-01 01:17:46.709608+00', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 87, '2027-01-01 01:17:46.709608+00', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 88, '2027-01-01 01:17:46.709608+00', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 89, '2027-01-01 01:17:46.71188+00', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'run.voided', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 90, '2027-01-01 01:17:46.715845+00', NULL, '62787979-5965-55ae-9f77-f7478c7a9b3c', 'test.marked', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 91, '2027-01-01 01:17:46.720263+00', NULL, '62787979-5965-55ae-9f77-f7478c7a9b3c', 'test.marked', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 92, '2027-01-01 01:17:46.723107+00', NULL, '62787979-5965-55ae-9f77-f7478c7a9b3c', 'test.marked', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 93, '2027-01-01 01:17:46.725544+00', NULL, '62787979-5965-55ae-9f77-f7478c7a9b3c', 'test.unmarked', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 94, '2027-01-01 01:17:46.730283+00', '8e4b88c7-5d55-4111-abab-84c246885de8', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 95, '2027-01-01 01:17:46.730283+00', '8e4b88c7-5d55-4111-abab-84c246885de8', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 96, '2027-01-01 01:17:46.730283+00', '8e4b88c7-5d55-4111-abab-84c246885de8', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 97, '2027-01-01 01:17:46.73793+00', 'dab76b39-7027-40f5-96ba-313d8504db67', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 98, '2027-01-01 01:17:46.73793+00', 'dab76b39-7027-40f5-96ba-313d8504db67', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 99, '2027-01-01 01:17:46.745975+00', 'dab76b39-7027-40f5-96ba-313d8504db67', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 100, '2027-01-01 01:17:46.753518+00', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.created', 'queued', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 101, '2027-01-01 01:17:46.753518+00', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.results', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 102, '2027-01-01 01:17:46.756807+00', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'run.ended', 'completed', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 103, '2027-01-01 01:17:48.768138+00', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 104, '2027-01-01 01:17:48.770401+00', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.stop_requested', 'running', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 105, '2027-01-01 01:17:48.772969+00', 'c100e51e-37ea-4792-852e-ebc9f59e6398', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_texts VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7a60b34a-6dfa-4f20-beda-b3dbf30b3f62');
INSERT INTO public.holds VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', 'h1', 'executor', 2000, '2027-01-01 01:27:46.163579+00', '2027-01-01 01:17:46.172716+00', '2027-01-01 01:17:46.163579+00', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', 'open', 'advisor', 500, '2027-01-01 01:27:46.258513+00', NULL, '2027-01-01 01:17:46.258513+00', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '0cad842a-eaf7-49a7-a700-4de67b219695', 'left', 'executor', 400, '2027-01-01 01:27:46.320287+00', NULL, '2027-01-01 01:17:46.320287+00', 'a8faf234-1e10-5ee2-bcb7-b29020190fa1', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'open', 'executor', 12, '2027-01-01 01:27:46.466621+00', NULL, '2027-01-01 01:17:46.466621+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 1, '2027-01-01 01:17:46.017266+00', '2027-01-01 01:17:46.017266+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 2, '2027-01-01 01:17:46.172716+00', '2027-01-01 01:17:46.172716+00', 1200, 100, 1, '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 3, '2027-01-01 01:17:46.183375+00', '2027-01-01 01:17:46.183375+00', 300, 0, 1, '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 4, '2027-01-01 01:17:46.211125+00', '2027-01-01 01:17:46.211125+00', 100, NULL, NULL, '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 5, '2027-01-01 01:17:46.234004+00', '2027-01-01 01:17:46.234004+00', 70, 0, 1, '2bd902d8-43b1-46a9-a7ba-565c4506cb68', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 6, '2027-01-01 01:17:46.349097+00', '2027-01-01 01:17:46.349097+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 7, '2027-01-01 01:17:46.446525+00', '2027-01-01 01:17:46.446525+00', 6, 14, 1, '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 8, '2027-01-01 01:17:46.456242+00', '2027-01-01 01:17:46.456242+00', 192, 26, 1, '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, 0, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, 0, NULL, 'table', '0.4.2', NULL, 191.25, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 9, '2027-01-01 01:17:46.463611+00', '2027-01-01 01:17:46.463611+00', 0, 5, 1, '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 10, '2027-01-01 01:17:46.476272+00', '2027-01-01 01:17:46.476272+00', 120, 0, 1, 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 11, '2027-01-01 01:17:46.59979+00', '2027-01-01 01:17:46.59979+00', 30, NULL, NULL, 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 12, '2027-01-01 01:17:46.644846+00', '2027-01-01 00:17:45+00', 450, 1100, 1, 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'charge', 'executor', 'gpt-5-mini', 1002792, '0000000063616c6c', 1000, 100, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'resp_2', 'table', '0.4.2', NULL, 450, 'ea9005f8bbeece43748c74a08bae40dd', '2027-01-01 00:17:46+00');
INSERT INTO public.liveness VALUES
	(true, '2027-01-01 01:17:48.764803+00', '2027-01-01 01:17:48.764803+00', '{"996674c3": 1798766268.764803}', NULL, NULL, NULL, '{"10": 0}', '929');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL),
	(6, '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', 6, NULL, NULL),
	(7, '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', 12, NULL, NULL),
	(8, 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', 2, NULL, NULL),
	(9, '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', 1, NULL, NULL),
	(10, 'd29e67f7c1fe184f7d7b025d5180da6a14d34b6e2a7ce654820cea1860de98a3', 1, NULL, NULL);
INSERT INTO public.model_spans VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '2027-01-01 00:17:45+00', '2027-01-01 00:17:46+00', true, false, '0000000063616c6c', '0000006167656e74', 'resp_2', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '2027-01-01 00:17:46+00', '2027-01-01 00:17:47+00', false, false, '00006661696c6564', '0000006167656e74', NULL, 'ac6a4ca2:failed'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '11f4e829-a002-ee76-db51-7828cb459df4', '2027-01-01 00:17:45+00', '2027-01-01 00:17:46+00', true, false, '0000000063616c6c', '0000006167656e74', NULL, 'ac6a4ca2:1000:100');
INSERT INTO public.pending_spans VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '11f4e829-a002-ee76-db51-7828cb459df4', '11f4e829-a002-ee76-db51-7828cb459df4', '2027-01-01 01:17:56.656534+00', '0000000063616c6c', '{"trace_id":"11f4e829-a002-ee76-db51-7828cb459df4","id":"0000000063616c6c","kind":"model","started_at":"2027-01-01T00:17:45Z","ended_at":"2027-01-01T00:17:46Z","agent":"shop","parent_id":"0000006167656e74","call":{"request_model":"gpt-5-mini","tokens":[1000,100,0,0,0],"fingerprint":"ac6a4ca2:1000:100"},"texts":{}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '1a7f7160-b969-4b64-d016-937f47c93f79', '1a7f7160-b969-4b64-d016-937f47c93f79', '2027-01-01 01:18:46.656534+00', '', '{"trace_id":"1a7f7160-b969-4b64-d016-937f47c93f79","id":"00000000726f6f74","kind":"workflow","started_at":"2027-01-01T00:17:44Z","ended_at":"2027-01-01T00:17:45Z","agent":"shop","texts":{}}');
INSERT INTO public.pending_stops VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2027-01-01 01:17:48.770401+00');
INSERT INTO public.prices VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 1, 'p1', 'ours', '2027-01-01 01:17:46.355591+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:38ee1c4b-4b46-4bda-af11-cfac1680535d', 'b166ec7afa8ac98863be88ff2f5f4c33', 1, '38ee1c4b-4b46-4bda-af11-cfac1680535d'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'finish:38ee1c4b-4b46-4bda-af11-cfac1680535d', '5de408915a956c9b0a3ae6a925bfd4bd', 1, '38ee1c4b-4b46-4bda-af11-cfac1680535d'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'api_key:80d5daa0-e495-4ac7-b1c7-90f334ed09c7', '783e63f7e9ef372c9bf66cf1b95c392a', 1, '80d5daa0-e495-4ac7-b1c7-90f334ed09c7'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:814696d6-1349-4edf-88c0-db40633e7633', '614aa97d7471a9c0b1d4d95abc6cfff4', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'hold:814696d6-1349-4edf-88c0-db40633e7633:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '814696d6-1349-4edf-88c0-db40633e7633:h1'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:814696d6-1349-4edf-88c0-db40633e7633:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:814696d6-1349-4edf-88c0-db40633e7633:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'pause:814696d6-1349-4edf-88c0-db40633e7633:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'answer:814696d6-1349-4edf-88c0-db40633e7633:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'resume:814696d6-1349-4edf-88c0-db40633e7633:q1', '5cafd9655bf14f304467cb521208496b', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:f', 'b6ada6f9d4fcc5e35c1acf9f3029d30e', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'finish:814696d6-1349-4edf-88c0-db40633e7633', '63da3af83b3d16458cfb4bb827352b85', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'refund:814696d6-1349-4edf-88c0-db40633e7633:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '814696d6-1349-4edf-88c0-db40633e7633'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'ce942ca0903195c3a532e4c85bf87978', 1, '8d2bce70-0582-4e5e-880b-d6f3bee5c66f'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'pause:8d2bce70-0582-4e5e-880b-d6f3bee5c66f:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '8d2bce70-0582-4e5e-880b-d6f3bee5c66f'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'answer:8d2bce70-0582-4e5e-880b-d6f3bee5c66f:q1', '33fdac9939051c0a9625d414f698d276', 1, '8d2bce70-0582-4e5e-880b-d6f3bee5c66f'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:2bd902d8-43b1-46a9-a7ba-565c4506cb68', '773dbfc185c39cec31126d49c261ed5e', 1, '2bd902d8-43b1-46a9-a7ba-565c4506cb68'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:2bd902d8-43b1-46a9-a7ba-565c4506cb68:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '2bd902d8-43b1-46a9-a7ba-565c4506cb68'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'finish:2bd902d8-43b1-46a9-a7ba-565c4506cb68', '3e79bdc6624d3586adf2c941733ded75', 1, '2bd902d8-43b1-46a9-a7ba-565c4506cb68'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:ea94b098-2419-4857-8c16-5745b5669c3e', '7aca714ae3de6fb7c746ac4d8a5f4f8f', 1, 'ea94b098-2419-4857-8c16-5745b5669c3e'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:c', 'e4bbf8e53965ed713d3679b8c61f9cc9', 1, 'ea94b098-2419-4857-8c16-5745b5669c3e'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:9f7b2642-2b7e-44b1-9b8c-c5802b7bf796', '08afbf0918941af9ccaff0631258b1da', 1, '9f7b2642-2b7e-44b1-9b8c-c5802b7bf796'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:df1b064c-389a-4738-8b4c-f6490c0d3de3', 'f62ae5c02c1843f0337da884210599ae', 1, 'df1b064c-389a-4738-8b4c-f6490c0d3de3'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'hold:df1b064c-389a-4738-8b4c-f6490c0d3de3:open', '86be651783a89146b253893365d6fb71', 1, 'df1b064c-389a-4738-8b4c-f6490c0d3de3:open'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', '786ea94d22d0dfe39bbc5447cef0bdbd', 1, '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'pause:0ac54f2f-73ad-40ee-a621-bd58c3a7bab6:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'release:0ac54f2f-73ad-40ee-a621-bd58c3a7bab6:w1', '', 1, ''),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:paused', 'f276930f30490b220ab99ae820d8c01a', 1, '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', '54ee658c6be63e8c6d3bc180a4186c42', 1, 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', 'd23211e6657695f0643ce4b7c3f0b5bc', 1, 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:steps', '850625b911d2494363030ede846be214', 1, 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'release:e02f40ad-2f9d-4c30-a45f-91569e5f8ef4:w1', '', 1, ''),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:release', 'c355932284c1aef75219dca1cfba6d85', 1, 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'claim:c1', '86ddfcff77e176dbee462c5a8d131c40', 1, 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:0cad842a-eaf7-49a7-a700-4de67b219695', '89cf78b87c9b050e1af037ad10bcc841', 1, '0cad842a-eaf7-49a7-a700-4de67b219695'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'hold:0cad842a-eaf7-49a7-a700-4de67b219695:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '0cad842a-eaf7-49a7-a700-4de67b219695:left'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'finish:f8d63aeb-bb76-5e75-8c13-80771bdd42d2', '1cf4b02fd843e5640eb57877d65650e6', 1, 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'api_key:ca909fb3-2702-40a3-861f-dbd786a2342f', '906bb08ab4271188d807473e0c59d7fc', 1, 'ca909fb3-2702-40a3-861f-dbd786a2342f'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:5bebde59-cf59-4005-a19d-b88e676a45fa', 'a7ad3b56dea2a7638645bcfeb718d375', 1, '5bebde59-cf59-4005-a19d-b88e676a45fa'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:5bebde59-cf59-4005-a19d-b88e676a45fa:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, '5bebde59-cf59-4005-a19d-b88e676a45fa'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:5bebde59-cf59-4005-a19d-b88e676a45fa:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, '5bebde59-cf59-4005-a19d-b88e676a45fa'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:5bebde59-cf59-4005-a19d-b88e676a45fa:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, '5bebde59-cf59-4005-a19d-b88e676a45fa:unpriced'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'hold:5bebde59-cf59-4005-a19d-b88e676a45fa:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, '5bebde59-cf59-4005-a19d-b88e676a45fa:open'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:c526e7c5-b076-4ea0-9535-39932dff1293', '505df8bdb6f4c9bfeab419516177b65f', 1, 'c526e7c5-b076-4ea0-9535-39932dff1293'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'usage:c526e7c5-b076-4ea0-9535-39932dff1293:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, 'c526e7c5-b076-4ea0-9535-39932dff1293'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'refund:c526e7c5-b076-4ea0-9535-39932dff1293:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, 'c526e7c5-b076-4ea0-9535-39932dff1293'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:0006f079-3bc1-4628-b48e-888dfb9b45af', '87f1de1c06db8ba187ebfcba600e68c4', 1, '0006f079-3bc1-4628-b48e-888dfb9b45af'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:erase', '64da707d73606a9843cc8c6184fa1fb7', 1, '0006f079-3bc1-4628-b48e-888dfb9b45af'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '7d05429b-cee1-44f7-9c0e-927cd19f48d0'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'results:bdbe830b-207f-4ee6-bef2-909b3ac71f7d:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, 'f66bcce1-f2f2-4b57-b125-7b085077f9a3'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:void', '36d40da2a5cff4c5f3519c9c894036f7', 1, '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:mark', '33e3c3228b803a0066d67b598be22015', 1, 'e6a855c3-d943-5b55-9d82-17730eae2b55'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'key:evals', 'c810b0f314e895d93f98c79646b3af35', 1, '8e4b88c7-5d55-4111-abab-84c246885de8'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'grades:dab76b39-7027-40f5-96ba-313d8504db67:g1', '510d66496759ec31bb068e75de7c5cbe', 1, 'dab76b39-7027-40f5-96ba-313d8504db67'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'finish:33ada5c6-ada7-499f-bc95-aa06eae0bbe5', '3881b256dfdaefe68a19df78998d1992', 1, '33ada5c6-ada7-499f-bc95-aa06eae0bbe5'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:c9d8206a-9c23-4615-b38d-f9cba6f81f66', '0263748949ec4649093bace6c3a07886', 1, 'c9d8206a-9c23-4615-b38d-f9cba6f81f66'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'create:c100e51e-37ea-4792-852e-ebc9f59e6398', '474620795d74c8b768d7e2a413b95db4', 1, 'c100e51e-37ea-4792-852e-ebc9f59e6398');
INSERT INTO public.result_chunks VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'f1e8badd-b739-4757-86e2-8d995d9a290e', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}', '{}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '432f76c5-ee11-417c-abab-908664b28ffe', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '77fcf1fc-b9e8-49ae-b8e1-318dfe597fd6', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'a1ff8388-c6a7-4d11-bee4-c2ae7513a7b4', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}', '{}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '05e0c96b-34eb-4ea3-80f9-68105661d2df', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '6ecdadfd-42f8-4137-81a0-4646eb10e885', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}', '{}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '315d8e0e-f4ef-4b4d-b90e-75bb249d8f9f', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e02ec984-3bc3-4e89-847a-5063e81f72f2', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'cf14afd8-2bbb-4755-9da9-7d642b5bd42c', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '6f29b4e6-fff7-4cda-a52b-5dc276cce16e', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}', '{"values":{"duration_ms":[40.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '72639173-3bc9-455b-a3e9-0d042499bf23', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '39432ae4-7a74-4e9b-8273-d55f78f43faf', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.9,null,null],["b",null,null,0.9,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.9,0.9,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["8942688c-fabc-43b2-a906-6c8b5b19d990","c5c2e632-73bb-46b4-8562-0cb5c5981709",null]}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ef53b5da-1e2b-4f99-ab4f-34b127d33d20', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.5,null,null],["b",null,null,0.5,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.5,0.5,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["72f03749-a2cb-40be-876e-bd6de8f793b0","e8312144-aff5-4c8c-9b6a-e019178f780a",null]}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'd63a02f0-9ec3-49d4-a8ac-ec2db9475e8e', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.7,null,null],["b",null,null,0.7,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.7,0.7,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["09b935a5-234f-405e-9553-c2d867bce6ee","d8ff12eb-2bc6-42bd-ae12-891f1775e78e",null]}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'be9d7f7e-6b6b-4e48-98c4-c447939a65b9', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}');
INSERT INTO public.result_grades VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ef53b5da-1e2b-4f99-ab4f-34b127d33d20', 'dab76b39-7027-40f5-96ba-313d8504db67', 0, 1, '{2}', 'f', '[{"tone":2.0}]', '["Curt"]');
INSERT INTO public.run_counts VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '46e85fd4-d2cb-538b-82fe-3524396e89e0', 'test', 'completed', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'test', 'completed', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'test', 'queued', 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'test', 'running', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'test', 'completed', 5),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'completed', 3),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'queued', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'test', 'running', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', 'test', 'completed', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'awaiting_input', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'running', 6),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'agent', 'cancelled', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'agent', 'running', 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'agent', 'error', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', 'agent', 'queued', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'error', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'agent', 'cancelled', 2),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'agent', 'completed', 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'agent', 'running', 1);
INSERT INTO public.run_payloads VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', 'input', '{"ask":"naïve 🙂"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', 'answer', '{"go":true}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', 'output', '[1,2.5,null]'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'answer', '"Yes"'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', 'input', '{"job":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', 'input', '{"job":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'a8faf234-1e10-5ee2-bcb7-b29020190fa1', 'input', '{"job":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '0006f079-3bc1-4628-b48e-888dfb9b45af', 'input', '"private"'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', 'input', '"naïve"');
INSERT INTO public.runs VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7a60b34a-6dfa-4f20-beda-b3dbf30b3f62', '46e85fd4-d2cb-538b-82fe-3524396e89e0', '2027-01-01 01:17:46.044379+00', 'test', 'completed', 'retired', 'background', 'api', '7a60b34a-6dfa-4f20-beda-b3dbf30b3f62', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.044379Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.044379+00', NULL, '2027-01-01 01:17:46.044379+00', NULL, '2027-01-01 01:17:46.044379+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2027-01-01 01:17:46.058184+00', NULL, '2027-01-01 01:17:46.058184+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"7a60b34a-6dfa-4f20-beda-b3dbf30b3f62","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"46e85fd4-d2cb-538b-82fe-3524396e89e0","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"7a60b34a-6dfa-4f20-beda-b3dbf30b3f62","session_id":"7a60b34a-6dfa-4f20-beda-b3dbf30b3f62","started_at":"2027-01-01T01:17:46.044379Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.044379Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.044379Z","events_expired_at":"2027-01-01T01:17:46.058184Z","private_history_expired_at":"2027-01-01T01:17:46.058184Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '38ee1c4b-4b46-4bda-af11-cfac1680535d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.028552+00', 'agent', 'completed', 'hélper', 'user', 'api', '38ee1c4b-4b46-4bda-af11-cfac1680535d', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.028552+00', NULL, '2027-01-01 01:17:46.028552+00', NULL, '2027-01-01 01:17:46.037331+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.058184+00', NULL, '2027-01-01 01:17:46.058184+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"38ee1c4b-4b46-4bda-af11-cfac1680535d","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"38ee1c4b-4b46-4bda-af11-cfac1680535d","session_id":"38ee1c4b-4b46-4bda-af11-cfac1680535d","started_at":"2027-01-01T01:17:46.028552Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T01:17:46.028552Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.037331Z","events_expired_at":"2027-01-01T01:17:46.058184Z","private_history_expired_at":"2027-01-01T01:17:46.058184Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.151956+00', 'agent', 'completed', 'hélper', 'user', 'api', '814696d6-1349-4edf-88c0-db40633e7633', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["814696d6-1349-4edf-88c0-db40633e7633"]}', NULL, NULL, 'w2', 'w1', '2027-01-01 01:17:46.151956+00', '2027-01-01 01:17:46.15721+00', '2027-01-01 01:17:46.201798+00', NULL, '2027-01-01 01:17:46.208494+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2027-01-01T01:17:46.187678Z"},"input_status":"answered","updated_at":"2027-01-01T01:17:46.195499Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"814696d6-1349-4edf-88c0-db40633e7633","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"814696d6-1349-4edf-88c0-db40633e7633","session_id":"814696d6-1349-4edf-88c0-db40633e7633","started_at":"2027-01-01T01:17:46.151956Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2027-01-01T01:17:46.151956Z","last_heartbeat_at":"2027-01-01T01:17:46.157210Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.208494Z","input_status":"answered","input_updated_at":"2027-01-01T01:17:46.195499Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.218817+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.218817+00', NULL, '2027-01-01 01:17:46.22203+00', NULL, '2027-01-01 01:17:46.226699+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2027-01-01T01:17:46.222030Z"},"input_status":"answered","updated_at":"2027-01-01T01:17:46.224488Z","resume_status":"continued","continuation_run_id":"2bd902d8-43b1-46a9-a7ba-565c4506cb68"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","session_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","started_at":"2027-01-01T01:17:46.218817Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T01:17:46.218817Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.226699Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2027-01-01T01:17:46.224488Z","resume_status":"continued","continuation_run_id":"2bd902d8-43b1-46a9-a7ba-565c4506cb68","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2bd902d8-43b1-46a9-a7ba-565c4506cb68', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.226699+00', 'agent', 'error', 'hélper', 'user', 'api', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f"}', NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.226699+00', NULL, '2027-01-01 01:17:46.234004+00', NULL, '2027-01-01 01:17:46.241901+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"2bd902d8-43b1-46a9-a7ba-565c4506cb68","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","session_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","started_at":"2027-01-01T01:17:46.226699Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T01:17:46.226699Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.241901Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"8d2bce70-0582-4e5e-880b-d6f3bee5c66f","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea94b098-2419-4857-8c16-5745b5669c3e', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.245559+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'ea94b098-2419-4857-8c16-5745b5669c3e', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.245559+00', NULL, '2027-01-01 01:17:46.247519+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2027-01-01T01:17:46.247519Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"ea94b098-2419-4857-8c16-5745b5669c3e","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"ea94b098-2419-4857-8c16-5745b5669c3e","session_id":"ea94b098-2419-4857-8c16-5745b5669c3e","started_at":"2027-01-01T01:17:46.245559Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.247519Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '9f7b2642-2b7e-44b1-9b8c-c5802b7bf796', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.254315+00', 'agent', 'queued', 'hélper', 'user', 'api', '9f7b2642-2b7e-44b1-9b8c-c5802b7bf796', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2027-01-01T01:17:46.254315Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.254315+00', '2027-01-01 02:17:46.254315+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.256412+00', 'agent', 'running', 'hélper', 'user', 'api', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["df1b064c-389a-4738-8b4c-f6490c0d3de3"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.256412+00', NULL, '2027-01-01 01:17:46.258513+00', '2027-01-01 01:18:46.256412+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.260888+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '0ac54f2f-73ad-40ee-a621-bd58c3a7bab6', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["df1b064c-389a-4738-8b4c-f6490c0d3de3"],"payer_ids":["df1b064c-389a-4738-8b4c-f6490c0d3de3"]}', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', 'df1b064c-389a-4738-8b4c-f6490c0d3de3', 'w1', 'w1', '2027-01-01 01:17:46.260888+00', NULL, '2027-01-01 01:17:46.263244+00', '2027-01-01 02:17:46.263244+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2027-01-01T01:17:46.263244Z","expires_at":"2027-01-01T02:17:46.263244Z"},"input_status":"pending","updated_at":"2027-01-01T01:17:46.263244Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.267014+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.273415+00', 'agent', 'running', 'hélper', 'user', 'api', 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.273415+00', NULL, '2027-01-01 01:17:46.273415+00', '2027-01-01 01:18:16.275972+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2027-01-01T01:17:46.275972Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', '2027-01-01 01:17:46.290922+00', 'agent', 'error', 'queued', 'user', 'api', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T01:17:46.290922Z"}', '{"payer_ids":["e02f40ad-2f9d-4c30-a45f-91569e5f8ef4"]}', NULL, NULL, 'w2', 'w2', '2027-01-01 01:17:46.309243+00', NULL, '2027-01-01 01:17:46.309243+00', NULL, '2027-01-01 01:17:46.326093+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"f8d63aeb-bb76-5e75-8c13-80771bdd42d2","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","session_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","started_at":"2027-01-01T01:17:46.290922Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2027-01-01T01:17:46.309243Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2027-01-01T01:17:46.290922Z","first_attempt_run_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","previous_attempt_run_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","next_attempt_run_id":"a8faf234-1e10-5ee2-bcb7-b29020190fa1","ended_at":"2027-01-01T01:17:46.326093Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run a8faf234-1e10-5ee2-bcb7-b29020190fa1."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","first_started_at":"2027-01-01T01:17:46.282136Z","previous_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","next_id":"a8faf234-1e10-5ee2-bcb7-b29020190fa1","backoff_until":"2027-01-01T01:17:46.290922Z"}', '2027-01-01 01:17:46.290922+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', '2027-01-01 01:17:46.282136+00', 'agent', 'cancelled', 'queued', 'user', 'api', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T01:17:46.282136Z"}', '{"payer_ids":["e02f40ad-2f9d-4c30-a45f-91569e5f8ef4"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.282136+00', NULL, '2027-01-01 01:17:46.286958+00', NULL, '2027-01-01 01:17:46.290921+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","session_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","started_at":"2027-01-01T01:17:46.282136Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2027-01-01T01:17:46.282136Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"f8d63aeb-bb76-5e75-8c13-80771bdd42d2","ended_at":"2027-01-01T01:17:46.290921Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run f8d63aeb-bb76-5e75-8c13-80771bdd42d2."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"f8d63aeb-bb76-5e75-8c13-80771bdd42d2","last_id":"a8faf234-1e10-5ee2-bcb7-b29020190fa1"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '0cad842a-eaf7-49a7-a700-4de67b219695', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.318183+00', 'agent', 'running', 'hélper', 'user', 'api', '0cad842a-eaf7-49a7-a700-4de67b219695', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["f8d63aeb-bb76-5e75-8c13-80771bdd42d2"],"payer_ids":["e02f40ad-2f9d-4c30-a45f-91569e5f8ef4"]}', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', 'f8d63aeb-bb76-5e75-8c13-80771bdd42d2', 'w1', 'w1', '2027-01-01 01:17:46.318183+00', NULL, '2027-01-01 01:17:46.320287+00', '2027-01-01 01:18:16.326093+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2027-01-01T01:17:46.326093Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'a8faf234-1e10-5ee2-bcb7-b29020190fa1', '32b7a8b8-5d09-5ffd-8513-a6f8d6eaf0d6', '2027-01-01 01:17:46.326094+00', 'agent', 'queued', 'queued', 'user', 'api', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T01:17:46.326094Z"}', '{"payer_ids":["e02f40ad-2f9d-4c30-a45f-91569e5f8ef4"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.326094+00', '2027-01-01 01:27:46.320287+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"e02f40ad-2f9d-4c30-a45f-91569e5f8ef4","first_started_at":"2027-01-01T01:17:46.282136Z","previous_id":"f8d63aeb-bb76-5e75-8c13-80771bdd42d2","backoff_until":"2027-01-01T01:18:16.326094Z","awaited_holds":1}', '2027-01-01 01:27:46.320287+00', '2027-01-01 01:27:46.320287+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '5bebde59-cf59-4005-a19d-b88e676a45fa', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.363436+00', 'agent', 'running', 'hélper', 'user', 'api', '5bebde59-cf59-4005-a19d-b88e676a45fa', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.363436+00', NULL, '2027-01-01 01:17:46.466621+00', '2027-01-01 01:18:46.363436+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2027-01-01",100,98]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c526e7c5-b076-4ea0-9535-39932dff1293', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.474091+00', 'agent', 'error', 'hélper', 'user', 'api', 'c526e7c5-b076-4ea0-9535-39932dff1293', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.474091+00', NULL, '2027-01-01 01:17:46.476272+00', NULL, '2027-01-01 01:17:46.57428+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2027-01-01T01:17:46.476272Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.57428+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"c526e7c5-b076-4ea0-9535-39932dff1293","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"c526e7c5-b076-4ea0-9535-39932dff1293","session_id":"c526e7c5-b076-4ea0-9535-39932dff1293","started_at":"2027-01-01T01:17:46.474091Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T01:17:46.474091Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.574280Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T01:17:46.574280Z","attempt":1,"customer":"gone","erased_at":"2027-01-01T01:17:46.590926Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2027-01-01",90,0]]', '2027-01-01 01:17:46.57428+00', NULL, '2027-01-01 01:17:46.590926+00', NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '0006f079-3bc1-4628-b48e-888dfb9b45af', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.609676+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '0006f079-3bc1-4628-b48e-888dfb9b45af', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:46.609676+00', NULL, '2027-01-01 01:17:46.609676+00', NULL, '2027-01-01 01:17:46.612231+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2027-01-01T01:17:46.612231Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.612231+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"0006f079-3bc1-4628-b48e-888dfb9b45af","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"0006f079-3bc1-4628-b48e-888dfb9b45af","session_id":"0006f079-3bc1-4628-b48e-888dfb9b45af","started_at":"2027-01-01T01:17:46.609676Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T01:17:46.609676Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:17:46.612231Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T01:17:46.612231Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.612231+00', true, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '1f25d50c-2430-52b8-8a41-03685b035ab8', '2027-01-01 00:17:44+00', 'agent', 'completed', 'shop', 'user', 'otel', 'chat', 'agent', '{"team": "c"}', '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:17:44+00', NULL, '2027-01-01 01:17:46.625949+00', NULL, '2027-01-01 00:17:49+00', NULL, NULL, NULL, '{"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 1100, "credits": 450}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 450, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"ea9005f8-bbee-ce43-748c-74a08bae40dd","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"1f25d50c-2430-52b8-8a41-03685b035ab8","agent_name":"shop","kind":"agent","origin":"user","source":"otel","thread_id":"chat","session_id":"chat","started_at":"2027-01-01T00:17:44Z","metadata":{"team":"c"},"credits":450,"tokens":1100,"usage_by_role":{"executor":{"credits":450,"tokens":1100,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":450,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"name":"agent","annotations":{},"running_at":"2027-01-01T00:17:44Z","max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T00:17:49Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 2, true, NULL, 450, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T00:17:44Z","last_at":"2027-01-01T00:17:49Z","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T00:17:44Z","ended_at":"2027-01-01T00:17:49Z","name":"agent"},"conversation_at":"2027-01-01T00:17:44Z"}', true, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '11f4e829-a002-ee76-db51-7828cb459df4', '1f25d50c-2430-52b8-8a41-03685b035ab8', '2027-01-01 00:17:44+00', 'agent', 'running', 'shop', 'user', 'otel', '11f4e829-a002-ee76-db51-7828cb459df4', 'agent', NULL, '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 00:17:44+00', NULL, '2027-01-01 01:17:46.656534+00', '2027-01-01 01:27:46.656534+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T00:17:44Z","last_at":"2027-01-01T00:17:47Z","last_parent_id":"000000656e747279","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T00:17:44Z","ended_at":"2027-01-01T00:17:47Z","parent_id":"000000656e747279","name":"agent"},"last_agent":{"id":"0000006167656e74","started_at":"2027-01-01T00:17:44Z","ended_at":"2027-01-01T00:17:47Z","parent_id":"000000656e747279","name":"agent"}}', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.662685+00', 'test', 'completed', 'hélper', 'background', 'api', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.662685Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.662685+00', NULL, '2027-01-01 01:17:46.667579+00', NULL, '2027-01-01 01:17:46.667579+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"fecd73f1-d0d2-44e2-baf2-960f0cd3e453","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"fecd73f1-d0d2-44e2-baf2-960f0cd3e453","session_id":"fecd73f1-d0d2-44e2-baf2-960f0cd3e453","started_at":"2027-01-01T01:17:46.662685Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.662685Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.667579Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.675767+00', 'test', 'running', 'hélper', 'background', 'api', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.675767Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.675767+00', NULL, '2027-01-01 01:17:46.675767+00', '2027-01-01 03:17:46.675767+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}}},"carried":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '763788b3-b022-48f6-96f0-0688d7b4b29d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.681508+00', 'test', 'completed', 'hélper', 'background', 'api', '763788b3-b022-48f6-96f0-0688d7b4b29d', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.681508Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.681508+00', NULL, '2027-01-01 01:17:46.681508+00', NULL, '2027-01-01 01:17:46.681508+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"763788b3-b022-48f6-96f0-0688d7b4b29d","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"bf546fe8-8ff4-5ba8-b23d-870ac6db05b4","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"763788b3-b022-48f6-96f0-0688d7b4b29d","session_id":"763788b3-b022-48f6-96f0-0688d7b4b29d","started_at":"2027-01-01T01:17:46.681508Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.681508Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.681508Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","variants":[{"variant":"linux","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"metrics":{}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"linux":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:46.685291+00', 'test', 'running', 'hélper', 'background', 'api', 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.685291Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.689681+00', NULL, '2027-01-01 01:17:46.689681+00', '2027-01-01 03:17:46.689681+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '4e72d9fd-7008-404a-b12e-cef3592958e3', '62787979-5965-55ae-9f77-f7478c7a9b3c', '2027-01-01 01:17:46.697605+00', 'test', 'completed', 'gated', 'background', 'api', '4e72d9fd-7008-404a-b12e-cef3592958e3', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.697605Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.697605+00', NULL, '2027-01-01 01:17:46.697605+00', NULL, '2027-01-01 01:17:46.697605+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"4e72d9fd-7008-404a-b12e-cef3592958e3","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"62787979-5965-55ae-9f77-f7478c7a9b3c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"4e72d9fd-7008-404a-b12e-cef3592958e3","session_id":"4e72d9fd-7008-404a-b12e-cef3592958e3","started_at":"2027-01-01T01:17:46.697605Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.697605Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.697605Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', '62787979-5965-55ae-9f77-f7478c7a9b3c', '2027-01-01 01:17:46.700796+00', 'test', 'completed', 'gated', 'background', 'api', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.700796Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.700796+00', NULL, '2027-01-01 01:17:46.700796+00', NULL, '2027-01-01 01:17:46.700796+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"f66bcce1-f2f2-4b57-b125-7b085077f9a3","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"62787979-5965-55ae-9f77-f7478c7a9b3c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"f66bcce1-f2f2-4b57-b125-7b085077f9a3","session_id":"f66bcce1-f2f2-4b57-b125-7b085077f9a3","started_at":"2027-01-01T01:17:46.700796Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.700796Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.700796Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', '62787979-5965-55ae-9f77-f7478c7a9b3c', '2027-01-01 01:17:46.70326+00', 'test', 'completed', 'gated', 'background', 'api', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.703260Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.70326+00', NULL, '2027-01-01 01:17:46.70326+00', NULL, '2027-01-01 01:17:46.70326+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"62787979-5965-55ae-9f77-f7478c7a9b3c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc","session_id":"dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc","started_at":"2027-01-01T01:17:46.703260Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.703260Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.703260Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'dab76b39-7027-40f5-96ba-313d8504db67', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', '2027-01-01 01:17:46.73793+00', 'test', 'running', 'judged', 'background', 'api', 'dab76b39-7027-40f5-96ba-313d8504db67', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.737930Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.73793+00', NULL, '2027-01-01 01:17:46.73793+00', '2027-01-01 03:17:46.73793+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 1, '{"shards":{"received":1,"carried":0,"expected":2}}', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '26cfbc7e-a37b-428c-a90e-c189303a47b0', '62787979-5965-55ae-9f77-f7478c7a9b3c', '2027-01-01 01:17:46.705673+00', 'test', 'completed', 'gated', 'background', 'api', '26cfbc7e-a37b-428c-a90e-c189303a47b0', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.705673Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.705673+00', NULL, '2027-01-01 01:17:46.705673+00', NULL, '2027-01-01 01:17:46.705673+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"26cfbc7e-a37b-428c-a90e-c189303a47b0","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"62787979-5965-55ae-9f77-f7478c7a9b3c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"26cfbc7e-a37b-428c-a90e-c189303a47b0","session_id":"26cfbc7e-a37b-428c-a90e-c189303a47b0","started_at":"2027-01-01T01:17:46.705673Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.705673Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.705673Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', '62787979-5965-55ae-9f77-f7478c7a9b3c', '2027-01-01 01:17:46.709608+00', 'test', 'completed', 'gated', 'background', 'api', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.709608Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.709608+00', NULL, '2027-01-01 01:17:46.709608+00', NULL, '2027-01-01 01:17:46.709608+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2027-01-01 01:17:46.71188+00', 'Another project''s', '{"id":"7bbe4773-8dfd-4a20-92ce-cb66e7b85a33","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"62787979-5965-55ae-9f77-f7478c7a9b3c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"7bbe4773-8dfd-4a20-92ce-cb66e7b85a33","session_id":"7bbe4773-8dfd-4a20-92ce-cb66e7b85a33","started_at":"2027-01-01T01:17:46.709608Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.709608Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.709608Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2027-01-01T01:17:46.711880Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '8e4b88c7-5d55-4111-abab-84c246885de8', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', '2027-01-01 01:17:46.730283+00', 'test', 'completed', 'judged', 'background', 'api', '8e4b88c7-5d55-4111-abab-84c246885de8', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.730283Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.730283+00', NULL, '2027-01-01 01:17:46.730283+00', NULL, '2027-01-01 01:17:46.730283+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"8e4b88c7-5d55-4111-abab-84c246885de8","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"9a7fbccf-12c6-5233-8a4c-2402ac3d49eb","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"8e4b88c7-5d55-4111-abab-84c246885de8","session_id":"8e4b88c7-5d55-4111-abab-84c246885de8","started_at":"2027-01-01T01:17:46.730283Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.730283Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.730283Z","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"attempt":1,"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}},"variants":[{"variant":"small","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', '9a7fbccf-12c6-5233-8a4c-2402ac3d49eb', '2027-01-01 01:17:46.753518+00', 'test', 'completed', 'judged', 'background', 'api', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T01:17:46.753518Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:17:46.753518+00', NULL, '2027-01-01 01:17:46.753518+00', NULL, '2027-01-01 01:17:46.756807+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 2, '{"shards":{"received":1,"carried":1,"expected":2}}', '{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"33ada5c6-ada7-499f-bc95-aa06eae0bbe5","workspace_id":"71239ebd-c6df-4c66-a3f8-6b27e157b351","agent_id":"9a7fbccf-12c6-5233-8a4c-2402ac3d49eb","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"33ada5c6-ada7-499f-bc95-aa06eae0bbe5","session_id":"33ada5c6-ada7-499f-bc95-aa06eae0bbe5","started_at":"2027-01-01T01:17:46.753518Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T01:17:46.753518Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T01:17:46.756807Z","tests":{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"shards":{"received":1,"carried":1,"expected":2},"key":"9","attempt":2,"metrics":{"score":{"mean":0.6,"count":4},"rude":{"mean":0.1,"count":4},"words":{"mean":9.0,"count":4},"credits":{"mean":30.0,"count":4},"tokens":{"mean":7.0,"count":4},"tone":{"mean":2.0,"count":1}},"variants":[{"variant":"large","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.7,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}},{"variant":"small","tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.5,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2},"tone":{"mean":2.0,"count":1}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}},"large":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}},"carried":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:48.768138+00', 'agent', 'running', 'hélper', 'user', 'api', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 01:17:48.768138+00', NULL, '2027-01-01 01:17:48.768138+00', '2027-01-01 01:18:18.770401+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2027-01-01T01:17:48.770401Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c100e51e-37ea-4792-852e-ebc9f59e6398', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', '2027-01-01 01:17:48.772969+00', 'agent', 'running', 'hélper', 'user', 'api', 'c100e51e-37ea-4792-852e-ebc9f59e6398', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["c9d8206a-9c23-4615-b38d-f9cba6f81f66"]}', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', 'w1', 'w1', '2027-01-01 01:17:48.772969+00', NULL, '2027-01-01 01:17:48.772969+00', '2027-01-01 01:18:48.772969+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2027-01-01 01:17:45.517404+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2027-01-01 01:17:45.597587+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2027-01-01 01:17:45.618259+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2027-01-01 01:17:45.628204+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2027-01-01 01:17:45.640872+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2027-01-01 01:17:45.694389+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2027-01-01 01:17:45.795367+00'),
	(8, '0008_traces', 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', '2027-01-01 01:17:45.814255+00'),
	(9, '0009_audit_checks', '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', '2027-01-01 01:17:45.817922+00'),
	(10, '0010_metrics_and_grades', 'd29e67f7c1fe184f7d7b025d5180da6a14d34b6e2a7ce654820cea1860de98a3', '2027-01-01 01:17:45.82115+00');
INSERT INTO public.staged_uploads VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'be9d7f7e-6b6b-4e48-98c4-c447939a65b9', '2027-01-01 01:17:46.76064+00');
INSERT INTO public.stalls VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 01:17:48.764803+00', '2027-01-01 01:17:47.764803+00');
INSERT INTO public.steps VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', '2027-01-01 01:17:46.187678+00', '2027-01-01 01:17:46.195499+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '814696d6-1349-4edf-88c0-db40633e7633', '2027-01-01 01:17:46.15721+00', '2027-01-01 01:17:46.201798+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '8d2bce70-0582-4e5e-880b-d6f3bee5c66f', '2027-01-01 01:17:46.22203+00', '2027-01-01 01:17:46.224488+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea94b098-2419-4857-8c16-5745b5669c3e', '2027-01-01 01:17:46.247519+00', '2027-01-01 01:17:46.247519+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e518741c-a5e5-4a6a-9cf5-bb374ddd32f6', '2027-01-01 01:17:46.275972+00', '2027-01-01 01:17:46.275972+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e02f40ad-2f9d-4c30-a45f-91569e5f8ef4', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '2027-01-01 00:17:47+00', '2027-01-01 00:17:48+00', 0, 'agent', '0000657870657274', 'expert', 'ok', NULL, NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '2027-01-01 00:17:45+00', '2027-01-01 00:17:46+00', 12, 'model', '0000000063616c6c', 'gpt-5-mini', 'ok', NULL, NULL, '{"input":"naïve"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'ea9005f8-bbee-ce43-748c-74a08bae40dd', '2027-01-01 00:17:46+00', '2027-01-01 00:17:47+00', -2, 'model', '00006661696c6564', 'gpt-5-mini', 'error', NULL, NULL, '{"error":"Overloaded"}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c9d8206a-9c23-4615-b38d-f9cba6f81f66', '2027-01-01 01:17:48.770401+00', '2027-01-01 01:17:48.770401+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'e6a855c3-d943-5b55-9d82-17730eae2b55', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2027-01-01 01:17:46.715845+00', '2200-01-01 00:00:00+00', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'c3b48d9a-94a1-5e37-a3b8-d6e17b4ddf75', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2027-01-01 01:17:46.720263+00', NULL, NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '417f3c76-389a-5c1d-a3e9-daf4caf84ada', '62787979-5965-55ae-9f77-f7478c7a9b3c', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2027-01-01 01:17:46.723107+00', NULL, '2027-01-01 01:17:46.725544+00');
INSERT INTO public.upload_links VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7a60b34a-6dfa-4f20-beda-b3dbf30b3f62', 0, 'f1e8badd-b739-4757-86e2-8d995d9a290e', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"f1e8badd-b739-4757-86e2-8d995d9a290e"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 0, '432f76c5-ee11-417c-abab-908664b28ffe', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"432f76c5-ee11-417c-abab-908664b28ffe"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'fecd73f1-d0d2-44e2-baf2-960f0cd3e453', 1, '77fcf1fc-b9e8-49ae-b8e1-318dfe597fd6', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 4, '{"upload_id":"77fcf1fc-b9e8-49ae-b8e1-318dfe597fd6"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', 0, 'a1ff8388-c6a7-4d11-bee4-c2ae7513a7b4', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"a1ff8388-c6a7-4d11-bee4-c2ae7513a7b4"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7d05429b-cee1-44f7-9c0e-927cd19f48d0', 1, '77fcf1fc-b9e8-49ae-b8e1-318dfe597fd6', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 4, '{"upload_id":"77fcf1fc-b9e8-49ae-b8e1-318dfe597fd6"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '763788b3-b022-48f6-96f0-0688d7b4b29d', 0, '05e0c96b-34eb-4ea3-80f9-68105661d2df', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 4, '{"upload_id":"05e0c96b-34eb-4ea3-80f9-68105661d2df"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'bdbe830b-207f-4ee6-bef2-909b3ac71f7d', 0, '6ecdadfd-42f8-4137-81a0-4646eb10e885', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 4, '{"upload_id":"6ecdadfd-42f8-4137-81a0-4646eb10e885"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '4e72d9fd-7008-404a-b12e-cef3592958e3', 0, '315d8e0e-f4ef-4b4d-b90e-75bb249d8f9f', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"315d8e0e-f4ef-4b4d-b90e-75bb249d8f9f"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'f66bcce1-f2f2-4b57-b125-7b085077f9a3', 0, 'e02ec984-3bc3-4e89-847a-5063e81f72f2', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"e02ec984-3bc3-4e89-847a-5063e81f72f2"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'dc1c7a1b-7b5b-4fd8-8c6a-9810a20ba3cc', 0, 'cf14afd8-2bbb-4755-9da9-7d642b5bd42c', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"cf14afd8-2bbb-4755-9da9-7d642b5bd42c"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '26cfbc7e-a37b-428c-a90e-c189303a47b0', 0, '6f29b4e6-fff7-4cda-a52b-5dc276cce16e', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"6f29b4e6-fff7-4cda-a52b-5dc276cce16e"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '7bbe4773-8dfd-4a20-92ce-cb66e7b85a33', 0, '72639173-3bc9-455b-a3e9-0d042499bf23', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"72639173-3bc9-455b-a3e9-0d042499bf23"}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '8e4b88c7-5d55-4111-abab-84c246885de8', 0, '39432ae4-7a74-4e9b-8273-d55f78f43faf', '03c80902f5078fbf6f772c8a49d2876a', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"39432ae4-7a74-4e9b-8273-d55f78f43faf","sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'dab76b39-7027-40f5-96ba-313d8504db67', 0, 'ef53b5da-1e2b-4f99-ab4f-34b127d33d20', '506991b7efe000d91bd93e437fcf6c1a', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"ef53b5da-1e2b-4f99-ab4f-34b127d33d20","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"dab76b39-7027-40f5-96ba-313d8504db67":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', 0, 'ef53b5da-1e2b-4f99-ab4f-34b127d33d20', '506991b7efe000d91bd93e437fcf6c1a', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', true, NULL, 4, '{"upload_id":"ef53b5da-1e2b-4f99-ab4f-34b127d33d20","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"dab76b39-7027-40f5-96ba-313d8504db67":1}'),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '33ada5c6-ada7-499f-bc95-aa06eae0bbe5', 1, 'd63a02f0-9ec3-49d4-a8ac-ec2db9475e8e', 'c4721d5809e5eae04f2bd4f9ca27c686', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'large', '', false, NULL, 4, '{"upload_id":"d63a02f0-9ec3-49d4-a8ac-ec2db9475e8e","sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL);
INSERT INTO public.usage_days VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xe619d3b903e4afa6b90eada2abe9dd5e07d2e89ba0071af7d2d9809d5c0b061a', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xd1b40f523fedf936e1b1d5ee72ea05144a2e638fc36fc46c4cb58d2303b1629f', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xd76b8c25ca5ff13f6cf7f760bdca959d0a8a46fe527e3ddf802620c0cdac8c35', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xd74f0d8b8304a1ac984e3ec55175ec19ea7daa73c8b8cdf16f02996a3db0075d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\x07e9998ba29bd259cfeb0eabe17c8c7f6227bb0742c9bb8a7319b311e0bb2b59', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xa1ad107ae8b459333755c6bc2012a87e8f11d3f0a4856eae1964a54eb9d645e3', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xb41a495b0a5e9ee82f065ee05e3a3dcf4ef259cba71719c807a70e85615472e6', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\x57180087460ebf8b536252228cd7518d05812162679a97e157554cc2edc120b1', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xb994a4d3b38c6bcb2c1bb3760dd6967238c9b4c9c05d03b828ddf8af264f88c1', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xf49f58f749ee6f608e3c5e8c146eeb574c92fc07325ddde73142cde520536649', '1f25d50c-2430-52b8-8a41-03685b035ab8', 'executor', 'gpt-5-mini', 450, 1100, 1, '{"team": "c"}', NULL, 1000, 100, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\x7ae752ffbd5df5a8a669f6ce1ea568af97d1ae672322e1a984191e52c746994d', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\x011d9817f6fd8c4a74270ef2959494fbf01394ac1133238b2c533b081a1cfe64', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0),
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', '2027-01-01 00:00:00+00', '\xeb9954e30d34beccff5041d3358ac288ee86bc1e296f9086ef2767ca81b113cb', 'bf546fe8-8ff4-5ba8-b23d-870ac6db05b4', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0);
INSERT INTO public.workspaces VALUES
	('71239ebd-c6df-4c66-a3f8-6b27e157b351', 'sample', 'default', '2027-01-01 01:17:45.845042+00', '2027-01-01 01:17:48.772969+00', 105, 12, 6, 7, 5, 1005000, 2338, 130, 1002792, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}', true, 2);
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
ALTER TABLE ONLY public.result_grades
    ADD CONSTRAINT result_grades_pkey PRIMARY KEY (workspace_id, upload_id, first_index, run_id, number);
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
