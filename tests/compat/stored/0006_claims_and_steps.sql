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
    awaited_by uuid,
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
    metadata jsonb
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
    calls public.total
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
    CONSTRAINT balance_adds_up CHECK (((balance)::numeric = (((granted)::numeric - (charged)::numeric) + (refunded)::numeric))),
    CONSTRAINT refunds_within_charges CHECK ((((refunded)::numeric >= (0)::numeric) AND ((refunded)::numeric <= (charged)::numeric))),
    CONSTRAINT tallies_not_negative CHECK ((LEAST((granted)::numeric, (held)::numeric, (running_runs)::numeric, (active_agents)::numeric) >= (0)::numeric))
)
WITH (fillfactor='20');
INSERT INTO public.agent_tools VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 2, 'a'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '8bfbf946-e481-5fed-927e-1f38a6ed39dc', 'retired', 'retired', '2026-12-31 12:32:11.748713+00', '2026-12-31 12:32:11.777368+00', NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'hélper', 'hélper', '2026-12-31 12:32:11.734298+00', NULL, 2, 82),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '40c66364-4ca0-5135-b64e-434652b46c64', 'queued', 'queued', '2026-12-31 12:32:11.959409+00', NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'gated', 'gated', '2026-12-31 12:32:12.037555+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '8e986d41-c219-469d-8806-ef8e2954ba00', 'admin', 'admin', 10000, 'a9a705f06f1734f92efefc47c86c0604ce3211eb8a498df92e34bf2a5dc03407', '2026-12-31 12:32:11.501211+00', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '9e5a72ea-77eb-4133-8aef-29ae169efcec', 'ci', 'write', 50, '6901f7e70a2219b7bf8b4e67af8a2f6b005da5b04d77342c5c23c47c5e103c76', '2026-12-31 12:32:11.77089+00', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '381e6ebb-095c-4ec9-b2d4-34f294cea5db', 'lost', 'read', 10000, 'c244ea24086d302ecccbd5f6375aaf0b70db59fb2d83c3128ec2d73d1fc7439e', '2026-12-31 12:32:11.77305+00', '2026-12-31 12:32:11.77455+00');
INSERT INTO public.blueprints VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 12:32:11.840724+00'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-31 12:32:11.847553+00');
INSERT INTO public.cut_short_uploads VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '9a801252-4358-4541-b622-94a99c67f5cd', 'Interrupted');
INSERT INTO public.events VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 1, '2026-12-31 12:32:11.724283+00', NULL, NULL, 'credits.granted', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 7, '2026-12-31 12:32:11.840724+00', NULL, '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'blueprint.audited', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 8, '2026-12-31 12:32:11.847553+00', NULL, '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'blueprint.audited', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 9, '2026-12-31 12:32:11.851603+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 10, '2026-12-31 12:32:11.867497+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.charged', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 11, '2026-12-31 12:32:11.874646+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.charged', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 12, '2026-12-31 12:32:11.878704+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.paused', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 13, '2026-12-31 12:32:11.884291+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.answered', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 14, '2026-12-31 12:32:11.889772+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.resumed', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 15, '2026-12-31 12:32:11.895264+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 16, '2026-12-31 12:32:11.898055+00', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.refunded', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 17, '2026-12-31 12:32:11.903375+00', '1a9b7d61-22bf-48c3-9669-56409f417631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 18, '2026-12-31 12:32:11.906341+00', '1a9b7d61-22bf-48c3-9669-56409f417631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.paused', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 19, '2026-12-31 12:32:11.908859+00', '1a9b7d61-22bf-48c3-9669-56409f417631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.answered', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 20, '2026-12-31 12:32:11.91119+00', '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 21, '2026-12-31 12:32:11.91119+00', '1a9b7d61-22bf-48c3-9669-56409f417631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 22, '2026-12-31 12:32:11.917369+00', '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.charged', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 23, '2026-12-31 12:32:11.922577+00', '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'error'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 24, '2026-12-31 12:32:11.926339+00', 'd4b463a8-c3a5-4070-94d3-2a385a2c630b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 25, '2026-12-31 12:32:11.928444+00', 'd4b463a8-c3a5-4070-94d3-2a385a2c630b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'cancelled'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 26, '2026-12-31 12:32:11.934398+00', '709bbca9-026c-44df-9d66-c82e2aedbc8d', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 27, '2026-12-31 12:32:11.936563+00', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 28, '2026-12-31 12:32:11.940999+00', 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 29, '2026-12-31 12:32:11.943312+00', 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.paused', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 30, '2026-12-31 12:32:11.94675+00', 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.released', 'awaiting_input'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 31, '2026-12-31 12:32:11.952369+00', '6096f177-7a7c-423d-96bf-770498e983a2', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 32, '2026-12-31 12:32:11.95437+00', '6096f177-7a7c-423d-96bf-770498e983a2', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.stop_requested', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 33, '2026-12-31 12:32:11.95941+00', '29c92443-a782-4d86-9332-18d0e56a0b9a', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 34, '2026-12-31 12:32:11.96693+00', '29c92443-a782-4d86-9332-18d0e56a0b9a', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.ended', 'cancelled'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 35, '2026-12-31 12:32:11.966931+00', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 36, '2026-12-31 12:32:11.975627+00', '29c92443-a782-4d86-9332-18d0e56a0b9a', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.updated', 'cancelled'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 37, '2026-12-31 12:32:11.981396+00', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.started', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 38, '2026-12-31 12:32:11.988177+00', '66fbc378-b5b9-4406-9c34-8ab57226d3ec', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 39, '2026-12-31 12:32:11.995088+00', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.ended', 'error'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 40, '2026-12-31 12:32:11.995088+00', '66fbc378-b5b9-4406-9c34-8ab57226d3ec', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.stop_requested', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 41, '2026-12-31 12:32:11.995089+00', 'd7c846e3-d73c-5e21-b54c-dfde9ffd1e2f', '40c66364-4ca0-5135-b64e-434652b46c64', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 42, '2026-12-31 12:32:12.008643+00', 'e314555f-05c5-4b1e-add3-29bc6b224130', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 43, '2026-12-31 12:32:12.008643+00', 'e314555f-05c5-4b1e-add3-29bc6b224130', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 44, '2026-12-31 12:32:12.012378+00', 'e314555f-05c5-4b1e-add3-29bc6b224130', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 45, '2026-12-31 12:32:12.012378+00', 'e314555f-05c5-4b1e-add3-29bc6b224130', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 46, '2026-12-31 12:32:12.018955+00', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 47, '2026-12-31 12:32:12.018955+00', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 48, '2026-12-31 12:32:12.024798+00', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 49, '2026-12-31 12:32:12.024798+00', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 50, '2026-12-31 12:32:12.024798+00', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 51, '2026-12-31 12:32:12.028624+00', 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 52, '2026-12-31 12:32:12.031916+00', 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 53, '2026-12-31 12:32:12.037556+00', '8db45faa-5810-43c4-b3da-d2e66fed40d6', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 54, '2026-12-31 12:32:12.037556+00', '8db45faa-5810-43c4-b3da-d2e66fed40d6', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 55, '2026-12-31 12:32:12.037556+00', '8db45faa-5810-43c4-b3da-d2e66fed40d6', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 56, '2026-12-31 12:32:12.040676+00', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 57, '2026-12-31 12:32:12.040676+00', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 58, '2026-12-31 12:32:12.040676+00', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 59, '2026-12-31 12:32:12.043051+00', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 60, '2026-12-31 12:32:12.043051+00', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 61, '2026-12-31 12:32:12.043051+00', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 62, '2026-12-31 12:32:12.045285+00', '0cfb1921-cf7a-4f01-b381-cf414368535c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 63, '2026-12-31 12:32:12.045285+00', '0cfb1921-cf7a-4f01-b381-cf414368535c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 64, '2026-12-31 12:32:12.045285+00', '0cfb1921-cf7a-4f01-b381-cf414368535c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 65, '2026-12-31 12:32:12.048994+00', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.created', 'queued'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 66, '2026-12-31 12:32:12.048994+00', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.results', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 67, '2026-12-31 12:32:12.048994+00', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.ended', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 68, '2026-12-31 12:32:12.051316+00', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'run.voided', 'completed'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 69, '2026-12-31 12:32:12.054917+00', NULL, '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'test.marked', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 70, '2026-12-31 12:32:12.058831+00', NULL, '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'test.marked', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 71, '2026-12-31 12:32:12.061368+00', NULL, '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'test.marked', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 72, '2026-12-31 12:32:12.063728+00', NULL, '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'test.unmarked', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 73, '2026-12-31 12:32:14.078886+00', 'dc3e7b38-25da-467b-8f47-ec722e927c53', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 74, '2026-12-31 12:32:14.082017+00', 'dc3e7b38-25da-467b-8f47-ec722e927c53', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.stop_requested', 'running'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 75, '2026-12-31 12:32:14.085481+00', 'd97bbaea-dfe3-4003-b5c9-de81e549109b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'run.created', 'running');
INSERT INTO public.expired_texts VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '7f367e46-9d0a-442b-9179-9a2abc40b96b');
INSERT INTO public.holds VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', 'h1', 'executor', 2000, '2026-12-31 12:42:11.860499+00', '2026-12-31 12:32:11.867497+00', '2026-12-31 12:32:11.860499+00', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', 'open', 'advisor', 500, '2026-12-31 12:42:11.938605+00', NULL, '2026-12-31 12:32:11.938605+00', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '66fbc378-b5b9-4406-9c34-8ab57226d3ec', 'left', 'executor', 400, '2026-12-31 12:42:11.99049+00', NULL, '2026-12-31 12:32:11.99049+00', 'd7c846e3-d73c-5e21-b54c-dfde9ffd1e2f');
INSERT INTO public.ledger VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 1, '2026-12-31 12:32:11.724283+00', '2026-12-31 12:32:11.724283+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 2, '2026-12-31 12:32:11.867497+00', '2026-12-31 12:32:11.867497+00', 1200, 100, 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 3, '2026-12-31 12:32:11.874646+00', '2026-12-31 12:32:11.874646+00', 300, 0, 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 4, '2026-12-31 12:32:11.898055+00', '2026-12-31 12:32:11.898055+00', 100, NULL, NULL, 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 5, '2026-12-31 12:32:11.917369+00', '2026-12-31 12:32:11.917369+00', 70, 0, 1, '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-31 12:32:14.073606+00', '2026-12-31 12:32:14.073606+00', '{"e92fbb85": 1798720334.073606}', NULL, NULL, NULL, '{"6": 0}', '843');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL),
	(6, '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', 6, NULL, NULL);
