"""A new address for a seat."""

from pbem.engine.errors import Refusal
from pbem.referee.run import referee_of
from pbem.referee.succession import current_addresses
from pbem.saves.addresses import checked_address
from pbem.saves.folder import Folder
from pbem.sealing.identity import Identity


def readdress(referee: Identity | None, folder: Folder, seat: str, address: str) -> str:
    """Give a seat its address, or a new one. Return whose it is."""
    _, terms = referee_of(folder, referee)
    with folder.locked():
        save = folder.newest()
        people = [name for name, player in (save or terms).players.items() if not player.bot]
        seat = next((name for name in people if name.lower() == seat), seat)
        if seat not in people:
            raise Refusal(f"no person holds a seat '{seat}'", hint=f"choose from: {', '.join(people)}")
        addresses = current_addresses(folder, save)
        addresses.seats[seat] = checked_address(address)
        addresses.write(folder)
    return (save or terms).who(seat)
