"""A board served on loopback, and a page of it that is played as a person would."""

from contextlib import contextmanager
from threading import Thread
from unittest.mock import patch

import msgspec

from pbem.board.calls import Board
from pbem.board.server import BoardServer
from pbem.player.ordering import bot_orders
from pbem.player.seat import take_seat
from pbem.saves.home import Home
from pbem.sealing.identity import Identity
from pbem.table.board_play import LocalBoard
from pbem.table.play import sit_down

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}

#: Each thing that can be tapped to make a move, as a point of the screen where it is on top.
TARGETS = """() => {
  const found = document.querySelectorAll(
    '.dock .row button:enabled:not(.card), .dock .card.offered, .battle button, '
    + '.picture .offered[data-piece], .layer-rings :is(.offered, .attack) circle.casing');
  return [...found].flatMap((node) => {
    if (node.tagName === 'BUTTON') return [{key: node.dataset.key ?? node.textContent, button: true}];
    const {x, y, width, height} = node.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...point)?.closest('.picture') ? [{point}] : [];
  });
}"""
BUTTONS = ".dock .row button:enabled:not(.card), .dock .card.offered, .battle button"


@contextmanager
def served(board, port=0):
    with BoardServer(board, port) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def local_board(root, game, seat=None, hot_seat=False, language="en", seed=0, **options):
    """The board of `pbem play`. The same seed gives the same dice."""
    home = Home(root / "home")
    home.ensure_identity(Identity(bytes([seed]) * 32))
    with patch("secrets.token_hex", lambda size: f"{seed:02x}" * size):
        sit_down(home, game, root / "game", seat, hot_seat, options, language)
    return LocalBoard(home, root / "game")


class BoardPage:
    def __init__(self, page, address, patience=15_000):
        self.page, self.trouble = page, []
        origin = address.rsplit("/", 2)[0]
        page.set_default_timeout(patience)
        page.on("pageerror", self.trouble.append)
        page.on("console", lambda message: message.type != "error" or self.trouble.append(message.text))
        page.on("request", lambda request: origin in request.url or self.trouble.append(request.url))
        page.goto(address)
        self.settle()

    def settle(self):
        self.page.wait_for_selector('#page[aria-busy="false"]', state="attached")
        return self

    def press(self, name, within="body", exact=False):
        self.page.locator(within).get_by_role("button", name=name, exact=exact).first.click()
        return self.settle()

    def tap(self, *subjects):
        """Tap each card in the hand, or piece or place on the map, wherever that is now."""
        for subject in subjects:
            kind, _, name = subject.partition(":")
            if kind == "card":
                self.page.locator(f'.hand [data-key="{subject}"]').first.click()
            else:
                self.page.locator(f'.picture g[data-{kind}="{name}"]').first.dispatch_event("click")
            self.settle()
        return self

    def type(self, text):
        if not self.page.locator("textarea").is_visible():
            self.press("Orders", ".tabs")
        self.page.locator("textarea").fill(text)
        return self.settle()

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    @property
    def draft(self):
        """The lines in the text box, which a phone shows only over the map."""
        is_shown = self.page.locator("textarea").is_visible()
        if not is_shown:
            self.press("Orders", ".tabs")
        lines = self.page.locator("textarea").input_value().splitlines()
        if not is_shown:
            self.press("Orders", ".tabs")
        return lines

    @property
    def scrolls(self):
        return self.page.evaluate(
            "(({scrollWidth, scrollHeight}) => scrollWidth > innerWidth || scrollHeight > innerHeight)"
            "(document.querySelector('#page'))"
        )

    def tap_at_random(self, chance, sending=0.7):
        """Tap one thing that the board marks. Return false when there is none.

        `sending` is the chance of sending a draft that is ready; with none, nothing is ever sent.
        """
        send, targets = (
            self.page.locator('[data-key="send"][data-ready]:enabled'),
            self.page.evaluate(TARGETS),
        )
        buttons = [target for target in targets if "button" in target]
        on_map = [target for target in targets if "point" in target]
        if sending and send.count() and (not targets or chance.random() < sending):
            send.dispatch_event("click")
        elif on_map and (not buttons or chance.random() < 0.5):
            self.page.mouse.click(*chance.choice(on_map)["point"])
        elif buttons:
            self.page.locator(BUTTONS).nth(chance.randrange(len(buttons))).dispatch_event("click")
        else:
            return False
        self.settle()
        return True


def call(board, name, /, **values):
    """Make a call as the page does."""
    return msgspec.json.decode(board.answer(msgspec.json.encode({"call": name, **values})))


def board_of(post, seat, number=None):
    """A player's board, opened at the newest save or at an earlier one."""
    board = Board(post.home(seat))
    board.start_at(post.folder.path if number is None else post.folder.save_file(number))
    return board


def play_by_bot(board, until, manner="stepwise"):
    """Let the bot play a local board's seat until its dossier is as wanted, or the game is over."""
    while True:
        player = take_seat(board.home, next(board.library.saves(board.start["game"])), board.start["seat"])
        if not player.dossier.question or until(player.dossier):
            return board
        assert "open" in call(board, "send", **board.start, text="\n".join(bot_orders(player, 1, manner)))
