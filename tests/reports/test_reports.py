import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pbem.engine.errors import UnfinishedOrders
from pbem.engine.events import News
from pbem.engine.telling import Passage
from pbem.engine.text import text
from pbem.games.dossier import Dossier
from pbem.orders.checking import review
from pbem.orders.lines import split_lines
from pbem.orders.statements import understand
from pbem.reports import forum
from pbem.reports.bundle import Report
from pbem.reports.chronicle import luck
from pbem.saves.save import Save
from pbem.testing.post import Post
from tests.conftest import GAME
from tests.games.julius_caesar.positions import position
from tests.reports.scenes import SCENES, TITLE, dossiers, scene
from tests.sizes import THOROUGH

HOSTILE = '<b x="1">[url=a]b[/url] **c** [d](e) {{7*7}} &lt; @all \x1b[2J\u202e`'


def flat(words):
    return " ".join(words.split())


def checked(known, *lines):
    return review(
        known.book, known.seat, known.view, known.stored, known.question, split_lines("\n".join(lines))
    )


def test_a_battle_is_told_round_by_round_with_every_die():
    game = position({"Genua": ["Legio 10"]}, {"Rome": ["Legio 3:2"], "Utica": ["Legio 39"]})
    game.play("caesar", "move Legio 10 to Rome", "done", "always fight", "always stay")
    game.play("pompey", "done", "always fight", dice=[3, 6, 1, 4])

    told = Report(Dossier.of(TITLE, game.session, "caesar")).text()

    assert """
  Battle at Rome
    Caesar: attacks
    Round 1
      Caesar: fields Legio 10 (C4, III)
      Pompey: fields Legio 3 (C3, II of III)
      Pompey: Legio 3 fires: 1 hit [3 6]
        Caesar: Legio 10 falls to II
      Caesar: Legio 10 fires: 2 hits [1 4] *1
        Pompey: Legio 3 falls to I
        Pompey: Legio 3 is eliminated
""" in told  # fmt: skip
    assert "*1 always fight" in told
    assert "- Caesar won at Rome; Pompey lost 1 block" in told
    assert "Legio 39" not in told


def test_a_player_is_told_all_that_happened_since_they_last_acted(post):
    unread = {seat: list(post.save.contents.log) for seat in post.terms.humans}
    for _ in range(12 if THOROUGH else 6):
        acted = post.save.contents.waiting_for
        log = post.play_on(1).save.contents.log
        for seat in unread:
            unread[seat] = log if seat in acted else unread[seat] + log
            known = post.player_seat(seat).dossier
            rolls = [news.args["dice"] for news in unread[seat] if news.kind == "fire"]
            shown = re.findall(r"\[([1-6 ]+)\]", Report(known).text())
            assert [list(map(int, dice.split())) for dice in shown] == rolls
            assert [n.kind for n in known.news if n.kind in ("cards", "move")] == [
                n.kind for n in unread[seat] if n.kind in ("cards", "move")
            ]


def test_the_memory_aid_keeps_an_enemy_block_as_it_was_last_seen():
    game = position({"Genua": ["Legio 10"]}, {"Rome": ["Legio 3"]})
    game.play("caesar", "move Legio 10 to Rome", "done", "always fight", "always stay")
    game.play("pompey", "done", "always retreat to Neapolis or fight", dice=[6, 6, 6, 1, 6, 6])

    told = flat(Report(Dossier.of(TITLE, game.session, "caesar")).text())

    assert "Year 1, turn 1: Neapolis Legio 3 (C3, II of III)" in told
    assert re.search(r"CARDS PLAYED THIS YEAR -+ Caesar 4/1 Pompey 1/2", told)


def test_a_lapsed_order_is_told_first_with_its_reason():
    game = position({"Genua": ["Legio 10"]}, {"Neapolis": ["Legio 3"]}, cards=None, hands=[["4/1"], ["1/2"]])
    game.play("pompey", "play 1/2", "if second", "move Legio 3 to Rome", "done")
    game.play("caesar", "play 4/1", "move Legio 10 to Rome", "done")

    report = Report(Dossier.of(TITLE, game.session, "pompey"))

    notice = "Your order 'move Legio 3 to Rome' lapsed: the enemy has since come to Rome."
    assert flat(report.text()).index(notice) < flat(report.text()).index("WHAT HAPPENED")
    assert notice in flat(report.form().replace("#", ""))


