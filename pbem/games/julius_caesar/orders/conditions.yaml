# How each kind of condition is written, and what it says. conditions.py has the tests.
round:
  pattern: round {n}
  says: it is round {n} or later
strength:
  pattern: strength {n}
  says: the block's strength is {n} or less
force:
  pattern: force {n}
  says: your strength in the battle totals {n} or less
below:
  pattern: (outnumbered|odds)
  says: the odds are below {n}:{other}
  spelled: odds below {n}:{other}
above:
  pattern: odds
  says: the odds are above {n}:{other}
  spelled: odds above {n}:{other}
danger:
  pattern: (leader in danger|leader is in danger)
  says: a leader of yours is in danger
leader:
  pattern: (leader present|leader is present)
  says: a leader of yours is there
attacking:
  pattern: attacking
  says: you are the attacker
defending:
  pattern: defending
  says: you are the defender
forced:
  pattern: forced
  says: you must retreat
first:
  pattern: (first|player 1)
  says: you are Player 1
second:
  pattern: (second|player 2)
  says: you are Player 2
enemy:
  pattern: (enemy|opponent)
  says: the enemy plays one of {other}
