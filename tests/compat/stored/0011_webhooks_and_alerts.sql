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
CREATE TABLE public.alert_rules (
    workspace_id uuid NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    revision bigint NOT NULL,
    window_s double precision NOT NULL,
    threshold double precision,
    last_value double precision,
    changed_at timestamp with time zone,
    deleted_at timestamp with time zone,
    agent_id uuid,
    min_runs integer,
    is_firing boolean NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    agent_name text,
    run_name text,
    customer text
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
CREATE TABLE public.expired_event_kinds (
    workspace_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    last_seq bigint NOT NULL,
    type text NOT NULL,
    status text NOT NULL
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
    long_outage_ended_at timestamp with time zone,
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
CREATE TABLE public.webhook_leases (
    workspace_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    holder text NOT NULL
);
CREATE TABLE public.webhook_progress (
    workspace_id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    revision bigint NOT NULL,
    cursor bigint NOT NULL,
    retry_at timestamp with time zone,
    history json NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.webhooks (
    workspace_id uuid NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revision bigint NOT NULL,
    start_after bigint NOT NULL,
    start_revision bigint NOT NULL,
    gap_through bigint,
    disabled_at timestamp with time zone,
    deleted_at timestamp with time zone,
    agent_id uuid,
    agent_name text,
    url text NOT NULL,
    format text NOT NULL,
    secret text NOT NULL,
    base_url text NOT NULL,
    disabled_reason text,
    types text[],
    statuses text[],
    old_secrets json
);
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
    webhook_kinds text[],
    webhook_seq bigint DEFAULT 0 NOT NULL,
    webhooks_revision bigint DEFAULT 0 NOT NULL,
    has_alert_rules boolean DEFAULT false NOT NULL,
    alerts_revision bigint DEFAULT 0 NOT NULL,
    CONSTRAINT balance_adds_up CHECK (((balance)::numeric = (((granted)::numeric - (charged)::numeric) + (refunded)::numeric))),
    CONSTRAINT refunds_within_charges CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= (charged)::numeric))),
    CONSTRAINT tallies_not_negative CHECK ((LEAST((granted)::numeric, (held)::numeric, (running_runs)::numeric, (active_agents)::numeric) >= (0)::numeric))
)
WITH (fillfactor='20');
INSERT INTO public.agent_tools VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 2, 'a'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', 'retired', 'retired', '2027-01-01 02:13:36.587+00', '2027-01-01 02:13:36.625884+00', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'hélper', 'hélper', '2027-01-01 02:13:36.568713+00', NULL, 2, 82),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'queued', 'queued', '2027-01-01 02:13:36.952266+00', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'shop', 'shop', '2027-01-01 02:13:37.249941+00', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'gated', 'gated', '2027-01-01 02:13:37.341551+00', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'judged', 'judged', '2027-01-01 02:13:37.385362+00', NULL, NULL, NULL);
INSERT INTO public.alert_rules VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 02:13:37.427646+00', 3, 3600, 1, NULL, NULL, '2027-01-01 02:13:37.430268+00', NULL, NULL, false, 'deleted', 'spend', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 02:13:37.436006+00', 4, 60, 0.5, NULL, NULL, NULL, '6db36957-f989-5469-8163-71b788c4f8d8', 90, false, 'errors', 'error_rate', 'hélper', 'Nightly', 'ann'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 02:13:37.423573+00', 5, 3600, 1, 1758, '2027-01-01 02:13:37.478919+00', NULL, NULL, NULL, true, 'spend', 'spend', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6198b1af-e7bb-4899-9e1f-500813d8524a', 'admin', 'admin', 10000, 'a6d7fe2ac33085b300a4760e6b7e94b82be235b23df0dde4cb5246c6566ebd63', '2027-01-01 02:13:36.377628+00', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'b78b6b66-109f-4d0e-80fa-e754fadcd7f2', 'ci', 'write', 50, 'bcc120a0a234c970c2cb2f549f08569e25657dd77eaa8eb6341ef35a76c3ffd3', '2027-01-01 02:13:36.616871+00', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'd5aabf30-e115-4809-b67e-7e0dddd9bfea', 'lost', 'read', 10000, 'e4fbcc47fdd1fd0b1f87581fc9a1c2ab3d4d515766473e5dd6cc1e7143c9935e', '2027-01-01 02:13:36.620053+00', '2027-01-01 02:13:36.622319+00', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '818478b4-b1ae-4209-8adf-65374d5b730b', 'page', 'read', 10000, 'fa5666d476427b6705fd5d18a7ed207e7f072b15bf857b0218dee860d0972264', '2027-01-01 02:13:37.038907+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 02:13:36.699723+00', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 02:13:36.708801+00', 2);
INSERT INTO public.customer_agents VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ann', '6db36957-f989-5469-8163-71b788c4f8d8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'gone', '6db36957-f989-5469-8163-71b788c4f8d8');
INSERT INTO public.customers VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ann', '2027-01-01 02:13:37.032553+00', '{"credits":100,"period":"month"}', '[["2027-01-01",100,98]]', 4902, 12, '2027-01-01/2027-02-01', 100, 0, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'gone', '2027-01-01 02:13:37.026906+00', '{"credits":100,"period":"day"}', '[["2027-01-01",90,0]]', 0, 0, '2027-01-01/2027-01-02', 100, 0, '2027-01-01 02:13:37.187134+00', '2027-01-01 02:13:37.218245+00');
INSERT INTO public.cut_short_uploads VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3ba51a54-041a-4938-bd00-231260c59171', 'Interrupted');
INSERT INTO public.events VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 1, '2027-01-01 02:13:36.554646+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 7, '2027-01-01 02:13:36.699723+00', NULL, '6db36957-f989-5469-8163-71b788c4f8d8', 'blueprint.audited', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 8, '2027-01-01 02:13:36.708801+00', NULL, '6db36957-f989-5469-8163-71b788c4f8d8', 'blueprint.audited', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 9, '2027-01-01 02:13:36.714292+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 10, '2027-01-01 02:13:36.734104+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 11, '2027-01-01 02:13:36.745196+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 12, '2027-01-01 02:13:36.750634+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.paused', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 13, '2027-01-01 02:13:36.758931+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.answered', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 14, '2027-01-01 02:13:36.765933+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.resumed', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 15, '2027-01-01 02:13:36.773746+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 16, '2027-01-01 02:13:36.777522+00', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.refunded', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 17, '2027-01-01 02:13:36.784928+00', '9a80f379-ef2f-45de-8493-10d3181093a8', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 18, '2027-01-01 02:13:36.789155+00', '9a80f379-ef2f-45de-8493-10d3181093a8', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.paused', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 19, '2027-01-01 02:13:36.792663+00', '9a80f379-ef2f-45de-8493-10d3181093a8', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.answered', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 20, '2027-01-01 02:13:36.884132+00', '3b97a672-0c5e-41ed-be84-7a0e411048fb', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 21, '2027-01-01 02:13:36.884132+00', '9a80f379-ef2f-45de-8493-10d3181093a8', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 22, '2027-01-01 02:13:36.892968+00', '3b97a672-0c5e-41ed-be84-7a0e411048fb', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 23, '2027-01-01 02:13:36.901489+00', '3b97a672-0c5e-41ed-be84-7a0e411048fb', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'error', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 24, '2027-01-01 02:13:36.906511+00', '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 25, '2027-01-01 02:13:36.909556+00', '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'cancelled', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 26, '2027-01-01 02:13:36.916925+00', '97c80edb-20a6-4152-aa23-1d6d89952dfc', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 27, '2027-01-01 02:13:36.919922+00', '1503e6d4-22c7-406d-bc58-5c7641268373', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 28, '2027-01-01 02:13:36.926555+00', 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 29, '2027-01-01 02:13:36.929969+00', 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.paused', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 30, '2027-01-01 02:13:36.934839+00', 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.released', 'awaiting_input', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 31, '2027-01-01 02:13:36.942786+00', '8131b38f-c7f3-4951-a421-ab9896cc867e', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 32, '2027-01-01 02:13:36.945636+00', '8131b38f-c7f3-4951-a421-ab9896cc867e', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.stop_requested', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 33, '2027-01-01 02:13:36.952267+00', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 34, '2027-01-01 02:13:36.964546+00', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.ended', 'cancelled', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 35, '2027-01-01 02:13:36.964547+00', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 36, '2027-01-01 02:13:36.976504+00', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.updated', 'cancelled', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 37, '2027-01-01 02:13:36.984771+00', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.started', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 38, '2027-01-01 02:13:36.99505+00', '1fb0e57f-0093-465c-881f-c3bef9a460a9', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 39, '2027-01-01 02:13:37.005911+00', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.ended', 'error', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 40, '2027-01-01 02:13:37.005911+00', '1fb0e57f-0093-465c-881f-c3bef9a460a9', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.stop_requested', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 41, '2027-01-01 02:13:37.005912+00', 'c4b573de-47cd-5a90-846d-fafaf3f5350e', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 42, '2027-01-01 02:13:37.032553+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 43, '2027-01-01 02:13:37.050801+00', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', 'ann', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 44, '2027-01-01 02:13:37.143324+00', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', 'ann', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 45, '2027-01-01 02:13:37.153299+00', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', 'ann', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 46, '2027-01-01 02:13:37.153299+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 47, '2027-01-01 02:13:37.153299+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 48, '2027-01-01 02:13:37.16095+00', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', 'ann', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 49, '2027-01-01 02:13:37.173511+00', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 50, '2027-01-01 02:13:37.176538+00', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.charged', 'running', 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 51, '2027-01-01 02:13:37.176538+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 52, '2027-01-01 02:13:37.176538+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 53, '2027-01-01 02:13:37.176538+00', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.stop_requested', 'running', 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 54, '2027-01-01 02:13:37.194592+00', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'error', 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 55, '2027-01-01 02:13:37.218245+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 56, '2027-01-01 02:13:37.222583+00', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.refunded', 'error', 'gone', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 57, '2027-01-01 02:13:37.2318+00', '97ba41ea-140a-48f2-be19-621969818792', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 58, '2027-01-01 02:13:37.235307+00', '97ba41ea-140a-48f2-be19-621969818792', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'cancelled', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 59, '2027-01-01 02:13:37.249941+00', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 60, '2027-01-01 02:13:37.249941+00', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 61, '2027-01-01 02:13:37.272015+00', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'run.charged', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 62, '2027-01-01 02:13:37.285419+00', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 63, '2027-01-01 02:13:37.293553+00', '3c87c673-b458-41d2-a466-44c0a3cca5ee', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 64, '2027-01-01 02:13:37.293553+00', '3c87c673-b458-41d2-a466-44c0a3cca5ee', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 65, '2027-01-01 02:13:37.300111+00', '3c87c673-b458-41d2-a466-44c0a3cca5ee', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 66, '2027-01-01 02:13:37.300111+00', '3c87c673-b458-41d2-a466-44c0a3cca5ee', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 67, '2027-01-01 02:13:37.311193+00', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 68, '2027-01-01 02:13:37.311193+00', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 69, '2027-01-01 02:13:37.319313+00', '374acc31-bbf5-4e57-b98c-c8dc0970f443', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 70, '2027-01-01 02:13:37.319313+00', '374acc31-bbf5-4e57-b98c-c8dc0970f443', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 71, '2027-01-01 02:13:37.319313+00', '374acc31-bbf5-4e57-b98c-c8dc0970f443', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 72, '2027-01-01 02:13:37.324908+00', '288a75ba-dd76-4908-8c66-211b17b069af', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 73, '2027-01-01 02:13:37.330676+00', '288a75ba-dd76-4908-8c66-211b17b069af', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 74, '2027-01-01 02:13:37.341552+00', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 75, '2027-01-01 02:13:37.341552+00', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 76, '2027-01-01 02:13:37.341552+00', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 77, '2027-01-01 02:13:37.346252+00', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 78, '2027-01-01 02:13:37.346252+00', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 79, '2027-01-01 02:13:37.346252+00', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 80, '2027-01-01 02:13:37.349821+00', '34bb1e3e-7d35-42e3-9636-725a43f63e76', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 81, '2027-01-01 02:13:37.349821+00', '34bb1e3e-7d35-42e3-9636-725a43f63e76', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 82, '2027-01-01 02:13:37.349821+00', '34bb1e3e-7d35-42e3-9636-725a43f63e76', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 83, '2027-01-01 02:13:37.353269+00', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 84, '2027-01-01 02:13:37.353269+00', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 85, '2027-01-01 02:13:37.353269+00', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 86, '2027-01-01 02:13:37.358467+00', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 87, '2027-01-01 02:13:37.358467+00', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 88, '2027-01-01 02:13:37.358467+00', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 89, '2027-01-01 02:13:37.36169+00', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'run.voided', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 90, '2027-01-01 02:13:37.366719+00', NULL, 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'test.marked', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 91, '2027-01-01 02:13:37.372814+00', NULL, 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'test.marked', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 92, '2027-01-01 02:13:37.376454+00', NULL, 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'test.marked', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 93, '2027-01-01 02:13:37.379675+00', NULL, 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'test.unmarked', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 94, '2027-01-01 02:13:37.385363+00', '172bb999-daa7-494e-8fe3-52b3ede1eda0', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 95, '2027-01-01 02:13:37.385363+00', '172bb999-daa7-494e-8fe3-52b3ede1eda0', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 96, '2027-01-01 02:13:37.385363+00', '172bb999-daa7-494e-8fe3-52b3ede1eda0', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 97, '2027-01-01 02:13:37.394866+00', '41169f55-deae-475a-a4cf-c5b3df64894e', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 98, '2027-01-01 02:13:37.394866+00', '41169f55-deae-475a-a4cf-c5b3df64894e', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 99, '2027-01-01 02:13:37.404732+00', '41169f55-deae-475a-a4cf-c5b3df64894e', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 100, '2027-01-01 02:13:37.414378+00', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.created', 'queued', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 101, '2027-01-01 02:13:37.414378+00', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.results', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 102, '2027-01-01 02:13:37.419027+00', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'run.ended', 'completed', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 103, '2027-01-01 02:13:37.478919+00', NULL, NULL, 'alert.fired', NULL, NULL, '{"rule":"spend","kind":"spend","window_s":3600.0,"threshold":1.0,"value":1758}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 104, '2027-01-01 02:13:37.483654+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 105, '2027-01-01 02:13:37.528374+00', NULL, NULL, 'webhook.disabled', NULL, NULL, '{"webhook_id":"d7516c2c-69f4-46ad-89a0-643e861f22ce","reason":"gone"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 106, '2027-01-01 02:13:39.569334+00', '561f7afc-d730-40af-8c62-df9488da6bde', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 107, '2027-01-01 02:13:39.573538+00', '561f7afc-d730-40af-8c62-df9488da6bde', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.stop_requested', 'running', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 108, '2027-01-01 02:13:39.578824+00', 'a91427bf-26f8-4ff1-8bc5-39f73b91fee7', '6db36957-f989-5469-8163-71b788c4f8d8', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_event_kinds VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', 6, 'run.ended', 'completed'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', 4, 'run.created', 'queued'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 3, 'run.ended', 'completed'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 2, 'run.created', 'running'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', 5, 'run.results', 'running');
INSERT INTO public.expired_texts VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '46fb9327-bdbe-4e1a-9051-a38fef922159');
INSERT INTO public.holds VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', 'h1', 'executor', 2000, '2027-01-01 02:23:36.725597+00', '2027-01-01 02:13:36.734104+00', '2027-01-01 02:13:36.725597+00', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1503e6d4-22c7-406d-bc58-5c7641268373', 'open', 'advisor', 500, '2027-01-01 02:23:36.92299+00', NULL, '2027-01-01 02:13:36.92299+00', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1fb0e57f-0093-465c-881f-c3bef9a460a9', 'left', 'executor', 400, '2027-01-01 02:23:36.998701+00', NULL, '2027-01-01 02:13:36.998701+00', 'c4b573de-47cd-5a90-846d-fafaf3f5350e', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', 'open', 'executor', 12, '2027-01-01 02:23:37.165172+00', NULL, '2027-01-01 02:13:37.165172+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 1, '2027-01-01 02:13:36.554646+00', '2027-01-01 02:13:36.554646+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 2, '2027-01-01 02:13:36.734104+00', '2027-01-01 02:13:36.734104+00', 1200, 100, 1, '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 3, '2027-01-01 02:13:36.745196+00', '2027-01-01 02:13:36.745196+00', 300, 0, 1, '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 4, '2027-01-01 02:13:36.777522+00', '2027-01-01 02:13:36.777522+00', 100, NULL, NULL, '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 5, '2027-01-01 02:13:36.892968+00', '2027-01-01 02:13:36.892968+00', 70, 0, 1, '3b97a672-0c5e-41ed-be84-7a0e411048fb', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 6, '2027-01-01 02:13:37.032553+00', '2027-01-01 02:13:37.032553+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 7, '2027-01-01 02:13:37.143324+00', '2027-01-01 02:13:37.143324+00', 6, 14, 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 8, '2027-01-01 02:13:37.153299+00', '2027-01-01 02:13:37.153299+00', 192, 26, 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, 0, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, 0, NULL, 'table', '0.4.2', NULL, 191.25, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 9, '2027-01-01 02:13:37.16095+00', '2027-01-01 02:13:37.16095+00', 0, 5, 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 10, '2027-01-01 02:13:37.176538+00', '2027-01-01 02:13:37.176538+00', 120, 0, 1, 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 11, '2027-01-01 02:13:37.222583+00', '2027-01-01 02:13:37.222583+00', 30, NULL, NULL, 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 12, '2027-01-01 02:13:37.272015+00', '2027-01-01 01:13:35+00', 450, 1100, 1, '002b5b4a-35d7-648b-5ddb-586d80324ae8', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'charge', 'executor', 'gpt-5-mini', 1002792, '0000000063616c6c', 1000, 100, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'resp_2', 'table', '0.4.2', NULL, 450, '002b5b4a35d7648b5ddb586d80324ae8', '2027-01-01 01:13:36+00'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 13, '2027-01-01 02:13:37.483654+00', '2027-01-01 02:13:37.483654+00', 1, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1002793, 'gone', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2027-01-01 02:13:39.563882+00', '2027-01-01 02:13:39.563882+00', '{"590380d5": 1798769619.563882}', NULL, NULL, NULL, '{"11": 0}', '964', NULL);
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
	(10, 'd29e67f7c1fe184f7d7b025d5180da6a14d34b6e2a7ce654820cea1860de98a3', 1, NULL, NULL),
	(11, '593dbc8f2269f4594d32fa1882a78d09381509625cbb131f77eaca1cff559bec', 5, NULL, NULL);
