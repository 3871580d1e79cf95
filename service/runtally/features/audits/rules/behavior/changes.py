"""Infers what a tool changes. A word counts only where it is the verb: `get_post` posts nothing."""

from itertools import pairwise, takewhile

from runtally.features.audits.rules.behavior.words import (
    READ_VERBS,
    Words,
    base_form,
    name_clauses,
    name_segments,
    stated_actions,
    word_set,
)
from runtally.features.audits.rules.blueprint import Change

_DELETE_VERBS = word_set("delete del destroy purge wipe erase truncate rm rmdir unlink shred")
_WRITE_VERBS = word_set(
    "create update write edit modify insert upsert overwrite send set put remove rename save "
    "append move revoke enable disable activate deactivate terminate kill uninstall subscribe "
    "unsubscribe assign unassign submit publish approve reject mkdir chmod finalize"
)
# Also nouns, so not verbs in `reset_status` or `upload_history`.
_WRITE_VERBS_OR_NOUNS = word_set(
    "reset cancel upload install deploy restart reboot shutdown invite reply reserve ban suspend "
    "grant restore rollback revert notify"
)
# Verbs only before one of `_STORED_THINGS`: `book_flight`, but not `book_reviews` or `add_days`.
_WRITE_VERBS_WITH_OBJECT = word_set(
    "add post book schedule place merge push email close archive mark change patch replace store "
    "clear fork register lock unlock block apply commit"
)
_STORED_THINGS = word_set(
    "file directory folder disk record row table database db collection index bucket user customer "
    "account member contact password order ticket issue message comment email mail sms tweet reply "
    "reaction label note page document event meeting appointment flight hotel room branch pr pull "
    "repo repository cart task item subscription server migration manifest commit change"
)
_DROPPED_THINGS = word_set("table database db schema collection index")
# Changing one of these is a computation, as in `truncate_text` and `create_summary`.
_COMPUTED_THINGS = word_set(
    "text string number summary chart plot embedding completion prompt poem whitespace duplicate "
    "stopword punctuation html markup query output response result list score background "
    "intersection union"
)
# These change what is stored whatever their object, as in `update_phone_number`.
_STORING_VERBS = word_set("delete destroy purge wipe update upsert overwrite save")
_PAYMENT_VERBS = word_set("refund charge transfer wire pay withdraw")
_PAYMENT_OBJECTS = word_set("money fund payment card invoice bill purchase transaction transfer")
_PAYERS = word_set("order customer user")  # `transfer_customer` is a handover, not a payment
_PAYMENTS = word_set("refund payment payout charge money fund withdrawal")
_PAYMENT_MAKERS = word_set("create issue process make send initiate execute submit capture move")
_READ_NOUNS = word_set("status history info details policy log logs stats")
_DETERMINERS = word_set("a an the all any every each one it them this these those their its new")
_PREPOSITIONS = word_set("of for from by with in on at about since between are is were was")

_NOUNS = _STORED_THINGS | _DROPPED_THINGS | _COMPUTED_THINGS | _PAYMENT_OBJECTS | _PAYMENTS
_VERBS = (
    _DELETE_VERBS
    | _WRITE_VERBS
    | _WRITE_VERBS_OR_NOUNS
    | _WRITE_VERBS_WITH_OBJECT
    | _PAYMENT_VERBS
    | _PAYMENT_MAKERS
    | {"drop"}
)
_WRITING_PAIRS = {("git", "push"), ("git", "commit"), ("write", "query"), ("kubectl", "apply")}
_MAX_OBJECT_WORDS = 8


def change_in_name(name: str) -> Change | None:
    """Returns None if the name has no known verb."""
    segments = name_segments(name)
    if any(pair == ("dry", "run") for segment in segments for pair in pairwise(segment)):
        return Change.NOTHING
    for index, segment in enumerate(segments):
        if len(segment) == 1 and segment[0] in _VERBS and index + 1 < len(segments):
            segment = [*segment, *segments[index + 1]]  # `refunds.create` is `create_refunds`
        changes = [c for c in map(_change_in_clause, name_clauses(segment)) if c is not None]
        if changes:
            return max(changes)
    return None


