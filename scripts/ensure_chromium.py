"""Make sure that the browser tests have a Chromium: find one, or else install one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from browser.conftest import find_chromium


def playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def installed_by_apt() -> bool:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    command = "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
    return subprocess.run(command, shell=True, check=False).returncode == 0


def installed_by_playwright() -> bool:
    return subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode == 0


if __name__ == "__main__" and not (
    find_chromium() or playwright_has_one() or installed_by_apt() or installed_by_playwright()
):
    sys.exit("The browser tests need Chromium: install it, or name it in BRISCOLA_CHROMIUM.")
