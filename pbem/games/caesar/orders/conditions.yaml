# How each kind of condition is written, and what it says. conditions.py has the tests.
theirs:
  pattern: (enemy controls|they control|opponent controls|enemy holds) {place:province}
  says: the opponent controls {place}
enemy at:
  pattern: (enemy at|enemy in|enemy is at|enemy is in|they are in) {place:taken}
  says: the opponent has a token at {place}
mine:
  pattern: (control|we control) {place:province}
  says: you control {place}
  spelled: I control {place}
open:
  pattern: "{place:subject}"
  says: "{place} is open"
taken:
  pattern: (they|he|she|opponent|enemy|caesar|pompey|auto brutus|brutus)
    (take|takes|play|plays|place|places|enter|enters|attack|attacks) {place:taken}
  says: the opponent has just played at {place}
lead:
  pattern: lead [in] {place:province}
  says: you lead in {place}
  spelled: I lead in {place}
trail:
  pattern: trail [in] {place:province}
  says: you trail in {place}
  spelled: I trail in {place}
hold:
  pattern: hold {other:token}
free:
  pattern: "{place:free} is [not {negated}] (free|empty|still free)"
  says: "{place} is free"
