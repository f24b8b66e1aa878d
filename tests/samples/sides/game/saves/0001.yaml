# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: julius-caesar
rules: 2
components: 1d69ddb438eef2650b51dc24013b7394f5351283f3b31d1a0116d9ff3e13e869
number: 1
previous: 3865479bf339c77d9ef909dbe2bc79f87e61ee50569e295f1110b8be11754354
turns: 1
waiting_for: [pompey]
result: null
terms:
  id: 7fa36efc4d9f6c23e9069a945f39439c
  name: game
  game: julius-caesar
  options: {deployment: historical, tournament: 'yes'}
  players:
    player-A: {name: Ann}
    player-B: {name: Bob}
  blind: false
  referee: 2296e5863506c3955bd0aa387be427877021d25ab5da940f829bc6e5e037bfc9
  encrypt_to: 15ee85e7f6e5f75cb1fa0426a1f80016afb43164d90012db6fa1d29980c4294c
  commitment: 48494ecdd99f8a6673b8c9464a464404631828dfb8d57b400fb453f4a306ac63
  sides: bid
seats:
  caesar:
    key: 592239063eda9e94e9977bb6a3b98198d23c6ac7eb2fcfda178f6a1410771be6
    encrypt_to: e2e1a9c87f9b2664146ee7e1230770908e3520404b7a7e705c0deae013f4c625
    share: edf152c7c91a46367d4587cec87d19aa37ac7464d460a2f925e4ab69d5149b7e
    language: en
    signature: c50ef1ce811c90c3800953e55980039b54065d55d4819ffa2b237f78de736c6a3792da48850bbdb6f3bd5f714dcf12da38932bdf6e0be8221a8e913e3f8c370a
    bid: {side: caesar, amount: 3}
  pompey:
    key: b018b44e6291aeff057f0f3ea2ecf18567904a529a2d8326745bf68583107563
    encrypt_to: 2c2f70653133ee40ee74b0201ec6edf7ddf3d6004a4c47845d1ef8ad5252af48
    share: 0d075d7fb4353445f5415349a822a71c0fe5ca7074fe6f646d9073f69d6d1803
    language: en
    signature: a92ea9fa9bb169f7dcd995585deecb34e31387b168213f9fe629a981b8baf7815eaf660cf524141a39e16e553b9baca4e526af19d4a891da44e863d5d8482709
    bid: {side: caesar, amount: 1}
position:
  seat: null
  year: 1
  turn: 1
  points: {caesar: 3, pompey: 7}
  stacks:
    Alexandria:
    - {side: pompey, colour: blue, count: 1}
    - {side: pompey, colour: green, count: 1}
    Antioch:
    - {side: pompey, colour: green, count: 2}
    Brundisium:
    - {side: pompey, colour: green, count: 1}
    Carthago Nova:
    - {side: pompey, colour: green, count: 2}
    Genua:
    - {side: caesar, colour: tan, count: 3}
    Massilia:
    - {side: caesar, colour: tan, count: 1}
    Narbo:
    - {side: caesar, colour: tan, count: 3}
    Neapolis:
    - {side: pompey, colour: green, count: 3}
    Ravenna:
    - {side: caesar, colour: tan, count: 3}
    Rome:
    - {side: caesar, colour: tan, count: 1}
    - {side: caesar, colour: tan, count: 4, moved: true}
    Syracuse:
    - {side: pompey, colour: green, count: 1}
    Tarraco:
    - {side: pompey, colour: green, count: 3}
    Utica:
    - {side: pompey, colour: green, count: 2}
  hand_sizes: {caesar: 4, pompey: 4}
  played:
  - {caesar: 2/2, pompey: 3/1}
  steps:
  - {step: turnend}
  - {step: battlephase, side: caesar}
  - {step: command, side: pompey, card: 3/1, moves: 3, levies: 4}
  tournament: true
  player1: caesar
  clock: 1
log:
- - discard
  - {side: caesar}
- - discard
  - {side: pompey}
- - cards
  - year: 1
    turn: 1
    cards: {caesar: 2/2, pompey: 3/1}
    player1: caesar
- - move
  - side: caesar
    path: [Massilia, Genua, Rome]
- - move
  - side: caesar
    path: [Massilia, Genua, Rome]
- - move
  - side: caesar
    path: [Lugdunum, Genua, Rome]
- - move
  - side: caesar
    path: [Lugdunum, Genua, Rome]
- - levy
  - {side: caesar, place: Rome}
- - levy
  - {side: caesar, place: Rome}
- - done
  - {side: caesar, moves: 0, levies: 0}
