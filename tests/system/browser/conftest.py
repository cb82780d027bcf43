from contextlib import ExitStack

import pytest

from testkit.page_host import CHROMIUM, PHONE, SKIPPING_CLOCK, launch_chromium

PATIENCE = 30_000  # Milliseconds. Only a failure waits this long.


@pytest.fixture(scope="package")
def browser():
    if CHROMIUM is None:
        pytest.skip("no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_phone(browser):
    """The test fails if a script does, if a page breaks its own policy, or if it looks beyond the host."""
    faults = []

    def open_page(**options):
        context = browser.new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce", **options)
        page = contexts.enter_context(context).new_page()
        page.add_init_script(SKIPPING_CLOCK)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda asked: asked.url.startswith("http://127.0.0.1:") or faults.append(asked.url))
        return page

    with ExitStack() as contexts:
        yield open_page
    assert faults == []


@pytest.fixture
def page(new_phone):
    return new_phone()
