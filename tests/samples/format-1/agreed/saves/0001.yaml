# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 1
previous: 68f492df6e682262baab44385cce6302e0f6296d4f9309e75cb633367d68e075
turns: 2
waiting_for: [pompey]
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
  open: {Hispania Ulterior: might, Hispania Citerior: might, Gallia: tactics,
    Gallia Cisalpina: tactics, Dalmatia: senate, Macedonia: might, Italia: senate,
    Sardinia: senate, Sicilia: wealth, Achaia: wealth, Creta: wealth, Mauritania: tactics,
    Numidia: might, Africa: tactics, Cyrene: senate, Aegyptus: wealth, Asia: senate,
    Syria: senate}
  closed: {}
  spare: []
  border_control: false
  solo: null
  turn: {number: 2, side: pompey}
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
      rounds: 1
    pompey:
      hand: []
      in_hand: 2
      in_bag: 14
      unseen: [shield 3/3, shield 4/2, shield 5/1, shield 6/0, ship 3/3, ship
          4/2, ship 5/1, ship 6/0, sword 3/3, sword 4/2, sword 5/1, sword
          6/0, wild 2/2, wild 2/2, wild 3/1, wild 4/0]
      centurions: []
      pool: 12
      senate: []
      rounds: 1
log:
- - place
  - side: caesar
    token: sword 4/2
    border: Dalmatia-Macedonia
    values: [2, 4]
    round: 1
    extra: false
- - draw
  - {side: caesar}
- - turn
  - {side: pompey, round: 1, extra: false}
