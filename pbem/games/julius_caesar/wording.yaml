# Tables of sentences for reports, in our own words. The message catalogues translate them.

# The first sentence of an event, where it needs nothing but the event's own arguments.
events:
  attack: attacks with {blocks} {route}
  response: reinforces with {blocks} {route}
  move: moves {blocks} {route}
  sail: ships {blocks} {route}
  regroup: regroups {blocks} {route}
  to_port: brings {blocks} in {route}
  deployed: has deployed
  deal: Each side is dealt six cards
  main_attack: makes the main attack on {place} from {origin}
  surprise: will surprise the enemy at {place}
  no_event: leaves the event unused
  jupiter: calls on Jupiter, who picks {block} at {place}
  defect: wins over {block}, which goes to {city}
  vulcan: "calls on Vulcan: every block in {city} loses a step"
  pass: "{block} passes"
  retreat: "{block} retreats {route}"
  no_retreat: "{block} must retreat, and cannot"
  disruption: has lost the main force, and the reserves are disrupted
  battle_end: holds {place}

cards:
  Apollo: repeats the enemy's card of the turn before; not in a year's first turn
  Jupiter: an enemy block next to a city of yours defects; a leader or Navis loses a step instead
  Mars: one group moves by land, and in one battle strikes first in round 1
  Mercury: one group moves by land, a step further than usual
  Neptune: one group of Navis moves, and in one battle strikes first in round 1
  Pluto: one group moves by land; it attacks with up to 6, 3 or 2 by major road, minor road or strait
  Vulcan: every block in one enemy city loses a step

victories:
  ten_vp: "{side} wins with {won} VP to {lost}"
  more_vp: "{side} wins after five years, with {won} VP to {lost}"
  rome: "{side} wins by holding Rome, at {won} VP each"
  resignation: "{side} wins: {loser} has resigned"

stages:
  DEPLOY: Deployment
  DISCARD: Year {year}, the discard
  CARD: Year {year}, turn {turn}, the card
  COMMAND: Year {year}, turn {turn}, your command phase
  BATTLE: Year {year}, turn {turn}, the battles
  WINTER: Year {year}, winter
