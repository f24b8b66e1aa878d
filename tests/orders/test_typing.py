"""Orders as people type them, and as editors and mail leave them."""

import codecs

import pytest

from pbem.engine.errors import AmbiguousOrder, IllegalOrder, Refusal, UnreadableOrder
from pbem.orders.filing import MAX_AHEAD, MAX_STANDING
from pbem.orders.lines import MAX_BYTES, MAX_LINE, MAX_ORDERS, as_text, split_lines
from tests.orders.scenes import effects, refusal, scene, told

CLEAN = ("move Caesar, Legio 13 to Rome", "done")


@pytest.mark.parametrize(
    "line",
    [
        "MOVE CAESAR, LEGIO 13 TO ROME",
        "move Cæsar and Legio XIII to Rōma",
        "move Cezar, Legion 13 to Rzym",
        "move Juliusz Cezar & L13 to rom",
        "move caes legio13 -> Rome",
        "move Caesar, legioXIII→Rome",
        "move Caesar, 13 –> Rome",
        "move Caesar and the 13th legion to Rome",
        "move Caesar, XIII Legio => Rome",
        "march Caesar, Legio 13 from Ravenna to Rome.",
        "move “Caesar”, ‘Legio 13’ — to Rome!",
        "move\u00a0Caesar,\tLegio\u202f13  to Rome",
        "\ufeffmo\u200bve Cae\u00adsar, Legio 1\u200d3 to Ro\ufeffme",
        "move Caesar, Legio １３ to Rome # across the Rubicon",
        *(
            f"{bullet}{CLEAN[0]}"
            for bullet in ("- ", "• ", "  * ", "1. ", "12) ", "(a) ", "iv. ", "3 ", "- 1. ")
        ),
    ],
)
def test_every_spelling_means_the_same_as_clean_text(line):
    game = scene()
    assert effects(game.check("caesar", line, "done")) == effects(game.check("caesar", *CLEAN))


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n", "\n\n \n", "\u2028", "\n---\n# note\n"])
def test_line_endings_and_blank_lines_do_not_matter(ending):
    assert tuple(line.text for line in split_lines(ending.join(CLEAN) + ending)) == CLEAN


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "iso-8859-2", "cp852"],
)
def test_polish_orders_are_read_in_any_encoding(encoding):
    game = scene(pompey={"Utica": ["Elephant:2", "Navis 3"]}, cards=("1/2", "4/1"))
    orders = "move Flota 3 to Morze Wewnętrzne\r\nlevy Słoń\r\ndone\r\n"
    assert effects(game.check("pompey", as_text(orders.encode(encoding)))) == [
        "Now: Move Navis 3 from Utica to Internum.",
        "Now: Bring Elephant in Utica up to strength 4.",
    ]


@pytest.mark.parametrize(
    "typed", ["żółć Słoń ", "say ™", "say 5€", "done\u200b\n", "", "say → ", "play 3/2\nsay éПривет "]
)
def test_short_utf_8_is_never_taken_for_another_encoding(typed):
    assert as_text(typed.encode()) == typed


@pytest.mark.parametrize("start", [b"", codecs.BOM_UTF8])
def test_the_punctuation_of_a_western_code_page_is_read_at_the_first_try(start):
    data = start + "• move “Caesar”,\u00a0Legio 13 –> Rome…\r\ndone".encode("cp1252")
    game = scene()
    assert effects(game.check("caesar", as_text(data))) == effects(game.check("caesar", *CLEAN))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("mvoe Caesar to Rome", "did you mean 'move'?"),
        ("move Ceasar to Rome", "did you mean Caesar?"),
        ("move Caesar to Rmoe", "did you mean Rome?"),
        ("move Legoi 13 to Rome", "did you mean Legio 13?"),
        ("move Legio 15 to Rome", "choose from 7, 8, 9"),
        ("move Caesar to Car", "could be Caralis, Carthago Nova"),
        ("move Legio from Genua to Rome", "could be Legio 8, Legio 12"),
        ("play Jupitter", "did you mean Jupiter?"),
        ("play 3-2", "such as 3/2"),
        ("plan carefull", "did you mean 'careful'?"),
        ("always figth", "did you mean 'fight'?"),
        ("always retreat when outnumberd", "did you mean 'outnumbered'?"),
        ("attack Rome with Caesar", "by moving"),
        ("if first move Caesar to Rome", "after a colon"),
        ("if odds below 1:2 retreat", "at the end of a standing order"),
        ("move Caesar to", "stops short"),
        ("> move Caesar to Rome", "quoted"),
        ("move 2 legions from Genua to Rome", "named, not counted"),
        ("move Legio 8 (3) to Rome", "'(3)' is not a block"),
        ("say to arms!", "after 'say:'"),
        ("language klingon", "language pl"),
    ],
)
def test_a_near_miss_is_refused_with_the_way_out(line, expected):
    assert expected in refusal(scene(), "caesar", line, "done")


def test_all_bad_lines_come_in_one_answer_each_as_its_own_kind_of_error():
    review = scene().check(
        "caesar",
        "move Caesar to Syracuse",
        "",
        "mvoe Legio 13",
        "move Legio 8 to Rome",
        "move Navis to Utica Utica",
        "move Legio from Massilia to Narbo",
        "levy Legio 17 in Genua",
    )
    assert [(fault.line.number, type(fault.error), fault.error.rule) for fault in review.errors] == [
        (1, IllegalOrder, "6.1"),
        (3, UnreadableOrder, ""),
        (5, UnreadableOrder, ""),
        (6, AmbiguousOrder, ""),
        (7, IllegalOrder, "6.4"),
    ]
    assert all(fault.error.hint for fault in review.errors)


def test_a_file_of_comments_is_refused():
    assert "only comments" in refusal(scene(), "caesar", "# move Caesar to Rome")


@pytest.mark.parametrize(
    "orders",
    ["#" * (MAX_BYTES + 1), "done\n" * (MAX_ORDERS + 1), "x" * (MAX_LINE + 1)],
    ids=["size", "lines", "width"],
)
def test_input_past_a_limit_is_refused_unread(orders):
    with pytest.raises(Refusal, match=r"limited to|longer than"):
        split_lines(orders)


def test_the_blocks_of_a_line_count_towards_a_limit_too():
    errors = told(scene().check("caesar", *["levy " + "7 " * 250 + "4 times"] * MAX_ORDERS).errors)
    assert len(errors) == 1
    assert f"at most {MAX_AHEAD} orders" in errors[0]


def test_standing_orders_are_limited():
    lines = [f"always pass when force {n + 1}" for n in range(MAX_STANDING + 1)]
    assert f"at most {MAX_STANDING}" in refusal(scene(), "caesar", *lines)
