"""Saves and sealed files are read from the pages of each forum, also when a save spans posts."""

import hashlib
import random
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.saves.folder import parse_save
from pbem.saves.parts import Part
from pbem.saves.reading import Damaged, Parcel, parcels
from pbem.saves.save import Save
from pbem.testing.post import Post
from tests.forums import pages
from tests.forums.pages import SHAPES, in_code, posts_of


@pytest.fixture(scope="module")
def _five_begun(tmp_path_factory):
    return Post(tmp_path_factory.mktemp("five"), "fall-of-rome", {"players": "5"}).begin()


@pytest.fixture
def five(_five_begun, tmp_path):
    """A game whose save is too long for one post."""
    shutil.copytree(_five_begun.root, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("sent"))
    return Post.resumed(tmp_path)


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
def test_a_turn_is_played_through_saved_pages(five, pbem, shape):
    thread, page = posts_of(five, SHAPES[shape]), Path("page.html")
    page.write_bytes(shape(thread).encode())
    assert "".join(thread).count("BEGIN PBEM SAVE") > 1

    for seat in five.save.contents.waiting_for:
        assert "YOUR MOVE" in pbem(seat, "show", page).stdout
        sealed = pbem(seat, "seal", page, "-", "--out", "-", input=pbem(seat, "bot", page).stdout)
        thread.append(in_code(SHAPES[shape], sealed.stdout))
    page.write_bytes(shape(thread).encode())
    resolved = pbem("referee", "resolve", "game", page, "--text-only")

    assert (resolved.exit_code, five.save.number) == (0, 1), resolved.stderr
    newer = shape(thread + posts_of(five, SHAPES[shape]))
    assert Save.parse(newer.encode()).hash == five.save.hash


def test_two_saved_pages_are_read_as_one(five):
    *first, last = posts_of(five, "md")

    both = pages.discourse_attribute(first) + pages.discourse_script([last])

    assert Save.parse(both.encode()).hash == five.save.hash


def test_a_missing_part_is_named_and_no_older_save_stands_in(five, pbem):
    older = posts_of(five, "bbcode")
    Path("page.html").write_text(pages.phpbb(older + posts_of(five.play_on(1), "bbcode")[:-1]), "utf-8")

    shown = pbem("p1", "show", "page.html")

    assert shown.exit_code == 1
    assert "posted in 2 parts, and these are missing or damaged: 2" in shown.stderr


def test_the_tail_of_an_older_save_at_the_top_of_a_page_does_no_harm(five):
    tail = posts_of(five, "bbcode")[-1:]
    thread = tail + posts_of(five.play_on(1), "bbcode")
    thread += [five.by_bot(seat).read_text() for seat in five.save.contents.waiting_for]
    (page := five.root / "page.html").write_text(pages.phpbb(thread), "utf-8")

    assert Save.parse(page.read_bytes()).number == 1
    outcome = five.resolve(page)
    assert outcome.advanced and not outcome.refusals


def test_a_damaged_part_can_be_posted_again(five):
    first, second = five.save.parcel.armoured_within(30_000)
    damaged = first[:500] + first[600:]

    with pytest.raises(Refusal, match="missing or damaged: 1"):
        Save.parse((damaged + second).encode())
    assert Save.parse((damaged + second + first).encode()).hash == five.save.hash


def test_a_part_with_other_contents_gives_no_save_and_spoils_none(five):
    first, second = five.save.parcel.armoured_within(30_000)
    name = hashlib.sha256(five.save.parcel.body).hexdigest()[:16]
    other = replace(five.save.parcel, body=b"something else", part=Part(2, 2, name))

    with pytest.raises(Refusal):
        parse_save(Path("page"), (first + other.armoured()).encode())
    assert Save.parse((first + second + other.armoured()).encode()).hash == five.save.hash


def test_plain_text_that_speaks_of_a_script_is_not_taken_for_a_page(post):
    pasted = f"<ann@example.com> wrote: <script>\n{post.save.armoured()}"

    assert parcels(pasted.encode()) == [post.save.parcel]


@pytest.mark.parametrize("part", [Part(3, 2, "x"), Part(0, 2, "x"), Part(1, 10**9, "x")])
def test_a_part_with_impossible_numbers_is_damaged(part):
    (found,) = parcels(Parcel("save", "game", b"body", part=part).armoured().encode())

    assert isinstance(found, Damaged)


@pytest.mark.parametrize("seed", range(20))
def test_parts_fit_and_come_together_in_any_order_and_however_often_quoted(seed):
    dice = random.Random(seed)
    whole, limit = (
        Parcel("save", "f" * 32, dice.randbytes(dice.randint(1, 60_000))),
        dice.randint(2000, 30_000),
    )

    cut = whole.armoured_within(limit)
    thread = cut + dice.choices(cut, k=2)
    dice.shuffle(thread)

    assert max(map(len, cut)) <= limit
    assert parcels("".join(thread).encode()) == [whole]


@pytest.mark.parametrize("shape", [pages.discourse_attribute, pages.discourse_script, pages.discourse_json])
def test_words_in_a_post_are_not_read_as_json(post, shape):
    words = r'`"cooked":"-----BEGIN \u0050BEM SAVE-----" <script> <div data-preloaded="`'

    assert parcels(shape([words, *posts_of(post, "md"), words]).encode()) == [post.save.parcel]


@pytest.mark.parametrize("shape", [pages.discourse_attribute, pages.discourse_script, pages.discourse_json])
def test_a_page_cut_short_in_its_newest_save_is_refused(post, shape):
    page = shape(posts_of(post, "md") + posts_of(post.play_on(1), "md"))

    with pytest.raises(Refusal, match="truncated"):
        Save.parse(page[:-3000].encode())
