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
enemy leader:
  pattern: (enemy leader present|enemy leader is present)
  says: an enemy leader is on the field
lost:
  pattern: "{n:count} (blocks lost|block lost|blocks are lost|block is lost)"
  says: "your blocks lost in this battle number {n} or more"

# board_conditions.py has the tests of these.
empty:
  pattern: "{place:subject} is [not {negated}] (empty|vacant)"
  says: "{place} is Vacant"
mine:
  pattern: (i control|we control|i hold) {place}
  says: "{place} is Friendly"
  spelled: I control {place}
theirs:
  pattern: (enemy controls|they control|enemy holds) {place}
  says: the enemy holds {place}
attacked:
  pattern: (enemy attacks|opponent attacks|they attack) {place}
  says: the enemy attacks {place}
enemy at:
  pattern: (enemy at|enemy in|enemy is at|enemy is in) {place}
  says: the enemy is in {place}
enemy near:
  pattern: (enemy near|enemy is near) {place}
  says: the enemy is in or beside {place}
win:
  pattern: (i win|i won|we win) [at|in] {place}
  says: you win the battle at {place}
  spelled: I win at {place}
lose:
  pattern: (i lose|i lost|we lose) [at|in] {place}
  says: you lose the battle at {place}
  spelled: I lose at {place}
