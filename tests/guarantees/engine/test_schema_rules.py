"""The rules that let a database be sharded by workspace, and that keep the statements tidy.

Each rule is a function that lists what breaks it. It is run on what we ship, and on a breach.
"""

import re
from pathlib import Path

import pytest

import runtally
from runtally.engine.postgres.statements import SQL_FOLDER
from tests.support.replicas import run_in_thread

SHARED_TABLES = {"liveness", "migration_progress", "schema_migrations"}
# The plain reads with which the loops find work, and the operator's.
READS_OF_ALL_WORKSPACES = {
    "abandoned_uploads",
    "holds_due",
    "holds_due_since_rewind",
    "list_workspaces",
    "pending_erasures",
    "reaper_lag",
    "runs_due",
    "runs_due_later",
    "runs_past_retention",
    "runs_with_expired_steps",
    "runs_with_expired_texts",
    "runs_without_reply",
    "settler_lag",
    "spans_due",
    "workspaces_to_dispatch",
    "workspaces_with_alert_rules",
    "workspaces_with_pending_stops",
}
TIMEOUTS = {"lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"}


def statements_in(paths):
    named = r"^-- name: (\w+)\n(.*?)(?=^-- name: |\Z)"
    return {
        name: text
        for path in paths
        for name, text in re.findall(named, path.read_text(), re.M | re.S)
    }


STATEMENTS = statements_in((SQL_FOLDER / "queries").rglob("*.sql"))
# They span workspaces, and are never sent to Citus: test_group_commit.py checks that.
GROUP_STATEMENTS = statements_in([SQL_FOLDER / "queries/engine/groups.sql"])
SHARDED_STATEMENTS = {name: STATEMENTS[name] for name in STATEMENTS.keys() - GROUP_STATEMENTS}
CODE = "\n".join(path.read_text() for path in Path(runtally.__file__).parent.rglob("*.py"))

# The schema's rules, each a query for what breaks it.
OUR_TABLES = """
    SELECT oid FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
"""
WORKSPACE_TABLES = f"{OUR_TABLES} AND relname <> ALL ('{{{','.join(SHARED_TABLES)}}}')"
SCHEMA_RULES = {
    "a table has a primary key": f"""
        SELECT oid::regclass::text FROM ({WORKSPACE_TABLES}) AS tables
        WHERE oid NOT IN (SELECT indrelid FROM pg_index WHERE indisprimary)""",
    "workspace_id leads each unique index": f"""
        SELECT indexrelid::regclass::text FROM pg_index
        WHERE indrelid IN ({WORKSPACE_TABLES}) AND (indisunique OR indisexclusion)
          AND pg_get_indexdef(indexrelid, 1, true) <> 'workspace_id'""",
    "workspace_id leads each foreign key": f"""
        SELECT conname FROM pg_constraint WHERE conrelid IN ({OUR_TABLES}) AND contype = 'f'
          AND pg_get_constraintdef(oid) !~ '^FOREIGN KEY \\(workspace_id\\M.*\\(workspace_id\\M'""",
    "there are no triggers": f"""
        SELECT tgname FROM pg_trigger WHERE tgrelid IN ({OUR_TABLES}) AND NOT tgisinternal""",
    "the role has timeouts": f"""
        SELECT name FROM unnest('{{{",".join(TIMEOUTS)}}}'::text[]) AS name
        WHERE NOT EXISTS (
            SELECT FROM pg_db_role_setting, unnest(setconfig) AS setting
            WHERE setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())
              AND setrole = session_user::regrole AND setting ~ ('^' || name || '=[1-9]')
        )""",
}


@pytest.fixture(scope="module")
def database_url(databases):
    """One for all these tests, as none commits a change."""
    url = run_in_thread(databases.migrated())
    yield url
    run_in_thread(databases.drop(url))


@pytest.fixture
async def tables(sql):
    rows = await sql.fetch(f"SELECT oid::regclass::text FROM ({WORKSPACE_TABLES}) AS tables")
    return {name for (name,) in rows}


@pytest.fixture
async def volatile(sql):
    rows = await sql.fetch("SELECT proname FROM pg_proc WHERE provolatile = 'v'")
    return {name for (name,) in rows}


def bare(text):
    """Without comments and the contents of strings."""
    return re.sub(r"'[^']*'|--.*", " ", text)


