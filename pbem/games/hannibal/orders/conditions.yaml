# How each kind of condition is written, and what it says. conditions.py has the tests.
ahead:
  pattern: ahead [by {n}]
  says: you are ahead by at least {n} in BCs
behind:
  pattern: behind [by {n}]
  says: you are behind by at least {n} in BCs
cus:
  pattern: cus
  says: your CUs number at least {n}
cards:
  pattern: cards
  says: your BCs number at least {n}
round:
  pattern: round
  says: round {n} has begun
enemy:
  pattern: (enemy at least|enemy at most|enemy cus|enemy cu|enemy units|enemy unit|enemy infantry|enemy
    oddzialow|enemy oddzialy|enemy oddzial|enemy oddzialami)
  says: the enemy's CUs number at least {n}
enemy at:
  pattern: (enemy at|enemy in|enemy is at|enemy is in) {place:area}
  says: the enemy is in {place}
enemy near:
  pattern: (enemy near|enemy is near) {place:area}
  says: the enemy is in or beside {place}
attacks:
  pattern: (enemy attacks|they attack|enemy attacked) [at|in] {place:area}
  says: the enemy has attacked you in {place}
win:
  pattern: (i win|we win|i won) (at|in) {place:area}
  spelled: I win at {place}
  says: you have won a battle in {place}
lose:
  pattern: (i lose|we lose|i lost) (at|in) {place:area}
  spelled: I lose at {place}
  says: you have lost a battle in {place}
attacked:
  pattern: attacked
  says: you are attacked
needless:
  pattern: needless
  says: the card would change nothing that matters
mine:
  pattern: (i control|we control) {place:area}
  says: you control {place}
theirs:
  pattern: (they control|enemy controls) {place:area}
  says: the enemy controls {place}
in:
  pattern: in {place:area}
  says: it is in {place}
against:
  pattern: against {piece:general}
  says: you face {piece}
general:
  pattern: "{piece:general} [is] [not {negated}] (at|in) {place:area}"
  says: "{piece} is in {place}"
empty:
  pattern: "{place:area} (is|) [not {negated}] empty"
  says: no troops are in {place}
