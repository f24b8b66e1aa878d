# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 3
previous: c144748b2bf9478337e81b118296298edd2c6fa4f9b87720fbd7a0e96494297e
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
  - {seat: pompey, who: Player B (pompey), verb: away, first: '2027-01-02',
    last: '2027-01-06'}
- - orders.consent
  - {seat: pompey, who: Player B (pompey), verb: offer, subject: take-back,
    to: 1}
views:
  caesar: {hash: 840accd12b96a1aba3f77f6b7c73b7b9b09bc4989ff0aa5e9b54567ea31d770a,
    box: 1qH95NQKrHQZhYAjsNRO93nCK5D7DAg3n0qR2OkqDQM594wCE4iARBrQtOhLljUYc3bF/0Xj
      P9alLnT85EfOrVK9PtFzToHmu9nsW59znQj75EA30S5AL5LMyRuYA2in554ANFOJhAaFrVQO
      QhbwYIFYF02KIsNCVB5opDIeZgCPzgqjtiFO2kRMHkTSjB9eJ0L+QmtUI+jBkFNQGjH2ugqu
      1v/ZN1NaYxUblieirZvp0ZXBrthdJpH9p5BlYLxPfowc+NDeufJnhrgzY72CP4tpfCQBumTT
      ZeUJYn/zkLnoR6utX4yHlOvdbMH8QnbiJZo+8cu0kfHu7SKY07959eT4XOzdvzmQqVRD/WWe
      4WFDo40C4ct1u+y/iDVgr51eVhgVxUjS0DSoS14xHTH7BvwLU50dmbY+kY3l/p+CelQIAFGZ
      ZcUfoW9EeGF0eLl22iSx1pIhYiFZnJpkXW/1GgZJMO97VjRvv2MxveGK2rWOyTpqBams9k3T
      dkF7xXjAS0llku9wqlQug1r4GhOUpLlolAOAKPcfutXqVjbJfM31LK58VLPUCXkMunZCtNWy
      1T+LTFeJ2rUru3KdtEAI8D8SFjXYejUIGuOCJTb8azrEM/d7dcuVbHDWOa1z8r4dzRiB4rP6
      WO06AROFPZ8GZWfeyrVz7q/r8opB2lN7V4b7mkRPeq8jLNj71RzUvwoCPGnWNXO2ijDmA+aA
      1w1TFat9D6rzPnD2/GCGnSldcXBBWIHSZ6wV/WmjzUWAf2WXhLkWcyo1OJA2Hx0czjlDWbd/
      HQmiaFATW+zNVqJSaCe7eHo5HSxXYyBVQbSHfmgq9o7vpYbPJCoBfYaqzIQ2ehG/qv0gl+B5
      phrxfMNVDZxAYUUa5r7vakazeCwxF24AbPSlB4y8KG0jMw1HXfPGlPi6jzIYRj5eFoFRsxEe
      TUzAr8EgbVKzCWxF1rM2WgRC7sV/vYjMYVU+IMBntGzDwFXDNC4hE1NVOBDpMBjDpGUhQ78T
      DDIY8rL0H8YuuuNt+lntah9AcfF780sAIFeuOmJpIHT4b6Y7LpxvlIwa/G60GE9sOxYoBdBA
      vjeA/79itZJupyC/re5e/mHetMyqsA2zGrL+vL27BPSMhSK4RbJNnKltXqtIHYkNd4HC+WHP
      ZxDNeTqsv0TUxuJ6bk9jmGNNo3zLT7/xfnzc2YTaViAXE7GhfgnaK9wztfjdJlQHhX3rQL9K
      J+o0gFAEOFPf2aoqZSm5aFmOqeg52KqzJT+Guh5RLa8y1H8762rxMSzgZnW+liBnq1xrKl76
      3aW+zSGFVFY0vasDvUp8NbXlJSS/Ut+yxXpeEiVQlv7ZYroBwjEafKFYkiECgcfbBUz1Rkew
      ONpcUY7zgAf1qDXA1g65uc3FXb6RHvim6QmVhQik0kijVethlutW+5mFGWYUB1+PpgusjsM8
      HAnMzHJ0++QJzktJplx3PzLyxuOsjF2CD+wzUX2l+xt+Ut70XujLxwybZ49Khj7fQciuqe0G
      A4BAZyEx4wjrJjtt8cB4pF2kWVEotMD6i/BZdm2kjmcLRezLuYGfwUfCPC3CzROTP8J2dwCB
      cRaBcrV+rUDC7usS9gCy59678qGtA5rSBBEOuiAaqa2fVKILvOLDjwtPzYInXN2WOC8/1s0B
      tBLfLcyqKXAnUroXeGi4W1Hj1QyGyybUXLRO0FYvP1dLeOBppXaK2QmnyL8fbA0OnCGBrwHH
      60ZFCkY3T1S2t7Oig2X1zOncdin1PSRzbcUMeu4YcBSwBjPQFVNut0gsD8jPEcI0Lz5xA2O7
      Kg2AqESLz6uASFiqI8IxHgIzfl5qbuFIGHAreB02FCNdvaFU3DPgLSLMNvhNKPuJbqj9uKDl
      3HDqX6B/jhyDbW/ycbCCXk8tCbRyGL39B5yGtX+SbAGVX8ClYlSJhZKjjbwIU69iAyaezhas
      2X0ZVKXfHUY+e+iC5RcMG5r8R80y5J0oPItu4LKZUcEB05lcdrcDDOBM+CEJe3xLEgK2+YDT
      YE4J0k8UslwzipJU/CXAYpfCF0evOWCxKqAuRkvEKCxLtvoIei4+zmLkEjeVjWBmyoQ2V4+f
      o2pntk0hIGAVhV1yjXzN0L0qhPDKq1lew4Y/tmrvnr6G/bqqkbQqHtxtBgQnDSvAOu9niGjZ
      gY1Cc0PjOuouxvAAVANPsJMHwEnU/u8i51jNMuO1gUUcGYUg/nHrtxVsb8Sdcugs/KnQQyIN
      J0AENquf0fCq+pX9UxWMgzo0c/Gd1O9tiHAVn0HmFkuHz9dlJsJ/HMwvwx+l+jaXyvP+51sQ
      +z2ZDtcBtwAqvmGuuOGPfI0tLw2YW5nCLBVHcC620UcJ9WD2bmD16htwYpm0VIInfw5hUD3Y
      pV1mzFrWAjMr/QDReMemF8eu+CVXqVuDJ9boHI4zH55H2O+guHix1c+/PF+c/IqgcZGVuZaE
      CKZexh9CWHoNE0PmvR9grUfPkvFTduaOvkR+245qq6N67rfgKnCBZ4FNeMkXo+3CprmNVJHE
      I+U2/qUjpGixcQt/5ZSCT0nbjl0ZkhxKPGiNr9tYQQ3/Y5tCWuijDW9rpCwRa5fkWM5B8aPt
      r8xaVQ59zBMS+EL7w/44lFrfrE29nzFHQuG3Jq1Cr9SwRsQoyvk9K99OWB7CkUP6WMccJ1L/
      4kT5DVKS2OCNEUlEllY+r6W7JzWtxTOEKjaiYg1Bhb2qQp8f87fiWAUHN//rjdBdU9sPSJT+
      TvKX26CmGwMglVys9B8ianIRSrPekQHJRR34cTrULXbHRwseJxZa/Sau9Jni6TX66+XCkTFC
      U/40uMV++EFlIqv8Dy1R8RrSoJ+yjBGnpkcJVDL2gD3iisozO26C6evbVq1vqVsn0rneQOA9
      jrAagspLKCFS59+NDBHexrdQ4yeJvYvOjU/rfDNeZYYhLA9BZKhwdHdfpqRo+P+U9/pl1xhk
      vR4oZ3K1/UZLAY4SpFmw47Y/8Qdkk4gAtHB7erksT73DQ0vLuqHVa//prifbH3AvhOw8POJe
      gXckRT0yhRo2eKKdHeKRf9isvMNv5Ulsn+DUuZKDQ8FXZUiDsJdQ4uVGLh+jTiRogpQUPy3e
      VuH5F4xhPU+XZy2O4wQRDadGfji1cg/6uwzFBiXCw6GJHGFZcFIxdhUpZRMabWGIcp8nlmlS
      9UT8Qm3AIVxSiT68iRuL/T586/41DvC7Lxyb46DNJQyTMjjPSACT+89LimWdjJkSfe+6Xi8q
      ela3IIIKzPe2MKqACVlyBRV/whJdPoC2/U+CJ2aoULM2t+R26ZkVu6QnrdJRNVYL5A+RIVzU
      f62X0VHpScSOCRazhW8pkd1HqtVO7IADWAMsk36Fa9mr8OpsYdpZDrXYD4/1jStKvEeeK5jZ
      LEooP5XSVdcd/i79hwW1wW0MA06hIcQWPVhSgkkdG0qpFeu9/90KzHONnkzAPcmOOJDXO7aS
      gsLz3cNPWLhEdYxlAcYzKQEvU4zRaGGlI6158PrwuJ7pfqzrlwYM7xXmQ28AU9g1jTGazVlI
      4eKh86NdMo+LZPUxSgYJWsVtJ6PEMyk4IDz2ZcDrdrclsv3VZ4SXcEy4tGOZM5dXHDz5qDtS
      F8c33UsbL2M5HuunNr0ECz/zwIRMxKKt7FPTribqyXGdOnv9VGwmFby81+wc/E4Ip7WNbZ/l
      R1rr3Qpy9kNgKIifPDSvqd7RKAb3tf7Pye4qCjgg0EGxevJHXsWAJJoMMrzle3fe65jhcgMQ
      yN2+m3USS/lFK+PQljtwOdI/gBbbL2k8e1Y0Kswre/zJsXwXSPaiChhExuLHdvHdIAo9h7Tu
      X5Ja2uf2KRLYF8Q+aB7B3waxvKQg2Oz02/RUWTC9vm6PYn9TvgeIPqwO8DmGa1TyBQxR7pS2
      XwwctQhMLDXGcP3jcKtxMVI16s4kn4LZyHjWkHOrUn9yme9YHFXGcxOwBDwmkt8hVi5OHJE/
      da/ZHgQhYC7qj5bUgAUd7UrtFiksXssqPOxLMbgoZsjOPJE9BcYSGthA8DtwbmWJEnZMM3Sa
      6rDaSTa4R3bzqEmoe4uQO59iReojVQN/urzfznGyg9X0xejqzC+lOQfuie/oo5wqk9qZNHOo
      YIdmbF4F53DLpsjNtGSQNM5oTijZH1XPzyTdNRg+6aaLrv0dGnzXa4Jfen99mlV5Xip4ORw5
      tTysm16TP6ZabBC3kBonM+28u/n8AXUQ0xhBm7qA0WnVDZ9ExCM7inRR5K8KLeO39g6dD33S
      ePtppWId+62gey+OLhzzHbpRiX62UoQJidJq0l04OR0kotQMEgCdDV1wKTep62F0NMFFr+Lp
      Y9yeiFk8+1BnZ8NJW5n8hFfNou6w6ubiedOEy1Xjg5aTDMq+7MIKiQ==}
  pompey: {hash: 2d78babe40968c19a546d4f3f35d4afc548a862b7b04813d9e8a2ad44510be9f,
    box: kMW1CkTyroW6JL/+VxdHwXsiU9tT1xuciphvaqKZjgCNe4hdx/ouoISG88eX6U+GxbcF3R3t
      EFM+vlrGwZQvUvf8iXX/js2aEKP32YKA8HR859uEAO2Y0l9b90NtUVn90T1zs4Zdgt+Z+vbW
      nBp6T9xhEADRu3AuD2tLAXi0juGLS79nKM0z8qGp1bFi9321PCPE7TjSyJHP6yTaAU3ktk0J
      7Utujc8FTwGSIuHoZA4TkDNzCLtuEqQlajx6+iqI5Oy/Lso2T5pLdlpKtLguz6BhJtujT6Rd
      RY7IHK7kcJ7SNjGBAo2jHz3QgS6hA+6HGHXV4KVlEwm2vfuPbsTGGay4SV3/WVxFCzCIGQ8O
      aQII76o8JS3W5IubaKHrCkCLjQ5crpXFkJCaJW9RoCRabrzOgy95jF43fsh0L+Ku3P2ZALi3
      RjTIGSlfVN2sbd2zTA/PJH1of0BhqPd5n+GhUTOXB5vsqBZRCKqCJLz2M83gTcV/JKCaJRls
      cXf62XbJ0A2I242Pi7+Pk7fYQjq1ZzENU/nWCMEJu2XQJx8j2DNRYVTjbzb9fVqCrkGZkhe6
      K4MSPbbp3rVEKR7Blg0PVIDeMJCBs59AgoEN9X0w/K54j5mt1a2HzAYsgOuGOzILohTjpNxv
      bUDM8c5cp1eYLag3sOO/EIowQ651ZNv6Wn8sLW5XzCbnGogkt8Oag43exBGeEcxAhcrK25Gu
      x6kud2a3Gg4yLdTXBMicgSdtLZQ8o/oOIMMNsewVllRQkPMF8xp+Rxn5jZ3hJMFLrkxFERop
      vTxo89WZciJkFUb9WulAb2idAEOmje4naAaxZUzVLr8O/do+X1AmcXR1o3xOH8VOJwGxL9wV
      emKlocCHMdOesd0O2Fnu7jNmog3Rh/NTgDM/Mpgn9s88OkhHsYZUAlGHmMeXDD/wXtcn9qNh
      +57mAAWNaH0e26ziUVwgq5AZp3tMrfRo9/7LJgMKKFua/K4sSUY9XFqc2RmRpPExvg59vSI0
      OFQGPzLRm7/Mq9e07lSbJEFpCdXGM3f70RZ3bDe5IZrfohYt+AiZ7WpAWxy8KS60kGW+rtRs
      h932xOPz+Bnm8QQ05IMo37D35Q9yJ88JAQj9LEIR5XkJCduCblaetGZrMgjr7x5Bqj3KsaLy
      qyXXpm+U9PMqbSkuyrg81OS4tAYVjib8+K2zPNktOQnkstqLk3ul3v0b5HgOiC9R9oVvFHmi
      dFIfZ7hZAEgpKpBi5WGMFvFFc70QLMNF5eiDe3fFkGkUxokSzcSYh25Twh8wjD+Oop/V2icC
      zQG1DGeGV5r9mE6rO4Xr3DijezHAPwezBDAeSzz63L+6tyA9zBxsljr6OLIz8XQYoNABNoVe
      aXC0c+dXi9tyA2NXc6gm0y+OKreSHeAXwBv72mF+bu66KeeSi+7fMLG8SxsjN2UOKoTa8dem
      STBHGO4ehfjG+4w0+I/HdDtROz9Z1hydcmeHNmhuimqR2x6JtNopxarMOBzNUcGJ00AN6PQX
      4aJ8VpSpa4a2RQddZYTgNrCsFUXCSep5UHXDEFx1O2503umcpejjkQkfvjDJ+e/G3M/7oveZ
      5BjOCiviCUudEbJj8Fhec2glUCdZ2LNQNpvuoHYA8MgH1m5Nxh2/w4IgUDkIYX+5a8CtONht
      vTtHJYKIyoxi6qgBGeEbnlCjcDB/8vL/ka0ftFaAQeKfCnyxfWQ3UIU5CwzrnNr7RgFA9pQS
      3yz02n8/nnNo0LoNEzY5O6x1owe+X/PXTJF7h+N5g1F1vuS30R8aCxqyQcH17zDCL2w2Bq1X
      ynwR9eFjw8rAB7MrGGJhJj9dtLktPGBVTyNOz8k0Zy/PD9tITdvG1HTlSL+O6mPoXYyDbIPy
      +wV8ZKluVNQj6vqHX4yvxzxMSk1v+kxdx9DuXMri6H5T1MMhGKuELCIjdx9etxoEEHMeEUe3
      0p+QbMkbROuMzWqjfqo4ZvPQ0TRdB0MwSDqeNBNoXBc02wobMvhQG050vB9teVm9igrXpnhD
      EmEc1y+uj1BJtQh7jLHLfUT0bhZwzSH82403kFa8tUErk+UTTCpH3QCz6T/BCFC/sMelww3B
      Vl0Gy/iABbsYlR6bDPbH51mMr0VCEPpVwY398XU0QNxsiPR5Ap2cBE4hYcxd9dcTqAxGikf/
      EustyBIpJlZb5rplHn+4B1S1p698sjQp6BrJueXvnjebLmbuubm7nFUe7yWzdIM4Rb62baAb
      YpxYCOPetpLe4b24RQ3YBic4E1nrjYkJ90/CWPwExVbducunDu8GX2J0rsrkeGSFyjBAxfFY
      9DSddE0/ngA3GTQumblEDFWPJ1WKvuKJamm6jYR+LiLuUDtNm18f/prJlHGDhP8vtFLRGG+N
      5PGAljeZ3C/lwQascI9BMOYPsi0qknnPTQUhtgYx4CvChNe6MEjRkwphBBQtvhb3g4ctJiCK
      twJtFF+e8xrSQqwLUvw7cMyghHJAI7yyWe0lOtOJuZSagAsxnqlOliqWIh09NmhDJj4zqBp0
      8jLmdPxgXqKi+ncIVCQb4oy1kIspBl5DtxKKQQRfMekflcAETbiYmuTrgju7xzEFHd3oG0al
      oX1eBxeUp1+uqnIxLCAziw4pRulDig3Sf/FgQGgQU5ugZwZ9VGkqCW61D0d53PVfsTUG/ec5
      FHBOpN09KKxmni+pawxRgsg0x33RAwjDBStnLiSAAxTzJkjYsnfieaaJwVgD7mD4uOO4kU5D
      WYiDv33JpN7tFbJFdvHQXGuwUeTHgjSdNu/4C3u8ihwWlFiSH87YZWorLzbzXFzmq6SI3E/Y
      dNVlZdUECREJwEccckv6EXCZ/Hoom056TYtZWUu+5btuOxLnE0iQXh1/9beZEcwRIjKGIxjg
      LP6EOL5ABjuH0WUuKDXKXTrsJnZz+gRidhgjBqGIw0Jq7RoqwJvnUcCslLjYQsbyxBKu/a4n
      PLXKGoOJO+ZRFdKakbN1BGltVv3NR7TLue0o4oa/y179J7rTCPz2PnzYJ151QX8zidAf5Tad
      mX+lJWNVU4I7wBSUfuQKLzo3QNvQxNYz0H+uDp4uVzFv0yb++rjzQON8iQhDqgVqh0tgiYT9
      WcqMlSYowptHVUDVo3tVMcVW47zU68/Y16XrRly0m/73/DH63Bml4Rskfw280trGPajHDumR
      zdlZiwdRb8P87cKUnKoKh/tDIRrLhNGwB7nCmGRU3eroY3vUYkiSU2MyY+EGkQjk5AFdcTyQ
      TQLZrLIDpvmBaXidrOoIn5kRiaD4VdZ/Hk3N+nF0dCYZ90erBhNYmtKKoECNUy5PtY7HavRg
      YDyi8hahHfvvmwbVZZL3qJ/AwYxzzJ9c27jpXP7NG35qFncUnPldSrLtQM3+gp8xDaEJljOt
      v4cOUs7An1+w+auTaeAxjmWjinG3Dq+jqC3eu7GR0X6BPwK6UMsUciHgOnKtlR14pqO7wlxc
      QpVZqwiZ5zPGsEBki0dNCRV41uP7WtbOh4UwROaCRuhxjl/IYPTZ2ZiDdpYyfFN7VTKpg7xz
      /QrRW3RmaHIQCTcmWY5h4ecYD1Lc54kW+XimuIS8wJ++BnzthsvDkRsEY4Xk6PvISZtJ3l5a
      eE5OBTNn9eUVjARr/BBTjBcFdiBA9KccmDn+ejbXgSC3Z+N2QLaWjkIB+wqbNhsT7ZLnl7XK
      r8SoferwF+vT0HpSY4CjYdu6VfOR8Yv8TLvVh7jKtzlMPa3ZEHBGqUtreG+RwYkBzs4Wy/Cb
      xQLKXIBB+Yu9AOLqX/PA8gZ5QwXj6OLZdiJNMl6j21koCHk4yWoPJcLgJ2maNSvU35DyNSdk
      ZAI4c+rwYpwSuNHABEcejJSzi8bL5DKx0FI+dUjDC7tqAa3499cybVpaeg6HebykNxR9Dogx
      OdyP44HFHhplpgegV2oQtclWJBO3hJywiCcc2ic0D2aeAmFabxqjY5he8Pp1XX13cYNIiu7a
      e/nItd1swb4o+SwOf4mEHlACI4LXi+e7xnyMJvszPiMpAmsocI94uP0ie/K059+qgmUxRDSB
      myV5RVnO1F1AT5hn239iYEtcXhD/oWcWtT7eVESztbud13+48Ab7+gd1KOIlejg7m2l4V7lo
      9cUXAymi7roWgHvvtA36yZZlt7mz06jBDTv/qUoabep8SDhKte6il2zhZYtT6HcYLO9aQnKN
      wJwD67Ix7W5wNOGguFRJ7nTDNmHhpwgHNa3sZ1olLNcfYUHCjZPsAP4M0qgw+lollIyL5un2
      pCDwdEHD5d4R8NPbSsOZwDq5GIC0zEf7+lwVapUCuF1GqA==}
