"""Who the loopback server answers, and the commands that start it."""

import json
import os
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from pbem.board.server import MAX_CALL
from tests.board.pages import board_of, served
from tests.conftest import ROOT

JSON = {"Content-Type": "application/json"}


def fetch(address, path="", body=None, **headers):
    parts = urlsplit(address)
    with closing(HTTPConnection(parts.hostname, parts.port, timeout=20)) as connection:
        target = path if path.startswith("/") else parts.path + path
        connection.request("POST" if body else "GET", target, body, JSON | headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


@pytest.fixture
def server(post):
    with served(board_of(post, "caesar")) as server:
        yield server


def test_it_listens_on_loopback_and_serves_the_page_and_its_calls(server):
    own = f"http://127.0.0.1:{server.server_address[1]}"

    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert fetch(server.address)[0] == fetch(server.address, "main.js")[0] == 200
    assert json.loads(fetch(server.address, "call", '{"call": "games"}', Origin=own)[1])["games"]


@pytest.mark.parametrize("body", [None, '{"call": "games"}'])
@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/call", {}),
        ("/wrong/call", {}),
        ("/%C5%82/call", {}),
        ("call", {"Host": "club.example"}),
        ("call", {"Host": "127.0.0.1"}),
        ("call", {"Origin": "http://club.example"}),
        ("call", {"Origin": "null"}),
    ],
)
def test_a_request_without_the_token_or_from_another_site_is_refused(server, path, headers, body):
    status, answer = fetch(server.address, path, body, **headers)

    assert status == 403 and server.token not in answer


@pytest.mark.parametrize("name", ["../report.html", "..%2Freport.html", "types.d.ts", "identity.key"])
def test_it_serves_only_the_files_of_the_page(server, name):
    assert fetch(server.address, name)[0] == 404


def test_a_bad_call_is_refused_and_the_next_is_answered(server):
    assert fetch(server.address, "call", "{}", **{"Content-Type": "text/plain"})[0] == 400
    assert fetch(server.address, "call", "{}", **{"Content-Length": str(MAX_CALL + 1)})[0] == 413
    for body in ("[", '{"call": "dance"}', '{"call": "open", "game": "../.."}', "[" * 100_000):
        assert "does not know" in json.loads(fetch(server.address, "call", body)[1])["refusal"]
    assert "games" in json.loads(fetch(server.address, "call", '{"call": "games"}')[1])


@pytest.mark.parametrize("command", ["board", "board SAVE", "play caesar --board"])
def test_the_first_line_printed_is_the_address(post, tmp_path, command):
    words = [str(post.folder.save_file(0)) if word == "SAVE" else word for word in command.split()]
    env = {**os.environ, "PBEM_HOME": str(post.home("caesar").path), "PYTHONPATH": str(ROOT)}
    line = [sys.executable, "-m", "pbem", *words, "--no-browser"]
    with subprocess.Popen(
        line, env=env, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            answer = json.loads(fetch(process.stdout.readline().strip(), "call", '{"call": "games"}')[1])
        finally:
            process.terminate()

    assert (answer["start"] is None) == (command == "board")


def test_a_damaged_save_is_refused_as_show_refuses_it(post, pbem):
    Path("0000.yaml").write_text(post.folder.save_file(0).read_text().replace("turns: 0", "turns: 1"))

    refused, shown = pbem("caesar", "board", "0000.yaml", "--no-browser"), pbem("caesar", "show", "0000.yaml")

    assert (refused.exit_code, refused.stderr) == (1, shown.stderr) and "edited or damaged" in shown.stderr
