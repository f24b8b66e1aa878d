"""Make a game's set of playthroughs, and hang the corpus of lines on their positions as probes."""

from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pbem import games
from pbem.engine import faults
from pbem.testing.random_play import random_answer
from tests.playthroughs import corpus, phrases, scouting
from tests.playthroughs.playing import MANNERS, Play, check, is_understood

#: Besides the bots: random answers; the same among standing orders and `if` lines; and after bad lines.
PLAYERS = ("planned", "plans", "bad", "consulted", "random", "stepwise")
_LONGEST_FILE = 8
_COMMON_VERBS = (
    "if",
    "otherwise",
    "next",
    "plan",
    "forget",
    "cancel",
    "continue",
    "resign",
    "say",
    "language",
)


class Size(NamedTuple):
    #: Games are recorded until they have so many waits in all; and one game stops after `longest`.
    waits: int
    longest: int
    #: How many lines are taken from each source of the corpus.
    lines: int
    #: So many waits are scouted, and so many of them kept.
    scouted: int
    kept: int


SIZES = {"small": Size(24, 4, 30, 3000, 150), "big": Size(700, 200, 1500, 12000, 3000)}


@dataclass
class Position:
    session: object
    file: dict
    #: The phrases of the lines that were legal, offered or sent here.
    phrases: set

    def probe(self, lines):
        return {"lines": lines, "check": check(self.session, self.file["seat"], lines)}


class Sample(NamedTuple):
    """A line in a file, at a position where it applies."""

    position: Position
    before: list
    line: str
    after: list


