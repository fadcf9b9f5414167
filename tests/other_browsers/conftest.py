"""Firefox and WebKit under Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.windows import Window
from tests.servers import unavailable

FIREFOX_PREFERENCES = {
    # The site is at a number, so this stops whatever the lines below miss.
    "network.dns.disabled": True,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.unified": False,
}


def program(*names):
    found = next(filter(None, map(shutil.which, map(str, names))), None)
    return found or unavailable(f"{names[0]} is not installed.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.preferences.update(FIREFOX_PREFERENCES)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def screen():
    """WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *installed)
    options.add_argument("--automation")
    path = program("WebKitWebDriver")
    with screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            # Without a graphics card, compositing takes most of the time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


# Each browser has a process of its own, since much of the time goes on watching animations.
@pytest.fixture(
    scope="session",
    params=[
        pytest.param(firefox, marks=pytest.mark.xdist_group("firefox")),
        pytest.param(webkit, marks=pytest.mark.xdist_group("webkit")),
    ],
)
def driver(request):
    # Selenium is not to download a driver or to report its use.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture
def window(driver, site):
    """The test fails on an error that a loaded page's scripts do not catch."""
    window = Window(driver, site)
    yield window
    errors = window.take_errors()
    driver.get("about:blank")
    assert not errors
