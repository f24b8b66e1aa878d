# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 0
previous: fa60f42db90154e2be5fb4c4685775a78f54c4df66c8afd3188922c2ed94b062
turns: 1
waiting_for: [caesar]
result: null
terms:
  id: fee45128f7604c84cf04ccab8eac0c7d
  name: spring-r1-ann-bob
  game: caesar
  options: {poison: 'no', centurion: 'no', border-control: 'no', solo: 'no',
    extra-hard: 'no'}
  players:
    caesar: {name: Ann, plain: true}
    pompey: {name: Bob, plain: true}
  blind: false
  referee: 6811f6684d04e3529d1b62ed1eba5e0c2f4803938a8be9bdbfcd27afaa8852ad
  encrypt_to: 93e37170bfa2dc1dbdf9df0b74fe7e14d00e8a2a4115879fd1089d1a69377e0c
  commitment: 396afb2f1f42648244d1d35d23618993e85d42a309467a5e66f10bd7556fe139
  pace:
    allow: 5d
    zone: UTC
    missed: forfeit
    remind: 24h
    holidays: []
    away: 21d
seats:
  caesar: {key: 75ad3ee7c37750ba67843d77074e4a1fe03653f03477f3165d7bbc3886fe8360,
    encrypt_to: 3f6fc5a4211c498aca515a160aed75c802611fc1ff370f759e32208abcf56143,
    share: null, language: en, signature: 5fb1e660473379b6ebdcb46cf90bf26f4f02ba980ed81a94f7c6632f115bb54e5e1665ddba8f6804f887e9aa5e72129f0ee1158d259374931cf76df383b4960e,
    plain: true}
  pompey: {key: b08723929d2766a09b3f97dd5e2967a0efd25ce96dd6402ad7492762a0582469,
    encrypt_to: cd6c27739a0f4c4d8a42631e62d95c8dfa515e18774f2a4a1399489983b8364d,
    share: null, language: en, signature: fdc64dcf47f66cbae40b2048032c62c5d300e2fc012b50724f1a57e05e0ca0d27a6a5a144223736e97dd7a3ef45d7b19086aac3746726cb5bcf144f9d38d6e04,
    plain: true}
position:
  borders: {}
  open: {Hispania Ulterior: wealth, Hispania Citerior: tactics, Gallia: senate,
    Gallia Cisalpina: might, Dalmatia: might, Macedonia: wealth, Italia: senate,
    Sardinia: tactics, Sicilia: might, Achaia: senate, Creta: tactics, Mauritania: senate,
    Numidia: wealth, Africa: senate, Cyrene: wealth, Aegyptus: might, Asia: senate,
    Syria: tactics}
  closed: {}
  spare: []
  border_control: false
  solo: null
  turn: {number: 1, side: caesar}
  result: null
  seat: null
  camps:
    caesar:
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
      rounds: 0
log:
- - set_up
  - {side: caesar}
- - draw
  - {side: caesar}
- - draw
  - {side: caesar}
- - draw
  - {side: pompey}
- - draw
  - {side: pompey}
- - turn
  - {side: caesar, round: 1, extra: false}
