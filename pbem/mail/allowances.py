"""How many answers a seat gets in a day. What a stranger can cause is counted apart from the seat's own."""

import hashlib

from pbem.mail.answering import MessageHandler, Response

#: To mails with the seat's code that changed nothing. It ends a loop with an unmarked auto-reply.
SEAT_LIMIT = 30
#: Of each kind of answer to mails without the code, and to each sealed file, which anybody may have copied.
UNPROVED_LIMIT = 10


def allowance(handler: MessageHandler, answer: Response) -> tuple[str, int]:
    """Return the name under which an answer is counted, and how many may go under that name."""
    letter = answer.letter
    whom = f"{letter.game} {letter.seat}"
    if handler.game.seat_of(handler.mail.code) == letter.seat:
        return whom, SEAT_LIMIT
    cause = repr(handler.signed.get(letter.topic) or answer.summary)
    return f"{whom} {hashlib.sha256(cause.encode()).hexdigest()[:16]}", UNPROVED_LIMIT
