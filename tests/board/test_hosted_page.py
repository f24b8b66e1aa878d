"""The built board in Chromium, at a phone's size, from a static host."""

import json
import re
import shutil
from random import Random

import pytest
from msgspec.structs import replace

from pbem import __version__
from pbem.board import building
from pbem.engine.errors import Refusal
from pbem.player import backup, ordering
from pbem.player.memory import Memory
from pbem.referee.auditing import audit
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace
from pbem.saves.save import Save
from pbem.testing.post import Post
from tests.board.hosting import ASK_VECTOR_WORKER, Phone, check_vectors, need
from tests.board.mailed import invite_bob, link_in, post_to
from tests.conftest import GAME, PLAYERS, snapshot
from tests.mail.club import BOB, REFEREE, attached, body, words
from tests.releases import release

SHORTEST = "caesar"


def tap_until_sent(tab, chance):
    while not tab.page.locator("dialog").count():
        assert tab.tap_at_random(chance, sending=1)
    return tab


def open_link(phone, tab, club):
    """Follow the link in Bob's report: for one save in a new tab, and else, which is quicker, in this one."""
    link = link_in(club.report(BOB))
    if club.save.number != 2:
        tab.page.keyboard.press("Escape")
        return tab.follow(link)
    tab.page.close()
    return phone(link)


def key_of(post, seat="caesar"):
    return backup.backup(post.home(seat), post.identity(seat))


def files_in(folder):
    return {path.relative_to(folder): data for path, data in snapshot(folder).items()}


def test_the_pages_cryptography_passes_the_vectors(browser, site):
    with Phone.context(browser) as context:
        (page := context.new_page()).goto(f"{site.url}manifest.json")
        check_vectors(lambda vectors: page.evaluate(ASK_VECTOR_WORKER, vectors))


def test_a_second_build_is_the_same_byte_for_byte_and_a_third_needs_no_npm(built, tmp_path, monkeypatch):
    again = shutil.copytree(built / "board", tmp_path / "again")
    next(again.glob("builds/*/python.bin")).write_bytes(b"damaged")
    steps = []

    building.build(again, steps.append)
    monkeypatch.setenv("PATH", "")
    building.build(again, steps.append)

    assert len(steps) == 3 and files_in(again) == files_in(built / "board")


def test_a_library_with_another_hash_is_refused(tmp_path, monkeypatch):
    need("npm")
    pinned = {**building._sources(), "requirements.txt": b"rfc8785==0.1.4 --hash=sha256:" + b"0" * 64}
    monkeypatch.setattr(building, "_sources", lambda: pinned)

    with pytest.raises(Refusal, match="DO NOT MATCH THE HASHES"):
        building.build(tmp_path / "board")


def test_a_whole_game_by_plain_reply_from_each_mails_link_to_its_receipt(empty, site, phone):
    chance = Random(1)
    invite_bob(empty, SHORTEST, site.url, pace=Pace.chosen("3d", zone="Europe/Warsaw"))
    tab = phone(link_in(empty.report(BOB)))
    while empty.waiting:
        tap_until_sent(tab, chance)
        assert "report=" not in tab.page.url and not tab.scrolls
        assert "are accepted" in words(post_to(empty, *tab.mail()))
        tab = open_link(phone, tab, empty)

    assert "win" in tab.text(".wanted")
    assert empty.save.number > 5 and not any("?" in path or "#" in path for path, _ in site.asked)


def test_a_whole_game_with_a_key_from_the_invitation_to_the_audit(empty, site, phone):
    chance = Random(2)
    seat = invite_bob(empty, SHORTEST, site.url, plain=False, pace=Pace.chosen("3d", zone="Europe/Warsaw"))
    (link,) = [line for line in body(empty.last(BOB)).splitlines() if line.startswith(site.url)]
    tab = phone(link).choose(*attached(empty.last(BOB)).popitem())
    tab.press("Take the seat").press("Make a new key")
    assert not tab.page.locator("a[href^='mailto:']").count()
    post_to(empty, *tab.choose("key.txt", tab.downloaded("Save the backup"), within="dialog").mail())

    while empty.waiting:
        report, name = empty.report(BOB), f"{empty.save.number:04}.yaml"
        tab = tap_until_sent(open_link(phone, tab, empty).choose(name, attached(report)[name]), chance)
        assert "accepted" in words(post_to(empty, *tab.mail()))

    reveal(empty.referee, empty.folder.path)
    audit(empty.folder)
    assert empty.save.number > 5 and not empty.save.contents.seats[seat].plain


