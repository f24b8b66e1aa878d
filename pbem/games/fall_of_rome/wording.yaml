# Tables of sentences for reports, in our own words. The message catalogues translate them.

standard options:
  Abundans Cautela Non Nocet: two invasions fewer this turn
  Alea Iacta Est: choose the dice of one battle this turn
  Audentes Fortuna Iuvat: after the draw, the current player draws 2 more
  Carpe Diem: "2 more actions this turn"
  Do Ut Des: two players in one city swap a city card
  Festina Lente: one pawn goes anywhere with up to 3 legions
  Hic Manebimus Optime: up to 2 legions in each of 3 forts
  Homo Faber Fortunae Suae: the current player takes the card of their city from the discards
  Melius Cavere Quam Pavere: see and arrange the next 6 barbarian cards
  Mors Tua Vita Mea: a legion replaces one barbarian
  Mortui Non Mordent: remove up to 2 cubes of one tribe
  Si Vis Pacem Para Bellum: a fort in any city
  Vae Victis: after a battle, remove as many barbarians again from one other city
  Veni Vidi Vici: the current pawn goes anywhere with up to 3 legions, and may battle for free

corrupt options:
  Abundans Cautela Non Nocet: no invasion this turn
  Alea Iacta Est: choose the dice of all this turn's battles
  Audentes Fortuna Iuvat: after the draw, the current player draws 4 more
  Carpe Diem: "4 more actions this turn"
  Do Ut Des: any two players swap a city card
  Festina Lente: any pawns go to one city, each with up to 3 legions
  Hic Manebimus Optime: up to 3 legions in every fort
  Homo Faber Fortunae Suae: the current player takes any city card from the discards
  Melius Cavere Quam Pavere: see 6 barbarian cards, take one out of the game and arrange the rest
  Mors Tua Vita Mea: legions replace up to 3 barbarians in one city
  Mortui Non Mordent: remove up to 4 cubes of one tribe
  Si Vis Pacem Para Bellum: a fort in any city, and a pawn goes there with up to 3 legions
  Vae Victis: after a battle, remove as many barbarians again from any cities
  Veni Vidi Vici: the current pawn goes anywhere with up to 3 legions, and may battle for free and lose none

tribes:
  orange: Anglo-Saxons & Franks
  black: Vandals
  green: Huns
  white: Visigoths
  blue: Ostrogoths

colours:
  orange: orange
  black: black
  green: green
  white: white
  blue: blue

moments:
  before actions: before actions
  after an action: after an action
  after a battle: after a battle
  before the draw: before the draw
  between revolts: between revolts
  after the draw: after the draw
  before invasions: before invasions
  between invasions: between invasions
  after invasions: after invasions
  after a revolt: after a revolt
  after a sack: after a sack
  "": at any moment

# Each role's abilities, and what its face of the die does.
roles:
  Consul: "'reinforce' puts a legion here or in any fort. Face 6: a legion joins here."
  Magister Militum: "Loses one legion fewer in each battle. Face 6: 2 barbarians."
  Mercator: "Once a turn, may plot with any card of this city's colours. Forges alliances anywhere. Face 6: a
    barbarian and a legion."
  Praefectus Classis: "Sails for no card. In a port, recruits 2 legions for a card of its colours. Face 6: in
    a port, a barbarian."
  Praefectus Fabrum: "Fortifies for 2 legions. For any city card, may 'travel' to or from a fort. Face 6: with
    a fort, 2 barbarians."
  Regina Foederata: "May take barbarians along as she does legions. Once a turn, enlists for no card. Face 6:
    a barbarian, whom a legion may replace."
  Vestalis: "At any time, may 'buy' an event for a card of her city's colours. May draw 3 and put one back.
    Face 6: a legion is lost."

endings:
  peace: "You all win: no tribe threatens the Empire any more"
  sack: "You all lose: Roma has been sacked"
  decline: "You all lose: the Empire's decline is complete"
  cubes: "You all lose: one tribe has overrun the Empire"
  cards: "You all lose: the player deck has run out"
  resignation: "You all lose: the game has been given up"

# By the kind of event. `Sentences` explains the keys, and telling/sentences.py what a sentence may name.
events:
  opening: "{goal}: {first_cubes}."
  role: "Role: {role}."
  deal if to is treasury: "In the treasury: {cards}."
  deal: "Dealt: {cards}."
  first if city: Goes first, with the card of {city}.
  first: Goes first.
  start: "Start: {role} in {city}, with {legions}."
  march: March to {way}.
  sail: Sail to {way}.
  travel: Travel to {way}.
  fortify: Build {fort}.
  recruit: "Recruit in {city}: {legions}."
  battle: "Battle in {city}. Barbarians removed: {slain}; legions lost: {lost}."
  slain: Remove {cubes}.
  joined: "{city} gains {legions}."
  plot: "Plot: {card} passes from {giver} to {to}."
  alliance: "ALLIANCE forged: {tribe}. Discard {cards}."
  enlist: "Enlist in {city}: {legions} in place of {cubes}."
  wait: Wait for the events of {seats}.
  draw: Draw {cards}.
  put_back: Put {card} back on the deck.
  discard: Discard {card}.
  buy: Give {card} for {event}.
  foresee if cards is known: "For your eyes alone, from the top: {cards}."
  foresee: ["Look at {n} barbarian card.", "Look at {n} barbarian cards."]
  arrange if cards is known: "Put them back, from the top: {cards}."
  arrange: Put them back in secret order.
  invasion if they have arrived: The {tribe} invade {city}.
  invasion: The {tribe}, bound for {goal}, invade {city}.
  cube: "{city} now holds {tribe_cubes}."
  attack: "{city} is defended, and loses a legion."
  ambush: "Ambush: {city} loses {legions}."
  sack: "{city} is SACKED by the {tribe}."
  gates: The {tribe} are at the gates of Roma.
  overrun: The {tribe} have no cube left to place.
  done: ["Give up {n} action.", "Give up {n} actions."]
  consent if given: Agree.
  consent: Refuse.
  revolt: "REVOLT: the {tribe} rise in {goal}. Invasion rate {invasion}, recruitment rate {recruitment}."
  intensify: "The barbarian discards are shuffled onto their deck: {size} in all."
  decline: "Decline: {decline} of {last}."

# A second sentence, for some events.
sequels:
  sail if card: Discard {card}.
  travel if card: Discard {card}.
  fortify if card: Discard {card}.
  fortify: It costs 2 legions.
  recruit if card: Discard {card}.
  enlist if card: Discard {card}.
  first if reconstructed: Some of the days from Roma that decided this are reconstructed.
  battle if chosen: The dice are chosen.
  arrange if removed: "Out of the game: {removed}."
  sack if fort: Its fort is lost.

# What a condition may count, and where.
counted:
  legions: legions
  forts: forts
  barbarians: barbarians
  cards: cards
  events: events
  revolts: revolts

counted in:
  city: the current player's city
  supply: the supply
  board: the board
  deck: the player deck

# What a standing order may agree to, and its answers.
requests:
  anything: whatever another player proposes
  give: giving a card
  take: taking a card
  move: a move of your pawn

answers:
  agree: Agree to {what}.
  refuse: Refuse {what}.
  ask: Ask you about {what}.