INSERT INTO public.model_spans VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '2027-01-01 01:13:35+00', '2027-01-01 01:13:36+00', true, false, '0000000063616c6c', '0000006167656e74', 'resp_2', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '2027-01-01 01:13:36+00', '2027-01-01 01:13:37+00', false, false, '00006661696c6564', '0000006167656e74', NULL, 'ac6a4ca2:failed'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', '2027-01-01 01:13:35+00', '2027-01-01 01:13:36+00', true, false, '0000000063616c6c', '0000006167656e74', NULL, 'ac6a4ca2:1000:100');
INSERT INTO public.pending_spans VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', '2027-01-01 02:13:47.285419+00', '0000000063616c6c', '{"trace_id":"65ede786-1946-ba55-e8cc-2fbeb5beafaa","id":"0000000063616c6c","kind":"model","started_at":"2027-01-01T01:13:35Z","ended_at":"2027-01-01T01:13:36Z","agent":"shop","parent_id":"0000006167656e74","call":{"request_model":"gpt-5-mini","tokens":[1000,100,0,0,0],"fingerprint":"ac6a4ca2:1000:100"},"texts":{}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'a027d2cc-e03c-250d-704a-bd2c8417aef9', 'a027d2cc-e03c-250d-704a-bd2c8417aef9', '2027-01-01 02:14:37.285419+00', '', '{"trace_id":"a027d2cc-e03c-250d-704a-bd2c8417aef9","id":"00000000726f6f74","kind":"workflow","started_at":"2027-01-01T01:13:34Z","ended_at":"2027-01-01T01:13:35Z","agent":"shop","texts":{}}');
INSERT INTO public.pending_stops VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '561f7afc-d730-40af-8c62-df9488da6bde', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2027-01-01 02:13:39.573538+00');
INSERT INTO public.prices VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 1, 'p1', 'ours', '2027-01-01 02:13:37.041494+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:624afc2d-4bba-4d84-9299-301d772fd817', '372d7934c3c1896016bfb8b3f3a99e1e', 1, '624afc2d-4bba-4d84-9299-301d772fd817'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'finish:624afc2d-4bba-4d84-9299-301d772fd817', '5de408915a956c9b0a3ae6a925bfd4bd', 1, '624afc2d-4bba-4d84-9299-301d772fd817'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'api_key:b78b6b66-109f-4d0e-80fa-e754fadcd7f2', '9a6db1231663c0786888ffd8c4e62193', 1, 'b78b6b66-109f-4d0e-80fa-e754fadcd7f2'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:58869739-8d94-41ea-8f56-cb2d10eed969', 'd762e526b58f1fed84d1533cbc3f1cc3', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'hold:58869739-8d94-41ea-8f56-cb2d10eed969:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '58869739-8d94-41ea-8f56-cb2d10eed969:h1'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:58869739-8d94-41ea-8f56-cb2d10eed969:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:58869739-8d94-41ea-8f56-cb2d10eed969:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'pause:58869739-8d94-41ea-8f56-cb2d10eed969:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'answer:58869739-8d94-41ea-8f56-cb2d10eed969:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'resume:58869739-8d94-41ea-8f56-cb2d10eed969:q1', '5cafd9655bf14f304467cb521208496b', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:f', '3740065622878e12deccc68ce605634c', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'finish:58869739-8d94-41ea-8f56-cb2d10eed969', '63da3af83b3d16458cfb4bb827352b85', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'refund:58869739-8d94-41ea-8f56-cb2d10eed969:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '58869739-8d94-41ea-8f56-cb2d10eed969'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:9a80f379-ef2f-45de-8493-10d3181093a8', '310635e62065381dc648f4cb0170317d', 1, '9a80f379-ef2f-45de-8493-10d3181093a8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'pause:9a80f379-ef2f-45de-8493-10d3181093a8:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '9a80f379-ef2f-45de-8493-10d3181093a8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'answer:9a80f379-ef2f-45de-8493-10d3181093a8:q1', '33fdac9939051c0a9625d414f698d276', 1, '9a80f379-ef2f-45de-8493-10d3181093a8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:3b97a672-0c5e-41ed-be84-7a0e411048fb', '27af8d711405441ea9c55b0117c6fd30', 1, '3b97a672-0c5e-41ed-be84-7a0e411048fb'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:3b97a672-0c5e-41ed-be84-7a0e411048fb:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '3b97a672-0c5e-41ed-be84-7a0e411048fb'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'finish:3b97a672-0c5e-41ed-be84-7a0e411048fb', '3e79bdc6624d3586adf2c941733ded75', 1, '3b97a672-0c5e-41ed-be84-7a0e411048fb'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', '29f1bcf8475695f4707d9ca08cac7a07', 1, '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:c', '863d4e468248becc6039c5fe153d30af', 1, '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:97c80edb-20a6-4152-aa23-1d6d89952dfc', 'f1be2c2288819ccc882db3fa9381c4b8', 1, '97c80edb-20a6-4152-aa23-1d6d89952dfc'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:1503e6d4-22c7-406d-bc58-5c7641268373', '6391cf70279d49409754909968765e73', 1, '1503e6d4-22c7-406d-bc58-5c7641268373'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'hold:1503e6d4-22c7-406d-bc58-5c7641268373:open', '86be651783a89146b253893365d6fb71', 1, '1503e6d4-22c7-406d-bc58-5c7641268373:open'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:d735b2c1-ddd4-4928-ad09-4cdf4c972bff', '31b34483b9734c1a7461f96082f53132', 1, 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'pause:d735b2c1-ddd4-4928-ad09-4cdf4c972bff:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'release:d735b2c1-ddd4-4928-ad09-4cdf4c972bff:w1', '', 1, ''),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:paused', 'c883e026f833ba43a1dea052bdb9531e', 1, 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:8131b38f-c7f3-4951-a421-ab9896cc867e', 'c004a91cbe3532219483dbbe9dc69e36', 1, '8131b38f-c7f3-4951-a421-ab9896cc867e'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:fb148661-04ec-4f84-a610-b3f4f403a0ab', 'e2e3d02f158d40701ca01e8da250b641', 1, 'fb148661-04ec-4f84-a610-b3f4f403a0ab'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:steps', '02cd01df6f82d2418927224c3bb187d4', 1, 'fb148661-04ec-4f84-a610-b3f4f403a0ab'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'release:fb148661-04ec-4f84-a610-b3f4f403a0ab:w1', '', 1, ''),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:release', 'a609f8d2a34c3a2d0a48066a6f9242d9', 1, 'fb148661-04ec-4f84-a610-b3f4f403a0ab'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'claim:c1', '8865fd9ef5b84380558dc9413b9510da', 1, '9fa90b6f-625d-5203-b3ee-36366472f8c8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:1fb0e57f-0093-465c-881f-c3bef9a460a9', '14371d76fa78c1f34da251aff19659f9', 1, '1fb0e57f-0093-465c-881f-c3bef9a460a9'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'hold:1fb0e57f-0093-465c-881f-c3bef9a460a9:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '1fb0e57f-0093-465c-881f-c3bef9a460a9:left'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'finish:9fa90b6f-625d-5203-b3ee-36366472f8c8', '1cf4b02fd843e5640eb57877d65650e6', 1, '9fa90b6f-625d-5203-b3ee-36366472f8c8'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'api_key:818478b4-b1ae-4209-8adf-65374d5b730b', '9cda75b56808ff6338a7e7332b442735', 1, '818478b4-b1ae-4209-8adf-65374d5b730b'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:28cdf58f-b9f2-4cdc-96c8-a3787d930893', 'ae2bbe1fb65fed337aa09a16ca98fe7c', 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:28cdf58f-b9f2-4cdc-96c8-a3787d930893:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:28cdf58f-b9f2-4cdc-96c8-a3787d930893:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:28cdf58f-b9f2-4cdc-96c8-a3787d930893:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893:unpriced'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'hold:28cdf58f-b9f2-4cdc-96c8-a3787d930893:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, '28cdf58f-b9f2-4cdc-96c8-a3787d930893:open'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:c0cd99b6-6e2a-4896-b074-de930777018d', 'e6e40e279255199af90e4b7859aa3ae3', 1, 'c0cd99b6-6e2a-4896-b074-de930777018d'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'usage:c0cd99b6-6e2a-4896-b074-de930777018d:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, 'c0cd99b6-6e2a-4896-b074-de930777018d'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'refund:c0cd99b6-6e2a-4896-b074-de930777018d:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, 'c0cd99b6-6e2a-4896-b074-de930777018d'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:97ba41ea-140a-48f2-be19-621969818792', '066f92f020b6684999904e7207bd73d6', 1, '97ba41ea-140a-48f2-be19-621969818792'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:erase', '7ce70dc6755dbb6dd14d2d8b2dc43fc1', 1, '97ba41ea-140a-48f2-be19-621969818792'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '3c87c673-b458-41d2-a466-44c0a3cca5ee'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '3c87c673-b458-41d2-a466-44c0a3cca5ee'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'results:288a75ba-dd76-4908-8c66-211b17b069af:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '288a75ba-dd76-4908-8c66-211b17b069af'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, '64c8005a-0073-40d1-97ad-8ebef9bedf9d'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:void', 'db940090a85a4c131ca60a7a0d713cd8', 1, '0a6c0d72-a6c7-410d-945f-0551d845e4c0'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:mark', '86af4b959fab35297dc031bb231419c7', 1, 'ceb96964-734b-5bdc-af84-7dead1e75583'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'key:evals', '275bb7f8fe41c351f3a9c6768c276fbb', 1, '172bb999-daa7-494e-8fe3-52b3ede1eda0'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'grades:41169f55-deae-475a-a4cf-c5b3df64894e:g1', '510d66496759ec31bb068e75de7c5cbe', 1, '41169f55-deae-475a-a4cf-c5b3df64894e'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'finish:eb61682a-62fc-4d6e-84af-ec54dd2e94b7', '3881b256dfdaefe68a19df78998d1992', 1, 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'grant:gone', 'fa54238b4851b9bac143a117da761a99', 1, '13'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:561f7afc-d730-40af-8c62-df9488da6bde', '794a1322bb1dd0b9754997094687eeaf', 1, '561f7afc-d730-40af-8c62-df9488da6bde'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'create:a91427bf-26f8-4ff1-8bc5-39f73b91fee7', '3eaecaf40355c2535fe77fb69c3609e0', 1, 'a91427bf-26f8-4ff1-8bc5-39f73b91fee7');
INSERT INTO public.result_chunks VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '4941db4b-8202-430e-9893-3bd6b5d77d9c', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}', '{}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ddfd5fcf-fdf7-4d26-af6c-28b431a5b4aa', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ab0823d4-222d-44f0-b336-12d4bf0f6636', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '96321f7e-e565-49ee-8e81-2ae1af84c16b', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}', '{}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '7b588bbb-ec63-4a47-be2a-c2c20ae43c6e', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9a5e606a-9bd9-403f-9b37-46932ffc0f0f', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}', '{}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fba25e81-f252-45f8-9a9f-8cc2804cc892', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'e8112cee-1196-4224-ab99-69db4f25751f', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'b7d4d2d8-076a-4ec6-addf-c37197dd20f8', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3ba51a54-041a-4938-bd00-231260c59171', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}', '{"values":{"duration_ms":[40.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9bab69c4-4cbc-45a6-8904-7cc737d02e2e', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'bfd22807-f8c8-473e-9a58-a44fc1094078', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.9,null,null],["b",null,null,0.9,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.9,0.9,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["8da58ab6-2300-4369-b25c-c88e0fce7e8b","d773d60a-fadb-4cc9-9499-4710695d53db",null]}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'a78848bd-6f79-400b-871f-748b41fce0a0', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.5,null,null],["b",null,null,0.5,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.5,0.5,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["e4390842-e389-46e8-8d8c-c0889b9bd1d2","58a98ecd-4ff7-41dd-a538-314b8f7437e8",null]}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'b246b71a-fc87-48ae-9bf0-f98f47226309', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.7,null,null],["b",null,null,0.7,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.7,0.7,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["0d4e28b4-890f-4e06-b2d2-d26349ef49ed","5cc2d16d-2d30-473c-bd48-ab0a664809d2",null]}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fe2bda76-b446-40ac-a5f0-61627e8bb0c3', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}');
INSERT INTO public.result_grades VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'a78848bd-6f79-400b-871f-748b41fce0a0', '41169f55-deae-475a-a4cf-c5b3df64894e', 0, 1, '{2}', 'f', '[{"tone":2.0}]', '["Curt"]');
INSERT INTO public.run_counts VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', 'test', 'completed', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'test', 'completed', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'test', 'queued', 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'test', 'running', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'test', 'completed', 5),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'completed', 3),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'queued', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'test', 'running', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ce708779-2712-5457-83f9-cf82f3243ab6', 'test', 'completed', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'awaiting_input', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'running', 6),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'agent', 'cancelled', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'agent', 'running', 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'agent', 'error', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', 'agent', 'queued', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'error', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '6db36957-f989-5469-8163-71b788c4f8d8', 'agent', 'cancelled', 2),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'agent', 'completed', 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'agent', 'running', 1);
INSERT INTO public.run_payloads VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', 'input', '{"ask":"naïve 🙂"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', 'answer', '{"go":true}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', 'output', '[1,2.5,null]'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9a80f379-ef2f-45de-8493-10d3181093a8', 'answer', '"Yes"'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', 'input', '{"job":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'input', '{"job":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c4b573de-47cd-5a90-846d-fafaf3f5350e', 'input', '{"job":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '97ba41ea-140a-48f2-be19-621969818792', 'input', '"private"'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', 'input', '"naïve"');
INSERT INTO public.runs VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '624afc2d-4bba-4d84-9299-301d772fd817', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.568714+00', 'agent', 'completed', 'hélper', 'user', 'api', '624afc2d-4bba-4d84-9299-301d772fd817', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.568714+00', NULL, '2027-01-01 02:13:36.568714+00', NULL, '2027-01-01 02:13:36.579167+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:36.602494+00', NULL, '2027-01-01 02:13:36.602494+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"624afc2d-4bba-4d84-9299-301d772fd817","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"624afc2d-4bba-4d84-9299-301d772fd817","session_id":"624afc2d-4bba-4d84-9299-301d772fd817","started_at":"2027-01-01T02:13:36.568714Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:13:36.568714Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:36.579167Z","events_expired_at":"2027-01-01T02:13:36.602494Z","private_history_expired_at":"2027-01-01T02:13:36.602494Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '46fb9327-bdbe-4e1a-9051-a38fef922159', '62dde6c3-95ea-5a79-acfd-5ab08699b60f', '2027-01-01 02:13:36.587001+00', 'test', 'completed', 'retired', 'background', 'api', '46fb9327-bdbe-4e1a-9051-a38fef922159', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:36.587001Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:36.587001+00', NULL, '2027-01-01 02:13:36.587001+00', NULL, '2027-01-01 02:13:36.587001+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2027-01-01 02:13:36.602494+00', NULL, '2027-01-01 02:13:36.602494+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"46fb9327-bdbe-4e1a-9051-a38fef922159","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"62dde6c3-95ea-5a79-acfd-5ab08699b60f","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"46fb9327-bdbe-4e1a-9051-a38fef922159","session_id":"46fb9327-bdbe-4e1a-9051-a38fef922159","started_at":"2027-01-01T02:13:36.587001Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:36.587001Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:36.587001Z","events_expired_at":"2027-01-01T02:13:36.602494Z","private_history_expired_at":"2027-01-01T02:13:36.602494Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.714292+00', 'agent', 'completed', 'hélper', 'user', 'api', '58869739-8d94-41ea-8f56-cb2d10eed969', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["58869739-8d94-41ea-8f56-cb2d10eed969"]}', NULL, NULL, 'w2', 'w1', '2027-01-01 02:13:36.714292+00', '2027-01-01 02:13:36.719243+00', '2027-01-01 02:13:36.765933+00', NULL, '2027-01-01 02:13:36.773746+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2027-01-01T02:13:36.750634Z"},"input_status":"answered","updated_at":"2027-01-01T02:13:36.758931Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"58869739-8d94-41ea-8f56-cb2d10eed969","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"58869739-8d94-41ea-8f56-cb2d10eed969","session_id":"58869739-8d94-41ea-8f56-cb2d10eed969","started_at":"2027-01-01T02:13:36.714292Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2027-01-01T02:13:36.714292Z","last_heartbeat_at":"2027-01-01T02:13:36.719243Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:36.773746Z","input_status":"answered","input_updated_at":"2027-01-01T02:13:36.758931Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9a80f379-ef2f-45de-8493-10d3181093a8', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.784928+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '9a80f379-ef2f-45de-8493-10d3181093a8', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.784928+00', NULL, '2027-01-01 02:13:36.789155+00', NULL, '2027-01-01 02:13:36.884132+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2027-01-01T02:13:36.789155Z"},"input_status":"answered","updated_at":"2027-01-01T02:13:36.792663Z","resume_status":"continued","continuation_run_id":"3b97a672-0c5e-41ed-be84-7a0e411048fb"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"9a80f379-ef2f-45de-8493-10d3181093a8","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"9a80f379-ef2f-45de-8493-10d3181093a8","session_id":"9a80f379-ef2f-45de-8493-10d3181093a8","started_at":"2027-01-01T02:13:36.784928Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:13:36.784928Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:36.884132Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2027-01-01T02:13:36.792663Z","resume_status":"continued","continuation_run_id":"3b97a672-0c5e-41ed-be84-7a0e411048fb","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3b97a672-0c5e-41ed-be84-7a0e411048fb', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.884132+00', 'agent', 'error', 'hélper', 'user', 'api', '9a80f379-ef2f-45de-8493-10d3181093a8', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"9a80f379-ef2f-45de-8493-10d3181093a8"}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.884132+00', NULL, '2027-01-01 02:13:36.892968+00', NULL, '2027-01-01 02:13:36.901489+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"3b97a672-0c5e-41ed-be84-7a0e411048fb","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"9a80f379-ef2f-45de-8493-10d3181093a8","session_id":"9a80f379-ef2f-45de-8493-10d3181093a8","started_at":"2027-01-01T02:13:36.884132Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:13:36.884132Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:36.901489Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"9a80f379-ef2f-45de-8493-10d3181093a8","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.906511+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:36.906511+00', NULL, '2027-01-01 02:13:36.909556+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2027-01-01T02:13:36.909556Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"3a4b34ee-0a7f-4754-84d5-cd41b5e1287a","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"3a4b34ee-0a7f-4754-84d5-cd41b5e1287a","session_id":"3a4b34ee-0a7f-4754-84d5-cd41b5e1287a","started_at":"2027-01-01T02:13:36.906511Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:36.909556Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '97c80edb-20a6-4152-aa23-1d6d89952dfc', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.916925+00', 'agent', 'queued', 'hélper', 'user', 'api', '97c80edb-20a6-4152-aa23-1d6d89952dfc', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2027-01-01T02:13:36.916925Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:36.916925+00', '2027-01-01 03:13:36.916925+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1503e6d4-22c7-406d-bc58-5c7641268373', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.919922+00', 'agent', 'running', 'hélper', 'user', 'api', '1503e6d4-22c7-406d-bc58-5c7641268373', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["1503e6d4-22c7-406d-bc58-5c7641268373"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.919922+00', NULL, '2027-01-01 02:13:36.92299+00', '2027-01-01 02:14:36.919922+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.926555+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', 'd735b2c1-ddd4-4928-ad09-4cdf4c972bff', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["1503e6d4-22c7-406d-bc58-5c7641268373"],"payer_ids":["1503e6d4-22c7-406d-bc58-5c7641268373"]}', '1503e6d4-22c7-406d-bc58-5c7641268373', '1503e6d4-22c7-406d-bc58-5c7641268373', 'w1', 'w1', '2027-01-01 02:13:36.926555+00', NULL, '2027-01-01 02:13:36.929969+00', '2027-01-01 03:13:36.929969+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2027-01-01T02:13:36.929969Z","expires_at":"2027-01-01T03:13:36.929969Z"},"input_status":"pending","updated_at":"2027-01-01T02:13:36.929969Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:36.934839+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '8131b38f-c7f3-4951-a421-ab9896cc867e', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.942786+00', 'agent', 'running', 'hélper', 'user', 'api', '8131b38f-c7f3-4951-a421-ab9896cc867e', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.942786+00', NULL, '2027-01-01 02:13:36.942786+00', '2027-01-01 02:14:06.945636+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2027-01-01T02:13:36.945636Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', '2027-01-01 02:13:36.964547+00', 'agent', 'error', 'queued', 'user', 'api', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:13:36.964547Z"}', '{"payer_ids":["fb148661-04ec-4f84-a610-b3f4f403a0ab"]}', NULL, NULL, 'w2', 'w2', '2027-01-01 02:13:36.984771+00', NULL, '2027-01-01 02:13:36.984771+00', NULL, '2027-01-01 02:13:37.005911+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"9fa90b6f-625d-5203-b3ee-36366472f8c8","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"cf0deb56-7286-5b75-a8f7-05535f38d1d2","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","session_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","started_at":"2027-01-01T02:13:36.964547Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2027-01-01T02:13:36.984771Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2027-01-01T02:13:36.964547Z","first_attempt_run_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","previous_attempt_run_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","next_attempt_run_id":"c4b573de-47cd-5a90-846d-fafaf3f5350e","ended_at":"2027-01-01T02:13:37.005911Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run c4b573de-47cd-5a90-846d-fafaf3f5350e."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","first_started_at":"2027-01-01T02:13:36.952267Z","previous_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","next_id":"c4b573de-47cd-5a90-846d-fafaf3f5350e","backoff_until":"2027-01-01T02:13:36.964547Z"}', '2027-01-01 02:13:36.964547+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', '2027-01-01 02:13:36.952267+00', 'agent', 'cancelled', 'queued', 'user', 'api', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:13:36.952267Z"}', '{"payer_ids":["fb148661-04ec-4f84-a610-b3f4f403a0ab"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:36.952267+00', NULL, '2027-01-01 02:13:36.957559+00', NULL, '2027-01-01 02:13:36.964546+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"cf0deb56-7286-5b75-a8f7-05535f38d1d2","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","session_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","started_at":"2027-01-01T02:13:36.952267Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2027-01-01T02:13:36.952267Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"9fa90b6f-625d-5203-b3ee-36366472f8c8","ended_at":"2027-01-01T02:13:36.964546Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 9fa90b6f-625d-5203-b3ee-36366472f8c8."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"9fa90b6f-625d-5203-b3ee-36366472f8c8","last_id":"c4b573de-47cd-5a90-846d-fafaf3f5350e"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '1fb0e57f-0093-465c-881f-c3bef9a460a9', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:36.99505+00', 'agent', 'running', 'hélper', 'user', 'api', '1fb0e57f-0093-465c-881f-c3bef9a460a9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["9fa90b6f-625d-5203-b3ee-36366472f8c8"],"payer_ids":["fb148661-04ec-4f84-a610-b3f4f403a0ab"]}', '9fa90b6f-625d-5203-b3ee-36366472f8c8', '9fa90b6f-625d-5203-b3ee-36366472f8c8', 'w1', 'w1', '2027-01-01 02:13:36.99505+00', NULL, '2027-01-01 02:13:36.998701+00', '2027-01-01 02:14:07.005911+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2027-01-01T02:13:37.005911Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c4b573de-47cd-5a90-846d-fafaf3f5350e', 'cf0deb56-7286-5b75-a8f7-05535f38d1d2', '2027-01-01 02:13:37.005912+00', 'agent', 'queued', 'queued', 'user', 'api', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:13:37.005912Z"}', '{"payer_ids":["fb148661-04ec-4f84-a610-b3f4f403a0ab"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.005912+00', '2027-01-01 02:23:36.998701+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"fb148661-04ec-4f84-a610-b3f4f403a0ab","first_started_at":"2027-01-01T02:13:36.952267Z","previous_id":"9fa90b6f-625d-5203-b3ee-36366472f8c8","backoff_until":"2027-01-01T02:14:07.005912Z","awaited_holds":1}', '2027-01-01 02:23:36.998701+00', '2027-01-01 02:23:36.998701+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.050801+00', 'agent', 'running', 'hélper', 'user', 'api', '28cdf58f-b9f2-4cdc-96c8-a3787d930893', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:37.050801+00', NULL, '2027-01-01 02:13:37.165172+00', '2027-01-01 02:14:37.050801+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2027-01-01",100,98]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c0cd99b6-6e2a-4896-b074-de930777018d', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.173511+00', 'agent', 'error', 'hélper', 'user', 'api', 'c0cd99b6-6e2a-4896-b074-de930777018d', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:37.173511+00', NULL, '2027-01-01 02:13:37.176538+00', NULL, '2027-01-01 02:13:37.194592+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2027-01-01T02:13:37.176538Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.194592+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"c0cd99b6-6e2a-4896-b074-de930777018d","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"c0cd99b6-6e2a-4896-b074-de930777018d","session_id":"c0cd99b6-6e2a-4896-b074-de930777018d","started_at":"2027-01-01T02:13:37.173511Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:13:37.173511Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:37.194592Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T02:13:37.194592Z","attempt":1,"customer":"gone","erased_at":"2027-01-01T02:13:37.212913Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2027-01-01",90,0]]', '2027-01-01 02:13:37.194592+00', NULL, '2027-01-01 02:13:37.212913+00', NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '97ba41ea-140a-48f2-be19-621969818792', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.2318+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '97ba41ea-140a-48f2-be19-621969818792', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:37.2318+00', NULL, '2027-01-01 02:13:37.2318+00', NULL, '2027-01-01 02:13:37.235307+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2027-01-01T02:13:37.235307Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.235307+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"97ba41ea-140a-48f2-be19-621969818792","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"97ba41ea-140a-48f2-be19-621969818792","session_id":"97ba41ea-140a-48f2-be19-621969818792","started_at":"2027-01-01T02:13:37.231800Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:13:37.231800Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:13:37.235307Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T02:13:37.235307Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.235307+00', true, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', '2027-01-01 01:13:34+00', 'agent', 'completed', 'shop', 'user', 'otel', 'chat', 'agent', '{"team": "c"}', '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:13:34+00', NULL, '2027-01-01 02:13:37.249941+00', NULL, '2027-01-01 01:13:39+00', NULL, NULL, NULL, '{"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 1100, "credits": 450}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 450, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"002b5b4a-35d7-648b-5ddb-586d80324ae8","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"1b369921-d99d-5ab5-a98a-a873d87b6aa8","agent_name":"shop","kind":"agent","origin":"user","source":"otel","thread_id":"chat","session_id":"chat","started_at":"2027-01-01T01:13:34Z","metadata":{"team":"c"},"credits":450,"tokens":1100,"usage_by_role":{"executor":{"credits":450,"tokens":1100,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":450,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"name":"agent","annotations":{},"running_at":"2027-01-01T01:13:34Z","max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:13:39Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 2, true, NULL, 450, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T01:13:34Z","last_at":"2027-01-01T01:13:39Z","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:13:34Z","ended_at":"2027-01-01T01:13:39Z","name":"agent"},"conversation_at":"2027-01-01T01:13:34Z"}', true, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', '2027-01-01 01:13:34+00', 'agent', 'running', 'shop', 'user', 'otel', '65ede786-1946-ba55-e8cc-2fbeb5beafaa', 'agent', NULL, '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:13:34+00', NULL, '2027-01-01 02:13:37.285419+00', '2027-01-01 02:23:37.285419+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T01:13:34Z","last_at":"2027-01-01T01:13:37Z","last_parent_id":"000000656e747279","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:13:34Z","ended_at":"2027-01-01T01:13:37Z","parent_id":"000000656e747279","name":"agent"},"last_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:13:34Z","ended_at":"2027-01-01T01:13:37Z","parent_id":"000000656e747279","name":"agent"}}', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3c87c673-b458-41d2-a466-44c0a3cca5ee', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.293553+00', 'test', 'completed', 'hélper', 'background', 'api', '3c87c673-b458-41d2-a466-44c0a3cca5ee', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.293553Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.293553+00', NULL, '2027-01-01 02:13:37.300111+00', NULL, '2027-01-01 02:13:37.300111+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"3c87c673-b458-41d2-a466-44c0a3cca5ee","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"3c87c673-b458-41d2-a466-44c0a3cca5ee","session_id":"3c87c673-b458-41d2-a466-44c0a3cca5ee","started_at":"2027-01-01T02:13:37.293553Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.293553Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.300111Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.311193+00', 'test', 'running', 'hélper', 'background', 'api', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.311193Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.311193+00', NULL, '2027-01-01 02:13:37.311193+00', '2027-01-01 04:13:37.311193+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}}},"carried":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '374acc31-bbf5-4e57-b98c-c8dc0970f443', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.319313+00', 'test', 'completed', 'hélper', 'background', 'api', '374acc31-bbf5-4e57-b98c-c8dc0970f443', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.319313Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.319313+00', NULL, '2027-01-01 02:13:37.319313+00', NULL, '2027-01-01 02:13:37.319313+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"374acc31-bbf5-4e57-b98c-c8dc0970f443","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"6db36957-f989-5469-8163-71b788c4f8d8","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"374acc31-bbf5-4e57-b98c-c8dc0970f443","session_id":"374acc31-bbf5-4e57-b98c-c8dc0970f443","started_at":"2027-01-01T02:13:37.319313Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.319313Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.319313Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","variants":[{"variant":"linux","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"metrics":{}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"linux":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '288a75ba-dd76-4908-8c66-211b17b069af', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:37.324908+00', 'test', 'running', 'hélper', 'background', 'api', '288a75ba-dd76-4908-8c66-211b17b069af', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.324908Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.330676+00', NULL, '2027-01-01 02:13:37.330676+00', '2027-01-01 04:13:37.330676+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', '2027-01-01 02:13:37.341552+00', 'test', 'completed', 'gated', 'background', 'api', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.341552Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.341552+00', NULL, '2027-01-01 02:13:37.341552+00', NULL, '2027-01-01 02:13:37.341552+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"3b3f70ba-0f65-45e3-bca6-4094c945b7f4","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"dff2b49c-394b-5bf5-82fd-552865dd21ac","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"3b3f70ba-0f65-45e3-bca6-4094c945b7f4","session_id":"3b3f70ba-0f65-45e3-bca6-4094c945b7f4","started_at":"2027-01-01T02:13:37.341552Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.341552Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.341552Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', '2027-01-01 02:13:37.346252+00', 'test', 'completed', 'gated', 'background', 'api', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.346252Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.346252+00', NULL, '2027-01-01 02:13:37.346252+00', NULL, '2027-01-01 02:13:37.346252+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"64c8005a-0073-40d1-97ad-8ebef9bedf9d","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"dff2b49c-394b-5bf5-82fd-552865dd21ac","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"64c8005a-0073-40d1-97ad-8ebef9bedf9d","session_id":"64c8005a-0073-40d1-97ad-8ebef9bedf9d","started_at":"2027-01-01T02:13:37.346252Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.346252Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.346252Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '34bb1e3e-7d35-42e3-9636-725a43f63e76', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', '2027-01-01 02:13:37.349821+00', 'test', 'completed', 'gated', 'background', 'api', '34bb1e3e-7d35-42e3-9636-725a43f63e76', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.349821Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.349821+00', NULL, '2027-01-01 02:13:37.349821+00', NULL, '2027-01-01 02:13:37.349821+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"34bb1e3e-7d35-42e3-9636-725a43f63e76","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"dff2b49c-394b-5bf5-82fd-552865dd21ac","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"34bb1e3e-7d35-42e3-9636-725a43f63e76","session_id":"34bb1e3e-7d35-42e3-9636-725a43f63e76","started_at":"2027-01-01T02:13:37.349821Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.349821Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.349821Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '41169f55-deae-475a-a4cf-c5b3df64894e', 'ce708779-2712-5457-83f9-cf82f3243ab6', '2027-01-01 02:13:37.394866+00', 'test', 'running', 'judged', 'background', 'api', '41169f55-deae-475a-a4cf-c5b3df64894e', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.394866Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.394866+00', NULL, '2027-01-01 02:13:37.394866+00', '2027-01-01 04:13:37.394866+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 1, '{"shards":{"received":1,"carried":0,"expected":2}}', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', '2027-01-01 02:13:37.353269+00', 'test', 'completed', 'gated', 'background', 'api', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.353269Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.353269+00', NULL, '2027-01-01 02:13:37.353269+00', NULL, '2027-01-01 02:13:37.353269+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"b3e35df1-a64b-48d6-abad-c783d0f1929e","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"dff2b49c-394b-5bf5-82fd-552865dd21ac","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"b3e35df1-a64b-48d6-abad-c783d0f1929e","session_id":"b3e35df1-a64b-48d6-abad-c783d0f1929e","started_at":"2027-01-01T02:13:37.353269Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.353269Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.353269Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', '2027-01-01 02:13:37.358467+00', 'test', 'completed', 'gated', 'background', 'api', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.358467Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.358467+00', NULL, '2027-01-01 02:13:37.358467+00', NULL, '2027-01-01 02:13:37.358467+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2027-01-01 02:13:37.36169+00', 'Another project''s', '{"id":"0a6c0d72-a6c7-410d-945f-0551d845e4c0","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"dff2b49c-394b-5bf5-82fd-552865dd21ac","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"0a6c0d72-a6c7-410d-945f-0551d845e4c0","session_id":"0a6c0d72-a6c7-410d-945f-0551d845e4c0","started_at":"2027-01-01T02:13:37.358467Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.358467Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.358467Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2027-01-01T02:13:37.361690Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '172bb999-daa7-494e-8fe3-52b3ede1eda0', 'ce708779-2712-5457-83f9-cf82f3243ab6', '2027-01-01 02:13:37.385363+00', 'test', 'completed', 'judged', 'background', 'api', '172bb999-daa7-494e-8fe3-52b3ede1eda0', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.385363Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.385363+00', NULL, '2027-01-01 02:13:37.385363+00', NULL, '2027-01-01 02:13:37.385363+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"172bb999-daa7-494e-8fe3-52b3ede1eda0","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"ce708779-2712-5457-83f9-cf82f3243ab6","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"172bb999-daa7-494e-8fe3-52b3ede1eda0","session_id":"172bb999-daa7-494e-8fe3-52b3ede1eda0","started_at":"2027-01-01T02:13:37.385363Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.385363Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.385363Z","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"attempt":1,"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}},"variants":[{"variant":"small","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 'ce708779-2712-5457-83f9-cf82f3243ab6', '2027-01-01 02:13:37.414378+00', 'test', 'completed', 'judged', 'background', 'api', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:13:37.414378Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:13:37.414378+00', NULL, '2027-01-01 02:13:37.414378+00', NULL, '2027-01-01 02:13:37.419027+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 2, '{"shards":{"received":1,"carried":1,"expected":2}}', '{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"eb61682a-62fc-4d6e-84af-ec54dd2e94b7","workspace_id":"2edbface-6faa-455d-81d5-07fa94dfbf3d","agent_id":"ce708779-2712-5457-83f9-cf82f3243ab6","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"eb61682a-62fc-4d6e-84af-ec54dd2e94b7","session_id":"eb61682a-62fc-4d6e-84af-ec54dd2e94b7","started_at":"2027-01-01T02:13:37.414378Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:13:37.414378Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:13:37.419027Z","tests":{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"shards":{"received":1,"carried":1,"expected":2},"key":"9","attempt":2,"metrics":{"score":{"mean":0.6,"count":4},"rude":{"mean":0.1,"count":4},"words":{"mean":9.0,"count":4},"credits":{"mean":30.0,"count":4},"tokens":{"mean":7.0,"count":4},"tone":{"mean":2.0,"count":1}},"variants":[{"variant":"large","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.7,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}},{"variant":"small","tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.5,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2},"tone":{"mean":2.0,"count":1}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}},"large":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}},"carried":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '561f7afc-d730-40af-8c62-df9488da6bde', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:39.569334+00', 'agent', 'running', 'hélper', 'user', 'api', '561f7afc-d730-40af-8c62-df9488da6bde', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:13:39.569334+00', NULL, '2027-01-01 02:13:39.569334+00', '2027-01-01 02:14:09.573538+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2027-01-01T02:13:39.573538Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'a91427bf-26f8-4ff1-8bc5-39f73b91fee7', '6db36957-f989-5469-8163-71b788c4f8d8', '2027-01-01 02:13:39.578824+00', 'agent', 'running', 'hélper', 'user', 'api', 'a91427bf-26f8-4ff1-8bc5-39f73b91fee7', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["561f7afc-d730-40af-8c62-df9488da6bde"]}', '561f7afc-d730-40af-8c62-df9488da6bde', '561f7afc-d730-40af-8c62-df9488da6bde', 'w1', 'w1', '2027-01-01 02:13:39.578824+00', NULL, '2027-01-01 02:13:39.578824+00', '2027-01-01 02:14:39.578824+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2027-01-01 02:13:35.990969+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2027-01-01 02:13:36.071939+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2027-01-01 02:13:36.089028+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2027-01-01 02:13:36.097937+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2027-01-01 02:13:36.110181+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2027-01-01 02:13:36.164035+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2027-01-01 02:13:36.263915+00'),
	(8, '0008_traces', 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', '2027-01-01 02:13:36.28505+00'),
	(9, '0009_audit_checks', '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', '2027-01-01 02:13:36.289041+00'),
	(10, '0010_metrics_and_grades', 'd29e67f7c1fe184f7d7b025d5180da6a14d34b6e2a7ce654820cea1860de98a3', '2027-01-01 02:13:36.292565+00'),
	(11, '0011_webhooks_and_alerts', '593dbc8f2269f4594d32fa1882a78d09381509625cbb131f77eaca1cff559bec', '2027-01-01 02:13:36.34111+00');
INSERT INTO public.staged_uploads VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fe2bda76-b446-40ac-a5f0-61627e8bb0c3', '2027-01-01 02:13:37.557877+00');
INSERT INTO public.stalls VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 02:13:39.563882+00', '2027-01-01 02:13:38.563882+00');
INSERT INTO public.steps VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', '2027-01-01 02:13:36.750634+00', '2027-01-01 02:13:36.758931+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '58869739-8d94-41ea-8f56-cb2d10eed969', '2027-01-01 02:13:36.719243+00', '2027-01-01 02:13:36.765933+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '9a80f379-ef2f-45de-8493-10d3181093a8', '2027-01-01 02:13:36.789155+00', '2027-01-01 02:13:36.792663+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3a4b34ee-0a7f-4754-84d5-cd41b5e1287a', '2027-01-01 02:13:36.909556+00', '2027-01-01 02:13:36.909556+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '8131b38f-c7f3-4951-a421-ab9896cc867e', '2027-01-01 02:13:36.945636+00', '2027-01-01 02:13:36.945636+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'fb148661-04ec-4f84-a610-b3f4f403a0ab', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '2027-01-01 01:13:37+00', '2027-01-01 01:13:38+00', 0, 'agent', '0000657870657274', 'expert', 'ok', NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '2027-01-01 01:13:35+00', '2027-01-01 01:13:36+00', 12, 'model', '0000000063616c6c', 'gpt-5-mini', 'ok', NULL, NULL, '{"input":"naïve"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '002b5b4a-35d7-648b-5ddb-586d80324ae8', '2027-01-01 01:13:36+00', '2027-01-01 01:13:37+00', -2, 'model', '00006661696c6564', 'gpt-5-mini', 'error', NULL, NULL, '{"error":"Overloaded"}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '561f7afc-d730-40af-8c62-df9488da6bde', '2027-01-01 02:13:39.573538+00', '2027-01-01 02:13:39.573538+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'ceb96964-734b-5bdc-af84-7dead1e75583', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2027-01-01 02:13:37.366719+00', '2200-01-01 00:00:00+00', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c78790da-8d21-523d-9d52-857604245577', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2027-01-01 02:13:37.372814+00', NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'f74ea799-96e8-5502-b921-8166f7669997', 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2027-01-01 02:13:37.376454+00', NULL, '2027-01-01 02:13:37.379675+00');
INSERT INTO public.upload_links VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '46fb9327-bdbe-4e1a-9051-a38fef922159', 0, '4941db4b-8202-430e-9893-3bd6b5d77d9c', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"4941db4b-8202-430e-9893-3bd6b5d77d9c"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3c87c673-b458-41d2-a466-44c0a3cca5ee', 0, 'ddfd5fcf-fdf7-4d26-af6c-28b431a5b4aa', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"ddfd5fcf-fdf7-4d26-af6c-28b431a5b4aa"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3c87c673-b458-41d2-a466-44c0a3cca5ee', 1, 'ab0823d4-222d-44f0-b336-12d4bf0f6636', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 4, '{"upload_id":"ab0823d4-222d-44f0-b336-12d4bf0f6636"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', 0, '96321f7e-e565-49ee-8e81-2ae1af84c16b', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"96321f7e-e565-49ee-8e81-2ae1af84c16b"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'c9b807c6-2c3b-47e3-b51a-627da3bc6fa7', 1, 'ab0823d4-222d-44f0-b336-12d4bf0f6636', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 4, '{"upload_id":"ab0823d4-222d-44f0-b336-12d4bf0f6636"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '374acc31-bbf5-4e57-b98c-c8dc0970f443', 0, '7b588bbb-ec63-4a47-be2a-c2c20ae43c6e', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 4, '{"upload_id":"7b588bbb-ec63-4a47-be2a-c2c20ae43c6e"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '288a75ba-dd76-4908-8c66-211b17b069af', 0, '9a5e606a-9bd9-403f-9b37-46932ffc0f0f', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 4, '{"upload_id":"9a5e606a-9bd9-403f-9b37-46932ffc0f0f"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '3b3f70ba-0f65-45e3-bca6-4094c945b7f4', 0, 'fba25e81-f252-45f8-9a9f-8cc2804cc892', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"fba25e81-f252-45f8-9a9f-8cc2804cc892"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '64c8005a-0073-40d1-97ad-8ebef9bedf9d', 0, 'e8112cee-1196-4224-ab99-69db4f25751f', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"e8112cee-1196-4224-ab99-69db4f25751f"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '34bb1e3e-7d35-42e3-9636-725a43f63e76', 0, 'b7d4d2d8-076a-4ec6-addf-c37197dd20f8', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"b7d4d2d8-076a-4ec6-addf-c37197dd20f8"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'b3e35df1-a64b-48d6-abad-c783d0f1929e', 0, '3ba51a54-041a-4938-bd00-231260c59171', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"3ba51a54-041a-4938-bd00-231260c59171"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '0a6c0d72-a6c7-410d-945f-0551d845e4c0', 0, '9bab69c4-4cbc-45a6-8904-7cc737d02e2e', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"9bab69c4-4cbc-45a6-8904-7cc737d02e2e"}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '172bb999-daa7-494e-8fe3-52b3ede1eda0', 0, 'bfd22807-f8c8-473e-9a58-a44fc1094078', '4c6fc89b5c909bdfcb6a9f2301ec5cd3', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"bfd22807-f8c8-473e-9a58-a44fc1094078","sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '41169f55-deae-475a-a4cf-c5b3df64894e', 0, 'a78848bd-6f79-400b-871f-748b41fce0a0', '43af3a25a896fb6e19877a685fab3ce2', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"a78848bd-6f79-400b-871f-748b41fce0a0","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"41169f55-deae-475a-a4cf-c5b3df64894e":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 0, 'a78848bd-6f79-400b-871f-748b41fce0a0', '43af3a25a896fb6e19877a685fab3ce2', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', true, NULL, 4, '{"upload_id":"a78848bd-6f79-400b-871f-748b41fce0a0","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"41169f55-deae-475a-a4cf-c5b3df64894e":1}'),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'eb61682a-62fc-4d6e-84af-ec54dd2e94b7', 1, 'b246b71a-fc87-48ae-9bf0-f98f47226309', 'e8b74635738fcbbee5aaa72139ef0473', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'large', '', false, NULL, 4, '{"upload_id":"b246b71a-fc87-48ae-9bf0-f98f47226309","sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL);
INSERT INTO public.usage_days VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\xe62e1f0742c237175c94f7ba71c7eef33f0ca5c9f142babb0c7704c518a7b761', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x48c7da174e92c8fc4369859450ce32b677d45d841babc6ab40fd34124bcc1a8a', '6db36957-f989-5469-8163-71b788c4f8d8', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\xd5c2265ec6fa6b31ad103cc34b17ee3368ab2bfda8c289cacaa6be5b239cec58', '6db36957-f989-5469-8163-71b788c4f8d8', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x344aac69d73a0ef432644b5f5e913a8c9d58ce592dc175964dd4c38037ca630f', '6db36957-f989-5469-8163-71b788c4f8d8', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x76689c996aa6561447882b8b125e5b995cf5da7cf7c3623f86c88f83f5f0814c', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x1f65219bfd028381f2a4333d3116c52a7ce924df37aef893c506ee0951da569e', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x99f0c7eedc3b7d255c37e14db4c20b81e8b9d8d3ca5c68bf824d7fb12594d701', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\xc7a3be945a1640cfe0e32892785e8053a76369fd9395f055ab8f48e731837557', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\xa52327888efab8438ef2ea24d77fbe91f919813f881f622f504fc24a0121513e', '6db36957-f989-5469-8163-71b788c4f8d8', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x948ce6d416edb286fbad7c599f506abada3bbb2aaa8331193416d04fc1ea909d', '1b369921-d99d-5ab5-a98a-a873d87b6aa8', 'executor', 'gpt-5-mini', 450, 1100, 1, '{"team": "c"}', NULL, 1000, 100, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x2abc9a7dbec99ef16a2830753a5ea4a9564d3c8988392e126772f9b6af0bcf8e', '6db36957-f989-5469-8163-71b788c4f8d8', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x7466a7dfd6b8f674166fd0e9ac947440963eae00354992ea7b9c9062986609e6', '6db36957-f989-5469-8163-71b788c4f8d8', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 00:00:00+00', '\x3cd0d4ce6febf9c34ae5644a77b42823dbcd7cf26633c3e1fbdc70a97fc1bf11', '6db36957-f989-5469-8163-71b788c4f8d8', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0);
INSERT INTO public.webhook_leases VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '2027-01-01 02:13:37.547229+00', '8908150f6220148e');
INSERT INTO public.webhook_progress VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'd7516c2c-69f4-46ad-89a0-643e861f22ce', 2, 103, '2027-01-01 02:13:38.108082+00', '{"delivered":1,"failing":{"since":"2027-01-01T02:13:37.502695Z","attempts":1,"seq":104,"rejections":0},"successes":[{"at":"2027-01-01T02:13:37.501763Z","type":"alert.fired","outcome":"delivered","duration_ms":4.5,"seq":103,"http_status":204}],"failures":[{"at":"2027-01-01T02:13:37.502695Z","type":"credits.granted","outcome":"failed","duration_ms":0.8,"seq":104,"http_status":410}]}');
INSERT INTO public.webhooks VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '8c106f97-5fa5-42f3-8199-458df04fb4bb', '2027-01-01 02:13:37.453879+00', 4, 102, 3, NULL, '2027-01-01 02:13:37.45682+00', NULL, 'dff2b49c-394b-5bf5-82fd-552865dd21ac', 'gated', 'http://127.0.0.1:34453/hook', 'slack', 'whsec_Yic8bHGN8b54VjDCZKN8CQXxQ5uSjwThRohD8YvqDOs=', 'http://runtally', 'requested', '{run.ended}', '{error}', NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', '4978b7a8-5a4b-46d7-a3a7-948cf1e7c771', '2027-01-01 02:13:37.460019+00', 6, 102, 5, NULL, NULL, '2027-01-01 02:13:37.464081+00', NULL, NULL, '', 'standard', '', 'http://runtally', NULL, NULL, NULL, NULL),
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'd7516c2c-69f4-46ad-89a0-643e861f22ce', '2027-01-01 02:13:37.440478+00', 7, 102, 1, NULL, '2027-01-01 02:13:37.528374+00', NULL, NULL, NULL, 'http://127.0.0.1:34453/hook', 'standard', 'whsec_IlF7ZEbcph4SUQUbV0EGRigWdYAIbOGU8YV0+xfaZUM=', 'http://runtally', 'gone', '{alert.fired,credits.granted}', NULL, '[{"secret":"whsec_f0slfKCczUmjdwefNP41DppliKLQrLELKEe4ELHWG2M=","expires_at":"2027-01-31T02:13:37.446897Z"}]');
INSERT INTO public.workspaces VALUES
	('2edbface-6faa-455d-81d5-07fa94dfbf3d', 'sample', 'default', '2027-01-01 02:13:36.365229+00', '2027-01-01 02:13:39.578824+00', 108, 13, 6, 7, 5, 1005001, 2338, 130, 1002793, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}', true, 2, NULL, 104, 7, true, 5);
