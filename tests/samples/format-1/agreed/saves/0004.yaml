# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 4
previous: 87238d7569b86577602ab10949fb32c9ce3e58524fb287fe524a14b616a27fc9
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
- - referee.ruling
  - kind: take-back
    to: 1
    agreed: [pompey, caesar]
    who: [Player B (pompey), Player A (caesar)]
views:
  caesar: {hash: 793d87f9b732ea4d0c3f505e03034423a9d5a46518d890532ea52159f9dfc649,
    box: v+ff0DmcI7HGLtORZIGUUQ2ZzfrHm85CQuu2qhyFoQyjdaRRTyyAWf3QCJqM5dlGoLgj4ZR4
      FOmNvhd/2ECfJ075UmpmqngswkfYNkES1KM8PwGSk+YKKE/4pUgfLcEck3PCaHGRtEwxELqm
      0Nd9t/23Khxilmy2k1G5rdKjfQdf9DNerdALsPoY9LRanADFHJnrOd3yuDiXZ8OCJHqPVErd
      mSGvPjht2CNYN1DYWx2cUx3C/e0Ql461AidrP094bBBNX9tyy/VuM+2iEawI1hio5mnoHMuT
      vSIcHz1JnRALCLjqF4npcAA5WVdZZhf1pcf+90ymnAvBF8kjCOkGYC8dZe/F0IwlCoI3iNhn
      WxdrP4NaC1QKDXvfRJ0E65Y5r2nS8gyL1w0eeDcwTyiamG4kcul47cDo0FWcZT3A4r3KLdQi
      hQie+aBWyAQBQdeFi31QYtWX5c3SNUm84EHLh8sKeqcQs388+I6vORHoKrLzdn9qhXWcXanb
      DJQ/hxRmAYaQOhvoVGsMs1Vs77xtLxXuz9b5Q40PAqnLFk6pwyYiGhzAKOQhqSY8jL91DT9t
      O/BvHBH8FiCVkEZKmcHVWzXvED8kEAvTvKa4Fa6cKi+QgwYhnzz6h1k55Q4lLRhrHven+N9Y
      /1vuPv470Ro1qJvUo5/qlYBYU0v3c0LHdsvz4KpKurcUGvDjivTUfaBxxZB8KPv4dYyMOa34
      +pRXNjKSpqZvZvsbHiGEZ7a1uWAgaP3h0PiaJ+5mDguAYE8MedpbOq+xqJQEpPSjUMaBUyq8
      /2H6Un+fYTvhSWRIt/uqAULW+1/BXTzSXTesV5syD1lnCGdldJ+tcoA8GyP8pbTx1RlGwho4
      3/HMUUot+bCErV1d6e0RbJ+zNewCcdwEqLC6sF1MgtZxi1D0PpTZ9FkFjQcWx3Ih6Zk5f4KR
      SxJpaj43k0E8HI8s6aiVMuQMfPNpJ4Z0ra7DSlst/pTFCL7LF0h08bCu9Jl7EJB0bVxBKntv
      ddjx41RcSxe1GHFF6wX60esV8s5M9DpHXBXm8x7r1T8/cXwj728X3q66nnPX3ZeYn0O4GYxm
      lnNM/gvzLkJfNSO89BN9Smc2SMTlKSQ1K8AvfWhy+fglMMJbcz0xDHc8crK43C8xod2I0dh8
      vytpzN0a0YITRGGGnidfnIioCT1+sJQ3EBEi0ScWaMVCLIWUj91jTXC/1rn62of+e5Id5vpD
      tXkjTC49YCIr6mthj1EU0e17TB6Gk3XR68PwrT7PWVVLovkh7ElwhUFmDE3CuM0rKJkMOwfw
      /iNxlUhFEhMSfKAKgxeo4oKWRujPPC/N0BWh7nQY8i6AAvlckbnNGyJxz6Ty7/xPJ4yft0uF
      XK5spvZDCXGaMMIox+upSBUM1QWK6iToSH+JV2xmXH6O4l5AdlgyjS/2rCKNMBWauctWU08a
      zV3fYKPqHAnyjjwO5aYoKGsOreZtkRhD1Ehpe9FIjNYWKFIdH+K9X+tlJaoOhDiP0cxs0W+g
      8kqJPxaq9zxvpXRDCpKt/4fNNomVq1/qJcyVF7aRTpLR/u4KOJpWzWVk2FY+t9S7YruvE6oD
      u6YFAG5WrwAXMtOAGGI2WsFvUsSGN5WJybntUJwhEHw3pFzxjjkRiHZXj/gUPYj4HknMhN+I
      yGitvPoxi+PvPMA1N+0IwTJfAZZIWBbNLfrH5VzO/gCfo0JOMFj9gtxDNPuSf1Hur9b7vAgj
      cQXxgIzIUb4CPKrF2wl+6DS/F47borfshsMiUSwY4ZST8XipZ2V6sbUKsFtI0QIeCn7DbO59
      bcUnszb7OycWn3cxLf1HoGub1xMdR6DdJ/IPSvJ41hgPSKvLsOTj8YlCmKhJmKFoejx6fn8n
      cR2OFaaCNokZywpr03VD+btPePt0H23aubNQHR/NiHKFdYb6/brF8OwIYlhu/b4u2ZYo6Gb0
      LvhDxFa/rYEczvuw7Izy40YkSbOy2a9LCXJ/Zj+2YWz1YIvEVSZVKkqqOyJ/aGIXqaWo5qs1
      0iI/BmL3Om9BX9muwqe8FxgkwkDv1Y/QKniDUq+xpzVJpbtryaR3rbwnRQjrFMwUtIl+9O+X
      tgXWHO9ZDMBcBpPjXWlMTI2pHFE3Oqoy89Mk+g0e0Gj9YckVP829/eOqJ18yHreKQsBSaGOf
      qvpwoWWYf1IEEbKPQ19VQEkIFXIhZpEgPNx+PuFpcNTs89u8rTo+iKy8SI8lCNsw9Bh6KgJR
      hh7Ue04OQM9Ms6BSM/7+WPCDT9acPfzCUzD4Txb0C053AXKjr1vPWb9BQ9KdkuEatihcQkcH
      zrqPx7bicH8vk7vE+eJrZ9+65nZ6hXnBUPaP2VSfp/qppBmr+YASO7hadvpoad44QgOOYncI
      td8vUmsMuw1/ZR/U9DiIKbojBoKdTy3o6TnBSRX5arWkXSzVxZ77J/XYOk8aD6KZMlBzMxZW
      czvFiSY979G2mp+3drzcTdwHdcQAbYzS0gVFiNKT2XTwELFVz2oLvEpe0ie3p/jCtg32ya3e
      Lw8oah2KxD+f4oJ2OAzBhcdbIKUoMwqN6KwNj2GGUm64w7kE2LUI7G7k0cIVvFEbEN01P/UT
      9DKTJ6+tqje1ZACGz7d7EINmAa+5mTnMsYnTEsWXxqhdRjkRRvNpEmNR8aVO4IEXoLbjNBYm
      59c/lQ7gfWl+mQUylgfxDln2AdsMLnn1aZUny7zDhbHHO2JCWYj3PPpScleopIo/Q90MXY2Z
      bHwA0qqHnFXydX18ZsTQ64hia39Y13Iu6iAL7b2gGn56N0atiCcBtWO544tK5+aVu2rOQKOX
      uKlREmSBDc8qf/617r+v3u4bMR/fszSJeogWFROhzzY7Ntb9sjMW9Lah1jLxGIYwKwgqFw7h
      ziaWgQGt7CdNq4pfmA08QTgMVAfqX6sXZ4EZygEkA6DMQ/vVQZPAaO8bcNAfEIuacoCkQF+/
      i9qFQ1gKXCzP6PMhCPo8ugh9HmyXD9YE/xQyJ1Hozwqw9z6LnzWi9NG5H9hKmxze9g3COKUS
      F8kxh3leVbhLwh8xDTpl/kGlplzerH4tf31+P5Xr8+8JNEVxRxMiFi2/Z4PGJ0FQb8/FGrdj
      qI8jkpzewDGHdFZ034xlMlFpM/eyeVUvIS/iDio8vFaZYsYSWYaIs/UfbQ1b+kJdThVrvHAD
      NQV7lMfR0uN03gJpivhCJivUCm7L35s8vXaQgz8Sk82SRskngewEYmXkboQ6x4Z6jxSjz2D0
      WtxfKa3WBHYUzK/jOm69OxcIC+IvRxi0Wtscp5+cibn2d/81TFsvF+jb51EI18iFjtv2Fx15
      pC5WLKCGN9e3hBWhTitgrgze+iREunEttq4kumkR6lwG90SdErJwmExxLoSXmSiviqziLVY1
      Dz5VzCTgmTvCK616bdWGztfzX86PGOXjaspdOWrjD8IcV0246ZUDUFPR1RUUX7Ljy3HW1LWJ
      TEP0Gj3F6aOtcAq9VkqGJ89aX3ut73ehXJTRmvqItKwzsUA/Yp91VQyGNGlQelWc6wYKV+rg
      gZjuwYhx6YWofFqcjQbQNzErdaMuyt7NZcNrDXuUwG51JpqnwMvDmWO1/TKda58HidA0MPSF
      xWsGTLwqT56IL1m2OTCqviRB+v73vVGxDAJ6fJorEOVOpvUdXltRqQMFzCABBjYNCkVvO44G
      TjrIHTRqkTduhbWzpT4ymVJ+over3MxQOpyssUVw3zCfsb4hpr0/euuOZLigdjm/gX0k/m/Z
      KCnOytoihQTIo7Y8rH/YcHoc2Rv6iOknvURCNzxqWEXLqGu0dqblgiNIOz22WDdMaSeoJzj4
      VkW2UUntYd4t23brM4XYKakj9ZdkBlDMrhXf+cCHEWDS48EOZbyEfQZ5e9zen21guIIT0V8c
      8XcPG5hJyxirELBWb2uUdR0GxTdK2iGLTs59CJZVO964xgrTqA9XcECFL3j+YGViprzHmN3T
      OWl70wO5xC++j7VI51vOSTLl35PAdB9r+siQ8SEd9SFzSy/rKaEAOpt6KmdkgcNY9jlMD9QV
      0UMzFmT54eI0SBiSgTuvUBzmAnW2K9TLu1R7xgM+yVrUx3exC3+6AjVVuaHsHKFyXeIQ/ZHZ
      rOsviSG81QE2yM8yEBbdgwXNIrGcSpzM//nwv0SjpeeElrI0E7j3wtVBh5V/euVBGWrcTSjH
      Sk3WAooZuiI=}
  pompey: {hash: d9630e9769560fd64c7cdf7219851f337a188f2b1a31a9f016a47ff2cfe34f19,
    box: umyLWbPkrDqBql1vx+wxb+ROdC3q3Tjc9vL5/u4KcFZYKFelSgf/MMWWaJjfOIqMQLt5kNgF
      fvjQFvXFrDoAv5mayM1j+VXNKggOY8JvWp8cx721iIy6579AL66t4k+X0e/nFYkWvQKHelT+
      WTuVHXAtlPa/OK/akp5jMnyXKoKsg7al7b4pb96XqJuz3F4ifcE/FhjHcTAk+2HVMF3WSSsY
      LRXYVvQH4v34TlnaxUhey1dGxdk1BzI42zpT8C4ka76MXvQ1uwV1cq61qfaG+3J/v1w0NfRc
      b7ED0rCT+hE5rhenXQCoYPIatI2KSmM78byS5YNv1wcBUrXyG6cS0zt/2Uzb0i59ODZfj3rX
      gM6f8UuxqHIlrCSVKTAWKmMJDHl3NkRRMUqMVv+iGHUjGRipsjZfWiGdIK0VdOwJQmdStVZ1
      LSn7p584xur+MSAJv4dXFfbmwvrA8UIAsQedTxZxQRagL/HuiUWHyQJQAHHeQ4n9t6T8KkCZ
      5NQnkcmwJak4kxCnQAEQXLRo9bcWBa0tu3FibxhvrUoyUfo15QmzbdUwd9r7+OiyKYSZZvse
      lZGqDSiwQBHptsLe8PKK7niVrJcSkwvmPT8CnjCLuWVBLrK5AeqeF4V3Fe3/zMUjs/SRBAP1
      ao0nWEKu1h06fqY9Vni1zwI+wADVScyGxtqOq9jzfoGHaAQ0Kz0nhXE+s4nCiFF3hC5V7z1h
      YZgKZ8pXDMNH2x0xnrUYru/Y9PbFK9/xQEM2dbjJ0+PAr6E3S/B7Q9P0MrF35MP2Sx+5uHwd
      vcf+qu/j0dSPH6ZDIz1N25Sh08IfoJfuNkFikpF2lqn+yuRuUyX9NgD8OslJzcOc2+jPV9bJ
      QWM919AiMDM2i4ZSEpv23VRqlJN0vOZFyJkMoUQEFvZC4zxCfLGs1cTdNPp1YBmJ0q+k3BBe
      pRGdy2Jy2wHFBpYtGnlc6/otx6xqvAxmWKxV0T6V0C9SsCX2gycEAU/zhe+0E3Ua4do4uU66
      ow0spp0VIIq5IUgNQojh24hvti6Hy4VRH4sgx9A9Oblj9asgWusSqdBJl4VjEzv3gDQPh1x7
      +sXkio851nJo8pEH7aYhBpZ1cpuR4J6w/2nmCzR0mJODlj0t/tMp2ObZm81pIl2iAcZrj0AU
      n/hCuHUcUV7nmT4umBukgRHM5L6mZrAO7ibsi7sv76R7YuF5wdP0q8U8Lngb8pi00PPpi4Er
      4K/4x2XPpdgU+CL8fKRKavPsfqtwymNlRsF7gJRxYgSYvMmtoJcqNEXHjuDNvbgafHjKM4Q+
      K8lJMz01uDQVjP9Jxn2dkpsdTdw4QVT+5Ttiv8y6nQHOmXjHOBn9DFs2hTY3pvZA3q1SBW9u
      yaNdl9h978dARTS/FTf7EvHE4GaStRwqJ8Fv/YqBADzTHZdiwU6BN1lu5TjinnlpUtslTKy8
      d9xUhmwgSvp0FPElnursXcAtQQSGc8JKb2LGVRlbOA1KYJVDfE9VVox45idU2PS1TpwyueyR
      C9HabM/nEItV+cwq2HlMTEEqgSx6DpZ6PeEB1Ba2J74Gb/0GaESxgC+d9uglfVBHJIVCDZYl
      +ZgFu2ZmEAgeNbPy7h4mVeDc2dMwI6W/DROLT3sUZBIUMvdDL2LUZR6eJzqawR4bpt/DxlaR
      /ausbx2zd8uD3rUaR1IsoPs7Q9ooM42Iruqh+JeMhXM/O6ZeIxIQ6HENlhGAcaKVq8lwtw9L
      ZiweOX4NZAzv9LDThOwfPpJcZDaXV0C0QmSZE1VBgjs1zPTlg7106ndkCAJKP+J/S2ZQIXha
      o3De+T7II8vZXj3gx8l8N6vj0yBbQqn7BOsdVYPwD3O36r0GNOG00ZXChrLxFjWbZ96vRnbF
      8yMQwT9ZAdNiwQcPYqizWTEhEDmaNB4DWU2L+qF36fJxBfzuJbW3zPFbK6I08d7/cQZO6E5S
      Z5R5W/ae8eubKGqjx5yLqR21aGCpZk4laI5aNnPdpFg0ViJZGxMFS3krvKE5Ly6VapCo84kf
      Zq3H8eMLAyod1YKL01pPJZX33/Jdy5M/l7AUo7XnHR2++lnwE08mY84PAQM44XxRdPcOIk03
      E+KuPz4jEkoqUmzy9T2WEwT5GiuaeVAr36iLybpu76CzLPsajTbL2m2LFN8RjkJR1f4pTSnP
      MLg+d7onViHN0xQr3R1Wgl2XDrEThSDiwgm6Ay7hd4Pnz1qP845g33k8llf+AX7jvrj+orJL
      0PTDuMXpIsCjcVmgyt/Mb2fuZbLCCWRYO97p3Gxz4TQdTyJBwJG4p4sObykTaVpMW+BSUfBR
      dm5jnsShOR30slBZATZ2NEO4D80gAOnn+rNBhL5KH2uTgtazRVr6P47y0Mrexf2r1Z7xygOx
      T9v64c+HvPTljd9eEapPrmSKumbAArdX5O06DvEb75O2I3K6FM9NJChuv4gQELKBm+NQjVwM
      YQVDovdOveQBVQzyFZxprESon+aa4TrwN6R9NMpjmHd0oTZqaGiqMsNqhqWEI9y15WKhq8n3
      KGAAcqWcrE2+c2KhlsdSEObrCmYlb/l7XRPc+sosTR8WT75BIoHj/u2myeFTwfxlgFZyKxO7
      58vmfHinN3CoHYFibnp1ZOycpoq81HsuR2JamixSbQq9kiMYWZdao1H3K/2SP1Bc9O9hfvZ9
      fywEgETcfieYLa8+C44HrMGRo6eeDwryFb8fOwzF62mjLo3AzYPzbfOz4zNplXeANP56o1kc
      wASRePhI362PJfDc1POWyJeLXE8e8MUsRM8XDeHAL0NS8yPRh6SNSNhImHvUSG/LNCK9FWIB
      MSh4wk6W0s4jNegBKTZaP4gcBPVu8oIAo6rgSWyavExr+OH6qHKJnAruRpr5gMQFOVAFIyHz
      lJRmaQcyo88/C/Jlc4sSahOpGS3MfsS6vzhL8b45FkqJxVjuGJ2TUqx3gNNf7nbn+pz5ovES
      xciqqrvMtHUtM7E/Bb287hFNjz0Ce+e4IFJphfZXeVadSQ8ufDjnKa+NpoNh0nDusEvtgAai
      fwN1Tnwa+hANDqtlsRu391E9TmVH4uHyZAiQFmlK5vmKCeonF7n11N3g38hJcMcUhy48rEHf
      LNsrRfT8jd9RUl/qXOrkwdps+TZsaT19Gkqk1TqIyavOamO5LzcVkjIvPKIjSIpzHa6Xpkfz
      2pb1p2vS2YF9GhpmZF9iuMQQRxVFGir64l7ZN3xlN7Ot7CXFxcz8ULNFo0YdLP4I8ux8TDwD
      LgY3DYvNP1EkZMqporI3kccazncK97MIsJjqlwoogPTFmNtmOybzMZxo7jia9KoSzKcp85Pd
      6VebLGSKdgjmSYKoLpp8gT2rQ3324e9YGzRhz2I3IRA9u5to2fN0PskRzXzgYprHaGBfF+uh
      ZnjjENLzdLSo6Ee2Q0P1ANCofm+KtGoWBtd4CdBtrqKevlwJo6r6Mqs9J0g7kQavPOSVicpd
      UYnTAPpTlUk7vh2OOXbgjszuRN0eUum2eGOI+XMTU+UEorF+V3HVXDJFLdgvU/ITzp5P/f91
      FRD/6Vwzxvl+J2+9W8SS+Vr0rIZJftqC8MSMMkyLNwgKG8tWTHUByhvZSjOvSJ77jY6cvPvb
      xkI/jMs3hd9Ko5jb8mrGnoZCKp7eGKdrbWU6oNVcNXd55FIoKGg9TzgtRCeyqx2lo0y8a7KV
      VlZXuOB75QJOGwvlperNV+VXWwQE2mabnjGoLOXPgzzMjnZfwIQbTTzXq/N0WSVOLrKMVjBn
      cENF/K/BZV8e93NbEXt9ANWsNlWBTAwvWnS0F7PrVdaY2bLuxMnQiT0OlqI0cdtU8Z95tpHz
      pHgqsSL8n/bFjmle0npCLi0qiXGRyQliuZN7ziognAznVnbWlhnmvlP2P3A3kTVunR1F0TuE
      XqgEcWUPCoOz/lZZ9g8ScPSczU2Kt8xKC1e/nNPK3LbvwIXAWlZ5eyH+KDitLOisy5wSMJSI
      ekMki+3S7Rd7FrQ4+4++bNbCwU+VNJASShqmhg5YSg9W0l6IGaFEiL2mtvYeyrgAucMsQEBY
      X514VaDSmUW/3xYteFGIrR5A2BfwWEWI3+vW5piHkdxZs+lWOfzsHDGHtw1fKBntzhHFtfIR
      Du0jfZ+GECsiSXFusXjLBZy6xcG5t9zhJUzjFFIVttWCZvtks2pHyvUJBy0Jrh2e4/ncDgP2
      1gkAeBlqdbI=}