views:
  caesar: {hash: f15ac7a37bbe70689c8cecbfd1f602e21806a0189506e81d820de8948fa65569,
    box: 7mvcwVsI3SdjPZvg0eun4BciFb6FcC91Q/jOfOWxMyleXh3FamjyrJxKseWULGqjpbB83Lng
      ZgdlYd9CA4J59URIYp0tRMCZz3tqWgNd8E8rP0NKPL/uXF54QyDHkssaTCODpZZ/f9GA596H
      AaLo/f4iNAfg1nF4y3bO1/iM90QrEnTUYaOP4C/QkrlhWl7Pah/hF58Jc+iUFo2IDmcnQ7u7
      Iu3SxfbLVlKfeqSP04zV6TsQ5wwObvrtrtjCTBvfzMQpjI5EuFUKlgyY7ZXTHcMBNQYegtP5
      yhnzz8ExrBXmlYIbAUhdb3dOBqiVsXIiPoXkFCqe3GfUxpH14UkjzvPU+rXgIaLZO5oBDbkI
      c4lUsqrzWwgbqYMLNh/4cHruvBfbwPGlhnXZGZryR80mNFmgqmHxAS7YazzcthEIg2yVmyPT
      Um1U0wH4s8foPql2divK5LniT1Cd3dJZ8oehiXZyESr+Oz/sHNARIGMsfjKQL+aLbIDje30Z
      rvMBSTMg6f8ZFnsV/QNuGRI+I0Qn2Jyi9GZS+WdDioC8HgJw1fT0WOe1lArMccNH04+DEhdZ
      ub35kBg176sKcSxl3x735z87wjWVgijPzluiecbMKbtTks1NNfH0oiSzjFs5O2P32M9W1z6k
      akhf8XtxQNyOvJtaclBVZ3crlHhjNtfnUlbuT/j50JQHoUwzv9WAicxPs8p/TKvQbc17ZqeL
      xyNIPGvsmaUsOF7PaP3d7mmst6/+qvgSINfxaT7Z5XqPw08kv3gx0xTH1ZUqG/9/xSb4Lwl8
      SrFYqk5jAG+mBFu2dCkMfpL6qpOP6OOTswSsoCpqleHIe3u5eaN1AKbhfRMDjErWzvKDYow0
      grJDpbanGVqPPjPmF3SN3TPaneuc+xrEVgXjogTSePRoc87Xlpel9daw9GdFyl75NHinV9XT
      rP/jd2+b4YHwnOnSbrax0srFi7AVme6vir/oi9i8Mie3XSLzNJnKvcCMe7p/IiyxhIaKr/um
      iTxEcpgHgH8s847EDn71vIsMjrrOVzrcyJVc40C1aRQOsNRjCrY9/g3FWPEo68Q/NbURZnNq
      vayKbRDqICBxZ58yJyMa9bd5+IClZAhgXB01bYWCPlvU3AAE1WYoUPDd/NxYZTcDONC5bP7J
      IDxKH8sHHFyTxnHQ1RZBznLKBjPMCl6JgNq7uT2Sf10xlE5/9VgfpfItrKYpNFzXmUAtytTe
      iGS2+onBXQrxLOzOvIWcT6vd65p+E/emInXBixRuU/Ed17RiikrI2Dy02UUfbFKQmDEmNJiy
      Cg4JAMrSzghgb6WMFR/dZXfMxEevDV4TC9hjvbdgfo1GxCUAH7bfcIU/Y3p3thcPPOsSfZ6K
      5ViQ9COX9xrxvNOaf2LvYkemy8YJHcuxcmlu0tGW+BzeCzNCG4AL+OTXzjpS8JSyK4aM4Ipp
      q5AMgDSIgHSn8d/f5PjLj+IbPNi2t0C+Eb1WcZrse0dSZPiycYcdwf39+HnfvzgJWdGbBbCG
      mCSHoHTO6iCiWxJoY0zDDkaxsIF9KCBuJlqe9G73G4OD1yAYCxo3JXmnJR/n+4I0e405IhPQ
      f9o+UnwlB9HZMTSFzjBiks3eZmerTYSli+5jyYwrvL9PfJqE0iIi6UQbdu3snQrMelfn1rmr
      3I2yTrx5KwbYg+NuqhqLyu2bJzChvTMf/AaF6Oz/rytJBLMtGO+IajGxO7J9m+bpmPNCoqVH
      8bKov0KCfRdaAiYaoO3cx8tqOmtaM3DouV/Mq1WJMZ7Tx64gYSQRxnC2bwT1gOJ1Zb7H6hEf
      kKVRFXeEUSb5vJAJ2k9qq26PC3nfarJHWe5W0tArc0hHgAIqvJXO85CF/iWiWHjgnKh3NtZh
      wVci+GxRSQatnn+h/4CyzyBy3OqDw64jOGmlg1CAwgiCtDYpFz5aIgJ1SpznnQ3VtecLJQZp
      ec7pikqcvdfWhSaoijCj366Fet1LjQMfv8cNIeZ6zJxouWqlHr8HE7rOCnbZxvdbMgHLt/mv
      tNw/XZ7sp8xa76RlR5K/cjjdJ4nYVbxvp+Zg8NnaNd9yM5bJpOCDsnyHNIVS0hoDz2smCm4b
      SIx20gMDlv7GWg9AKdgDAy8aUMh4G7BKSnbC7uF5fSJ2MUeV613Tknxj5709hOUF/RnPdcg4
      I9I7wue1e5rJ6n1uzKsipMaG1JIX0h1bLDzC7U9IJXZGIQDTXIzySXCXcTxxLB96BYXa7bnT
      qZCEwXUD9yRnK1mXnz970F1MV5JA7TKPqUDfDE1HN+/FDIkw87hMiexdnaZdsGpfJmJSC0Ph
      zPyBxU3e3V+J06XMS9d+/rFOihZPZkjesMkbftVsKgbPu/IK9c21Fl+yVF+jpKFCq7NnTsZW
      nRUmSxaa3bn8ryi/W8FVdBmd+AUMLAZQ81I2IScdDio2iv5L56NL8HroQ1sqCnENup6OZPEC
      /88v+xrQ8Ld7v9E6Oqgyi2xuuXDpR8qz9Jfpav7ZC3iaf4pVir+kAGNI4+2PjrqKC6eVHKww
      kUcVimrN/Qy+6N7D4DaFU6WcWhRrpIoxDqAUs6LGFT7BgDpzAmt1EppTeR22wTCAz4HfMAxz
      1g5tQuyPpyivu3l+4UzL9a3Kk1pmpaljsXv8l18PlOiprSqldEBF6UdWuHGMmXVdH8xi1uiK
      EPKAD0StKgR70RFQQMLF52VlU/hObx0ZBeg0mRFzZExc8cZG4qiU4hTD6/u4NxPbZAnQivhp
      cI3xprFcadgkdU562uOipKIylZDmIH0ZJDI7oLp4oeTCAwWDQuJplgLD96vzEDVfO0GMXIL/
      OI/CSH0oN3BBecITYOeN3WvFM4zvfAxqqwmUkH0bS0XY6suojBPujpKGjiiVx7Jbn6ugB6xK
      /DSiVAnV52ZwxRvk1FMKf6jd32yey1P9vrMsdplZc+riTb5gxyRy7w7EfhTsXZJKOHcMwWcJ
      YoDWDJi1K4DS8QzhBk3+GT+o8GzWt+ZC5Yi4ao1C5saqr3e/T0jZT3WfaLqu4PnNX7/dyrcG
      uz3dTGiV2MWJuU8VprpRorHTZafIfCyFRsNuf5uHLQnPT/h++iocOV4QLdGfzNZpEYX52WKh
      8fw6CKYyFWdZqxoBxtwY36jQBdPbZxpixbV3yk/QeMaWiQl1uJvnZiaeLtvZHrmd3L6CkFOq
      qA6WXrHJo77N1qm3D4SfAPg3u3Ney+/t24mMyr5gqCQU/oRetrNokvmsC8e2YQz1TRJW2Qb0
      74m9h2IVR/2LKw9bzVtN/aKo0H+jk4JpmsbgLFjzBstvDd/RVtq50bWxsdP++HJeHEt2AUX7
      ZWUfVGBiNBFOvPWOzWt5rua1j4Trn0LRCVffDEAG5L6FAR1dh2VHJH624iSIyzo5XgOkj1qw
      2Pmidjaa9HUiL3tormCiq0koHgY10ZqnJSJlSFvXVtv4uBCLigGkCqpcbZH0zPyrmiSCZQvr
      lU/QZqkZOZiWIOVj5pNIMjHhR6BQq+bDHJlM9HjRpa9Y2tU72NyGLelNIVizlA1vGHdzt9uZ
      xxK4q5XitZmTC2gANOoutA9OqBgzCkQIDLXuAv8HsnciXJCPj9ILB8Psl6qpvHm+6rlafsC7
      XkbKkuKTjEkqgO54YJcIsMuwdi5Y44HXkEtAULqbBmsX9qks99FJlYGo539BdO+zjZfVJT12
      wIen0UpRw20eT/JcPunmK/G3at9zAmmf1LTr88+9LVfhzh7cVfaKw+iUwco+sejNqSmEriAR
      RQLW6VRCxVcF5hrgUspKSFalG809uy/77GFbAz+XMoIZT4XA35ccqpieITriRj4pti6xSQ2N
      o4dqhiBa177h2LcsM5oPDVETu6u4/acsDKNmOLELhMXva5+hnenCnxZfzel68abS8MslyES5
      K8nP6Km76PKB+veuhmWJlMIhnV5evj/oJs++YSJjNPozgBFqM4ZAShI2b2XgJ1p1AqqXnU3O
      LhEZPQfp459uuoawnA00OP1dptv4DNLhtoOCC05KnGvZFi+nT/c/QQrcuHzOGYIRe+NEsm7Z
      UMsLAnQe7OWpZODkN6vsHMkmSoyKkQ8We8fqndzVOLN29zhZ07byaby8RQP9wG5hSq/5cFDG
      UvibhE9pNPstTlvpCZJ3GI8ye+NBzoeSmMMwG9l6JRjNwFQOSG954OQEtuwbeXfakhR7Qkzf
      Y84iTpjRUgmIgPegNXzE2ckrg4ZBPp8Ls5QvUa9zTzeCSGvdhi6GiAIqCJ1GUpBK}
  pompey: {hash: d98fd532861a51d422d3b0eba6ce52c19baab6fa01d17c64fd1feef2ebdf2c40,
    box: ryHpS4TsSRo8yrdD8jcGV9P0Ds7GcmyidJiqJl+6LhfWkKeJdZyv0ylBJ0FO9PTKn+xIQO+h
      K3QbT7/PlA4aUzqxG+5D1raAkh+/MBrSGnOPDTjGw2s2q2I/mS0/bgBl1PtRsJfu0prBHQMW
      pi62vwlofAVfFVV9FLcpZZw6A2yWRq5BvW1cxOOC6tZKbd+gpYeQNMaP+GQVPgzjc98auLsB
      s//09SkAP6ZuJQ7qWLN3GcapGR5JjHytRu57Oa+jkMIBa6KzgOP/94J1DnpSFtH3/47azDUH
      HEVe3nTG5S6F/DX1Lu52ZZMMD5UxYkx/pmzNbxCyYGdORx9RKyVWP62Wt132cyoNgT/L7ROD
      3FLChVusUnVZ07FbkD5c28C+AaSa5e9gbIe2UE4P/TfJV6vT14el/usA6lAdk0S6qibMrhBu
      gLQysp5Ey4+bqexDgaiLCocXG3+0IP3oYj+kib3Sv0i0E301jBDUaq8IwMTdX8iOVCGXm1UJ
      JX7xa2HBJv4s1Vlji/wEZtxuWWh8+9IDlu2hpxXYN7vndI1e/SgGq/LgewInggNDxUj8WY7k
      GiO1ndRan9dTe1Fp5t8ej6O+AXCacLol8A4uAuZpbpS4bo66rCIGJGrGEUyNliZxERyC9apT
      0XOqJli6zi6hFiX4mhscmNIdpVG2jTW7gRD4zmJLYG/NCTLS3LIk3rBd1ZGiu8D16U2GWPbP
      A2rmtUSsDQuU5plYLu8wFnnd6YpHMVpuVnMrpvpRKwpazfw8/Y3a8qL2AKWPAg8yW+tz9oKc
      TqHp9G9nMw9aBsyG2vBDjM0N9X9nEb/AONnUKtPIFiob7EweqH5Hep8kh4EGFVpVLXe/M0XT
      VpCQk6eSkK5los45PuGpvfqmh/lxJkLvvFYHc90bXlf9+Yiz23Y8nOU6SeywV7JczzbFhvkV
      vi2JXhz9ihoGD+N4yPd2f+1LjyYZlxxECogD06hjjbYRCA+1Qnylj4H4MeZ9brGQ1J2Zl4EM
      +8apmxooSfT7ZDiwmKRfSFMY2o+NfE9ybAuOtHsLBRStP/heabFsyBeRgc/KZXd98QKcKshA
      gFCMbTWZQtfd1pP5408TlBPEc0WD13U++P1FbpRU83GEBv1cZRxFRCNs8g7Odd7/EvGpJ4Js
      ifzy7A0jKO6y0FRAsSCgU2twvhU9V7rGfIWugGwmSLyuRJ9lDvrMENu14dtZjgJqjc4KBfPL
      uAROhWAzQA6hHVy1xtpiiNAAajhzl6lsEcKDIV4q/QdSTO/e1LJgSUvvQPXTPEeQR2huYu5h
      Z1f8RNFDAld7szLvvmVeK5Vw4sVFe8FqA9TpcPEwva4HE3cXqZZHhwk8e+RVtOw1PElavJ8G
      h8Ywouk7TPk3IHyrgXZ5e9MfxIqd57uOcy6wziVbFwiRMCBb24ZIM/OYM0GBrIo5cO/Jgk6J
      fmUsi6QyhV81Be+254CTcqMWHo3CV7sT+Lzw/A3kjJz6YyKyNjDsmhRsEcEgOdaUGV45IljL
      +3nvB8WpdalsrDRUKxp8sO4qc80xucFbSaMa6+ahVWY9UqHVhHG7dRdcLEYLA1He9ttxUONY
      HC8Uu2gZ9blvI8x+3veHniFApmAuZrbJuBz1dB0R57GMzTSY3JMxwd7AmluRL099OViiYvFC
      p0byRliVYJj34GCrbnowZiEiWo+tTxek+BNTuD+MlJxqY7RufCHVimT3whXFp7N8qtpStHv7
      eYhELKRVXszK96wS8jAfESJfp8+d1vr9r4pvnnJ6BsYuDz21i+z2pMxGWLuaH/4jcobVx4jp
      rJcvsbqsDLHU8Kcz/1kxDvWwl26SZzt9XeIO1YK+IZro1xFoO4gGoOFkp7zKTmCJmqjtEin+
      Pj8Iqlc2I6l6usbDAXuH7h66VOS18+//s1T+y0bSL98YF7YxvZ5aF2dNuERVq/CoT3xbtWQT
      21XhhCVXVwhpI+ghecBh73GO7IflWkCulGWm9atdcbjqu0ra+EfPt/vkyL/r67nyxdhpILN2
      haO6HL9206F0/wFo/vSwTY8h6GOfF7mWUFgUEPT99px4XUVgpGTg8xwQ/2Y8gw4Ke5dbZ8Mk
      mSlyJ3RDCYPwYy/dxOknOsQWZeQGsbUo7gDVuESEAC7ZOETWSMhuPvJFbz1QGhK/Ha4KowwG
      4GhSvXDUw2Zvvit7L5W1Yti8HPo2+ZZoM7mGooGbdgvt+1vdovW0KzuNWD06VE3IXzGBLY6l
      U6D4B0rt9FgxvGJZ6gJX4IkjPNWwqRaLsH00Skd1s9aIVJr1hbkxR9QF+LOYxIITPJNXLxQL
      lHdsTnGyZTTDl3nqT8o/sl1XA9u9UkUhlDloPj7wtjs16v+4z5HjFfo7WLtwBzopa0C/G498
      HRsKGZ2Uy4CTnStk5BBW43f8+VE7fDN3kJgP6A1+v+c7+exjPwrPDniy8MGs1OAuXtiChc3/
      OYmJQOuJl3eNAl2axXj816US8xwzYe0qghxNc2dYW1ntEBoqk2pUBu3qGWXouQM/YGfV/Fvx
      olNuHSKl9gfGEaHRjTB0Av2Hy8QEb04JyDsu04zgkCzTr8IAlnDBFRtcMyPwzRsX9b78lhaZ
      Eh39XG6Cbd6k63rCofZKI7CnWHZWTjI4RmkOfgtxf/nU7PYBN2LGkcWHgJpB4jCQ9pKO152T
      oSZiypko22T6/xlRo1sHlW/xkG+auGnuFz4PuR1ZxI51Qz9KjFTB+MBP2DnPQ28jLc22Z1in
      3UFkh1/TZnWUmbPzBpRTeXGkO4ENCGRRHT7Dz9pYX7CkFjJnsLU1TWKos7N8VbAz+CuNa+Gt
      X0+WWhhsf82sZNTALtwBN5/gZFWq/WfkAvbXB6VIsiPclu40946ShGCBH6ctj42YGqri7f+z
      XfWcfwC+nw+DxjR5OQF1BPojPJL10+Sezg6oC6+P8r19EAqJJyfevR01JsyxZF0bC40HrwP6
      D7OcypT7oE5XkbFCuG6V+a6AGdY8wnE1ucLexpH47rOrAueNLeBg0+O5ARhw6aIkjc/0BrA/
      01CGCp3iBcCuqNLVOa5j1oAtxr/eiaxmh6VF7R1MxYhMZd9VEdfP7wy0DK39BxCJr6o6Zt9V
      LVxSu4ZlwjRjSXybQvE9AiEMJZK+/LKkgZ6sC2f+yuqPxOrmNvEzbyy+vv/PYfCl8ZoIXam1
      mPwcaCdKs+tlKEeJfX7YbQZgHWkLr70zB2zp6eaw+PZTag19maQgQ0fFpuLwZKl/jNLkQPey
      FsLONW2Kz7xjiQSJK3d8F0ZB9sltj1mb4VCcFXJ/9dFAAWl99AjwKzGph9kYQAcFitSArb9L
      FhmnyHGfLAAexOCFhh1EQVGAXjtWCujL48cE0wFelw8/XqWYzCdK6r8yrFgofWsgUyHS4pAc
      XHYyZvR8tX9VwZL5hTJHa/S+KB/XHcYL0qXKHk6g9rJBYpFDoJKaiwP9vF5bw+VBP6Ujm9xh
      0yqmWDSHNM94WmxWMoPdDQgadE1OfwfjnQdP7rNIfe6l/agDDl2eYtimE2Aoj19lIWzrh8Kl
      DMIk6VSq95CYWMF+Pa9jBnfI7wUtONMBkh8FFLd3fulVDiPEi2dmV23UeJShS6tbIuotQHiU
      h7QHfzIdsGhEaE8dBitbGRiwgVLSoOxgzXMBOUaY2p/bleIbAtbvy6MjZ2mzOduY6KSZ4Khh
      hu5dSC0ayY+e1wFe3WzBu9PharC9Nsg3le5biTlh2o/11JTpFyFm8dSQDtw/+Kz/fXvDCEs1
      zfwMjG9uLwtfDss0jjGgtSw0Koih4dAWUa+BLFivcty9AXKtO7wMPSqUbqKlNUH04Xo6BKRh
      F+F3opnzIYFg4Em3QAYZ8YfYprL5ujwcy4s21k/1mI8SBnmaK9cq8OBVrPkifl5AyFq0QnN2
      c+FZFw6gwWfykSBGWGUVIfBYhfZvnoI491xba8V2KSM/XXapQwukHTpUfHtik8nI47slBAOI
      dGHas4yl52hHNc5rZrXKR2iZIl8MH7r3Htgy2ryeGQby9zefM1jHPhAZkgy3wMZxza5+v/jy
      3GSNebJg6wLQMegp4dZmdl3cs5sGWHcj4SaSGy4gR9qHfUe7ejVp9kXY7XjPtIdDXUhXaS2K
      BQ1hKnRXexZ+G/dGYiEFWw35A8vDz8lZyVQM8S4mjAm9uvD4I8wcFZ+Qdrdve2k3ymUKBZvW
      BiJ14vHev/C5Aj+bwKPXmIUii8xbKlnBE5keEWh1i33BjTcRmA6Rh+lxuztlTwauDTHpetr9
      /X5NeLjSjW1vb5CG+gBucUYrh7gundmF8E58HM27ywSydEcSPJlpDciATSdqP7AseXWi5uax
      FjXv4CR+J89BxqgRysFr1+xi9ct4pgf4YLRDFTAq6KA8FtWWR7AT+EuqkMp2BPb09xPY8vez
      fTmq369I}
