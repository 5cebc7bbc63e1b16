"""The size of the first screen, and how a chat of 500 messages opens and scrolls.

The chat is made through the real stack on the invented data, and each answer has a chart, quotes
or tables. Every opening is in a new browser profile, with nothing cached.
"""

import gzip
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from bench._serving import serving
from tests.replay.fixtures import INVENTED_DATA
from tests.web.browser import DESKTOP, chromium

TURNS = 250
OPENINGS = 5
COMMANDS = ("/quote AAPL MSFT", "/profile AAPL TM", "/macro DGS10", "/compare AAPL MSFT 2025")

_OPENED_AT = """() => {
  const screenIsFull = document.querySelector(".page-scroll")?.scrollTop > 0;
  const drawn = document.querySelector(".turn:last-of-type .card");
  return screenIsFull && drawn && !document.querySelector(".loading") && performance.now();
}"""

# Up through the whole chat as its pages load, at the speed of a hard flick.
_FRAME_TIMES = """async (turns) => {
  const [box, times] = [document.querySelector(".page-scroll"), []];
  let last = await new Promise(requestAnimationFrame);
  while (box.scrollTop > 0 || box.querySelectorAll(".turn").length < turns) {
    if (times.length > 30_000) throw new Error("the top was never reached");
    box.scrollTop -= 150;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}"""


def measure(data: Path | None) -> dict[str, float]:
    with serving(INVENTED_DATA) as server, chromium() as browser:
        chat = None
        for command in islice(cycle(COMMANDS), TURNS):
            chat = server.ask(command, chat).chat
        return {
            "first_screen_script_kb": _script_kb(browser, server.url),
            "messages": 2 * TURNS,
            **_timings(browser, f"{server.url}/chat/{chat}"),
        }


def _script_kb(browser: Browser, url: str) -> float:
    with browser.new_page(**DESKTOP) as page:
        replies = []
        page.on("response", lambda reply: replies.append(reply))
        page.goto(url, wait_until="networkidle")
        scripts = [reply.body() for reply in replies if reply.url.endswith(".js")]
    return round(sum(len(gzip.compress(script, 6)) for script in scripts) / 1000, 1)


def _timings(browser: Browser, url: str) -> dict[str, float]:
    openings = []
    for left in reversed(range(OPENINGS)):
        with browser.new_page(**DESKTOP) as page:
            page.goto(url, wait_until="commit")
            openings.append(page.wait_for_function(_OPENED_AT).json_value())
            if not left:
                frames = page.evaluate(_FRAME_TIMES, TURNS)
    return {
        "open_ms": round(median(openings)),
        "frame_median_ms": round(median(frames), 1),
        "frame_p95_ms": round(quantiles(frames, n=20)[-1], 1),
        "frame_longest_ms": round(max(frames), 1),
        "frames_over_50_ms_percent": round(100 * sum(ms > 50 for ms in frames) / len(frames), 1),
    }