views:
  caesar: {hash: 83603833b976275dee2a1e290a246fe668e09a1772f5c84132b972eec1a9673a,
    box: vobPhf+APbA9P/08O4gqGeg4bXNr7/cz6auw10vkdyE6ndfB2218JFG6jvfJyl9INa6YsxNb
      LWk8KRIN5CjJJHFvzWRiyGWLdPfFyXfslAED2f98VPWaP7uSyrm8RI3AykkhV8ZCowpogARS
      /MqKZrJajBrP6lubuLzKXRbk0ctMHpyEd1Ld9gUXJJJr8T08CsJcnxkVFxeF/UogP5QvpcUT
      DsArZvUUSVw/Y/keUk4Cbauton7rbQ0HK4/8X1Oc4HB+ve1PI4HsZCWp2PcxFhNoU/S8ZTeo
      YeLOYM2gXl3YNuZHnXhmvYD+vctRCdcYha6Ihs/A+plMCgrA6TYPS5kPPnemnvxOBKn1WoZh
      NlkFyZcEEA5Fh449ZbTui2W41Ybqh073kTrC6664cIFZQQU89MjQIIU/RgrT4BhGBYn/vs7R
      00MucA+ySnpuY/vlUQ/6A0eeFlJ1dsGraJ5iqmUCNcbgdwIsMlMFUnjPhNCyJKwjtZ497+r7
      TeTluiZNwntPOLQOeU5ZaWEWhAQS/GLnBFl6oXHmI7CwiS1LzUp2q7UxJlOm0OTJveExU26a
      ymbXC002UwqoQZ4WeYmd2eTTiYoDSwFtp0bnJD7xSf/zENUNwY/+2YE6Bb9be4w3cqzRiS2e
      blG4qDpWTi5MY1XFkk7vNsD+lQ6BJmkcQCFwiT+RYPX2I8pLnTs9HMsdlOLjI/FRiXX0pGmB
      1tYK36OJKgjC0ZEW3iDig/OOdf0cRjFYgiOAov3uVSCpgV67a1xOo+oSMEFIJ8Clzfnx3BZB
      cbGCwAs1eiDyQnO35WYnrxJ/Y/aUvAxhgIxFFXeuz1LGJeO4XefIpYtRFf64Ws8M2wlVQ5vb
      Hs6CprBKOhhT8r1GzQhjWgdXSEny4PKY6+V3fG19Dbbg6GB0XGYDoz9E/k7Fy+h+ScHQUby7
      QLc2K4mUjWaiJ5jlFgytSmQ7fhL0nQWNL7vDLD9zVofnW0X4eYsQ8znNwXBeJ3UJyl3k9g8p
      EWdy+MRblQWQS0k6E3KZCTTns6eoV2Xkw5CuL1zaLCtIl+Ufbkou+5W47pXfjGuR/PMmWVSR
      n+5JdCKohaRCJerOBwJsu2eb23ZAifYPthO+eMfoVX+/TpewcC0LrA03DRYoT8ajC/TzV32R
      nWvTRu1VorECRJ6zV14+Mt0TgQKzMx7d8MvOBtzxMxewUTD5GtnBdYAD8MRfut7t33cNcaxr
      DZoIAL1vy+QStMjmDXtN6KY3tloKJGqP1IoQtg51HCUuXF5hrJ70rVHYcl1E1MIE3zt49rTv
      qr0S+zRc5lG5aNMiaZzE9dbep1HP6rc4of2zQb43G2wzOyA+hwlPrvP7OelDvdGBG2Do+dfc
      rTeFxNyU4cYLIC5zpKYm6xNT4RCUsEmbNbsvIXynnPjkeIbpBku6JkAUXtd7NPUqa0fGLbCa
      JoPaFMFkmy4Fc2MOagxD9atI5H2WRu70LhwO+yqFE7BiXGUDzpB3153R8jPQqrvZg6aUr5CP
      n1gV0b0su07t8MolkRUveum27pGbu4KF2mMJ11WwXtzwAeowZFMxpRe/FMcX3ZRktW4GBuXD
      P0HDmFmg5U413rWsL3nzzZwmdWiKmJztCXnpyvD3atv1sK+SzTyaVB8rw5PRnWq6LkAhWAMI
      X68s2LD/vJPEVP+SmHDh23534HnrEd+4Sr31q5Tblj/uaV8VKBEOaYfOZ+TxQnkJh5LMmXXF
      S/UlkngLbXtrotz5uOS3Jfhg63DPz1SPBJwlZkXdQFehUcyhx8xLFhndGxEZ1DlN+NZH8QVp
      8fBTYPtBrLGoEL2777pJWUOfotPwRVd+IVQx0NkXcY26sap0pEC+jDrBQgnm+/VTxmf8Ftwn
      ZsCnAKhcY7LJ79At/DKX41aOhjkGiYc0ZDYQNWSKhl2jeTNi5xtN9/jFPNcFkb6lBPEXJyex
      LAq+kWdnlhRzCVArXTVKGavPfUr+59W1t3d7ZfjOJNjk16GHljsoYA85vtmZtGZo47QWBKf8
      K2hpUDWOsNTKV7+oRqpmIZ4x97Ldu06rm6qHH0xpnifgXBj57rxumzx87a81zIkYu6yOD73r
      bw96D9RDmQJtOz8Bykk+tZQ04fuZfup1WPA3xueKKm5yCXhABnhlsxeGEQLU3wIaZtUTLX6Y
      4dfW79fv/IXugFRQWV6bPd4dkrEKXcteSa2xoT144bbZIIkiXwPsmZNerVSoXm4dAT2sf0Tj
      OZsggUDRUJqXERm3jeT/jHj7uYvUgGXBvf5M65PUWLSxArEA+EdHOBSkxQnvbtQTbRv31Ma7
      CK6SJnASP7t1dP20l4zaG04MIhIgiWWLU18PXYbZUptQY8pqWN7zcQZWUqpNUp64rRb7J1n0
      l5SdEzaFqK6FbEN7KmkDcY3Tjx1SOrNWbjTIXKFsq/QQCJw2sClen68bvYiGIEU+Rphhk5Oi
      tLr4pEttzCMm5OQ1Qy3NAyr+AxWUdGpit2yfrIz8zxMRqCOD3RCWNg+kg2gLFctDl3LXXRtQ
      7YXg+OeP0xnWd3/9HSLMpbmDOnMO5eLmOrPRN61mztxwXMKNgjX2cy7s7br6Gq356tqloL6D
      SbD9dpQDXwPlwTK7zLLuPpfjPDAV2TNK0yVfIyWZFO/gPheYliHpfs+k3o4ka8naZx0uog8K
      ZCkaDlkpZXgi5B7UZiHVrJAbCt3NiTLsPsuo94+u4jCWJsapDBFxPhY4UfNiQmNSYP3dxFGJ
      L5KyooWg+Iai5+itDqM8vCHW/N2VBpKVXUVxWMgO2/7yK3A1ZwXHNKEl4VAtXbwwGHHJZZBA
      HsadmSx1QzC6WdZ9wOEsSFrbYSLOr83aSVFyQtxMOFZ7bG5Xu2P9FkOjr0KvJFyAKvuMkKeM
      JXbE6nkJNYoqfNuoTIf2kNdUbw9Kuv1RBWl/ZIz3KmcbOikytRZf0KJy9Oq2R4xt8wuP1Hvg
      K5Ktgen9LtBQUhzap8XOvRuLDhb51wO9xRSMeLn3Ke7wfVjB5rzKD0C5jMemend3Y7ukv8sk
      rJ3LUq+NeQIW2/InI2eOZwN0RVFjIgi/Jm0LSaUyjyjVNBhpPmwG7cn8UIHsQso1cG1ULF+7
      Em06KYUhSl7ShD3Q2J22SXkUdbCJcx5YzPa9BE25Tk4EuwoQJByrxIhR+e07/gzc001cpTe+
      fzBemUywm+rflSuPsw4Htz+T8NLzww4VmYK/NJA/wtnpo3uut1PI9RmM44oh5SNIr/Z78xHk
      DtnO0Lp0/aqzapGyHmy9I+rHkRkuzSuzIMKi0kpJ9tpTaNsGmHa88xOeS3aEhwe2m30xbJ4n
      aulK7SxvlNAvLb9INrGYXCMiGhW8chDrfpIugVQ3GHzIexTnX+5TN2BjoBtfixadMBvGMn0K
      mMMIE+ZWQ2/Hbl2IZj1T6lDlGcvUOGWGy4Ng2X33i7DUix7CdQW/demiYRM6WLjEvn8h5Bqc
      7BhEdaLzYX7Wph9qUCmPdEHnrFlInTeQQs+1+MAPti4TUN3v+EQ6btT2YsCZC2V7/U9GcQ3b
      dPSuL/eeDlZe/hIjpMAVgGq+GyOPPMe8xWSZzB4l8MjXKm+6yWA+819wSlYsyOY04RJpkXhx
      LS6e+kxIKLeVLkNPmMlikOdV8CJvAgIBt36S6eowUK4DUQD9Y4WL6ujVkjpZZQ5ahUkmpoVC
      Kmnbh6XMVD49/3Tqf1/fpLjm8scwJE1K+OIrJQU+qiC54RiP7qgyck/J3Qjfg3DcV62POePO
      Bwid65sXSoutDxiFbZkGyJF0gPqkh2CMzL5Rb/oS7Ygjc35b+D8LSwnGNo/E7p6R6r4N/heX
      Lz6eCNgI42NxzViHUhY5W1CpS+56yHAqqfZSYZfOiBseJS+gtCU7Y8mnEvDbMiYfYe8P3LHk
      /vVe7BD4aby9FTrCbk/h81gL8HuAMcSnsgvLIf8iSYjUErc8hC8ulsdYHRT2ikJ0+BGXvF1i
      QM9cPQCUeuAnBgWrBiqltrlvkV4RbUJK1YvT4RSHdCkypX1bfcnyg0uaM6HZ+aB3F2IQeIPm
      swZj8qw5V8QPMJFMGj6x5P/XFkV+fomVE2ElIYzaxGj0EBlkqz5ptxAk+CaiNatpDsEX4SG3
      uOrqLLFi0MHjdKeqEpjbvfPrvYLyKr2gXLaX1giAxUhcb9Un17YMOi822v1tyiDkKtXxoVrE
      1+OB4y2iRnFaec5slJ7qECHbA/Mmrj6Z+iFQNyzz9lJJWNuHg6sxNc+XKkBKBaEWT2MzXx9k
      M0bHasmN5YZvi+OofviiA+Rnb9E2s+acttTuXwB+z4l71JLBaN8e9yta9qAlNrw7OBPR9l0G
      j4Y6HH8luBJwVxi8TeTzqL6B+xTyrJYm0YUOzIPwAv2ClTri9LhLR23nQEBXMEuXPPNkbK1Z
      k8E1DJZ0qVl6MqsQcErBxoZmjDBxwYmup0g=}
  pompey: {hash: 18258ddcfb81d053ec2e669a50571a8267c0bac7afbe8dd8b05b827d2e7a268f,
    box: RVSrWRdPg2Dq6PmCl4K008bBCzLjWjMcAUNyoDvRTWVjh1tlQQljOXcffAPWucyQl60gQSEJ
      R58XJAVbVhOy3pvkyZX6J5zuTcjSq5TRa7yMtiRcHCNSBggGR3a4pIYf+AmqbGr9WPMeQrsV
      DZuIfXR6U4G/vd6PEmbBDqfU3kJDc/yY+pqjwoWtI7xYIt3yK+pS6hW5iRnsi59TRnCaleFw
      ct7lUc2M5dgXxuMTAaCkWn9/jTXUG1ij/1oPHqdn+Ze0TaEVGB2/OGVXq8Pmmms+ouRyrflC
      drjw3HguJJsB7k7amQo+x2YumCztzI79SQUDZK/kgt29UhCI7ItUnTVpmC08DDSqtcnmhzbj
      W73nDS5WgaMJc5fINgkB2NyM4LSl77xXlq8DBiwhYghzO1czLJJyj5RCtTS6WpAqi1FiTV+t
      NPWzIvBf1SHBpxH8emIvGYDD+aHFCNDKsapRZYGQgH9XOEqxpqRkcuGKQvpMEUhWyFcM0gR9
      D8CVU5e+xkXYyiDn9aynJEpPv2xwdGPnNIoowA7VmgBwgzcuCpnYbiWjndFISAJXGJSisWeS
      n+5gMD8zjpg4eUcn38Hjs4FrN+OORribpOVih7pt5CyJ+zXJ2pGCm13DCDAxzrpFNE8u7PQS
      HcQ9T8/kJ+rpQhhCwXXxZgUnEX070Fwkv2rZYGVardHqYtaD3VnX3ivfQyl9h2UdvIukWmPU
      4DnJlGbmV9zwfZx4BBT36atzf+frnzJ9T/1mT6vkoOzWW5R5HOj7yf/3LJfeRsvZveggm+/Q
      uBhBSl4O/SxP6JrQjExLO2Hw64Pl7VOV+EBUQSE5wpeIa7IPfppFusfvSKVEp1lX3+RUZMwQ
      bIY+AsAX+aEUDwoWSKDRx4+yDr+MuFaJYW6s0KUtgiuyluAX95/mqc8/kThDhFwJXWhrA+NL
      wdU9RYTBE1YIjEaJ5Rvq9gPhf+s7FlC+aHt9j8daDZoJEM5AUhMipkzovEec3rKviVYgW+op
      NdqOLn41r581z4UvYyKE02edAFKU5EXOkLdObTbJb207h+MZHHJVZ1AFBgUz+vji4iBFTfA1
      bFGwX8qJOEmFA0lu73Rdvf3tKF/hggFhSxmUOwxng0D5z+kCl23BYMPYGFBUkJbQqJqs4pDQ
      UCxGpbYC6MdviWs/woetJrusfYgn08vc1Ui3XvujzmBXVWQmkgYzOrEMGP2mGlAXXqSTPx2R
      jxvSDceXyeaVnPojUXLNhZGSFWhhM4CSG4eOJCt2Ie6EyjX5O6/xqM9Nt3CyTj+ubn2ThL/t
      850tNz7IHD3oDt9CSRr8g6zgY8qMAD/QLDc4ZGGayxL/JpbUGbox67uIEMWcOrcEs1f3X5jz
      iAVjaa6zdzVGS78KbAp21EMwnGODElCTZi2lfbdD008yl8J0mx3IHd/j7iYk4aE9s3o4MZRV
      rNWPPw05dyDppAWV+YXC7w8yWY3CQXzip1X/eCzlueenXk/P+XnAG1H0ge0XEDrTPZSoCjhE
      PzIlGaJ3jG5ONuRt7IaxFtBgjhwBZBoc/wK8Mzd2e0FdzKyUQum6/A9EWNc2SEdq7abliQSn
      UvON9uYNVz7RPGCqjA6/Vo4JcOGDNN2E6e/6p+4ZzRLO58UBzV3rCtGw2D6ItAngU+x6EFvh
      yA0sBaZYFDXX73gSXgZanB4x805/MCOzcYm65bOhGk+LYD9Iicji9VR+/UizbVz/ZSm+KIHy
      PojEQySNYr4Cof5A9I4K1cIh5fGmF5kh6Tl9JC3tDF0IfBR4+3wpik9RoMKVDTyPmi4lyNIJ
      dWvzbVSIj/ZEYzrX0Xmr1IOgeRmawibff0QYbBFh0h2rY8uJjtjpjZzDIXT1JZwflDJmSUTo
      CvRl65BoU+zb944v27QwrcfcavHUbuKP0yTYpkbtrPpnResTBaYegSzf1kQP5DR9NXn+z5Qm
      v/cjZANKeT0PrS3TojTIoEVjiT12aHDgv45OH7X7TR7UD4LS5Bc4vADbi5Dl2G5/dZIpecaX
      Bq/hY8O5xcZnDQWEsVVaqN4eV3/Y3e897hwREc9zPQcRs87F0U0vuenrGB4TR3UUXxRmAbEZ
      rMH7r2HonbLHRi1RGvhE6/a9p9Eyz0Tr/eQRg9sXL/QQJMUDr3/KlMJW3Ax18kK49sx7x41t
      nBGmaB2j81+Zj+CA+ems67ysKY4BTMOs2e3+fMPF9lp39+laUjb2Dv1xwSRk2Dmybb34gw7Q
      xuvfxnGcoe4Br0Mpuf3UuILJZpH0MII/atvE2M8Aw3EYKK/SV3/+19yxkme1ad6AhzyZwHLC
      54kPGYNI0anAD8wfjjyvFvKGwWSpeyyxnNNXIT8bdSnjkNYi7k+IahNe5WPcfkRiBzRsCyFg
      mtHxYvWLlfw6syNe3SXy9fePeKg7lslx/nNjjOpA8sfBa3jFPVFeUZtMFArQzbNyhCjz1v5p
      3y4xkVUdZlXkiTlmMWrfpLfAI/AdDGxRjv6HxZUyNRqFkuKtK5YKJHsacr1EdrNMBHlGtesU
      j3T1Pda5DEGiPOFqZGakrhkiYppmo/hhwmb509lu6Q1A32JGDD4wkAivAVWLLM0PtbauJhs8
      86GVPbWPb4Ts2u/uLIUJoVqkHDhTIQkxGl9/5SM2gH/bRWcTkuK9Ufs2Tr+f72sZIfeMO3Em
      D8UuBYKyNs3oi3zHE9jWiSzoYDyE9nWuDX5uASCPCCPejrxYisFgDAoQOTsPtse5SlmW0rz8
      uWOkqfTKeh9xTf8iTnGPTCm9+SSiuk5mu3A1i8yiRjKjVf2wV0Hv6IZj/p9VOwq/RP+3SnXK
      y7JrVU1jWQZf865Xu/CQOCS90ttf6VHk9eADMZLFsZP2NpsEAwVH8bhv4IAXHhaVvbZfM9F+
      VPUt9PEbg5/ZRYxV55wH0dKPW5q9HJLOA7UUhOMTnCmRPpV5ic0Bb9YQlElL5URmGErDJkxh
      YcD5cTU1VJbtksVqwtHvTN1U37BCAo3GuSfD1F3SQlmG88Feno9qlCwXhc23x20Qr2Bydjc6
      k2UmkYnX3jweoWnBNHiMIxRnQBaFJtq96Tm66QaE3vTNn0Os/Wdpo2pcNT9Y5MiYvbu0PjKd
      sjJR0Z7ZObk7RJ6H7faJKsfifyMMe7+g0KhN1LC/trC7l2hL6BjCpDR0t9k+FLg8KTIeg+tK
      ILx3NXK8QRlPERks7ucwNUqBcYjdmaJu3xCE4xEsm0M5lalPrH9T69PJBQtkqJQ7lv+kZm/7
      n/iPf/dgmEnmx6r14AKYxZvOhtsa7LfD1LKlrrM1eNkH8ZTKNY4zjnlvDYDTNptftiuJbJSE
      i8Az7PmI+PQasUSClT6g7n3P4ZF3IH0ogyptjzUqk4Ls6f/FUqUj/XAH6q3kXUczEcDS0wAk
      QKW+Hu1IPRCktcuAv3UCjXC75111v/m6PnwzdGn+ifxxIZUzRyGPiyA66auvY9FQliklCKFl
      IqW6cpgn8lPBbCfMWisKnWsRF0dQkuG0RDD9PVRt2dxnRT/yMA14WRW9asg9nOlbllK0iUxD
      SsMOKMVOuSDMgSNW/yYWdNymz1mWdjxdFz5lVAQ27R5vlqOwsyGEyj2wsASlbNBGNdYQhu1n
      N/cl1KT8EKiYdb4VKJ49nNC5v1rAAMnGhRRDlhSxOJiuTSCYe5lAkaJ5BXLeW4GiuAIpd1gq
      sB/g5L+cWnn0Wv02T09LcfUt4zdcwiDl0GZ7Pvzo4m7r5ahZS95hh5h7IlccSjzm3m1oi87C
      f2/j3yMNsDGm6eHEoR9eD528v/Vm4IFmIHVfET6mD5VWghFmB+69ykv/niAZ7nhnBLzQK010
      ctqt9Za2hfk0LKMKj5Ly+FQ5FdPNOvHLwToklZnGmKeQeivc2ZN72srKsjQAwe/YC4NRNIpk
      fIig78PR/h6/19BBIqIsGt3b8pWl+bD+FsaAWoKEfPkmkv/yqEE1+RAf1vVzQXxQAovz+0g1
      9I4XmhZtvccFuNfByi0r7nwAA+hcCbsJq1dRGYU46aBybF5zwtJVNUmmXoKZYifFY3P9JxxY
      PQPcUx1iAMU6AyN03q4dSeaMwqmGYPhZC33q9CyPegHlU5IWa/B25mbVJtsU6ZMItiDK4Aw5
      Ocjv9PzO2VhVocpq4pSl/vzpJmFIHu5IVYBfUOTuDEdx8718CcZO//EMwqrLcYzPwM45deZ7
      mZXzbUnpHGdkzPmDdjrm1VyghLUBOP4bBWRMVmCpa9AqD6G/3XnnEMb5jZK72GLGD3tcpJLt
      OYAFjtI5C0+u+kSta6u/5Le4gyHr44eYSqJex0+mGjbEnU1x81/2Q/d3o353yv9mwVIUr8RT
      XgL1ACM6551763eu0GuEmxTf0k2bq3C5pwotd+dHDE9HlG8P004iCA/AOKa/jvWcf+FYrRMb
      lctzOt6XfJzOeXhwJvPP3gDNx0KxjXr2rtQ=}
