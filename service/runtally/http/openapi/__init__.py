"""The OpenAPI document, and the page that shows it."""

from runtally.http.openapi.document import openapi_document

__all__ = ["openapi_document"]
