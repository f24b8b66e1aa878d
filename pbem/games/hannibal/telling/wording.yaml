# The sentences of the story. `Sentences` explains their keys, and sentences.py what they may name.

headings:
  set_up: Set-up
  turn: Turn {turn} of 9, {years} BC
  winter: The end of turn {turn}
  card: "{side}: {card}"
  battle: The battle of {space}
  lead: Round {round}
  defeat: After the battle
  withdrawal: After the battle

headlines:
  defeat: "{enemy} wins the battle of {space}."
  captured: "{side} takes {space}."
  killed: "{general} is dead."
  destroyed if a general is lost: "Lost at {space}: {troops}."

# The side that an event is about is named before its sentence.
events:
  reshuffle: The discards are shuffled back into the deck.
  recruits: "receives in {space}: {troops}"
  posted: "places in {space}: {troops}"
  election: elects as consuls {generals}
  handicap: "has a handicap in its favour. PC adjustments before the first deal: {n}"
  placed: places PCs in {spaces}
  turned: turns the PCs in {spaces}
  removed: gives up {spaces}
  isolated: loses to isolation {spaces}
  command: gives {general} the command
  activate: "activates in {space}: {troops}"
  pick_up: "picks up in {space}: {troops}"
  drop: "leaves in {space}: {troops}"
  sortie: "comes out of {space}: {troops}"
  shelter: "goes inside {space}: {troops}"
  avoiding: "will try to avoid battle: {troops}"
  intercepting: "will try to intercept at {space}: {troops}"
  stand: stands and fights
  cut_short: "your march is cut short: {why}"
  loss: loses {troops}
  killed: "{general} is dead."
  captured: takes {space}
  siege_lifted if a tribe: loses its subjugation points at {space}
  siege_lifted: loses its siege points at {space}
  relieved if a tribe: Subjugation points at {space} fall to {total}.
  relieved: Siege points at {space} fall to {total}.
  dismissed: replaces the proconsul {old} with {general}
  truce_ends: The Truce ends.
  battle: attacks
  charging: declares an elephant charge
  takes_over: takes over the attack
  defeat: loses the battle
  withdrawal: withdraws
  casualties: "rolls for casualties; rounds: {rounds}; CUs lost by each side: {n}"
  swept: "sweeps along from {space}: {troops}"
  retreat: "retreats by {route}: {troops}"
  count: "Provinces: Carthage {carthage}, Rome {rome}"
  deal if cards is known: is dealt {cards}
  deal: ["is dealt {n} card", "is dealt {n} cards"]
  proconsul if general: keeps {general} as proconsul
  proconsul: names no proconsul
  first: "chooses who plays first: {first}"
  card if use is event: plays the event. {effect}
  card if use is discard: discards it
  card: plays it for operations
  counter: counters with {card}. {effect}
  forfeit: must discard {card}
  stolen: "takes from the enemy's hand: {card}"
  ousted if spaces: removes the enemy's PCs in {spaces}
  ousted: finds no PC to remove
  demand: ["must give up {n} PC {cause}", "must give up {n} PCs {cause}"]
  move if way is sea: lands in {space}
  move if way is avoid: slips away to {space}
  move if way is intercept: comes up from {origin}
  move if way is back: backs up to {space}
  move if way is withdraw: "falls back to {space}: {troops}"
  move: marches to {spaces}
  weather if origin is known: "{general} goes back to {space}, and his march beyond it is undone"
  weather: "{general} gets no further than {space}"
  test if passed: "{general} tries {test}, needing {needs} or less, and succeeds"
  test: "{general} tries {test}, needing {needs} or less, and fails"
  attrition: "rolls for attrition in {space} ({hazard}); CUs lost: {n}"
  destroyed: "loses in {space} ({cause}): {troops}"
  voyage: sends a fleet to {space} ({modifier}), and {result}
  siege if a tribe: "tries to subjugate {space} ({colour}); points won: {n}, in all: {total}"
  siege: "besieges {space} ({colour}); points won: {n}, in all: {total}"
  swap if the command changes: finds the other consul in command
  swap: finds the same consul in command
  charge if die is 1: the elephants panic, and cost their own side a BC
  charge: "the elephants charge; BCs that Rome loses: {n}"
  battle_hand if cards: "{drawn}: {battle_cards}"
  battle_hand: ["draws {n} BC ({reasons})", "draws {n} BCs ({reasons})"]
  exposed: "lays face up: {battle_cards}"
  deserter: "takes from the enemy's hand: {tactic}"
  lead: attacks with {battle_card}
  match: matches with {answer}
  rout: "rolls for retreat losses ({size}); CUs lost: {n}"

endings:
  capital: "{side} wins by taking the enemy's capital"
  collapse: "{side} wins: the enemy has too few PCs left to give up"
  italia: "{side} wins with all of Italia but Latium"
  provinces: "{side} wins on provinces after the last turn"
  goal: "{side} wins the tutorial"
  resignation: "{side} wins by resignation"
