"""Links uploads to a test run, and keeps the run's counts in step."""

from msgspec.structs import replace

from runtally.contract.runs import ShardCounts, TestCounts
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.results.rules.totals import update_totals
from runtally.models.records import compound_key
from runtally.models.runs import Build, RunState
from runtally.models.uploads import LAST_LINKS, NAMED_SHARDS, RUN_SHARDS, UploadLink

# A shard's variant and label. Each is empty where the upload gave none.
ShardName = tuple[str, str]


class Links:
    """One run's links. There may be thousands, so an upload reads only those that it touches."""

    def __init__(self, uow: UnitOfWork, run: RunState, *, is_new: bool = False) -> None:
        self._uow = uow
        self._run = run
        self._is_new = is_new
        # All of the run's links that are loaded, and those that this batch has added.
        known = [] if is_new else uow.find(LAST_LINKS, run.id, lambda it: it.run_id == run.id)
        self._count = max((link.position + 1 for link in known), default=0)
        self._shards = {(it.variant, it.shard): it for it in known if it.shard is not None}

    def shard(self, name: ShardName) -> UploadLink | None:
        if not self._is_new:
            self._uow.prefetch(NAMED_SHARDS, compound_key(self._run.id, *name))
        return self._shards.get(name)

    def all_shards(self) -> dict[ShardName, UploadLink]:
        if not self._is_new:
            self._uow.prefetch(RUN_SHARDS, self._run.id)
        return dict(sorted(self._shards.items(), key=lambda item: item[1].position))

    def has_own_results(self, count: int) -> bool:
        """Whether at least `count` results come from this attempt, and were not carried."""
        total, build = (self._run.tests or TestCounts()).total, self._run.build or Build()
        if total < count or (self._run.attempt or 1) == 1:
            return total >= count
        if (carried := build.carried_results) is None:
            carried = sum(map(_carried_results, self.all_shards().values()))
            self._run.build = replace(build, carried_results=carried)
        return total - carried >= count

    def add(self, *links: UploadLink, carried: bool = False) -> None:
        """Links the run to these uploads. A shard replaces one of the same name."""
        for link in links:
            old = None if link.shard is None else self.shard((link.variant, link.shard))
            position = old.position if old else self._count
            link = replace(link, run_id=self._run.id, position=position, carried=carried)
            self._count += old is None
            self._uow.save(link)
            update_totals(self._uow, self._run, link, old)
            if link.shard is not None:
                self._shards[link.variant, link.shard] = link
                self._update_build(link, old)

    def count_shards(self) -> ShardCounts:
        shards = self.all_shards().values()
        carried = sum(link.carried for link in shards)
        return ShardCounts(received=len(shards) - carried, carried=carried)

    def _update_build(self, added: UploadLink, removed: UploadLink | None) -> None:
        build = self._run.build or Build()
        broke_off = build.broke_off or added.broke_off
        if removed is not None and removed.broke_off:
            broke_off = next(
                (it.broke_off for it in self.all_shards().values() if it.broke_off), None
            )
        if shards := build.shards:
            carried = added.carried - (removed is not None and removed.carried)
            received = shards.received + (removed is None) - carried
            shards = replace(shards, received=received, carried=shards.carried + carried)
        if (results := build.carried_results) is not None:
            results += _carried_results(added) - _carried_results(removed)
        self._run.build = replace(
            build, broke_off=broke_off, shards=shards, carried_results=results
        )


def _carried_results(link: UploadLink | None) -> int:
    return link.counts.total if link is not None and link.carried else 0