record: Hxx3XxgK1mfGqAfYUgtlHOivtrF5X9Izn9dqEgPV0k2x4JSwsfuYjRFv79GDOTyvOZCP9fI3
  ENur8k/t3BzIDiNBa0ijYjcrhh+nvK7PZL7xjI5UPod2bucvs2Nj3KC1aL264PKQKUQCnN4E
  q9Ah2OilmZP3dCwrKZZeuu7lsSJyjl17PSNIipNBs0LCXu/5Uk87If7DlbRxIhe4Y2auub0x
  xEEnWMNphI8oNhyLh1wg5beZY2zMe7imTGH4M1DJsJTftQYuN3d/2aYXkFI1kCilI6iMKYHP
  W85AHPzFZv3Xn1TE0JQyfmEOKIH1ksHCqWUFRc66//coeTCvo3vNKa6G9svDUV7tEfTnqRZr
  mEY7XJEDvL9bJKkL81vdbG1/johJJUawy6adXVELezwgaoZLD/hpbNe/U/B/KzLIwYgXRQ8e
  QYpIctX/as3Z/pEeNhUF8RLr79zLsXVWXTVARGvNHOxv4lOzYb1mIk1Cak5lOPr+JmbsWU8f
  iTGIwwf0W4j03veyFDWx4PP9Sz+jUyctdJL5Rl+rSyliOfvKmKhQP1Kw0yBHGPqK81tZIdsK
  +MVDU90CrbRpp+mrRuXzqclFQ4n5dRr4kBhmA2r3C+OUEYF4ZRI1jXTpg9k7Hkr1Zj94V0uf
  JWinXljaB5omEb8aNVRf0SFCWGBGyKurKtyAWiyGHB5F+Bw61vAYZgroM6Dr7mnlEytmXnBm
  6GZu4whWVjC3bb6TproUKQQQTtPG+oUkvyA5vpGn9L3YJ+ztJ8AUrhHu3oHUQmaulo3Moo38
  Vc7FFrVASxAd5uCKzjHc7AV65DJy4dlP88JJnHOvESQTZZxHOZAJM42yHCTlhQVdFLsFXx/e
  X9R97SYt0yLN4lO1+GJrQmyWSNxUxY/x7fbwt7WdernVBqzhvZl1vz6bYKvmUnvjzL9yqgSa
  RYx979sRzqNejW2Vd17yFXKZLSGYe1Ppu3BVPSf35VFO6vgZ8K2/j6NRpxsHehE8sIyhR4lP
  uLUwTGOGJtbEDJBghN4WOelSbsHy84JSW3NXtxj6rOI4SCyvJ5hfDY26UIeVTaCxilu+US+H
  C1ONpQsnXj3SQFQEWeDa2Znae+sEjFmJHwrSZdqXQqB/5NweRCnhOtupJLeZ1BQ9/b0uZZn9
  2/z1gwXIQUIuSKRhnRAHBViuD6Fv8bM1jT3g0Wp7ADGpWA4XsvHVyXk38hlzxVjPJqS9OuKU
  eRSptdkXIh8jSmcBaL0VjyuqBqSW5cq7q5d4NnmX94TZEA4TRCzAjurwaf8VQqs1/5HfTKlk
  rNI19HBa2hFaxL6XHnVLmbK2Ts5O+Zyes4MmQ/yo9OTMp8ZN2iExsw03Nl/mRbNM1CE0flgh
  /HR3mLDRw0XZFaiR1O3TpW2+g6FczgcdS5tr9gH+a9KTRWNbcoyZm96Kubf1aO3sRFXmO8po
  wT4+Gxl7+LFPjk+20wTAkUZFCsFp3KtHZQ71PmaYe7C5g4krGa68gwj5M5adjYUSwuagjuJc
  WYJUbTuYaBjhmUA5VrimIfatXGix9GpzIYiGUNl0AJ/hlQw8rl6iJ2YZiQx552QO2jMqtdra
  g36odAxV4pX4rk9VLiQDHkMiyTQ8rxaSVhlZy+u1YIC2D3De6w+nW3TFCWmA4QUzHbNM7Jvn
  w5SRAZLpcnER1D3k8DtZRhnKcweU/HTffnUzd80NICPAYxjBiIjf1KlhwerDN4rDtOrhG8Bm
  zdArmWmhsy3DdpXaB7O0HFQRu34csClRGp74FDzNOqBkozPbZIyK+HeR0WRt7aJZ2hhE1BjW
  KHa53YohOIQHAxA+lt1HM6KNA2l25T8Lj/++qKhc9NAn1HErDPWLCPCeAL3OhU0EPPjdvXWc
  +LuRie+TQ1x5KOZpwfeOeR7TshDrpxjkZ97SFfvw0BppwPa2M/SK2hlDx41To9ZlofjNUDjl
  qULi6ZmhcppqwXuvtFdtO7a8xBOagpGSzblHmddWZKA9PmoKbjvgWuTK0ptgi0PCJsyAY6qW
  65a5HnjwhkPXi8HTb+GN2jNv9/k/rM/XZfmQP/+ihq4GitXn/i9muHa9IG5jGmp6IBHFgoj9
  0KxnG9qYnAURkW9iFdSJGCjO/JWy1TV0KzOqQnBlUSwyEruprlmBsONqMD4OGCrSr/pfaNc/
  shZdKtn6eO7WbqVanUY5j7SooYriaZRbJW5IWSrlYdG41zmc/197ovY3002Ju5FS/cy1Pf6S
  odfobh13jbBURhN05tkolLGfrlWPVqbCfc6DcRvn/EpL8Zw+w/bGUx1ngAj4tF5dXUnFVSvk
  DWpZWYGJkev9AJzSFGIGzzAaqXrDJ5GH0xIY0p9W3Xl9wvwkezmS6jjXWWqd/vJoXR53r35V
  VJaGANFhvEB6/44IO0htayua9vEsmvRtVsVcxz2eNBWmHpwaBrICb6pxmrpo3L+7Fzf1aaLI
  G6guRKhLfPAQtt9LUDF231CeTvgvgTh/CqungpdwKWD806FoQ1rddmzH6uDmDXTJN4TeCpKM
  Nkol6G6jLORzm+mqX4bzddZ3yn4giDhaG5mic6T8XhuxkumPHHgsM/eaq0eIJKFckGew920v
  DNUoDLUoY3PZ7dLtgA/dg96PcBMl5TFZqMpqPqH5yrJkppUFN7dGbYd2BfWakylVmjSftXpL
  Mt/meooSx5Nm9gbLVvwt7382V7FKIWZrVpnRAnBEOSDlr/Q3sUMoSQZl6X4Q5HP3VWRsNMQg
  qol4jBCeJnsom2Vv5zqU8sKxinkwHZe387ijieRcRN36YGJDOxlDMcLu9qgJnVP6zEMfc5D9
  6m018iNMWA2ZbyhlfW2I/cSDsE7/6+PpEuC8IyjaBQIpMG3hLzoj/Fp85UDd7bzL8ewjVzgX
  wBuKa8U0bu1peT0MWx0d84SYoakH4ksjmVK47teLRLdHOXauxsCC1zdPiOy1S1CDaF2RDHzX
  /ZzF926dLURUo+16IykS5T7ip93tvo5MOTDD1jnkIJXC7GAKOONtF9Un66be6xg4JbAYQzTX
  X2J+RHBgE91JevGup0wHbYKYuy340BM2Tjs8xKWh+9UGunAAU5j9eEPFv48HoI7no26FUvaE
  HfJsP0PGYqJP+i3tMnoyvs3eWTOwX6Csn7HemI8nWMZ2g7MUtUtg5KNOE0tzZh7tKOCZdVoL
  ne5B9MN5gvvH57gY8Xk88ZOpKbSi8hqtG6CtJiXbryVFU9rL4332WbUEFmj/6zfdB85MbMcY
  tr7+0hdicOMJfcUN9NwiNWP03DmR+yP2XZFupIaqFfb1YfXi0rP3bIeDt+tB6RXJS6uqBC2N
  TDdgYD2ILMSsR4nXOnNEl/NGSOCr1e3kCuLztyBq8IoKXbZHtKJ19oH6m9I4AOjkrMtvbhGq
  jjfkH6lBTEkKsoXU96fmN4EzfXU7B0Fu9VgDHH93W188VIvqyaj6iaF9SSg5A3YlYCHs3+01
  01wJI3cjIr23FvaxlPUQNBXG0NnCbE8F2QWh87GPcTmVfwVR5WmdMNqXBwBq4lDpeZ8GiHhR
  RI/Ty20QkBg8MRna0wwRIJZFflyNtpxyG7uZmMn3Wyzb0ZirUOPz56DnnQg1DVF/H2uiYwRJ
  8gQoLg7flFmTlQ7jJ3vKB5H3aYo6B8X7VxqW+Mjft1gNxe/a/CJc4LH2UAC19WL5yFolMVZl
  CEShhi4HLvYgM1G/eYQ+yMR16CIUgvd9TT8Fwg8NZI5sVNYOC6hos6yd1Ek2WVFS4jshIPfE
  zPchCwHUjkmDRQgNfNCCwv2fmc/J9RdZrqkisnNx+ItI5ZzN7pQWIglZSqhJXS4jrmTmmlxw
  nAfdbw0NsIeueiV2ogN8pH1AAZYrv575HyUnEpObH+RuF84lxo7aj8zFrv9Et0sNpjA+LCD9
  Ju0HWnpPdwe4bYe5zBJ/vle4pBNGIhGra+bPKFbDp7cLQA1Dznn5dh9If0xhwl8cAg63c32o
  XPFbxgZGLvfSxFcPRu+7Sr24MZECKPp/Wla8P1jq1YMMyJsoMGy5m6JHdpy44pZI9RW29ueA
  XlOtCcEVHGm4u55U1jwP4pBPc4+VGg8/+ONIq4cvN8w4vQF35m1d6hQ/xqnAZWdeR5PNUNQH
  uQ5PnLFWp01SU+//HNpxMHteiv2c0pm3tvNd488oPJu0HlYL9wrszIqZUNUKTuFAcFBnommc
  PB8CoKcWsYuaHqV8oFSlQRwHYQ2ZjxB/2Ye7BkvSdrkHRnp3NlDMl9bS/9bLpYAL5A7SrENa
  ippwAcLbBfwNStjpjC1ANLdma+FyQJvK1mftjyNG/RrxDMw3lZfpaQFXuMouhjbVq4WFA5nJ
  OhTRgrO6DRMG4YldoZEKQdGsXmwwE3yggjvB/ofOVTd13+1vFtFCV967kVAtAcL9GIlCUxUv
  gNiGtnPfiOG1W7cFgYOxluv9T/70JiOoOqhoCBa39MN+5RKKztNrLuO4lkHpB61uF6Ijiu3z
  rd4hCO8OOwzuqcYgPoti9ipaCnnTY57rUjq7k+AdxoeRdRxEcXjJ6f6BMUuKe6jIKLu528yQ
  IpcZBoAjegmaxk+QoifaI3a8JC2AaSwQeoXihvcn0YhYe5OG0FL6qxZHsQxaDjkJfEL4KKJB
  pbALu9sXnOg7H2PlHEKbQyvcq6KW/b6NJSkumeA62m2Jtj+p0l+Pzx2WaTRxLmqH5Ig9KRmV
  D/lxH8DKqP3ZC9RTBNMeB3x861ibzVvdsCLf56Mmtil4vdi8nZDYDLzj5rDj/rtO0qyjzIyk
  dBBvcQVDJZ5/p3PX9EfbQAPvk/91Vt1eYx5ukb+gKSX4vBPKKq+zsfmOnUNc1nauG3Q1ywX/
  jw0Ix3SmdD1PmGrwyiLtpbA0hgInCsSTHE2scxoO8bbr6F4Yl51pKsB+BnGtaf3/jfecSg6w
  fFY5FQyv1vINNxXcB1H5OXQnDzIOMhnfBtsDiF1EejvmNK/T6yNqx/UI9pZTMrMNZW+puDj9
  WO871zFZ+R2ctfWGIw8WxMFd1XNHlzeNbghi4mBNPpAQaLnVKkC/o7mDbO3Kj4Az519Avyfm
  0p9F8dBFb/xp0wYcxNilfoZhNWPJ2Tgi0bVHUvqIARiA+TD8+uoNmWLtffdUnruaDNwsF1td
  /wtgocOCll9jXUW+iRUkmbbKIFYArNOvm3N9XhIhl1YYyIoD3YiZ8Gvp4jlo9i2tam0ceV4K
  rdes/ja+r3XoOVXwOLphz+UdexNG6fwBDdo3zPK7UHUgW/vqkw5J1OpzohHCtESvkRMsC/ks
  jngr732WujuU7gJusXRz1DWlTrf5YaiwFisnrOB757JJUJn0ZedhybtfSv/5yKjnpn0/HEQB
  9kizFLyRDSQ+s8yBVKvF/MiyFJnfNJkSVhqcXGv55MAphd7eMNwOV9eIxVSlHm+JLFOyMdG0
  Kg/iHVD2VGm9dW22l0bM0bklR3zWVtGyRd8O9/PE80Il6mDQQcMWpi1/SXZd/CtZJFAcHt4A
  jK4zhr5fLBlktea3I0VjRHeiLW/bT2PEphQZjsKJ+VlylG0caMbjcQmbirY4Zhy2kl1Xgwjs
  ItXHpr4aIA1GaA53zHaobohM8DFf/UMFD3XMHJ/aE9RCCsuBhLnq4whnwKG+utfonsjSPYrv
  QQkkpZr0z/DvhsxR98ypMtppHbZE912ZfvmcbUFTtKEaWFqQ5EXFIrG2Rn0BKVYTZeigVd2M
  jvEX+Q6akNddneip1i10cHr76WzoaTC9hHqcJ0fIMV/3Rp0DF+6md6ca+PgU0kiBXTAED3Gz
  UOy1zqzSPfm86rfOGmgB0jZhgozyjCdJyONV9OcvnW1TT8hgm09mjxTtirRd5PJz0tC1ZsWI
  twwE71du4KyDo5wB19QqyXf3rqeJuzgjEU4gQgKPQBrM4I0kca2VR/tKzAma+xpdGN81DZJd
  4TseO7f7PnmHM70M1HtBMExUTxpqOh4mmMUIOV5hPFkTYmnVUjePLtcwjpl7U+9dMBMsyMhZ
  7wDmYsjhuiiHsWirrzOyP8n60Ou5SyBwkBJ/DzEpEhmzBTivSdf/i13HW4TkeA4TOsUh0ZG7
  s9qoTBhUtz2AgVUaOcrHcuQ8qMN1njxaTsw3/oqDihHMFR1QOqTn78Hf1N5x5ddCNHNj5d7e
  HOcQKINDBhajkcun2QfkH0H47CRgDWfl9+84F9mXhxgo8jkG6l0/Q2wxEA33Wrkk9ctM0J6U
  eAMW7KWdJgHXX3S5U5OGBqQB7pF7VmSK4rbD7zKSzJhbBQIAwcqFMqW03TJlaXcQvry561G4
  AxnjrsCdCNyU6jL9egOfJOvIGpktBLE7y68N2pk0m7ktV20WjmGBrF9zUFEFcfLZImAimopp
  F4jh67+i09QXKyxbvR+9Xq9/Oo61iWgrpmiu38GfsjpszMN2jUO4BY9DpAzwjL/nfpAw3uxY
  uu12+UV+MbP7JDyBtUqtx+UT25UIWv8ow7CP00qiQmwQgQVLaRnLr/ATY1taMBLIr+zSoLgH
  XitnAsLYoFXOjVpOKjTC2MpnA+a32Vo90fu4YZMooKbveYTyImieSUuZiFVW0vcVmYca+qNb
  uVaIZ0Fx/n8iRbD94mWc5K3H2K87rB3teGADqy0HQdKAf/nZn1CKGh4wBAKkq6qQRg+eJ28t
  7KJAJG5mSOvq8Q7VQxL4hhjEnq1LWPciNaHn8aK66mspK1VvOIBzFaJHyKfbUIFzeRVa8KmN
  ovVPEn+BxF+qRZ9Z70P3wB/R0QIcVcFMCMQFste8bQq689zNTd371KE0QpBIrMfutPBC/fT+
  y9l2k/6J+W6ET8lwzglHbLzUs0ylEZp+0PlMsEFjd469i0gxUGsn6yI8/BssqMjP8aUDMD8S
  MqGrmOaleF+3g7kuX9twOrZ1MrmQz2eXAtub7+ySkAhqA0BRPUAeo/yfoCePBo69HeydF4Wn
  YlZEoiKh39m5PNDonpk5EYjo90aOuay5dAZ2IIrX29Fxj6s6QnErbgXQq2udRKdtoUnTGXNO
  SbmXq7S4vPYlPLQvy85QcIVhKdvKQYosgW30BlDlUWrLqkwoZbFsSnsBmAKwpegMWLiFBlso
  vp6jRWwgxHlFDb0ylk7IAl5FbWVk1DXeIuA0nX/MEM9JXG0OwB3es8n2wOAk7tekYITPOMqa
  fkToEifbWaui6Yf2cqSAJwqGe35Yj4zktCL6Ch3w5uBAKnFSeu0g69BPS3ufbSbYZCWBsP+4
  kCwVzM/f52Ydv1FuycGjW1VfYfZXgOXZOrE/kAcSCuEEjtFjE+2MFLpnJysLVtVQ1oHhX6wn
  jvk1uyocg4mwcXQCPx6qutyqclrcc4h4o+dCRzETBU6b65IGRrwoUpZiAG9SXoDPXcan3u24
  7IX8hJ6uqL4uOHav+AdGk3laGqDLzLKGIMmhQ8ix8Kg0G+67YmilzGd1JbZhvFNBOCoLx2Ph
  GbBQOzDJd2QQt1sI6BhnP3/A8b1z1qIR6nuH4q7OKR0EX0By2J8PK8SKz60RZmPAlTq4gvN4
  qtIusHbjMw3NoO7QKn9mHMTjUgs1nefzscEW0HTx4Mli6KubGvqIxHLf8USIDWx19jIasrVs
  NtDgqjgJgnSUVAsl17Wca/M39Cy9xSyi344CloLncWI4CIZW225Gi9WOEzb2aSsjb9o3nFjz
  MjgvWB4/oBabYMwPOLOZDsauDX4Bz2NwRRw8mwFUnCo9W/d+HoFHmQJalynShd4M4fKzfKw9
  P4h0patN4wRBrVD6duZ/lNs++PQGnxO1bE1/WglTRX2vl4CQhwC2ROYLGlesitDTZqdaIo+k
  jvgLRBUxhEp9RK2LHrw8FzRgtJdMC/0mTH0Cmw5JaSUiixx7J6b6acWQHQaxkiv11mFUvdAq
  N4uGSWW3/2CVEl/e825v6yelULuIB6kXakhJbiQ7QI6QaAZlQYTbC2wQDzcKIrczo+FvilEa
  OUYC4GCN/3MEYnMeU72IixHgYjq84+KNB50V6lF8kBxGSBtYgF1jAtDShJkUbzh7gmA7qJ47
  EOUxlFdfGZQsEww4/4Gd7nR/OZSLeD7uVeOl8Ci0b+25zy2GFnFgcrUtsjp3pVlyIxKXVVzZ
  HbOOv0gf8/Ezba6wyec8s3eIZOhVPxZpfWybTQ5CnQDfd5ycV5kS1ktVGbQ6wb7Doi7DDgPh
  HKYof/pYxIIL7Zke3grNc9RbqYIOyBcE0gQ7lmpSODSYjgTmsqlYx9Sc1imAVyqS4uV/KQ95
  Y9WJ6ealtNcxYjcyHNkf+lotcFCT/2hKk1+15xBWdKHmR7sRFUzQX3PbGyNXpuUihUTks85P
  TwYcmElpR4O6nvP99DLyKrKGKEtxEcWSVJTw9725PK4emda+rnQ4tW9T5Msg86Ht+yckrIJu
  ldSosuDpd2ZzvEKnbb7AmJda0EoodtfiT2enxMCvM9Yw5SX9xF8hZLlHo1sKYuyOlJ03gfH9
  pSGQM/L6V2+hqyzLq8kJDsXmv/3N2l2agHlylkrQq0U5S7EFGzJ6xo0eOu49YlgxfqFE+OIb
  zKMMtGaw+tBRL+ECW1ZZ/vVMlWGGKu/4GAWjy+gvr6CuunyWb9510sqN8+nfh89rzxmBoJ5B
  nYuJ8AIfzMquq+MSitOPfm1RzR/FK+heufHUWOquZtBimPU1qHNgEsUmMTyeRqemMwf2gnEP
  eeSc5Cg/ewV69r4Nft7TpVqrSZLvGFHdKI6loNuBfdUKQ9uO34ZroSXv9XiLxWEp1RO0TrbV
  DcbHiI0Ego0h/aPcbHtloWFmuinaVfENDZ/Jt0AvSSHyxl74Rm1V4RaziXaOcEbCu1sj2MPK
  SHjUVA==
sides: {caesar: player-B, pompey: player-A}
signature: 6631fda68ab44157aa20f9e74a992e582bf5cfcd7aa9aa2494ea1cba1175f8c3f7933e2ef3012b0c42028aa1064c161dbcd4d616b0b650f15c2937f771c32b05
