"""Posts keep within the limit, use only their forum's markup, and leave users' text as text."""

import random
import re
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt

from pbem import games
from pbem.engine.events import News
from pbem.reports import forum
from pbem.reports.bundle import Report
from pbem.reports.rendering import bare_page
from pbem.saves.reading import Parcel, parcels
from pbem.saves.save import Save
from pbem.testing.post import Post
from tests.forums.pages import in_code, posts_of
from tests.reports.scenes import scene

TAGS = {"bbcode": {"b", "u", "i", "quote", "list", "code"}, "bgg": {"b", "i", "size", "q", "c"}}
TABLES = [(name, {}) for name in games.names()] + [("fall-of-rome", {"players": n}) for n in "1345"]
SAYINGS = [
    "[/q][/quote][c][code][roll]1d6[/roll] [thing=1][/thing]",
    "I <3 you <b>",
    "http://example.com www.example.com example.com ann@example.com",
    "@all #general :smile: :) ;) 8-) :D",
    "&#91;b&#93; &lt;",
    "``` **a** _b_ ~~c~~ \\",
    "1. first",
    "2) second",
    "- item",
    "---",
    "# big",
]


def check_markup(markup, post):
    assert 0 < len(post) <= forum.POST_LIMIT
    if markup == "md":
        assert len(re.findall("^```", post, re.MULTILINE)) % 2 == 0
        return
    opened = []
    for closing, tag in re.findall(r"\[(/?)(\w+)", post):
        assert tag in TAGS[markup]
        if closing:
            assert opened.pop() == tag
        else:
            opened.append(tag)
    assert not opened


@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_posts_fit_at_every_player_count(tmp_path, game, options):
    post = Post(tmp_path, game, options).begin()

    for markup in forum.MARKUPS:
        posts = posts_of(post, markup)
        for each in posts:
            check_markup(markup, each)
        assert Save.parse("".join(posts).encode()).hash == post.save.hash


def test_an_onlooker_gets_the_same_posts_from_show(tmp_path, pbem, no_maps):
    post = Post(tmp_path, "fall-of-rome", {"players": "4"}).begin()

    pbem("onlooker", "show", "game", "--out", "shown")

    assert (tmp_path / "shown" / "report-2.bgg").read_text("utf-8") == posts_of(post, "bgg")[1]


@pytest.mark.parametrize("markup", forum.MARKUPS)
@pytest.mark.parametrize("size", [21_500, 21_700, 43_000, 150_000])
def test_each_part_of_a_save_is_in_a_code_block_of_one_post(markup, size):
    whole = Parcel("save", "f" * 32, random.Random(size).randbytes(size))
    parts = whole.armoured_within(forum.ARMOUR_LIMIT)

    posts = Report(scene("opening")).posts(markup, parts)

    opening, closing = (re.escape(tag.strip()) for tag in in_code(markup, "|").split("|"))
    for post in posts:
        check_markup(markup, post)
    for part in parts:
        (post,) = (each for each in posts if part in each)
        assert re.search(f"{opening}(text)?\n(Part .*\n)?ARMOUR{closing}\n$", post.replace(part, "ARMOUR"))
    assert parcels("".join(posts).encode()) == [whole]


@pytest.mark.parametrize(
    "report",
    [
        "[b]War[/b]\n[list]\n" + "[*][b]Ann:[/b] marches on\n" * 4000 + "[/list]",
        "[code]\n" + "a row\n\n" * 9000 + "[/code]",
        "word " * 20_000,
        "x" * 70_000,
    ],
    ids=["list", "code", "line", "word"],
)
def test_a_paragraph_longer_than_a_post_is_cut_and_loses_nothing(report):
    posts = forum.split(report)

    for post in posts:
        check_markup("bbcode", post)
    kept, written = (re.sub(r"\s|\[/?(list|code)\]", "", each) for each in ("".join(posts), report))
    assert kept == written


@pytest.mark.parametrize("markup", forum.MARKUPS)
@pytest.mark.parametrize("saying", SAYINGS)
def test_a_name_or_a_message_adds_no_markup(markup, saying):
    def posted(words):
        known = scene("opening")
        said = News("orders.message", {"seat": "pompey", "to": None, "message": words})
        report = Report(replace(known, name=words, players=dict.fromkeys(known.players, words), news=[said]))
        (post,) = report.posts(markup, "SAVE")
        return post

    def tags(post):
        if markup == "md":
            return re.findall(r"</?\w+", MarkdownIt().enable("strikethrough").render(post))
        return re.findall(r"\[[^\]]*\]", post)

    post = posted(saying)

    assert tags(post) == tags(posted("plain"))
    assert not re.search(r"://|www\.|@\w|#general|:smile|[:;8]-?[)D]", post)
    assert markup != "bgg" or not re.search(r"<|&[#\w]", post)
    assert markup != "md" or "example.com" not in post


@pytest.mark.parametrize("saying", SAYINGS)
def test_markdown_shows_a_users_words_even_at_the_start_of_a_line(saying):
    shown = MarkdownIt().render(bare_page("report.md", [saying]))

    assert re.findall(r"<(\w+)", shown) == ["p"]
    assert unescape(shown[3:-5]).translate(str.maketrans("［］", "[]", "\u2060")) == saying


@pytest.mark.parametrize("markup", forum.MARKUPS)
def test_a_deadline_is_posted_as_it_is_written(markup):
    assert bare_page(f"report.{markup}", ["Due: 2027-01-03 18:30 UTC."]) == "Due: 2027-01-03 18:30 UTC.\n\n"
