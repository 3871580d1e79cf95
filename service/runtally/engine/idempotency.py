"""Idempotency keys, and the digests that distinguish a retry from a conflicting request."""

from collections.abc import Callable
from hashlib import blake2b

import msgspec
from msgspec import Raw, Struct

from runtally.contract.codec.encoded_json import EncodedJson
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.workspaces import IdempotencyRecord

DIGEST_VERSION = 1

RetryCheck = Callable[[UnitOfWork, IdempotencyRecord], bool]

_canonical_json = msgspec.json.Encoder(order="deterministic").encode


class IdempotencyKey(Struct):
    """A key under which a command takes effect at most once.

    Reusing it with another digest is a conflict, and `label` names the key in that error. Without
    a label, the command's rule handles the reuse. `is_retry` may accept another digest after all.
    """

    key: str
    digest: str
    label: str | None
    is_retry: RetryCheck | None = None

    def matches(self, uow: UnitOfWork, record: IdempotencyRecord) -> bool:
        return record.digest == self.digest or bool(self.is_retry and self.is_retry(uow, record))


def idempotent_by(key: str, body: object, label: str | None = None) -> tuple[IdempotencyKey]:
    return (IdempotencyKey(key, digest_of(body), label),)


def digest_of(*content: object) -> str:
    """Hashes a request. Digests are stored for ever, so a change needs a new `DIGEST_VERSION`.

    Fields are hashed by name and defaults are omitted, so a request type can gain fields.
    """
    fields = msgspec.to_builtins(content, order="sorted", builtin_types=(Raw,), enc_hook=_canonical)
    return blake2b(_canonical_json(fields), digest_size=16).hexdigest()


def _canonical(value: EncodedJson) -> Raw:
    return Raw(value.canonical)
