"""A built board on a static host on loopback, and a phone that visits it."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from tests.board.pages import PHONE, BoardPage
from tests.sizes import THOROUGH


def need(*programs):
    """Skip a test that needs the network or these programs, unless it is asked for; in CI, fail it."""
    if not (THOROUGH or os.environ.get("PBEM_BUILT_BOARD")):
        pytest.skip("building the board needs npm and the network: set PBEM_THOROUGH=1")
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing[0]} is not installed")


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_message(self, format, *args):
        pass


@contextmanager
def hosted(folder):
    """Serve a folder as `python -m http.server` does. `asked` has each path, with the status of its answer."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=str(folder))) as server:
        server.asked, server.folder = [], folder
        server.url = f"http://127.0.0.1:{server.server_address[1]}/board/"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


#: No mail program may start, so the links that would start one are noted instead.
NOTE_MAILS = """
window.mails = [];
addEventListener("click", (event) => {
  if (event.target.href?.startsWith("mailto:")) (event.preventDefault(), window.mails.push(event.target.href));
}, true);
"""


def mail_in(mailto):
    """Return the address, the subject and the text of the mail that a link starts."""
    parts = urlsplit(mailto)
    fields = parse_qs(parts.query, keep_blank_values=True)
    return unquote(parts.path), fields["subject"][0], fields["body"][0].replace("\r\n", "\n")


class Phone(BoardPage):
    """A tab of the hosted board."""

    def __init__(self, context, address):
        page = context.new_page()
        page.on("dialog", lambda question: question.accept())
        super().__init__(page, address, patience=90_000)

    @staticmethod
    def context(browser, **how):
        context = browser.new_context(
            **PHONE, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"], **how
        )
        context.add_init_script(NOTE_MAILS)
        return context

    def follow(self, address):
        """Open another address of the same page, which does not start Python again."""
        self.page.evaluate(
            "(address) => (history.pushState(null, '', address), dispatchEvent(new Event('popstate')))",
            address,
        )
        return self.settle()

    def games(self):
        self.page.evaluate("document.querySelector('dialog')?.close()")
        return self.follow("#games")

    def choose(self, name, data, within="main"):
        content = data.encode() if isinstance(data, str) else data
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator(f"{within} input[type=file]").set_input_files(file)
        return self.settle()

    def paste(self, text, markup=""):
        self.page.evaluate(
            """([text, markup]) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              clipboardData.setData("text/html", markup);
              document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
            }""",
            [text, markup],
        )
        return self.settle()

    def copied(self, label):
        self.press(label, "dialog")
        self.page.locator("dialog").get_by_role("button", name="Copied").first.wait_for()
        return self.page.evaluate("navigator.clipboard.readText()")

    def downloaded(self, label):
        with self.page.expect_download() as started:
            self.page.get_by_role("link", name=label).click()
        return started.value.path().read_text("utf-8")

    def send(self, orders):
        self.type(orders).page.locator('[data-key="send"]').click()
        return self.settle()

    def mail(self):
        """Return the mail that Send has started; or, where it waits for a tap, that the dialog's link starts."""
        if not self.page.evaluate("mails.length"):
            self.page.locator("dialog a[href^='mailto:']").click()
        return mail_in(self.page.evaluate("mails.pop()"))

    def wait_until_kept_for_offline(self):
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")
        return self
