# For the board: what its buttons say, and samples that a player builds lines from.
buttons:
  fortify: Fortify
  recruit: Recruit
  reinforce: Reinforce
  give: Pass a card
  forge: Forge an alliance
  enlist: Enlist
  march: March
  sail: Sail
  travel: Travel
  battle: Battle
  remove: Remove
  place: Place legions
  target: Target
  finish: No more targets
  play: Play an event
  buy: Buy an event
  pass: Pass
  done: End my actions
  wait: Wait for events
  draw: Draw
  put back: Put back
  discard: Discard
  arrange: Arrange
  agree: Agree
  refuse: Refuse
  role: Take the role
  start: Start

standing:
  - always play Abundans before invasions
  - always play Audentes after the draw
  - always play Carpe Diem before actions
  - always buy an event before actions
  - always agree to give white
  - always refuse to give white

conditions:
  - a city is in danger
  - Roma is in danger
  - my turn
  - turn of p1
  - decline 5
  - "2 barbarians in Roma"
  - "2 legions in Roma"

names:
  - [orange, black, green, white, blue]
  - [Franks, Vandals, Huns, Visigoths, Ostrogoths]
  - [p1, p2, p3, p4, p5]
  - [Abundans, Alea, Audentes, Carpe Diem, Melius]
