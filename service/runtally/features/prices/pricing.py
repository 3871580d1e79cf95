"""Prices usage reports and holds. Importing it loads the price table."""

from datetime import datetime
from decimal import Decimal

from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.credits import PlaceHold, Pricing, ReportUsage
from runtally.contract.errors import InvalidRequest
from runtally.contract.prices import Price, PriceQuery
from runtally.features.prices import table
from runtally.features.prices.cache import PriceList
from runtally.features.prices.provider_usage import read_usage
from runtally.features.prices.rules import (
    COUNT_NAMES,
    MILLION,
    Counts,
    Details,
    check_tokens,
    checked_cost,
    price_view,
    rates_of,
)
from runtally.models.prices import Cost, CustomPrice, Tokens

_UNPRICED = Cost(Pricing.UNPRICED, price_version=table.VERSION)
_NO_DETAILS = Details()


def price_usage(
    prices: PriceList, report: ReportUsage, details: Details = _NO_DETAILS
) -> tuple[ReportUsage, Cost | None]:
    """Returns the report with all its token counts, and its cost unless it gives `credits`."""
    model = table.find_model(report.model, report.provider) if report.model else None
    if report.provider_usage is not None:
        provider = model.provider.id if model else report.provider
        given = report.credits, report.input_tokens, report.output_tokens
        if found := read_usage(report.provider_usage, provider):
            details, report = found, _with_counts(report, found.counts)
        elif given == (None, None, None) and not report.unpriced:
            raise InvalidRequest(
                "`provider_usage` has no token counts in a known format. Send the `usage` object "
                "of the provider's reply, or `input_tokens` and `output_tokens`."
            )
    if report.credits is not None:
        return report, None
    if report.unpriced or report.model is None:
        return report, _UNPRICED
    tokens = Tokens(
        report.input_tokens or 0,
        report.output_tokens or 0,
        report.cached_tokens or 0,
        report.cache_write_tokens or 0,
        report.reasoning_tokens or 0,
    )
    check_tokens(tokens)
    at = report.occurred_at or prices.now
    if custom := _find_custom(prices, report.model, model, at):
        credits = checked_cost(rates_of(custom).cost(tokens, report.calls))
        return report, Cost(Pricing.CUSTOM, credits, price_id=custom.id)
    if model is None or (exact := model.cost(at, tokens, report.calls, details)) is None:
        return report, _UNPRICED
    return report, Cost(Pricing.TABLE, checked_cost(exact), table.VERSION)


def price_traced_call(prices: PriceList, report: ReportUsage, service_tier: str | None) -> Cost:
    """Nobody can correct a span, so counts that a report would be rejected for are unpriced."""
    details = Details(conditions={"service_tier": service_tier}) if service_tier else _NO_DETAILS
    try:
        return price_usage(prices, report, details)[1] or _UNPRICED
    except InvalidRequest:
        return _UNPRICED


def price_hold(prices: PriceList, hold: PlaceHold) -> Cost:
    """Returns the cost of the longest reply, with nothing read from a cache or written to one."""
    call = ReportUsage(
        id=hold.id,
        role=hold.role,
        model=hold.model,
        provider=hold.provider,
        input_tokens=hold.input_tokens,
        output_tokens=hold.max_output_tokens,
        tokens=0,
    )
    return price_usage(prices, call)[1] or _UNPRICED


def find_price(prices: PriceList, query: PriceQuery) -> Price:
    at = query.at or prices.now
    model = table.find_model(query.model, query.provider)
    if custom := _find_custom(prices, query.model, model, at):
        return price_view(custom)
    if model is None or (rates := model.rates(at, query.input_tokens, {})) is None:
        return Price(model=query.model, pricing=Pricing.UNPRICED, version=table.VERSION)
    return Price(
        model=model.info.id,
        pricing=Pricing.TABLE,
        input_per_million=_per_million(rates.input),
        output_per_million=_per_million(rates.output),
        cached_per_million=_per_million(rates.cached),
        cache_write_per_million=_per_million(rates.cache_write),
        provider=model.provider.id,
        version=table.VERSION,
    )


def _with_counts(report: ReportUsage, counts: Counts) -> ReportUsage:
    missing = {
        field: int(counts.get(name, 0))
        for field, name in COUNT_NAMES.items()
        if getattr(report, field) is None
    }
    try:
        if max(counts.values(), default=0) > limits.AMOUNT:
            raise ValueError(f"A count is over {limits.AMOUNT}")
        return replace(report, **missing)
    except ValueError as error:
        raise InvalidRequest(f"{error}, in `provider_usage`.") from None


def _find_custom(
    prices: PriceList, name: str, model: table.TableModel | None, at: datetime
) -> CustomPrice | None:
    """A price for the table's own name covers the dated names that replies carry."""
    return prices.find(name, at) or (model and prices.find(model.info.id, at))


def _per_million(rate: Decimal) -> int | float:
    credits = round(rate * MILLION, 6)
    return int(credits) if credits == int(credits) else float(credits)
