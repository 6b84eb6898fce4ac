import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import serving

from browser.tab import PATIENCE_MS, Tab

QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    """The one that BRISCOLA_CHROMIUM names, or one on PATH, or None for Playwright's own."""
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"])
    return os.environ.get("BRISCOLA_CHROMIUM") or next(filter(None, on_path), None)


# Package scope: Playwright holds an event loop, which must be gone before other tests start their own.
@pytest.fixture(scope="package")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def open_tab(chromium, site):
    """Open the page in a fresh profile. A script error or a breach of the content policy fails the test."""
    tabs = []

    def call(address="/", server=site, **options):
        tabs.append(Tab(chromium, server.url, **options))
        tabs[-1].page.goto(address)
        return tabs[-1]

    yield call
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture(scope="package")
def run_js(chromium, site):
    """Call a JavaScript function with one of the page's modules and an argument. Values cross as JSON text."""
    tab = Tab(chromium, site.url)
    tab.page.goto("/record")
    yield tab.run_js
    tab.context.close()
