"""Makes the link dictionary of each game that has none: `python -m scripts.link_dictionaries`.

One that is there is never made again, since links in players' mail open only with the very same bytes.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from pbem import games
from pbem.board import links
from pbem.testing.post import Post

#: zlib looks back 32 KB, and the report itself takes some of that.
SIZE, SEEDS, REPORTS = 24_000, (101, 102), 3
REPLY = links.Reply("referee@gmail.com", "Re: [pbem 000000] ", f"## pbem-{'0' * 12}-0-{'0' * 20} ##")


def dictionary(game: str, scratch: Path) -> bytes:
    """Join two events of each kind, and a few reports from all through some games, with no events."""
    events: dict[str, list[bytes]] = {}
    reports = []
    for seed in SEEDS:
        post = Post(scratch / f"{game}-{seed}", game, seed=seed).begin()
        while waiting := post.save.contents.waiting_for:
            report = links.report_of(post.save, post.opened.dossier(waiting[0]), REPLY)
            for news in report.dossier["news"]:
                events.setdefault(news[0], []).append(msgspec.json.encode(news))
            report.dossier["news"] = []
            reports.append(msgspec.json.encode(report))
            post.play_on(1)
    samples = [found[at] for found in events.values() for at in sorted({0, len(found) // 2})]
    return (
        b"\n".join([*samples, *reports[:: len(reports) // REPORTS][:REPORTS][::-1]])[-SIZE:]
        .decode(errors="ignore")
        .encode()
    )


if __name__ == "__main__":
    for name in games.names():
        if not (path := games.find(name).folder / links.DICTIONARY).exists():
            with TemporaryDirectory() as folder:
                path.write_bytes(dictionary(name, Path(folder)))
            print(path)
