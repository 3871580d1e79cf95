"""A JSON value that is kept as text."""


class EncodedJson:
    """`stored` has its keys as they were sent; `canonical` has them sorted, for digests.

    It is a plain class, since msgspec would encode the fields of a struct or a dataclass.
    """

    __slots__ = ("canonical", "stored")

    def __init__(self, stored: bytes, canonical: bytes) -> None:
        self.stored = stored
        self.canonical = stored if canonical == stored else canonical
