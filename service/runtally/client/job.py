"""What a worker knows about the work that a run stands for."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct

from runtally.client.arguments import RunOptions
from runtally.contract.runs import Question, Run


class Job(Struct, frozen=True, kw_only=True):
    agent_name: str = ""
    name: str | None = None
    metadata: Mapping[str, str] = {}
    customer: str | None = None
    input: Any = None
    attempt: int = 1
    max_attempts: int = 1
    first_attempt_run_id: str | None = None
    question: Question | None = None
    answer: Any = None

    @classmethod
    def from_options(cls, agent: str, options: RunOptions) -> Self:
        return cls(
            agent_name=agent,
            name=options.get("name"),
            metadata=options.get("metadata") or {},
            customer=options.get("customer"),
            input=options.get("input"),
            max_attempts=options.get("max_attempts", 1),
        )

    @classmethod
    def from_run(cls, run: Run) -> Self:
        return cls(
            agent_name=run.agent_name,
            name=run.name,
            metadata=run.metadata,
            customer=run.customer,
            input=run.input,
            attempt=run.attempt or 1,
            max_attempts=run.max_attempts or 1,
            first_attempt_run_id=run.first_attempt_run_id,
            question=run.question,
            answer=run.answer,
        )
