# The order form's guide to orders ahead and standing orders.
turn:
  note: Write a whole turn, an action to a line. After a battle, a line that cannot be carried out has
    you asked again, unless it starts with 'try' or its condition skips it.
  lines: [battle, try battle, recruit if no legions, march to Roma with up to 2 legions, done]
orders ahead:
  note: "Below them, answer ahead what the turn may bring:"
  lines: [remove Huns first, "discard {spare}", never discard white]
events:
  note: "Out of turn you are asked about events only when you say so, or when one could win or save
    the game. The moments: before actions, after
    an action, after a battle, before the draw, between revolts, after the draw, before invasions,
    between invasions, after invasions; or after a revolt, after a sack."
  lines:
    - always ask me after a revolt
    - always ask me before invasions when Roma is in danger
    - always play Abundans before invasions when in danger
    - always play Carpe Diem before actions when turn of p1
consent:
  note: "Agree ahead to plots and to events that concern you:"
  lines: [always agree, always refuse to give white, always ask to move]
resigning:
  note: "All win or lose together, so this ends the game for everybody:"
  lines: [resign]
