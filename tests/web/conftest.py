"""`visit(served)` opens the app in a new browser profile. See browser.App for what it can do."""

import json

import pytest

from tests.accounts.conftest import _site, site
from tests.web.browser import DESKTOP, App, chromium

__all__ = ["_site", "site"]  # a hosted site for these tests alone

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (violation) => {
  throw new Error(`${violation.violatedDirective} refused ${violation.blockedURI}`);
})"""


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it ends before other folders' tests begin."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """A script error, a breach of the content security policy or a third party fails the test.

    `visit(server, path, device=PHONE, language="ur", theme="dark")`. With `path=None` the tab
    stays blank until `go()`.
    """
    contexts, faults = [], []

    def open_app(server, path="/", device=DESKTOP, **preferences):
        chosen = json.dumps({"state": preferences, "version": 0})
        stored = [{"name": "finsense.preferences", "value": chosen}]
        state = {"origins": [{"origin": server.url, "localStorage": stored}]}
        context = browser.new_context(
            **device, reduced_motion="reduce", storage_state=state if preferences else None
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
        app = App(context.new_page(), server.url)
        return app.go(path) if path else app

    yield open_app
    for context in contexts:
        context.close()
    assert not faults
