# Longitude and latitude. Some cities are drawn a little off their true sites, to keep them apart.
south_west: [-9.5, 32.6]
north_east: [38.5, 55.4]
cities:
  Eburacum: [-1.3, 54.2]
  Londinium: [-1.3, 51.6]
  Gesoriacum: [2.6, 50.9]
  Lutetia: [1.9, 48.4]
  Mogontiacum: [8.27, 50.0]
  Burdigala: [-0.7, 44.9]
  Lugdunum: [4.7, 46.0]
  Narbo: [3.0, 43.2]
  Caesaraugusta: [-1.6, 41.5]
  Corduba: [-5.0, 38.2]
  Nova Carthago: [-0.98, 37.7]
  Tingi: [-5.7, 35.6]
  Cesarea: [2.19, 36.4]
  Carthago: [10.2, 36.8]
  Syracusae: [15.1, 37.1]
  Roma: [12.4, 41.8]
  Genua: [8.5, 44.4]
  Mediolanum: [9.0, 46.1]
  Ravenna: [11.9, 44.3]
  Aquileia: [14.1, 45.7]
  Iuvavum: [12.7, 47.9]
  Carnuntum: [17.1, 48.1]
  Narona: [17.8, 43.2]
  Brundisium: [17.7, 40.6]
  Patrae: [21.3, 38.3]
  Athenae: [24.0, 37.8]
  Philippopolis: [24.4, 42.4]
  Constantinopolis: [28.9, 41.1]
  Tyras: [30.1, 46.2]
  Chersonesus: [33.7, 44.6]
  Sinope: [35.1, 41.9]
# Lines that would otherwise run through a third city.
bends:
  - {ends: [Roma, Aquileia], via: [[14.1, 43.4]]}
  - {ends: [Syracusae, Athenae], via: [[19.0, 36.0], [23.4, 35.9]]}
# Where each tribe comes from, for each city that starts one of its paths.
sources:
  orange: {Gesoriacum: [4.6, 52.2], Mogontiacum: [7.3, 51.9]}
  black: {Mogontiacum: [10.6, 51.2]}
  green: {Carnuntum: [18.2, 49.9], Philippopolis: [23.3, 44.3]}
  white: {Tyras: [29.3, 48.0], Philippopolis: [25.0, 44.5]}
  blue: {Carnuntum: [19.9, 48.5], Chersonesus: [34.7, 46.5]}

lenses: [{spot: [10, 45], radius: 5, magnification: 1.35}]

looks:
  orange: {colour: orange, emblem: triangle}
  black: {colour: black, emblem: cross}
  green: {colour: green, emblem: diamond}
  white: {colour: white, emblem: ring}
  blue: {colour: blue, emblem: bars}
  legions: {colour: red, shape: disc}
  fort: {colour: red, shape: rounded, emblem: tower}
  Consul: {colour: purple, shape: rounded}
  Magister Militum: {colour: brown, shape: rounded}
  Mercator: {colour: yellow, shape: rounded}
  Praefectus Classis: {colour: teal, shape: rounded}
  Praefectus Fabrum: {colour: grey, shape: rounded}
  Regina Foederata: {colour: pink, shape: rounded}
  Vestalis: {colour: tan, shape: rounded}

# A column of the tribes' paths comes before these.
legend:
  - legions: {sample: piece, look: legions, count: 2}
    fort: {sample: piece, look: fort}
    port: {sample: place, kind: port}
    line with no path: {sample: link, kind: road}
  - barbarian: {sample: piece, look: green}
    one more cube sacks it: {sample: mark, kind: fought}
    and that may come next: {sample: mark, kind: battle}