record: aL2Q7f/H+r9JZqEw47i+EMH5uGgYod9ZShslse5xUQFkcI9aG4Q4rEtsZGFc/rf5IowMg02h
  k0NZPZFyFiR9i43k3Uhn50ubdtgpypXFLOPTv7tncqP/Tgo8lzY6LyQUg0sCdeAiHK5Pau+k
  QF0O+404zzcZt1HGUwp0bElzeP1tFBgusEb3SFSw7af3gA0mXQ1G/mfsUcQN1UQ8yCXdkDwt
  ICuYQkpaZzo3VTf/70O5f/Caj/m+LmnZ37moz/Z8Az5Dv4JDhImWZvG0GjjZ2T78oNOU/B9h
  SfviL1n8BrTUIKCRCdEP4zUUTXYIjPryzBsUMapLmP0PDz4lkVRK2ePONmDrWIKxV1mwGLiN
  kRRh0g+25ZOub2NVERonCAQkZJdb555XuvIx3QCPFzmcZzRJLEOem65MtSgcJrFvy4fNer2o
  7NXx4+VdU/n3sXYHiNFZ3ZVwXojPSDU/PxeId2CuFVMO+VvuO6a3gmne6R8KRFmQsAaLfkDX
  xZD9LZhQtOjw8faF/hPEu/SeRXm6vn+W5ly3kbkM4dN0C3H3XFvc1B6ZdklTKsMktUW2EFw5
  qww49MCf50LcNvsyCIkNjJds9fIQC4fhPtLZUTjhbLE+PZDg6+7JYufnIzEcuiZb5uPBOuqE
  6ZU2Nc9gvlbqLk/gAHjNePJXEzKGdYxxd1vi8QxBCYe2l4Q+5e4sgpjU86VICbLblj+HOUWk
  2T5GIsvNMOkV+JKwyVU8gEmyWGe5kJ6bBciUHt/nCBW5OsZsW53Aho5utVqYVQVKQnuqfBge
  yIvOd77Thz+2bkyV6hv6Tneq5wzfDKOV3GcLe2QPMcTC6q8RJiPs+cK+2W+ban7sIu9XG81u
  JubYv0jffh2E/072iqlxptnDgJWtGp+CTVMIH9IW2Nk9v0ZL7X+ExrrIf875WB2A4vY7zUhd
  2fADGudvuZXiJDI+tgzW/TnbskUCEAB9tIB8jnW5jT+GnEiBNR+f0HFzTxSehmMV+0Q1dxLV
  kEJN8fJD7JqodochgwSn/sG0D/MFr9KhJoisRV2XAyvycuTYNSh0MJh3LXRrbbEwkaWdeGip
  F60FpczqX4UGbFaiJn7As1uKTXLQw5xNCJrjVawRXU18eJh/iyOAWIAnKmEFHHsclgaSufOn
  ov9CZ9fXX3e9d2tyQECYyVlCRpyvA9TU5DJDlHbBOiP3WIbHom9qEtdobi+TOn7XGdf7eip/
  CKKG8YXJih8Y5FlC6Ui2ZZIeRtK9rTaiho3CUTpUPAllNXdwCVowvXwPJjKr0RrVr4dXQ9c/
  D09rBNQ4lYHGOACklFpxLXqt8F6mcuQTY/gADePQXfZsHTbtnW+BpLgMNWLh27Uue6lco7lF
  vrXRFtGgwCzbO+IUvOYwBMntwyAGU6PhxPjTho8G/ONoQDHdowlRYI6BNHi2n9I8ZJWVxGM5
  ovLvdUq74H8y9d7FYMyKerQ0F9JqZRJPoNW2CM0ZyptOBDV6L7hYOF/lShG60dOgpeVHpQdp
  r8NnnROWw/7I0JIkKvwWfGBeR1GL3hK8SkmF0d71d1Xo3aB81AVR0lnW118fAr9lWT8g8Rnq
  yRTmzeobmCUrNT8wl9Z49T5fBE8Vl7yMBWaO0wy5qwVvjWUIOmwKvvoFqGzvx7OIfE5QQ86l
  cxKUW4j3q1cubnVGt3MDUUfzClacx1QWUpe2Pv5QyDGiKFw7XauwjQYbOfLh5HNRmcBYS1Ok
  +Jbyag7XbE7yyLf78D26XqCC2LHyj+GHhfWxETxmV3bj5vNAtiFLwhC+pGYVmQD78/NzYYcM
  cpgfdEYsuOuk1DDZduue6pa0asl0cG4T1Okvs0B77RioswJZ+pjKxiIJwRr0fY76QG8LhCXG
  cYfJBZZNhIRKMdaZYAfmoWXdrNS1Y/LXCa/A9TUsdr1aLaohs1iFVf+iZEsB7deSRyeHE15M
  y4aMfysP8S33xO5aaUbaYRa1gfknykgvxinPQ6c6Y1KgvOXlCWEQ5ssJ97b32pFJt5Qr0foH
  BHw+fqCr28Ay/J1brksgkLtTkaPpVPyiGg8tY5WoN6+DT7AumOfTt6GlztHrIP6GraSXTk30
  Pql5kCrE8BMRYbnMrRHYtTxRCeVMMWi+ITTYKtFtw9Is0KJXXekW1u0As9bWzoLMMTMDfecL
  iurkTHQ1t0gEyZHW5aTux8OmBtGjmVSL2a9SM8Ccba3WwBkstbB+z6k9TpjU9IlSAg+ks161
  YwRizgKnbVUK82qTjo+gtjuqVwRc61nY1iraKSQfm7cubFXBcnqYvQ6yAjYdViRXpbV7LmCW
  skpMCWe49XCyO8CRI4fbPhHk1LYyj70M3FmdYrTmWa57t1eU9nQg7oEvhHfvecAQKkQthIpx
  aUhycW2h+zHa3HYKKnGJHdeBj5EUkyvj29ERbC//YhX7WluNupAivGfba7tdkeTiRbwUHzvT
  nxWZo5TBwXYD4Xr5TeRT3LizTuueaPsE/Flvz1NcLPC2fswBf8aHCkGsqXnKvc/Aj/D2PV8Z
  6B7r9KRCH7Q+Kxu5qUZGiXt9IJ9R6543wYWEXrkQ5yLVvtD12R0wH536LW76iL9KlpfLLR1e
  5zVQ5PT/gO/Mq5qWvP2yl0XF2CjcakdNi1B2hbMon0Rrpd1/MkuAOXOQavxO0uA0urJCJLEs
  sNhIfca9w2YqBWBYrAEojDCfUBqvtY+GnHPmj80c1LlqqKZfJdauC09k0YrYxfBIF2xmmK6V
  5naHOAebLgv/audLo6vlXx+FdzahjhhzxBbiAY+0TJq8TWJYchDgM9ar1cVc/oxY4wn6wrpn
  1+NLMX10N5Krs71G+KvpsQRD4oUN5ErcCT8uU8+FezNS9fSjaH7Kv4qriNAb2Kx9BWCtHLmV
  zyx6MQlNx3kJKRcUdV+xNKhmmPkeF8TijIOy0ntgjQkHspOGwEj+pfntVw0lv/mzdJnUCSSt
  aTjqCkkaaTcL54T7MSd2c+0jb552moM/3uIpDmdGv+5KzDXELoTWeErTAU1s04JZAuu9GHgq
  v6gShnL4Jtbngmm/Tk8LMkDpeTKlu9rbcOjd8COmWxO1m1deLOW2xSBY59r81UYF6T7FG96B
  6mN5Wro8swsW69GieEdXzBO45rYHVdxeQ9/9wJO3CvzKcn4MwWK+UEjqfxdG1asrjj/JYM//
  KW8SKmCwcmQz6J+jg0HBDB3ONgGWjSVmBSPCuZpgrvwPfNHlaP+J8plqLtDvBFfzzudKutKa
  GtF8vNZEFahnfpPOhaiIY3ER+60rfx7EkNzdqbgbLNyIGljApifN9myBdjOF/gINrzxDMA7/
  7c4uW8P/2V3lNPTmTShy96xOYNBtEsZp8tVZeknjvw7H4j04ncUQ+wOYZNms0B42daVLJ6qW
  a4SwnYsa0nrFw7L4gB/9OE4CqHr5Zspu3W/46c8CcdiRCka01eksxAqWXB/C61S/0jsoLXX1
  p/2EjuR9m6g+TqTuirMa7L/yNWfFhxrPsK00eUBkWM4qQK4+KqPrpzxxxdpITF/ltGHgsq41
  AN/iryZwg4TiF+KPGdTlrqpSLih9n6ACBYzHQ8HKdQeVfjguOze207h4dNsQGAFWxauT1ozg
  Gb0ZL59n+CjpsXnit12XG4eMwvz/3E8U5ugYu8kenrtBS4qkvHIsFI5yIzTdbpVyk6X9AM5O
  fD79yzMeD2RHCPByJloGr27nrXJzeg2WJz3gltCuyo8WIWah1T2oUc1wbbEawj8RGh6aydXx
  1HcioPsDKVFCpNNM34JJc3QT0ID3fJvcdv0CrCF/WmdDHioTFIJWoeleuthHZ3O4+PCuWQf5
  3hQslwofLBxwXfZNrZrWUNy8pzyV3WBvs1qhkVVNB2VKbjdnRQvl2c4Cn3IOC+zHnXnetAOr
  wqMyPaqYrgrLC0NRBHratuujAxXBuTrKx/sP0clt/EoSpFkChpa3pE9QZRvRbI2m9h7dfWo4
  TOr+JkVjzEDdZFTqXppk4cSZIZq+a65flLlb7x9WwuIVzvP8V7hCSTWPIbSCilNTP9Jb8Q/X
  knmHFBSw4UauKil4z/09mcUVdVeThECtiSjuN5q3Xxhft5rFUbmQkxiyr1sY83t8nYenDRBM
  ppGBWaKPB7wYYff8fg8D5Bbuw5d0/Ur9KWy5MOGfsC10y21mByE1eyqBkLSoEwZDV0UhUW8l
  kHrDXkRPgN//rbjD27pB32VeY1t7/0XTV0bzG3pzZ53lccOHK2L1+Gt/uv1YR6ZD5pHSdJ5Q
  TNphikFMQRlmvkaThK8tYhMvgCDWomcmx8I3tlDQdrY2QKf+KS5uOa2XqzDlYhbBwZwdorhv
  2BtBjEeAIQOcWcpTkcHlynXCKk7xsfKdTbVM0SIqmlJbjs9GduglcIAhTvWV07iy2zP3V+5w
  IxelMJEKsvZtNCHDR+LL+AdUeV5ICuUm7z4fwtP28i7oVKuwpTv/Ja3oPbWIA4l96hMFBM3X
  Un8RPIBJSJg4nXLEOUIc8id3bTywpcb91RhFuiRa2crbYMK/IKKs0XWoN3VAR5rWMqZL+BXz
  5b3jVRNF/95+S2xJX7gzgdA1nMLmA475S1slWceJmRieckwfAU9EyDDEA1gjjzFUwqXgAbng
  lh4Sq6HmurMxlkwjoQBkpIlH5Zn9ZEkzg/Jir9oP7Vp0uzjdFIm49TOrUDFKqokcurPz2QU8
  X1BE9Y5wMBGNrFpRwlU0uP52R2TcvILlPLX5y8yefLGI/oQpZSQMcieImhzGlxpxr4I8lgq9
  Z2kR5dLG8oZeJghnI7BVfdnkI/NlIknZFkvVsGyWbTlQJMqVUYBgUmi5ROc5Al2EsnBOwqwu
  FrRnx6jkfG2pLOXxCMFesRwA6JUsf+c7WvFDaMbXbnmy/DO7lQlcrWnDRMRqQ39qyqk8US90
  XWYu3JhPp4fOWUU92ivBrAKiA9u84G8OjoiFo9tCauTX3oTkDRzxcPNHl4rT5LfIsm6eZXB5
  rHsmyIIybx+WrV/M6lh2Yhwcgqe7M+qWrpEXreTTeHbbc0KWGtYKzJiUysCtcn+ByWoD85+h
  aNXbzW+XCbEck85VyIKbPzLRaW3IfS0nxAs1+UWDDRHN6ETB2eaAVpszfPOCu9/7zYad+v5v
  nnL0czojhouZk89LGmKcyGAmrfOWS9O02Fth/jaLq6lYhCFLK/opqfReAjdcGpW/VJ41Rcg0
  UTs8p0PoPIfCqTG/gM7eA1+Y/5mYFXaszgv5crqAu7+ktM4YSXHooNPhVSgrSFgbg05YvIq/
  udRrN54GtTHMiUFSO3AK+AOsNAgCAdWWbtdlIFCOpPe5r8UazEZ5EmeNtY0WsmdSKoS3+pjg
  y4w3PfdUhk2LdAPCpfGc2WaoBopWDo54NzlWs5YSkLDmHXinUlohD+yKSbgfnIvkUW2Fm++v
  uvZcRKCArdxv1Yl/+4uny6haF1LhMAKFd2LlIS5fUVASS5MiWJS69f0S8ii6vgrDR8j9vMmk
  gS4hmLy1apJg++WUtiscWEWDWx9NghC+CbYu14yFlEjuzzMkEDUluGTG2G3y2PX7h9X9ZYw1
  NEsGdQPVlCRNHbwFo9Mg3aSzPbQ6piAb6mxoi4av64X2tAxLASZo5cOAl4eWvuFrX2wvxqpv
  Juro8IBehjdatCyc254jJru82TzlWXv909Yasdrwwvr7Ej9xgz6uVkMLkMZcLQgSUbtBw2lB
  IsV08+qS6aMLJu9aa702Pz39cOkZc6pbmzTHwNKDznA/jcC6APYNIaFAM7Cp7PfQb77uGXYL
  Ax4462b12CgCkwydba3YTLkVve1CZzUNVww57M8kLyFmX7TM3rOHef84Zuh9Dj2/QyL5SUAP
  zNrqVYCMf1sfpNTyUff3nhEn7c0bc0bsSe4CqTlFd34Uel+wZFKpwTqlAJCSHzCZLszVAFso
  jHkex95WQEx7i9RnWkAktQUxuYB12pSDAd3T3qF1/BFa9QW7jhfqCOmET8Kz9Vgq76VL2AHs
  CF3R/Rw8wJR47EXiotU1GMEfyObNjlw0RZZyAhDcIegHoFeo9tsxwjpbBW9A1uufA1sQ8d/I
  EDMpsXfQWfo9wUYfYMWIiuXSrypTkRrBu1AszeqrS8nhUPrimxqk0dMxob1kJt2HSZbiUnu+
  Q6bQCuFwWr078zMEumm/MXSTiqWMzA2QZWRlnsMu9O7Hj5eo8h3XBHGqdpQOGY0pDypm3Gkk
  dKa4lRj8WgwYAFQvz1y8ZQUCkpxi7P6aNhsFrlDmsw6jMzSSNfcPHUOOqd9rSV4Jg9xpTsNv
  VEiB2KRFhbYaUuCM6Hs4um/8hRjJPWSCeYFp5QH74uzGTePIllPDAw7X0M6C7HAt+cnCcXx7
  01k0WjeDvSJ+Rk5ugnOKJY/bbjk+gd+223CHHUWO6aGsdFik2YLS4wLuiE89eqY5WL7Ebr4C
  oN57meGtTHJ59SHhlUq4htF8qT9GG5vCMe9LFm8A5sOV+X4FFb0B4jDzv+5JYDshNDQW36KL
  /Gi5W2R+i28BJPZnMM3Qkgy4jbKr3mq0dZw8y0nDvCxYSDMi4KxJDVGS/tay6WCgIZyi6gHB
  JrU6Xz4bgct94w99XMfiRbRlvMSpz1sUGDCCQeu4EOMPhTimdr0AGbHhnBCxRfHK17mkqeEP
  tMezGicWEM0klBjUEaHCZpVXiV0EHryM8MAgwHJVj6P0bmRkOJcLchxxEkTNm95uQwTj359a
  dHpDFtiQ6e1N4U+71NFsYTDzXlDm0p/vLkUaBpVYjuZJSYacx7dgOO8bGiIjVf1EAlG7HTuZ
  9WA2xlHJpE84Qxg/8r9L9voZaK6x3zl9Gw2O/rRzZXwCCoYdEcwD3AjJJ3JnsIBm49HP4oK2
  UIv1s7O/zYPJe/9BTKTzMaBRNpulFSPBRml0B0kq+FTVMIF4BYfVO+elQeCLIoqSrAg3TKdi
  9kAaGXEYXgXrjBMv9kAGrPteSLPTtNi+LmAgg6aqTDezlRA+YI80fsKh4C19DBMZ6LSWrN4r
  BAYIN2XCmT60Xdcp4yZSqzw9AHLXwNxTyrVqSfhImzjdb6ITUOrXEFv26GpDf2VoNGvi+7V+
  LjqmZgT9oiiPsZRKX0WACUEhHO5aYpKYYKEetL5sG8BU3US4Su8WZVJWkw4B6PER7mEuqeS4
  Wl53qPRFXxkNsl39O7mVeKoDaTe854wCTBDvNfdD/ETQ2JaAI1Fb9BY7gUuJCgDGNR0WBPGi
  WpittlQa0ws6xAAzBzy/MHzDmPvtV9/aujDB1OYpv+EIJd/D/p/JvCBAb93r3Nr+zWgC+JhA
  SUmTJZaYzfyE35bQ7zfwB5p3radK5RHXuN/HFrAsyb6AE9D2DAvXL6qHg2vcbD+Rn/pp/+jF
  +baG+HFSUjo8r9dFoBZU5pmcjCwqOhxd6gbZH1u15IphYzyxQLb5QuI8K1hkNUIxfRetfL1W
  mijtGj8hvCufDzp+AfZKovwHKl8OIlj0EwFQohkubTBzlM62/IWTpt+JsDnbMqLHYmO6g8ZC
  FxY9cdlBmrxDwxmDu2B448KJGDrzlMTsm0gwRfdmSCzJAXbk+hQ7oGcPZWHCAgTaZjRwuFHZ
  ZQRlnQNCXTbQwgCWhtAKYpsRTrLxuAfWmgjL1ATynWgaeqjqvxpfzeKkejA+deGlym1NM8B1
  ouqFOn+J4IOMXt5j5GeouWkVNo4jsc178yWRwOELKFxgLvClXsDlPScj5Zi9U9xTAYqywH/i
  34lHhTBTAtYwvjFWnc7ZTH7ezq34YS8BICfvCaBJK3blum9G25SOluo0ZrjqOEMF632FrbB5
  TA3lQebm/6j7zaEc2q1DM46R26xE7phBzz905UirVcHeA7Zla6nmAbHWrVlRHcM78N+qAVjZ
  /SK6i8G9hv+hJoB0q6qcC5njU3Lbq3UuOYLp4N86YYvvwCrpASMDF28SUdYxrJNBGO2D/zF9
  mDejwRxi3nEU6db7cTVrj6jQFHgR4YtO2hfq1NRk7huYWnGAllsTpm3ere4NpDAinA5XDo8N
  LaBzVNNeuFC21Zv77S220JT/ezsVBTM6eiryoRrzpKjiGq+UoeoFlUe1bz7lQbAkdxIQQAiU
  KVaHPClp3KiqYXMfEWqC79V77A059RyX3dlhoStfoa4Ff5FDhFF2SmQ8S4HhNHh/vqsagqpD
  ped9/h5VL/GPsoj2iUBSDKaR2AQuY2fgV01PHKsTevP5yJdY8Gs0cT+0IVvgGksx2i+27hiD
  rCGZtKLQZIm/p0cAMNv4sHkWj9tNC5wN8sKVlhyjPFJ+pGrFOu6DkXA+S5J4k/75WkIiUaZo
  gCiJiNivgApyzm7NAzzJVm9uVEG6xOMZOGapu5rl3II0umw99L+y1LypdsAH9A8O9p5ypOMa
  tmRw5f+TCYGiH1sVzPW0TdwB7TUI3APQk8DI9/4AcBVmuArUPgps4ZxpyFhvQfQtusBptHLI
  7Qx3PkgAeKTJMIo3D+sUolfSYs+BlkMlVi0fGPiH6Gwtga3QWMoYwAyVZ+tMPQGou3AM1W7z
  8vwz3NglPp5hifHgiG9rlhCKkVThzt8YkUOsGzUOVBZ7TaDz3J0P1Ya8vySyvpOMDQqO3Sen
  kA8IsZEfkoCY6kGNhDp7Q0sWEInIMFz5cLSyH/o9Ed6d6m0B4NKv2ynOuKw3UYXq4XmB2YPn
  pErgEKGr87LCXlv8fJs9nzyoht2lwvAamp1avdxGnag=
clock:
  made: '2027-01-01T07:50:46Z'
  since: '2027-01-01T07:50:46Z'
  due: '2027-01-09T23:59:00Z'
  holidays: [2027-01-02..2027-01-06]
open_since: 2
agreements:
  offers:
  - subject: take-back
    seats: [pompey]
    number: 3
    to: 1
  away:
  - {seat: pompey, first: '2027-01-02', last: '2027-01-06'}
  sent: {pompey: 2}
signature: 87599363c390715374633ed82bdde79967203e49213c4366d23b88ed564d4cd6d0c73b0614db56415a8fdd5428479a898f0bfad34522b397b1202996da7fe105