class Words(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.words += data


@pytest.mark.parametrize("name", SCENES)
def test_plain_text_and_html_each_lose_no_fact(name):
    report = Report(scene(name))
    known = report.context
    facts = [known["wanted"], *known["standing"], *known["headlines"], *(o["note"] for o in known["offers"])]
    facts += [passage["text"] for chapter in known["story"] for passage in chapter["passages"]]
    facts += [
        item["text"] for t in known["tables"] for row in t["rows"] for item in (row["label"], *row["cells"])
    ]

    assert max(map(len, report.text().splitlines())) <= 72
    for shown in (flat(report.text()), flat(Words(report.html()).words)):
        assert [fact for fact in facts if flat(fact) not in shown] == []


@pytest.mark.parametrize(("manner", "options"), [("consulted", {"deployment": "free"}), ("stepwise", {})])
def test_every_line_that_a_form_offers_is_a_real_choice(manner, options):
    seen = {}
    for known in dossiers(2, manner, **options):
        seen.setdefault(known.question.kind, []).append(known)
    for known in (known for alike in seen.values() for known in alike[:2]):
        context = Report(known).context
        for line in split_lines("\n".join(line for offer in context["guide"] for line in offer["orders"])):
            understand(known.book, known.seat, line.text)
        ready = []
        for offer in context["offers"]:
            if offer["orders"] == ["if first"] or offer["note"].startswith("If you move"):
                break
            ready += [line for line in offer["orders"] if line != "continue"]
        assert ready
        for line in ready:
            errors = [fault.error for fault in checked(known, line).errors]
            later = known.question.kind == "battle_turn" and "it is not the battle turn" in str(errors[:1])
            assert later or all(isinstance(error, UnfinishedOrders) for error in errors), (line, errors)


def test_the_form_gives_back_the_standing_orders_so_that_deleting_a_line_drops_it():
    known = scene("crowded")
    form = Report(known).form().replace("always stay\n", "")

    kept = checked(known, form).filing.added_to(known.stored).standing

    assert [order.line for order in kept] == [
        o.line for o in known.stored.standing if o.line != "always stay"
    ]


@pytest.fixture(scope="module")
def hostile():
    said = News(
        "orders.message", {"seat": "pompey", "to": None, "message": HOSTILE + "</script>" + "x" * 200}
    )
    known = scene("opening")
    return Report(replace(known, name=HOSTILE, players=dict.fromkeys(known.players, HOSTILE), news=[said]))


def test_users_text_stays_text_in_html_and_svg(hostile):
    page = Words(hostile.html())

    assert not any("x" in attributes for tag, attributes in page.tags if tag == "b")
    assert all(tag != "script" for tag, _ in page.tags)
    assert '<b x="1">[url=a]b[/url] **c** [d](e) {{7*7}} &lt; @all' in page.words
    assert not any(element.tag.endswith("}b") for element in ElementTree.fromstring(hostile.svg).iter())


def test_users_text_stays_text_in_the_terminal_and_the_form(hostile):
    for shown in (hostile.text(), hostile.form()):
        assert all(line.isprintable() for line in shown.splitlines())
    assert max(map(len, hostile.text().splitlines())) <= 72
    assert [line.text for line in split_lines(hostile.form())] == hostile.context["sensible_plan"]


def test_users_text_stays_text_in_forum_posts(hostile):
    from markdown_it import MarkdownIt

    (bbcode,), (markdown,) = (hostile.posts(markup, "SAVE") for markup in ("bbcode", "md"))
    page = Words(MarkdownIt().render(markdown))

    assert set(re.findall(r"\[/?([^\]=]*)", bbcode)) <= {"b", "u", "i", "quote", "list", "*", "code"}
    assert {tag for tag, _ in page.tags} <= {
        "h2",
        "h3",
        "p",
        "strong",
        "blockquote",
        "ul",
        "li",
        "pre",
        "code",
    }
    assert '<b x="1">［url=a］b［/url］ **c** ［d］(e) {{7*7}} &lt; @' in page.words
    assert "@all" not in page.words


def test_a_message_reaches_only_whom_it_is_for(post):
    files = [
        post.seal(
            "caesar",
            "say Alea iacta est #1",
            "say to pompey: Psst",
            *["discard " + post.player_seat("caesar").dossier.view.hand[0]],
        )
    ]
    post.resolve(*files, post.by_bot("pompey"))
    told = {
        reader: (post.folder.reports(1) / reader / "report.txt").read_text("utf-8")
        for reader in ("pompey", "public")
    }

    assert all("Ann (Caesar): Alea iacta est #1" in report for report in told.values())
    assert "Ann (Caesar), to Bob (Pompey) alone: Psst" in told["pompey"]
    assert "Psst" not in told["public"] + post.save.to_yaml()


@pytest.mark.parametrize("markup", ["md", "bbcode"])
def test_forum_posts_fit_and_carry_the_save(under_way, markup):
    for number in under_way.folder.numbers():
        posts = [
            path.read_text("utf-8")
            for path in (under_way.folder.reports(number) / "public").glob(f"*.{markup}")
        ]

        assert max(map(len, posts)) <= forum.POST_LIMIT
        assert Save.parse("".join(posts).encode()).hash == under_way.folder.read(number).hash


def test_a_long_story_is_cut_into_whole_posts(tmp_path):
    post = Post(tmp_path, GAME, players={"caesar": "bot", "pompey": "bot"}).begin()
    posts = [path.read_text("utf-8") for path in sorted((post.folder.reports(0) / "public").glob("*.bbcode"))]

    assert len(posts) > 1
    assert max(map(len, posts)) <= forum.POST_LIMIT
    assert all(text.count("[list]") == text.count("[/list]") for text in posts)


def test_a_referee_can_override_a_template(post, pbem):
    Path("game/templates/julius-caesar").mkdir(parents=True)
    Path("game/templates/julius-caesar/key.txt").write_text(
        "Our club, year {{ view.year }}, {{ events[0].kind }}."
    )

    post.play_on(1)

    assert "Our club, year 1, discard." in (post.folder.reports(1) / "public/report.txt").read_text("utf-8")
    assert "Our club" in pbem("caesar", "show", "game", "--templates", "game/templates").stdout


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("ok\n{{ state }}", "report.txt:2: error: this template fails: 'state' is undefined"),
        ("{{ _.__globals__ }}", "unsafe"),
        ("{{ events.append(1) }}", "unsafe"),
        ("{% if %}", "report.txt:1: error"),
        ('{% include "../game.yaml" %}', "game.yaml"),
        ('{% include "report.txt" %}', "recursion"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ 3 | wrap }}", "report.txt:1: error: this template fails"),
    ],
)
def test_a_broken_template_costs_nothing_but_the_reports(post, pbem, no_maps, template, cause):
    Path("own").mkdir()
    Path("own/report.txt").write_text(template)
    files = [post.by_bot(seat) for seat in ("caesar", "pompey")]

    result = pbem("referee", "resolve", "game", *files, "--templates", "own")

    assert (result.exit_code, post.save.number, post.folder.reports(1).exists()) == (1, 1, False)
    assert cause in result.stderr
    assert pbem("referee", "resolve", "game", "--text-only").exit_code == 0
    assert post.folder.reports(1).exists()


def test_a_template_that_fails_for_one_reader_costs_the_others_nothing(post, pbem):
    Path("own").mkdir()
    Path("own/report.txt").write_text("Ours: {{ view.hand }}")
    files = [post.by_bot(seat) for seat in ("caesar", "pompey")]

    result = pbem("referee", "resolve", "game", *files, "--templates", "own", "--text-only")

    assert result.exit_code == 1 and "has no attribute 'hand'" in result.stderr
    assert (post.folder.reports(1) / "caesar/report.txt").read_text("utf-8").startswith("Ours: ")
    assert (post.folder.reports(1) / "public/report.txt").read_text("utf-8").startswith("Julius Caesar")


def test_luck_weighs_each_die_by_its_own_chance():
    rolls = [
        Passage(text(""), dice=(1, 2, 6), scoring=(1, 2)),
        Passage(text(""), dice=(4, 3), scoring=(1, 2, 3)),
    ]

    assert luck(rolls) == {
        "rolled": 5, "hits": 3, "expected": "2.0", "luck": "+1.0", "spread": "1.1",
        "faces": [1, 1, 1, 1, 0, 1], "per_face": "0.8",
    }  # fmt: skip
