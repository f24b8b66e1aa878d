# The sentences of the story. `Sentences` explains their keys, and story.py what they may name.

events:
  draw if token is known: draws {token}
  draw: draws a token
  by priority: "{placement} (priority {priority}, {aim})"
  place: "places {token}: {one} {first}, {other} {second}"
  face_down: places {token} face down on {border}
  spare: draws the spare bonus {bonus}
  close if winner: closes {province} and takes {bonus}; {winner} wins it, {more} to {less}
  close: closes {province} and takes {bonus}; it is tied at {more}
  control: ["puts {n} marker in {province}", "puts {n} markers in {province}"]
  link: puts a marker on {border}
  senate if count:
    - puts {n} marker under Senate token number {seats}
    - puts {n} markers under Senate token number {seats}
  senate: keeps Senate token number {seats}, with no markers under it
  shed: discards the bonus and one marker
  tactics: uses Tactics for an extra turn
  wealth: uses Wealth
  might if on a border: uses Might to turn the token on {target}
  might: uses Might to turn a marker in {target}
  poison: "uses Poison: the opponent's {token} goes back in the bag"
  centurion: takes the centurion {centurion}
  decline: discards {bonus}
  useless: discards {bonus}, which can do nothing now
  tile: "turns tile {letter}: {orders}"
  return: puts {token} back in the bag
  reinforce: takes the centurion {token}
  stuck: has no other token that fits

# Why Auto-Brutus places a token, by the number of his priority.
priorities:
  "1": to win {province}
  "2": to close {province}
  "3": to catch up in {province}
  "4": to press on in {province}
  "5": to spread into {province}
  "6": to enter central {province}
  "7": to enter {province}

tile orders:
  draw: draw {n}
  return: return {n}
  deploy: deploy {n}
  take: take centurion

endings:
  markers: "{winner} wins by placing the last control marker"
  resignation: "{winner} wins: {loser} has resigned"
  no placement: "{winner} wins: {loser} has no token that can be placed"
