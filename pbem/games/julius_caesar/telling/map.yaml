# How the map is drawn, in longitude and latitude. Nothing here bears on play.

# Places drawn off their true sites, to keep them apart or the map small.
sites:
  Messana: [15.05, 38.1]
  Rhegium: [16.05, 38.15]
  Syracuse: [15.15, 36.95]
  Treveri: [6.9, 48.5]
  Cenabum: [1.91, 47.6]
  Tingis: [-5.65, 35.55]
  Gades: [-6.3, 36.75]
  Byzantium: [28.8, 41.2]
  Nicomedia: [30.0, 40.65]
  Memphis: [31.25, 30.0]
  Atlanticus: [-9.0, 35.6]
  Propontis: [27.85, 40.7]
  Hadriaticum: [15.4, 42.8]
  Aegaeum: [25.1, 38.9]
  Internum: [18.6, 35.6]
  Egypticum: [29.0, 33.7]

# The side of a place on which its name stands, in degrees.
bearings:
  Aleria: 90
  Antioch: 90
  Lilybaeum: 30
  Nicomedia: 135
  Pergamum: 90
  Salamis: 270
  Sipontum: 90
  Thessalonika: 270
  Damascus: 90
  Jerusalem: 90
  Rome: 270
  Appia: 120
  Pelusium: 110
  Asculum: 45
  Hadriaticum: 135
  Rhegium: 90
  Massilia: 100
  Syracuse: 90
  Athena: 90
  Ephesus: 150
  Alexandria: 300
  Internum: 180
  Hispanum: 160
  Tingis: 120
  Messana: 300

# The outline of each sea. Each border ends at the ports that touch both of its seas.
waters:
  Atlanticus: [[-5.3, 36.4], [-5.65, 35.55], [-6, 26], [-16, 26], [-16, 53], [10, 53], [-1, 43]]
  Hispanum: [[-5.65, 35.55], [-5.3, 36.4], [0, 43], [5, 45], [8.93, 44.41], [9.1, 42.3], [9.11, 39.22], [10.06, 37.06], [8, 35], [-4, 34]]
  Tyrrhenum: [[10.06, 37.06], [9.11, 39.22], [9.1, 42.3], [8.93, 44.41], [10.5, 44.6], [16, 40.4], [16.4, 38.8], [16.05, 38.15], [15.05, 38.1], [14, 37.6], [12.43, 37.8]]
  Internum: [[10.06, 37.06], [12.43, 37.8], [14, 37.6], [15.05, 38.1], [16.05, 38.15], [16.45, 38.8], [16.1, 40.5], [17.94, 40.64], [19.7, 40.3], [23.3, 38.3], [22.4, 37.6], [23, 36.6], [25.16, 35.3], [23, 32.3], [21, 29], [9, 31]]
  Hadriaticum: [[19.7, 40.3], [17.94, 40.64], [15, 41], [11, 44.5], [13, 46.6], [20.5, 43]]
  Egypticum: [[23, 32.3], [25.16, 35.3], [28.4, 36.9], [37, 38], [36, 30.5], [25, 30.5]]
  Aegaeum: [[25.16, 35.3], [23, 36.6], [22.5, 37.6], [23.3, 38.2], [21.5, 39.5], [23, 41.5], [27, 41], [26.65, 40.5], [26.9, 40.1], [29, 38], [28.4, 36.9]]
  Propontis: [[26.9, 40.1], [26.65, 40.5], [27.4, 41.3], [28.8, 41.2], [29.4, 41], [30.5, 40.8], [29, 40]]
  Pontus Euxinus: [[29.4, 41], [28.8, 41.2], [26.5, 42], [28, 49], [44, 49], [44, 40], [31, 40.7]]

# Where a port that touches several seas, or whose sea is far off, has its anchorage in each.
lanes:
  Tingis: {Atlanticus: [[-6.85, 35.5]], Hispanum: [[-4.4, 35.85], [0, 36.7]]}
  Genua: {Hispanum: [[8.4, 43.5]], Tyrrhenum: [[9.6, 43.6], [10.4, 41.8]]}
  Caralis: {Hispanum: [[8.5, 38.55]], Tyrrhenum: [[10.1, 39.05]]}
  Utica: {Hispanum: [[9.15, 37.65]], Tyrrhenum: [[10.5, 37.8]], Internum: [[11.5, 36.6]]}
  Lilybaeum: {Tyrrhenum: [[11.7, 38.25]], Internum: [[12.4, 37.1], [14.6, 36]]}
  Messana: {Tyrrhenum: [[14.75, 38.65]], Internum: [[15.55, 37.62]]}
  Rhegium: {Tyrrhenum: [[15.6, 38.7]], Internum: [[16.5, 37.6]]}
  Brundisium: {Hadriaticum: [[18.1, 41.3]], Internum: [[18.95, 39.95]]}
  Creta: {Internum: [[23.9, 34.9]], Aegaeum: [[25.1, 36.15]], Egypticum: [[25.9, 34.55]]}
  Byzantium: {Propontis: [[28.55, 40.68]], Pontus Euxinus: [[29.15, 41.85]]}
  Burdigala: {Atlanticus: [[-2.2, 44.9], [-9.3, 43.9], [-10.1, 38.5]]}

