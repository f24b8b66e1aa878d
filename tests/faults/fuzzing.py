"""Our parsers under damaged input. Each target yields a function that tries case n, and says how it ended.

Damage under a checksum, a box or a signature is sealed again, so that it reaches the parser behind.
"""

import re
import shutil
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from random import Random

import msgspec
import yaml
from click.testing import CliRunner

from benchmarks.table import bots_play
from pbem import games
from pbem.cli import cli
from pbem.engine.errors import Refusal
from pbem.engine.plain import clone, plain
from pbem.games.catalogues import catalogue
from pbem.games.dossier import Dossier
from pbem.mail.service import open_service
from pbem.orders.lines import as_text, split_lines
from pbem.orders.session import Session
from pbem.reports import verdict
from pbem.reports.bundle import Report
from pbem.saves.corrections import chosen_rules
from pbem.saves.reading import Parcel, parcels
from pbem.saves.save import Save
from pbem.sealing import armour, boxes
from pbem.testing.post import Post
from pbem.testing.random_play import dice_for
from tests.faults import mutations
from tests.mail.club import ANN, BOB, Club

DOCS = games.find("caesar").folder.parents[2] / "docs"
ACCEPTED, REFUSED = "accepted", "refused"


def command(home, *args):
    done = CliRunner().invoke(
        cli, list(map(str, args)), env={"PBEM_HOME": str(home.path)}, catch_exceptions=False
    )
    assert done.exit_code == 0 or (done.exit_code == 1 and "hint:" in done.stderr), done.output
    assert "\x1b" not in done.output
    return REFUSED if done.exit_code else ACCEPTED


def orders(path, name, positions=12):
    """Lines from the bot and the form, garbled. What passes the check must then play."""
    title, moments = games.find(name), []
    for session, _ in bots_play(name, {}, 1, "consulted"):
        for question in session.questions:
            moments.append((_fork(session), question.seat))
    moments = Random(0).sample(moments, min(positions, len(moments)))
    advice = [title.bot()(s.book, s.view(seat), s.stored[seat], dice_for(0), "plans") for s, seat in moments]
    forms = [Report(Dossier.of(title, session, seat)).form().splitlines() for session, seat in moments]
    page = DOCS / ("orders.md" if name == "julius-caesar" else f"{name}.md")
    documented = re.findall(r"`([a-z][^`\n]+)`", page.read_text("utf-8"))
    known = sorted({line.lstrip("# ") for lines in (*advice, *forms) for line in lines} - {""})

    def case(chance):
        at = chance.randrange(len(moments))
        session, seat = _fork(moments[at][0]), moments[at][1]
        seat = seat if chance.random() < 0.9 else chance.choice(list(session.stored))
        lines = advice[at][: chance.choice([0, 1, 99, 99])]
        for _ in range(chance.choice([1, 1, 2, 4])):
            line = chance.choice(chance.choice([advice[at], forms[at], known, documented])).lstrip("# ")
            lines.insert(chance.randint(0, len(lines)), mutations.of_line(chance, line, known))
        data = "\n".join(lines).encode()
        data = mutations.of_bytes(chance, data) if chance.random() < 0.1 else data
        try:
            review = session.review(seat, split_lines(as_text(data)))
        except Refusal as refusal:
            assert refusal.hint
            return REFUSED
        assert "\x1b" not in verdict.in_full(review, catalogue("pl", title.folder))
        if review.errors:
            return REFUSED
        session.file(review.filing)
        if not session.unanswered():
            session.play_on()
        return ACCEPTED

    return case


def _fork(session):
    state, stored = clone(session.state, session.book.game.state_type), deepcopy(session.stored)
    return Session(session.book, state, stored, deepcopy(session.dice), list(session.questions))


def sealed_files(path):
    """Invitations, answers and orders, damaged in their armour, their header or their box."""
    post = Post(path, "caesar", blind=True)
    samples = [(post.folder.path / "invites" / "caesar.pbem").read_bytes(), post.join("caesar").read_bytes()]
    shutil.copytree(post.folder.path, path / "invited")
    samples.append(post.begin().by_bot("caesar").read_bytes())
    shutil.copytree(post.folder.path, path / "begun")

    def case(chance):
        (parcel,) = parcels(data := chance.choice(samples))
        if (layer := chance.randrange(4)) == 0:
            data = mutations.of_bytes(chance, data)
        elif layer == 1:
            ((_, inside),) = armour.unwrap_all(data.decode())
            data = armour.wrap(parcel.kind, mutations.of_bytes(chance, inside)).encode()
        else:
            data = _resealed(post, parcel, chance, signed=layer == 3).armoured().encode()
        (file := path / "file.pbem").write_bytes(data)
        if parcel.kind == "invitation":
            shutil.rmtree(post.home("guest").path, ignore_errors=True)
            return command(post.home("guest"), "join", file, "--out", "-")
        shutil.rmtree(post.folder.path)
        shutil.copytree(path / ("invited" if parcel.kind == "join" else "begun"), post.folder.path)
        return command(post.home("referee"), "resolve", post.folder.path, file, "--text-only")

    return case


