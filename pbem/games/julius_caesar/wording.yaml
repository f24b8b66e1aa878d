# Tables of sentences for reports, in our own words. The message catalogues translate them.

cards:
  Apollo: repeats the enemy's card of the turn before; not in a year's first turn
  Jupiter: an enemy block next to a city of yours defects; a leader or Navis loses a step instead
  Mars: one group moves by land, and in one battle strikes first in round 1
  Mercury: one group moves by land, a step further than usual
  Neptune: one group of Navis moves, and in one battle strikes first in round 1
  Pluto: one group moves by land; it attacks with up to 6, 3 or 2 by major road, minor road or strait
  Vulcan: every block in one enemy city loses a step

stages:
  DEPLOY: Deployment
  DISCARD: Year {year}, the discard
  CARD: Year {year}, turn {turn}, the card
  COMMAND: Year {year}, turn {turn}, your command phase
  BATTLE: Year {year}, turn {turn}, the battles
  WINTER: Year {year}, winter

control:
  Friendly: Friendly
  Enemy: held by the enemy
  Vacant: Vacant
  Contested: Contested

# Each topic of standing orders has a table, with a sentence for each mode: see orders/topics.py.
on the main attack:
  main attack: Make the main attack from {places}
  main attack strongest: Make the strongest group the main attack
  ask: Ask you for the main attack

on the next battle:
  battles: "Fight battles in this order: {places}"
  ask: Ask you the order of battles

on fighting:
  fight: Fire
  pass: Pass
  retreat: Retreat to {places}; failing that, {otherwise}
  or else: fire

on stopping in battle:
  ask every block: Ask you at each block's battle turn
  ask once a round: Ask you at the start of each round
  ask once a battle: Ask you at the start of round 2
  ask never: Do not stop a battle that your orders cover

on hits:
  hits: "Among the strongest, take hits in this order: {blocks}"
  ask: Ask you who takes a hit

on regrouping:
  regroup: Regroup to {places}; failing that, {otherwise}
  stay: Stay after a victory
  or else: stay
  ask: Ask you how to regroup

on ports:
  port: Winter Navis in {places}
  ask: Ask you where Navis winter

on stopping in winter:
  ask winter: Ask you at the start of each winter
  ask winter after Caesar: Ask you in winter, once Caesar's Navis are in port

on disbanding:
  disband: "Disband only the winter surplus, in this order: {blocks}"
  disband nothing: Disband nothing, and ask you about any surplus
  ask: Ask you what to disband

judgements:
  others: the others
  anywhere: the best place open
  strongest: the best place open
  best odds first: best odds first
  worst odds first: worst odds first

# Where a block of the Levy Pool is raised, if not in one city.
homes:
  any: Any city
  major_port: Major ports
  killed: After a leader dies
