"""Talk that is passed on before a save tells it: its wording, and what the referee is to do with it."""

from gettext import NullTranslations

from pbem import games
from pbem.engine.text import Text, printable, text
from pbem.games.catalogues import catalogue
from pbem.orders.statements import Say
from pbem.referee.run import ResolveRun
from pbem.referee.talk import Talk
from pbem.saves import files
from pbem.saves.receipt import Receipt
from pbem.saves.save import Save
from pbem.sealing.identity import Identity


def told(save: Save, sender: str, say: Say) -> Text:
    if say.to:
        return text("{player} says to you alone: {message}", player=save.who(sender), message=say.message)
    return text("{player} says: {message}", player=save.who(sender), message=say.message)


def sealed_for(
    seat: str, sentences: list[Text], save: Save, referee: Identity, words: NullTranslations
) -> str:
    """Encrypt messages to their reader, as a receipt, which any release of pbem can show."""
    receipt = Receipt(save.terms.id, seat, "\n".join(sentence.worded(words) for sentence in sentences))
    return receipt.sealed(referee, save.contents.seats[seat].encrypt_to).armoured()


def instructions(run: ResolveRun, talk: Talk) -> list[str]:
    """Tell the referee what to pass on. In a blind game, a private message goes into an encrypted file."""
    assert run.newest
    save, lines = run.newest.save, []
    sender = save.who(talk.seat)
    readers = [seat for seat in save.contents.seats if talk.heard_by(seat)]
    if readers:
        lines += [
            f"Pass on to everybody: {sender} says: {say.message}" for say in talk.messages if not say.to
        ]
    for seat in readers:
        private, lead = [say for say in talk.heard_by(seat) if say.to], f"Pass on to {save.who(seat)} alone"
        if not save.terms.blind:
            lines += [f"{lead}: {sender} says: {say.message}" for say in private]
        elif private and save.players[seat].plain:
            lines.append(f"A private message for {save.who(seat)} waits: 'pbem mail run' sends it.")
        elif private:
            language = run.newest.record.accounts[seat].stored.language
            words = catalogue(language, games.find(save.terms.game).folder)
            path = run.folder.path / "receipts" / f"{save.number:04}-{seat}-message-{talk.file[:8]}.pbem"
            sentences = [told(save, talk.seat, say) for say in private]
            files.write(path, sealed_for(seat, sentences, save, run.referee, words))
            lines.append(f"{lead}: {path}, which they read with 'pbem show'")
    return list(map(printable, lines))
