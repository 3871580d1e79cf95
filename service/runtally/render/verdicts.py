"""Formats a gate's verdict as plain text or Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from runtally.contract.credentials import mask_text
from runtally.contract.results import Result
from runtally.contract.verdicts import ComparedMetric, ComparedTest, Comparison, MovedTest
from runtally.render.amounts import pluralize
from runtally.render.markup import (
    SHOWN_LINE_CHARS,
    backticks,
    code_span,
    escape_ci_commands,
    escape_markdown,
    log_line,
)
from runtally.render.metrics import Label, Table, comparison_table, metric_value
from runtally.render.text import one_line, printable
from runtally.render.titles import title

SHOWN_TESTS = 20
SHOWN_NON_FAILING_TESTS = 5
SHOWN_MESSAGE_LINES = 8
SHOWN_CELL_CHARS = 60
SHOWN_REGRESSIONS = 5

_CAUSE_LABELS = {
    "broke": "was steady",
    "new": "new test",
    "never_excuse": "marked never to be excused",
    "beyond_history": "more than history explains",
    "unconfirmed": "unconfirmed: run it again",
    "quarantined": "quarantined",
}


@dataclass(frozen=True)
class ResultSection:
    """A titled list of tests. `count` is the total, and `tests` holds the ones to show."""

    title: str
    count: int
    tests: Sequence[ComparedTest | Result]
    with_messages: bool = True


def comparison_text(comparison: Comparison, *, limit: int = SHOWN_TESTS) -> str:
    """Formats the verdict, its reasons, and up to `limit` tests per section."""
    head = [
        f"Verdict: {comparison.verdict}",
        *reasons_text(comparison.reasons),
        _base_text(comparison),
    ]
    parts = ["\n".join(head), table_text(comparison_table(comparison.metrics))]
    for metric in _regressed(comparison):
        lines = (f"  - {log_line(_label(it))}: {_move(metric, it)}" for it in metric.moved_most)
        parts.append("\n".join([f"Moved most in {log_line(metric.name)}:", *lines]))
    parts += map(section_text, _sections(comparison, limit))
    return "\n\n".join(filter(None, parts))


def comparison_markdown(comparison: Comparison) -> str:
    reasons = reasons_markdown(comparison.reasons)
    parts = [f"**Verdict: {comparison.verdict}.** {_base_text(comparison)}", reasons]
    parts.append(table_markdown(comparison_table(comparison.metrics)))
    for metric in _regressed(comparison):
        lines = (f"- {code_span(_label(it))}: {_move(metric, it)}" for it in metric.moved_most)
        parts.append("\n".join([f"#### Moved most in {code_span(metric.name)}", "", *lines]))
    parts += map(section_markdown, _sections(comparison, SHOWN_TESTS))
    return "\n\n".join(filter(None, parts))


def table_text(table: Table | None) -> str:
    """Each row starts with a bar, since CI could read users' text there as a command."""
    if table is None:
        return ""
    rows = [
        [log_line(one_line(cell, SHOWN_CELL_CHARS)) for cell in row]
        for row in (table.headings, *table.rows)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (f"  | {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
    return "\n".join([f"{table.title}:", *lines, *([f"  {table.note}"] if table.note else [])])


def table_markdown(table: Table | None) -> str:
    if table is None:
        return ""
    rows = (table.headings, ["---"] * len(table.headings), *table.rows)
    lines = (f"| {' | '.join(map(_markdown_cell, row))} |" for row in rows)
    note = ["", table.note] if table.note else []
    return "\n".join([f"#### {table.title}", "", *lines, *note])


def section_text(section: ResultSection) -> str:
    """Formats a section. No line starts with users' text, which CI could read as a command."""
    lines = [f"{section.title} ({section.count:,}):"]
    for test in section.tests:
        lines.append(f"  - {log_line(_label(test))}{_history_note(test)}")
        if section.with_messages:
            lines += (f"    | {escape_ci_commands(line)}".rstrip() for line in _message_lines(test))
    if omitted := section.count - len(section.tests):
        lines.append(f"  and {omitted:,} more")
    return "\n".join(lines)


def section_markdown(section: ResultSection) -> str:
    lines = [f"#### {section.title} ({section.count:,})", ""]
    for test in section.tests:
        lines.append(f"- {code_span(_label(test))}{_history_note(test)}")
        if section.with_messages and (message := _message_lines(test)):
            fence = backticks("\n".join(message), at_least=3)
            lines += (f"  {line}" for line in (f"{fence}text", *message, fence))
    if omitted := section.count - len(section.tests):
        lines.append(f"- and {omitted:,} more")
    return "\n".join(lines)


def cause_label(test: ComparedTest) -> str | None:
    failed_every_try = (test.trials or 1) > 1 and test.failures == test.trials
    if test.cause == "broke" and failed_every_try and test.history_failures:
        return "broke"  # retries show the break of a flaky test too, so it may not have been steady
    return _CAUSE_LABELS.get(test.cause or "")


def reasons_text(reasons: Sequence[str]) -> list[str]:
    return [f"- {log_line(reason)}" for reason in reasons]


def reasons_markdown(reasons: Sequence[str]) -> str:
    return "\n".join(f"- {escape_markdown(reason)}" for reason in reasons)


def _markdown_cell(cell: str) -> str:
    """A bar ends a cell even in a code span, and a backslash before it would undo its escape."""
    if not isinstance(cell, Label):
        return cell.replace("$", "\\$")  # two would enclose a formula
    return re.sub(r"\\*\|", r"\\|", code_span(one_line(cell, SHOWN_CELL_CHARS)))


def _regressed(comparison: Comparison) -> list[ComparedMetric]:
    regressed = [each for each in comparison.metrics if each.gated and each.regressed]
    return regressed[:SHOWN_REGRESSIONS]


def _move(metric: ComparedMetric, test: MovedTest) -> str:
    return f"{metric_value(metric.name, test.base)} to {metric_value(metric.name, test.current)}"


def _sections(comparison: Comparison, limit: int) -> Iterator[ResultSection]:
    counts, short_limit = comparison.counts, min(limit, SHOWN_NON_FAILING_TESTS)
    sections = [
        ResultSection("Newly failing", counts.newly_failing, comparison.newly_failing[:limit]),
        ResultSection("Still failing", counts.still_failing, comparison.still_failing[:limit]),
        ResultSection("Excused", counts.excused, comparison.excused[:limit]),
        ResultSection(
            "Newly skipped",
            counts.newly_skipped,
            comparison.newly_skipped[:limit],
            with_messages=False,
        ),
        ResultSection("Fixed", counts.fixed, comparison.fixed[:short_limit], with_messages=False),
    ]
    if comparison.base_run_id:  # without a base, every test would count as added
        sections += [
            ResultSection(
                "Added", counts.added, comparison.added[:short_limit], with_messages=False
            ),
            ResultSection(
                "Removed", counts.removed, comparison.removed[:short_limit], with_messages=False
            ),
        ]
    return (section for section in sections if section.count)


def _base_text(comparison: Comparison) -> str:
    run = f"Run {comparison.run_id[:8]}"
    if comparison.base_run_id is None:
        return f"{run} has no base to compare with."
    builds = pluralize(comparison.history_builds, "build")
    return f"{run} against base {comparison.base_run_id[:8]}, with {builds} of history."


def _label(test: ComparedTest | MovedTest | Result) -> str:
    return title(test, SHOWN_LINE_CHARS // 2 - 2)


def _history_note(test: ComparedTest | Result) -> str:
    if isinstance(test, Result):
        return f" ({test.retries + 1:,} tries)" if test.retries else ""
    if not test.failures:
        return ""
    notes = [label] if (label := cause_label(test)) else []
    if (test.trials or 1) > 1:
        notes.append(f"failed {test.failures:,} of {test.trials:,} trials")
    if test.history_failures:
        notes.append(f"failed {test.history_failures:,} of {test.history_trials:,} before")
    return f" ({'; '.join(notes)})" if notes else ""


def _message_lines(test: ComparedTest | Result) -> list[str]:
    # Messages that an earlier release stored are not masked yet.
    lines = printable(mask_text(test.message or "")).strip().splitlines()
    shown = [
        line if len(line) <= SHOWN_LINE_CHARS else line[: SHOWN_LINE_CHARS - 1] + "…"
        for line in lines[:SHOWN_MESSAGE_LINES]
    ]
    return shown + ["…"] * (len(lines) > len(shown))
