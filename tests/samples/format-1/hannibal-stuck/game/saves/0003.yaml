# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 3
previous: cedb8b9785fcf07606c5d3cd55be9d50a8460de3aa545581d30ed7f0affc3189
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
  discards: [12, 37]
  steps:
  - {kind: next_card, side: rome}
  - {kind: card, side: carthage}
  operation: {side: carthage}
  plays: {carthage: 2, rome: 1}
  clock: 6
  marched: {Hasdrubal: 2, Hannibal: 6, Mago: 6, Gisgo: 6}
  seat: null
  hand_sizes: {carthage: 6, rome: 6}
  battle_hand_sizes: {}
log:
- - card
  - {side: rome, card: 12, use: discard}
views:
  carthage: {hash: 60e146adc7df7c0cba575b6c3863f85bd0f89688f734778de0c38233a75965c6,
    box: g81/CXPV9yP1D+k2RmQsO0Nehcfw0rnnYm7TLK8xrm1Ae3mAeEVLk6CJmJY4HUeqRbjDuZ8Y
      8oJTvgG14e95pw5h5HrYEyNJAZ87qIOWR2yWB7EI+SA6+V1Pcp25eBmO3qDAD4fKDBnLjZFb
      X1770J2E/rN1Vp64oN4xbPQsDCxmLLEXFXO4AEIo6wESGY9TI1gIsoGKjfefXSBwwRQCFWnZ
      1KJOtK0oz87N2+S27u6mywlwZdVgwWNFQ47rUHb4HJPGATVDN64V0ymDNO4AJ8BnmW+tzP8X
      CnQou5P2tnkMFuPJe6dAHbqJKh7pNkJsAdE/IUjIGwhLZ0VHKCPDswQVmVE1oi3r07KME7eD
      hp9PMjOx8Gx1zr3gSwJnRw/5EwgyO5jw8eHTBP4DAyTxL9To+d2inpEFrqvnzFZser0M+3vN
      QbDhmy0oaI+FeQIzyYMlx56HvJZjptal2xX8jbcJpR2R+Kgo0sUsitG/cOEMmQ2CuVwUcSUd
      eptNq5oVUMIJfoPLXWHGk7JVK5H6qm3N73VnWiMEUpEAei6LxENv4R2Mtbg0cOm2dZST7d4W
      Byqb1a+V13uVmVL7XLR8GHXqWTr0YWnvWeOExmNoD+vvucIhqTdZJ7LN7Bp7fxQdzBP2MFZc
      4oy6W/3eoUnYfBb0uVO27D8dNLVVw9IAX2/VKsddTt7YRvjGoeStnB8Fk1D19oC+eG0AKNYp
      K5kMfUPFkcCINDHguppqiuaSU3wIcmHCceRxw5zZd1ysBagTDKFmmKVa0HkXNBeHNDRolr0L
      BDdBkR6hJO9xOjhBQYndablSddu8mjAoYA07f/VlQ4mfzcF5q2NXWi7yOHGQGfDMDmI5VGa6
      UFD3Fa9+J2vR4IWqKxlbmrFXN7mwUjbRHLd1wiZz5HyPjW8LoztmyRCShvYXMlsaY5VDlC2J
      I7eThdUchCgtqZ+jfeW1DkNA4NaB2mJOdr9mh2/T5rHZYj61kE+9c26HZqcr77GWfGKq0/Zu
      0bKeKqsJsQ7N79JXXWM07UxM2dHeGLt0jETC3kcK4AlhEEC8eTIQiKuvSCGdC98iXXpRxA3m
      3G+Prfu8RY7iBsSMRZahdtJ0RE+PeVh2FCXIw3blXxakXdplFo73aIq5zPoxZkfcHCM1zL14
      qKJork+puQ+8xI2plRBfVulsN7IIBX5w0BXDyzcpOPGoSSETd0smjlvnJPOpMkDgo/2LerM8
      6s9bhFv2ixFNNMVzUe+2/WPWp4ZRoUxyiGplGy/n5T1chDvJWwdPHs1YMv2CTb7lxXiMaWuH
      5eVeFhrkfDIjwvnrnBG5Vx3FfzlqWCQP2aSI76dc69vrS5OFV3S/F7Tkv7tGhAMkD4UJL9Ys
      V4GZmine7dr4VYHq87gemdLF3KYROYSNr8GFprtaRXowWhj1hhlAS507Q7OAtPvOfOrvvnCT
      RUdO3f00BdtcBDx9PD1rT+q1l/+mrI5iUgZwlA7cA0kCdvehsB3BfSekVYzFDER0C0YDrN6P
      vL4mIbWbbr27T541n+dB32KCp3HrFKvoRuyFgQLv53szbyGBFteKHQXZMNtjGHIE+ToNZb1U
      7wVU+t5i6jS+emXbiMrc/xsm3qnSAUXZlQPmpOt51iXv3PBILvdOkF1ophlzKTAeBbsD1l2n
      0uEr39WaGeM/U6CCruiijihALzmXRpWltOyH9Jca4jXX7m/o+kfHZctr0XYW0GFXxeGYE/Fu
      FKYw576vZLr/yNaSLxzyLPoOcQHRYcew5ED6uiq+6/OmNcodViJYb2WthrzAiSgFThzHI9Yw
      G0oGn4oknWfSkRdyUyBSCTdldp33ppeKQqhkm9CyWkAcwnSVE3Yt9kAyuGt8FUlJbDwMYTOr
      ZHynqgi/6Zm88jsvC3dKdFMnGPheVBrW6/eMji4ailfiS+PXrZ4/ucy+Qj5ITAnMsZa+3JGy
      TA5q/Th7x2XuTCjuh0LQuK96L1Jz8wVqbT4W+YPWGtuRin2a2ArBbj7hMwezsXqv9psoPOaI
      IzuRKsLvJljP4dyHOGCrGHpycBMGVJI4wkRoNjb3z5e2/TgifNYL5KHh1KMuxGDraDjINUTU
      kFdJH4OgB2zQ3ANF8lR+i0peP7ZmddLWzAAWHthK17fagMe6eyw5U2sEPHkvnA4TxBlkQmqj
      vXEukIBCw227rbthlujW4s4LuywFfdn0OI1I9Lu+Bi7E+PIH5INH+vvyMpjvQkGdOl8ySKv3
      ymtZPu077bBbkB2/f8vxzo1H76FAUUpLEETrSgKJ8cDMGHhZhwBv4DaVTj/N19/OHGlNGBIX
      5cGj6l5jCn9qI0gEbgSJgOX8eHEoWOrJoXORRv4lMkLSk5Efc1JJXcCiwWfoxuRbPvFkinlM
      7EpdPZK3IBuMwJ8JYrCqyp8P/poEC2ckH/P9XBR7rkAOAshkbo+R1K5/SUzaxYQP12TGl2Vt
      zRx8gF+CzpPBML+k1MU8bMQfUxpa/0DkUp39+/8iSzY4IFJMrYUhGnc6uMdAfF76h10STBad
      6ehIxvpN7M9NjYyvhcQqT+4nc4vkQKLusNWw2XLRSeQSSJU6JgXH2eTH7l/b8xbz6b9hIK43
      2kYc2Xg4FGdiAFLKohzq6YViWmgmxqeNfVRD/6RwbPwtxlaCgq+brurTti5iW4G5LyyjwyaV
      Jr/nI1yYrJ16kqPM63h5fR/QoYg4itCMfVD/NApuHBUNQ5sZZZL7Z3UTO381vANzzOVLm3Kk
      1BB2koVxBnwhFxWCLa/INVotjp9oOwc6EWTPH4kHM7YakZ4iuJJTVu6J4TL9CT7eyl0RfXNJ
      7iWRpiMaLY3KpHi1Zy4grpKF4ENOR8CBK1N6tVhFGO998f7wN4dVBdhFjwmJKCsRZaZWuaHJ
      UIbTyn5HcXMBaBrlUjWq0DGq9CogIwhaLHcTcltKHfq3uGusMp/mx5niJC69WaGiccN/4WxW
      HvZW16AZWtbNfSCoy9fMAuD8GthONzNW5Mvwv8ABdoehn8VzVPjto1ICwIYVkspEIGS0JLKA
      95LR9rr5ZHzYWbyXdY3WbETwXsbKQIeTfUHC/SNbQUdDBlm13vJSF5lPPnw3Rj83fMe7+rCk
      7qcWqnhn28FZv2AF76lJ6yvmePlOruALzsCXqRt6CE0Juc3W3KADEONOiZnfFGm08kQM1cdA
      Wf3V+TfvsM4zTFYho05CJOFpRu/KAmNfF895KzaJjJzPIWNiiufq/WXrPCgAJudY4oRi44IG
      tUhvIVqYx4PNJSitwHmk/bFQDANUn4ycgN152e2Da/2cuMXPmYJwcbBEypC1A+XDnynPzjyQ
      loxg3f8bYAij3qd3qX+rlJNXC65EXbt8CXpI876MJ/jsCIBS64o1UOTm5KyJH0lTbcrk5Ol1
      zzRGVSecuRq3AB3Pzvj4fVLktvZNaTf3RWh5sN7cMiKqdYhsd2PEIIAl5lfDC1/PKAeuIHYL
      zXNVHKYcCCqETgun6p5umMtK7vb758ZYuDrs4SGdmsI1Z7gM2BG9pZHSfEQDuuIBvVVvnfxu
      269rZfFeGkfaxw5yXWQW69Xe1XlSJncpFXq1Wux9p3OgHxsJHXBz7hLNGCbHlX3o7veYGe9v
      R+NlDFCAScla2gywmHOuhm+SRZevgxtUn4AkTCuSPL7Bgz+Rdisdz+bhN7npHFRcK7jTm+cV
      PpZyGrEcspr9oMunViuI5XgZjiEFvuKJsUNQAxlCq8VKqtTNoTlNsFzPGGRhi4q0/7Mnh2MY
      kYtEkXRPrH6p6+xLtfBZ0+EKaiH0SYHjecbGU69WQ9D5p+j4bvdC+z2xQXWa9YrxMX64B0/C
      EA/YcMDdjcdy3C1LOage2vyzvnEcR1aYclil2zwFfujE60coFSaOT4FaA5+MkcweE9s6p+Jo
      G6o9eyYlGyTlZvHZrxrxQdMoP2cNRyM4FZOlBRgz+/RvRlhH8Ptve0dGYkKmvW1F/Y1qu+jQ
      FgUuEZkLlWfeeDr6vJC1rqbtJxOJhQ0uoJUit8dzEtWH7q6OcTDQAG/LKz3DjMkJ6D2R886D
      riJmMDvjm0klUXfmTYo491xy9Muls/1qRDuWGwtLn1yBnAiumdKCKxcZSGLkt5dpYoqMhpbn
      t1TqjShyvQufKgO0ysTkX/WjRIpuNach2KM2tFGP2wvXxVjeTE1strwVBqt2tyTVAYSonJsW
      JozHgh6zWegmZCzxwj1e30Z3jgLyjC1YpDxsK6uriAZxz4frWqXl/j1wEJ5HyCFXoNKA/s42
      nUI/yr7avvk5PKSE2ocuLmWrYE1uLbZlO4PZiwMLuHKOSgKq3bqvPFmYwTMnHLpVCHxaKH1b
      n/L4gXPUyN7hh+TH3tOyT9W0r64zh615/voJR/vqHZvexq0KvADT1vhViQ4Ja3RnqCm3pnFH
      DUggdUpSKnb88QlXJCYzJf6MYPctTbus5cnDK7n+2+TCfVS0D4odWhLFmny9rQ==}
  rome: {hash: 3f4b28795b7fa4e59337baf7c47fbfa06d96f6e626a6ee2683b8d8232c91829a,
    box: KFZX4pJX/3NUJ7IBUmTKFONyf+4l8Su61O/F/4KwnWKbaLLyE9r9+gxISaMrXyijn5CuYo/v
      B1LQ2JAhLzzmbpp/weGf591n6YUjTfPpRL+N90rzPc6ZtVp0S+ePcJA212YKa8oPJZUjl5Xw
      7pJZI2mAioccUgHtprmZsX1tIwCr8dyYTyBNlIu21kqMCzdbArfEZ7TOPQbQjdm9+43L3BMg
      6Nu1IpsyjAZC9OA4j1ORGa7OLNeknPNG9dnJgx7dI6uoslYlyNYpMPeEtJ1Vc4gq4GlNgxxD
      tnRmLNmWNje4FLRbZP0ZuUoHbxFUH8k1OBvHo4jyrEDRMdmHLQ4iYb1Iim3I3YALcGgR1OsO
      FMrilTcKO8jZOL9MZt0ajtwlkQ92FfQh95qNxiKO2CWHgnkdHdBSd2zGsBySEB/BFCfhEAV6
      gqanyFrskKT//3aeEWF53Cp/MUV5u8GkvnWe9IutdSHUfLM9eTpHElGcH0dZ6rdMlweu7ExO
      NQBFSxvYlhzKM+yZRNXB3HAmdW7WNm7wNXTqJTTWKOZXc70CPU9Uk4pRSlafgv8MBHq4j8UY
      R21Fyc/L40BpW/OVk/O3sqxJYES4+ehlWMXUHxfiI38U1YhYyAd7YMdMRhkvQMa6W5qZVl4Y
      PTwycLt7WLTFQjEmQiprcn9FckfWH3GkPzLXovv5l/qbVm2jtkJ7qYS4QCZG/KJQZP2afHMo
      zpxPfNPDH8l5LDK4WqiAhb9gWTETZctjQbgnAYzRHgVcGc7ljwm9ArIpsC4yXBuBxQAE9QYH
      m5MlbxlGWrrN3Q81Z5jqixaLuOJwa+AsjqgWTIvPQu0V6KZ/G0YJgmsT3ObdXVQIeMIaP/wt
      HSoCKPpqE0nf/ANWuDUu6u7aWzAUBi4pJyHj50chgS7swFr0D2xCenge1Z5nXp2YSj/ti32b
      pNP58kpBTvQ5UMwKC9XyK3UQZ/80/upuo2QZtMlHPGmbQ1B8St3QEFBlIId2m1C8SAzvfqr4
      bAd95tHYZkwjhKbgGAl4HplxMJVwRcB1pRPWzru7+vLtkTkkf1OHkLEI+EQZHddWqC8z1DLH
      C7LxaXBCnvRN/PIeq3axp8iqYSmnR8jfTiTQLsdbVv6wJnjjJwm+vEFUQNSYtpt/lJwuT1gq
      bkECCkkJClcjIEQLyUb3Kkvv9xm0U7DgGOdLgoaKU4AOMNEKOOdecQ73VHvdqVZYPQukboCp
      WvkxpSoSPZxI2bwJg4nUYCETigIQOVTWoE/Tv13JGnNuNsgmXtPHnOzqfKqcs8LVMthWhVbm
      6ullCnAzxjnCnxdNRNVY2XjvCpyrdKylwXWNUBDHQg9uleEneLQDjZWPCodwuYx0OLcCeiY6
      qfE4XBaM9iBiwjGNKvkLWO9ufICJXdwKHpoUIlCOcz4oGL3wNIQyLQlsHpRATHyAoM/lB3qo
      NIHesPIrGe5lZI3/hV4b+LwRq3r8caBxgsrU+jLSj/NewbGK55SqQR32NDVmQwNIOlk+zkxr
      Yx2OYL0/TADcpwkXZQ5UjYbIlmvgM0kb26fEZCOZ8sZPldT4Hu0GSZwmJGK5o3zO/CtQKUnU
      ixxxXuBAV+J6Z3FoTb2YWusvO4G17JSTIsI/HAHjru2SeQYZK688ippQ0e1pauD9YMfuqPmc
      aDt3l1bNlAR3EHpoQOrDZ2FZQ9u1+JHHNIp8DHv/VGhHlDYDGCf7uqZGWOyAusOVbOFEGKg0
      80d34t50iXV1tEy7GO+L+yol8jmIx9b5bUHv8hDyRdIpd0eVnmQwrsfnOakkBfS5dWHH8GF0
      unrJAKBVz88/a1jiflioHkUFw1Pda3CYnQxKaobhlYA1rYQHz+PssOKM324uP4RRtzH8qC4q
      ZROz/ilZeYLUw3QLGwp8Y1Ijm+jEHQRtrhLMwywzhv55pyszsfQpHa0gsIVWJ3HJrr/RNQzi
      DPb55I4o+AMlBFB3D6mTRLkdU8bu9qmN9Am4bELrT1fmiILofc2ju6AmrAbiDgakkyvGke3s
      cNtMzLSY6xXRXBg6TBATCz33b/6txsuf3Ii51L0qhouMgcVa36Q5pyycXFRqoY8BE0+4eJpt
      PdUX0XW9H/dNT0nrjGdIwvtIC1wc/eA2KYqHyQOuQrZUN5RDXni9X7MUNWkpiDzXMTEYrdP4
      kIfNDsdWK9c9Tknx9/KbzSPonjnXdoLAQBy+Dbgngb+j6/TnCrgSXanhNxgZqBUOIOwfVf4r
      Wz0BZqbudvFSurVQejVzH0nnBCi/qHZLODMRc8vaB/LjVZxYuEbh1B7+XJvmHWIxsC2UApPC
      qBA1R3elucn1x2VsTOIMlNKYJzYIvDUam2DDUwoxMSm4+stz8H5cNV795gtdDybki0BLYU8Q
      ZhweluMsdFeuqZi+cL4chlns1FByKuVEft9+fZfKfy60GXLPD/h0gi2SHpjnezRhult1jX63
      qTWDv/1c+A7k0sp80maiuyrKrQfKq9ESvibJUaKfjHYFKb7fQdboGF8ZZAwgv9lmexfPr6xN
      /WPkm+FwOsD7HUnxbwz/vOKhWtQlYW4MoWg6yl7rfA1FQW2IBabX1kWQxt/7i/lb/A61xqD9
      Vwq+KekmEPlnJnhdxxg105EMtNtWmcUFtRO5EKbHvw9tIZv6lgXDT6bCX7N3qZ2p6eDZvfQ9
      0MYTsagCedsI3d8/Sk+dtIXTNXGdRWrPLRAIKMdFT1tjNj6pJ9O2IDWg5ADGt8BU/0xZkRoJ
      sag3QZD6EmAwndtHIpFQEVnyjCaFueo3WCxYrj2W5rZcLXeXwyCziE0mqbT5bFvbPriiqD+C
      +5MCRD5pjjOnaDKeBSjPFXx3Mew0UyW/ozqyu9OQjGL2k+x0u2tJpeR0MFfa2D4doX7NfHFe
      uWH0i5R0RgBFxALBI5aefnPOg0EF6PWoH/EWLnlyRKRHEN3vyDezF25PwW4swZjxec+ZxPN/
      igLqxBtp9/TV5I2TNy/VsvwHbr5ZsU1yOfHOLLbzFbXMlQc1UQ6tZTGnf8Ojd742ucDuqBSe
      7clmR9KhJsPrlGOq6a7VyGWwPGspBwRq2L5KESl5OArH4xyD1EWYwAaqBiz9YWvMfXLnCb0y
      hnuMw34lDQeIWkeJw5kUVc2+tZY0wj0crMsKPShN+CQXNHE5pjkmQ4RZmJhGppNND+s09t5k
      ljOcjOfYVSiTMy8SUSpDoBKkulzPz/0Nhtx9RifyHAoysNCNDPAyDpddHeEhm5J+shd0k0rp
      QcWpNgvr9hARAGZHVa3mXgjnID1PoNOgDSxdmhUr/Q35EnQkAUkKfRjKKD6Aanlfsn8NGQl8
      Pt58CwTaOUPFwq6SqmkhFCgJbKW9fbIZBCvDYnRyLeGhHLpr03ZP6+0x82Hbb/5OI3zIHuf3
      jaOHaoAdl4M0iszprQOQVAQsqFyxWbmPWdL64PRIJd6cLgadaZvAiw8M+eEe2VGGwNycS4lA
      IUJRZePfpwWFBOgaTvsjbFt9+xZ/sID7Kkacm4VMNvzsnZZ/YK5Am7dE4NAzZt/Oc14mqfRw
      6cX7B92ygfax7Ng5thXP8Cra/4bX3oDtHi9PKeIxF76pnZEn5IiePU/mxXttaY2co5GNqhI0
      0anybSGTXM8E+KTs0956gXFV++kejyV089HkBq+lBN3TpfXpluY3NB3/LJbHgALez7hZU48J
      EJz03Vw53snpbCRPSCsvnSXB3W9VBgtoockjvARx/YWrLgMp5dhXGrg6k+Y+dW29ODFvs1ry
      kw7ItJI5gEx/6LZlw1LCXa+OTd77nLDh/L+0dp+JVE39ME4rNpbTa3yFfto6no0u3rj24FCx
      nc9wLCvpmLaJEovU3pBqZdPRslaGzcG83yhz/iHZ7w70OEbf77enEgyI8uLGcIXMGSqBDD79
      D6ykfaMP6OPWzDx+AcVw1yhVcAhFqZS7b4p48Nbuvh+rACDEY0j0hZKeTZnEEegrRNtC8DEK
      cQQu0RHTRI+U7lDXjGvEu9ly7GZp8GMTQouWqDsohpxeVwMqzZy94KrvUJcDL/nYKXGu5212
      gMBihPiuqUY2DtcPRDn94euTQ+ozbQUbh/NdKuMTJ+UVaGDTtdlfF/WWn62SfSl4E6WoCVVb
      4IUzBJQbqK10GLqLWne/MeB4YW/E9x8W2Sply1zk8eACrK1fkd3oiIm5JTwg2ZznCIiXlsfM
      3iJ3c8XDDVo=}
