# Longitude and latitude. Many spaces are drawn a little off their sites, to keep roads apart; Firmum and
# Sena Gallica lie in the order of the printed board.
spaces:
  Gades: [-6.05, 36.45]
  Hispalis: [-6.3, 37.5]
  Corduba: [-4.9, 38.0]
  Malaca: [-4.4, 36.7]
  Acci: [-2.9, 37.1]
  Salaria: [-3.4, 38.1]
  Laminium: [-2.4, 38.9]
  Carthago Nova: [-1.1, 37.75]
  Dianium: [-0.1, 38.7]
  Saguntum: [-0.45, 39.7]
  Budua: [-6.3, 39.0]
  Salmantica: [-5.9, 40.7]
  Segovia: [-4.1, 41.0]
  Toletum: [-4.4, 39.7]
  Cartala: [-2.4, 40.0]
  Numantia: [-3.1, 42.05]
  Iberus: [-1.2, 42.25]
  Bilbilis: [-2.0, 41.2]
  Azaila: [-0.6, 41.3]
  Ilerda: [0.6, 42.0]
  Dertosa: [0.45, 40.7]
  Tarraco: [1.7, 41.3]
  Emporiae: [2.95, 42.05]
  Narbo: [2.85, 43.1]
  Nemausus: [4.0, 43.75]
  Massilia: [5.4, 43.3]
  Nicaea: [6.75, 43.45]
  Araceli: [-1.7, 43.1]
  Aquitani: [-0.2, 44.1]
  Tolosa: [1.2, 43.5]
  Arverni: [2.1, 44.8]
  Gergovia: [4.0, 45.7]
  Helvii: [4.6, 44.65]
  Allobroges: [5.6, 45.35]
  Druentia: [6.0, 44.3]
  Isara: [6.7, 45.95]
  Western Ligures: [7.85, 44.05]
  Eastern Ligures: [9.4, 44.3]
  Taurini: [7.9, 45.0]
  Insubres: [9.0, 45.7]
  Boii: [10.0, 44.85]
  Verona: [11.0, 45.65]
  Mutina: [11.3, 44.6]
  Pisae: [10.45, 43.6]
  Faesulae: [11.45, 43.5]
  Cosa: [11.0, 42.8]
  Falerii: [12.4, 42.9]
  Tarquinii: [11.75, 42.3]
  Ariminum: [12.4, 44.05]
  Firmum: [13.4, 43.45]
  Sena Gallica: [13.85, 42.75]
  Praeneste: [13.25, 42.15]
  Terventum: [14.45, 42.0]
  Roma: [12.6, 41.65]
  Capua: [13.9, 41.35]
  Neapolis: [14.4, 40.8]
  Arpi: [15.75, 41.75]
  Beneventum: [15.15, 41.15]
  Cannae: [16.35, 41.1]
  Tarentum: [17.2, 40.5]
  Brundisium: [17.95, 40.55]
  Paestum: [15.3, 40.2]
  Heraclea: [16.4, 40.2]
  Bruttii: [16.2, 39.3]
  Croton: [17.0, 39.05]
  Rhegium: [15.95, 38.15]
  Messana: [15.15, 38.05]
  Panormus: [13.7, 38.0]
  Lilybaeum: [12.55, 37.8]
  Agrigentum: [13.55, 37.3]
  Enna: [14.4, 37.55]
  Syracusae: [15.1, 36.95]
  Aleria: [9.3, 42.1]
  Sassari: [8.6, 40.65]
  Oristano: [8.55, 39.75]
  Nuoro: [9.45, 40.2]
  Carales: [9.15, 39.25]
  Baleares: [2.9, 39.6]
  Icosium: [2.9, 36.65]
  Zuccabar: [2.1, 35.7]
  Tupusuctu: [3.9, 35.85]
  Saldae: [4.9, 36.7]
  Vescera: [4.3, 34.7]
  Sitifis: [5.3, 35.65]
  Cirta: [6.4, 36.4]
  Thamugadi: [6.4, 34.95]
  Thubursicu: [7.7, 35.8]
  Theveste: [8.1, 34.75]
  Hippo Regius: [7.65, 36.8]
  Thabraca: [8.85, 36.75]
  Utica: [9.7, 37.2]
  Zama: [9.2, 35.75]
  Hadrumetum: [10.6, 35.75]
  Thapsus: [10.2, 34.85]
  Tacapae: [9.9, 33.95]
  Carthago: [10.35, 36.6]
# Where a province's name goes.
provinces:
  Baetica: [-4.7, 36.1]
  Orospeda: [0.9, 38.1]
  Celtiberia: [-5.5, 41.4]
  Idubeda: [2.0, 40.55]
  Massilia: [4.6, 42.75]
  Gallia Transalpina: [2.6, 45.45]
  Liguria: [8.6, 43.65]
  Gallia Cisalpina: [10.1, 46.35]
  Etruria: [10.65, 42.3]
  Samnium: [14.6, 43.0]
  Latium: [12.2, 41.2]
  Campania: [13.5, 40.5]
  Apulia: [17.3, 41.3]
  Lucania: [15.2, 39.4]
  Sicilia: [13.2, 36.7]
  Corsica and Sardinia: [6.8, 41.2]
  Western Numidia: [3.7, 37.35]
  Eastern Numidia: [6.3, 34.1]
  Carthaginia: [11.6, 34.7]
# The compass bearing of a name that would otherwise look like another's.
bearings: {Roma: 270, Brundisium: 30, Tarentum: 150, Rhegium: 90, Messana: 330, Carthago: 90, Neapolis: 250}
# Shores that face the board, and are not on it.
outskirts: [[-5.6, 35.6], [-4.2, 35.2], [-2.6, 35.3], [-0.6, 36.0], [12.7, 45.3], [14.2, 44.5], [19.3, 40.8]]

south_west: [-7.9, 33.0]
north_east: [19.4, 47.1]
lenses: [{spot: [13.6, 41.4], radius: 3.4, magnification: 1.7}]

looks:
  carthage: {colour: blue, shape: rounded, emblem: triangle}
  rome: {colour: red, shape: square, emblem: cross}
  elephants: {colour: white, shape: disc}
  train: {colour: tan, shape: rounded, emblem: tower}

# How each way between two spaces is drawn.
ways: {road: track, pass: pass, alps: high_pass, strait: crossing}

legend:
  - Carthaginian PC: {sample: holding, look: carthage}
    Roman PC: {sample: holding, look: rome}
    walled city: {sample: holding, look: rome, kind: city}
    tribe: {sample: holding, kind: tribe}
    port: {sample: holding, has_port: true}
    battle: {sample: mark, kind: fought}
  - CUs; strategy·battle: {sample: piece, look: carthage, face: {name: Hannibal, strength: 10, rating: 1·4}}
    consul: {sample: piece, look: rome, face: {name: Scipio, strength: 8, rating: 3·2, banded: true}}
    CUs with no general: {sample: piece, look: rome, count: 2}
    elephants among them: {sample: piece, look: elephants, count: 2}
    the siege train: {sample: piece, look: train}
  - pass: {sample: link, kind: pass}
    Alpine pass: {sample: link, kind: high_pass}
    strait: {sample: link, kind: crossing}
    latest march: {sample: arrow, colour: blue}
    earlier march: {sample: arrow, colour: blue, earlier: true}
    falling back: {sample: arrow, colour: red, kind: retreat}
