"""The strategy cards' titles, and what each event does, in our own words."""

from pbem.api import Text, text
from pbem.games.hannibal.components import CARDS

#: A card that is not listed is like the one before it.
_WORDING = {
    1: (
        text("Corsica and Sardinia Revolt"),
        text("If the enemy controls the islands, his unguarded PCs there go."),
    ),
    2: (text("Sicilia Revolts"), text("If the enemy controls Sicilia, his unguarded plain PCs there go.")),
    3: (text("Numidia Revolts"), text("The enemy's unguarded PCs in one Numidia go.")),
    4: (text("Celtiberia Revolts"), text("If the enemy controls Celtiberia, his unguarded PCs there go.")),
    5: (text("Native Guide"), text("A general marches, with -3 on each roll for a pass.")),
    6: (
        text("Maharbal's Cavalry"),
        text("In battle, a Double Envelopment that gives Rome no free counterattack."),
    ),
    7: (
        text("Hostile Tribes"),
        text("An enemy force in Gallia Transalpina or Liguria rolls for attrition as 5 CUs."),
    ),
    9: (
        text("Philip V of Macedon"),
        text("Carthage allies with Macedon (-1 at sea), or Rome ends that. The enemy loses a card."),
    ),
    10: (
        text("Macedonian Reinforcements"),
        text("With Macedon allied, 2 CUs come to a port of yours in Africa or Italia."),
    ),
    11: (text("Balearic Slingers"), text("If you control Baleares, 1 CU comes to a port of yours.")),
    12: (text("African Reinforcements"), text("2 elephants come to Carthago.")),
    13: (text("Bruttian Recruits"), text("2 CUs join a general in Lucania.")),
    14: (text("Ligurian Recruits"), text("2 CUs join a general in Liguria, Gallia Cisalpina or Etruria.")),
    15: (text("Iberian Recruits"), text("2 CUs join a general in an Iberian province that you control.")),
    16: (text("Gallic Recruits"), text("2 CUs join a general in either Gallia.")),
    17: (text("Surprise Sortie"), text("A city sheds 1 siege point.")),
    18: (text("Traitor in Tarentum"), text("A general marches; if he besieges Tarentum, it falls.")),
    19: (text("Senate Dismisses Proconsul"), text("You replace the proconsul with a general from the pool.")),
    20: (text("Spy in Enemy Camp"), text("Before a battle: half of the enemy's BCs lie face up.")),
    21: (
        text("Mercenaries Desert"),
        text("Carthaginians away from their cities roll for attrition, unless their general passes a test."),
    ),
    22: (text("Mutines' Numidians"), text("A space of Sicilia becomes Carthaginian, with 1 CU.")),
    23: (text("Numidian Ally"), text("Up to 3 spaces of Eastern Numidia become Roman.")),
    24: (text("Sophonisba"), text("Up to 3 spaces of one Numidia become Carthaginian.")),
    25: (
        text("Capua Sides with Carthage"),
        text("If Carthage controls 3 provinces of Italia, Capua changes sides."),
    ),
    26: (text("Syracusae Allies with Carthage"), text("Syracusae changes sides.")),
    27: (
        text("I Have Come into Italy"),
        text("With Hannibal in Italia, 2 unguarded Roman PCs there are turned."),
    ),
    28: (
        text("Hannibal Charms Italy"),
        text("Hannibal marches, and may remove the Roman PCs on his way through Italia."),
    ),
    29: (
        text("Carthaginian Naval Victory"),
        text("For this turn: -1 at sea, and Rome sails only with a Campaign card."),
    ),
    30: (text("Carthaginian Siege Train"), text("The siege train joins a general.")),
    31: (text("Iberian Allies Desert"), text("Before a battle in Iberia: the enemy has no allies.")),
    32: (
        text("Numidian Allies Desert"),
        text("Before a battle in Africa: the enemy has no Numidian allies."),
    ),
    33: (text("Major Campaign"), text("3 generals march; one may sail with 10 CUs.")),
    35: (text("Diplomacy"), text("An unguarded enemy PC is turned.")),
    37: (text("Minor Campaign"), text("2 generals march; one may sail with 10 CUs.")),
    41: (text("Bad Weather"), text("An enemy march is cut back to 2 MP, or a voyage is called off.")),
    42: (
        text("Elephant Fright"),
        text("Answers an elephant charge: it fails, and Carthage has 2 BCs fewer."),
    ),
    43: (
        text("Two Legions of Slaves"),
        text("If Carthage controls 3 provinces of Italia and is not at Roma, 4 CUs come there."),
    ),
    44: (text("Auxilia"), text("If Rome controls that province, 2 CUs join a general in Italia.")),
    49: (text("Opposing Fleet Breaks Siege"), text("A port city sheds all its siege points.")),
    50: (
        text("Adriatic Pirates"),
        text("A general marches; up to 3 CUs sail safely to or from Brundisium, Croton or Tarentum."),
    ),
    51: (text("Epidemic"), text("An enemy army rolls for attrition.")),
    52: (text("Pestilence"), text("An enemy army that besieges a city rolls for attrition at +1.")),
    53: (text("Tribal Resistance"), text("A tribe sheds all its subjugation points.")),
    54: (text("Treachery within City"), text("A general marches, and may roll two dice against a city.")),
    55: (text("Messenger Intercepted"), text("You take a random strategy card from the enemy.")),
    56: (text("Grain Shortage"), text("If Carthage controls Sicilia, 3 Roman PCs go.")),
    57: (text("Hanno Counsels Carthage"), text("Until the reshuffle, no Carthaginian CU leaves Africa.")),
    58: (text("Cato Counsels Rome"), text("Until the reshuffle, no Roman CU enters Africa.")),
    59: (text("Ally Deserts"), text("In battle: you take a BC from the enemy.")),
    60: (text("Storms at Sea"), text("An enemy voyage rolls for attrition at +2.")),
    61: (text("Forced March"), text("A general marches with 6 MP.")),
    64: (text("Truce"), text("No fighting, and no entering the enemy's spaces, until an event ends it.")),
    65: (text("Guile and Surprise"), text("An interception of yours succeeds without a roll.")),
    67: (text("Baetica Revolts"), text("If the enemy controls Baetica, his unguarded plain PCs there go.")),
    68: (text("Mobilisation Difficulties"), text("Rome's next reinforcements are 2 CUs fewer.")),
    70: (text("Archimedes"), text("Besieged Syracusae sheds 1 point, and Rome loses 1 CU there.")),
    71: (text("Gades Sides with Rome"), text("Unless Carthage controls Baetica, Gades changes sides.")),
    79: (text("Phoenician Lies"), text("A Roman interception fails without a roll.")),
    86: (text("Raid"), text("An unguarded enemy PC at or beside an army of yours goes.")),
}


def _wording(card: int) -> tuple[Text, Text]:
    return _WORDING.get(card) or _wording(card - 1)


def card_name(card: int) -> Text:
    title = _wording(card)[0]
    if province := CARDS[card].name.partition(" (")[2].rstrip(")"):
        title = text("{title} ({province})", title=title, province=province)
    if CARDS[card].reconstructed:
        title = text("{title} (stand-in)", title=title)
    return text("{n} {title}", n=card, title=title)


def card_effect(card: int) -> Text:
    return _wording(card)[1]