views:
  caesar: {hash: d6302a8e1b6798b7572d975d0103a00c1f9813e8a84ab8c318b24c6e7fc7bbea,
    box: xYygiA0OnetYzwC3kv0VPHpTnqA0iJI2vPabpCALPA9B0hvb6Vaxyl84HfklW4rxXles0cr9
      6SU+yC5t8wS0fk4+F4rkAAdMcQ0475kWTOPYX0G3fjF7kJov+8WLab/tNUvjlO1/Zbs0lBv9
      oue0FI23JnISb4y4H/v3d+RfrV2MRdDLz9EorOdLDnBRSzIzcXy8tnZxAv/Glj7izrTs5AbX
      PPd9MDkLc/k0fW5f6NUJ2pnIFIYpBwB41kGlbKhpMO+t3gTphnFlhCOtT5BSytg2H3q2NMDI
      +yCtOnX0B8lgxiVI61g2iQtsHjuCWmMosUu1Upe2Aqa8P52/+juOYAkZqzcQEP95eUMv7NCK
      NKXxeDvKzoQ8I2PoMQan2Ey8nwhFmlti4y29uwZPYE72wTw38sPq6AobL8xh7YrKqZuZQctf
      w1/nTpiWjakfU9a1U3kRCKwcyJKLFFLEitJnY1ProsSGsN1BqsLcnIrx76Wndm5wwDs/Q9r4
      FoulWKk2MoAZQq+G3aG//mMYzjSn0LDTpo4FSq3wrXEFyfFpi9NeYuSaBKoxvDb7Q9L0kgwP
      SMuOgYTH3HdL/jqj+w61G9MzUEHTW+w1/bovWeKYpOVs4HvG0vRYu6VOfO+DCVaoedjOiArt
      mGTIACJjJOcTDUrtpiUzPj/O37J/WMiWmoU+fhtjUvqTKv2z2Y465WwE9P5sfQ+16D0gBtFs
      OlXO98kI5UpcHtUUqRsmWbIkIlOm2Q0LRElPV1X7ddjjhEIiA0aGuWXrAE3ijld+BsYHeM7R
      Fs+FZBocdOmb7V61PXfQNAygiuERu2ivs9vxkOjyJBD17wtybRX4E4S8E6MgtUMq6uoTWeaT
      CMqse7WKPmAnhN4M9WT6AdPgSU44p0AD87cl7gjesG0VgLtw9OJNusAfEdvw4CogR4MjeNpp
      /s+AC8ZkHnIyyavftM4FPTmrHa9HoNAwSxyvCtDQH2V3tkB7CSNTSRMOJyC99iS1SFBpDUaj
      YayibHdlSebwIUgbc1Xq+xlKdRFwkCTcSWbYl7QyQSgTymA9W7+T2mx667TjnMWMCAL2Z4Iy
      emla3XCSds3HHixNMyGul/8WLhqP6az8/6XTcFwCJPOTx+5z5IoUjn2PkbyVd6f5A7K0IfJ4
      ULU/+PFgixsUHDFSCBQUgHIwpNtn2jTRntXrrBUve0QrSH72kWbh+fi6sTO72wgGBE9tDHXu
      EIX+Lbk8A/1Q4tJqDiytBEf/4irs0rY6iexGGsRcUIo+n4cxHfEnSo89Cm3iRyEf4V8pR39P
      KtRuvZ5qRLbhLszu4oz5kuKaJPoDrsCbEU0ye04sbCAL4BU26F6yx6jOccnWC3HbckSzfgPy
      yJartG08rw5TvdlXNlE4LQ8VryCyiT7oMRj+1KIKpBYu+mE07QZBPDQz6zwL+4cOIqmcTXvr
      nfS9TC/SrMMpOzzJ8n6bv/YYVBFyjSXXskdBv2wMG4T/lOtp9w41SxT/OWwB2Ow7LmlGEMQS
      oqs5xVMTeGSGMVAGElfbtg9IN2cmCqOp9AC49Lh9EUyMUCcRTg1RNKiPmmFcznqmgCX7QSQ7
      6yo/Qe/hMUA2PvYKZJq0yx1PZn4ZtwI2dxnsQGioPsAh4kjdCkfWLg6pyozyaBQ5HFhRHIzg
      0vVLG7KAttHhmlXMzzMnPsrA8RQl29sEaw94zhil8yJHUfpus6bIZ9HKVYt48pTbTsmjikmL
      Hsc4C8Ept2YpPJcrtPNogZDl8IrdMpC17R3aTfawtG1hslg8dNs+tEFufFYyak47hbMQpmJb
      QQL1qHpC8NQso1T3CpjmcCSoVzgHk4Hio2E95YcPwAkMZr8CiaYjlEkrb4caU74sTQ6xXUa4
      zcpfWdrdRQwGJQgRqiGFdFNNRykvHY7NXQd9MnToTiL4xayHON3h/vSaWbt5rgahGRGoTF+E
      16gMPjcgE1I7aFpTvg0UczQzfSmdnGTJt+A7zKRlxNsK69sI3QZn5v7lZFfpzf6M/kejY3Vw
      H8Uc5+R2/TayJb/PgZhvIpF/zE2tYGgXGdIrpb/O4ArBD35jM3MaSfWhMgSZB47PQUf/Bsce
      cBQK5MpbqVbFCA1fQACKZUoQ9Ebcqv7QmuJXIy+9VaTFC4fYc5dwTvRAvBfLj68Qmtta/bzM
      hOEOg+Y0tKaJBGaRsF3cyZluIRxZpsQWOudmaIi3mbEDcTwdrE88cKesH/ChAKlFIbPC72x6
      3iSaD4dKZjviGpQCden8dio3wxd+dFfDQ6Bu2ENKVHWAM3TmHyPktElkh85olY6hV7zkbi+t
      VKjq1ZHxsnU+irP3H8ZT9vKyFalQRscsfv8N5zby2hvAWEQaNsCdmrgR2Jbm7nMHqSy9bnhx
      j8tq6p1AdunR0tmOKqfkd1QTue1/5nueK7qalsLiGTG8ii6UBdrpd8ON/SOuttyZiKmj4OqU
      I+u7M4Ekm2/ttxYnh1YiXtt51kCe3jPf5Khs2TGn++XTCERoVcEwL/a4tS4RJmxBgXlvF74Q
      xAYCsEexId6x+1EoryChltKpM6NJ0PyfVSJ49LbWJXqSh+tIPXRye67js9ntNYvd3i9fNG+E
      1KXNnetth40Su8XIfiCB3o5SzhIYa0A6eCdcEd6UsMNzkCdTglpQdNdvUiQ2TqjqRZHyJkwd
      EzZRdsRXhwzazDcrRQuQCHmHBGEKM06ZZgLAipY+HUYEiTGiFJt4+PyLtQBO6e/Vrv1XeBkB
      L3hiFWIGRwkGBzdv8+m6rUbux6FY4jXRqHbX/NKOGrNTQtt2RUnYKvPtIA1Yi1farR5eE1C4
      kU1i92cfUhHWoYaXcsuq9iassgJ+0wqrNcpjkXxNiq57mGt3GcF1VjA5v/jGymdc6LGVWsE1
      HGnMNn98CmnkzTxdoGsoHS/btnmeSR/ZSk7LDXBEU3QK8/XhIgOuclEGlQe6h+Ay2ijOly1x
      0K6vHDBLruCwZV+Vtyd6S9U90chOsWfuWHNlAwbiXoTPhZ3Y+/UaV8sLZIoG/5nZNIvuw149
      2Z43s7LDAzsW6v89sFN1A8lqv/Eix+Z9wkk4ka1RRCKwT39z5rbs1EDC23AO+M/9Be6vZlUS
      KHue7XNmGi5qg+u9qRjFQL//9cw6wHJWYwrXsUgLXkWNBPGAPQ/57P/tXCRwnFxuz8IeiEkc
      Nv7U15N4JAKTvrHlfGnJej6fT9BDar462iA9hFLII+gcADrzQmBWegmVvR8sRgrOc6ISIsme
      e8I8uqGnaf3nITU0A6oz4+mLvirDMV+aIrJdWHnSCZ0wqIcMsVzZvGAwS+iQiNw6d9WDCn8R
      nn89bfCFW2LnhpF9ekoFFBiPmKuHvTyV681f7+DSrn7LvsuibiFjAO1JntY2mBfQ+7FS/9mb
      JHVyHZf7r7VofIg/vmTzO8mEnyUZ0KCnyHkMtmIxD0A5obKi1Kq3loV9k/o7XtJxFy9pNf2b
      tvjCqbzshFInohvISLf3bC3udaMojx2fyAJbPVQA8u7TA0wUC0a7uU9JV8uYMsqkwnyDxd0x
      HD8vJWwcRVjZa3bgbHuvOXb6KpTU4EkklV+nGih4QJvrgXVq4zKDdi/+w9eSyrtCukbbRKol
      Tcaf2PSRkpUHcwGOYCHMEMk7AOvU8vA48uEtb4wc7IzQ26GhnNMV7GznBSJ1brtYsfeeFZWg
      MWA2qDF4uej6e+0HBm7NqIyjKvbnnJu0+FIOtgkga34w0IoZf5BXqgIFrem+smm41cQRiDZl
      XNlMqbRf5AL+Lpsaq+egdBRULDyjYSUW/GYunCugjdBYOl73MIjMvXDRUHbVXFfLeoUdGo8A
      eK5lEJ6FjFry+lbaS522ipNNU9C/mv7utJXU1lWVBfRM9IeMYxxjhD0dz6JP+/mdqxSVLenC
      22PeM7QZWlwcufmpWiQ/F5fDcmQ79PxtzZS5DW82Fg0xfIEj3MjFk0dWPHbiJAkNnVCs6K5G
      lKg44ZTFX+lOHLiQKGZPPw2BoPVQrmrA/bVLY39JHrMB+XxyUq3BuNfRQeyMcSBO3CiVoMCa
      VEMkvq+S/MwpaChx7JRfktf9HYe3DSNA9OrPzU4c2MxGrdnj6/b0NF0CXB9G4zOAr0y8HLEu
      xrYP1eDanPt/jNRBZDBw163JloENcMqK/SkS1XyWV8gD+9qr/waXtO2GyzMobheV3G4eUBO5
      oBUMbJvnbm9tAYHGVaM1yxzUn1Ym8uOnBoMV2Rw/6lLnd7qx6TrPXTTv2iIoc4CUyY5rBvnJ
      c/dAssktECh1ofvRbq63RjFHY7e/h0WthcByQ7uxQfKxqZ9i1ROJ8I6AO0ie4DAnETKNaVL9}
  pompey: {hash: 53401154eb9ed99c4f930d12c89808c297b03ac10031f2b0f31e1a02d0b5b442,
    box: xPG5ylV9W13VRij1m+hW/9NcjQvSHlIPa4K29uKRpiDI84odqSm8tlsO4AwYxozazpE4LkZ0
      9WfnVaCaKrqPcmAg417NN83mYxp1atRQN/mSy/R53RVKYfcITcROhR7pybyBLuG6t7g+07y4
      kGi3U9KR5At2aHRLJCNhvgulZTfW8raS1DfzL48Gy/AdtTYKEmR4gr7hAq622Ys1hO85ecu2
      RSnKedX+LHmWGnoB4JONfZGmS3ZPSD4truCNYQou6lOeQ5yQRJoOsbVKr1CYT/jXbmQZIr6Q
      Pyev4zKRbAQCGxMi0XvV2dgEbqdrD9+ldWI4j79hKmODoAxvx0KAhprACe5dnj3ilTuk2JPh
      htrLLjqQUNWK64i9xseFDqfVq3e1ioyYjf1m8to8sHDN1W4xIGpRIY89nhvUQDtfGlhTtaWQ
      7Ne7xYiyhLHgvYA+MLnAeYot5S2ulqz0+k5B/mq7LQ8DgRHF6RTZ7tuN0YV4bBRcbp//GGOC
      ORmTm5vhB21eiCzTUeXF9iGzTybp2uln/IIK3DrMB7jhv0YLgFMc3X3JHB/tXLITvEBos2Z/
      uDRRew7v48Zu85awWP1HxliGrRhgDYMOVPvNX/KNdTxM3UrFkw/U5h3ZbvaSpujydn1Ee5Ox
      dXEJKQNN00FAsPzJwM5YFz4/c4B/IAimWLkn9Z0HMwBXjKU7JNmgdGDWh4zPYq4HVEItyCl9
      sCJ2tVtAHs4XUduj9nsmc/MPJaGn2zRiPYXdbeTu/jIGGV6cc0ZbgQL/zgarbnUB8zOMrg2a
      xCAQTNH5yRv1PtENdy/15zSZ4FDNJMQDDIfD4bWJAN9xxRJ++txtqg/nAZuqkW6AQX3J+xMo
      1dq1Sxqg0/WOGPcq2q40Vsld5LExiLXedtzPbkcoCulmZkgfrhsVIpqM5r2pOSFIkYUxcI0s
      7an1+QmZPl3unp6/rXPYkR2tSlTmqgQ6s2Mbo1Zo8ByISCH5+aDYvKGUVGCDEtSy1IqTrQNs
      QQ7AWyUo59HIRWmaDw3Fx1giReE3j2OSTtwkItccqn8XsRdPwZRmo7tXBJJh5nStO6lyBptk
      oWpyfDGCE7B0S6+bSBKqIYfwk3wiIejFwK9+qsG9sfBTruJ9JtqJftym6s5O7FUzrJF4dLLT
      AwUUrbj1mFmwKv2UGcpaizDIHtFCSPzSfOzck36ohLgRAjbWcPgBLfdKHxSIKoEOizj/Vpx1
      Kw9CbAvAI7w94ZsHZp9go6jLnmrtlT5pV9Hf8lkolX3iETxD+KxXLA3kCOo9T0Ams5CHVveP
      X5w937SJWWU1HDYuUF4HPq9tCT+tjdpVjxpiYFDaGmr15lo9SIVTrJ4K1GPonzbzr2nHH4yl
      XCSWad0qAX4Hu/QfhdodHpn5YolKqweG9dm0LAkQZexqD+u//mqi1DdvREnOChq2Cx5um978
      DOWKCW5z926LghY2K2eopXVu586ItOPgN/qirZmvdDkT4Qsc3d3U/9p1lr2L/PCKX2HJrpk7
      /bzqGZ6QxAMsUdgQJ+p1MUf+QhyoQdLL9Od67/yfvZf36oDYPVnPXGT6z2Csuo9NiekRtTqy
      xiXV65ElJ07zGwrvOeOfU+5Ed/xxw+zP6OQj90VUDuzoeHO4eeD7XsJWitTr9jxME3DCbTyy
      71LX4pDqNA5jBmUhwMr0x5qR7qdfrYSsySaQv7bjN0dJnNih9A4NEfWJeAsCcSsxAaW6zJxx
      bJMXGqck87jJj+c09q/fimP9FoA9Yfr4nrAeNYwaoWMyZhB2zliTr0GyKYGISc+2RE9Pa65O
      TFZNc3vwB1WHnVtoWvStSmJ0s74U5UNhr53hI/9eKQ9D5dPwOwm6mKotolhrn4TiO1qqSZ07
      U9RGt6uVrO4NNqIRON7ZVLN+dDqNQvpc3ytezhWJGqVXg3uJLqQm7bIZsaXVLti9gSZ+z6RV
      eg+/eZ82k6hc2PBhMr5oJTT06ckeGc5mPRo9Whp27Byg9dYk7JX5DFdAe6a1YQpuvkq7Sx6F
      Y+RtfPItd+NvwUus4fVDKRldI8ZTufwOIK6pYhUh7nkGJjx9Vi+wCIpeg6dFo60GsYhIVppw
      RGibFRQ9AbfksnLg+rGlg2Cr+M0S77RKyOWGYsqtHuxkR30FUF1lZ4ue/I2uQ5D43VjAvpwH
      BwVsCo1/6/TkZf317YeKWfUoGkpFEsEOQ/BGs+HK1j6S7uNR8jtF1GqH36Jw6csFoAao/3Qv
      vW56jMhBbW6Beh78GSVCHr5vL8HVA/w8mpNyKCcUIkxeoA/eGsBFMIWOaRykTD0BSvGMnaeD
      OM523fdubBIZV99G51rybr1tavNGVrtJQ4idYP34r1c5NftCA97ipABvnn7SPw0w8kvZSb5f
      8mM3jE8K9+ZnlECPSug2sNc04w0pQxY0fgcZjFmY1ZBDZpBLAiCLOZm//Zg+RCGoRW6+vxmf
      1KP4xt9dx/wydyVZZwYZxc4B80o3WaEsQggpParYEh8Awg08SHsI6pO9ZELhtJIWDtnzsCg2
      q8Kqzlf9TI0i+Qt9t21mB55AT59HTpjPiXBnVtTSxTCznNraf5D7aYuBCj2a5Sy1x5xMFqsg
      kizHkg/7wE2Au+/tZrzP3FUdxaD0rVYWoyQyX4MM6Wn7jnhBlZmv5UPaZ1vKuNx159rwuitu
      EL6aLb/thKn7ie5gbO5zlw8BblYBaX819aWOIo+P2vrGUb3YzKFRrIig6LueX08prmTH0Ped
      prEiopiIdGxh8OFv1PBz/LWBGet79T24P8fWlRn6IRcBjIKJHJjLrsQvNdfug1zNlUss7z6r
      XCy/0Zr5wIYgVZLzxZzhUGFEioHolfpFsYWMSA11dFSGAEodN9sB9R+Ir/SqMKlLU39LjnGJ
      3wwBIkOpJjbvyRHt19WZDOP1gPb8HUG/VMFSxIyMaZn+hQfJvGghXGKHObk5GzZm8jIUtUCs
      1wRS1Mqs3VOQQiBk1XB1+ovgcpqbBAmJeeCafxUTDsYTlQuYbmj4zc2NjxcwjjuhG1Ta4oah
      9LRv3isAhzT0feyDnhbViobZJnqEDP7w8BHHtbStpcbvA2PU2wA5sdq5Lqja6ujt7YE673g+
      KmNLQMnlDYSaJRbdgbv/Cu/GBDcq/C30VRUPaDfJCQUVVtYjDfgapDSAKF9DMURlFLuOp1tc
      WNY3Hdnou6fxQHU/ZUYYZ/6S8WYbEPKCfpDr+egBUa0osfbyWXOlvCx/4YjAVir08ldNl+sN
      ADR7CfHDld5F7pVMSq2A1SnAfQ1J3xlu0pwvqpUykuQBfiOqjJcgviKnsmV7yqR+I8aHmTCF
      6ElS0Yh4BqZfGm2WFPSuQKyhJjmgrpOQ8nSwXiVa9OCp/dDkKeH9MBPKR5XaGTmb96W8IDsi
      TtkMGyYOQn/u2gaQRcMO7Hq4Kr6mJ+EIon8OyJjv0QXIBpx9pkyaOeHbz7GDxDZcztkvl8UX
      UySRxBa70VtnOTyEzfAPxT26M4WrRrjV7RguVBuFLtpkuOaQXrGxCN/kyQ34taaWWMKus3l1
      IOX6wvOMM62F94Xv7EDb19yhEM3cDs3dBed09mFbQUGgeh4aGrN9/v9rrgycWhPHAA5++NQP
      VvDQ8M67ldMNf2/YnV0ub/NML46uJuS0juP1TMcKjaEtxVcFHN2wT0JB4C8oYpHYSQcUleQK
      V2fqx3P7AxBIKWSqiPhR6syNXKu8qaYqxBGX3lhrif/TACw0XPKD/3eDWgg7lU/LxUwDdXBI
      PK4DmkpPZwEO2QyUedQS4x1+zd7KOJmn1LPCfPgQjdKChRdeuPH0T9HSeOKCQXDrdlVemOui
      hx1laegVr7/kcUfJVYfn54oitTWOZTcSwtESvGKeFM+IErxmYSdF4k5KAB1xZ6iuDwfMSegC
      rJbPQxev6gx1MiaEe5au7edB3R68OYRwnS5siNI9qJhS8s0FFwcdG403N2zWTnU1R9rX8vrq
      MlqsAp7INS68OApHybDu0ZTO76IuIbc6ck0b0VB/eFixhYE9mW5+FqaKK0yvw+LzFwgMUSxr
      m1lQQtlZteJ1GWxL7yiu4Ai12iH/cefuvgcpRB+hKPk6sKIbRoZrDxK6e1S7AQgILc/2442L
      3BpZetG7zMafvsfhyqePLSHyI8P8o2phhKXNXvKkbAHmIG/D16wNRSLXghtjApVI8jtONN7e
      iZUKWgzvjczRevuZsyFkucIMFe5+cc26e+FzW+K84BFcfcp3n477Oy323bY+qsPdI/LPVC0e
      iuB7138QzPe4EJ0MgmnF3LhLcbTHP/462wUlSP8hkjWIpsEM4c8TPyc/mLiQtd+ly9zb9/KR}
