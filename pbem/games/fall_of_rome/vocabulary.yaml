# The spellings of the names in orders. The cities' are in components.yaml.

# Each also goes by its own name. An order is spelled with a tribe's first.
tribes:
  orange: [Franks, Saxons & Franks, Anglo-Saxons & Franks, Anglo-Saxons, Saxons, Anglosasi oraz Frankowie,
    Anglosasi, Anglosasów, Anglosasami, Frankowie, Franków, Frankami, Franci, pomarańczowy, pomarańczowa,
    pomarańczowe]
  black: [Vandals, Wandalowie, Wandalów, Wandalami, Vandali, czarny, czarna, czarne]
  green: [Huns, Hunowie, Hunów, Hunami, Hunni, zielony, zielona, zielone]
  white: [Visigoths, Goths, Wizygoci, Wizygotów, Wizygotami, Visigothi, biały, biała, białe]
  blue: [Ostrogoths, Goths, Ostrogoci, Ostrogotów, Ostrogotami, Ostrogothi, niebieski, niebieska, niebieskie]

roles:
  Consul: [Konsul]
  Magister Militum: [Magister, General, Dowódca]
  Mercator: [Merchant, Kupiec]
  Praefectus Classis: [Praefectus, Classis, Admiral, Prefekt floty]
  Praefectus Fabrum: [Praefectus, Fabrum, Engineer, Inżynier]
  Regina Foederata: [Regina, Queen, Królowa]
  Vestalis: [Vestal, Westalka]

events:
  Abundans Cautela Non Nocet: [Abundans, Abundans Cautela]
  Alea Iacta Est: [Alea, The die is cast, Kości zostały rzucone]
  Audentes Fortuna Iuvat: [Audentes, Audentes Fortuna, Fortune favours the bold]
  Carpe Diem: [Carpe, Seize the day, Chwytaj dzień]
  Do Ut Des: [Do Ut]
  Festina Lente: [Festina, Make haste slowly, Spiesz się powoli]
  Hic Manebimus Optime: [Hic, Hic Manebimus]
  Homo Faber Fortunae Suae: [Homo, Homo Faber]
  Melius Cavere Quam Pavere: [Melius, Melius Cavere]
  Mors Tua Vita Mea: [Mors, Mors Tua]
  Mortui Non Mordent: [Mortui]
  Si Vis Pacem Para Bellum: [Si Vis, Si Vis Pacem, Para Bellum]
  Vae Victis: [Vae, Woe to the vanquished, Biada zwyciężonym]
  Veni Vidi Vici: [Veni]

# These are written as plain words: without accents or 'the'.
moments:
  before actions: [before actions, przed akcjami]
  after an action: [after an action, after action, after actions, between actions, po akcji]
  after a battle: [after a battle, after battle, after battles, po bitwie]
  before the draw: [before draw, before drawing, przed dobieraniem]
  between revolts: [between revolts, miedzy buntami]
  after the draw: [after draw, after drawing, po dobieraniu]
  before invasions: [before invasions, before invasion, przed najazdami]
  between invasions: [between invasions, miedzy najazdami]
  after invasions: [after invasions, after invasion, po najazdach]
  after a revolt: [after a revolt, after revolts, after revolt, po buncie]
  after a sack: [after a sack, after sacks, after sack, po grabiezy]

numbers:
  "1": [a, an, one, jeden, jednego, jednym, jedna]
  "2": [two, dwa, dwoch, dwoma, dwiema]
  "3": [three, trzy, trzech, trzema]
  "4": [four, cztery, czterech]

pieces:
  legions: [legions, legion, legionow, legiony, legionem, legionami, legionista, legioniste, legionistow,
    legionistami]
  barbarians: [barbarians, barbarian, cubes, cube, barbarzyncow, barbarzynca, barbarzyncy]

plans:
  usual:
    - always remove the most dangerous
    - always place legions
    - always draw 3
    - always agree
    - always discard the least useful
    - always put back the least useful
    - always ask me before invasions when a city is in danger
  swift:
    - always remove the most dangerous
    - always place legions
    - always draw 3
    - always agree
    - always discard the least useful
    - always put back the least useful
  careful:
    - always remove the most dangerous
    - always place legions
    - always draw 3
    - always ask me after the draw
    - always ask me after a battle

# A line for each event that has targets, which a refusal shows.
examples:
  Do Ut Des: ["play Do Ut Des on white Narbo, green Patrae"]
  Festina Lente: [play Festina Lente on Consul to Roma with 2 legions]
  Hic Manebimus Optime: [play Hic Manebimus on 2 legions in Roma]
  Homo Faber Fortunae Suae: [play Homo Faber on white Narbo]
  Mors Tua Vita Mea: [play Mors Tua on 1 Hun in Patrae]
  Mortui Non Mordent: [play Mortui on 2 Huns in Patrae]
  Si Vis Pacem Para Bellum: [play Si Vis Pacem on a fort in Narbo]
  Vae Victis: [play Vae Victis on 2 Huns in Patrae]
  Veni Vidi Vici: [play Veni Vidi Vici to Patrae with legions]
  "": [target 2 Huns in Patrae]
