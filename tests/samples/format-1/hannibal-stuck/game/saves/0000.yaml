# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 0
previous: 4e44d497a6600ab5b967bb2f71524a1990e640d4dd4043b16463a0837097c1c8
turns: 1
waiting_for: [rome]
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
      Saguntum:
        cus: 10
        elephants: 2
        generals: [Hannibal, Mago, Gisgo]
      Carthago Nova:
        cus: 2
        generals: [Hasdrubal]
      Carthago:
        cus: 4
        generals: [Hanno]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  steps:
  - {kind: claim, side: rome}
  seat: null
  hand_sizes: {carthage: 7, rome: 7}
  battle_hand_sizes: {}
log:
- - set_up
  - {side: ''}
- - turn
  - {side: '', turn: 1}
- - deal
  - {side: carthage, n: 7}
- - deal
  - {side: rome, n: 7}
views:
  carthage: {hash: 4e82eca4832a4b4ae1b3a49583ce13dcf934fa5e0c1c6c4e0b4149a0a502cfe1,
    box: KOhx37FBCS4fiVnnFw6B05mq473xiswVLO9be23dBk/BrLp5mTRvOBFcI0r2gBlzm8A1OzhD
      OCReas5DwrnQx53bCtdm/K2h3jiiOX1wniehua+aIcAcxM1TrOwU9f0IejmwrL0lfYM64KMn
      xpB5mvyCuOvZuXf235wweJ3O6LyizRVzNSLpgMLi+AD0jcRBZpjDqr8o+0bjKNaTDbI7RZ3u
      X7lLuH0+V3JvLaOiBCprU4tYPvAJCLxkDAa1uztOa99EHLTN8V/lXBb7P+xylY6jLlGWfijY
      igNDG08b7LwBCeuFHbhQi4hdGHkyh8NSeh0BuwpKdErJ3s37tH+bDlGKBuq4UqvF+WXWd4R3
      fvHMs7UqlOYqg3Wi2X6MA25EaUT0gHDxuXhuy57qh3ZFwOM32tus3XEnRQ9nnGh6Y1mSYt0A
      8tx2I2fPsWbv5iPS5U3jNizYU0puNGgK3nsSoi3B3HLmHBsMSGDbL5lbx9nXpk24ZPGUR/G2
      f5Bl/e9vgdQi4lS7YCzEtKvpB455XJ3z5tTxAWzdrdrERa6RVx62IQV2kLz9QAKNxJfyuIOt
      SAETT3MCueT1lri1LNb/UAivpQ+CQ6dNSJoHRqfSqwPnYjCTGv/5OkNgsqQl8Jgen7Uk7i0O
      /vTss1Qp8gK+JHSvZDcStZw1+2v3bNYB8kXp/7ovjrbFu0dG8rcukSmApzefuOshtbtt7OXm
      RmCEpboVRJXYGCWt49O5rO2YrJL7PfEhDGS4kww195b0y8GdV8GBRL3POCoAjGx4porkGrgh
      5pEfpkUj24or9YNlYQOM+g3+DXmhojlaQml04AWlxxxwKuUDxUpfAuis+gzY0a6hjr0+pVHQ
      vqCiUGt/k22drS5H0Dy7wD4ewOpmSHPA8Dpn1QNbdLy12QMY06qXfm5B25uqlJ1WjztAQNEP
      yemd5vTjDbYucQrL4VYDxlrW9hdDUM/HNdswBdsq7Z2dy4ErWtB7rxml/f65f0/VBaCe+LAK
      cpDrpDuqldFUuEL4Rm1BtiR4FU0p326Om5LN/89/V6pwsrz8t9XqiqPSoGuopq2PLHzNleDv
      LVtHNwk40r1bqQKd/VFka1K9esh76HoFzbXBa4p2xdib2LyWhtb8jG0DxWFOT6855Wcry/gK
      FynTGbdZFovZpSL2gXCGD1CGbXxSzb5q7wghGKC6heX2ljPoTpcC4cRC4UvR7OF68WJeF3gy
      T+xq6Q8i90ki1w1IGxpIk1yFNuZQRg5g/2QB6oIF8cXsDeLmqmKURj7C1EWK+p7txlPqKtDk
      cRsfcNREWxD/gNmSheLwNXfrrqbvYqkBg1p+ttuDkYRJmDWVR7W9IhJpe3xqfL+GovBKcEOn
      3XThf8jD788Sr5KY6carwsmoZqvHW0JHUNlNOePCbExADJFxC9iOwmqBvrfGVstjFXTNbU1o
      2XtvVTYYBOzqVtiTliE0xWXy3OPol5TFD+e/brtm5U+d7Rb8eiwcGzTXA4zJzh2OZtx0NCQf
      gMsfLB9nq+M4KSJSoEj5dlPwsanimVH0stQt7w8ggp1u9LT6ROX0qKH4t37+3XyNI/ZDuyV3
      KaZ6vEQamBdUfDsJhIIDWRgqLlt0okLrE7o/6Gv+HWc4BWUX6WhTTFNqc6/G+kbZmHTljwb2
      3BXu62QsWyNYKPUHlTwS+73PKfdueoN6FRFfw+UtMhx7Oz8hliRImNwS8d/a7T4DVOxqyO1W
      Tcb4KvvaTgtfrJXwaTDlWD3No/g+GCXSXQNWnYF7K7UVY6Wj1VJ3znzDPbnBrulsr4OwqZnT
      Rt9WyXPZVAGCE0AZtGacwk3mg9rp/2blA4zCQZBvKd6oTh3qyReAKi27VpCDH7a6CVWs8fKk
      3fNWVl4XPzSzewtnmhFLhRZSmaJPsngIsXC9kgQjagMoDk31he5qiZvfsVfnEztQHCGJ4UXA
      S6Uyzxp+8IWuwT+ltY9KYDEpi65xA+3dNnscJWMYl52Z/vb/iUgU2tFqvjIuL+Mt3UZ4tvui
      Ls0zu01IW1vRB8jhpp7ejMTLgfMFlhquYE3HESXVuxrpZZaSPo4asIbDIvohH7/lS/sAQOzd
      SzhmQHbq7XjY0bIUd8V8ziWjyu5ol98TCYkxBsfCDmaPGbmOBCMvZk0xeWAtnwlb7RLlzD5u
      n5BPGGfZStnOt4Z/qza7Mtw18ffAkDF3cfdAWDT3fLsTmu40SXWvqpYwVenRSDNF/KHCUc4m
      bDvsWHTxo5TEBtyfNNPMakZdFYQAhK4iUFOZyDkD6eNlVmgZwISqxHVqINCOnFXrqmnW/DV/
      ox/SuIZKJYYhte/r0eNft+h4frIfGWCXJ30H58fdeNhXU/xvzTNg6jan17sXef0bAW7uep2M
      3cly3+WZGIIZEWtz9HGnt68Rssg1TH1PFMx2UXbVwPYJqm1dmEiNNydCGO+QQlTaft1nhEBJ
      XgIpiz9EkNhR8F3+DjsbxOyyGgPVX1zbycaIL3m8obqCL4YjNh+aqtfnNC9oFzq7kyt6IIGb
      WIJRo1A9GQ56RZrDepaXsuC2NpYtfQ6WDrX9QEKeDmYSYHk33nJqdKLeF+sF6V7tCzBwVL4h
      jAGDU5EW3nU0wz5BRpzxgfZ7I6vzKPJiR7ezsUF/+i/ITD2tl1lwbgch1AcdJJVBS4cJUmzY
      8EEbF3qHW/yb98ao2+IRWk67+yeijKWD32Z/6mI6o7+y89tyeGJODLyuY13WnVP/AQOwuasO
      V3jYkHLe64x/SN45TeI2VHe6ZM/sfBDckJCdTtnMfYDRTBNdp5JBKlPM/gOKm23WP1nDTtOD
      tIB1KxUgL0olSFpx6mo/MfRQ5MPuhKW0SrYed5X0Boz2VhJFq6nms97cc8+W69+S4jZJE+si
      n+/U8BvzZSrIn19NQzOAFYtMvKBo3qC4IPINYuIHdgunrs6Bui9OVD5ITYvNzbg91T7aEz28
      ReEvS8iLCQnSgizw1LVWh7lfuMlaaPawFgsXoNhediXaaOYWcjWs1Hs9k4/6O/ceEiWvbqx2
      fWNc4XaHyZ0/fs5ET7g3H2aBzV52kInR1l9ftPP5xpXIHkCd5nnm88fS1eEFZx97l9KCBbDY
      33HX64RSbykca7EcO2MRYb4dv+rBCBvKbGqLC0R8RdxG0/8/BCIJY3qFasS2dOuxzNMe9oal
      BGXVekublUbK5aPLyFtRRMAf+DXWj6LDpFrLqm4dcvS/+gwmiL6ahyDSptbKneYE89kQwuDm
      X5zeI5LWT2gpHfM4yrL9l67WBHRB/ew1yaUuoFegjZRwKKUpMoMVnUG17WvSe8Zb+j+lDrtv
      53UDM5p4lbP2DEiEsP+Kk3CFsa/HX8rgssF4rn5Jgc4YbidXZ9EX7jdAbnZZOK0zGXJi9mFM
      H1IAb05Elx/gtiA8RXkWj+9wjN0NmQZ5Qk+WkmYfaAGdUzyI5LsfbCtr1Ze0IVQhyPp4fX4J
      2ii5INPOG+ZWbMLhopBnwAb0arah4XQWjGtVnygvoBxAKD6+EtFBtM6t5+8roDiEH0bsXRzW
      1vGGqK1aTG5x5oO4lKYecIyBSFI5va6/PnmX++D5PdJNAcaVTtP9dufUrZVBUT5c1SWtLGEh
      /sZGabafG7Jt/eLrEC1I2KtS/6/bX3mTuiftTMvXVB2RL08V/sAfurl3Ts+Ki7P6i9m1EqUR
      DJQcP3Ulm/UCm57EiOSusqk7ANhHA0lMgEdhyh3/yxipJsjC+hpy5u2npzScDnG8WvbhM1ew
      rhP1g9xkTYpu5Kv1t/2kNrzW6dNky1vp+gNHkrr3WR1XeMsBYxvu0Lw+/08x45ERIfWAV6tN
      Rg7sIlF/s41rPdxmUa/qoDQeSZKLiIrpgew7Mt+LFKDGQAlXhHo9RGqAfCaJfrTN8Ub5YxCL
      rvd3IDoClp9e/Sn1WI7ICHOHOkSP/QQwcuk8HVdVn2aBw4k/QW84y3HvAoMIZAi5xS1yBF88
      eef6P48kdepG+KaBh07GayKJxNPgsCdJVUstDDEi0foKr+seW97wclRFQB+JHU2JkC1ZIiKG
      VnkEdbCZ1iPe6Qv6a8f5Z0BndT3+isyIvG5KIgzvBmlaIuS/RZyfEC+3r66c5Mxovq0SNZdk
      2vFoVIDxBtfxS+Q8d4yQSF7qh2lwDXx4813Tw8uLx80Dtw7daRiF68FWHSdc5S8jG/AxQBC2
      wMmOrsSQB6hI4esTOYXL4MPRSDBWdWvmHRXRATwu85NNUjwvsrRxiyjChPP8CQXNN7GeL43F
      5kGwdF8idUyTfxWiDTM=}
  rome: {hash: 8897a126e93e6e9d6b8ba0b01f773c4d6faf7d8f7b52397f1ecab43e71c4d5a9,
    box: YejEKSv8v+vOMjcTESbvNVfDilNiLafc8C3qX2Q3IRoLa9/3+i8Ktz882Jg2OX5LsFc2P3Yd
      OQwjO/VeewUh01viBcDz1GYZIdqmyOD1iXAaihuOfGoA+MBuc3yWekNoW1JTicaZ7V4gS9ux
      F1MFy0RsD4XQGDRXog9eZIST4wWjxsqRiqD/qvXChiQxg9cMGpoTZXXsGG6LoEOL3XlaM2YV
      ctN0pZHwPx6SyMzrixIENggzvN6RkdIcVt4ytFMJjWaTVag1FphoKItwpciSFfJmDJqlo9GF
      C1TFkpxJ4fyILJdeCKOnbCWm//i6LUhdjMSDBDlpdIKffsFEB4CSta/soHv41bkRa9VznSem
      ijOIJurJnW6gNTBtA7gkvJ37OfDhWi8CTxAcQGaVOppelf7OIbrcAL5EbrQeHBJP1ZvikyMx
      Y1vLXB1Jr8w9QgA5/y6AfCOUmSCfRYvShNNFD/7cgSZ/IyAg19+IYOKtV/YBSg8MBWRniuZq
      BDd6ORdrHHuqH5DlQX8IQypqepPz+o6Ptwv2XAxzfrJ3z+XdW/r+WWA2LqqrDwrUfDPJLEXd
      VELaNTFxn5Ajy+7ZVRvza1MMGNZufe0Uy5djbMVIRPOdCe86zEzOEAsRFjLty0UypVL2Jd+G
      een9RuW2uGcEh81INoFspF0iJaNjtubH5z+LmjYowZU7YHAFibf9PLw4XmqpIF3Rao+SUgdS
      clMo5B98UME7/b9fMWIrvjivSTYuZSaasqdK6svc8dHZBX0qnmQh07yyoz8Yz5uNyE4vNXyg
      6kRjgPeu9nQOlHVN7wvi3lwfqN/TDf057LbfpYW9tVRLKXBuGLKc2dPAEV8zkzZfZ13kRWf8
      QndgbzbOOpQwrD+xtBIxrxEkkuR+4GunZ+A9+cTSRTpozGhYqZnlQhmRy4HY6PPOfznikn3z
      KSP8l/RMURnuqDSPjQtpN4vqe6n549tAIsDCODhXI/gIzTQWzf1TWpnLynLl/Fvdz2NNOxLm
      q4Qz+mkxnfBFyObMXkJL0fFbdfkizaBW2YaJN1Mh45qVXjGUOnI4UZYZY3siPdH9eDqGV9hn
      SHdFWpJXPNRDL2MlvCajR/kwTGtFoNpPbb81ZFsu+Kqqoc2/bJL5ndi/4JoVYwTWaZz7JBe6
      GqGlcDT8TWPGePzE1/iOABPv/ZP5xAdEPFDlVQfbF1AOWkBoebfcS+2Ms9BI+5+V7/dvTO+v
      ANzVgokpBYW0QRtgBH1j4WErK8uD5j6LT5TBYXQ69zTef8WXPHw8gEvKtdUt8QMJoHcKz8sd
      kBNcpVshIwpH9eRUep3UkWsSFvSJ6BtRV9mVW3IzXp0J1oqc88PwdTZScUXE1QNESvv0ERiT
      SzTJ0FHLCSaExGtlUwO3aP6/y8+VojzGr9wS24JFBGp6ZbcC/fFAcMuXAtyW01bTUDvBXG70
      4Z64r/qHdI6XgvIxOZZruS+dyAoxfDWebe1H6/GbGQYEI8U8ihMJOUeHVauOFdw1qPKMVFoq
      uCYX6wnVlUZzw0EYLI0QZSZPrJMKbMz8ce2/+CUuL8qSFklyCT6vY4xG2sM/f6tW9Zr4o69a
      8BhWXxPnMfs5yN/2a7AogvRQo75UZ2Hx0Yz8Hl5udKNM/yvkmfST2guyqf8HygT3TswI+j1C
      zSX9qO4q7vkAMLkvkQSpLlqFyFZA7BHfgId9Uu5BlShllhaImc7UrJf1R5qZvhcc5Akwbj+a
      tWHPet76XyAHXKmZ3Y/T84WdgSELS3nIHo2xVmgwf3SgugZrykof22pMULcCVaGVlzqmEo5v
      09hxa0tyfCZy2ugCt5Xt6Z2otNRimQgPpDDiZYktIvlMEtVTBOtFej5Oq1FQQIVIXU4IHqbT
      CTv3yeS8VHRxL4AAj2CEUJdislqa0PrJ/TKhV1vR18zA+ISVvT1susQF98gElNkqnfspo2ho
      w9ihm2bA3ogxozbBV+4XZuq4UF5Nf9fPb1Ptx32z2OqAmsGlDuPf54O0hU5w8TUriqpH5Ry5
      +hbehtpGO/UI/i8HB2qquQ5xcZl0kPPAoOe5+HdhcCx3CT7ltzQpMIv+lKMscaYtq9Wx7shG
      QOQONCoZc8PTadfpiH7YrBLT7DXA+wC9eZx9yUkPHLdjPlm9gYQyQuUgE9tpduO7lf9lMXww
      GJlchcM2fNFkiHvCy6g2AVkrYyndmJ+fxmeuXAADsvn+/AY3+l9ACjL7nWZ5vx/MH/RiBDPr
      SlsB1QEW/YFlg1FO8mYuiB7obTNQBWnPvNnZ/BQLBXRNESD9mCVw8L3ynONT1mzKYciOzTaO
      JW3oDUJmfMmVqFg6/F8BK6KA7mvBtEu1QWloLSjFD9mPOxGP+LarnoVu2Bc4XQhSE+TrgOoW
      2jJjNG83aQmkh0ywUzH5s+7qtCSnahxClm60lplywIdWJn91XLdORpPOjN4+to/0spwdHj/Y
      sK0uBTa6hqA28VGSMp02rU4hcITf4l3lOxnUPiDTz+e1qnek9kBxlE4+GB/r8M9jts5s1lMt
      H48Eq+jc0VmYU4tQGc3+gWlT4NoPG70JcY0qTsnnAVoPmpJ4qoxB09BqYsAr9UpcEr35C0LJ
      As0Yul7L/DWLc6oS+hSlu0+a/Z1oy+HAcAlXFLJiKon1LuaEoQ83kvVzJFZ/RXLn+l1sHdeP
      k5OqjwypmNKpLHMnXeV6VG7wi2a3fXdTKFf/mj24FHZGrRYc2Sq1EUHyJaBpM+gf2krMlHQS
      s6/LiarmnD+C2GIj+5nlQIJVL5H4bo5DjemWQm7HuQUZj8re2H8V1g2rJreuFGWzt1LeAwgi
      pXvt2MTPxosh94aX1UogBPbby4WLBT1wgV9rFWvWdArBGowkw3h7hWnjS/r7/vmbYBjAUG25
      vIDPNgYLTC3y7kcJ/98nr74MYT1aea7Am1cXFzcdiOXx699EH1JGFR1xA0HnEOQWSoY9xHdF
      USyah8tJvNPrZOcryQ12faGaWb2U9OLIOgIOEP1qsfoDOgGme59G0jjndbQgpbW59rLFl/bo
      VhMr/AiFPVIYL/2nykuwd0UDrdfho6YiMQpwcZFVJeCtHKW3xy8r3M7LedF28WFrH8hhS5tt
      KhGEwpchLxYLSyH/KFExtVwRqCsXYVah5clEnopaWgGqQs2Ise29J5N+CiBThgFLw2bwG+ZT
      PN2aJxzcw6HWQszVu2jGNcSiy58tKkLZuEB+lRrNeE5OIe4nS6Od72b/YzKwhbpgZVu5aLOx
      QGu/wChYqM6S5MC+mPEUUoxj2JlzGGJaPLxNjq7p3Q+MFSOxhzHaQMgcaZnLx5hpZbXnWZCl
      5OULx29UrYbyPHRNTaduF+n+PF2RHv+5Q+0OWpv02gbMf7nKYnzy6sXqETEAW+H+zehohSPu
      o+YtsBPshbNdkRuBZWnfxmQfui6UTQ6K61Il3aNILMsPZSUxQlLbLgGu8fxnNtIXs/zkGwt/
      vQWLiD9KVyxSQbo0Ty6Xbw4fxY20pUBwzohbw35V0lT5aNQwvewQZsGUgjQpKQklKVhfK1PY
      VkNnp3FJEpzrLUHuKCwh0asUIYh//juiYqjpI/00xRJ7JLic8hMkQilL2Ag+VCD8BTFEPmEW
      l2S5AEtl9CFsigZsRkiy53PuvaUIx9Xj2rZGgxVE07ry10sfcDICSbbtGQzswICt/JgN3CF7
      IOowxFpkGm5OWzB29WCBS3xaoNLQEP1ZxAeKdCYYG8/UMFzFPVrCPpuCw7xABQ5JIpY3vAmI
      LyF3oyO+6cgtJwadbOwgl4NxqzYGItkDBopSGsfccyCMm7ru1gKGO6/lVPFZ8eWnN7+kQGTh
      09EkrKUwi+jo8AgoE4AIc5D4aV6nUuW779jn+s2pWI0Z72fCP9cguDIY0a/dXIfYyV1m7lsT
      dfSgp85I0ZIlqQNwlpQmkKD5rJ7KDpUnOz3Rhru8JwnHaKWYyE7X5uGxun7MXeD5CzErGeJM
      dUtjg320hoduJce3DS/97mrve0bhN8cABdPeELSVqbZpcIfoHXY+4savz4apl3jXM+JhFM89
      9AAd48i5S0NWXuwt6uH7WSfQpDKLCskVRZcTV9PzGMKFhBtXzCRAw4eEcy3seEQJRcxJsXDz
      OipOf/LAbQyrsnYqbMU643ttGBtiX5H0g6rVn2cfAA5fDzFo7r+E8u850VKauLKkLiQa6rHg
      u33KJw/JYClc0Mi0NuRP0jJ68Uw+sQDnd6gNprM88dyOc168Yr2GEUCyr5J7HcOZCWhL7Yvt
      c3cgMAwjjZUW7cpGHqk=}
