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
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 2, 'a'),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'f18f6426-62d4-5eea-ac81-378bc93beb5a', 'retired', 'retired', '2026-12-29 17:05:09.49986+00', '2026-12-29 17:05:09.52716+00', NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'hélper', 'hélper', '2026-12-29 17:05:09.486353+00', NULL, 2, 82),
	('d2b47256-4375-47a2-b909-09838f08d612', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'gated', 'gated', '2026-12-29 17:05:09.778924+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '1b98abc1-34e1-45ea-9591-eb59ae12089d', 'admin', 'admin', 10000, 'a5f863db2ec95ad8e20b8b7bd29dbff2baeb77974f9393569210949f4cfcdbb8', '2026-12-29 17:05:09.295162+00', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '2b620c19-93b9-49cf-aab3-8aed6c7ad00d', 'ci', 'write', 50, 'cf4aa06869da3c50132c06fb23d168fdcee470b37eeefedda4307d72985d8b9d', '2026-12-29 17:05:09.520547+00', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'c3673857-b014-4004-a13e-8978a6ff3161', 'lost', 'read', 10000, '3d60e22158f6e3e7786fde2ecfd7ae0326cab8922923d39bf2bd352030be5666', '2026-12-29 17:05:09.522711+00', '2026-12-29 17:05:09.524243+00');
INSERT INTO public.blueprints VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 17:05:09.644043+00'),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 17:05:09.650756+00');
INSERT INTO public.cut_short_uploads VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'cefa7778-771c-491b-ba3a-b474735f16e9', 'Interrupted');
INSERT INTO public.events VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 1, '2026-12-29 17:05:09.477866+00', NULL, NULL, 'credits.granted', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 7, '2026-12-29 17:05:09.644043+00', NULL, '30a447c6-9e71-52ff-946d-70cfa4049728', 'blueprint.audited', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 8, '2026-12-29 17:05:09.650756+00', NULL, '30a447c6-9e71-52ff-946d-70cfa4049728', 'blueprint.audited', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 9, '2026-12-29 17:05:09.654532+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 10, '2026-12-29 17:05:09.670449+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.charged', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 11, '2026-12-29 17:05:09.678862+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.charged', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 12, '2026-12-29 17:05:09.684237+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.paused', 'awaiting_input'),
	('d2b47256-4375-47a2-b909-09838f08d612', 13, '2026-12-29 17:05:09.689508+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.answered', 'awaiting_input'),
	('d2b47256-4375-47a2-b909-09838f08d612', 14, '2026-12-29 17:05:09.694526+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.resumed', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 15, '2026-12-29 17:05:09.696756+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 16, '2026-12-29 17:05:09.699057+00', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.refunded', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 17, '2026-12-29 17:05:09.701393+00', '9dc50bec-c832-45c0-8485-04db4c8b01e9', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 18, '2026-12-29 17:05:09.704284+00', '9dc50bec-c832-45c0-8485-04db4c8b01e9', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.paused', 'awaiting_input'),
	('d2b47256-4375-47a2-b909-09838f08d612', 19, '2026-12-29 17:05:09.706635+00', '9dc50bec-c832-45c0-8485-04db4c8b01e9', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.answered', 'awaiting_input'),
	('d2b47256-4375-47a2-b909-09838f08d612', 20, '2026-12-29 17:05:09.708609+00', 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 21, '2026-12-29 17:05:09.708609+00', '9dc50bec-c832-45c0-8485-04db4c8b01e9', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 22, '2026-12-29 17:05:09.715221+00', 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.charged', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 23, '2026-12-29 17:05:09.721981+00', 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'error'),
	('d2b47256-4375-47a2-b909-09838f08d612', 24, '2026-12-29 17:05:09.724089+00', 'b74e1ff2-878e-4067-a2ca-c4585b473ed0', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 25, '2026-12-29 17:05:09.726044+00', 'b74e1ff2-878e-4067-a2ca-c4585b473ed0', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'cancelled'),
	('d2b47256-4375-47a2-b909-09838f08d612', 26, '2026-12-29 17:05:09.731137+00', '4418f5af-3bb4-4d51-9144-98d890822b64', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 27, '2026-12-29 17:05:09.733044+00', '28105c69-273c-42ba-a2ee-52f6df381cc3', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 28, '2026-12-29 17:05:09.737343+00', '42fb57a3-a497-4a33-869e-f91eba338ca1', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 29, '2026-12-29 17:05:09.739445+00', '42fb57a3-a497-4a33-869e-f91eba338ca1', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.paused', 'awaiting_input'),
	('d2b47256-4375-47a2-b909-09838f08d612', 30, '2026-12-29 17:05:09.741709+00', '6cf58cdc-957f-44ab-960f-25dee9c3123f', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 31, '2026-12-29 17:05:09.74345+00', '6cf58cdc-957f-44ab-960f-25dee9c3123f', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.stop_requested', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 32, '2026-12-29 17:05:09.748739+00', '959528c7-78d2-419c-bcf5-b8ffeb993f27', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 33, '2026-12-29 17:05:09.748739+00', '959528c7-78d2-419c-bcf5-b8ffeb993f27', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 34, '2026-12-29 17:05:09.752572+00', '959528c7-78d2-419c-bcf5-b8ffeb993f27', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 35, '2026-12-29 17:05:09.752572+00', '959528c7-78d2-419c-bcf5-b8ffeb993f27', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 36, '2026-12-29 17:05:09.759557+00', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 37, '2026-12-29 17:05:09.759557+00', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 38, '2026-12-29 17:05:09.765269+00', '684bbe65-01a5-47d8-8fb4-1412a8452175', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 39, '2026-12-29 17:05:09.765269+00', '684bbe65-01a5-47d8-8fb4-1412a8452175', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 40, '2026-12-29 17:05:09.765269+00', '684bbe65-01a5-47d8-8fb4-1412a8452175', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 41, '2026-12-29 17:05:09.768807+00', '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 42, '2026-12-29 17:05:09.772245+00', '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 43, '2026-12-29 17:05:09.778925+00', '50a2268d-269b-4181-8abf-697b13daa52c', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 44, '2026-12-29 17:05:09.778925+00', '50a2268d-269b-4181-8abf-697b13daa52c', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 45, '2026-12-29 17:05:09.778925+00', '50a2268d-269b-4181-8abf-697b13daa52c', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 46, '2026-12-29 17:05:09.781694+00', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 47, '2026-12-29 17:05:09.781694+00', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 48, '2026-12-29 17:05:09.781694+00', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 49, '2026-12-29 17:05:09.783894+00', '8e160d47-b57d-42fd-a877-f5d1dc44998f', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 50, '2026-12-29 17:05:09.783894+00', '8e160d47-b57d-42fd-a877-f5d1dc44998f', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 51, '2026-12-29 17:05:09.783894+00', '8e160d47-b57d-42fd-a877-f5d1dc44998f', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 52, '2026-12-29 17:05:09.786066+00', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 53, '2026-12-29 17:05:09.786066+00', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 54, '2026-12-29 17:05:09.786066+00', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 55, '2026-12-29 17:05:09.789832+00', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.created', 'queued'),
	('d2b47256-4375-47a2-b909-09838f08d612', 56, '2026-12-29 17:05:09.789832+00', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.results', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 57, '2026-12-29 17:05:09.789832+00', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.ended', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 58, '2026-12-29 17:05:09.791832+00', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'run.voided', 'completed'),
	('d2b47256-4375-47a2-b909-09838f08d612', 59, '2026-12-29 17:05:09.797963+00', NULL, '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'test.marked', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 60, '2026-12-29 17:05:09.802065+00', NULL, '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'test.marked', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 61, '2026-12-29 17:05:09.804712+00', NULL, '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'test.marked', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 62, '2026-12-29 17:05:09.807126+00', NULL, '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'test.unmarked', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 63, '2026-12-29 17:05:11.824623+00', '22e77f35-e1f5-4052-88e2-b8d7999227cb', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 64, '2026-12-29 17:05:11.828445+00', '22e77f35-e1f5-4052-88e2-b8d7999227cb', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.stop_requested', 'running'),
	('d2b47256-4375-47a2-b909-09838f08d612', 65, '2026-12-29 17:05:11.832589+00', '04afef00-a720-4530-a3d9-353707e5f39b', '30a447c6-9e71-52ff-946d-70cfa4049728', 'run.created', 'running');
INSERT INTO public.expired_texts VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'd281dc0e-de40-452a-9405-bbeabb4c6e9b');
INSERT INTO public.holds VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '95dfa09c-065d-405d-91ba-03a3dadc622e', 'h1', 'executor', 2000, '2026-12-29 17:15:09.664006+00', '2026-12-29 17:05:09.670449+00', '2026-12-29 17:05:09.664006+00'),
	('d2b47256-4375-47a2-b909-09838f08d612', '28105c69-273c-42ba-a2ee-52f6df381cc3', 'open', 'advisor', 500, '2026-12-29 17:15:09.734962+00', NULL, '2026-12-29 17:05:09.734962+00');
INSERT INTO public.ledger VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 1, '2026-12-29 17:05:09.477866+00', '2026-12-29 17:05:09.477866+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with'),
	('d2b47256-4375-47a2-b909-09838f08d612', 2, '2026-12-29 17:05:09.670449+00', '2026-12-29 17:05:09.670449+00', 1200, 100, 1, '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 3, '2026-12-29 17:05:09.678862+00', '2026-12-29 17:05:09.678862+00', 300, 0, 1, '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 4, '2026-12-29 17:05:09.699057+00', '2026-12-29 17:05:09.699057+00', 100, NULL, NULL, '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 5, '2026-12-29 17:05:09.715221+00', '2026-12-29 17:05:09.715221+00', 70, 0, 1, 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '30a447c6-9e71-52ff-946d-70cfa4049728', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-29 17:05:11.818586+00', '2026-12-29 17:05:11.818586+00', '{"bd52adac": 1798563911.818586}', NULL, NULL, NULL, '{"4": 0}', '802');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL);
INSERT INTO public.pending_stops VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '22e77f35-e1f5-4052-88e2-b8d7999227cb', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-29 17:05:11.828445+00');
INSERT INTO public.receipts VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:bf4484fa-872a-438a-a971-9f2da9e8e750', '4fc24133401219226444321f3096e998', 1, 'bf4484fa-872a-438a-a971-9f2da9e8e750'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'finish:bf4484fa-872a-438a-a971-9f2da9e8e750', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'bf4484fa-872a-438a-a971-9f2da9e8e750'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'api_key:2b620c19-93b9-49cf-aab3-8aed6c7ad00d', '6fbccdff2b1a78eadd201420a52c7551', 1, '2b620c19-93b9-49cf-aab3-8aed6c7ad00d'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:95dfa09c-065d-405d-91ba-03a3dadc622e', 'b9ba23521a98652e986d881b7677acca', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'hold:95dfa09c-065d-405d-91ba-03a3dadc622e:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e:h1'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'usage:95dfa09c-065d-405d-91ba-03a3dadc622e:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'usage:95dfa09c-065d-405d-91ba-03a3dadc622e:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'pause:95dfa09c-065d-405d-91ba-03a3dadc622e:q1', '13670c097e458c30f35d9c8501ce9fff', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'answer:95dfa09c-065d-405d-91ba-03a3dadc622e:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'resume:95dfa09c-065d-405d-91ba-03a3dadc622e:q1', '5cafd9655bf14f304467cb521208496b', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:f', '32ebffbb8ae47e9e18a5af5ff647bd9d', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'finish:95dfa09c-065d-405d-91ba-03a3dadc622e', '63da3af83b3d16458cfb4bb827352b85', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'refund:95dfa09c-065d-405d-91ba-03a3dadc622e:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, '95dfa09c-065d-405d-91ba-03a3dadc622e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:9dc50bec-c832-45c0-8485-04db4c8b01e9', '3faae7e105dbaf370f9ac862ff97a681', 1, '9dc50bec-c832-45c0-8485-04db4c8b01e9'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'pause:9dc50bec-c832-45c0-8485-04db4c8b01e9:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '9dc50bec-c832-45c0-8485-04db4c8b01e9'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'answer:9dc50bec-c832-45c0-8485-04db4c8b01e9:q1', '33fdac9939051c0a9625d414f698d276', 1, '9dc50bec-c832-45c0-8485-04db4c8b01e9'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '90be7e068277344018bbfa0a6ba9823f', 1, 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'usage:f5125f9c-7c69-4ebc-b9a3-74135b60e98a:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'finish:f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '3e79bdc6624d3586adf2c941733ded75', 1, 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:b74e1ff2-878e-4067-a2ca-c4585b473ed0', '9a28ecbb2448b76f60d368c38773d0e4', 1, 'b74e1ff2-878e-4067-a2ca-c4585b473ed0'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:c', '6cf14b18d312656708f144448e26bc19', 1, 'b74e1ff2-878e-4067-a2ca-c4585b473ed0'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:4418f5af-3bb4-4d51-9144-98d890822b64', '47d2e03f18ccf7453073a414261fa060', 1, '4418f5af-3bb4-4d51-9144-98d890822b64'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:28105c69-273c-42ba-a2ee-52f6df381cc3', '822c19c52d24b6e53e160633a43a83f7', 1, '28105c69-273c-42ba-a2ee-52f6df381cc3'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'hold:28105c69-273c-42ba-a2ee-52f6df381cc3:open', '86be651783a89146b253893365d6fb71', 1, '28105c69-273c-42ba-a2ee-52f6df381cc3:open'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:42fb57a3-a497-4a33-869e-f91eba338ca1', 'e6ef6f32f1dc0d2566c37400f547b67d', 1, '42fb57a3-a497-4a33-869e-f91eba338ca1'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'pause:42fb57a3-a497-4a33-869e-f91eba338ca1:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '42fb57a3-a497-4a33-869e-f91eba338ca1'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:6cf58cdc-957f-44ab-960f-25dee9c3123f', '83ca1fcae9f2937d02c8d6cbf67c25b9', 1, '6cf58cdc-957f-44ab-960f-25dee9c3123f'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '959528c7-78d2-419c-bcf5-b8ffeb993f27'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '959528c7-78d2-419c-bcf5-b8ffeb993f27'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '3b1052a4-ce94-4d96-9f4f-cbae486ad98e'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'results:4f2e0588-1c94-4c8e-b7bd-353bc9b62daf:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, '452ced0c-7e72-4abb-8453-e725dc4fc1bf'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:void', 'a8f75e441138f465d2ccaa8fc647488d', 1, 'c2962fe8-4206-47a8-b6c0-241dc84f7394'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'key:mark', 'd6fc98e40f7055986528e3916f297983', 1, '4cfd23da-9417-53dc-a264-c10e210b7fc2'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:22e77f35-e1f5-4052-88e2-b8d7999227cb', '74d9e08d6209418f24efcfaf2dc1b0dd', 1, '22e77f35-e1f5-4052-88e2-b8d7999227cb'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'create:04afef00-a720-4530-a3d9-353707e5f39b', '880ec8bba06958ffd600d6b73f01984a', 1, '04afef00-a720-4530-a3d9-353707e5f39b');
INSERT INTO public.result_chunks VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '32d2ec03-0421-49ec-9a01-aeae5c34ea6d', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '192c7ab5-0839-4b7d-8741-33383034f5df', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'e35dfdfe-c210-4f7b-a466-553b8c23c6f6', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '2f9a5062-0590-48c7-abbf-b1ca9089255e', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '2559002b-101a-4289-b96d-502f10ddee29', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'd7442bc5-5fd3-415d-8808-b8da7b191ad5', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '7e7abb51-1676-4202-99f0-4a4d63933316', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '1ba450c9-6324-4b46-94ae-eab7eb6a1915', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'd6d49fbc-8595-4422-ad7e-71dc8c075865', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'cefa7778-771c-491b-ba3a-b474735f16e9', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'bbc4e92f-20fa-472a-828a-a7115a00a82b', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('d2b47256-4375-47a2-b909-09838f08d612', 'c89f351f-6932-4f0a-b4e0-ff17d7543c04', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'f18f6426-62d4-5eea-ac81-378bc93beb5a', 'test', 'completed', 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'completed', 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'error', 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'cancelled', 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'queued', 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'awaiting_input', 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'test', 'completed', 2),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'test', 'queued', 0),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'test', 'running', 2),
	('d2b47256-4375-47a2-b909-09838f08d612', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'test', 'completed', 5),
	('d2b47256-4375-47a2-b909-09838f08d612', '30a447c6-9e71-52ff-946d-70cfa4049728', 'agent', 'running', 4);