record: 7vUAw9kek999LhBBnK5Jp/LfDEf8menMr+l4Hc5JhTE4wTxEu4LnK5hXO8Olui3C6TlZKg4u
  83aSVks0SsbIi2tL5zplO02E9I2ZwQVi3r7EWqM2MfEDg+D2iUPuUaq/k8Rx/U18HasIsff/
  Y3ARhoqGNVqBP+1XvB/I6rnh04BaYy8oNgc31D5h+eYHePmgGy7ZGrQzWGz7LYiMcYrUks5o
  i/QSSVT+OqA7Su0/a+18Yn9wPL6VuHJlGW3i37UXYqndYYBvEuq1Sj1ug5Kv7dQtCfKhwaoW
  E0XpkV+hfFOiydcFSxeH9zjVPxkmRsoNIBDidTYmW3us1M7oanxc5kn0kKAa7mimrrA1NrI7
  0Sl2ahmR8hC8ABsH6wYoXCAacOGmTBhCD8+l90ZzImA3Vl9nmVDHulsrFyeOuGh+vyLsJ+bm
  5hUMezpKiM2EmlwRJW9szXP2wDywsLGLUN/izTNbCwYm2MdUM1T4i6RYSPxtVK4VROXMRORp
  1M4rWEEGNJFEjYBy0jO1CwEkA/aCsWUCDG4B1JKtD6MK3+m6waMwCdJLrSw0KyNRJio2PkUz
  12AzGqjW5g7rIW/D8VPQEXQS3Rdup3o0T0znWQTxH2tuNs1SjbI5Ag+A8HCw5GbVq91qRumg
  yWGfpOTtdgR5Nw31f5sll5WdM1IUoWGX9XIAOERWY1gfK+MO+29WIc9cGkRmPBK+cl9kCGwE
  shbOmRQwxrPjS6ofsCChwmhqZge2FqCzQ2Pbo0xYzYjyhY1q1fvUb8RZDiLKZQ1Ekzt6SW5F
  KIvgiq1cmk1jIzBUBgokqtqhbQY74kVQ3ewIR+j7N/ynN4Wx46JVLOuFdeMBmf+Vfq+mOCsP
  dGvID+2/OAuODzr5qv9aXMF1w/+b4CkSPOagI4ChGSfEh7I/Hsy1xRiGGqrcQRUJeveOk589
  psksd+iP6UG+LI1p4iqJPj3R+kxMQF21LbHBMpEzM7BJUU0IMwKWiVidB8cs8jDecInHRtgg
  evU/9anA8l31L21g6ZOrFn/M2UFec68cswV6z/lWSkEup8VnqK2cw3h7zHKtiZNirRwHHuZ9
  OCAOv7Y240HdT0SezuY65kwOhDjlS+Edo+F6Yllz1fBTJbG+HoQKCdMjkPBeGg3JEJ2HgLFr
  s89WU11Vx2TQkwVm64/b9BE46h0gSARi1mj3ziA6lx1gfU9GJJmYtAHuoGOLRTwmEJ22Hy8s
  DJQipeK1LDMjRcH/FW4NxLTLRvU2lYxvhfc9WkEvivfy7m9w6pAfvACgegdcQq1TXb7v1Zaj
  m+f7rHqHXqSChdH/Zc9vWE7vHsRquEK/4ybgtjWAljBZsTGwXMu1zuPnNvUoW/JykWKar5Fq
  CvoErtdINXLCrFnOupA8Q28A6oJmY68kGyjGja1yqyGirBMaRuSICVWgZ47WxIWgoeWVaNvm
  e9Pdcaimhos/PynUvjWfiWSCz504EzOv4ZWl2oT9W76ySOTpxS3rAyeOnxEzy+gvy9KafZmy
  6byhV+311+Fq6J8QmgtrDV2zPVoEI/ebtqEPXqHxSCiasrzr9Ycv5r12ZJlBE1FL/Yjdcpbl
  oA+uF5lFPDBPkyM4dUFP6oz7GZmTS+4+BswBIrFTbTc93iqgxaEbUw+9aP3b44n9PDhkeigg
  Kkp08FpDHDkbcopM7y7vttXRZkWuqOO5T3O2P6kkKIrRXfcc5iZS8ATJhqwprIUymBY081V5
  vnu8pJDrgh3RWPLr54X8oV6D4RkDuES9gnkiGxdkONm9EOssAqK80r6bYwDQszOCl/2a6rSk
  A1wswJe4NsKaLCmqy8CAC7D/ErnvVldowV7waJh+elRQo/zE2exWGxSyKT/ZvdJg9/DwkSmd
  EaIZJGfU3o8xk4MCLa413djCyDN2OJAo/lb9c+wgzYVoWZi7tyisbBb7E5ZSN9CTdTcAFd8x
  0g3gj54Ct/Gt+nzv2STGATNFp7zekO24kUcKuGt4WCgtQBTDXWXb7cVm8V5jYlxNwop0Z6Q9
  LvXds6vb9IJZQtxF1wLkGeurxCSrj7ckBW8jdkRQI4wKjuOuGqHoNFQlrxNxWBIZGXsHc0V/
  pstUVsdfoU9wzxWWj+26P+MfMpr1akhjs7+MmjPukF1hDw/8RVFeU9EUPZ38IkK2lpNcAwU2
  yqjSKc05XpSTMoC3PWmXabUZlDNZOPSxx40VaRrDxgPjACeLoMQijeLEZaAD+tkFVTZaGOuf
  ci2D+fxrk+y1lNpV2zfg0aDxnrhwO9VC+Ctq6PR4hqsT1M/XfJ1YYKmwzilLNsMYBJwUzKwu
  4EEka5rSg2RpQ6q8M0QqAQ8/dbPPAMQtvVSm3pI3OBDO1mn7oVOx+LFyi8VKp/EEi3DPcGYE
  ClwLtnKa8n0/3eDeyBntBHtvk1aqt9UNpTs9Q8FAfqwY8rCvWrll1xf8wguhHu+YrCRoz1dO
  dLcQzjknl8sQ31pBCLuAsL3IkzkssaUWmmRjk3Y9J1ztsPVXCbMGW4iJSICYxguA7C8dSPLt
  FJ7hENmvys7jov8wDA+EM/nDfqrduGpFSOM58wpXbpmWLWLlC72vH5Mcoybyyuo14fsEh7vr
  MiTTnyz4gQaMCpyu/vgOXYrq92m84f6XdGGRqVntEfHIlqSBUlGHHVuMtEapktuK+R8nChrw
  m4UIDRTE5XPRah87ANutVqpg+SEY7ZnWawjuy98a4g6rpejMv04xuRrsYa3AIc5g6wV4x42N
  wrwUqjJ4tANQVTrmQvrVVtjlb0pNQaDuH6o28ioxCqBHD/TckDFLkG96yMGVAjmqSbi0CgcO
  mNP9d4Y6a9+JoIXx1d3AFvLbq6yFrKrnH6NHaGs1906wqL1U1Ck6ROMNRW+s77966f94oqDh
  TQt6Np4V58dgl9gjbCkvYQjxAiElDClW4hxf/FN/FynTPWJ0J6c2GsyggZ9JfvJxpoIKReW0
  KCR+CjCivYfXi026N0647weRUFr/S60an2x8DNfdd714cUPnmRmV78ip5YvCHRGq97F79oTc
  8ZHcMTejdSjjTQI/rTatg9GSimY25lbvMj2y7GjOCw97pmXPqj/ldgLVb90m93onXumn3mLr
  veZTxWyJuNrgCS4bSsAzuk2daLz4cJQ1UwsEGtkgFWAJYVaUU0uecBa2FbMkP9MQMrDFlEgq
  Fg8lpS9aM2VRm7bCJ48IxaZhPPVUDofmmOfi7EdS0fSS7yprKbCRhl4PyCKqrjuAxF+2z0MG
  lUL+jetnxwzxy85T8F1xpflbwVNXqLWomEe/Yhg2j2yjyiy8z7F2NHUqgMXD66JNZpe9z8nH
  TvkD2QtWF1XMLLBg2MwLUr74b4Hm3ZMU9Yxh0KFg8NCO1jbysb9P/8AJ85kPK3gcWQeHQHAI
  8a4DEzSabN9Gj3/91dEHDIjZ7yn7W6wTU1fIXhjc2KNBMEQnvOn63+R1Jq8NKAnXqAQQH1IK
  pSWad4neKrKCl3T9/RXr+zcy/5aPpg3Yz5DwBDMel7XGUGk5qZDYgfo/jKM5PSGADGwPTSzL
  j46+8USWUVwEJJHfabOi72hYotTdieFECGgBEVkk6NSKhMrOwUSPzsSfnnwtndfCmaYzVVTI
  CsZ/nbnoHTC2YRvjKEfYxkqxledmvdIlpF5cXMmAyaVyYa/x+Ifa7hN4Ja4ADeQFqGrS0FLY
  wynb+irfIGJx4lC3bFFKciycdEvdJsRoBOZ0xsxFFWtOGBjGjh/T/Hv2SWeLCQP8wimHcFmT
  0Qb4dTmbqKRRz9rtPi6Y0J57Y3fWdmJig5LlRLjt1ZZ7QIc5162htRt40B4reiS0ujTx4oZE
  7QK9jN8dKop11MrThQBwziIkaBhaMe/Vnt1FDpBD/xeEzjIsTVmQMDkqy3lRCq7qaGphiBEO
  dxn6OmBl4+29hVV1GzJXddeS22vgeci/fWJGhIF8AZSNXY+T2gCo8tYGI8pGPHMiEA3Js2yg
  7qnmjX2nV48+BEXHKzLHgUHxDIspee9AY3/DpTy+x4oIKb6sWAHZDhpIcFAATNLD9eJ7R/hK
  bE4QIAbWBZLrc7M4vzm+zuwRETVJWbSI4RMRrrDdAP4p1RDBRtBapQ+Bf3Uxc0A6TALdV/Vz
  wX97qyO+L9qQKAvkuo7mZgU6qksyUVCjRqXdB6n3LkDQSSIg/ccKNgIYpZi9Zzx1HUVLOaIG
  9vHl4w+8EvVpWqlUR8h9BpCWCSXcMEs3pWYDaUpBJl0fv+CKPCJ1bQaqBbhp/4A7b5ib/0zK
  hrQeA/FPkd0Y3IOLnCsqV/ZYT8ozLe/R2MdFpIS6NKPc1ebO7u0TpXbgXVbPQlQaaIye9+aL
  2wOAL9PxYNVQB1lurNyFM3j2+C3Ut11SAZFhYwzoTvPGwKc1bYqnOYnewbg2P6sskAudKVQK
  LS4iTLV8iRVSyw60TLp8QFlic7FJwjkTmM7eV+2SeAmAlGMI9XHG+QRNi+peZJ0SuTnZfNR4
  4Vig8b/MF5XISrVnlucJSCBezN6CmEbYFZ0pUyHD19F0+YgG47tyoZkhHvgeelYOol/ra3Lv
  wydhzyZ+t4daVz2x869phLfUzHrUZj/RFabEfIpOcNscIK4NHwXx5KfdXJ6DVYiIu9iPsuYc
  fYTklGKloGz5qhpHAjQiAf0hAVAWIydKjG+o5Suqd8Y4WH0dB4zc+rZik22GzfCCM8m8C6oy
  Ufkju9KAqfbP1uX4ptlF+VqqyH9t1zicFkxj17DlpaIQWGVxWGLN1Szp1sTOxolS0fRrnqZU
  vlWWwIVcZXAFsJurvWg5a27lCwSHH2Q+hTIa3pg0vtHITiCIJYt48nHn6gY2ImZ4mGaCHVDc
  NCLcq9u2X2HRk0vA+4enOQ8AvP5ikh3vu9oeYSlx/YwyRXwkBCkaS+JAxFAgQYjxfI6Y9T+a
  bZerrjQLVKpwHLGB8LiTrRyG/sblzFZDrrDBJjbwaOd7BbQ1oRfNEBWtl5fZ2AcDc/ZAGUbl
  nS0SrigoKc2DuQ7PavLWlLUdQcw8Y+M92oBbkw00h7xVEg6z0Eb9rkzP320u4oFc755tQxVB
  PiS+B5pZmMGG4EDeJmaJtsjv21az4I+F8bwshvdQzj7VdJDwKppTLI9akdf2601reUaRCWMj
  vDDSJ2b+iQmcFHd1rKPXBQwvfEQyAvaSi65Kp97cq6yYfFrtLNuZN4mY/UG7rDnODDDrxZy0
  dG9Jq8P+6lZSjxXsqu+8PoIndOo0+nwswWiBZnG7vUxS7P2RIwAAiFo4jfyYqJ4umenehVJt
  0opG+J+sqs/cy6bQR090++KKcrXJcp5INiMtwzGPV3B0ESW5CxLfWZNalXSt0IHMZWvQ1xhG
  G2oJnXp/2qofb3eXTMxS8eiBLLdErzK6Le2ASY5bUIb/0ERCaV5cDg3iji7InSZxqkbOmDmb
  zKB+9a50EPycuUOCcM6DCSBrbm9UfgUDJkEfzMFQa4GvYgYw3JOPPXTBae3dnPiR5jOQpdrR
  n6Crrj+VAFklgb+qFEsHV2hxq9Q1xVKHikzZr+nSpTscC0FVJAuXVc9UokuW6SaL2mQJqsBs
  /J7mNEPgnJoSvYmYFEBd6Raj//juCbt+O7/n0ZsuoBuZHYZ3u/n2AJ7+F2qOu1svL80nSKAV
  IqjpG08E93bneK2UkSuO5RwNM4Qt6th2voNw+cbopMpjtDBqizgArKjKctB9y0UZKfBGtN9c
  teK1Ul6beGQoPI12izJe0PaF9TnizzSerrmHKJTYZywsctltl9KU+ACZIT+epyzjrQcRc0dW
  ZH1uzVHdSAncfvnjXSsiblFsbwn892WaLP2mcM+WBZ2NzMfvhs3mUzGFlM2kdYcI3EVUrzl1
  8cUFU7351m2rFbvjBhNDMvlK0AbLH87ppbTm+stkMQwf9elaj/s430i8g7rb3H9H4K6OfRkx
  0ms+QaPYBlf9BTidn0A0jP9PdwF9kZEfy79CgUTHE+X4Q47g8hWxxP3jIPfOidd9lvwqICpa
  RIVz1NA3Oa4sQPutD9iqO8EO4lhyhyRytghc91YEIT40BedhwVJ+bdM4fZZNxzZqv5SgsYhY
  jcMit2/ys0GpjKWs/LhyIOanp2Ut9Ac5sy066y/vsbCWX3ldiPzlKYnlwrsJ19GXF9kO+vM9
  XdH3ME0JsqHwc9MM/BiTxS1r6nHqWIFaQfFMKUcIUQCdrdAgxWv6YIBYNybmbltk6i9eEwhH
  LYLoZkT5vgbISbSfneCfW86qm27NxWJEMCKvOj1mPFMFTq+oKZceCE2UEPJakoYDqLV0eeCq
  6dAg5PqL3pj6xMhGzEDT3c7jTDnBTNibR/cGkU+a1UT0HKoR+V223lVBNq3lYqxskHQLezLw
  DpOLDjFO8cahZ1eLG3dR58vf64uAOAlFbfIdShBxz0e78f+NMQ8Zj+TUsuAtuKZ/mBxMpMlv
  JT6v8sJ9w71CVVYvotPVlTLl2n6VyiVZybBFP3n3FhEfrOpgtsECtFkSfUhlwwh1H1bGdnmM
  qgICl2o5sMhPPH4vQgt0HSJGTQ1zwJcmPX1eAvbaL9/WYnyhczu8ZLYcXSUQJB/FMELF9d4g
  6Tbl81iVHGj0XyWAyqwztV7796ZwrRTUg/VOZ8s+gXi5W0NECb1hz1fR8oD/zM2lB+o9IkiF
  H0RzlWMGfIFRn5sLAzWr4AI29zzzWNZIATtJoUOpsO1rZhBlmGkojxwdu0Uc2Yhx2/YaWmkO
  7qP2/VPImMC2/PRKg2AWI0dakuf1xmpuqvUC5gO2mLwniwUn7QOnFwMkTgctADeYEN1ILZ1W
  0drjqX1CubZExuqzc8lgYEB/7lbfu7cPHhavuRGQKZsro21mgimxNIdYTMm3IhevQOrekcy7
  XWDN1omS18uhl2ZVOTnVjHhXPtbxTrbNXv6jgYGGewcMZhfTcIxw68tc3u/ieMJNqYYhz8h9
  kYzczwyWoO8f0cqoSybtqnrys9+th3Mv6Ct8QTAHu6SLtCcbnaYneR19+3J9ubGveiz/t3DD
  MKLCun9BQJ8Ncc5vPKzECHTTMKIU0z+F7RCGMZ3/wmUvhGsY56+jtpAFDYU7nwQcWCsdhsgQ
  kGucJAFGNk3cSPRIKKoS5jbYNk9jnKxB9Qu3wUUfHd4e18aS2DnYK43ZZuPCR+FuAzjoajl8
  TnTVWQuk+VohXXLuJ3kxM8LE1npe5kPh/QLqFH+ypA5/XdMaSl4Ak6Ck7hvlP66lojhry/pn
  QG7hWu0r481omeXsuDfLfdEt4J1vIGzefk4RE1EIRe+cW5db87yZq+57sLY5yAsWRuyAeUYR
  +jkhP3S2lWKppPnHNQxayfguxDMBHmSUybilrKBKtSjcyfPxUO1ZuJTtjAluZtWw0oA1OKDW
  GyhQIptae3QKmXgeAoO5DTGVLdkB6lp/L2vlKOtRMudDiGjIP8nCtW5qjhuTmQh1SeDdsz9/
  u/4m0xFXTadu/a53wRItbo53+NbVVrMgut0+YU3jjH3zJmvBLV6mHJdgql7AMBYRgbpSouh+
  /K95CLGH1rY43cRtZOrGKaiFAXIaMvLgXwYfCdf6aGcqNrHHRud0BBkR3ZBqI+ixpA8bcSGd
  JHjr1CXvMy2XGZ0qOuoIGlupkgvnjIdvpAsRgecTj2YCVZDM+CcTGBhEEuteMOPqEYFtN6HT
  IhlEIdw/quuArMKKq7UEfBMBfrbdecV04ZeIcf8R8OEJ+5uzr4/9QvW08l99Hhaql+vt58eP
  v8l2rOD8W8rQx1LTVUyjCKwNVoYcbjpTIriQxb2186gDMelmd9fZetHfSRQd3JSVKxlCSV9h
  W24xbbe+HIspDNcCXPYsMLCxcjaNghojIDivCrCUvR87Xp0GjJvsspOhvb2CkJr35brvfbYF
  Po7AMKQPXDgz24QcuWly3Zj0Aca643jtU0t/0iZ5Tc1cLPrY+lFHjpmsLvaMbkqPO3mclt3+
  WkIL9HpkW0BxOLYz67bojbAQcVBJhNLj7vGXayqxk+UmsUeZavm1u/S02WWKkhblD8VihRFp
  x1fGN+4ezWGV7QSbKMeb4sXr0LQBWo2B2FgXIdXQaPHaYFj9wV2IOIgLNpVxwW0ZgbSpWg7C
  c5hfHMMy05ym8lTAZIQiBwmgQeY/W8Bv66mdrdTplP49o/3Vq+xnHYTH3lXeXGVJezXoXSPW
  SPTfh9gml6msK48v13uVEuqkyPJ4hveHLy/ETkrEpKctu03MdPbl589tthawOwjhgl01L7fc
  4cb4UO1OTVY/PaUYdgzlnsNoNIlBBQzP9NZMiAhz75KijsqSeLFX4L1N4BeUxWkUAJ2nyG3k
  Rl21gidqD85phXr2R+2xUdyp8PU4Ra9TTaxJZ6l0dCsI69kuqaDe3oWtXJAgErdmqwTaNS0G
  /yd+BrFKqbYtuAvp25X1TbQBKPfyEo/WJgoVg1W1dTRJjuQl06lkujWwG73+72CC+EELAOrH
  ekLM+g3Ls/SlKtKDVDnPLf6cfkDpZlfym1pYEsE5Ih+pFkIvt6AcCiWaegsV66KkMb8mNTmO
  Gy7+Nx575Knu2jVtrFUBoa9BRG7orRqZzhdS/+oS5wUZYJJZW9ATNlRQPV79OUdjgG4CJ2nT
  F2CQHcZksKjhlOY53KI2W0YvkIZlGKYcorrKgMqLPYbklHAmatXCTNpOY80YzlRE/A64sjp6
  9HmkuSqsdk7X7ZmP5ictkGl5wnzJj3Txtze2bzkNK38MuhCeM9pyMrEm+bP8cjsLrxWBG2o7
  eXW0fXU8gdB3uDMvwLC238ZuXwYxumrYx9IoFMRiP1QNc0hS60RmjwHcAUNlwJu8DJJH4fRe
  tibcJ6pLuQOxP8VFQ+AKB1ekoq7cq+wVHJCSt4RILvAK/lQsAUQKfUVndvA=
signature: 3ea8afdd3b29ad89f5e775ba9815ca3853db2933802b28062854abe15559483051a12119de6f508a51d1f74e55199472816c27f39fc1003b0c61ae21b808a803
