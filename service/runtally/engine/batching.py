"""Divides work into batches of a bounded size."""

from collections.abc import Iterable, Iterator


def batches_by_size(sized_ids: Iterable[tuple[str, int]], limit: int) -> Iterator[list[str]]:
    """Groups ids in order. One that is over the limit by itself gets a batch of its own."""
    batch: list[str] = []
    total = 0
    for id_, size in sized_ids:
        if batch and total + size > limit:
            yield batch
            batch, total = [], 0
        batch.append(id_)
        total += size
    if batch:
        yield batch
