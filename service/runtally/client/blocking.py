"""Wraps async methods as blocking ones, keeping their signatures and docstrings."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from runtally.client.transport import iter_blocking, run_blocking

Inner = TypeVar("Inner", covariant=True)
Owner = TypeVar("Owner")
P = ParamSpec("P")
T = TypeVar("T")


class Blocking(Generic[Inner]):
    """Base class for the blocking wrapper of an async object that uses `BlockingTransport`."""

    def __init__(self, inner: Inner) -> None:
        self._inner = inner


def blocking(
    method: Callable[Concatenate[Owner, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[Blocking[Owner], P], T]:
    @wraps(method)
    def call(self: Blocking[Owner], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run_blocking(method(self._inner, *args, **kwargs))

    return call


def blocking_iterator(
    method: Callable[Concatenate[Owner, P], AsyncGenerator[T, None]],
) -> Callable[Concatenate[Blocking[Owner], P], Iterator[T]]:
    @wraps(method)
    def call(self: Blocking[Owner], /, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        return iter_blocking(method(self._inner, *args, **kwargs))

    return call
