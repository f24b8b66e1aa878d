# The order form's guide. The narrator adds the lines that must fit the board.
bonuses:
  note: Below a placement that closes a province, say what to do with its bonus. A second placement
    uses Tactics, and is your extra turn. The Senate needs no order.
  lines: [use wealth, "might {border}", might Italia]
replies:
  note: Save a wait by sending your reply to the opponent's next move. The first 'if' that holds
    counts; if none does, you are asked.
standing orders:
  note: "Standing orders for bonuses:"
  lines: [always use wealth, always decline poison, always ask tactics]