def levels(text):
    """Each query in a statement, with what it has in parentheses left out."""
    text = bare(text).replace("{each_workspace}", "")
    while inner := re.search(r"\(([^()]*)\)", text):
        yield from re.split(r"\b(?:UNION|INTERSECT|EXCEPT)\b|;", inner[1], flags=re.I)
        text = f"{text[: inner.start()]} _ {text[inner.end() :]}"
    yield from re.split(r"\b(?:UNION|INTERSECT|EXCEPT)\b|;", text, flags=re.I)


def tables_read(query, tables):
    """The table and its alias, for each one that a query reads, updates or deletes from."""
    end = r"\b(?:WHERE|GROUP|ORDER|LIMIT|OFFSET|SET|SELECT|RETURNING|ON CONFLICT)\b|\Z"
    for clause in re.findall(rf"\b(?:FROM|UPDATE)\b(.*?)(?={end})", query, re.I | re.S):
        listed = r"(?:^|,|\bJOIN|\bUSING)\s*(?:ONLY\s+|public\.)?(\w+)(?:\s+AS\s+(\w+))?"
        for table, alias in re.findall(listed, clause, re.I):
            if table in tables:
                yield table, alias or table


def keeps_to_one_workspace(text, tables):
    """Each table has its own `workspace_id = :workspace_id`, so every join is within it too."""
    for query in levels(text):
        read = list(tables_read(query, tables))
        pinned = re.findall(r"(?:(\w+)\.)?\bworkspace_id = :workspace_id\b", query)
        if read and re.search(r"\bOR\b", query, re.I):  # outside parentheses, it undoes the rest
            return False
        if any(alias not in pinned and (len(read) > 1 or "" not in pinned) for _, alias in read):
            return False
        inserted = re.search(r"\bINSERT INTO (\w+)", query, re.I)
        if inserted and inserted[1] in tables:
            given = (
                r"INSERT INTO \w+\s+\(workspace_id\b[^)]*\)\s+(SELECT |VALUES \():workspace_id\b"
            )
            if not re.search(given, bare(text)):
                return False
    return True


def filled(text):
    """With the slots that name another statement filled in."""
    return re.sub(
        r"\{(\w+)\}",
        lambda slot: filled(STATEMENTS.get(slot[1], "_")).strip().removesuffix(";"),
        bare(text),
    )


def volatile_in_update(text, volatile):
    text = filled(text)
    updates = re.search(r"\bUPDATE\b[^;]*\bSET\b", text, re.I)
    return volatile & set(re.findall(r"(\w+)\s*\(", text.lower())) if updates else set()


def mixes_set_local(text):
    """Citus passes a SET LOCAL to its workers by sending the whole script, which they then run."""
    statements = [each.strip() for each in filled(text).split(";") if each.strip()]
    return len({each.upper().startswith("SET LOCAL") for each in statements}) > 1


def unused(statements):
    """A name is in the code or a slot, whole or after a prefix that the code puts before it."""
    words = set(re.findall(r'"(\w+)"', CODE))
    words |= set(re.findall(r"\{(\w+)\}", bare("".join(statements.values()))))
    prefixes = set(re.findall(r'f"(\w+_)\{', CODE))
    # A filter takes its name from a field of a request.
    fields = set(re.findall(r"^    (\w+): ", CODE, re.M))
    named = words | {prefix + word for prefix in prefixes for word in words}
    return statements.keys() - named - {f"filter_{field}" for field in fields}


def without_purpose(statements):
    """A filter is one condition, which its name describes."""
    silent = {name for name, text in statements.items() if not re.match(r"-- \S+ \S", text)}
    return {name for name in silent if not name.startswith("filter_")}


@pytest.mark.parametrize("rule", SCHEMA_RULES)
async def test_the_schema_keeps_the_rule(sql, rule):
    assert [name for (name,) in await sql.fetch(SCHEMA_RULES[rule])] == []


@pytest.mark.parametrize(
    ("breach", "culprit"),
    [
        ("CREATE TABLE notes (workspace_id uuid)", "notes"),
        ("CREATE TABLE notes (id uuid PRIMARY KEY)", "notes_pkey"),
        ("CREATE UNIQUE INDEX by_id ON runs (id, workspace_id)", "by_id"),
        ("ALTER TABLE runs ADD CONSTRAINT tie FOREIGN KEY (id) REFERENCES workspaces", "tie"),
        (
            "CREATE TRIGGER quiet BEFORE UPDATE ON runs FOR EACH ROW "
            "EXECUTE FUNCTION suppress_redundant_updates_trigger()",
            "quiet",
        ),
        ("ALTER ROLE SESSION_USER IN DATABASE {database} RESET lock_timeout", "lock_timeout"),
        ("ALTER ROLE SESSION_USER IN DATABASE {database} SET lock_timeout = 0", "lock_timeout"),
    ],
)
async def test_a_breach_in_the_schema_is_found(sql, breach, culprit):
    database = await sql.fetchval("SELECT current_database()")
    await sql.execute(f"BEGIN; {breach.format(database=database)}")
    found = [name for rule in SCHEMA_RULES.values() for (name,) in await sql.fetch(rule)]
    assert found == [culprit]


