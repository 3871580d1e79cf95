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
CREATE TABLE public.events (
    workspace_id uuid NOT NULL,
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    run_id uuid,
    agent_id uuid,
    type text NOT NULL,
    status text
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
    metadata jsonb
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
    CONSTRAINT balance_adds_up CHECK (((balance)::numeric = (((granted)::numeric - (charged)::numeric) + (refunded)::numeric))),
    CONSTRAINT refunds_within_charges CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= (charged)::numeric))),
    CONSTRAINT tallies_not_negative CHECK ((LEAST((granted)::numeric, (held)::numeric, (running_runs)::numeric, (active_agents)::numeric) >= (0)::numeric))
)
WITH (fillfactor='20');
INSERT INTO public.agent_tools VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 2, 'a'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'd290a855-7850-5da4-9a6f-582b2e5be144', 'retired', 'retired', '2026-12-29 04:21:04.061841+00', '2026-12-29 04:21:04.111635+00', NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'hélper', 'hélper', '2026-12-29 04:21:04.039675+00', NULL, 2, 82);
INSERT INTO public.api_keys VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'eed818ca-8f72-4143-ac66-19217703eaef', 'admin', 'admin', 10000, 'd4d2e3e911251e3c9b91ec7a915b3d41ff20a58a5ac9475a16d0afefa6decef1', '2026-12-29 04:21:03.877891+00', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '0ee6b9b2-fe9d-4e8b-9113-274671d8e887', 'ci', 'write', 50, '730f8e29818535e014bf6ee6cedc0d2ab43b61455d6b4357dc97dfe71804e1de', '2026-12-29 04:21:04.098235+00', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'bac123cf-0978-4842-a3a7-c7e4fe5ca4ec', 'lost', 'read', 10000, '20f0106b2a0aad5c6a2dc954815122ee027307fc19d7a02f2a46201bcceea1a4', '2026-12-29 04:21:04.102901+00', '2026-12-29 04:21:04.106523+00');
INSERT INTO public.blueprints VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 04:21:04.191556+00'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 04:21:04.201016+00');
INSERT INTO public.events VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 1, '2026-12-29 04:21:04.027714+00', NULL, NULL, 'credits.granted', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 7, '2026-12-29 04:21:04.191556+00', NULL, '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'blueprint.audited', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 8, '2026-12-29 04:21:04.201016+00', NULL, '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'blueprint.audited', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 9, '2026-12-29 04:21:04.208877+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 10, '2026-12-29 04:21:04.231326+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.charged', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 11, '2026-12-29 04:21:04.241971+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.charged', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 12, '2026-12-29 04:21:04.250216+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.paused', 'awaiting_input'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 13, '2026-12-29 04:21:04.258662+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.answered', 'awaiting_input'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 14, '2026-12-29 04:21:04.266233+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.resumed', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 15, '2026-12-29 04:21:04.270557+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'completed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 16, '2026-12-29 04:21:04.274943+00', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.refunded', 'completed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 17, '2026-12-29 04:21:04.279373+00', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 18, '2026-12-29 04:21:04.283822+00', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.paused', 'awaiting_input'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 19, '2026-12-29 04:21:04.287714+00', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.answered', 'awaiting_input'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 20, '2026-12-29 04:21:04.291274+00', 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 21, '2026-12-29 04:21:04.291274+00', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'completed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 22, '2026-12-29 04:21:04.300615+00', 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.charged', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 23, '2026-12-29 04:21:04.305426+00', 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'error'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 24, '2026-12-29 04:21:04.309636+00', 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 25, '2026-12-29 04:21:04.313746+00', 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'cancelled'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 26, '2026-12-29 04:21:04.322744+00', '2da56252-57e8-4684-9134-6b083080a6fa', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 27, '2026-12-29 04:21:04.326966+00', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 28, '2026-12-29 04:21:04.336919+00', 'c1edc454-d545-4b53-8f96-4f51b8fd2312', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 29, '2026-12-29 04:21:04.34151+00', 'c1edc454-d545-4b53-8f96-4f51b8fd2312', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.paused', 'awaiting_input'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 30, '2026-12-29 04:21:04.346592+00', 'd503d3ff-c4c8-4382-bea7-47ae782c40bd', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 31, '2026-12-29 04:21:04.350997+00', 'd503d3ff-c4c8-4382-bea7-47ae782c40bd', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.stop_requested', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 32, '2026-12-29 04:21:04.359441+00', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 33, '2026-12-29 04:21:04.359441+00', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.results', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 34, '2026-12-29 04:21:04.365442+00', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.results', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 35, '2026-12-29 04:21:04.365442+00', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'completed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 36, '2026-12-29 04:21:04.375986+00', '23beca35-0503-4844-9742-acf59cac8a46', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 37, '2026-12-29 04:21:04.375986+00', '23beca35-0503-4844-9742-acf59cac8a46', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.results', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 38, '2026-12-29 04:21:04.383671+00', '822054e9-4766-4d69-97e6-482fb56e44e2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 39, '2026-12-29 04:21:04.383671+00', '822054e9-4766-4d69-97e6-482fb56e44e2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.results', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 40, '2026-12-29 04:21:04.383671+00', '822054e9-4766-4d69-97e6-482fb56e44e2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.ended', 'completed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 41, '2026-12-29 04:21:04.38967+00', '03cfcb6b-2670-4443-ba38-ba6ba094bd38', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'queued'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 42, '2026-12-29 04:21:04.3955+00', '03cfcb6b-2670-4443-ba38-ba6ba094bd38', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.results', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 43, '2026-12-29 04:21:06.421446+00', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 44, '2026-12-29 04:21:06.425745+00', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.stop_requested', 'running'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 45, '2026-12-29 04:21:06.430504+00', '894715ba-55c8-46ab-ad57-62d2cc3b306e', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'run.created', 'running');
INSERT INTO public.expired_texts VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '471b631e-5574-4818-aaee-b1d237220aae');
INSERT INTO public.holds VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '80f40d0a-b185-440e-8096-8f468e8f89ed', 'h1', 'executor', 2000, '2026-12-29 04:31:04.222417+00', '2026-12-29 04:21:04.231326+00', '2026-12-29 04:21:04.222417+00'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', 'open', 'advisor', 500, '2026-12-29 04:31:04.33149+00', NULL, '2026-12-29 04:21:04.33149+00');
INSERT INTO public.ledger VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 1, '2026-12-29 04:21:04.027714+00', '2026-12-29 04:21:04.027714+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 2, '2026-12-29 04:21:04.231326+00', '2026-12-29 04:21:04.231326+00', 1200, 100, 1, '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 3, '2026-12-29 04:21:04.241971+00', '2026-12-29 04:21:04.241971+00', 300, 0, 1, '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 4, '2026-12-29 04:21:04.274943+00', '2026-12-29 04:21:04.274943+00', 100, NULL, NULL, '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 5, '2026-12-29 04:21:04.300615+00', '2026-12-29 04:21:04.300615+00', 70, 0, 1, 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-29 04:21:06.412628+00', '2026-12-29 04:21:06.412628+00', '{"a44a409b": 1798518066.412628}', NULL, NULL, NULL, '{"2": 0}', '784');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL);
INSERT INTO public.pending_stops VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-29 04:21:06.425745+00');
INSERT INTO public.receipts VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:ce727939-27f3-4c14-bc3f-ae5b0a5d66b4', 'c8d5c785be88173f41c6ca1b6ffb151e', 1, 'ce727939-27f3-4c14-bc3f-ae5b0a5d66b4'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'finish:ce727939-27f3-4c14-bc3f-ae5b0a5d66b4', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'ce727939-27f3-4c14-bc3f-ae5b0a5d66b4'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'api_key:0ee6b9b2-fe9d-4e8b-9113-274671d8e887', '6ea5dd23268f8e4f25b5c747c23bb408', 1, '0ee6b9b2-fe9d-4e8b-9113-274671d8e887'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:80f40d0a-b185-440e-8096-8f468e8f89ed', '1ef2b77da58b45d1ce0a1bfc16d0d541', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'hold:80f40d0a-b185-440e-8096-8f468e8f89ed:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed:h1'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'usage:80f40d0a-b185-440e-8096-8f468e8f89ed:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'usage:80f40d0a-b185-440e-8096-8f468e8f89ed:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'pause:80f40d0a-b185-440e-8096-8f468e8f89ed:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'answer:80f40d0a-b185-440e-8096-8f468e8f89ed:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'resume:80f40d0a-b185-440e-8096-8f468e8f89ed:q1', '5cafd9655bf14f304467cb521208496b', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'key:f', 'bcb60305ef0cc4fd0faaf48d3f83852b', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'finish:80f40d0a-b185-440e-8096-8f468e8f89ed', '63da3af83b3d16458cfb4bb827352b85', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'refund:80f40d0a-b185-440e-8096-8f468e8f89ed:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '80f40d0a-b185-440e-8096-8f468e8f89ed'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', 'd0b04b55b0f163c7465a28d2ae6281bb', 1, 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'pause:ccedfc3e-089d-4fe9-8a16-faaf83f62bcb:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'answer:ccedfc3e-089d-4fe9-8a16-faaf83f62bcb:q1', '33fdac9939051c0a9625d414f698d276', 1, 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', 'e6d0127a31a73987e92328dcca58325b', 1, 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'usage:f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'finish:f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '3e79bdc6624d3586adf2c941733ded75', 1, 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:bb3c9677-9ead-45cf-b1e3-4e43bddeb23c', 'd0d8246111b87b87a2f80f62b04949b3', 1, 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'key:c', '5a07b8f54e3f054718eac99a44871a85', 1, 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:2da56252-57e8-4684-9134-6b083080a6fa', '7a6ebf4eebb6f3264a8b5781ef918e86', 1, '2da56252-57e8-4684-9134-6b083080a6fa'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:6e9d1cc3-bb84-4158-91a0-c526ceacef1c', '95f59bd44773a0f73cf600eb0821c936', 1, '6e9d1cc3-bb84-4158-91a0-c526ceacef1c'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'hold:6e9d1cc3-bb84-4158-91a0-c526ceacef1c:open', '86be651783a89146b253893365d6fb71', 1, '6e9d1cc3-bb84-4158-91a0-c526ceacef1c:open'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:c1edc454-d545-4b53-8f96-4f51b8fd2312', 'cdd06e9f2f857e9e75ba8abee7cbc390', 1, 'c1edc454-d545-4b53-8f96-4f51b8fd2312'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'pause:c1edc454-d545-4b53-8f96-4f51b8fd2312:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, 'c1edc454-d545-4b53-8f96-4f51b8fd2312'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:d503d3ff-c4c8-4382-bea7-47ae782c40bd', '6c6a93a5200af7acc2c0b67998744547', 1, 'd503d3ff-c4c8-4382-bea7-47ae782c40bd'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, 'ba561804-6795-4d48-be5d-44b6a83ff7b2'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, 'ba561804-6795-4d48-be5d-44b6a83ff7b2'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '23beca35-0503-4844-9742-acf59cac8a46'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'results:03cfcb6b-2670-4443-ba38-ba6ba094bd38:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '03cfcb6b-2670-4443-ba38-ba6ba094bd38'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:e36c7e7a-b853-4935-ba2a-b211b8f8d59c', 'ab23bb4fb756463bd877bea2eb89ccea', 1, 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'create:894715ba-55c8-46ab-ad57-62d2cc3b306e', 'baf128cc814c36f1ad3bc2c708c9d6fd', 1, '894715ba-55c8-46ab-ad57-62d2cc3b306e');
INSERT INTO public.result_chunks VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2f0b2425-6050-4248-8113-1d04d1189a22', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '14b5ccc2-3b79-49a1-aa59-0542d6aa416e', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'c89f84ad-fbea-4e44-91cc-25c6ae943d37', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'd123a98f-bc0f-4668-9258-a81e5c4ec2d5', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2163bf67-9c18-46f4-8e73-8b8183b8b821', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'b28a3526-faf8-45fe-ac50-240f1c5eb887', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '71bf01ae-8296-4382-9b20-e519e40c344a', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}');
INSERT INTO public.run_counts VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'd290a855-7850-5da4-9a6f-582b2e5be144', 'test', 'completed', 1),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'completed', 3),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'error', 1),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'cancelled', 1),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'queued', 1),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'awaiting_input', 1),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'test', 'completed', 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'test', 'queued', 0),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'test', 'running', 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'agent', 'running', 4);
INSERT INTO public.run_payloads VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '80f40d0a-b185-440e-8096-8f468e8f89ed', 'input', '{"ask":"naïve 🙂"}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '80f40d0a-b185-440e-8096-8f468e8f89ed', 'answer', '{"go":true}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '80f40d0a-b185-440e-8096-8f468e8f89ed', 'output', '[1,2.5,null]'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', 'answer', '"Yes"');
INSERT INTO public.runs VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '471b631e-5574-4818-aaee-b1d237220aae', 'd290a855-7850-5da4-9a6f-582b2e5be144', '2026-12-29 04:21:04.061842+00', 'test', 'completed', 'retired', 'background', 'api', '471b631e-5574-4818-aaee-b1d237220aae', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T04:21:04.061842Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.061842+00', NULL, '2026-12-29 04:21:04.061842+00', NULL, '2026-12-29 04:21:04.061842+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-29 04:21:04.081644+00', NULL, '2026-12-29 04:21:04.081644+00', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ce727939-27f3-4c14-bc3f-ae5b0a5d66b4', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.039676+00', 'agent', 'completed', 'hélper', 'user', 'api', 'ce727939-27f3-4c14-bc3f-ae5b0a5d66b4', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:04.039676+00', NULL, '2026-12-29 04:21:04.039676+00', NULL, '2026-12-29 04:21:04.05056+00', NULL, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.081644+00', NULL, '2026-12-29 04:21:04.081644+00', NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '80f40d0a-b185-440e-8096-8f468e8f89ed', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.208877+00', 'agent', 'completed', 'hélper', 'user', 'api', '80f40d0a-b185-440e-8096-8f468e8f89ed', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["80f40d0a-b185-440e-8096-8f468e8f89ed"]}', NULL, NULL, 'w2', 'w1', '2026-12-29 04:21:04.208877+00', '2026-12-29 04:21:04.215534+00', '2026-12-29 04:21:04.266233+00', NULL, '2026-12-29 04:21:04.270557+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-29T04:21:04.250216Z"},"input_status":"answered","updated_at":"2026-12-29T04:21:04.258662Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.279373+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:04.279373+00', NULL, '2026-12-29 04:21:04.283822+00', NULL, '2026-12-29 04:21:04.291274+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-29T04:21:04.283822Z"},"input_status":"answered","updated_at":"2026-12-29T04:21:04.287714Z","resume_status":"continued","continuation_run_id":"f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0"}', NULL, '{"stop_reason":"continued"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'c1edc454-d545-4b53-8f96-4f51b8fd2312', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.336919+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', 'c1edc454-d545-4b53-8f96-4f51b8fd2312', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["6e9d1cc3-bb84-4158-91a0-c526ceacef1c"],"payer_ids":["6e9d1cc3-bb84-4158-91a0-c526ceacef1c"]}', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', 'w1', 'w1', '2026-12-29 04:21:04.336919+00', NULL, '2026-12-29 04:21:04.34151+00', '2026-12-29 05:21:04.34151+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-29T04:21:04.341510Z","expires_at":"2026-12-29T05:21:04.341510Z"},"input_status":"pending","updated_at":"2026-12-29T04:21:04.341510Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'f99f6ebe-3b2e-4f0d-a9f9-b957de873ab0', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.291274+00', 'agent', 'error', 'hélper', 'user', 'api', 'ccedfc3e-089d-4fe9-8a16-faaf83f62bcb', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"ccedfc3e-089d-4fe9-8a16-faaf83f62bcb"}', NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:04.291274+00', NULL, '2026-12-29 04:21:04.300615+00', NULL, '2026-12-29 04:21:04.305426+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]}}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.309636+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'bb3c9677-9ead-45cf-b1e3-4e43bddeb23c', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.309636+00', NULL, '2026-12-29 04:21:04.313746+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-29T04:21:04.313746Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2da56252-57e8-4684-9134-6b083080a6fa', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.322744+00', 'agent', 'queued', 'hélper', 'user', 'api', '2da56252-57e8-4684-9134-6b083080a6fa', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-29T04:21:04.322744Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.322744+00', '2026-12-29 05:21:04.322744+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.326966+00', 'agent', 'running', 'hélper', 'user', 'api', '6e9d1cc3-bb84-4158-91a0-c526ceacef1c', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["6e9d1cc3-bb84-4158-91a0-c526ceacef1c"]}', NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:04.326966+00', NULL, '2026-12-29 04:21:04.33149+00', '2026-12-29 04:22:04.326966+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'd503d3ff-c4c8-4382-bea7-47ae782c40bd', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.346592+00', 'agent', 'running', 'hélper', 'user', 'api', 'd503d3ff-c4c8-4382-bea7-47ae782c40bd', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:04.346592+00', NULL, '2026-12-29 04:21:04.346592+00', '2026-12-29 04:21:34.350997+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-29T04:21:04.350997Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.359441+00', 'test', 'completed', 'hélper', 'background', 'api', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T04:21:04.359441Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.359441+00', NULL, '2026-12-29 04:21:04.365442+00', NULL, '2026-12-29 04:21:04.365442+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '23beca35-0503-4844-9742-acf59cac8a46', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.375986+00', 'test', 'running', 'hélper', 'background', 'api', '23beca35-0503-4844-9742-acf59cac8a46', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T04:21:04.375986Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.375986+00', NULL, '2026-12-29 04:21:04.375986+00', '2026-12-29 06:21:04.375986+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '822054e9-4766-4d69-97e6-482fb56e44e2', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.383671+00', 'test', 'completed', 'hélper', 'background', 'api', '822054e9-4766-4d69-97e6-482fb56e44e2', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T04:21:04.383671Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.383671+00', NULL, '2026-12-29 04:21:04.383671+00', NULL, '2026-12-29 04:21:04.383671+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '03cfcb6b-2670-4443-ba38-ba6ba094bd38', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:04.38967+00', 'test', 'running', 'hélper', 'background', 'api', '03cfcb6b-2670-4443-ba38-ba6ba094bd38', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T04:21:04.389670Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:21:04.3955+00', NULL, '2026-12-29 04:21:04.3955+00', '2026-12-29 06:21:04.3955+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:06.421446+00', 'agent', 'running', 'hélper', 'user', 'api', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 04:21:06.421446+00', NULL, '2026-12-29 04:21:06.421446+00', '2026-12-29 04:21:36.425745+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-29T04:21:06.425745Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '894715ba-55c8-46ab-ad57-62d2cc3b306e', '69a58fa8-d2ea-5506-bf80-011f95d9f293', '2026-12-29 04:21:06.430504+00', 'agent', 'running', 'hélper', 'user', 'api', '894715ba-55c8-46ab-ad57-62d2cc3b306e', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["e36c7e7a-b853-4935-ba2a-b211b8f8d59c"]}', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', 'e36c7e7a-b853-4935-ba2a-b211b8f8d59c', 'w1', 'w1', '2026-12-29 04:21:06.430504+00', NULL, '2026-12-29 04:21:06.430504+00', '2026-12-29 04:22:06.430504+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-29 04:21:03.723755+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-29 04:21:03.83492+00');
INSERT INTO public.staged_uploads VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '71bf01ae-8296-4382-9b20-e519e40c344a', '2026-12-29 04:21:04.405597+00');
INSERT INTO public.stalls VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2026-12-29 04:21:06.412628+00', '2026-12-29 04:21:05.412628+00');
INSERT INTO public.upload_links VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '471b631e-5574-4818-aaee-b1d237220aae', 0, '2f0b2425-6050-4248-8113-1d04d1189a22', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', 0, '14b5ccc2-3b79-49a1-aa59-0542d6aa416e', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'ba561804-6795-4d48-be5d-44b6a83ff7b2', 1, 'c89f84ad-fbea-4e44-91cc-25c6ae943d37', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '23beca35-0503-4844-9742-acf59cac8a46', 0, 'd123a98f-bc0f-4668-9258-a81e5c4ec2d5', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '23beca35-0503-4844-9742-acf59cac8a46', 1, 'c89f84ad-fbea-4e44-91cc-25c6ae943d37', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '822054e9-4766-4d69-97e6-482fb56e44e2', 0, '2163bf67-9c18-46f4-8e73-8b8183b8b821', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 2),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '03cfcb6b-2670-4443-ba38-ba6ba094bd38', 0, 'b28a3526-faf8-45fe-ac50-240f1c5eb887', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 2);
INSERT INTO public.usage_days VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2026-12-29 00:00:00+00', '\xe0b56edb098728c3885630a036e85a99d9f7c34dbc671e9051aa034513338026', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'executor', 'm', 1200, 100, 1, '{"team": "a"}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2026-12-29 00:00:00+00', '\x24fd029ef98d5ae34dafacde4c139cda3c2ea8651953a3e53e4a1a985cca7cbc', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'advisor', NULL, 300, 0, 1, '{"team": "a"}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2026-12-29 00:00:00+00', '\x4da3d2349aebd31784b118cd05a9bd5fccd201c12d5b87c5626b4d8f5250d48f', '69a58fa8-d2ea-5506-bf80-011f95d9f293', NULL, NULL, 100, NULL, NULL, '{"team": "a"}'),
	('caf256bb-d9c0-475e-914d-175f6b4894e9', '2026-12-29 00:00:00+00', '\x895d21662999c431000eba0b7f54de3e261aa95b1ba930cdb876deaca96458dd', '69a58fa8-d2ea-5506-bf80-011f95d9f293', 'reviewer', NULL, 70, 0, 1, NULL);
