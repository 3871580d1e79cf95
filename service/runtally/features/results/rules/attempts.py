"""The attempts of one build, and the shards that later ones carry over from earlier ones."""

from runtally.contract.results import UploadOptions
from runtally.contract.runs import ShardCounts
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.results.rules.upload_links import Links, ShardName
from runtally.features.runs.rules.transitions import record_transition
from runtally.features.workspaces.rules.agents import agent_id_of
from runtally.models.erasure import suite_pseudonym
from runtally.models.records import compound_key
from runtally.models.runs import BUILDS, RunState
from runtally.models.uploads import UploadLink


class Attempts:
    """The runs of an upload's build: its own attempt, the previous one and all later ones."""

    def __init__(self, uow: UnitOfWork, options: UploadOptions) -> None:
        self._uow = uow
        self._options = options
        runs = {run.attempt or 1: run for run in _runs_of_build(uow, options)}
        self.own = runs.get(options.attempt)
        self.earlier = runs.get(max((n for n in runs if n < options.attempt), default=0))
        self._later = [runs[n] for n in sorted(runs) if n > options.attempt]

    def shards_to_carry(self, name: ShardName | None) -> list[UploadLink]:
        """Returns the shards that a new attempt inherits. `name` is its first shard's, if any.

        An attempt that splits the tests differently inherits none: some would be counted twice.
        """
        if self.earlier is None or self.earlier.voided_at is not None:
            return []
        shards, split = Links(self._uow, self.earlier).all_shards(), self.earlier.shards
        is_rerun = name is None or name in shards
        if not is_rerun and (split is not None) != is_sharded(self._options):
            return []
        return list(shards.values()) if _same_split(split, self._options.shards) else []

    def carry_forward(self, name: ShardName, link: UploadLink) -> None:
        """Carries a late shard into later attempts: a job can be retried while others still run."""
        for run in self._later:
            links, split = Links(self._uow, run), run.shards
            existing = links.shard(name)
            if existing is not None and not existing.carried:
                return
            if split is None or not _same_split(split, self._options.shards):
                return
            if run.ended_at is None and is_sharded(self._options):
                links.add(link, carried=True)
                record_transition(self._uow, run, "run.results")


def is_sharded(options: UploadOptions) -> bool:
    return options.shard is not None or options.shards is not None


def _same_split(split: ShardCounts | None, shards: int | None) -> bool:
    return split is None or None in (split.expected, shards) or split.expected == shards


def _runs_of_build(uow: UnitOfWork, options: UploadOptions) -> list[RunState]:
    if options.key is None:
        return []
    agent_id = agent_id_of(uow.workspace_id, options.agent)
    return runs_of_build(uow, str(options.key), agent_id, options.name)


def runs_of_build(uow: UnitOfWork, key: str, agent_id: str, name: str | None) -> list[RunState]:
    """Includes those that were erased, so that a repeated upload does not store them again."""
    names = (name, suite_pseudonym(name)) if name else ("",)
    uow.prefetch(BUILDS, compound_key(key, agent_id, names[-1]))
    return uow.find(
        BUILDS,
        compound_key(key, agent_id, names[0]),
        lambda run: (run.build_key, run.agent_id) == (key, agent_id) and (run.name or "") in names,
    )
