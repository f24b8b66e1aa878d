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
any danger:
  pattern: (a city in danger|any city in danger|in danger|danger)
  says: the coming invasions could sack a city
danger:
  pattern: "{place:here} (in danger)"
  says: the coming invasions could sack {place}
count:
  pattern: "{count}"