class Recorder:
    def __init__(self, game, size):
        self.title, self.size, self.chance = games.find(game), size, Random(game)
        self.beside = corpus.synonyms(self.title.folder)
        self.standing = phrases.standing_orders(game, self.chance, size.lines // 4)
        self.guards = phrases.guards(game)
        self.playthroughs, self.positions, self.samples, self.guide = {}, [], [], {}

    @faults.strict()
    def record(self):
        """Return the playthroughs, by name."""
        first, *others = self.title.rules.combinations()
        while len(self.positions) < self.size.waits:
            seed = len(self.playthroughs)
            options = first if seed % 4 == 0 else self.chance.choice(others)
            self.play(PLAYERS[seed % len(PLAYERS)], options, seed)
        scripts = scouting.scout(self.title, self.standing, self.size.scouted)
        for script in scouting.best(scripts, self.size.kept):
            self.follow(script)
        self._probe_written_lines()
        self._probe_guards()
        self._probe_variations()
        return self.playthroughs

    def play(self, player, options, seed):
        playthrough = {"game": self.title.name, "options": options, "seed": seed, "player": player}
        play, waits, chance, sent = Play(playthrough), [], Random(seed), {}
        while True:
            waits.append(wait := play.observe())
            if not wait["asked"] or len(waits) > self.size.longest:
                break
            for seat in wait["asked"]:
                file = {"seat": seat, "legal": play.legal(seat), "probes": []}
                if player in MANNERS:
                    file["lines"] = play.bot_lines(seat, player)
                else:
                    file["lines"] = self._random_lines(play, seat, player, chance, sent.setdefault(seat, []))
                position = self._note(play, file, wait["told"][seat]["form"])
                if player == "bad":
                    file["probes"] += map(position.probe, self._bad_files(file, sent))
                file["check"] = play.send(seat, file["lines"])
                assert file["check"]["answers"] and not file["check"]["errors"], file
                wait["files"].append(file)
            play.go_on()
        self.playthroughs[f"{seed:03}-{player}"] = {**playthrough, "waits": waits}

    def follow(self, script):
        """Record a scouted game. Its waits are quiet, except around those that reach something new."""
        playthrough = {"game": self.title.name, "options": script.options, "seed": script.seed}
        play, waits, notable = Play(playthrough), [], set(script.reached.values())
        for number, files in enumerate([*script.files, {}]):
            waits.append(wait := play.observe(quiet=not notable & {number, number - 1}))
            for seat, lines in files.items():
                file = {"seat": seat, "legal": play.legal(seat), "probes": [], "lines": lines}
                if number in notable:
                    self._note(play, file, wait["told"][seat]["form"])
                file["check"] = play.send(seat, lines)
                wait["files"].append(file)
            if files:
                play.go_on()
        self.playthroughs[f"{script.seed:03}-scouted"] = {**playthrough, "player": "scouted", "waits": waits}

    def _random_lines(self, play, seat, player, chance, sent):
        def works(lines):
            said = check(play.session, seat, lines)
            return said["answers"] and not said["errors"]

        lines = random_answer(play.book, seat, play.session.view(seat), chance)
        sent += lines
        if player != "planned":
            return lines
        lines = ["cancel ahead", *lines]
        named = [f"plan {name}" for name in (*play.book.planner.named_plans, "none")]
        if chance.random() < 0.15 and works(longer := [chance.choice(named), *lines]):
            lines = longer
        if works(longer := [*lines, chance.choice(self.standing)]):
            lines = longer
        for _ in range(2):
            if works(longer := [*lines, chance.choice(self.guards), chance.choice(sent[-30:])]):
                return longer
        return lines

    def _bad_files(self, file, sent):
        """Lines out of their time, another seat's lines, and the right ones cut short, doubled or mangled."""
        lines, anybodys = file["lines"], [line for own in sent.values() for line in own[-40:]]
        wrong = [[self.chance.choice(anybodys)], [*lines, self.chance.choice(anybodys)]]
        mangled = [*lines[:-1], corpus.varied(lines[-1], self.beside, self.chance)]
        return [*wrong, self.chance.choice([lines[:-1], lines * 2, lines[::-1]]), mangled]

    def _note(self, play, file, form):
        """Keep the position, and a few lines that apply in it."""
        lines, offered = file["lines"], [line.strip("# ") for line in form.splitlines()]
        offered = [line for line in offered if line and line.split()[0] in self._verbs]
        self.guide.update(dict.fromkeys(line for line in offered if line not in file["legal"]))
        known = {phrase for line in (*file["legal"][:300], *lines) for phrase in corpus.phrases_in(line)}
        position = Position(deepcopy(play.session, {id(play.book): play.book}), file, known)
        self.positions.append(position)
        if len(lines) <= _LONGEST_FILE:
            self.samples += [
                Sample(position, lines[:at], line, lines[at + 1 :]) for at, line in enumerate(lines)
            ]
        self.samples += [Sample(position, [], line, []) for line in self._some(file["legal"], 2)]
        return position

    @property
    def _verbs(self):
        return {verb.split()[0] for verb in (*self.title.vocabulary.verbs, *_COMMON_VERBS)}

    def _some(self, items, count):
        return self.chance.sample(list(items), min(count, len(items)))

    def _probe_written_lines(self):
        starts = self._verbs | {other.split()[0] for v in self._verbs for other in self.beside.get(v, ())}
        written = {
            line: any(name in path for name in (f"/{self.title.folder.name}/", f"/{self.title.name}.md"))
            for path, line in sorted(
                corpus.written_lines(), key=lambda found: self.title.folder.name in found[0]
            )
            if next(iter(corpus.phrases_in(line)), "") in starts
        }
        named = self.title.planner.named_plans
        given = [*(f"plan {name}" for name in named), *(line for lines in named.values() for line in lines)]
        for line in self._some(written, self.size.lines * 2):
            self._place(line, keep_unread=written[line])
        guide = self._some(self.guide, self.size.lines // 4)
        for line in dict.fromkeys([*given, *guide, *self._some(self.standing, self.size.lines)]):
            self._place(line, keep_unread=True)

    def _place(self, line, keep_unread):
        """Probe a line where it is accepted; failing that, in two positions that refuse it differently."""
        own = list(corpus.phrases_in(line))
        likely = sorted(
            self._some(self.positions, 400),
            key=lambda position: (own[0] not in position.phrases, -len(position.phrases.intersection(own))),
        )
        refusals = {}
        for position in [*likely[:3], *self._some(self.positions, 2)]:
            probe = position.probe([line])
            if not probe["check"]["errors"]:
                refusals = {"": (position, probe)}
                break
            refusals.setdefault(probe["check"]["errors"][0]["why"], (position, probe))
        read = [found for found in refusals.values() if is_understood(found[1]["check"])]
        for position, probe in read[:2] or (list(refusals.values())[:1] if keep_unread else []):
            position.file["probes"].append(probe)
        if read:
            self.samples.append(Sample(read[0][0], [], line, []))

    def _probe_guards(self):
        """`check` shows what an `if` means by merging it with an equal one, or finding it never reached."""
        for _ in range(self.size.lines // 10):
            guard, sample = self.chance.choice(self.guards), self.chance.choice(self.samples)
            position, order = sample.position, sample.line
            before = [*position.file["lines"][:_LONGEST_FILE], guard, order]
            for other in (self.chance.choice(self.guards), corpus.varied(guard, self.beside, self.chance)):
                position.file["probes"].append(position.probe([*before, other, order]))
            self.samples.append(Sample(position, before, guard, [order]))

    def _probe_variations(self):
        by_phrase, by_shape = {}, {}
        for sample in self.samples:
            own = corpus.phrases_in(sample.line)
            # Chosen by shape, so that a rare verb is varied as often as a common one.
            shape = tuple(word for word in sample.line.split() if word.islower())[:3]
            by_shape.setdefault(shape, []).append(sample)
            for phrase in own:
                by_phrase.setdefault(phrase, []).append(sample)
        stands_for = {}
        for phrase in filter(by_phrase.get, self.beside):
            for other in self.beside[phrase]:
                stands_for.setdefault(other, []).append(phrase)
        for other in self._some(stands_for, self.size.lines):
            self._probe_synonym(other, stands_for[other], by_phrase)
        shapes = list(by_shape.values())
        for _ in range(self.size.lines * 2):
            sample = self.chance.choice(self.chance.choice(shapes))
            line = corpus.varied(sample.line, self.beside, self.chance)
            if self.chance.random() < 0.2:
                line = corpus.varied(line, self.beside, self.chance)
            probe = sample.position.probe([*sample.before, line, *sample.after])
            if is_understood(probe["check"]) or self.chance.random() < 0.4:
                sample.position.file["probes"].append(probe)

    def _probe_synonym(self, other, phrases, by_phrase):
        """Try a phrase in place of those beside it, until it has been accepted twice."""
        accepted = 0
        for phrase in self._some(phrases * 2, 6):
            sample = self.chance.choice(by_phrase[phrase])
            line = corpus.replaced(sample.line, phrase, other)
            probe = sample.position.probe([*sample.before, line, *sample.after])
            if is_understood(probe["check"]):
                sample.position.file["probes"].append(probe)
                accepted += not probe["check"]["errors"]
            if accepted == 2:
                return
