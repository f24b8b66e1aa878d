# Our own drawing of the board, in degrees east and north. It has no effect on play.

# Each border's line. Its space lies on the middle point.
borders:
  Hispania Ulterior-Hispania Citerior: [[-12, 43.5], [-7.3, 41.8], [-4.6, 39.7], [-0.7, 38.3], [3.4, 38.7]]
  Hispania Ulterior-Mauritania: [[-12, 35.4], [-8, 35.7], [-3.2, 36.0], [-0.5, 36.6], [3.4, 38.7]]
  Hispania Citerior-Gallia: [[-12, 47], [-1.8, 43.5], [0.7, 42.8], [3.1, 42.4], [3.4, 38.7]]
  Gallia-Sardinia: [[3.4, 38.7], [5.9, 41.6], [7.6, 43.6]]
  Gallia-Gallia Cisalpina: [[7.6, 43.6], [6.9, 44.6], [6.8, 45.7], [7.2, 46.7], [8.3, 47.4]]
  Gallia Cisalpina-Italia: [[7.6, 43.6], [9.2, 44.35], [10.9, 44.3], [12.4, 44.15], [13.6, 44.5]]
  Gallia Cisalpina-Dalmatia: [[13.6, 44.5], [13.7, 45.2], [14.3, 46.1], [14.6, 46.8], [14.5, 47.5]]
  Dalmatia-Italia: [[13.6, 44.5], [15.6, 43.0], [18.2, 41.7]]
  Dalmatia-Macedonia: [[18.2, 41.7], [19.5, 42.1], [20.6, 43.1], [21.4, 43.8], [22, 44.6]]
  Macedonia-Italia: [[18.2, 41.7], [19.0, 40.5], [19.2, 39.0]]
  Macedonia-Achaia: [[19.2, 39.0], [22.2, 39.4], [25.4, 38.9]]
  Italia-Sardinia: [[7.6, 43.6], [10, 43.1], [10.7, 41.8], [11.6, 40.8], [12.6, 40.0]]
  Italia-Sicilia: [[12.6, 40.0], [13.6, 39.5], [14.7, 38.95], [15.6, 38.2], [17.6, 35.6]]
  Italia-Achaia: [[19.2, 39.0], [18.5, 37.5], [17.6, 35.6]]
  Sardinia-Sicilia: [[6.8, 37.6], [9.2, 38.3], [10.9, 39.0], [11.8, 39.5], [12.6, 40.0]]
  Sardinia-Mauritania: [[3.4, 38.7], [5.0, 38.2], [6.8, 37.6]]
  Mauritania-Numidia: [[6.8, 37.6], [5.2, 35.9], [4, 33.9], [3.4, 32.3], [3.2, 31]]
  Numidia-Sicilia: [[6.8, 37.6], [10.2, 37.65], [11.3, 37.0], [11.9, 36.2], [12.1, 35.2]]
  Numidia-Africa: [[12.1, 35.2], [10.6, 34.2], [9.4, 32.9], [8.8, 31.8], [8.6, 30.6]]
  Africa-Sicilia: [[12.1, 35.2], [14.8, 35.0], [17.6, 35.6]]
  Africa-Achaia: [[17.6, 35.6], [19.3, 35.05], [21.0, 34.5]]
  Africa-Cyrene: [[21.0, 34.5], [19.2, 32.9], [18.5, 30.9], [18.6, 29.9], [18.8, 29]]
  Achaia-Creta: [[21.0, 34.5], [21.8, 35.0], [22.6, 35.6], [24.6, 36.9], [25.4, 38.9]]
  Cyrene-Creta: [[21.0, 34.5], [23.0, 33.5], [25.6, 33.0]]
  Cyrene-Aegyptus: [[25.6, 33.0], [25.3, 31.8], [25.2, 29.9], [25.1, 29.2], [25, 28.5]]
  Creta-Aegyptus: [[25.6, 33.0], [27.6, 33.0], [29.6, 34.2]]
  Creta-Asia: [[25.4, 38.9], [26.3, 37.5], [27.5, 36.7], [29.0, 35.4], [29.6, 34.2]]
  Aegyptus-Asia: [[29.6, 34.2], [31.4, 34.0], [33.3, 33.6]]
  Aegyptus-Syria: [[33.3, 33.6], [34, 32], [34.6, 30.6], [35, 29.5], [35.2, 28]]
  Asia-Syria: [[33.3, 33.6], [35.2, 35.2], [36.2, 37], [38.5, 38], [44, 38.5]]

# Where each province's name goes.
names:
  Hispania Ulterior: [-5.9, 37.9]
  Hispania Citerior: [-0.7, 41.15]
  Gallia: [2.4, 46]
  Gallia Cisalpina: [10.6, 46.1]
  Dalmatia: [17.6, 44.9]
  Macedonia: [22.3, 41.4]
  Italia: [14.7, 41.1]
  Sardinia: [7.8, 40.3]
  Sicilia: [14.5, 36.7]
  Achaia: [21.9, 37.6]
  Creta: [26.1, 34.85]
  Mauritania: [-2.4, 33.5]
  Numidia: [7.9, 35.2]
  Africa: [14.2, 32]
  Cyrene: [22.0, 31.7]
  Aegyptus: [29.8, 30.3]
  Asia: [31.6, 38.6]
  Syria: [37.4, 33.6]

# The part of a province's outline that is the edge of the board.
rims:
  Hispania Ulterior: [[-12, 43.5], [-12, 35.4]]
  Hispania Citerior: [[-12, 47], [-12, 43.5]]
  Gallia: [[8.3, 47.4], [7.5, 52], [-12, 52], [-12, 47]]
  Gallia Cisalpina: [[8.3, 47.4], [11.5, 47.7], [14.5, 47.5]]
  Dalmatia: [[14.5, 47.5], [19, 46.8], [22, 44.6]]
  Macedonia: [[22, 44.6], [24.6, 43.4], [25.3, 41], [25.4, 38.9]]
  Mauritania: [[3.2, 31], [-12, 31], [-12, 35.4]]
  Numidia: [[3.2, 31], [8.6, 30.6]]
  Africa: [[8.6, 30.6], [13, 29.4], [18.8, 29]]
  Cyrene: [[18.8, 29], [25, 28.5]]
  Aegyptus: [[25, 28.5], [30, 27.6], [35.2, 28]]
  Asia: [[25.4, 38.9], [26.3, 40.1], [29, 41.2], [33, 42.4], [37, 42], [44, 41.5], [44, 38.5]]
  Syria: [[44, 38.5], [44, 28], [35.2, 28]]

south_west: [-10, 26.5]
north_east: [40.5, 48.6]
lenses: [{spot: [15, 39.5], radius: 9, magnification: 1.6}]

looks:
  caesar: {colour: red, shape: disc, emblem: triangle}
  pompey: {colour: blue, shape: rounded, emblem: diamond}
  turned caesar: {colour: white, shape: disc, emblem: cross}
  turned pompey: {colour: white, shape: rounded, emblem: cross}

# The ringed space is shown only under Border Control.
legend:
  - sword: {sample: space, glyph: sword}
    shield: {sample: space, glyph: shield}
    ship: {sample: space, glyph: ship}
  - Caesar: {sample: token, look: caesar, values: [5, 1]}
    "{opponent}": {sample: token, look: pompey, values: [5, 1]}
    just placed: {sample: token, look: caesar, values: [4, 2], lit: true}
  - "face down: 0/0": {sample: token, look: pompey}
    open to a token face down: {sample: space, glyph: ship, ringed: true}
    control marker: {sample: piece, look: caesar}
    marker turned by Might: {sample: piece, look: turned caesar}
