# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 6
previous: aa1f4c27a3fac31b083615674679ca81ad4cf12453e74dc23c59134a6f4228a6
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
      Carthago:
        cus: 4
        generals: [Hanno]
      Narbo:
        cus: 2
        generals: [Hasdrubal]
      Massilia:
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
  discards: [2, 12, 15, 18, 37]
  steps:
  - {kind: next_card, side: carthage}
  - {kind: card, side: rome}
  operation: {side: rome}
  plays: {carthage: 3, rome: 3}
  clock: 12
  marched: {Hasdrubal: 10, Hannibal: 12, Mago: 12, Gisgo: 12}
  seat: null
  hand_sizes: {carthage: 4, rome: 5}
  battle_hand_sizes: {}
log:
- - card
  - {side: carthage, card: 18, use: operations}
- - activate
  - side: carthage
    space: Narbo
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Narbo
    space: Nemausus
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
- - move
  - side: carthage
    origin: Nemausus
    space: Massilia
    way: road
    troops:
      cus: 10
      elephants: 2
      generals: [Hannibal, Mago, Gisgo]
views:
  carthage: {hash: c94562ba3e66735e49eca7c7d3ea6f57d445ddafb7de34bf00cb91da1a3c15c4,
    box: TERqTZmZ5C2psd2qYnd/moPI+HhMeijE8N7tLICvJTYw6ODvgs0dCFZWI7UbRhN3SwGu6azP
      ztgrKq9i6ieaBquQX8k8c2IE0NJBATFaCP1MReur3grPwZSni3yWanzPGWHtwjRfJz0+l7tL
      d9A04PXfIXGpboLYN69BVc9JT2MkSVQsetg01QfBG1iQkXt1U79llFpqKzTLbJoEtl9qHfFY
      LdKet3LVbk5ruN8a3ElcHG07Kp5w0kE0in+4XOjNUw220vcqAmz0GQW5MN4hXoUb31jhEWHR
      EWgI+WRDsC5m7NptGKLG4r3mnMLuoclQRGI9NeI7tlfl6ATDXxcyR5OwmjlNitbomVqu6sii
      PZRaB3fwSkTHO70uuTQFs+w3h40Ysi2AHu+p7p0Wj9X6qZTc5qORSlaWhu8lELA2Pm2RQrPk
      c0AV7CZ/N865c4+09bhIcgfpbnY9NWS5C7wUtokkEQlrx+wu/WIO630ayJzWuol+jRCs/PRG
      N2aj0xcLPL/waOiuF3nKJnhTU+dXgGyfTLvkpilQYtxpu0FGmTkR3/ehTtJn4eOCdL24iBJE
      SevPpBML0JDwRglWI/eqOLQlVHxKUZS6wqlggJs+GhirUgg0bRnaONEJzp355A6seqCErzpn
      BkY9lkHlFvPS51WPKW9d3bRXei/reqk1tp0XpEafGeFPSM0SvCuBP4ZKViCA2j1YXmNWsk8z
      J3zsiQ3xmul+ffdu3/02p08LdoGVjRf5S4Gs4b25ub0vh6gPT1J/W8fir6i2xdGP9d/8yDZL
      u84L706ACpLh0W85SlmWjw1iyApc9bbHf1s/8mcw+EL9r7GDwdDN0XLJyPWo3l/vGq0LH9an
      zZzZadYnjgOY7SpkKmE5M88SLBIfOcL/J8ygtMLAG297IV/4BzYIJ9vMwuu1id9zPN24s1vp
      tShRGeHAUYlh10NmDQMsfSb/Z731X3Q2Dct05yyi9MbQmSOh2UsuU5CGpWbLktENqeCCeAjA
      H/WrZSWw55EeMFptM8Hp+a3dHAGh0vA97sfaVqNod0ivEdmQKenAFzK8E5BaE4EwcH5l/s2y
      gqiAIxqCRXDCt9bl71MU5CZ36XE/WpGGiUwk66CJ0YKwMnHhpfeWTd/zS4o3ElNaDakbJ0hT
      4CQuDP1yfiKAb4tv0UX8KcVYocWASeTk75jirfelRyHUsNHDlz1Uq4KhkoNZuR6lH9bsFGLK
      gYFaYy3uIA9b1O17u/1XDvZdfmoQH0+9QJ/VzVyKE6D/dznDT3qExe4cIkkM37yNan7pdhCS
      gtmTw/KyJxOaq5eOQHLmE3XE9f7mBA7w03d3BbUwieBXYtFWhIpQPaR6sjVmGBl927MTKRaG
      DCSrbfmRgTapZaSANbvYen+GyflbeVjtaDLPRwpGV5mfoqYSij4k6pAyUxrb3yY1dr7+oPTy
      oL16vRD7AUIYdte9CDI+8mmxkXvZAb7YuW3RK9hAsrVwTOrOsXp3CmQoixf8oEKiF8Y6lGJ0
      q2tgQuwMtdjXpxMFazza+LhfpNQAygz0qy7i9KsR01upZzQc3l1BwL924TZMf5wO3NwMGo7K
      0p1SVVdc4/7X7FXlLBrBidtyYCnYlDwTD1F9HqEZllD4HZzqDJh8jIJUNC0fb7FGN9nNl5O+
      V7NHmb9Nor/2SmlkUfOIlQCmddYwHkMYUXvgj4dfEqAAg/0FSgT9N6t5pBxajJj0UiBCKbE9
      ErCJ7LwAwbbFzQoL9+7f2n9IF3IImKtN9vzV6kC3HILMEn33aqps+jV8O7tUOQXkySRaLBHg
      mIAQWeRXe8bEiS3/2x30/XO5hnWXemGMnCwnPFD7HMP9h4FZTNtTysa9ZI3f0/wggLhy+Wgj
      HCymt244qu2BxShoUGSfDBmUT7M76PbnU/9xfi+hu/iStBga45XJ/1L0l/AbTe0BeI1EO8/t
      w8/fys4KUx4LV328MpTyPmSXnJ8ynhwc/8WjGKep0Uo7yhKEWSycJ8Eb5zuwrR6MinGaM5Ji
      yGrTwUGDyBl8GrcWtIsNfw7FVR58q/aexeGPXQXY4HDy+JWXNfCTwcbYkRG2ucTAT1kbFJjM
      lNXRtVPZ2hf0TuquCpO7xyKnPYQnhXnL1rRvK3sCewQv+A5nB6yClgmH0QisrQs+uwuUlVwt
      OREt2r9f07DLgpUiNz5BSsmCdxxcdGZBYbF2qjMi0FW8NzXMA86M+hHS64l4B4c/wGtTWnsI
      Yp7Oco2gtZOzHo+ebF0IkaY/MTT1zNpwIW0b24tDrdu/u0e6Vs+RbzDUFgJbe8MhEJZKSiFQ
      kaj83SS9HZxWljEr2cO/Jh3M4Nj7gwUp9T0WI/3CBs2Y6x0oUpd4t0Uhrw3mgy6vRiTcUchh
      KycmI5hMaTxAx2mlIt7NyS1KQxi9xbpDLk9VYetSX9E5+ymQpQxXH8im2FyJJTSrhUj0CM0T
      4WAypybxI+NbjGGcpjmc4WLONg0dHDY8vfRiTE2Hc72Ns/y1nfRKZWo2K6io9ngDguuG7xJk
      HrrQPfTlqduw12OqTsS7u49M5e63JsczLt5EShObmk4u2BONDckduVE6WlAZxp/OLPmbyYDw
      u7nxHfH0epI3+CUxuLXox8nYV0huo7z0jOMMtSkwWghwboI5YnMobWo/Is+2ligBxMAw6QPc
      GkBWAifWUd8yFJCd4HeP3RGvKD2M5X66CCi0u4P+51hbmf+Hu4D6cklBcozGoCP6b27Lf2ou
      wJ1u+m40UpOEtq8wIzYTFM7jR1Poi3ejRKV2/uWDgVB22aj7CRWgi29TG+/sY3u/LDkwaGjy
      nL/LwwC0w9nAjxA88zpARP+ZqojcfxcBD5A/5lxZIzi7y98eXnZ/89/KO3kx6T9e/BerV9rj
      I2KcCjAnKL73ddBvJLtmRMmaS5YVJHaZk1B9fvV16N9Z10YbA84v1FZFtr/Jujla24QYPWIh
      nNX4mkR1+N1BtQRYRTCNRHO+c5Ot5QVL63842uelHgnhw8xWkOVQkUHWMPhpvCgNxeIibyFL
      aeG2BlCJHiT/J0C71wHCkU8qG/PMurKvgxWe0LAgch28NZqS4Ctwx0sXn+0qVoW0R3nQuD51
      U/n59VSzs+9RKjWNMZGdYgGzqQ5X3J8Tt+N0jYgXngVtCcS6LjylvZCkAwDIc3HeYr4LMlfH
      hLrfzbwazX5QnXSQ268qrChkpd3pYVoW09QvrW1UNgk5DGLZlXNiBKOrevY/fgbbQ+tbm2Qc
      D5gCVr7NZ89kKCrfts8b0AXmh/5W3+nd8olHDA+MeICtq/MJgUnYIXX+22e1VFO+kBVXFkJ+
      sPPt7Gdds03zN8zPy2LP7zn283IYfgcNJ/svD44vZbBA2WkCh5zZceSLcY4MnJ7Y+Mq3zIs0
      EPYTg3gFzUiyJsBp6ihUHiYn5wCJqvRPzEIW9mNQhq9NWWnQFi8m64h20uff+FSicAZmcb/9
      tAU4MLGiIlHVXMjdsUX0zenW6tVBP9YCmAo91WG24R4Q+cLu4I5HKvXRZzE3UoN+++5wV9m9
      RFqQ7f4IYbp4lsXmCt1S2jBSuI2EO1wg3XyvJfraHyrSMXKfnoo116CatLn32sm44CfRyetP
      iMJeAcRzVN7vMfT8azsKwqut+3sNZEQ+8ZaXwMy2HLDsm1MAzxrJh56XVNAJsZ1b/ugwyNLi
      OiV4kF5mO+N7wSuxL9EyELdRNC8wcDR8it2fD5XoSjTpPeRWGHTTjdAviKxFK8TFZrh9OpgI
      kfkeHzTNIN6fB6ep9X0xon+uyZIgmtrjWQXMN1CnjO28220/df6Ukvj6ySJztARBpyjl6TjG
      Jsi9oJ32Jsid6v6eFOX/JQAHATfdwVq7+0jM6P/g0DN1hWxQdht2+91jxzCxkgliN0qoGuil
      OZLUo9Dx6T557RdWIh2/rOoSdZYS0+aQ7KOtImgXZHBWrUQau6LyzXCPspeNn3f/f3/rEfz2
      jaqiqMTGY54Mc9UQ7nQOjCFwmgey/IpNUnFPDnD4Tv7MkpZcOYEQIFehzoXIFd6lcJ+LuYkT
      uZ41mq+/U4WOLHK06jHoLgrPFObsZjoxISoYv9kFR+0u4hJxz2kI11DVBnoyDFXo5NrF8HY5
      S60Bg6XS/kp3u+UiJmmg0s0uXta204ahUTdquYnnZb4nTrNjQ9ha8hVwMY9eA8+w9MlvcfKu
      AvzTk1kWOaObUWx1f3hnbxkn+Z4J+daAkZZDtwMH6QOnaBahuKzxTcltga+SwD8ak9dTGY0H
      1gTIQcR0jW1scETOQW8=}
  rome: {hash: 8352573f89537203dd2585e10543a4141f62fa431ec286b6a20245c97cc2d141,
    box: eNhKxPhTB0ka56k/+g6hx6s43kLsDBUuB2wtkqbGBQ1oKIlabK+M5VFfxH1TFUv8JjbtcdA+
      lYbVeFLDGIUn6m6ONmUX3BUf8wZEgmXITus/nGWBm7AL1KuqejFEzVh9y7c+J1VZW3AvxZjZ
      aXZKtslB2mVrj7hWZcfXfj+y8xT7n/NIb55tqV8vSTzH1hQvvW6ig7uFoYKPw21lAlT9or+h
      yT2NxvPBZfjpQ8pF5dUHuBNz5LefpGAdwEwp8ELzz4aobn9XAwJF5Vn3kfmPwEVGkvUuwfF9
      HA6nfBC41ko6fUHJACBoz6IcYoC4/x4Lcj/4brv84sPMbg3uEf80b3klzM8zpmheyYmKNa4L
      GJILfnGX8aAxOSVtS4sojcL+UZ8SNKGCbW4ck+ahtauKM4RJuugz5Y71D4mSxvE5nlOoZWRS
      GZxrFoAr88qKXfgyiCj1+fhIp5JrG0h9j5Xv1ukcMvPeSoOuJjdOemiqvn4wbRZLhuvZvP/g
      4QEGKmoTwnmrxj1o0q+9sAGZ/ePvoxWneur+PcLMNc5f2vC+69ZQESm44BZ888sk2g+BCbUC
      ftZ75NcelvuITm2EKZ4Yw4RE+PmqQkNUCON9SWebW0w/z1yaCZ6kdwWHwQ8SoLk2oJYYbW5v
      Y91ljM0k/Oyk4v6NLI33qu1s+WqzQJ8D4eGrlcy96FNuTjHWo5tkj054AbLwtVVowGYRT78V
      UxXV5XJWlR9sp8YfJWvLZs75lkY6ezKBNS6lgCltPF8I13WUv9yDRdY80P1UEWP3WLa1mFPw
      auL98gna0d7Dc6jh89m2GLGTsRQekoFsWzfgwQtZ7v+4T1Iq+r7p2G9CFrc0Xnom+BFpCGHz
      DiJb9dQlnOTf7xsVlh5AxXW49Q64t7TjGHm9pNhuXe1B5R+8rb0bV44n+6j1/8lorSMCTyzl
      mRr32w/4hRm9LrRbnP5z2Y9B5dgBDO43/i3QdDZ7wQOKwtrUSOqoDy7IPlch4H1ksAuxgB3l
      Ry3tSKxncOX3sRHh3mao8jc7QlyN7913LdBgSUc6uC3ZAOkV+1Hrb4eqLvmEX6+RkvpWfrKO
      9zjxn6wOT7f6td/FKDs6W/5CyGkIMwltdL+tP3w/4dCmJYQLhbfsF6dVGmQXasILzBUdTxEn
      kGeH95QGzYwpL5GioUWHucqIBcW+rLr0r5/8pQ2tPSoHDlkC+gE9YOxRen0B9DgifKZD0hZm
      3h+tac+8szBZJH/HsnvZ45D+BdAtkS8i0OfnLArBqjyGpvBySOVY6dBGAn5jkMKlbD+Pb5dn
      xg1zg395+FGi2coLs44KE9FaSp3eUpDfwGHaomW1gVW5vFn2/f3tVq0+2Q0HZkbGR8TodtIj
      Nf/Z41WW4qbsidUyNtafk5A6xWWzMEslEx5pYHwZYjlZrYkvVN//OaMp+McPlHL8X+3ojAyF
      Rke4WrbS1FCsnVDJ7Y77xMHyn+YE6mWzGGOEcfRt8GuqEeqDJya2rlU/PbRICCsiY0oTllp7
      T4PfilBjO9HfZsRTeXeHNHG1VPLEQXMtuFw/x77ZsRDhsxeRFHd4YxyDWJrJ0efs6KCFjhKA
      RXPGZiF9cXlZNUXb3NhE9/Ue7+FTiVNNvnyCSw8TmSuKxxP6U0YK8tYe6PxtR2Zi3JJtmEiR
      GEd3vj/psH2MlfFl1cX4D2vXDY1A3N78ssTb3vABZfHn89YPmxhjproN8vnhUM2oOwI1at9R
      6cHi3sequ6vCrZDdiB6J90wbwbeQnGlUjC4rLXgd+q1Wt6MN/Tj+NWpgD8fLJhErTcbK6FEp
      K1Uwite3YlRNl6L5XtGoi5JsZTFcJeyOtaHRP8DCTCtaqK9ByLYBAJEe716cgXrBerIh83Hy
      1cbKnzLaYuEV/ziItnbhOK3w4MjPPbfqVrOKhqa3xA+zXs3vieWIDvWT6gixyNr7NDrOKWCF
      Amexifq69Rs5s82hMEE/PmpKEQL3sgf5l9DWOO9lcrHPL4lV5TNsPijUy/+LmWYwy6tG5XTj
      ikydrnihXJwTFjiISwpdQAdXW5T98/XqMPutUgDniJXdv9eLq4qzeCZhSpV92vuL9q5iQEX2
      0/r/mn3x3QlFhrDzO6VphyUrRZmgxY45XK+z0zbiQVXrN09XDjibTacJNLfx7us0KF3ifnX0
      dktreTIuz26/p1Qs+B8c95Yk19MML+++AKWvHokAqeSRMFoZDwShdXj6EHFm6rZUl97TSHdY
      BGAGuYyhiprsd0UOCpGfOyrFkDAeWKtrBhx8ow7HkPT01hLFum052cgNaNAF7vWRaBN7ApPS
      5zcNkH/2ZD4aLPpDhjqDF/kkR05CFkXTAary9/cAb0K/JyQ5zgkRclb4w0q6WjXKbgElBjak
      JZ/hG0POXQLzNOZxa028ylpaOojO5LrfKZJrURbbAh4ORm0t9j5GNuM6LODbvAlprQDp9hW1
      YIepM6ugEHBSvKIKVPba1FYdiNe2Aoq6jWiDlbymHq21x0tzeOCeIiy4R+xQp7gswyH72XQ6
      fy7K4kdSpMhBX0C9Zvj7oWsnsl++AWArqfpUWYbncZZiAhflsnOvIASC146/2u7ZBj3liKWv
      4w0a5iMRVuu2MVCDErdyGWQMN6NNVKszUZMrNE6aAlCAb3NNIjcpcdj6AsdXrrR29PQJaaZI
      IZx/oSMhZ15eH4goTzFUzpp07LM+bUQU2898xZQI1/QSXyA2SQ1icWXWS5s7gv877w4PLa6/
      PB2Bk6vFgIKHcrLgSWNzNsnrkDAALbdZjnwo9pphucgSAh/xca2olq7Qz32tQBr1nq3LJt0I
      z33MMiDTPvsaBYao8vDBLigd11csjbubXg00r3FlEqgoTJ5MOzRhfMasE5Fdh5G71r1eZkq2
      EUXBn6+BF9gcg4w2ZuzkwN/vm1aUt8BBwS72ZVBUfEyQLcM65hPRZMnwTggOypDTgEP6njyH
      Kq4IB9Tf8H7RHKWKpcwcSaUWA/xfNTVka81UnATiCKTQA+PNO3k2xGZ1pHPD7zMWdWtgVdC5
      vL+LBwZ1MQ0HaQujUZNZrZjQjzoN8K73hqEjaqHysk/S40KRhiNOwRNDIK2YI001BRz9CXBy
      u7UhJSk5erVC+ld1REA56T3CrzWcFWYEGLX9vXGGHxvrT/fvodTB4q9aoub+mIBF9/yAfMAy
      pqFEHXBTOsTdYewgx3Om//aI2wVqPKmxObAeu/VzrB6w6L7tXsomitu/BmtXAG/7rj5NUbIr
      nHuoOL6cdsB6RT95LnF5xj/mcJpZd/W6IId8WsraUxNKshN7w7ss3P2v0j/GQt+M7NVHJxdd
      YEnUa4rIlS9vuBmKn10Tm1/scNH23qYS22iAaGk0hK2ZouMVGeFVyBjQK8crJz743qKFquso
      oosaoPoz25BjnV7XDrug0Q0uR3a5/BnW5CfIbtuTcbspffvOHTDeXiIl8cmv7bWM9HfpuTgC
      43EnZYILDZpUAuM89SDSap5oGLCIRvITCZGDFgFWouOlv8fhFpZcnkS3NqZvKr5G9UpKwesI
      2wFuWZYyKMrrls0KY+fFWV0v3+r6bYiZNHh8Ns2uKenPmWOIZ34/Dmw81j4UZIJB3QDrtFpn
      0DTJOW09mfy5H9JPbrEnBP9qcXzMgZ1v3xryMtd7anwtEtvIpeMdhwSqJZkEztmbWlnm2f1m
      3I5pAO5rZ/s73ni/PV/jaKsq3mOe2ROCsk7uoh1claxFTT9+id7vWpa7LjMzCkrxw2Mch4wE
      sXdu2wjQr7EhwA+pdjGIazynCJYYA0df0W9PbMF4W1bd+1Ilpun036dEi3G9/l32YlusyIll
      4bxzB1xdrzhnyHeDEtzKB8QM0Jmz2gkdHJJqjmsZTG9Xnrki6b+7N3KMPKghqlToh7S5bQ7g
      rVvFuyl7BiwYamsrJTd45Vr2lrUXvYdMNzu0XRb5vsdWtRj7cdkOioAobxaF+7/wx8gzWHNi
      eErWOqNROdvAZGLOEGQ/gTOyzqAEnLjDYEmIuup3yXIgyvoPu0JfiszDdtFctsdRIbP4esm5
      2ses+IIk2x1U7wbF8PK9m0V/aQwL2I+JN1b6m+75FSVf5U/rggDWouuVv/dCGcxyfuXq0TgO
      tIrjeLSJ9F+RSSt2dBElOwuunMsj2wxAwpe74wBqbEJJj1P5Ngt10feYA5+rfWcikxhdxCfs
      nGWqbC9FYbE80QKD6w481AzyqZpOmkDlCLDxTVia1XO298zEwKesAmU35C/fsfM7IXjPAftg
      2QMUbOjn4I2NVkTEMtQc/peKjhdVfxDRKDrGqzLd/I26lA==}
