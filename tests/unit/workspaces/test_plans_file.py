"""Reading the operator's plans file."""

import pytest

from runtally.features.workspaces.plans_file import BadPlans, read_plans
from runtally.server.settings import BadSettings, Settings

LIMITS = "max_concurrent_runs = 1\nmax_agents = 2\nmax_active_workflows = 3\ndisk_gb = 4\n"
FREE = f"[plans.free.limits]\n{LIMITS}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_plan_is_the_default_however_the_file_was_saved(encoding):
    plans = read_plans(f"{FREE}[plans.'größer']\n".replace("\n", "\r\n").encode(encoding))
    assert (plans.default_plan, list(plans.plans)) == ("free", ["free", "größer"])
    assert (plans.named("free").limits.max_agents, plans.named("größer").limits) == (2, None)


@pytest.mark.parametrize(
    ("text", "location"),
    [
        ("", "defines no plan"),
        ("[plan.free]", "defines no plan"),
        ("[[plans]]\nname = 'free'", "defines no plan"),
        ("[plans.free]\nurl = https", "line 2"),
        ("[plans.free]\n[plans.free]", "line 2"),
        ("[plans]\nfree = 1", r"\[plans.free\]"),
        (FREE.replace("max_agents", "max_agent"), r"\[plans.free\].*max_agent`"),
        (FREE.replace("disk_gb = 4", ""), r"\[plans.free\].*disk_gb"),
        (FREE.replace("2", "-2"), r"\[plans.free\].*limits.max_agents"),
        (FREE.replace("2", "'2'"), r"\[plans.free\].*limits.max_agents"),
        (FREE.replace("2", "2.5"), r"\[plans.free\].*limits.max_agents"),
        (FREE.replace("2", "9" * 30), r"\[plans.free\].*limits.max_agents"),
        (f"[plans.free]\n{LIMITS}", r"\[plans.free\].*max_concurrent_runs.*\[plans.free.limits\]"),
        ("[plans.free.offer]\nmessage = 'x'", r"\[plans.free\].*discount_code"),
        (f"default_plan = 'pro'\n{FREE}", "`default_plan` is 'pro', and the plans are free"),
        (f"default = 'free'\n{FREE}", "at the top.*default"),
        ('[plans.""]', "name"),
        ('[plans."a\\u0000"]', "name"),
        ('[plans.free]\nurl = "\\u0000"', r"\[plans.free\].*url"),
        pytest.param("a = " + "[" * 5_000, "not TOML", id="deep"),
        pytest.param("a = " + "9" * 5_000, "not TOML", id="long number"),
    ],
)
def test_a_bad_file_is_rejected_with_its_location(text, location):
    with pytest.raises(BadPlans, match=location):
        read_plans(text.encode())


def test_the_startup_error_names_a_bad_or_missing_file(tmp_path):
    path = tmp_path / "plans.toml"
    environment = {"RUNTALLY_DATABASE_URL": "postgresql://", "RUNTALLY_PLANS": str(path)}
    with pytest.raises(BadSettings, match=r"Cannot read.*plans\.toml"):
        Settings.from_environment(environment)
    path.write_bytes("[plans.free]\n# größer".encode("latin-1"))
    with pytest.raises(BadSettings, match=r"plans\.toml is invalid.*not valid UTF-8.*line 2"):
        Settings.from_environment(environment)
