# How each kind of condition is written, and what it says. conditions.py has the tests.
taken:
  pattern: (they|he|she|opponent|enemy|caesar|pompey|auto brutus|brutus)
    (take|takes|play|plays|place|places|enter|enters) {place:taken}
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
  pattern: "{place:free} (is free|is empty|is still free)"
  says: "{place} is free"
