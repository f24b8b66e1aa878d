# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 2
previous: bdf7306f5ae02cb2b272e41163c485bf06723d8bd16d39c8491c854d1c4e119e
turns: 3
waiting_for: [caesar]
result: null
terms:
  id: 7fa36efc4d9f6c23e9069a945f39439c
  name: game
  game: caesar
  options: {poison: 'no', centurion: 'no', border-control: 'no', solo: 'no',
    extra-hard: 'no'}
  players:
    caesar: {name: Player A}
    pompey: {name: Player B}
  blind: false
  referee: 2296e5863506c3955bd0aa387be427877021d25ab5da940f829bc6e5e037bfc9
  encrypt_to: 15ee85e7f6e5f75cb1fa0426a1f80016afb43164d90012db6fa1d29980c4294c
  commitment: 48494ecdd99f8a6673b8c9464a464404631828dfb8d57b400fb453f4a306ac63
  pace:
    allow: 3d
    zone: UTC
    missed: wait
    remind: 24h
    holidays: []
    away: 14d
seats:
  caesar: {key: 818faebc8a0dc74ff2aa75b0c37140ad87623991454438b42efde6a37c2dbd52,
    encrypt_to: c02ad5621000c7cb7cb251ed7225085a8e225de4eded2a72c23847cab973d44d,
    share: f1d9dbb218f9f770b983ba698b45944761ca8c0c20e73db305d70907fd857f71,
    language: en, signature: dcb66d8a5edffb476797047b696bf4ecf5f4128810ccf29f2043b9b32ff0f23d10604281f2bd01bf9587000028afb6eced30827f9719049ecf6b0c7498f66508}
  pompey: {key: 62d60d8bc4cf4b66221bbf99a42ff474d500cac6fef51367849a5ea08d0a82b5,
    encrypt_to: 11b42a8042232fc646f713deb8be573fad6de4743ba9d001ae5669e0bff6f158,
    share: 0e716cd2a0b8f943061e186575752adeaa03cae06f72fab526e58d3e0768ebd3,
    language: en, signature: 45dcd42f227981b9905040741bd9b24a3d90bb1f70104cbea37701f85dffec8f4d0d6eb10a2879dbcf824e669c30647e0808164bb85458cf045677a487d43806}
position:
  borders:
    Dalmatia-Macedonia:
      side: caesar
      token: sword 4/2
      values: [2, 4]
      round: 1
    Gallia-Sardinia:
      side: pompey
      token: shield 5/1
      values: [5, 1]
      round: 1
  open: {Hispania Ulterior: might, Hispania Citerior: might, Gallia: tactics,
    Gallia Cisalpina: tactics, Dalmatia: senate, Macedonia: might, Italia: senate,
    Sardinia: senate, Sicilia: wealth, Achaia: wealth, Creta: wealth, Mauritania: tactics,
    Numidia: might, Africa: tactics, Cyrene: senate, Aegyptus: wealth, Asia: senate,
    Syria: senate}
  closed: {}
  spare: []
  border_control: false
  solo: null
  turn: {number: 3, side: caesar}
  result: null
  seat: null
  camps:
    caesar:
      hand: []
      in_hand: 2
      in_bag: 13
      unseen: [shield 3/3, shield 4/2, shield 5/1, shield 6/0, ship 3/3, ship
          4/2, ship 5/1, ship 6/0, sword 3/3, sword 5/1, sword 6/0, wild 2/2,
        wild 2/2, wild 3/1, wild 4/0]
      centurions: []
      pool: 12
      senate: []
      rounds: 2
    pompey:
      hand: []
      in_hand: 2
      in_bag: 13
      unseen: [shield 3/3, shield 4/2, shield 6/0, ship 3/3, ship 4/2, ship
          5/1, ship 6/0, sword 3/3, sword 4/2, sword 5/1, sword 6/0, wild
          2/2, wild 2/2, wild 3/1, wild 4/0]
      centurions: []
      pool: 12
      senate: []
      rounds: 1
log:
- - place
  - side: pompey
    token: shield 5/1
    border: Gallia-Sardinia
    values: [5, 1]
    round: 1
    extra: false
- - draw
  - {side: pompey}
- - turn
  - {side: caesar, round: 2, extra: false}
