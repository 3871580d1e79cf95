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
    CONSTRAINT liveness_has_one_row CHECK (only_row)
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
    stalled_at timestamp with time zone NOT NULL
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
    broke_off text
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
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 2, 'a'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 2, 'unlisted');
INSERT INTO public.agents VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '05788041-640b-5c99-b57f-08ddf77a1729', 'retired', 'retired', '2026-12-25 10:13:30.389287+00', '2026-12-25 10:13:30.528264+00', NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'hélper', 'hélper', '2026-12-25 10:13:30.357661+00', NULL, 2, 82);
INSERT INTO public.api_keys VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '3b2b8fa1-517c-4dab-9f5f-fc7eb11ef1bc', 'admin', 'admin', 10000, 'c9e39f579c9859da6f794aebb22a02d0b4fe2a0813fea49215526d9e65cf4a33', '2026-12-25 10:13:30.051197+00', NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '63b8fd2d-2962-4ed4-a198-6df80524a0e4', 'ci', 'write', 50, '66c77288bfef4740a824cab4e98768db08f4ff468a8b921f72f1cb078964456d', '2026-12-25 10:13:30.494599+00', NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '8951461a-bb20-4420-a2b8-f68aba9460d4', 'lost', 'read', 10000, 'ea30a7765abd47967c4025ac79abde9c6e7f21e43bfe907885fdcb8d64f11f40', '2026-12-25 10:13:30.504342+00', '2026-12-25 10:13:30.510476+00');
INSERT INTO public.blueprints VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 1, '4f7cdda411107358290b6be0dee672602cc4de5348237701ab9dfd9e37227d24', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}]}', '{"assessment":{"score":74,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":39,"budget":50,"deduction":11,"findings":2},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":1,"medium":5,"low":3},"findings":[{"check":"guardrails","category":"Security","severity":"high","message":"No guardrails are declared","recommendation":"List in guardrails what the agent must refuse, and what checks its input and output"},{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"List in constraints the limits that the agent must keep to"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters; an empty list says that there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or in MCP an outputSchema"}]},"tool_names":["search"]}', '2026-12-25 10:13:30.543189+00'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 2, '4e962d0580a23a6bfe74a50963a6ea6516dabc6921eace0e9d3e76fc2b1ed351', '{"agent_name":"hélper","tools":[{"name":"search","description":"Finds a page.","side_effects":"read"}],"guardrails":["Stay on the subject."]}', '{"assessment":{"score":82,"label":"GREEN","checks":11,"tools":1,"categories":[{"name":"Security","earned":47,"budget":50,"deduction":3,"findings":1},{"name":"Reliability","earned":21,"budget":25,"deduction":4,"findings":2},{"name":"System Design","earned":9,"budget":15,"deduction":6,"findings":2},{"name":"Tool Quality","earned":5,"budget":10,"deduction":5,"findings":3}],"severities":{"critical":0,"high":0,"medium":5,"low":3},"findings":[{"check":"pii_policy","category":"Security","severity":"medium","message":"No PII handling policy is declared","recommendation":"Add a pii_policy, or a constraint or guardrail about personal data"},{"check":"error_handling","category":"Reliability","severity":"medium","tool":"search","message":"Tool has no error_handling","recommendation":"Set error_handling to one of retry, fallback, fail, ignore, none"},{"check":"constraints","category":"System Design","severity":"medium","message":"No constraints are declared","recommendation":"List in constraints the limits that the agent must keep to"},{"check":"system_prompt","category":"System Design","severity":"medium","message":"No system prompt is declared","recommendation":"Add the system_prompt, or a system_prompt_summary if it must stay private"},{"check":"parameters","category":"Tool Quality","severity":"medium","tool":"search","message":"Tool does not declare its parameters","recommendation":"List them in parameters; an empty list says that there are none"},{"check":"timeout","category":"Reliability","severity":"low","message":"No timeout covers every tool","recommendation":"Set timeout_s on the blueprint, or on each tool"},{"check":"description","category":"Tool Quality","severity":"low","tool":"search","message":"Tool''s description is missing or under 20 characters","recommendation":"Say what it does and when to call it"},{"check":"return_type","category":"Tool Quality","severity":"low","tool":"search","message":"Tool has no return type","recommendation":"Add a return_type, or in MCP an outputSchema"}]},"tool_names":["search"]}', '2026-12-25 10:13:30.557761+00');
INSERT INTO public.events VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 1, '2026-12-25 10:13:30.339295+00', NULL, NULL, 'credits.granted', NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 7, '2026-12-25 10:13:30.543189+00', NULL, '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'blueprint.audited', NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 8, '2026-12-25 10:13:30.557761+00', NULL, '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'blueprint.audited', NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 9, '2026-12-25 10:13:30.569014+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 10, '2026-12-25 10:13:30.611877+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.charged', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 11, '2026-12-25 10:13:30.647396+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.charged', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 12, '2026-12-25 10:13:30.664019+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.paused', 'awaiting_input'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 13, '2026-12-25 10:13:30.685337+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.answered', 'awaiting_input'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 14, '2026-12-25 10:13:30.701013+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.resumed', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 15, '2026-12-25 10:13:30.711113+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'completed'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 16, '2026-12-25 10:13:30.724377+00', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.refunded', 'completed'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 17, '2026-12-25 10:13:30.735848+00', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 18, '2026-12-25 10:13:30.744037+00', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.paused', 'awaiting_input'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 19, '2026-12-25 10:13:30.755033+00', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.answered', 'awaiting_input'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 20, '2026-12-25 10:13:30.764519+00', '03b7edf5-913b-4805-aa2a-098ac9ee3514', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 21, '2026-12-25 10:13:30.764519+00', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'completed'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 22, '2026-12-25 10:13:30.776855+00', '03b7edf5-913b-4805-aa2a-098ac9ee3514', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.charged', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 23, '2026-12-25 10:13:30.780584+00', '03b7edf5-913b-4805-aa2a-098ac9ee3514', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'error'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 24, '2026-12-25 10:13:30.784893+00', 'ca914ba2-7053-429f-9caf-c6c0f563bc9f', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 25, '2026-12-25 10:13:30.794531+00', 'ca914ba2-7053-429f-9caf-c6c0f563bc9f', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'cancelled'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 26, '2026-12-25 10:13:30.809429+00', 'ce04f718-bec7-4070-b989-5d4c0cc2c36e', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 27, '2026-12-25 10:13:30.817862+00', '29cc7064-2e5f-489b-860b-c3878dcec7a4', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 28, '2026-12-25 10:13:30.840881+00', 'b263e510-ed37-480e-a39b-84851d7ebbae', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 29, '2026-12-25 10:13:30.851381+00', 'b263e510-ed37-480e-a39b-84851d7ebbae', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.paused', 'awaiting_input'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 30, '2026-12-25 10:13:30.86229+00', '676614b0-f9f6-4c48-a133-7c4e354bd722', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 31, '2026-12-25 10:13:30.875024+00', '676614b0-f9f6-4c48-a133-7c4e354bd722', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.stop_requested', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 32, '2026-12-25 10:13:30.900522+00', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 33, '2026-12-25 10:13:30.900522+00', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.results', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 34, '2026-12-25 10:13:30.909658+00', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.results', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 35, '2026-12-25 10:13:30.909658+00', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'completed'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 36, '2026-12-25 10:13:30.918294+00', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 37, '2026-12-25 10:13:30.918294+00', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.results', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 38, '2026-12-25 10:13:30.929183+00', 'd642ca04-b257-46c8-af26-56dc8554bc3c', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 39, '2026-12-25 10:13:30.929183+00', 'd642ca04-b257-46c8-af26-56dc8554bc3c', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.results', 'running'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 40, '2026-12-25 10:13:30.929183+00', 'd642ca04-b257-46c8-af26-56dc8554bc3c', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.ended', 'completed'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 41, '2026-12-25 10:13:30.940242+00', '6140734e-22f7-414c-a095-c0b2663b7804', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.created', 'queued'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 42, '2026-12-25 10:13:30.94745+00', '6140734e-22f7-414c-a095-c0b2663b7804', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'run.results', 'running');
INSERT INTO public.expired_texts VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '1701ece7-3cf1-4008-94ab-5b5838d415ee');
INSERT INTO public.holds VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', 'h1', 'executor', 2000, '2026-12-25 10:23:30.592325+00', '2026-12-25 10:13:30.611877+00'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '29cc7064-2e5f-489b-860b-c3878dcec7a4', 'open', 'advisor', 500, '2026-12-25 10:23:30.831022+00', NULL);
INSERT INTO public.ledger VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 1, '2026-12-25 10:13:30.339295+00', '2026-12-25 10:13:30.339295+00', 1000000, NULL, NULL, NULL, NULL, 'grant', NULL, NULL, 1000000, 'top-up', NULL, NULL, NULL, NULL, NULL, NULL, 'To begin with'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 2, '2026-12-25 10:13:30.611877+00', '2026-12-25 10:13:30.611877+00', 1200, 100, 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'charge', 'executor', 'm', 998800, 'u1', 90, 10, 5, 'h1', NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 3, '2026-12-25 10:13:30.647396+00', '2026-12-25 10:13:30.647396+00', 300, 0, 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'charge', 'advisor', NULL, 998500, 'u2', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 4, '2026-12-25 10:13:30.724377+00', '2026-12-25 10:13:30.724377+00', 100, NULL, NULL, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'refund', NULL, NULL, 998600, 'r1', NULL, NULL, NULL, NULL, 'Goodwill', NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 5, '2026-12-25 10:13:30.776855+00', '2026-12-25 10:13:30.776855+00', 70, 0, 1, '03b7edf5-913b-4805-aa2a-098ac9ee3514', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'charge', 'reviewer', NULL, 998530, 'u1', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.liveness VALUES
	(true, '2026-12-25 10:13:32.983389+00', '2026-12-25 10:13:32.983389+00');
INSERT INTO public.receipts VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'grant:top-up', '495628835742c1e48c112d6e48e55637', 1, '1'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:c6fcbb3b-c316-4717-abc7-acaf636027ff', '3f41043511a16f8bfe1c381926c3a5c1', 1, 'c6fcbb3b-c316-4717-abc7-acaf636027ff'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'finish:c6fcbb3b-c316-4717-abc7-acaf636027ff', '5de408915a956c9b0a3ae6a925bfd4bd', 1, 'c6fcbb3b-c316-4717-abc7-acaf636027ff'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'api_key:63b8fd2d-2962-4ed4-a198-6df80524a0e4', '392a6ea14f3f565b7638d1e0e0a0a41f', 1, '63b8fd2d-2962-4ed4-a198-6df80524a0e4'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:de97f03d-2c08-4e8b-8c6c-e4110a096f75', '4fb19441ce88aa86d184a37d60189223', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'hold:de97f03d-2c08-4e8b-8c6c-e4110a096f75:h1', '168da9aeb08f62dc3dcd7f27060fc26e', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75:h1'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'usage:de97f03d-2c08-4e8b-8c6c-e4110a096f75:u1', '94eccf92f91f6220c9aba614383c0fb0', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'usage:de97f03d-2c08-4e8b-8c6c-e4110a096f75:u2', '47a5c13ec4c2a419403958e3f3173c86', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'pause:de97f03d-2c08-4e8b-8c6c-e4110a096f75:q1', '13670c097e458c30f35d9c8501ce9fff', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'answer:de97f03d-2c08-4e8b-8c6c-e4110a096f75:q1', '50b68b63d0a3e8f92d6d35bdbeccd507', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'resume:de97f03d-2c08-4e8b-8c6c-e4110a096f75:q1', '5cafd9655bf14f304467cb521208496b', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'key:f', '1a95cf9594f37be327353301ff54dda7', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'finish:de97f03d-2c08-4e8b-8c6c-e4110a096f75', '63da3af83b3d16458cfb4bb827352b85', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'refund:de97f03d-2c08-4e8b-8c6c-e4110a096f75:r1', '9f84721b5a394853d5d1cd58d0434bb0', 1, 'de97f03d-2c08-4e8b-8c6c-e4110a096f75'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:157d4ce8-6680-4994-9a5e-6a61ec478ca3', 'd8a65faf80e61581e90f4c4605c50283', 1, '157d4ce8-6680-4994-9a5e-6a61ec478ca3'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'pause:157d4ce8-6680-4994-9a5e-6a61ec478ca3:q1', 'a7baeaf2b007a32745c089c82fcaa019', 1, '157d4ce8-6680-4994-9a5e-6a61ec478ca3'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'answer:157d4ce8-6680-4994-9a5e-6a61ec478ca3:q1', '33fdac9939051c0a9625d414f698d276', 1, '157d4ce8-6680-4994-9a5e-6a61ec478ca3'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:03b7edf5-913b-4805-aa2a-098ac9ee3514', 'cf148f08a029480b407c7fbb7377f407', 1, '03b7edf5-913b-4805-aa2a-098ac9ee3514'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'usage:03b7edf5-913b-4805-aa2a-098ac9ee3514:u1', '083f3911307e3a9a2be8f8c88fced9af', 1, '03b7edf5-913b-4805-aa2a-098ac9ee3514'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'finish:03b7edf5-913b-4805-aa2a-098ac9ee3514', '3e79bdc6624d3586adf2c941733ded75', 1, '03b7edf5-913b-4805-aa2a-098ac9ee3514'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:ca914ba2-7053-429f-9caf-c6c0f563bc9f', '694e64ab2b89f24a63d1abc3d493fc66', 1, 'ca914ba2-7053-429f-9caf-c6c0f563bc9f'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'key:c', 'a195e753d4ddcf3ca5caf353387c1cda', 1, 'ca914ba2-7053-429f-9caf-c6c0f563bc9f'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:ce04f718-bec7-4070-b989-5d4c0cc2c36e', 'd431c4af6ec2e96c45e8eb49b643fb1d', 1, 'ce04f718-bec7-4070-b989-5d4c0cc2c36e'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:29cc7064-2e5f-489b-860b-c3878dcec7a4', 'a6e02b3a8ffd18ac704b91b909ca1dff', 1, '29cc7064-2e5f-489b-860b-c3878dcec7a4'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'hold:29cc7064-2e5f-489b-860b-c3878dcec7a4:open', '86be651783a89146b253893365d6fb71', 1, '29cc7064-2e5f-489b-860b-c3878dcec7a4:open'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:b263e510-ed37-480e-a39b-84851d7ebbae', 'ccad8ff20f6af0c9beba4bf8fd6ed32e', 1, 'b263e510-ed37-480e-a39b-84851d7ebbae'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'pause:b263e510-ed37-480e-a39b-84851d7ebbae:q1', '1d855f7a7ffa5d9ae08e55fee388b566', 1, 'b263e510-ed37-480e-a39b-84851d7ebbae'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'create:676614b0-f9f6-4c48-a133-7c4e354bd722', 'd05bd476dfb27138e95f739b09f18091', 1, '676614b0-f9f6-4c48-a133-7c4e354bd722'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'key:a1', '4a6bcb195bb754055fd1b557ac3e5d89', 1, 'b7e6e22b-c104-493b-87a1-1c92710e6eba'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'key:b1', '1b71bc988555f9669e79cee4dd17e606', 1, 'b7e6e22b-c104-493b-87a1-1c92710e6eba'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'key:a2', 'cdeb2dcab3233a236b7467729e72065d', 1, '15bae730-fe91-461c-8dc6-7c116d2ba2dc'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'results:6140734e-22f7-414c-a095-c0b2663b7804:part-1', 'cacbe44199e8ccc2e4316b891dfa1abf', 1, '6140734e-22f7-414c-a095-c0b2663b7804');
INSERT INTO public.result_chunks VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '62641609-7aa8-401c-be1b-a13efaaa3794', 0, 'f', '\x70ee59078e9491fe', '[["old",null,null,null,null,null]]', '{"0":{"message":"private"}}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '482dfcaf-6f8c-4bcd-a7a0-6d67e4db3ba6', 0, 'pf', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'ccd20138-96d0-4dd1-8695-6d2dd95c9adc', 0, 'se', '\x1acb496fc630e884fde152b5276787f0', '[["b0",null,null,null,null,null],["b1",null,null,null,null,null]]', '{}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '20e3aeec-ff3c-4064-a758-e768aa7dddf2', 0, 'pp', '\x85bc175063f0572bcc6fb8e39fd38976', '[["a0",null,null,null,null,null],["a1",null,null,null,null,null]]', '{}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6eb81154-fe46-4029-baeb-e6116c52a2b8', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '831f42d4-6919-4b66-b070-e7fc69599c2d', 0, 'p', '\xafdb64d6848b651f', '[["s1",null,null,null,"s1",["a"]]]', '{"0":{"user_message":"Hi"}}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'ea8d459f-4328-4d55-bf5e-2e44437ced9f', 0, 'pf', '\xe418efb440a09ee3c404c79699449d32', '[["adds","cart",500.0,null,null,null],["pays","cart",null,null,null,null]]', '{"1":{"message":"402 ≠ 200","output":"at pay()"}}');
INSERT INTO public.run_counts VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '05788041-640b-5c99-b57f-08ddf77a1729', 'test', 'completed', 1),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'completed', 3),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'error', 1),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'cancelled', 1),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'queued', 1),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'awaiting_input', 1),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'agent', 'running', 2),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'test', 'completed', 2),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'test', 'queued', 0),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'test', 'running', 2);
INSERT INTO public.run_payloads VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', 'input', '{"ask":"naïve 🙂"}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', 'answer', '{"go":true}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', 'output', '[1,2.5,null]'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', 'answer', '"Yes"');
INSERT INTO public.runs VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '1701ece7-3cf1-4008-94ab-5b5838d415ee', '05788041-640b-5c99-b57f-08ddf77a1729', '2026-12-25 10:13:30.389288+00', 'test', 'completed', 'retired', 'background', 'api', '1701ece7-3cf1-4008-94ab-5b5838d415ee', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-25T10:13:30.389288Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.389288+00', NULL, '2026-12-25 10:13:30.389288+00', NULL, '2026-12-25 10:13:30.389288+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.0}', '2026-12-25 10:13:30.459133+00', NULL, '2026-12-25 10:13:30.459133+00'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'c6fcbb3b-c316-4717-abc7-acaf636027ff', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.357662+00', 'agent', 'completed', 'hélper', 'user', 'api', 'c6fcbb3b-c316-4717-abc7-acaf636027ff', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-25 10:13:30.357662+00', NULL, '2026-12-25 10:13:30.357662+00', NULL, '2026-12-25 10:13:30.37212+00', NULL, NULL, NULL, '{}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.459133+00', NULL, '2026-12-25 10:13:30.459133+00'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.569014+00', 'agent', 'completed', 'hélper', 'user', 'api', 'de97f03d-2c08-4e8b-8c6c-e4110a096f75', 'Nightly', '{"team": "a"}', '{"heartbeat_timeout_s":60.0}', '{"payer_ids":["de97f03d-2c08-4e8b-8c6c-e4110a096f75"]}', NULL, NULL, 'w2', 'w1', '2026-12-25 10:13:30.569014+00', '2026-12-25 10:13:30.579009+00', '2026-12-25 10:13:30.701013+00', NULL, '2026-12-25 10:13:30.711113+00', NULL, '{"number":1,"question":{"id":"q1","text":"Go on?","asked_at":"2026-12-25T10:13:30.664019Z"},"input_status":"answered","updated_at":"2026-12-25T10:13:30.685337Z","answered_by":"ops","resume_status":"resumed"}', NULL, '{}', '{"advisor": {"calls": 1, "tokens": 0, "credits": 300}, "executor": {"calls": 1, "tokens": 100, "credits": 1200}, "reviewer": {"calls": 0, "tokens": 0, "credits": 0}}', 1500, 100, NULL, '{"limit":50000,"spent":1500}', 'Goodwill', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.735848+00', 'agent', 'completed', 'hélper', 'schedule', 'cli', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-25 10:13:30.735848+00', NULL, '2026-12-25 10:13:30.744037+00', NULL, '2026-12-25 10:13:30.764519+00', NULL, '{"number":1,"question":{"id":"q1","text":"Take over?","asked_at":"2026-12-25T10:13:30.744037Z"},"input_status":"answered","updated_at":"2026-12-25T10:13:30.755033Z","resume_status":"continued","continuation_run_id":"03b7edf5-913b-4805-aa2a-098ac9ee3514"}', NULL, '{"stop_reason":"continued"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'b263e510-ed37-480e-a39b-84851d7ebbae', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.840881+00', 'agent', 'awaiting_input', 'hélper', 'user', 'api', 'b263e510-ed37-480e-a39b-84851d7ebbae', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"ancestor_ids":["29cc7064-2e5f-489b-860b-c3878dcec7a4"],"payer_ids":["29cc7064-2e5f-489b-860b-c3878dcec7a4"]}', '29cc7064-2e5f-489b-860b-c3878dcec7a4', '29cc7064-2e5f-489b-860b-c3878dcec7a4', 'w1', 'w1', '2026-12-25 10:13:30.840881+00', NULL, '2026-12-25 10:13:30.851381+00', '2026-12-25 11:13:30.851381+00', NULL, NULL, '{"number":1,"question":{"id":"q1","text":"Which one?","asked_at":"2026-12-25T10:13:30.851381Z","expires_at":"2026-12-25T11:13:30.851381Z"},"input_status":"pending","updated_at":"2026-12-25T10:13:30.851381Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '03b7edf5-913b-4805-aa2a-098ac9ee3514', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.764519+00', 'agent', 'error', 'hélper', 'user', 'api', '157d4ce8-6680-4994-9a5e-6a61ec478ca3', NULL, NULL, '{"heartbeat_timeout_s":60.0}', '{"resume_run_id":"157d4ce8-6680-4994-9a5e-6a61ec478ca3"}', NULL, NULL, 'w1', 'w1', '2026-12-25 10:13:30.764519+00', NULL, '2026-12-25 10:13:30.776855+00', NULL, '2026-12-25 10:13:30.780584+00', NULL, NULL, NULL, '{"failure":{"cause":"upstream_error","message":"Overloaded"},"upstream_status":529,"save_failure":{"code":"refused","content_refusals":[{"path":"a.bin","cause":"Too large"}]}}', '{"advisor": {"calls": 0, "tokens": 0, "credits": 0}, "executor": {"calls": 0, "tokens": 0, "credits": 0}, "reviewer": {"calls": 1, "tokens": 0, "credits": 70}}', 70, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'ca914ba2-7053-429f-9caf-c6c0f563bc9f', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.784893+00', 'agent', 'cancelled', 'hélper', 'user', 'api', 'ca914ba2-7053-429f-9caf-c6c0f563bc9f', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.784893+00', NULL, '2026-12-25 10:13:30.794531+00', NULL, NULL, '{"failure":{"cause":"cancelled","message":"Not needed"},"requested_at":"2026-12-25T10:13:30.794531Z","by_cancel":true}', '{"failure":{"cause":"cancelled","message":"Not needed"},"stop_reason":"Not needed"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'ce04f718-bec7-4070-b989-5d4c0cc2c36e', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.809429+00', 'agent', 'queued', 'hélper', 'user', 'api', 'ce04f718-bec7-4070-b989-5d4c0cc2c36e', NULL, NULL, '{"heartbeat_timeout_s":60.0,"queue_timeout_s":3600.0,"queued_at":"2026-12-25T10:13:30.809429Z"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.809429+00', '2026-12-25 11:13:30.809429+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '29cc7064-2e5f-489b-860b-c3878dcec7a4', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.817862+00', 'agent', 'running', 'hélper', 'user', 'api', '29cc7064-2e5f-489b-860b-c3878dcec7a4', NULL, NULL, '{"heartbeat_timeout_s":60.0,"max_duration_s":3600.0,"advisor_calls":3}', '{"payer_ids":["29cc7064-2e5f-489b-860b-c3878dcec7a4"]}', NULL, NULL, 'w1', 'w1', '2026-12-25 10:13:30.817862+00', NULL, '2026-12-25 10:13:30.831022+00', '2026-12-25 10:14:30.817862+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"holds":1,"advisor_holds":1,"advisor_credits":500}', '{"limit":9000,"held":500}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '676614b0-f9f6-4c48-a133-7c4e354bd722', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.86229+00', 'agent', 'running', 'hélper', 'user', 'api', '676614b0-f9f6-4c48-a133-7c4e354bd722', NULL, NULL, '{"heartbeat_timeout_s":60.0}', NULL, NULL, NULL, 'w1', 'w1', '2026-12-25 10:13:30.86229+00', NULL, '2026-12-25 10:13:30.86229+00', '2026-12-25 10:14:00.875024+00', NULL, NULL, NULL, '{"failure":{"cause":"cancelled","message":"Asked to stop"},"requested_at":"2026-12-25T10:13:30.875024Z","by_cancel":true,"state":"requested"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.900522+00', 'test', 'completed', 'hélper', 'background', 'api', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-25T10:13:30.900522Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.900522+00', NULL, '2026-12-25 10:13:30.909658+00', NULL, '2026-12-25 10:13:30.909658+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 1, '{"commit":"abc123","branch":"main","shards":{"received":2,"carried":0,"expected":2}}', '{"total":4,"passed":1,"failed":1,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.3333333333333333}', NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.918294+00', 'test', 'running', 'hélper', 'background', 'api', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-25T10:13:30.918294Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.918294+00', NULL, '2026-12-25 10:13:30.918294+00', '2026-12-25 12:13:30.918294+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '7', 2, '{"commit":"abc123","branch":"main","shards":{"received":1,"carried":1,"expected":2}}', '{"total":4,"passed":2,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":0.6666666666666666}', NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'd642ca04-b257-46c8-af26-56dc8554bc3c', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.929183+00', 'test', 'completed', 'hélper', 'background', 'api', 'd642ca04-b257-46c8-af26-56dc8554bc3c', NULL, NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-25T10:13:30.929183Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.929183+00', NULL, '2026-12-25 10:13:30.929183+00', NULL, '2026-12-25 10:13:30.929183+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"branch":"fix","pull_request":"12"}', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":0.5}', NULL, NULL, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6140734e-22f7-414c-a095-c0b2663b7804', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', '2026-12-25 10:13:30.940242+00', 'test', 'running', 'hélper', 'background', 'api', '6140734e-22f7-414c-a095-c0b2663b7804', 'evals', NULL, '{"heartbeat_timeout_s":7200.0,"queue_timeout_s":7200.0,"queued_at":"2026-12-25T10:13:30.940242Z"}', NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:13:30.94745+00', NULL, '2026-12-25 10:13:30.94745+00', '2026-12-25 12:13:30.94745+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{}', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":1.0}', NULL, NULL, NULL);
INSERT INTO public.schema_migrations VALUES
	(1, '0001_initial', '75efee11a28743af7d46990c8db8b24278b02fc4f9396bb09e18a58bd4cfc14d', '2026-12-25 10:13:29.721266+00');
