import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import serving

from browser.tab import PATIENCE_MS, PHONE, Tab, new_profile

QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Fewer processes and threads, and no optimising compiler: a test's page is too short-lived to gain from them.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--max-lazy --no-maglev --no-turbofan --single-threaded",
]
START_FROM = """if (location.pathname === "/" && history.state === null) history.replaceState(ENTRY, "")"""


def find_chromium():
    """The one that BRISCOLA_CHROMIUM names, or one on PATH, or None for Playwright's own."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    on_path = map(shutil.which, names)  # the lightest first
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


@pytest.fixture(scope="package")
def profile(chromium, site):
    """Most tests share one profile: a new one costs a second, and the page keeps nothing in it."""
    context = new_profile(chromium, site.url)
    yield context
    context.close()


@pytest.fixture
def open_tab(chromium, site, profile):
    """Open the page. `fresh`, or any option of Playwright's, gives it a profile of its own. With `entry`, it
    starts as a duplicated or discarded tab does, from that history entry.

    A script error or a breach of the content policy fails the test.
    """
    tabs = []

    def call(address="/", size=PHONE, hurry=True, seed=1, fresh=False, entry=None, **options):
        context = new_profile(chromium, site.url, **options) if fresh or options else profile
        tabs.append(Tab(context, size, hurry, seed if entry is None else None))
        if entry is not None:
            tabs[-1].page.add_init_script(START_FROM.replace("ENTRY", json.dumps(entry)))
        tabs[-1].page.goto(address)
        return tabs[-1]

    yield call
    for tab in tabs:
        (tab.page if tab.context is profile else tab.context).close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture(scope="package")
def run_js(profile):
    """Call a JavaScript function with one of the page's modules and an argument. Values cross as JSON text."""
    tab = Tab(profile)
    tab.page.goto("/record")
    return tab.run_js
