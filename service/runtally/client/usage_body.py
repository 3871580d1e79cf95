"""Builds the body of a usage report, from its fields and a model's response."""

import logging
from collections.abc import Mapping

from runtally.client import wire
from runtally.client.amounts import round_amounts
from runtally.client.response_usage import ResponseUsage, read_response
from runtally.client.usage_ids import usage_ids
from runtally.contract import limits

log = logging.getLogger("runtally")

OWN_AMOUNTS = ("credits", "output_tokens", "provider_usage")


def usage_body(run_id: str, fields: Mapping[str, object], response: object) -> dict[str, object]:
    """The caller's fields override those of the response."""
    body = wire.without_nulls(round_amounts(fields))
    if response is None:
        return wire.with_id(body)
    found = read_response(response)
    if found.problem and not any(name in body for name in OWN_AMOUNTS):
        log.warning(
            "runtally: run %s is %s for the response %r of %r, because %s.",
            run_id,
            "UNDER-CHARGED" if found.usage or "input_tokens" in body else "NOT charged",
            found.response_id,
            body.get("model", found.model),
            found.problem,
        )
    body = _response_fields(found) | body
    can_be_priced = "model" in body and body.keys() & {"input_tokens", *OWN_AMOUNTS}
    if "credits" not in body and not can_be_priced:
        body["unpriced"] = True  # the ledger still gets the call, and its response's id
    return body | {"id": body.get("id") or usage_ids.id_for(run_id, found)}


def _response_fields(found: ResponseUsage) -> dict[str, object]:
    """Shortens the names, since some proxies give ids that the service would reject."""
    names = {"model": found.model, "response_id": found.response_id}
    fields = {field: text[: limits.IDENTIFIER_CHARS] for field, text in names.items() if text}
    tier = {"service_tier": found.service_tier} if found.service_tier else {}
    return wire.without_nulls(
        {**fields, "provider_usage": tier | found.usage if found.usage else None}
    )