INSERT INTO public.workspaces VALUES
	('caf256bb-d9c0-475e-914d-175f6b4894e9', 'sample', 'default', '2026-12-29 04:21:03.86545+00', '2026-12-29 04:21:06.430504+00', 45, 5, 6, 4, 1, 1000000, 1570, 100, 998530, 500, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500);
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
ALTER TABLE ONLY public.upload_links
    ADD CONSTRAINT upload_links_pkey PRIMARY KEY (workspace_id, run_id, "position");
ALTER TABLE ONLY public.usage_days
    ADD CONSTRAINT usage_days_pkey PRIMARY KEY (workspace_id, day, digest);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (workspace_id);
CREATE INDEX agents_by_name ON public.agents USING btree (workspace_id, folded_name) WHERE (archived_at IS NULL);
CREATE INDEX events_by_run ON public.events USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX holds_open ON public.holds USING btree (workspace_id, expires_at) WHERE (closed_at IS NULL);
CREATE INDEX ledger_automatic_refunds ON public.ledger USING btree (workspace_id, at) WHERE automatic;
CREATE INDEX ledger_by_rare_kind ON public.ledger USING btree (workspace_id, kind, seq) WHERE (kind <> 'charge'::text);
CREATE INDEX ledger_by_run ON public.ledger USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_by_time ON public.ledger USING btree (workspace_id, occurred_at) WHERE (run_id IS NOT NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (workspace_id, agent_id, started_at, id);
CREATE INDEX runs_by_agent_status ON public.runs USING btree (workspace_id, agent_id, ((kind = 'test'::text)), status, started_at, id);
CREATE UNIQUE INDEX runs_by_build ON public.runs USING btree (workspace_id, build_key, agent_id, COALESCE(name, ''::text), attempt) WHERE (build_key IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (workspace_id, parent_run_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_session ON public.runs USING btree (workspace_id, session_id, started_at, id);
CREATE INDEX runs_by_status ON public.runs USING btree (workspace_id, kind, status, started_at, id);
CREATE INDEX runs_in_history ON public.runs USING btree (workspace_id, agent_id, COALESCE(name, ''::text), COALESCE((build ->> 'branch'::text), ''::text), started_at) WHERE ((kind = 'test'::text) AND (status = 'completed'::text) AND ((build ->> 'pull_request'::text) IS NULL));
CREATE INDEX runs_live_under_root ON public.runs USING btree (workspace_id, root_run_id) WHERE ((root_run_id IS NOT NULL) AND (ended_at IS NULL));
CREATE INDEX runs_paused ON public.runs USING btree (workspace_id, session_id) WHERE (status = 'awaiting_input'::text);
CREATE INDEX runs_to_check ON public.runs USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX runs_with_events ON public.runs USING btree (workspace_id, (
CASE
    WHEN (events_expired_at IS NULL) THEN ended_at
    ELSE events_left_since
END)) WHERE (
CASE
    WHEN (events_expired_at IS NULL) THEN ended_at
    ELSE events_left_since
END IS NOT NULL);
CREATE INDEX runs_with_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_with_private_history ON public.runs USING btree (workspace_id, ended_at) WHERE ((ended_at IS NOT NULL) AND (private_history_expired_at IS NULL));
CREATE INDEX runs_without_parent ON public.runs USING btree (workspace_id, started_at, id) WHERE (parent_run_id IS NULL);
CREATE INDEX upload_links_by_shard ON public.upload_links USING btree (workspace_id, run_id, variant, shard) WHERE (("position" >= 64) AND (shard IS NOT NULL));
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
