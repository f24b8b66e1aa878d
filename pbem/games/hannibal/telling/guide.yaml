# Examples of the orders that are not among the choices: whole marches, orders ahead and standing orders.
consuls:
  note: Save a wait by saying where the new consuls go before they are drawn.
  lines:
    - post consuls at Roma
    - post better consul at {space}
    - post other consul at Roma
    - post Fabius at Roma
marches:
  note: A march can name its troops and its way. End it with 'done' or 'besiege'.
  lines:
    - move {general} with 5 CUs, no subordinates to {near}, drop 1, to {space}, done
    - sail Mago with 5 CUs to Croton, to Bruttii, done
orders ahead:
  note: Save a wait by sending your next card too. It lapses if an enemy comes into its way.
  lines:
    - if {foe} at {camp}
    - play 35
    - control Dertosa, Tarraco
    - if I win at {camp}
    - if enemy attacks {space}
    - if {near} is empty
standing orders:
  note: Standing orders start with 'always', 'never' or 'ask'. The narrowest that fits is used.
  lines:
    - for {general} always intercept when ahead by 3
    - at {space} never avoid
    - ask fight when against Hannibal
    - play Bad Weather when attacked
    - no counters for this move
    - this turn never intercept
    - always lead probe, longest
    - always save reserves when round at most 2
    - this battle always withdraw when behind by 2