record: iXcYGrcFA/DlTLNVoUDnczG/ltCxGbgWRJfmm0WXKF2PfVEHF7LL4JqR2my5OXB9ioJs8/Vd
  NULZ1IFcxvNnRNPw+44iEKJuG3YuoXdWEj3P2fIDgMwTdzdlD94QB3PsRGfo9vkN4WikcChl
  GVO/hVQHddd77bVKusqXdrGSolX2YSYSCmutDhc9IP64aN/TJoLUBw06E5SkE0350T6TQuGy
  ByW0mb2qzsHTMF80L5R1M9dAnverw/YDD9uTrK2aUFssJteuQFdvTZTbjmB9wdeYoGNDfgAa
  GXHb1iCtPxTb4W3ldiDEOdErvApwDlKwON1Q6JdlNdJK6P+qSPwrFguY7hgvCGSWmgbwBhPr
  nqWYG+eps+agTGbV7SMKra8ztdoopoklRwQDypdi4TyQ9pYTxz2cYA3aYfgucfRXsuNHt7QH
  MeMOxj5NxEU+eezFadHzm+DSmj5z9dG4823/0tQwW7pUTbhUozwZ8x5bB1CFqDK3G9vL1yiN
  5ulghlwza/ztS+ywPsACwAucQb0WgsUIyOTWUa6utVeIK0Nhv5gVpAYVARnbXenfS7rKGCHS
  9+cbbm55h9BbvyOV9NTNLRg7hugNYk/+BT0qpur9kbxUYLR4e4SOebXwTabXzsb/Zx31jM0t
  97nDYWAym0iQfCHhYKRGyogy9/b64a2ps9oYGqVI60xEUhN3HTewGz9prFNAYXySJeOxOaDd
  LQhuDKM2UrXuLL5MsogZcNYRPnCSuK3NdnlAzWNQpWSa0ru8kbKvv1ppKgF6cXHRrlrdXIGJ
  QwbpNWr+y8XSTvwRJWeUc0cg+AEgaPZ/9YWeoKw0eomjPEvnSxDdU15gtyUaQfQzr7h8nEEX
  QhK21KwzAngSsLRiaTa60klHWpy/0XG3EwMJBlNbR6iE2Laxob7TxVcEqud6zUnwB6NqK8nq
  oi/bEsM1jJIE4iIaBwQyvgHGyXi7J+DVLhxj/5io+wl+yH8loREN7yqM+fM56jpVXfQ2Knrr
  f0mNoZVaI4Z7UYIn4U83sR0KYA82x95XUUei4Sn60MqJGAU18WQNX+IrEMXaE16RnWvbQus1
  HjoAsxGYudmVUx+RjbT1jofL1xIFcCnHcy276CeoUl8t4i//+v/qvZ/UX5plTfE90Jgizwq2
  2rNpWXmsVL+82pxn5hw8TCVz3kWmfohnIliJEShuxeMfSHXJ9/g7thn73zruTcaRotpzIENq
  FcYank/ttCFdANtpD9vj6JTpF9IPjyGOXMT99ZDu/vCgjg2KBKwdTHlDnCZugclDpBM74o1N
  aVRojQNZoicgx5IjXKjaQkAouU57Hjn9WzfUVqPMtCBLjRQeKVlU2miMluqkQu8dN3tV9+nH
  j6uf4F+ayeopUXIQwN/XDqxUT6VUZOWlGpIRdLN0yQLFx5cqhx/LXYYBG553dKVeRtLxTkks
  jaGTZ/snTc92k+cQDqd3mqmiHhzKXg5Fu0qW1RnFG59HAoBfeShuzejuVs666lYmOb0VJPGI
  SRf+nt/4379/66Il+uME9OLRsZigdIeQazIBGV/OwlgwLHTuMTkZBn6BKaFPaumId9fHbDdW
  G97Ajypv7sFf/HOyN7RK5hLcfTS+p1zz8HeQCP2eEj1e3w8qntPw1cRtgIDER6UZfJSYcf1v
  xPJ9gW3IDrzvY788htSmcK2PVZB05KisisDrEj4Xmc1vTO+A8H/cRNXOL9p7PItoHAxnv55T
  owIpUIjnPPE2z/gIxqAxp6hLXmOwfLMpFlODoCxOqCgc8hlAdz63b2rzSzQlrWIQN5NT5uUe
  +J7d5Xeyl5EVrsaSlpICWZGHe9Wfb7KGg/JZvO9EGOcsHOxiflBVmlp7XuCQvLYJ5qLgrZaF
  V+48LxLMauddggvnAb2vEvOeLeBjqZ90t+dxiCzrz88z+17UCSFesPfuriDSTeBRG4Zg3pdh
  aEpq9O6QMzwLmnYGsZYsN32WMNbN/BQMrs9/ltjoB3EvfkOj4a2Nd7IR5KwR5aA1VdxqPBAE
  b1wTKEvgNnjDrM3BUERflZxIzg0tbCQ7LnLe1uG4iF0Tc8Ug+v7kePIqRPemiAPVUIjx3pFh
  Oq0DTanm7Ojk8PdD8TqysRB6oJJHiVywx+IeopQjJZbTo/epGTsmArharOKtJWWMZNCxI11j
  8PEB3Pz+Gt8tfMmoUEmZ5JdL3gVutaNmDlJAAXqqgimjlX60cEEh8VycPnGMuGzJ6VRVb1qT
  w5UFdF5pplq8P/OFKUpdO/C/B3nvEO3H/1j5F0cy0E18C50aYGkyI+n5eVVUrOZq/l5RRE/8
  J81+BLbbmwnEgmTIklC5j0PYDm2vLT566UcmYFYt84XvzPUEZn0xR6q2XGOqwdnJnD2exd7M
  UELl7g4oP6a+LCb2JQ1pbFyYnuJaI1wEBtk9wJWeiNTSX6g5ld7YOdvVzo79nZ19x/InPsgz
  97s7cG2aS7QGCTWyC1lbQaStK088Nt9buQq/LTgSJGSUbWTd3bMWQ/jgcuwj3C3YIMh+mgWu
  vafjnOBlFgNH+yco3MXqBO3nD/ugy4BW3FhKysOrvR7qkV8Z3OQU4keFf0CHQYnnIorv53r4
  AKifrmCRJuruKeHtt09rdcuh/NwfspqjbUjYjpr2PnBY1Epiugq8YnFwEoR7kzMtfDnVRERq
  MBdklUxqJrn8GrzmvE5xxSVLZIaOuGFToMWcKdHask3S7W9+miwvgPzm+zGw6oo55j7t0hCf
  nvSX0XcQ0oV/JzPfhQG6+NQYFBtk8i+3KLMj5oxleI1NKKF7ShgGG1jKxjIFaLSN9SD1cwzH
  OFOS1qvvsUQMTzuGyaiQBImODJC4RcyN/KE/yEcoyifQRa1qcWzuqmCeX1jh60n7C64uWodo
  vLXGDxPGVsXHY7LweOlV2M/9B0+0rQEZR7XkZYQoUV2mqi6NdCJc2qxG6pmCw3VaiE5bSx2T
  qLZGDkj+tr2n/yRIpKukXx7UVlzIIUxS+NW5Xh30JK3o37I0wBksaBoBxbGFUXjw10YFzSQQ
  yS5t5BRnGS2Elp0uTM10pTMXOiMnvblonzEdb2pvepZgO44/t9NZ2KBzWthCUzrP4UwVBsdl
  PHF85lcgAc+M599KAL1N1mYtxuUgXRNVGCo8X20u8j/JhUEjVZsP18E1SlCu9Lt3Sh5JYSgt
  YCNpegsnlGUdrtt27O2G4XMeDHSZr4bF18jL5wEOONkQFPJiTLOCu7Ml/Rz1IgDKoLz6hzMo
  51Mgh+lhxPsJFMCZbb4tZajeoe5Rt+N4s/hgXqfDvVLkjk3u6a3g3OglL4CsNaMjDVrXB+g1
  Zcf9qSk0cMBdDzzSBJroJ8nHkWGm3CheDDT3Z8LZfAJ2iJir+CFurlVBY2cedx9kj10CmJeU
  J6YHnMVRnzSsGs+PwzelStwj45YsK9nwXCJHWATwrlMODFon0Yw9xsHt0BbusVM+3b/YZXlf
  3sv+br0kzNlHhBS2KlJ9C94Sg6v8OgsrkjTsPU6YB0i4FAJoPSGwIgmndZvmkX4CgviF0P04
  fUZ5xeloFwfpq68kkP4/pFVYZX15rfQjy1a88lbfg/JhO+MQMhz8gncfVvQbxFrBe1GDPFUB
  ugo7wicFKq0f0qNWr0YVDwtXXmQTX9WB6GUxWV32tOtroRy/JdYsYttev0+EWDCai0Q+YKNE
  3xUKZMLNQ9ntAQQnvJSWEAVwIggBssUUZXzsrKtpdX6W1n5AWo+FcHnkOtCfTljMNmNwG90g
  KKlbglQE8cigovnQDcKqTsPYwVIclx5mCJvVQUn+tlXdsOa9blVRobpz+C7coPqoxDk+9SS5
  R2RYMOqS/uX9pwI2hRJZ3V988X2Fxib/BQxlNBjxrT2t0UlrBNF1d2o19ugKRa9TuNbIVOM8
  C3WNy1xzaJZ094ta0jXm4QJEaoWjAfLqiJOvUC13TmMI6a3YMfVqRJwTJDcQ5rZ6qKAQVfO+
  PyFo2Uzs7JKh6hoG81+v6AmFlU9OPlnn3P3jmkVzk23t0myV3s8FvVMI/UeoSK2T8Lzvg8aY
  9ShIklXTUmtwFvQan26RYua8w5knWZb+fzR0/j2tuTB46YnBLFaJUJRvkOpYPWweZNMuG652
  WeHFZ6he8Pl0fids2RyyELX1JCXKm7EomBLUtluRbyPk0MnJTelMutLHZbDviuNS+E8GP6hF
  zlxcoDzCiSd7wmzaD5KUF0vr2+PSbzKaJIacUsbJdVTFxW9x5Ha6lKCVKGhRgPK+dZYmsoPC
  +12s8UdeXINL3dU088CRmjrhkdvDcQce3hK31kzQ3FvIIsZQ+4mayS+KcqA4Nm9hSTcwmYmr
  PKRsiVShI+mR0MpmEYEbSR/lBXIR0683/G38zT6NTW5sNVSUKbUdRNNhJl7JsdAFUgEbuA2s
  1xuNxIaVzPpKeoqMZzeh7iZr/TRZTWyXaQaxb2Hfy0/IAbq0CTZP2FKVSerXPwNMO64OGx04
  JdY8GXv3Ce1y67mukHigrli4/tenV8KeckKq1TnHudGHVkJLYF349l7YC60GOThYm1oMOSLX
  gNJ2+WpbPNHB97Qxuas01PUbVochOxDrzk3rvGPbuGmONOJiH+Zv5MSgmv4KGe45dX+rBY1C
  h3UrDSXLpkL6xKvhUycvzB7Nk1o21BBTpu5V5yeExSyHHfTE9l/9Ua6WhltQvDJM7eOwV6xm
  /FHQV3ZimJ5Nkyc5wz6TfkPJhy1tQakCWFcOntsbTWFnHZG0PWvFjgoajlCMpOAirUMKZD4H
  RvINqngKlwvnlSsVchBedPkKOB9OU/XMqMCfNODo8+iPAjjTOAGMhlGMlUG7ZuI6A19uyxHK
  unR1wXnlMYRXmUaNGiT3V+j53uSf8WNZ2Wk1Qa+CAzg/QQc4Au78FLjRW/t/rLMBtulhcGbn
  3i3hCTPXVd9uJkGwCWKXp6BH2VL0EG41fA2dIGXTbWTtRCPCnXjyRF3QDjXr43ZhKzRBHlsi
  dmpzEGWPzOqWnUKqcTVWpVXDHnsp6/FGL7i4R730iVrvn2ECUmTwtI7EOuMwOfMANNNaJiED
  GJMwAdFm1KR69g1qE65E3FL+xMbo55iCb1LNrOBepdF5aawKrEBg/UFMTltoQfkSp14S8Ncf
  dT4GjybjBRR31l2qN0q1MsAg4tU3pAyPDRgWSTKXWUV7szinmFTslbyTuNsiZgupPVfZM5Oz
  IbT5djwPn8Tv3jeNeGrc2U5m2PGp0rjrUTkGgISlSWPRG4Q7nnUXimDFFlyx0Uzx2xjQk4e1
  vSzYJccD64NPPxmiviNQtjcXmHAUpdNAtBq2X8VdtDgSwVY/+7vxNGlr2HASrg5mAIctoj4o
  kqAp/2HeBX7uk9XR5Q8emn4Hu2IJ/NcRl/bDRrOiYbEtCxL+xmvHfLAGM/6Aonw/8cz/9Jcg
  0duxXdpgZ1wXuDfdCH+WehEgZUG37ODZJO2Ah8Q4OuaqU+wfK6U8FSe4YhoTs31fMZbYjkrJ
  nfDdU8xlqP2D0ojSn3yHd3aWRrn2HnYwNx77wM0ZIxniyHEjv+64xW1+5EJopuFE55FBLf/0
  BrGMk9l67+NspOuYVdDa06RIloDRpxOV/Y/3oxrm5GB6qTlBIJDkXA9Z2yfrVdnJ2s6KA4ou
  dEiwyQz42LcifAtQ6NkPRhSByVsXkTJS9v6SgH49DiMPz2gdA/pXbLiuuV3Q4HRpmmc/oueJ
  tG2rf1QdY4Lv6FyzAZVHM/McgeTDiz5oyA13Go2eo8SOQz7yqR5HI/HBr+TQihJBqWWY6MUY
  ZDfbca52VTSQXgZek/8Pra4ryhBHjHNVXJamJCdnNOM8hmpNhVdQwDwlVOuzTJH5yMLUVGTD
  5DlxMLjbEV9nVbW2AAvlHFEvnh8m5PMYh0aLZGB5UcC/zEJMODdH1nQ5cr/fCsJ5zr4KcIax
  MjWjvdQ26fabmCy7SLDmmjH/uUOfUuFJZ+82c8J9SxTYhGMBIXFQkgmK2pSAbsOaNglBYsNb
  1mlpR9y4IS+Ylp3+Fym57feyToemrLcjxAkmXXVtLiDlD96yDmh0mTGMKjBeQwNSTrYMzbjr
  VPF90kfxK9kRxEv5KV14fxGG5NlETLdgy0XdQZ6bqk4VJDGZr7Lx4UixwCf7lrHASkaAo71n
  2Za36WKskovUwhmeb21uEkO/OCTXonxFcxHfRMbG/BGOnZrMfjDjpUvA2n6jBOkA8U4Rdlyz
  dZGeEuh5251sxsJiFvwq20D1nTvFyYJbtCVXS2ki1YG2ll2W8YdVmjNXhZ017FUnDv9LphlU
  5eckksoJZA4epm/qplSBqT37bFOKH9JpKSqIiBW9DvUP4XwRFH2jhuMwFc6DPXWpgjul2bcv
  Dxc8FrgbNC6jan9rFoIsDbLZaID5WOab1q00KCcnsXzpQL6FtA9HWgiR09WXupTk4Byc+as9
  cwp0QlKfYea1PGDB+y20DsRbekZDImTR4ZjuItMwgUPE49MCpa5+YCDEA8e5uuTsgdQ4lVcL
  HmE6tt/k2VhxtFSP1i7Knl0H7hxvsf8t0VP3eBxaiJO+HgoxCplDM5/E5fR1f6KVpR+pbSL/
  n/c/41rnshz9xIm55DM1XrR3Q94M7QCotj6i1+lk3AFtppX3jvwt5WFfVz350oRiC/rNV9JR
  Rouf1mWBdxRqGU/hrpapt8c76wgPpUHiaSRM4VdTgr/HaYovJqAob6T0EtqF90FUDbQrjsbv
  2u/z2rMLvdDk97+hirNWC1OK1arDuM/YAsDG1D8GuATAfO0q4cnFlqRDFv6t5KlMoj4ofHQ2
  CDNiwrx0iOQc1j4Sd3oKaGNKsG7mYNo0HgK/LEF+5yLGYkNhOlod9frUOed2sk4ggSK9cskj
  7J/nUZeIWehe6kcc8DbW855vjv8Db1dPFu0yRWauztoN3lLXAXpinhuzvYui2DvVExAegyoA
  h9So5e5xaCy4O3BUgenjd4HoxD5R0WgHuPm1Blgd7rmHCWcd3bu/YV8IOPvct4gjVYYJtFrP
  0XDUPoXc+e3pTGT3AZsicq3lhHkco1bECGml14s0Rp9MwLFcZxH83Ri3XJ4Fk9qo2jY1P1JI
  PBPgChbn9MvorqDcBn235MXgS4wGTvHrL84rbciaprXaPspz0+VuH34Clf+kq+xr84XcXGGU
  ojNPEIg5oPy7Ki9aOsv5zYcdM9laSbPflD4V7NI3joVfegnjzWqt3/zWjP1/di1jTOI51doS
  MaNLax3Y+zXYwyMKB+TuAeezCb6fugDrg+si4I8oEVb+ft843c2zag2gbW9S+sPjDAkzA50T
  1bh/9kOONin1t8zxkSfHbEzmUEIuAr5sm/Efe+UrA0kldTEb1HZg/sXNES8ViaDc4pniU4WO
  D5CoCfaFcS/nFutjlAo+L9zYyFECQ+SeG/JJoWAJhUM6LFCLnuNeDcOA1e7R7rU8FtiYe6Tk
  zLuDlGny7OiYBoelnwkE0DKWQXDjNkS+lj6Bv+6GBBs8tHfCBfn/ETefV411EU9k1BXGF+Nr
  hEy9mtW/GVbaHDL+RGos4fb084lgHBz8omtdABnkeqc/iDfuZbSpPZmk3rbOtKhrzZF/BzoX
  BL9RbW7lva9TGzKbqzFZqyKL6ayr2M2BkCYN7iruOYy8b+fwLafQ/5ksjF62RvittTdf5+F5
  53jS+y9xmENee8jugOtw4Jeq1O4Cb0nv2hNK8aJ2fuP7ZIS0G9ldGZawA1U47T6Ir1DfGHpZ
  n5u3ZE5OLFZY3TVLo7qK5wf02gpfSiHwm7wddaVO08RZRA5AwQhDO1so9zXSqS2AqPl4PbcL
  4wp4NoBkrTT3YnyNajmkHnlbeGOgqAvsvgiWKSFYuzi9oniQCbpBYHeZ0Vd8YHEXr0yEg2oJ
  jFdyHwS+3/vRrLzRWGVga+R3rl/A+5OkH/1NRWlqOXvd/2vr8UYrvwzv2mt4bMYZoq0wbuvt
  C2SMf481jBEM6/plkyYV4izoB0mN4AaYMwvTE1k5nNMivhnAvYhCDq+cGJDY2qtg9ZAbbmPr
  8zM+mN+7Wj5wawGzRELnU0y4DwypIydF0Q5T/v2mGOl+PuqKK/3t+VBke1CYkKRt2qdx4H6A
  6MrzGViBLskXpUjrlHkJn5ItlUXIbNU4ag61L34BuYZPumZKLhn3vylmflP9kRNnLcoUU0M8
  gEYiuMAV7WQc4dVBzuwAyXZfEBRsloMPJW46RppZNRgH7RiDy7rdW3dbhaaNuJXY8xI36xnW
  ElQMiRKv+2cTU6jbNWHA8cxjyaepVYHfF4e+Sn4ptBZDaTxYvcuv3WzB7WfBr7BfupHdPVOr
  45bD7WbK+8wQSn5Zi/e9HK6fkym1PTfE2UJveN6RnG6qATQrgLy2E+7rVBqPgyWoDaf3/MMj
  IfwiGtHYjlQN5vjmsO+lHO6hNsvZh7LHQKJAf62uzwy9gHgLIJGgiSTq+Zh+Mc5ARVQj5Cgf
  sYFXD2Qe64gYuWCQuKRTLd/IfECiGIhS45jW39y4JJzW5KpgZoonibgMWED0Y19jmmNzMHbQ
  9K8N2QczwjR/yQTlw2JlWQvQPBbITupY4gbeETe8z1C+r2+LTob8Ypmq0D6bDwMFtOsXKeLR
  LTP0h6N+5E6bq1+bc8vZS7oekVPAnm4f8gPu8fWerS3zmngDFnpvOE2RzvGNdaeMKJNxFwWr
  vIgChAC6MIIOdj5UQuNliutHs7nOrHiMp5R1rR5Ii7AlgPPgeuq5bajwWlGwDE267tsP1SSy
  X0bDcrqU4QG0NDnMgGewt/o6
clock:
  made: '2027-01-01T07:50:46Z'
  since: '2027-01-01T07:50:46Z'
  due: '2027-01-04T23:59:00Z'
  holidays: []
signature: f85270c683bc524349db1895e0e5cc3133da1685207e6b7381911647113bd0e5fb2d1f2505875b7d6063dece459ca53ec33786f043bfd793fe77ead7597d7f00
