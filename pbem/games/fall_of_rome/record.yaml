# What the audit compares, by the rules revision that added it. See docs/development.md.
format: 1
dice: [faces]
revisions:
- revision: 1
  state: [caput_mundi, revolt_cards, turn, turn.number, turn.pawn, turn.moment,
    turn.actions, turn.used, turn.free_battle, turn.chosen_dice, turn.slain,
    turn.field, turn.spared, turn.invaded, turn.gift, turn.refusals, turn.waited,
    turn.refused, turn.refused.card, turn.refused.to, turn.refused.seat, turn.refused.play,
    turn.refused.play.event, turn.refused.play.corrupt, turn.refused.targets,
    turn.refused.targets.city, turn.refused.targets.tribe, turn.refused.targets.role,
    turn.refused.targets.legions, turn.refused.targets.card, turn.refused.targets.origin,
    pawns, pawns.seat, pawns.role, pawns.city, hands, cubes, legions, forts,
    supply, allies, revolts, decline, sacks, piles, piles.size, piles.revolt,
    city_cards, events_in_deck, unseen_events, on_top, discards, layers, layers.cards,
    layers.arranged, barbarian_discards, banished, seer, steps, steps.kind,
    steps.seats, steps.count, steps.cards, steps.moment, steps.proposal, steps.proposal.card,
    steps.proposal.to, steps.proposal.seat, steps.proposal.play, steps.proposal.play.event,
    steps.proposal.play.corrupt, steps.proposal.targets, steps.proposal.targets.city,
    steps.proposal.targets.tribe, steps.proposal.targets.role, steps.proposal.targets.legions,
    steps.proposal.targets.card, steps.proposal.targets.origin, steps.called,
    steps.played, result, result.winners, result.by]
  view: [caput_mundi, revolt_cards, turn, turn.number, turn.pawn, turn.moment,
    turn.actions, turn.used, turn.free_battle, turn.chosen_dice, turn.slain,
    turn.field, turn.spared, turn.invaded, turn.gift, turn.refusals, turn.waited,
    turn.refused, turn.refused.card, turn.refused.to, turn.refused.seat, turn.refused.play,
    turn.refused.play.event, turn.refused.play.corrupt, turn.refused.targets,
    turn.refused.targets.city, turn.refused.targets.tribe, turn.refused.targets.role,
    turn.refused.targets.legions, turn.refused.targets.card, turn.refused.targets.origin,
    pawns, pawns.seat, pawns.role, pawns.city, hands, cubes, legions, forts,
    supply, allies, revolts, decline, sacks, piles, piles.size, piles.revolt,
    city_cards, events_in_deck, unseen_events, on_top, discards, layers, layers.cards,
    layers.arranged, barbarian_discards, banished, seer, steps, steps.kind,
    steps.seats, steps.count, steps.cards, steps.moment, steps.proposal, steps.proposal.card,
    steps.proposal.to, steps.proposal.seat, steps.proposal.play, steps.proposal.play.event,
    steps.proposal.play.corrupt, steps.proposal.targets, steps.proposal.targets.city,
    steps.proposal.targets.tribe, steps.proposal.targets.role, steps.proposal.targets.legions,
    steps.proposal.targets.card, steps.proposal.targets.origin, steps.called,
    steps.played, result, result.winners, result.by, seat]
  events: [alliance, ambush, arrange, attack, battle, buy, consent, cube,
    deal, decline, discard, done, draw, end, enlist, event, first, foresee,
    fortify, gates, intensify, invasion, joined, march, opening, overrun,
    plot, put_back, recruit, revolt, role, sack, sail, slain, start, travel,
    wait]
- revision: 2
  state: [turn.all_refused, turn.all_refused.proposal, turn.all_refused.proposal.card,
    turn.all_refused.proposal.to, turn.all_refused.proposal.seat, turn.all_refused.proposal.play,
    turn.all_refused.proposal.play.event, turn.all_refused.proposal.play.corrupt,
    turn.all_refused.proposal.targets, turn.all_refused.proposal.targets.city,
    turn.all_refused.proposal.targets.tribe, turn.all_refused.proposal.targets.role,
    turn.all_refused.proposal.targets.legions, turn.all_refused.proposal.targets.card,
    turn.all_refused.proposal.targets.origin, turn.all_refused.by, turn.last_battle,
    turn.last_battle.barbarians, turn.last_battle.legions, turn.last_invasion,
    troubles, troubles.turn, troubles.invaded, troubles.city, troubles.is_sack]
  view: [turn.all_refused, turn.all_refused.proposal, turn.all_refused.proposal.card,
    turn.all_refused.proposal.to, turn.all_refused.proposal.seat, turn.all_refused.proposal.play,
    turn.all_refused.proposal.play.event, turn.all_refused.proposal.play.corrupt,
    turn.all_refused.proposal.targets, turn.all_refused.proposal.targets.city,
    turn.all_refused.proposal.targets.tribe, turn.all_refused.proposal.targets.role,
    turn.all_refused.proposal.targets.legions, turn.all_refused.proposal.targets.card,
    turn.all_refused.proposal.targets.origin, turn.all_refused.by, turn.last_battle,
    turn.last_battle.barbarians, turn.last_battle.legions, turn.last_invasion,
    troubles, troubles.turn, troubles.invaded, troubles.city, troubles.is_sack]
  events: []
