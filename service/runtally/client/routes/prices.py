"""Prices of models."""

from datetime import datetime

from runtally.client.amounts import round_amounts
from runtally.client.arguments import Credits
from runtally.client.session import RouteGroup
from runtally.client.wire import with_id
from runtally.contract.prices import Price


class PriceRoutes(RouteGroup):
    async def set_price(
        self,
        model: str,
        *,
        input_per_million: Credits,
        output_per_million: Credits,
        cached_per_million: Credits | None = None,
        cache_write_per_million: Credits | None = None,
        effective_at: datetime | None = None,
        id: str | None = None,
    ) -> Price:
        """Sets the workspace's own price, in credits per million tokens. Needs an admin key."""
        fields = {
            "id": id,
            "model": model,
            "input_per_million": input_per_million,
            "output_per_million": output_per_million,
            "cached_per_million": cached_per_million,
            "cache_write_per_million": cache_write_per_million,
            "effective_at": effective_at,
        }
        body = with_id(round_amounts(fields))
        return await self._session.call("POST", "/v1/prices", Price, body=body)

    async def get_price(
        self,
        model: str,
        *,
        provider: str | None = None,
        at: datetime | None = None,
        input_tokens: int = 0,
    ) -> Price:
        """Returns the price that applies to a model. `input_tokens` selects a tier, if any."""
        query = {"model": model, "provider": provider, "at": at, "input_tokens": input_tokens}
        return await self._session.call("GET", "/v1/prices", Price, query=query)
