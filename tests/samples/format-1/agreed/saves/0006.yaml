# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 6
previous: 8aa6d5fad03dfbc5f4a6c14609166af7c0478d5ed934be5f6aebf48459ad5143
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
- - orders.consent
  - {seat: pompey, who: Player B (pompey), verb: offer, subject: draw, to: null}
views:
  caesar: {hash: 34262587bf93ac06e50a986a0c1c9e229bdd236ddf3c05de08b6f588735a193c,
    box: gP08WPjH2s6Ihc0j4P0WYwWZa9aVgHWQfe3pxLe6Gi2QzSBXI/J+UPMNis079fH3pphYydas
      m0UjOqKsT/p8brD8wxh0/MWdKaIO8wv+MhLVS8t0vDvau129EnlIZqhiNy102aqjxyBx4kvw
      PfDl0a43tEHFzIFtz3Q/KCL1soqCYbVaxVJghJZanJmnJiG8+9qYNJl14aPp8jANPcl7Biuj
      tSyDT1/ihiXWT3Twn3Zx0y4Kf+L/rHzXRwmORuffLsKGK/HscXgSHJDw+Qhb+pY8GMiaxEzi
      DfCOogPqI1L0fjc4Adc3yi7UL8KMBdwoKlof3gBv1kwl2zJKlZXUKS7smYAGJSQy2IUKUdcf
      w4q05IicwsQn5lEbnzVZYzcv5wDXeLsHgwTBL+aSx4so63NxPCSEQ6sseYa9dWEqMkpgQQVU
      Hj2mb6yLEy/BZVWQlEFGu2d29F+MWRJwMhjgX0CJWWa53zSdAYsgCiMrnJKZH3g98HbIWY4H
      4HCPJyQFGCvr/SdNPKO/8vYsa0sSWKkidBh3Wb1j7HGP2wTConrJEATtviXhQK2kI8Hifd2c
      DtNy4XLU6sdfe/W1J+8RCx2AWWws5VDtA2gm5sdmuSaDTBNccCIUb5W89XG4K08v2ulwb5sc
      BymhqRrIy4rYCchhwghUBnFENk+cwpkcTcrtD3hArFjz8srF2QXEqROv+J0s78ObjrOrtPmS
      XLRDmoZSvKu9WmTPl3yq35HrIVbyCF6y5WhTzp91HMpI3wY0ZAfKRoe9bpC9JWgPuY1TkQrQ
      bT2XK+cSN4LJAB3/IdHUzRAh4QlvyQo/Don6sRIHnGNy6WOSf3SbGTWp0Obb1hM4iWziPmQz
      2qA9eqB24I6dxXfDMXqetURFD3juUxt3MTF/TpFf4C7DukF8NplREOWP/9UT/40r6D1O+8Pa
      K+8rlUQIkxeeZcQRqhIrzwXGqY46fu0BSNLIclKMLTR/yhfeYfZeNmW9/sZXPJ4UeIpAqijB
      yqPSZ5eXLAXlbMKEaimX0vrflwkqU+VZd/G5DrwFP6RoVRKcOdmCqXMGnXiD8DwUIAH7XcYF
      H+KxB9Na45S8Y2R5OMMg4dD8jsNKe7vwgbR1IwxSGAdvIUMGntxDRfQDYcuM5uE8D/H/AySm
      4yWWVBo9eydcyupOSuEnnm+t6y+0HBd2pkz25XCEN6zTn87OEuKrBoEG+GsIv4QfOniW8VbD
      oriF7ZD3JIWekl10ETLQ8nAVdkL0U1G+tv40kOQePmuVZFzv1QBlqSed4N6flRZMmrPR1MJc
      KLGo4SOt4H96LuM5DTpmuIv0VsEfbje9o/7GBPMakwGjgmsAw7Eh0fYPu3Q64JfFxf5cFORN
      OHK1dMES0WNl2VMpD7Lu9DJ68cnjlCiZaP9CRP/VldcoQtNUiPZUU1H+5WHnVGyhNjsHLISu
      8BOYh+pT+pyIEyIzZETXnGIuxRuF4jYQ+NAk077CwlwKphnS2B6Jqk31Oz9XQgEpeh7gUEPt
      mk2ryeBd/E2UC7kaaollWkOP/V9hVHQncqNBzKJgF5NNWZJKxUr7KnWO2+R0eqRJs80f297s
      3OqtGXQNI2YdZPk7xgAOjJ4LSQ3QU1PqRUtmxCisff7wXJ41EPnHZIcmZw5aQYId3kFdndVn
      aP7Cw8Xu/wF6uEUTSLtIbDpzYFlZcV6IfYT3JMxmNvdJkKq2eZVMYr+Z0ZC7aoGdxIBr5a0D
      7s4/2KaVXkjkgaWUmJ3dvUS4fJZjQenJict7vzEpqMQTtXBbmKkbnLSTWWCq1bjnbikfH6HZ
      F1nebC69egpT5OS1njXda+xAxGfAlm0vsoYkq8QD7YXQ7P1T+OpoBI1GwowyLT+E5IT5rwdR
      WCMQHkfISA9IZBY2/WDVWlKOTL8vTOHrAOj0aLxScnbqLHYFg3rDcrmHv1kBH4iVL4b+4auJ
      eBc13UiFY5rvKiR9OqDpr3k0LG3Le+Go8Y7ikQ/f2VPXScbAVQl6QR3zSa3gNE0QeGrjZdG3
      x7QEmJj7q1MwswufZ5ImGqUYyobB+WTgKGFShvutEFC6c/U17lSkmvFezWWz1Tx6Yl/1exMj
      61Lm4a++pNlYKKNjI3wL0wXf2Gs/KITfI+JCjHDb4FCOr4aGbG35iJUf4rXo1mvLMlGc5r0q
      kOveC8qCyk7EaEYb7fR6vmvZbORsAJlDfeCi5emf9sL7HKV0dT5z2GH9BaThxpjJ3ceimFVL
      RAEuG17BwVMSStzkDbh5YptH7CYGAIOF0WZDA8X7dPkKc1cfnAyBxg7tGS8MmH15nO+y9+31
      1/LovdSSq4RcQ+82buz6jFhUqXunmLCykg/CagfSaFpqIbMflC3ObE/iYV/WWfAK1i0fwJZP
      lpx7K8SU4n+bFsfGksKCwJ3FKv1OS7px7agjbOYXtLBwj9An8aq6cDxYUVXGyxIO7D//3siw
      qFp9N0kph1zzRJLnbJw9P3CbaXUOOg6gWFJAvx1Z6jTcrywDpdg2fTG+gOlc+/Mh5z0DLDxU
      LfEoTYDIZBYvoQUoSfs54YK4o1HLaCtiAQMQfs6Wzw/eHxSyrz3919uL+ojBWOz1SOaw1fZI
      Q+0wmHkVXaIi0h1+Bvc5rQ3/d53jEcrssOQmIf+cGntmZ4kExCOLO4VK92ndgN/HqByRqmEy
      UkYYtH+h0I2vWE13D4IP5boardw67tTCSxVkI8+pyyCLqP6ycc1kmqrBH4aavDfPTnaxrLsK
      HlkWAt0cy+wW0ZgUWmLHNEAbxdRDpXHPh/P8LEOYa5DKBU9wTTW5If+90Mb0cyILATL9k3ru
      toB740/jK8VhSa9+LSPAZSIvcA6dJmAtvKYakzMmse0xSM/Fb2dc6fijGWBxHutmTG/ChAbW
      azqTd6S4sFHnHM0MjO9U6OhANvyeyKGlkjLA1pVzpY4JOR7BHTgcvef5mhillhXc6JAjL7i3
      Qtt+iSDPZjW4CMR8e5L1uht44/mTQs+L0ZdpRMrz5druE+yMn2Vu4yI7T744y48B8bKeAlSm
      g+9vouitGSzTMEMfI3c/2h9GnZAJfUu8J04iZfyCr9cJWTRkgbeVVPIQaGR9dgE/GKXD7Q7e
      0pgmXpRovayvOrVU+4RB8mnfI3eDSifxigIGw05tc2ypgvemhkECcMS7MHJ/smZ2hpjaeLCa
      0mDLFEkCVEsOAfEjlxkWKqWz/AA+7uFpZOebGZASaORV218S7jW2LaLTfga4UsMwxblaYY1z
      7BBC11j9aHt0c1syuIT6qo0iR6VB/gks2OnDrSSJosX/FpgrjQCocHmKNNIZhijPHm/1q3le
      TJ0MfNMXlc1WuXRxuazRobvaJkuaG9Ev+U5uEV/eY8b8l32strN78+XTALbL2t3bOLV6M0tf
      QBcBMhtimj5bMYABkJmiN4gznSmBR1QqR94xTWDqvByeZ+DWOZpa8GhjNF+kzjUA9dJywYon
      Q6ZrXzjgAO/4J53NeQvnmqvADfze7xEqIEMCjViqI1H0QiOsqZfzehO9M8ZbJn+Vl308ObV0
      K0uQCXwUmIek3clvhEs7sE4/vXqm/kuFq5aVdlim1DdLkjHrbJfmcnF+n9w0PKJrfXzDDmKU
      O2krPVnjxbEiK5MbWk2kbsmiGnb7kBFk3wHF0UZsjizI77KB5Nh71F539zXeAlOK7uVu3R+s
      rv6tZnGFSLGzU0IW+dMOrSTxqJNKrtltdW/7aM6R7il9nvStQLsmODe0JrPEQAceDt8/sLXW
      EWYLwofx7TXEX/dneV8pzy2A9rHw9EsG0pEgOjCOq76GlYj8I+kSr29CdzuQ2xG49JLlJK1n
      dCDatZCweGY/QNDTTTnUdG19Z6mFRskbG4NF1Xk3Lk9/NDARUITzUOT+XD/zViXj+0KSj4uA
      CnWQSRXlXnic+SUHzZ1ziuMNsClx09dEiep+GcYbTs9+LG3Dy1jUdFL/SmaKME8SZkNfauiU
      NG1k4v0ptCnPXqiLYsgCrfARfC7T3+IjEDb4dWOZQgIB5uNhdD26VXWfTK1niFgmEqug6kN/
      B/w8WOSu88Bj5AfvWWEBqI9OleHJbRFs/5rB8OluUed6R2mhvDRpP7yC1v3FObhS9eK2hTRq
      o17P41u6/XD0Q5GTrjHwUbEaSnvdPe183vYeTnva9ftGcKpWjYjZPndrBOD9Zz6VRRSDr662
      e8n7/4UCE+bOK3paB20XzmmrDOtQ7ZK3wpd/4OTLB9daN5kQ41fXEM1UWbUY157LjV0XYUad
      UvHgdKCKLcfSi64pUXLmz1l2CSKKGE1+NA8T32BvIgJMnA==}
  pompey: {hash: ecc4f64d46762e676f2df15343aa4e3d9bd8d2f59aea3eb28d4352162dce1479,
    box: inIWdyJ1WU6zXClO4pZlFvy86skg9rlgx/ELh29IMXxD+IPKmorY9l1ELOgJz+1+GCj8i/sy
      XGRligEIEz8OeFtoFOFW70gBI2QOwBiR3F+VxrwEojAN9/w8ZomFfY4HzGc7fetctXkJ5CFY
      hRWpS0s4lk/Sv4YcU4enjozirXNYrazp2m5Gk+l3x1woGKDdI+agwHpA5TT84QbF+Gziu80W
      pjGmkC3/23GGWyiBwb87iF5bW/g/Cv//KdrDcuFQGHlwXuZPU3yFTpxZdvALk8jDV8/VtHne
      DoBmG8ieZMyVvDr82Z60ygQq0FaOH1kj0+b3d/J/RF85QRfPRmG96u4lOcPucgsxM9iUQfsm
      8hE85w4pYzq0cSzxzpmGlxiYjc5xkb2Ud1Knq0+ysHI/JFhb/2s08VHsQufeEkQfsogT228M
      ydUbqqtp4E+leLmkGyn6SV8mRxTVXqOs8CiMT7xPHKwqdRp7+0nMTYp5clBkakcwKBx5TlDm
      d9xYPhUbA9gNIVbkUVe+m632tvvY8CUiENz3tRymkDx7ZL5/tCQVQ8ZVlnmGKrPSG7DEHEu8
      GlobTHc+1v4loe4vVmIP/AyzcWmYHSN3bLB0QCnyCV9ZWlTn8I7bv3qOAA/+cNDkLhO8dyNE
      1LGE7VJFsCt7se2FUeZ0LV13cJjsRDABa7R8GgfR4fibEUyTW3wKqlEavcqXkBEnz7j9Rzpm
      2FusBIj4jxgr2kEMjsJPXCq4qD+cmKxOJXGqmSxigWPt5zP51E9SeJO0PoPVCvcJteWg/dGI
      ZjTSNjbxQ+/AR4dljRATbUFanCweUaq0aaa/uEXBs9dknoFdLBME5z77HF2PB/z7AfEPwv0i
      yATdBsuCYcE55gZqQOpsPW+A3mCxWg2HzWxUmuJHOTgAZ0k+k8Pb09AltxULcycJsH844DZO
      xzltOJzb7nTutfXIl+PBpSkvLhha5tjKVdjo9F2mQMGjqNmLpfF+DSKP4jXhY7dwkDBiLbj1
      3Kggdzm2HWDZhe5tcDzTuheYEeA2W15NrtbtjabvTkCQADdVaqQMQ3axpWlwu2DtVZwZx3WR
      Y4wafyZeYv3UIosFI2tNNlGyYcv03x5TQwu2jpAGliO9H3nIA0AoNXh08nAELJOHDFgnjCud
      yOER8RKo59tkjoCG2uGDHzFasooHZgInUpJDS+cXDRD2r4J9NzT/siqTrY7ovv5oibZY+60B
      fX04Xu/Oa5u+i7oaH6hZiB79IxbCORoPVELZGB39EpAjP6wBw5u1rBTnY/vr31UDD8dRBJbV
      FcXxq2nJ2ShOzDr2+4sMv/qY9LNJkT/6M0zt7heK401ljOJfaLUNCguHOE9jN4ZuKasmycPY
      GWc/1yD+AT96+Qzd3tO6uLno5lixLvSY2Hq7jj+JP4PU9CjSYgWUVUSi5dPfkunHjO2uUaWd
      IYO+/pStAmayBC/D9vzlzPo+K1A3mten4chbB3kOaCzKTtb3CsvgejjKvP+QtAREk753b7Jm
      83ErDspB2FF+PL/dApfU9TOGD2nTFnnSsD/nxQzc0dW2wXXYo4KygAoLdzh8IPmA5q09UHky
      M2ptn+WeZpityxoRqIpPLDLCSIear2LNA3qRp2VCbGlcF4J8YXRzHNl/sU8Jck+7cpNdqn7L
      q9MTeHy+6Ayj5Lmv3mCwqLpw7GUctj0sz1de1s5kZmO7DwABsWrcHETqebydlADWXgBuw7aJ
      vdo96LTVGOz5ejl5qZE9+uIKTXpJp1S7P1VppCXxA+wsWZtffLVGT+4p4R/PYyTq0jDFZx90
      7uFrIInSKWii8uoxUfie9nef5MD9BJQqfy6toWvKe22NcYJ/hs9gALcq2TLny4dMbFF7U3gR
      h5lSg6YndIdSesJcIm2esQDNniE8XKAdFjPAuMJeND84wTm/aiw2ZZKykIqaMQbrhbRkrsCj
      TzyupfQO0368Yap0l0bugMQMpQ4NJzpWyh3h7IGDPynTMjkaUa9mts45JS2srhCoBECWkZXe
      XSryLBkG7edFTtipxZ1U4w4XdjjGvheVVU8NjMKi3ALE1m5xsCuJslMPFS0laGfqLCZ0jb+1
      8SAUUNTwezSOu7do5eF1m9/v0xpZBXepDpMBegCdMsSsigIMsHzqn1YhiKkAa9c0mFNa5LK+
      40qyU0ELuoGkxdVWROtVsUD2J+q8cSwm7QdVBqVCkJ2rfamJZ7Orwar25x6Zv5SYEZVwJ4OL
      Qt3ddNn4bF7FjVqFvUPBxrGbyIWajGKGZQNaZZb2VPzHcdBR+fuu9CHddE0Svr+HHwkGvIdn
      PqEovo0XUy5tGxYnrzkjM1/nX/gckSZKXuobJvuX90JMZe+CUxdm7/377iieKp6/jkqoExKs
      DAYEHVP2Xd6iw6VGoBuGSxaGBfS5hzJjyweWXQlgEp6eieguw2bIa+yoUpQHEaRKR+IfiUD1
      5qSFNqaz6yaXBqoQSMxvtCBycyBqnBZ1llFN8jci8ey4QtYKXJ6PSN8SxJ3GKdV1tG7z1RS6
      l7czjfkV04RBS3Fca3MwjxooTP5dmEsOBbF9vyEKQ7A6ZMnTp08q0hxJoadXNW1sJyv5P8kj
      KlmcAwuJTFhJBXv4ePPwSSdLeXDmyYQoCJrIf+Ldb8xkCoVwYQacaRfvh73/LeEgJt95NSuO
      82bvV9zfXWMa92h8c3NflJe6tLTCVbCeEjrCl7wv9oMHso2OYHWC1u7kaO4ztZn5BMuCGagY
      L87F/vet8A5xacta82C38gpnFpOpYzXxax5NxxdrZNInI+KmEY54mgJYeFEuMpiO8a5+JvTZ
      8B6wXNjpbcG76y0MJLhvEH03/0kcBfdsH/rKxaWcJ9rWQti2zGKoHyb7iptQDthbg3Y2aTMh
      Hjt+R5I6BUuMEeanQtnATdPRsd/3swBCBwj74UAmUCNkmRXJw4uCLl1bwPu97scxGeV0mcS1
      hyBY3vhCUY1BSPeen4ZJBq4WQgd3egTWokx8vhjGjjQbN3c8TpssbG+s7PrWTnIoc6dpdkv8
      ID/feJ4iTvhr6XCIbpZYx3paspTsbZOVusy47EtpkNElbpMtrBsqfTrL3js7/F5FbvDlt/vS
      JjS9b89+IKqKCOwPEYudwourXUaow/KmIa060fUcEqY2Ziw00UaMJueXQvXQrAYDxkAoc2Tg
      e6akx39OEIMFqx+Chj9jjGs9sefDgo4td8d/L4cJU7zJHbtppF4x08JfF4vJ/WH1LP0ppCvW
      LgiRFyymfvF1V9vNkLRoMdHUQ8AmO86jY8HWSDr9j/VyZD/u2GaZtUr6FANiknVQ6mJNcitv
      qRdslsH1MkzIw0f5jZXiKNt/gQFo5VtklS+D4IxqSLWno57pZ2+xn2h5nPVtL6M2CogRvO1P
      tVuNHi1fYjQ4q76PHCv2MWW8hHiEQKHCdar5lORAW2PJ+eBktxDpYss5p3JCEqd2x2mYYVDd
      U603lDDkvZnL9jMWdlBvsJ+jakZ2/NlyUFWf5usFJ612YSN9nZ/PEhpWTYuPSSrf+pBkKwHz
      aVF41lzg5W6Iuiin54zki0Nfx32v1EPes6GLECaf25vbtwe8I35teD/T6usDLevkhXX/s1jO
      zil+U7m479DT327UQ9SA0pAfbrhuQ0+njvhfFIQ9J+tXb8uzDugx+UUyUoJFJZqyJrOAjmxv
      SM/cuLCgBjDTuMqutk01kuYJhMpiYoU+gRIxFiACPfj/Yaolrzfck4Jz/9DEA/NSjd88kITG
      PySkz5a6ZcnowkFjraRF5RBfWG3V1ejITFnQFcot7Sim/y5cyklysttbzQ2vQLfyB+TtXllF
      kNgC8AjtMDRWdWeQc9e8mku1UEQb9jzwDAXPRyR3YO6BGK7ivfcKbFP++NxED0V372eGF7J1
      vipAIjIxPsEY01XwfrzsH3Y/pxNvZFr0ymIr176ROcP1GVIv4xQUMx0BPVwg54JXPQN13MTK
      qraj4g/d0ZzmLUyCOvkwIqIhNJ4uIouJX4Up/2FZwoH3E1OwpsZ1Jc5PWTlKW4/XeCglsk17
      5N98GZKq4TJcG2M7Fm7RRcRF3zqFnB0IVtTFI9jw16S9R9I1oCENv1DoRCDWURWtcZF21iMj
      /oMXqloxOfzkwnOcPskUZNzw9T2DrykZp2n28F74YABrVRx8EWwrB5IDU3IUN6G7VLHPQvD0
      f6ZZDTrPwYz8x3ZqDZMv3jkMFHTxmRntUq/qfJ5rPWlw7hTdJQj0A64UwxCzdSBLQmoK29q3
      RJLHEFlP9TqZ69Q4OFc=}