def change_in_description(description: str) -> Change:
    is_permanent = "permanently" in description.lower()
    changes = [Change.NOTHING]
    for (first, *rest), starts_sentence in stated_actions(description):
        if _is_used_as_verb(first, rest[0] if rest else "", starts_sentence):
            verb = base_form(first, _VERBS)
            verb = "erase" if verb == "remove" and is_permanent else verb
            verb = "drop" if verb == "truncate" else verb  # a table, and not a long reply
            changes.append(_change_by(verb, rest[:_MAX_OBJECT_WORDS]) or Change.NOTHING)
    return max(changes)


def _is_used_as_verb(word: str, following: str, starts_sentence: bool) -> bool:
    """It is a noun in "Updates from a feed", and in "Lists sales and refunds".

    "Deletes nothing" states no action either.
    """
    if following in _DETERMINERS:
        return True
    if following in ("no", "nothing"):
        return False
    verb = base_form(word, _VERBS)
    if starts_sentence and verb in _PAYMENT_VERBS and following in ("money", "funds"):
        return True
    has_object = base_form(following, _NOUNS) in _STORED_THINGS
    if not starts_sentence or following in _PREPOSITIONS:
        return has_object and verb in _DELETE_VERBS
    if has_object and word.endswith("s"):
        return True
    return word not in ("updates", "edits") and (verb in _DELETE_VERBS or verb in _WRITE_VERBS)


def _change_in_clause(words: Words) -> Change | None:
    """The first verb decides, so that a prefix such as `slack_` is skipped."""
    if words[0] in ("search", "list", "query", "view") and words[-1] in ("create", "delete"):
        words = words[-1:]  # the first word is a noun, as in `search_index_delete`
    if ("mark" in words and words[-1] == "read") or tuple(words[-2:]) in _WRITING_PAIRS:
        return Change.WRITE
    is_lookup = words[-1] in READ_VERBS or words[-1] in _READ_NOUNS
    for index, word in enumerate(words):
        if word in READ_VERBS:
            return Change.NOTHING
        if is_lookup and word not in _DELETE_VERBS and word not in _WRITE_VERBS:
            continue
        following = words[index + 1 :]
        if word in _WRITE_VERBS_WITH_OBJECT and "pull" not in following:
            following = _object_of(following)[-1:]  # `post_page_views` is about views
        if (change := _change_by(word, following)) is not None:
            return change
    return Change.NOTHING if is_lookup else None


def _change_by(verb: str, following: Words) -> Change | None:
    nouns = [base_form(word, _NOUNS) for word in following]
    if _is_payment(verb, nouns):
        return Change.PAYMENT
    # What is changed, and not its source, as in "a summary of a document".
    nouns = list(takewhile(lambda noun: noun not in ("of", "about"), nouns))
    is_stored = not _STORED_THINGS.isdisjoint(nouns)
    if nouns[:2] == ["a", "get"]:  # "Sends a GET request"
        return None
    if verb not in _STORING_VERBS and not is_stored and not _COMPUTED_THINGS.isdisjoint(nouns):
        return None
    if verb == "remove" and is_stored and nouns[:1] == ["all"]:
        return Change.DELETE
    if verb in _DELETE_VERBS or (verb == "drop" and not _DROPPED_THINGS.isdisjoint(nouns)):
        return Change.DELETE
    if verb in _WRITE_VERBS or verb in _WRITE_VERBS_OR_NOUNS:
        return Change.WRITE
    return Change.WRITE if is_stored and verb in _WRITE_VERBS_WITH_OBJECT else None


def _object_of(words: Words) -> Words:
    return list(takewhile(lambda word: word != "to" and word not in _PREPOSITIONS, words))


def _is_payment(verb: str, nouns: Words) -> bool:
    """The object's last word decides: `create_payment_link` and `refund_policy` pay nothing."""
    head = "".join(_object_of(nouns)[-1:])
    if verb in _PAYMENT_MAKERS:
        return head in _PAYMENTS
    if verb in ("refund", "charge", "pay") and (head in _PAYERS or not nouns):
        return True
    return verb in _PAYMENT_VERBS and head in _PAYMENT_OBJECTS
