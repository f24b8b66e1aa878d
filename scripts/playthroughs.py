"""Record playthroughs of the games, or compare today's code with recorded ones. See docs/development.md."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from pbem import games
from tests.playthroughs.playing import has_crashed, is_understood, read, write
from tests.playthroughs.recording import SIZES, Recorder
from tests.playthroughs.replaying import PLAY, WORDING, Replay, summary


def record(folder: Path, size: str) -> None:
    playthroughs = Recorder(folder.name, SIZES[size]).record()
    for old in folder.glob("*.json.gz"):
        old.unlink()
    for name, playthrough in playthroughs.items():
        write(folder / f"{name}.json.gz", playthrough)
    waits = [wait for playthrough in playthroughs.values() for wait in playthrough["waits"]]
    checks = [probe["check"] for wait in waits for file in wait["files"] for probe in file["probes"]]
    print(f"{folder.name}: {len(playthroughs)} games, {len(waits)} waits, {len(checks)} probes", end=" ")
    print(f"({sum(map(is_understood, checks))} understood, {sum(not c['errors'] for c in checks)} accepted)")
    print(f"  {sum(map(has_crashed, checks))} probes crash `check`")
    print("  decisions:", dict(Counter(kind for wait in waits for kind in wait["kinds"]).most_common()))


def compare(folder: Path, only: str, show: int, update: bool) -> bool:
    """Print the differences, and return whether all is well."""
    paths = sorted(path for path in folder.glob("*.json.gz") if only in path.name)
    differences, finished = [], True
    if not paths:
        sys.exit(f"{folder} holds no such playthrough")
    for path in paths:
        replay = Replay(read(path), f"{folder.name}/{path.name.removesuffix('.json.gz')}")
        differences += replay.differences
        finished &= replay.finished
        if update and replay.finished and replay.differences:
            write(path, replay.again)
    print(f"== {folder.name}: {len(paths)} playthroughs\n{summary(differences, show)}")
    if not finished:
        print("Some games took another course, and were followed only that far.")
    return finished and (update or all(difference.kind not in (PLAY, WORDING) for difference in differences))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["record", "compare", "update"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", action="append", help="only this game")
    parser.add_argument("--size", choices=SIZES, default="big", help="how much to record")
    parser.add_argument("--only", default="", help="only playthroughs with this in their name")
    parser.add_argument("--show", type=int, default=3, help="how many differences of each sort to show")
    args = parser.parse_args()
    folders = [args.folder / game for game in args.game or games.names()]
    if args.command == "record":
        for folder in folders:
            record(folder, args.size)
        return 0
    results = [compare(folder, args.only, args.show, args.command == "update") for folder in folders]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
