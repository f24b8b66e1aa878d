# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 5
previous: 2c27173cf93dabe3307a9988eadafcfbfafea4d5860bd5efd8c85eb6a15e0298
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
  caesar: {hash: ce3a8b975dedf14917a668d44bccfc98e0007ed08edb67e987ffb34715cdf8b7,
    box: bvrF/HR0ADLwMfHwOFO68jFvEQwhA8xDl1eoX3SntSzE3FV2Q+KKTO21QpTilRdrzQS7uXp9
      93AQ55gS2qJbuimUyilfnuO0i4dVYwVAaqHWNbu/CWJqj5/icrLvMd6LNcBAElgDBVjc7FR3
      dHtbojxdMG87s7gjuwSLRFB+cQaRv10RrLA/aE8jcdBDoOZrvVJkIR95m91cOHrycFZ/la52
      T1tGQgirAiPFaz9g1DnNjdqr4KlrdDrzqQPblqRUxM+VEVoKwap7+PFyF/V2wATHg9u47BWs
      5lGcY11Ojrr88jy48rdOwOP52sVpzm9RiFFEP8Fmafe4moZI7gx52RCqpORSsRPG3S2MI/r9
      GuSps911wqFD6ST24ZBVQdvui3Yj4vq7WmfazA3PDw8IqTMFlfwz7WzcB3Qey9XaLKOKIXIA
      TRVVEMei3FgG3JHkyWOusaB2/oAldwkmU1FFX0WnMnez8169c2+3OlHTkrT0mY34D4Zem6UP
      nzTL7oxiOwRtnH5Gb3dgEuDD19AkniZEIGTuvdXQ3zmuer2ffFNalDtlsH6XTWXC4GUGPfkr
      pRHOB+WIqvvncOFhu8Oo2lvRYLWu9OeICbwIHVQjX6GMUUyu4gPugusSiq8PsAlBsue+RKlr
      10JbvNhskVTzsJgwCOobTtqr9Mj715xhoPwNJJZG5OVntV3lGC7/x98TAe6j0pMN9gfCDv9p
      2dpIQL/my5jPqx9s34BQEr95545RFSRo3o/taKJgJCJFjnZAZIUfPlInAxkaIGlLdQ1CFhmy
      xeY9KYkcL32XudaXQqfhyudWeN37pMvPCeYe1uXOaeJBmMr2rFkNCdY4BgXcUdT3020N96NB
      wfzgnk5bDnKoIiiQZeez36CoZf16mr8q5SVmV7nmb875zJ9q/7DtPna7oJXDM7u9TCAS3WXe
      DEGyrX2e/Yle2x0msGV8raMkP6ZjOz3KPNdt2ur4W3PwFZ+cnmTcHvbzM6IvFtnpvmECo2tI
      KyoLtDS0EVD8Tji4xQIExAqn6kj5leInyTlHqFM+p6YQwK1L4xBDqMXn4F8/ZELDYv8C3OJH
      Pb8y+BA5Uv+RqP0tA0j8AL9ygsjxgTI6STTFTZvKLxeQCkJl8wPO8m/JjH3ohFYXYiebcW2w
      dFyngVMYA5I6IjP/Zcw7YvUmjshc2bTntdU++mN9M0QgmmoDEwdy7T7fEJYzyezafe7ONBMJ
      t6kSI0XrRxMJfOUhQn2oMoHHeimJHO5dCXrfKwOZJaP9/5zfabvyte84ampgZKe44kwGxL2e
      FBn9C2OMRb/SYICYYn1g+ykbGNWbHAg/dxxxXSmUcXyQPmvgPmLINujTJYpuIsbtprvGX+zM
      zzmaSum6SijbMjNGtmOIAOsQTiJ/Xhv4/jF0jN912xMaPUxrYt+/OkxKJtp9MBX2Os2MEBHu
      nrnczQSco0y22g2bt+P1LGZlNiPsz5q7759kKsuKr1svzoQfdTOvK/Nreta4DTjIXbtdBxaT
      Lc4kjS7VHESBCu3cpVoVFr0VE6FEiE8Efh3XYMVrgg3zTFAEVtAWHfOC8nEzOk7znnZEqNYG
      0BgbxUdIocj73d8u9YBkgJQXYw5wRnjz9oynjzkjPZV8srA0rcNVnmrrTF7yFu9QMiYjU3Tg
      UEgxm5tUgAGY8Z6brOEfIfRG02JlrmEjifLGFYBRkmk9vzebcvy9V0yYgty5WNXgyapjgnG4
      zIA3a6XmFWFMPyJB0djCxddmtGOq9HzkmIm2DYgCvFBzQ+JHeUCc8/y7tdWk7SbUGugteEu4
      4FuMiEgqLPArZByaNh07AGqtlVB/cElfWfklAAz6N+WvsYMTaAugYcA80SRkwa9RVitjoTtF
      +hmz0NDJ1juZElhhJg4JXtKHJJhAcWvt/fu/agFrjPPL42XcQnp5MFBz8mo06+ULdomg+XDR
      kjWZx63OJn8qBZFEXRBhUp3iEfB3SOZPYS/Klu47QIlXX5Lw6M/hBYqwjlk6kTPVDiyEkZue
      /agEKN5raZ4fc765VgJd4zq785YaQhew5rqtXVXUaTl/WMpdoa8fRTioAZy2YSKL+8k//nQ7
      JdMPzX5F5RJmKIkwgrUr+XL2mNx84TTgh1SYprU0yYFVterImmdkLLUHnfKJIKkA9TmvwtBB
      zAhvt4yndKUvtqYJDVS1WuMMQABNbdh5fnXglcBtVT9z02Cdy3Gim6ilbHvaF9KbrN/hrD+Y
      UjSO7AUWWXI028iGyT7Pi8AlyTz7ZSgY6YO/aVUS6iBzQp0M2GlwG4lSwmXbxX521VqlBfzI
      mV3IFpInfCw/0Wl7C7IMXpMYkRBDOk98eHSjdEP281/iUzrNp4QsG4/JIS/f9GcHtkpOG9fq
      RPEjM24sUzmZXTGTh+AFuzKC+BE/G6xFq36vz4DbVbEucl+5QYqfjzR3TUnF30b2gY+sQVJ/
      bqM3APE00QKA+uisFJ5iqfXOE8yqRe+qXkffu03Y/0913U9nl6WNDnf7cJn6jJyKCSkiq26N
      mZ1pDOpcflMwIzaVvGTiO03V+r1qZZ2rLBiNnnHC/davX5HNgltnB3QEVqVF6JdGfgj668EX
      TZcPHdRrIDgCpTqIJipIBk8T8fJSH1W3hApyHwVIgDVyjzseSfnpqw+EGOMNoNqwe0sC3moa
      pYQrgx/S2e9vr1xzb47HSzF0323FP7WMZGhT3yg4F+MRcAOWzqs9mdzcMA6m5P65iMA8Z/Mw
      vd8w90FCW6MSv6M/1w86TFD8h0tSBzz0mxiDi2bvpelQ8LDfBTG5VwHBmGgrge3nZ9g4sU/l
      jqrdAsY9HYFjOJlhZ9mPVH0HRScNSoqGT5ysw+aZY/ZKRo6BIN+UGrz3a6MDkgHIsO6Xzwh/
      98ql4diL2VOohaFt57zOyvHXBhobiy6uM8SljzicvuwrhcfEoK5e8qdNV7zlx42TQzTPmTKu
      l3s5bWebo/D/IygAUTzTcLb/5gH2uVRXjZ0TdbaaxJVzAPxjux7BQiY6pfkOCF3jDB7cm0KW
      TApc0vC3skGvC0/+t9lmuWJzOahQ8JMTrnoGLRBawFYns53/E8dWoz4PTtOajj24RiG3Csk5
      PZC6cDGbm2I36nFY6NoTiJ7Kbj3afpl3mWmB2GZy6gqUtoUKf+z++uTnjZISqLQgjAUcx7Fa
      JV/Rmjnrr/Yhx5vIk2WHeu0k3aZMcmn/BTS3Bs8mzhS9G5qaKsTsjHtBYmu4vGZxhyy+EraS
      tQNmTd0c70WGwnN5jCRspQAbNLGsWcQ7BOtcBz4qmJEImVMroDFTyxk/ykBsN3lle2i64RAA
      wzDKMSllOHRRnzc4iJiq89lOSV7eHmfp5VUj0kwusoyOT/b9IWfUaKPycuEz6faDiZZNQa2K
      0IoyyEBt1KzpzaZ74Y9EUBSvwH4gIbRTUxBqq2QrAGOzvm2Tv0dUxJiAkZj9L50KzdD6cPql
      cpfo428FySbFfesl8rAanAjhSG+nDi569pYvrVY9jK4VrRA8SmqrfP6Gy6NO98GKWCRXioY/
      uLad2htQ5xFh558dv4umjyHdilt8i318HDmrA1r6VKfJdeXjLXSwHpOWNiCbTraHLQlW4DfD
      Hba8uP/CvVHS63YHTjAeMWpqnXfC/ND09RWpmUUZcYROXIl1BS1sgQR0bwkDfSOlX43z3vCu
      eGq2188pfhQbxXHFKUJ6qLRjBVIGvdttXpbKGrI60Y62tCo54VdlafcGdFq+gHTvvE0S862R
      5mxKsio0xBGDzq3S8macoMrSwlRKTJmAcqISsNyKPYG+HQj7H/qimMZMt5hWliZl3us0LCby
      c4nNXo26IbSuMH3BS/Omhtnip/jqbTIbm0dNcVvDEG/Hx/t/Fzv2Tj4Tije9keahwicAv+1a
      H1r0mXqR08SdHYzgCPvoeev0/0ldrbdovzZhafyw/efVqpcqMs6ILv7hoSmtFBlSKfcvnily
      de7yb6DoF1fUxtJZi/mqrvJKKcTzpZ6oFzS9602P/47uy6weYe25M4DTObJSIYDpE+hvC2u6
      w0PmcULGGCIoGTf3uL0stK5vsaEKrDOaVsYtrAfFaS/E1Hunm+7pJ/UArdQXvGtVZ/xc9uuY
      sNOe4oIhtP/vROmsUsdluYKIgTdzgFXhPA905MaOvzLfWPb7H4GqqH6C0gXRwdF//xZZaG1U
      Bzg/3t0SC0KYjYT5zVBhhF6grX0X2VJucu8Eg2NmwmVmId2WI3XczSAJSj07mqfmWYAKBwGc
      9hYHYyT3JYIP7Vebrqw=}
  pompey: {hash: 6ac234da64a2d97dc16295200c1dc2e2828b46cd1719043d2f9a32ac4345bd5d,
    box: QNoFkg8OFG0es8oeKeAKV/V18kOC9xae0Zpp/+yXCXCJeslr3tMpaUrbiiQkbu/HfFnHYm1v
      h7rcqEJQ2D7yVlNgz5wcdqhFA4uozNibbZwjpAa8u1UKHaOeEBhCtsQ9slxHWsV21XY3Xyg2
      LTO5U66xP+nuX1RTzVecbA6fbuPsitPTFMD9VYacvTnT/sxpcGktqyeZtB5TUtpAJiyPRQNu
      rqRZ30k9YXYIzvBYsrbuCkf7g4vvn0gRubIH75hMHeF1+sSRQVqTk/iT1EDNcK3hrsyY3hp8
      urKvU4KZEmqObyjkBLr1GeA2Odt8IATqwxkwoBBIswcWSSl6A4de47XVf7771yM6yq/rhddx
      lTOO+sY8HWBKbzVI3GDt50xQhhWEg26md4NUr3QDKOj4RLW6GfSWqtBCt5ueE89XZUtTwwEy
      +y2JnghDhSC/TVvHjc7oCUy4qrF51C5DFxseeG0upCzNWEhCVBboInodJPjZkbksrU7Heujl
      aPzpW44WJCBgz06HryFcogRLg/zF47oWFkaABd3UNd0UyHt87ok5lV7E/r5ST9IOBSyI4+Vp
      nXc5nUxaBxBFySbS5sphukm/6zHpmgCTYbgmCOtUA2HvHSBqN74EXsYwSWFL42XvhxQhta+Q
      dbWCqcBO4uQwqq5sR2e2Mi621byFTpBElI9BN1s1s0vWiHQ6AYUBB0C2Bji51ZEZxUCNOieD
      WazTwmsrmpjbJPy/PXjwkXu3zyKJ+ITOXXzLETxaQ60rMb2t/lrhBcadgGAU+Shc6IRQrCM3
      mPBewjXgMHvXXM3SLITauZK8ygkTlbMuOpKwRO6SDXHy6yGOk5g2NbzK2PY2PxJASkaQvjFn
      2CV0WqraHCCNQNcm3I+x+5n2mm2RRnv/CcDQk1gI1RG2QGTInyLqIN30Q0PxnBYnhYmF56Ll
      wwC95X/LNzhFx6S7VpqvG7Brm3x0YhHWKbT3NOqj6a7YAVUrfl+Lx2mKVhUyI5sqd6HHvSKU
      0TkgJryYfE23SPP6+aXPNIwA57A61ekLRezpJesV/vDaaAXrVIb/N2AChn3x1V4Foab5tCaY
      UFVfRLACrTjLLgHzd2iuX+cs+ZS4cu1PE9a/pH5CNP6Svglp3LCl96t/i66yb+8uoJ14kd60
      UCJmO/azlNuEumf6o82mRsri6GMRCkoNL+Pe7AAr1j41Y6/1mW6H0BqosyxzTwYkQlPotgUi
      D2IP5bBoR4E8ynnsy36SJIvQkmluG3movf/DC7cdHfR4Q0T4o1czl30cZxzzT984D8Mq6XGc
      OnLfYwheQ2YP4D8sHj7FkFdqGhx961cai5x2WCq1TVFle1+frWY1vsDD+kfTLf+hCDJBX1Bs
      xCg2J/mR6igCJU8JTQicvnMTDBzTPlMGRwmWgtMDHSnUVkDWwlsauVYKqDyRFPoK8EP9ECas
      PjIoKQ+UcPnE7gIa06eIlbtmOzGzaAzgTykEJDPfWWdOu/c2BdwXU0ZzJ8e2wRt5SAeH8Vxp
      1Da0kO9M54n6Z929vWaHrEtbAJOQOl99QhU3OQD1Y8vqwstCATvYIhTbJmnq8giejTnhnMOO
      8wyigqAtnT5CYQL8acfrz6KKlLkJr6mhE9Knz4AenWmCRqLtBzC3EuNcHVx1da5g83wN6BcG
      vgcF1qTb8c9tvR2uQx6njelMSh0u42/zKzNd4Of1hNPiYyurFrif2DV8X76ti1rXfcOxvJxO
      OczzROnvl5jfkOqFZ2eWA3ln70dwuOk8RnUztMnVQD5X5j2l7dGSqysQ1lyDp2S4vudl3KoT
      u3LAZoYvt0O2FwGeyd6eVwsvqFqogXMqwxECazJx+SfoL9M9nyRNU7v7VEtiJXW6dIbsb9Kk
      6lD0KtMvkXeeS6oUCNphapjULmzSkn8VavjnfihczuxtE17WbFmJb9ssD2SBkGkQk7OalUBe
      VwMRscB5hHV3pIAey9NWWV4tLxZ8UG3lQckLiylpVgGiV9RQbIOblgZ5vZtxJA7C9Grc9bNF
      kh+WRBRXIsbWJMZzPc8IQxg68UvpYBdgy3dSXXrBuG9GkE9mds/gDu//5LoX58/9eHvl6U1s
      pt+uxKYofGS9KZw6A5MjfRZQcI3eaq9FXYGDUw1Hz1+o5Prgg3/qL5/3FiEP4po8w7TZzE7H
      XBBz8k7bUQIVIK6NGqDfxl2mu6I+MmS/MlA18hntrSX3x/TgCCx0Mp+6lxos80rpBT16O/x+
      h4L/OmnS8T7FgcMFepwu9PkA9/p2tMjG5WvYSXR650yPin1ilduF8fnHbNT7lkIl0qSaH1e0
      10KzJDr8gn1TyLr4m/MA9LdItdDBqGuBCNEPPetE/nmY3R/UGUGJCV06egiNBoULgcfHfjxS
      x77BXI8vyHN2bwST98pdP7O3Qc4gvuHKdcBOT0SkNmVrYBC8eJ9S3r+CYN5LPNXMMTuGAgjb
      YwXBnPie+iz0ZKFbFgXs23aMX55YXle9Q7MDOffTMReUEzjfLFcTw4hI1m/zQzf/jUy+nA1P
      ch6F4DMgoczZ7jbIXCkpcaAUlYHSZaEE89DZk8FtV86jSGnUz41iIDi9/agh/xx7Hxi4GVi2
      GVkx9rOSkTMe+J/59+//3LWqZwFXML8Ec4dqG5sLvlOmO98WqYJ9kpPq2QX3Ptnj891erOB/
      nx+Jc8nEB3p2jZmeKaQMcZfy3jmX7B72VQsbCIYar8Qi5zHFILZLonI1GHyGh4TSlSo+XrVi
      Px9PrDVS76X5YUAA9BndJVbCTIygJmTQzt3AXB1fxpMTd40c00gaFC+/oC62yQYZ/booLRUk
      fVSsgeYyYtChUeFBVXzYB1elFp4ihTByyp+cRwaUBepojSwHQHm/eUArTgF3RNpua68gHU2i
      3jfkyft2G/yrOH5IWgwVuiMn5SFTsaST17y/V1X+Tyw+c9iwh9r7Wa2LKhDbwuq1TAfuHgMX
      uZUbn803hAWugAjjJcSS/5JmLXiK0+rdmDavttrDTyI8QrBQBL9kGkQC0n4ELUs43x/9JnIT
      zXuTiIlh7NqCLZqVHuzMJ+HA2FtO07r4pu0wcnB0yZsbB6katbI5RoXIuT3dh2allT7ZEA3g
      Q5yfD7Oe3qi46thEnsov8W8wDF6W225nnwEuoAO6QqqTxqT0a4P2zTmKbO4VG85mPpvE1p7x
      I3LggqLMKviYxp1vijKvQwHv+wyPR93xgGrD58AtTyW2CmOrEyIiuA0Jpw/d5LeTNpd0FZXa
      ULyqfxLsrNphax305hTCjnnwehItQRFeYE1KzVeWbdJVv7e4JYbkKcWmtGTR5QCVk7iCaPpu
      5zR6FNPFFYllfUIfMEKTMPhjhdTFoORveJsaiODqqvKnu/J7LBv0U8IFPSdKOFSdKda/c6ru
      AqZNkCRx9xA/HCWCCW8m5ZBXKc6utUdI4H5NI7GxEHogvC2NQTZxMQphtzuVrrs3cO9NqUaM
      0B2SXO3gPavUy5HyFXRq+QIoH9L+xkrg6FGTUoIUSMx8mhqVTlIgRlgnHufAaBjY1eV2VegS
      N21Z+hzRKsa/jm3rl2+utf5wGGllTcrQSG/tDpspX5j8dzlcRdVVArO/aZq2xhjUMMMKP1sr
      BVQmi2L9YTptFM5OAhPV4+rVFQO+ErGYvYUwheD3xFsOHoi6TlSJ+YI0KN47GPJdoWPl5SsB
      ouiwoU65p5OjNdbL8ZGkQUPNVazpYvzV68qusal1mmiKgIHLwVwG1DyCG6sInR3UXZjfH1bw
      QPCYLHephqM2c3zqK6FKP8bOuSTbn30BhMmzUbXkLngaXLlEiGPucYUa3ewFnB5BVgdPcCLG
      27ATxLzJQUgfpzVLVzbOqarS3M7fxfElyKLdwCzoQ3ZrKA2x5uOOLjmRuI2vMc1vcaQ0YBcs
      VvgWmpwBEjMbDShvzE2PAzcp+MdOpChaPHCC7U5VixgnWtazAxsB7js9gLnq1Jn5b+0k+fCm
      peJ3niOW5Ge8sU83mmD6ycnHq/YBAJ6qTODvd1NXci0u/ckQ8d+veXZuEqEKfgc66zdOHUY1
      oN9ucpG7fRogBtPCPzXTRcCNUjzLWEqmWrpFANi7hrywKc2qdBKYxSHXyEVaxrhvugVRUW3b
      2SafYnZx1jM1ewbVTsERxaaK+nGRaSEErKU2of2wvFr2J/hP9qOfObRhTvUsOJKSkaI/aNU7
      QZvTqJCB+NtYuK4Vf1xcWJeeGYC1SGzDTGOtesV6LfGOAIfA0awmRY85P7yYWQC6}
