import os
import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock

from pbem.board.building import build
from tests.board.hosting import Phone, hosted, need, with_vector_worker
from tests.board.pages import PHONE, BoardPage, served


@pytest.fixture
def show(browser):
    """Opens a board in Chromium. Afterwards, it must have asked no other host and raised no error."""
    with ExitStack() as stack:
        pages = []

        def open_board(board, size=PHONE, **how):
            server = stack.enter_context(served(board))
            context = browser.new_context(**size, reduced_motion="reduce", **how)
            stack.callback(context.close)
            pages.append(BoardPage(context.new_page(), server.address))
            pages[-1].server = server
            return pages[-1]

        yield open_board
    assert [trouble for page in pages for trouble in page.trouble] == []


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with the built board as `board/`. The processes of one run share it."""
    need("npm")
    run = tmp_path_factory.getbasetemp()
    site = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with FileLock(f"{site}.lock"):
        if not (site / "vectors").exists():
            build(site / "board")
            with_vector_worker(site / "board", site / "vectors")
    return site


@pytest.fixture
def site(built, tmp_path):
    """A copy of that, served on loopback."""
    with hosted(shutil.copytree(built, tmp_path / "site")) as server:
        yield server


@pytest.fixture
def phone(browser, site):
    """Opens tabs in one Chromium profile. Afterwards, none may have asked another host or raised an error."""
    tabs = []

    def open_tab(address=""):
        tabs.append(Phone(context, address if "://" in address else f"{site.url}index.html{address}"))
        return tabs[-1]

    with Phone.context(browser) as context:
        asked, open_tab.context = [], context
        context.on("request", lambda request: asked.append(request.url))
        yield open_tab
    assert [url for url in asked if not url.removeprefix("blob:").startswith(site.url[:-6])] == []
    assert [trouble for tab in tabs for trouble in tab.trouble] == []
