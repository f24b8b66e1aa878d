# The spellings of the names in orders, and the named plans. Places and cards are in components.yaml.

# A kind stands for every block of that type. Its first spelling is the one that pbem writes.
kinds:
  leader: [leaders, leader, dowódcy, dowódca]
  legion: [Legio, legion, legions, legiony, legiones]
  auxilia: [Auxilia, auxiliary, auxiliaries]
  equitatus: [Equitatus, cavalry, jazda, konnica, kawaleria]
  navis: [Navis, naves, fleet, fleets, ship, ships, flota, floty]

# Short forms for a kind, before a block's number.
initials:
  legion: [L]
  auxilia: [A]
  equitatus: [E, Eq]
  navis: [N]

# Each also goes by its own name.
blocks:
  Caesar: [Cezar, Julius Caesar, Juliusz Cezar]
  Antonius: [Antony, Mark Antony, Marcus Antonius, Antoniusz, Marek Antoniusz]
  Octavian: [Octavianus, Oktawian]
  Pompey: [Pompeius, Pompejusz]
  Scipio: [Scypion]
  Cleopatra: [Kleopatra]
  Elephant: [elephants, elephantus, słoń, słonie]
  Ballista: [balista]

plans:
  bold:
    - always fight
    - always retreat anywhere when forced
    - always hits on Auxilia, others, leaders
    - always main attack strongest
    - always battles best odds first
    - always stay
    - always port anywhere
    - always disband Auxilia, others, leaders
  careful:
    - always retreat leaders anywhere when leader in danger or fight
    - "always retreat anywhere when odds below 1:2 or fight"
    - always fight
    - always retreat anywhere when forced
    - always hits on Auxilia, others, leaders
    - always main attack strongest
    - always battles best odds first
    - always stay
    - always port anywhere
    - always disband Auxilia, others, leaders
  watchful:
    - always retreat leaders anywhere when leader in danger or fight
    - "always retreat anywhere when odds below 1:2 or fight"
    - always fight
    - always retreat anywhere when forced
    - always hits on Auxilia, others, leaders
    - always main attack strongest
    - always battles best odds first
    - always stay
    - ask once a battle