ALTER TABLE ONLY public.agent_tools
    ADD CONSTRAINT agent_tools_pkey PRIMARY KEY (workspace_id, agent_id, blueprint_version, name);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.alert_rules
    ADD CONSTRAINT alert_rules_pkey PRIMARY KEY (workspace_id, name);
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
ALTER TABLE ONLY public.expired_event_kinds
    ADD CONSTRAINT expired_event_kinds_pkey PRIMARY KEY (workspace_id, agent_id, type, status);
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
ALTER TABLE ONLY public.webhook_leases
    ADD CONSTRAINT webhook_leases_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.webhook_progress
    ADD CONSTRAINT webhook_progress_pkey PRIMARY KEY (workspace_id, webhook_id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (workspace_id);
CREATE INDEX agents_by_name ON public.agents USING btree (workspace_id, folded_name) WHERE (archived_at IS NULL);
CREATE INDEX alert_rules_in_use ON public.alert_rules USING btree (workspace_id, name) WHERE (deleted_at IS NULL);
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
CREATE INDEX runs_with_expired_history ON public.runs USING btree (workspace_id, ended_at) WHERE ((ended_at IS NOT NULL) AND (private_history_expired_at IS NOT NULL));
CREATE INDEX runs_with_expired_steps ON public.runs USING btree (private_history_expired_at) WHERE (has_step_texts AND (private_history_expired_at IS NOT NULL));
CREATE INDEX runs_with_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_with_private_history ON public.runs USING btree (workspace_id, ended_at) WHERE ((ended_at IS NOT NULL) AND (private_history_expired_at IS NULL));
CREATE INDEX runs_without_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NULL);
CREATE INDEX runs_without_reply ON public.runs USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (COALESCE(((ending ->> 'reply_version'::text))::integer, 0) < 2));
CREATE INDEX steps_in_order ON public.steps USING btree (workspace_id, run_id, started_at, kind, "position");
CREATE INDEX test_marks_active ON public.test_marks USING btree (workspace_id, agent_id, COALESCE(expires_at, 'infinity'::timestamp with time zone)) WHERE (removed_at IS NULL);
CREATE INDEX upload_links_by_shard ON public.upload_links USING btree (workspace_id, run_id, variant, shard) WHERE (("position" >= 64) AND (shard IS NOT NULL));
CREATE INDEX usage_days_by_customer ON public.usage_days USING btree (workspace_id, customer, (day AT TIME ZONE 'UTC'::text)) WHERE (customer IS NOT NULL);
CREATE INDEX webhooks_in_use ON public.webhooks USING btree (workspace_id, created_at) WHERE (deleted_at IS NULL);
CREATE INDEX workspaces_with_alert_rules ON public.workspaces USING btree (workspace_id) WHERE has_alert_rules;
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
CREATE INDEX workspaces_with_webhooks ON public.workspaces USING btree (workspace_id) WHERE (webhook_kinds IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
