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
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 2, 'a'),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'f0cb92d3-a2d4-5564-86b8-f329e205b0d2', 'retired', 'retired', '2026-12-31 22:34:42.739839+00', '2026-12-31 22:34:42.770252+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'hélper', 'hélper', '2026-12-31 22:34:42.723216+00', NULL, 2, 82),
	('3899827e-7b68-401e-800e-6796e6a32294', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'queued', 'queued', '2026-12-31 22:34:42.974867+00', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'e901a40e-9f10-512b-8286-ff97982015fa', 'shop', 'shop', '2026-12-31 22:34:43.214286+00', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'gated', 'gated', '2026-12-31 22:34:43.284007+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '8b9e41ed-58be-472b-96b9-35ab0ec4f487', 'admin', 'admin', 10000, '066519f3755f52122d27266b748a927bd3c283da02b62dd879c0d613f652067d', '2026-12-31 22:34:42.53776+00', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '6d2991ce-f5c7-485b-af44-f2170c0a0d56', 'ci', 'write', 50, 'b264b0b76ad7e91b840358268809459500ad541e4f6c08003af6871233f9b100', '2026-12-31 22:34:42.76324+00', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'e46bc5d6-4cc3-44a1-b76d-aac5519f29e9', 'lost', 'read', 10000, '299261f0fec5919d425c50a421f68f42423255cffe2a4255a68d66e045bad83d', '2026-12-31 22:34:42.765536+00', '2026-12-31 22:34:42.767172+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '8a1e274d-3542-40c5-879a-6ca9df93ed59', 'page', 'read', 10000, 'c54c13cf9d4cb85086bdc4217fb86b188aaa5006879d255c70c06004b1c57d7f', '2026-12-31 22:34:43.040744+00', NULL, '2200-01-01 00:00:00+00', 'ann');
