"""Reads what a span means, with one module for each way in which instrumentations say so."""

from runtally.features.traces.conventions import genai, openinference, vercel
from runtally.features.traces.conventions.meaning import Meaning
from runtally.features.traces.otlp.raw import RawSpan


def meaning_of(span: RawSpan) -> Meaning | None:
    """Vercel's comes first, since its spans have some of the GenAI attributes too."""
    return vercel.read(span) or genai.read(span) or openinference.read(span)
