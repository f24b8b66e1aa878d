"""The built board in WebKit and in Firefox: the vectors, and a turn of each game from its mail's link."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from pbem import games
from tests.board.hosting import ASK_VECTOR_WORKER, NOTE_MAILS, check_vectors, need
from tests.board.mailed import invite_bob, link_in, post_link
from tests.board.pages import BUTTONS
from tests.mail.club import BOB, Club, words

#: Firefox is to ask no other host for anything by itself.
_QUIET = {
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "media.gmp-manager.updateEnabled": False,
}


@contextmanager
def firefox():
    need("firefox-esr", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for name, value in _QUIET.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    need("WebKitWebDriver", "Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def settle(driver):
    WebDriverWait(driver, 120, 0.05).until(
        lambda _: driver.find_elements("css selector", '#page[aria-busy="false"]')
    )


def tap_a_move(driver, chance):
    """Tap buttons and lit places at random until the draft is ready, and then Send."""
    for _ in range(60):
        ready = driver.find_elements("css selector", '[data-key="send"][data-ready]:enabled')
        target = (
            ready
            or [
                chance.choice(
                    driver.find_elements("css selector", f"{BUTTONS}, .picture .offered[data-piece]")
                )
            ]
        )[0]
        driver.execute_script("arguments[0].dispatchEvent(new MouseEvent('click', {bubbles: true}))", target)
        settle(driver)
        if ready:
            return
    pytest.fail("no move came of the taps")


def follow(driver, address):
    driver.execute_script(
        "history.pushState(null, '', arguments[0]); dispatchEvent(new Event('popstate'))", address
    )
    settle(driver)


@pytest.mark.parametrize("start", [webkit, firefox])
def test_a_turn_of_each_game(start, site, tmp_path, no_maps):
    with start() as driver:
        driver.set_script_timeout(120)
        driver.set_window_size(500, 800)
        driver.get(f"{site.url}index.html#play=caesar")
        settle(driver)
        tap_a_move(driver, Random(0))
        assert "save=1" in driver.current_url

        driver.execute_script(NOTE_MAILS)
        for game in games.names():
            invite_bob(club := Club(tmp_path / game), game, site.url)
            follow(driver, link_in(club.report(BOB)))
            tap_a_move(driver, Random(0))
            mailto = driver.find_element("css selector", "dialog a.primary").get_attribute("href")
            assert "are accepted" in words(post_link(club, mailto))

        ask = f"({ASK_VECTOR_WORKER})(arguments[0]).then(arguments[1])"
        check_vectors(lambda vectors: driver.execute_async_script(ask, vectors))