INSERT INTO public.blueprints VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 22:34:42.840386+00'),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 22:34:42.847418+00');
INSERT INTO public.customer_agents VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'ann', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'gone', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9');
INSERT INTO public.customers VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'ann', '2026-12-31 22:34:43.03646+00', '{"credits":100,"period":"month"}', '[["2026-12-31",100,98]]', 4902, 12, '2026-12-01/2027-01-01', 100, 0, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'gone', '2026-12-31 22:34:43.032357+00', '{"credits":100,"period":"day"}', '[["2026-12-31",90,0]]', 0, 0, '2026-12-31/2027-01-01', 100, 0, '2026-12-31 22:34:43.161324+00', '2026-12-31 22:34:43.18681+00');
INSERT INTO public.cut_short_uploads VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '77371377-3520-4050-b872-13660904992b', 'Interrupted');
INSERT INTO public.events VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 1, '2026-12-31 22:34:42.711463+00', NULL, NULL, 'credits.granted', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 7, '2026-12-31 22:34:42.840386+00', NULL, '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'blueprint.audited', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 8, '2026-12-31 22:34:42.847418+00', NULL, '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'blueprint.audited', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 9, '2026-12-31 22:34:42.851626+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 10, '2026-12-31 22:34:42.869301+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 11, '2026-12-31 22:34:42.87756+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 12, '2026-12-31 22:34:42.881879+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.paused', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 13, '2026-12-31 22:34:42.888539+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.answered', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 14, '2026-12-31 22:34:42.893871+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.resumed', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 15, '2026-12-31 22:34:42.899947+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 16, '2026-12-31 22:34:42.903148+00', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.refunded', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 17, '2026-12-31 22:34:42.909923+00', '996c08f6-d3de-407e-89e9-72509ef354b9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 18, '2026-12-31 22:34:42.913633+00', '996c08f6-d3de-407e-89e9-72509ef354b9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.paused', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 19, '2026-12-31 22:34:42.916587+00', '996c08f6-d3de-407e-89e9-72509ef354b9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.answered', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 20, '2026-12-31 22:34:42.919605+00', '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 21, '2026-12-31 22:34:42.919605+00', '996c08f6-d3de-407e-89e9-72509ef354b9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 22, '2026-12-31 22:34:42.926671+00', '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 23, '2026-12-31 22:34:42.933712+00', '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'error', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 24, '2026-12-31 22:34:42.937934+00', '5a4bafc3-371a-41c2-8044-aa647f3eb70f', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 25, '2026-12-31 22:34:42.940386+00', '5a4bafc3-371a-41c2-8044-aa647f3eb70f', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'cancelled', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 26, '2026-12-31 22:34:42.946703+00', '1fe1f452-6c80-42cd-8b08-e93855d32333', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 27, '2026-12-31 22:34:42.949169+00', '54ce1dda-8c68-40b3-b323-c5244f93a586', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 28, '2026-12-31 22:34:42.954037+00', '00110611-616f-4768-abb2-5f7b6b5f24b1', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 29, '2026-12-31 22:34:42.956407+00', '00110611-616f-4768-abb2-5f7b6b5f24b1', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.paused', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 30, '2026-12-31 22:34:42.960226+00', '00110611-616f-4768-abb2-5f7b6b5f24b1', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.released', 'awaiting_input', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 31, '2026-12-31 22:34:42.966962+00', '8ccc8724-48cf-4c26-a22b-ace466e93c95', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 32, '2026-12-31 22:34:42.969216+00', '8ccc8724-48cf-4c26-a22b-ace466e93c95', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.stop_requested', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 33, '2026-12-31 22:34:42.974868+00', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 34, '2026-12-31 22:34:42.982972+00', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.ended', 'cancelled', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 35, '2026-12-31 22:34:42.982973+00', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 36, '2026-12-31 22:34:42.992682+00', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.updated', 'cancelled', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 37, '2026-12-31 22:34:42.998993+00', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.started', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 38, '2026-12-31 22:34:43.007279+00', '6495060f-ebec-4334-8b75-e942c421356a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 39, '2026-12-31 22:34:43.015555+00', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.ended', 'error', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 40, '2026-12-31 22:34:43.015555+00', '6495060f-ebec-4334-8b75-e942c421356a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.stop_requested', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 41, '2026-12-31 22:34:43.015556+00', '634618fe-5879-53fd-8b1d-955a0996fa4f', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 42, '2026-12-31 22:34:43.03646+00', NULL, NULL, 'credits.granted', NULL, 'ann', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 43, '2026-12-31 22:34:43.049805+00', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', 'ann', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 44, '2026-12-31 22:34:43.123851+00', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', 'ann', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 45, '2026-12-31 22:34:43.132552+00', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', 'ann', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 46, '2026-12-31 22:34:43.132552+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":80,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2026-12-01T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 47, '2026-12-31 22:34:43.132552+00', NULL, NULL, 'customer.threshold', NULL, 'ann', '{"percent":100,"allowance":{"credits":100,"period":"month"},"spent":198,"topup_balance":4902,"period_start":"2026-12-01T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 48, '2026-12-31 22:34:43.13908+00', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', 'ann', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 49, '2026-12-31 22:34:43.14936+00', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 50, '2026-12-31 22:34:43.15187+00', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.charged', 'running', 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 51, '2026-12-31 22:34:43.15187+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":80,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2026-12-31T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 52, '2026-12-31 22:34:43.15187+00', NULL, NULL, 'customer.threshold', NULL, 'gone', '{"percent":100,"allowance":{"credits":100,"period":"day"},"spent":120,"topup_balance":-20,"period_start":"2026-12-31T00:00:00Z","period_end":"2027-01-01T00:00:00Z"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 53, '2026-12-31 22:34:43.15187+00', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.stop_requested', 'running', 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 54, '2026-12-31 22:34:43.167657+00', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'error', 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 55, '2026-12-31 22:34:43.18681+00', NULL, NULL, 'customer.erased', NULL, 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 56, '2026-12-31 22:34:43.190483+00', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.refunded', 'error', 'gone', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 57, '2026-12-31 22:34:43.199099+00', '889319f3-ba22-4a1d-8c0f-2418169aaf32', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 58, '2026-12-31 22:34:43.202131+00', '889319f3-ba22-4a1d-8c0f-2418169aaf32', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'cancelled', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 59, '2026-12-31 22:34:43.214286+00', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'e901a40e-9f10-512b-8286-ff97982015fa', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 60, '2026-12-31 22:34:43.214286+00', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'e901a40e-9f10-512b-8286-ff97982015fa', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 61, '2026-12-31 22:34:43.232066+00', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'e901a40e-9f10-512b-8286-ff97982015fa', 'run.charged', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 62, '2026-12-31 22:34:43.242254+00', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', 'e901a40e-9f10-512b-8286-ff97982015fa', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 63, '2026-12-31 22:34:43.248493+00', '81881560-3b9d-41a6-a062-e464adb10f3a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 64, '2026-12-31 22:34:43.248493+00', '81881560-3b9d-41a6-a062-e464adb10f3a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 65, '2026-12-31 22:34:43.253134+00', '81881560-3b9d-41a6-a062-e464adb10f3a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 66, '2026-12-31 22:34:43.253134+00', '81881560-3b9d-41a6-a062-e464adb10f3a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 67, '2026-12-31 22:34:43.260452+00', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 68, '2026-12-31 22:34:43.260452+00', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 69, '2026-12-31 22:34:43.266718+00', '84669760-8fc1-4812-b823-e051ada65782', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 70, '2026-12-31 22:34:43.266718+00', '84669760-8fc1-4812-b823-e051ada65782', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 71, '2026-12-31 22:34:43.266718+00', '84669760-8fc1-4812-b823-e051ada65782', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 72, '2026-12-31 22:34:43.271157+00', '0a583fbf-cd35-453d-9021-b32892793ac9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 73, '2026-12-31 22:34:43.275045+00', '0a583fbf-cd35-453d-9021-b32892793ac9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 74, '2026-12-31 22:34:43.284008+00', '22ce7b67-8626-4317-8584-c6ead332848d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 75, '2026-12-31 22:34:43.284008+00', '22ce7b67-8626-4317-8584-c6ead332848d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 76, '2026-12-31 22:34:43.284008+00', '22ce7b67-8626-4317-8584-c6ead332848d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 77, '2026-12-31 22:34:43.288186+00', 'c682ea5c-f8c6-4306-b736-239402083ae9', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 78, '2026-12-31 22:34:43.288186+00', 'c682ea5c-f8c6-4306-b736-239402083ae9', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 79, '2026-12-31 22:34:43.288186+00', 'c682ea5c-f8c6-4306-b736-239402083ae9', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 80, '2026-12-31 22:34:43.291132+00', '4733de83-1639-489c-be9a-f2f220e03790', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 81, '2026-12-31 22:34:43.291132+00', '4733de83-1639-489c-be9a-f2f220e03790', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 82, '2026-12-31 22:34:43.291132+00', '4733de83-1639-489c-be9a-f2f220e03790', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 83, '2026-12-31 22:34:43.294172+00', '16ecd728-248e-45fc-982c-e07bfd4f538d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 84, '2026-12-31 22:34:43.294172+00', '16ecd728-248e-45fc-982c-e07bfd4f538d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 85, '2026-12-31 22:34:43.294172+00', '16ecd728-248e-45fc-982c-e07bfd4f538d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 86, '2026-12-31 22:34:43.299636+00', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.created', 'queued', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 87, '2026-12-31 22:34:43.299636+00', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.results', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 88, '2026-12-31 22:34:43.299636+00', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.ended', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 89, '2026-12-31 22:34:43.302216+00', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'run.voided', 'completed', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 90, '2026-12-31 22:34:43.305992+00', NULL, '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'test.marked', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 91, '2026-12-31 22:34:43.310293+00', NULL, '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'test.marked', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 92, '2026-12-31 22:34:43.313126+00', NULL, '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'test.marked', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 93, '2026-12-31 22:34:43.315632+00', NULL, '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'test.unmarked', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 94, '2026-12-31 22:34:45.3308+00', '653c8526-70b3-4842-9717-a3dcd1605c97', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 95, '2026-12-31 22:34:45.333859+00', '653c8526-70b3-4842-9717-a3dcd1605c97', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.stop_requested', 'running', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 96, '2026-12-31 22:34:45.337226+00', '2304fc56-ed28-4579-a9bc-b7d8b97803ed', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'run.created', 'running', NULL, NULL);
INSERT INTO public.expired_texts VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'a42e3ae9-aefb-49f5-9eee-8833acb1b021');
INSERT INTO public.holds VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', 'h1', 'executor', 2000, '2026-12-31 22:44:42.862082+00', '2026-12-31 22:34:42.869301+00', '2026-12-31 22:34:42.862082+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '54ce1dda-8c68-40b3-b323-c5244f93a586', 'open', 'advisor', 500, '2026-12-31 22:44:42.951455+00', NULL, '2026-12-31 22:34:42.951455+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '6495060f-ebec-4334-8b75-e942c421356a', 'left', 'executor', 400, '2026-12-31 22:44:43.009989+00', NULL, '2026-12-31 22:34:43.009989+00', '634618fe-5879-53fd-8b1d-955a0996fa4f', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', 'open', 'executor', 12, '2026-12-31 22:44:43.142333+00', NULL, '2026-12-31 22:34:43.142333+00', NULL, 'ann');
INSERT INTO public.ledger VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 1, '2026-12-31 22:34:42.711463+00', '2026-12-31 22:34:42.711463+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 2, '2026-12-31 22:34:42.869301+00', '2026-12-31 22:34:42.869301+00', 1200, 100, 1, '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 3, '2026-12-31 22:34:42.87756+00', '2026-12-31 22:34:42.87756+00', 300, 0, 1, '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 4, '2026-12-31 22:34:42.903148+00', '2026-12-31 22:34:42.903148+00', 100, NULL, NULL, '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 5, '2026-12-31 22:34:42.926671+00', '2026-12-31 22:34:42.926671+00', 70, 0, 1, '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 6, '2026-12-31 22:34:43.03646+00', '2026-12-31 22:34:43.03646+00', 5000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1003530, 'ann-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 7, '2026-12-31 22:34:43.123851+00', '2026-12-31 22:34:43.123851+00', 6, 14, 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'executor', 'ours', 1003524, '0', 11, 3, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, 2, NULL, 'custom', NULL, 'p1', 6, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 8, '2026-12-31 22:34:43.132552+00', '2026-12-31 22:34:43.132552+00', 192, 26, 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'executor', 'claude-sonnet-4-5', 1003332, '1', 17, 9, 0, NULL, NULL, NULL, NULL, 'ann', 98, 'anthropic', 7, 0, NULL, 'table', '0.4.2', NULL, 191.25, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 9, '2026-12-31 22:34:43.13908+00', '2026-12-31 22:34:43.13908+00', 0, 5, 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'executor', 'unknown', 1003332, '2', 5, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 0, NULL, NULL, NULL, 'resp_1', 'unpriced', '0.4.2', NULL, 0, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 10, '2026-12-31 22:34:43.15187+00', '2026-12-31 22:34:43.15187+00', 120, 0, 1, '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'charge', 'executor', NULL, 1003212, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, 'reported', NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 11, '2026-12-31 22:34:43.190483+00', '2026-12-31 22:34:43.190483+00', 30, NULL, NULL, '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'refund', NULL, NULL, 1003242, 'r1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', 20, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 12, '2026-12-31 22:34:43.232066+00', '2026-12-31 21:34:41+00', 450, 1100, 1, 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'e901a40e-9f10-512b-8286-ff97982015fa', 'charge', 'executor', 'gpt-5-mini', 1002792, '0000000063616c6c', 1000, 100, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 'resp_2', 'table', '0.4.2', NULL, 450, 'a90c2de4695ea45af460d47cc2883ce2', '2026-12-31 21:34:42+00');
INSERT INTO public.liveness VALUES
	(true, '2026-12-31 22:34:45.326395+00', '2026-12-31 22:34:45.326395+00', '{"95f2aca5": 1798756485.326395}', NULL, NULL, NULL, '{"8": 0}', '922');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL),
	(6, '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', 6, NULL, NULL),
	(7, '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', 12, NULL, NULL),
	(8, 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', 2, NULL, NULL);
INSERT INTO public.model_spans VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', '2026-12-31 21:34:41+00', '2026-12-31 21:34:42+00', true, false, '0000000063616c6c', '0000006167656e74', 'resp_2', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', '2026-12-31 21:34:42+00', '2026-12-31 21:34:43+00', false, false, '00006661696c6564', '0000006167656e74', NULL, 'ac6a4ca2:failed'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', '2026-12-31 21:34:41+00', '2026-12-31 21:34:42+00', true, false, '0000000063616c6c', '0000006167656e74', NULL, 'ac6a4ca2:1000:100');
INSERT INTO public.pending_spans VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', '2026-12-31 22:34:53.242254+00', '0000000063616c6c', '{"trace_id":"c0dc2464-ca40-ff24-b3a3-5d8900c4d056","id":"0000000063616c6c","kind":"model","started_at":"2026-12-31T21:34:41Z","ended_at":"2026-12-31T21:34:42Z","agent":"shop","parent_id":"0000006167656e74","call":{"request_model":"gpt-5-mini","tokens":[1000,100,0,0,0],"fingerprint":"ac6a4ca2:1000:100"},"texts":{}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '265a261c-7d76-c53d-e402-5f50fdae714c', '265a261c-7d76-c53d-e402-5f50fdae714c', '2026-12-31 22:35:43.242254+00', '', '{"trace_id":"265a261c-7d76-c53d-e402-5f50fdae714c","id":"00000000726f6f74","kind":"workflow","started_at":"2026-12-31T21:34:40Z","ended_at":"2026-12-31T21:34:41Z","agent":"shop","texts":{}}');
INSERT INTO public.pending_stops VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '653c8526-70b3-4842-9717-a3dcd1605c97', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-31 22:34:45.333859+00');
INSERT INTO public.prices VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 1, 'p1', 'ours', '2026-12-31 22:34:43.042798+00', 300000, 900000, 1, 300000);
INSERT INTO public.receipts VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:1eb02473-2dcf-4c06-95ff-e35980804c23', '92d97ab0b50ec4e6cceb3775ecbb0133', 1, '1eb02473-2dcf-4c06-95ff-e35980804c23'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'finish:1eb02473-2dcf-4c06-95ff-e35980804c23', '5de408915a956c9b0a3ae6a925bfd4bd', 1, '1eb02473-2dcf-4c06-95ff-e35980804c23'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'api_key:6d2991ce-f5c7-485b-af44-f2170c0a0d56', '4ee2b32f3701237cae210b4c7da7f121', 1, '6d2991ce-f5c7-485b-af44-f2170c0a0d56'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:6b39c976-45fb-4ad5-b844-990f933f56e4', '13a2f2d02bc1cf7409dfc4486149cddf', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'hold:6b39c976-45fb-4ad5-b844-990f933f56e4:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4:h1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:6b39c976-45fb-4ad5-b844-990f933f56e4:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:6b39c976-45fb-4ad5-b844-990f933f56e4:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'pause:6b39c976-45fb-4ad5-b844-990f933f56e4:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'answer:6b39c976-45fb-4ad5-b844-990f933f56e4:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'resume:6b39c976-45fb-4ad5-b844-990f933f56e4:q1', '5cafd9655bf14f304467cb521208496b', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:f', 'dc826e13aa6eb2e8c8f120b5907bbdc1', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'finish:6b39c976-45fb-4ad5-b844-990f933f56e4', '63da3af83b3d16458cfb4bb827352b85', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'refund:6b39c976-45fb-4ad5-b844-990f933f56e4:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '6b39c976-45fb-4ad5-b844-990f933f56e4'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:996c08f6-d3de-407e-89e9-72509ef354b9', 'f220ef52865be4c4240e7b92e31f7e73', 1, '996c08f6-d3de-407e-89e9-72509ef354b9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'pause:996c08f6-d3de-407e-89e9-72509ef354b9:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '996c08f6-d3de-407e-89e9-72509ef354b9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'answer:996c08f6-d3de-407e-89e9-72509ef354b9:q1', '33fdac9939051c0a9625d414f698d276', 1, '996c08f6-d3de-407e-89e9-72509ef354b9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', 'ac98f60dc057154eb3040b06984688fb', 1, '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:22a52d8b-bbf9-44f7-b00b-942f9aaafcaf:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'finish:22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '3e79bdc6624d3586adf2c941733ded75', 1, '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:5a4bafc3-371a-41c2-8044-aa647f3eb70f', '70f110f37e44cd701ea0bf45a76621fb', 1, '5a4bafc3-371a-41c2-8044-aa647f3eb70f'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:c', '30adbcbfe89f64d9e473bc7d618f88a7', 1, '5a4bafc3-371a-41c2-8044-aa647f3eb70f'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:1fe1f452-6c80-42cd-8b08-e93855d32333', 'a875651757a7cab513958a4dd6cbe8e7', 1, '1fe1f452-6c80-42cd-8b08-e93855d32333'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:54ce1dda-8c68-40b3-b323-c5244f93a586', '43ffe3853006f29adab8fad4bf1d63de', 1, '54ce1dda-8c68-40b3-b323-c5244f93a586'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'hold:54ce1dda-8c68-40b3-b323-c5244f93a586:open', '86be651783a89146b253893365d6fb71', 1, '54ce1dda-8c68-40b3-b323-c5244f93a586:open'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:00110611-616f-4768-abb2-5f7b6b5f24b1', 'b9bbd7b60cdce8e4711dede08dc6c7bb', 1, '00110611-616f-4768-abb2-5f7b6b5f24b1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'pause:00110611-616f-4768-abb2-5f7b6b5f24b1:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '00110611-616f-4768-abb2-5f7b6b5f24b1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'release:00110611-616f-4768-abb2-5f7b6b5f24b1:w1', '', 1, ''),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:paused', 'afb4fbfbfd7d25e41938b5408611e243', 1, '00110611-616f-4768-abb2-5f7b6b5f24b1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:8ccc8724-48cf-4c26-a22b-ace466e93c95', '40aad26b9d14553037a8fac0311952ba', 1, '8ccc8724-48cf-4c26-a22b-ace466e93c95'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', 'd39d59960cd1d061fffe616b6522a05c', 1, '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:steps', '715c437e1a1fd7d79a0de3c1793789a4', 1, '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'release:12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a:w1', '', 1, ''),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:release', '9c63c28a54749b3aab3c59f1724eb90c', 1, '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'claim:c1', '4ed0d0bc507b70f1327824ff84e41cb2', 1, '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:6495060f-ebec-4334-8b75-e942c421356a', '88e069f65d232619a62d83e7d070a282', 1, '6495060f-ebec-4334-8b75-e942c421356a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'hold:6495060f-ebec-4334-8b75-e942c421356a:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '6495060f-ebec-4334-8b75-e942c421356a:left'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'finish:1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '1cf4b02fd843e5640eb57877d65650e6', 1, '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'grant:ann-1', '7de6f1c7af563c4315d7d48e6612478d', 1, '6'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'api_key:8a1e274d-3542-40c5-879a-6ca9df93ed59', 'ac13fe33434a0af1a62a43bdf83d5639', 1, '8a1e274d-3542-40c5-879a-6ca9df93ed59'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'price:p1', 'a70d487e62b348e35c00d3a0f7272979', 1, '1'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:a867fa22-8fb8-4a4e-81c6-6707b337b14b', '2cae5b692d3596263029124c023fea6d', 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:a867fa22-8fb8-4a4e-81c6-6707b337b14b:0', 'b51ab4f985dab25dd006dd8fcf6671fe', 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:a867fa22-8fb8-4a4e-81c6-6707b337b14b:1', '2f5b48fe9c9a9ff0e800b05b75f3a213', 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:a867fa22-8fb8-4a4e-81c6-6707b337b14b:2', 'b58e27def52b6c021ab29b612bf7ad57', 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b:unpriced'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'hold:a867fa22-8fb8-4a4e-81c6-6707b337b14b:open', 'a8b66db54fca1689e607b0a8cd1230d6', 1, 'a867fa22-8fb8-4a4e-81c6-6707b337b14b:open'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:15c6e3a3-db12-4244-a61e-2895430d5e75', '057ec7af1cc5737de96c40c5028d8f77', 1, '15c6e3a3-db12-4244-a61e-2895430d5e75'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'usage:15c6e3a3-db12-4244-a61e-2895430d5e75:u1', '12cf80e2c83ef775c11623e7eb0419b3', 1, '15c6e3a3-db12-4244-a61e-2895430d5e75'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'refund:15c6e3a3-db12-4244-a61e-2895430d5e75:r1', '6f8bb8a66fce3842f21a291d822da2f6', 1, '15c6e3a3-db12-4244-a61e-2895430d5e75'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:889319f3-ba22-4a1d-8c0f-2418169aaf32', 'd3b0ccf6a5d1be3c4bc37014677b5c2e', 1, '889319f3-ba22-4a1d-8c0f-2418169aaf32'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:erase', '12a41f70b33715a8ec60808c2b969daa', 1, '889319f3-ba22-4a1d-8c0f-2418169aaf32'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '81881560-3b9d-41a6-a062-e464adb10f3a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '81881560-3b9d-41a6-a062-e464adb10f3a'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, 'ca501819-288e-4d50-889c-e95c3b2a6cbe'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'results:0a583fbf-cd35-453d-9021-b32892793ac9:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '0a583fbf-cd35-453d-9021-b32892793ac9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, 'c682ea5c-f8c6-4306-b736-239402083ae9'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:void', '1c95e2a846577dbcd491315bb799969a', 1, 'f64b055f-b3e4-4005-ad0e-f540cc063ead'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'key:mark', '5487a44f9129f15a8a18c6a440d95cb2', 1, '2619c974-39fd-5f6a-b2e7-5cd81941f913'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:653c8526-70b3-4842-9717-a3dcd1605c97', 'cdcd110e2f39851ff9f3be9f9a6b96c4', 1, '653c8526-70b3-4842-9717-a3dcd1605c97'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'create:2304fc56-ed28-4579-a9bc-b7d8b97803ed', '6097a79eb9600f01f27bca6ad2cd8f46', 1, '2304fc56-ed28-4579-a9bc-b7d8b97803ed');
INSERT INTO public.result_chunks VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'c09f26c2-5e00-46cd-ae72-aecd2b5616a5', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'f8360c48-ae6b-4b99-b1d0-e345b69480f1', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '46ed13d1-7cab-44fc-8456-dd9d98539732', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '302fb533-93da-4d1e-a23d-3f64295d8fad', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '05949523-2665-40b2-bd9e-185839c30b25', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '75a27864-0e59-4ca3-aa57-be8b9fd020d2', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '3b1e863b-fb4c-4808-b128-9ba36f80ace2', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '2c730437-1c85-4c76-900c-1ce3ed433176', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '7ee2976c-0d2e-4709-974c-7c52ec6ed5bf', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '77371377-3520-4050-b872-13660904992b', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '2d6cf761-b0f3-4387-b652-0b85aab19315', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '9cfea4a2-e3aa-4fd4-978c-1b1e8c5e41ac', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'f0cb92d3-a2d4-5564-86b8-f329e205b0d2', 'test', 'completed', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'test', 'completed', 2),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'test', 'queued', 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'test', 'running', 2),
	('3899827e-7b68-401e-800e-6796e6a32294', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'test', 'completed', 5),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'completed', 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'running', 6),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'queued', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'awaiting_input', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'agent', 'cancelled', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'agent', 'running', 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'agent', 'error', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', 'agent', 'queued', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'error', 2),
	('3899827e-7b68-401e-800e-6796e6a32294', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'agent', 'cancelled', 2),
	('3899827e-7b68-401e-800e-6796e6a32294', 'e901a40e-9f10-512b-8286-ff97982015fa', 'agent', 'completed', 1),
	('3899827e-7b68-401e-800e-6796e6a32294', 'e901a40e-9f10-512b-8286-ff97982015fa', 'agent', 'running', 1);