record: cwJdu+klnKTu/zpXWOBoj8WS7+XDn2te+ybE7yFa537B+ncHywCrbIOGxz3hzqpkTh3YwYXW
  2o163Voc3RIzPxAAW/daupa6UhGMBDIVSLVkVXkdV0hhk6p6a9ECT9CsTQys60Y+gjVewHDV
  HDLMl+rCd7eB+FN0QY+eVgu0plY02HgDahqRJ88c8SpJMOwoV0zcuWp2gDftLANstETjYVco
  EYjsC6k4nklL5Sx82L+T4f8E9FZux82/LbUf4Q6bsQ8OjRZvzAH2N1OUb6BOnF+5OHR8fX85
  2V+Te2aOt387IHPNcqg2jRBqlheS0UQWY8y4qcziBdaj7GhIm8Kj3UFDmbbqoIO4lpQphdFc
  wA4kk98GP16PmFoTWx7wPGaHUNvTQSRO6gWS1tsMp6zvUrskIHw45BW1t9MXBKsZ1KhrAk5b
  PVG+Wltx+35trmprTvfP801DiEaikeIINMxjCyeba8WrUb37XxOQB2Qk1+HCmV9Lmkn0J09o
  n7Kaan9FaUQDdIWRBgCjqXPxSEPuFGZkziGqOJr8kq3fht34hbn07c1C6DWQaN3caUQHz7oZ
  JMKvw1qWUHhPl0fABg43mj1siZl3hUIxUmHdeLh7uUu//xnkr5kQCs/PFPXXNz9q812DHZ8w
  BV/IATrFW+HzQvBiSzYuQXtxWHHn8luZqWFw4sEXAAlilLvp4zihu3v+mTdU03FeKAFQA1wj
  sqoQYF1iBe9cwQlg56r/LRoirXR0f1p2Chsz3O6tiJyNCcU3S5LxmnR1ZC+71O+ZmpMk+aS+
  Ddyk8Yp9guoI/JGX779HUlWisxatUTLvzCqMfqR35/DTcyEqv5JdvK1XABktpz0F8oPlaN7K
  zA1eSY56bRpBXad+jeumJY1SGDwYyPEalTz93CKo7RKMtdbsK9UUab+TtuRV+dcORyh77u6n
  Uc74aQ4HvumwQixZS1bHI5gPDQiGWKvoUf/ck3c0srIn0HcwNE/IbAYlQtiur/N4wjP0t72Z
  i8+yXzRizi2Wz4oTUxhvGYEMDHaJ1yMvIRu/kCj7Ki17aN8pkTrgQsbKzhbCYGs8Fotfb8AV
  1XVpWhJ9D7tyJ1L94aGINbiwtDUeH3U/Pf27m4wgYP4Kx4MImvhvlWKHdUGo7t2wKnTGff3n
  mukjZl3MoJH28kpOwFFzNNP588grb8h9AIJDwFWTW9hRLGRDCU46BFHLgp04rDHe4jNiqTfX
  T0Gqq1J3NAigQtXUQF1nhPhlEAxErQ7ukccl4Kv9cd+8sQveL66mYL14JFP22xFCHhWlmbOV
  WIYcZy3jL30cVpnTb9xLOkYyDUliLKczi6RtoSDGyqJ/iw4BvpCACVyK9r9+jkogl2m8CD9G
  2LmQnRWFH/2yVM5lwDvzAHcErKnFANqoyPo22+32p/vS3yLr5CZM1XQQALQqLSigsb8PoYLl
  tJw7BEUOzGMvMNMXaHK7Xd0GZP6pBDBLNk5G/qqBB/QziA3w18V+uF9COck9YqPYlme9RHEA
  bmFfgbMoUvOe5Du8gpqHGh9ISHxSAKq4dgNZM+a4DeDx08HpDO66NGti6KYQHhu+JdO88gWz
  LlomOH7zZRHllBQw4rRgS0hpSC+gJYcnNSct06jYllbneU/TaQEip0nnvIc4rlPLkZy4B9Nh
  yRxJ/MHIigQWrgfJgMk7USmA8qXZKi73Ranobj8qYrRVrOZSNvRymyd+cWNV/pKgzxXGR8cm
  97Vuzu3nN8Y1S4c+hXSdiod5DwtANKozRMzf4kqVabHA4Wb12JRcEgO1Dg1N2fFiIyM2CYFz
  K2Nuu3uMsM02sKy99Pw8KrTw8wsVHJODLrVb7QttjUN2LNwSYMnIeKvNppF0dHBE9uT0yQ/Y
  NhpUtVLKmj7DWGpJnPLdrZglyuZtMYVrBo09fr4bELjTqloQSr7z25tGtoL4lWmISLma8vHT
  LAyHCoPgmAV0f7VaQ4wYcftxllaKqE/EdWSzQwND3Yh8jv8Bge/Pig3wPGAQuVn2KBwHHbBM
  vJNOmbmYdQgGpIUEaMeMtPp8FgeeKf6aVp/L9rpPg00zkbLq2n0EY2MD0agbESZDMHysfO0c
  f8bDm8cVOCYQtFwIAn0665Vbo7murSdVpjDvnQrnmbkDVBPuYEE+z45/Ywn0aAjlOq9gaER4
  8uR1b5bc1+ndt/bHd7Ui7BQIVF4RiFoVT3HaWDgEHo4rIFFlchPYUCHYHgiB9Aa19Ia+ANlx
  SxBPw/2ktLbKQsqGMHNzAkV+IfAtamj5l9n3WXPgdB7G3XHGd+tEQd75iViVzA1jaXRi2drk
  amz3KkfiZUrBNrisOIuw6cI0GfLfeZzdzp8nO4mwFzfUd358a9e4GH8qV3xT8A0jtBqL/Mbw
  V3vxgqWVenv+RHfcmJOj9IcaAirJeqgivs3IdRyTRM56hb7EEwoO5CZIhFMgWsvBlaWve7Ws
  v+jE/O5pX6yn55AI9H7S0bUKU5sxav3NJma7XBxHzuwPNh9xFBbZv/ee9DbDJpvMsoHNGAqC
  FBSmwUdsZGvCJFJqkQGTAnkvaVb2hrU766y7ydvXWq/VvQoupnvdykLdSMTo47gSxJEAUyNK
  ogpswlenITgVWletnn8GGRvsbpne05Pi0moxdjOYMMBTzAveKlZBkZYRu4dh/jbSDXCm2L4d
  nbLAl7DoY9Law21QLQwi9445eSHuL9gkcXbSwHH7Ao9OSbwRCQAcgO2eEbkqF7Zl0s9I+1RW
  RUmgbe5I6iTTL8gYldf3babPjmkqiLv/1zhCsVqGNf/xR6XUeutpd9sVrv+y2zyLrr1gOhr3
  j5sdOCIzzDuzbRjUOISWTY2dgqqoCcjIcd3jFaD1iKl05EALuNnEZ9YIRFdnhVp5rUM/aqDF
  W+qa6rzBQnJvRleLJOa0f2l+j97dSSHZpys4S3pihaeb5extEkRcQdS4j9zqpFd1/pDJKrKW
  fsjKLuII1BOqk1cqi+4bR3JEDffstRanQ1Dy9eI3MNkvbG82CJnEwPHKWAIxxW+DB1wz6bRl
  bCh7pV3fcT8Bpt7nIlddeSoUlg0egwjM9JTjoHqFEUiRoYkD7zjwTiRRG2apB9EWgAkPBqY/
  GFW+1TXS2MM5kBhQo8g6hDt0Lc+epBVCoGM1IJ4fi6IPzEay5EnjLLF7HE9aylRCN0h8jjnZ
  Ueuq9ihWI4NRUbYzuC3x8MJmql7GCaovf/5j049WsDjZfG787dz/4Im2nqj0iReN/J4qs+0l
  NGVeaM0sBD6R+FLtzfDWii0D7Ksm1RcKxyUe1UBreF16TEQ0rf76gjqj02iPrv1urhrUvprj
  fc0eOPz/V9X8IXMRvoT1aO96ArdNoDSR5vi7QABnah9FxjgY2A6YUCgBljuT+yqFVk1R/Bq2
  o/Pe1yderERSAmYPR5OnuVXSz4h7ns9UzhhYg4KQUbMAq5sbYNCOEWgBi3GrzWn/eX7l1r6K
  JI16N7GUP4E+crwlU8oS/VZwgHxuJrsBh7Ic6SNzbh5CLw/1dqnpdiOwJFTRWbQDfKUUylfF
  YJmvf1fUPbrnGJwXxBKIdPiv9D8BgmMQtxYEyAC5kWRMQAUhTgo5r2DkFCphog/2Z/1XIqXM
  ht+k4/d4GAg5wMUs3JxcmCRNtdysOZ8/PIKguD4O72053otRfkk/irtiHFLhH5jbIHWUKQND
  TYdM5qzaq6zWU5ACoIqCixd60DNX5irNFAjoxUDnAgbIKD/CR1PxNve9c/gWwGN+VfL+NthT
  CBjW4XQop3tOYGmGiZjBb7vQXmlz3zSDIRBphtCSOAZVRvPyfJMEXvnj2f+cpz+VrAcSLbib
  ZHgszkSsa3TZ6+2OAlWPHYoachzWRgvtEsfF7y6sz1iS7ffuoOkwkhroGcHbAVq/po2HMd+t
  59+n7XzHJtvkBlvn/+MhIM0f0SWDe9iBq/PrIA41YCRqwGshrwD/tbgMWGaRtdPxSConBTLO
  QeIZMbS+QSVXSinh1zdC+M6/MJJYNQ0EBltrRCgm4NMrIWshn91CdmOXeFNql3KGBCED7Y+S
  5zn7kBt+FQv9ujmqMBOMgIlnxxJxRS6E4IfjKQiFPYSQ8tPZ+22s4vRVtJlqPpIKHTumG1Pn
  lXTMhhQXA9EOkT7rEBCk8xThY6wSlrMtDCLRdxOd1NzOXX2WuGV7SMbFcVj75b+X+m9+2tQX
  wneLYTQ6sI0rhDmKh/7YYZQXJtwmFzdmmzYkeeUEq1POd+eeq5oEnEgboCoADYeHvSXk6JaP
  1oji/Zrp1f3LLB9Z15xFn3E/XlMY7fnSWNA5i+rNCqWh+u0e7AfWG+vTzA0oa2UInvCaL9By
  BYitxBJ2H6LhNyZB47TQWQBHNxfcV5r/5CP6kSRyTgzDuxS/oyMQ44WEVUVB5AmGIJvhtyH8
  amUMYrfwMbiw14X6DRTencLNMAQsD11VVKaPugSq4NplQ+4tMs1rJoL2RFnG9wWJ0ltf/wIW
  eLLZevEmOoC6N5ueWNfzkfeCkeNxmYOsUeS1F5ZdEQPs9OmkdIMsb8jnCy4/QDt3fDdzO97N
  +6+X4U/jNQHwtdr4mPrO6tQ75jaqQ1MtmEqVzFeE6FTgV/j48Y2xmPHxf8UnyBXMJS8Ah/d2
  oB4y6L0X4ZGm8RGvfFKdakKJQ91NQik1gfdoGmTa0NhLP4Cb1zk6l3GCPaez1UzMvZ4GlfbJ
  cajOBBsJYq9Ric7SmWuCnTyUfCFWA8fdIUYzsQ8STOsJ9HCbu+VOVYaZFYpmGqXwR3uruLi4
  W7xm+NL5gj7oaRsks+f+NhPnfFQDMs1L/yKudExe/4uH8Be/ojUBLQ8YmahR+v3nEwEzpdZC
  8UF0xlOlTQZHp2+IZYyOMhAgas2OBoDaTx8G1iYZgAAW6QpoXdgQ6uovh8MZDUEzthKaxao4
  L8PcHaecEdCKgZP2YO7xMcaM73rd3w1mbxWzGrXAH6xxPomNIXPNgLw0VIN+MuecqL/KASkZ
  jc0KIgCrNufgPeC52xSZb97D6ywABCFFsANmz2mStO0LggondAU/C56vogP5IFN+OMUdNtm/
  x0eCSbCBtsFYQVRBEHe4GggJJVA00WmWw4pPib0MgDZqbHPkfXhsTJSci4DfobtCdYFCWHxN
  LX/+wQqcieYnwa2g3DF9k+TsMTTLFKiRpswlClJKJnSA6i1JQMiwdm4YyNVH7xb51+t1Vi7w
  JMeG8gIV1kbFEnLLvvTy3z2N1+bDbL787EQmEhtgBIzdDw3ypz4RIAsMSWWmtVyvgPzM0Wsz
  WNgHO62v3LNWEJ3Yl/ORifwNeUj9FFLt5f6mCv3azpXFwLTtm4k6s6DFjlY6Uz6sjQcCdIPR
  jrf6eJa+vmVkGF5koYANIit/BuvBferwD1bW3H42ES+m1LxWHamb6YOkmkcIw5kQ+9S/GkhD
  CEzdN+9V9NB9KIwKSDlXvBtn4v5wj+ZsEK6/ZOJ9+Q9S/HKf1Dq6u6bdNQT6Srp304qqy5AI
  bJT6o7hJUhHS3tHWd3isrZuo9MkWs0mQbpKa3Q62CqYiqzDR5h/v1LpkoIoI740C2HgrJpMT
  /Ie8PplqD8vtbxFsyEIZR+KNt8trBa66yyO+zihf9O/5D4wEApLLDqINKV29IZ9eS6xKS7YO
  KONyGK73AEsBrn7V0SSfk5TFNXBbW2FhQ0zPPEg0bXlCEVkMX/0Z7K5y9sm0Ejx1diWa8Wrd
  8iMnLanUhZAyOc9mAMrr4nrSPj3UrCDzTEQlhL9y7kqfiaGdkRrU09S8xaq4gDQvMYqc8u8W
  7mKNrqndbCNfb8WAlcMFD4mA0fKK4kE9Rg3/cuEo3omxF6+dLptyhRj5U2OA+qkYEHbzjEF9
  i1UMWJQ8DmBm684FbzRWZ6pj7ve2Zsfsy2AGAXFtwPsHjF569zkpC0wUCPRrTADO9dp7THZn
  qxqfREIOWCV/j6afjggqGe0Xd54178QSqRQl+cPrJNrnfsveprWRNfzMfWI9QHGbHM26Vrbh
  099n9Dpmc7d1QpyxSCfUHh+4VIlx/25dF6IZ68wnc8ppxAWWf2S/RKTjgbP2LFQ5C9jKQBdn
  13VF/o4mD0zQXGWrj9cEhQtlRMhHwE854czKYIa80iRWYf9fEIkrVGBoRRBUiZCltDwZQE+3
  i9y89B1TONDFgIB2gzroKQnzcZ0FPHEo7axvxig9PQxx1zwKzIRbB0tMWwISxtCJhEhk+PJZ
  KFpbVMqNRTvKCVST/IXXbdEghIwiHD7vILoAdrgknSlF54Xt3Hew2ra0mcp3iOrj41XGK0YD
  z+tEX8r7Yg2ZhJpVLARPIkCxmyPOeXepfsJDnsxo3xBuY7ZvTlX4wRXjwCqpxAWA5dD0boFG
  TWA2FmmTvda4d75cS9ujlio3NLC1ByaUWmznRm9tDJKdUUxxS/u1YzfAAk4RoYinvkD7qSFD
  aDLv5FVY2k8XTOE1ONsVdOUXGmLPXG8tGIaow9RWK6/GdIR0g5uH60lW5jpGkObZcFvWf91a
  Q6kypDgFGBT0vG64xEMDnupJ6CSxoB3VbbMO0M2bdMOt3HORB8kVvH4bNBD5JqU7UurrnuoS
  wuCk5+TU5yN45rLPPE/tYWoeGdCo4onzixOBydK0qgBQYWFItwCQRx9jwBjSqIFLpNOangvz
  keYRjpYkz4XsHlS7TYck2Hw75pyLUDrU6BW8EMu2EDQYiXvronep4u60Tm46aK+LX4XmSOgd
  irqzOr9mQQhlcDVynG2yBNWTvkO5fZ5OBaZ/jP1yvlsP68uAeYiWsRmruJGnjDUytmn0XgqU
  bk7GPqzukWnDAdg7q3yrmJ/zAq8rSJB0rkBSZBRtaAvxDrFTjEhIKJKbRi6Rw2AJ+rg95d3Z
  HNxAWwFfyuhAIcPK6PmXBbgUikDFqrn2eWxw9FvXOH5kQwF6pC4sYt74h4nCd97NW9dMjsJV
  T95AD4weKPvsqXB2LKYSNlLzG4lEBtlI5tCSX+BuA2iQPrfNo1pe/XaGj+J8ALfOnyyAbmCp
  LpENHT0vYFvXLPRzSQL7ia4CYQ754wGIKoe9R3tShjI7XtDNbbhP98gcOE8VGGyn8f6n8AOq
  7kx6cG0cgYUdV0snAfJoZ/SBD7r13CqCwtJeqHSGWLEQiQsMZUMUzSE5SR58jetg47mc/8YX
  NNVQW5ZL8yHoKDH8wfUN9bA+j9BsVVC/W2ZtxPjqNOlgVfqH+MFdHW8IZbmMCDTc2V/eo5Qd
  0vy/jaA/bQ9KgBhG19zZMpI9S2v4VSfKCuYf8kNe22Vo/TEGVkNvEVpkHS4ovrZ59OtDfeTA
  V2RqthBOaCp/GLhLMW9CtvJCpY37J1GrZpWWqARGW141v0h7ozfPwHmqysjFrSWNCigpF9QE
  W26Qp8oucFZMMaP0fK4hT62eZ5NIO16EbUiwjj+7yn3aubjHU/vNZH6Srg4/EPZC86wl36ZD
  BzNdvUpfZ1hdhxcxi/B4v5gJDr7liDCjIHvqBJZYDdzbNL+3/KNkMnDt2OL25cFjQBdzYSZA
  FMkWESGx9JMlNh9ulxxhnPPlaGVMfluwz4yw7XqvYDMnYPgeMAtedfnbTo7gd2p2GFiwFKdj
  OeE1j0Hpb0BHcJketH0Rs0yXS6oAFo/efQ9cRlg84KoVo9Qlsptx0x8/o915z3P6Gg/eTKpe
  QVLyIk0Ff/XleM1NxVymV2xldLjWmlu++NuUi1XbKcRqDmo+J7XDHzGeGliq6GPmp5haVwIK
  ACzNVXAcOMhEe7DWY/DJuGYFDi/fBeuRVqmJLGql9H2CVZNBxlaQ/GoAz48ffFirj//KwfMC
  o7fGxmYiFYf6ij5SJ1R0gE1sMdjyhhGrF667WlGDa2RjbZP1327Lx32sya31fOyBGmvjMFEw
  MehaX4tlsOv5wVDOSSbHjLJA4SF4h+udIJp2aSV3yg1RsiQldqDtYaOvyHiW+0s63NhqMGEY
  doxnwpPE6aEzFx0KfRr/99bS9SJB9TS/wVPV/w3QvYwow932jAw2pwTvIqEcwPVvqbNZb/ad
  Jb9zs/ggM+rwSaO8VetHQa7Yd9d6TsIuV9DDxXAspkhayFbN0NGUgSeDNHCLRbplo0yeBWNn
  /nOJWaJiZer2CIX91akwWVwXDuYFaT52yqknTfD9qNPKQBf4LKvoSHgx6ewvOK8yzd8ALvcd
  H2AYUsDJNn60YnXlt0ENWZr8qw0JAwv8B5AMOR6GVB4nyFemMPYGkQ9jjk9TAJRY8mFqgkfo
  V+PqjnNC8uajnBrjHaOoRsrtyncPSRe9v2zJj/l35kujcwRueujBFtDTvTgPWq0g5U7VBQ17
  yCoEgye/7vT1NiSf6CPb9uCC2tjIWAtOkICxF5XHBYJUiGmM5M2pu5LJ7QGIoGkSfLtddLgZ
  N7+FyO7INLDPZRtkDB1yXmtgfsv0Q3rx4fkp/t5zAgItgniFu4mCVBpQGZIt6yoiLD9MgKjx
  QNeRhG3N34BZl9ay9YG1zWqSYu2Kx+AEo0Q0caSY/X+hgQdl6sXdoYrQgblj0EYC4CKcMXtL
  CffBVNKY31/d6sot9geFbkyrY4MpM28o/jhFonGnA6P12DSFUouYDNjD99QUv7vVBODsYWF+
  Te5kOiRa
clock:
  made: '2027-01-01T08:28:02Z'
  since: '2027-01-01T08:28:02Z'
  due: '2027-01-06T23:59:00Z'
  holidays: []
signature: 5d10bfc186408b9553f5a5c880a058480e585ea17add8106e6a994e577e1d061d1bed6afc2042812611264f195ba5d27fd2956e5aa515b1cbbf2a2559023d607
