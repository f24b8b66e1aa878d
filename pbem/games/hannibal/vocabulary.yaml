# What orders are made of: the spellings of names, and the standing orders of each named plan.

battle cards:
  frontal: [frontal, frontal assault, fa, atak czołowy, czołowy]
  left: [left, left flank, lf, atak z lewej, lewa]
  right: [right, right flank, rf, atak z prawej, prawa]
  probe: [probe, rozpoznanie]
  envelopment: [envelopment, double envelopment, de, podwójne oskrzydlenie, oskrzydlenie]
  reserve: [reserve, reserves, odwód]
  cavalry: [cavalry, maharbal, maharbals cavalry]

parts of plans:
  housekeeping:
    - always besiege
    - always sortie
    - always command best
    - always change command
    - always lose infantry
    - always retreat safest
    - always remove cheapest
  rounds:
    - always charge
    - always lead longest
    - always match
    - always spend reserves
    - always counterattack when cards at least 2
    - never counterattack
    - always block when not behind
    - never block
  careful marches:
    - always intercept when ahead by 2
    - never intercept
    - always avoid when behind by 2
    - never avoid
    - always shelter when behind and cus at most 2
    - at Roma always shelter when behind and cus at most 5
    - never shelter
    - always back up when behind by 2
    - always fight
    - always pursue when ahead
    - never pursue
    - always play cards when enemy at least 5
    - never play cards
  bold marches:
    - always intercept when not behind
    - never intercept
    - always avoid when behind by 5
    - never avoid
    - always shelter when behind by 3 and cus at most 2
    - never shelter
    - always fight
    - always pursue
    - always play cards
  thrift: [never play cards when needless]
  careful battles: [always withdraw when behind by 4]
  watching: [ask once a battle]

# Each is made of those parts.
plans:
  careful: [thrift, careful marches, housekeeping, rounds, careful battles]
  bold: [thrift, bold marches, housekeeping, rounds]
  watchful: [thrift, careful marches, housekeeping, rounds, careful battles, watching]
  duel: [thrift, careful marches, housekeeping]
