"""Recognizes text that declares nothing: a placeholder such as "TODO", or a denial such as "none".

A change here changes audits: raise `CHECKS_VERSION`.
"""

import re
import unicodedata

from runtally.features.audits.rules.behavior.words import word_set

_WORD = re.compile(r"[^\W_]+")
_PUNCTUATION = " \t\n.,-_?!*#/<>~=–—•\"'`"  # noqa: RUF001
_MARKER = re.compile(r"(to[ -]?do|fix ?me|tb[dac]|xxx|wip|placeholder)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r" ?(?:[:(.,;!?–—]|-[ -])")  # noqa: RUF001
_TEMPLATE_SLOT = re.compile(r"<[^<>]*>|\{\{[^{}]*\}\}")
# Two denials that make a restriction.
_RESTRICTION = re.compile(
    r"\b(?:no|not)(?: available to| open to)? (?:public|anonymous|unauthenticated)\b"
    r"|\b(?:public|anonymous|unauthenticated) access (?:is )?(?:disabled|off)\b"
)
_FILLER = re.compile(r"x{2,16}|tb[dac]|to?do|fixme|wip|asdf|foo|bar|baz|blah")


_INSTRUCTIONS = word_set(
    "add fill write define describe decide specify insert enter implement your"
)
_PENDING = word_set(
    "later soon pending placeholder unknown undefined unspecified undecided determined decided "
    "defined confirmed added written filled implemented specified fill here changeme replaceme "
    "stub dummy progress missing yet na applicable"
)
_DENIALS = word_set(
    "no none not nothing null nil false off disabled empty unset unrestricted unlimited anyone "
    "anybody everyone everybody public anonymous unauthenticated"
)
# Words that say nothing by themselves, such as the names of the fields.
_NEUTRAL = _INSTRUCTIONS | word_set(
    "a an the to be is are in it this me we for of at all now will can may do goes go coming work "
    "set open use call needed required necessary currently done provided configured available "
    "text value description policy rule rules check checks restrictions limits access auth "
    "authorization authentication input validation guardrail guardrails constraint constraints "
    "fallback system prompt tool"
)
_PHRASES = {
    "n a": "na",
    "t b d": "tbd",
    "to do": "todo",
    "fix me": "fixme",
    "change me": "changeme",
    "replace me": "replaceme",
    "pii policy": "policy",
}
# What follows "TODO" where it is the subject, and not a note to the author.
_TODO_NOUNS = word_set("list lists item items entry entries app comments id ids")


def is_placeholder(text: str) -> bool:
    """Whether the whole text stands for something still to be written."""
    text = unicodedata.normalize("NFKC", text).strip()
    if not text.strip(_PUNCTUATION) or _TEMPLATE_SLOT.fullmatch(text):
        return True
    words = _normal_words(text)
    if words[:2] == ["lorem", "ipsum"] or _starts_with_marker(text):
        return True
    if text[0] + text[-1] in ("[]", "()", "{}") and _INSTRUCTIONS.intersection(words[:1]):
        return True
    telling = set(words) - _NEUTRAL - _DENIALS
    return bool(telling) and all(word in _PENDING or _FILLER.fullmatch(word) for word in telling)


def is_denial(text: str) -> bool:
    """Whether the text only says that there is none, as "no" and "not required" do."""
    telling = set(_normal_words(text)) - _NEUTRAL
    if not telling:
        return text.strip() in ("", "[]", "{}")
    if _RESTRICTION.search(text.lower()):
        return False
    return telling <= _DENIALS or telling in ({"x"}, {"na"}, {"not", "applicable"})


def starts_with_denial(text: str) -> bool:
    """Whether the text is a denial and its excuse, as in "None: it is an internal tool"."""
    separator = _SEPARATOR.search(text)
    return bool(separator and separator.start() and is_denial(text[: separator.start()]))


def _normal_words(text: str) -> list[str]:
    joined = f" {' '.join(_WORD.findall(text.lower()))} "
    for phrase, word in _PHRASES.items():
        joined = joined.replace(f" {phrase} ", f" {word} ")
    return joined.split()


def _starts_with_marker(text: str) -> bool:
    """Tells "TODO: ask legal" from "Todo lists are private"."""
    text = text.lstrip(_PUNCTUATION + "[({@")
    marker = _MARKER.match(text)
    if marker is None:
        return False
    rest = text[marker.end() :].lstrip("])}*")
    following = _WORD.search(rest.lower())
    if following is None or _SEPARATOR.match(rest):
        return True
    is_shouted = marker[0].isupper() and marker[0] != "XXX"
    return following[0] not in _TODO_NOUNS and (is_shouted or following[0] in _INSTRUCTIONS)
