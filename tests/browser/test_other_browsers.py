"""A whole game and its review in WebKit, which iPhones run, and in Firefox.

Each is skipped where it isn't installed, unless BRISCOLA_REQUIRE_WEBKIT is set. Selenium is given every path, so it
never looks for a download.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser.tab import PATIENCE_MS
from browser.test_screens import LAYOUT_FAULTS

# The pauses between steps go altogether, so that the browser paints a trick once and not at every step.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (then, ms) => (ms > 0 && ms < 1000 ? queueMicrotask(then) : wait(then, ms));
"""
WAIT_FOR = """
const [selector, done] = arguments;
const timer = setInterval(() => {
    const found = document.querySelector(selector);
    if (!found || found.closest("[hidden]")) return;
    clearInterval(timer);
    done(found);
}, 50);
"""
PLAYABLE = "#hand [aria-disabled=false]:not(.to-give)"  # the card that could be exchanged would ask first
WATCH_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


@contextmanager
def virtual_screen(xvfb):
    """Yield the name of a display that nothing else uses."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not (driver and xvfb and program):
        give_up = pytest.fail if os.environ.get("BRISCOLA_REQUIRE_WEBKIT") else pytest.skip
        give_up("WebKit is missing: install Debian's webkit2gtk-driver and xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    # Reduced motion, since every frame of a card's flight would be painted in software.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with virtual_screen(xvfb) as display:
        # With no graphics card, WebKit is many times quicker without its compositor.
        environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        environment |= {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment)) as browser:
            yield browser


@contextmanager
def firefox(folder):
    driver, program = shutil.which("geckodriver"), shutil.which("firefox-esr") or shutil.which("firefox")
    if not (driver and program):
        pytest.skip("Firefox is missing: put firefox-esr or firefox, and geckodriver, on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(driver, env={**os.environ, "HOME": str(folder)})
    with webdriver.Firefox(options, service) as browser:
        yield browser


class Window:
    def __init__(self, browser):
        self.browser = browser
        browser.set_script_timeout(2 * PATIENCE_MS / 1000)

    def __getitem__(self, selector):
        """The first element that matches, once it shows."""
        return self.browser.execute_async_script(WAIT_FOR, selector)

    def phase(self):
        return self["#table:is([data-phase=turn], [data-phase=over])"].get_dom_attribute("data-phase")

    def layout_faults(self):
        return self.browser.execute_script(f"return ({LAYOUT_FAULTS})()")


@pytest.fixture(scope="module", params=[webkit, firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        browser.set_window_size(500, 800)
        yield Window(browser)


@pytest.mark.parametrize(
    ("query", "tricks"), [("", 20), ("&players=4&exchange=on", 10)], ids=["briscola", "brisca-pairs"]
)
def test_a_whole_game_and_its_review(window, site, query, tricks):
    recorded = site.http.get("/api/record").json()["games"]
    window.browser.get(f"{site.url}/?lang=en&pace=fast{query}")
    window.browser.execute_script(WATCH_FAULTS + HURRY)
    window.phase()
    face = window["#hand .card use"]
    assert window.browser.execute_script("return arguments[0].getBoundingClientRect().width", face) > 50
    assert window.layout_faults() == []

    window[PLAYABLE].click()
    played = 1
    while window.phase() == "turn":  # by key, since the page would take such quick taps for double ones
        window[PLAYABLE].send_keys(Keys.ENTER)
        played += 1
    assert played == tricks
    assert sum(map(int, window["#result-score"].text.split("–"))) == 120
    if not query:
        WebDriverWait(window, PATIENCE_MS / 1000).until(lambda _: window["#result-report"].text == "Result sent.")
    assert site.http.get("/api/record").json()["games"] == recorded + (not query)

    window["#ask-review"].click()
    assert window["#verdict"].text
    window["#next-trick"].click()
    assert window["#step-title"].text == "Trick 1"
    assert window.layout_faults() == []
    window.browser.back()
    assert window["#result-title"].text
    assert window.browser.execute_script("return faults") == []
