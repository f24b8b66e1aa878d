# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 7
previous: 5e8d0de67f2a932ecf422a962d02104245ef6f8578067b3f63576bdfd81c1836
turns: 3
waiting_for: []
result:
  winners: []
  by: ruling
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
- - referee.ruling
  - kind: draw
    agreed: [pompey, caesar]
    who: [Player B (pompey), Player A (caesar)]
- - orders.message
  - {seat: caesar, to: null, message: Well played.}
views:
  caesar: {hash: 16b6b3f8d5ee622c13d4fb593f837cb5f3524668a60d70bd8936e1fe6c057c83,
    box: TdbZd0F7SGxDfwMg+DCy4HlAtOb4hTwQYN88c7NdeXFqxklaOcZ2YvIXoxFWvLvtu1fik8rN
      J7wBpsuj3+GT2fPgnSnjGkLcZRsD+xjvorbGo8kKuMNZfUBje9C7XGGQu8U5BQwdsQ7Zi2Bh
      gyMv7IKQm0M81gotLpMlApb/RMiSMLO0LuWtNjEmXpWFEkqJrNuva6OHw2dDLmau840YPcTq
      Ho2fHwf/PGXB5tzT2c6SFTSFWE3JH5HpJg3hSXTVkYu7Pj+roL6Fp+k+ZYWZ2fLctYEU3tkc
      2SXOssAtj8DyJXfAzkfeIrJMyGOZH6+9tgTp1RqkJpYTYWm65qg4Q1AVZhezL3xgbimKXpyh
      Bv0K4aIiTtro4+JoWESkpOytZDEscNdzKUrcwMpCXNIGNE2J3QiATfHEkU9sT+bqQ9YBOTpK
      X/WTAgBFqWKffUfiNp79uQ+4lyiQqj8erASxIyCKt1q/MVzPPt8PNa125M5wYSEWnyjuurP4
      mtOv63wUJR++xAO+1FHoO97+UCe26v+levdFttxWkrNm4d2WbHgxaqOukMtEqon4Q7K5J5EF
      aNxRBYMHUQEf3opp8o23Lx1CLLhEsU58ae3tnXZcjO6R1MQG/5mrzkxcOEAtObf6nw/jF7XF
      fU4xT8JL3yY1khOg9s74rwHINiQOrDaYAEPtAgNoEmieZWDxqpw84w1ZR/Pc/hEpK54QEp4C
      DhuTpRn4XR/58lcKdiinrLYffvW1keNcBt5/gA4YkkOMJHicRkHz9tgnoVjV9vyicttdPeLJ
      MGEF279UfmxGGA5NFdUJTUrKSA3TXfRRbOiOxGcIyFkhRy8mF6o0mxd37tQVPYe3+UldlqMb
      GDBjP3ZXNFkbeifqVOW0tzHyTXyDplTE1WONaqp2y+W0b1p1xoRLHlbHdivIQZG7q8Zjzutl
      0Jd1AIkpgZ6X16HxIPvsjMgHRPi6ohPZ5dSpGk6yXn21rFxeGyLe90c4qD3YagSa+t8t1nHL
      IgcabtY7A2TvffLqSYg8KLJwP4TeBcqDJ7IQ6V47VOo6cs8Ec8fkgLvBTVC1gsuWu/R19moo
      ab/txjqrw4fGnNAmJpnNbPnBJk4jDWHh/x+Rhj+5NN3sVPGA38d/OdtAGYI4sBpc+wnvBItC
      K+kgtOzsBFz2pb0S6fpn2ba0A518usqAkU0XumH0aZGpPsJncjUBPZa88ihtB34Rl1dG0/jH
      U7K5DhJEtBI+SXblpHeWvPToZqxtb9WmSW7AFlzNsVYX3ehxilhPNoLiY06IcSMyFd01HEiL
      Y/6/9pXqllJqwhPaAB0kKqxOMcRhsQQaUd2/gLZ9+Ap8DopKWuq7crQC+bcaMODpl3a1GKFu
      hyEUxrr082fROgJT3MVTr+dJ2IIAQWCEZSzlFRWKphaimUjl2RPN55mMFLP054EiUQ8geL4G
      WXB5bgWKzCVnSD+/t4gFCG6Lj0/jQOyVWBpC/4aTUoQqP4jQsVfsjgjgI61IA0pFI4qMKqc2
      tWVO6kzcrRq1DLdZFXEmB26R+WhPLpr8z4YqhYLhnM02SNgYAeLDVUAlwVyz91ijr0WCwtVT
      orS+jq2074gxyIlPSc6tcCVVeK0Pln1TrZ3GOB7lPKA14lEVcLr2CrOSn7QUtxbEQJhvPi7h
      NnoVuf05IJav4Bg8WImbF2FWWs75i7C5cVjMqVQ3rOCi1gmZNEeghrB2YnEjta8O+6I8u6W4
      M1Roj5CL5w7BjP/adfym7kFILEevgYl+zo0BpfhujpYpB+8fKxyqMSUNAEVesj0ABA7PvlGY
      +vkWeJRIsTJe7IVfa4ySIYsb4Mcf+/L/bQesev0Gmlaea16nlm/MGjDQ5D+9VOrXDoyItlki
      fb99uTgil24J6gv6/j6OjTSvKGbfDZa4PLG6OYHk/Iu2Autwgu5NXNh/DMO8o16moXoMYrdZ
      MPzXGZUM8CAoSyhpQGrXazx+fJjm8+KH5RUURawObNVnV2l28PL5MFE1HBV0AMnyfIER8ARR
      hVPN1zyYfv0jJpcz5LRGt4rY65/pSVkzLRckwFIqIYyAoRdKUNJozVT4GvKDUCo3/u6FWBVm
      ETi4+25SWucBTRMkiGIxsqQyeAd4Vfd5dKgYIbskOH/kajgoG17hSZ4SgS2fp5xaXxjcfVQZ
      BOermbXa3KCHcyyOYFmzyPL2Q5i2mIuEQ7eMw5tKTuqIYM5jkb+S4zanZXyhzDZyRCGoSVsT
      +IqG5x+zS6h3vCgh9weuxcfjOUNYgKJlzlOgA31oVSn0O3031TshllLYdAyhq7tv0n7NB0at
      yaKU7daGb/nGZTB4iB7zOdPmm3g7/qyI15Zrp74vHK7RaA/sVsyqQ/wFeRLkDbKzDQV5NsaA
      yQySA3HYs0D6ELa81/rcD1cqMgtKVJYTEwqIroEZ6zCoNcFi4bmsTAeQtZDZgU2DkRem4Xb7
      ghm3IfEYgOgVzyfCrcQiHfo6IUNsZ+EttpqTkBseQwlqmbwmnPp30zzUC72WKicC1NP2N7qe
      dWJmFmEht/a7tUT6z+S6lQLEPa8xw1Ul84eCOPb26dYyEge0oQm7LpZdxrIYZcutoKmpAdCX
      KWcn03QXPo2NTj9l8Y9YGAv9bnUomnzmNoBsUIp2blFSf/XWFJYJJ4iNgXnTt6kAejqmfaQ1
      wfGJapvrdjP4iG/DUBVTxo2vZFmi7OR0T/2nMMBlKBdFyqasMoGGV4yKpcmJ3XXx2Azne6l0
      iwbzZ5qfd2vShkvE2PIw3cqrgGXiK+hd8hIcADpc/gRI4/asxWkGqj2+BEY/MPxckddhxswE
      OzdOcjZMJ3NEJIF/QZo8rziGNcJ3S9h7Q5JjtBfTvZpP0bU8MVt9OpQpqjtMys2Mt04FDpMd
      oydYxo50MstBULPt0/oZe94BdhXPYEatqsEJLEReBQVXhAubi2zZHptmcnBDlYGYL+apsYBs
      seUw6RmZHfnIoxeWWfpcjyyXmaqkHsBero0Qlbwq/JzGimfkxjgLg0Rn09F6QmPPjZUxV+RM
      SXX+jT1a3mTy05KAe6Tjny4GhPsXJ+m+xsVO6CnwgJDvYmRt8xQel72bcWgH2He8UVIuqcmZ
      Ix7t0Ls8lSwSGVzAdnXXONSdYIgafVd+XomWokGxiKu+ZdLh/nwi0xyF8QxVb+cwTfrFunD9
      kkLh5Ahfp4W/FmyBbpWXlRD5XA78Uf0rT7BXkeADv7zhgGzeC0Hcrg4Yx7GjFy7F8Eocgutc
      p0Aq7ithNECX8A6YeisQdRl3Uk01oQTK7oFtB63Bw+XF8TzI3E10bed5OfxJkaAnVU8PBQLY
      MO5x2xq3XxORHHj8sgOVdQadY0XE2PP7xrIF8/rMlTCrjrbjIRD6w691a1926r5aT00yBpsW
      Su3/MW1yoZJPTY/dCWThWw/El0WJWMXkHumbm48fmxXrwrYzF5wTW+Q72BtpapWwwcVX0BV7
      6iHaDNo1RHcFp5XqrOI16UQkH+yRwF29vBADvn3Yp5w9MJZg/oR1432sacQpQxuFpE0+GeEM
      iDdL6ww8YQAM/I8rYc2c0Klp3nyr/wkOCGYMBcmbzu59OpzqvZ5+hgC4H5LQ7A2u18T1R5PT
      P3mTT9Jeg0/PoLU7ecLFcrqDXPogQfY3uxdXzBpK0xrxlz9udGk3/j6xh5uJAXq/fP2sZOT/
      cMoH06yYTP2SB7YIGWBGqnho0K0kQgdVo2bI98Vnmn93c1a5Rwb3H6z3f5/ROlRV7C5nJQEx
      Z+JOJv9s7IHQ1dAGcrkOOiV+d0XKwCnoKUV7ev5OduMgc95AKfoCiFQV29ssNsW+8vdlG1SR
      3NGJqE1phYY6aYcdgW44Dr5qQkXSypTMprfbUlM6fNE7C+63ZtoB9YbgaNcwwjKQyx4+Yldk
      wdSb9LUSQfmTBPcy8K0laqoqxdRQHXYYyoif8dLrIDWwz3iHOp/alRdVGNy07tj4rVbmbdFm
      S2Sx7bwXHqBWgrafx4fl4AgY+DS6LNDEyhS3axEulM49jguLrHQsRcGErpdUSWhZC9ookUT+
      INchXthhdj1pnHcIa8AFaUUzbEibwirCSIRP6uzdCrIjN7jOffN2vodR0hgyw2CaZKzMjyVh
      ogjvWdXyv/sZ1ETkK48qkVMJzdBG38NqHniXB7dfMnd89sXgQVco9qtRtm/0zfuYiA8qctvX
      DCBVp3sCNcs8Uf6iqkOzUlOmYT+Mz9dbCbJXwQ==}
  pompey: {hash: 9b1a132d0ed7ecf96225f96c2ef25e9d30dea258464aa05a4a8c40507b13a041,
    box: 0ow+Q5QFTVlAh6xXB+uHQwU6P18hdH+2+9pLEvtwwn1IlL9v5SYT5epy/3pcTSQbP5yl9XlB
      g/KAh5++286dJOSqNBSehFe8nAo65QOQhyxHn1trPgckF+ryO02y3vAbgvQo687LFuHtUELD
      3h5GPX5XSrAaSGDLKnH724oT271U0j1ozdqacc9hDwRCM6Zjp+ZTvq/3nA8fhFFMyRksTnEe
      Oygb0DUiwrN8ccChZJ8RQGUyeHYc6BO0M1mVYD6qzkCBhaRdZMCYKzhCrwec4xM9ViEjoXsv
      7et2icFYr1uB8ajivYuJqFyjJ5DrBIFLE4VBFbuYmEv8n+kccGk8nycJ4yUirx1dYcd1g1nH
      zFXC2Hcnl+Z7SUJQ0nUvFvnDzMSPwDDjZrMatFmUn8DTtKrDUELdhNZZJRrODEyntFikC33x
      WatNLXpAf0NSPUSDu71dRKBqVRoPhPAOwAcED4usjDZKt6yWxBslgZZ9kNdpXWFnnhR0Un+I
      6w2QNTSobM+Bqbzsh2oeAVndGuetr+r2epQJVgRbidvc8NilS6kezyASFsv8+FMpbFKMA+mL
      aGBj6UXoBXevxXSsVmQYkL2Ym1g1YUlmke1LRI+4ORuJf1Dd0kl2Owj/2dX8VvivtVe5lnSO
      j1FQ1L4YdOcdDvUlYkxiRMlv5nvqXxSwcyGS+MA7STUIsMrJi2pI7Ihl7ecjTrPpRH2ncZcP
      LkjKuN5bR5G4QqTyBOi46G47FE/DV5sn2Oulz0IhvapELx/N9s7JlY/tA3wfxHakBA7mZfyj
      TbjKRmRHcdD1Mgbh8CWuEqAD7LpBYRFSrgntNeTntGS6A14TYA2/DCvs4AZqomtDdmMVeGZw
      q6u9UcymgmV3r9OYQHVt7MgxOm0DZSE4BtFOR/kna2FXIKnaNfvq1T229So/CixGatFhu1MI
      fuXJUjPuacP9rAR95KYt4e0FwTNY6w5DKFs/FsWN+0LHoJYG7qBnTxVaLbR5tf6g35WA6VNI
      ltlUe8RwoXZb+EQphtjo4q6TgO0q2b+GUd137CgQLNzyVINM2Yh+KkwW7/4kjFZwpKZOutrj
      wSdZkXXZBBZndHWfK39JwEAWssG8qOQ/VN2HIKXbKFDlqkNiqSIkZGOtDwLukRTXAEYcHglH
      rCm8WJ+UcCrax3Thkm2kgQoBFYFvaWxjMKgWP2uXWzq73dRbNqqI5Nz9+gE+vg7Wo1AVbF9B
      E8wrZMC9uyLPCBcLJo3HujJreuxO0akT2PRyk0A3ikkhQnu8Dn9DVqGXIfCTywBVyiRRo0aj
      cK9EHdCz/qY+QdNM5G+8Njh45klznOCM1BGtdLxYWBPlPruoD1PaKvRkTLDVHIh65VbFeRE+
      s2kH67YiT2xt5fpteGsg7QFEBzAUGdeVURrKyl56rUoUP8/x8tzJQSPXd++OB2h9KQLHRqeG
      rGJbiqu54YgBpADRyAwfVcD53+GtI834J2+oVXZDbb0XUNcTB++Dl0ZPAOdJC8wfBcKOxUE3
      uq/U7LBM0V/78Pary/x22GyDpA1R2VJBD0wZ/qV2v2y5YT8pNQlDSA4J2YAxvSTFEAgTaUjb
      vk3PZc4G7zg5Dv0819P35FJbgwRLpx6zU/xkQxLKM/AucV4YDEeAQjmWYvpWptmwjQs9QRLc
      jpGj0Evlk+pgckzJIGGHLBrMoltNYXS+j2+tVWYkjyki+NcmoDtyilTWMgCRWtNZokJjTo8o
      ySEKwe0//j1BtomVKKgRY+mRC2cg1kEYZR84PqaXVetcVaRnSam5iCifpZUytnHSUU6y0ZOl
      4J921ACu2lCjol6LKIddRcmAv71nbuWbmTPJvwBI8+aW9cMb0oNRgaR7l1n16rKmCOvyUqJ4
      FujbT35id7+XgdBBB/qvCGjVKMVLuvBF7VWXn8Jhdg2Qm1aGfpyjt+jIRSs7UeYI0btI8MyW
      4hp4aSpM9qTVXcxn/RmUgJ83lq4PmoiAjhRR78+M0Q0r373Q0Zocnhfl66SQhQxazmWpNS60
      bAtywABH4J/zoZl8qQK2EcwuP72R2woQkgDVM1D+bTw+BKcqYas6YXyPIhWhNBgSn/4+yQ+r
      0LXo+0S3X3acrPC7uPa4JlbNlmd7Mvh14ZLlDW9niYd13SJlzFQzHHy9FqwmFwRwmDVaNQw9
      2GwDYWZCJqEhsrS31KYmjrmFuxw4ULH/pEziUh3uwWz6ZAy9N9F2WjGUk9iztFfLnjr4/Dl8
      EYf/gqGFDoAiBFTW0cdukacBWRA3UYdjhCfk4a73bpSrrdEnJ5vcASU/jkUx13emGKbwYUHd
      m22/PDTAZ8TRrPNt5RszDcuRUFKV9n1pm8dNgThgpaECidfjPSMBfW5MkkV7actGRer7D/YZ
      uw4BhMKma43MszSt51WoVmlMdiKm+dYAeF6N2g3rhFlPgyqH/w/1j6u0QlbHFmtHKJfnHNEy
      qBRl6pYWN6iq/KHTRSJMAJQyCxQtmEcaRq/GaZTQT7CeEs7HSnFvYqPptniR5wDneYeWWZFG
      hDWoQYna+BcxsRhwNEcNZZDR603mXWJHrx1Xt+rSL2ihZ7zocbWRZNjunUS3itAYKa6xEcIb
      +noV1Zfq6sRhzE4KLL0zmYQq1xpfN/C49Q4VaYrFDtrvQZOSF38SABFptfnVds2B7bpCy84c
      ORwp3Z9OyVxJJdiCeJa7mv/pM5DYEZtRDXOgz6fB17j8bq4QDjMRYPqrsJK0S7I+VMDUAK0J
      eFn+dt3wBRAPamWQ3bGyXK3Xs6N1sU9HFkTWn9jxL1xCL0MGtnbS0Q1qK32tfngw5TWc8I1E
      M+8COO96oQg9qx45JOCNpqeL4tReuM/MteExKsCYk9xVYd1pNGFmfsSUuZppvlc9YvjJ97nV
      yOLjasrvNXp496TfEGHtfUd5SeX2+AvDnYcKm4XXeX2tAfZwWvHaY5V8HYfTc6wnd2yxN88f
      TeYUS7H5AHj38YZbqK4AvkmFp9ZtGJJBp63ErdVPqcw4unef1pyB4JQ3cYoOA2fYfe1jjmhx
      daRRdfXF95WyVENdzW15jTFaKY2eMA2lOAzYJrCvaYeBPuET+jv/vGwjbV5ISKtMOVzoDZQh
      EnHU9Ehe1VuoMpvyyVFkdqCzk9WDz7qM3phPeKzAU3NdQTg0m2R3jt0K2UHPXexSnoYLp1Gw
      2+hJkjxFCeG/FLhvsN05hRFe7fHq6NTMnGD+Fhq/IGBmDTXFxRaYYSaNccmLHn5TlBuK22Pd
      i/hQpSlnkw3xqTKX58cAYhS5/QoyTnAxNVsC+qAZJ3Tx5D/RCggE03tvSnfDYTZqbO+YK4Cf
      Bw0/YmRJAlFM3BNRuPC9+KiBPxnBU0XG7dHHcCaIXvqotSxIu7Eo+BO0PVOGDOETLcdOiaKT
      RAHCpm+ANrO62rhlUQd8siNPqY2i+28Gvi+D9X9NyoleYiq9rvPbqOWgg25tan+EBTcWVyio
      +WRKZ4QzW2h6+Y1rDrH1x+LdvC04R+QhFeJY1Q2+BX9MP5puqUnNwBymGZ8DB3F9OpRtv7eL
      n8T97eyS26SLQBGgUdiN4Rua/yAM2mPD30Qmg++qUlW+/Vg9nOkyJNzKWsEQT+gxzNb9h5gZ
      NdPxMepJrM0uHv9fDxuaW4zEH/4LiBCIwM3OSU4Fe3SGQ/e7XWa3lUeOZ9XdoP+ooFQN8EBJ
      qR09fSEmf/EAsZsQVdD2SE24eJMDC6kEIAIx3mPgRHHBRlwLziWKjMvMZuZccayYHn3ndsO8
      E6gNCwvtHy6yaDG+R4IKAy+1Gy2VbcwZLC3fJgWkUvZpStoR+9XZ2cAG0Ve5FisjkzScc+0d
      pxJ7+EPfsNCPAakv870TzzwrtQ9KwDbIP2FIkHiIXv/ykiCwcFqCnNccw/gex919pL3TX3M9
      CPG9NVFU5Jt+GtkJCkU4p9DN56NeC4MaVo7J6J58f07FwXlzn7+Jo3U153PNtmooUM5VFW8f
      wc78lUEAW0frzoMRwYwfKpEqjHt2UPGT1Qpetu6NKzwaGKaxfCgBgUxp/iroZ7QgcJwFux1j
      Gn2rGuoH6tjEbBliZhJFWb4webX6bAZx5cS6POrdqDOoHz3R08dmI46Ownsuh6+h/C2613uM
      JdniD+QGE9IYtP1TMX9dy4GzWw2Y5IECVxEQoE6awvIw9oototecgSFEAV+ih0Un+9QsfGUi
      HL7zAfne6aL2AJIWIewwCZJRpNwI74E5j4+vCkOf1xKT2wSRg+od5ExZVJvqXTSf/Za2CDyH
      7uBX2R+Z1YnyOlec/in0tXzpdUr/mTEOhCqo0fnUoAHoHQ7NBCnMgO3NntKEMEZ177G7iFQX}
