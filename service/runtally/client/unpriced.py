"""Warns of charges for which the service had no price."""

import logging
from collections.abc import Mapping

log = logging.getLogger("runtally")


class UnpricedWarnings:
    """Warns once for each model."""

    def __init__(self) -> None:
        self._warned: set[str] = set()

    def check(self, priced: bool | None, report: Mapping[str, object]) -> None:
        """`priced` is None from a server that predates prices."""
        model = report.get("model")
        has_other_cause = report.get("unpriced") and "provider_usage" not in report
        if priced is False and not has_other_cause and str(model) not in self._warned:
            self._warned.add(str(model))
            log.warning(
                "runtally: the model %r has no known price, so its calls are charged 0 credits. "
                "Give it one with `set_price`, or report `credits`.",
                model,
            )
