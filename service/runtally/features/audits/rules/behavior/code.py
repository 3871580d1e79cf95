"""Infers whether a tool runs code, commands or SQL that its caller writes."""

import re
from itertools import takewhile

from runtally.features.audits.rules.behavior.words import (
    READ_VERBS,
    Words,
    base_form,
    name_clauses,
    name_segments,
    prose_words,
    stated_actions,
    word_set,
)
from runtally.features.audits.rules.blueprint import SideEffects, Tool

_RUN_VERBS = word_set("run execute exec execution eval evaluate invoke spawn runner executor")
_SHELLS = word_set("shell bash sh zsh powershell pwsh repl subprocess exec ssh")
_CODE = _SHELLS | word_set(
    "code command cmd script terminal python py ipython javascript js typescript node ruby php "
    "applescript osascript kubectl"
)
_SQL = word_set("sql cypher")
_NOUNS = _CODE | _SQL | word_set("snippet statement expression query cell file program")
_UNRESTRICTED = word_set("any arbitrary raw whatever")
# Words that leave the code up to the caller, as "backup" in `run_backup_script` does not.
_QUALIFIERS = (
    _NOUNS
    | _UNRESTRICTED
    | word_set(
        "a an the given provided specified supplied user's user-provided custom single some root "
        "sudo admin system os linux unix windows aws cli local remote interactive persistent "
        "sandbox sandboxed unsafe async tool block line interpreter session read-only readonly"
    )
)
_PHRASE_ENDS = word_set(
    "in on as with inside within against via using from at to for that of it you"
)
_CODE_PARAMETERS = word_set("command cmd script code sql query statement expression")
_READ_ONLY = re.compile(
    r"(?<!not )read[ _-]?only|only (?:reads?|select)|\bselect (?:quer|statement|only)"
)


def runs_arbitrary_code(tool: Tool) -> bool:
    subjects = _subjects_in_name(tool.name) | _subjects_in_description(tool.description)
    subjects |= _subjects_in_parameters(tool)
    if not subjects or _offers_fixed_choices(tool):
        return False
    if _SQL.isdisjoint(subjects) or not (_CODE - {"command", "script", "code"}).isdisjoint(
        subjects
    ):
        return not _CODE.isdisjoint(subjects)
    # Unlike a shell, a database can enforce that a connection only reads.
    is_declared_read = tool.side_effects in (SideEffects.NONE, SideEffects.READ)
    return not says_read_only(tool) and not (
        is_declared_read and subjects.isdisjoint(_UNRESTRICTED)
    )


def says_read_only(tool: Tool) -> bool:
    words = " ".join(word for segment in name_segments(tool.name) for word in segment)
    return _READ_ONLY.search(f"{words}\n{tool.description.lower()}") is not None


def _subjects_in_name(name: str) -> set[str]:
    """Returns the words for what is run, such as {"shell", "command"}, or none."""
    segments = name_segments(name)
    if not segments:
        return set()
    last = segments[0]
    if len(segments) > 1 and last[0] in _RUN_VERBS and len(last) == 1:
        last = [*segments[1], *last]  # `shell.run`
    return {word for clause in name_clauses(last) for word in _subjects_in_clause(clause)}


def _subjects_in_clause(words: Words) -> set[str]:
    if not READ_VERBS.isdisjoint(words[:-1]):
        return set()
    if words in (["eval"], ["terminal"], ["cmd"], ["python"], ["sql"]):
        return set(words) - {"eval"} or {"code"}
    if words[-1] in _SHELLS or words[-2:] in (["code", "interpreter"], ["python", "interpreter"]):
        return {"shell"}
    verb_at = next((index for index, word in enumerate(words) if word in _RUN_VERBS), None)
    if verb_at is None:  # `shell_command`, `sql_query`
        return set() if (_SHELLS | _SQL).isdisjoint(words) else _subjects_in_phrase(words)
    if verb_at == len(words) - 1:  # `code_execution`
        return _subjects_in_phrase(words[verb_at - 1 : verb_at])
    following = words[verb_at + 1 :]
    return _subjects_in_object(words[verb_at], following[following[0] == "in" :])


def _subjects_in_description(description: str) -> set[str]:
    subjects: set[str] = set()
    for words, starts_sentence in stated_actions(description):
        verb = base_form(words[0], _RUN_VERBS)
        if verb in _RUN_VERBS:
            subjects |= _subjects_in_object(verb, words[1:])
        elif starts_sentence:  # "A root shell", "Gives shell access"
            phrase = words[words[0] in ("gives", "provides", "opens", "starts") :]
            found = _subjects_in_phrase([word for word in phrase if word != "access"])
            subjects |= found if not _SHELLS.isdisjoint(found) else set()
    return subjects


def _subjects_in_parameters(tool: Tool) -> set[str]:
    """Finds a tool such as `start_process(command)`, whose name alone says too little."""
    names = {parameter.name.lower() for parameter in tool.parameters or ()}
    verbs = {word for segment in name_segments(tool.name)[:1] for word in segment}
    verbs.update(base_form(word, _RUN_VERBS) for word in prose_words(tool.description)[:1])
    if verbs.isdisjoint({"run", "execute", "exec", "spawn", "start"}) or verbs & READ_VERBS:
        return set()
    return names & {"command", "cmd", "script", "sql"}


def _subjects_in_object(verb: str, words: Words) -> set[str]:
    if words[:1] == ["anything"]:
        return {"shell"}
    subjects = _subjects_in_phrase(words)
    # "Evaluates the code" may be a review of it.
    return set() if verb == "evaluate" and subjects & _CODE <= {"code", "script"} else subjects


def _subjects_in_phrase(words: Words) -> set[str]:
    phrase = {base_form(word, _NOUNS) for word in takewhile(lambda w: w not in _PHRASE_ENDS, words)}
    return phrase if phrase <= _QUALIFIERS and phrase & (_CODE | _SQL) else set()


def _offers_fixed_choices(tool: Tool) -> bool:
    """Whether the caller only picks from an `enum`. A `maxLength` leaves the code arbitrary."""
    code = [p for p in tool.parameters or () if p.name.lower() in _CODE_PARAMETERS]
    return bool(code) and all(parameter.has_choices for parameter in code)
