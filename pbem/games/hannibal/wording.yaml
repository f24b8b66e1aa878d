# Tables of sentences for reports, in our own words. The message catalogues translate them.

# A card that is not listed is like the one before it.
card titles:
  "1": Corsica and Sardinia Revolt
  "2": Sicilia Revolts
  "3": Numidia Revolts
  "4": Celtiberia Revolts
  "5": Native Guide
  "6": Maharbal's Cavalry
  "7": Hostile Tribes
  "9": Philip V of Macedon
  "10": Macedonian Reinforcements
  "11": Balearic Slingers
  "12": African Reinforcements
  "13": Bruttian Recruits
  "14": Ligurian Recruits
  "15": Iberian Recruits
  "16": Gallic Recruits
  "17": Surprise Sortie
  "18": Traitor in Tarentum
  "19": Senate Dismisses Proconsul
  "20": Spy in Enemy Camp
  "21": Mercenaries Desert
  "22": Mutines' Numidians
  "23": Numidian Ally
  "24": Sophonisba
  "25": Capua Sides with Carthage
  "26": Syracusae Allies with Carthage
  "27": I Have Come into Italy
  "28": Hannibal Charms Italy
  "29": Carthaginian Naval Victory
  "30": Carthaginian Siege Train
  "31": Iberian Allies Desert
  "32": Numidian Allies Desert
  "33": Major Campaign
  "35": Diplomacy
  "37": Minor Campaign
  "41": Bad Weather
  "42": Elephant Fright
  "43": Two Legions of Slaves
  "44": Auxilia
  "49": Opposing Fleet Breaks Siege
  "50": Adriatic Pirates
  "51": Epidemic
  "52": Pestilence
  "53": Tribal Resistance
  "54": Treachery within City
  "55": Messenger Intercepted
  "56": Grain Shortage
  "57": Hanno Counsels Carthage
  "58": Cato Counsels Rome
  "59": Ally Deserts
  "60": Storms at Sea
  "61": Forced March
  "64": Truce
  "65": Guile and Surprise
  "67": Baetica Revolts
  "68": Mobilisation Difficulties
  "70": Archimedes
  "71": Gades Sides with Rome
  "79": Phoenician Lies
  "86": Raid

card effects:
  "1": If the enemy controls the islands, his unguarded PCs there go.
  "2": If the enemy controls Sicilia, his unguarded plain PCs there go.
  "3": The enemy's unguarded PCs in one Numidia go.
  "4": If the enemy controls Celtiberia, his unguarded PCs there go.
  "5": A general marches, with -3 on each roll for a pass.
  "6": In battle, a Double Envelopment that gives Rome no free counterattack.
  "7": An enemy force in Gallia Transalpina or Liguria rolls for attrition as 5 CUs.
  "9": Carthage allies with Macedon (-1 at sea), or Rome ends that. The enemy loses a card.
  "10": With Macedon allied, 2 CUs come to a port of yours in Africa or Italia.
  "11": If you control Baleares, 1 CU comes to a port of yours.
  "12": "2 elephants come to Carthago."
  "13": "2 CUs join a general in Lucania."
  "14": "2 CUs join a general in Liguria, Gallia Cisalpina or Etruria."
  "15": "2 CUs join a general in an Iberian province that you control."
  "16": "2 CUs join a general in either Gallia."
  "17": A city sheds 1 siege point.
  "18": A general marches; if he besieges Tarentum, it falls.
  "19": You replace the proconsul with a general from the pool.
  "20": "Before a battle: half of the enemy's BCs lie face up."
  "21": Carthaginians away from their cities roll for attrition, unless their general passes a test.
  "22": A space of Sicilia becomes Carthaginian, with 1 CU.
  "23": Up to 3 spaces of Eastern Numidia become Roman.
  "24": Up to 3 spaces of one Numidia become Carthaginian.
  "25": If Carthage controls 3 provinces of Italia, Capua changes sides.
  "26": Syracusae changes sides.
  "27": With Hannibal in Italia, 2 unguarded Roman PCs there are turned.
  "28": Hannibal marches, and may remove the Roman PCs on his way through Italia.
  "29": "For this turn: -1 at sea, and Rome sails only with a Campaign card."
  "30": The siege train joins a general.
  "31": "Before a battle in Iberia: the enemy has no allies."
  "32": "Before a battle in Africa: the enemy has no Numidian allies."
  "33": "3 generals march; one may sail with 10 CUs."
  "35": An unguarded enemy PC is turned.
  "37": "2 generals march; one may sail with 10 CUs."
  "41": An enemy march is cut back to 2 MP, or a voyage is called off.
  "42": "Answers an elephant charge: it fails, and Carthage has 2 BCs fewer."
  "43": If Carthage controls 3 provinces of Italia and is not at Roma, 4 CUs come there.
  "44": If Rome controls that province, 2 CUs join a general in Italia.
  "49": A port city sheds all its siege points.
  "50": A general marches; up to 3 CUs sail safely to or from Brundisium, Croton or Tarentum.
  "51": An enemy army rolls for attrition.
  "52": An enemy army that besieges a city rolls for attrition at +1.
  "53": A tribe sheds all its subjugation points.
  "54": A general marches, and may roll two dice against a city.
  "55": You take a random strategy card from the enemy.
  "56": If Carthage controls Sicilia, 3 Roman PCs go.
  "57": Until the reshuffle, no Carthaginian CU leaves Africa.
  "58": Until the reshuffle, no Roman CU enters Africa.
  "59": "In battle: you take a BC from the enemy."
  "60": An enemy voyage rolls for attrition at +2.
  "61": A general marches with 6 MP.
  "64": No fighting, and no entering the enemy's spaces, until an event ends it.
  "65": An interception of yours succeeds without a roll.
  "67": If the enemy controls Baetica, his unguarded plain PCs there go.
  "68": Rome's next reinforcements are 2 CUs fewer.
  "70": Besieged Syracusae sheds 1 point, and Rome loses 1 CU there.
  "71": Unless Carthage controls Baetica, Gades changes sides.
  "79": A Roman interception fails without a roll.
  "86": An unguarded enemy PC at or beside an army of yours goes.

