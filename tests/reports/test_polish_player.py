"""No English reaches a Polish player: by the source, and by playing as one."""

import ast
import base64
import re
from datetime import timedelta
from pathlib import Path

import pytest

from pbem import games
from pbem.board import plans
from pbem.board.calls import Board
from pbem.board.screen import Screen
from pbem.games.dossier import Dossier
from pbem.orders.session import Session
from pbem.player import joining
from pbem.saves.home import Home
from pbem.saves.pace import Pace
from pbem.testing.random_play import dice_for
from tests.board.pages import call
from tests.conftest import GAME, ROOT
from tests.mail.club import ANN, BOB, attached, body

#: Words of English prose that are neither Polish nor in the lines that these tests type.
_ENGLISH = re.compile(
    r"\b(the|is|are|was|has|have|you|your|it|its|this|that|not|of|for|be|and|with|"
    r"error|hint|warning|next|line|save|file|referee|waiting)\b",
    re.IGNORECASE,
)
#: Commands and orders are English in every language: quoted, after `pbem`, or set in on a line of their own.
_TO_TYPE = re.compile(
    r"'[^']*'|pbem [a-z]+ .*|^( {4}|# |always |ask )[a-z].*|^## {5}.*|\S*/\S*", re.MULTILINE
)
_NAMES = re.compile(r"Rally the Troops|BEGIN PBEM SAVE")


def english_in(said):
    return _ENGLISH.findall(_NAMES.sub("", " ".join(_TO_TYPE.sub("", said).split())))


def polish(said):
    """Return what was said on one line, once it is seen to hold no English."""
    assert english_in(said) == [], said
    return " ".join(said.split())


def test_english_is_told_from_polish_and_from_what_is_typed():
    assert english_in("błąd: it holds no save") == ["it", "save"]
    assert english_in("Dalej: napisz 'this turn' albo uruchom: pbem show save.yaml") == []


#: The modules whose words can reach a player; each with the functions in it that speak only to a referee.
_PLAYERS_MODULES = {
    **dict.fromkeys(
        (
            "board/*",
            "table/play",
            "table/board_play",
            "table/hosted_board",
            "mail/board_links",
            "mail/letters",
            "mail/replies",
        ),
        (),
    ),
    **dict.fromkeys(
        (f"cli/{name}" for name in ("anyone", "board", "keys", "player", "seating", "showing")), ()
    ),
    **dict.fromkeys(
        (f"player/{name}" for name in ("backup", "joining", "library", "memory", "ordering", "seat")), ()
    ),
    **dict.fromkeys(("engine/game", "engine/strict_yaml", "games/__init__", "orders/*"), ()),
    **dict.fromkeys(("referee/judging", "referee/succession"), ()),
    "cli/table": ("games", "demo"),
    "referee/intake": ("_for_the_referee",),
    "saves/addresses": ("of",),
    **dict.fromkeys((f"saves/{name}" for name in ("files", "folder", "home", "mime", "reading")), ()),
    **dict.fromkeys((f"saves/{name}" for name in ("receipt", "record", "save", "submission", "terms")), ()),
    **dict.fromkeys(("saves/versions", "saves/sides", "player/bidding", "engine/handicap"), ()),
}
_SPEAKERS = re.compile(
    r"\w*Refusal|\w+Orders?|\w+Release|Unreadable|Outdated|AlreadyUsed|BadYaml|about|message|next_step|warn|result"
)


def plain_sentences(source, skipped=()):
    """List the sentences that a source refuses with, or prints, without `text` or `counted`."""
    tree = ast.parse(source)
    unheard = {
        id(node) for one in ast.walk(tree) if getattr(one, "name", "") in skipped for node in ast.walk(one)
    }
    spoken = []
    for node in (node for node in ast.walk(tree) if id(node) not in unheard):
        if isinstance(node, ast.Call) and _SPEAKERS.fullmatch(getattr(node.func, "id", "")):
            spoken += [*node.args, *(keyword.value for keyword in node.keywords if keyword.arg == "hint")]
        elif isinstance(node, ast.Assign) and re.search(r"\b(why|hint)\b", ast.unparse(node.targets[0])):
            spoken.append(node.value)
    names = {node.id for node in spoken if isinstance(node, ast.Name)}
    spoken += [
        node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in names
    ]
    return [
        words
        for node in spoken
        for words in _literals(node)
        if re.search(r"(?<!pbem)\b[a-z]+ [a-z]", words) and not words.startswith("pbem seal")
    ]


