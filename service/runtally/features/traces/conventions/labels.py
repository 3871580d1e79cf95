"""The `runtally.` attributes, with which users say whose spans these are.

Spend is recorded whatever they hold, so a bad value is left out with a warning.
"""

import json
from typing import NamedTuple

from runtally.contract import limits
from runtally.contract.base import check_metadata_size
from runtally.contract.codec.json_text import storable
from runtally.contract.credits import Role
from runtally.features.traces.otlp.raw import Attributes
from runtally.features.workspaces.rules.agents import is_uuid

_METADATA = "runtally.metadata."


class Labels(NamedTuple):
    agent: str = "unknown_service"
    run_id: str | None = None
    customer: str | None = None
    role: Role | None = None
    metadata: dict[str, str] | None = None


def of_resource(resource: Attributes, warnings: set[str]) -> Labels:
    labels = with_billing(Labels(), resource, warnings)
    name = (resource.name("runtally.agent", "service.name") or "").replace("/", "-").strip()
    return with_run_id(labels._replace(agent=name or labels.agent), resource, warnings)


def with_run_id(labels: Labels, attributes: Attributes, warnings: set[str]) -> Labels:
    if (run_id := attributes.name("runtally.run_id")) is None:
        return labels
    if is_uuid(run_id):
        return labels._replace(run_id=run_id.lower())
    warnings.add(f"`runtally.run_id` was ignored: {run_id!r} is not a run's id.")
    return labels


def with_billing(labels: Labels, attributes: Attributes, warnings: set[str]) -> Labels:
    return Labels(
        labels.agent,
        labels.run_id,
        _customer(attributes, warnings) or labels.customer,
        _role(attributes, warnings) or labels.role,
        _metadata(attributes, labels.metadata, warnings),
    )


def merged_metadata(first: dict[str, str] | None, second: dict[str, str]) -> dict[str, str]:
    """Raises ValueError if a run could not hold the result."""
    merged = (first or {}) | second
    check_metadata_size(merged, "runtally.metadata")
    return merged


def _customer(attributes: Attributes, warnings: set[str]) -> str | None:
    if (given := attributes.get("runtally.customer")) is None:
        return None
    customer = attributes.name("runtally.customer")
    if customer == str(given) and "/" not in customer:
        return customer
    warnings.add(
        "`runtally.customer` was ignored: it must be text of at most "
        f"{limits.IDENTIFIER_CHARS} characters, without `/`."
    )
    return None


def _role(attributes: Attributes, warnings: set[str]) -> Role | None:
    role = attributes.name("runtally.role")
    try:
        return None if role is None else Role(role)
    except ValueError:
        warnings.add(f"`runtally.role` was ignored: {role!r} is not one of {', '.join(Role)}.")
        return None


def _metadata(
    attributes: Attributes, inherited: dict[str, str] | None, warnings: set[str]
) -> dict[str, str] | None:
    pairs = {
        storable(key): storable(value if isinstance(value, str) else json.dumps(value))
        for key, value in attributes.under(_METADATA)
        if key and value is not None
    }
    try:
        return merged_metadata(inherited, pairs) if pairs else inherited
    except ValueError as error:
        warnings.add(f"{error}, so they were ignored.")
        return inherited
