# What the audit compares, by the rules revision that added it. See docs/development.md.
format: 1
dice: [dice]
revisions:
- revision: 1
  state: [blocks, blocks.owner, blocks.place, blocks.strength, blocks.moved,
    blocks.came_from, blocks.reserve, steps, steps.waiting, steps.side, steps.card,
    steps.moves, steps.levies, steps.groups, steps.traffic, steps.crossed,
    steps.levying, steps.block, steps.place, steps.round, steps.ready, steps.acted,
    steps.shipped, steps.retreats, steps.count, steps.begun, tournament, year,
    turn, hands, discards, face_down, played, player1, contests, contests.attacker,
    contests.entries, contests.main, contests.surprise, clock, arrivals, sightings,
    sightings.owner, sightings.place, sightings.strength, sightings.year,
    sightings.turn, result, result.winners, result.by]
  view: [seat, year, turn, points, stacks, stacks.side, stacks.colour, stacks.count,
    stacks.moved, stacks.came_from, stacks.reserve, hand_sizes, played, steps,
    steps.waiting, steps.side, steps.card, steps.moves, steps.levies, steps.groups,
    steps.traffic, steps.crossed, steps.levying, steps.block, steps.place,
    steps.round, steps.ready, steps.acted, steps.shipped, steps.retreats,
    steps.count, steps.begun, tournament, player1, contests, contests.attacker,
    contests.entries, contests.main, contests.surprise, eliminated, killed,
    faces, faces.owner, faces.place, faces.strength, clock, result, result.winners,
    result.by, blocks, blocks.owner, blocks.place, blocks.strength, blocks.moved,
    blocks.came_from, blocks.reserve, pool, hand, discard, face_down, enemy_arrivals,
    sightings, sightings.owner, sightings.place, sightings.strength, sightings.year,
    sightings.turn]
  events: [battle, battle_end, cards, cleopatra, deal, defect, deployed, disband,
    discard, disruption, done, face_down, fire, hit, jupiter, levy, main_attack,
    move, no_event, no_retreat, pass, points, regroup, regrouped, result,
    retreat, round, sail, surprise, swap, to_port, turn_end, vulcan, winter]
- revision: 2
  state: [steps.lost, steps.has_docked, victors, earlier_victors, extra_levies]
  view: [steps.lost, steps.has_docked, victors, earlier_victors, extra_levies]
  events: [handicap]
