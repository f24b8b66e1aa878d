# For the board: what its buttons say, and samples that a player builds lines from.
buttons:
  use: Use
  decline: Decline
  place: Place
  face down: Place face down

conditions:
  - I lead in Italia
  - I trail in Italia
  - I hold ship
  - I control Italia
  - enemy controls Italia
  - Italia is open
  - Italia-Sicilia is free

headings:
  - if they take Italia-Sicilia
  - if they play in Italia
  - if Italia-Sicilia is free
  - if I lead in Italia
  - if I trail in Italia
  - if I hold ship
  - if Italia is open
  - if I control Italia
  - if enemy controls Italia
  - otherwise

names:
  - [sword, shield, ship, wild]
