"""Splits a tool's name and description into lowercase words, in linear time."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby

Words = list[str]

_NAMESPACE_SEPARATOR = re.compile(r"__|[./:]")
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[A-Z]")
_SENTENCE_END = re.compile(r"[.!?;:]\s|\n(?![ \t]*[a-z])")
# An identifier stays one word, so that a mention of `delete_user` is not read as a verb.
_PROSE_WORD = re.compile(r"[\w'’-]+|,")  # noqa: RUF001
_KIND_OF_DELETION = re.compile(r"\b(?:hard|soft|force|bulk)[- ](?=delet)")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


READ_VERBS = word_set(
    "get list search find read fetch lookup look retrieve show view describe count check query "
    "preview validate verify estimate calculate compute explain inspect browse compare summarize "
    "analyze simulate suggest draft lint format parse is has can should"
)
_CONJUNCTIONS = word_set("and or then")
_LEAD_INS = word_set(
    "a this the tool function it use used call to that will can also allows lets you user agent "
    "permanently irreversibly immediately automatically recursively directly safely bulk batch "
    "warning and or then useful for model assistant"
)
# What follows one of these is not something that the tool itself does.
_SUBORDINATORS = word_set(
    "that which who whose how whether if when before after until so about not never no "
    "nor neither without cannot can't doesn't don't won't can could would should must may"
)


def name_segments(name: str) -> list[Words]:
    """Splits `mcp__crm__deleteUser` into its namespaces and their words, the last one first."""
    segments = (_NAME_WORD.findall(part) for part in reversed(_NAMESPACE_SEPARATOR.split(name)))
    return [[word.lower() for word in words] for words in segments if words]


def name_clauses(segment: Words) -> list[Words]:
    """Splits `find_and_delete` at its conjunctions."""
    groups = groupby(segment, _CONJUNCTIONS.__contains__)
    return [list(words) for is_conjunction, words in groups if not is_conjunction]


def prose_words(text: str) -> Words:
    return _PROSE_WORD.findall(_KIND_OF_DELETION.sub("", text.lower()).replace("’", "'"))  # noqa: RUF001


def stated_actions(description: str) -> Iterator[tuple[Words, bool]]:
    """Yields the clauses that may say what the tool does, and whether each starts a sentence.

    An imperative counts in the first sentence only. Later ones, such as "Add a filter to narrow
    it", address the caller.
    """
    sentences = filter(None, map(prose_words, _SENTENCE_END.split(description)))
    for position, sentence in enumerate(sentences):
        words = list(dropwhile(_is_lead_in, sentence))
        is_about_tool = position == 0 or "tool" in sentence[:3] or "will" in sentence[:2]
        groups = groupby(words, lambda word: word == "," or word in _CONJUNCTIONS)
        clauses = (list(group) for is_separator, group in groups if not is_separator)
        for index, clause in enumerate(clauses):
            action = list(dropwhile(_is_adverb, clause))
            if action and (is_about_tool or action[0].endswith("s")):
                yield action, index == 0
            if not _SUBORDINATORS.isdisjoint(clause):
                break
            if "to" in clause or "for" in clause:  # as in "Finds a file to edit or delete"
                is_about_tool = False


def base_form(word: str, known: frozenset[str]) -> str:
    """Strips a plural's or a verb's ending, if that gives a known word."""
    forms = word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"
    stem = word.removesuffix("ing")
    stems = () if stem == word else (stem, stem + "e", stem[:-1])
    return next((form for form in (*forms, *stems) if form in known), word)


def _is_lead_in(word: str) -> bool:
    return word in _LEAD_INS or word == "-"


def _is_adverb(word: str) -> bool:
    return word == "also" or (word.endswith("ly") and word not in ("reply", "apply"))
