from tests.support.browser import api_key, browser, page, send  # noqa: F401