def _resealed(post, parcel, chance, signed):
    boxed = parcel.kind != "invitation"
    body = boxes.unseal(parcel.body, post.keys.key, parcel.kind) if boxed else parcel.body
    if signed:
        data = mutations.of_data(chance, msgspec.json.decode(body))
        for part, who in (("terms", "referee"), ("orders", "caesar")):
            if part in data:
                data["signature"] = post.identity(who).sign(part, data[part])
    body = msgspec.json.encode(data) if signed else mutations.of_bytes(chance, body)
    body = boxes.seal(body, post.terms.encrypt_to, parcel.kind, 1024) if boxed else body
    return Parcel(parcel.kind, parcel.game, body)


def saves(path, name):
    """Damaged on the way, or signed with nonsense in them."""
    post = Post(path, name).begin().play_on(3)
    save, seat = post.save, post.terms.humans[0]

    def case(chance):
        if (layer := chance.randrange(5)) < 2:
            data = mutations.of_bytes(chance, (save.armoured() if layer else save.to_yaml()).encode())
        else:
            part = chance.choice(["position", "log", "terms", None]) if layer > 2 else None
            odd = mutations.of_data(chance, {part: save.data[part]} if part else save.data)
            odd = save.data | odd if part else odd
            data = replace(save, data=odd, signature=post.referee.sign("save", odd)).armoured().encode()
        (file := path / "save.yaml").write_bytes(data)
        shutil.rmtree(post.home(seat).path / "games", ignore_errors=True)
        who, verb = chance.choice(
            [("anyone", "show")] * 3
            + [("anyone", "status"), ("anyone", "verify"), (seat, "show"), (seat, "bot")]
        )
        ending = command(post.home(who), verb, file)
        assert ending == REFUSED or layer >= 2 or Save.parse(data).hash == save.hash
        return ending

    return case


def components(path, name):
    """The example on the game's page, damaged. What is accepted must set up."""
    title = games.find(name)
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / f"{name}.md").read_text("utf-8"), re.DOTALL)
    (file := path / "box.yaml").write_text(examples[0], "utf-8")
    options = next(each for each in title.rules.combinations() if _takes(title, each, file))

    def case(chance):
        example = chance.choice(examples)
        if chance.randrange(2):
            file.write_bytes(mutations.of_bytes(chance, example.encode()))
        else:
            file.write_text(yaml.safe_dump(mutations.of_data(chance, yaml.safe_load(example))))
        try:
            game = chosen_rules(title, {**options, "components": str(file)})
        except Refusal as refusal:
            assert refusal.hint and refusal.where.startswith(str(file))
            return REFUSED
        book = title.rulebook(options, plain(game.corrections))
        assert Report(Dossier.of(title, Session.begin(book, dice_for(0)), None)).text()
        return ACCEPTED

    return case


def _takes(title, options, file):
    with suppress(Refusal):
        return chosen_rules(title, {**options, "components": str(file)})


def mail(path):
    """Replies with and without a key, through a whole pass of the mailbox."""
    club = Club(path).begin()
    html = club.answer(club.report(BOB), "check\nplan bold")
    html.add_alternative("<div>check<br>plan <b>bold</b></div><blockquote>x</blockquote>", "html")
    samples = [
        bytes(club.answer(club.report(BOB), "at Rome pass")),
        bytes(club.answer(club.report(ANN), "Mine.", [club.ann_seals("plan bold")])),
        bytes(club.written("cy@three.test", "Żółw", "help")),
        bytes(html),
    ]
    shutil.copytree(club.root, path / "start")

    def case(chance):
        shutil.rmtree(club.root)
        shutil.copytree(path / "start", club.root)
        data = club.deliver(mutations.of_bytes(chance, chance.choice(samples)))
        if chance.randrange(3) == 0:
            (file := path / "saved.eml").write_bytes(data)
            return command(club.home("referee"), "resolve", club.folder.path, file, "--text-only")
        with open_service(club.referee, club.root) as service:
            done = service.run()
        notes = done.notes
        problems = list(map(str, done.problems))
        # A player's mail that is set aside stops their time, and the referee hears of both.
        set_aside = [each for each in problems if "(it is a mail " in each]
        stopped = [each for each in problems if set_aside and "was lost" in each]
        assert club.save.number == 0 and len(set_aside + stopped) == len(problems), problems
        return ACCEPTED if any("accepted" in note or "previewed" in note for note in notes) else REFUSED

    return case


def targets():
    ours = [name for name in games.names() if (DOCS / f"{name}.md").exists()]
    correctable = [name for name in ours if games.find(name).rules.correctable]
    return {
        **{f"orders of {name}": (orders, name) for name in ours},
        "sealed files": (sealed_files,),
        **{f"saves of {name}": (saves, name) for name in ours},
        **{f"components of {name}": (components, name) for name in correctable},
        "mail": (mail,),
    }


def prepared(target, path):
    prepare, *args = targets()[target]
    case = prepare(path, *args)
    return lambda number: case(Random(number))
