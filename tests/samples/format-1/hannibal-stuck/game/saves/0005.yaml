# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 5
previous: 1ae0d4d5c977e08d4b012a66fbd58a73c84915abc3b7da8e53f7d16048259831
turns: 1
waiting_for: [carthage]
result: null
terms:
  id: 912de322cbacb9a66498e09df38bd683
  name: game
  game: hannibal
  options: {scenario: war, sieges: phalanx}
  players:
    carthage: {name: Player A}
    rome: {name: Player B}
  blind: false
  referee: 8ef621ad983c7a647af1e1eda4ee6c7d2ddb0765abc06e5a9426d3eb5b71f0b7
  encrypt_to: afb241ec5ef2400f78d9b5b601ae983c6707a970a0db8e0a828b089f733c666d
  commitment: 3a137f2de88b6bd51970c77210f6af5b25c8c3948e4ee8c1406a46e2b0a770a9
seats:
  carthage: {key: 71686c581c16e3fe6a922c8e5655eab6bbb5405586c0fc0e612f1bb533454c44,
    encrypt_to: 80074d9a09b81e52f90044fab6aff69311335be1eabf8eec71d7ff416215a717,
    share: 34351a9e7e641761b43e7efe71b01be278c44326c68097e9660338e197ff6f45,
    language: en, signature: 9a737dba57a0922344a117498cb549b29c9d4d5708c2c60e5c31dbd0962a82ce11591850676ef69d42631566f437945b71a59491327dba15b32be13484c3c309}
  rome: {key: 92c8a9a2aea2b8862167f79826b2dd5a760316e264d5d44159fb3bc38fb3ce04,
    encrypt_to: c6305ed3c0d30a6b8e59e7b9d1c3349b4c6c8b3abf5abd31c3ed9332f9561b17,
    share: 4c46e0285656e450254846bcb8eca88fc4e491e4e9b4bea2ddcaadfb628c16c9,
    language: en, signature: a3278df5b2bb6b8179dfa13b4c634d210617d9fe20a33def3852d7779d0434a9f6dcb2f27b159d3fbb42890cc6a292df11e86865f788cce128f4581ebbeed501}
