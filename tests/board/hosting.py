"""A built board on a static host on loopback, and a phone that visits it."""

import io
import json
import os
import shutil
import tarfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from pbem.sealing import boxes
from pbem.sealing.identity import Identity
from tests.board.pages import PHONE, BoardPage
from tests.sizes import THOROUGH


def need(*programs):
    """Skip a test that needs the network or these programs, unless it is asked for; in CI, fail it."""
    if not THOROUGH:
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
    """Serve a folder as `python -m http.server` does. `asked` has each path, with its status."""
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
  if (!event.target.href?.startsWith?.("mailto:")) return;
  event.preventDefault();
  window.mails.push(event.target.href);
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
        super().__init__(page, address, patience=60_000)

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

    def choose(self, name, data, within="main", settling=True):
        content = data.encode() if isinstance(data, str) else data
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator(f"{within} input[type=file]").set_input_files(file)
        return self.settle() if settling else self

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
        """Return the mail that Send has started, or else that the dialog's link starts."""
        if not self.page.evaluate("mails.length"):
            self.page.locator("dialog a[href^='mailto:']").click()
        return mail_in(self.page.evaluate("mails.pop()"))

    def wait_until_kept_for_offline(self):
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")
        return self


def with_vector_worker(board, copy):
    """Copy a build, with `vector_worker.py` as the module that its worker starts."""
    (built,) = (board / "builds").iterdir()
    shutil.copytree(built, copy)
    source = Path(__file__).with_name("vector_worker.py").read_bytes()
    with (
        tarfile.open(built / "python.bin") as old,
        tarfile.open(copy / "python.bin", "w:gz", compresslevel=1) as new,
    ):
        for entry in old:
            data = old.extractfile(entry).read()
            if entry.name.endswith("/hosted_board.pyc"):
                entry.name, entry.size, data = entry.name[:-1], len(source), source
            new.addfile(entry, io.BytesIO(data))


#: Given the text of vectors.json, it gives that worker's answer.
ASK_VECTOR_WORKER = """(call) => new Promise((done) => {
  const worker = new Worker("../vectors/worker.js", {type: "module"});
  worker.onmessage = ({data}) => (data.answer || data.failure) && done(data.answer ?? data.failure);
  worker.postMessage({id: 1, call, builds: "{}"});
})"""


def check_vectors(ask):
    """Assert that the page's cryptography gives docs/vectors.json, and agrees with the installed one."""
    source = (Path(__file__).parents[2] / "docs" / "vectors.json").read_text()
    vectors, answer = json.loads(source), ask(source)
    assert answer.startswith("{"), answer
    found, box = json.loads(answer), vectors["box"]
    first, second, *unusable = found.pop("sealed")
    others = [Identity(bytes([n]) * 32) for n in range(20)]

    assert found.pop("imported") > 300
    assert found == {
        "key": vectors["identity"]["key"],
        "derive": [one["gives"] for one in vectors["derive"]],
        "sign": [one["gives"] for one in vectors["sign"]],
        "verified": [True, False, False, False],
        "public": box["public"],
        "opened": [box["holds"], None, None, None, None],
        "others": [[other.key, boxes.public_half(other.seed)] for other in others],
    }
    assert boxes.unseal(bytes.fromhex(first), bytes.fromhex(box["private"]), "orders") == b'"from the page"'
    assert first[:64] != second[:64] and unusable == [None, None]
