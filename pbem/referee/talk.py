"""The players' messages: which of them a save tells, and how many may wait for one."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.orders.filing import MAX_TALK, message_size
from pbem.orders.statements import Say
from pbem.referee.judging import Accepted, in_filing_order
from pbem.sealing.armour import without_markers

#: Of one seat, between two moves of the game. Each may be a mail to every other player.
MAX_TALKING_FILES = 12


@dataclass(frozen=True)
class Talk:
    """The messages of one file."""

    file: str
    seat: str
    messages: list[Say]

    def heard_by(self, seat: str) -> list[Say]:
        return [say for say in self.messages if seat != self.seat and say.to in (None, seat)]


def first_said(files: list[Accepted]) -> dict[str, list[Say]]:
    """Return each file's messages by its id, but for those that it repeats from a file that it replaces."""
    said, replaced = {}, defaultdict[str, list[Say]](list)
    for file in in_filing_order(files):
        filing = file.review.filing
        repeated = [] if file.stands_apart else replaced[filing.seat]
        said[file.submission.id] = [say for say in filing.messages if say not in repeated]
        if file.for_talk_only:
            repeated += filing.messages
    return said


def untold(files: list[Accepted]) -> list[Talk]:
    """List the messages that no save has told yet."""
    said = first_said(files)
    return [
        Talk(
            file.submission.id,
            file.submission.orders.seat,
            [Say(say.to, without_markers(say.message)) for say in messages],
        )
        for file in sorted(files, key=lambda file: file.rank)
        if not file.is_noted and (messages := said[file.submission.id])
    ]


def too_much_talk(files: list[Accepted]) -> list[tuple[Accepted, Refusal]]:
    """List the files whose messages pass a limit. The last are refused: the first have been passed on."""
    said, over = first_said(files), []
    counts, sizes = Counter[str](), Counter[str]()
    for file in files:
        seat, messages = file.submission.orders.seat, said[file.submission.id]
        size = sum(message_size(say.message) for say in messages)
        if messages and (counts[seat] >= MAX_TALKING_FILES or sizes[seat] + size > MAX_TALK):
            why = text(
                "until the game moves on, {seat} can send at most {n} files with messages, "
                "and {size} KB of messages",
                seat=seat,
                n=MAX_TALKING_FILES,
                size=MAX_TALK // 1024,
            )
            over.append(
                (file, Refusal(why, hint=text("any orders can be sent again without the 'say' lines")))
            )
        elif messages:
            counts[seat] += 1
            sizes[seat] += size
    return over