INSERT INTO public.run_payloads VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', 'input', '{"ask":"naïve 🙂"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', 'answer', '{"go":true}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', 'output', '[1,2.5,null]'),
	('3899827e-7b68-401e-800e-6796e6a32294', '996c08f6-d3de-407e-89e9-72509ef354b9', 'answer', '"Yes"'),
	('3899827e-7b68-401e-800e-6796e6a32294', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', 'input', '{"job":1}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', 'input', '{"job":1}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '634618fe-5879-53fd-8b1d-955a0996fa4f', 'input', '{"job":1}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '889319f3-ba22-4a1d-8c0f-2418169aaf32', 'input', '"private"'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'input', '"naïve"');
INSERT INTO public.runs VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'a42e3ae9-aefb-49f5-9eee-8833acb1b021', 'f0cb92d3-a2d4-5564-86b8-f329e205b0d2', '2026-12-31 22:34:42.73984+00', 'test', 'completed', 'retired', 'background', 'api', 'a42e3ae9-aefb-49f5-9eee-8833acb1b021', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:42.739840Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:42.73984+00', NULL, '2026-12-31 22:34:42.73984+00', NULL, '2026-12-31 22:34:42.73984+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-31 22:34:42.752458+00', NULL, '2026-12-31 22:34:42.752458+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"a42e3ae9-aefb-49f5-9eee-8833acb1b021","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"f0cb92d3-a2d4-5564-86b8-f329e205b0d2","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"a42e3ae9-aefb-49f5-9eee-8833acb1b021","session_id":"a42e3ae9-aefb-49f5-9eee-8833acb1b021","started_at":"2026-12-31T22:34:42.739840Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:42.739840Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:42.739840Z","events_expired_at":"2026-12-31T22:34:42.752458Z","private_history_expired_at":"2026-12-31T22:34:42.752458Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '1eb02473-2dcf-4c06-95ff-e35980804c23', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.723217+00', 'agent', 'completed', 'hélper', 'user', 'api', '1eb02473-2dcf-4c06-95ff-e35980804c23', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.723217+00', NULL, '2026-12-31 22:34:42.723217+00', NULL, '2026-12-31 22:34:42.732636+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:42.752458+00', NULL, '2026-12-31 22:34:42.752458+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"1eb02473-2dcf-4c06-95ff-e35980804c23","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"1eb02473-2dcf-4c06-95ff-e35980804c23","session_id":"1eb02473-2dcf-4c06-95ff-e35980804c23","started_at":"2026-12-31T22:34:42.723217Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T22:34:42.723217Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:42.732636Z","events_expired_at":"2026-12-31T22:34:42.752458Z","private_history_expired_at":"2026-12-31T22:34:42.752458Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.851626+00', 'agent', 'completed', 'hélper', 'user', 'api', '6b39c976-45fb-4ad5-b844-990f933f56e4', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["6b39c976-45fb-4ad5-b844-990f933f56e4"]}', NULL, NULL, 'w2', 'w1', '2026-12-31 22:34:42.851626+00', '2026-12-31 22:34:42.856794+00', '2026-12-31 22:34:42.893871+00', NULL, '2026-12-31 22:34:42.899947+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-31T22:34:42.881879Z"},"input_status":"answered","updated_at":"2026-12-31T22:34:42.888539Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"6b39c976-45fb-4ad5-b844-990f933f56e4","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"6b39c976-45fb-4ad5-b844-990f933f56e4","session_id":"6b39c976-45fb-4ad5-b844-990f933f56e4","started_at":"2026-12-31T22:34:42.851626Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2026-12-31T22:34:42.851626Z","last_heartbeat_at":"2026-12-31T22:34:42.856794Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:42.899947Z","input_status":"answered","input_updated_at":"2026-12-31T22:34:42.888539Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '996c08f6-d3de-407e-89e9-72509ef354b9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.909923+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '996c08f6-d3de-407e-89e9-72509ef354b9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.909923+00', NULL, '2026-12-31 22:34:42.913633+00', NULL, '2026-12-31 22:34:42.919605+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-31T22:34:42.913633Z"},"input_status":"answered","updated_at":"2026-12-31T22:34:42.916587Z","resume_status":"continued","continuation_run_id":"22a52d8b-bbf9-44f7-b00b-942f9aaafcaf"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"996c08f6-d3de-407e-89e9-72509ef354b9","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"996c08f6-d3de-407e-89e9-72509ef354b9","session_id":"996c08f6-d3de-407e-89e9-72509ef354b9","started_at":"2026-12-31T22:34:42.909923Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T22:34:42.909923Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:42.919605Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2026-12-31T22:34:42.916587Z","resume_status":"continued","continuation_run_id":"22a52d8b-bbf9-44f7-b00b-942f9aaafcaf","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '22a52d8b-bbf9-44f7-b00b-942f9aaafcaf', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.919605+00', 'agent', 'error', 'hélper', 'user', 'api', '996c08f6-d3de-407e-89e9-72509ef354b9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"996c08f6-d3de-407e-89e9-72509ef354b9"}', NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.919605+00', NULL, '2026-12-31 22:34:42.926671+00', NULL, '2026-12-31 22:34:42.933712+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"22a52d8b-bbf9-44f7-b00b-942f9aaafcaf","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"996c08f6-d3de-407e-89e9-72509ef354b9","session_id":"996c08f6-d3de-407e-89e9-72509ef354b9","started_at":"2026-12-31T22:34:42.919605Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T22:34:42.919605Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:42.933712Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"996c08f6-d3de-407e-89e9-72509ef354b9","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '5a4bafc3-371a-41c2-8044-aa647f3eb70f', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.937934+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '5a4bafc3-371a-41c2-8044-aa647f3eb70f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:42.937934+00', NULL, '2026-12-31 22:34:42.940386+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-31T22:34:42.940386Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"5a4bafc3-371a-41c2-8044-aa647f3eb70f","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"5a4bafc3-371a-41c2-8044-aa647f3eb70f","session_id":"5a4bafc3-371a-41c2-8044-aa647f3eb70f","started_at":"2026-12-31T22:34:42.937934Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:42.940386Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '1fe1f452-6c80-42cd-8b08-e93855d32333', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.946703+00', 'agent', 'queued', 'hélper', 'user', 'api', '1fe1f452-6c80-42cd-8b08-e93855d32333', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-31T22:34:42.946703Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:42.946703+00', '2026-12-31 23:34:42.946703+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '54ce1dda-8c68-40b3-b323-c5244f93a586', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.949169+00', 'agent', 'running', 'hélper', 'user', 'api', '54ce1dda-8c68-40b3-b323-c5244f93a586', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["54ce1dda-8c68-40b3-b323-c5244f93a586"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.949169+00', NULL, '2026-12-31 22:34:42.951455+00', '2026-12-31 22:35:42.949169+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '00110611-616f-4768-abb2-5f7b6b5f24b1', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.954037+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '00110611-616f-4768-abb2-5f7b6b5f24b1', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["54ce1dda-8c68-40b3-b323-c5244f93a586"],"payer_ids":["54ce1dda-8c68-40b3-b323-c5244f93a586"]}', '54ce1dda-8c68-40b3-b323-c5244f93a586', '54ce1dda-8c68-40b3-b323-c5244f93a586', 'w1', 'w1', '2026-12-31 22:34:42.954037+00', NULL, '2026-12-31 22:34:42.956407+00', '2026-12-31 23:34:42.956407+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-31T22:34:42.956407Z","expires_at":"2026-12-31T23:34:42.956407Z"},"input_status":"pending","updated_at":"2026-12-31T22:34:42.956407Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:42.960226+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '8ccc8724-48cf-4c26-a22b-ace466e93c95', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:42.966962+00', 'agent', 'running', 'hélper', 'user', 'api', '8ccc8724-48cf-4c26-a22b-ace466e93c95', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.966962+00', NULL, '2026-12-31 22:34:42.966962+00', '2026-12-31 22:35:12.969216+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-31T22:34:42.969216Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', '2026-12-31 22:34:42.982973+00', 'agent', 'error', 'queued', 'user', 'api', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T22:34:42.982973Z"}', '{"payer_ids":["12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a"]}', NULL, NULL, 'w2', 'w2', '2026-12-31 22:34:42.998993+00', NULL, '2026-12-31 22:34:42.998993+00', NULL, '2026-12-31 22:34:43.015555+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"1ada82c0-a8e0-5849-a002-18eb8ebf5fe3","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"9ef52bf4-9158-57e2-9ed5-21a5d63908e1","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","session_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","started_at":"2026-12-31T22:34:42.982973Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2026-12-31T22:34:42.998993Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2026-12-31T22:34:42.982973Z","first_attempt_run_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","previous_attempt_run_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","next_attempt_run_id":"634618fe-5879-53fd-8b1d-955a0996fa4f","ended_at":"2026-12-31T22:34:43.015555Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 634618fe-5879-53fd-8b1d-955a0996fa4f."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","first_started_at":"2026-12-31T22:34:42.974868Z","previous_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","next_id":"634618fe-5879-53fd-8b1d-955a0996fa4f","backoff_until":"2026-12-31T22:34:42.982973Z"}', '2026-12-31 22:34:42.982973+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', '2026-12-31 22:34:42.974868+00', 'agent', 'cancelled', 'queued', 'user', 'api', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T22:34:42.974868Z"}', '{"payer_ids":["12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:42.974868+00', NULL, '2026-12-31 22:34:42.979222+00', NULL, '2026-12-31 22:34:42.982972+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"9ef52bf4-9158-57e2-9ed5-21a5d63908e1","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","session_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","started_at":"2026-12-31T22:34:42.974868Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2026-12-31T22:34:42.974868Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"1ada82c0-a8e0-5849-a002-18eb8ebf5fe3","ended_at":"2026-12-31T22:34:42.982972Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run 1ada82c0-a8e0-5849-a002-18eb8ebf5fe3."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"1ada82c0-a8e0-5849-a002-18eb8ebf5fe3","last_id":"634618fe-5879-53fd-8b1d-955a0996fa4f"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '6495060f-ebec-4334-8b75-e942c421356a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.007279+00', 'agent', 'running', 'hélper', 'user', 'api', '6495060f-ebec-4334-8b75-e942c421356a', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["1ada82c0-a8e0-5849-a002-18eb8ebf5fe3"],"payer_ids":["12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a"]}', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', '1ada82c0-a8e0-5849-a002-18eb8ebf5fe3', 'w1', 'w1', '2026-12-31 22:34:43.007279+00', NULL, '2026-12-31 22:34:43.009989+00', '2026-12-31 22:35:13.015555+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2026-12-31T22:34:43.015555Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '634618fe-5879-53fd-8b1d-955a0996fa4f', '9ef52bf4-9158-57e2-9ed5-21a5d63908e1', '2026-12-31 22:34:43.015556+00', 'agent', 'queued', 'queued', 'user', 'api', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T22:34:43.015556Z"}', '{"payer_ids":["12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.015556+00', '2026-12-31 22:44:43.009989+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a","first_started_at":"2026-12-31T22:34:42.974868Z","previous_id":"1ada82c0-a8e0-5849-a002-18eb8ebf5fe3","backoff_until":"2026-12-31T22:35:13.015556Z","awaited_holds":1}', '2026-12-31 22:44:43.009989+00', '2026-12-31 22:44:43.009989+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.049805+00', 'agent', 'running', 'hélper', 'user', 'api', 'a867fa22-8fb8-4a4e-81c6-6707b337b14b', NULL, '{"team": "b"}', '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:43.049805+00', NULL, '2026-12-31 22:34:43.142333+00', '2026-12-31 22:35:43.049805+00', NULL, NULL, NULL, NULL, NULL, '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 3, "tokens": 45, "credits": 198}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 198, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'ann', 197.25, '[["2026-12-31",100,98]]', NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '15c6e3a3-db12-4244-a61e-2895430d5e75', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.14936+00', 'agent', 'error', 'hélper', 'user', 'api', '15c6e3a3-db12-4244-a61e-2895430d5e75', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:43.14936+00', NULL, '2026-12-31 22:34:43.15187+00', NULL, '2026-12-31 22:34:43.167657+00', NULL, NULL, '{"failure":{"cause":"insufficient_credits"},"requested_at":"2026-12-31T22:34:43.151870Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"insufficient_credits","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 0, "credits": 120}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 120, 30, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.167657+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"15c6e3a3-db12-4244-a61e-2895430d5e75","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"15c6e3a3-db12-4244-a61e-2895430d5e75","session_id":"15c6e3a3-db12-4244-a61e-2895430d5e75","started_at":"2026-12-31T22:34:43.149360Z","metadata":{},"credits":90,"tokens":0,"usage_by_role":{"executor":{"credits":120,"tokens":0,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":120,"refunded_micro_usd":30,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T22:34:43.149360Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:43.167657Z","error":{"class":"insufficient_credits","message":"The workspace ran out of credit. Of the 120 credits charged, 30 were refunded.","retryable":false,"next_step":"Add credit, then run it again.","upgrade":{"limit":"allowance","plan":"default","message":"The customer ''gone'' has too little credit.","remedies":[{"kind":"add_credits","message":"Top it up with POST /v1/grants, or raise its allowance."}]}},"cause":"insufficient_credits","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2026-12-31T22:34:43.167657Z","attempt":1,"customer":"gone","erased_at":"2026-12-31T22:34:43.182261Z","status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'gone', NULL, '[["2026-12-31",90,0]]', '2026-12-31 22:34:43.167657+00', NULL, '2026-12-31 22:34:43.182261+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '889319f3-ba22-4a1d-8c0f-2418169aaf32', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.199099+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '889319f3-ba22-4a1d-8c0f-2418169aaf32', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:43.199099+00', NULL, '2026-12-31 22:34:43.199099+00', NULL, '2026-12-31 22:34:43.202131+00', NULL, NULL, '{"failure":{"cause":"cancelled"},"requested_at":"2026-12-31T22:34:43.202131Z","by_cancel":true,"state":"forced","error":"The run was ended by force, without waiting for its worker."}', '{"failure":{"cause":"cancelled"},"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.202131+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"889319f3-ba22-4a1d-8c0f-2418169aaf32","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"889319f3-ba22-4a1d-8c0f-2418169aaf32","session_id":"889319f3-ba22-4a1d-8c0f-2418169aaf32","started_at":"2026-12-31T22:34:43.199099Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T22:34:43.199099Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T22:34:43.202131Z","error":{"class":"cancelled","message":"The run was cancelled. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"command_state":"forced","command_error":"The run was ended by force, without waiting for its worker.","private_history_expired_at":"2026-12-31T22:34:43.202131Z","attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.202131+00', true, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', 'e901a40e-9f10-512b-8286-ff97982015fa', '2026-12-31 21:34:40+00', 'agent', 'completed', 'shop', 'user', 'otel', 'chat', 'agent', '{"team": "c"}', '{}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 21:34:40+00', NULL, '2026-12-31 22:34:43.214286+00', NULL, '2026-12-31 21:34:45+00', NULL, NULL, NULL, '{"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 1, "tokens": 1100, "credits": 450}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 450, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"a90c2de4-695e-a45a-f460-d47cc2883ce2","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"e901a40e-9f10-512b-8286-ff97982015fa","agent_name":"shop","kind":"agent","origin":"user","source":"otel","thread_id":"chat","session_id":"chat","started_at":"2026-12-31T21:34:40Z","metadata":{"team":"c"},"credits":450,"tokens":1100,"usage_by_role":{"executor":{"credits":450,"tokens":1100,"calls":1},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":450,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"name":"agent","annotations":{},"running_at":"2026-12-31T21:34:40Z","max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T21:34:45Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 2, true, NULL, 450, NULL, NULL, NULL, NULL, '{"first_at":"2026-12-31T21:34:40Z","last_at":"2026-12-31T21:34:45Z","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2026-12-31T21:34:40Z","ended_at":"2026-12-31T21:34:45Z","name":"agent"},"conversation_at":"2026-12-31T21:34:40Z"}', true),
	('3899827e-7b68-401e-800e-6796e6a32294', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', 'e901a40e-9f10-512b-8286-ff97982015fa', '2026-12-31 21:34:40+00', 'agent', 'running', 'shop', 'user', 'otel', 'c0dc2464-ca40-ff24-b3a3-5d8900c4d056', 'agent', NULL, '{}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 21:34:40+00', NULL, '2026-12-31 22:34:43.242254+00', '2026-12-31 22:44:43.242254+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"first_at":"2026-12-31T21:34:40Z","last_at":"2026-12-31T21:34:43Z","last_parent_id":"000000656e747279","has_call":true,"first_agent":{"id":"0000006167656e74","started_at":"2026-12-31T21:34:40Z","ended_at":"2026-12-31T21:34:43Z","parent_id":"000000656e747279","name":"agent"},"last_agent":{"id":"0000006167656e74","started_at":"2026-12-31T21:34:40Z","ended_at":"2026-12-31T21:34:43Z","parent_id":"000000656e747279","name":"agent"}}', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '81881560-3b9d-41a6-a062-e464adb10f3a', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.248493+00', 'test', 'completed', 'hélper', 'background', 'api', '81881560-3b9d-41a6-a062-e464adb10f3a', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.248493Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.248493+00', NULL, '2026-12-31 22:34:43.253134+00', NULL, '2026-12-31 22:34:43.253134+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"81881560-3b9d-41a6-a062-e464adb10f3a","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"81881560-3b9d-41a6-a062-e464adb10f3a","session_id":"81881560-3b9d-41a6-a062-e464adb10f3a","started_at":"2026-12-31T22:34:43.248493Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.248493Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.253134Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.260452+00', 'test', 'running', 'hélper', 'background', 'api', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.260452Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.260452+00', NULL, '2026-12-31 22:34:43.260452+00', '2027-01-01 00:34:43.260452+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '84669760-8fc1-4812-b823-e051ada65782', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.266718+00', 'test', 'completed', 'hélper', 'background', 'api', '84669760-8fc1-4812-b823-e051ada65782', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.266718Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.266718+00', NULL, '2026-12-31 22:34:43.266718+00', NULL, '2026-12-31 22:34:43.266718+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"84669760-8fc1-4812-b823-e051ada65782","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"84669760-8fc1-4812-b823-e051ada65782","session_id":"84669760-8fc1-4812-b823-e051ada65782","started_at":"2026-12-31T22:34:43.266718Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.266718Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.266718Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '0a583fbf-cd35-453d-9021-b32892793ac9', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:43.271157+00', 'test', 'running', 'hélper', 'background', 'api', '0a583fbf-cd35-453d-9021-b32892793ac9', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.271157Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.275045+00', NULL, '2026-12-31 22:34:43.275045+00', '2027-01-01 00:34:43.275045+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '22ce7b67-8626-4317-8584-c6ead332848d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', '2026-12-31 22:34:43.284008+00', 'test', 'completed', 'gated', 'background', 'api', '22ce7b67-8626-4317-8584-c6ead332848d', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.284008Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.284008+00', NULL, '2026-12-31 22:34:43.284008+00', NULL, '2026-12-31 22:34:43.284008+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"22ce7b67-8626-4317-8584-c6ead332848d","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"38a7ed28-bb42-5edd-865b-a1cd63e64dfe","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"22ce7b67-8626-4317-8584-c6ead332848d","session_id":"22ce7b67-8626-4317-8584-c6ead332848d","started_at":"2026-12-31T22:34:43.284008Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.284008Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.284008Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'c682ea5c-f8c6-4306-b736-239402083ae9', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', '2026-12-31 22:34:43.288186+00', 'test', 'completed', 'gated', 'background', 'api', 'c682ea5c-f8c6-4306-b736-239402083ae9', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.288186Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.288186+00', NULL, '2026-12-31 22:34:43.288186+00', NULL, '2026-12-31 22:34:43.288186+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"c682ea5c-f8c6-4306-b736-239402083ae9","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"38a7ed28-bb42-5edd-865b-a1cd63e64dfe","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"c682ea5c-f8c6-4306-b736-239402083ae9","session_id":"c682ea5c-f8c6-4306-b736-239402083ae9","started_at":"2026-12-31T22:34:43.288186Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.288186Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.288186Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '4733de83-1639-489c-be9a-f2f220e03790', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', '2026-12-31 22:34:43.291132+00', 'test', 'completed', 'gated', 'background', 'api', '4733de83-1639-489c-be9a-f2f220e03790', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.291132Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.291132+00', NULL, '2026-12-31 22:34:43.291132+00', NULL, '2026-12-31 22:34:43.291132+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"4733de83-1639-489c-be9a-f2f220e03790","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"38a7ed28-bb42-5edd-865b-a1cd63e64dfe","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"4733de83-1639-489c-be9a-f2f220e03790","session_id":"4733de83-1639-489c-be9a-f2f220e03790","started_at":"2026-12-31T22:34:43.291132Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.291132Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.291132Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '16ecd728-248e-45fc-982c-e07bfd4f538d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', '2026-12-31 22:34:43.294172+00', 'test', 'completed', 'gated', 'background', 'api', '16ecd728-248e-45fc-982c-e07bfd4f538d', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.294172Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.294172+00', NULL, '2026-12-31 22:34:43.294172+00', NULL, '2026-12-31 22:34:43.294172+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"16ecd728-248e-45fc-982c-e07bfd4f538d","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"38a7ed28-bb42-5edd-865b-a1cd63e64dfe","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"16ecd728-248e-45fc-982c-e07bfd4f538d","session_id":"16ecd728-248e-45fc-982c-e07bfd4f538d","started_at":"2026-12-31T22:34:43.294172Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.294172Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.294172Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', '2026-12-31 22:34:43.299636+00', 'test', 'completed', 'gated', 'background', 'api', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T22:34:43.299636Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:34:43.299636+00', NULL, '2026-12-31 22:34:43.299636+00', NULL, '2026-12-31 22:34:43.299636+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2026-12-31 22:34:43.302216+00', 'Another project''s', '{"id":"f64b055f-b3e4-4005-ad0e-f540cc063ead","workspace_id":"3899827e-7b68-401e-800e-6796e6a32294","agent_id":"38a7ed28-bb42-5edd-865b-a1cd63e64dfe","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"f64b055f-b3e4-4005-ad0e-f540cc063ead","session_id":"f64b055f-b3e4-4005-ad0e-f540cc063ead","started_at":"2026-12-31T22:34:43.299636Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T22:34:43.299636Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T22:34:43.299636Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2026-12-31T22:34:43.302216Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '653c8526-70b3-4842-9717-a3dcd1605c97', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:45.3308+00', 'agent', 'running', 'hélper', 'user', 'api', '653c8526-70b3-4842-9717-a3dcd1605c97', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 22:34:45.3308+00', NULL, '2026-12-31 22:34:45.3308+00', '2026-12-31 22:35:15.333859+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-31T22:34:45.333859Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '2304fc56-ed28-4579-a9bc-b7d8b97803ed', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', '2026-12-31 22:34:45.337226+00', 'agent', 'running', 'hélper', 'user', 'api', '2304fc56-ed28-4579-a9bc-b7d8b97803ed', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["653c8526-70b3-4842-9717-a3dcd1605c97"]}', '653c8526-70b3-4842-9717-a3dcd1605c97', '653c8526-70b3-4842-9717-a3dcd1605c97', 'w1', 'w1', '2026-12-31 22:34:45.337226+00', NULL, '2026-12-31 22:34:45.337226+00', '2026-12-31 22:35:45.337226+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-31 22:34:42.198489+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-31 22:34:42.274484+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2026-12-31 22:34:42.293186+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2026-12-31 22:34:42.303621+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2026-12-31 22:34:42.317907+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2026-12-31 22:34:42.373254+00'),
	(7, '0007_prices_and_customers', '1730c6c40e59441f13ae47552b7167e6bec37df113ba9318ac4d544a1d4c6e65', '2026-12-31 22:34:42.476912+00'),
	(8, '0008_traces', 'b4f169edc927b6a9e4fb455cea94d9b7a2750c18d2cbde260807ed0857a488b3', '2026-12-31 22:34:42.499331+00');
INSERT INTO public.staged_uploads VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '9cfea4a2-e3aa-4fd4-978c-1b1e8c5e41ac', '2026-12-31 22:34:43.320624+00');
INSERT INTO public.stalls VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 22:34:45.326395+00', '2026-12-31 22:34:44.326395+00');
INSERT INTO public.steps VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', '2026-12-31 22:34:42.881879+00', '2026-12-31 22:34:42.888539+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '6b39c976-45fb-4ad5-b844-990f933f56e4', '2026-12-31 22:34:42.856794+00', '2026-12-31 22:34:42.893871+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '996c08f6-d3de-407e-89e9-72509ef354b9', '2026-12-31 22:34:42.913633+00', '2026-12-31 22:34:42.916587+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '5a4bafc3-371a-41c2-8044-aa647f3eb70f', '2026-12-31 22:34:42.940386+00', '2026-12-31 22:34:42.940386+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '8ccc8724-48cf-4c26-a22b-ace466e93c95', '2026-12-31 22:34:42.969216+00', '2026-12-31 22:34:42.969216+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '12adb17f-ab88-4a53-a8d8-ebb9b5dccf6a', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', '2026-12-31 21:34:43+00', '2026-12-31 21:34:44+00', 0, 'agent', '0000657870657274', 'expert', 'ok', NULL, NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', '2026-12-31 21:34:41+00', '2026-12-31 21:34:42+00', 12, 'model', '0000000063616c6c', 'gpt-5-mini', 'ok', NULL, NULL, '{"input":"naïve"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', 'a90c2de4-695e-a45a-f460-d47cc2883ce2', '2026-12-31 21:34:42+00', '2026-12-31 21:34:43+00', -2, 'model', '00006661696c6564', 'gpt-5-mini', 'error', NULL, NULL, '{"error":"Overloaded"}'),
	('3899827e-7b68-401e-800e-6796e6a32294', '653c8526-70b3-4842-9717-a3dcd1605c97', '2026-12-31 22:34:45.333859+00', '2026-12-31 22:34:45.333859+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '2619c974-39fd-5f6a-b2e7-5cd81941f913', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2026-12-31 22:34:43.305992+00', '2200-01-01 00:00:00+00', NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', 'cead95d4-5df9-5256-9ef2-2d9e140bd85d', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2026-12-31 22:34:43.310293+00', NULL, NULL),
	('3899827e-7b68-401e-800e-6796e6a32294', '6f9833dc-e430-5dbc-aa14-680f5ea9a30f', '38a7ed28-bb42-5edd-865b-a1cd63e64dfe', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2026-12-31 22:34:43.313126+00', NULL, '2026-12-31 22:34:43.315632+00');
INSERT INTO public.upload_links VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'a42e3ae9-aefb-49f5-9eee-8833acb1b021', 0, 'c09f26c2-5e00-46cd-ae72-aecd2b5616a5', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '81881560-3b9d-41a6-a062-e464adb10f3a', 0, 'f8360c48-ae6b-4b99-b1d0-e345b69480f1', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '81881560-3b9d-41a6-a062-e464adb10f3a', 1, '46ed13d1-7cab-44fc-8456-dd9d98539732', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', 0, '302fb533-93da-4d1e-a23d-3f64295d8fad', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', 'ca501819-288e-4d50-889c-e95c3b2a6cbe', 1, '46ed13d1-7cab-44fc-8456-dd9d98539732', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '84669760-8fc1-4812-b823-e051ada65782', 0, '05949523-2665-40b2-bd9e-185839c30b25', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '0a583fbf-cd35-453d-9021-b32892793ac9', 0, '75a27864-0e59-4ca3-aa57-be8b9fd020d2', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '22ce7b67-8626-4317-8584-c6ead332848d', 0, '3b1e863b-fb4c-4808-b128-9ba36f80ace2', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', 'c682ea5c-f8c6-4306-b736-239402083ae9', 0, '2c730437-1c85-4c76-900c-1ce3ed433176', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '4733de83-1639-489c-be9a-f2f220e03790', 0, '7ee2976c-0d2e-4709-974c-7c52ec6ed5bf', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', '16ecd728-248e-45fc-982c-e07bfd4f538d', 0, '77371377-3520-4050-b872-13660904992b', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('3899827e-7b68-401e-800e-6796e6a32294', 'f64b055f-b3e4-4005-ad0e-f540cc063ead', 0, '2d6cf761-b0f3-4387-b652-0b85aab19315', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x7bf408fa6e32f3ad264f4ad504f00d00dc0309854db1eb00fcfd753410995571', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', 'm', 1200, 100, 1, '{"team": "a"}', NULL, 90, 10, 5, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\xb35dd65eac9b922868da6e9a42011a2c7e14cd7f86a62cdd3e64c4ad834294cc', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'advisor', NULL, 300, 0, 1, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x825cc205acbd68104bfce9359794d99b6ef8f09a19d1480005529f95c637c025', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', NULL, NULL, 100, NULL, NULL, '{"team": "a"}', NULL, 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\xc314bed2b66b7928c30b5900584f939cc36776957f5bc41b2c8f931041bd66e4', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'reviewer', NULL, 70, 0, 1, NULL, NULL, 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x44c6427900e0f1b2aa5c53da6967e49a691a9537859b030bf46e3a8934d980b7', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', 'ours', 6, 14, 1, '{"team": "b"}', 'ann', 11, 3, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x5ee2e9a572a8898ed85722db85785d5daefb1d0b2afa87b52a7adac9f2ceb75e', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', 'claude-sonnet-4-5', 192, 26, 1, '{"team": "b"}', 'ann', 17, 9, 0, 7, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x1e36c3bb484fd606d8adfbced40c80ec0fdc189bfad00e4a052bdfb739d2d6c6', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', 'unknown', 0, 5, 1, '{"team": "b"}', 'ann', 5, 0, 0, 0, 1),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x9dabbfb0826f374db7eb9b4f6a2c084f5d0aaf14adfacf6c1a48462412b08341', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', NULL, 120, 0, 1, NULL, 'gone', 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x059b0d86b78378fc1cad755ee57acba37141bf03190c9d8be53a13d5b3b09796', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', NULL, NULL, 30, NULL, NULL, NULL, 'gone', 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x5612adeac9689ad436c806661f1347ce70951b3751c40463705d2ec7c8d16ad8', 'e901a40e-9f10-512b-8286-ff97982015fa', 'executor', 'gpt-5-mini', 450, 1100, 1, '{"team": "c"}', NULL, 1000, 100, 0, 0, 0);
INSERT INTO public.usage_totals VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x991c89b55389916a56db204f10e40fef085150ef8f4f55be69bc2acef263389b', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'advisor', NULL, 300, 0, 1, 3, 3, 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x54acc09d5c0bd366da3fa37f5c63050e6b3b4c5f7709bcf60f686d7c3e101dc2', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', NULL, NULL, 100, NULL, NULL, 4, 4, 0, 0, 0, 0, 0),
	('3899827e-7b68-401e-800e-6796e6a32294', '2026-12-31 00:00:00+00', '\x6a88a1244998ac180c7de69938c508ecd7730f49a4809906523ea477022056a8', '1f4c7ed8-bab5-5b77-8ef6-e575b4df95f9', 'executor', 'm', 1200, 100, 1, 2, 2, 90, 10, 5, 0, 0);
INSERT INTO public.workspaces VALUES
	('3899827e-7b68-401e-800e-6796e6a32294', 'sample', 'default', '2026-12-31 22:34:42.525518+00', '2026-12-31 22:34:45.337226+00', 96, 12, 6, 7, 4, 1005000, 2338, 130, 1002792, 912, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4, 1, '{"credits":100,"period":"month"}', true, 2);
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
