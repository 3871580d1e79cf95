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
    reply text,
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
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 2, 'a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '19d25d78-3e6e-5195-b088-15d9794f1086', 'retired', 'retired', '2026-12-29 17:12:32.76431+00', '2026-12-29 17:12:32.79024+00', NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'hélper', 'hélper', '2026-12-29 17:12:32.750633+00', NULL, 2, 82),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'dea341f6-33bf-5361-a36b-5703b6778879', 'gated', 'gated', '2026-12-29 17:12:33.02741+00', NULL, NULL, NULL);
INSERT INTO public.api_keys VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '12daa06c-8687-4043-af2b-e633a4d33f2e', 'admin', 'admin', 10000, '263fadf59a7ecba86242998b8ae1721a79e696d23c97c2917f3ede89dac4949a', '2026-12-29 17:12:32.59324+00', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '3cd69904-6d78-40cb-bf75-8822b67abbde', 'ci', 'write', 50, '0735c8fa13a086698da5e62a6e60618ac57015d700192ac6480acd106b0079ed', '2026-12-29 17:12:32.78375+00', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '4e79d148-ca4e-4fd2-8ccf-15941698d113', 'lost', 'read', 10000, '95f4503ddfe4133130ae970377559b4db18d708b4509d1aef3d115bc43d4a890', '2026-12-29 17:12:32.785861+00', '2026-12-29 17:12:32.787349+00');
INSERT INTO public.blueprints VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"Add guardrails: what the agent must decline, and how its input and output are checked"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 17:12:32.901392+00'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"Add constraints: the limits that the agent must stay within"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters, or use an empty list if there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or an outputSchema for an MCP tool"}]},"tool_names":["search"]}', '2026-12-29 17:12:32.907822+00');
INSERT INTO public.cut_short_uploads VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '706ce697-10f6-4800-af1a-ad1dd476fd08', 'Interrupted');
INSERT INTO public.events VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 1, '2026-12-29 17:12:32.741804+00', NULL, NULL, 'credits.granted', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 7, '2026-12-29 17:12:32.901392+00', NULL, 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'blueprint.audited', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 8, '2026-12-29 17:12:32.907822+00', NULL, 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'blueprint.audited', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 9, '2026-12-29 17:12:32.911667+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 10, '2026-12-29 17:12:32.925499+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.charged', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 11, '2026-12-29 17:12:32.931822+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.charged', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 12, '2026-12-29 17:12:32.93539+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.paused', 'awaiting_input'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 13, '2026-12-29 17:12:32.940853+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.answered', 'awaiting_input'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 14, '2026-12-29 17:12:32.944836+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.resumed', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 15, '2026-12-29 17:12:32.947694+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 16, '2026-12-29 17:12:32.949948+00', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.refunded', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 17, '2026-12-29 17:12:32.954787+00', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 18, '2026-12-29 17:12:32.957453+00', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.paused', 'awaiting_input'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 19, '2026-12-29 17:12:32.959733+00', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.answered', 'awaiting_input'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 20, '2026-12-29 17:12:32.961811+00', 'c4c257e8-53f8-4496-a52f-a09cf558392e', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 21, '2026-12-29 17:12:32.961811+00', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 22, '2026-12-29 17:12:32.96764+00', 'c4c257e8-53f8-4496-a52f-a09cf558392e', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.charged', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 23, '2026-12-29 17:12:32.972507+00', 'c4c257e8-53f8-4496-a52f-a09cf558392e', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'error'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 24, '2026-12-29 17:12:32.97601+00', '07d1a22b-4c28-4f15-b533-08dafcd83fb2', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 25, '2026-12-29 17:12:32.977939+00', '07d1a22b-4c28-4f15-b533-08dafcd83fb2', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'cancelled'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 26, '2026-12-29 17:12:32.982941+00', '9a6671d6-4c41-457c-adae-c27288c1e0c4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 27, '2026-12-29 17:12:32.984879+00', '60263e75-9f81-404c-9dcb-23b688e8b45a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 28, '2026-12-29 17:12:32.989273+00', '419431c7-87ac-43d8-8800-80dc1737b432', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 29, '2026-12-29 17:12:32.991445+00', '419431c7-87ac-43d8-8800-80dc1737b432', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.paused', 'awaiting_input'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 30, '2026-12-29 17:12:32.993803+00', '1ccfc432-8ae0-4f98-a217-d34c392b8add', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 31, '2026-12-29 17:12:32.995624+00', '1ccfc432-8ae0-4f98-a217-d34c392b8add', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.stop_requested', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 32, '2026-12-29 17:12:33.001119+00', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 33, '2026-12-29 17:12:33.001119+00', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 34, '2026-12-29 17:12:33.0046+00', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 35, '2026-12-29 17:12:33.0046+00', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 36, '2026-12-29 17:12:33.010461+00', '2389d422-437d-4114-ba17-44da8bc46fca', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 37, '2026-12-29 17:12:33.010461+00', '2389d422-437d-4114-ba17-44da8bc46fca', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 38, '2026-12-29 17:12:33.015425+00', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 39, '2026-12-29 17:12:33.015425+00', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 40, '2026-12-29 17:12:33.015425+00', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 41, '2026-12-29 17:12:33.01889+00', '6118864d-e0fa-4512-be7e-d456b334fc49', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 42, '2026-12-29 17:12:33.021949+00', '6118864d-e0fa-4512-be7e-d456b334fc49', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 43, '2026-12-29 17:12:33.027411+00', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 44, '2026-12-29 17:12:33.027411+00', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 45, '2026-12-29 17:12:33.027411+00', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 46, '2026-12-29 17:12:33.030401+00', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 47, '2026-12-29 17:12:33.030401+00', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 48, '2026-12-29 17:12:33.030401+00', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 49, '2026-12-29 17:12:33.032664+00', '1292c100-10d0-4109-b414-df8dd7585500', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 50, '2026-12-29 17:12:33.032664+00', '1292c100-10d0-4109-b414-df8dd7585500', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 51, '2026-12-29 17:12:33.032664+00', '1292c100-10d0-4109-b414-df8dd7585500', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 52, '2026-12-29 17:12:33.034941+00', '9188e579-9456-4174-b784-15dfd0f0a3a3', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 53, '2026-12-29 17:12:33.034941+00', '9188e579-9456-4174-b784-15dfd0f0a3a3', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 54, '2026-12-29 17:12:33.034941+00', '9188e579-9456-4174-b784-15dfd0f0a3a3', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 55, '2026-12-29 17:12:33.038493+00', '83243909-b950-4938-a09d-f181888c4020', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.created', 'queued'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 56, '2026-12-29 17:12:33.038493+00', '83243909-b950-4938-a09d-f181888c4020', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.results', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 57, '2026-12-29 17:12:33.038493+00', '83243909-b950-4938-a09d-f181888c4020', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.ended', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 58, '2026-12-29 17:12:33.040615+00', '83243909-b950-4938-a09d-f181888c4020', 'dea341f6-33bf-5361-a36b-5703b6778879', 'run.voided', 'completed'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 59, '2026-12-29 17:12:33.046009+00', NULL, 'dea341f6-33bf-5361-a36b-5703b6778879', 'test.marked', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 60, '2026-12-29 17:12:33.049671+00', NULL, 'dea341f6-33bf-5361-a36b-5703b6778879', 'test.marked', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 61, '2026-12-29 17:12:33.052012+00', NULL, 'dea341f6-33bf-5361-a36b-5703b6778879', 'test.marked', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 62, '2026-12-29 17:12:33.054455+00', NULL, 'dea341f6-33bf-5361-a36b-5703b6778879', 'test.unmarked', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 63, '2026-12-29 17:12:35.069515+00', '35a43d46-7307-4e19-8d63-070d89bcf62b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 64, '2026-12-29 17:12:35.072121+00', '35a43d46-7307-4e19-8d63-070d89bcf62b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.stop_requested', 'running'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 65, '2026-12-29 17:12:35.074899+00', '66754f1f-6282-4f6c-888a-039241026d79', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'run.created', 'running');
INSERT INTO public.expired_texts VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '477353fe-8080-45da-96bc-da06d8c28531');
INSERT INTO public.holds VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'h1', 'executor', 2000, '2026-12-29 17:22:32.919663+00', '2026-12-29 17:12:32.925499+00', '2026-12-29 17:12:32.919663+00'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '60263e75-9f81-404c-9dcb-23b688e8b45a', 'open', 'advisor', 500, '2026-12-29 17:22:32.986805+00', NULL, '2026-12-29 17:12:32.986805+00');
INSERT INTO public.ledger VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 1, '2026-12-29 17:12:32.741804+00', '2026-12-29 17:12:32.741804+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 2, '2026-12-29 17:12:32.925499+00', '2026-12-29 17:12:32.925499+00', 1200, 100, 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 3, '2026-12-29 17:12:32.931822+00', '2026-12-29 17:12:32.931822+00', 300, 0, 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 4, '2026-12-29 17:12:32.949948+00', '2026-12-29 17:12:32.949948+00', 100, NULL, NULL, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 5, '2026-12-29 17:12:32.96764+00', '2026-12-29 17:12:32.96764+00', 70, 0, 1, 'c4c257e8-53f8-4496-a52f-a09cf558392e', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-29 17:12:35.06405+00', '2026-12-29 17:12:35.06405+00', '{"121ea5e1": 1798564355.064050}', NULL, NULL, NULL, '{"5": 0}', '808');
INSERT INTO public.migration_progress VALUES
	(1, '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', 1, NULL, NULL),
	(2, '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', 2, NULL, NULL),
	(3, '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', 2, NULL, NULL),
	(4, 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', 2, NULL, NULL),
	(5, '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', 2, NULL, NULL);
INSERT INTO public.pending_stops VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '35a43d46-7307-4e19-8d63-070d89bcf62b', 'cancelled', false, '{"cause":"cancelled","message":"Too many"}', '2026-12-29 17:12:35.072121+00');
INSERT INTO public.receipts VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:ba137907-05e9-47e8-8005-82d91bb0528a', 'd9a45a0fa9c5dba089a1cf210501e4e0', 1, 'ba137907-05e9-47e8-8005-82d91bb0528a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'finish:ba137907-05e9-47e8-8005-82d91bb0528a', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'ba137907-05e9-47e8-8005-82d91bb0528a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'api_key:3cd69904-6d78-40cb-bf75-8822b67abbde', '5659cff65810c6e2ea1e7a98afa8d2a4', 1, '3cd69904-6d78-40cb-bf75-8822b67abbde'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', '5684e0077a822e2c7434e73e0762d5d9', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'hold:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:h1'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'usage:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'usage:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'pause:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:q1', '13670c097e458c30f35d9c8501ce9fff', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'answer:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'resume:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:q1', '5cafd9655bf14f304467cb521208496b', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:f', 'eaf165508d07e510fdb811f1f40317a1', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'finish:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', '63da3af83b3d16458cfb4bb827352b85', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'refund:a9e644f4-5e9b-4040-8fa3-d39f0f243f7a:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:3626cd50-af3e-40d8-8312-dd9dea05e20b', '7502bdd732a37a1b19dc9241b220c911', 1, '3626cd50-af3e-40d8-8312-dd9dea05e20b'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'pause:3626cd50-af3e-40d8-8312-dd9dea05e20b:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '3626cd50-af3e-40d8-8312-dd9dea05e20b'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'answer:3626cd50-af3e-40d8-8312-dd9dea05e20b:q1', '33fdac9939051c0a9625d414f698d276', 1, '3626cd50-af3e-40d8-8312-dd9dea05e20b'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:c4c257e8-53f8-4496-a52f-a09cf558392e', '6e27cf72b25801c07db318a357698e61', 1, 'c4c257e8-53f8-4496-a52f-a09cf558392e'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'usage:c4c257e8-53f8-4496-a52f-a09cf558392e:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, 'c4c257e8-53f8-4496-a52f-a09cf558392e'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'finish:c4c257e8-53f8-4496-a52f-a09cf558392e', '3e79bdc6624d3586adf2c941733ded75', 1, 'c4c257e8-53f8-4496-a52f-a09cf558392e'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:07d1a22b-4c28-4f15-b533-08dafcd83fb2', '9e22841db13c5fb7949ea852d5bd80cb', 1, '07d1a22b-4c28-4f15-b533-08dafcd83fb2'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:c', '874433c813aa6075d6117cdbcd66b946', 1, '07d1a22b-4c28-4f15-b533-08dafcd83fb2'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:9a6671d6-4c41-457c-adae-c27288c1e0c4', 'c9cebf5e02f7c1ab3af33162e95d2fdc', 1, '9a6671d6-4c41-457c-adae-c27288c1e0c4'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:60263e75-9f81-404c-9dcb-23b688e8b45a', '4479b76fa2a19621f8ad6c67a0097fd2', 1, '60263e75-9f81-404c-9dcb-23b688e8b45a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'hold:60263e75-9f81-404c-9dcb-23b688e8b45a:open', '86be651783a89146b253893365d6fb71', 1, '60263e75-9f81-404c-9dcb-23b688e8b45a:open'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:419431c7-87ac-43d8-8800-80dc1737b432', 'efead0372e1ac0063828684aa3a9d609', 1, '419431c7-87ac-43d8-8800-80dc1737b432'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'pause:419431c7-87ac-43d8-8800-80dc1737b432:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, '419431c7-87ac-43d8-8800-80dc1737b432'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:1ccfc432-8ae0-4f98-a217-d34c392b8add', '365371d5c0bb2ec084223fbc562b59d4', 1, '1ccfc432-8ae0-4f98-a217-d34c392b8add'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, '6ed0a774-18ad-4d12-8dc5-87821c90127a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, '6ed0a774-18ad-4d12-8dc5-87821c90127a'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '2389d422-437d-4114-ba17-44da8bc46fca'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'results:6118864d-e0fa-4512-be7e-d456b334fc49:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '6118864d-e0fa-4512-be7e-d456b334fc49'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:red', '9e7689d9cb197e9001884fa398acbb6b', 1, 'cd18e375-839d-4005-acd8-ee4efd0f4a82'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:void', '5e7198b7ebcf4a497d703f016691b28a', 1, '83243909-b950-4938-a09d-f181888c4020'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'key:mark', '7adc6c40247a629f5324b96552b2ca96', 1, '4be80dd1-0a9e-5edc-a5da-d792c838ced2'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:35a43d46-7307-4e19-8d63-070d89bcf62b', '42e80ff7a63a761663b9568c6762378a', 1, '35a43d46-7307-4e19-8d63-070d89bcf62b'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'create:66754f1f-6282-4f6c-888a-039241026d79', 'c6634d6e6377fadd3e469fe3a6666028', 1, '66754f1f-6282-4f6c-888a-039241026d79');
INSERT INTO public.result_chunks VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '38e291d4-50f2-40b2-9c80-0ba3dce16ca1', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}', '\x000000000000000000000000', '{"signatures":{"0":3777656380}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '1f2799dd-0270-4cee-a556-59d721092df8', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'bc641e33-18ac-4e5f-9a40-89305e18ee4e', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{"signatures":{"1":0}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '029eff4b-bfe3-463a-b2a3-4296830d0f35', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}', '\x000000000000000000000000', '{}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2ffce3aa-5fa9-4ba0-a728-42d23d40d944', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'ce040f36-c7cd-46b6-a817-0cb839305048', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}', '\x000000000000000000000000', '{}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '06147329-4858-4606-984b-2c8299194760', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'ac71008a-1f91-4281-bb08-c5e9efe77f7d', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'ba1bafc5-e4d8-48ac-9635-165894b80447', 0, 'fp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '706ce697-10f6-4800-af1a-ad1dd476fd08', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528},"aborted":true}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '3b0c9dcb-651a-484a-b1a2-e5ca8f640557', 0, 'kp', '\xc404c79699449d32633357f3e82ad294', '[["pays","cart",40.0,null,null,null],["adds[<Item at 0x7f3a2b10>]","cart",null,null,null,null]]', '{}', '\x000000002a014bb000000000', '{"retries":{"0":2},"signatures":{"0":0},"stable_ids":{"1":2032688636048545528}}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '665eaf1a-961c-45d3-9aba-9a380f23ee0f', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}', '\x000000002a014bb0c9733e45', '{"signatures":{"1":3935307842}}');
INSERT INTO public.run_counts VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '19d25d78-3e6e-5195-b088-15d9794f1086', 'test', 'completed', 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'completed', 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'error', 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'cancelled', 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'queued', 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'awaiting_input', 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'test', 'completed', 2),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'test', 'queued', 0),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'test', 'running', 2),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'dea341f6-33bf-5361-a36b-5703b6778879', 'test', 'completed', 5),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'agent', 'running', 4);
INSERT INTO public.run_payloads VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'input', '{"ask":"naïve 🙂"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'answer', '{"go":true}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'output', '[1,2.5,null]'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'answer', '"Yes"');
INSERT INTO public.runs VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'ba137907-05e9-47e8-8005-82d91bb0528a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.750634+00', 'agent', 'completed', 'hélper', 'user', 'api', 'ba137907-05e9-47e8-8005-82d91bb0528a', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:32.750634+00', NULL, '2026-12-29 17:12:32.750634+00', NULL, '2026-12-29 17:12:32.758307+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:32.775303+00', NULL, '2026-12-29 17:12:32.775303+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"ba137907-05e9-47e8-8005-82d91bb0528a","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"ba137907-05e9-47e8-8005-82d91bb0528a","session_id":"ba137907-05e9-47e8-8005-82d91bb0528a","started_at":"2026-12-29T17:12:32.750634Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","running_at":"2026-12-29T17:12:32.750634Z","ended_at":"2026-12-29T17:12:32.758307Z","events_expired_at":"2026-12-29T17:12:32.775303Z","private_history_expired_at":"2026-12-29T17:12:32.775303Z","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '477353fe-8080-45da-96bc-da06d8c28531', '19d25d78-3e6e-5195-b088-15d9794f1086', '2026-12-29 17:12:32.764311+00', 'test', 'completed', 'retired', 'background', 'api', '477353fe-8080-45da-96bc-da06d8c28531', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:32.764311Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:32.764311+00', NULL, '2026-12-29 17:12:32.764311+00', NULL, '2026-12-29 17:12:32.764311+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-29 17:12:32.775303+00', NULL, '2026-12-29 17:12:32.775303+00', NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"477353fe-8080-45da-96bc-da06d8c28531","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"19d25d78-3e6e-5195-b088-15d9794f1086","agent_name":"retired","kind":"test","origin":"background","source":"api","thread_id":"477353fe-8080-45da-96bc-da06d8c28531","session_id":"477353fe-8080-45da-96bc-da06d8c28531","started_at":"2026-12-29T17:12:32.764311Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:32.764311Z","ended_at":"2026-12-29T17:12:32.764311Z","events_expired_at":"2026-12-29T17:12:32.775303Z","private_history_expired_at":"2026-12-29T17:12:32.775303Z","tests":{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0},"attempt":1,"status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.911667+00', 'agent', 'completed', 'hélper', 'user', 'api', 'a9e644f4-5e9b-4040-8fa3-d39f0f243f7a', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["a9e644f4-5e9b-4040-8fa3-d39f0f243f7a"]}', NULL, NULL, 'w2', 'w1', '2026-12-29 17:12:32.911667+00', '2026-12-29 17:12:32.91492+00', '2026-12-29 17:12:32.944836+00', NULL, '2026-12-29 17:12:32.947694+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-29T17:12:32.935390Z"},"input_status":"answered","updated_at":"2026-12-29T17:12:32.940853Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{"reply_version":1}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"a9e644f4-5e9b-4040-8fa3-d39f0f243f7a","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"a9e644f4-5e9b-4040-8fa3-d39f0f243f7a","session_id":"a9e644f4-5e9b-4040-8fa3-d39f0f243f7a","started_at":"2026-12-29T17:12:32.911667Z","metadata":{"team":"a"},"credits":1400,"tokens":100,"usage_by_role":{"executor":{"credits":1200,"tokens":100,"calls":1},"advisor":{"credits":300,"tokens":0,"calls":1},"reviewer":{"credits":0,"tokens":0,"calls":0}},"gross_micro_usd":1500,"refunded_micro_usd":100,"advisor":{"calls_used":1,"calls_allowed":100,"spend_micro_usd":300},"tool_progress":null,"name":"Nightly","worker":"w2","budget":50000,"running_at":"2026-12-29T17:12:32.911667Z","last_heartbeat_at":"2026-12-29T17:12:32.914920Z","ended_at":"2026-12-29T17:12:32.947694Z","input_status":"answered","input_updated_at":"2026-12-29T17:12:32.940853Z","resume_status":"resumed","refund_reason":"Goodwill","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '3626cd50-af3e-40d8-8312-dd9dea05e20b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.954787+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '3626cd50-af3e-40d8-8312-dd9dea05e20b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:32.954787+00', NULL, '2026-12-29 17:12:32.957453+00', NULL, '2026-12-29 17:12:32.961811+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-29T17:12:32.957453Z"},"input_status":"answered","updated_at":"2026-12-29T17:12:32.959733Z","resume_status":"continued","continuation_run_id":"c4c257e8-53f8-4496-a52f-a09cf558392e"}', NULL, '{"stop_reason":"continued","reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"agent","origin":"schedule","source":"cli","thread_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","session_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","started_at":"2026-12-29T17:12:32.954787Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","running_at":"2026-12-29T17:12:32.954787Z","ended_at":"2026-12-29T17:12:32.961811Z","stop_reason":"continued","input_status":"answered","input_updated_at":"2026-12-29T17:12:32.959733Z","resume_status":"continued","continuation_run_id":"c4c257e8-53f8-4496-a52f-a09cf558392e","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'c4c257e8-53f8-4496-a52f-a09cf558392e', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.961811+00', 'agent', 'error', 'hélper', 'user', 'api', '3626cd50-af3e-40d8-8312-dd9dea05e20b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b"}', NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:32.961811+00', NULL, '2026-12-29 17:12:32.96764+00', NULL, '2026-12-29 17:12:32.972507+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"reply_version":1}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"c4c257e8-53f8-4496-a52f-a09cf558392e","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","session_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","started_at":"2026-12-29T17:12:32.961811Z","metadata":{},"credits":70,"tokens":0,"usage_by_role":{"executor":{"credits":0,"tokens":0,"calls":0},"advisor":{"credits":0,"tokens":0,"calls":0},"reviewer":{"credits":70,"tokens":0,"calls":1}},"gross_micro_usd":70,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"worker":"w1","running_at":"2026-12-29T17:12:32.961811Z","ended_at":"2026-12-29T17:12:32.972507Z","error":{"class":"upstream_error","message":"Overloaded. The work was charged: 70 credits.","retryable":true,"next_step":"Run it again shortly."},"cause":"upstream_error","retryable":true,"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]},"resume_run_id":"3626cd50-af3e-40d8-8312-dd9dea05e20b","status":"error"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '07d1a22b-4c28-4f15-b533-08dafcd83fb2', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.97601+00', 'agent', 'cancelled', 'hélper', 'user', 'api', '07d1a22b-4c28-4f15-b533-08dafcd83fb2', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:32.97601+00', NULL, '2026-12-29 17:12:32.977939+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-29T17:12:32.977939Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed","reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"07d1a22b-4c28-4f15-b533-08dafcd83fb2","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"agent","origin":"user","source":"api","thread_id":"07d1a22b-4c28-4f15-b533-08dafcd83fb2","session_id":"07d1a22b-4c28-4f15-b533-08dafcd83fb2","started_at":"2026-12-29T17:12:32.976010Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"ended_at":"2026-12-29T17:12:32.977939Z","stop_reason":"Not needed","error":{"class":"cancelled","message":"Not needed. Nothing was charged.","retryable":false,"next_step":"Start a new run if it is still needed."},"cause":"cancelled","retryable":false,"status":"cancelled"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '9a6671d6-4c41-457c-adae-c27288c1e0c4', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.982941+00', 'agent', 'queued', 'hélper', 'user', 'api', '9a6671d6-4c41-457c-adae-c27288c1e0c4', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-29T17:12:32.982941Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:32.982941+00', '2026-12-29 18:12:32.982941+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '60263e75-9f81-404c-9dcb-23b688e8b45a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.984879+00', 'agent', 'running', 'hélper', 'user', 'api', '60263e75-9f81-404c-9dcb-23b688e8b45a', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["60263e75-9f81-404c-9dcb-23b688e8b45a"]}', NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:32.984879+00', NULL, '2026-12-29 17:12:32.986805+00', '2026-12-29 17:13:32.984879+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '419431c7-87ac-43d8-8800-80dc1737b432', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.989273+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', '419431c7-87ac-43d8-8800-80dc1737b432', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["60263e75-9f81-404c-9dcb-23b688e8b45a"],"payer_ids":["60263e75-9f81-404c-9dcb-23b688e8b45a"]}', '60263e75-9f81-404c-9dcb-23b688e8b45a', '60263e75-9f81-404c-9dcb-23b688e8b45a', 'w1', 'w1', '2026-12-29 17:12:32.989273+00', NULL, '2026-12-29 17:12:32.991445+00', '2026-12-29 18:12:32.991445+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-29T17:12:32.991445Z","expires_at":"2026-12-29T18:12:32.991445Z"},"input_status":"pending","updated_at":"2026-12-29T17:12:32.991445Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '1ccfc432-8ae0-4f98-a217-d34c392b8add', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:32.993803+00', 'agent', 'running', 'hélper', 'user', 'api', '1ccfc432-8ae0-4f98-a217-d34c392b8add', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:32.993803+00', NULL, '2026-12-29 17:12:32.993803+00', '2026-12-29 17:13:02.995624+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-29T17:12:32.995624Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:33.001119+00', 'test', 'completed', 'hélper', 'background', 'api', '6ed0a774-18ad-4d12-8dc5-87821c90127a', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.001119Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.001119+00', NULL, '2026-12-29 17:12:33.0046+00', NULL, '2026-12-29 17:12:33.0046+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"6ed0a774-18ad-4d12-8dc5-87821c90127a","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"6ed0a774-18ad-4d12-8dc5-87821c90127a","session_id":"6ed0a774-18ad-4d12-8dc5-87821c90127a","started_at":"2026-12-29T17:12:33.001119Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.001119Z","ended_at":"2026-12-29T17:12:33.004600Z","tests":{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333},"shards":{"received":2,"carried":0,"expected":2},"key":"7","attempt":1,"commit":"abc123","branch":"main","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2389d422-437d-4114-ba17-44da8bc46fca', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:33.010461+00', 'test', 'running', 'hélper', 'background', 'api', '2389d422-437d-4114-ba17-44da8bc46fca', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.010461Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.010461+00', NULL, '2026-12-29 17:12:33.010461+00', '2026-12-29 19:12:33.010461+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:33.015425+00', 'test', 'completed', 'hélper', 'background', 'api', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.015425Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.015425+00', NULL, '2026-12-29 17:12:33.015425+00', NULL, '2026-12-29 17:12:33.015425+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"id":"52770abe-72bf-4f6e-9419-bf2bc09e4e40","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"a2fcb43b-1458-5087-9a81-6f1809f59496","agent_name":"hélper","kind":"test","origin":"background","source":"api","thread_id":"52770abe-72bf-4f6e-9419-bf2bc09e4e40","session_id":"52770abe-72bf-4f6e-9419-bf2bc09e4e40","started_at":"2026-12-29T17:12:33.015425Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.015425Z","ended_at":"2026-12-29T17:12:33.015425Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"branch":"fix","pull_request":"12","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '6118864d-e0fa-4512-be7e-d456b334fc49', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:33.01889+00', 'test', 'running', 'hélper', 'background', 'api', '6118864d-e0fa-4512-be7e-d456b334fc49', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.018890Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.021949+00', NULL, '2026-12-29 17:12:33.021949+00', '2026-12-29 19:12:33.021949+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', 'dea341f6-33bf-5361-a36b-5703b6778879', '2026-12-29 17:12:33.027411+00', 'test', 'completed', 'gated', 'background', 'api', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.027411Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.027411+00', NULL, '2026-12-29 17:12:33.027411+00', NULL, '2026-12-29 17:12:33.027411+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee1","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 0, NULL, NULL, '{"id":"d699afe2-e92e-43ec-b80c-fcb6268abdc9","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"dea341f6-33bf-5361-a36b-5703b6778879","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"d699afe2-e92e-43ec-b80c-fcb6268abdc9","session_id":"d699afe2-e92e-43ec-b80c-fcb6268abdc9","started_at":"2026-12-29T17:12:33.027411Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.027411Z","ended_at":"2026-12-29T17:12:33.027411Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee1","branch":"master","base_branch":"master","exit_code":0,"status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', 'dea341f6-33bf-5361-a36b-5703b6778879', '2026-12-29 17:12:33.030401+00', 'test', 'completed', 'gated', 'background', 'api', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.030401Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.030401+00', NULL, '2026-12-29 17:12:33.030401+00', NULL, '2026-12-29 17:12:33.030401+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee2","branch":"master"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', NULL, 1, NULL, NULL, '{"id":"cd18e375-839d-4005-acd8-ee4efd0f4a82","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"dea341f6-33bf-5361-a36b-5703b6778879","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"cd18e375-839d-4005-acd8-ee4efd0f4a82","session_id":"cd18e375-839d-4005-acd8-ee4efd0f4a82","started_at":"2026-12-29T17:12:33.030401Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.030401Z","ended_at":"2026-12-29T17:12:33.030401Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee2","branch":"master","base_branch":"master","exit_code":1,"status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '1292c100-10d0-4109-b414-df8dd7585500', 'dea341f6-33bf-5361-a36b-5703b6778879', '2026-12-29 17:12:33.032664+00', 'test', 'completed', 'gated', 'background', 'api', '1292c100-10d0-4109-b414-df8dd7585500', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.032664Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.032664+00', NULL, '2026-12-29 17:12:33.032664+00', NULL, '2026-12-29 17:12:33.032664+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee3","branch":"fix","pull_request":"3"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL, NULL, 'master', 'c0ffee2', NULL, NULL, NULL, '{"id":"1292c100-10d0-4109-b414-df8dd7585500","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"dea341f6-33bf-5361-a36b-5703b6778879","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"1292c100-10d0-4109-b414-df8dd7585500","session_id":"1292c100-10d0-4109-b414-df8dd7585500","started_at":"2026-12-29T17:12:33.032664Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.032664Z","ended_at":"2026-12-29T17:12:33.032664Z","tests":{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5},"attempt":1,"commit":"c0ffee3","branch":"fix","pull_request":"3","base_branch":"master","base_commit":"c0ffee2","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '9188e579-9456-4174-b784-15dfd0f0a3a3', 'dea341f6-33bf-5361-a36b-5703b6778879', '2026-12-29 17:12:33.034941+00', 'test', 'completed', 'gated', 'background', 'api', '9188e579-9456-4174-b784-15dfd0f0a3a3', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.034941Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.034941+00', NULL, '2026-12-29 17:12:33.034941+00', NULL, '2026-12-29 17:12:33.034941+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee4","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, 2, NULL, NULL, '{"id":"9188e579-9456-4174-b784-15dfd0f0a3a3","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"dea341f6-33bf-5361-a36b-5703b6778879","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"9188e579-9456-4174-b784-15dfd0f0a3a3","session_id":"9188e579-9456-4174-b784-15dfd0f0a3a3","started_at":"2026-12-29T17:12:33.034941Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.034941Z","ended_at":"2026-12-29T17:12:33.034941Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee4","branch":"master","base_branch":"master","exit_code":2,"status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '83243909-b950-4938-a09d-f181888c4020', 'dea341f6-33bf-5361-a36b-5703b6778879', '2026-12-29 17:12:33.038493+00', 'test', 'completed', 'gated', 'background', 'api', '83243909-b950-4938-a09d-f181888c4020', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-29T17:12:33.038493Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-29 17:12:33.038493+00', NULL, '2026-12-29 17:12:33.038493+00', NULL, '2026-12-29 17:12:33.038493+00', NULL, NULL, NULL, '{"reply_version":1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"commit":"c0ffee5","branch":"master"}', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL, NULL, 'master', NULL, NULL, '2026-12-29 17:12:33.040615+00', 'Another project''s', '{"id":"83243909-b950-4938-a09d-f181888c4020","workspace_id":"0f99dc7e-f846-4984-bdf9-6347e7185db4","agent_id":"dea341f6-33bf-5361-a36b-5703b6778879","agent_name":"gated","kind":"test","origin":"background","source":"api","thread_id":"83243909-b950-4938-a09d-f181888c4020","session_id":"83243909-b950-4938-a09d-f181888c4020","started_at":"2026-12-29T17:12:33.038493Z","metadata":{},"credits":null,"tokens":null,"usage_by_role":null,"gross_micro_usd":0,"refunded_micro_usd":0,"advisor":{"calls_used":0,"calls_allowed":100,"spend_micro_usd":0},"tool_progress":null,"running_at":"2026-12-29T17:12:33.038493Z","ended_at":"2026-12-29T17:12:33.038493Z","tests":{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":1.0},"attempt":1,"commit":"c0ffee5","branch":"master","base_branch":"master","voided_at":"2026-12-29T17:12:33.040615Z","void_reason":"Another project''s","status":"completed"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '35a43d46-7307-4e19-8d63-070d89bcf62b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:35.069515+00', 'agent', 'running', 'hélper', 'user', 'api', '35a43d46-7307-4e19-8d63-070d89bcf62b', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-29 17:12:35.069515+00', NULL, '2026-12-29 17:12:35.069515+00', '2026-12-29 17:13:05.072121+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Too many"},"requested_at":"2026-12-29T17:12:35.072121Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '66754f1f-6282-4f6c-888a-039241026d79', 'a2fcb43b-1458-5087-9a81-6f1809f59496', '2026-12-29 17:12:35.074899+00', 'agent', 'running', 'hélper', 'user', 'api', '66754f1f-6282-4f6c-888a-039241026d79', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["35a43d46-7307-4e19-8d63-070d89bcf62b"]}', '35a43d46-7307-4e19-8d63-070d89bcf62b', '35a43d46-7307-4e19-8d63-070d89bcf62b', 'w1', 'w1', '2026-12-29 17:12:35.074899+00', NULL, '2026-12-29 17:12:35.074899+00', '2026-12-29 17:13:35.074899+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-29 17:12:32.45246+00'),
	(2, '0002_reaper_and_upgrades', '405d6a38173544a4156c5f8a30c5f4b67b882ff393f4e2d696e55b94d012e363', '2026-12-29 17:12:32.52572+00'),
	(3, '0003_gate', '786951af203f1ab0b38078e9959f4e1e359af7e5ed149daa63e9412cf00fa4de', '2026-12-29 17:12:32.541675+00'),
	(4, '0004_usage_totals', 'd6f482be36e800c58efa17c6fe542b21a106b3ce1f31be112aeda296d5716fdb', '2026-12-29 17:12:32.55012+00'),
	(5, '0005_stored_replies', '341feaa15abd1f1db79bb89f7a316b3215d22e4aa9de5eed4ebab5ffc135f6fd', '2026-12-29 17:12:32.561465+00');
INSERT INTO public.staged_uploads VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '665eaf1a-961c-45d3-9aba-9a380f23ee0f', '2026-12-29 17:12:33.059049+00');
INSERT INTO public.stalls VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 17:12:35.06405+00', '2026-12-29 17:12:34.06405+00');
INSERT INTO public.test_marks VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '4be80dd1-0a9e-5edc-a5da-d792c838ced2', 'dea341f6-33bf-5361-a36b-5703b6778879', 'c404c79699449d32', '', 'cart', 'pays', 'quarantined', 'Bug', '2026-12-29 17:12:33.046009+00', '2200-01-01 00:00:00+00', NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '8786f32f-0258-568e-aced-b7bd49d78d19', 'dea341f6-33bf-5361-a36b-5703b6778879', 'c404c79699449d32', 'linux', 'cart', 'pays', 'never_excuse', 'Bug', '2026-12-29 17:12:33.049671+00', NULL, NULL),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '232ac8e8-4916-52d3-8b7e-46315635409a', 'dea341f6-33bf-5361-a36b-5703b6778879', 'e09c9b9cc278329d', '', NULL, 'adds', 'quarantined', 'Fixed since', '2026-12-29 17:12:33.052012+00', NULL, '2026-12-29 17:12:33.054455+00');
INSERT INTO public.upload_links VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '477353fe-8080-45da-96bc-da06d8c28531', 0, '38e291d4-50f2-40b2-9c80-0ba3dce16ca1', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 0, '1f2799dd-0270-4cee-a556-59d721092df8', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '6ed0a774-18ad-4d12-8dc5-87821c90127a', 1, 'bc641e33-18ac-4e5f-9a40-89305e18ee4e', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2389d422-437d-4114-ba17-44da8bc46fca', 0, '029eff4b-bfe3-463a-b2a3-4296830d0f35', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2389d422-437d-4114-ba17-44da8bc46fca', 1, 'bc641e33-18ac-4e5f-9a40-89305e18ee4e', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '52770abe-72bf-4f6e-9419-bf2bc09e4e40', 0, '2ffce3aa-5fa9-4ba0-a728-42d23d40d944', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '6118864d-e0fa-4512-be7e-d456b334fc49', 0, 'ce040f36-c7cd-46b6-a817-0cb839305048', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'd699afe2-e92e-43ec-b80c-fcb6268abdc9', 0, '06147329-4858-4606-984b-2c8299194760', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'cd18e375-839d-4005-acd8-ee4efd0f4a82', 0, 'ac71008a-1f91-4281-bb08-c5e9efe77f7d', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '1292c100-10d0-4109-b414-df8dd7585500', 0, 'ba1bafc5-e4d8-48ac-9635-165894b80447', 'a442ed96a226dd6124bde209796fd95f', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '9188e579-9456-4174-b784-15dfd0f0a3a3', 0, '706ce697-10f6-4800-af1a-ad1dd476fd08', '5f0ad83655cc2f7e731f7da8b2be566a', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '83243909-b950-4938-a09d-f181888c4020', 0, '3b0c9dcb-651a-484a-b1a2-e5ca8f640557', 'de7e90afee9c00a18071744d6cdc768e', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":1,"expected":null,"pass_rate":null}', '', '', false, NULL, 3);
INSERT INTO public.usage_days VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\xa842dc1d69f10e9ee683829aedc1aa7de425f53e794315302bd14ec8152df447', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'executor', 'm', 1200, 100, 1, '{"team": "a"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\x042d6003ffaa29e10405153f7683748fa46946b56569316cd49a51b6b47c7b8b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'advisor', NULL, 300, 0, 1, '{"team": "a"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\xc23ac7778fa31b9da04da8b9aef135660c2f4870790774f3d568fdcc4ea4fb2b', 'a2fcb43b-1458-5087-9a81-6f1809f59496', NULL, NULL, 100, NULL, NULL, '{"team": "a"}'),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\x81521beb06d51a98c0e0da6531c7057e4c913700bedbf82af220cdbd8dfc2c33', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'reviewer', NULL, 70, 0, 1, NULL);
INSERT INTO public.usage_totals VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\xa05ab4a193c121fd8c28530c697b263d8b52a0560061fc4272ed92ed38905bec', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'advisor', NULL, 300, 0, 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\xc4263398f4a936891bacb1c4c35192a4e4e5fb770b4764066173c656e0ef98ec', 'a2fcb43b-1458-5087-9a81-6f1809f59496', 'executor', 'm', 1200, 100, 1),
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', '2026-12-29 00:00:00+00', '\x859478ff336bac5e352dbf59c5880c0eb7b102a651942f6a5ba514d82003d9ec', 'a2fcb43b-1458-5087-9a81-6f1809f59496', NULL, NULL, 100, NULL, NULL);
INSERT INTO public.workspaces VALUES
	('0f99dc7e-f846-4984-bdf9-6347e7185db4', 'sample', 'default', '2026-12-29 17:12:32.582509+00', '2026-12-29 17:12:35.074899+00', 65, 5, 6, 4, 2, 1000000, 1570, 100, 998530, 500, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500, 4);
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
CREATE INDEX runs_without_reply ON public.runs USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (COALESCE(((ending ->> 'reply_version'::text))::integer, 0) < 1));
CREATE INDEX test_marks_active ON public.test_marks USING btree (workspace_id, agent_id, COALESCE(expires_at, 'infinity'::timestamp with time zone)) WHERE (removed_at IS NULL);
CREATE INDEX upload_links_by_shard ON public.upload_links USING btree (workspace_id, run_id, variant, shard) WHERE (("position" >= 64) AND (shard IS NOT NULL));
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