battle cards:
  frontal: Frontal Assault
  left: Left Flank
  right: Right Flank
  probe: Probe
  envelopment: Double Envelopment
  reserve: Reserve
  cavalry: Maharbal's Cavalry

# By the tutorial's number.
goals:
  "1": Rome wins if it ends with more provinces of Iberia than Carthage.
  "2": Carthage wins with Celtiberia, and armies in Saguntum and Cartala. It may not enter Idubeda.
  "3": Carthage wins with Gallia Cisalpina, and an army in Nicaea.
  "4": Carthage wins by bringing Hasdrubal to Lucania.
  "5": Carthage wins if Hannibal brings an elephant to Gallia Cisalpina. No sailing or raising.
  "6": After the winter, more provinces win; then more CUs; then Carthage.

abilities:
  Hannibal: once a battle, a Probe serves as a Flank or an Envelopment
  Hanno: stays in Africa; may remove the Roman PC where he stops
  Mago: "-1 on the naval roll"
  Gisgo: intercepts and avoids on 1-3
  Scipio: strategy 2 in Iberia
  Longus: counterattacks on 1-2 in a battle that he began
  Flaminius: pursues, and stops a withdrawal, on 1-4
  Fabius: stays in Italia; avoids on 1-5
  Marcellus: "+1 against a city on a Campaign"
  Nero: "6 MP on a Campaign"
  Varro: intercepts on 1-4
  Paulus: counterattacks on 1-3 in a battle that he did not begin
  Africanus: two dice against a city on a Forced March

tests:
  avoid: to avoid battle
  intercept: to intercept
  pursue: to pursue
  withdraw: to withdraw
  block: to stop the withdrawal
  regain: to counterattack
  seize: to counterattack
  loyalty: to keep his mercenaries

causes:
  pass: the pass
  alps: the Alps
  storm: storms
  ambush: hostile tribes
  tribes: hostile tribes
  winter: winter
  epidemic: epidemic
  pestilence: pestilence
  desertion: desertion
  caught: caught alone
  overrun: overrun
  sunk: sunk
  fallen: fallen with the city
  routed: routed
  trapped: cut off in retreat
  strayed: driven over the border
  battle: for the battle
  hannibal: for Hannibal's death
  provinces: for having fewer provinces

voyages:
  arrives: it arrives
  returns: it is turned back
  sunk: it sinks

reasons for battle cards:
  general: general
  cus: CUs
  allies: allies
  tribe: tribe
  militia: militia
  interception: interception
  cornered: failing to avoid
  elephants: elephants

dice:
  red: red die
  white: white die
  small: small
  large: large

siege faces:
  point: point
  loss: CU lost
  wall: point (but CU lost at Roma and Syracusae)
  blank: nothing

retreating forces:
  small: Retreat of 1-4 CUs
  large: Retreat of 5+ CUs

help at sea:
  syracusae: Syracusae is Carthage's
  macedon: Macedon is allied
  victory: the naval victory