def _literals(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not isinstance(node, ast.Call | ast.Compare):
        for child in ast.iter_child_nodes(node):
            yield from _literals(child)


def test_a_plain_sentence_is_found_wherever_it_is_put():
    source = """
ADVICE = "ask for it"
def refuse(n):
    why = f"save {n} is missing" if n else text("no save is here")
    next_step("wait a while")
    raise Refusal(why, hint=ADVICE)
"""
    assert sorted(plain_sentences(source)) == [" is missing", "ask for it", "wait a while"]


@pytest.mark.parametrize("pattern", _PLAYERS_MODULES)
def test_what_a_player_can_be_told_goes_through_the_catalogues(pattern):
    paths = list((ROOT / "pbem").glob(f"{pattern}.py"))

    assert paths
    for path in paths:
        assert plain_sentences(path.read_text("utf-8"), _PLAYERS_MODULES[pattern]) == [], path


@pytest.fixture
def ola(pbem):
    """Runs a command as Ola, who has joined in Polish, and returns all that it says."""

    def run(*args, status=0, **how):
        result = pbem("ola", *args, **how)
        assert result.exit_code == status, result.output
        return polish(result.stderr if args[0] == "bot" else result.output)

    pbem("referee", "new", GAME, "gra", "--deadline", "3d", "--blind")
    run.joined = run("join", "gra/invites/caesar.pbem", "--out", "gra/inbox", "--language", "pl")
    pbem("bob", "join", "gra/invites/pompey.pbem", "--out", "gra/inbox")
    pbem("referee", "resolve", "gra", "--text-only")
    return run


def test_a_move_by_commands(ola, pbem):
    assert "Dołączasz do partii 'gra'" in ola.joined and "3 dni" in ola.joined
    assert "Dalej: utwórz formularz" in ola("show", "gra")
    assert "Dalej: wypełnij formularz" in ola("orders", "gra")
    assert "Dalej: dopisz wiersz" in ola("choices", "gra")
    assert "Dalej: aby je wysłać" in ola("bot", "gra")
    assert "Nie zapieczętowano" in ola("check", "gra", "-", input="discard Marz", status=1)
    card = re.search(r"discard \S+", pbem("ola", "choices", "gra").stdout)[0]
    assert "Dalej: wyślij to sędziemu" in ola("seal", "gra", "-", "--out", "gra/inbox", input=card)
    assert "zastąpi w całości" in ola("seal", "gra", "-", "--out", "gra/inbox", input=card)
    pbem("referee", "resolve", "gra", "--text-only")
    assert "został przyjęty" in ola("show", next(Path("gra/receipts").iterdir()))
    assert "Gra czeka na" in ola("status", "gra")
    assert "Sprawdzone zapisy: 1" in ola("verify", "gra")
    assert "Masz już klucz" in ola("keygen")


def test_a_ruling_and_a_stale_save(ola, pbem):
    assert pbem("referee", "rule", "gra", "draw", "--reason", "urlop").exit_code == 0

    assert "Decyzja sędziego" in ola("show", "gra")
    assert "uwaga: to jest zapis 0, a znasz już zapis 1" in ola("show", "gra/saves/0000.yaml")
    assert "decyzja już zapadła" in ola("seal", "gra/saves/0000.yaml", "-", input="resign", status=1)
    assert "już zapieczętowany" in ola("check", "gra", "gra/invites/caesar.pbem", status=1)


def test_damaged_and_wrong_files(ola, pbem):
    save, invitation = (
        Path("gra/saves/0000.yaml").read_text("utf-8"),
        Path("gra/invites/caesar.pbem").read_text(),
    )
    pbem("referee", "new", "caesar", "inna", "--player", "caesar=Bob", "--player", "pompey=bot")
    pbem("bob", "join", "inna/invites/caesar.pbem", "--out", "inna/inbox")
    pbem("referee", "resolve", "inna", "--text-only")

    for content, why in (
        (save[: save.index("signature:", -200)], "nie ma podpisu"),
        (save.replace("name: gra", "name: grb"), "podpis sędziego się nie zgadza"),
        (invitation, "nie zawiera zapisu gry"),
        (Path("inna/saves/0000.yaml").read_text("utf-8"), "nie masz miejsca w partii 'inna'"),
    ):
        Path("plik").write_text(content, "utf-8")
        assert why in ola("orders", "plik", status=1)
    Path("plik").write_text(invitation[:-60])
    assert "brakuje wiersza END" in ola("join", "plik", "--language", "pl", status=1)
    assert "nie ma takiego pliku" in ola("show", "brak", status=1)
    assert "nie należy do twojego klucza" in ola("show", "gra", "--seat", "pompey", status=1)
    refused = pbem("ola", "check", "brak", "-", "--json").stdout
    assert re.search(r'"why": "nie mo.*"hint": "sprawd', refused)


def test_the_option_comes_before_the_seat_and_a_referee_is_answered_in_english(ola, pbem):
    assert "Next: get your order form" in pbem("ola", "show", "gra", "--language", "en").stderr
    assert "error: it cannot be read" in pbem("ola", "show", "brak", "--language", "en").stderr
    assert "Dalej: " in pbem("bob", "bot", "gra", "--language", "pl").stderr
    assert "Next: " in pbem("bob", "bot", "gra").stderr
    assert "error: " in pbem("ola", "resolve", "brak").stderr


def test_the_seat_comes_before_the_language_of_another_game(ola, pbem):
    pbem("referee", "new", "caesar", "other")
    pbem("ola", "join", "other/invites/caesar.pbem")

    assert "Dalej: " in ola("bot", "gra")


def test_play_takes_and_gives_polish(pbem):
    typed = "pomoc\nopcje\nraport\ncofnij\nhokus pokus\nwyjdź\nresign\n"
    said = polish(pbem("ola", "play", GAME, "--language", "pl", input=typed).output)

    assert said.count("Pisz jeden rozkaz") == 2 and said.count("TWÓJ RUCH") == 2
    assert "Nie ma czego cofać" in said and said.count("błąd:") == 1 and "wiersz 1: hokus" in said
    assert "Dalej: gra jest zapisana" in said
    assert "Wracamy do gry" in polish(pbem("ola", "play", GAME, input="quit\n").output)
    assert "YOUR MOVE" in pbem("ola", "play", GAME, "--language", "en", input="quit\n").output


def test_a_game_in_turns_at_the_keyboard_ends_in_polish(pbem):
    said = pbem("ola", "play", GAME, "--hot-seat", "--language", "pl", input="\nresign\n").output

    assert "zobacz całą grę" in polish(said)


def test_the_boards_refusals_and_warnings(ola, pbem):
    board = Board(Home(Path("homes/ola")))
    board.start_at(Path("gra/saves/0000.yaml"))
    dropped = call(board, "take", name="plik", data=base64.b64encode(b"nic").decode())

    assert "plik nie zawiera zapisu" in polish(dropped["refusal"])
    assert polish(call(board, "send", **board.start, text="discard Marz")["refusal"]).startswith(
        "wiersz 1: błąd"
    )
    assert "nie jest adresem" in polish(call(board, "send", **board.start, address="ola")["refusal"])
    assert "error: " in call(board, "send", **board.start, address="ola", language="en")["refusal"]


@pytest.mark.parametrize("name", games.names())
def test_the_builder_of_standing_orders_shows_sentences(name):
    title = games.find(name)
    book = title.rulebook({})
    samples = plans.samples(
        Screen(Dossier.of(title, Session.begin(book, dice_for(1)), book.game.seats[0]), "pl")
    )

    assert samples["conditions"]
    for sample in (one for kind in ("orders", "scopes", "conditions", "headings") for one in samples[kind]):
        assert polish(sample["says"]) != sample["line"] and "leader" not in sample["says"]
    fields = [polish(scope["name"]) for scope in samples["scopes"]]
    assert len(set(fields)) == len(fields)


def test_a_mail_that_proves_no_seat_is_answered_in_both_languages(club):
    club.deliver(club.written(BOB, "pbem", "discard Mars"))
    said = body(club.outcome()[0])

    assert "automatic referee" in said and "automatyczny sędzia" in said


def test_letters_to_a_plain_seat_and_to_a_keyed_one(empty):
    club = empty.open(pace=Pace.chosen("3d"))
    club.run()
    invitation = club.last(ANN)
    assert "Po polsku? Uruchom: pbem join caesar.pbem --language pl" in body(invitation)
    answer = joining.join(
        club.ann, joining.invitation_in(attached(invitation)["caesar.pbem"]), club.path, "pl"
    )
    club.reply(invitation, "", [answer])
    club.reply(club.last(BOB), "join pl")
    club.run()
    begun = len(club.sent())

    def answer_to(address, typed, *files):
        return polish(body(club.exchange(club.report(address), typed, files)[0]))

    assert "błąd: " in answer_to(BOB, "discard Marz")
    assert "Gra jest na zapisie 0" in answer_to(BOB, "stan")
    assert "tylko zapieczętowane" in answer_to(ANN, "discard Mars")
    stale = club.ann_seals(f"discard {club.ann_cards()[0]}").rename(club.path / "stale.pbem")
    (cut := club.path / "cut.pbem").write_text(stale.read_text()[:-60])
    assert "brakuje wiersza END" in answer_to(ANN, "", cut)
    assert "przyjęte" in answer_to(ANN, "", club.ann_seals(f"discard {club.ann_cards()[1]}"))
    club.exchange(club.report(BOB), f"discard {club.bobs_cards()[0]}")
    assert "błąd: decyzja z zapisu 0 już zapadła" in answer_to(ANN, "", stale)
    club.run(timedelta(days=3))
    assert "Termin" in body(club.last(BOB))
    for mail in club.sent()[begun:]:
        polish(body(mail))
