"""Handing each mail that has come to its games or to the club, and queueing the answers that may go."""

import sqlite3
from datetime import datetime

from pbem.engine.errors import Refusal
from pbem.engine.faults import LOG, OwnFault
from pbem.engine.text import printable
from pbem.mail import mishaps, strangers
from pbem.mail.allowances import SEAT_LIMIT, UNPROVED_LIMIT, allowance
from pbem.mail.answering import READ_ONLY_COMMANDS, MessageHandler, Response
from pbem.mail.club_part import ClubPart
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Letter
from pbem.mail.passes import CLUB, Pass
from pbem.mail.requests import Request
from pbem.saves import files
from pbem.saves.folder import CHANGED_GAMES


class Dispatcher:
    def __init__(self, current: Pass, last_pass: datetime | None) -> None:
        self.current, self.last_pass = current, last_pass
        self.ledger, self.now = current.ledger, current.now

    def read(self, key: str, data: bytes) -> None:
        """Deal with a mail, set it aside, or leave it for the next pass if its game cannot take it now."""
        try:
            mail = Incoming.parsed(data)
        except Refusal as refusal:
            self._set_aside(key, data, refusal)
            return
        except Exception as error:
            LOG.exception("pbem failed on parsing a mail")
            self._set_aside(key, data, error)
            return
        mail = mail.not_after(self.now)
        if self.current.club and self._is_for_the_club(self.current.club, mail, data):
            return
        named = {parcel.game for parcel in mail.parcels} | ({mail.code.game} if mail.code else set())
        named |= {code.game for code in mail.automatic.codes} if mail.automatic else set()
        names = sorted({name for game in named if len(game) >= 12 for name in self.ledger.folders_of(game)})
        if self.current.stuck & set(names) or (named and not names and self.ledger.unread_folders()):
            return
        handlers = []
        for name in names:
            with self.current.contained(name):
                handlers.append(
                    handler := MessageHandler(
                        MailGame(self.current.referee, self.current.root / name),
                        mail,
                        self.current.settings.address,
                        self.now,
                        self.last_pass,
                    )
                )
                try:
                    handler.handle()
                except OwnFault as fault:
                    self._set_aside(key, data, fault)
                    return
                except (Refusal, OSError):
                    raise
                except Exception as error:
                    # It would fail again, and keep the game's later mail waiting for good.
                    LOG.exception("pbem failed on a mail")
                    self._set_aside(key, data, error)
                    return
        if not self.current.stuck & set(names):
            self._answer(mail, handlers)

    def _is_for_the_club(self, club: ClubPart, mail: Incoming, data: bytes) -> bool:
        """Let the club take a mail. If the club cannot work, what may be its mail waits for the next pass."""
        try:
            if not club.takes(mail):
                return False
            self.ledger.answer(mail.id, [], [], self.now)
            self.current.done.read += 1
        except sqlite3.Error:
            raise
        except (Refusal, OSError) as error:
            if mail.code and self.ledger.folders_of(mail.code.game):
                return False
            self.current.note_failure(CLUB, error)
        except Exception as error:
            LOG.exception("pbem failed on a mail to the club")
            self._set_aside(mail.id, data, error)
        return True

    def _set_aside(self, key: str, data: bytes, error: Exception) -> None:
        path = self.current.root / CHANGED_GAMES.parent / "unreadable" / f"{key}.eml"
        files.write(path, data, private=True)
        self.ledger.answer(key, *self._stop_senders_time(mishaps.Unreadable(key, data)), self.now)
        cause = error if isinstance(error, Refusal) else type(error).__name__
        why = f"this mail could not be dealt with ({cause}), and is set aside"
        self.current.done.problems.append(
            Refusal(why, hint="if it is a player's, ask them to send it again", where=str(path))
        )

    def _stop_senders_time(self, mail: mishaps.Unreadable) -> tuple[list[Letter], list[str]]:
        """Stop the time of whoever sent an unreadable mail. Return its answers, and whose they are."""
        letters, counted = [], []
        limit = SEAT_LIMIT if mail.codes else UNPROVED_LIMIT
        for name in sorted(
            {name for game in mail.games(self.ledger) for name in self.ledger.folders_of(game)}
        ):
            with self.current.contained(name):
                game = MailGame(self.current.referee, self.current.root / name)
                if game.save is None or game.save.contents.result:
                    continue
                for seat in mail.seats(game):
                    self.ledger.stop_time(game.terms.id, seat, game.addresses[seat], game.number)
                    why = f"a mail {'to' if mail.automatic else 'from'} {game.save.who(seat)} was lost"
                    self.current.done.problems.append(mishaps.time_stopped(game, seat, why))
                    whom = f"{game.terms.id} {seat} unread {'with' if mail.codes else 'without'} a code"
                    if not mail.automatic and self.ledger.answers_today(whom, self.now) < limit:
                        letters.append(mail.answer(game, seat, self.current.settings.address, self.now))
                        counted.append(whom)
        return letters, counted

    def _note_contact(self, mail: Incoming, game: MailGame) -> None:
        """Stop a seat's time if this is a bounce of its mail, or start it again if a mail was answered."""
        if mail.automatic:
            self.current.done.problems += mishaps.bounced(game, mail.automatic, self.ledger)
            return
        seat = game.seat_of(mail.code)
        # An answer to an earlier decision does not show that the player has heard of this one.
        if seat and mail.code and game.save and mail.code.number >= game.save.open_since:
            self.ledger.restart_time(game.terms.id, seat, game.addresses[seat], self.now)

    def _answer(self, mail: Incoming, handlers: list[MessageHandler]) -> None:
        for handler in handlers:
            self._note_contact(mail, handler.game)
        if not any(handler.answers for handler in handlers):
            handlers = handlers + self._by_address(mail)
        letters, counted = [], []
        for handler in handlers:
            for answer in handler.answers:
                whom, limit = allowance(handler, answer)
                allowed = answer.owed or self.ledger.answers_today(whom, self.now) < limit
                letters += [answer.letter] if allowed else []
                counted += [whom] if allowed and not answer.owed else []
                self._note(handler, answer, allowed)
        if not any(handler.answers or handler.recognised for handler in handlers):
            refusals = [refusal for handler in handlers for refusal in handler.seatless_refusals]
            letters, counted = strangers.answer(
                mail, refusals, self.ledger, self.current.settings.address, self.now
            )
            if letters and not self._may_write_to(mail.sender):
                letters = []
        if mail.automatic:
            sender, subject = mail.sender or "a mail system", printable(mail.subject[:100])
            self.current.done.notes.append(f"{mail.automatic.kind} from {sender} was not answered: {subject}")
        self.ledger.answer(mail.id, letters, counted, self.now)
        self.current.done.read += 1

    def _may_write_to(self, address: str) -> bool:
        if self.current.club is None or self.ledger.seats_at(address):
            return True
        with self.current.contained(CLUB):
            return self.current.club.may_write_to(address)
        return False

    def _note(self, handler: MessageHandler, answer: Response, allowed: bool) -> None:
        held_back = "" if allowed else " (not answered: too many today)"
        self.current.done.notes.append(f"{handler.game.folder.path.name}: {answer.summary}{held_back}")

    def _by_address(self, mail: Incoming) -> list[MessageHandler]:
        """Find the seats of a mail that has no reply code, by its sender.

        A From line proves nothing, so it can only have the seat's own address sent what it may ask for.
        """
        request, handlers = Request.of(mail), []
        if request.command in READ_ONLY_COMMANDS and strangers.may_answer(mail, self.now):
            for game, seat in self.ledger.seats_at(mail.sender):
                for name in self.ledger.folders_of(game):
                    with self.current.contained(name):
                        handler = MessageHandler(
                            MailGame(self.current.referee, self.current.root / name),
                            mail,
                            self.current.settings.address,
                            self.now,
                        )
                        if handler.game.addresses.get(seat) and not handler.game.folder.reveal_file.exists():
                            handler.serve(seat, request)
                            handlers.append(handler)
        return handlers