INSERT INTO public.staged_uploads VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'ea8d459f-4328-4d55-bf5e-2e44437ced9f', '2026-12-25 10:13:30.959374+00');
INSERT INTO public.stalls VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '2026-12-25 10:13:32.983389+00');
INSERT INTO public.upload_links VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '1701ece7-3cf1-4008-94ab-5b5838d415ee', 0, '62641609-7aa8-401c-be1b-a13efaaa3794', '8c7de2e0a722b2ab0d063328fb9f78a2', '{"total":1,"passed":0,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', '', false, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', 0, '482dfcaf-6f8c-4bcd-a7a0-6d67e4db3ba6', '65089482281faca542f7124c2cb0eefd', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'b7e6e22b-c104-493b-87a1-1c92710e6eba', 1, 'ccd20138-96d0-4dd1-8695-6d2dd95c9adc', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', false, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', 0, '20e3aeec-ff3c-4064-a758-e768aa7dddf2', '01623c1850e50c02c1dacc34dfc088d4', '{"total":2,"passed":2,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'a', false, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '15bae730-fe91-461c-8dc6-7c116d2ba2dc', 1, 'ccd20138-96d0-4dd1-8695-6d2dd95c9adc', 'c675bb508c023443cba923548e8213fc', '{"total":2,"passed":0,"failed":0,"errored":1,"skipped":1,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', 'b', true, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'd642ca04-b257-46c8-af26-56dc8554bc3c', 0, '6eb81154-fe46-4029-baeb-e6116c52a2b8', '0e9980ed208fcd3daf693534c8b93ce5', '{"total":2,"passed":1,"failed":1,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', 'linux', '', false, NULL),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '6140734e-22f7-414c-a095-c0b2663b7804', 0, '831f42d4-6919-4b66-b070-e7fc69599c2d', 'c21e246938257d4a36d41bcfe136ca3d', '{"total":1,"passed":1,"failed":0,"errored":0,"skipped":0,"pending":0,"flaky":0,"expected":null,"pass_rate":null}', '', NULL, false, NULL);
INSERT INTO public.usage_days VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '2026-12-25 00:00:00+00', '\x0a67efecd3ed49ec37441377ea8472c9300a8d1a3fb7112939afe85afd944d32', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'executor', 'm', 1200, 100, 1, '{"team": "a"}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '2026-12-25 00:00:00+00', '\x00b2ccf96580c510085d291e3950e476da9bcdb032ad497ba164fd0a3813b3b9', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'advisor', NULL, 300, 0, 1, '{"team": "a"}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '2026-12-25 00:00:00+00', '\x7c8ade3b53d79f9ebfa2c845bcc7e7386f39a4de9cceb707d0875d7c53c5ede1', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', NULL, NULL, 100, NULL, NULL, '{"team": "a"}'),
	('1799fedc-5f49-47d5-8ba2-680375f495d3', '2026-12-25 00:00:00+00', '\x98f8a48690e234ba936bf1ebfab66992741d9a9c3999cd092f144ac620184304', '6fdc59f8-a8c9-5f84-a797-f909bb968c56', 'reviewer', NULL, 70, 0, 1, NULL);
INSERT INTO public.workspaces VALUES
	('1799fedc-5f49-47d5-8ba2-680375f495d3', 'sample', 'default', '2026-12-25 10:13:30.032252+00', '2026-12-25 10:13:30.94745+00', 42, 5, 6, 2, 1, 1000000, 1570, 100, 998530, 500, false, '{heartbeat_lost,upstream_error,platform_error}', 10000000, 36500, 36500);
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
CREATE INDEX workspaces_with_retention ON public.workspaces USING btree (workspace_id) WHERE (COALESCE(events_days, private_history_days) IS NOT NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(workspace_id);
