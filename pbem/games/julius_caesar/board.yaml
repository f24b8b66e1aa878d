# For the board: what its buttons say, and samples that a player builds lines from.
buttons:
  done: Done
  main attack: Main attack
  surprise: Attack by surprise
  retreat: Retreat
  perish: No retreat
  fire: Fire
  pass: Pass
  battle: Fight the battle
  levy: Levy
  move: Move
  sail: Sail
  discard: Discard
  play: Play
  swap: Swap
  jupiter: Jupiter
  defect: Send the defector
  vulcan: Vulcan
  hit: Take the hit
  regroup: Regroup
  port: To port
  disband: Disband

standing:
  - always pass
  - always retreat anywhere
  - always retreat to Genua
  - always retreat to Genua, Ravenna or fight
  - always regroup to Neapolis or stay
  - always main attack from Genua, Ravenna
  - always battles worst odds first

scopes:
  - this battle
  - this turn
  - at Rome
  - for leaders

conditions:
  - round 3
  - strength 1
  - force 5
  - odds below 1:2
  - odds above 2:1
  - leader in danger
  - leader present
  - attacking
  - defending
  - forced
  - enemy leader present
  - 2 blocks lost
  - Messana is empty

headings:
  - if first
  - if second
  - if enemy plays event
  - if first and enemy plays event
  - if second and enemy plays event
  - if Messana is empty
  - if enemy attacks Narbo
  - if I win at Tarraco
  - if I lose at Tarraco
  - otherwise

names:
  - [this battle, this round]
  - [event, command, "4/1", "3/1", "3/2", "2/2", "2/3", "1/2", "1/3", "2/1", Apollo, Jupiter, Mars, Mercury,
    Neptune, Pluto, Vulcan]

kinds: [leaders, Legio, Auxilia, Equitatus, Navis]