def test_statements_keep_to_one_workspace(tables):
    wider = {
        name
        for name, text in SHARDED_STATEMENTS.items()
        if not keeps_to_one_workspace(text, tables)
    }
    assert wider == READS_OF_ALL_WORKSPACES
    assert [name for name in wider if re.search("INSERT|UPDATE|DELETE", STATEMENTS[name])] == []


def test_only_the_group_commit_uses_statements_that_span_workspaces():
    package = Path(runtally.__file__).parent
    users = {
        path.name
        for path in package.rglob("*.py")
        if re.search(rf'(source|rows)\(\s*"({"|".join(GROUP_STATEMENTS)})"', path.read_text())
    }
    assert users == {"persistence.py", "write_statements.py"}
    slots = set(re.findall(r"\{(\w+)\}", "".join(SHARDED_STATEMENTS.values())))
    assert slots.isdisjoint(GROUP_STATEMENTS)


def test_shared_tables_are_never_joined_to_a_workspaces(tables):
    def reads(text, among):
        return any(any(tables_read(query, among)) for query in levels(filled(text)))

    shared = {name for name, text in STATEMENTS.items() if reads(text, SHARED_TABLES)}
    assert "mark_alive" in shared
    assert {name for name in shared if reads(STATEMENTS[name], tables)} == set()


@pytest.mark.parametrize(
    "breach",
    [
        "SELECT * FROM runs WHERE id = :id",
        "select * from runs -- workspace_id = :workspace_id",
        "SELECT * FROM runs WHERE workspace_id = :workspace_id AND id = :id OR name = :name",
        "SELECT * FROM runs JOIN holds ON run_id = runs.id WHERE runs.workspace_id = :workspace_id",
        "SELECT * FROM runs AS run, holds WHERE run.workspace_id = :workspace_id",
        "SELECT (SELECT count(*) FROM holds) FROM runs WHERE workspace_id = :workspace_id",
        "SELECT id FROM runs WHERE workspace_id = :workspace_id UNION SELECT id FROM agents",
        "UPDATE runs SET name = :name WHERE id = :id",
        "DELETE FROM holds USING runs WHERE holds.workspace_id = :workspace_id",
        "INSERT INTO stalls SELECT * FROM json_populate_recordset(NULL::stalls, :rows)",
    ],
)
def test_a_statement_that_leaves_its_workspace_is_found(tables, breach):
    assert not keeps_to_one_workspace(breach, tables)


def test_no_update_calls_a_volatile_function(volatile):
    found = [name for name, text in STATEMENTS.items() if volatile_in_update(text, volatile)]
    assert found == [
        "store_heartbeats"
    ]  # never sent to Citus: test_direct_heartbeats.py checks that


@pytest.mark.parametrize(
    ("breach", "culprit"),
    [
        ("UPDATE runs SET ended_at = runtally_now()", "runtally_now"),
        ("INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET n = random()", "random"),
        ("UPDATE runs SET ended_at = ({read_clock})", "runtally_now"),
    ],
)
def test_a_volatile_update_is_found(volatile, breach, culprit):
    assert volatile_in_update(breach, volatile) == {culprit}


def test_set_local_shares_no_script_with_other_statements():
    assert [name for name, text in SHARDED_STATEMENTS.items() if mixes_set_local(text)] == []
    assert mixes_set_local("SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(1);")
    assert mixes_set_local("LOCK TABLE runs; {limit_lock_waits};")


def test_each_statement_says_its_purpose():
    assert without_purpose(STATEMENTS) == set()
    assert without_purpose({"terse": "SELECT 1; -- Too late."}) == {"terse"}


def test_each_statement_is_used():
    spare = dict.fromkeys(("spare_read", "load_spares", "filter_spares"), "SELECT 1;")
    assert unused(STATEMENTS | spare) == spare.keys()
