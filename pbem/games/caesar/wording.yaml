# Tables of names and sentences, in our own words. The message catalogues translate them.

symbols:
  sword: sword
  shield: shield
  ship: ship
  shield-ship: shield-ship
  wild: wild

provinces:
  Hispania Ulterior: Hispania Ulterior
  Hispania Citerior: Hispania Citerior
  Gallia: Gallia
  Gallia Cisalpina: Gallia Cisalpina
  Dalmatia: Dalmatia
  Macedonia: Macedonia
  Italia: Italia
  Sardinia: Sardinia
  Sicilia: Sicilia
  Achaia: Achaia
  Creta: Creta
  Mauritania: Mauritania
  Numidia: Numidia
  Africa: Africa
  Cyrene: Cyrene
  Aegyptus: Aegyptus
  Asia: Asia
  Syria: Syria

bonuses:
  tactics: Tactics
  wealth: Wealth
  might: Might
  senate: Senate
  poison: Poison
  centurion: Centurion

# What stands above each bonus's choices on the order form.
notes:
  tactics: Tactics gives you another turn after this one.
  wealth: Wealth draws one more token, so your hand stays larger.
  might: Might turns an enemy token to 0/0, or an enemy marker, which ends its control.
  poison: Poison sends a random token of the opponent's back to the bag.
  centurion: Centurion gives you one of these in place of this turn's draw.

standing orders:
  use: Always use {bonus}.
  decline: Always decline {bonus}.
  ask: Ask you what to do with {bonus}.

# What using a bonus will do.
uses:
  might: "Use Might: turn a marker in {province}."
  tactics: "Use Tactics: take another turn."
  wealth: "Use Wealth: draw a token."
  poison: "Use Poison: a random token of the opponent's goes back into the bag."