views:
  caesar: {hash: 2d8f2d9d2250ca20d25e7c4cf00f949ac48781a4768c265959fa74606d00d3d9,
    box: VLXoBTaNcz9aWKIvagR9hoLPg/Vp+8kwAScoCPbtEhDWQwJYeF+UOfSVJT6B+eRSyxplytqj
      hL9tl6KezEXoSckhUetr7s5eBNtpnoBsMkugvzEblq387BYWxk0RC2VHrcBrW1Y13SetEj58
      527dCvTdPzOl1mMFaaXBiDxr9duLCcmeQALrAGqUocfBH+WHVhv0nW8s4tczHILYg3NT2lOV
      2Vf+6MWR1FKyjFYFwJcXQqCxVJ7d9dIP7FBCN75MXg48in/CB7QaxgCZzX5mmc997+KKt0x5
      tK+8FqA9VTi8MOhzY6o8QOH+JTdEzOUgepTB3RCdyA4f6eROrZlnRnskowoP12fZmLfUWNDP
      prY2yaoZ1WNDgczqrOyWyYh+NeTajmog0mEfxN5xTYiTYR224G4K4zGvdC/cZnS16PIRBug1
      8vRDaQbbnmY/KfLdSwjFg0EI+AiOX21qC2v3NxjkUIpU7uG5dVm3LMShN4AKuO9uoNRHMJIr
      YT1QhDJCLmDMYpDAdvlaENUYkAnCFafmberd4h5lOgHXd9RSbhntBI2OopxqHMCEClMmkbI5
      sUffmO+7qp8e+axynYpPRRq5mIR4AtuJ7eS/HclmHODpYIT0VU5bx6km1aFyoqLRJhNCJT3C
      2DBUp7PN6DZC5a1zL3IuPYN7JupfASYo+k1lLbsUpB09Fp1pmD9s8pujCV+zIUBbMuX2dgoS
      k/r+e9y8OgC5J2zvjlirvYQaCg9cu72PkzYrF+w95sSK5n5pcMH4FPHnwKK0cicuCRScg66P
      esnlGhpNRWBgQhd8AfZHdR9VUUofxXIAZKLhqrpkY2/IaUHF4AneGkIhJkCiGArb9e+9t1GX
      KfBCeBv1BAumyOK62abzmKKngm6M9kMoNmMYoYSm8dRgmPxx7w9QLg2MfM6lzxgB2SmiN1d/
      tyIz4+4wqBNZ1S48p/gVmHDFczWOybhwXcFKHC0jnOGw0LbfVowlPDPdrgE12uDGNOqtPeIL
      O/L7wwQZaWIhM5SwZvYGlDQORUxe1DLHnqylRZVXlenCbJRG4mo14ibIXRM6rGbYbETOqtEX
      hbRfUbs8J4Iieniwq3uriVDgxI+FPWz7z5YeqnuywzCj0Or8SrZldaqdEWG4pC3b9YI8M5O0
      wnxiOv8idu2Y0uHnsaED29b4gbDAbBce5M6jRxA5vAlal4k5GGC0dXcOyMA4Q4NJ5qkPErRc
      UJ0330pq7jrw9nvAnUpfv9+MorzTku/oSlfUr/zlqPIHbzQWNZVfxEWzB6tI61cvcJSxXIPH
      fxdAazXPJGjHfzsb5Gs0CMwQ1CokxK93ePYIUpiz7R2FSX96f1HplBDJgtiBxJmmDAGwkdTn
      SHPqg/ubPfC038S5b2YhHtUVt9AZKtkhaY0Xa8qhmO5iUvPLcil615Va1dnh9AQ0iP0yoID1
      BLWzAzEhVICuKlnVh7VEErW3KHMj7V07efBPRNq8mu3bYsii7teJOR+VxmiI0NWUwkLonVit
      2qnCvFW0b0hgIm3LtTuxTuJOOXrclSf77KW7l8+BhIphpqC7kZulKNzvTLBplxgMr6eCi3+q
      bk0RgsrR6/8dk898kuIH4kWY0owU9Ff3ZNEfevlJ+fCxyY8fqvSxLj2lfaUbm/UPAHu+gPTk
      qQvrRmVh1oxBlt4oZr1euZS9ZS9sDJPQOLR+VrYBH3T4SWtqgrY3+ge/KBw+FbbbczD794mw
      2bIORC7SCMYtA110dlqcOoWc9fluvZGbrssrcWLasVeCTWXeUP9EhzEfHLCWwF/QGN8ek5BK
      lVxEGVKkMc0gPT13fvBxaGVJFpFj4uCJPZmsxVjdMiGkziZLk1k8SeBXTh6X5Zmz68Ilvpq6
      a5gU/seJ0z/ZvrhU/YOB6cjOcIYFFy0Nl53wYCxG7cnTi7dlpl+sJpySDBZY+Noy8ib8xO7t
      YjPglB3xRMQpRV1OasaQ2ife7+ys3tM5EJjbp3DGhKMXyzlnvV308A7XIuz//3cX4FIfR1iw
      m0zhIyyDPhqpvV+mgSMm8MAVsJKayskODr22n1+k9R6U0QUybKuXRwBPn1UcrG21B4Mv+Mqk
      mUycH6hECSJFTKsfaVZOpMipyQpq/dURoBDZM/f7YdPUKL5Idn3tv8ZBpl38G06+8YeNMG3R
      WLSgIwTTjpHPlY3itSdrvn2tSytdTIDjdci2Z5vadlbPVrl66rSWG9FOBHemwLHzbAjCsIS8
      DUNyvb7bdebm9L19eUcO5a13jD5zBCjHCIMzvnZdE7lm+s1Z5iFSEMlHmaY8047iCROqSg9W
      tbGJBAsXbDUpUUxXYzDQObpoPNQtziwujGJNfzJmzI1ULB3sj0JI/f/6Fw/aJk65E4maQGvR
      aXpnVrIOrz+/JlZjBWlRgFy+DGUmdAxpNyrd+Q1/WtBBiQqi/1wbCdRD3xQnrqY1nRsQX916
      YS0BM7TJ/+mFFuTwwKOLyyrIzD1Y/x7ePcpCEwuAgA+8gZdyshlKG3uINBGh5i4hKblWNLPS
      QKtCohnKAqpYmjTeSpCLeFd9aC9njMB8S35Dmg0q43Uqg4ybiicX1xa8ka8+tYOtvyvsnf+b
      jX6NJSvQS+/xn+WeC92s6F8HeV3s1Ah8O7OZhyjMOtAkC/lmdi8RzDp5fiUssa92X6A3FoRN
      gs1lc07oayTsiHyGFFnaCQYKAMdzl9QT8VBzWO/yACbmfAsRgFKFbWKKSjMh8ehjzZdNYw20
      06NSzRZUevZY9Vp+Glxs1ixdbwsnrJNH00gi0IjouZuwdTzkMJmhmjV4HIJ2Wl4ClcseuXXF
      SjLkSuTmbhAARWbVbyUjqVmqMBlMmm36TTZZeEjNY+Y9iYetR7+o+088DnWD2nnCPUklcZYY
      8Mi0G3Tv26gbK8aAgbPnHdWxyRHVG4aN8RbGVhFtFIHAnT2mqnLBZ3S/qJv2JyLUGDJuZAyu
      pUv07hzN98XqY3SreRaH74mcNcktKSNlzxp53W60fU3CDUfzeCUO6MTJJKuJOEpwtp21bhIF
      jJXTDLsfqyZI1bBklCWlORj9JZfEkU06r44bQVJyDpHsXDhAF7tWZFMI/+4LGkrIvEEXTDWs
      rvMI3e2rEe6uha2vuZdpa2NI3Tz1YGNeLOpp22/o+wLAxjf7Lr0PRxC/R70XmpauF7VPXToJ
      DBLgjFcD/RK0oT3ackrC93m2z3i/92nfc1/u+6XiEAeB0bGR3agcMAxF/h0ZrEMdh6e/QjJR
      d25AgBqUCOzfEI+iNlC4A74HrSSYfqiLvhxIsQOG8tjcsPyjgoDjESZmOHzhMo1IyNGjc2yu
      3Mwc+iq11AI71ciYibYEMkTgg23FGKsV5absOrI65gN4sHDjxgNMMrQNUnIXlEw4BycN9M9E
      bG6YDImHmlmxLuUjbTRWIxvd+NOUC8G1KakkjBHb+dTkXkfAd9Q6K7ZiKfkrlJBQVnUPD2Wf
      2jBOmgjTZExYWiO32nw5buvQ86PK3Uw98NMmVXzrRG32WI98jWIW2hiMGw0EfdNAa+hJwPjv
      ABEmyAhRQSSnUdGFkYaZ7ob9iTLdB7QW73/2dp3a59jhaxgj41ydJhLdo5bYi3SCyWDBPN/4
      UsbQxRDU1THSl9CJzEelPbz+hinxpMiGg/3/qWHfOact2wScIiNP0XKiyN+I3HhWJy/re3nv
      Tg0clGvyhzz85Q3QXM6C0h9wVo0yuV+bZNgw3SygnO7pk3xxyw7OEzrhvKY3DDrR8IHpA53J
      e8zmvSrcr37EQ5pGRTdn/9cIPOXiN+94wC61BqH2c9IHFhmFJJN2pi+ioh7exHhfslGkhfDy
      jW8zTLgI6nC5zE/CQzn+LYMxWkT5i1hUUmt7GGS20tFDcvusvDVyp6Twiig/pAMZG7t57FY/
      0O3C9KdNqk4l004h0vnilgKrLZuu0XCgMU8F7jmaECv/5unnZApX6T9siMCJdBeNEXhxFWMP
      e28UPbnWqmn8ewRoKh3uZlW38BSRbj4PzMvS2z3zwknq66wgiZjMKL3WaalMo5VomlRt0Fwo
      5mJ7kIm6txy+O4ppuXKwv2yGtdLKCwqDKov3xWlOSR3cuXPf7HXMOWXVcJKSkyoRMVptjSNe
      4hPZ5XISznmCUd7ZNy/1dai0ueRJAd+4NDY2yhRibff3kHIUo5426vHfiUDvXFRetwg4gBUu
      iyB8t4Ro/TJj+TeAOJ01hfMyxqzBdYGe4YFoY+Fl8yVmyp8VqFwMjf3f2eR9OuCccjxxTe7W
      8K7q/3NQoAVPubP2ehpq8PO305UUBo915d2JHxY8reC1v8VW7lkZKXz0GLWTxLZCjCUC40uv}
  pompey: {hash: cbdd2a5acf72eb01ab551cdcf665097077634e6ccf8b9d14ad256fe28cea5aea,
    box: rhLL8Bn0aQTPSMP+LlQTdvVdb7oWcrN0U4V6MlmrG0+g88gxfmaQc+ISvZiQkI/JORYL3qv1
      4JF8nB7ca0uKrcpDlGixxNkhE80jppRs4YU4bO0QRlp+IyGwEuzuBfg/0Ez00WU26Mt+H3Zi
      pJnzTgz+d9Oq2kZGhGEMBC+0qHhPMgTS0qEDsxg7HYu4mYBpDlh8Gs5C9pLlwMdeRd7q3Lgv
      jffzPqdlBNDePq50jyu0K5DGEr6iucyQn2taxyxo6kxpAcgEKZueeEbdm//lsGljWeTZySwd
      WxczqnuUyoAYI77JS3juIECDLhbbOVDGHxbGwDwiE3ASRdrDZLxH3tFtquZTyBh7oLBtGrHS
      Oos2Anm2tX7AevaXxqnWzyyn1eOsB749RybVlO7jC8/QYL0xN7ZhzHCh+UEqQZlZOqkBO7QL
      a+ao7MPTptJD9drRqy4BwpmOR/7yMw4otDus4U1WzPLFG/m8eNHdRIa1nnpDgmH98yUjwCHO
      lrCtM2BnRBJbtohQJfDXBdRsN/NSv4b111mufkgkfVg2ODkrVeUvlOwxchI7HeX16LTT2Nlv
      3+VVzUictGEJm756/wR3WhO41MLD/xYVPYI2g31jQOflxm/FwubjzLkbfdl8L/tlE6Uq7E4q
      jwfTlXpREt2+ebGXIxFXqtb05pLckJbJIJyi76WoIuKF2uXkbosJHH3wMbI+2j8phTToQISB
      SWGHAh3Nvfriwb2CxXmqqykfzaok2pwU87PVZFZSFyJv58iD0VUd+LB59geXpIFJOzc9fixe
      x4O9w9D1Tdke7UuYhpgOm19L+Neo78u9DAWzh4M1EmrFoV11MEMLHDjz/smfCxnal1eximks
      LRRCW4uzAU0CZcxrKfow9qFz85FjiqQIho05w3VsSmpRHCGyEeJY+gRidMTJOKC75gRF1Sao
      LNKNuV/rLeDQtGlf49v0relvD8WWIXTlVayDku7lTgFPyjNY7/z2vjO4PULAcdTnT80+6mKa
      io36gYdjvo+hp8ihG/dS6uP7tmWoFigFtajQEEfzLngiGpC0WTphzM3W4FEuP+so56FuS/Ph
      3YYDmVuFB5UsacGTY6fBUQpr8PTuWoF8DWxLhsz7znbeuOL9uA7punQpSlMGMpyyeU/ncWiY
      FejbHCrzX++QhuYGdlWZJZbIEL7otX2NQ1MTJx3q8rneDv42kSD+CTgvrDwtCH7AsAUnKz31
      QRqAOzPVeqs2TJxypr4UaAolrRYC7Ng1hJSePrH3ulgXlchvp//pYJWl5i+cfurGnOMZFTnI
      p3VBuLQ/e1OH+lwSrOz6PG5UI5Og/sdbyOtaEyWhxfqldaT78ww18bqqg16m7LjW++AYxWLI
      hxX1uunuZyftYGGh/q2Wh0g8lF/sDzMUvotg+34WeYVGdG2PNLb0VntCl7fTBpjJwgyymJMv
      pJTMMdGo6Q50JIqbssty+d5CTBgtFWy5C26yTIepbu//Qn6hnx3fS97Hpncl3JK1MmVimH9F
      s0iI7WTGbyzh/fyxRvqidOTpsKKuZe7zecQ6RsrFs6barjV1x0PZwPndwBm4COgAD7VEGLiZ
      EoXfOuC9456YcAZoWUwlG0/yFMSYLrQHEfNMGcA+k2mujxXeEJYjvBXW7BxRGDHufUhjAmy3
      XfWlcaik3Sybg5T1jNVP95beqKxv3D49PfwygUjV1BS9ps2X3SiaLsFqSG2WF+IHyaAGb01S
      czWRztaM3ArO7hyXyhUj3/EibRqmBesyveBImdCcW5EteMpmhG1+OFFBgSJ26fRs3xq0LU34
      acqm4DB23eHjyGZmVqVmxt6AbWTxfHZQIeiI77vhsDEPdyXzhI+Vp8kqteyt3s9TfnU5oH3A
      TRCFE8yEv4ZVpZkIul38lMUmcvZOlohoK0nYWHQ5yYJEskodjyMK1kMoZ7P3NA/jP5O83yjR
      apjdEs+aI1hUsqwJ6KS04Z9cubWn9eLbO2dUItM6zhC30HbF1PCrWwMYG9k0dHtYZwGOy649
      0ofYoYUxZ49QUzbQloo7gjrDYu5wSYBNk0RSUezKUAX3kmIqOlu6PshuxBToYMwYg/ftr7QJ
      93q7hgY09pvBPkPdV3HxJLXkLU0Y3/28DAf9Dnw1bPt46Tva5DTXcrca4GRweCzWhZCxKBXG
      RmXkuowEyIXuEh3UCJFtz2H+SlO6RP12Ce1iEG6Gcgg+Z51CAudqMz5FUosB9UYLzcKwzN5F
      85mPoMjydcPZxvwaxngHZ9izq/OJNy0ZwJ5Mj0YGGNiD5sWgzycFm3kBTdF+gONwH3nF/BEZ
      XJCfpr03yVqLGJHc4KSKWC5AtYMC/ZyH/iLhJoUYXbqxH1lz4BY3RPpGFFmLCP47HdP5UPg7
      2S0bw2GRc0g9Dj2NhCn1ysLz3BEMLZEBx5emgsgW4FVtRhrmij7nP0atP5FhfNg0/KEw3vUp
      GWbVcunwMO4Jul8ZMYkJmmltrceKY+7AOFaxsR0SIglMs5lDKz0P9R1cdZoU4HbxQdI4R0VW
      UbiDfvZSXr9UUMd2roP6cPsZxpwBGN8CH7SpjnGQF7mpAWU3GDDEjYhsYnOiAbtm0uf8u9Wf
      qtRRCAro9lwdiO8UhqEUlsHqjfJIlHgY7AFU1PF9OYUIW5J8FyFhlbhR2y4a4J10DexVUbNV
      IiYh3CPxWv6g9dwGKECffBGfet9U49E+p3XzJC/hIpiQ4yEsu3A6Wl12xcVW8lz1ufjpNLmP
      TFHOGFrSgf9Y7Jhk7mZ3+ipE0dMPBP9odpAzhjJIgzYDpv2N7mBnf6GpZQuWoeGsFUw5US7q
      x8NvpcnZuO4DRejH5MvA9Oxw8kly1gEI6p+dfmsM1rYDL6ek1gvnvSySWnhALYKb0qCzg7yH
      7odCEhzSBCRx6TFwmKiqQdq0QsCKeOMwa9PwfacyUHOXOtFeaF+gkifnoUpnf67IGHl7M9m7
      sk/u4sEnb+cL8iqa6lGNU9YVZ+SIDsUwTZiC7zYPf4BfE5mGPkn10q+nz+p005ewcn2ugr1I
      DwfIIm15yBuVmMRFQHLWSh26sizM3sLKjSB+5mRiJxiDHFUL+vmxFKL8GH/j/EvWIwyHgZ5k
      EF+VEBbdWNvSrFTQWMmyBU31E41QPVTtpedPAutOP3LNTpI7Nbzl7dEaUtNoSGK+PJGmRNt9
      PRJ+fBzq1LJcyDT3numkz+jjQB2zpyjO0Tew9X6d4WR3sItz0g0fH707SXLvRqd7P/CNJozu
      7rH2pTlxY5mUBsO6gfWt0EG24nsdy+0oq/k+0K9pgBxf8mI4BnqteKZgiRO8bhCvhgQAGbbf
      AmnZde50Ns8rwcAp63XKVms9HfaN1N/qSmA4lzaw7QGZB+tatoQurGVjHHgIYcLHYvMxD8vq
      iaFWgckhxZjpv5MRbLeEKysYB/d183lNeiUiEUKY9FFOYlsgJqVAqVOIBxMWQmWzW//TcP+D
      mZUITL0CD7LtAIA/gqKSUSK0qYaRlyo9Ly0Q4Kg40NkSDfDGeCas8WJDYlMDxImurVRhgmTm
      1WakMLhV7SZi9nVhYyehXGrcbd3om7p6oL75MIbaVdNBBCK4EEkegRfMezMvBrODzQ59U3Ih
      +kj3p5lgBFMQNjB2vedYJ3F7UMdSb6EKbhzV4a3r1NnwuJk9l9xs3QeBSYgyUW/cxpPFvcvF
      dUTwujD2YQH2Vm66KIlsVfy5opIxAi2hJ2RXvYZc49qH1BOOQ55Zb8GL3e4fgZlwnCmU6jaH
      IZp+rzpWantWTYp8v8686ZVdqMPhcT+K5Npfl/gCJeLdynBnlSF73ywPQft6p6Ei+LFMIg1x
      lREtipEz02b4qtg4jbB6nKm9CgFM16TrJ1GRhxqmG21uPWQ9Y7LKb/BlGMm+N4Tzt9vhLGue
      +CsDVlvrTgLkpEWZmVR9ysEsekYDxgsxVIXMLLrGWcuiz+rIBUbN2o6h303ALogW/y80H9qG
      uAzDy3ILu7rouXRaL9YfohrZqdThY4DttCvCnypTeam2QW1mJvki9SPDRnSDxXhU7TBLPkXy
      yCC3xVRL7ejAA2zYIfgkRjmWh5dgTwvZdAp0dTrFMl2y9/OFA0U89l44AgSlKQOJNeBi2J5r
      yhbCFTeydP4uVZ6bINKza7lkrz3W8DBLYuqCzLEhGrDAbRSC5qxr+BiW7nxpj7YvdPBd0m6j
      NzVTDfgnatCmRUGAnSJNnio5JeZXFxPgk6FZ6FA6hjSb0KcGOa7jhuPpkYTA21TA}
