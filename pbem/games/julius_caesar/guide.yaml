# The order form's examples of orders that are not among the choices. A decision lists those that suit it.
being second:
  note: Orders for being Player 2 lapse if the enemy comes near, unless the line ends in 'anyway'.
  lines: [if second, if second and enemy plays event, "if second: same moves", if enemy attacks Narbo]
moves:
  note: Name blocks one by one or all together, and the way where there are two. Levies come last.
  lines:
    - move all from Genua to Rome
    - move all but Caesar from Genua to Rome or else Ravenna
    - move Navis 1 to Utica via Hispanum
    - levy Auxilia 1 in Rome twice
main attack:
  note: "If you attack by two roads:"
  lines: [main attack on Rome from Genua]
battle:
  note: An order can last for this round or this battle, and can have a condition.
  lines:
    - this round pass Navis
    - this battle retreat leaders when round 3
    - this battle regroup Legio to Rome or stay
standing orders:
  note: Standing orders last until changed. Where none applies, you are asked.
  lines:
    - at Rome retreat to Genua, Ravenna when odds below 1:2
    - ask when leader in danger and round 2
    - forget always stay