record: jxBbL564Tme/8GjJx9RLhpEclS2Z9ojzhXHjlEbNJ1xmucR+AyD2Myo19qfgD8SyhV9N4M3d
  8nMH4gLGaHsINNhazYQvW4bzwOkaN5ftW0n6VolGV9GzYPeeXv4LdGYxcbwgkyzDzLxiNGeL
  /o77H8JR0TX3FlqS19tP/089xEJyeWmaXQ76261xdmjjmslZmgZ7feIL2Mx3z1E5l1zNIccc
  1ACLGmUeuK2IbcuTl374gj2x3L1sn19rEwg9w3q5w/p6uPcwGhZxnK3Bu2OxYQ8zSBYGekfG
  Ntofxo/Ij63y/89DvmU3/QErWD1Sjkdz/SDtcaF6zcsaWZcAbw/5OcHSL3j4KYYrJ6OBKesj
  O6wcF/VGzvpFydudOqlhOVBR8TiYfpKgyq7JXkYfr6HG2EZER/kfAEOYlZLaEnJb2dg2qjqW
  BPE9kd+QlkRc5gZdWzRjRFKplysZJ2wKRqC7CSnrRklgMKr/JMEf6bZTdWCJDhnZ6oaIn6ox
  ZDzC1Iik6ODJOxFp92g6DWnF53DlaIMERe4yFqUT068mjGkLjCnNTtvk+4evechl4oZil5F8
  ib5uVXUgLpw2V1IlOc22ebhT3WuBOHcw+99uQlQmjvGSd9eEDm/WYIKZ4ot3hKQtPTgNybZn
  OvbYsZ1bJfIywrBqiBq30bV8AL1CJXABqKygQ/dASdE2ZEGo7mSB3+4ApWtn9PyrhvZGtWbD
  PchL7c9hFJ1E+qiF5T6xeJ2Ywg9UQJy/NRQh3AdyzlbzXSHcljRMpLwQ1KEMKDjwBj/vlxdr
  y/yMX8xUqD9EWKkkj4zAKheVAPV1ofBhO+oTkOkKRfF/IG9LM7n4IeLXYiq87LDd2z4K2VuA
  bSqvQWgp/38vFg2f+dwhAGtGleWFOKfmvqOaeVjJKf8w1mxZe4Txn0knNHKvtdIB2jB3LGcz
  XE4YXnzhM4a3TyAhxAYNYiE0V+elEM5/KZZLDZHmKYFINpcH472k4p/gD0nwh2cXoHwG/zhj
  a+1AFp0Al4dWQqRQ1s5BiS6gqh/q94dsm5zlakm5qTD6YBEPXheSwIMFcKZhfRAaaag6zd6p
  RktsE/4yLXZdWMwXK3IAeUYLnQg0/0CJCvxJSj1Ffdpf/HP5jx9WGPaSU7iQ91w5jF23Rukx
  lPog11Hwoz23FhOpHHoBGne48EwGOTPDL+kQt1Ipi61JRIl5fvYvx9jH64v58fFVWCvc1WZJ
  WqapDFTD+GFdCO6ZG7GOgxaV1xYyUblwHLjms3E2ViIavcbxxil8fZu6J/ubLp8bGZNYRQVy
  uSx5rSFOz6QjPenLPnC7KWNKzzQILU2zbWpgN8Vbc9zoU7c6QtpXlCGjXUWhTWubEhsZ4Qxz
  Vkwi1VPrPdhvoo6LAXLB375T5PSCmWdwSpkUBa4rD397SN4wDLVkgHsZ5/vhwIt2nY0KCgP2
  2PqDZ1p4qwaW8gUbbMJatcvPl4KVuMQXqf1BaaDOCVPXyRzG/nAjAz5Q/45pqeEJMQrgNMR4
  oJ21VabQEkyo7Y5nNuSy0MsO9eAhJnjNYH6BJxB5+QRgfJnQk7vwl2a27CJsDHaTCIww/OPY
  d/Q7Sb6EnM/dMFxdwphQqhTtVLSv6se9pzvp72T8AIrkJ/ivaYB/MUdVSQTrHBBaudq6UibQ
  7X67DvvjsEHCb7TAM7C3A+KdWCOJXL+BnBQV1yU9tZc0OsSyHf6PLmaxc1igmWN5+lxOXumo
  QcQtI9NKgbhL48ob5nbid5kETAachunrzGFXc1InNARDYCzpOiNcJ1DSiFoT4ITR/VDTa6Of
  Di14EBjSsZ+/oZ2xIW4uu21wkQJtCuizQGIud5aZf9ahXdTtAkuQWFRtzvf8N/po0yqHzcbs
  QCXK6DIOtoaqGpY/RDoOVvHKFXx0tSpBrREpAPyFmXWXN+mKer3mas7ByLKOPktI2plCdN1Y
  6fK2Hn7SATXyad590DzDq8XH72OIEHa3ajYdukOsAhENPfdQ+jjSe3wv5u50+MrgOg8ddb23
  WH/EwuXVQ3yQ2CG4XpdRKt/zobf6DOEK2HvkB/Id00iGIov8d/yQxncPYMgt1uEEjxibsfKW
  n720mRmSc5GOEThdtGRrlhJ4UHIrVubdiuMps13iXggN8MXgNQ4mpX6X+o1RTFzkFk0Ll3lZ
  O7xnac4MJbIuO+YcssfXl3q2jmJmUlMSmVfcsFchygH183GpiychEmVW0V9kA2UQ+tb5RJax
  4eN14vEFNiPFSyhfvntkfcpGYFi8c4Et/Xc6ThXDm0USBl5HiAOoXg78N2VTCWVbOnPlZ2Vx
  e4aCdLA1TuMP/GIAKc4AKEt0woafspXxQdvyDmaE9RQpe8voWRPPg845E2unLe9fJ7RUYJzH
  huCCvLipDQdtYv75duzEz0jonryagDC2x2WHm7qjrWe2NWa7X1zjMavOnhGB4dHjTw6K14nC
  nuqN4vdX3JY9eL/tPQ+DCZBOghq2ebmg+f5Jw301tzrP7ZtbDwgGYBqQTh2bYRHZM+RBVY5u
  b3oerafdKNifmzAzI+Ad67FQWCQfOPGKXluR7p8QDbo/ZG3xwJ1QIcIAzpcPDx1gloBonf8b
  mioUf5qLaXyUmonV2FrPQoEaXN6ErpfILhZLqV6MHwN8KZYxQd7mURV8LaKzb31mcvO6x7qQ
  SZFr48hnaikDuhP7S2HQ2fp4XYI1T6tUI11D0+OFutT0W2+yhFeEBVp07TuKnh6mv+nen4DS
  VrLY3ZK3w1x4Lb8BbUXQUEtHsN551OCOONm9hnV6bTm33yZNvX3/CARfarcP50mMyxF4sS8e
  VfZk8KJA3Ik9YPWGCRb1aervOTkp8R14FJ44Ls82sG19eMLggEcRJS5HMu4TuKHJDkI2ejiM
  cYVwTkroHLTWsod+vh3QzxecvmYzarn+8OqHZbWrCdAn/N+ye4gPAOrxd3++LtsvSchWsk+m
  bXSb1y/SJUYCJJ/GYvRqEflDyUgFIEyjPEwDyC4/U0a/1Vw/iyfm/31wmplOr6Y+HLJIGsXX
  cQox+rZj4HZGQ6Et/jEGyyPD5PqpwckcJcL6duhE9C/NHdbx6VUozhvPotV/WjtSgU5bwZeK
  a7IEkvZzlfuxf16GzKzVzss2FLTa0VXod2K7qfJxyD0cm315UEBBknzPnNkl7J7sVx4QHvgu
  Xv0hmCB0EIdht4U9YaOq+/u6dyOiKjApZ+ssnHVq2g61EZ4vyUuavykk0x4WRDq6gY9OaHp7
  U5q012oCcaVPD2KHGtadoilalaYt3pErGA8cUnJjx2Y83ulHNEw3SXI2RPN2ObaB20OZvwVr
  SAT1aMTy5BZ/m1/ZfwnkzfiR61BdF6xl0nRPdOsz7BDdE1YdtUerbbz75sFgBupVc3yw6ajI
  n/wkt/5Jg4eD1mro2tpRhdmup8cvXilG8ilLC7H/gYP6XB/Iqwwe0M7Jb3/MWuSgmH0+Nd0G
  oWLTfskWW5fdKJOUYwSmzt+LG3k7kPHdaNLXF+hDmfZ7y2bvw7ZQGWDMbwyKzUp+mZtOlGs0
  oyCJgdKt3igaUq3AeAMSGZOOy+PN70HR6oQTsfw+tTLWUtDafW6TM0cSlyNDt02jHqhwjSnU
  k6OhojGusKawcqnumSz++TCiPx/ZozWm4Wg/2QU1yvrxHaRgS6h8pYwI4+Vcq+9ud9F1HjcN
  Vx25jcAv+BaigBnkiRKSDh13PM9hqPG1nuN5OJx4hJcmPYsAPpji49o1VYv+h9tC7LvEcLmv
  Os8dup0V3GEwXLl2tR7MsJ54FBBW2XNjFTCGUS35alhK340dvQtcAWPOwfYqdqd615KIVSW7
  49srRjAZ7pKIV2q8y8FoTOnMFedAGqVhocyjwPAtYFaj2zn/McH9JeS68C3dpDvG7T3UGbok
  AtTnbjOPzV+8o0nPqwzfsRlX6MzOmhb7d/5/VogsD+yx6KqCWs/DXXHt2Kl/ZhFZCxw6dQK3
  xRArLTJwF4wtdXfN6h5mwduM02a6BxDYIxSFiFSWQxCK728BpMxIFyq226FlKT9FSZ/0w68A
  pij1GeFjDLtQUHokHBKXFYeuMQJYF+lal3tB5T/Mgl7N4Cj9kM45s26pj6wvHfdXGbGKPgnE
  gUDZHukGRFCWdbpL9lbiq9d26EKtiZb0qk7Jsk0deqsft3XiB3LkWTrEGIji/qqpqThqrIx2
  wdbyoXLjaVOQ+07TcEZjhMII0Lp3QV1pOsao49aXoZjBs8oVQaIU5XR9exDyK4Pee6ksGIBJ
  7ILdrWjJv+6m1sboL35paQWOP72Sl8r7hn/G6mXTy9bcrU1sfQmXF8z0NbtNQQlVVWprcCzz
  /NWPquv0L2GPqXp2weZu+FL/Ih9li242mVn9uAOnxjI5NqivPsFQPO1njYLPWWjPDAwvlYiI
  VhK4P6D8UfDH3hmFNCqtVh5Dc2/oTxnd4lgj5imTaktdVwADCPlS5y2JlZdtfmodraOwswR9
  aW5efJ1q2djEZm3HzTmITtwylFHrFD6DHju8epXZkwfkGh7Q4V5P6gzXptmD7kjYZLHtX6Dq
  g1ycQZf4bxVj1PJqcXpyIPG4Zrejjo3eRd+QSSSyNJyJaO5j2Tx3c7ALtI9ifFbR/hh0x1Ll
  h2LIJ8fjyWT9NMBD/QSQajvXTpJuGYQZ1MwEaqc2iLnQnWC4hcG0GZJs92eQ8fWvQbVwM5hE
  SuOF8K3lZ4jNrjNt3sijAzCX26RXek/WyO3VqcQwW5Dj1cHsyYoq4A6bBzWa64HLJslh7oOU
  hxv4HN56YwQeARoa2pJsoTT2I0SKU/uzmkp6PsVanz+JjhiE9VWQ3piKI3bASSkNdGdUyDuv
  iQAAN+yBxhlVbuhhIVTIAqhll0f9YVwvhcpZmOE7zlV4k9um6VIPgyFK88Ztx+CaVsJxQX/z
  6/uwYmSkTonYzcPMLTsiDckBgFysQV9e/ksSq2YYRoFQmaxg3RRltH0JFr/vDUceu4hjG48X
  99UroLLtxB953A2bswo+cLe6kE9byVnOYtcoG1rEKHMSfqXkLhlZl8NvG0CjpK9HY4obkj/3
  pQe0k4IE+3j/8jGY4fOOCbiWkeKMY0fliD7kLq39dFjm8EdOeDVj9Ukk427eICMKE8f/iAKa
  AetPy2HXgFXhaGQuwrXNkRRsuDnST1T+FPIdnpO6UvKW9o/K8q76zNLza/RwISogzFHPGXtR
  /5tAogl8b328zD06UpxC6bMkojmedmVhObf9OfzS2y3LhDhzalACUtzrO+lu5YP0EMV80oQe
  ADOo9qyZ+VFQyKZvTmZw3IgdFC4FApPZIC2JXyTN5ckKWoYuzE/YohdkxLeZ2m3vFmnE5Hty
  tzU0Yw97/+41zYKCIUt27mvi9W663f5Gh4WurEyXt6RGDRr++AnEbClgGfsHddJmaYWoh9eO
  IImgH4VTZF+p19zV5VDhE4bF4U8XhRVqBoauxM9Og64s4lnmsS78jVvWqGM8dkiDQMpknRpw
  AZ+zNPCl3e9LLNPTBNGlphsGa0dxXT9HL4fgeq9s7hpU4sM2QqMCBZyyG5zoz3qK9a007oxM
  nM1Y9kSAs6EmRMV88dy4EjTEanoqMZQywzKOLlKxZO794bRZVNps7Q7Ca8IBKcfpcYQjkjM2
  yl7caw6ZNt4THSwOGKRuKXGaBzY1HqESiD4NEWPnYN2e3uzfI/wDC3lXoHZyBEtr1n6Fbo1j
  qOFmvx40zYT4wZvqFjcgtnlLI5EUo85wfxPFtUBczDebP0ahnuD/3wOp+WL44HWT1p/kbKkZ
  FaO6F7VlepOiUoNS7KNN7Es2joJskWSA81jwmMk+HIHQTgkat2h85tvvFT/qO/lZtdniD5SI
  fStk/dRfwKPXL9obWUgdlmlprlMjHltAagSUZeBE7VacEk6T+NmPJEdjw1Ke5aJhi7DhZ+I2
  Oao9GuvRU9iRo05x97nedm19PPePZ7XkD5oohFIg+cb7J8PidbhB92R0ccGPkeCRmu2kZUEG
  jY9W6/1cU5KR1/8nogeJpLK4m5+jbmPyNqF7bzM1LwmT6+6spfuGtcDJB1jue0dz6m9B67iD
  ca6z6rj4n/xkP1CyQXDNqj46jzxw/6Mr5R590QUTN3O2Toi3rq3bqphwxpoLvwcIqwvb8zbP
  3inVEpADUJjIEi3j5qg+G1Op1mieynA8gUNUdPW9phfnme+CRCHzCDin7hME8qtf1FOg4S7l
  pIYBJqKjMN2b8+VPyTpVsBzfrlOcJ5tLy5ZSsv9gaLXmu7f/e5wcw5OASgd+gacKHSgTn4SJ
  dAqwoJKUVCiHts3ycxR56uUhWK5ErRrJ5oL3fyB8PBchc6UgXFfxpU0OwzdhBBOx2TaYvXxd
  +8PWcZx4NRhvCCJYdPOyMxVAROJnzrdUK7UjEDYGU40rBHP7CW74nZpFuqx1W4FcRZO7HPr2
  amhPNYhBtsqJ5o0T8gPgujOEk1O7FA1pwg2/gG+0oct+oJ9ImQwbJh8XiBaHF/knjb0PTaoA
  T8zDYN9PukEplHei3lD41R0jSlwj7i0VnrwOSdjB0E9UqV1oUwNJEsNwci1sBih8LBxvMjXq
  Jel/xy6Ry/0za0B5N/1ZvPVppBeW1UpG/YnVuVjgPGwXLPKFUqmvQJeeidAvKDWvNShCyat3
  1bOrxhv0y5Y1CHpfNpQgHO4WAmONulaqdQJrYsaqeHVBF9YPdWjchZOzR+l22mYeeelUHnWw
  Q6FSA7P7DKJWZycDMEfv1orH17cU5XFbxoJDu3AJaTA/EhE+WgVyv3DOHiNC6hZmhFj6y17t
  v/tCHVLR1eNM+P2l7HGOcd0MJQuIyauyNI3OxnSrNXNjkQkOo68MH3CzBpsFfANRfguB9XeP
  As/8qRid343zithJ0PwqDBvymF2R07d11g6pax5KwsHPc18FuAQGbJWLf4uj30yUD1mLgCdq
  yXwQHsFPtLyPivg2PLXnSqA9MTIELPH4tk2pKZEiiwIlMms9PyEjvua943nrASmFqJQv8cKb
  RVVzNKDI3+b1UH0nyHUHU70+E2fbLHUk8mJ9w/e+9yhgp6dy5bbszO/76AsjBa/HibdaIEvo
  ZHXtufrL44hP6qdasanTB1yfY6UyCZTPaesBDA3Xn5IIJnnQK37BhHdd3EFBvFDob5gktD8p
  pTkt96cKQgWfzPVsvVgQYuJZIXdRPySh4Vqo6cJIWTQKrYfoyfeFzGTqsaPEjwQDwNfR/uPr
  Fg0un+hlJ/Yvjvg740hMXNs39i6uT64cgWR+YZqay4XikKsD5iTgbb3gkSqxS5xyuFX+CGXn
  S551EEJpQZ+VRKMTqFDBP6SWAo/1VCBVQRj9F/YxXjF65PoeJKRc4xU+eZFpGw7vH9MVEOZE
  TdUL8VHYkmLZx2YRWQAYNnIB9fbnw2JuRWC6ZSLA0jmXaLHMNkOkStAokjGulidElXGB/mWx
  408EMd5RsCzd+tiTdx2qYRsKZiSUzHmEMd4ZA3QkNY9b/QmhAeTX9ZCJtadRI2S6L/7iq8ta
  Spp1TaiVoftll79TVun28PINB58Iu1uRpQqCyqnYHxS08OOQTjeYreqiZyBZRxYj0+txe5Ep
  1d/mtm7aVJ7i8lW6aRGoc1Tv/8UkxfpUP1Xhnh7RzOkbXgy5/Ok/BKLXijHzPEY05/KUC/Mt
  Qyk3MnJreo5xiUQwUivdh1uFIhCuTz4F/1R4BsMjijjUcvBytdJY8ViSmGSnEwlv18ONZecR
  DMlhZDowZO7GYPx5LE3We8SMphZpz8vcJv/udyGCiXDjIEMbGrgYgIP6HKSpK98sPBNzFgxf
  Br84vuILeapLTYdE3ftkPxMsYjCbgUTAAGVUzRf4o2GoLkquNJ4skcVHpTjOnbCKaKTMBj84
  bYswYk3Lt3DJpvXN3PepFjqGe7NvHsglIQUJLf6nmPt/OBB9V35Fq4ALIkKUDJE7RdhiS8ve
  mrQrUW2/XkNZo3ht7WPP1MrieiGK7KwwLAAvGgJ7j5LB82+x9LD93eJrYNCXh3od9qMIg9q4
  3ETTZ30R/7xlWVHGiYZpblOME3W2dOBIhWkLP/c6LqSDnZD2uOp1ERcniCE7/CpyL0oqLnE1
  HHK2WXS3flYU6psWdRF5xZlGIBbS8w2XraPwJlTdFhjO+iw5LCKp8lO6UXDB6A1Y42HFPxaR
  qqMt2YU4srwRii8fjgL111VrlxW4hIHBB5vy8zjvgklslPoNi+khVJ+bPCCsPz0Soedj2uuD
  LUsT3U0kz84sSJ5DxOxlDMBT36mdyV46kLYatikPD7ulDkRIwIS48mZsKmFin+iPKtwo8wY0
  mAUrWh24E8J+xY2rs80c7JAw5VSZmdVv5JvW3yzwdB8mSvhM1ejpeH80zvCCmrz7vHOdkwxb
  YI/Y8JqemM/BZFt1zX+6Ar2NIwXHWyptM+cMKVhHRIilCLunNrh2rx7ZxJu6b2ndm+BE6zOX
  PrAYv0IAkKJfbvOf/tmEpUcJOIZfMSFjpQg0VA6YVPfJOQ==
signature: ce528bbb6d07da0e8bf4b402c771774e486bfbb4127afffc68b760437626e1b0ca55537acd92f39344171c185a550b4bbee89e3d7fcdab41fe898d5950a7a60c