# Bends that keep roads on land and ships at sea.
bends:
  - [[Genua, Rome], [[10.5, 44], [11.3, 42.7]]]
  - [[Genua, Massilia], [[7.2, 44.2]]]
  - [[Massilia, Narbo], [[4, 44]]]
  - [[Narbo, Tarraco], [[2.4, 42]]]
  - [[Carthago Nova, Tarraco], [[-0.9, 39.6]]]
  - [[Carthago Nova, Gades], [[-3.4, 37]]]
  - [[Gades, Olisipo], [[-7.3, 37.8]]]
  - [[Aquileia, Ravenna], [[11.7, 45.7]]]
  - [[Aquileia, Salone], [[15.2, 45.3]]]
  - [[Asculum, Ravenna], [[13, 43.5]]]
  - [[Asculum, Sipontum], [[14.4, 41.9]]]
  - [[Neapolis, Rome], [[13.7, 41.6]]]
  - [[Neapolis, Rhegium], [[15.9, 40.3], [16.5, 39]]]
  - [[Brundisium, Sipontum], [[16.4, 41]]]
  - [[Brundisium, Neapolis], [[16.2, 40.65]]]
  - [[Dyrrachium, Salone], [[19.2, 42.8]]]
  - [[Athena, Thessalonika], [[22.3, 38.9], [22.2, 40.1]]]
  - [[Athena, Pylos], [[22.5, 37.9]]]
  - [[Aenos, Thessalonika], [[24.8, 41.5]]]
  - [[Aenos, Byzantium], [[27.3, 41.4]]]
  - [[Aenos, Pergamum], [[26.7, 40.2]]]
  - [[Byzantium, Nicomedia], [[29.5, 41.05]]]
  - [[Nicomedia, Pergamum], [[28.6, 39.8]]]
  - [[Nicomedia, Sinope], [[32.6, 41.3]]]
  - [[Perga, Tarsus], [[32.9, 36.7]]]
  - [[Antioch, Tarsus], [[36.5, 37.3]]]
  - [[Jerusalem, Pelusium], [[34.3, 30.8]]]
  - [[Alexandria, Catabathmus], [[28.3, 30.6]]]
  - [[Catabathmus, Cyrene], [[23.2, 31.8]]]
  - [[Tacape, Thubactus], [[11.6, 32.5]]]
  - [[Cyrene, Thubactus], [[20.5, 31.9], [20.3, 29.9], [18.3, 30.1], [15.5, 31.1]]]
  - [[Tacape, Utica], [[9.7, 35]]]
  - [[Iomnium, Utica], [[7.3, 36.6]]]
  - [[Iomnium, Siga], [[1.3, 35.9]]]
  - [[Siga, Tingis], [[-3.8, 34.7]]]
  - [[Sala, Siga], [[-3.6, 33.9]]]
  - [[Lilybaeum, Syracuse], [[13.9, 37.3]]]
  - [[Messana, Syracuse], [[14.8, 37.5]]]
  - [[Lilybaeum, Messana], [[13.8, 37.85]]]
  - [[Atlanticus, Hispanum], [[-5.5, 36], [0, 36.6]]]
  - [[Hispanum, Tyrrhenum], [[9.2, 41.4]]]
  - [[Tyrrhenum, Internum], [[11.2, 37.8], [13.5, 36]]]
  - [[Hadriaticum, Internum], [[19.4, 41]]]
  - [[Internum, Aegaeum], [[24.2, 35.8]]]
  - [[Aegaeum, Propontis], [[26, 40.1]]]

south_west: [-11.0, 29.0]
north_east: [39.8, 49.4]
lenses:
  - {spot: [14, 40.8], radius: 4.5, magnification: 1.65}
  - {spot: [27.8, 40.4], radius: 2.2, magnification: 1.5}

looks:
  caesar: {colour: tan, shape: square, emblem: triangle}
  pompey: {colour: green, shape: rounded, emblem: ring}
  cleopatra: {colour: blue}
  blank: {colour: white}

# How each kind of road is drawn, and each kind of event that moves blocks.
roads: {major: highway, minor: road, strait: crossing}
moves: {move: advance, regroup: advance, sail: voyage, to_port: voyage, retreat: retreat}

# The look `own` is the reader's.
legend:
  - strength 2 of 3, rating C3:
      {sample: piece, look: own, face: {name: name, strength: 2, rating: C3, steps: [2, 3]}}
    Caesar's block, face down: {sample: piece, look: caesar}
    Pompey's block, face down: {sample: piece, look: pompey}
    Cleopatra: {sample: piece, look: cleopatra}
    its battle turn: {sample: piece, look: blank, lit: true}
    battle to be decided: {sample: mark, kind: battle}
    battle just fought: {sample: mark, kind: fought}
  - major road: {sample: link, kind: highway}
    minor road: {sample: link, kind: road}
    strait: {sample: link, kind: crossing}
    2 blocks moved: {sample: arrow, look: own, count: 2}
    by sea: {sample: arrow, look: own, kind: voyage}
    retreat: {sample: arrow, look: own, kind: retreat}
    an earlier move: {sample: arrow, look: own, earlier: true}
  - inland city: {sample: place}
    minor port: {sample: place, kind: port}
    major port: {sample: place, kind: great_port}
    victory value: {sample: place, value: 1}
    sea: {sample: place, kind: sea}
    border of two seas: {sample: border}
    port on this sea: {sample: link, kind: lane}