INSERT INTO public.run_payloads VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '95dfa09c-065d-405d-91ba-03a3dadc622e', 'input', '{"ask":"naïve 🙂"}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '95dfa09c-065d-405d-91ba-03a3dadc622e', 'answer', '{"go":true}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '95dfa09c-065d-405d-91ba-03a3dadc622e', 'output', '[1,2.5,null]'),
	('d2b47256-4375-47a2-b909-09838f08d612', '9dc50bec-c832-45c0-8485-04db4c8b01e9', 'answer', '"Yes"');
INSERT INTO public.runs VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'bf4484fa-872a-438a-a971-9f2da9e8e750', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.486354+00', 'agent', 'completed', 'hélper', 'user', 'api', 'bf4484fa-872a-438a-a971-9f2da9e8e750', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:09.486354+00', NULL, '2026-12-29 17:05:09.486354+00', NULL, '2026-12-29 17:05:09.493143+00', NULL, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.510496+00', NULL, '2026-12-29 17:05:09.510496+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'd281dc0e-de40-452a-9405-bbeabb4c6e9b', 'f18f6426-62d4-5eea-ac81-378bc93beb5a', '2026-12-29 17:05:09.499861+00', 'test', 'completed', 'retired', 'background', 'api', 'd281dc0e-de40-452a-9405-bbeabb4c6e9b', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.499861Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.499861+00', NULL, '2026-12-29 17:05:09.499861+00', NULL, '2026-12-29 17:05:09.499861+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-29 17:05:09.510496+00', NULL, '2026-12-29 17:05:09.510496+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '95dfa09c-065d-405d-91ba-03a3dadc622e', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.654532+00', 'agent', 'completed', 'hélper', 'user', 'api', '95dfa09c-065d-405d-91ba-03a3dadc622e', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["95dfa09c-065d-405d-91ba-03a3dadc622e"]}', NULL, NULL, 'w2', 'w1', '2026-12-29 17:05:09.654532+00', '2026-12-29 17:05:09.658691+00', '2026-12-29 17:05:09.694526+00', NULL, '2026-12-29 17:05:09.696756+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-29T17:05:09.684237Z"},"input_status":"answered","updated_at":"2026-12-29T17:05:09.689508Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '9dc50bec-c832-45c0-8485-04db4c8b01e9', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.701393+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '9dc50bec-c832-45c0-8485-04db4c8b01e9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:09.701393+00', NULL, '2026-12-29 17:05:09.704284+00', NULL, '2026-12-29 17:05:09.708609+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-29T17:05:09.704284Z"},"input_status":"answered","updated_at":"2026-12-29T17:05:09.706635Z","resume_status":"continued","continuation_run_id":"f5125f9c-7c69-4ebc-b9a3-74135b60e98a"}', NULL, '{"stop_reason":"continued"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '42fb57a3-a497-4a33-869e-f91eba338ca1', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.737343+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '42fb57a3-a497-4a33-869e-f91eba338ca1', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["28105c69-273c-42ba-a2ee-52f6df381cc3"],"payer_ids":["28105c69-273c-42ba-a2ee-52f6df381cc3"]}', '28105c69-273c-42ba-a2ee-52f6df381cc3', '28105c69-273c-42ba-a2ee-52f6df381cc3', 'w1', 'w1', '2026-12-29 17:05:09.737343+00', NULL, '2026-12-29 17:05:09.739445+00', '2026-12-29 18:05:09.739445+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-29T17:05:09.739445Z","expires_at":"2026-12-29T18:05:09.739445Z"},"input_status":"pending","updated_at":"2026-12-29T17:05:09.739445Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'f5125f9c-7c69-4ebc-b9a3-74135b60e98a', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.708609+00', 'agent', 'error', 'hélper', 'user', 'api', '9dc50bec-c832-45c0-8485-04db4c8b01e9', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"9dc50bec-c832-45c0-8485-04db4c8b01e9"}', NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:09.708609+00', NULL, '2026-12-29 17:05:09.715221+00', NULL, '2026-12-29 17:05:09.721981+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]}}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'b74e1ff2-878e-4067-a2ca-c4585b473ed0', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.724089+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'b74e1ff2-878e-4067-a2ca-c4585b473ed0', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.724089+00', NULL, '2026-12-29 17:05:09.726044+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-29T17:05:09.726044Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '4418f5af-3bb4-4d51-9144-98d890822b64', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.731137+00', 'agent', 'queued', 'hélper', 'user', 'api', '4418f5af-3bb4-4d51-9144-98d890822b64', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-29T17:05:09.731137Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.731137+00', '2026-12-29 18:05:09.731137+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '28105c69-273c-42ba-a2ee-52f6df381cc3', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.733044+00', 'agent', 'running', 'hélper', 'user', 'api', '28105c69-273c-42ba-a2ee-52f6df381cc3', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["28105c69-273c-42ba-a2ee-52f6df381cc3"]}', NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:09.733044+00', NULL, '2026-12-29 17:05:09.734962+00', '2026-12-29 17:06:09.733044+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '6cf58cdc-957f-44ab-960f-25dee9c3123f', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.741709+00', 'agent', 'running', 'hélper', 'user', 'api', '6cf58cdc-957f-44ab-960f-25dee9c3123f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:09.741709+00', NULL, '2026-12-29 17:05:09.741709+00', '2026-12-29 17:05:39.74345+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-29T17:05:09.743450Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '959528c7-78d2-419c-bcf5-b8ffeb993f27', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.748739+00', 'test', 'completed', 'hélper', 'background', 'api', '959528c7-78d2-419c-bcf5-b8ffeb993f27', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.748739Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.748739+00', NULL, '2026-12-29 17:05:09.752572+00', NULL, '2026-12-29 17:05:09.752572+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.759557+00', 'test', 'running', 'hélper', 'background', 'api', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.759557Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.759557+00', NULL, '2026-12-29 17:05:09.759557+00', '2026-12-29 19:05:09.759557+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '684bbe65-01a5-47d8-8fb4-1412a8452175', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.765269+00', 'test', 'completed', 'hélper', 'background', 'api', '684bbe65-01a5-47d8-8fb4-1412a8452175', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.765269Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.765269+00', NULL, '2026-12-29 17:05:09.765269+00', NULL, '2026-12-29 17:05:09.765269+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:09.768807+00', 'test', 'running', 'hélper', 'background', 'api', '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.768807Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.772245+00', NULL, '2026-12-29 17:05:09.772245+00', '2026-12-29 19:05:09.772245+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '50a2268d-269b-4181-8abf-697b13daa52c', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', '2026-12-29 17:05:09.778925+00', 'test', 'completed', 'gated', 'background', 'api', '50a2268d-269b-4181-8abf-697b13daa52c', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.778925Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.778925+00', NULL, '2026-12-29 17:05:09.778925+00', NULL, '2026-12-29 17:05:09.778925+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', '2026-12-29 17:05:09.781694+00', 'test', 'completed', 'gated', 'background', 'api', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.781694Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.781694+00', NULL, '2026-12-29 17:05:09.781694+00', NULL, '2026-12-29 17:05:09.781694+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '8e160d47-b57d-42fd-a877-f5d1dc44998f', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', '2026-12-29 17:05:09.783894+00', 'test', 'completed', 'gated', 'background', 'api', '8e160d47-b57d-42fd-a877-f5d1dc44998f', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.783894Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.783894+00', NULL, '2026-12-29 17:05:09.783894+00', NULL, '2026-12-29 17:05:09.783894+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', '2026-12-29 17:05:09.786066+00', 'test', 'completed', 'gated', 'background', 'api', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.786066Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.786066+00', NULL, '2026-12-29 17:05:09.786066+00', NULL, '2026-12-29 17:05:09.786066+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', '2026-12-29 17:05:09.789832+00', 'test', 'completed', 'gated', 'background', 'api', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:05:09.789832Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:05:09.789832+00', NULL, '2026-12-29 17:05:09.789832+00', NULL, '2026-12-29 17:05:09.789832+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2026-12-29 17:05:09.791832+00', 'Another project''s'),
	('d2b47256-4375-47a2-b909-09838f08d612', '22e77f35-e1f5-4052-88e2-b8d7999227cb', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:11.824623+00', 'agent', 'running', 'hélper', 'user', 'api', '22e77f35-e1f5-4052-88e2-b8d7999227cb', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:05:11.824623+00', NULL, '2026-12-29 17:05:11.824623+00', '2026-12-29 17:05:41.828445+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-29T17:05:11.828445Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '04afef00-a720-4530-a3d9-353707e5f39b', '30a447c6-9e71-52ff-946d-70cfa4049728', '2026-12-29 17:05:11.832589+00', 'agent', 'running', 'hélper', 'user', 'api', '04afef00-a720-4530-a3d9-353707e5f39b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["22e77f35-e1f5-4052-88e2-b8d7999227cb"]}', '22e77f35-e1f5-4052-88e2-b8d7999227cb', '22e77f35-e1f5-4052-88e2-b8d7999227cb', 'w1', 'w1', '2026-12-29 17:05:11.832589+00', NULL, '2026-12-29 17:05:11.832589+00', '2026-12-29 17:06:11.832589+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-29 17:05:09.097626+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-29 17:05:09.221379+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2026-12-29 17:05:09.245735+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2026-12-29 17:05:09.256286+00');