record: L4jOnFRNTF/qtcH/fHUQQZo4mVPFe2mT9KVqrUDVHXl/hZN/ONVdb13gq12MOQn9qEiRMQN6
  QEzznczKozK29WTN0qJwFcAfyImJZ1yOxxFJlyZp0VMv/5DWRnlOyl9cL8FoYyOaZ3HEixNE
  3oZry6ov4MM2/8oIdDDLRTBxxZ5xM9NgMHD+vqeqJUzA4kOyENEIwdPSjaNQfI/VgurSnbJL
  TwZ7GIX7XCJVqRXyV2LdkYfXgkFyQftAbtZpbjgIOkhdcvQmo7UjkYWLqU9+Ntbaq+izKcmT
  zxzDHkV221j7YBrYLI3jnErWmUmTHRBuQARXJos6mv1UiQ8ZzP/cZ+ZtCDRSmWTzmyBMY9lx
  fkNNgHIKCH37jcLIlWKwUdzoWjSbDhVL8wHqKyVsXGlNlTnyuDscyRW/BO8Dsa6BDl2eBxnb
  kvwZNo9nt5NhkqruW/X2StqzkpMByZ+7qU6L8gCSVN4dyWlAGYVg1Qp+tnKDC37znyUEcW82
  wIyE/CsTAq4505ppnD82ITt/CIRHbi+ZigOC68BmWa4hLKjfjrIWV6oKJhABW0jezIw+eSjb
  Vuc+TrwbiUzHCjXSsoBTQbO8ELjAAJ/RJvBB2/QN1oit6zn1v4EW8XN/Ouf/d+gJFHdxFAwO
  Qd3/IqMUZrAKoU8VPVYYcdMRTR41VpAkaBORGAAlieWg/6P/+aGqLNAgJwBcTsrMIknwFXM8
  rdog8q/bp3eLTxuUAo/wV/S3tdQ5Zz7EBO7ik2/9wMXDtvQODGsNJlm16ftc19MvDCg58P6L
  1Ec+3eWjUOUEkIkmcOEUoTYuyyyOA6buM9d6xJwluDff6Ff6l7B/rmgXUL4bk5dRP2TKVIzp
  nrcd2LdhTMSv/N0UAwMSFMtsk0HRVHJ3Ar4y2RP2wD9oSqs1ej22ZG/W9OH0XTTGiwGJIExZ
  Kry4C6E3XPmzzLsVHuEmH/RpAogvgLMefQoNj32MhGgQNMQygaah3Voxw8OUZV/PAuN5qGLQ
  T225jI0Mvl/fCMHOFczKU0huIg1TY3zH41V0l0T1xVRYRtcL2u7mGUAb9vqWJSoppQyhMde8
  knAHG0ipApwHi19ncDeblUN86HYsY6oqYRwO+m7tQstHAugPO+bFuuWR/VJzVX1PZ60Rao2s
  1YyslvBSHtWwtussi7lZy0I8U+tSDzzGWXmHpqpJ+TuWTMVPlAUOtVnpMBbRiSauILohnW+O
  R9JwoDMcc4pgCyAieLO8EM8blTN/3Q7klCZBCsP15tQAIWcuaVk9FHunoMn3yWajOayICnHF
  vnP5jXA2QSTqahCb4os90uHHzSCEP0BkmyNmVrVn3U1DUoU9isDUQa5V/knbdSXTRD0ewIDR
  8jAPqrWDzK+2v0K1Nkmzpv7AatfdPR+zdzq/RYr8Prco4V8Swa6FejAKqDs4xB9aSpXLs/Co
  y3q5cK0GO7alW2Jn1mpERrkttWkKd/IOCAtXtDyYloeA6kshYejzXJm2p44vX4E4I8hVF2wT
  n18gZbWJ4qm8IgEMQ5AlEvXsOah5Ntv5iYztEAwTvcdIOBjMCMc+fMJ+sKLYroQ5GYmu6xGw
  3HOeL2hHx2ao7jf2Fn7y9GUzoCDUHY+HBvGSwI+dEhvGc1m6OKdwtK4qiAr00Uzo6YsZvGcd
  ZsZwSpryazwGsKRwfuMolbHz9RBTFdGGJ31rTws2iqq+TyLesKDRb3FOCJRgAouvXrZ+mTL0
  cXsFWeFtylgjfBD+NyKEKzqYcaye+kE2nWNsYqSy983ToKFNvw3XhnReReQwnDuTx7tO/GsT
  swlBgs5NlGq12EF0CED29rSgfvH+rYkfgNLNDrWVZN3UMsNVv1d+c6AcT4N69g3zZqwgR1jx
  51IpqlxKgKKexkxUd0PtxtEoeJL9UanxscxmbSZZO7d9+4+Tu6RNWNq1BTsPANVEmx3Z7ZES
  JyWTsRKhkIuxg9iMU4dEvsiXqXUkB1PyYuiUcClpfB3EyEkDc3TgJhwvBtW6sEa9iFSmxpGE
  QNFUJpovB2LOnoTW9oPzNxeW9rcV78qLqA1HVsZD4Y4M5+qAZxZrVHJP2nBGQISYbDBlYh81
  F3tdhNubc2N3q2XNtiYyN6VXRFiB+h9nNJgL5jFmvEfIb3y941g9pIjhDoR1782SCD+dkQGa
  YZ/ErBE+BKX9UNhoJQhMQpNK1mxcL3HnfnlV2mXOjD/vwrGtBOLBAmLFbR0KfKmZWaGGi1Th
  8ffyBKyWYzEXYeXqlXvn+pSio0bwHcrF6vwHL9aCb9mbWr0Ue3Pd7lfjE2ZSHi2ZL9Q5PFXS
  gX2HBAbDSQ6uo5kSwZ/cY3Mz6806ma0z74L72b4oy61ttntHoX6FxbTYRV5VfWmxpAgP0H/x
  6SdpgzUqWdJbCya8z3ewAxTlcYC2KmeEKdHiFfzWtXd3p26ZPnbx0sGgbnuccSPHqU7EZqby
  uo3xzO0QT4mUDmw8wMEXHxIMHX6xKQJ0ga90J+MB2hRiFanGSvvaFeLsDs8J6uQY6+THfYgl
  58uoi4mdxT1pv4XToAfYkhhG4R+nCVDvEIgflFsHq25iB/ohO2ec53/NYfIeedkT7P2wOn4I
  LdniIypD9DH3hjetNdPVXZJ0xvoCgZ/dG0DaqoVvPD0Z+Cr3/NtGi85cu++bf3B/QXip9qMv
  5/6O/48H5PUFp9SrqbvCRE5eRwtMgWtshmE+IfZNt2D4cK94Gypb3gmsV5GYMFTR8N9unNQK
  QmxBQTy/VTQw3EC7iJCw08FQ1J9pfQtO54Y4mrngYhKhvwgyv8d5ZKvw3YsS6iDZdyMOUkcF
  k32q4DGCukGLzYm7V/D7Nr1mPKRbatM8H+LMR3+9OUhHo8wiiR/JGlm/7Ys3wEETjqY+bKJQ
  uwcbHSI9yeCleyxZmdRt9VJiBFJwbzp/vMw1l7hv7G6J4vjgoPT0MADwPwKCRyuArUlOpL1Y
  hqwEoptxzDEdvQE0tQBcx3KqsMNeCTh9Zwo/i1elPmkDtpqOwoeGczfN39oiItaV5wkJJkTZ
  xjU46HfvyICyVEdG6jjDR/NaKNYPZK/QDq65CEUGOD/vXDaqcPuI7U4z0YQ5ueSTvlWawgrg
  BvI9JIHE003u/ryewOrFr6I9R8+KYgT4D5Y43vbJyjELIHfBdLDmbTZC1K7Kn832RJtZnPhY
  PAfIVEHrK+E4EM1qgK/YHLjgUd3U6nGrgCqRUejkix5Dhv+1dbcHrFXCcGMlBoxBPBB7W0Pu
  kyABtb2r7RcBOJQnKEU7lHszBlcbcZrqbMb2AsyKFxKNOs6Oiio7fKiVZ5IztWq55vrWH4bD
  nm1y7OIRgiAq8kY5RNiX1UV2QX7r0NtJTq4kUBaeQ8kj15r6WaOuulLDJjRDMW30ZO4A5C0/
  YA0Va5BjuvxXvEng2AX6VhpubyOpACy6OPKy13+f9+sBHfn+91lQujJe2slsealixHvd5Ytw
  rMeXxU9DoFLKby3tRwO9b+woDiBIPUDQqvP0w97Y3MkYNW0QZ4OPcHTfrYmCOL9Obw9wUeI6
  RvdPHv2xlOs/mfkXUPVE4LYkS0yISEvNjFdyVhRpp2R5WXyI9SloYhyfwWg931btQWZwRI6Q
  dmrQJXxPqF/GzXookSup59cJZJnfEQbuGfTKa809Pgpi8mVg/eUG7jwJ0Am1ovIs9poETVk3
  dNIRDBwnE9erne7gYNDhpDPY5w1cJqaHjPHxuwv++haFiB1t14r0aBEuzb+fhgU1Md9oQSqz
  y0hUvaH6vK5Imij9ub1nTdu6fItg7UTHqiNplIn1Wz78FixoLeKcpXnJFRNDJORVwV0ZNPke
  RtHwDV7stZ402r0YYN/zkXdc5XMl6DBm4SLugVG2L4BCc1ePDY/EaO8uqHi9TRjPJjztGjBo
  4xe+YqResQ2/WCVh4JYqpIKfvZhWPIBwFx2W/ywx6Bq+/BOozkUcV2T73q8dda/6908Iyhs3
  NIc6w19YLetxoscw9begu1eglpr5O7vRSCLe5Obbc6VTGqWdXmRyEmbkb13de79zDLYgZH4M
  +Q3Kzm2DGG7JbyICZxOTSuV4DIbLV8ecypxzFxDBDLiP+K0iU39pag7kfRSPo25IPHeOcdCh
  0GVoPmIhXTFmulZsz4mfiKn4IxGADEr8CNzksLRA6ZyqmNY00XsP5ZGEMLVIoZn+NMOEuD37
  GfAr9emQQ7FHbC2BJFhR9ibGFBEXe6e17vhVVZh2+6qh1BD8wx1oq8BZAt4dLZbzClhu2fcl
  FuIgFj6fE2Ez66WYzqdENmdT89AyLnuN07E9/L4bNpBZAec9mLKbOI5uAAJaSuq/MsVkRpCz
  jUOD8GBp7x1OrGxVOuyM8iygYcNSRW/WT3aUZMMZTtGve+bi6X02UMjCt39By0qoN4RWvGK1
  LvN4mJl2lFXVlL3K2LBaZhp2qa6HHF3T8xGxewqjKUSH2AYM4iH67GzAH/LgmPtTm0e+YGI/
  xP9sixWcOaoni9D6MjMJo+yDMN94mOso+xg7jfcky0MwTXzJBnSDTGFLeBO6cjbKfZzr1KiW
  ISfV1Fg8qnT1sMd83xzME/cDKRp3TcZmDlyuVmUMXWyrYhCJ2xQb67XGRCKPkhWbQc5JmqHm
  zUuhO3mx8NdJe8K5G0hFM+xqnxBLx1MxBmnZkLnNFfddQp8IFyBV2jLL4gJQmyX02lYW3Ekg
  NjKgn2uE8KrX1u7GogUtRQiqr7zzfnHP0B5X8lmgrhFIuikDdxlwMF58ZSSxqziMaMQIGFLg
  Ep6xvotsrbjkAzzRpEBuiwHERna7x1LK4P4GMUqqjWjalRFBpFp/aauumbtROWj4eBjZiEJz
  VduQx3URqFHXzJGoktf2jhxR9V0WV99Iw3/NKpsUHs+9VST4o0GJVuBqcV+hFSoSiBMa0O3E
  SxA5QMNFBhXWNj7zHQdhejYS1qUj9yrqZPdKgJboFgPPFcJYUkKROvA2tkw/4tCDUuZ/sTY9
  KJ69iblzWTDdT3O/LHY+iJSJTVpqs97s3LyWq92JMzThhaKLeUdZQntcYukX9FaB7Tlk+GcD
  Ueh1Jj8QjUXtuI9e7ChRJZd24fHlIbHm2Y8dX0wE49lMIMxyppKWYVGCLKHQM4kzpZHIrJ75
  wP0i6ok3zIbMrIpsDBqhlq3ptHDmFCn6cERypxBU/wWQMXLeRyyoWK8CB/vuuEnqIHbULnpA
  SGx8eUg0mZHXgoQoqobcKE766CpdgDiLt93Q3WoyjGObvjEXRCdH18xObPcKifuTlXRbFOdK
  gBgZml9W2Y5Ndt96OyOucg3kzj8pgdxNZtWogrTS7FlfG38adRE4USFxR0gdGe5tX22nrq7P
  noOr7ze+9qBaFDkyimmkWHbIBVV2a+Fxllutds7Fz9OUuYjlxAsEIO0KP4HLC6i2oCgNsIhh
  XjLPdgqZWKOBtEVjks0u1UeIbkVdclxENNQs+8keEP1ceuXnq0WUYr2mc0A/7ghc0KbBFjrd
  VLOyLIebVtmBM1ewSPy5BcJA2Dm3IHAo6Y61eJbQXtafQO6R8YTdj6FCQ8ujrNdXG5aC/0Y4
  0cYnG7uwLv//ioQRfCetGeXvSweGteR1VF1KgQ7X5Una+rLlLVx6vIQDUFp27VTlrFfZEM4n
  /2VjMz5Gjq+ZkAxBZUklXSuOh2btWaPHR182Sj2HRIFOH8q7/t575ZCSaavM8Rd/PJjW90kx
  3ENPmKmrxbI1hPlkhAtENnSEazwk2Qfj/29nI8nUKiMPwrcYwb2Og/SmO7f8RmQ/vMHSpIWF
  6jRwzlG5t7vSHNKuUOcHozEMmCFY+vACPs6jHTMIg5Wy3cxnHFDhAuFFCOjwstOxYsI9eP0T
  cJXMWA9H28fNUyGadnzkLRZM7P0S3b7jk/IvGGlecmeji2oIN3eLJibSJvzLJx+ZEXdIyHsW
  fu8Fs4AznhXsB/fgEguJFJBmJxXIF1/ay5Cl0+ooZQxmvt2dlni5x5w/yikoz2zJejEDYmvG
  ozzLNkkwk+i12IP1FbJQ26aiupTQBu94RvW1ki3gS4iPrczExYSiZs+yjC+Ysuqx405+Ft5t
  fmPWaSf+UsgaxAP2uahv/2ZAymHKS4i100JOtr1xYnyd1c55vNfp3BoXhjiFgBPQ8vjQjqHr
  7lZrS6fz8z/UtFedDTOGIguDXxWbkdp+uE0JRtrZbiax009r6llo3NO2gmqSMM8Lq5jTJ6rk
  VyHUwr8Jx8aZqOkG8eA/1YgsggixFPTStPFmCacMSeJvAve/bzd3k4bi073pHPBmH6n5G0yb
  7Tx1jC/6WOLLjf31Y5iMRlzAucediUSD7fayfsu8tEiWW4hYWQ1bMCq8+lJ1xeqzY2uNfzuP
  QzWFLRlzZ8D72mbJBGqdAzW0nnTCx9sBDIb6zqnBJZjNT19rSOBdXUXYpXUr2cioP7Z0Gcom
  J/SpcmNylHFHXsZTeXcqpO/uI2/E+rD0pZnQOJPLf2WU+TXimPeyMScZu3Q/2TYYvApP6tUZ
  ApvBHK/gBkIZv/CzYqawZRlteS+gpEaSgWhIXUv6KOy1bJz7LVdHOJ0blqQaSpX97HlATbZB
  bzWdHnSUuu9s/WQmsuMBDPMaBWYtMT1oXE/A2wx0tTvdWr/FkxHnnIvowKpW+UFHQWDdkfkK
  G2YgWmARAvyl8d1ydi8p5mdqQTVk4gvTzJKu09q821yZElQgrhtG9Ftwxn1j9zA5RDj6TFhP
  JaWQtiHwuc5/5old2MKiWXo6kRud2ihqo25wQLTNwbBAm/F9GAHH1i/s8kmMewqCVm57/+Yw
  hie2DgTh3RVuSisar5LTuTnkOYALrSlzzxs8hfS9ocCpeePlFgqMHWlwlXctY65aJ7oNF/EL
  uC8/XFL2Gdd3J3IUME/TmupIs/BmzfpRSjghErafg5XqVgJbIf1+s8Eg7vy5Yunek9TYbmVa
  y1pV5vwkGK7Rghl9DohBoZ7rwzZ5h11TCeqVLkX3KCGPpmuWoKLRf8AByohxoH54HZvrdVLH
  7t6lnjQzCYW4XozMxNROvKhmmQOnF+it9rSh7WCEmJp3eNpbxNvgeDxkyFLK3N4cG5lGdweB
  OQuZaIEU6XhhYKIF8StOmWQYY9rzs736lb3Zb9pG7CQ7hn0WS4Iu+7xx0H2eFJ3iPz4ZMRBy
  v4yzu19FAHUNIicYH58y/8tvVOj2xF2Tae9y+G0uDobTlfUUk7jmqWIOd/MmPUZW/81kk0cy
  0mJUMH6+ZeP6NK34GlssD5DDpNwRbyreClqtovqshArUNBWh5DHB8VDTnwa8GHPzIB8UxbCG
  CxReOryiKdasyIyfXafvs9rFrZU6wv6JSrnhWqRey7oOSNxwQ9VwmBtO2fwvo4PlksO4zZnb
  G4sc9215wS1NuZhIHi8rTxbohPFTh68mBOj66MmLuZTEy/ZoquBYe5PeXHbRLuHc6OW4qJkz
  sN0F/MSwOfZrdz/5RHVNVjfNnRDxUZkHWIy9SXJO9ujpppA4ctI7vBlvTDm7BXrRRQp1Gksj
  hHlxhFPUh2I0/PxLOfHDrJJi+zyakI/dzlSg6Im0Z4NwMWJOgrZpQ5RX3oQeTrDrYYl8jLlc
  8StsmYsVnd303TCR1CGlLxPLtkIgXtCgW6AgPRX5eVxLMOK1Fh2mmgjARTcmhYnNoxjabcBW
  Z/l4OlDLpfFif7nLjAFn5WjnyJYetFqweB7IHQjc4LuOskf7Rhk7k7MOQXJJKwdMOwcfc2pY
  qGw5dnryeDdc6eqGYUuT2F+HoBAPNocKOQeAwrINa6HF+Mp0Pmdvk3t3vQ0i8+jeZRi/YLGz
  6pRv9E0x6x9xsBaYu0+pH4V0D6wYdKZghZ2h67pg4CSzvPKYKCp0QuyX/op6jX9fU8i0U5/R
  cNnVqCwCTSu6WEJ7adr1NeapYE0v3QAtNkHiAjDGjeUqSudXZpfGmDaYncu2dvIF6G7RBqYL
  1WIooKvgyehOQAuSL5VuRTg6lZFnIWuNqq2rMZYMSwlPhp3ylZ0yTuaEanEfqwJjVR0yVW9N
  bylUW4EidOQ9GRjoV5wbEwcn7F1Iy7ofma8cOtauJ1AuwTF9pr5ZGFUjwsWGbaooYLUufNDQ
  pq+pOXyoWTfn0FpVOk7u5NfTtAxQWKGgqTM9kaKwMe9+k1S5haNt9sw4tqTLyEQQ80NBPog1
  8r8382VViGgX+0ePinQM/bvSbtHA7d5c4OFyaa8iKYQQT987+Z1OPYSfwPMAAO5HnTp0879J
  5sjIyzT2v+yWn+xVUVlHWOK/SBJMR4C8U+vc/iGTtKmbty+R6utZbHU+D0rZcvSaYWItUEaO
  CSfPgSOWxuQUCHlfuG/DXw2nhkwdyt5cd8q1oK6M7Gus2H76PnWnD++6JeV6OGzj8ohM+hXc
  e5o4cbU4+0LRIRr9W1JYVr4aIcduh19CV9a5HWA85HLaQ+1oquPL3yxC2OwMA/Yav6WuQcBV
  EXQt0AasfYnuuf380Ut525q2tl33n1aYdm1bYU9/dxmfhPFxoZ3xdnMpR+sysvr1Q0yNIO+N
  XGzuwhDV/EjxcjzehqO+qivj2kFnrDoKe+TFKnXStZd6GYctUjt3MLS8aOVvoM5mIb1SHZJu
  Bd90Y+J4
clock:
  made: '2027-01-01T07:50:46Z'
  since: '2027-01-01T07:50:46Z'
  due: '2027-01-04T23:59:00Z'
  holidays: []
signature: 6d9f03854f8bc010565187cd88b3e28cce965cc63cc02baf54b727fffff34791f4e7b6672484ad0f181f676c78e71a30d741944b8855c343f215520b9d5cfb05
