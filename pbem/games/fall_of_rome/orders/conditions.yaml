# How each kind of condition is written, and what it says. conditions.py has the tests.
my turn:
  pattern: (my turn)
  says: it is your turn
turn:
  pattern: (turn of) {piece:player}
  says: it is the turn of {piece}
decline:
  pattern: decline {n}
  says: decline is {n} or more
low decline:
  pattern: decline at most {n}
  says: decline is {n} or less
peril:
  pattern: (we could lose|game in danger)
  says: the coming invasions could lose the game
allied:
  pattern: (allied with) {piece:tribe}
won:
  pattern: (battle won|battle was won|won battle|i won battle|i won|i win)
  says: this turn's last battle has left no barbarian in its city
battle:
  pattern: (battle removed|battle lost)
player:
  pattern: "{piece:somebody}"
hand:
  pattern: "{count}"
any danger:
  pattern: (a city in danger|any city in danger|in danger|danger)
  says: the coming invasions could sack a city
danger:
  pattern: "{place:here} (in danger)"
  says: the coming invasions could sack {place}
count:
  pattern: "{count}"
