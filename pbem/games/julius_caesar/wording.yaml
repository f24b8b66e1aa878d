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
