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
    webhook_types text[],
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
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 2, 'a'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', 'retired', 'retired', '2027-01-01 02:01:10.286889+00', '2027-01-01 02:01:10.326709+00', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'hélper', 'hélper', '2027-01-01 02:01:10.262446+00', NULL, 2, 82),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'queued', 'queued', '2027-01-01 02:01:10.580992+00', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'shop', 'shop', '2027-01-01 02:01:11.116829+00', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'gated', 'gated', '2027-01-01 02:01:11.242761+00', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'judged', 'judged', '2027-01-01 02:01:11.303245+00', NULL, NULL, NULL);
INSERT INTO public.alert_rules VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 02:01:11.363767+00', 3, 3600, 1, NULL, NULL, '2027-01-01 02:01:11.367186+00', NULL, NULL, false, 'deleted', 'spend', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 02:01:11.375433+00', 4, 60, 0.5, NULL, NULL, NULL, '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 90, false, 'errors', 'error_rate', 'hélper', 'Nightly', 'ann'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 02:01:11.3583+00', 5, 3600, 1, 1758, '2027-01-01 02:01:11.43117+00', NULL, NULL, NULL, true, 'spend', 'spend', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '94a31350-abd7-4070-a292-37d5ef971baf', 'admin', 'admin', 10000, '5822900130ab025c9d28307d4031e7677aeb39e08f87ddc311c7d881ec7c53a7', '2027-01-01 02:01:10.0281+00', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '5ff048c9-4032-4b16-9ebc-d364cae6d97c', 'ci', 'write', 50, '0c76dbb1003e42681ef2e5e8776597d1a455fc0fa0dd2a85740816cded4ab3fa', '2027-01-01 02:01:10.319037+00', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'f1cb6188-6828-439d-9f16-692aad5cd340', 'lost', 'read', 10000, 'a44a8ec9135551c2b3f32ba01c7f7709161f424b051ef93b4caebf505637b60d', '2027-01-01 02:01:10.321523+00', '2027-01-01 02:01:10.323346+00', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'c0f3e0f7-97dc-4295-9fe1-e677eb859b01', 'page', 'read', 10000, '6761d538c119e32df654f166e2aa73624c89b1576416a3811a316ec03f07fd20', '2027-01-01 02:01:10.785023+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 02:01:10.402425+00', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2027-01-01 02:01:10.410473+00', 2);
INSERT INTO public.customer_agents VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'ann', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'gone', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e');
INSERT INTO public.customers VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'ann', '2027-01-01 02:01:10.776978+00', '{"credits":100,"period":"month"}', '[["2027-01-01",100,98]]', 4902, 12, '2027-01-01/2027-02-01', 100, 0, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'gone', '2027-01-01 02:01:10.770129+00', '{"credits":100,"period":"day"}', '[["2027-01-01",90,0]]', 0, 0, '2027-01-01/2027-01-02', 100, 0, '2027-01-01 02:01:11.015933+00', '2027-01-01 02:01:11.064008+00');
INSERT INTO public.cut_short_uploads VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '8203296d-be4b-440a-b712-b7d88a0adff3', 'Interrupted');
INSERT INTO public.events VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 1, '2027-01-01 02:01:10.245278+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 7, '2027-01-01 02:01:10.402425+00', NULL, '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'blueprint.audited', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 8, '2027-01-01 02:01:10.410473+00', NULL, '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'blueprint.audited', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 9, '2027-01-01 02:01:10.415066+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 10, '2027-01-01 02:01:10.437724+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 11, '2027-01-01 02:01:10.450229+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 12, '2027-01-01 02:01:10.455613+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.paused', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 13, '2027-01-01 02:01:10.464973+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.answered', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 14, '2027-01-01 02:01:10.472548+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.resumed', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 15, '2027-01-01 02:01:10.480324+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 16, '2027-01-01 02:01:10.483778+00', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.refunded', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 17, '2027-01-01 02:01:10.49259+00', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 18, '2027-01-01 02:01:10.496603+00', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.paused', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 19, '2027-01-01 02:01:10.499599+00', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.answered', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 20, '2027-01-01 02:01:10.502703+00', 'b13fafbc-3482-441b-8f48-d669967db718', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 21, '2027-01-01 02:01:10.502703+00', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 22, '2027-01-01 02:01:10.511216+00', 'b13fafbc-3482-441b-8f48-d669967db718', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 23, '2027-01-01 02:01:10.520119+00', 'b13fafbc-3482-441b-8f48-d669967db718', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'error', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 24, '2027-01-01 02:01:10.524529+00', '361af1d0-4f78-4042-a5ca-4508cdb0d0ca', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 25, '2027-01-01 02:01:10.527101+00', '361af1d0-4f78-4042-a5ca-4508cdb0d0ca', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'cancelled', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 26, '2027-01-01 02:01:10.537915+00', '970795ec-35f0-4de4-83b6-287971c4f7d3', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 27, '2027-01-01 02:01:10.541399+00', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 28, '2027-01-01 02:01:10.548691+00', '86c79112-9150-44bb-a5e6-995cccdd4650', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 29, '2027-01-01 02:01:10.552346+00', '86c79112-9150-44bb-a5e6-995cccdd4650', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.paused', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 30, '2027-01-01 02:01:10.558177+00', '86c79112-9150-44bb-a5e6-995cccdd4650', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.released', 'awaiting_input', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 31, '2027-01-01 02:01:10.569552+00', '2c2d560d-9fa8-4efb-b01f-f4a22f00509e', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 32, '2027-01-01 02:01:10.572494+00', '2c2d560d-9fa8-4efb-b01f-f4a22f00509e', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.stop_requested', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 33, '2027-01-01 02:01:10.580993+00', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 34, '2027-01-01 02:01:10.59048+00', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.ended', 'cancelled', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 35, '2027-01-01 02:01:10.590481+00', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 36, '2027-01-01 02:01:10.606577+00', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.updated', 'cancelled', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 37, '2027-01-01 02:01:10.614211+00', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.started', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 38, '2027-01-01 02:01:10.623982+00', 'b118d40b-2718-45a4-9a76-ed8cdf0e8326', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 39, '2027-01-01 02:01:10.633733+00', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.ended', 'error', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 40, '2027-01-01 02:01:10.633733+00', 'b118d40b-2718-45a4-9a76-ed8cdf0e8326', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.stop_requested', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 41, '2027-01-01 02:01:10.633734+00', '6a4204e5-b50a-5aa2-8938-afc317cb9dec', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 42, '2027-01-01 02:01:10.776978+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 43, '2027-01-01 02:01:10.802561+00', '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', 'ann', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 44, '2027-01-01 02:01:10.94529+00', '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', 'ann', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 45, '2027-01-01 02:01:10.960313+00', '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', 'ann', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 46, '2027-01-01 02:01:10.960313+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 47, '2027-01-01 02:01:10.960313+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-02-01T00:00:00Z"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 48, '2027-01-01 02:01:10.973596+00', '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', 'ann', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 49, '2027-01-01 02:01:10.992955+00', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 50, '2027-01-01 02:01:10.997417+00', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.charged', 'running', 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 51, '2027-01-01 02:01:10.997417+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 52, '2027-01-01 02:01:10.997417+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2027-01-01T00:00:00Z","period_end":"2027-01-02T00:00:00Z"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 53, '2027-01-01 02:01:10.997417+00', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.stop_requested', 'running', 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 54, '2027-01-01 02:01:11.027247+00', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'error', 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 55, '2027-01-01 02:01:11.064008+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 56, '2027-01-01 02:01:11.069803+00', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.refunded', 'error', 'gone', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 57, '2027-01-01 02:01:11.087725+00', 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 58, '2027-01-01 02:01:11.09282+00', 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'cancelled', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 59, '2027-01-01 02:01:11.116829+00', '0952e8d8-20dd-f116-76e9-77794913d77e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 60, '2027-01-01 02:01:11.116829+00', '0952e8d8-20dd-f116-76e9-77794913d77e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 61, '2027-01-01 02:01:11.149085+00', '0952e8d8-20dd-f116-76e9-77794913d77e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'run.charged', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 62, '2027-01-01 02:01:11.168901+00', '448522ba-cf62-681e-e7ee-c4d22182766e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 63, '2027-01-01 02:01:11.179287+00', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 64, '2027-01-01 02:01:11.179287+00', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 65, '2027-01-01 02:01:11.1878+00', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 66, '2027-01-01 02:01:11.1878+00', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 67, '2027-01-01 02:01:11.202097+00', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 68, '2027-01-01 02:01:11.202097+00', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 69, '2027-01-01 02:01:11.212884+00', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 70, '2027-01-01 02:01:11.212884+00', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 71, '2027-01-01 02:01:11.212884+00', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 72, '2027-01-01 02:01:11.220117+00', '1851eccb-ce9c-42d6-a745-25ffceae849f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 73, '2027-01-01 02:01:11.228123+00', '1851eccb-ce9c-42d6-a745-25ffceae849f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 74, '2027-01-01 02:01:11.242762+00', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 75, '2027-01-01 02:01:11.242762+00', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 76, '2027-01-01 02:01:11.242762+00', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 77, '2027-01-01 02:01:11.248903+00', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 78, '2027-01-01 02:01:11.248903+00', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 79, '2027-01-01 02:01:11.248903+00', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 80, '2027-01-01 02:01:11.253423+00', '135d4512-f282-4625-a072-210c9a6c9063', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 81, '2027-01-01 02:01:11.253423+00', '135d4512-f282-4625-a072-210c9a6c9063', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 82, '2027-01-01 02:01:11.253423+00', '135d4512-f282-4625-a072-210c9a6c9063', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 83, '2027-01-01 02:01:11.258207+00', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 84, '2027-01-01 02:01:11.258207+00', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 85, '2027-01-01 02:01:11.258207+00', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 86, '2027-01-01 02:01:11.265283+00', 'f68700fa-7092-40b8-80c6-5dc3da427078', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 87, '2027-01-01 02:01:11.265283+00', 'f68700fa-7092-40b8-80c6-5dc3da427078', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 88, '2027-01-01 02:01:11.265283+00', 'f68700fa-7092-40b8-80c6-5dc3da427078', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 89, '2027-01-01 02:01:11.269726+00', 'f68700fa-7092-40b8-80c6-5dc3da427078', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'run.voided', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 90, '2027-01-01 02:01:11.276564+00', NULL, 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'test.marked', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 91, '2027-01-01 02:01:11.28483+00', NULL, 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'test.marked', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 92, '2027-01-01 02:01:11.290203+00', NULL, 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'test.marked', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 93, '2027-01-01 02:01:11.294851+00', NULL, 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'test.unmarked', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 94, '2027-01-01 02:01:11.303246+00', '5952b3d3-e088-4891-9192-116fe6fae446', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 95, '2027-01-01 02:01:11.303246+00', '5952b3d3-e088-4891-9192-116fe6fae446', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 96, '2027-01-01 02:01:11.303246+00', '5952b3d3-e088-4891-9192-116fe6fae446', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 97, '2027-01-01 02:01:11.31727+00', '34fff10b-d745-4291-94f8-af88d9dfd56e', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 98, '2027-01-01 02:01:11.31727+00', '34fff10b-d745-4291-94f8-af88d9dfd56e', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 99, '2027-01-01 02:01:11.331487+00', '34fff10b-d745-4291-94f8-af88d9dfd56e', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 100, '2027-01-01 02:01:11.345112+00', '51135fcd-3e2b-4512-aa53-1d4709117f42', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.created', 'queued', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 101, '2027-01-01 02:01:11.345112+00', '51135fcd-3e2b-4512-aa53-1d4709117f42', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.results', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 102, '2027-01-01 02:01:11.351479+00', '51135fcd-3e2b-4512-aa53-1d4709117f42', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'run.ended', 'completed', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 103, '2027-01-01 02:01:11.43117+00', NULL, NULL, 'alert.fired', NULL, NULL, '{"rule":"spend","kind":"spend","window_s":3600.0,"threshold":1.0,"value":1758}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 104, '2027-01-01 02:01:11.437985+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 105, '2027-01-01 02:01:11.477281+00', NULL, NULL, 'webhook.disabled', NULL, NULL, '{"webhook_id":"7f86daaa-cb31-40e5-b4c5-61f7cb2b70bb","reason":"gone"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 106, '2027-01-01 02:01:13.519762+00', '9466308b-d45c-431d-93f7-a8697f3f5a32', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 107, '2027-01-01 02:01:13.522743+00', '9466308b-d45c-431d-93f7-a8697f3f5a32', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.stop_requested', 'running', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 108, '2027-01-01 02:01:13.526463+00', 'a1dafd2a-1d14-4b78-9547-8dc8c82df60a', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_event_kinds VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 2, 'run.created', 'running'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', 5, 'run.results', 'running'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 3, 'run.ended', 'completed'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', 4, 'run.created', 'queued'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', 6, 'run.ended', 'completed');
INSERT INTO public.expired_texts VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '42608ada-0ff6-4e4a-9576-ce9202db95d3');
INSERT INTO public.holds VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', 'h1', 'executor', 2000, '2027-01-01 02:11:10.427151+00', '2027-01-01 02:01:10.437724+00', '2027-01-01 02:01:10.427151+00', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', 'open', 'advisor', 500, '2027-01-01 02:11:10.544717+00', NULL, '2027-01-01 02:01:10.544717+00', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b118d40b-2718-45a4-9a76-ed8cdf0e8326', 'left', 'executor', 400, '2027-01-01 02:11:10.626831+00', NULL, '2027-01-01 02:01:10.626831+00', '6a4204e5-b50a-5aa2-8938-afc317cb9dec', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '670a1923-c02d-43be-8c39-01b678f9ed1f', 'open', 'executor', 12, '2027-01-01 02:11:10.9793+00', NULL, '2027-01-01 02:01:10.9793+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 1, '2027-01-01 02:01:10.245278+00', '2027-01-01 02:01:10.245278+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 2, '2027-01-01 02:01:10.437724+00', '2027-01-01 02:01:10.437724+00', 1200, 100, 1, '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 3, '2027-01-01 02:01:10.450229+00', '2027-01-01 02:01:10.450229+00', 300, 0, 1, '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 4, '2027-01-01 02:01:10.483778+00', '2027-01-01 02:01:10.483778+00', 100, NULL, NULL, '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 5, '2027-01-01 02:01:10.511216+00', '2027-01-01 02:01:10.511216+00', 70, 0, 1, 'b13fafbc-3482-441b-8f48-d669967db718', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 6, '2027-01-01 02:01:10.776978+00', '2027-01-01 02:01:10.776978+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 7, '2027-01-01 02:01:10.94529+00', '2027-01-01 02:01:10.94529+00', 6, 14, 1, '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 8, '2027-01-01 02:01:10.960313+00', '2027-01-01 02:01:10.960313+00', 192, 26, 1, '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, 0, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, 0, NULL, 'table', '0.4.2', NULL, 191.25, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 9, '2027-01-01 02:01:10.973596+00', '2027-01-01 02:01:10.973596+00', 0, 5, 1, '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 10, '2027-01-01 02:01:10.997417+00', '2027-01-01 02:01:10.997417+00', 120, 0, 1, '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 11, '2027-01-01 02:01:11.069803+00', '2027-01-01 02:01:11.069803+00', 30, NULL, NULL, '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 12, '2027-01-01 02:01:11.149085+00', '2027-01-01 01:01:08+00', 450, 1100, 1, '0952e8d8-20dd-f116-76e9-77794913d77e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'charge', 'executor', 'gpt-5-mini', 1002792, '0000000063616c6c', 1000, 100, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'resp_2', 'table', '0.4.2', NULL, 450, '0952e8d820ddf11676e977794913d77e', '2027-01-01 01:01:09+00'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 13, '2027-01-01 02:01:11.437985+00', '2027-01-01 02:01:11.437985+00', 1, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1002793, 'gone', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2027-01-01 02:01:13.515099+00', '2027-01-01 02:01:13.515099+00', '{"dc264c65": 1798768873.515099}', NULL, NULL, NULL, '{"11": 0}', '964', NULL);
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
	(11, '1a7ef35e0819f3f96642f609a01ca441b0bf70b3dfde13b0fe052297a31e845b', 5, NULL, NULL);