def test_a_forum_game_goes_by_pasting_and_copying_and_its_key_moves_both_ways(phone, pbem, tmp_path):
    post, tab = Post(tmp_path, GAME, players=PLAYERS), phone()

    def resolve(posted, other):
        (tmp_path / "thread.txt").write_text(f"Ann wrote:\n{posted}")
        assert post.resolve(tmp_path / "thread.txt", other).advanced
        return (post.folder.reports(post.save.number) / "public" / "report.bgg").read_text()

    pbem("caesar", "keygen")
    tab.paste((post.folder.path / "invites" / "caesar.pbem").read_text()).press("Take the seat")
    tab.page.locator("dialog textarea").fill(pbem("caesar", "key", "export", "-").stdout)
    report = resolve(tab.settle().copied("Copy for a forum"), post.join("pompey"))
    tab.games().paste(report).send("\n".join(ordering.bot_orders(post.player_seat("caesar"))))
    posted = tab.copied("Copy for BoardGameGeek")
    assert posted.startswith("[c]\n")
    resolve(posted, post.by_bot("pompey"))

    pbem("caesar", "key", "import", "-", input=tab.games().press("Back it up").downloaded("Save the backup"))
    assert [file.number for file in Memory(post.home("caesar"), post.terms.id).sealed()] == [0]


def test_a_save_opens_from_the_clubs_site_with_its_chain_and_from_no_other(phone, site, under_way):
    saves = shutil.copytree(under_way.folder.saves, site.folder / "games" / "rubicon" / "saves")
    tab = phone().paste(under_way.home("caesar").identity_file.read_text())
    tab.follow("#save=../games/rubicon/saves/0001.yaml")
    assert "Ann" in tab.text(".facts")

    other = Save.signed(under_way.referee, replace(under_way.folder.read(4).contents, turns=77))
    (saves / "0004.yaml").write_text(other.to_yaml())
    assert "forked" in tab.follow("#save=../games/rubicon/saves/0008.yaml").text("dialog")
    elsewhere = site.url.replace("127.0.0.1", "localhost")
    assert "only from its own site" in tab.games().follow(f"#save={elsewhere}0001.yaml").text("dialog")


def test_a_clubs_site_has_the_board_and_its_game_links_to_it(phone, site, under_way, pbem):
    shutil.copytree(under_way.folder.path, under_way.root / "club" / "rubicon")
    assert pbem("referee", "site", "club", "--out", site.folder, "--board").exit_code == 0
    page = site.folder / "games" / "rubicon" / "index.html"
    (link,) = re.findall(r'href="\.\./\.\./board/index.html(#[^"]+)"', page.read_text("utf-8"))

    tab = phone().paste(under_way.home("caesar").identity_file.read_text()).follow(link)

    assert "Ann" in tab.text(".facts")


def test_a_cut_link_says_so_and_the_mails_text_opens_and_long_orders_are_copied(empty, site, phone):
    seat = invite_bob(empty, SHORTEST, site.url)
    report = empty.report(BOB)
    tab = phone(link_in(report)[:-40])
    assert "cut short" in tab.text("dialog")

    tab.games().paste("Open the board", body(report, "html"))
    tab.send("".join(f"say {'żółw ' * 60}{n}\n" for n in range(2)) + empty.advice_for_bob(seat))

    assert "too long" in tab.text("dialog") and tab.page.evaluate("mails") == []
    assert "are accepted" in words(post_to(empty, REFEREE, "", tab.copied("Copy the orders")))


