"""How soon a change reaches the table page, and what open pages cost the reply.

    .venv/bin/python -m bench.page

The host is the real command, typed to at a terminal, so on the real clock.
"""

import argparse
import contextlib
import itertools
import os
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from host.web.feed import CLOSE_CHECK
from testkit.page_host import PHONE, Command, launch_chromium, open_pages

PAGES = 20
BLOCK = 10  # Changes in a row, before the pages are closed or opened.
GAP = 0.15  # Seconds between changes, in which the pages are served.
TABLE = ("--game", "trou", "--players", "Léa,Hugo,Inès,Tom,Zoé", "--set", "trou.pace=manual")
# Notes when the frame that holds a new score has been drawn.
WATCH_SCORE = """() => {
    const score = () => document.querySelector(".score").textContent;
    const before = score();
    window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (score() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
    }).observe(document.body, { subtree: true, childList: true, characterData: true }));
}"""


@contextlib.contextmanager
def _round_under_way() -> Iterator[tuple[Command, Iterator[str]]]:
    """A host, and endless sentences that each change Léa's score."""
    with tempfile.TemporaryDirectory() as folder, Command(folder, *TABLE, terminal=True) as host:
        host.write("c'est parti")
        host.next_line()
        yield host, itertools.cycle(["pénalité pour Léa", "annule"])


def page_delays(changes: int) -> list[float]:
    """From a typed sentence to the new score, drawn by Chromium as one of the open pages."""
    from playwright.sync_api import sync_playwright

    delays = []
    with _round_under_way() as (host, sentences), open_pages(host.url, PAGES - 1), sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=PHONE)
        page.goto(host.url)
        page.wait_for_selector(".score")
        for sentence in itertools.islice(sentences, changes):
            page.evaluate(WATCH_SCORE)
            began = time.time()
            host.write(sentence)
            host.next_line()
            delays.append(page.evaluate("window.drawn") - began)
            time.sleep(GAP)
    return delays


def reply_delays(changes: int) -> dict[int, list[float]]:
    """From a typed sentence to its JSON line, by the number of open pages. Blocks alternate, to share any drift."""
    delays: dict[int, list[float]] = {0: [], PAGES: []}
    with _round_under_way() as (host, sentences):
        for pages in [0, PAGES] * max(changes // BLOCK, 1):
            with open_pages(host.url, pages):
                for sentence in itertools.islice(sentences, BLOCK):
                    time.sleep(GAP)
                    began = time.perf_counter()
                    host.write(sentence)
                    host.next_line()
                    delays[pages].append(time.perf_counter() - began)
            time.sleep(CLOSE_CHECK)
    return delays


def peak_megabytes(pages: int) -> float:
    with _round_under_way() as (host, _), open_pages(host.url, pages):
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{host.process.pid}/status").read_text())[0]) / 1024


def _summary(seconds: list[float]) -> str:
    figures = (statistics.median(seconds), statistics.quantiles(seconds, n=20, method="inclusive")[-1], max(seconds))
    return "median {:.1f} ms, 95th percentile {:.1f} ms, worst {:.1f} ms".format(*(1000 * each for each in figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--changes", type=int, default=100, help="for each figure")
    changes = max(parser.parse_args().changes, 2)
    print(f"Change to page, {PAGES} pages open: {_summary(page_delays(changes))}")
    replies = reply_delays(changes)
    for pages, delays in replies.items():
        print(f"Typed reply, {pages} pages open: {_summary(delays)}")
    print(f"Slow-down of the median: {statistics.median(replies[PAGES]) / statistics.median(replies[0]) - 1:+.1%}")
    print(f"Peak memory: {peak_megabytes(0):.0f} MB with no page, {peak_megabytes(PAGES):.0f} MB with {PAGES}")
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