INSERT INTO public.pending_stops VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'dc3e7b38-25da-467b-8f47-ec722e927c53', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-31 12:32:14.082017+00');
INSERT INTO public.receipts VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:f3ba6e93-2eba-444f-a09e-1c50c064c69f', '83ebcdf035402d2e2590e0f617648369', 1, 'f3ba6e93-2eba-444f-a09e-1c50c064c69f'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'finish:f3ba6e93-2eba-444f-a09e-1c50c064c69f', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'f3ba6e93-2eba-444f-a09e-1c50c064c69f'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'api_key:9e5a72ea-77eb-4133-8aef-29ae169efcec', '7ffea26928a7b593708b798206734714', 1, '9e5a72ea-77eb-4133-8aef-29ae169efcec'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:e535fbfd-a00d-4ff4-9555-fe8560237631', '9f4c9d45fdd8480914703c07820e42ca', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'hold:e535fbfd-a00d-4ff4-9555-fe8560237631:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631:h1'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'usage:e535fbfd-a00d-4ff4-9555-fe8560237631:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'usage:e535fbfd-a00d-4ff4-9555-fe8560237631:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'pause:e535fbfd-a00d-4ff4-9555-fe8560237631:q1', '13670c097e458c30f35d9c8501ce9fff', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'answer:e535fbfd-a00d-4ff4-9555-fe8560237631:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'resume:e535fbfd-a00d-4ff4-9555-fe8560237631:q1', '5cafd9655bf14f304467cb521208496b', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:f', 'e9d4b00d4ba232850797116575b82ad8', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'finish:e535fbfd-a00d-4ff4-9555-fe8560237631', '63da3af83b3d16458cfb4bb827352b85', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'refund:e535fbfd-a00d-4ff4-9555-fe8560237631:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, 'e535fbfd-a00d-4ff4-9555-fe8560237631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:1a9b7d61-22bf-48c3-9669-56409f417631', '06020196f0e0bda964556baff0893be3', 1, '1a9b7d61-22bf-48c3-9669-56409f417631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'pause:1a9b7d61-22bf-48c3-9669-56409f417631:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '1a9b7d61-22bf-48c3-9669-56409f417631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'answer:1a9b7d61-22bf-48c3-9669-56409f417631:q1', '33fdac9939051c0a9625d414f698d276', 1, '1a9b7d61-22bf-48c3-9669-56409f417631'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', 'a488ed19d4e40ca1b22b2b87eae1c901', 1, '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'usage:6edfb9eb-a795-40d2-bb1a-cc3440cb4d36:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'finish:6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '3e79bdc6624d3586adf2c941733ded75', 1, '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:d4b463a8-c3a5-4070-94d3-2a385a2c630b', '02c429c93bd034e00f10d7855836001e', 1, 'd4b463a8-c3a5-4070-94d3-2a385a2c630b'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:c', 'fae90ee573844fdb3b6ae9c4bc0bd348', 1, 'd4b463a8-c3a5-4070-94d3-2a385a2c630b'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:709bbca9-026c-44df-9d66-c82e2aedbc8d', '0be4e2ba5553563d62abf091ad3a2c58', 1, '709bbca9-026c-44df-9d66-c82e2aedbc8d'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:7136e7f1-f173-47e9-9e64-3e3e28085f7b', '8127fe99fd6896a6e5b08b7eb5805363', 1, '7136e7f1-f173-47e9-9e64-3e3e28085f7b'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'hold:7136e7f1-f173-47e9-9e64-3e3e28085f7b:open', '86be651783a89146b253893365d6fb71', 1, '7136e7f1-f173-47e9-9e64-3e3e28085f7b:open'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:c3dac0b1-653c-4c39-b4a6-90377d8a23c9', '84c49147f4c901ec122de98f08574e40', 1, 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'pause:c3dac0b1-653c-4c39-b4a6-90377d8a23c9:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'release:c3dac0b1-653c-4c39-b4a6-90377d8a23c9:w1', '', 1, ''),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:paused', 'b537cc84556970f461e91bf8d7b69712', 1, 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:6096f177-7a7c-423d-96bf-770498e983a2', '944ed030c40b440479b0570cfcab8dc7', 1, '6096f177-7a7c-423d-96bf-770498e983a2'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:29c92443-a782-4d86-9332-18d0e56a0b9a', '3965e2a3494f4127691f0a83e91d8d86', 1, '29c92443-a782-4d86-9332-18d0e56a0b9a'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:steps', '09d7250961dd003f7718e4ebca616979', 1, '29c92443-a782-4d86-9332-18d0e56a0b9a'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'release:29c92443-a782-4d86-9332-18d0e56a0b9a:w1', '', 1, ''),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:release', '0c7ee962bcd28f4a602d4e2441092dc5', 1, '29c92443-a782-4d86-9332-18d0e56a0b9a'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'claim:c1', 'ec7b6c70af15619f8e9b8834704f89eb', 1, 'c59038d1-81cd-5b93-8e57-ce1343ac5822'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:66fbc378-b5b9-4406-9c34-8ab57226d3ec', '8caa38982d760570be1733379c1e0501', 1, '66fbc378-b5b9-4406-9c34-8ab57226d3ec'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'hold:66fbc378-b5b9-4406-9c34-8ab57226d3ec:left', 'f0b423ef4403c54b5e2f2857cf378151', 1, '66fbc378-b5b9-4406-9c34-8ab57226d3ec:left'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'finish:c59038d1-81cd-5b93-8e57-ce1343ac5822', '1cf4b02fd843e5640eb57877d65650e6', 1, 'c59038d1-81cd-5b93-8e57-ce1343ac5822'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, 'e314555f-05c5-4b1e-add3-29bc6b224130'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, 'e314555f-05c5-4b1e-add3-29bc6b224130'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '23e50fe9-2e2a-465a-bf9b-6996546abcc8'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'results:a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:void', 'e3d1b1bd8e81ee1c4038acea81a67a3c', 1, 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'key:mark', '7329462dd60ee8de88bddf18035b6693', 1, 'e8f164ac-0485-55e2-8d59-4c9d1110b2fb'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:dc3e7b38-25da-467b-8f47-ec722e927c53', '7b88294b1a4141661cafaa3a4b5f2b09', 1, 'dc3e7b38-25da-467b-8f47-ec722e927c53'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'create:d97bbaea-dfe3-4003-b5c9-de81e549109b', '4bdf6bd820224d302cedfb04c5039e23', 1, 'd97bbaea-dfe3-4003-b5c9-de81e549109b');
INSERT INTO public.result_chunks VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '420aabf0-9a8d-4931-855f-0d91e2f2fba5', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'deeea9ac-b415-41db-9176-8dd65cd0c5ff', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '908fc2ed-f4b6-4ada-b942-0bbce5f94d0b', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '53ea9b6f-2dfb-41e4-9279-670fc68acc1f', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '82f8bf98-a206-4712-8b4d-b19ad17cdacd', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'c6acb04d-ec6d-4a0b-bb78-65ccadb3f464', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '671a0f1f-7fd2-4548-8b04-f3f8a5eeb58f', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '50ff575f-d24c-47f5-bc6c-a5e69c427873', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '1fca6990-65e4-40a1-8286-8d198d27ed3c', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '9a801252-4358-4541-b622-94a99c67f5cd', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '1832f599-762e-4969-b315-54a599e71392', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'f87adcab-206d-4879-8d8b-855a27a166ce', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '8bfbf946-e481-5fed-927e-1f38a6ed39dc', 'test', 'completed', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'test', 'completed', 5),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'running', 5),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'completed', 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'error', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'cancelled', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'queued', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'agent', 'awaiting_input', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '40c66364-4ca0-5135-b64e-434652b46c64', 'agent', 'cancelled', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '40c66364-4ca0-5135-b64e-434652b46c64', 'agent', 'running', 0),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '40c66364-4ca0-5135-b64e-434652b46c64', 'agent', 'error', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '40c66364-4ca0-5135-b64e-434652b46c64', 'agent', 'queued', 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'test', 'completed', 2),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'test', 'queued', 0),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'test', 'running', 2);
INSERT INTO public.run_payloads VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', 'input', '{"ask":"naïve 🙂"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', 'answer', '{"go":true}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', 'output', '[1,2.5,null]'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '1a9b7d61-22bf-48c3-9669-56409f417631', 'answer', '"Yes"'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '29c92443-a782-4d86-9332-18d0e56a0b9a', 'input', '{"job":1}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', 'input', '{"job":1}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd7c846e3-d73c-5e21-b54c-dfde9ffd1e2f', 'input', '{"job":1}');
INSERT INTO public.runs VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '7f367e46-9d0a-442b-9179-9a2abc40b96b', '8bfbf946-e481-5fed-927e-1f38a6ed39dc', '2026-12-31 12:32:11.748714+00', 'test', 'completed', 'retired', 'background', 'api', '7f367e46-9d0a-442b-9179-9a2abc40b96b', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:11.748714Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.748714+00', NULL, '2026-12-31 12:32:11.748714+00', NULL, '2026-12-31 12:32:11.748714+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-31 12:32:11.760904+00', NULL, '2026-12-31 12:32:11.760904+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"7f367e46-9d0a-442b-9179-9a2abc40b96b","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"8bfbf946-e481-5fed-927e-1f38a6ed39dc","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"7f367e46-9d0a-442b-9179-9a2abc40b96b","session_id":"7f367e46-9d0a-442b-9179-9a2abc40b96b","started_at":"2026-12-31T12:32:11.748714Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:11.748714Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:11.748714Z","events_expired_at":"2026-12-31T12:32:11.760904Z","private_history_expired_at":"2026-12-31T12:32:11.760904Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'f3ba6e93-2eba-444f-a09e-1c50c064c69f', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.734299+00', 'agent', 'completed', 'hélper', 'user', 'api', 'f3ba6e93-2eba-444f-a09e-1c50c064c69f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.734299+00', NULL, '2026-12-31 12:32:11.734299+00', NULL, '2026-12-31 12:32:11.742741+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.760904+00', NULL, '2026-12-31 12:32:11.760904+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"f3ba6e93-2eba-444f-a09e-1c50c064c69f","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"f3ba6e93-2eba-444f-a09e-1c50c064c69f","session_id":"f3ba6e93-2eba-444f-a09e-1c50c064c69f","started_at":"2026-12-31T12:32:11.734299Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T12:32:11.734299Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T12:32:11.742741Z","events_expired_at":"2026-12-31T12:32:11.760904Z","private_history_expired_at":"2026-12-31T12:32:11.760904Z","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.851603+00', 'agent', 'completed', 'hélper', 'user', 'api', 'e535fbfd-a00d-4ff4-9555-fe8560237631', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["e535fbfd-a00d-4ff4-9555-fe8560237631"]}', NULL, NULL, 'w2', 'w1', '2026-12-31 12:32:11.851603+00', '2026-12-31 12:32:11.855438+00', '2026-12-31 12:32:11.889772+00', NULL, '2026-12-31 12:32:11.895264+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-31T12:32:11.878704Z"},"input_status":"answered","updated_at":"2026-12-31T12:32:11.884291Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":2}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"e535fbfd-a00d-4ff4-9555-fe8560237631","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"e535fbfd-a00d-4ff4-9555-fe8560237631","session_id":"e535fbfd-a00d-4ff4-9555-fe8560237631","started_at":"2026-12-31T12:32:11.851603Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","annotations":{},"budget":50000,"running_at":"2026-12-31T12:32:11.851603Z","last_heartbeat_at":"2026-12-31T12:32:11.855438Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T12:32:11.895264Z","input_status":"answered","input_updated_at":"2026-12-31T12:32:11.884291Z","resume_status":"resumed","refund_reason":"Goodwill","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, 1, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '1a9b7d61-22bf-48c3-9669-56409f417631', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.903375+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '1a9b7d61-22bf-48c3-9669-56409f417631', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.903375+00', NULL, '2026-12-31 12:32:11.906341+00', NULL, '2026-12-31 12:32:11.91119+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-31T12:32:11.906341Z"},"input_status":"answered","updated_at":"2026-12-31T12:32:11.908859Z","resume_status":"continued","continuation_run_id":"6edfb9eb-a795-40d2-bb1a-cc3440cb4d36"}', NULL, '{"stop_reason":"continued","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"1a9b7d61-22bf-48c3-9669-56409f417631","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"1a9b7d61-22bf-48c3-9669-56409f417631","session_id":"1a9b7d61-22bf-48c3-9669-56409f417631","started_at":"2026-12-31T12:32:11.903375Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T12:32:11.903375Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T12:32:11.911190Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2026-12-31T12:32:11.908859Z","resume_status":"continued","continuation_run_id":"6edfb9eb-a795-40d2-bb1a-cc3440cb4d36","attempt":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '6edfb9eb-a795-40d2-bb1a-cc3440cb4d36', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.91119+00', 'agent', 'error', 'hélper', 'user', 'api', '1a9b7d61-22bf-48c3-9669-56409f417631', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"1a9b7d61-22bf-48c3-9669-56409f417631"}', NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.91119+00', NULL, '2026-12-31 12:32:11.917369+00', NULL, '2026-12-31 12:32:11.922577+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":2}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"6edfb9eb-a795-40d2-bb1a-cc3440cb4d36","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"1a9b7d61-22bf-48c3-9669-56409f417631","session_id":"1a9b7d61-22bf-48c3-9669-56409f417631","started_at":"2026-12-31T12:32:11.911190Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{},"running_at":"2026-12-31T12:32:11.911190Z","heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T12:32:11.922577Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"1a9b7d61-22bf-48c3-9669-56409f417631","attempt":1,"status":"error"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd4b463a8-c3a5-4070-94d3-2a385a2c630b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.926339+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'd4b463a8-c3a5-4070-94d3-2a385a2c630b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.926339+00', NULL, '2026-12-31 12:32:11.928444+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-31T12:32:11.928444Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"d4b463a8-c3a5-4070-94d3-2a385a2c630b","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"d4b463a8-c3a5-4070-94d3-2a385a2c630b","session_id":"d4b463a8-c3a5-4070-94d3-2a385a2c630b","started_at":"2026-12-31T12:32:11.926339Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"heartbeat_timeout_s":60.0,"max_attempts":1,"retry_delay_s":1.0,"ended_at":"2026-12-31T12:32:11.928444Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"attempt":1,"status":"cancelled"}', NULL, NULL, NULL, NULL, NULL, NULL, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '709bbca9-026c-44df-9d66-c82e2aedbc8d', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.934398+00', 'agent', 'queued', 'hélper', 'user', 'api', '709bbca9-026c-44df-9d66-c82e2aedbc8d', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-31T12:32:11.934398Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.934398+00', '2026-12-31 13:32:11.934398+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.936563+00', 'agent', 'running', 'hélper', 'user', 'api', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["7136e7f1-f173-47e9-9e64-3e3e28085f7b"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.936563+00', NULL, '2026-12-31 12:32:11.938605+00', '2026-12-31 12:33:11.936563+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.940999+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', 'c3dac0b1-653c-4c39-b4a6-90377d8a23c9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["7136e7f1-f173-47e9-9e64-3e3e28085f7b"],"payer_ids":["7136e7f1-f173-47e9-9e64-3e3e28085f7b"]}', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', '7136e7f1-f173-47e9-9e64-3e3e28085f7b', 'w1', 'w1', '2026-12-31 12:32:11.940999+00', NULL, '2026-12-31 12:32:11.943312+00', '2026-12-31 13:32:11.943312+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-31T12:32:11.943312Z","expires_at":"2026-12-31T13:32:11.943312Z"},"input_status":"pending","updated_at":"2026-12-31T12:32:11.943312Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.94675+00', NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '6096f177-7a7c-423d-96bf-770498e983a2', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.952369+00', 'agent', 'running', 'hélper', 'user', 'api', '6096f177-7a7c-423d-96bf-770498e983a2', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.952369+00', NULL, '2026-12-31 12:32:11.952369+00', '2026-12-31 12:32:41.95437+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-31T12:32:11.954370Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', '40c66364-4ca0-5135-b64e-434652b46c64', '2026-12-31 12:32:11.966931+00', 'agent', 'error', 'queued', 'user', 'api', '29c92443-a782-4d86-9332-18d0e56a0b9a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T12:32:11.966931Z"}', '{"payer_ids":["29c92443-a782-4d86-9332-18d0e56a0b9a"]}', NULL, NULL, 'w2', 'w2', '2026-12-31 12:32:11.981396+00', NULL, '2026-12-31 12:32:11.981396+00', NULL, '2026-12-31 12:32:11.995088+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"c59038d1-81cd-5b93-8e57-ce1343ac5822","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"40c66364-4ca0-5135-b64e-434652b46c64","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","session_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","started_at":"2026-12-31T12:32:11.966931Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w2","annotations":{},"budget":900,"running_at":"2026-12-31T12:32:11.981396Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"available_at":"2026-12-31T12:32:11.966931Z","first_attempt_run_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","previous_attempt_run_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","next_attempt_run_id":"d7c846e3-d73c-5e21-b54c-dfde9ffd1e2f","ended_at":"2026-12-31T12:32:11.995088Z","error":{"class":"upstream_error","message":"The model''s provider failed. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run d7c846e3-d73c-5e21-b54c-dfde9ffd1e2f."},"cause":"upstream_error","retryable":true,"attempt":1,"status":"error"}', '{"max_attempts":3,"delay_s":30.0,"first_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","first_started_at":"2026-12-31T12:32:11.959410Z","previous_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","next_id":"d7c846e3-d73c-5e21-b54c-dfde9ffd1e2f","backoff_until":"2026-12-31T12:32:11.966931Z"}', '2026-12-31 12:32:11.966931+00', NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '29c92443-a782-4d86-9332-18d0e56a0b9a', '40c66364-4ca0-5135-b64e-434652b46c64', '2026-12-31 12:32:11.95941+00', 'agent', 'cancelled', 'queued', 'user', 'api', '29c92443-a782-4d86-9332-18d0e56a0b9a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T12:32:11.959410Z"}', '{"payer_ids":["29c92443-a782-4d86-9332-18d0e56a0b9a"]}', NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:11.95941+00', NULL, '2026-12-31 12:32:11.963387+00', NULL, '2026-12-31 12:32:11.96693+00', NULL, NULL, NULL, '{"failure":{"cause":"released"},"reply_version":2}', NULL, NULL, NULL, NULL, '{"limit":900,"held":400}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"29c92443-a782-4d86-9332-18d0e56a0b9a","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"40c66364-4ca0-5135-b64e-434652b46c64","agent_name":"queued","kind":"agent","origin":"user","source":"api","thread_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","session_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","started_at":"2026-12-31T12:32:11.959410Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","annotations":{"rating":"down"},"budget":900,"running_at":"2026-12-31T12:32:11.959410Z","heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"max_attempts":3,"retry_delay_s":30.0,"next_attempt_run_id":"c59038d1-81cd-5b93-8e57-ce1343ac5822","ended_at":"2026-12-31T12:32:11.966930Z","error":{"class":"released","message":"The worker handed the run back. Nothing was charged.","retryable":true,"next_step":"Follow its next attempt, run c59038d1-81cd-5b93-8e57-ce1343ac5822."},"cause":"released","retryable":true,"attempt":1,"status":"cancelled"}', '{"max_attempts":3,"delay_s":30.0,"next_id":"c59038d1-81cd-5b93-8e57-ce1343ac5822","last_id":"d7c846e3-d73c-5e21-b54c-dfde9ffd1e2f"}', NULL, NULL, NULL, '{"rating": "down"}', 2, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '66fbc378-b5b9-4406-9c34-8ab57226d3ec', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:11.988177+00', 'agent', 'running', 'hélper', 'user', 'api', '66fbc378-b5b9-4406-9c34-8ab57226d3ec', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["c59038d1-81cd-5b93-8e57-ce1343ac5822"],"payer_ids":["29c92443-a782-4d86-9332-18d0e56a0b9a"]}', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', 'c59038d1-81cd-5b93-8e57-ce1343ac5822', 'w1', 'w1', '2026-12-31 12:32:11.988177+00', NULL, '2026-12-31 12:32:11.99049+00', '2026-12-31 12:32:41.995088+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"A run above it has ended, and its next attempt starts the work again."},"requested_at":"2026-12-31T12:32:11.995088Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, '{"holds":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd7c846e3-d73c-5e21-b54c-dfde9ffd1e2f', '40c66364-4ca0-5135-b64e-434652b46c64', '2026-12-31 12:32:11.995089+00', 'agent', 'queued', 'queued', 'user', 'api', '29c92443-a782-4d86-9332-18d0e56a0b9a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":60.0,"queued_at":"2026-12-31T12:32:11.995089Z"}', '{"payer_ids":["29c92443-a782-4d86-9332-18d0e56a0b9a"]}', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:11.995089+00', '2026-12-31 12:42:11.99049+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"limit":900}', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_attempts":3,"delay_s":30.0,"first_id":"29c92443-a782-4d86-9332-18d0e56a0b9a","first_started_at":"2026-12-31T12:32:11.959410Z","previous_id":"c59038d1-81cd-5b93-8e57-ce1343ac5822","backoff_until":"2026-12-31T12:32:41.995089Z","awaited_holds":1}', '2026-12-31 12:42:11.99049+00', '2026-12-31 12:42:11.99049+00', NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e314555f-05c5-4b1e-add3-29bc6b224130', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:12.008643+00', 'test', 'completed', 'hélper', 'background', 'api', 'e314555f-05c5-4b1e-add3-29bc6b224130', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.008643Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.008643+00', NULL, '2026-12-31 12:32:12.012378+00', NULL, '2026-12-31 12:32:12.012378+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"e314555f-05c5-4b1e-add3-29bc6b224130","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"e314555f-05c5-4b1e-add3-29bc6b224130","session_id":"e314555f-05c5-4b1e-add3-29bc6b224130","started_at":"2026-12-31T12:32:12.008643Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.008643Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.012378Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:12.018955+00', 'test', 'running', 'hélper', 'background', 'api', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.018955Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.018955+00', NULL, '2026-12-31 12:32:12.018955+00', '2026-12-31 14:32:12.018955+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:12.024798+00', 'test', 'completed', 'hélper', 'background', 'api', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.024798Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.024798+00', NULL, '2026-12-31 12:32:12.024798+00', NULL, '2026-12-31 12:32:12.024798+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"d0df4e34-096b-4adc-a8e5-4d23dfb13d4c","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"001f7f6c-e5d9-5a2a-9186-85c1392f1cf2","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"d0df4e34-096b-4adc-a8e5-4d23dfb13d4c","session_id":"d0df4e34-096b-4adc-a8e5-4d23dfb13d4c","started_at":"2026-12-31T12:32:12.024798Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.024798Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.024798Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:12.028624+00', 'test', 'running', 'hélper', 'background', 'api', 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.028624Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.031916+00', NULL, '2026-12-31 12:32:12.031916+00', '2026-12-31 14:32:12.031916+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '8db45faa-5810-43c4-b3da-d2e66fed40d6', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', '2026-12-31 12:32:12.037556+00', 'test', 'completed', 'gated', 'background', 'api', '8db45faa-5810-43c4-b3da-d2e66fed40d6', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.037556Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.037556+00', NULL, '2026-12-31 12:32:12.037556+00', NULL, '2026-12-31 12:32:12.037556+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"8db45faa-5810-43c4-b3da-d2e66fed40d6","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"4ed53aca-05c7-57f2-92f7-6f5e40ae4c21","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"8db45faa-5810-43c4-b3da-d2e66fed40d6","session_id":"8db45faa-5810-43c4-b3da-d2e66fed40d6","started_at":"2026-12-31T12:32:12.037556Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.037556Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.037556Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', '2026-12-31 12:32:12.040676+00', 'test', 'completed', 'gated', 'background', 'api', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.040676Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.040676+00', NULL, '2026-12-31 12:32:12.040676+00', NULL, '2026-12-31 12:32:12.040676+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"dcb1fd74-e38f-4e6f-a609-098ab8706cb1","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"4ed53aca-05c7-57f2-92f7-6f5e40ae4c21","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"dcb1fd74-e38f-4e6f-a609-098ab8706cb1","session_id":"dcb1fd74-e38f-4e6f-a609-098ab8706cb1","started_at":"2026-12-31T12:32:12.040676Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.040676Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.040676Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', '2026-12-31 12:32:12.043051+00', 'test', 'completed', 'gated', 'background', 'api', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.043051Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.043051+00', NULL, '2026-12-31 12:32:12.043051+00', NULL, '2026-12-31 12:32:12.043051+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"eb479ffc-5122-46a3-8cd0-b36e403322fb","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"4ed53aca-05c7-57f2-92f7-6f5e40ae4c21","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"eb479ffc-5122-46a3-8cd0-b36e403322fb","session_id":"eb479ffc-5122-46a3-8cd0-b36e403322fb","started_at":"2026-12-31T12:32:12.043051Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.043051Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.043051Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '0cfb1921-cf7a-4f01-b381-cf414368535c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', '2026-12-31 12:32:12.045285+00', 'test', 'completed', 'gated', 'background', 'api', '0cfb1921-cf7a-4f01-b381-cf414368535c', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.045285Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.045285+00', NULL, '2026-12-31 12:32:12.045285+00', NULL, '2026-12-31 12:32:12.045285+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"0cfb1921-cf7a-4f01-b381-cf414368535c","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"4ed53aca-05c7-57f2-92f7-6f5e40ae4c21","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"0cfb1921-cf7a-4f01-b381-cf414368535c","session_id":"0cfb1921-cf7a-4f01-b381-cf414368535c","started_at":"2026-12-31T12:32:12.045285Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.045285Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.045285Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', '2026-12-31 12:32:12.048994+00', 'test', 'completed', 'gated', 'background', 'api', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-31T12:32:12.048994Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:32:12.048994+00', NULL, '2026-12-31 12:32:12.048994+00', NULL, '2026-12-31 12:32:12.048994+00', NULL, NULL, NULL, '{"reply_version":2}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2026-12-31 12:32:12.051316+00', 'Another project''s', '{"id":"a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c","workspace_id":"05720722-8653-4499-8ab0-c43e7b0d0fe0","agent_id":"4ed53aca-05c7-57f2-92f7-6f5e40ae4c21","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c","session_id":"a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c","started_at":"2026-12-31T12:32:12.048994Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"annotations":{},"running_at":"2026-12-31T12:32:12.048994Z","heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"ended_at":"2026-12-31T12:32:12.048994Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2026-12-31T12:32:12.051316Z","void_reason":"Another project''s","status":"completed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'dc3e7b38-25da-467b-8f47-ec722e927c53', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:14.078886+00', 'agent', 'running', 'hélper', 'user', 'api', 'dc3e7b38-25da-467b-8f47-ec722e927c53', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-31 12:32:14.078886+00', NULL, '2026-12-31 12:32:14.078886+00', '2026-12-31 12:32:44.082017+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-31T12:32:14.082017Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd97bbaea-dfe3-4003-b5c9-de81e549109b', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', '2026-12-31 12:32:14.085481+00', 'agent', 'running', 'hélper', 'user', 'api', 'd97bbaea-dfe3-4003-b5c9-de81e549109b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["dc3e7b38-25da-467b-8f47-ec722e927c53"]}', 'dc3e7b38-25da-467b-8f47-ec722e927c53', 'dc3e7b38-25da-467b-8f47-ec722e927c53', 'w1', 'w1', '2026-12-31 12:32:14.085481+00', NULL, '2026-12-31 12:32:14.085481+00', '2026-12-31 12:33:14.085481+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-31 12:32:11.274978+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-31 12:32:11.362569+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2026-12-31 12:32:11.381995+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2026-12-31 12:32:11.392505+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2026-12-31 12:32:11.405254+00'),
	(6, '0006_claims_and_steps', '07914ffd40ba9bca47bae04cf820e6cc2d00b169fa529bdd59bfbaba452b1999', '2026-12-31 12:32:11.460916+00');
INSERT INTO public.staged_uploads VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'f87adcab-206d-4879-8d8b-855a27a166ce', '2026-12-31 12:32:12.068954+00');
INSERT INTO public.stalls VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 12:32:14.073606+00', '2026-12-31 12:32:13.073606+00');
INSERT INTO public.steps VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '2026-12-31 12:32:11.878704+00', '2026-12-31 12:32:11.884291+00', 1, 'question', 'q1', 'q1', 'answered', 'ops', NULL, '{"question":"Go on?","answer":{"go":true}}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e535fbfd-a00d-4ff4-9555-fe8560237631', '2026-12-31 12:32:11.855438+00', '2026-12-31 12:32:11.889772+00', 0, 'tool', 't1', 'unlisted', 'interrupted', NULL, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '1a9b7d61-22bf-48c3-9669-56409f417631', '2026-12-31 12:32:11.906341+00', '2026-12-31 12:32:11.908859+00', 1, 'question', 'q1', 'q1', 'answered', NULL, NULL, '{"question":"Take over?","answer":"Yes"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd4b463a8-c3a5-4070-94d3-2a385a2c630b', '2026-12-31 12:32:11.928444+00', '2026-12-31 12:32:11.928444+00', 0, 'stop', '27bf2d260ceedc060f34bbddfe7c47c5', 'cancel', 'requested', 'admin', NULL, '{"reason":"Not needed"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '6096f177-7a7c-423d-96bf-770498e983a2', '2026-12-31 12:32:11.95437+00', '2026-12-31 12:32:11.95437+00', 0, 'stop', 'd27600458891b2c2e88241a3a11e3400', 'cancel', 'requested', 'admin', NULL, '{"reason":"Asked to stop"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '29c92443-a782-4d86-9332-18d0e56a0b9a', '2025-01-01 00:00:00+00', '2025-01-01 00:00:01+00', 0, 'tool', 't1', 'search', 'ok', NULL, '69756916e4eff6d3eece1a4f751440a0', '{"input":{"q":"naïve"},"output":"Found"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '29c92443-a782-4d86-9332-18d0e56a0b9a', '2025-01-01 00:00:05+00', '2025-01-01 00:00:06+00', 1, 'tool', 't2', 'search', 'error', NULL, '2a1da63061437f3099ed4b1244bee866', '{"error":"No"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'dc3e7b38-25da-467b-8f47-ec722e927c53', '2026-12-31 12:32:14.082017+00', '2026-12-31 12:32:14.082017+00', 0, 'stop', 'f11021a266e0d5b1d277d4513514ffcd', 'cancel', 'requested', 'admin', NULL, '{"reason":"Too many"}');
INSERT INTO public.test_marks VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e8f164ac-0485-55e2-8d59-4c9d1110b2fb', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2026-12-31 12:32:12.054917+00', '2200-01-01 00:00:00+00', NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'ee0943d9-5db4-5570-a21d-c2fbb2f687a0', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2026-12-31 12:32:12.058831+00', NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'b58c8a9e-da01-537d-911b-ae94662b8578', '4ed53aca-05c7-57f2-92f7-6f5e40ae4c21', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2026-12-31 12:32:12.061368+00', NULL, '2026-12-31 12:32:12.063728+00');
INSERT INTO public.upload_links VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '7f367e46-9d0a-442b-9179-9a2abc40b96b', 0, '420aabf0-9a8d-4931-855f-0d91e2f2fba5', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e314555f-05c5-4b1e-add3-29bc6b224130', 0, 'deeea9ac-b415-41db-9176-8dd65cd0c5ff', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'e314555f-05c5-4b1e-add3-29bc6b224130', 1, '908fc2ed-f4b6-4ada-b942-0bbce5f94d0b', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', 0, '53ea9b6f-2dfb-41e4-9279-670fc68acc1f', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '23e50fe9-2e2a-465a-bf9b-6996546abcc8', 1, '908fc2ed-f4b6-4ada-b942-0bbce5f94d0b', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'd0df4e34-096b-4adc-a8e5-4d23dfb13d4c', 0, '82f8bf98-a206-4712-8b4d-b19ad17cdacd', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'a5ff9e78-9bb2-43a1-b28c-8f5f9161cdf9', 0, 'c6acb04d-ec6d-4a0b-bb78-65ccadb3f464', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '8db45faa-5810-43c4-b3da-d2e66fed40d6', 0, '671a0f1f-7fd2-4548-8b04-f3f8a5eeb58f', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'dcb1fd74-e38f-4e6f-a609-098ab8706cb1', 0, '50ff575f-d24c-47f5-bc6c-a5e69c427873', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'eb479ffc-5122-46a3-8cd0-b36e403322fb', 0, '1fca6990-65e4-40a1-8286-8d198d27ed3c', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '0cfb1921-cf7a-4f01-b381-cf414368535c', 0, '9a801252-4358-4541-b622-94a99c67f5cd', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'a9deb3ca-f1b8-4fa0-8441-6d6dd1cde24c', 0, '1832f599-762e-4969-b315-54a599e71392', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\xe01f39979af6b4d375225e70f88440fc8b4289aa7bebd95dc57ee56a3355ebc4', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'executor', 'm', 1200, 100, 1, '{"team": "a"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\xa0dc0e234049087b6503b359b720741b4c60c7f7a021e4e5a75496772f0eaf73', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'advisor', NULL, 300, 0, 1, '{"team": "a"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\x604799def3a932a06ccf07abe414817615a8ab4a5a3a792fd13778fedb1accca', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', NULL, NULL, 100, NULL, NULL, '{"team": "a"}'),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\xde62a3f9823096ca7f343d9effc7f531c2031c067c33b3c333ff5b12572f8e06', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'reviewer', NULL, 70, 0, 1, NULL);
INSERT INTO public.usage_totals VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\x21ab10cf0e779d156b87befca64199d780c711e9b604c4e54fad58f2ffede3c9', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', NULL, NULL, 100, NULL, NULL),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\xaa829819b2d2a74c2df1d52230ccd62d7ec4e1bf1efef1e28bd04650f062a337', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'advisor', NULL, 300, 0, 1),
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', '2026-12-31 00:00:00+00', '\xcd33c96c3f59230df80160e6384c287266153336cbb4732f268493d1bab99597', '001f7f6c-e5d9-5a2a-9186-85c1392f1cf2', 'executor', 'm', 1200, 100, 1);
INSERT INTO public.workspaces VALUES
	('05720722-8653-4499-8ab0-c43e7b0d0fe0', 'sample', 'default', '2026-12-31 12:32:11.488759+00', '2026-12-31 12:32:14.085481+00', 75, 5, 6, 5, 3, 1000000, 1570, 100, 998530, 900, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4);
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
CREATE INDEX events_by_run ON public.events USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX holds_open ON public.holds USING btree (workspace_id, expires_at) WHERE (closed_at IS NULL);
CREATE INDEX ledger_automatic_refunds ON public.ledger USING btree (workspace_id, at) WHERE automatic;
CREATE INDEX ledger_by_rare_kind ON public.ledger USING btree (workspace_id, kind, seq) WHERE (kind <> 'charge'::text);
CREATE INDEX ledger_by_run ON public.ledger USING btree (workspace_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_by_time ON public.ledger USING btree (workspace_id, occurred_at) WHERE (run_id IS NOT NULL);
CREATE INDEX ledger_steps ON public.ledger USING btree (workspace_id, run_id, (occurred_at AT TIME ZONE 'UTC'::text), seq) WHERE (kind = 'charge'::text);
CREATE INDEX runs_annotated ON public.runs USING btree (workspace_id, started_at, id) WHERE (annotations IS NOT NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (workspace_id, agent_id, started_at, id);
CREATE INDEX runs_by_agent_status ON public.runs USING btree (workspace_id, agent_id, ((kind = 'test'::text)), status, started_at, id);
CREATE UNIQUE INDEX runs_by_build ON public.runs USING btree (workspace_id, build_key, agent_id, COALESCE(name, ''::text), attempt) WHERE (build_key IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (workspace_id, parent_run_id, started_at, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_session ON public.runs USING btree (workspace_id, session_id, started_at, id);
CREATE INDEX runs_by_status ON public.runs USING btree (workspace_id, kind, status, started_at, id);
CREATE INDEX runs_in_history ON public.runs USING btree (workspace_id, agent_id, COALESCE(name, ''::text), COALESCE((build ->> 'branch'::text), ''::text), started_at) WHERE ((kind = 'test'::text) AND (status = 'completed'::text) AND ((build ->> 'pull_request'::text) IS NULL));
CREATE INDEX runs_live_under_root ON public.runs USING btree (workspace_id, root_run_id) WHERE ((root_run_id IS NOT NULL) AND (ended_at IS NULL));
CREATE INDEX runs_of_pull_requests ON public.runs USING btree (workspace_id, agent_id, COALESCE(name, ''::text), started_at) WHERE ((kind = 'test'::text) AND (status = 'completed'::text) AND ((build ->> 'pull_request'::text) IS NOT NULL));
CREATE INDEX runs_paused ON public.runs USING btree (workspace_id, session_id) WHERE (status = 'awaiting_input'::text);
CREATE INDEX runs_to_check ON public.runs USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX runs_to_claim ON public.runs USING btree (workspace_id, agent_id, COALESCE(delayed_until, '-infinity'::timestamp with time zone), started_at, id) WHERE ((kind = 'agent'::text) AND ((status = 'queued'::text) OR ((status = 'awaiting_input'::text) AND ((pause ->> 'input_status'::text) = 'answered'::text))));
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
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
