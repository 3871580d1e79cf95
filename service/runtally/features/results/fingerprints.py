"""Hashes what the gate compares between builds, so that it never has to read names or texts.

The hashes are stored. Changing one separates new results from their history.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b

from runtally.contract.results import Result
from runtally.report_formats.go_test import CRASH

# An object's hash, a memory address or a UUID: a part of a name that can change in every process.
_VOLATILE = re.compile(
    r"@[0-9a-f]{4,16}\b|\b0x[0-9a-f]{6,16}\b|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    re.IGNORECASE,
)
_UUID_GROUP = re.compile(r"-[0-9a-fA-F]{4}-")
_WORD_WITH_DIGIT = re.compile(r"(?<![\w-])(?=[\w-]*?\d)[\w-]++")
_JOINED_MASKS = re.compile(r"#(?>[.,:]++#)++")
# Go's progress lines come before the error.
_FIRST_LINE = re.compile(r"^[ \t]*+(?!=== |--- )(\S.*)", re.MULTILINE)
_ERROR_TYPE = re.compile(r"[\w.$]++(?:(?<=Error)|(?<=Exception))")
_SCANNED_CHARS = 4_096
_SIGNATURE_CHARS = 200
_TEST_HASH = blake2b(digest_size=8)


def hash_test(suite: str | None, name: str) -> bytes:
    """Hashes a test's identity. It is compared across releases, so never change it."""
    digest = _TEST_HASH.copy()  # quicker than making one
    digest.update(f"{suite or ''}\0{name}".encode())
    return digest.digest()


def short_hash(text: str | None) -> int:
    """Returns 32 bits, or 0 for no text."""
    return int.from_bytes(blake2b(text.encode(), digest_size=4).digest()) or 1 if text else 0


def stable_ids(results: Sequence[Result]) -> dict[int, int]:
    """Hashes each identity that has volatile parts without them. The keys are indexes."""
    identities = [f"{result.suite or ''}\0{result.name}" for result in results]
    joined = "".join(identities)
    # Most uploads have none, and these checks are far quicker than the pattern.
    if not ("@" in joined or "0x" in joined or "0X" in joined or _UUID_GROUP.search(joined)):
        return {}
    masked = (_VOLATILE.subn("#", identity) for identity in identities)
    return {
        index: int.from_bytes(hash_test(None, identity))
        for index, (identity, count) in enumerate(masked)
        if count
    }


def failure_signature(result: Result) -> int:
    """Hashes a failure's first line, with numbers and addresses masked. Returns 0 for no text.

    The upper 32 bits are a hash of the error's type alone, if the line starts with one.
    """
    text = (result.message or result.notes or "").strip()
    if text.startswith("Traceback"):  # Python names the error last
        text = text.rpartition("\n")[2]
    line = _FIRST_LINE.search(text[:_SCANNED_CHARS])
    if line is None:
        return 0
    masked = _WORD_WITH_DIGIT.sub("#", _VOLATILE.sub("#", line[1].strip()))
    error = _ERROR_TYPE.match(line[1])
    return short_hash(error and error[0]) << 32 | short_hash(
        _JOINED_MASKS.sub("#", masked)[:_SIGNATURE_CHARS]
    )


def error_type_of(signature: int) -> int:
    return signature >> 32


def is_panic(result: Result) -> bool:
    """Whether a Go test crashed its process, so that the rest of its package never ran."""
    return any(CRASH.search(text) for text in (result.message, result.output) if text)