record: YCZrFI/PdBLefq0VINBXEciBCkMQ5Nfuv986x6rGISvVzglbg0zm+O2sPqsCbpcxBj770RYt
  BzNgIXpSBaFrKSc+X3nouwdZXEx6th2LRSChqsb3waiVl+RDWYQH+Dqua7AWVNj46bUV0Kdc
  zOWZGNZdXcryY8MBZmxBRfoKp1HJLGfgRqLp2KIo4Mgj/L+E3tOVeWkMGvsiq+lg2VGoiz1v
  OL/p0By5UOC6M/d34tcWqp9ykfcngIEsZt9f62SoFYgXSpr9aTlmgwDNH0b7ZIr+hC8tQZBv
  Nk2AGF2sJm5k1fHm/J1E58Pab3v5FwRRjPQBmaIBedswL9ZbAkVmSeVjtSOGgpJ1omKYXgi+
  kLh1siM33jzECyhD7M4NAjWblKHGYryLZUh2XdIjcW9ZJC6XkC14YqCtoPjCIySSG3L2/0HQ
  uMLcBN33MbmTMkzFalCEBZXOvqbdj3vBFoAm7oBO7yl9zbn3nrqWyjePyBmgP3u50wZLAHSu
  tcb1yt9E0OlROjZ8EhsYWsyAOdgh6Ts5w9d0RiT4AD7i2MaihbxOVMUHaEPQcQH1sRN1p5pY
  sL2OikitJ5vQlIrEgKvciQS0EhY0HojahUNNsz0Yn7aWN5mhEgA8HAI6qYYVem9oDjSNUAs0
  XerAix5lMR9YnNalyAwo6Ou8ZeGkkQDHFsO+/2VRywQl2iYUuSC4O4qX7N6ivm6S94tOVa78
  CpiQddJzOk178PSOqtd99bwMpgEoYe9hOMk5x/6/AfOTTMhjhV0JN/l2A/My1HzZJwT/gGOK
  8jnHXrXFzPa8/+9mKoj/lUsCpRmLOfKYNphJBTfLPs+ytWjnhHV+8nc7Nb4jMXZY9iTEJvVS
  dmD8DpiFl5bPA4gESe97JlkpMvaw6yOWzF5ZfLLNdjuXl852V0/cinKs/Iyv7ZYDiHVE3I/2
  LgCOl1+WyT+CDyYo3sQMzJZljPv5p5ZZOqONomlEJWL+0dWFs5c8ltgC5U/Ect9latoLsv0L
  K+rajp6jBi5OrRNuNFVHhMBjjD9YEYz/u6xE+k6scP5+playRkQwa7ZLMiZKy9P0g17u8ves
  lXpJMHkvTq9DRe8Ko79SbrNBmdKDLF9PmMjcpGzuw5Bu3yunRtc5V2zhPeDcbUV5rhZnGoXP
  xB+h90Qy3AExNjQ4oDu9yBx/rgM+eFEy5HlhO2zhBCVUX4rJ4cqSQ77wiHNCz20lp7f4hsyU
  EEvq91ipI8/mHBWR1T8WHjKZQoI9EvNLhEEjtaoOQ+ye8RnIIpiBRCjgG6MKG6gcL1ZzGiJc
  gD8GhSHMZhADd5ZssxiOvkcAYwJK+3ZfzkVuF3hXZeriUmXp32pQ35jMuHudAapPnSMiIzDI
  0KhHr243A3jbmh6S2QrhQEoRuJbj1pZDaRudNApCQErleaauO9OvQ4UUdjx16Gtf/p2hA/RR
  5sKI4AIgyKLxwhf2PeUmSUMTw/Q6yN2ZY677hWgmLcYVow5pmc7ENQe59fpOxDpwu0P+1n+m
  m40krz4+7rpFuvep1CIRHbHEl4W+RRaeHXM6CYUePTWOSF1kSTcGRI2Vw8385/ZbMLhr3KDh
  4aerFhdshFdEemmwoCU2UwmBY+6Sl7pLOS9QoqZBkJuNXjGB6V3bVby1Y8NjOIipL/bvsbYJ
  uDOFoW9+QkpckgtTyym9avB2RDptHdUeR0K5z/WzFy+cxnFz95SvU3xYhuPB7IhyTwRC6OB4
  WxjE3Kr3srfTRrgJ7LNT0vLqgWTl4Jq/otbC+DybzwDFkIlOqDuejMXxtBsWIfx6J2KkaRzd
  wFvUdrmp3jCznQbVJhyVifeQ1Plq46vXmxvZ2DLOHacLamhYCPt0115n048al6+LloiXEVr5
  Ut1JbQF9fQeWO8wGZ6A4CmErSFSjOBXap77zq9p3p3HfAQWXhssstE3D/ZjpzmAtkfLT1fXW
  NPHt04d0HNHXO77iu0+9UC4j8+XHQBqXPYUII9Nt7f9Qvj+DtBRUEaByy2UOJwy1Q2Mmk471
  TyEeAVBmzXi5R8VId/RaCcFCbSEfbTSsHiRSj8I97lJkTg679+vyXOvqkIERcU9wLkT/ZE2y
  gbEDnsGBP0vWkoqteZZTTICBzSWuA+tJ5CiLCPEcxka4D1i6N+Y58zhkacxQQDsJbWrS0yLq
  gdfGwE6BhpylS2LtNReLIsvJS0mcHVdL5QQbcQY22nC9yQYDQFmebRtdV2M+y2iXdPb19Hac
  UEzjkQDjOodzDM3iaTL+cxgOigvG5ZN9PLApNCETrjTujtRxc+ApLZlK2hsRbhZXZWHDt20t
  4hFPWJext6IgB10wJyQlZpeXm7MxXCZ18vS9t8lO1BvPhdknNcl8/tayy7Ow3Jjoj0zR++pa
  G/tjZc64qh+SLRG/8cKJzAiALuzUP7qNqL17sDG0+dFwMRA4xaGGE6mvd4xMc8UacYfhd4jY
  SOrVndJEGn0ETWSHT/2WT/pAWJKvNd7W98DMElVEyylIWKL15EsdM1RYFg2VfVandU5l9DJW
  E9bEQyHfwo6ixgDEk27RIFhn5yD1lR29brcKVHdFPJyiS9DOh42MOeLqWCJbhHQbExtQqTb6
  J+gfTQq0gChUKKbpL3tjbG8Q8DkmWYoBbuNTwUdRFtzv1VOSQLA2YtzRC7grtG7l/xOJoi3Q
  rOe3cj9m6GttBCISeYEeTJmLv0dyb+ehD0swceiCT0wM9FPam6Rlc/FcoJLTbSYmz81PeAtb
  25hPpAPEvfvm87N16/WYrIy3ooj3wJaw+gVeCqlL8HutLr+iEnyD6cf+3TlAlD1P+kYh0RyP
  MVHJRGvrMiYkAN+/9WhIcUlpwSGogHBKkr7LYRgw2ZVtiO2pA3F+Q8j5Fxb8daP1N28BGnmI
  XyPZ64LBBqPhLbUsI/hGhjFOMwT1HjcFRA6RXmFvvBn6MCtQXQUGH4/FdTNEDc3DUA/24lI4
  8WHFBH6FZAqgAnJ3jSVuK1VRgAhMM3nZM31VrGDK0QTsrAHdVWbbHBss8ez+yfJE0IEPMCjH
  XFiKOf5QW4LXO2FWVxJTHxRI8ff+NzlnKoML+QH0N2oQHBGTg/CH/WvhTBqkSL4dLnPv8wxm
  4ik2HqVmx2i2Ah/rdbcyDroudKkE3AASY/f32XQEYFj9+O7eyP+UUTfpMEZ7K6hKuNPLak5K
  +3kLO9PL8ZGoiJnFUrFJIva5FE1Pj51zvxiQhOjEh1NewnUTjtI77Jn0F4oioQc5RItjyAWb
  tymfGs1BsjWscl0+pNIhA8ScnOXTV5dJbh8DAUfI/QpojDe/D1ukSjeuSGARZgfSmAnB0q/X
  04uI4sl9yJs0qEwillUpXAkuu9xC/cZDQpklpJOviSpcJGcZZ1Bo73A47ZU7vUxI0irlXdC7
  ztpKxHA6WnPVeVMsGNcGIh9855fLxQyQhxBS5f922wUlbaXrw2ECnghiMKsJrUSWFhjVuHLV
  4aKn/1dWW7Swkwetzi0ZXQ13+Bm2ObLEwyql8Uq+a4i7eMKYD9HjmgNBYcRVVOu2yOgWnzwa
  yBtFsYvAk0nR2bvoDYox5YegamBBt751/caUMinzo/P6b+SaAsqOalQIZldJCQdJD43lKdGk
  BzmiSl8qpvcE8oRLNqThgATqCs4PdzoQEoloOlJNDS3iKpYOZ1ZUQ+Pheqz/huP1URSho2df
  ENq8tqVnMPziUKct8vEfALrRLnjgHEeyjf0qe60KbQ6e0wtQqk9YbFnF/4/9f4VnsRuFljA5
  HfeRaoF63lYhhdv7brKqzjlNeZLvBq949NU2yFCO2CU9UIkXZxRMt9ZK/1ckWWCigplm/L+S
  11J0PMW6iwC8XAfvMH5i1HqCSometxIUziNmTuwI9zz7WhDUAGRCL+BOaG+DmaqdPszerEtS
  YN8OjmmJVb09ljw4XHje8yQ5joAKJNgqt9RKqd711EesHEeQeRmghrwL3HCavbahXTjAb89I
  u42tRDBGFJz5ql3771WlxLbn1HtERdEaThB3s8A++/9KvK3Kb8YAIvwxMeMXDRlKfmFfb9Mf
  VKA/5KQiAu/ZOBOoQf/V2JipkQF5xVDI5yOnPl0awokGs1RScHCBVktFrHdMCs90ZLclnlAT
  TqYbhCvNnHz8JS3Dl4EOsHdmn6w1drL0bMeY3aNFpyVBk57xLXjckgpw5QuDyTAIRiTQKnug
  jAnIrOUSXmo7uCtC2zEFrQ5Nf4UTPzxQ9cT4oyeFfYlqafOkLeteymL/iUjj9jQbgoM6wrGm
  gpqq6uLJhqqE5rXYiKMZwb/2rxSmkV76H/cjtdzEzAS1m86AER0e4kZoXmAXUtPImuPC5Xas
  +zJ4SGqfnawtSgfSPa7KvN+1VwInnY8qBYoSmou9A2dNPfqOszPVN+ZcvyGCZ4jYYz2MXZOz
  OF7lQuPOIN2FlUA1Fwko+kAaQUBEJSrI+wHJ6uc73ROIbCXU/kqtVF//5cAfDsbmFpauvDtZ
  +nu59/EvNuQ4SIwUBfaKZr2Y5YjzTnHu0vzR9bP5bsdJow5EVfeo4Im2D3LxuYXyf5RM+5No
  EV7difg9KBDyS9//55I2g7/MUkxT4FEgfUauVJAZTw4jCRNQeWDx/xb5wWmdN1B3ciSTe6gm
  laC6O6FxngHbw2pT9hwFFGycEj7Poo6hQFWvfXUIDDKNsZ7L8ZcoTBRBUIaTflFKJ1hzk7yJ
  lbxFvCQJvmuNmxpHDJdOvuH5rqnKluBaro9QoNaBx7rvmZ5QYsPru5wXOWBBaRomU1WhjPKn
  IcDkLE7miWMiuzzQFGJMt1xAVai0VBd7OjqEnLkRA+i7nHf7MyTEhcf7BFy3ihgaWqvY/ir0
  3EN3HF/fKAEASLVJ9Nk6LDz9ncyqdeD1HV20Klu8aoBogz/Lw2/z/fhoaKeFT4pswIRmmx01
  IlMRNhABpBcwv0URogjsHYG9F3mt/o/gT63zr8IUlaMksUSrlxZhDcoqEssVB3HAPR3MznFZ
  2yXWiVhWDAuB/Ch4bURXpnq7fvbZ+iGr06oLArnfgPyp0Rw7aHAtN9VDfiAqw4C3bSav6hJe
  33U8wJKSCbM2TuZ/7OZzjVRAW4Lj+xSETA3j42/BoEri0VDgUUEZfjgJYxOEHZyAonfK2eRn
  c51FaxFwx4ZO1J02eDU0zDp/zXzqvEhNNhBQfLZIEQfotS0c+EypC3Jx3r07E4P4uQbQXJxq
  yoc3e/Et/PvOJEblOhNHeeYZZ+0Lcj/Xqmav7QyxBeybX6gTptYIgL20uYrVWKWrnUqyP/DG
  dYwX/CbeBUVvCWnoJSJYkZQyM2t0WjT56CpQMPhdUbx7InNMsZuTfyqDpvFqTkGnELoCk+jY
  Gi6eZRReo19R1nejrdQNG47KCdFZV6sS46bzY7YD2rqL6+wOLelGu4XBjZNlCrMsDe8d4Y/D
  JYUZ1ORFJ6DHeXJgw4dH+mI4j+Z0XQET2oKRScY7xoxLylnMBgtgt2B9wCQrYLFGxcMBlPhP
  ILybHMYH0D8FQWWPDBdUQxwoT6NVmDCl3dAjxC/cAo7DxnttcJwvL+0fGqHRSpQtIPfPQD7H
  yFsYLfpvUVXqkuBmiRO7p+n6yfNxUt+ag4KMA6Jcqb3I1BItOxKfJfkOfa/SN52yXTra+L29
  4cTfolEBREDb5mj4QIiy4q7t2774x95ItV09atfQivU9QD2HMpqtzaHI5Cas8H4FAf5g4dFD
  v4FT+V6JcrKMIqbLpqXPOFRHLLZ6AuZXklv1izGa97O8KS7PKL+LXwXTyQwtfQKCMgxCWGcP
  qmnVIFltmM9R3iKorDvErAQflW5qNuS35VOCV5pSpFDBc2DuAzMDWuY4NgXM6iPRgXT23+pl
  0ARCMIk2NaH5mbX6EIa0je4tOsc/Ckd2kAfcf8SPGAR/5SDVfMwCCQ9YPhujuuuYbyReTG8P
  85a9mtFCoAx/ZEfweWgsvdaIHeYLLpdRsNeJmSjn8vjtjSVcH1QigbMaY0Rde/WuP6sy60d7
  9cHS6I9rOX14qEo17OaAd0OXnPbbs/Gi081qTQuKVRSnLymB2aqNQfibSXuaBUNz29M/sjFx
  3dsQGWLavMNdvwHCI/+HFRMSN4RmKyTCOKCKR5rjHkpGUQeeQMOvVKK55reuSpyrQFMrpf5T
  +vyqP7/oDEjp7NPCt14zwAnKrj0gu/WnVA2CWNqDRQibW44hCY0iztfqZdoAKTt0ZurqKPt4
  8hWB5ev64UMl1JE5lywqsMuGn70a+feLc+jQJamuJxp4iRgr7aUHQADkhhQHKmMTQ3ZIImpy
  RE8HC5QIfQ8tdLRBmcpzx/9VNDIhepSmazk8DfvADi4mG/hQXcrnmsRwQN+CWXUMVOP0iRRS
  v1rZOxxko0lWA9RWdfIQAtZ/xWofCb61+hiF1DXhkqeL8t6oxPYcmnBD8I0HbbB9BiWaAIPr
  UNgd18U+Z17D+pNSQlNMn3u0TKjhKrCThJ2+g7uHbEwC3zrhexDy4QTmvqy0MzKPxGdt++Ot
  jcKixFDe1DB4PNVYfn7XawgJ+2usy8tpWDh4gzBB/Du7d+gtw9nf8KreiKh22ujkwR1JQ/HM
  PKA6yu3JDwidm7dZU41m5Iuw6Vdn+riiqtm62V7sBpoU1ehTKUI17DMctzv2TbFvYw8xjfJ+
  1YlOFAEU23/hQlfvqy6rc9NPS00DjxpOPv+90UcTEoL1YjtZEwGST5YyWddzuPh3ZOtn40xJ
  hOm3dKCQGolgivy37eT1oWBpJ21vF3HZnL0pBy1QzYmzLu8guwPI6c6+FM1UTJBGLJ4CQoNl
  tRl4aT/NT/Rw7c/KXRyFSnARvWjtNhUTCH8GCjCdCr+77ldQ79O7/B/Efttm7x8zZv8Q/U9y
  6PD1/YCC/9wylWE5YghxhPE0eHp8cjohORU0SLxYWhJssWmaxXNS9VDd90N6CK5RFCJWvvws
  WyUim0ZUoIvTnC7OjHZa6bqx0OPYQ+x4tf01cqG+6heXFTa69aRlJ6l3+rngNLNhVoybo8AV
  geJ/TxaAuCqXEn73vSlrYTG8nJlOkRMlaRy7rbMeVWSyRBjYxmg2SKzXUT7t1q1DGpH46tyA
  jfHZyuB0afaAEY2de75crTxHR69H/iLjr+AGHwpTB/StiiK7EkF9zF0yB/4vV5Jejbrmfd+8
  6OfbPO1xF/K4Dm+Q3WMOuclIAcdHPwQ3H1yT1vMFZUId8WisZu59QA4YwTK9EKevZACDDc9s
  /SV1fxUKqdc/X7Zx0Ge71uqqt8dXtEttBfJmAzW9yCVnbAF+md0puoDmx8ZO6qRLqrxYMUoX
  1DppYqpHpsWNB5W9qHOLTntFr1Va5I8Tsrh75BdMLB2JAkIrRDEa5AFsRu6EkkIfn/5ellQw
  OmNCD4zl6Dz//QfW+LU6pOj3rw4WlDUbv1W4YPY4+iTbN1URLS10sNYWlIH7kk7v6MK9m7cH
  Dwi2fxTl/AkAPDEBC58ojjSy2iKDSNvJymi9wCBAy9SF1ZWi8KPFh02ARLQKP4jbdLFX6W5b
  JXDvEJw/CYm5hly09p8Oj3fL5YQV/nDiLJuaKOot+gRe3Ccnz4nxwlPB6Tj5wy1KFLnK+eCV
  xPrH6He8m+fX4naMsRjdOZypxfzAiDtSMy0U+1ndahK+vmDOMy6e0ijoywc5+Fwr9VheT3WK
  lzZbkiWEibDmx+KMGYGazBgjCugR/sg7jZaT3a98OmBmCZw4F488NcLiP6Udv3PysRqG3zTe
  F6QyN1whAjve4eGEkUmGSab3XWSy6Jy0auesip3f7GHQD14NzE6WXCEiKdLtQm+CicSOTw5+
  SqJdNER2B/8oM+h+SO/tXJoSUDvaQENIMgrk2U60speFWORoW9dkjxVQ/EB+hrgokZQjNu9y
  LC9Lhez2BUO0wbJPNnUj8Vq56NFBbPzryHK3r2lBZyfcpBHmlSon3+FacRC9NvemVX0BG1JE
  uFFTKIx6FaS5rSWP7Jb+WaGtRQ7vvpGhduuC00gJo5MCUbhXlKtXqOr0Cr95ZEWXTWSW+dYU
  K8qAZb4R3hpiueUiI9w8kAHkRBmimpdvNv09bq2kmcTC+YqkmAfl+faoFeAak9FjxQrIWmiG
  DvrUzq3dBJ5Tmvdxj2hnv4dfi3PBo8yd8SQwF4W5BD+h4KZPfkAxUcnXg5vTLTFOWD6O9GL7
  mBa3WSbqzNfD3ac9SWA9KmQXoGoFIyLIIx56iyxCD7XgpF/d9fFsVFw8vhL3FUBBQo+7HZ8o
  mSg6X6NGYFeb58Lb6w/MmDe1I+O+c1s0OlOW9vK1AY/8QsjlmyfFMiStssg2tqVcrKuzXUaa
  SQDhfzttzZE5YUrEFcmbOolg4VXDIirixvZnVljLMU5VZufMcoMDA8x1SiXaUSwZMdXUUfNI
  42CUfqmKPvLN4rZj3gPEKQ4muDlynK6owrKmYnrS2yW7LVFVObgzW1U5WWT2XhVEmMhtXw78
  nNX0YiNxcRWtcsZsEBIcCqXce45ZPEzaP7QjRRvOrykjww==
clock:
  made: '2027-01-01T07:50:47Z'
  since: '2027-01-01T07:50:47Z'
  due: '2027-01-09T23:59:00Z'
  holidays: [2027-01-02..2027-01-06]
agreements:
  away:
  - {seat: pompey, first: '2027-01-02', last: '2027-01-06'}
signature: b86f0e1e510e72177f41dc38de9593d8318e794d03aa3dc6b0fd633e019cacc5e3fc18cd4bc36168809ca938fc120d5874c7584d360b820caf0a67ae5a5b2e09
