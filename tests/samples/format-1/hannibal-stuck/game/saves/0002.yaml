# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 2
previous: 852c126b1eb09e2edccf5eff1768066941ffe6e7b77c7b56a22d1c80a07c635e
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
        cus: 2
        generals: [Hasdrubal]
      Carthago:
        cus: 4
        generals: [Hanno]
      Narbo:
        cus: 10
        elephants: 2
        generals: [Hannibal, Mago, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  discards: [37]
  steps:
  - {kind: next_card, side: carthage}
  - {kind: card, side: rome}
  operation: {side: rome}
  plays: {carthage: 1, rome: 1}
  clock: 6
  marched: {Hasdrubal: 2, Hannibal: 6, Mago: 6, Gisgo: 6}
  seat: null
  hand_sizes: {carthage: 6, rome: 7}
  battle_hand_sizes: {}
log:
- - first
  - {side: carthage, first: carthage}
- - card
  - {side: carthage, card: 37, use: event}
- - activate
  - side: carthage
    space: Carthago Nova
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Carthago Nova
    space: Dianium
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Dianium
    space: Saguntum
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - activate
  - side: carthage
    space: Saguntum
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Saguntum
    space: Dertosa
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Dertosa
    space: Ilerda
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Ilerda
    space: Emporiae
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Emporiae
    space: Narbo
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
views:
  carthage: {hash: aa7406206ffe2788b16f7aec5e97f3cbc4ada6c8e1c6ba2740a051ce365026df,
    box: jwrJSQm2WCEq1LOiECcnCQ+XOaB5K+vK/9zQE8DLQwk/PzgejMiFzWBJsfsTNpR+otsp0IIE
      0nw16M/Wgi1MGknJHsWzDeDtmvcI+DfFnYhyZ8STKEJEzs7+d1kHb56KajHrksh5uIR08gHz
      Sb98f8eLPILbbHF0u3gmVLFKaU1+kpT1YWvX79ySun9aRypYhnSLY0zXiFOBc7974ogJ4pdV
      52GSfupRGDk0KnU2H05nZMECbshx0a54vbRr4+7GxPJKRaMuPJrYlrnIirN3CmZeyjB+q7ke
      +uvlauMNGlSVieOoj3Gh6FFKGpaQJ7AzuwXZMHgkiEeQ2XNdtks9HoErp1+na+Vt0c4B1VHm
      oAybG3XL/jwrr94lAdTb43qgu0XxsswTfrccWiIp8ecDtc+uIeALLdFhe9DyOuGQat0sTIhb
      63S3oWCO0cGgdu5KHB7hsuEjIMbKzuEirZ5yrzezpGsJir1rv55hvCRWRN2fbF2+mV/OY0xj
      anoVHyqtU/4rgTpoZYktpiORBxSzd3kRi5bmqEyGDykxyPFz5bvsQXNqs5bWHvjOaBm2oQ2J
      xi49gJII/OAqVO9abWBQzKX8aB5ItSuB7SBDGAoJxLR5Zs2dQFsCslgQIXni6lSBcAeujNJh
      Q9t2iMU4xq02uabRNFIAV43FQgM36KT44d1bbEnERzAWgy7YEIYETdQ8Fn/V5xphvqkkooAI
      uV037dbaYK/tqbF8SoeT9cT5VOAbIpRCTsxT/0FOJNcLmdcAcaCNk3h36AqHGxwPb2seMX4O
      8pycYJAQDJGzPy41aS07xWLBoE+udXyjs7oo+h220uHt8Eui2dwueHwAl/+93F0UrxpFIp97
      Vn+hSM4RFWy9VA9JcAUNZk8SZ/frzyodPE2JZszI3NbGvPwZu832x8gH0jpXDrHo9+fet7Or
      uToqbpMnZNJ1DUBg45zILlmTKyXqyMMwE59CYotC/CIIXuhSWMWlIn9zsdgj3rN64JsMBBGQ
      D/ygrSI+wprx5i0tAUAPMEg4jHd8U2K+LPltucWfUn1tJvSMMRxhlfNuVLeV73bseTju7sQx
      MhO5gcaI1IZrNXzVgxKCnGl6zk30+VpGXYSVMXbFQZBuqPvFKoa18Uu2wxlFuDp6WJ7rvrkC
      qUO14ePfruTW+dePf1wZKlimidLBJcEWeNx2MZ2lD1taWve9Q87lf9MJ2+XNBbVjC2zEupxQ
      yLiVVlTq8y1rEj6H7kemELr37T/U/8jjioqbbr1jBHauN7pBGpvfCbWavEA7AyyQLg1haN9a
      f63Rk5xRL4UcbEpcZwMBNxiM6nCih2/EDGr5CxpcRpV1GHMCNiVrdnWf/HduuBrc6fBFemDQ
      peUA0WlGtDZy/zMHuAlDw6a82dKcVlwv3ev2MhEHiNa572gpb+Mzc0BBYwlmlSZILxMiD23y
      fx079RLYWlHQ0HhslPb6XAwvNnX7L4OjvdwPh/8EqRzrmQ1GeYEe9kpEuO8Lkef+IYuU45/y
      AWWaxiE4Y/hS1BOJKPyFjQJY+YlDRaNf9fqr9gEdq1lP2piBxvmliEerjEbuDbiVVDCGYPmo
      QFG1ku2/Yfu13CgnWsanbmp/y4HycAofTIMIbjntcQyoLL/lLSLZmjWUAOr4udHMtFKMTE0p
      k7EmB/cIkrtAofW6AKPzY01N5yVrm97j8UGoLlQhMPiLkiSIk3aY0g/KU7iYZdm/er79d4tI
      /G+XPJg4QIYQ2svayvR5YEGLdVB6dGDuJv15f1K5X8CMRBwUonBUPJ7vEYB/7eo6Ikllpdr0
      ZpLedHZHPLmi6MF9MqR2Aadh4twQw0LLWhEKFAV+Kml4zPD9m/o8WV4cVndmXCmFbYlRnRZe
      ncdDbtgGeORvHhXLQmz6EIBSjBSkjr0/yktygwB5dYG9z9fQrW1jMllR11x4UJk/57r5W1df
      w/zH5Xz2ou//sr56PIUcGOpiVby1art1rW/4gwyWbW/V+HwtTgRrjFoEaaeuz7PWqmTPuB/O
      wmSSMna10NAO1V3BOeBhvPFLv6uOwt8IachKzQI1PyEexvOoHv6E5GFswsAAhnM75p0E2Tf/
      ZzJKtHvj4W6eIDrFNwu7b/yEt7BdWYJ9vjRqfOkxYDxsoGhj23Rcec5uaZomi/2LMIge7HfG
      OLvHQV7RWxuArWBobsQ+oK3n9CZIATjDyQdI0LBsyMFjIheyKNEszX8pL1HYKC40InTFOb79
      mWTi3zBDmJfT3PAvdnNRyJMjDSrI2SoqueHBk5CyI7dWDKxZVLwhAa3B53lupBnjtLq5f7oB
      0JvgR15IlDIF7Bbf5p8YGap/J6+nf5t4Bh9LnXNt9e3NSDwTE26MgQZ50aHLcbvb+QDVN5tj
      f9TNRvSycyTulAGk6J+jqQEf92ZopHze5f0Xg8cNGEBE9OOVyKETGVuYEC3dDYFztTYlVxuo
      YmDKkorkoJW1hVKFkyVCWs5pqV2pJJtJzHrpmLtVIJxVNHVc1s8CsTxxUFqK+AzUy15N1th4
      fsUj07GfNbyCDzGcl0lsi3Zn4LCpHB7uVsha9NdhJEUvzEH2UoN/6dluiSxXxHgBVrkgrXAD
      PlylAhFAWqz14muRfCJl+IWnZJLW1K57AE7Ha++FGkOqKhh1PSgiGb46k1GTjqrKg74OYMBF
      VsvhgnC6+UC0t15mU3raJYVmWKMt6lgwjUi5LcbldSTGtI7icElwqbrZSG4a53JOn/hGTiAS
      LetilT/blaiqrnEvOiDtkCyIAEanYpDetyMjZ2/2BOixuwd/xjjzhX217ZRhmPAriye97iPE
      0LJtnuK09OG0y0ixCkSe46hhXBqhXvPJ94OIin5lrhUpOMCCYE10dIuLMfFXY6Ort+81ns3a
      IVsKEg2CeUOTqkGv156cSyH9eCfzqyAslPPuqtm1W3FQCTbRPJhNA3/OPIRrtRWaggrkguVg
      zgOncrn91xfQgNQZb0um5P2mIIA9t2roYCQkVhkhV2+2/syBSXqu3JLbNnpeFriOGi0Kl+U5
      TMJMu/+4aK+xEtrT85QnCgWmgPQKdafblXZ7OM9SYzMlV71eMuuJ6I1bq/Hhvc7E7kH55UMw
      IjbIZA0/1ATHMV2jyhAn+A46I/aIg+zy0PXOCfyjNpWTQAPY6nzw8BJEfD09jtI2+E6wCHX1
      2pYrEadL4VC1kjlowwduyLx4Cag8U1RzjvuMvmPNlGISjA119D/j6S82g03rt9TXCXySc2YY
      MUr8r/HCvkEeVjhFVlg0qMAN/N7QJ9Xao/kcAY2jcGMeUzkegaa7cBL30F9Epk2hBos++99x
      4aHXYz3Lr6LLSTnE0UH0InxcrH+nkLhHwaxlCiEqISIFjw4q15m6B2rlLj/Rh+FMAplNsG35
      l7QVbp9oRm7Joxi3pOv2Xw71f0N5X/tVFQzxz0PlLPihSiaByxXxqPV4TGT3+PDUUeKXTDeC
      Y9AWaq+j9Q9r8/Vg7h3+sXJnpS5vdizpzhZdRLPFk1uwIkA6FrTxnRu3DfFy8ZqxwjDFS+kP
      2bEN3pWoxtb9jDZR1kX/9umEOt3scGMeNGVxZZ6sZNt0XLMNjgqKedx4/aGqEiDHw3q82q4p
      dcB/19jkE9tRxVPi4VqInlecRFURmdx030Tg37Zb61cGU6bbzWNZQ8lZEeZ9t8hJTOSRPxWe
      54SAMCbf5CTg/QB3ATDVHbOSTSEK/K/7OekzTLzutIGq9KYio0Flcmrt0f+3VZtpUkDKs+FB
      hfUO41c9gABN0tKLU+9I00Yi8yKquYtoTLQC1h17Nx0UjLuBSVAaOMtgO58QFPNa02A7mNan
      upQk+DWSsHtMHcNGTonnv6sjluA8gsC33l+lgddbD5mB6UN3PX0ciC2XAxolsbqS5BIMUCFJ
      xtKG518UKfzDEyGWYOpNj4580OA6sLdoDDOemszOGamG8W8VyFH5Fn4ERea/1A+Hq2y7PKul
      HZ+C921D51xVhaKmV2ZaALAcSSb4dpE1nwBb9Vi21dNXUk+e1URUBFe+ie3XJOP5d4tSUCJK
      N84wz8Zv+TFcz9rIDsEqjcLmhzc/ROgTz7xx7fTDyU6v7T0bQ+BE5gezl0TxM6UveUucQwyD
      LO1R5J3UHVafH1yohgaEMmBEIASlDOzbaOIZSHwomYLWKg//AlcGrnVbF+0H+fUtmSLEdXC5
      NFJLuJfaA8Ymv+jXbyZk+RjR7Fc2KLGERzJbRGddXtdoV3e1zBUZ4NVfGGXjHxFhTIyGlbfK
      ngYeAzUrMAV/wY7/rshbHCd+DsTvpW5GK/jtYa3fWmGUP+6PEDtJl0k5EljXmYQJASr2fgPC
      uCoi04EtrhJFtCJh3Oy4anCBaRvyKLYmxidXhSsG3cePkpGojhlAamrWTz03P68YWxNe/DBH
      ZIualuNS0TMw3QQFrymaKVi8ApD99089Kpw=}
  rome: {hash: 54692a493bd24e5544b213c8f605f11b725ef8290c7aba6537e4fea695ede76c,
    box: lAV1Mbrij/uRInpiFTwARDTkB+UKCv8Zck47S121rmgJOWIsH2oPS8uhP1+nJD3JKNEVEgAn
      ALZvfVGxNZ6NUQI95O5x9fy3uxrq5s6vumA2SDO+EKkouKwQFdBS+OZmjkhtjMiGOJGsIRsp
      R5loKCm4vzjJpb85ayN33BF1UtuuIJFHlN6wirBf6vsnmpRIOg1NjP5rR2RHuM3O8cIrD7BZ
      2GbU/jnnWWMo9o6A6O8bJ10+75ve49W8e7szPWU51WZUxwZQ09wn/izQyx9ZDdRDbMN4j15D
      6n1f8gZtHpEoXng8pf1MyckXZqaVZKGvzFwc0Px3j10FNQRHIdTGF/HNh/e4Zh4CeBHgCrG1
      ZeCUfL58WGcWz/cvOsYkfZgmTewmZctSd1dE5sR6H4CnGogrt60xG8PHxjSq7/lnqAH5s3/b
      ucpUdhk1RDlqPLumES0Alse2FIBXqWMXYkd8zQhncyIotcfHIquYuDRmqkXCLms80hXWKU3K
      a0pKsjMAv37OiWawbmBaDzj2756tU33pVjIzH9XQ/tv2GHBITUhCgRp71BkHf7J5PXtJPdnm
      BgoIlNbsJrB8o1G0/6/jbBhdxt9Y/9CeJSiGzD7aEPP0gZGBiqxC2qeaG0U1SYVLpuOj5Syg
      ymrSZ1+8EuITX3F7DIOzeDacQZ6LvfnWj1nautMX67IIP0qpRrX62pXVgG4RYBMB9U4Vw3BI
      BcH+hhdT2vI5RLKheTV00M/thmPd4CViA+nXerZMT43lSLNR9D8BifrmBpcbjK2RfOAfAFD8
      geUKmPh7NL05C6QjZ+LgpfD5zYtfqvYuRYeM+enBUCR13SSCEaSOXSrOTYGewYdlK5spkRjd
      hhrmLdNHeWqs4lAFfZEFl1x3QNOGcYYPUrJqTpn9x7vQ0Az7VrqqKnq4nxhYnUYICfNnDm3E
      0M5xABn0Y/VgHRlSMNCthyYVAlqEBv3PFpWygAGu5BD6oQeexoVy5cpeRO3XdNqXf2beG+VD
      DqFEYgwzZyXLDgdzRzoT7ub9BK0bwlTWPTVnf3lm1S3CLazBEk80KgDV1sSlj1orA6vWzHrG
      8/iuAiIKIyv1F6KwfGVR6nMnrWBMqAzLe1HEhKzQkJNe9ozFIHFtp8mV0zR8lWzB6884aA1l
      lXgdV7A7ZvK7haGOSE/GsMskWh0nOeMNcW87qsveQXpYgQ9gB6phZjHox3UgCnFhm15ymBL6
      pIL6E287wP66Q95ISKycmEzdWFEkO/Vma8tyyU9ymUJmBZkQ+GC887jaSGPw6aVrEfZyHXo+
      RZewRIN6jDe1ON2Y3e1U9A1e5c+rz3+6zmPGvXTu+z10/GUGN3J/Fi3BOFof3nT31b+qlS4i
      a9zuVNLU7o1UZs2k8WiSh+Rs7uyDc/jnbxazy+I1+RvjJUQgoRIEsjkGISB+OYdK1E9kGUbZ
      CXpIR8EAHXZ5XanrM+7XlS3p/71/GbKpb2Y09u3jMeFTygj1GU4cURX87r5IRUFsQiNpNF13
      jP80V8gvWzogdBlub5rUnEzMwCt3gm8J7XmDEGaYRA8iAbLSx7f5jPR0g48RXI1rmDLbVkgl
      cA/V3BVLZenJeDgs5tlBTJVnQNQSSGVWkTwYIHoaMz03fYJR/2GLLih015TUtwcded/yeLC6
      TN6R3xmmiSl2TYQtfErJh4JWeN953TQ6odBCMAGjaWUpMJ/W/wpq2e3PtuaJu3hJv5Ek7eU5
      clkwCpq8D7RWqAXvIVzag0eXpDPpw2qxTaRbj84GSn2LTz5LVYF6TxfDoj8EPI71GBMShGxd
      Y6zytIH0bWK+ophbic4blzlBmuIYrHRnNFfp8Jdw17H5WqJkvg8mclxwhE7RzNQKRr6W3aV6
      VJBJlKwJaM66GtsK/Y+H3rKY875a2/3JugcA2cxjYT2EUIEEx7HqVekkwmjNd1jWgl8nsYd5
      0wrjCM2gR/Gk6eN1Ttye6GCYAYpVoUeL92y2a+wI/3yKIbOhmRFIaPf5iLE6UlsY9l3maAHi
      tGFEqeQNPSXZle1gle7WAURA44071C0kt9QQk3Erev9NZOPI8qIOq2o1vzibBZsnC4VcHMqv
      CDM5rqC+b5jA6KmL1IhbwhGO1sGZRYMwe30KCX731O6Wq2QL7+/Mt6llPgVCnaiR58H9IztZ
      hXqadpjTMp/tqEiLU0Ha070Vsefk1+CA4qFsq3lZgMbUx455s41tr2wKauw2K0iPwP6HQuGX
      Lw/HELTvnDSFHMmTiX+xF5F6DytZNZAz90iO6E22LUNJiU0Uo/6NwXzbMDbOo5u4Dpf+vsCo
      7BfZcOxFc1BDYr7jSoVtme1lPTiie7WrcFu7BMblTzrtDydGn1DrPGnp6cHU7tz26WOQCM6o
      yWfI7WLrYXHSBtuSgX1v9xoDOkfchi0Jcyq4NPit7WwDC9r9Suwf3Swf35PyRUsVX59D75Kz
      KC/V9+P/FxBMAhUCeHgrff1l0RDe+NzESgsvN9oyOMuAPh/BgMkJECHQxqa6XnC3ifKQBUFL
      AVGOrdv7YbyBLGExKqemioI+d8EcHZIcVcSqTZQ3RFiy+ZZ0bDKo4EWTqtzCyjuE5fNxSAKT
      mcJC/vHWlx5Wb4m9g2HsBj2Ne2S9JXzzBnogBouG7lttZyFEPTX1s3DV8K0IZaKW2CBa7lbO
      wcb7fB1xkfaGBKYRHwKZin4gEv7CuN1f+y/HqC0xSSMxrrjBckvK9os2xXzi8PBgApoueDWn
      9P4sPHez5ry5o6k/qrG+r2aHT2rTs9ahYMXjkgTRsQ88ew+kME82HL3gYEbXTd0vQ7xWl8xw
      b2QrbtJi25C1KUqdSl34qpKJNLzLPQGgQC9SfGKW0aUefTvYbsWKjqu0eKW6pMYze46VNyOB
      yS3BCL/Tz9M/aPqOsHI72t/E6YwH0iljg28ro0XsPsYrAnJL6prZYevtwS6esMLdChFWz8jO
      wC3sp+Zy4LJrj+o+D+G+uIBYO/KSccHA8sJEj4HZsLVPgxQD3RjorGCcDShqJlRr94v5/EbD
      FbXlYgSqexuYzLNeanjpHpTcXGVhJWXiVOgT2MaqO50g0kmrHxo7fkXv5wtf1ZwS9yfwykzv
      wjLk50qtenlYKjEwnlq7f4uXsYjpmV+dkb3gDbtO3D+L1bYXiT6wsvGAqJ0VhwUbK9iRReAg
      icrsdx9EopS6A0l+uPdhlwd1+cPLzfYJL+7wJ6MksndjyzDS/gWCdYM/H+P/bBn2oQjWkEIH
      b5QgOnSdbVhF6Lo7o+q9/v/90sZPlc9mwWruTMuLSuCZEqDvyKlwFbEFE/LWjfUaW9MU5sLw
      lqbP60VgnQrGw2mICTLsXKtpUTmYLvTIx65UodBzIc+MayW2f2YDLc417CjKRtI+petBDx+1
      EV7TlrrAh6mImNz4jT6+mPMxdZ0TcA0wTk9/Wivtz9Me0ZDxYd36WZn6H8i7mYUPUezNCeIW
      uubInF82meowpcr5QmvCWqjMdfP1ggpK0v/bd9R90x7F064WYp12A/B7OI37U3653gFVwZrc
      qkTAC2rQtFekwQthKgvlarQNb8rAwGaD8mlOHWQlUggXLAxDaRtlwhr6yxHw2pExfuDzXj+L
      dFjkZFBODM/YmLeX2GhihQvyKaQpEhBvI+JRYxjEM/BnZppsTGpr37Ir0VyxKoal7tN8Foc9
      5ekxYjHRNu3G/xiMYSzQ4MLFX+ZREyXOcM1aKEpTQeH7TQ1yjxn3lWsfhGOxzxYy+QmK4/Gl
      5AK8eJjhlpga9skI2FuBV1gdf2YQe4+VQ0BTMKAtVJ6FWvBAUXIoW7YFNzWYlQ8KaFUeNQOA
      cufVh3CcNV7Nrrvk6pkOy7/E8Zj35Epu2+2trjph4vml189iY+En2+m/prz7dyJwdpmS7NpH
      HzjfBc5SbHZAsynmQzWKHL5oZm61mIaEQ2ctDMiQbigBjOtxStwQ/miKpH6tC7DYpb8QWlui
      yMOe7kh7nlpxhqeuVAPaDOngwQxDKgnJR3BPg7lRLJZzYw0ueJx3Cbc2nFu+5Ha3BvoHChxS
      re0YoN9r5Ph+Og/TaWr0Thq/88PCSz68gR6kO6M45WMfByiDoRtbI8eCVvnycqOjXLPcRaAp
      TrUffGAUvnMrFeFeNIAF7bTw//X5KHl4pxYp+oxZQbxUc5HHBhqaFmjBFNiprO5moeKV+hAW
      N6ulCfTD+qDcG4NzJIXxO5d3usvCY9QbcqoL2fxkyXi59Ng8Gp++wo77ocRNZq+fH/EezsrQ
      IDqkYI66Q2Pabz5evI8pZYZ/GDOt2JhREw7LDhcLPZtUNUEhpe+9imbTJm5OQe73ZwAxXFvp
      l9uhnJEwzUTxRVFdEryx0IPiyamGIewHcEnpbvSE0XKBl3lKZnEAH0mtk6VZDv27K4KqfIm6
      BTMmAE+VN0rhz6ZK+ddDOcYpzeDqMhFQPqg=}
record: tpb8KdirYoKUm6X6QOyBXW9Q0Kt6cBrRTlYcwgaG3D/RwNqIbSUWPRD/m8LgzJOhCDo3X2Hq
  Ft2g/0tk7GrGHW1B8jJP7vNRg09KeGUe3YMrpuA0lTWJE27dVp0Bl8AWFLdF2/GTy3WEKqTQ
  m+qK3Wn5Ukl/XdFGUbg2NKkBZ0IyIdf2KCu8u2qYCuw8PzDpn2nPXC3gQXaaPfbM/1O02Tu7
  M6YC7Mv6UZyaVeiCxxgbr5hOLmqmcX+oL3B/IXRUxaJoNJ0IXPHKNb1Mrbfj56Ra4Tcg18C0
  VCqYA3perciX9mOVtFLunRXrSyIg5ivLlG8sGTK76ZyovOoiOkFnDnbr4HQwGcJApIRwg1MV
  w64gaqf4OzJ0ka8YqwMKMgB+1TWb/aCsAddMtdNrg4fJpMckAdk0TRBu1f9EYAntNCkxagOK
  jTCjcmXSoGy9fTRM7mYPVvWN5XcOSWgmcxjpsbMJSv/W5Bz7wK//ltaXLqEUvQNr/bgL0iun
  rysH95mJbS0g8GpPhpHyFzf27DUIvNJmMC9LU7cxyK/M0tDNJc3zk1jrAwv2lNXvN8j0axHM
  gihJBjCognNLDxrw9PcBrAjA3uRNGVDIHovlOcnCppnCctnrgzOmNoWnDOThaUUYrHM3WQds
  8JRYhcwTjdraF7RDPFGQkVHwPd608bUzzpONlyNZ3FniKTP5k1Z1dfWFVCkJOIlLH3ULCuv6
  3TAdq6g4gpVJhAS2dTb1h+2alXiapwy490G0AQoaTtBzeRWlTDmMpswq0M5pyOfhZqvfyVGF
  EMpL1yn4jy5tQn3JLJ5jA5byHesG/xaLkd3TJ5sk11agWrd3jPDvuG4xGN9aPiueL451hoDl
  QHZWDiehFHBq7WD6cR2D53A9DMcMatdv5KIh0yXgXRbMQinFER0vahaCjFbcZBjw3NFf/LYe
  xZ6nlsi2HcRMH1A62RrbUkNZHYooTPWJD6YS2E9zIKRqVBrQjnRG2k50vILm8oqH/KrQ1Nff
  O4z4ugSeb4UdmFarRT0f/5X76UuFkK07AMpZliJxEM4zMH+RPX/qao8cs3zympzGcGrTsZ0x
  aGT+cXxZdBD2EV98FmfrjYhXh2lkedFp9U01k3Qp0guRiG6njZGL+DE8JrXDNijG9XKg70kz
  V7M8+Iq1sqwtJVqI7iX3uLgUFUMRpdpwq2jkwajqG/C1ai84hZbj8YVeyEgmYQSzskIdFB23
  arZV0MAfHxM6prHzsKSNrq1TkFxF+Me1NvaZQYblYFKg0J9b+98bJGAY+L4fr9ThmJTaWcym
  NZNPrAa+QnLsuMW40zkKbPi8iLlysrHj0zlUiamB+r/qhhBrQf89g0RKueLAyKjKdhV4A5Uy
  Jo1Co4v8goAo7M/E6fwwzZegNEfavN3r8OIIGHmnJYGRriP0fi3eJvSB9BxuZPIp1dMC49Y6
  Tcsgg9ndY7LU7TP9DS1Uwbg5QT4kA2O6/hBxY3041l37QyXw+DsgR3fUqyj/EQbWnvty5R77
  zd8EIUrn7l8BFHdO8JrEKgKDZOrGWvxcQ+wZ+NhOFGyj6NPkC/7FyH/gbOuRS9a0TUylRNHf
  mvMev8X9SvVvzz4bJ49nx13+Dvtmg/hsK5c/J59KHkv4GTNcCKfkoXl/eBRsgZpphIlAu/fa
  fcgmt485jVrHBBREPUk1IEBxeUpVNnjxyqRyMTVXmZAvUk2C5G6w8i/LDg7BDvm5wqWNb/kY
  E4ARcHZEovlLSqhxCdqsICx7Hq7G07ECgMPP08uv/9IyL0L5lcLcVm3wNUJHHDZN4GpuK33E
  xqUGfkh90HxWdsjsDXDXpXEbm9mnfGmOMdthQ602DcY7ZGx6kzT66JKKOWFHempecqd9YwPg
  Id5StEVHyyTezAVdoAWaSu/5tUhQaD+eikEwoPr0/Fr1uB/OI8PmBvuB08UxK29qk5pCP332
  jbj79lA7JzaHIiiBAW2ADvoNeZHjJ0zo1u+H27qBUhArz+YFjZIofUQFfn8dPbN7CQIG5BJc
  x7BHYiTB+/5nc3g6r6jqp1U4G8CHZ9Htgl/u+/EE6DhKBwt51iwtdVd8F67V6PAQzZzzpGc9
  q5quPZHTlDTW2yVl0FU4jQU377BtMGmcH2SY8wlK2Ey7MWhnUkUtPFhFL6oQ1kVDn9yADy8F
  fFMt9xMsBnxBQZGWbYrz1w+GFSBeWAWd9v32Y17MqeDQt++gbJD+2MU0w35gYPitODWExlzE
  e6g/HGmIxVjVkpStacMJuNIdW5Lt6OjhwvmPIXtDT4dukG7n0ccaZxmPytRlMyCnVSXWJ3Ks
  rktbIPZ/5OgCKWIJWMB2iYlCjMYHSwM6U41czuOKTnik50zVr7opV7YpCk/VApc9XtoveC9W
  cPIyJshQ7/UqQumy8g/HaQSxrSc1RUSYBO/ibhyKt6sNvkzSHangNGBRnOazZjlxep4iE2ms
  7OBzuEZ1CFGhsj4jXelW6xWZhd/4SMIhN1P55BiA3+0CZUukp2cTcmO+6Z8AgDwXRBr0IWuq
  xbdnM2ifs40EBgYTCL12A5Tl/lgZ7lQt3Vy0OF8yOwoZR77UTaZV2vZLRVWnCtAUokmj52vP
  ToHL8hStxk77CgRYayal92aRxl2eyS10JuBHkt0w09Il6jf/N6154KA7z7WnG391fP7BZ3YT
  hMWBCpPT8tjZKOEnIlNj0oGK++Yk8rWSIdidjFOvn8GoN63E0cVyvNmqckhqqdUCjS97S/sR
  vFhGlN1YKUYqsTJ8PgWa2uNCnkN+ObTx6Yx8I7CdnqQgD+FbMNxonasmNZrFraMlFRm7qW1l
  pbv5WYxFVfkxfCDfkDmF+DH3mNj7e8RyD1rxbm8gaBeMIsK1cGQKf23phuuP1Dqtm1bF0Zkr
  kBAr0KUbpvrsJtG3sncU7WTbG8Py9Ni0CzQJspF0DWgOMOpiFi0uFwiRXZtzxGXZZgj0crum
  Wx8LJFTXIwVCUgkx4q1AxLDdqsyU0a95P/QvmHnlJzPtRXkIaNu1VuZ44Byp+Xzu0qqFb1Ie
  GFzTgIWkKCDXQyZmVHE6k075mmN3oGRs2zBX2CFJRfODDS9Xv8aLn9vsyjazwapRr8mbMQni
  oSVrz9C7DgpdzdCuajoM2jYPiBvGAlUXqZ6Wt6fHjsCpDJuw4tg8Yb6Vel9kMzlu17RY0Ap9
  dNpmiLO9fuYQib2tfD1YLKRjTSETZE12hSSlsvHzLzv/AVGWet1gjVhR34zs/JL+8XGKs1/7
  gpAYGMbaqg3kJf7vskRBrI0GeQI1/y/MQtn0iIE8UlUzSNdKoHNd3lCrCeaHPz/TST4qvwCJ
  9p5wb8jLnI4pRCFgwL0B/k9ihEWhy+MnZKonLNRH64mb4lUb4j7rqbs8gCnhu8DR5H/GQ4Eh
  ZiaKs/uyDR5OCdz3WH7pVOLt9xlksDS16qwZNCrHXtKUxSyrV/TDmZE7aYP94XIlv+AgIXN3
  2UUVnOlmFHm6u0+R2yHOmF5KIf46Ijf1KAQhPwNDvPfBK5vdfVRKnNE3vFerYYdoQo2Ax/P0
  2MHgI/tcqieTYUxuX9PtgzP+N9Nebqg0jddyZqhS9M3zBKkj2UQb+3Q2KfG4f5eSkHKUvuu+
  rUf1DfE5GQL9aK/Wgb2GXoX6x20GvT5ijCjazIaaVeCZHdwZPdCxfNi4eAVKXlGgDGkdjL0L
  ORkJhga4FuNeDQIwawS3rYA2obgrxbrUMVJypDN0owMwPMH6vFv6aESP35isv0KTqK1JzYZC
  xV3w03e2qLE5plvsBuIp5xtsq6krOFZpga7XdWYyrRBbfhAOvETCY52CA8+GD6Lqlbrq/PGg
  glxFaX6691B2pIdeuPXHKfpcTOgFdiQDz7PPUAEevClYU59Khau2z+j8tt/Cgd9nagp4QRwm
  UAWcGyToURtwDZt5g0UJWjnSEA4Y7tu5sRnrhpjwK/Th7f7O0T2NbQ2aS+/La1bbNF7gZgwt
  XMpEZeCP6LeLosN8Dk00ssNdPcYGbdseY5We17ojuJdSGoGqf0m8hND9Gxtr5gWJ06nG/JdT
  Jcn00e4JoGImSYeEV38hwRuE1qD28hQeUuyLEjn8+wTtJjRdduA1OcXmfTXgv6MMDmYMuRD6
  8qJaFYx3ORZG2W47mtaK4FPrdDCBRmxt9IcN5p3npwZ8L4N+d1ysOtoC8tfSW4/XsbiO8zD0
  sjLoBv5FzDHGJVbbYyNOiN+BwyRKxTredSmzXVvDAedJbEGEEwA5PsFB2i6DW+QKTci4XJDF
  Qho/MSH+r37GdS9r3ptJHQW6HhKkwHcVqV17NH28OD7hH8mn/3p5JZibPkqXmUwGVPIQWt3f
  DhxTq7T1m1jRnAuEwYOT02vFrGFismegDmkPT/0Gqa89tV9cgeJrwWiGRv4IhiUizWi4rE4I
  JYnTGnwSf44s/mOT005hlH8oRPZa3Hxpnc8a44yyK8NHlrh8B9Wt1CQQfq0dhAkuLlYsvLvV
  22AAlLwdaBialqKzn9uxLUo3iknhtqelxbsqaN21qQG8A3oi1noKJgKSjLi9D7JprJ8GF9gD
  6BDcXUF6RBWNNJYnT5BUY4Q6uFZ5y3RxiFA0dA4J1cXbqk4+0zElJ/XT3rWiLX0kV4VEbQUG
  5681dsRocHYfNg5Le5AmBEf4OlPp9jFLBz5xFd+OnK8upB8RdoBLgx2HbtafrekQRu6pnFBl
  Phnloqiwmxoiy5XDTwLjbjS/XEy015GrN8vZLElbaTKhBBrlAzuouNhrsNhwUwe6zhcWR0Sd
  9rKUMcNiJ8e4OTMLlpy3t80hM+zTlyChxJZcF/HiU3mTsIxvwj0c8YEYhEOHGu38txIFnXNo
  R+VBlgQyD9dRUjDPsfOCodXrY1dbYCjPJCqiveb249EAiyc96kf0QdOZGuLBpmmUlN+M1SRb
  noCA6g8A/4zkvJrM55WrCNFiE2aJG//dcYCD5WinHYoDbwszK9iCYCsxfXITnkrSK3O5yrD5
  sCWT2R5gyCi86n96AbNBmCp1eypA6p0v86OZKrZ3FaJ+3BAZFuZuGEb96aq9e/mCl90vubfR
  tEogQ+dZwhkOqxfn9PdP98Cb84AxhorxSYWWmO3ka98iScGlpnxvAER7CFHNLEK1Kt+H4OQ3
  VsOBOu40LHWInsE8C7UIBsTOcguTKrHqVRQnyBFv1I5s4Qgt2rNOWkLiTzhY8VrmUAQESVde
  ZKZ6MEFskSvlnWEr+/XUQhwRrxJkg3rIi9ujyFTlow7FVoswRVRBAiZOOnQ8CJXUIzYeEolw
  /JDq5vtGSe6tXCpb8m5vTOHL+AOhV4Lpv2fYWkflqFLicNC1kFEHNueuTKTQDJ4n5SXdG7hu
  3OH6LkD5F5omraTNkOr97rlg4wuCkfLl7dzWeMyeOqcRse9QrZxKZG4VtxShpibtECvmw5Fz
  2tykft9WEAaL933VWu9bdKvZPeTs2ahlhUzX4srpxXeBKsapUnzv5/ST/OuWVzD+a9tQWOY9
  Ao4pv3THPQVoJ/6gP5lvWa1J4C74z4afLqIjQDZkCoct8Ajs2BqkAKZNdqsIMaibAiGxKDGG
  TGBN77/JBV9oH91z2iBGy1PWUE//VBKFfOkujm+ZYoUj61/aaiHRhmwXf3vuclWyFrVCBRnq
  NjDvtEWsGM1JZ8fJkPJ7K1eqPKFG9u1LT2PgEslBlvQGaDXPXTyX7YlkKuhLBPdMo912F1OT
  GoN8wR7UX2Ct1A8Rx5V7ZjlgkJzIGuskKwEDZv+i8smsE/XoPMe0FbEpxYORy5OEqUuJhuGC
  Vha9da0fLnsZq76dsvIfek8IJBqfHUWGmNv31lMeL9AZHbpyi+eF1emLQra04uKA/DnrQTKo
  6nku28grfBT+J6qX3d1vLOb7oD2wMgFWG0OsvWwsVQr+HHnw7du1bksRYY1SHMAlL7+QYpcI
  S73CiAlajASl+CVBinojp5pSq+epgKQ7u4fwAQvkNkx4Qpz5fYiMskEQQh0o5DMHNfcn02J+
  paJpvF2uWQx9oML+S7ylK1pi/FqKlECl1aiF2CBtGTd6hBSA/7wrbsE4aVL5ppN/wscOUmfn
  8HYr3leP/DgdI0+192Xgc2mMtgnZh/0c99oK9w2N1HPjC6UNLRVbxoNEHbJwDIUjfJiX6Fcp
  DafIhgVLoQwZpXfb2VIpgIm6Z3C1+d+pV6mknUJydP0rseEiBQLuQlwbV/Ff1Wbqdbnno2rn
  fTJVfRLRF49su9WMjuf+4i9nGPqiQRpgYx7CsDtkpvjZKBNeuMXyjZ9lQpjSYsAF+6Fco/mv
  /O6NnK3ABMOJlJoa4dBRU4x6iavm3LuWNBdS2IRZmdkp2zldnrXJ40OMnf7rDlqRGtTW8SU9
  WRtajOXDF/7HEndBzt7q92FC1MhmTKhlU9JzIUU55PRKvQ2uyUF8GIhTEDaB/zmZlaY9+wfe
  N+F8YiEY/ldri0i56pO1+sx7UStlT2YVQUkmTULWj8LnVUyhaSlebiM9k597punH7Uc4kjoF
  He6b3xYSOBqGjAGfiS8JTF6BMUE8I2rraQuNus+owZyvAALGS+84tvjKim9D/IB1216hLbO4
  qv363KqqCf+RJju6eI4zWTesbOUlwKWRYpSUrIACGRfbQYdkYFO/JfMqnQkPXacXun24sb0o
  mwtdOjkDJoEuSro2fbGky+52feM211MDZt6i0dMfvHBin6c95Bugbm0150rOHIevlDEAORt4
  W9z5tVuXp0evr0sQQhpblAJtWn3+rPoxyPe/z6v2g9AINEBQtoiuCkf+RvN3NWFPhIEbjHso
  t/21i5l+isPchzouCWD3pmlZBggVixiJL7RuvbARLOmJnwYITMVnJPii/xnZmQ4I26sfTTCH
  bJEA5gmVruEnWOyQuU1EJ0UTT91rV04zohD9We9u9jmf6sWl6nCUD6bAfR+ndTY3Pxo5Ev0j
  yp7EEbkEJNuImq8mS2l3wv+ECuxDfG4caMasMD7YosbropBV3U9xWVHqI/fOZeZ0L7GET7tJ
  jomsdXsgr5AYKfcMY3xYPu+nsjq+C9+HqYDmnzkSiz0crfRtVby6p4bLjPPoiL+aK1iHh356
  Sl4CmDEgin0DufO8R9ZIKtKxcreKy5iLpbJfTkAWgD1Dw0r5b+FhDaC3aij1KwlJPit5JJHQ
  /tJPEFmDnZc8xDhiujvWuuKVaURpKVSEvmOu6ovrwZmITuofhKOggtDDy9gyIfUsdJ0ExudX
  vTqixtZbmc78pp4RG8OOUza2HGf2jv+xSSrejyhKCiO0dpvaM3yraA6RNukCYLDwr4rEVk1c
  svucO0J0DsgSANjnd/O0731L/YZIBA5FDpAYIXGekvS9YOx3iCL9DigDJo+e5ELN8nTTfXaX
  a3LDToq9zRnsGdzPCHIumZoOCCZFGYE1GRt0116XV+/k2OkWYeVHtNFUJNhrV/+KLaw7seuT
  Yp/JUO9y/gJYs8AE62KgZgmX0u7K8q48mEOfrLoX8Mm0qhhehWHp9CB5j669UXvDEaopoiuP
  NwwejzmaCgdh5L/9Yg0M3kbSXk3FLuXQ8epR8lHxm4E9cqqobK1hMI5/ab0ODOp93pluMy5W
  +GQ8XfGdyPNl5kfMhFrxojYHgd7T0P2ZTGNCIk5gbjE93GNzzywB1OEtCoo1aJSlb3/pHhli
  jgCwNW6NwoC5+RYZeTnIVKCxPeS5o5OtA9S5IAmgWaIdLoAVkScRVfUzr1Jo7umzMKU+lZMY
  mcrRx2Eq7/r4hvFX1HUnysqCv9o/4x7DMbX2Qtn0O4VDFscjp3QVKpqET9FAxpDDp9mv2HJo
  OylEduzo7km3aymkSLon7TeiDo/cBHZcwx9mtbyJReiB46j4i1pawp8sOXIwBwjfIumOTEYe
  +nofRGYRrqzdOf2L7utUgtF4pw+7eH4RziLHolxdG2kkwB9wT4ePz4sGkTMbzXX4X+Se8eC3
  Jyz7LcvaduR8vZCnPvlQUijlqe6Y5h1cQEUfDZe2ARI0VP2gn+191LpWqxU6qC0zvVZWR+ZQ
  z2vTEulchb6lexl0jD/NwH9jkza1BSZt2vIhenlJldUlje2sIc3nj3dSmy9eXSvryn6nj/nz
  M/cm5LoeYzapB82iYN3vhyBXclHjTljZ9D38jFDtBadhJU+Wf5psBGSXBi3ykymAfeQqRLgp
  HOAktjzBOypvJI33mnaUAp/8NN88naYiiZ3tDgscnyU8VuiW/yk5QYpidZaNRBpxgjQ8tDkT
  VywI82LE85YbE9icj/Yl43vQexkva/vHR43XfUuksiMZiwG+6A6AMkt9O02YKA08N+L5xdLm
  nERNPVhrjSOh4iVQNZNa2PMgp27sDKf4dS0n4/kBikk4onTGaLlNbWvWJe4Ho8dkclV3FGsS
  do+SwS3/ew4BxjXgAmmcvGt8+GGmPUg37DRBQbr9iqMdvTHDy2wfH5i2hm8Nyr1HysSdIdrI
  OyNF+Rl4M4RpIT+1O6mvdHsRQrR4yB9Pa8m7LtdlDKlMbn8mWfsFc0m6u6GZxEu1Fn6qRzIC
  3vJTO8PSWSfPp+GsE8mU6Dw6tfINrHlyejdbTHuxXigUiIszNDPRUAoCl2fLckm7rS5FUP+P
  WtdUuRqbUogB+2YJvMnrVCAPQWziYYNTo8RWCS6P6UGkxutmadHAPRY7zGyLZH/cjSPWStrt
  Kb9tR6pabI2jnYXIM88uMzxLnwvxdZ/jyuUBM3jlcDPn1CxMHGzWzpQ/BWHZwmyso8d2GiBm
  WOdvowoGKi1/2Btvnu+Y9dd//h1zCz5htTVwHxzqh3iU3pyf28wOJcUInhcCpTr3dxynfSra
  YeKpNA==
signature: 185eaa8ac7a3d2e395798e8b69a0708ea30e1c2ee8e3ec41c1f8a0da6b34c3daef80e4ef147947e9bcdc5116c5255c4eafc21a14f0215262d74fc92e527a4800
