"""Rule 12: sieges and subjugation."""

from pbem.api import text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Besiege
from pbem.games.hannibal.rules import attrition, campaigns, clashes, forces, weather
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Siege, Step, Troops

POINTS_TO_TAKE = 3
RED, WHITE = "red", "white"
#: In the older editions these hinder a Roman siege too.
_GREAT_CITIES = ("Carthago", "Syracusae")


def dice_allowed(position: Position, space: str) -> int:
    card = position.acting.benefit
    is_swift = card == box.TREACHERY or (
        card in box.FORCED_MARCHES and position.mover.general == box.AFRICANUS
    )
    return 2 if is_swift and box.SPACES[space].city else 1


def check(position: Position, action: Besiege) -> None:
    side, space = position.acting.side, position.mover.space
    if position.is_plain(space) or not position.is_hostile(side, space):
        why = text("{space} is neither an enemy city nor an unfriendly tribe", space=space)
        raise refusal(why, "12.1", text("say 'done'"))
    if campaigns.unspent(position, space, position.field(side, space)).cus < forces.CUS_TO_BESIEGE:
        raise refusal(text("a siege takes 3 CUs that are not spent"), "12.1", text("say 'done'"))
    if space in position.acting.assailed:
        raise refusal(text("{space} has suffered a siege roll on this card already", space=space), "12.1")
    if position.truce and space in position.pcs:
        raise refusal(text("there is no fighting during the Truce"), "14.1")
    if action.one_die and dice_allowed(position, space) == 1:
        raise refusal(text("this siege has only one die anyway"), "12.2", text("say 'besiege'"))


def die_for(position: Position, side: str, space: str) -> tuple[str, bool]:
    """Rules 12.2 and 12.6: its colour, and whether its wall face hinders."""
    city = box.SPACES[space]
    if not city.city:
        return RED, False
    if side == box.ROME:
        return WHITE if position.older_sieges and space in _GREAT_CITIES else RED, False
    if position.field(side, space).train:
        return WHITE if city.wall else RED, False
    return WHITE, city.wall


def most_points(position: Position, space: str) -> int:
    """Return the most points that the marching general's siege roll could win at a space."""
    colour, _ = die_for(position, position.acting.side, space)
    faces = position.corrections.siege_dice.get(colour) or box.COMPONENTS.siege_dice[colour]
    return dice_allowed(position, space) * max(face.count("point") + face.count("wall") for face in faces)


@RUNNER.procedure("siege")
def attempt(play: Play, step: Step) -> None:
    """Rule 12.1: makes the siege roll. The step's `n` is 1 if a second die has been declined."""
    state, operation = play.state, play.state.acting
    side, space, party = operation.side, state.mover.space, state.mover.party
    weather.close_window(state)
    clashes.note(play)
    operation.assailed += (space,)
    ready = campaigns.unspent(state, space, state.field(side, space))
    least = forces.CONSULAR_ARMY if forces.has_consul(state, party) else forces.CUS_TO_BESIEGE
    cus = min(max(party.cus, least), ready.cus)
    elephants = max(min(party.elephants, ready.elephants), cus - ready.foot)
    campaigns.spend(state, space, Troops(cus, elephants, party.generals))
    state.mover.weary = False
    if operation.benefit == box.TRAITOR and space == "Tarentum":
        capture(play, side, space)
        return
    colour, walled = die_for(state, side, space)
    faces = state.corrections.siege_dice.get(colour) or box.COMPONENTS.siege_dice[colour]
    bonus = state.mover.general == "Marcellus" and operation.is_campaign and box.SPACES[space].city > 0
    points, lost = state.sieges[space].points if space in state.sieges else 0, 0
    for _ in range(1 if step.n else dice_allowed(state, space)):
        die = play.dice.roll()
        face = faces[min(die + bonus, len(faces)) - 1].replace("wall", "loss" if walled else "point")
        won, cost = face.count("point"), face.count("loss")
        points, lost = points + won, lost + cost
        play.tell(
            "siege", side, space=space, colour=colour, die=die, modifier=int(bonus), n=won, total=points
        )
    play.then(attrition.losses(side, space, state.field(side, space), lost, "siege"))
    if points >= POINTS_TO_TAKE:
        capture(play, side, space)
    elif points:
        state.sieges[space] = Siege(side, points)


def capture(play: Play, side: str, space: str) -> None:
    """Rules 12.3 and 2.2."""
    state = play.state
    play.tell("captured", side, space=space)
    if garrison := state.garrisons.get(space):
        forces.destroy(play, box.ENEMY[side], space, garrison, "fallen", inside=True)
    state.pcs[space] = side
    state.sieges.pop(space, None)
    state.tribes = tuple(tribe for tribe in state.tribes if tribe != space)
    if space == box.CAPITALS[box.ENEMY[side]]:
        play.end(side, "capital")


def relieve(play: Play, space: str, points: int) -> None:
    siege = play.state.sieges.pop(space)
    if left := max(siege.points - points, 0):
        play.state.sieges[space] = Siege(siege.side, left)
    play.tell("relieved", "", space=space, total=left)
