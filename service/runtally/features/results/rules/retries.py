"""Recognises a retried upload, even if the readers have changed since it was stored.

An upload's digest is of its parsed results, so a change to a reader changes the digest of the same
file. The file itself is not kept. When a stored digest predates the last change to an upload's
reader, the two cannot be compared: the upload then counts as a retry, and the reply says so.
"""

from runtally.engine.idempotency import RetryCheck, digest_of
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.workspaces.rules.agents import is_uuid
from runtally.models.records import compound_key
from runtally.models.uploads import LINKS_BEFORE_VERSION, Upload, UploadLink
from runtally.models.workspaces import IdempotencyRecord

NOT_COMPARED = (
    "This upload was taken as a retry, and stored nothing. An earlier release of runtally stored "
    "the original and read files differently, so the two could not be compared. If these are new "
    "results, send them with a higher `attempt`."
)


def is_retry_of(uow: UnitOfWork, link: UploadLink, upload: Upload) -> bool:
    if link.digest == upload.digest:
        return True
    if _predates_reader(link, upload):
        uow.warnings.append(NOT_COMPARED)
        return True
    return False


def retry_check(upload: Upload, *content: object) -> RetryCheck:
    """Makes `is_retry` for an idempotency key that digests `content` and the upload's digest.

    It substitutes each older stored digest for the upload's, so `content` must still match.
    """

    def is_retry(uow: UnitOfWork, record: IdempotencyRecord) -> bool:
        run_id = record.subject
        if not is_uuid(run_id):  # the key was used for something else
            return False
        links = uow.find(
            LINKS_BEFORE_VERSION,
            compound_key(run_id, str(upload.reader_version)),
            lambda link: link.run_id == run_id and _predates_reader(link, upload),
        )
        return any(
            digest_of(*content, link.digest) == record.digest and is_retry_of(uow, link, upload)
            for link in links
        )

    return is_retry


def _predates_reader(link: UploadLink, upload: Upload) -> bool:
    return (link.digest_version or 1) < upload.reader_version
