# The sentences of the story. `Sentences` explains their keys, and story.py what they may name.

headings:
  handicap: The handicap
  deal: Year {year} begins ({bc} BC)
  cards: Year {year}, turn {turn}
  winter: Year {year}, winter
  battle: Battle at {place}
  round: Round {number}
  battle_end: After the battle at {place}

# The first sentence of an event.
events:
  attack: attacks with {blocks} {route}
  response: reinforces with {blocks} {route}
  move: moves {blocks} {route}
  sail: ships {blocks} {route}
  regroup: regroups {blocks} {route}
  to_port: brings {blocks} in {route}
  handicap: will add {extra} to his first command card
  deployed: has deployed
  deal: Each side is dealt six cards
  main_attack: makes the main attack on {place} from {origin}
  surprise: will surprise the enemy at {place}
  no_event: leaves the event unused
  jupiter: calls on Jupiter, who picks {block} at {place}
  defect: wins over {block}, which goes to {city}
  vulcan: "calls on Vulcan: every block in {city} loses a step"
  pass: "{block} passes"
  retreat: "{block} retreats {route}"
  no_retreat: "{block} must retreat, and cannot"
  disruption: has lost the main force, and the reserves are disrupted
  battle_end: holds {place}
  disband if at sea: loses {blocks} on {place}, for want of a Friendly port
  disband: disbands {blocks} in {city}
  swap: puts {one} in {here} and {other} in {there}
  discard if card is known: discards {card}
  discard: discards a card
  face_down if order is known: plays {card} face down
  done if unspent: "leaves unspent: {unspent}"
  cleopatra: Cleopatra goes home from {origin} to Alexandria
  fire: "{block} fires: {hits}"
  regrouped if stayed: leaves {stayed} at {place}
  loss if outcome is eliminated: "{block} is eliminated"
  loss if outcome is killed: "{block} is killed: 1 VP to {enemy}"
  loss if outcome is changes_side: Cleopatra goes over to {enemy} at strength I
  loss if strength is known: "{block} falls to {strength}"
  loss: "{block} loses a step"

victories:
  ten_vp: "{side} wins with {won} VP to {lost}"
  more_vp: "{side} wins after five years, with {won} VP to {lost}"
  rome: "{side} wins by holding Rome, at {won} VP each"
  resignation: "{side} wins: {loser} has resigned"
