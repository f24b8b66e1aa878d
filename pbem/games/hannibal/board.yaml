# For the board: what its buttons say, and samples that a player builds lines from.
buttons:
  done: Done
  pass: Pass
  go first: Go first
  go second: Go second
  activate: March with a general
  sortie: Sortie
  command: Give the command
  go: March
  sail: Sail
  pick up: Pick up
  drop: Leave behind
  oust: Remove the PC
  besiege: Besiege
  control: Place a PC
  adjust: Adjust the PC
  raise: Raise a CU
  target: Target
  play: For operations
  event: As an event
  discard: Discard
  counter: Play the counter
  no card: Play no card
  retreat: Retreat
  shelter: Go inside
  yield: Give up the battle
  lead: Attack
  withdraw: Withdraw
  match: Match
  counterattack: Counterattack
  no counterattack: No counterattack
  block: Stop the withdrawal
  no block: Let them go
  no sortie: No sortie
  change command: Change the command
  no change: No change
  charge: Charge
  no charge: No charge
  lose: Lose
  remove: Give up a PC
  intercept: Intercept
  avoid: Avoid battle
  no reaction: Do nothing
  stay outside: Stay outside
  fight: Fight
  back up: Back up
  pursue: Pursue
  no pursuit: No pursuit
  reinforce: Reinforce
  post: Place a general
  keep: Keep as proconsul
  no proconsul: No proconsul

standing:
  - always lead probe, longest
  - always retreat to Capua, safest

scopes:
  - this battle
  - this move
  - this turn
  - at Capua
  - for Hannibal

conditions:
  - ahead by 2
  - behind by 2
  - not behind
  - cus at most 2
  - cus at least 5
  - cards at least 2
  - round at most 2
  - enemy at least 5
  - against Hannibal
  - attacked
  - enemy near Capua
  - I control Capua

headings:
  - if Hannibal at Taurini
  - if Hannibal not at Taurini
  - if enemy at Capua
  - if enemy near Capua
  - if I control Capua
  - if they control Capua
  - if Capua is empty
  - if enemy attacks Capua
  - if not attacked
  - if I win at Capua
  - if I lose at Capua
  - otherwise

names:
  - [frontal, left, right, probe, envelopment]
  - [Hannibal, Hasdrubal, Hanno, Mago, Gisgo, Scipio, Longus, Flaminius, Fabius, Marcellus, Nero, Varro,
    Paulus, Africanus]