INSERT INTO public.model_spans VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', '2027-01-01 01:01:08+00', '2027-01-01 01:01:09+00', true, false, '0000000063616c6c', '0000006167656e74', 'resp_2', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', '2027-01-01 01:01:09+00', '2027-01-01 01:01:10+00', false, false, '00006661696c6564', '0000006167656e74', NULL, 'ac6a4ca2:failed'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '448522ba-cf62-681e-e7ee-c4d22182766e', '2027-01-01 01:01:08+00', '2027-01-01 01:01:09+00', true, false, '0000000063616c6c', '0000006167656e74', NULL, 'ac6a4ca2:1000:100');
INSERT INTO public.pending_spans VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '448522ba-cf62-681e-e7ee-c4d22182766e', '448522ba-cf62-681e-e7ee-c4d22182766e', '2027-01-01 02:01:21.168901+00', '0000000063616c6c', '{"trace_id":"448522ba-cf62-681e-e7ee-c4d22182766e","id":"0000000063616c6c","kind":"model","started_at":"2027-01-01T01:01:08Z","ended_at":"2027-01-01T01:01:09Z","agent":"shop","parent_id":"0000006167656e74","call":{"request_model":"gpt-5-mini","tokens":[1000,100,0,0,0],"fingerprint":"ac6a4ca2:1000:100"},"texts":{}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2f1eca7f-e46b-70bc-d4b7-2f59eefd9247', '2f1eca7f-e46b-70bc-d4b7-2f59eefd9247', '2027-01-01 02:02:11.168901+00', '', '{"trace_id":"2f1eca7f-e46b-70bc-d4b7-2f59eefd9247","id":"00000000726f6f74","kind":"workflow","started_at":"2027-01-01T01:01:07Z","ended_at":"2027-01-01T01:01:08Z","agent":"shop","texts":{}}');
INSERT INTO public.pending_stops VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '9466308b-d45c-431d-93f7-a8697f3f5a32', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2027-01-01 02:01:13.522743+00');
INSERT INTO public.prices VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 1, 'p1', 'ours', '2027-01-01 02:01:10.788478+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:b5677663-f9ca-4ed9-8060-1d9105633cac', 'c9342994c96c3265404d8ec0a0b8dd20', 1, 'b5677663-f9ca-4ed9-8060-1d9105633cac'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'finish:b5677663-f9ca-4ed9-8060-1d9105633cac', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'b5677663-f9ca-4ed9-8060-1d9105633cac'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'api_key:5ff048c9-4032-4b16-9ebc-d364cae6d97c', '59edf5aa65cf39cab3099eb95fe928db', 1, '5ff048c9-4032-4b16-9ebc-d364cae6d97c'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:79f54c6b-9758-43ad-9653-96763b7a47ef', '943e7d77fcb955c8a0d6b75f84d3a7cd', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'hold:79f54c6b-9758-43ad-9653-96763b7a47ef:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef:h1'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:79f54c6b-9758-43ad-9653-96763b7a47ef:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:79f54c6b-9758-43ad-9653-96763b7a47ef:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'pause:79f54c6b-9758-43ad-9653-96763b7a47ef:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'answer:79f54c6b-9758-43ad-9653-96763b7a47ef:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'resume:79f54c6b-9758-43ad-9653-96763b7a47ef:q1', '5cafd9655bf14f304467cb521208496b', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:f', '91dde0b86b4d304ee47728bef178e122', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'finish:79f54c6b-9758-43ad-9653-96763b7a47ef', '63da3af83b3d16458cfb4bb827352b85', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'refund:79f54c6b-9758-43ad-9653-96763b7a47ef:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '79f54c6b-9758-43ad-9653-96763b7a47ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:7f94ebcd-ee85-4f54-80ca-82c47c40e183', '94967be019952aca04404ba7518bba46', 1, '7f94ebcd-ee85-4f54-80ca-82c47c40e183'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'pause:7f94ebcd-ee85-4f54-80ca-82c47c40e183:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '7f94ebcd-ee85-4f54-80ca-82c47c40e183'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'answer:7f94ebcd-ee85-4f54-80ca-82c47c40e183:q1', '33fdac9939051c0a9625d414f698d276', 1, '7f94ebcd-ee85-4f54-80ca-82c47c40e183'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:b13fafbc-3482-441b-8f48-d669967db718', 'e0cc6e9b42ef78d8c42baa365aa5e0a0', 1, 'b13fafbc-3482-441b-8f48-d669967db718'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:b13fafbc-3482-441b-8f48-d669967db718:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, 'b13fafbc-3482-441b-8f48-d669967db718'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'finish:b13fafbc-3482-441b-8f48-d669967db718', '3e79bdc6624d3586adf2c941733ded75', 1, 'b13fafbc-3482-441b-8f48-d669967db718'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:361af1d0-4f78-4042-a5ca-4508cdb0d0ca', '3a81f7d97d8024e94dd782946c94a585', 1, '361af1d0-4f78-4042-a5ca-4508cdb0d0ca'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:c', '377bcd7b45fcd0da6cd1ae657cdbbded', 1, '361af1d0-4f78-4042-a5ca-4508cdb0d0ca'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:970795ec-35f0-4de4-83b6-287971c4f7d3', '797bed6d5c76c24cd48df1015860d6f9', 1, '970795ec-35f0-4de4-83b6-287971c4f7d3'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:7b751e21-5385-4a7e-ba9a-9024c4ebbf10', 'e5fd020afb4e559358b26a11b6ec9a33', 1, '7b751e21-5385-4a7e-ba9a-9024c4ebbf10'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'hold:7b751e21-5385-4a7e-ba9a-9024c4ebbf10:open', '86be651783a89146b253893365d6fb71', 1, '7b751e21-5385-4a7e-ba9a-9024c4ebbf10:open'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:86c79112-9150-44bb-a5e6-995cccdd4650', '9dbc2d842ff167367b9777753e4ea14d', 1, '86c79112-9150-44bb-a5e6-995cccdd4650'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'pause:86c79112-9150-44bb-a5e6-995cccdd4650:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '86c79112-9150-44bb-a5e6-995cccdd4650'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'release:86c79112-9150-44bb-a5e6-995cccdd4650:w1', '', 1, ''),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:paused', 'c9bce2e11ccc2c7031c7e79530b5ff0c', 1, '86c79112-9150-44bb-a5e6-995cccdd4650'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:2c2d560d-9fa8-4efb-b01f-f4a22f00509e', 'af4b3682b063b9accc05b3f0396eaf9d', 1, '2c2d560d-9fa8-4efb-b01f-f4a22f00509e'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', '59c8020b13dc225e206504179660a6df', 1, '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:steps', '2f4c72c59e647fd03fc33b5f8eae2ab4', 1, '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'release:6f5fe867-1e1f-4aba-8c5c-0a7b8558df09:w1', '', 1, ''),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:release', '41bd4cdb0f30f195bd7695fafb5ca9d7', 1, '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'claim:c1', '4c14326c5b7952ca845a09f5951aab45', 1, 'b14173a5-bff0-5916-8919-0ba576bb67e9'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:b118d40b-2718-45a4-9a76-ed8cdf0e8326', '44c8fb56f93d26e2c3e2094402581048', 1, 'b118d40b-2718-45a4-9a76-ed8cdf0e8326'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'hold:b118d40b-2718-45a4-9a76-ed8cdf0e8326:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, 'b118d40b-2718-45a4-9a76-ed8cdf0e8326:left'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'finish:b14173a5-bff0-5916-8919-0ba576bb67e9', '1cf4b02fd843e5640eb57877d65650e6', 1, 'b14173a5-bff0-5916-8919-0ba576bb67e9'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'api_key:c0f3e0f7-97dc-4295-9fe1-e677eb859b01', '848cbbc5fdba648e6d8ae25261ca03fc', 1, 'c0f3e0f7-97dc-4295-9fe1-e677eb859b01'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:670a1923-c02d-43be-8c39-01b678f9ed1f', '971d73378b5fdd16451fc493a064a364', 1, '670a1923-c02d-43be-8c39-01b678f9ed1f'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:670a1923-c02d-43be-8c39-01b678f9ed1f:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, '670a1923-c02d-43be-8c39-01b678f9ed1f'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:670a1923-c02d-43be-8c39-01b678f9ed1f:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, '670a1923-c02d-43be-8c39-01b678f9ed1f'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:670a1923-c02d-43be-8c39-01b678f9ed1f:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, '670a1923-c02d-43be-8c39-01b678f9ed1f:unpriced'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'hold:670a1923-c02d-43be-8c39-01b678f9ed1f:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, '670a1923-c02d-43be-8c39-01b678f9ed1f:open'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:7873349e-a678-4690-a2e8-f9f2f9c39572', '69bc2118da26aa8ab5d187e3ce8be425', 1, '7873349e-a678-4690-a2e8-f9f2f9c39572'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'usage:7873349e-a678-4690-a2e8-f9f2f9c39572:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, '7873349e-a678-4690-a2e8-f9f2f9c39572'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'refund:7873349e-a678-4690-a2e8-f9f2f9c39572:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, '7873349e-a678-4690-a2e8-f9f2f9c39572'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', '81ebd964bfca7b6a0380934363c0c1e5', 1, 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:erase', '15f61cbb7e47179b2050f22f7223c737', 1, 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '47737d9a-7d60-4277-b9b1-8dd7c3239a02'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'results:1851eccb-ce9c-42d6-a745-25ffceae849f:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '1851eccb-ce9c-42d6-a745-25ffceae849f'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, 'a29acf7a-79ba-4f3e-95c8-2375855888b7'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:void', '8c1cc839b5ab06b4110a7690feabf0e4', 1, 'f68700fa-7092-40b8-80c6-5dc3da427078'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:mark', 'fca25020f3bbdd58b7ac732cd5a01f51', 1, '078ba536-9966-557f-91ed-e97264fac0a1'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'key:evals', '90a8c4df6ff1ce1878110a039b24d3de', 1, '5952b3d3-e088-4891-9192-116fe6fae446'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'grades:34fff10b-d745-4291-94f8-af88d9dfd56e:g1', '510d66496759ec31bb068e75de7c5cbe', 1, '34fff10b-d745-4291-94f8-af88d9dfd56e'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'finish:51135fcd-3e2b-4512-aa53-1d4709117f42', '3881b256dfdaefe68a19df78998d1992', 1, '51135fcd-3e2b-4512-aa53-1d4709117f42'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'grant:gone', 'fa54238b4851b9bac143a117da761a99', 1, '13'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:9466308b-d45c-431d-93f7-a8697f3f5a32', '7b7cc97ac916517870d0a05e0d7051d9', 1, '9466308b-d45c-431d-93f7-a8697f3f5a32'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'create:a1dafd2a-1d14-4b78-9547-8dc8c82df60a', '2c8ab47ab45853c4e8feef2d3d455666', 1, 'a1dafd2a-1d14-4b78-9547-8dc8c82df60a');
INSERT INTO public.result_chunks VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '908facd1-67e8-4c26-b43a-c22f2a88f11b', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}', '{}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '29f7c804-6e56-4433-9d65-970d89e4ce24', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'dc837fb1-80a7-438b-9e6c-c215070103fd', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}', '{}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'ad6dcb40-d29c-4fd5-9532-bcff0ce485ac', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}', '{}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd2bc7431-9907-4081-a50e-f83ddad400da', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '39b0630b-cc8f-4b51-8dad-6333d9ef9bf8', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}', '{}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '93543485-d6ef-4028-995e-d35316a78cee', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '4a889443-93b0-4049-ad9d-0f46462ffb24', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b0b1ac6a-bbb6-42a0-a5a9-f97a4907d8d5', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '8203296d-be4b-440a-b712-b7d88a0adff3', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}', '{"values":{"duration_ms":[40.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '3f780567-2c2f-4dff-ae45-c4766d0ce197', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}', '{"values":{"duration_ms":[40.0,null]}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '5d6cba3d-22e0-401f-aad4-90a6c9cc7b16', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.9,null,null],["b",null,null,0.9,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.9,0.9,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["89baf1cf-e546-4840-ad71-ad0c842d15d2","3c066a9b-7478-4b4e-8391-bf29895800c1",null]}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '66050827-c6bd-43c6-8b93-09c84dec44c2', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.5,null,null],["b",null,null,0.5,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.5,0.5,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["08f69387-4c25-4d02-89b7-3030774911da","691a993a-0165-4620-882c-448d134ba0fd",null]}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '8752069e-cb1d-4e64-8d6f-a09dd164d157', 0, 'ppn', '\xc2020a4613fab968996414b308263e2833ce72d1e6adc7e7', '[["a",null,null,0.7,null,null],["b",null,null,0.7,null,null],["greets",null,null,null,"greets",null]]', '{}', '\x000000000000000000000000', '{}', '{"values":{"score":[0.7,0.7,null],"rude":[0.1,0.1,null],"words":[9.0,9.0,null],"credits":[30,30,null],"tokens":[7,7,null]},"ungated":["words"],"agent_run_ids":["471d1fc5-1057-457e-ad98-37befc587353","3427fc19-1920-481e-815e-7fa48d18b061",null]}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '05132e07-cd87-4562-92d3-e915cbe02b21', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}', '{"values":{"duration_ms":[500.0,null]}}');
INSERT INTO public.result_grades VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '66050827-c6bd-43c6-8b93-09c84dec44c2', '34fff10b-d745-4291-94f8-af88d9dfd56e', 0, 1, '{2}', 'f', '[{"tone":2.0}]', '["Curt"]');
INSERT INTO public.run_counts VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', 'test', 'completed', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'test', 'completed', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'test', 'queued', 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'test', 'running', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'test', 'completed', 5),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'completed', 3),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'queued', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'test', 'running', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', 'test', 'completed', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'awaiting_input', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'running', 6),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'agent', 'cancelled', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'agent', 'running', 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'agent', 'error', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'd9944e25-b94f-5552-bfe6-4414100f6c12', 'agent', 'queued', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'error', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'agent', 'cancelled', 2),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'agent', 'completed', 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'agent', 'running', 1);
INSERT INTO public.run_payloads VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', 'input', '{"ask":"naïve 🙂"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', 'answer', '{"go":true}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', 'output', '[1,2.5,null]'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', 'answer', '"Yes"'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', 'input', '{"job":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'input', '{"job":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6a4204e5-b50a-5aa2-8938-afc317cb9dec', 'input', '{"job":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', 'input', '"private"'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', 'input', '"naïve"');
INSERT INTO public.runs VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '42608ada-0ff6-4e4a-9576-ce9202db95d3', '1e4d432f-ea96-58d1-ab91-96b2e838ed3c', '2027-01-01 02:01:10.28689+00', 'test', 'completed', 'retired', 'background', 'api', '42608ada-0ff6-4e4a-9576-ce9202db95d3', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:10.286890Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.28689+00', NULL, '2027-01-01 02:01:10.28689+00', NULL, '2027-01-01 02:01:10.28689+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2027-01-01 02:01:10.304132+00', NULL, '2027-01-01 02:01:10.304132+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"42608ada-0ff6-4e4a-9576-ce9202db95d3","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"1e4d432f-ea96-58d1-ab91-96b2e838ed3c","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"42608ada-0ff6-4e4a-9576-ce9202db95d3","session_id":"42608ada-0ff6-4e4a-9576-ce9202db95d3","started_at":"2027-01-01T02:01:10.286890Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:10.286890Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:10.286890Z","events_expired_at":"2027-01-01T02:01:10.304132Z","private_history_expired_at":"2027-01-01T02:01:10.304132Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b5677663-f9ca-4ed9-8060-1d9105633cac', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.262447+00', 'agent', 'completed', 'hélper', 'user', 'api', 'b5677663-f9ca-4ed9-8060-1d9105633cac', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.262447+00', NULL, '2027-01-01 02:01:10.262447+00', NULL, '2027-01-01 02:01:10.274642+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.304132+00', NULL, '2027-01-01 02:01:10.304132+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"b5677663-f9ca-4ed9-8060-1d9105633cac","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"b5677663-f9ca-4ed9-8060-1d9105633cac","session_id":"b5677663-f9ca-4ed9-8060-1d9105633cac","started_at":"2027-01-01T02:01:10.262447Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:01:10.262447Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:10.274642Z","events_expired_at":"2027-01-01T02:01:10.304132Z","private_history_expired_at":"2027-01-01T02:01:10.304132Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.415066+00', 'agent', 'completed', 'hélper', 'user', 'api', '79f54c6b-9758-43ad-9653-96763b7a47ef', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["79f54c6b-9758-43ad-9653-96763b7a47ef"]}', NULL, NULL, 'w2', 'w1', '2027-01-01 02:01:10.415066+00', '2027-01-01 02:01:10.420329+00', '2027-01-01 02:01:10.472548+00', NULL, '2027-01-01 02:01:10.480324+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2027-01-01T02:01:10.455613Z"},"input_status":"answered","updated_at":"2027-01-01T02:01:10.464973Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"79f54c6b-9758-43ad-9653-96763b7a47ef","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"79f54c6b-9758-43ad-9653-96763b7a47ef","session_id":"79f54c6b-9758-43ad-9653-96763b7a47ef","started_at":"2027-01-01T02:01:10.415066Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2027-01-01T02:01:10.415066Z","last_heartbeat_at":"2027-01-01T02:01:10.420329Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:10.480324Z","input_status":"answered","input_updated_at":"2027-01-01T02:01:10.464973Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.49259+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.49259+00', NULL, '2027-01-01 02:01:10.496603+00', NULL, '2027-01-01 02:01:10.502703+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2027-01-01T02:01:10.496603Z"},"input_status":"answered","updated_at":"2027-01-01T02:01:10.499599Z","resume_status":"continued","continuation_run_id":"b13fafbc-3482-441b-8f48-d669967db718"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","session_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","started_at":"2027-01-01T02:01:10.492590Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:01:10.492590Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:10.502703Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2027-01-01T02:01:10.499599Z","resume_status":"continued","continuation_run_id":"b13fafbc-3482-441b-8f48-d669967db718","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b13fafbc-3482-441b-8f48-d669967db718', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.502703+00', 'agent', 'error', 'hélper', 'user', 'api', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183"}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.502703+00', NULL, '2027-01-01 02:01:10.511216+00', NULL, '2027-01-01 02:01:10.520119+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"b13fafbc-3482-441b-8f48-d669967db718","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","session_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","started_at":"2027-01-01T02:01:10.502703Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:01:10.502703Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:10.520119Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"7f94ebcd-ee85-4f54-80ca-82c47c40e183","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '361af1d0-4f78-4042-a5ca-4508cdb0d0ca', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.524529+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '361af1d0-4f78-4042-a5ca-4508cdb0d0ca', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.524529+00', NULL, '2027-01-01 02:01:10.527101+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2027-01-01T02:01:10.527101Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"361af1d0-4f78-4042-a5ca-4508cdb0d0ca","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"361af1d0-4f78-4042-a5ca-4508cdb0d0ca","session_id":"361af1d0-4f78-4042-a5ca-4508cdb0d0ca","started_at":"2027-01-01T02:01:10.524529Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:10.527101Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '970795ec-35f0-4de4-83b6-287971c4f7d3', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.537915+00', 'agent', 'queued', 'hélper', 'user', 'api', '970795ec-35f0-4de4-83b6-287971c4f7d3', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2027-01-01T02:01:10.537915Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.537915+00', '2027-01-01 03:01:10.537915+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.541399+00', 'agent', 'running', 'hélper', 'user', 'api', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["7b751e21-5385-4a7e-ba9a-9024c4ebbf10"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.541399+00', NULL, '2027-01-01 02:01:10.544717+00', '2027-01-01 02:02:10.541399+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '86c79112-9150-44bb-a5e6-995cccdd4650', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.548691+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '86c79112-9150-44bb-a5e6-995cccdd4650', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["7b751e21-5385-4a7e-ba9a-9024c4ebbf10"],"payer_ids":["7b751e21-5385-4a7e-ba9a-9024c4ebbf10"]}', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', '7b751e21-5385-4a7e-ba9a-9024c4ebbf10', 'w1', 'w1', '2027-01-01 02:01:10.548691+00', NULL, '2027-01-01 02:01:10.552346+00', '2027-01-01 03:01:10.552346+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2027-01-01T02:01:10.552346Z","expires_at":"2027-01-01T03:01:10.552346Z"},"input_status":"pending","updated_at":"2027-01-01T02:01:10.552346Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.558177+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2c2d560d-9fa8-4efb-b01f-f4a22f00509e', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.569552+00', 'agent', 'running', 'hélper', 'user', 'api', '2c2d560d-9fa8-4efb-b01f-f4a22f00509e', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.569552+00', NULL, '2027-01-01 02:01:10.569552+00', '2027-01-01 02:01:40.572494+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2027-01-01T02:01:10.572494Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'd9944e25-b94f-5552-bfe6-4414100f6c12', '2027-01-01 02:01:10.590481+00', 'agent', 'error', 'queued', 'user', 'api', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:01:10.590481Z"}', '{"payer_ids":["6f5fe867-1e1f-4aba-8c5c-0a7b8558df09"]}', NULL, NULL, 'w2', 'w2', '2027-01-01 02:01:10.614211+00', NULL, '2027-01-01 02:01:10.614211+00', NULL, '2027-01-01 02:01:10.633733+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"b14173a5-bff0-5916-8919-0ba576bb67e9","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"d9944e25-b94f-5552-bfe6-4414100f6c12","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","session_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","started_at":"2027-01-01T02:01:10.590481Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2027-01-01T02:01:10.614211Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2027-01-01T02:01:10.590481Z","first_attempt_run_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","previous_attempt_run_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","next_attempt_run_id":"6a4204e5-b50a-5aa2-8938-afc317cb9dec","ended_at":"2027-01-01T02:01:10.633733Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 6a4204e5-b50a-5aa2-8938-afc317cb9dec."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","first_started_at":"2027-01-01T02:01:10.580993Z","previous_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","next_id":"6a4204e5-b50a-5aa2-8938-afc317cb9dec","backoff_until":"2027-01-01T02:01:10.590481Z"}', '2027-01-01 02:01:10.590481+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', 'd9944e25-b94f-5552-bfe6-4414100f6c12', '2027-01-01 02:01:10.580993+00', 'agent', 'cancelled', 'queued', 'user', 'api', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:01:10.580993Z"}', '{"payer_ids":["6f5fe867-1e1f-4aba-8c5c-0a7b8558df09"]}', NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.580993+00', NULL, '2027-01-01 02:01:10.586146+00', NULL, '2027-01-01 02:01:10.59048+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"d9944e25-b94f-5552-bfe6-4414100f6c12","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","session_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","started_at":"2027-01-01T02:01:10.580993Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2027-01-01T02:01:10.580993Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"b14173a5-bff0-5916-8919-0ba576bb67e9","ended_at":"2027-01-01T02:01:10.590480Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run b14173a5-bff0-5916-8919-0ba576bb67e9."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"b14173a5-bff0-5916-8919-0ba576bb67e9","last_id":"6a4204e5-b50a-5aa2-8938-afc317cb9dec"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'b118d40b-2718-45a4-9a76-ed8cdf0e8326', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.623982+00', 'agent', 'running', 'hélper', 'user', 'api', 'b118d40b-2718-45a4-9a76-ed8cdf0e8326', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["b14173a5-bff0-5916-8919-0ba576bb67e9"],"payer_ids":["6f5fe867-1e1f-4aba-8c5c-0a7b8558df09"]}', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'b14173a5-bff0-5916-8919-0ba576bb67e9', 'w1', 'w1', '2027-01-01 02:01:10.623982+00', NULL, '2027-01-01 02:01:10.626831+00', '2027-01-01 02:01:40.633733+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2027-01-01T02:01:10.633733Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6a4204e5-b50a-5aa2-8938-afc317cb9dec', 'd9944e25-b94f-5552-bfe6-4414100f6c12', '2027-01-01 02:01:10.633734+00', 'agent', 'queued', 'queued', 'user', 'api', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2027-01-01T02:01:10.633734Z"}', '{"payer_ids":["6f5fe867-1e1f-4aba-8c5c-0a7b8558df09"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:10.633734+00', '2027-01-01 02:11:10.626831+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"6f5fe867-1e1f-4aba-8c5c-0a7b8558df09","first_started_at":"2027-01-01T02:01:10.580993Z","previous_id":"b14173a5-bff0-5916-8919-0ba576bb67e9","backoff_until":"2027-01-01T02:01:40.633734Z","awaited_holds":1}', '2027-01-01 02:11:10.626831+00', '2027-01-01 02:11:10.626831+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '670a1923-c02d-43be-8c39-01b678f9ed1f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.802561+00', 'agent', 'running', 'hélper', 'user', 'api', '670a1923-c02d-43be-8c39-01b678f9ed1f', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.802561+00', NULL, '2027-01-01 02:01:10.9793+00', '2027-01-01 02:02:10.802561+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2027-01-01",100,98]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7873349e-a678-4690-a2e8-f9f2f9c39572', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:10.992955+00', 'agent', 'error', 'hélper', 'user', 'api', '7873349e-a678-4690-a2e8-f9f2f9c39572', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:10.992955+00', NULL, '2027-01-01 02:01:10.997417+00', NULL, '2027-01-01 02:01:11.027247+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2027-01-01T02:01:10.997417Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.027247+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"7873349e-a678-4690-a2e8-f9f2f9c39572","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"7873349e-a678-4690-a2e8-f9f2f9c39572","session_id":"7873349e-a678-4690-a2e8-f9f2f9c39572","started_at":"2027-01-01T02:01:10.992955Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:01:10.992955Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:11.027247Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T02:01:11.027247Z","attempt":1,"customer":"gone","erased_at":"2027-01-01T02:01:11.054520Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2027-01-01",90,0]]', '2027-01-01 02:01:11.027247+00', NULL, '2027-01-01 02:01:11.05452+00', NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:11.087725+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'edacaca9-ba94-4d9e-ad63-77c6c5cb73ef', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:11.087725+00', NULL, '2027-01-01 02:01:11.087725+00', NULL, '2027-01-01 02:01:11.09282+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2027-01-01T02:01:11.092820Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.09282+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"edacaca9-ba94-4d9e-ad63-77c6c5cb73ef","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"edacaca9-ba94-4d9e-ad63-77c6c5cb73ef","session_id":"edacaca9-ba94-4d9e-ad63-77c6c5cb73ef","started_at":"2027-01-01T02:01:11.087725Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2027-01-01T02:01:11.087725Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T02:01:11.092820Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2027-01-01T02:01:11.092820Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.09282+00', true, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', '2027-01-01 01:01:07+00', 'agent', 'completed', 'shop', 'user', 'otel', 'chat', 'agent', '{"team": "c"}', '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:01:07+00', NULL, '2027-01-01 02:01:11.116829+00', NULL, '2027-01-01 01:01:12+00', NULL, NULL, NULL, '{"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 1100, "credits": 450}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 450, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"0952e8d8-20dd-f116-76e9-77794913d77e","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"acffa31c-040b-5f0a-9dc7-dc68db161164","agent_name":"shop","kind":"agent","origin":"user","source":"otel","thread_id":"chat","session_id":"chat","started_at":"2027-01-01T01:01:07Z","metadata":{"team":"c"},"credits":450,"tokens":1100,"usage_by_role":{"executor":{"credits":450,"tokens":1100,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":450,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"name":"agent","annotations":{},"running_at":"2027-01-01T01:01:07Z","max_attempts":1,"retry_delay_s":1.0,"ended_at":"2027-01-01T01:01:12Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 2, true, NULL, 450, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T01:01:07Z","last_at":"2027-01-01T01:01:12Z","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:01:07Z","ended_at":"2027-01-01T01:01:12Z","name":"agent"},"conversation_at":"2027-01-01T01:01:07Z"}', true, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '448522ba-cf62-681e-e7ee-c4d22182766e', 'acffa31c-040b-5f0a-9dc7-dc68db161164', '2027-01-01 01:01:07+00', 'agent', 'running', 'shop', 'user', 'otel', '448522ba-cf62-681e-e7ee-c4d22182766e', 'agent', NULL, '{}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 01:01:07+00', NULL, '2027-01-01 02:01:11.168901+00', '2027-01-01 02:11:11.168901+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"first_at":"2027-01-01T01:01:07Z","last_at":"2027-01-01T01:01:10Z","last_parent_id":"000000656e747279","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:01:07Z","ended_at":"2027-01-01T01:01:10Z","parent_id":"000000656e747279","name":"agent"},"last_agent":{"id":"0000006167656e74","started_at":"2027-01-01T01:01:07Z","ended_at":"2027-01-01T01:01:10Z","parent_id":"000000656e747279","name":"agent"}}', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:11.179287+00', 'test', 'completed', 'hélper', 'background', 'api', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.179287Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.179287+00', NULL, '2027-01-01 02:01:11.1878+00', NULL, '2027-01-01 02:01:11.1878+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"dc1e7fc9-f563-41e5-92d2-8be09ec80fcf","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"dc1e7fc9-f563-41e5-92d2-8be09ec80fcf","session_id":"dc1e7fc9-f563-41e5-92d2-8be09ec80fcf","started_at":"2027-01-01T02:01:11.179287Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.179287Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.187800Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:11.202097+00', 'test', 'running', 'hélper', 'background', 'api', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.202097Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.202097+00', NULL, '2027-01-01 02:01:11.202097+00', '2027-01-01 04:01:11.202097+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}}},"carried":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:11.212884+00', 'test', 'completed', 'hélper', 'background', 'api', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.212884Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.212884+00', NULL, '2027-01-01 02:01:11.212884+00', NULL, '2027-01-01 02:01:11.212884+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"1816e7f9-1040-4214-bbd6-fc5e3ce8a479","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"0fcc3228-02a0-5c5d-ac1f-7f638744ad6e","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"1816e7f9-1040-4214-bbd6-fc5e3ce8a479","session_id":"1816e7f9-1040-4214-bbd6-fc5e3ce8a479","started_at":"2027-01-01T02:01:11.212884Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.212884Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.212884Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","variants":[{"variant":"linux","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"metrics":{}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"linux":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1851eccb-ce9c-42d6-a745-25ffceae849f', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:11.220117+00', 'test', 'running', 'hélper', 'background', 'api', '1851eccb-ce9c-42d6-a745-25ffceae849f', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.220117Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.228123+00', NULL, '2027-01-01 02:01:11.228123+00', '2027-01-01 04:01:11.228123+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', '2027-01-01 02:01:11.242762+00', 'test', 'completed', 'gated', 'background', 'api', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.242762Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.242762+00', NULL, '2027-01-01 02:01:11.242762+00', NULL, '2027-01-01 02:01:11.242762+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"f7a37f9e-32f4-4154-aa4c-eed49bab66bc","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"da7b4d99-ae1c-58f2-9ce4-4652c7c5762c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"f7a37f9e-32f4-4154-aa4c-eed49bab66bc","session_id":"f7a37f9e-32f4-4154-aa4c-eed49bab66bc","started_at":"2027-01-01T02:01:11.242762Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.242762Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.242762Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', '2027-01-01 02:01:11.248903+00', 'test', 'completed', 'gated', 'background', 'api', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.248903Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.248903+00', NULL, '2027-01-01 02:01:11.248903+00', NULL, '2027-01-01 02:01:11.248903+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"a29acf7a-79ba-4f3e-95c8-2375855888b7","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"da7b4d99-ae1c-58f2-9ce4-4652c7c5762c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"a29acf7a-79ba-4f3e-95c8-2375855888b7","session_id":"a29acf7a-79ba-4f3e-95c8-2375855888b7","started_at":"2027-01-01T02:01:11.248903Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.248903Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.248903Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '135d4512-f282-4625-a072-210c9a6c9063', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', '2027-01-01 02:01:11.253423+00', 'test', 'completed', 'gated', 'background', 'api', '135d4512-f282-4625-a072-210c9a6c9063', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.253423Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.253423+00', NULL, '2027-01-01 02:01:11.253423+00', NULL, '2027-01-01 02:01:11.253423+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"135d4512-f282-4625-a072-210c9a6c9063","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"da7b4d99-ae1c-58f2-9ce4-4652c7c5762c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"135d4512-f282-4625-a072-210c9a6c9063","session_id":"135d4512-f282-4625-a072-210c9a6c9063","started_at":"2027-01-01T02:01:11.253423Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.253423Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.253423Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '34fff10b-d745-4291-94f8-af88d9dfd56e', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', '2027-01-01 02:01:11.31727+00', 'test', 'running', 'judged', 'background', 'api', '34fff10b-d745-4291-94f8-af88d9dfd56e', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.317270Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.31727+00', NULL, '2027-01-01 02:01:11.31727+00', '2027-01-01 04:01:11.31727+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 1, '{"shards":{"received":1,"carried":0,"expected":2}}', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', '2027-01-01 02:01:11.258207+00', 'test', 'completed', 'gated', 'background', 'api', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.258207Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.258207+00', NULL, '2027-01-01 02:01:11.258207+00', NULL, '2027-01-01 02:01:11.258207+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"6e31da74-39e3-473f-a1e8-cbbdf525ce28","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"da7b4d99-ae1c-58f2-9ce4-4652c7c5762c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"6e31da74-39e3-473f-a1e8-cbbdf525ce28","session_id":"6e31da74-39e3-473f-a1e8-cbbdf525ce28","started_at":"2027-01-01T02:01:11.258207Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.258207Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.258207Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'f68700fa-7092-40b8-80c6-5dc3da427078', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', '2027-01-01 02:01:11.265283+00', 'test', 'completed', 'gated', 'background', 'api', 'f68700fa-7092-40b8-80c6-5dc3da427078', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.265283Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.265283+00', NULL, '2027-01-01 02:01:11.265283+00', NULL, '2027-01-01 02:01:11.265283+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2027-01-01 02:01:11.269726+00', 'Another project''s', '{"id":"f68700fa-7092-40b8-80c6-5dc3da427078","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"da7b4d99-ae1c-58f2-9ce4-4652c7c5762c","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"f68700fa-7092-40b8-80c6-5dc3da427078","session_id":"f68700fa-7092-40b8-80c6-5dc3da427078","started_at":"2027-01-01T02:01:11.265283Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.265283Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.265283Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2027-01-01T02:01:11.269726Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"variants":{"":{"tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '5952b3d3-e088-4891-9192-116fe6fae446', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', '2027-01-01 02:01:11.303246+00', 'test', 'completed', 'judged', 'background', 'api', '5952b3d3-e088-4891-9192-116fe6fae446', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.303246Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.303246+00', NULL, '2027-01-01 02:01:11.303246+00', NULL, '2027-01-01 02:01:11.303246+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"5952b3d3-e088-4891-9192-116fe6fae446","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"c751f469-c319-52fc-ada9-2b06d1bfbc22","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"5952b3d3-e088-4891-9192-116fe6fae446","session_id":"5952b3d3-e088-4891-9192-116fe6fae446","started_at":"2027-01-01T02:01:11.303246Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.303246Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.303246Z","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"attempt":1,"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}},"variants":[{"variant":"small","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.9,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '51135fcd-3e2b-4512-aa53-1d4709117f42', 'c751f469-c319-52fc-ada9-2b06d1bfbc22', '2027-01-01 02:01:11.345112+00', 'test', 'completed', 'judged', 'background', 'api', '51135fcd-3e2b-4512-aa53-1d4709117f42', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2027-01-01T02:01:11.345112Z"}', NULL, NULL, NULL, NULL, NULL, '2027-01-01 02:01:11.345112+00', NULL, '2027-01-01 02:01:11.345112+00', NULL, '2027-01-01 02:01:11.351479+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '9', 2, '{"shards":{"received":1,"carried":1,"expected":2}}', '{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"51135fcd-3e2b-4512-aa53-1d4709117f42","workspace_id":"5a18c28e-b12c-4bb8-be11-384b910b3db0","agent_id":"c751f469-c319-52fc-ada9-2b06d1bfbc22","agent_name":"judged","kind":"test","origin":"background","source":"api","thread_id":"51135fcd-3e2b-4512-aa53-1d4709117f42","session_id":"51135fcd-3e2b-4512-aa53-1d4709117f42","started_at":"2027-01-01T02:01:11.345112Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2027-01-01T02:01:11.345112Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2027-01-01T02:01:11.351479Z","tests":{"total":6,"passed":4,"failed":1,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"shards":{"received":1,"carried":1,"expected":2},"key":"9","attempt":2,"metrics":{"score":{"mean":0.6,"count":4},"rude":{"mean":0.1,"count":4},"words":{"mean":9.0,"count":4},"credits":{"mean":30.0,"count":4},"tokens":{"mean":7.0,"count":4},"tone":{"mean":2.0,"count":1}},"variants":[{"variant":"large","tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.7,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2}}},{"variant":"small","tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"metrics":{"score":{"mean":0.5,"count":2},"rude":{"mean":0.1,"count":2},"words":{"mean":9.0,"count":2},"credits":{"mean":30.0,"count":2},"tokens":{"mean":7.0,"count":2},"tone":{"mean":2.0,"count":1}}}],"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"pass_marks":[{"metric":"score","comparison":">=","value":0.2}],"lower_is_better":["rude"],"tolerances":{"credits":{"value":10.0,"is_percent":true}},"ungated":["tone"]}', '{"variants":{"small":{"tests":{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}},"large":{"tests":{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":0.6666666666666666},"sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}},"carried":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '9466308b-d45c-431d-93f7-a8697f3f5a32', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:13.519762+00', 'agent', 'running', 'hélper', 'user', 'api', '9466308b-d45c-431d-93f7-a8697f3f5a32', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2027-01-01 02:01:13.519762+00', NULL, '2027-01-01 02:01:13.519762+00', '2027-01-01 02:01:43.522743+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2027-01-01T02:01:13.522743Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'a1dafd2a-1d14-4b78-9547-8dc8c82df60a', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', '2027-01-01 02:01:13.526463+00', 'agent', 'running', 'hélper', 'user', 'api', 'a1dafd2a-1d14-4b78-9547-8dc8c82df60a', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["9466308b-d45c-431d-93f7-a8697f3f5a32"]}', '9466308b-d45c-431d-93f7-a8697f3f5a32', '9466308b-d45c-431d-93f7-a8697f3f5a32', 'w1', 'w1', '2027-01-01 02:01:13.526463+00', NULL, '2027-01-01 02:01:13.526463+00', '2027-01-01 02:02:13.526463+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2027-01-01 02:01:09.502469+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2027-01-01 02:01:09.60885+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2027-01-01 02:01:09.630652+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2027-01-01 02:01:09.641996+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2027-01-01 02:01:09.667523+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2027-01-01 02:01:09.736714+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2027-01-01 02:01:09.870138+00'),
	(8, '0008_traces', 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', '2027-01-01 02:01:09.894593+00'),
	(9, '0009_audit_checks', '0e5e149ea4a16559712a4766336d38d9f7fc650e0c1c11108a5ea6f33afcc285', '2027-01-01 02:01:09.899388+00'),
	(10, '0010_metrics_and_grades', 'd29e67f7c1fe184f7d7b025d5180da6a14d34b6e2a7ce654820cea1860de98a3', '2027-01-01 02:01:09.903789+00'),
	(11, '0011_webhooks_and_alerts', '1a7ef35e0819f3f96642f609a01ca441b0bf70b3dfde13b0fe052297a31e845b', '2027-01-01 02:01:09.96811+00');
INSERT INTO public.staged_uploads VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '05132e07-cd87-4562-92d3-e915cbe02b21', '2027-01-01 02:01:11.50795+00');
INSERT INTO public.stalls VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 02:01:13.515099+00', '2027-01-01 02:01:12.515099+00');
INSERT INTO public.steps VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', '2027-01-01 02:01:10.455613+00', '2027-01-01 02:01:10.464973+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '79f54c6b-9758-43ad-9653-96763b7a47ef', '2027-01-01 02:01:10.420329+00', '2027-01-01 02:01:10.472548+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7f94ebcd-ee85-4f54-80ca-82c47c40e183', '2027-01-01 02:01:10.496603+00', '2027-01-01 02:01:10.499599+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '361af1d0-4f78-4042-a5ca-4508cdb0d0ca', '2027-01-01 02:01:10.527101+00', '2027-01-01 02:01:10.527101+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2c2d560d-9fa8-4efb-b01f-f4a22f00509e', '2027-01-01 02:01:10.572494+00', '2027-01-01 02:01:10.572494+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6f5fe867-1e1f-4aba-8c5c-0a7b8558df09', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', '2027-01-01 01:01:10+00', '2027-01-01 01:01:11+00', 0, 'agent', '0000657870657274', 'expert', 'ok', NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', '2027-01-01 01:01:08+00', '2027-01-01 01:01:09+00', 12, 'model', '0000000063616c6c', 'gpt-5-mini', 'ok', NULL, NULL, '{"input":"naïve"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '0952e8d8-20dd-f116-76e9-77794913d77e', '2027-01-01 01:01:09+00', '2027-01-01 01:01:10+00', -2, 'model', '00006661696c6564', 'gpt-5-mini', 'error', NULL, NULL, '{"error":"Overloaded"}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '9466308b-d45c-431d-93f7-a8697f3f5a32', '2027-01-01 02:01:13.522743+00', '2027-01-01 02:01:13.522743+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '078ba536-9966-557f-91ed-e97264fac0a1', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2027-01-01 02:01:11.276564+00', '2200-01-01 00:00:00+00', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '3ae4dddb-a482-5fb7-b677-9ac783d8d4da', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2027-01-01 02:01:11.28483+00', NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '97ca82b2-4bce-5cb5-86e4-83fed20855ff', 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2027-01-01 02:01:11.290203+00', NULL, '2027-01-01 02:01:11.294851+00');
INSERT INTO public.upload_links VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '42608ada-0ff6-4e4a-9576-ce9202db95d3', 0, '908facd1-67e8-4c26-b43a-c22f2a88f11b', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"908facd1-67e8-4c26-b43a-c22f2a88f11b"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', 0, '29f7c804-6e56-4433-9d65-970d89e4ce24', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"29f7c804-6e56-4433-9d65-970d89e4ce24"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'dc1e7fc9-f563-41e5-92d2-8be09ec80fcf', 1, 'dc837fb1-80a7-438b-9e6c-c215070103fd', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 4, '{"upload_id":"dc837fb1-80a7-438b-9e6c-c215070103fd"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', 0, 'ad6dcb40-d29c-4fd5-9532-bcff0ce485ac', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 4, '{"upload_id":"ad6dcb40-d29c-4fd5-9532-bcff0ce485ac"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '47737d9a-7d60-4277-b9b1-8dd7c3239a02', 1, 'dc837fb1-80a7-438b-9e6c-c215070103fd', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 4, '{"upload_id":"dc837fb1-80a7-438b-9e6c-c215070103fd"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1816e7f9-1040-4214-bbd6-fc5e3ce8a479', 0, 'd2bc7431-9907-4081-a50e-f83ddad400da', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 4, '{"upload_id":"d2bc7431-9907-4081-a50e-f83ddad400da"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '1851eccb-ce9c-42d6-a745-25ffceae849f', 0, '39b0630b-cc8f-4b51-8dad-6333d9ef9bf8', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 4, '{"upload_id":"39b0630b-cc8f-4b51-8dad-6333d9ef9bf8"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'f7a37f9e-32f4-4154-aa4c-eed49bab66bc', 0, '93543485-d6ef-4028-995e-d35316a78cee', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"93543485-d6ef-4028-995e-d35316a78cee"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'a29acf7a-79ba-4f3e-95c8-2375855888b7', 0, '4a889443-93b0-4049-ad9d-0f46462ffb24', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"4a889443-93b0-4049-ad9d-0f46462ffb24"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '135d4512-f282-4625-a072-210c9a6c9063', 0, 'b0b1ac6a-bbb6-42a0-a5a9-f97a4907d8d5', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"b0b1ac6a-bbb6-42a0-a5a9-f97a4907d8d5"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '6e31da74-39e3-473f-a1e8-cbbdf525ce28', 0, '8203296d-be4b-440a-b712-b7d88a0adff3', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"8203296d-be4b-440a-b712-b7d88a0adff3"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'f68700fa-7092-40b8-80c6-5dc3da427078', 0, '3f780567-2c2f-4dff-ae45-c4766d0ce197', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 4, '{"upload_id":"3f780567-2c2f-4dff-ae45-c4766d0ce197"}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '5952b3d3-e088-4891-9192-116fe6fae446', 0, '5d6cba3d-22e0-401f-aad4-90a6c9cc7b16', '744b75530834c5bc6fc25fcf9be7ef36', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"5d6cba3d-22e0-401f-aad4-90a6c9cc7b16","sums":{"score":["1.8",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '34fff10b-d745-4291-94f8-af88d9dfd56e', 0, '66050827-c6bd-43c6-8b93-09c84dec44c2', '4a374084d53b97d45daae9fec184bc31', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', false, NULL, 4, '{"upload_id":"66050827-c6bd-43c6-8b93-09c84dec44c2","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"34fff10b-d745-4291-94f8-af88d9dfd56e":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '51135fcd-3e2b-4512-aa53-1d4709117f42', 0, '66050827-c6bd-43c6-8b93-09c84dec44c2', '4a374084d53b97d45daae9fec184bc31', '{"total":3,"passed":2,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'small', '', true, NULL, 4, '{"upload_id":"66050827-c6bd-43c6-8b93-09c84dec44c2","sums":{"score":["1.0",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2],"tone":["2.0",1]}}', '{"34fff10b-d745-4291-94f8-af88d9dfd56e":1}'),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '51135fcd-3e2b-4512-aa53-1d4709117f42', 1, '8752069e-cb1d-4e64-8d6f-a09dd164d157', '849d56adc01eec7b8db74293381f7eac', '{"total":3,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":1,"flaky":0,"expected":null,"pass_rate":null}', 'large', '', false, NULL, 4, '{"upload_id":"8752069e-cb1d-4e64-8d6f-a09dd164d157","sums":{"score":["1.4",2],"rude":["0.2",2],"words":["18.0",2],"credits":["60.0",2],"tokens":["14.0",2]}}', NULL);
INSERT INTO public.usage_days VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x5189c88c3a03b8e1fc77c7a08b86f05e301c6e9c163eed7d85fdd07066e92fcb', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\xc411980ff0088657aa4975febf3607f46f78bb4fcffdc7aea682ef1fedf5eba0', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x275fe7217c8e736b70c4c5ccc504d4e80659b7cde756c11394a17ed5e7eb31af', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x2153333ebc51f4cb97740de0b7c06fe4da48dfcefdc1afad774954702cb0c22b', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\xa048beedb567e69b9751ecdbcd370bfe1c01b9dd88b3c3a88c7ddc07b2915cf7', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x506b9fd06036504f20a2300cc047f07729b744f7a27847c3fc072eb222d31622', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x51f5f4a24ac9eddb667aa4b247b09cfa184a02ff1a4db9ca74f356924fbf2e2c', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\xc9a9b82b863d0ded5f3301ceba65b4d7a9f9876bd0824a02cc19a713fb92b634', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x3020896b6c816daa45c30a0d565c9051924c0c3c1df869374fb59fcfbaa2ad6e', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x2e6a61e8c06a87ab02c050664d51e2d12c2ca3b45bcd750bae4751cd3b8ba916', 'acffa31c-040b-5f0a-9dc7-dc68db161164', 'executor', 'gpt-5-mini', 450, 1100, 1, '{"team": "c"}', NULL, 1000, 100, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x20c7604c986b4ee78cf64b1fb7cd9b5246224db6af23401a4a0680fa5d9c4ebb', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x51a3b006eeb7f0c115582b54b1aac9a2c89bc34ab48aa6e458e13979c4d54258', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 00:00:00+00', '\x8b728f5470e7ebdc1455941812c651ebaff2aba76f7f5e0999725fcf87cb376b', '0fcc3228-02a0-5c5d-ac1f-7f638744ad6e', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0);
INSERT INTO public.webhook_leases VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '2027-01-01 02:01:11.497323+00', 'c3a545622041fe76');
INSERT INTO public.webhook_progress VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7f86daaa-cb31-40e5-b4c5-61f7cb2b70bb', 2, 103, '2027-01-01 02:01:12.114133+00', '{"delivered":1,"failing":{"since":"2027-01-01T02:01:11.472658Z","attempts":1,"seq":104,"rejections":0},"successes":[{"at":"2027-01-01T02:01:11.471518Z","type":"alert.fired","outcome":"delivered","duration_ms":4.0,"seq":103,"http_status":204}],"failures":[{"at":"2027-01-01T02:01:11.472658Z","type":"credits.granted","outcome":"failed","duration_ms":1.0,"seq":104,"http_status":410}]}');
INSERT INTO public.webhooks VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'cf620af8-5d47-4371-80ae-8a759010055c', '2027-01-01 02:01:11.400324+00', 4, 102, 3, NULL, '2027-01-01 02:01:11.40407+00', NULL, 'da7b4d99-ae1c-58f2-9ce4-4652c7c5762c', 'gated', 'http://127.0.0.1:33635/hook', 'slack', 'whsec_OiQez7TBiEX2kqsWx1YKoRO9ildMLgIG45uesTFyFHw=', 'http://runtally', 'requested', '{run.ended}', '{error}', NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '3291797f-3777-4227-adc2-93793b56b770', '2027-01-01 02:01:11.407778+00', 6, 102, 5, NULL, NULL, '2027-01-01 02:01:11.412701+00', NULL, NULL, '', 'standard', '', 'http://runtally', NULL, NULL, NULL, NULL),
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', '7f86daaa-cb31-40e5-b4c5-61f7cb2b70bb', '2027-01-01 02:01:11.381509+00', 7, 102, 1, NULL, '2027-01-01 02:01:11.477281+00', NULL, NULL, NULL, 'http://127.0.0.1:33635/hook', 'standard', 'whsec_yV6iFYuyBpUWnKUIwkR6WKnHq/A5kR+8unx50YO91aI=', 'http://runtally', 'gone', '{alert.fired,credits.granted}', NULL, '[{"secret":"whsec_ldPJ2LHG1p/1WEjJUu/0OJBKEm6HPoYSty4b5CWhkbk=","expires_at":"2027-01-31T02:01:11.390651Z"}]');
INSERT INTO public.workspaces VALUES
	('5a18c28e-b12c-4bb8-be11-384b910b3db0', 'sample', 'default', '2027-01-01 02:01:10.013058+00', '2027-01-01 02:01:13.526463+00', 108, 13, 6, 7, 5, 1005001, 2338, 130, 1002793, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}', true, 2, NULL, 104, 7, true, 5);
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
CREATE INDEX workspaces_with_webhooks ON public.workspaces USING btree (workspace_id) WHERE (webhook_types IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