record: yIDhzS5fqKkDfeEQRanmLV4wNMtp/06Is8zbPecpjT15sNR+P+v/6ISzurMNdCQQ88Jo3G4d
  0Jo+AO3kEC9+tuF3n8/TeBFxmegvm19uO3GYFMBZqo3YeHY7qmXVSjQMKuesPIS8iOt8f9dm
  /6UDmzhQdHB0+wvnLl/vBDASh1l1t+aBuQQXff9c1kBAvLS0IzpJt+hBkorTIstTJ91e11Zp
  9E4eOfucGqMpb2n+aPDFJCypLzKFq5G/vGO02qAHFwFu8hxkqo2TiwCsxZBtbF3O2oVQJCB2
  I57X8Q3Sw2ve2vugbAUqYhnvw2prPxdi7AQi6Arl0nWQ+9jHFlbslphfh1i9w50zXKkxr+qr
  k+3TjpTEQCpw/L9FmTTl4fuJGLyUcyP6qJzZsoTbfoK3O92XhVVMcDd9ttGgJeUvZfIPHque
  4NyAZ/Nf7iCPzyznM9kdFiGTUi7A4iO33kee6FuosQBFvFp5prxD7BSNTyNAVwrgFAkZFvlq
  MVwi10iFFeKtO9CY40/vGa5K6s2R94o7OSTnLI6F1qJVnpOK4VxkKtg3OB1vp6EV86NkorF2
  xcz0uvIbdlCvaYgW1vGB6MLWs4DI3od9tZVe95AlvyCvlO0pULAox+HvQ2TQ0/XAGKokIPUa
  mjd2jcPjsnsrJMcEEoffhDki+CmSxOMMGJKpVl68Gqw3UPb6iPQVY8uMTTDjJQteSU+ATpH2
  pY7Q033hAujchzniOez/tItlpFmvzOA3rTgJR8tTlV1ixbU5mvqciXhezniEYBCvMPe1EmMA
  tE3yoPBo5XPYwpaSahKgICZrgMsX96PkIybZA+96qKXlmtAXlTC7n+BbZ9krOBMCVtIdL/+Y
  tWp64B8yCYwTt6w1M68XFA7IoJ9euFj1DR0blKo0yx4YY3jxEw95Jm6jz1AZtnVj9GuAcc8r
  3VtWeiueIwGcr4h0ONnHDdIeatvoE3Sdsp/Ak9S25D+1yxMFzTnmCw7Vp1tcfUvER5kDAesT
  soPlp0zyZB/r4lhKsldWizcm/xu20Z5sXI2VlEeKlplblp+ci53Yn44QusreLYx8SRP7Kmp7
  SXfYUc50nz0+rw3d+Lits9gjVo3bgyIMpJBNciBx94ig86jqpJtnMwhUCQFucJqLnDQTdyol
  0CHCsMvbaG9kmyKrq+JFGaHDrZFsBiiZkIxG2ABY5djRhh+GbcUPAvqsIT5CQo9PjhgJ5VFh
  3bShIDrdQlrqN4GNKaBBPdS1x1rNcLUXgIpXcdSW/EkBtf8WQFVQ2X0kmUPmltVi11dRzsBR
  d6rQ64kymvXcQ4UufR1Ygp4iSJfMfvzUBTrYsLerG12qs+w7z3e3wamoeGan+Ml4vIMDxY9e
  qPzaXkKhr47dyXdkuzsMPr1wsfz+k6Y4CXURybluzKikdBA6KOctSc7LrnE7MPUYrb1cQBfv
  1uFgNXtxm95gWesgfXrQrTE6YZrLW3ngzaSUTZ1vzz3Hom34+JSv1mqJ/K9Vgppid1c4JzCW
  Mw2+QlDDs25Uor9zmmJ60A2YDS1RDa3m5bQnVgFWpll9h8qp5MXf441IvW/4qkFA89dm7D/f
  Q3xsA2vRBr1bHpd0XlEnGDsADPp+QzM9I+kQ9rDGL6HJn9PT7TyyOKyAMIyecG3GM/9Oxn8W
  o3GlCPU0U6QPwpqJhelJfHltbtvPN1dJvs83x7VjO6BZjc9Wr9y1m9J2+DBd7dYg8GELJTuU
  YeuQti74zgPEEn/v2tc2kSD9wPgjvoAdr6c3jeShV5Una2HE2nwBNsfN8HLQOtlo/fcm7buz
  i0mKp/imcw5GqEtjW42PFRO+RvWtdEA8tzJTnsEFJvv+bAPkmu0sp1DuGrPUW5MicXED72O/
  86pCwzmxLyMFjApzbTav4BDqFvL2GGL68bVcudDoAi+k5SlwIVeix5JwqJkv4XiSdU+pbZD9
  Knlwx8dKqjodyNQ414VwuSCp5wv5+l6RTCKjeaWltJEnt/9io38yavMhzbZa6dV1cIReT+SP
  hrliUKVLFLoS3jEoNTuYwnN8AioUCNPTt9TrF99GVr/ACThI6V4a6woYJkVIMznA1j7Ta07D
  41CrO62InfDUYc3oj9xe4Iv/uStkOWx2vhKCGLSSTfbg2Th4/JeKOAlX3OoJtp6m2SUy05/C
  M3B+rINN7NhsWEjEhdNDkth2qLejRiCcPBdAFMF5/K+lde2LDaaBKFAz1pJwS6vNv78OFc7B
  HhcOeDuWDeitlahxeYFs1LpiLsegmEj/qRhqIECStUk+e9rSjPnpWHVSuNm4/VueTYSHFfFD
  gm6GeH1f11bRh9MephlPB6VFdlQe28JL504RtPWgolA2VRiXoV2oZmfIuHido2muGa8N7h8D
  McHI/b/6X+XTI2yQrM1vPJZecV6RqCbqGb2+9iP1D5D/KuDO5jCqXEWSKYb8lpYOQNfi7Wd0
  Jb/06eGpRSeWN2zts4XUtBi0WytNtVci43Kkxz1gPMO6B8U5eY/xV99nQA9ItYCQh3BYMxEk
  BrP5ZHMVU2Pr0uxfh80icqQOBVZzUs1YIazly2f7H/yKZD7+/Fm7C0JR85M03Xr0J8IpZJCn
  vzLBw6R7349VzPk3h7oOCGPlwP0SdBTDY5PhUPQ0CmhQQlkmh3i9MACQFr2UWEqUqh58G7EF
  9SB01cjYO8BeYOE6OjSVixP1feJtlz2dA1MWP0W7w3JZIoLgjYozhLn/tykWd9FUAdA9118t
  FS2yjH8KTqhnSZqBKQ2/mnJXkyiHx7XGQtmmxfs/vYv+mPmdkqW77nEuOx3Op/+iL5m64piU
  yWiWTUQkXw1LHmoH3DKkbgSVz0J6H31E+7G3tKY1wC8ZdfMZijLJqzQ5U9ztP7BLDx6I1PaD
  agnkIvFw4yaWYau67AHMfzcIDmQKPOLdZHqSWkhysckedApti8McAp4I1P64ajSzN2aQ8E9A
  T33FYwg+wWOmgPkBJCxyyK7z4Qejsy5ejfEMn64uNghSGJt1Yn2rBFnlEOTIOr1AiIOqX6lR
  ybxnKluflsvmwWed7NbBDL1kYshAx9ZmMNlfZViezvH5ZTBCCakaGVn45JZzJ0No4iI8YDJ+
  jnUxwBZRM66NjRZVv2v7wy8ln73o7F6MdbPQ/jHT1t0FN2cSlyI30E/xE/aMm0dV0bJuqn2N
  QVR5Z1xhSBAYcLm5PtzdskXZv9ZHlMJR4f0IEKqahLz3UXlYZcCxPY6tuphrem4ue1Iq8LG7
  d2akJ1raX+lsmZEXDvDrgnupCacrML0GwpRmASumzPiTfp/g2NGkOc/7+8SFl3AYFWzJWGZC
  WXWyfh/LdGm6rShGGf/viqVgPn8k6oXR/EUggrUhoCN7yGHSQQyYJbFOcu664y6Xbqa8veDo
  8xbAcQ+/CIC9hfwWYgyNRIgHdgTjEhXXSCT26zPbXaWRnZRonXWMBhcmJfwv6QC/Z8YqiDif
  iXJHnd5CYe4l4ExLfjuOC/6Hrad53JRJ16x7JCcj5a1Pi+x+1DT0m+qQQ/Ja2yub7dGrCA5h
  Xai5SzF/FynHPuC0ZtqQupwOBESm3+/tPrsA/bxZ7PohvCI18pOznOX7y8qlvqyZr/1X6Vmm
  9O6bvYhgD4e+iNsy+uHSICw9bhufSGvhRA95mTYGIVqu2t7MROyhzu1s+Zu7ltkl262oqYxV
  zvPZy217QG6vedSJhV+Ca4kNoHe66nEq4qVEzrlWf3JQemDcuMHTSqubJIO/fFT0ZKZ5RlDA
  Dr68lFmLPgDTHgZlzyeSuMJgJmzo0JO5K7mS0gIMtjoJLFADsBTjAu8F9orvH2v3qBD8d5jC
  7VBgV9V1rreLFbB4yfwYoP5HAL9Bomps7u8Ts6S8uSsacOuserjFdMrvk5qbXCVdVVtdKZnG
  P3exXX5jJYJKy6IMtIqRGpbn2+qfWrSfw/mWRE40Uc8hTX7Hkkc0fttsy7EtTBdvHB2W3hvl
  s8PPiR0Hll1GYxKb8IlOErgzNZeruLrG9Zp9NrCqnx2QjHw8lVY6EHoFpb5oX460rhSjVL0Z
  z/uKWliiB5QttA4RtO3lqmDd7lNNZqJ/OiVd3XugecKfXdRAFXaC+JwtHacqSsM6fUX9/nJt
  GeTooarheLi8Wzpi3JtpiWQzb/XQQDXuQPBIvxUBmhGoBFHfQ0ZgtcKVe1LyboCa6Akczhpm
  SIM1f7qDXGxExfGM4zMndIBTPIk9YgmGq8iEPsGoOz4jYHdYcRNjj4s/efC5Wzfo9pySaBS4
  mRdyRGTL2fOqoMHVqggxs7TcPFaza8TDSHKlyn4odtLzlttEYhjmSyYzDUGY7zEuB64+PjOi
  agnwXjzHQzDzc8F1kGzG93s5mmd5ml6ILmacF877atkqDihMLeKa1Gn9T1CRo5B4c5n5PaPw
  xofdLQpEHcnBhoJe7gLz9B24TgLfhAMAs6nRRppI89P6It2IfsBBz9+VIX+UwlnuCJ9EcAzs
  qKWer2C0vI/SN9XbsM43McgM9IVMbjje78l7eToVCkSXO+oZEJvUwaIkphTuoj6QA8vnh6Ra
  IM8cVMM6djzVYVSKYB+/m1mDDnPoV6EtUQksIOyVFkBEod4WG0pzdzZmJ++lC3sMHwS/k0dT
  MJqdhRoYVS786AMeGrz2dfsFalb8aYY8gZ5s/LSXtEMWWRVSQZ76L35zNfRJMTPruGoQ1Qcu
  iP6jJpT/x4KsqpFfdaJCHG1XvCMy46+wNrqxtgNtqgmWlrcfNbJMWlJGX2N85PAv9mhafaP6
  1XmJJJiyykHganWYihr3qJtI2EOuo7ja+2RxXpOF3N6MpE7GyUidlh8ihEhk9AM+lFAFtLV0
  U11IQ2IOYLNMXlgnk/sz+DNVO3EaEKkoZnm9qCu8hptRX7AAW7BJwTLr7a/7E7VWGTcAPl1W
  ngG2+XKVhtIKYimnNQurTUaNrFoO+LJfnyqoEZXlLny+Kcc3yukgrZSOPOAV70spxIbN3HGT
  FmkZMtbPZw/xUUDVf8qpI0Q4vGE8U7JR3MGHo58oz53NnYNTZ2LSrCwapDiS2KkFbKBKVPX0
  H0jxuDcwcraGaAQrkNnuQpbBiq08hfnEiijL3vAPeAmPpEsbU785cRV3NV6NLiISMplWNOlF
  Y6UuYvH4BRmiPLyBu4lgLoGqsHwVJ79R1iCXaxZA2237p4fkHgxa1Q2OVZUE2woFmlgtSmZB
  Bir1zLezXXkaoPqyyuzi3+XEVkxhcUA0LcKI3uVqs6vXP9HnO1F8u5PD0FUE/Z8uVDVMp2Pc
  7xsEXiA5F3GPaM554P7FWf0BqL6l+/j2jInebuFAIr8coCrNcQwqSN7OYi3AlXCKSUGSCA2W
  b0w6RdZ2TOKwFL34emcuS0q9LMS3m8VEVPUZwu2b5MW/PdAp2SBCp+Qji0YBkzXUBaDWbypJ
  0AvMyxx2L3wyhto/UXdZj4cmM+P6FPM3Ca1SfZ1kwy+9fh2ekcXFoHgPvkr+RWBL6TosiFe4
  YbOmEO2fDiYh5HvrywLuoJoP2zXCQfgKr1RJpqU3pEunWib4p3tn7wr3+FAZQTSWYIKK07oB
  sPRHSHn/n6Eqjt8WC5afTMCHCgDORJoMYeIV2+x+Ev+LiXg6ABGLE6Ny0kF+x6UJX81eQtty
  QEenQMGItXSaevSgiU++Av2BXqeRuvdoX6apyc9qcqnOuf/bWJQfcO73hP/0W+/lztgwxYTh
  qz2uYThq8TQYgdPXMV/9z7QrdwGjaXVERXmvFSL6k4TkhBnUPI5XfKnUfdL1RxRYFWVVK8M9
  rrhwtnUuj+MzXdnGCGQjAfXvDxbHCsUdb7PkbYVdUEPB0vfLmCG0q18NE3d0IwnopH+aZY/t
  V42oe4C1it8O007b7k0cuZgMja+P7YGkFJpTTKst3Qj7YxNiUlZTeOcrpudhLVwhJiSR9vXE
  nLnlLJhBhwZfs9T/4W0zzBj9r5e5pPf8UD4aXvjDrmKhVbijsPB4FmSqgv+Y27pr15NIbBty
  EVtg3hKMiNDufaqNOu0WusTxwcJ2GKZOW0rC/ZYgqXAz/IxLy7GHpMX8AyNd4xPxZ80SM6at
  1YCEEx240L/1IgPCw16fRTJemKkawLP57MXdAUFuBaW5MHlz+WzIOOvIJRpdgB1mCAf/JZpr
  0W0lTHh4TGwnedEEoqs4L2htQtN+3DVQ86iHJhCY+uXhWGDGX1rYgrAPKkLOdjtYBLOxXCeE
  xS8BBBfD68PwdfQNdOPjBcshi1qK9j2Xqia6B8qobUGSs+Tx9XmkBGTJeS8OM/cL+qcQ2/Fw
  0uOfnG/Refkrm5cEgGHSpWPsmN8Mxp+B7CyzGxD+eVHwhtSCH4VLH4W690BVgB9cgcyR8PKQ
  CAJW7IGJAoQ2+xPeb34uuNzMwfNlCf67luEZ1RFcXSnb642v1DPyU5f3EhODMr875zzZe4RM
  xzxmizi8oruU30kv021ThCVqijQ5DMybIApSFnbdaz1iescci5zYfypl7FuDBzD+KP981dZB
  8AAmyPLYq34jTnIXdRlxEz0Bry6oG/MVamGhPX814biCgvBKBCs7XmZsyfootCF0AZgBqUdn
  d9dYxYt1wkoTVfTYj+pkLVk21tpcPAruMg/0dhX5NgSHuNVBLyPV93EQUz2SN50CywybG0pd
  jAl3GC0sYZ0z9DYVqQn1l5pdZ1zaCb73P9Hl2Gv3dMfrAa1xqywxmSmRabKlOEj5Htqg2//R
  GmwV+JaJP6fgyZhLfOSvUDOgo9MbR6TnecX0nuj7tF7hmndf6UGLfvkXgAH5uxgjX2b/BKgn
  JSYytpNH7ldczXcRtJHONWbqlvyRzb77cqgXqHJyLszO/MbeFBVvus/0dtcc20PQhhH47JPI
  Ij2OshAESIppOrmJ1b6PYQmgoxmiaiULNxis5FtolzlBosR/FRAOgD/M3zaignLJpZS3yYIH
  uO2isVVQmCNlLb9ed08Zt0Ad5UDvJciUS8MDsaWqc4Zhc/7hbpcoEw5GhpO7ZOJcxG4P2BTx
  oEZ12TAld2vMYwIiE0H5jUJE7qevkRrLdiW+6Zkdni7MK+G4Ok3laeRaTm6BVleZlTSo2xqF
  1Rbjt9QnC0DlKyAy/8RryvzRX4l171rrN7eARa5vnJ4vO0d8wUZzAvj326Sn9kHa+pUxcXP8
  oCUytelzqc+NjT7VGRf+K5zkGR8cMgEZDMqXhicGwK2LPXydYn+baae99JpLIz41++r4Q0/7
  +BFGZ+xkS2PpBUMJAuS/BX4eGaVWDHrl+7LtnInMdylQtpNMMuNntt8qw36YBVuLDUHbvpNG
  GFKyNETjIooiRCoxjurXHfgWFrRzWUxmq3jNARnB3fui5zJ04alyFquQ1bD9COd/bQ4f9zYW
  Qb5KNwCuF0VzT1DY0X2/no3WNbvkPTEN7Tn2nHKirzawS7aEGgAXjbDZhfUzDVAZTdeNgBJG
  07XEoSR7uKetGgfxe/Q2CFERDiRLMiFKO3zdWRbOc1IlX9O7YCKRHNMxyYbFKhcAAUomeBHO
  PFSx/A0WIgs1MdJ4qi0ySJTLh9EmlfIp7Jg87N/VqYu7K1lLMrvuBX5y5w1tFxYN5z/fSlBo
  FHBwhJ+lBJniG/91aKCc2bAHye0j0HIJro2OXLW+sbnn7lzHWPCU4n/m/c1g7TIybJGZOEFq
  FLlgFeUq0jzqDBPeW2OWofNEye2TJHldsdIhreSoBR9cL22dGxaET7wQVvyrncAhZzZYLCl9
  0p6PcZ1DV3OIxM/FvWNkMOA0JPT5JvprW2mxxBFfVgd9RPhwav47Hjs+6cSwqrH94XYxaTJI
  ydkFRrfgnO8Bksc7ZC+lrD7eue53aUranmoph/CJaConuCvVXg6AcZVTjEpOIj3+g3W/10PI
  /Ej0s5HPCWowCm7d6OzZonhIm8nOaX9gGVjlxcF8F0I7BiCuBXWjVgDAWF7NaQ0at+FdFAZc
  0MKYhruQtypB902BhPUoyGwSUGvS6FPUraBwCyo1AGVQZXl2O9KbbYOmE9xKy91vC6oD0mvw
  l94fYOTqJC/YwzIvWpuLhOVmH82WXXjQX2u95CxVjSdpf4rgVSey8J3y9dN1JL4+Kgmj7Pin
  UfOM6pwjqxfBWTILxnQHQynxl4cFIlWHbVitrNdsXm95NH91I0TPvsl5IVbnbwOcL1M+Utmy
  Y7NiwXTlN7o0eqZDvEkHc9Xf0iEzoGEdFDLfF8QVUaD8j/eXsgOPp/6Of25hDDheI7SzV7bv
  0DoK5RnxZi5vjsU7R+4vm5z2PuxmXgmJ6qc/hSTdvfCSaDZRRqDCpBqo211r1/5KjQqrifAE
  VWtoszNx5F1i0MvhDaMRMsJ18GsyQK8cG5aKq0rtBp3MUwZeumLRyWDc3g/4TM+t8HJsIGhV
  O7tZuE4iKCnkw3GcFuQrW/wWG9YGTRZKwRjbhdVruMo6o8+NkQJXYxvXwp1tSU+gnrcclU/3
  jdPUG/YkOm5P+fwRNGZnME+NtCQqXyIw6j84mk2BnJ/flD/097LrLRJ5LPgUiQCC2bKOKzD3
  Lq93bBghF2+qwYUsskk642kjkFY=
clock:
  made: '2027-01-01T07:50:47Z'
  since: '2027-01-01T07:50:47Z'
  due: '2027-01-09T23:59:00Z'
  holidays: [2027-01-02..2027-01-06]
open_since: 5
agreements:
  offers:
  - subject: draw
    seats: [pompey]
    number: 6
  away:
  - {seat: pompey, first: '2027-01-02', last: '2027-01-06'}
  sent: {pompey: 1}
signature: d9d118c65d38dc684171c4548bfdd1533bec512bfdeea91c2d18f62e226ca79613f77577fa068fb04ea4191ba1ebb2012f21fc134af62ae65563a825fb992c0f
