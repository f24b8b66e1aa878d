# What orders may call things, in English and Polish.

bonuses:
  tactics: [tactics, taktyka, taktyke]
  wealth: [wealth, bogactwo]
  might: [might, sila, sile]
  senate: [senate, senat]
  poison: [poison, trucizna, trucizne]
  centurion: [centurion, wsparcie]

symbols:
  sword: [sword, swords, miecz]
  shield: [shield, tarcza, tarcze]
  ship: [ship, statek]
  wild: [wild, laurel, wreath, wieniec laurowy, wieniec, laur]
