# The board and tokens are confirmed by two sources. The faces of the Command tiles are RECONSTRUCTED.

provinces:
  - {name: Hispania Ulterior, also: [Hiszpania Dalsza, Further Spain, Farther Spain]}
  - {name: Hispania Citerior, also: [Hiszpania Bliższa, Nearer Spain, Hither Spain]}
  - {name: Gallia, also: [Galia, Gaul]}
  - {name: Gallia Cisalpina, also: [Galia Przedalpejska, Cisalpine Gaul, Cisalpina]}
  - {name: Dalmatia, also: [Dalmacja, Illyricum, Illyria]}
  - {name: Macedonia, also: [Macedon]}
  - {name: Italia, markers: 2, bonus: senate, central: true, also: [Włochy, Rzym, Italy, Rome, Roma]}
  - {name: Sardinia, central: true, also: [Sardynia]}
  - {name: Sicilia, central: true, also: [Sycylia, Sicily]}
  - {name: Achaia, central: true, also: [Achaja, Grecja, Achaea, Greece]}
  - {name: Creta, central: true, also: [Kreta, Crete]}
  - {name: Mauritania, also: [Mauretania]}
  - {name: Numidia}
  - {name: Africa, also: [Afryka]}
  - {name: Cyrene, also: [Cyrenajka, Cyrena, Cyrenaica]}
  - {name: Aegyptus, also: [Egipt, Egypt]}
  - {name: Asia, also: [Azja, Asia Minor]}
  - {name: Syria}

# A ringed space takes a token face down under Border Control.
borders:
  - {between: [Hispania Ulterior, Hispania Citerior], symbol: shield}
  - {between: [Hispania Ulterior, Mauritania], symbol: ship}
  - {between: [Hispania Citerior, Gallia], symbol: sword}
  - {between: [Gallia, Sardinia], symbol: shield, ringed: true}
  - {between: [Gallia, Gallia Cisalpina], symbol: sword}
  - {between: [Gallia Cisalpina, Italia], symbol: sword}
  - {between: [Gallia Cisalpina, Dalmatia], symbol: shield}
  - {between: [Dalmatia, Italia], symbol: ship}
  - {between: [Dalmatia, Macedonia], symbol: sword}
  - {between: [Macedonia, Italia], symbol: shield}
  - {between: [Macedonia, Achaia], symbol: sword}
  - {between: [Italia, Sardinia], symbol: shield}
  - {between: [Italia, Sicilia], symbol: sword}
  - {between: [Italia, Achaia], symbol: ship}
  - {between: [Sardinia, Sicilia], symbol: ship}
  - {between: [Sardinia, Mauritania], symbol: ship}
  - {between: [Mauritania, Numidia], symbol: sword}
  - {between: [Numidia, Sicilia], symbol: ship}
  - {between: [Numidia, Africa], symbol: sword, ringed: true}
  - {between: [Africa, Sicilia], symbol: ship}
  - {between: [Africa, Achaia], symbol: ship}
  - {between: [Africa, Cyrene], symbol: shield}
  - {between: [Achaia, Creta], symbol: shield}
  - {between: [Cyrene, Creta], symbol: shield}
  - {between: [Cyrene, Aegyptus], symbol: sword}
  - {between: [Creta, Aegyptus], symbol: ship}
  - {between: [Creta, Asia], symbol: shield}
  - {between: [Aegyptus, Asia], symbol: ship, ringed: true}
  - {between: [Aegyptus, Syria], symbol: sword}
  - {between: [Asia, Syria], symbol: shield}

# Each side has the same tokens.
tokens:
  - {symbol: sword, values: [6, 0]}
  - {symbol: sword, values: [5, 1]}
  - {symbol: sword, values: [4, 2]}
  - {symbol: sword, values: [3, 3]}
  - {symbol: shield, values: [6, 0]}
  - {symbol: shield, values: [5, 1]}
  - {symbol: shield, values: [4, 2]}
  - {symbol: shield, values: [3, 3]}
  - {symbol: ship, values: [6, 0]}
  - {symbol: ship, values: [5, 1]}
  - {symbol: ship, values: [4, 2]}
  - {symbol: ship, values: [3, 3]}
  - {symbol: wild, values: [4, 0]}
  - {symbol: wild, values: [3, 1]}
  - {symbol: wild, values: [2, 2]}
  - {symbol: wild, values: [2, 2]}
centurions:
  - {symbol: sword, values: [7, 0]}
  - {symbol: shield-ship, values: [4, 4]}
  - {symbol: wild, values: [3, 3]}

markers: 12
bonuses: {tactics: 4, wealth: 4, might: 4, senate: 6, poison: 3, centurion: 3}

# The solo game: the letters in the stack of Command tiles.
stacks: {easy: AAAABB, medium: AAABBC, hard: AAAACC}
stacks_with_centurions: {easy: AAAABD, medium: AABBCD, hard: AAAACE}

# RECONSTRUCTED: the printed tiles may differ. A components file replaces any of these lines.
command_tiles:
  A: [draw 1, deploy 1]
  B: [draw 2, return 1, deploy 1]
  C: [draw 2, deploy 2]
  D: [take centurion, deploy 1]
  E: [take centurion, draw 1, deploy 2]
