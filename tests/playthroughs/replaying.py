"""Feed a playthrough's lines to today's code, and sort what differs into classes."""

import traceback
from collections import Counter
from difflib import unified_diff
from typing import NamedTuple

from pbem.engine import faults
from tests.playthroughs.playing import MANNERS, Play, check, has_crashed, is_understood

#: NEW is a line that was not understood and now is, which breaks nothing.
PLAY, WORDING, ORDER, NEW = CLASSES = ("PLAY", "WORDING", "ORDER", "NEW")
_DIFF_LINES = 12


class Difference(NamedTuple):
    kind: str
    what: str
    where: str
    detail: str


class Replay:
    """`differences` lists what has changed. `again` is the playthrough as it goes now, if `finished`."""

    def __init__(self, playthrough, name=""):
        self.old, self.name = playthrough, name
        self.again = {**playthrough, "waits": []}
        self.differences = []
        self.finished = False
        self._where = name
        try:
            with faults.strict():
                self.finished = self._run()
        except Exception:
            self._crashed(traceback.format_exc(-4))

    def _run(self):
        play = Play(self.old)
        for number, old in enumerate(self.old["waits"]):
            self._where = f"{self.name}, wait {number}"
            if number:
                play.go_on()
            new = play.observe(quiet=not old["told"])
            self._compare_told(old["told"], new["told"])
            same_draws = self._same(PLAY, "draws", old["draws"], new["draws"])
            # Past either of these it is another game, and every later difference is noise.
            if not self._same(PLAY, "who is asked", old["asked"], new["asked"]) or not same_draws:
                return False
            for file in old["files"]:
                new["files"].append(again := self._send(play, file))
                if again["check"]["errors"] or not again["check"]["answers"]:
                    return False
            self.again["waits"].append(new)
        return True

    def _compare_told(self, old, new):
        for reader, told in old.items():
            self._same(PLAY, "story", told["story"], new[reader]["story"], f"for {reader}")
            for page in ("report", "form"):
                before, now = told[page].splitlines(), new[reader][page].splitlines()
                kind = ORDER if page == "form" and Counter(before) == Counter(now) else WORDING
                self._same(kind, page, before, now, f"for {reader}")

    def _send(self, play, file):
        seat, lines = file["seat"], file["lines"]
        self._where = f"{self.name}, wait {play.number}, {seat}"
        legal = play.legal(seat)
        if self._same(PLAY, "legal options", sorted(set(file["legal"])), sorted(set(legal))):
            self._same(ORDER, "legal options", file["legal"], legal)
        probes = [self._probe(play, seat, probe) for probe in file["probes"]]
        if self.old["player"] in MANNERS:
            self._same(PLAY, "the bot's lines", lines, play.bot_lines(seat, self.old["player"]))
        said = play.send(seat, lines)
        self._compare_checks(lines, file["check"], said, effects=WORDING)
        return {**file, "legal": legal, "probes": probes, "check": said}

    def _probe(self, play, seat, probe):
        lines, old = probe["lines"], probe["check"]
        new = check(play.session, seat, lines)
        if has_crashed(old):
            if not has_crashed(new):
                self._same(NEW, "no crash now", [], [*_acceptance(new), *new["effects"]], f"typed: {lines}")
        elif has_crashed(new):
            self._crashed(f"typed: {lines}\n{new['errors'][0]['why']}")
        elif is_understood(old):
            # A probe is never played, so its effects are all there is to show how it was read.
            self._compare_checks(lines, old, new, effects=PLAY)
        elif is_understood(new):
            self._same(NEW, "understood now", _sentences(old, "errors"), new["effects"], f"typed: {lines}")
        else:
            before, now = _sentences(old, "errors"), _sentences(new, "errors")
            self._same(WORDING, "refusals", before, now, f"typed: {lines}")
        return {"lines": lines, "check": new}

    def _compare_checks(self, lines, old, new, effects):
        typed = f"typed: {lines}"
        if _acceptance(old) != _acceptance(new):
            before, now = ([*_acceptance(said), *_sentences(said, "errors")] for said in (old, new))
            self._same(PLAY, "acceptance", before, now, typed)
            return
        what = "read otherwise" if effects == PLAY else "effects"
        self._same(effects, what, old["effects"], new["effects"], typed)
        self._same(WORDING, "refusals", _sentences(old, "errors"), _sentences(new, "errors"), typed)
        self._same(WORDING, "warnings", _sentences(old, "warnings"), _sentences(new, "warnings"), typed)

    def _same(self, kind, what, old, new, note=""):
        if old == new:
            return True
        changes = [line for line in unified_diff(old, new, n=0, lineterm="") if not line.startswith("@@")]
        detail = "\n".join(filter(None, [note, *changes[2 : 2 + _DIFF_LINES]]))
        self.differences.append(Difference(kind, what, self._where, detail))
        return False

    def _crashed(self, detail):
        self.differences.append(Difference(PLAY, "crash", self._where, detail))


def _acceptance(said):
    errors = [f"line {error['line']}: {error['class']}, rule '{error['rule']}'" for error in said["errors"]]
    return [f"answers: {said['answers']}", *errors]


def _sentences(said, part):
    return [f"line {f['line']}: {f['class']}: {f['why']} ({f['rule']}) hint: {f['hint']}" for f in said[part]]


def summary(differences, most=3):
    """Describe the first few differences of each sort, with `-` for then and `+` for now."""
    lines = []
    for kind in CLASSES:
        sorts = {}
        for difference in differences:
            if difference.kind == kind:
                sorts.setdefault(difference.what, []).append(difference)
        for what, found in sorts.items():
            lines.append(f"{kind}: {what} ({len(found)})")
            for difference in found[:most]:
                lines.append(f"  {difference.where}")
                lines += [f"    {line}" for line in difference.detail.splitlines()]
    counts = Counter(difference.kind for difference in differences)
    return "\n".join([*lines, ", ".join(f"{kind} {counts[kind]}" for kind in CLASSES)])