record: 4l1ShbFiAIhvieacvyoElfPkCZbjOYSZ0uq3v+pQWl5V7eyfOitmaueqYIJOUJV61yJ0lREb
  rJQEyor86uG7325qetIH7W4WMgU39xCT1iwbVAtyGoZmzjc/sv8k2lcEiKhDgNzHgk2eJS9G
  DSAxG37QQugp0hdF0bwjt8uijNX+TMH1LLoDXb/LaFD6eFI3umZXbmUGma33HmXlSrwXBGg1
  AO8Yy8FfvCemnXDKZxySkdSCFPGJh2N1CAcxnEOHUMUX+t1k2G1qHES+iZbMmmDhGGIVg/Vx
  WIvfgAdJQIhZcjbxcb+kY6jHXr50n5IIZD01bHVpHWSANwQRsXaxguOab/k2B2DKeZTepN9Y
  g6sOdOMZGKBX8ouoDyxjm2y1xrw2eD5//MnYx+iWtJTTytnaEXOxHVw/pJzfBMRLoRGoblgI
  9PZ9X0o3TXREElqugjm5jhz+9jaGnaiT+CxC48K7QlwREicGCrQR111zR+nIndmOH0Oc8aEv
  jmrT5ILJm7VL1r8l+WwiSP2T0etBqovlwCygKUPixQ1x2GL2xbgDSblRb1ZF7CF3XnfbLYsu
  3RPEIdWUZtxSJmy1C89AZHl7ofaH9dX77dLsuztrvxvScPbYA9zDj3FOywaQlkdL6Hs9INge
  oRg4z3zrJhcJsOHQPKHG8ilcfhVLe2zqaXdVb9nzxTHFMe/F4qrnywSkk7rIzuSMgh9lrF86
  PWWxbOuZiUIoeylVd/Dk21lETesjilEUQRhz9KTXas+3QxvDEaunN18xHM12S+EUlEQGHuuw
  W/kriMlXlzeHS+120uOVaRaMde5lFowith8jmPfVZOeMpNsSAAqfriEy4zymedO3oZCjxJLL
  GFiL6ojUZpPt7vaozRELGQw8L1vLADDYlft/HSblwKlWvxK1sZCoNkT+iNsKIb6P/hqvjOVN
  vCu+UcI74zN/nwMkoT+xshsji+z7i+O5yN3y6jcwPBoMOrVGkmC4BFXjWp5kdOjcSlZzWzms
  wNPbOXZW3YFRBEDCOHXMlC7VOkMV2gheWgh+S5rzZuMPuaHBQQqFANNozgrXE8Lu+n/KanOg
  GwB5fFg/3WVnkOgf8/KLkBpv354oUS3x9CSmUq5fTBDwSY/AG2sUUvJwD2SA5UjxixmouDR2
  0MvwgqmskH+rQxIJl8L7MKE1N+2oxcpke9Aazz14CtXnZKV/Y2XgfQesvSjiFr44By4jJtoI
  8X9FRlqKqXAGMiybMqOu367XzJqBMhI9Vumi93sYWR1xzvdxARfwK0cZpGj5aZb85386tZ80
  cMg6SxHVRxuRuGf3fNcacV3iQNNblOvedqi77ZkubwwBZzZB8hMdo2tTsBI4V2TgEVCOult6
  lvCgYe5N5NqM5vl2+4z0N1Jqe83qM6JhMAVChTNAYrhdPxz1bUYhfcBjJBkos6eYfBHdPP9W
  h4InnC6sAZGiTiVmNKr5uk9n0OS/sgIPdQsz4lAqn4/ub5j6OHsT1Sszub2UjwA1pCbZ8JHs
  HE2a4pRYxZzVzGZ8+9hfDPwW5wERYv5N2+ZEErhsTkFS7dlbfQMFiOS8vRXNGpMUtsBJLI4p
  6bzthFu3WPjQfgHaYzce6931tuxf04ei9ZxSJJ+noc/qSs7BOsozSMKHWyKNzoM7P0u2EsiQ
  YYA/rol6BcacWNZ6oOuwKy4sF7vfji+fSdqmeasKd3TdeJN8bVYi9eWDM92Kui26FvhkDqBP
  JP1sCVx71bDnpyzMqhiMNGoEdpTMkU+nIpQRslbYC2/5joW4GWXVLkgMXLal1np8nQ4t56SI
  NSDKdPgTQlB9ytFg/8DSI91aYH3ghZBPbN85N7AWNh1kVloL6D9KyPDxe7FKkmoGR/0RElLG
  lNPPqEV+qRAICGhOzRu+kPxyaBBBwOsNz+o98ByEN1rap1qVpB5gB7TFpqqrGG+9NNEkL58c
  AM4I7nXVLXLeXlhw6HPPP6ByZB3xJe6mU5vXplDrLcbudN0FbRLEaOFmaZIARU198BMmJThR
  gXBZWviwR4B1RdbWHsshz5/b3ufbeP4bYQsmbWSDxZ3qxkBJCrSsZQed9QEcgpop4vXL/SfC
  DvUzmHGuH/2gAsfhHkneTdlghrAtPvMgCWrSXVaiAugtEbgtYEzE9GKYIih7QWNLA5TwlXxR
  F4U9eKUoqe/NPWgDngVRebB5HMGRCnqjtPcMLp+xK+MYx4AZoNcdOMJI/0d0eZuvv5H6+V+R
  BTsB6m1gkQQ2RQNEyi8gfODC5T3b0ZTuiAjyA4KTHMfvsTXL9H6MDIVYpdLSgvVnqZzwNDJv
  +0Y47ClH3HP7YO2bhQnG8GLqENgnMNv2EnUYzfXF5qu4fraPYeowpJ9QVUotzFnFZC6alS/B
  OTMyaXFVdPmb3KW+njo+dD/aV8LIkAfwdmMIlp9FZG4oJyqH+CMPsP4xUSfJ2OnGQkiMQfjN
  NqIQxVO4crdyvXh5IcCaH9FX8Em/ZG+zxx5erkEi8UQbKl4qvE6Dj0/qD+HVEvJF5v/QrZor
  /+gzDLqv43mItA6I0SJfYM0bfBsfq4qNqlwA3v+ScMneRfv5IJ7Q8y8O9GLO9IBZGvBmfStA
  D7M1mbll35kKjEEXhGB38/rDfg2FkyXssc9xAGp7REwUFrtucdixzxLA8q/eBEudXv0KZG+k
  BFDMq9FY5p8AXd/Kf0wrN8y89hruqXLTZoRQ1y8Ssur5/hmMpnB8gKKSZw3N/B9JzMTrwAb+
  xEqALB36od7IPVs5H3vTh5C2LrQQ6k+aFLVs+f7DYerglGi+KzygRepEtN0Yazp6Q5xGXHqx
  KVolC5GZl4AMfF9NpiKtDxBSb/pnjKAXdBWCesgCJtONOyDMsWKMCuJoNF6pxlinqfQ2NSPU
  OSnWfNgsmqAbwyMYXPGq2CKCPWBtM4p8QxFhtjWwTtAUQqQ2ZTA6kD9WT5MqS56sVvP+3Ig3
  w7mvbLT44KKLg5d0uBe9WssDXKPmFB1/qyZKRaJuIPL/wihd3j1ruVKu8HM0JLsDnZmzNgBE
  xfHldWTl1QlrqSC6jZOH5079Ew9ZD28ng9sCVflLFoUlqI04JdDtuM6hvyQpFW3XRnnorwK5
  EyCm2Oej9PO8UjdxKL30GTz45fF6/FXWB9vYwe7HKTZTPTEWYl+wU0zVdr2qWCZPx+0/h5UQ
  WJQbbLZyUPcAhxnRj9zUhLLCVmanVlMc0SPHPtmVHmm393Ye2zfAJgn25CBXLdHYLnDNtBC5
  UEB9w8sNyluZOj4XB2e0OUMmzXEdCiW7G+gHWT+xkUUV26Nl7T9855/on79x21zI0obnYzM3
  bPRRnEVxMUSGoOUGplhOWsitw1Ruqe3z5BZy0TwTLczC+xNhGb48+jBH1SCZM8wciaMrskeA
  b3rkNWuwI9tWby83uIhDc1X8hubd5hZMnn+4fOOBojKOnJ5a0k0bmCfKAdsD0lahhp8W09zd
  +F7BSreNqZ0lEuAKtSS8w5VoQf0eJYrLG9pwQJ/1pwmtTM3IaP9ETnyG2YtV5ULbKGSTkEfK
  7kRRpVDds1f66jPVhVrefJ8w75AbtBXBzyTxljwCjnLuv4BArYw95ZISHSKbx+RMoR74Ma+7
  OpEWxDkikgiOAjXDGVOFxIttmTWJVz+SPpIWDqZ/bH50I96Rjqx/Fwo+Ev5lDqEezAsgJkZh
  8IzqwR2Q0U/U3XTgVkaQ3os0beDTjpN3c2XI8RtHi9dqSZ8u9njUf/QkGt0vij9sSM4ofJEM
  SomvKoWoA0hPSmafeih7n8Nr2+/M977Vc1QRShNZRc4pkAW/DM4w5Xj/wmfvdcIxuOPNbLRT
  mLd2Ajw25gmp4GGa3pWBcqwhYdI4uWUiYRJFhfun9gTVVM+gdvVWQ9o02VYqLsRJKYHO7UtR
  P37W92wQCkZuAZRwgUWHqVNhyL+FfyxD08R5HhESLpU8enyCnvIhDCblrhlCyme2Uq0OiTfv
  7HLhQuiKuXtVYzMDdMdZyDHqzv5TawH+c85irD1JYAoqO47XqgmrlKUbmrAPojg+dRkl6Mnj
  IcwQuMjL5mP0S45dKEk4gxx9IsQZMD39k0iRcLkwpoNBJNqxdHtnJKJ7BVBl+YM+y2ZiwyKr
  KeeLtEkOToG14DLBVc4pyBoTZ85UHULOa9iQuXeGgToCP8p78V8et/zU20CMic1oFN8Ieqf7
  MC7NVktud/V51YhFG39I6RZnIZccsPuEMJjM1/zLJrqVXU6KUgnd/1wGwTBYlFObNh/5E4uS
  aWBN+IeD4TiomygpyxYQDCwkydahP4bkkQkoUOZk2TSkDC/4PErFNLPkzvyrPDSFW3AWWCmf
  LPUpCMrgefKUVTyDBvQLn3Eq/tuo37AwJBEcvp+7rjl7VlQHZC0BHWY74fDD3fxButqFic9d
  JJ39uCASkDuvjlm/22m6oYFcMWflB0dHVXbVE7katRKAajTrR7wW25EoCjBZVcnnL8GDYEiK
  mzmedb/uLpflSFKvyqvt57ycqcqsdHsxTSKJ3X6gbYh3J1GMrZoW2tkUQ/kwFDz0NasBb4AH
  yW6Kn/4T1sPyyc8IpAWr0Nw729pT6bpiInxWM4Il0ECxpr1Er9LUI5Wb8Ds/ZxkgvDia7Sya
  WsUJIy5PbLoECTxbgFobSUvb3yRJ0eYy7mcCyKXqH6TaPQ/dZNp2GnJIQPK8OGPn858V9KYA
  sd3U+MB6kEgOgr9mwlU95wHNc0DhGnvIZuaifRiUptxbHB1jCEDMBF+f2Ldb5w99vS01y6Q5
  2R+422i8y4eqlGxLu18sgA8rrfHvjamM4BYK6Mo/IWW4LAg4CKFOe0zftJ1SZZJvArMKpdXz
  AsQdEGuGk4v/HKfYE8nQGR5dQGfGWg5hcDamhhrKAuFBD+85T96yvU/TZAOOFXE/W/IqWuNl
  27LAa7z+fuQNFltkZCgXZDwqWNm1udgssk0eD9lJQEZ2H8I/e5d2uSynN+G2wKqNbk1YE6n0
  hi8180Bvy7UFJzhHijY+R2im2PyqobRifZmrrEzQ91j5CP8q+oy3Xadm1s/GGAj1smV3TKYw
  bZ/RgutYReFRScH/ryCSfNIXBtBN54SzVT/Kyad4nJyui17oHCz8Zq2Ek9ZGa8N//JQaQGdY
  yjxzuMcfO/8yU9T3n0iMyoCqkYEUjUGa1nUyH8oxmfTCUaYPTnsxqpdIQZ8WjOS7UByD2QOR
  8DkgOvyUaa7n9YGQ9Ts6vv/87DlbuVsQVsEpYapnJWRVKyB5rx7r9zK9AtISKFksEn4pRmzv
  Q9U1Ow2g+W2J3B/+wpuuGsdnMklbyGdkebUQxC354FU7oPvBOnZ64oDJ1A/cl5V9YK81nzLn
  mYUvOGHojCVxUdejNejbMKt33Plu4eXyPMTAnYQYsjvkYrH0EF1wSK/YHCJHKkZtklT79T2u
  1Glw+ZnxTOg3cBkJb3uyxW+sfgyrR4Ge4coVqo5Tz6Rs+KIFsKpPdAIWSX9M3iwFHOMbd4ei
  b/Pp0qXP3UPfi9QxldGsZMGTL4t1Zb7RPtc9GXXwPj8/vPjjsXy0UnQBQI2+CdzTUzKtZqAa
  TCSdhjSEnNi8bHchQvL0QtAQigUDZ1nzG5xsmZjZO7qsX4cU1ketI1w7sxbVWnlywrmdiAuZ
  nolvTRTWl66FSTehtUoCZSGV/HMgtznFqSyIaY2evHlTMBcL3riMDn/Gwje9E+TIj0Ftxafk
  KP9Kk6pEyaBOsHmMFMwdt95MdjU7vstiU/fO9Pduk4Q5wYc0Px/Zd2PynT+LcnI/uSGIG+if
  ZyidSkAh+pJiBkFODeJuDSS3uuW7d4uQZ6k5asbGgYEFKFEg1leajLOxFvrnNI5krp9E0Ktl
  fARf391+9y9QQJ3BzYcguKY4EtHyyV+e+6yK9Bqb/BFA/jaVN4d8/0zcDu1kZrdWGFpO+ahX
  2XM4noQx1Qla0NTjs58bHJFasyvb+CRv3I9gdGNj5EYugwyZjuQXmsFVMz+li0EhiqSLYJiL
  C2LHIgyPRJNbsK9HURX7Bzw/YrSm8DGX/pLHZI6lCLULK+TxLvwSSRoSw1Yyp495bhptUP4m
  Q0o3rrZpeRIdzjbK5U+HwolDjty5vntthzCVq75Vvfbez9UYlXHEHXRvXG5xO/E8eJhNYMqE
  eBc52mX1D76asN0WqcnpXOoTlhao2pVjLFlN4m4+V48YrChXQIhWoHK9EV8TSVyOpdTVNgQj
  5ZNl2cCMIEgjSsSWtLac5SulpTF40I/k2/nIO66Gn5fRcPZw+CLxU6Jxyw8Qy3Go7uuWs40f
  nUVw+7OxbzVyr9f32uCDXQ2G//ATDP96dGb2nC79Fh3EikyzAlUYgXhreR8DuI0b5QgYRFVa
  5PMNQ8ZeWWs13ZXS1S8ocI3EA2U7knK+cBkLrywyuumrbtzRaer9TTOEnhWTRNFm4F+0pcld
  CZoCOS8HpawozmQksYan5UBSavbdVI+e61NPTAeQR19M3hdJHK+pbA+nE7zN5Wj5XbUsPTjO
  fy0jWWlDw/cNTpw8baOAUmSf+agKvEoElgnTl/j43SxjIjnu2ihWF5O8t2vveetCETXuSIlM
  ztdbU93vSGFxNs+5yG+8DR+B3hHwQcksPN3kaL6xMgF54HdnfsUjT70gylJCytVt03pdQIM8
  IXzAxmDuUa+g8b8+nEBNToNearDfq8fYcZDUFtDFpxIcsZlDDRzPXIGGteR0xlM63xhLyGJe
  4Cmt64twcU6YfUVMnpbo9ys2snscCf4K/kXYq5J9sCmERnHi8ZZPyMG2Y82myqFRrp6V9qf+
  YJpkyGnrZRP2Z/wdb8mtkCduulRgXi/7IQT7DQ7QzVB26UKY5DnGVCkDErG80mQyoaZoivf5
  zHKnaN6sFf49tLFmvA9ytZrvLGUv+Xkyt1hXBLHCiK280FTDpi7lCfaRecC7OwyYd2ahAP+8
  WRrAVz0mMjaTxGFpAxU08g1+Hn1w+mYFNSCkqU4Ce04Z4rVEiUB9JqJ2jfwQZeBDUodzZ1zu
  Tjou1Sj8xGCY5rA4g4aNGXqeUBk7eRRHHRcbwiyPWOux7sDoQF7uy7kKsgYHuSbS/LgNtg08
  hqBeCmRLW5FeLoiw6kzvm/5P1kJQbweeAxquH7ezbyD7lkYyO1qeJ7E6+sRkDXZ2zYIIv687
  rSo+qBD1yQd/takl1UZpP+Ys9lgSc+JDhsbuz84+DlFBOhypUgfrYyKmqOnJ5a1O3Z04IQOC
  /sfnX5UhbRW/w8mf6nf9cXGjG9MQh6KuaL4P7yO8pgissvsXsMTrKKxo6NtNyoI2nCLn2xSp
  k5T3WB8GFoM2lDCpM5pmpbnrWGy7OuBXP7AgHNGD9+Cb1kzfcrEIdrAAShoL/FPitjOqID0D
  7jEEqGqOP9svHGZviq5wLbShikz251EMCq+XSr81rMQ0lVYnDN0Ww1JXnmZ7RuIqbY0ZPhic
  +nlRX40bmNZB04tNlTB+DIyHKCeAgvYaXq8hMqsusz3VZZTtbMG1wiJ3A96rmlLbmSoHKLSl
  ycRBaX5uVi7Zfo5jHtGzs7CDWfDX67ExDgDXU79+Vh3F6WDd7mLBTzF2djFdAK9mUnK56afx
  AlABEjgMdIejmf/fIqwjRJ23DprAeWYRboUcPaNBZstT4mProFpS9EkB7bzBfkXAaGJibCaA
  o9dHWjYxw7kHbxGy2ycsIK3kDkllyqotj5vgzI/ZtfSWNmgFYwj/hS6lV+OPRMVap38XaNLy
  wQn6zkIEdAZxhgs0D2qd7GlMSDnX/WFqexNMb/pWvw1Oy0W2wejjZdAhCDFpLJwE6vZuLTt0
  DfBhQJh+Ls9A20bSdoqEZUZflON0E3Ts7gH8N1SzvxYuntXDVFabpXJ8/qKKLcea87YJFssV
  NHxJZ1jeJd/YV4ShXr23faw1FwZCGHxUebVy5ZoLodAPyh6ReZHEcaJUKRdwEstTLTPb7OrZ
  9fXbtVEO5Q6zVYgalpk2Kk+nucnDLLb7zmkpmTblXAHsq2mQ/K5ItGdoiYvtPr/xYcjrIdkX
  aDR0GAfgaZQDNQsIgPkFkegf+Ikm936powI/nrNN9/HLtvw8nuchKv3NC3HuYJ9l+jSsB91D
  mZF0SRiwqzvJjMqTWZdRCQ7uPBxdGJxlDDsLNKy9IvTQjAm9HpVYgSoxJLH0FsnO9gC/TGOe
  O6tCi1KEYIXtIs/jQ2Q1wlMARWrqIUa12nOYNxGurBktUplFTmm9BfeQ6C/tAS/TLin6w47x
  eEqip/HQyhzaKWnaIWOczoq9KORQBxJgxGbqCijWkWddExaVgwprU2YGXgsAABdrRUdE2kUI
  YOWmrH8MRWI9w/zLVZa+FgcQqUQadQ==
clock:
  made: '2027-01-01T07:50:46Z'
  since: '2027-01-01T07:50:46Z'
  due: '2027-01-09T23:59:00Z'
  holidays: [2027-01-02..2027-01-06]
ruling:
  kind: take-back
  to: 1
  agreed: [pompey, caesar]
agreements:
  away:
  - {seat: pompey, first: '2027-01-02', last: '2027-01-06'}
signature: 117a3179141360714f87b0e09e57c864e4df07ec291e9c10272d6660c0db8ff86a391f47b5b41acbf9322f28e38359818ebb81ba908f192f45bd486167b3e50d