record: wv98QwOlpNdAKwYVZZIKHbzStqqwwmCi5ba0KBwZQlT4fPEKmY4Qm8BOBQfaok5TuJV4GUBX
  yd627+XqlafGyo3xVKNvrD7ACW3ImwX1RB9usk8gMXlM/wM+JFZ3q07PBMWO/xi5eLP212VP
  C9CIABXCkUM2x6B7SzEYR2MLGZF6UKtvNP/g21Di8Q61UTtkr+Z/VhmRszjvVjlp549gQRgM
  qidIsBmY3cocojlgqIRyqEuf9eH25Ujn9GNv3Eads1pAvK5LiwGWdzR/+wz3ThL2k0CGbbaH
  tVNyK63N+NQbPjB53p6PH8lgJGG1bLb+7JoNQRSC+f99THXn4Nn/Jjg7iRAjFBKa+GmR7H+9
  cyWCE0pk45dGIOZWR0k+ghE+/zkDp7GZiC2afFb03kLbirOl7MqNcr1qwMRqNZLEqLIzED9u
  evXgkwbLrgIxUTrRptQH+DBqLYueoWr5k3dO4iTTdvNotN4sdBBatW+PD+duKllX+RJ7L1WJ
  2vFXZuU2v9oCIY3qfa7M8kfoyhckp6WEGJgVm6iqBK/ru7p6ub6murfe+34e/PcF1kcKDdQA
  tI35i781JMG984ylwzU0aW5eCmGXoxocaX0qrp1wqOwQWlgji+wnkzdx1Aj3pjPeJWdadOfB
  BefydpbqaM2Fb9CGJTEr2+1rZbrJhJHjy5+BPBRZOyf4V96eJW8kVF9dl1qgrsZXSEPtmi0+
  5UzES3Lg/8LMR9ULahWIzNxLWCzmlcsJgBnj0ohJFjPNBzdFYswnTs8vij6EWxQmhSOp/cFb
  LHNhC+RFezdJnLaADW3awBTiTHqLLd7e7p0zgt8j6IUGk9JIEUZUKWMX54YMvdPpzjwHq1yg
  h5ZeyAMV/EZw81YMZ5PIsYBiR2JoewtjvFI/H2zQ2xD68qn20VGnW1UsgwoSedhq6RdBSLnf
  OqaohdRoaQqs4qwKBm28jhEKUxOrfgjq+S+FmHfvL6y7CebPX10dVBH0siMBIf+T+m1idOAS
  9JayA6bLZO3pQYm7/veo/1oNqFW+xzZggtahMRL5zF9LakWdzOCQuGlc97a30Or1TKWLdqjj
  BTmRWErLKkVISE+hRSWfFL/Jf/f1lImDuuIZM2xvhnuJFH0/3rYsHyCozzNkf/gGnpXsFb/+
  TCPY0E14KLF8vTY/ak9Rf7Z6ybkSR9drOyBMIip/57583kNu4EbRMirTgFMP3Gfmdte+Pzmo
  l4P7kXMpRUzBgkhWV+gVCZjmr649qVUaYdDm9cKAqiLio/fWcm7ET88EaaquvseDnGPO/Ork
  aEsbDOrHtUrBFkV2xeSibzEGf8vEkScVTVGJPiBcAga1wOJm9mgseH6kKgj1VIv1fs9dZ9Ik
  yXo+3QVogT8lZozcznVWdgvg1kyiJ2jf6ZhxnahudlhwPwh5ReF6/9up1natkohr721xDjhF
  lWuYHBakuktWRn+QH/xDSCsZxIK6c39c0Vf08TKYnBwBWaA16YYH+3NT/MOlQlvvM9gsYTWZ
  eX0ep6fcFeK63I/rUfv5Iq++SA5f9oTNUUYX7hyztXPHMq76JharM00VFOxqofndTX1fjRLq
  dS6UPjehRHRAtiK4oK9iLO0+4rygp6vHncDdP2WbVNvizZ8BEF836I71J7BcyO4Lp3SkLkAM
  esrqNTEOQSj9v9/eBZXpOGGr2nXdmptM1nXmxiplOMmc+76m1VMrbD0LpOAOjo65LIRq/8Am
  culDr5pZtpifcwZ8iWa/UaNI/05HP4+yDfOKbE+X18Pz+PuinzuHHgC3uwK5UzIvu2IxmU/K
  tjKPm8cHA4hYCdfpG5BIezwNXgg5mMpx+wTeE8f79KRnlGIb46DHw6VjXmfkCrTXzVY+n3Un
  YjcCSwtS0pak+La+kzWqWLJmXB5JXwthaQB9QMn/BRlmUnab6TAYeAs2LWPhmkOT4LznwgzA
  +VUPSm97vxc1lwy6ZSAs7fYDp7AGc2yJPWiFyxIJaeCSYEACE4Xr/63bqfBRQcE20UeST31v
  BicQffrsDKKVG19Co5BonILmmaSZZL7DPBkjL5xFkCh7zroZa1tm+/CBjJRm0BSI2/p21UWh
  R099aPkWDVznoBmNrNQ7CKysaGxs0LnVhNu7Vd+CURIfbmgGAVPV1ZuxCVBDnDpMlrBXvq5l
  acPpLVqaaGMskqv18xYDb1xnyqZQRnuTzLTCqExI/4AYyx9g01r17Wna+ypQskjlEE8EXOU2
  IP7FR5eRjYtPCf4FMMDGDoe7g5gxof1kqIadmJiOFSguE+8u3AfaU9G8JhHErZelOgkBPks4
  OOjiMYjLlTg8pPpt5qkHlreIQF8amKGsTp7MSLAC2JJNk7DklnQEj61xILZic0x+FQT9ahte
  TGa/WCZdDeZolfj/L/9B03GIOoW9bhCjnlUhio8rh6uWzIMxuX9b4yTCv56YboCN7s1wXj53
  vu4fgknRDkMIahL0a+sLKKKX2e7eF0ao5ojx1xqgOLURksWwkIkx8eaC05EZ8mbitZRM+NeT
  MbgyWZEXOjfOEYPtiJ+xXlSN4yYU0QeUcM0B5VrF3IR5bV83R5lG48MmSfW+c/Q7iGGrYw5x
  YQBRxINBN3vXjbKGx/IIOiJXSLKEQC5ajqaD2i3y+axsB61ywUeT8PwsEXe+y7PscXG4hsJe
  yNtTHzaPTocy+Kzna76+v9gWR9fcsfq1S0HH128U2xNWqgWG6RtfOpFrZs6qyMN3dv+oeY56
  Eg4bUCxVreBFS6HUeFHbgjt+JvLvyulBcXmHBTmZDC6vdyMTaG+NXSqwy9KLF1C3evICtAUd
  nKcdlX5RkanEdADsSPzq9o4RsWnctTjQ9gKcZ6xyclnqlYDyoTAvmx3olFPCuTx/CfcNQv+R
  sy3S4mAzmTziGgmwcxAVpg12IaXL4CiztUvckgC8U+2vT4blV3IT6TWKmBrMEXT0I/1QYG1Y
  PblmV4kxczXtwaXRXh+N8++rAVDpsklPluIM5vtH3iy9N7eeg3czkHNySGIarQWisz0c0sJu
  hQD0ny0cq1FBbsR8H+5kj+4N4mg8cKrpFFtnGpUD5QGZjCg5Yrdo+dV+dSTV8tQEHG50RAQy
  fOMq8evldEWQolbj9mXttWHnPgLXgdoye8bCHBioeLd2ph6R6UvgedgVhBXsRtr+1HXZaSNr
  9Kj7b/f8SduKDvelhe+SFys97L9YjpXJY5Kv6VniDcboeAss4q3jz/6fWA5DPlkf1mU1v+F5
  YYvE+RDIgdOxtn/X7ixdOj9K4U1NHH01RcrUNOtUdZrcMo8mUYLQdnbHcEF46yUlKxU9T8rY
  BaYTmTnL8G8nExUlSZuwc9FmXr4I6/VOrgEvVi5J9t/cK0RGvEEvXC5dpMR6yGOKDsBZh7W9
  i6rt4FhR8DfXLik8w+/AtGHErmrC30W/eaRuzE3sKrdiOsvSSaeOcesWigN/edepU78r6civ
  fapfaTE0HZDMq2S3nfJcDta0tJ7sR/TTvMe7US4CaSTU9kn8mg47xJacfhNHo5PGclDkMU+m
  jCy3SjdsyPS07FDsX2RL5y51m7YqgOxCnyBv7IN4R1GBipKTEAX9lsspcOSweYhYBtejexUb
  x18TH15FuBPfBPDOugFHdS+8odNRELHq5WP2RLr9ti6nyIzO/QR6QLnQJn0hwTpQTTvxW1PI
  u2TFG1C06CDKD03x9JsSji5QQiCBLBew/kJ9SPQG0u2Unuiiom9n8rP44yKtOwB2pnqJR5QF
  ueZZJUsILV2jk6HPEMHtkEozf/mSuXW7au5KpVHgHrlthhnl4oesrevH9l+ksVcITXR/wuvS
  0L0YSs1DXFPy+cORfxyib4ZKB7Hncd/ywOsANavnHY8knKSe7YweaPo/TSGOip3eL4Vkpwfi
  L3rOL3KWAqSVpsOEnslVv2VkvYtmMifmEzRANBG0Dg9oKdSi/UdvirYqflJxI9q0fY3L1S81
  CBsadgbmffiqGdsEM3ZvuYfG7n4wGicDFef/a1nrOHNhGzqZet+YOCiVE3AE/nr1MDNEblnQ
  7DLv8Itm/QDx4kBFfoWW1Gg5SS7z89vzEt/fEnocPwZ+zinrUfHAzQGhdS0twTla2gYqcNfq
  YbU9gYqabtUInG4JgL7hvJDXliUJ0GFyOBqUV9kC0isU55GE94yG6DTs0Ymi9WyK1xuK9ikX
  9fhJDNOZBH5xT9zmP0rHQaeWcZVSd51HF9UjaXknGL29NHJqn2lSc3tS0eztrxAe4j5/5ne4
  rU8s0nP4HzLpGzBc0FlCBXzR9skI0WtcgCNOW5IpEwb/Ib4nfT2OmKLZKdCp3y7oTMSFjmH3
  QqTKmDU90Ji/d9o0hHJKP4WRMc6TrWrkt7h/4Wz+neiVKdaGFoPZuPQrdVs8hYkNomi5lo/n
  rOh8eRHMC7rhytKhMhxPX2Ghnm9kWDklTG0L3GIxld4Oy8MDSQ7nuqUPGOEy5yMzKSwpHCmG
  XI+kE7gJ7ENEmqwSxCTKxR5fVG4tx9AV/MHeTvXoz0DnMMrosoayle3BmuZ0Dr1BrZJrTGtV
  PKHhQg/e7T+uWgwSP43S8nv4obH7NU9oRLwpD+ldErOguX8vLEmuy5pkqCRSI2/Av4/oH4xM
  v8d0QjCP/liw7Owx+7Fu+xhY0VgT5Sw8crXxlZSMnc2O2sgu8rilg9A5x2Ywrrfuvh0O6xm3
  uP9apo37VctGDeC//RJz+bUnuZc8HljMKBLA81y3iv98wLZMgSIyMAbrnO9wBNJk1NbePQjS
  j4ddkGsO5F4gpVoLOQJZLij6NoeFY6aJVxv9anePMObEJI6wKInhqNE9yUYQ1IVzhER8LCJM
  fXF7/VOwriDtGSaRhj/1hbwI6DrCd2v2GkyCRa6OYrnpxvCW9lxt2zprXbZsiaaGdsyH0b5F
  fEjXm7uaWHZw4hCIZIn6/JlmMNWF19mOP9zfdl8IGbfukguFa25gMJzcphg9njrGTSmmFoZv
  EgkbbKCWv023iURkahe4ba+BIx08+BhbPlwgP/A2DYb/D5UOblSvvRvcBLq4iNwlUYTkTYI7
  8ljdR3dLi7OTM3CH1f0iznz2cZkcaG18+xe1CXBa6nAAZsSy8PoIDnKxPSyP76+7kILXmxgo
  lS9cELKDKPNhyrEIPEjJQ65bFOd3Jarkf1CpHvKF2/G19edSTEyS4I5vcssv83rc2SfjsFUI
  uj0nxHV7MyVIdmcQw9gS158mHpZ6TBN/htCpuzm4IG32rwXjLL4seDdtp17hO6bbOJoK8UJf
  gluQF1jQeRQGksn1LaCy3icjx2vIEHdVHGoAVhKn+VLfXYt8C0Hh3be/8kaWsxaKQ8vvHYLc
  cV2REpftdaOYYCPaxy0G8kmB/K2mLbHiVzoSOoXXedhvKiUTirjX4Zpksnap9nNRnZtW0QV8
  fRm85gOVZnx0jLYs5lfLbm6Ddhwh/9W1uMfPfLUVu8g8tgIuQ70iaZSCpFQqva//qrkBqM2e
  ibcL79ZwFGR87iuOY+JUlnzYvPdfPh7IDhHMkp3/S8eNbVCUvBqtQJNkZfU6b6d/q7+CIFvQ
  8r+s08HHnw2Btdgl90Ig99S1xDHwgVajFebu9nBCpMBeehvLzuxSxSxKf1oMZ5Va+N2jOwJo
  gIRygMWF29OrwUk8o6p+0ARJ1zpEaF+9GBwMSkBeWG7ol+Dgctt+dF7jrUHR559cyWVIJasO
  gtQZItOCdc0t6z4/wn9T3iB457oRy6Uu7JZu7wSym8Alq3ytUgr7HrrQ+55fDdINH7efb+VU
  WE+QKHe+CMiI/XjTgptuOIbrFRFEfwLPhGSltYIsZt+m+Yo0M0G1tz+MVQKW8bIJlSy1HWJf
  uOCbIDM48qfVCI7dARZBY9jDnwDiiCViycMv6ztMrPILxqDMMgRPYSGG0JxtUpJUtQNCTrhx
  xnVTW7iQZF0kvKeE1KJRuzL5gSeXo6E46dtYUlUNrWBUlpJGizxrqi42kMNGFQ5XGrazZ47f
  UdQMMJPUbT/hTEmlijpW4xoVbaiC280J+Xw/pl+8Ms5MMoJp1dnQWhUhOAT39Nj49sK8qEe1
  28T9itVPf57WBOoNwH7c2siiHHJXQYmDRmp8tQqXuZO9Eu8cSC7gYVFmVZkrXOUyz6Yma0a6
  rN66uJhb3Nv05L0Hdowv4Xm2YrEPsfvCl/e2BvuwJPZJDxVHDXV4+SN7867VrKXJE49vn014
  pShToxIweoLIISzgC4qdNQrqgXEnHrc6qEy6Vyf1QKruL/a3C7lAor8NqiKx0+wYvfdQ6hgN
  a2ybQJKVFVWHMNTGdWU0OtvpHA+b/WnW4WxoxrAOohAp21p3Abwow3Gfrgi8qDkQCljhy6Gn
  PSBKBZP3gQh9o/130IoexjZgWYTyGe7jFV+uBBJNFZU5SFXR4m7JaLHEDmgzL7Wh+XwkyClT
  CCbkP0XbxYoscy94x7//pRyU6ZXEmkK5Zy4BAcDsUQnVOIh3SDg3n5MGarSy//pazWW+ZV4r
  R58JZCE6cVHU1fU/8GUZAj3mNfJ3I9DcYKhSo1H41UG9PU8Nm3ksBoye8U198n5wvD/CNQWm
  44AuadxoqAsQg5hC9/mdt5w/Kq0MoPI+KW43yI5VhfYdeaZarRhNZQXGzNkmfk82HuwvQBTt
  78+QwqnDLwn2LXyI7tg0AJopX0dExsiFIk5T294jmgD2Bsa123SbD1KfYpitOJGf+H63Ic2z
  82IHL9Rq+mN687pjJMVZEpsyP/hTNCT3tzJ6ZXHeij9w/N/T3mbfInSQjik6nS7sX2W5xMvy
  X7S0exF0YS2h0x2f9LH8oTkkuW3V2TMxTK8p7/48GzX//HBEjPzxi70D4Q2LWgPxM8UgfTZ2
  SK2fk1ZHkIax1BazI5pF1XCsZgJ/8AvMGjlAdvNxkfhAIH/wRLmqxvIywUaZ6TQ4HuQ4VaZ9
  XNKhXsXxdFfVfnQiMJXtPGtnzM7v+IEUXsem3a8/r+F2dy86P+n6txwKnAsWPe1xwMtSHsFQ
  CiAXBjFFo3m/AjCghAe6isfL5qlS9Ae1720h5SBaNkTLEgjcoxsfkloPmVNZZg7PxUOk7Q8M
  P2gqDUBnNh/YIoKkCEnguPWAVRX2e/EN/J8pCvhunGV+FQosV8g45tmtIlbJmG+sqMLNhFPI
  9xTDVQsBjR9x5LSKc2uvaOc0X9fDm6Ib4g7+kLiP26yP1mcWkyDq3uB/OLWmgCsKXH0xtFWD
  PS2Nmqpayf3H2lBQQHveiAsKNd16h92IJAjWTo6kBUh99yaQWrMb4tu1nr++Hkf4lJUDvw9p
  Z+X5FoSwHaHzGuD1KhrGBZ8mpd6HBSvaXi7e/m+SJsYCWFi5nMGbRm7ti32nBOcIYaOKMzfq
  DQPJYKY9MBo2zuZr7LpzD5aIzFSZMGc1ZWXbgD0uCTiqeNKm38GQrdzFwHBj5kIiq2KIDmRq
  S68zZQ9sjWXtoYBaH3wrWzciY39jAXP0P6bb+ZP54PSdWErULFJZJIlMhfZrb0GTe+soaX1m
  XVShF10s3Ht6lJPmtQwBfdaubJ3CAAbIICLVdD2idpVtwk0f9T/UkHxtGkIAchWeSJH4Iv0a
  VonfUTFLyynAqF9ROpzjl/stdgISV78xpvYBN8Qpilr7gBrd90s1HcHQBSPW4jH8xA/NFmt1
  1KYvq8b7F3QY8vVBYh+6UVgufBQt9tF7JHVDL43oIv3ohqfX1HawJfjidM7x/NrpfqGTvygj
  iAyIdbWl+4Y+XQ0wluqOM3DnzvNGyDNGSbkzVjgmdHa0O2PtU8Z2GtZJCWruugQCw2KuWJKx
  cXAwutn01D1cW1/eEoD5oYRvavTG+zIye62TTfVjJgpvGWXO3vb6iPuMEvYZ29mk15L15fLe
  +LBWGp6KajeAtwAphPO2EtgdC+9Bq9s66L5ckIi0cGotCXKWjcAYY/06v+jGKf4G7IaSdgoN
  DiBElodcWCTp1eXC3yBQA+gcFLRKhVeU0aDBAOhVLjpfdtpiodU4oqhc4mYnoNS1CP0QwmHb
  ZIPICW4QiNPitRaKw9aITnTMg6D2e9sk9MuNQ5XEaDXEoE1lrJhiMco1irlE6qE90iQzBXWL
  MZFi7GBLOhvTiyBfAuG6l3ub15yCGytrhERGQuY1BWkvm39V+XZUGjuDBGxm0gsxTNJG1yC/
  kD6aBCuNRgFZZuLrYbFT8ywP00Bpj5mCDDJA1ig7ISLpTfI4kVbfFs7MrvAZwwYMPjukkHrv
  UNECIaUA2nq6W8AFNppIDhTfpwI2fWw7SUvhtZS2LIWWklUuRRKkoUpLArVH+EPVm+DsuMgK
  6fiDSI5CqkXWkdCxdiRNmiSWlxSMHgGvKIBTuKJUYO8ksB6ZV7/ADLYpxcDN35Zxj1Ed0uUD
  98qZPrdal9NnxEY+9HCJQAM318/h56CzSEuVgln+U3EtwLt58Jmw7o9n9McptJZM9a7+4GJM
  E4C0T6Cx8O9AdJfYC6MNMHxZu+Ob4bGX21r3o3CHFsfo4aaBQZnzOS6m+3kZy2a586qz/PZS
  wUX+oIfT1ZOcvKdZcXTnpsOFqjjXtoRae5jEnrfvKdhH1XRDpYNcOWES7GBDEwLHJyVxTe3n
  4qFJOsWI
clock:
  made: '2027-01-01T07:50:47Z'
  since: '2027-01-01T07:50:47Z'
  due: '2027-01-09T23:59:00Z'
  holidays: [2027-01-02..2027-01-06]
ruling:
  kind: draw
  agreed: [pompey, caesar]
agreements:
  away:
  - {seat: pompey, first: '2027-01-02', last: '2027-01-06'}
signature: 057474e9e3f21c760de083e371cebbb2562f53a44c05aa0247cfb64cb745ff49cfaf3b30d4af85fbde2a2cbc2d58118cd03ca1c230c31e1e9654243a3b608d09