INSERT INTO public.staged_uploads VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'c89f351f-6932-4f0a-b4e0-ff17d7543c04', '2026-12-29 17:05:09.81226+00');
INSERT INTO public.stalls VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 17:05:11.818586+00', '2026-12-29 17:05:10.818586+00');
INSERT INTO public.test_marks VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '4cfd23da-9417-53dc-a264-c10e210b7fc2', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2026-12-29 17:05:09.797963+00', '2200-01-01 00:00:00+00', NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'f6bbcf22-0e75-56f5-bbea-95562e6fbb11', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2026-12-29 17:05:09.802065+00', NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', 'bfc2a2f3-1eba-5060-b2b3-50b48763034a', '2f3c2d1e-6f42-5e07-8de6-9c95d400be74', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2026-12-29 17:05:09.804712+00', NULL, '2026-12-29 17:05:09.807126+00');
INSERT INTO public.upload_links VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'd281dc0e-de40-452a-9405-bbeabb4c6e9b', 0, '32d2ec03-0421-49ec-9a01-aeae5c34ea6d', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '959528c7-78d2-419c-bcf5-b8ffeb993f27', 0, '192c7ab5-0839-4b7d-8741-33383034f5df', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '959528c7-78d2-419c-bcf5-b8ffeb993f27', 1, 'e35dfdfe-c210-4f7b-a466-553b8c23c6f6', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', 0, '2f9a5062-0590-48c7-abbf-b1ca9089255e', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '3b1052a4-ce94-4d96-9f4f-cbae486ad98e', 1, 'e35dfdfe-c210-4f7b-a466-553b8c23c6f6', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '684bbe65-01a5-47d8-8fb4-1412a8452175', 0, '2559002b-101a-4289-b96d-502f10ddee29', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '4f2e0588-1c94-4c8e-b7bd-353bc9b62daf', 0, 'd7442bc5-5fd3-415d-8808-b8da7b191ad5', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '50a2268d-269b-4181-8abf-697b13daa52c', 0, '7e7abb51-1676-4202-99f0-4a4d63933316', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '452ced0c-7e72-4abb-8453-e725dc4fc1bf', 0, '1ba450c9-6324-4b46-94ae-eab7eb6a1915', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', '8e160d47-b57d-42fd-a877-f5d1dc44998f', 0, 'd6d49fbc-8595-4422-ad7e-71dc8c075865', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', 'f3fe1c9f-3b5c-4b23-a4b8-b3b262437afa', 0, 'cefa7778-771c-491b-ba3a-b474735f16e9', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('d2b47256-4375-47a2-b909-09838f08d612', 'c2962fe8-4206-47a8-b6c0-241dc84f7394', 0, 'bbc4e92f-20fa-472a-828a-a7115a00a82b', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\x36286522441c1eae5ed025193e9d12d2caeacea2b2ac5595610016d4fcdfd5ed', '30a447c6-9e71-52ff-946d-70cfa4049728', 'executor', 'm', 1200, 100, 1, '{"team": "a"}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\x5504d2caff8ee5832aaef31a79922f3979974e02866c736d8caf387ea0546863', '30a447c6-9e71-52ff-946d-70cfa4049728', 'advisor', NULL, 300, 0, 1, '{"team": "a"}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\x5fc019d880e8b34279cc3443128318ae9661ee1f135e2430cd88e4af18624e52', '30a447c6-9e71-52ff-946d-70cfa4049728', NULL, NULL, 100, NULL, NULL, '{"team": "a"}'),
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\xd1b9f00b1f70277dcf9b335e8cb7e0a40b1223218ce7dde2a1676b50480cc278', '30a447c6-9e71-52ff-946d-70cfa4049728', 'reviewer', NULL, 70, 0, 1, NULL);
INSERT INTO public.usage_totals VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\x48b896ef867c003883affd97f423147a0e9ba95821e7b4349fd843c22f0501b6', '30a447c6-9e71-52ff-946d-70cfa4049728', 'executor', 'm', 1200, 100, 1),
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\xaa68de818e928f1aac13868f43598362bbd34b99b288cb7639ffd6cbb203a6be', '30a447c6-9e71-52ff-946d-70cfa4049728', NULL, NULL, 100, NULL, NULL),
	('d2b47256-4375-47a2-b909-09838f08d612', '2026-12-29 00:00:00+00', '\x6b0ef6cd6e443f8c663d0f68fba041df0d7ef5730d9ab216cb55276d9824d306', '30a447c6-9e71-52ff-946d-70cfa4049728', 'advisor', NULL, 300, 0, 1);
INSERT INTO public.workspaces VALUES
	('d2b47256-4375-47a2-b909-09838f08d612', 'sample', 'default', '2026-12-29 17:05:09.283136+00', '2026-12-29 17:05:11.832589+00', 65, 5, 6, 4, 2, 1000000, 1570, 100, 998530, 500, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4);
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
CREATE INDEX test_marks_active ON public.test_marks USING btree (workspace_id, agent_id, COALESCE(expires_at, 'infinity'::timestamp with time zone)) WHERE (removed_at IS NULL);
CREATE INDEX upload_links_by_shard ON public.upload_links USING btree (workspace_id, run_id, variant, shard) WHERE (("position" >= 64) AND (shard IS NOT NULL));
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
