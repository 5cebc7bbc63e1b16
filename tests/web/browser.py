"""Chromium on the built app, for the browser tests and the benchmark."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

FRONTEND = Path(__file__).parents[2] / "frontend"
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def build():
    """Builds the app, if its source has changed since the last build."""
    built = FRONTEND / "dist" / "index.html"
    with FileLock(FRONTEND / "node_modules" / ".build.lock"):
        changed = max(file.stat().st_mtime for file in (FRONTEND / "src").rglob("*"))
        if not built.exists() or built.stat().st_mtime < changed:
            subprocess.run(["npm", "run", "--silent", "build"], cwd=FRONTEND, check=True)


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own."""
    build()
    expect.set_options(timeout=20_000)
    names = ("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), None)
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


class App:
    """One tab, and the things that a user does in it most."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.box = page.get_by_role("textbox", name="Message").or_(page.get_by_label("پیغام"))
        self.turns = page.locator(".turn")
        self.turn = self.turns.last
        self.answer = self.turn.locator(".answer")

    def go(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, title):
        return self.page.get_by_role("figure", name=title)

    def send(self, text):
        self.box.fill(text)
        self.page.locator(".composer-send").click()

    def ask(self, text):
        """Sends a question, and waits for its turn to end."""
        count = self.turns.count()
        self.send(text)
        expect(self.turns).to_have_count(count + 1)
        return self.finished()

    def finished(self):
        expect(self.turn).to_have_attribute("aria-busy", "false")
        return self.turn

    def download(self, button):
        """The text of the file that a button saves."""
        with self.page.expect_download() as saved:
            button.click()
        return saved.value.path().read_text(encoding="utf-8-sig")

    def assert_accessible(self):
        """axe-core finds nothing serious, and nothing makes the page scroll sideways."""
        if not self.page.evaluate("'axe' in window"):
            axe = FRONTEND / "node_modules" / "axe-core" / "axe.min.js"
            self.page.evaluate(axe.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            (fault["id"], node["html"], node["failureSummary"])
            for fault in found
            if fault["impact"] in {"serious", "critical"}
            for node in fault["nodes"]
        ]
        assert not serious, serious
        for part in self.page.locator("html, main, .page-scroll").all():
            assert part.evaluate("box => box.scrollWidth <= box.clientWidth")