record: AlR1KgetgV5qt4hSrIEYaukiZSbLPYmI3xUskdiOPmoPnbr4+EhsX1N+/vcyaXEEqxwNFC3u
  GBqlMIg8Hj5BRMgo9WutmMkbQiva8WickAcqJvo7c238cQ+jjvSn6PSF8hqcCUUJWbDX5uja
  ZM1S9z9AfFb/E79hkv/UDPXo3Kg9uyCASoc2vJM/dbLLYcqVG/Xb6eAKaFa5qaJOJYusrUZW
  JZl2BhkRORvUTVZ0E2ZH5zePLKQGFmtLgabssKg6XyFZM19U6SnfFlwy63a+P0fYDZ/NFhTH
  PUpkXYinkK2M3Jta7TbXDobXmQCm5yp0B7py1Xpe2KvtZI0WS6l8n9zs4bFD4Un2sRQrC6Ij
  iF9Z+dQAiTmQCrO/gYJSYWAwzqc6XlYy4CD0IXRMJ6RV9FbTsyfAmg9yRZ4cdbRHq6/ss5zw
  dc0eKROVH1CvnEmzw1OSc0kf18Eml/2z3f62d1/AVrxZDy+N4HM6fPfkonF7/eiM0XAinQHV
  1vscIvrZ0me1O50h8Ki+LQa54LjY5ODvtqE0D6QK2Mgg5IX5/+auODhHCcILcd6p8xuA3US6
  tGX68Y34OCY5sMUNAObfGD37gfayGykI/w+S0WGY0Kau85lR2XOhwqspBaN/jOxs4vsu3OmC
  UWEpH1uq5762uKg+Pt6lCT7PHCX8zwinl6/AKzMRWTS8psGEGYfFnM7wREapPRip4lyJR0xm
  Hz/cwbss8k3nG2acCYNgNfeCIK7caGD5ka6OvHA44X3VjhYeu43kVFJebf3rnxcmHaISswyu
  1iPB1BeY9D+eFge+tAM05/BsBXtNGuNiKRDN9XZ6SODDdvmyYOfGxAycKYVYjC7eYnLNqb8X
  8pALvquCdsorWoluKCn8OECvE9wficUZ2h/uG7HXBu6VVkvQZi/0SNrIojtPNO/BAOTymX/T
  xSVqBEQZoe+UcK8wraIEFH/VdofS25Zys7C5qAFFE14RiDm7V4E76sNopo7MnMyKHjGtEyU6
  pvWC2OSr9cpt5MqLbLhChEV5PS6AWaeTbvT4m1TaRS0Ozidywcq4xlSgRD7rG7HytZ6D623l
  nAQEYeE25azqpNi5Y13G2surbAqGK0MIi8VrfQ8lSlc1JroCiKUT2aegwkIGSKIe8AusUADm
  SJFtAcel5X6bF7wM6JwyhTH5qkzVm+HFwRkNB+cXo+dsaSntGCsD5QCzavPb5UjtWf/xhIfK
  Rqir5ZAcu1us0IfS2Y0G7m65G9womow+n+yaKQ0sHmpG8n2elZTJLyOke9r7GhoGk1yWAfSd
  oditUKaeQImpo/2I95qG6ZzkI43ge7NBBhdQeV9WK7WNdDc1F1RoojXAUQe7MunWX106gh1l
  +rQptZbbXOX/w5p7OJm8LZ+BQlmuW7AF5m3crtZPHUXnCjf7KTPgUS2+gX3MRiRvJYZJvtXM
  xMR9oD9F84Prg0U2SZdKh53XGiEsEMQmTn94UlW4ezwBm1O/MiiyefaF98QzLmuIR0Am09e8
  krrQacdasDn99NPTaRDPbzotxr00p+8fSs6pZPFoZ6XPyDE7V6qyLNeayQoDo6UwJHySDmlJ
  X85SoFV16HvBT8k9SPDyx23LUU7ZUDVGRfJkejD16prSwIIo+vnAMdCyTcoHs4y3I3k9K7UJ
  wH6PSi/gwy4e8lG9g9IwIm3jm31k19EhpZKtCKWxuSq4rrB81YDPyYWz/b+NFx+1ypNWs3ke
  w8XFAYUYnNQOWWVONOTSkQn5HlqSmU4YaGKg3cAZU7lH64ri5BDIyCNBE1L5FZDnefClYARD
  ZQTLUADrgwMobnFtv4H2eJJGIeLL4jePhB5xDFtBiqPz2CEgn/JgyJkJ2+VrJ8Cr8bHFda1+
  NnZQM+ReqKZVb7BAAmVskD8jYdo95IC+8i8ogw7K+uDJVUc6u/8qbEH8FI8ryNr4TEkAUhof
  vWZ8kBZrqaiwnULKE7BDmsiAWcXNu2Mj6PjnVuAZDvZtTPAzS42iU1QAEPxhDhgGVnHBK1RP
  easnkocNWhWDyjtH3gycx13CjXLAplltNYv11XTTmKlnwYavrS4P8TCG3cPYtPn9UCnIg8Ub
  5Vm3JfvBmG6jfge92YoIaf+U0ZOZ4canqGoQv4ixK4GVszuBBgrgYBvVfoGQO3speo5v/WPs
  Z6sM4/jpVFzqOKhzlctwflY2giePN4BkIc2stx47bhodXWh3n5ajDyTNNc5osn2GhJN5xUmI
  BAWdDstakNMwwnwaPqPiUBIR+yVKGlZ9Xm96I3SOds2R8MnGxX6A63Kxm2y5axAUjVBUvPiD
  7z9kFjF6jD7rdMbTGwLIVKGqh6rGFGU9KDWP1qm+1IZ5CchDmpll8vPUuyV3/4rugU1rm/H4
  6PM2quz3pcumq0J3QuKpOPkh2eiyGGS+H1dR77cTMsE/66OKjzSxKYe/Ulw6ys6Cx+mCxf7G
  PIRGlrPcU+wk3EVlcUq3QFbIouZz3koXud83PREdYwHrtoxMGGjNS1iYQGaa/CNXCZeQ7BWm
  nyhpc0jJmFmJaAoOlXKB54qPxvpx85cHdn4lB2mokKXPF06SPDz66RtPVVobnXawU0lrj50a
  qXIqKDZt+55mU0N60dY4PGBEZYVOrNbKECCfzMOhBsaPJRHOtWZSZwMWMgTOxFFV8LJJmNlR
  UaAC6RlzYyg/fVErNSYM8DJQ6Zu3sdFI6x6a8X6Z1c7Q0A5231tMD0IZxaDmG3yXftn9VVcT
  VPXbP1TckVhS7cVI60IF8YoIG7eiPjgJn7cwt7G43zcd5LhZEgzSFc62yhsqyelSk4OSKixN
  BvHSN+56McTNPDehYrmohQW9MRRQTajx7L5QiuIRn11GjXybpWKJYSozMcuJNcEKuCOr4frQ
  KUwE/IQv27sFCHYdVx0ZoA6ntgecu+IcHo5Lby4Q4cmmgL+4EVNL//gNh/owopZFasjNdlLe
  1YTwyyqt/ZdHIVqL2EmzTxdXdaLG0opFAFuH+ppIBTTbuZh4kt+EBOOe6TOlmyURcNToxv4Z
  HRwE/RqOGbXXucZqyEMbc9/EuVlk3/jvweghgoXar3RjQyC+JKgOxe00i+TmMK+3Fup3kuml
  VFEPS7Saa8aeUCg4EBn/x9Kl6nO6nSMdA80mgFBQTWiz4zVUNu3w2eoTfxLehEFl0tTQ8vpx
  t1wZ//7ZAlppnb0MZMjDoRNl2Ky06+UsJ2uatx43VMXdvOMtwlyzvwrJgqY4JJefh1TVZB2j
  8zm3kZdulb0CVPOgG4sVVp+dCw8PKWbdElUXpbGYgWEkd0aG1nDNJ5fCP3EFQMRLd8fKWA7y
  jyFpqPkKM9GqwSP2ug9Zw9xPFmw7v4lXkfYze16kwgtrtS/9+8e6G4jTfgLjLxOs92uXak0T
  PAjzRS8ISNsdFXL3dlQvQEq8qYuxStsFBOODJrqJzGYjy7FYxCKT+sla1h4PQvStpvoQp7CA
  XDSOBTxs/vyge21QJ+MWFvSnTnNCEZjAFBjufMl87JnuD6uSdx8GVGbtiX0dRfDpFhcuf4jx
  XVi0hD4hmZJ391qXtk0wgAcQyfXaaJmNvOWYeC2HcIFnk+NCxpFFHOqrVQfSEZB017RywSyc
  wNdoKI7fI88CNvUYcv2ZQLnAkYqlJa9v37S57C1flQRuuRCNdbIqdZnKGV54ON+PbBQ6IKE8
  Ww+AKLwmQBIsTG8YFyMuhV17mxxzIMx4qCbje6Bc+LScjHQhbxcCa2Py0OZ4as+qHlP05phz
  Vz8tZHbieQpgMR0aewbCEEoSqnTl87XkKov+q09cXD5zm94GMQjX+JUU+bKKXvxROhDC1XBU
  A07PVRJQagPOrIVw/ranQRL4Y9h03BzAam2tFraWdEr8/PlKWFdBlGZ7xXo1GTgr1wmQkwl+
  sRxMtxdhokXbdwQOXd3XrtxzFEaXOSoSRjIhXHbnVKO3fdi5gvd06Qrn18eyBudg24K/U54V
  /C4WGelzx0584i52u+k9XdMv8b58fV3P9blLkFSjRETwA4Q6DSe6qpBGp/gbKsqpJ6ySeDZW
  CTbNay2CVecFdms+ZohmEvKCbDrqadWc930NYmW5W+Ypc2/pB8f/qXtker0nw4g1D5nxe3/M
  wi0jQTE7V4xO2cD7hwAaJEv4IePlR9m7oCZuXbGYh1ztAQ2mI/MYEUh5xI8hXkg+ZDmKefq5
  jE/2vAG7fJIpBo9fsETOvGICmvtLKeyilelTMCl9TaB6G9rZNmB5ncPq4ajLXY99pkijJBJo
  L3y0lbwXghamWFRaYslwS/lxnuoh4828ik/c59l+9bGri8P743g1hGSXhB77OiMndvOJkrhq
  riWMmgs2XzfBH9MPOu1iqy94akI4JxC/EPDyOiKtAx79Wkd+A0hFFK5Py2taltDxBKtw48a9
  eOg1dzcJtNdkq8PG1t0KG3lHpVg/lP9frQIqN95zO+QGvoXZBPxVv/V65j3CJy317jpWmoIo
  0ZWhYhL3vvI8Am8L31BV+b7UDH9D+TIR6auhI8WaGlA6CBxpmkmwRgljmDELWAxMJojejsGz
  EQfrMqr4plZVeD/p241/XNGXqN5ymdBQY6YYiWdjj+XDC3Lt7PIjCFHgIXrcaCAfq0behJgB
  rC9zU4ozDedRrNIf/subStfzSYvuoH0wqynVwE/ieuuX3yDa/T/uOhiWUcWo/43IJJALTZ0k
  us9N4IWGgbu9Rs4dKX9MoaF9/e8O7ROEPLSjfGxY1ZthccEw3+JRDzwUYP3yQonkL8dmhKFc
  HNx1pgftA9GuLYleJ+buwsP/aUhI4a5aYZv/QQdKWsqGWJFbg8udpPgj+OmNdu1EQRM6Fdor
  RMia4XJxmXDzXCiorFM1Ojwxuhlt8gAzbCZUmd68rTdleNoBr3qLGDre/edz3kopQ1r2aw0Q
  OzJQZXwtk8Ks9ltqS0ZtgbYQ/IL1rzViPgGtnGpfvQ3rPISL6E4y9GTvP1gBW6sbNkogqaDw
  gS5tbfL7Oxx7GBM8S4dPc/1A8wM5povXsRzVOcAcsJ0qhQKLDZM4YS6DO3E2OUzNpg1VCv4E
  IqtLcgj0LhmaD5YnzluhWDFPHZCvmwlO9qe8coJg0My8RP6ZstQCkZxj1QuLHIuv59JQH6rl
  6tDGYpojylEVnDFji6L6GZTqTDJ8+2Q4Onyp1xCwc32E8VY1pQ7E0pe9noP2GK+zp8Zcn4Zy
  i40nrEWbZLIDJwJqxDTHVLiVadOsHUp4Fk0Hl4MdbEWNcZyH/NiL/BgmEK83VQ+9Gn/oLTib
  9miYE3rg7PVi41LAy/Z0OiUH6xLd2LuQqRgEyR3JbEHHAwVEZ+g/eIgj7iyeOlN9KW1JSvhX
  86WYicpVNXQwAIWVB8i63GrxjLdIEQIguf79KTVegw5/48ILuwATuOyaibW87zuaOs/iAayp
  8mE7nZTI/xKtRaBASmH/pPZNg9wQkghSE4d8xlIVteeatoxCTbesP6XK7Ahjp6eIqmQwOWur
  seFt/zJxTx+qvl3VyhXHewH0ov4yi2uszfMI4DacdfcyqcjA1QrirKo51LeZC5kc8ecdQF/5
  mP8MWYuP+DMG7iJO1FDicJxImqHN8HEVWeBp0fUrZiqcAqJp282gGQTdIGabU9DTRoDyrfAF
  YWIVq29WlZl3RQiGA7s+udxcx1UTrCxtH4x5NiuOMVxjDzgdmYgH1vJ5BArszrN5zOqabM/3
  lWVZQMjqyuQus6j0TnpuhAQLMiKI3AzghBVskD0yUm+uaqdvA1gr6QVJD3QflcRbDPPN4zYV
  LGYQSFjQYLH7l8yMV1Pv4rM+0qYrOV4swdsKum+rzW9eB9XD/HWDuKzK/W6xKDwBRm/sb/eH
  fYbP3iKdBoL+sJ3QO1dqP2TY1WywkEAFJInL9c6M1tFVJ2TtKRGT6AGR9MRGjWAMcXWAhXQn
  UGyzHAGHs8unHtpwGt3AQn/FUjylf8P3ebAqLBESkkLw+4X0x4M500rfKRhQQVorGNA2+tvP
  PXmhGiTduqehRkfhVDO/GA/tijHZMINOyWAsA+vKbMnaGWX7UnKMSRT1bRDnq/UgTDazrSlW
  aXZ3S3qC70/KHIwLelWtcW6ZaIDo0Xb5oKgxSMCiwZlcUEQf98oXAfiWh+qmir4mzdetboRu
  WT7AHLYgr5MiMqkj6EuPiP4y5QxlknxCJgzaDB/mnDjPfwljpZwo/OfkF9RbSFAyXcUPvjS2
  qkBc8SHorI7b9vS5OdzujCAv3cOzTSDjXjtsgY4uOKbuMBxCNY4AgYZHGbS8VpFUUecvFf1i
  8X49LQbe/RkD2vM8Wv5DlduYcYC9dStcb9GtKr+CJ8zj3UrInQ4w2QLI/I6JO8lxi+couU2M
  36jj+koYG5LWkX5btz+qwAKYmUqbgm8Ip67mFB4qefntFxsh6zY0Jn8POxxVyWVLLrsXq98Z
  1Lvbf5adQzuqujqK/uwaYjdvW0Y5XE+JK3QM60tetr2LBBoMxOXn7VvX1QmphHtFOUkGVBGe
  TM0CkgiJ6h24bJ0Lp1BUdB/1/KQdhF0R6cgqQYP/e5lWQzfBmQB2mdpFvgM2XkFnkgPO9MNh
  Tj7leGRYs9TCH5roY4Jev1t+ToAWoJtQwd1vdLytDbZpGHC/gOJ19oFacS6th9iSJYW4EXOQ
  G3H92qFDDj5Cps34o2PCdTr4TV0OgrXvPbw7j3o8BjBfPwMcnayLmPL2DLju5SIepGOg21eA
  5LFTJZuBEhZNJSaXhOZpztkbT3wNQCt8YEiUKm1vGwRawei+yIeEXgW6RzySGeoO+wpvJ8y+
  uVUoJSxavTKpyqv4SQHq6YrZNJnOUIH/LA+Nsivd1JSccJRCetdJzkHZwI/tIMxWMkdUakVR
  LlSGh2pgI51+5QfEr9z4hdsluqWQk0IA5kdTyNDo1LKUcYLWDfBHbIFhF6ojO2NcyqIP/NKY
  VZp/PcQ0HBQhNcRkP1mntCQxHs918tLUBeIIvnPlJcpntTD7OoeXt1Ot0+YFAx85B2RVNKnb
  OAa+bS7A7N58v9MSwyGPpH8REarC+ZCO3utsLSPRgBSjrOMzhv+poVa0E4ppOiL03nKCjuMK
  sDxLnds/JRCSKbKtGBbbdLcmq8nqOSmHXgnTvtNCodvTc0QhlSLxpoSx2uUqdQrPGkeuPrlb
  y2IOJOTh/Y/X2uY2w95Izen2bErCJVJM1OB8Chv9eV1X3ITfENvJfdD0so6Ok1HkNwFZs84f
  ZBTyx8GRawt1TjWS6JQpA5GQ3nps5Y7QuI9q1a7Rrr7uqn2YoxxNTgphO8gXtnFCQKTrpUsb
  /mPXnKWcYQxINbECmhdmO8IwwhQ9R9JlOs8HNUTiUApASDNHWvfVc1J34IPNrp10ijYN/YR1
  fOiDkiIaWYrfNw3fZjRmKB/UsVB8ZntvVmNXpHygY0diSCnZxsxjUbfpbhsBHlkC8E6y10uY
  9E4YF/IMZmXmJpugoUWMGc8bm09nNLVVfYarvuuk1lhVwIzVGW1wU8pkhM5cryEq25sibSe0
  hXkiQMDJAYVus72vJhc7Owa7Qkset4DN2oWcAmz67mkj8fF7Yuzxka1Pm86r+M9SWkKEnzDF
  Kt/+RryGqlEVArzELB8j0/Wd2H2eQaW9t5yLYv6/r3Z8xcwga/Hm+qgQCpBYVr9swoIKXr2R
  FuCB/TeHNZ8I98ZGpvhvB9brU1AeAmyHg3Kt3EGTkHU6s0TIpaxYcOnt15vFSUKyS5LKWcYl
  pdwhoykhEv/ECq0o/nauU2SGylqM5ZS2E/Wao5q6w72f12OkU2qLHUb45mhWevfgQwNAb7yC
  jXpJD1QDet0u+Iq/DZAsaqNPeTlf3zNquEh2wsC9y7NOJgMNy8WTjphD1xMuwemRMTDhf4Tq
  oBkvU89rOQ6nubz0ag5HbwXyPinNwEDks2m3IS9zs9dL6+6UglECRMrd9rIcSDmxn0dhps3r
  zz946FI39xEWwAoU2NiLWaZsOJmlmaXl6JkTsUV61HAChpyOnR/MWomG2oue3Et1uu9c2UHN
  doiitY4hCp3Fm69ZTyBgMRmvzcDF2qCPUoCeBDrpwk5bLATSyltUBkbdDbGd41ZChWi+MKfb
  04tm0auUYIwRh5NMAwdFpuJPhkLcj5AWpgRLm5Ntf1tn5ADI014ULsw7x5QpS4yr/aC/PIQu
  6BMD/ks9xsuvsZN3w3JX//hT7F6n6OfGaovQYX9EZCBKGSHWoFJ6oCP0w+4sRktKGLb8h5Se
  Vis3Lx2rRlzOKOMwcdn2c5XGpsul+rRJEyCFjtZwrOiNNCiYvdv2T5JG0oeermBSOEh5gxEY
  l0jqefjxL3aw41wDgKwMctqmJBgLy2QF/3wGoQZosWbXPfBLz1i1Rj2g9qXia3RhemocYFnZ
  YN9lYgSAyUoMPHJ3HVyUpj7P25ByXQ6IgJx3h4wXViVVq+TGSw+yLnXJYiZg0t2znosXtiZg
  804HVRhMOo5ZRAnrvrA3V7pyJ7LgbsqeyuA8nBQNhMFyykQBH0A894kp5+HeRAKbtdPPgj7z
  DhbrPie4y9K2eefhjE1UJ1Li6vk=
signature: 7bf82d416c9293e75c8766b9ff70b6bf7e0b3f43a185644a0f275e842a564c810379f002f8c102c4af07bb041e5a7c77310498614c7cfe2d150bb84cd263760e