def test_the_bot_is_played_with_progress_shown_and_then_offline(phone, site):
    phone.context.add_init_script(
        "window.shown = new Set();"
        "new MutationObserver(() => shown.add(document.querySelector('#loading p')?.textContent))"
        ".observe(document, {childList: true, subtree: true})"
    )
    tab = phone(f"#play={SHORTEST}").wait_until_kept_for_offline()
    assert any("Downloading" in (step or "") for step in tab.page.evaluate("[...shown]"))
    session = phone.context.new_cdp_session(tab.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert len([path for path, status in site.asked if path.endswith(".bin") and status == 200]) == 2
    tab.page.close()

    site.shutdown()
    site.server_close()
    tab, chance = phone(f"{site.url}#play={SHORTEST}"), Random(0)
    while "save=2" not in tab.page.url:
        assert tab.tap_at_random(chance)
    assert "save=2" in phone(f"#play={SHORTEST}").page.url


def test_tabs_share_what_is_kept_and_lost_storage_costs_only_the_backups_opening(phone, site, post):
    def lose_storage(tab):
        how = {"origin": site.url[:-7], "storageTypes": "indexeddb,local_storage"}
        phone.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", how)

    first, second = phone(), phone()
    first.paste(key_of(post))
    assert "Ann" in second.choose("0000.yaml", post.save.to_yaml()).text(".facts")
    assert "Your move" in first.games().text(".game")

    lose_storage(first)
    first.games().page.reload()
    assert "Your move" in first.settle().text(".game")

    second.page.close()
    lose_storage(first)
    first.page.reload()
    assert "open its backup" in first.settle().choose("0000.yaml", post.save.to_yaml()).text(".prompt")
    assert "Ann" in first.paste(key_of(post)).press("Your move").text(".facts")


def test_a_browser_that_keeps_nothing_says_so_and_still_makes_the_move(empty, site, phone):
    refusal = "Object.defineProperty(self, '%s', {get() { throw new Error('denied') }});"
    worker = next(site.folder.glob("board/builds/*/worker.js"))
    worker.write_text(refusal % "indexedDB" + worker.read_text("utf-8"), "utf-8")
    (site.folder / "board" / "builds.json").write_text("{}")  # It has the true worker's hash.
    phone.context.add_init_script(refusal % "localStorage")
    seat = invite_bob(empty, SHORTEST, site.url)

    tab = phone(link_in(empty.report(BOB)))

    assert "keep nothing" in tab.text(".prompt")
    tab.send(empty.advice_for_bob(seat))
    assert len(tab.page.evaluate("mails")) == 1
    assert "are accepted" in words(post_to(empty, *tab.mail()))


def test_from_a_file_it_does_not_start_and_keeps_nothing(browser, built):
    with Phone.context(browser) as context:
        (page := context.new_page()).goto((built / "board" / "index.html").as_uri())

        assert "does not run from a file" in page.inner_text("#loading")
        assert page.evaluate("async () => [localStorage.length, await indexedDB.databases()]") == [0, []]


def test_a_save_opens_in_the_build_with_its_rules_or_else_goes_unchecked(
    phone, site, post, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (earlier,) = json.loads((site.folder / "board" / "builds.json").read_text())["builds"]
    changes = [
        ("pbem/__init__.py", __version__, "9.0.0"),
        ("pbem/games/julius_caesar/game.py", "revision = 2", "revision = 3"),
    ]
    assert (
        release(tmp_path / "later", changes)("ann", "board", "--build", site.folder / "board").exit_code == 0
    )

    tab = phone().paste(key_of(post))
    tab.choose("0000.yaml", post.save.to_yaml(), settling=False).page.wait_for_url(
        f"**/{earlier['name']}.html#*"
    )
    assert tab.settle().page.locator('[data-key="send"]').count()

    (site.folder / "board" / f"{earlier['name']}.html").unlink()
    assert (
        release(tmp_path / "again", changes)("ann", "board", "--build", site.folder / "board").exit_code == 0
    )
    tab = phone().press("Your move")
    assert "9.0.0" in tab.text(".prompt") and __version__ in tab.text(".prompt")
    assert tab.page.locator(".picture g[data-piece]").count()
    tab.press("Type orders").page.locator("dialog textarea").fill(
        "\n".join(ordering.bot_orders(post.player_seat("caesar")))
    )
    (tmp_path / "sent").joinpath("orders").write_text(tab.press("Send unchecked").downloaded("Save the file"))
    assert post.resolve(tmp_path / "sent" / "orders", post.by_bot("pompey")).advanced
