# What the audit compares, by the rules revision that added it. See docs/development.md.
format: 1
dice: []
revisions:
- revision: 1
  state: [borders, borders.side, borders.token, borders.values, borders.round,
    borders.face, borders.marker, open, closed, closed.winner, closed.markers,
    closed.turned, spare, border_control, solo, solo.level, solo.extra_hard,
    solo.faces, solo.corrected, solo.stack, solo.used, solo.ran_out, turn,
    turn.number, turn.side, turn.phase, turn.is_extra, turn.border, turn.bonuses,
    turn.again, turn.refill, result, result.winners, result.by, camps, camps.hand,
    camps.bag, camps.centurions, camps.pool, camps.senate, camps.rounds]
  view: [borders, borders.side, borders.token, borders.values, borders.round,
    borders.face, borders.marker, open, closed, closed.winner, closed.markers,
    closed.turned, spare, border_control, solo, solo.level, solo.extra_hard,
    solo.faces, solo.corrected, solo.stack, solo.used, solo.ran_out, turn,
    turn.number, turn.side, turn.phase, turn.is_extra, turn.border, turn.bonuses,
    turn.again, turn.refill, result, result.winners, result.by, seat, camps,
    camps.hand, camps.in_hand, camps.in_bag, camps.unseen, camps.centurions,
    camps.pool, camps.senate, camps.rounds]
  events: [centurion, close, control, decline, draw, end, face_down, link,
    might, place, poison, reinforce, return, senate, set_up, shed, spare,
    stuck, tactics, tile, turn, useless, wealth]
- revision: 2
  state: []
  view: []
  events: []
