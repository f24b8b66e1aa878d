from contextlib import ExitStack

import pytest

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