position:
  corrections: {}
  turn: 1
  pcs: {Gades: carthage, Hispalis: carthage, Corduba: carthage, Malaca: carthage,
    Acci: carthage, Salaria: carthage, Laminium: carthage, Carthago Nova: carthage,
    Dianium: carthage, Saguntum: carthage, Budua: carthage, Salmantica: carthage,
    Segovia: carthage, Toletum: carthage, Cartala: carthage, Insubres: carthage,
    Boii: carthage, Pisae: rome, Faesulae: rome, Cosa: rome, Falerii: rome,
    Tarquinii: rome, Ariminum: rome, Firmum: rome, Sena Gallica: rome, Praeneste: rome,
    Terventum: rome, Roma: rome, Capua: rome, Neapolis: rome, Arpi: rome,
    Beneventum: rome, Cannae: rome, Tarentum: rome, Brundisium: rome, Paestum: rome,
    Heraclea: rome, Bruttii: carthage, Croton: rome, Rhegium: rome, Icosium: carthage,
    Zuccabar: carthage, Tupusuctu: carthage, Saldae: carthage, Vescera: carthage,
    Sitifis: carthage, Cirta: carthage, Thamugadi: carthage, Thubursicu: carthage,
    Theveste: carthage, Hippo Regius: carthage, Thabraca: carthage, Utica: carthage,
    Zama: carthage, Hadrumetum: carthage, Thapsus: carthage, Tacapae: carthage,
    Carthago: carthage, Messana: rome, Panormus: rome, Lilybaeum: rome, Agrigentum: rome,
    Enna: rome, Syracusae: rome, Aleria: rome, Sassari: rome, Oristano: rome,
    Nuoro: rome, Carales: rome, Baleares: carthage, Massilia: rome}
  tribes: [Insubres, Boii, Bruttii, Aquitani, Arverni, Allobroges, Western
      Ligures, Eastern Ligures]
  forces:
    carthage:
      Carthago:
        cus: 4
        generals: [Hanno]
      Narbo:
        cus: 12
        elephants: 2
        generals: [Hannibal, Hasdrubal, Mago, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  discards: [2, 12, 15, 37]
  steps:
  - {kind: next_card, side: rome}
  - {kind: card, side: carthage}
  operation: {side: carthage}
  plays: {carthage: 3, rome: 2}
  clock: 10
  marched: {Hasdrubal: 10, Hannibal: 6, Mago: 6, Gisgo: 6}
  seat: null
  hand_sizes: {carthage: 5, rome: 5}
  battle_hand_sizes: {}
log:
- - card
  - {side: rome, card: 15, use: discard}
views:
  carthage: {hash: 39e3cd71aee8ac1490920a4094de24677ab0ab4a0eabb00da3de284a1afe84bf,
    box: MtColEuCK4qkABiXeDjE6ZA8fHty4DG8Q6cHYaxaECIjXgZtawsZtHdTWBa1+q1zHSeC7kuF
      9nGVuwUQb0qQGlo0NAbEJ5nE2Wg1uHgpM5tSoR3SIRYMm8m0jrtZhTc6gaPIEIfpfvkhbk8x
      rgCQGWPxZoR1tZVY6iAOu7tNCwRDJ5osEK3Gwkuc/4FCaD7T5oBwMnHeNttp7oFr4GqpNCaG
      gho1OJVgIEnHnVn5jykQvU1f9YYc6ym5fdrmx9GZPhvL/HSbQq1fodzjuZYNWvjJgb2QDewg
      H1woQ/0B+ZWoFKpZDAjOSEm1H5arhy9+XR1JBHXCC+4dDf7hLSBGGclHuOcYno4ZBxArCv+K
      Su6iYTUGo6+S1SHS/O6ePDWsG/sFPPqvbXN1lEIYExEVu6/vHLo/yXNI5EL7Rxd1bjiJFkHx
      q9nW/nC1HhS/7ThqmKI04II49Af641gbGbChkhnkJIdupyLJNRr90GSsKbF+8d+dkCsGwsSk
      riUn8MKA2HDkkgBVaeHnNdWTYYYoPl1rc9BehWBYf2wft/D2Z8dpFHTpqexuNFuM4bhtChVq
      TI6Szkdo4jmxe796iBkssKg+Vr37LSRBj9WXNp8SVPMXC/CfIpB41fwP6uGC6XtnVcx+gL8I
      CTLrbtwI0oNDP98pcmRg/bS8fqcGwABSvHWeluHGiADLnK6V61YduVghrnf9PNInh54A1otr
      jqN3Pnn7FlPQeTS+lsyolDkkCSjaGUesB7sFJsH5zeaLrP6Vqk2ey+7NuAjFqj6ahATDPZIT
      jeR8XnbaKriD0jQbN7wBiSATNGqZsealkuzYqeo8+EFxbrNnk9xj1D2I3JLbn3WTDx56PlKc
      DDwaCxnO4TDPKC8wF+KtN9cbI5xEFVpOKLdw6ea5uTsr3RLEUyuqLWGFb8g2wyrX7zneQ7cd
      UjNFLoO2HnIFqZjN27uO2S0SPqC9jsb+fRC9IJ267dMFOCZH8ONJ45WvFwjBzb3U5gbxIHQc
      paLBZiaBlVWADhvzGVU1qGz1nV0DO4JFIni/taoIKJpa0xtR2Kozf8JPEimpsLAOIPR/7RvP
      wbtpfE8owbvb6jXE0nI4WIU/x8mLoNDx6pXWCLUTRL8XSTb3MB+3X1WbkgL712Iz50AQjtJP
      4gr3U6Tr/ieC0i8OE49PFWVgbBvQ4bpYwSFssm+qYDMmIQLmUluInBSnPqkwklK+xBIEQXkG
      E8ruEIHgJsO8O5XmUUqk9cphBxzMhd28toZ1PqpdJmJv5HZ0Od4r6qOEe9owXfCcbGEFQlfV
      rQh3Uvf+USS8Pc7Mz8KOZ3QtPjo0ybJqsySCuQ4C2rdAn/ssDjkD2WWsKpo/GB0CLIclKIUd
      hUN8iBOIBmgpAGfO+5/pgcr0fos6WwAQr8A4Ak6rRmdOUTzQ2IBVHLpwVFQrzi52mieDnr8s
      1JS7qnznzy+hhuiNEOQbs15nBpE7Q5xX64nvhFZQSd1jXAcOZXpsBKh14pU9/ej6wVKC7y3t
      M40q4yTC9ff/r7MpHk3XFQrNcXnMyJNFxbbz1WNx775o5iUHUxUa5THqV4RBu2AT2bDeSYMU
      T7hbswolDtGG0gsHu1J1UQ+0V8Eb72q2vxUhXPSrhFU0E3/ShgVMFKJ6Zglw2TDQPyAc3Pkn
      YALFEcnYGC5c0aVJQr2H8CjhjSVOmB+e/509q6D92NWvjXhbNQhU8I+sAfkhI9xyyn8XWhnC
      ep2RFiSx669J+z6H6qodfGzfowWn+3/hnclx9Qpj8qJ+SiTMTC4jXDz+AyLKaH3AQymwtZ/s
      vB0b4ZGMWE9N5u7W+2IA/sL6+BppMM73xETJgYuLf9ffHjRFRilHMUh5//2UbbPIVGDboWj4
      HdKxASBXVpbfpYf6l7st8XsvMJ2K/reGEaVRyRWnnC1Zy0oYX8ffDyVCEXfsZl4juTIedp/Q
      OQChK6a5HozNJDxwx8iNt78V4brtI6uHVOddv/qlV/64nvexYBR4piNcAyHmX/lY+9SuM/0o
      Lx6WZmuzOlXn6dxOEarCnfmLYNqbIw8XVTKbIqBMDv6CWR3Pb3ks5/qV8yeP9JfbVXIR/SHb
      UgxEDNbqjMUFjHazCPVU3r4WqwHh0sspcNcwoKphmNZHQndUUuFKuwbTfZKSD9lHDX81PTSH
      XlZFj1YKzRSy2rSgYgpVQbLMMPTN+RzUskwDqd8qjAnwh2RjhxibwocpSumb/i8w1w3tifIz
      QdU0y6B8OCroM5/bpQJfZzqRzV4erB+wKirB3+mD/EdlxidGVzXx05SzR1EBUFaHe77onml4
      r8lkomAwxFT/u5EvsLINapSlr4qK2m96Z3+kiXIwdMJsW4Z7uVBGYW3m5T9oJm/2dUC3DMZ2
      ZvRcgMCBJygAS20oH84lXKz3Jt84JD7o4Js4UWYnJqjw4iB6X+SCxQJK5e5N2qKJrquo6xmi
      d9916oJos714J5Y1ai8doBk9vjqCYd4iqox4uBd49b7XVA430h//xguhPoKWA4CIrCIv2GSk
      iwA8mgw1BpwJb7L4xZt8l7wKE/n2DYHPyUDwW0mHAGkMtB2+e+XxRAErrdf7yU4+Lw2mn4MI
      Qy7EHujALe4neKX0UuIqtg1ndrTZUqEXBgkWmdBB9XJJjPslQ15kxx/6B7wE11ZGseUZ6hFR
      JWF20x+ahZsEYKfADibq3L4sqGk4tKvpJUkyyH/NTjdxqmYMoINZOM6jZZm7YEGOeKXmjvZy
      f2lFbMAL3HM1yh+ZlpJ5DUFTOjxncHcZPPFzYQhlCo25AOGbnvNLh7X3fPZOix1NmyJi6043
      YU27fn35+KLzO4FGNdSenOkdObuUeItnJSAxNMSFqXq1XzFEHp7Tp3sqt13zWcMAGoebThkS
      kOPeeNPqEt47wc0uBOvCKKHYwAoH3KTML9QohHeCWi1YTh/pbS+0e8kUtzxaCVcuQ4jlQiun
      DhI8CVQu0t8Di5XIv3bWlxdnfXFNRvEQ627ag3lu/8YpF4Jr+RYNyKFjs7MamQdAEbZ3lIb7
      G/uo1w5733WQZ51Q8sBgCUf8QDAYI9Lwk0WiiN3rozr/inWosgi622X3bUMz1BKcJqRStMfR
      9mGG6VTrzn3RLJJUSRJBDTase2IBuwshkHPNpSraqhLHIx0/WFZYIjwJSeemULXso6LFF0S+
      kFIZP/1M+qXxPojdT0kYiB7lA3d34OBKOLZKco7W+SMN0UDwCNzn2XQMoiS7B73KH0gXQAQP
      JIa2rFM5EH76O7ALNb0o73q9bX4caJkHG94F1RprSlqSa1Pr1KY32Lyx73/9hCBK9Z/P+NU2
      f38QFu0dyIJ4n6XDYEUH6nPF7hdYMBFMCJl3rNQQ9Ge3SU+cGCJ/5R1D7sp1sqkqQKouGpL7
      6RV+jwZG+NnnsSL173wA2P/VgFaYrh553Gb84Ac5Zir7ErNOPllZgJRrY0W2Z/Fk9AxCN2nT
      WtqjQm/IaQA0+QZEMwlMDTledyC7qxm9tAZdTozkv23NIbOS4yCqc3A33N+glPH6rsbe5TqO
      BH74SFkjdUEm/Z0IvFZtwm5lbxAvT4nwPeaB/hKE+drEoRA9IKsS0wGEEEqNp5rR8kqXzOsr
      a54QAO4d4+9YwFJ3vZIjc6njpj2lxrtQiSZtyxMykCTPpyJH7WwgKQuovwT4K7JSStzdRH5D
      ExwqFEIuUWJl9TgUVbMPfQaE61hmuWKuV6D2yO8DaOg+A6T6Y8z+BhGrZpipOiLNYWDxEMyn
      4/sVZ0R60OHylR7m9brLUmLd0r4g5khJjDmsUug/AvIKQAemP0HGWd7b069XXbeFXuuiRJoB
      v6oR6j74QO26z9UUaVdNcjRFGJXbBu0LeETvkjXjJ2BktQ6KrFix0pgjIjXN331ZTtCZG8JZ
      xkaDo+MuVPX1+QzYhGsKvsK35EBM8yIob58jcS3vGgl7wu7VjuQOKMLcApep8oCo2+r8E6+Q
      lDrghQc9qICrcvJwhWoQEaPK8oWSf7vOBCQq2fA9uPswyEIO4R+y+rB1IHAZEaArWgJAdZAh
      gp9GSNoCQ+FLVPu+aMT9fyVbcOCmite5PQ4ouTZ5FEN12PdW/KcBYnw4ypfaZvfLK4Do9HSz
      1TZ6bci2gtJJdKDCqi3pBsBWs+0xR7a1CeULEF0qbFkHNjTzxA9aBFKjtGwahythITPL7HLa
      ks757a0V1U3DZkxp9dvE57xdlU2bWBSWILIs7rHaI13MFlfzwMOEhhCALApZJLCCkAOT2ZUW
      VmqCb8IVEuiVbtKZh99Ql1BzjdyE2mlhx8Vdwfm2Ap9mNEVjgxzgEeDuxmlo83CVHrI59pMl
      IRAhZNEzd8WpCSoP3VwJ5FM6zAM=}
  rome: {hash: 0c6a3e441961df659b6c956ce0c42986b2236b5c78d4f8b8d364c9699be729df,
    box: eQjkp2I99TXHhrMKg4IJvjfJ/+C673ot9k2biOl2lVAMDhpTDm35pTUY6he86rRwkEEDfvrc
      s/k6eSh79z0NWkxtw/f5u2CqOeym8pZ3E5MLFtUw6sgDb3R6MbY4TU/AZCcgTztW2F0Tl2pz
      ldbcnmvstuZG1xbvSBBH5j2O0qNXVJHQC9zTtqnYrkperf4WLB6HANaNdXeqn2fUB7oNvXLX
      Lx+d556Ne89wvfTBi/fKgEJo/5sbFatu1caMSYeoqulLaPR6wsBByZw0bqTAsfayNX6oLAuy
      PT4NHIHGdYGEkxyDBAgWl+OCNWABH0HoTCA48iq+DdXCMPnOpqQxn22bgzbAmJFLn9tYdaZE
      l80XVLCIrnPiT7+IYpz1QMpruiPnDtjCivSv1avQKpsJ1rUCyK4cIndv6Di9mzastqGoHXto
      YGkoFX8pnXM2bP0tYmlBKXCLgJ/OMAKfSzzKjJAAi+MTy4AuQGpSHhlkBJjvGEXqKwWLZWf4
      sqom2R87nbnu+cls/5aW/5fZotVyVRGN7eQJCHs53yajYBjk9V651VXRSB/QPIHyW/uf1Hv+
      uN7C+EAGdlB0C8v5ThlhC8qaXSHHsBuu9ULA4DbtaJx6IMFGoUp7ZY1eG7KqNW8SXa8wfJpR
      Hu8Pp9+Ae5NkZ3o1X5NjC2Okvric4EeH4oMz+SO95tFakTGtldPajI94d0yV4mp1NLV+5IFa
      JGiFf/42EwO3eC1BlbVLOjjlWc6bdVlmALYM4UtBoAR3MUYGikEa9E+tuLYrsAmiBH/DpwK8
      koBpRJe/dFGvMQP+/iAE8iujeI0wcg+IT6fNzLpqdyfZ03AFr+K3F8QEeDyLJmDowPsSvh0M
      NgKvdcEnKmSq5oJFNFXdHEgesWLpJAyCRpgoC4V+TUBlNd+w1sSzSotNFFCdan9FC5+uE9fQ
      w0MZM0j8aavwJ9z/i4U3BsVfJ6yym0QjZNZN3Dac9Odf3IM+8n5AwPbC1QgwJlMPg8CbgMR7
      Qk8gj6XpsQ4+Gvk0BdM9ec6Ie84WW5bNfsT8G1EqGz2TcIfi8M+h9A/J3EBh43IgClWAqpZp
      3I0iiZuSR502hEQpB7KRORXRVHENFPUJDosMQQ4v/PSjIc6jt5zwf1uTAU1Ql/M4j8o418au
      OftjEEvCs1Ty40++12TmjcQBhqNn9z5nU6cm5xbP513A0t48/SB6rCG/TZVXwirpgtCwMMoH
      bzUQbL5uUKDs1f6n0OCMM6++yu1diZXrFaQS5/XTPcltr2GFdfYqmblalEsHOn/fGFSmRxFK
      V2xDSRUclAKXkjZWMwT9fB5uXpn5et1S9bReG9LBiFlB+9ORfKHi5hzj4L6JvWYMnoKUErxc
      /qNHVThlX75mx6Vy5Ac2omULvgsqZ8/WPrMtJBh+KfRGuRB7Dcr0NkZHOGWpJwAOcEuRkiPk
      dCjT6rAF+mo4O0EpGz+AzkCVxtcppzhKYrheq/mdt25+TZZ4nCve8SfgSCEx2Ol0hKhn4TtL
      L/S/QkYs0xfy1icCwQvvgtZoaa5biHyof3PdjIPXRXQDH63iamkqwy2ZkxLa/qWRlfezoRQe
      XWyuDGcm36w19N0HysAf5ZQRL7Mk3azmweCiqb+3Y9bX1yw5L6BUnigXg7dmT7Drvpy5lcM3
      g3gHIklODsGW5LdvGM0K/N7bAZNjN4449Bj0eAuVhWuczBxU/3Oboang7W4wekFY93jVzB4k
      lPpMywonULHFmgQra7KTwYi6a8Ak81uY4MT9im6n9gb/im6ghJ/U71WX4BGw1yU6bH6eG61Z
      llyB2D75V2Osy+VZmjys0l222hUyuG2AGbvH5u42XPOKuA/oHIlpOZBPYC2Av0JR/WnRNZRX
      3QWy5KDcPWa5DbcnnRHxe47UHWZSmiuuEbyu0Bpl/W6aq5D8rQDaYgIA564Xj4Sa65n1Yqbf
      Qh4e9++VBol5WiyszauZhnGpa5yWWI4fRcoSQqQQBZMzH4g1rxegShhGVQVhXc2+AF8/vvY0
      4sgrY+cQZLYchIbb4CpxBsB+cVmMcR/IafQTdyEUFDEl+eZbfqeRyzYRK1DRnZrh0PwVIRy3
      D1dzO7KFc+wqU6iE1nLbRp/Ipfj6NIqxEzk5tSK5LtjFVOUcnrjcnKpQigAZDBwR3+seWM63
      A8QUG4C5KApanH3uNcQL0Ay6P4S/T0pOBKjWYQVk43DBsTs9YX0DGUBeK3X51gBC6+WPvvuR
      Ip8jwAaQ89UiewV14U+fq6ReyGmWVmxqeQBtAbJ7yxQlI2DkYQSv4ixuHFEfrN4bCQ6N5f1Y
      nkH1VViKJrlGEZwge5hyfCzNkxPj0HuxtAkxvp3xVU4SDPjMknrdcUdp6nEs2jlI+Uh48FYy
      y5nHucBM1Xau4Og6T2cj1SVNPZR2VR8j/ttC8Zf2seBAR8W8a2a2A6rcG1qE2EY06KS8LbxD
      hxY09N450HC7z9s8oet7iRRWdWCYsDW/yvBwqFwlv1PHUC43MXS0d857DpMMbnOg6M2UaS31
      sS3F8YvcUxOaXjZ1n+r0/vfAZoWZ8iL8j3LLINt9c6uj0KMSKLRZdoXuhNxB/NCcRjQ3P5xh
      OPWnDuoSNDNId5gH2Cix4azJEUt8vhB2wK1q4MQjgfTc16EWstOgZpMcgiR6PE2aGmBBzPVC
      DSiAV0KGxwYG5+oOQ9Ujrz/BsgN/eceogbsGItQ8UiHbcYfSAzKWtqajPg3Dnhfwfk3lDi28
      7WJgPTPj5c3phda9tNkQ1vuYhSQQDNieqIltgoVtHYJ4KRyWcLL5giDHJfBaKLTN5xP29Hsq
      yjO6F/Y7oXEKSKomhLPnRX5qNHkLq6X5T+MZKzQJRpFXA8qF+d3QdUkrA9CDqdoScGmpXg7c
      9+J7XgEUb1EtXD77zhw68J+mGom76zTqHQQo5BxM86KSpYfzxiJl8CwEJMJ+T9D8kLauVYDq
      q+Ssp/MBL3f43ZEu5hGxE0Jtd2iaOTavIThpc8W4YHaGGfECuTXBdVBNYXnDx+u2YbGr0acm
      vPkKjToTAEzb4Ff4O6UTybbHZH5xIYfDL3fPmTlh/HjA5Q1Eh8U2BZ0WQzaDE7QaPeO4VRzn
      Whcf2IVp/JeVbVRWJHKUJduGTs+9BtuwO3NlTjbEEpnu+1KNOpHQHxIXKI0FU23FZMQcHvUx
      gppJvMq3VGSnp6re0pKfyJ1xZFR4VlV7GnpL1d6w+gg6f+S29XDkiai5VJP67JC5znn+Otrc
      HIzAu++JtNLVvTbytWoUgePRqsQAjumK5e1ZR79azlxMMCbVNRMFfgT9FlfK1UNfVMsFibCB
      5he/thSwjMzu1HY8q0SFWhX1UwPZok887NerkByGn0reRToU4C2C99oHDzn3RRVcM2/BUI4/
      Rrqx3SVXIvt/lkjPsdLOnMGAK5NLL4BgEQLGMJhrH7EvSOAjOEp/n9mzZvkQKTCK6Rey5/b5
      su4HmU2XlCBUHXkI2HoujBkh981gd8qgsHaBSJ9w8DO3ft/fZ5I77btCmBUUGQDEgE4SXkxg
      CUAfgcUzYVeiTlmALa0rPa33aVdMX/NImSWfZ/bK+kPN/bDNXP1w+hDw3snwpkB1ggwVrhBw
      vlngEoi93rHd1hjAgUoC7QYM3I9oDMRxrNKSKEHEkxOcU1D1j2yNCBs66If4DKH3angql+Mu
      4ZXoZ/49CuRFF25I9kjXI0fiSphaiAXG+P8OQSM/SfG5Wlhu87wbqH+Dxc/vHGHpFhaAKENV
      1b1MJmY1e3FU/XErhZrdvNdJF4+bMRkz3esIFhN2QQe5WycLzkk9nQMAW+aXi7sAV2EslizO
      zsHIiIPZBGu2QpXCLzjzBCRXc1iRt47w0iauFEoppkk+2bQupjoCvolk/ZQp1JSGOpva073+
      Puf2mtllbTJn22ToaRciaN2YbulBxwODZFvA2hLRdI5X1+UpJf477BFlsVgKoj1Z6HMy7MmR
      2HbZUndiBA8uOty1O3fVfg+dv3Gu5buZKNengopOdYFZHXT8nNyiNJmzzfCh4ICnTOD08w/6
      YN5PpH7hLRif3j80/zlWsEqJTaPoV76J4RDvWWs9uuWwLc6r342lmbDP3tsi63CPW5c5NVgX
      P45HrhnE8L9zKUqPNK8voAQqQDC4Wc9F0o10BxjZBp+JJlsOYbJGpDeoRcsFIDFheYGmbq+I
      Qsp4IK5RQDc=}
record: 7C/Z8dderqjlKJChWzTmt4OPywdg9vXpju30kPKEOkya/DnLzL4fcekqnYadY85hSuH2iynz
  TxouOd6RXCwdGEEUssDeZvHRZivEY6LMyNSmfWfdcGnPCTS7iAQapa8MNtAH3azoiKk8sQal
  YlT7yIMW9J5cGtWAnuENKCIyCqysiEV37f6sdkttpRak46BbjB5NyNtJxANsbkzs5q4qKAS6
  RJyrvbcbddr47BnU2O3eTAZO0WDJeYye3oiotTulZrGU/Neezs+y8LlThqDOoUl2hTjPx1fx
  ULcHSS0qlkFz30mJBJ+jpku1VHXAIMUAtW2whOGEehDUcoZjC9Krn2esjzznCOPYnuSrb6hJ
  VgbBdH4uRpQBBsOm87IwBA3UU0ErhQzES9xi+RP8+VfuGqvxBTt/26JUZNxA/7FbJNne9gzg
  QvqQqfPby/fY2rVsWhXfm5WK3RL4MqHTlmEj9IxEt/MvJOWmzn04tHYjggMzrlm4ChTio1LU
  Ouun9xaolRO4GZsMzFRaKs2GUhZ4wCWgJMw3cu26FpLR5pqG25mtOKNU05leqqq21X3cK5pI
  R+UdaKYbVWD/SFMShmjXQD6xSRH02EeifwfGiwHEqMa9ntzQ5d21K4U8REAVH/okoPnWdE3e
  U3oe9MD/QwZGBsTR7tJpASrJrAVTurm0iSbjlrhFE5ScID42ajG069SCnuXRbOS5qbnDY5sN
  bhIykTBibQQIMJVN7MIwJ1zD+mV8kWYJmw+tiSySwSvhkteezDvp3TtmhXJNzfLb36Y4FYAU
  v7j+noWaQj+lNzUEGLk3K3wXqBQ+FGCosJwEjbu7UU5IRzSqpCktzzBWt5H0BNbZfra7dmVc
  ybiV0xSpDgQbn47I2lqjZxk2ciq9LrNrbCvzVMeTS6VnyDhZQ3vNz7aOgOGlueLyuJKT362l
  1xjYbQSmpofik5mxKLf/PI40C4MEINyi0NuQ2zmk83YPlzyvyLKtunDhmWR2NhEDSuaOQ+m8
  NYp0Q6Hb3+32OwL5R28P5PZEEmLXG9+yWri8TsMZpoXUFSGoYKY2+Dio25jSNoW01HR/O/9y
  RGqF7NtNRftnPShfYS9/QGUbWc3zUVcLlPTYqLijBHswkpLbI9uWb75ttD5yxX1qx6iU4D27
  DF+CAQO0sOEYei6DOaT6VRB9CYn5KmVUuWZJz1RwFZMPSlxVxZdpYPHd7D5eDyD9oGCatcR2
  EGpKnE0adoU43nP4alYL8LsSnQDyK5Ol+LE55skOX14am598B66TQKeIGDYpAKD6MtGoaDG8
  1Nbel6uGQ3qMXwzeOKLpFYsI6apku1C2nIOdny5AcHWVU2+HwgVOVPcwhjVME7fpViDswDlz
  Lqzay16WuflFvgdBmzADQ8P2HllWqshNfNjTr2Vt4otTz05aS+GwbzPJBiPaDLLL7UxYuXKH
  5pSLVmboJuDFkiDqtQ21Fbysy0WEe94tm+0vz7UKIIhK/KkXHjMO01hN61R3oraHYdNOGnrN
  bWF8QcIGSrLstEkWwUv0CvW0aFZJVRukQtfkIN1mwyoV7yjwOKZRZUf7QNQpQG3ZP46lkJH5
  yEok6qNPNYrjanVv5SIbFoJ7lHRrDDyLa8Rbwr1YkNWS+3ByLfghXJfIuDycIpdUlfU7K4n3
  GXG2+kLo0dTyXeHQGuCEHA+Ea1226d7diND6QAEnSkbX71C/PAqP/knLMtFU5v0PHAOJ0I0E
  6gqJux+YBlnDGVK+Tuuha+P5U+P2zsYTDCYGA2mcxvdkzb3Fv+4OM8uGEhDKxz/xl80ZprSf
  +opbO9MDruw5LbNi66HJ28sU8VN5M+uYYE+N7mchcrBjiRkjrwPGKZZBGY+8KFB/lkursPb4
  9NObCuc2aFVRXhR9tXRFPp9egBGUtUggGekOM25kWEpKSpKQ7m5+VcsENpvwFl2SBwEYnEaL
  nPW9JW3qLqBhvATCyaorGnxNwZ81uEIKEuw9M/GtSknDZB5hB6DBpSWKFIn0M8mANH2tJZd/
  luGl9MznF4uLlbGBn09Eh8TxSSsvV5haGMyuAEKqjLLlZdgK25+zdEmw1E8B9yqgaCuMorXe
  v8y8/5X8OMMu9u8TChXaKwyuL1ugS65sCUZTsaWvHJ3X0mWxC3ZA+Kbit5VeNXUYyDOE2UlI
  z7GuEGYyHdKQSH2rbs18fMhwEgve+EEh45MUi13pw4TtQ4v/LLlkQYVWhHnJSMY6DO3NZR4q
  /MjJ3GD+FsigYl26r4yBmwPR7rbOFPd6gTJdpgGpdiTRj5trWPgSBn/ExG0IaITyYumVEWBy
  PfNUsEz5pN0VFFL/gFvqI0nCKCuqbzqMBSS6rirhDDGnlXj25uhxNIBh5YpwP9o4+gPWKcC6
  P6KEs0P4zmqdqwiO2u/v8UjYf6ClOBeKSfX2PDf9LsrY8jf3eTymJhlmYxZqSd37PoTi6Wme
  Xeg7rVCzSQC/FumYiI+5ptZm2OwYi1zIhoYdoeOa9rILzAv3ALHqWfUnoc5paS7SsO1WF21f
  QII+FwL2N/PapCDR95Gci+Bq+M9wiCm4QTFcLVTOFlfyY310b5j5uIbUrgs9Wx/Q2pCb0vFh
  nSqSJ4a3/nciMY3Yt76TYN9SZyKkZx/KPwKUl8pxauvP8AYh67C5VysH/hfDi5axwNBmCUk9
  axFuJo5xy3aJG8dyHaq01KqAHQ+4nF0QqxRV/Lo3N0uWAUMpWW+Uh6mqZjKhAhv5k9CTkJaA
  1XKapr+UyTZPKTvRrpVl3QNCAEK1CFMFIrFUV1WpocauSsIhdULdWiB/2v4gh9lQVtXb5q2D
  ZNXD9rgbFni2m9u1Kk8kkXoGqDQEjPRa1T5TzM5OgiOMCqbehHU2dtyTVd/Te/57Xn6U3XTp
  4UONWlJoYuuwokVFbKBgl5yIaOzWxxQa5vdUP7YKqh/ho9HmhD5XkvQbPoRmBTSkgvD3uaAG
  Pxfw3hbruqTQiAuycfnbfwc721pV+AMfmcM3rOdiIU09hjOepBz1Il9DIBBPa9lfm0yPTTYR
  klioehd6z3GZwQyvG2Y32Du9iE11B+EPgGfR5Qrd14/CarmGrH2WnDshRfh20edO6U+7av6d
  AGq1xDju+j/2/YWDzejFYcTLvnj8NJm5d7aQ6h2a6RvNUSgEVWRcRzYvx+uJKCkf1Y1WPW8C
  Bx6kpRn1aDY+k/f3ym3KyA/AhNPqnpclAZOF/mmppux0k3mhK7+DQag/hD2X0s6G1bHi1iNh
  dI6Tn7MYNwOdjscYZML8NRdjnkXblZiVRyD6WGlweAZeisk45FRy+w2jXT7rLxE166E5rp2o
  6noduA557et5Xy+xl0Sj8zUWEpLhhrB03NLQjOKb8nmuKu79128iWcNO3bLMLQgIsICQAHbI
  Dyh5uJOSJX2u+90D7r89sVR+YuI3EqRn456fOHzchJ3cWapgT3gjPMeeWHstgS3sYDfyD2tw
  Bd7ZeP/MI6tJ+DMyxbtMLu3zraQQk8ZIRKIVQhkuHAQ141WuNLFGyQx0rGHmfZbiPbynPJCx
  1Efe2o/cBcT8gcsav6VCVT66ZGTBI2/hwHSiOeap/tOBakDqv/Ja/nai05ItkJ0E5BklExvW
  2j01rc3qaVML0f+iFxlHEZMLU/bLHpyh5WOMEBP5rRsSoOuEWNGgU4wvID/pzuzKOqz1B6QV
  DcyB4CKmVxz45tGavF0RWYGJjE9vZLyCbcLTFF4PLLxqM39iONWrkgziaEd1KdUgGdO/SRv7
  i5sqyI+d/LfHPPXiSVkp4ehIPrvmniICP0gaM8hRoN7hiv1vSo3ruSuRjuydfMKBicDaVjPl
  jDEMjq1xqCJMY9r26OBtL8HAcXQyYYUSw1BlKmpKlspsWugPbrsJ8n0MHr+J/aBmBscpQQPB
  c6MrTptVcJ7Uh2WXJgVlvDjrFT+1j0UYS9e0ZIQ2RU4qO4JD0idjZ+dW9RhF9r9nRsP07cZ5
  q/Zkr7F4Jx34icok6iDb1k6V4TX0reVQ94yWqX7plmLtsTvg8urgTa1JV3SZyPx9PQt1B4bx
  J5hNc8Ii7cg0E331gAewnBRAyAmOGczIMy9VbtPc+qh5dTczN7wAJGIho04/r9QovO0esFzb
  D6cUqDxWWgcpEzP9hgLg/9qEC657rvItgBYfi0qJVEh/E69pWDGvUzNPFtBoERi7b14APGlp
  bMKnVuq5nhLXrd/62iA8h31jl+nlfOcMmPHBjROCgwJ7X6ZuOtTR87b+gBTLBTje1iIaPbmV
  rf4rj2p8H4mvU8X74zN4H4LkoqIy4dWaawq+AQ6zDFG2LH24Bw61QhsgQgN+xU8lXfGoH/Rv
  hI+/LLisHLgy7P3NQVCU3h9XfXlnC7IBMCsdY/I++Yzg7De5Zx45KuVqFI4QeNBqRK3ijJtf
  xDhKCf8iDQFJ45c4MDeMgzjiMXzL8+2UnAfa29VPvQ3pW064YMs5OS3wPZq9zMimS7VDrVc6
  LDalSaEnmol9WurewZOiaSMGbVsGzJutoytPY//q1/eWDMrKRPB3UfuRfsqCNpzdfQ/us70f
  fb779+HtdpINa/VrSVSIbfpoe1eUocOnH6PDh44mXHqH/3x8PjUoqVmlXT0MD6FB1swJJTwe
  XMC1Ae0kLba9ndcUD/ThVyEANHbKMF5JhNCzg/QdqYq4DtAVVbaC8fgWLU7z+knPKho+TmB6
  9V/eWAfmMwCm6Ys6zfr/rLpcYDVqOhAyARnDGtPksc6HHyXTWj36wQNDP5jfRLmQj2K4/iHP
  Ho8erJBvSO5wDyC5KeA3Rl8iDfhF3PZwu7qwtOyvTsWE3aQTO8C+FPI1d4zU95rqBN7MJUQK
  ZLyPG0c14michW1VuCCRRsrWywqnaymxOmo964Ej/ADC1nsWJ58WhgVpryfSUbXZyI1JggMU
  Yr0w92qdufoCREDUCY5HFYJfDR/TitbqiE9BOGJKj1vzxkBTwT0fYhRjVN5uiuQKw7gGmwj/
  i6KQoP8X1YIvy6slVMqZloyw91NKORZsqqaTY/NBg0YXPCGnqd4aT7AK8y4RnUfDSYwTjVg7
  5CQfOet1q9IuGLmvxkBcAQeGTDBNzH9IPXIncCqvjtLo7J3m3o0O31W/Pjzu91S+m0smYv5P
  2M6hEhy683JcYMGgjDwDeF9YkfyA01Ld3dcU71oF89z9SxVaiTHLBn8ie3LPN3NFXlYr1rnO
  QNCr9QtSvjhChnAIiGSP3YWzmMqsMfDOegoWzbz8+vTk85EjLXb/Fy0FUkjCS4foDQ3kWX4Y
  yzkT2Hxsnlhj1m1z82UqRoBVXJYGW07ylaomsjNX6cUbYvVjwAYIN+MbGogrAE3yMnhZjjZT
  vLTaXRMseb10GIFisbXnLmg//x+FNQrfmY+luli3JfpME2pfhf7gRACdn7kmQCrf7Yiyaet6
  hik3346FqDNmxk+M+64juvCpiUfpNBvhyqV5LZdBQTJYSa0F02utm9M4t8F2l9sExUY18bqv
  jfQ4Jg7BfoFknqiRilj8kIYJCuuE5uhdZIwSdMOfKpGaLwNL7Wrwns3Mc5sVHa4SEzZdgAqN
  nXmH4A8YA5zIpyKdP7101yTMdiPyJfNJWVpW4RPIOmOE9FvydcxaDe3kku9HqQfeeni6/BQg
  nq4k52XpQLGD/XrxCDlmtb3+yqfqwgJPqZRVelHTZfUHdgfUQA6gg0PeqGiPLuDMQi7F0gTJ
  P8ktjrC+PEIqmPB1eAYLYpdJ2x7CcU1G1jwvHdSLIrDGLoPhHXvmD2iQIMhBz/S9jRqMiwPF
  VNnPVEuRDs6y4Ng4E1wfqJkSnZ6Vpamwt9Lvck/wltluWS3UDif/jHKhmdujLuPrlvse2A7k
  pteCwR34MNKxaXAKapo5j3K39lTRhm/ufxS44bhq41PcjJO5uwdjDDoylWMp2kuWsB+TDCrW
  LEAuNZej5NiEy3p0FzKoQaC6GciQlwLe7KdcxTl0esGCOLlpyutB23ymg7EiiCdj276fR2Cn
  fCfAIHXIKLr8deEE3gT0n0J5Y99Qu16tvT7hc3esUhDrbZAbYue35rckybaGyCShL2anMNgv
  5hau141L2oequFDnqdEUMoBrsZcwCZQhFXhOfTfToEUHjL6ZD0tRVCOIcZP7547jM7i/T42c
  X/XQK3SlAXkDpFqScuUMVJorRFr0ULP3AuvX8YX8VE4XcJCvFfE/err1d+PuLl3iYLV6RdIF
  7dRNS9oRKeLuewr0CI/g1SDuI+J/EKLv+05vp9vqA0c1kwUU9mrZIAXSaoJCQFj0MOJX0Ymo
  Jyqak9eV+IUrdaKvbW+3LtDCv/SYNgHu18bGsJ7Zwpxjjit3stbidIxLwwf8uBmsHlcn9Yaa
  5cVWhDfXb0u2hVNaDloTDWsLWpvmslugbytKrwPXY0tGdSHRt57Sy5705z+bEImpACADfBK+
  mPvjuE+kBGD/kW5nNm/9EP61Ui5epPCeurwi9uRBLmLXyyXkMzIdHDwmGt/lTcSZMPgxw6Kr
  zgxXuMeOXf3CdULoKXNqAFGeg1pGLX4h946NirACRK93UoYNMP06UY2zTJ5zYEphqxRGcQWr
  K14SIxVM9nMmOC7z7nWjAHRy6dTwifJ4vZO1gv/2YS/O3bGyFODdpmwKTo5/aBY/v8nCPL7i
  KJL/VV4v6q/kukJL8s2ra22neu8gDk6wqUOfIQa+9AW6KUc+UFtDuoxHwsMklC7erHN2Dmpb
  X3KcfDURBp+oL0d4pf7mm30sJPyC6l2yNzX4s2nSUY14sTfqwd0h3wAPLsejm6sVcjeHnNIc
  scDfMgxxaJL+zRBd+aPMxXoIYzIkPySmAO3zZ7PgdzgHxItituz28zRRU504HhPUfqao1TYB
  Z+1ieYZWneD0vhZw2ZrdNw1jFB23APK1zoEmvSNSozJcTC+/xxarCZqYniJQGLUfGfTFMuRs
  +oEUbMItKj7nrVfUD9vwSnsJF1Nwl8LO3VLTeYSB+rHRh0fTugBtO21qneFRso7SUqSWvl0r
  6Dlw7jSz1uKPlQE4Ei/vzrrZJcIt0eNAMEcVAsNm7rvY8eCCF85wZvL80SpZS62bGVBwFiRP
  HdvmUOL27seTfeWDq1gJ8OHTpjYYYw4M6EeHT8L2utpBThjRr8bDLsh2HC/rYxgbDAVvCkyv
  jiJTzoSUiQjIneyFe+7gYTFYbbPrb7/OhEF1na7WBPrcv3TKkPDt1MhsOesOT0orE0V9S8ch
  fwRp37EsAQkTYvfA/febxOabHqdzJZtMiIv2lWbjDsUsDkMwF4aQqpnayJBUQnniJl/TMHm5
  ZmeVrYbJ7YAuVDQZ6PveaCiYDX8zwiXgQLkUmtLzEohTfAlt/skQ1TAPPiae89NkzstBdCa7
  Y9e00P+QS6ZKtoAvSUMoYv8bkywBCpMbm4bJMJXwaAisViOmx4A+Nbt1lvxoTcIk1ROcewlH
  YrvdusjnyDaX+H3rKEuf/M7v21VmkbExX5aohanMwSr7TYxO8HLOKlCgpDQJAGMHVoBpFstq
  AzXIKyiGJnwXY6jAj+Ih4Ora/Oa2jx0cWJLBqdgHknknwXjl7GxCKBjMkJGhIaOg1g3zoOCb
  WltyUI8pJ3smwPWviGP/hsiXseA5WP6pe8W2meYaUThG+TDzuusdiZq02CYrL+RzWGktd8J2
  U8f4+x3BS4WkuqZPZV9klc3S0DPiZelpnw8uh201tDVJ89sHoshPTN1fhgcQUZl1DvYAm1RM
  oRw16IM7LSfD7nKCrFXLJolEXBhEICNyu/ze8naWezaeZpPZkVnrDsu7TM0v8llM+59Jgn7G
  v6RyVj0QuC8RYVK/mQfnzHx4nOdn+3yTQ3qqS2EBlWza/qAX0ansCVesu2tzA9mK/hUnPIdA
  qlycJ1tjgRaGo/fQbw5Hcy9oldQZlMm/jDABkbhp1C2wBkqzppmdYJP2A0YDRS+lQDWCisK+
  TY6M3HKhrjmAk44TeB/sa6mOK/hp9aXcyBg/FXSC6EeSlB+3DHNB3k/qEvnPDZAKJD/sofGf
  Qf/vA11AFsaXpSs1kHQzgm/23UGoV22e2s289pshBbkq+8E18mV2lBC8OLOm+OyOzZrQTqVD
  FDbN72rlY4qsGr9XKaqTMPJl1NiIFg3KdSLIflGIRk/1WF3gEYYqortNzCWLvqUVzguoehtO
  dCQ1hPr0S6uYZJ1/sfedA1xcGI5IydgQZXqdNoCOALYRODM1hfJJgCd6JI3ij78DxjJ09Yn3
  vpcXYZiAuosdOOj64k2LWw6TdtuztuHcgsOs2d5Of/XV1jxFlYudtkefkJ0mY1AUz7zvvqOD
  ViVZ/JwxskPs4Tn1DKApL2zaVDK0ujzWU44Yzt2g3gHSpHYrI5aJxqbC8TweueOwavwTrzRm
  wb3jVokhkqmw0lGV3lnfn1bKycrCoDPKRsdvYxU2hIXcaZ5ahUbzxOmrIg8CC9vYdo6m1+x2
  xScTrsRTi8uF2wz4aSRiJ7p+WBBzZ9ouhHFTCDM4IXwbtJRh4nrTelLHgILuDXhpylq3iB6D
  9pdKQc1JFYM3T2jmG0JnMb/TzGCeIDBfVOCLWPPTnSJr6iTmfB8ghjmpIC/Sx/WaNeJpctNx
  IQ5XyqZjES9LkgPmU+xiEB4PDkF8NNxQu5JLi0Pp8ztKEBf9e1QaCfq8aB1/+g==
signature: 0b5c30fa3ceeaf2f90c53eb482207ea2f722a1bf251043db3bed7bf78c3184f82ca1f48acfdcb6b61839a6e14b9552fe1cd4d1cc454aba27a2dfd4f5f2bbf407
