"""The parts of each game's standing orders and `if` lines, which the corpus combines."""

from typing import NamedTuple


class Phrases(NamedTuple):
    """Each field lists its phrases with `|` between them."""

    scopes: str
    topics: str
    #: They follow `when` in a standing order.
    conditions: str
    #: They follow `if` on a line of its own.
    guards: str


_HANNIBAL_MAP = (
    "enemy at Roma|enemy in Etruria|enemy is at Capua|enemy is in Italy|enemy near Roma|enemy is near Capua|"
    "no enemy near Massilia|not enemy at Saguntum|I control Capua|we control Etruria|they control Saguntum|"
    "enemy controls Samnium|Hannibal at Taurini|Hannibal is in Italy|Hannibal is not at Saguntum|"
    "not Hanno at Carthage|Hannibal in Italy and I control Roma"
)
_ROME = (
    "2 barbarians|at least 3 barbarians here|there are no barbarians|no legions|2 or more legions in Roma|"
    "1 Hun|2 Vandals in Carthago|my turn|turn of p2|turn of Consul|decline 3|decline is at least 5|danger|"
    "a city is in danger|any city in danger|Roma is in danger|my turn and 1 legion"
)
PHRASES = {
    "julius-caesar": Phrases(
        "always|at Rome|this battle|this round|for Legio|for leaders|always at Massilia for Navis|"
        "this battle for Auxilia|for Caesar|for Pompey at Rome|",
        "fight|fire|pass|fire all|pass Auxilia|retreat|retreat anywhere|retreat all|retreat leaders|"
        "retreat Legio to Ravenna, Genua|retreat to Genua, anywhere|retreat to Genua or fight|"
        "retreat Navis from Massilia|hits on Auxilia, others, leaders|hit weakest|hits Legio, Equitatus|"
        "battles at Rome, Genua, then best odds first|battles worst odds first|battle at Rome|"
        "main attack strongest|main attack from Genua, Ravenna|main attack from Genua, strongest|"
        "regroup Legio to Neapolis or stay|regroup to Genua, Rome|stay|stay leaders|port anywhere|"
        "port to Massilia, anywhere|disband Auxilia, others|disband nothing|ask every block|ask once a round|"
        "ask every round|ask me once a battle|ask every battle|ask never|ask|ask about hits|ask regroup|"
        "ask battle order|ask main attack|ask ports|ask disbanding|ask winter after Caesar|ask winter",
        "round 3|round 2 or later|round above 1|round at least 2|round below 3|round 5|strength 1|"
        "my strength is below 3|strength at most 2|strength 2 or less|strength above 2|own force under 5|"
        "force <= 4|odds below 1:2|odds are worse than 2 to 3|odds above 2:1|odds > 3/2|odds < 1:1|"
        "odds better than 1:1|outnumbered|leader in danger|leader is present|attacking|defending|forced|"
        "round 2 and outnumbered|attacking or defending|strength 1 or fight",
        "first|second|I am first|I go second|player 1|player 2|enemy plays event|enemy plays a command card|"
        "opponent played Vulcan|enemy plays 2/2 or 2/3|second and enemy plays 3/2, event",
    ),
    "caesar": Phrases(
        "always|",
        "|".join(
            f"{choice} {bonus}"
            for choice in ("use", "decline", "ask", "ask about")
            for bonus in ("wealth", "tactics", "might", "senate", "poison", "centurion")
        ),
        "I lead in Italia",
        "they take Italia-Sicilia|he plays in Italia|opponent enters Sicilia|Pompey places on Gallia-Italia|"
        "they take Africa|they play in Asia|I lead in Italia|I trail in Sicilia|I lead Gallia|I hold sword|"
        "I hold ship|I hold shield 4/2|Italia-Sicilia is free|Gallia-Italia is still free|"
        "they play in Italia and Italia-Sicilia is empty|I lead in Italia or I hold sword",
    ),
    "fall-of-rome": Phrases(
        "always|zawsze|",
        "ask me|ask me before invasions|ask before drawing|ask after invasions|ask to give|agree|refuse|"
        "agree to give white|agree to give a card|refuse to take cards|refuse to give white Narbo, green|"
        "agree to move|ask to take black|discard the least useful|put back the least useful cards|"
        "remove the most dangerous first|discard white, green|discard white Narbo|put back blue|draw 3|"
        "remove Huns, Vandals|remove 2 Huns|place 1 legion|place all|place none|buy an event|"
        "buy an event using white|play Mortui|play corrupt Mortui before invasions",
        _ROME,
        _ROME,
    ),
    "hannibal": Phrases(
        "always|never|ask|ask about|at Capua|in Italy never|for Hannibal always|this battle|"
        "in this battle never|for this battle ask|at Roma for Fabius ask",
        "intercept|shelter|pursue|fight|besiege|sortie|charge|match|counterattack|withdraw|block|"
        "change command|go first|go second|avoid battle|avoid|spend reserves|save reserves|back up|yield|"
        "lead longest|lead Probe, Frontal Assault|retreat safest|retreat inside, Roma|retreat to Capua|"
        "remove cheapest|remove Capua|lose infantry|lose elephants|reinforce largest|reinforce at Roma|"
        "post largest|post with Hannibal|keep best|keep Fabius, Marcellus|command best|command Hannibal|"
        "play Bad Weather|play counters|play cards|once a battle|each battle|intercept at Capua|"
        "avoid with Hanno|fight in Etruria for Marcellus",
        f"ahead|ahead by 2|I am behind|behind by 3|not ahead|CUs at least 5|CUs at most 2|enemy at least 6|"
        f"enemy CUs at most 3|cards at least 8|cards <= 3|round at least 3|against Hannibal|"
        f"not against Fabius|in Italy|not in Etruria|ahead and against Hannibal|{_HANNIBAL_MAP}",
        _HANNIBAL_MAP,
    ),
}


def standing_orders(game, chance, extra):
    """Every scope with every topic, every condition with three topics, and `extra` more of all three."""
    scopes, topics, conditions, _ = (part.split("|") for part in PHRASES[game])
    lines = [f"{scope} {topic}" for scope in scopes for topic in topics]
    for condition in conditions:
        lines += [f"always {topic} when {condition}" for topic in (topics[0], *chance.sample(topics, 2))]
    for _ in range(extra):
        parts = (scopes, topics, ("when", "if"), conditions)
        lines.append(" ".join(chance.choice(part) for part in parts))
    return list(dict.fromkeys(line.strip() for line in lines))


def guards(game):
    return [f"if {guard}" for guard in PHRASES[game].guards.split("|")]
