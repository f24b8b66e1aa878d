# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 10
previous: 5f7d4b7509a1a0b311e9035050e43612fd33fe8111b44267924a930f125e9c3a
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
      Carthago:
        cus: 4
        generals: [Hanno]
      Massilia:
        cus: 12
        elephants: 2
        generals: [Hannibal, Mago, Hasdrubal, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  sieges:
    Massilia: {side: carthage, points: 1}
  consuls: [Scipio, Longus]
  discards: [2, 9, 12, 15, 18, 36, 37, 38, 40]
  steps:
  - {kind: next_card, side: rome}
  - {kind: activate, side: carthage, n: 1}
  operation:
    side: carthage
    card: 38
    is_event: true
    activated: [Mago]
    assailed: [Massilia]
    miles: {Mago: 9}
    worn:
      Massilia: [9, 9, 9]
      Massilia elephants: []
  plays: {carthage: 5, rome: 4}
  clock: 14
  marched: {Hasdrubal: 14, Hannibal: 12, Mago: 12, Gisgo: 12}
  seat: null
  hand_sizes: {carthage: 2, rome: 3}
  battle_hand_sizes: {}
log:
- - card
  - {side: carthage, card: 38, use: event}
- - activate
  - side: carthage
    space: Massilia
    troops:
      generals: [Mago]
- - siege
  - {side: carthage, space: Massilia, colour: white, die: 5, modifier: 0,
    n: 1, total: 1}
views:
  carthage: {hash: 1f292a7147316c614a3cba972eeeaa533dfd284bb5f99448008a88c97d9b7436,
    box: twttMoQtfzkwJItqxu17e9xariPx1813o3O8ELtKd0P7fC2EDLqfbmFg0mPiLzyeKKEJBbij
      nI6v4FOKg/QNp8MJN6D1dKC4hTpoe8ZV3c4ySfVuBTBKVzL1CcCvKuRI46E/R+S62SBLLsxe
      v8zSxDngtM1pPZeSyy+YCx2iQSOonquuclSNFIOSlGjajVpGmrDE9e9Ktfbn7jsTIXi7bZfs
      t7nfiXKjQKXhB3m49i43UJbDZf7ryHesVOA1DZ1oBYamKsXjYuzj+FoFNC3iF59pm9AgeUIM
      /GAcnaBQuUY+qCgVMmh7Lqn6VLHOfq45U6PFuu2IUjNTLEZIYVqB/3xQaMaExXi5KJEFnHJJ
      EyhYxKiUR9h5xovmAyyjAzyZf2b0V1b+R1NXBOY5oJjf+bVB9NEo4pj/iF0FzBcvphixrLMj
      hN+mRwfZwhxns3T0pyafhlFXrG6hD4ut9BmBhr5PZ5elJbavNYQO0v0V31OWP6JnTKvsomyN
      sqJLoT7jREI9YvJaSKTScVZYFNGijCU2KKEa2qltuPjwMMc7zmGO6CtDlVsoXs4yLk84vp0l
      ShFzg3uUCNOKPF7Qx9CxHTDQHlIulgkb2nUexUj3xh66U1UBSU9nfTLDALAJ+k7BRQd+leTa
      /9HjKOry4fEcj+YFNcxUYnw0/vnJ5amt38hA17C+7mKTuegEUY5XAj/CNr4jA4VqX6YEsuMQ
      ZqEh5xdkgd5DB8HAwJx/MEiyrsm8L21oOS+5pCEO2Em8Mri8Pmu2wrVWrh+/YczRFEVb2vMv
      eqG74a3EaZUPNgIs9Q6i0tqPgMPftzdk5hYE6O+m4yku/1h48avTWhJWols+B2SRkBvGqmC9
      o6ysv/+JtkehmTb5p482HybADHFX/T/8UBJPWqlpVciejJdXfPtUsEKnPlOIwG/ppjOXZLy6
      Ax0DIjYYRieC4F3QEjvutY/OOMhtFtiGt8xoFsF4Ka8YZ1KNgYZoIyAvtH33SwOC73QRaUIF
      RLihl/C9LjlN0JNdIk37rBgExCHuAlull5bO6WJaPB8ttt5ZtLg3sPnKaAhh+EBBsPUgdVx6
      fsxy4UjPcIridiPCSIhs/62OwbdYpLe6W0WeR6XVt/8PjU63MAs0bGkU3J7zWWZ5qHI1y5zO
      /oPbtMCuu1iA/7Ctkthk13pYYURIs7HBRPiOLADFkvYoACsr1RLUtLtzVdCoCH3lOtDgPo6D
      q9NJdpGBm2wCI+JORfi5bp19QgeRr0qlb3SQN/Lbt5lvjIiclJG4+34n0mUBkuh4xFvIOd2B
      Q5rJDP9e8rC6T7BJ/4/PW2lAqASAg9ghJ3JTFUq+j03hiobpJuo2Ny5GSHFSHhvdlPe1+0LE
      45ymxkkbyU4dU7q5H2z3f3WeI95ULVKlFxUwegThwnr9D4UAJHzKCRYp7+ac8KCZiNmrXgmK
      +RtnlRfGeggXBZSpru8lU9z/uCTjk+Rsnn/zEjyrWFSUahb3lOldYskE1qOkFuI1cmaJZ6zg
      WnSLuYsmGcS6c+3qnvPEtZZSrVJ/e3SzSVWaqRFYPyqyCtc/agOZwm+uyMzYwbsqGHIVwA8A
      N2Z+ibeF+Ble/h01l+tKCJhycmWGayIkTXDUmDMfiFjvPvg2ZVjw23pFGEnRh4PjgmMLDT16
      wRRvzG0puhdQ35+fXC/N4XvVymy556liMq1Ku5j2eUcHjo3HDSqpweskcIpwL9U0X83fE1nk
      /RTV5GaBUgRTKh9Ixa1HTkphtJ4UTiH1ZbvAQKmMp26FMJs7Goh9UTkvBzOpXIZMGbytX0ju
      SOKkf2EomY6do4siYB01Ix5kxUPbetoP3n+kr6bOzl9LKvc2GakjiiWl+1P+BmMrp8d+oyz0
      qM/C5sHRqNnHeRU7XdCqc7G+hB7lGEPvkySjO/Yw1n6Otr0sboxCXP425PsgNkDll2O40K9j
      YO1kwMikzmD4eE3UHbShETciROnVLl30g7aay+3Pi/BblkvTkmnlcPH8WdN/qqnO04IZolSv
      TEUMSJKrQRz5SbysJPLur0/o23IuctL8zSMTCkixCfiXUoXx+uIt+M8Il+pDAuDrBgOoH3jS
      LIouGww/9qZBunN7laufjX0ANL5qO12c40hgTyHhz1SvDFKzXBXVshTwgRKEKQ9aPoq/K//e
      pnS3QiGbzhNSHvh961vhz3Gxy169sTS7UBWWLth7k0w5G1NP61Ci/IOi1jGgtU6UM45nofPw
      6A9PeD02+g/JSqoJL+a+gR5I/BSX3zovfxlgkJWLEFkDQZJrUpBtrxYob1YYy759KB1t96UF
      mF2Ot9uAxS305RQe5oZv4HElAeIsZJVJT7XXyMDDLcKgjO9Y6GHCTUPzkP7SykEnrjV06vT2
      1bcJQFuK/sw+2by0CzmS2AZCG6eZUg2ruEyDNU8zZ5FhT53uYYut7U59HQfBo8ztDLlvp6h8
      H83Ttn1kwfAPYs9LKhyCZN/06mMEtz1PBLD91DZ29TN9jNB/Os3lesRhEBUc7E5y0OaIpgrE
      UD+Ky65mr4i1BjxeHXbL740gX0iQog6ujC+ItfHh54lbjx7gxB571QiFagA7DLsc9x8qI5q3
      rCevp29lpIk48OCxLzOolKpsAWv+igiHeuN4qZ5BLEaZGkByeYKgidWdT4y7lrzL4kR4TfRw
      WkFPszQAIM0JdUFhfne3CvqGCLrL16YE5WF7UmE3o7Vf8h01yS7sZnqWiGdqVUcqJxUNhzkE
      un/9bIUgvQvoYZnuSqnnoiamtaf6iINPwn89jxii7Fv4KfpyVGuBD+ur69vP3h0Cib9hAp+D
      G4x9em2C+CjfnuGGO2m93K2z4jiv3eeXyDgHj0ilo8qf3gSQE7cOk95kNzQjhU8x4xJyD408
      WybaFi5nnTyU1PbAlg5LsYn6cOnm/7hcvFA1EUiCH+wWzr/UxOw5eDqkHkZ7GUEenrs3SZQY
      tfMBbHP3aQ4b+kiEJ/wjv1AisgoT/q/9482OMfyQCxBgd04Vy/PraoBN3Ta3v9APwiSSj5Ft
      K9WwK8tJxtl2R8nlsX6jAZaAmgpA3i1uRK/Ad9RU/AvPjjUXKxkG4Z5MPK12YT5wEX95mi4s
      TMZr5i6BN3VA/PtWF7xQr2pk+4n3DwQa1DjYjx4OA2bjC5LTPF4mGyhJoZY/XK68Q0hHmGkO
      BTkZtHG6GeeO5ZNKNh2Bk2JNpLYCFSj++u93Hmaszy8bzitwrAQKCMcA9blfoh0tGCGjBBLA
      klvvu4/HzAfBDWWG1oGY5ZQ32AsFgKT3WyLvM/LB6BETp9GuZ0b+xYMk8jjCtl8tCQp7vi3K
      3q1teSyYJoYrxovKXBoSJ9MNavCwOp9IVol326Ek70oFyr+YgGaDEVAjGyzYbKEVKobHg1En
      zohc7PK4WeycRq0TaS2ADcCRayUO831zcm0mGcEP/FiW3gjjcY7o5la/FK2hZYfmTP6lFj8r
      chyzpgJZiMiV0on92PUZD3yw+JjF7lDLySiswNZpN7wj7h8e7EvITkG4C+oBY7Vv/UgR5lO/
      3A27+TubrWwNE3jCy78Aj/BKjnZwmAABQ1A4pQgnydmo7sDzNStWXUINBu9pVch/VcCVRgjI
      dQa8DwVsDAw+067EL5Q9/yzv7Vv+KHpdhgQ+pk7lKrExsBCLT6i+dommSEzk94Zz+O7iPrq0
      k+P6sOMBgKco8+nCTamocNCvL9AJXQUmVh365n7ieRiQaibXjaZ4uKfdXc2bJJvOPHjdfd2y
      Tltggml3g2FM3hq+4k1YDPv4dUuGhCr8tyhT+8822009XD8xH4R3yjDZX0hRY0RVD++J3lMY
      v99N6N/CBgSAJltPNn8JAFoEcXp4sONhVKUglF2gUSGXJbJ0yYZmeXjXG1dTWe2vmzDx/+6c
      0Kcf+/up5eN6WI/fDxhUrWSJb2hzMTdpQMYkBDSDl8voRVmKX8KiT5OPhipieC72FDE2Ej2d
      Rr7NQZo/yr7cqthJPgJchBB8s/UbcZx4J64IZ8xvsPC0wqizSX+QAwfgeLi256OMVhqYrsQi
      e5E6lAgGdjntAMBc287vDqD8z3B2HhGtEQJAS6G2mu0JPXsUJrGTCKsL4XpHVa/taHXLWnGP
      bRbhFM0e6pluJjrsDo70eweVjSk2hFTtILX1aF8eTDDExi7ECvOaNdJ3AHiXF0ZwhgLTk31o
      kKtJI6L3ol89j1X5NeiZs5ZjX5ecigGLxxZbKyOtMK7oKXfEJYjyzOBmzZW0MN0g}
  rome: {hash: ee876edd2c88ce37fa4597dcb07433b5b289b1c0721aa9ac66d0036cc022f72c,
    box: wjTIEaG9QbCMWgDysQURYf+3J738WWZxU/iAbyvjqBdJuvCDRZghjzfGbdxnZq5TfDuPodgB
      qsgTQ70034JvFD1kWIeJqOCeTJ9bNwxGdyFOEA2lRJnXCjuKJbFXdXan+P92e6pGmlVY0ye4
      vX9Kz/AEyY3an55+FZNXuACAv/6WUBQz47Z5JXhwvD3taamdDG7f52dwkl3SM1QBcRpPbsQY
      /zlQ+C49A6IYAzW4Uf1ta9ens4G/oj66A/g9nsLUP8HrIIcE7WN4Y0Y+HA9Tsf9N94FAOh1S
      m/0V/oFHKNS+Yl71i3FtCGr82nSv/u1BzI+aj1OhsIdNVLm7fF5VjeL5bIlIqQb03xIbkjGi
      +MQPeGeVogSh3G0zLb+pWaJgCaiJNRjBgvaXc4j5r65NxR8ZSCtZWaAZuhmm1SjfR3lPWQus
      rQvGlDnV+FC/gCM02fqE2uWvLr9PyYpjgvw+JO+n6MATTq1alhPKT3f2gZ2FSqST00/eivZt
      0Y+JLVY0/XE70WR+pXakmIENNxF9RkgI4Yv4cLaJEbJ4WL8ztIp+w+Kx7bSzajGWbINqgM60
      SzUuEBwDFEgI+45OjMCXu4aZGTgCCaVFVtQvl2wj2tx/eKY4HFf2DhyC6H+PTPKsugNltCC1
      A/GqK3JhgqdKDkVoAk/8kFjK1N5MHF5aLDe8eS2TJ4Rk+hBym3fKW18DGBl/rfPkZ9znO8ut
      l2PoLrQCnhG/yq4VRvuTirKpaYD3gVUBZE0wTzm1/WOBklCLwYGxOb0PDolGiB8C8DDlUpd6
      2u5gN3TOZcy+WqNEjIj19WN5F/6a/Cbhp1ANP91FYzqcZzuOFdNf34GsvAU6lpUleDYartrQ
      xKrPWq/GO1fFaWHg9Fdesl2PWn25K6gM5G1VU78TOWxm0GNaV1ciNRkJ0IcHdybawJMXUijz
      d5OL0I+CGtRKMuZrpnnk6QGBEmyPyqx6rKTR9HUYYcEI1/YUdteXBvMEtn37z7PghwnL09iu
      juPnP9QGtgtT8gEtJW2VyamOdMoC9uO9YfQ99v9VoHBX+TFQUtEExOZduMZteGbbAUX9lWaQ
      50sFaH6t5byY8Kd2oRQJFpb+R+0XgN8i93aLJ2RrgOrz2Mm8J53FeNmOZR5C6kQImIhXZThq
      ZeLxYYWJPC5/1JOUWbYCeueYY4DrqRnLS3kZdxpj3r2lpVZ2pLuovkU+lC8pGwP1R1qv2QV6
      lgfGe0B1WklLLgjEYxiC5FlodRokcizeCbpk7zT3+O5SY2igMmyWmaAEqyBIoHG09CNRvFSp
      gsg8Rl3QBketuivz+mXxb7wISulGUTthIghCtauNm7vkb8wkfxfyO1DUBApVHVOUhzED3w4M
      FV3u37uBnQ4/QoL7bbfyONklHEGs3rxBjI6+BwNVaIbEK4znDSti3nN/oaWQdJBne4PtcTbr
      5o7H/3a8JKvpMiSuNNnlnDb4or2kTDeK+DS+U/DvOPuqbe0+tIvrtc9/51kAnLY0GQPOBm96
      GM8EQkKQdYVFyIG831Dgb56/8VWb56wGpVyzWT2HYxtkUkNQFNPAuorenB1fJ9bAcWj/14Pk
      qkHRKECbkLUY26DYA+8Cldj+BUdhTt9MeX/gYtRHv8sMpWhHz/Fl0lka2cdqJc8WdBFxFyEI
      lXPYoeqywVvqYHVLZp28MRN7vbnObcy6BGfi8vcNUOUyA4Qkor+z74YMASO+KcQS92OVa/jv
      E1fhIfLi2Imk+FY8ov5JjnTzUodgFI3wmh7lliNxKoAsX9/Disf2PdLvzKf3Fk+r10hzdkVe
      zmMOGOn394uVDZMiGsGsGXKeWcY8IT/bhwNWf3E9cMyVUD0dRyR59O6n4kIKnRfSHd7nPw+0
      iDhsO5mSTLUaRS0BY1pt/hDO1XULkgkxvSkR7eOwsLV3Qw2A9HEY9YL/jboh2B08NO2e+2j7
      dimX4HbpEHCmLVEnhXqL9lB0e2zgmEBsEbfq9Z+JA+LTu12dG+NjiTZza7/AzXWm/tJ/tXy+
      0bxHaqB+nPcIYfal5PWz1hh8iqAAuzBXO4xSDym/96d/eDG6FXVrVv9nUZFr7J51wJNKSb+F
      ApadXsz2jLoqCAob1Ilhi0p5nXTcrkJu/vesRU3y2qZeU0jsm9ALM5dAQtkR8BdtZWcdQtNq
      mRaaEFLb63+70ePvI2MIi+evdqO/VXiCo4SKkF1M1/n88wdOpAAYbx68MabwuTtWqYjPmraA
      sWEGZ60rTge94Tn2TtIFJb21WURsCLRH7qG3laV/RAk/6vBtpYKpQqlZffb8FcJq3kbsryY+
      QdMs9HtyxsYkGURuLEEuVJnKQ3HQp4RlSpaoj2dcHJvfrBTXL7hf2H3eCVoa5h1CyLDt63Ve
      E8q2hLGT3mDXXHSQUHmiN4/Cdv9a+aZ+6bWQ4LGpEc4rFcufOMQ1/twdoq+o/Ot6pmq0VDsU
      ggN6q0VbpRd6e1Z/WLtkuICo9Z3HFpdchCvqQR9PVE+V1fKLvb8KxNBAP89sUENZpqHLEl6n
      cZQYynqy/5IDxwsX5dKl+HcugJXkcVa0dlU1cwnlv35gp5sfpazo5M1T7Fe+y8z9JQgpHKPf
      xTGYfpgpmxJysjO4EHKJUhlQKiy3ZDvftXYM0Hq8ufBWtezOjsKcRqkQnHY6v54BT2lNM66t
      w9/7WL9c3EVdVCSrnt2WT2TCYexLUoypYtvzGQIwzDPYpZMQEFKg0xI4/GRXsr//sJeTjXgF
      VVIOCsbI65pTFnuyvvO/b+QeOnHNJ2S/r4yMATpyh8S2CPFl7qvGclmfZLJhrmwP9hjh9aZp
      wAPBqeSjzfFhN9lOposdLUMAIm9ucm4GVqdF7fb053TYi/B5ogfCfzU/jS3JG5KO4fkQjXGG
      +4dHMMUfmzeJJ/eH7VU9N7G0Sy5BBGqMo6zZXmfSr88DG5sPvhrQNXpQSNYOVlsvgePmKqM+
      zxaMk2QQ/4YjDGfb1bqFMNomQxl0PKVrol4A8ZR3jk16UXT2OyV4yick0dRgHNFV9sH0Vj3k
      l80bvlicECauaF1UXDYw9CYM9dITSZq+rZqoPTOFwRCTarBxufkD2QywbmB1bTMA60DE9az2
      l3m5L9CVNntAvPqN37Jfewy0JIT/00EwUYRgg+4yi75GEi9fOyxmAXVHp060qDo9xm2Ncnst
      MPYlhYXbIKb7s09XhN8JNqVZmm4Q2LGJy8ym0W0WTi2GK64H2MP7cwAYjlUXgJOMDOsefApd
      YjPg7fV6bESekQV/RMdzG7ZwE8vj8YxqpoqUvUW+L6S4upBMFUZYsWHB8KKxsrkWv0rL0yiN
      fHcI38Bsg3y3CZ4v1k2M33LW9aOqxsg+CIH7fW1a35EUA4Q60+C3dvWP/QuKhPfVdgYbJGjl
      /lfChi+ZZTakqP9OgswjxaJ79MwIe2xg8DhZ0gcNYtbSJatqkAx26F53pJFKZQUGG0jPc5O1
      1mdO0oRgMtj1T4XyCeaEJMhBA5NEcbOZfiGjf0SQmPQq5qPblTByVyAhJoPuWlyyZK1GVf1B
      XIPXhsnL2e76UKDZYdDpfHGEHOIIHPO+ATISBXufulJC0NXkIiWV1OknR2eGcO5SkjGsU3m7
      WEQNAB/jcXTmH/XgUGl02HEz2s8GsWFuN/2ApkW64Ool2HF2CCF3WLJaK8SJdVPITrCXslWa
      L+I8gdp5D2FFPwK7YjII82jgmwS/3hZ9WVd1zKFDdslwuQ64rQ/1GKHRG5VL4TXxDKYd8wx+
      hM4mW1BnJ7bYvYSWmVzLvCEXAhYUm9pcZ9GOij3KM/gb5QE2ZzKjRhyYBROJ16ko3fpK7GZS
      +H7mJR619lGxYNdFKDzZX/ExSswfDk5ELz+TEIekqlZpqJw4vmnXvjtWzfmoXZKIIQuCscm2
      DAlTcUiCPrpNwDtE9HA7eiYSfT2sd/P8YrdWrYltyUhsSEhqocrarMFdhpq1e5GRRWNlAgv2
      P2PqWOAWM0qysiJb29kWZ5R8Zpo45YdqlaNTAUS6bBUGnnOtSwuRuefT1aroJQx8EBxsv0dv
      W7HLTdV3Yi6aL6dag32TdhCLB2lb7enedWLnMNOvmH5YTuP9Ek/RLMstInPZd0Xu91pd7VKZ
      Uw7xerskmmXas1TN4sNft/wBVD/AWtN95zQmqJ83zkuNchi5xMuf+xxULX89zJkPROIL4TWC
      QHCFM/hk43uLN/L8g+bA3DyPM6Ufe8tLA5oz5Ko+x0GP5q/eDeskSnCx2Mtiv7iZTeHDP8CY
      j4STg6lEFqiSE7+GdAs=}
record: g8leWTIc+7Qj20TkE3QBrcE6eDlCJ5SmiLayR+NAkmfQWX6N9LZojuRdZ01pJOhIaLYF+1cx
  pB9C6XQaGYfsvIzBuIiVawZBaCpZzgelSrZNlgK3G0DawCVySFHPuB6QvDUu0oJq3Xtx9Jlm
  Ku1UkH9909XE3g3TMBnCVvwG+l5vL4B29pBWNx3Qg/lFO/AR7I19nVFYYxB3s1MqNAajJSo1
  arlrntZPWagGfnpwblym4P6YT83XBYhrqNATYuFJD9f0g1vYktl9nrnriCpEVfwSHuOd85kL
  hAbN1fT5VyMntAp+rMaZG4yNMDMbv21KKiuw27fBPv0S5BVGuciSUT6t4u9VFUebGvS5UZXt
  vnGewGWPZIqquMSHryrX6uosTgkotOIn0Ir9ZlyWdZI3fk2oibX7iSd5J3Lg0rq5gFK7i1JV
  jWeOADgghIxc9JlYS4SRnrjecGbOthhNLB9P6xJcEXAhGuk65a1pvfV9+SsJtLpYi1TIHJdk
  UhDavAJ3WZhH+BlXDpIkMgrh4x0ChQW97tu/vVzeEQSy8jZxUeqbj2HHcd+Fdh/UXB16QJgc
  R4G8X22DWPnI4L/A2x/kPTBNXE7goWSv1MsnQqoKeRtGodlufPso0vmIwIhTNoHmLArKxEJT
  oV7GqGg7CRiWT3DkgMWpDIFU4RnT6wietS5SK5QYwvFzgt1radjsRkWI1LubREDXB4hU/3Wz
  U/nJ9FOsKxT6cCHYUtU18n6YuQoTR5238CG28xWQ9DY/mtm9s2ViwCYJMINmfi07bMAOY9Ll
  TrMzgipwv7IIQwGZsRC5wqbqM2CQcNh4sVDPJseagQ4blNhb1KpKQ9+geGv7x+wFL1Y3btIs
  9hibSfT6Hggks0AGkFhXpVmUfq2HKdAY3xQbByajE7RNCw0eq/26tT6SUsEg8VObtEm58vSn
  PFgsRVOcr4K6bZY84wWGLiT1zNzQ9n77PEnx2au5ZA6L2w+KlOowARYqF416G3Fe3A/syQh8
  yPmMkfDXgmeqGTBgoe573fTD5gGRPfb14T+pVH7UeAauPFnKohcmEVpHEIsxZJ1dA3fBEb7A
  aTlJQSWFe92c/atwN4hcvLqtvAz/zdDc9ojNHW0mFBa6cUUjhuJjfCmjcsQbxZwz31K/hOBw
  rru8W5MYTugieA1n7tZZrAlmVsaTqHxg7Slu2VqL6xEs55hcIN4VLpjX6vOzvKzaRjSyeKjs
  YO6R7S6KbxQwr5+EI0g2UdoGBHLqx4mk68wZ92nG8czbmiVVD5xPiyVA18LJ5Sqp+a6KdLaf
  U2lgD6SYRMMhmkZ/xMF62D1EzFF6rDJZUWo9PtZoZ+4S69lT4mxVOb2LRN8F3MFfytMV9Xzx
  jLlRrzrWBLGh0kHZwSDqYPVzyKasq2h5KGMS1graXVnJKhP+ByblOzz5FPHq9ZoweUwbc5LC
  AiOq96XJEZ3zUw5iJmHKz6tqWGW9He5s/XtmCK5dmR337l0lV/rVMSn5ENjgbeGAehWcRuG1
  9xHgAM6iJYQlzQEWhLNUVabb+ZZLCMtgZPBJTi5Yr0FsNrJ4iIlg6NQv+/1BqdC9trQNYPPU
  Z5a+XeN+lO0cJzA1U6zf5PZR9dwGvdKha7xXVGJemNy9BPuUb1WxB2WFAUJWKfYBzJJjAJf/
  xMmbdtl5MAGOLExqewJFqRWq7bxbW3lK4dgOUxPy1JWwrzU93fWs2E9NQVbGtRfgNfB0bN6W
  0TW/iKjTVGBk7Zise5L0igKx16DCDisvNDfc1VSiiJxexSGVYFQP+49FJfueNPr8FH7566Nn
  k+cNI0PbVe4YOM2/AjIKTEKDUx9Y0AhwFNqqNlBK7X5qLzwrunc69zzbXazvCm566tGl3XRd
  mGI5NI5yG1L7NRwj/pmetw8Cx1EW5DFE0gGZ5SCdyvY0PO8XDt5X4wYCdudtWbi1XQcDAJtD
  VogP7NemufM9xzGZ7Nzx+SkERsUdHk5PVJPJ+lKSUbAp3qvRSm5jlKybCgXDQXNYMGIRTVe2
  ANtki0SQhqUTm2houCw+KtdL7HyDnOEJxXfBTcXFh4asz9BBe+o27Y70zQLHfjqHiS9lt6cm
  b3ZB6s0DM1tq6aHCsM/dLzZ8mMTqCnWHt2F2L1liJqWL8zAMBRMpw2LIQuGMZESBOqN0Ug9G
  U41iaLDfqMk28Q2/6mgiv3tmOu5bYguHchaVMIRqOfL2Tuz5uz7dv+yUJ8chOP7fE0YTWnuM
  wTiyEzu/+QSQTB0ONE8O9JqDMSBueOOLmaxu3scFqobg9bYeilb8doHlzTKJmp+8pElQDS51
  Xdow6rQiUI3agrYwSbpfZwvy8Ph78T3j/sHrkYn4zpl7lJFmapzXeoCWMVYUdocCZy8yzfQm
  uV3K8S2lEs4+m6e5R7b+FgPqea790OO2urEVy8RqwgMapsI5sx27zLywiuMP2enYJcxCpQuR
  /hnMlbQyOTa3vOKNhHvwErS3PNsOmn3/NFZITOiPRGgJg1bR4SYuPddBHD6ylC+a5pQAmqc4
  2gqDbx68eBsqp1RCrgWYRTLjsEaEiZ8H3WEU5LLNwRGsK4oS0cgR4rupnHnXQ59cgx+gNKrv
  9bRP5r3rpvDIrdvjgR1x6uYgEoPLtybGVwXkrDcXkh7+SRWaVDmkbi1n5Ir6DwgnILzg2Dga
  a3WND717LNrv6BGf/tJAhGqdw9z14XwA1aCn41hE3X4B9RWEAzc4BBNNFyHan//kIsEyNAh+
  OHWnWiVYSspZS/2aUDilTkAO+6BGpqoYYYXSrOQGuo5F03THVFKsYIh7s9BerNqOay8OOWKE
  q63FDk6EyK0Yp1yjCU3zrl/JUfe92MhMT8mpwB3dGQyJNdh+ZErAgq1hwcF0cBCkRduqk8bD
  +Hq5lrBuVaNzXhjtB87RBlZ1dFREQAknHfDfOAJ6Icgr1bYS7TrrJuDw0lErPVNR7qBmAQcp
  egs3iLnA+TnlhMI67FS2BF+ogs+kVB8fN8ilkOoawvPmjfQXtaR1Ln9QaSrZnqlcgibg+i7q
  pI7EPVctPlWlUa9Dy9lLrVu8dXrSGM3TcoO+HvJJpFlU0FBZdUtwYFdyeKyHO5g84Nk1G11R
  sI3w44yqOus2A+Jhh7xskEl2C+ZHe6IRBGd+Fgykz/mhGrh3J7SGRS/fqGT/zBACnsj+avwk
  JhrNYRmqaEzxaeQBn/96TFCsUg2UtKm1J84KbID7fZzkQK52nLiZpx1PSeQfATIPUaMs6hrv
  F2AxHI3KaylFh8URfDuJNnH4HGA/zW7SvWggUAvLe58qA9qIv+w3V5M5SuZvFbVwWBOZJcdm
  n9FZvPPve9Sn3yNmyRQIRPiOeYUJFCHDTGiXJgw7+xzRtcn2IdSAagX/OHxa09V+9+vREVLM
  lFQ8/BvgILyl7jJhxI7xXHU+Flm6c4SmyQeOISAecDppxygHNjQsIzgBAgSXfnuiKVjDC56v
  9PrhBeyHxX+vYppb4hcb/EMzq6U9uusj+10oYEOkSZK0bTBVjeY6xsTcGpCsjbDseY01H3ks
  81oQuIhUEDN25YiTz4sPfuxD0MGkAPjhOqO451rGMOSSNAdUAwIZCe2Rp+tXaNKLecz2X3Z8
  ppXkIdhM5Qq4uV/i1fqw/rS375hD+naq01JiQ5oLzOGN0TPGzJSngCp6R43K0gps6E8+PCIP
  oecnkaGLbYgBKvGsc3FfrkdxdkXIRy/kniV5nk5hIvQsGNkOuMNdbg2TC2HVHr3HDij43VCi
  OXVwk6Ks9V92D1R35nccHjsbko4zh6+wQB8ka8eiyF+QiXeQTPsFHDomcCmAhl5mkZ1cq4rS
  Uh2N2Tr4Ataj2WJ4Og3LQuTus+ufLyx4mVa0aVWyWU2kGL5n/s48NyorpoK8UdQw6XUnZO9a
  z0IXpk5+Saem1VAv3wzlwDjuVNqBgGwSjdCQhs6FMHgEeX6h6Fr8fpD0Zy9mQGFklOisznaG
  PEJ9j+Lr0LJBHii7V7547436eS0qk8iel4bil1TFDWV2090oD8NR9coG0mb7oMwypVrctMSl
  BUVe0iazKPTzy1vGaM3nbeIp02bmh0zux37y7NDwhahVO6GxC5YdGawQKQGbxIj1m9ZdgN8G
  AZn5JAiJsQIsrOolvRgUfI5Td0ZwKtJx46959kRQ9Fduz8eZg/JY5yFIXdIwc2Qz9AtWwYAK
  uUdXs/w1s0OGGgcachwZzFO7oKo05v4p9AldZYOqkAdoqwVGZi1dBpalQRkHQLmMNHku6rg5
  bP93wZHzDucmJYA0lj5AjU68aVNJoLEfOip1zarKqCdnyd1mJv31Ot1hTnMHZ5hbgfVROfWJ
  LjK1g4GFC8Jcx7rkBSVI0miT+SsqDe5Y+K1aU5eC+oUZ4CXOWO4M3vF+/Ax0vrFaRozHFiz9
  rGMe4WJ4Kynwj2kj8oH7DXF8ugaOrnxGINoYY/AD0CD5cjaG9wYqdaleiFZZPH669rX0YudR
  k+DC07YBVAx3d966NUcmFlFBXg3Og6JYhhrw+Fo63W33u7AnQhVL0UfUk/IAsZDqwiGy9HDq
  6BRHjuPCeYoy3Xb7r928fvd0D9Jgx9aOxOzzJqKPb/CvNn0/Uq3XF/xm61xAAiTidf9E+T64
  taeKUZoqdGCqGJkh2SbYa9bj7UWRmdEqCBDC11VNLkNtF7beaEpxnY8axBry5L8O2R2GYpWB
  gzolXXpnE9MBngg6tKAm3o44+efxn69dkKgfQH5GFRxGQUngf9SXCBSqS63y1iWjLq9mnjE5
  H2eTyHtguji+dgMs2q7ck9roCilvP+amqGXZ51fET7ASEqM6rw8AyZUjhFeCKRW1j5arIvFE
  +k+pxFPXgWrQQfx5myNlmksVYQ5NLH+iS1gH3Y+IxNEUHdRcirlkz7gYUiAQ78PzpPxkn4l1
  VB4zxPJqd2XTT7YtraeouxqiNUA1FmLatjV6rSWEYRsdnDKlMUc+VIg7fGXmgArx7iGcJiwi
  BDhKHNKKIALZZIwz1FvgG0SY7qcd6SE0RWubGjrbhigzmGLFZorzOmJzG9cnsDI6zijzTHdc
  LVyh7+Wc5Yp07e7wEurgv3V6WpsmICTWwj7nliHIZugWEUMa7Jl2DfuSevFOsFYZx7UqABpM
  y8aXv0X0W1fRnwjmG6UiYV8IhuICrMnyvXV962plntHSfWugPP0/JFJgBAQ76tL2AUpY7Inf
  OmKQl3W+VDfHop2Ukgf3mkg5uJGR9/TFpHcc48KZ/Ocr+QCL3ZWRd0pjxsnnUFjQZ6/lpOSX
  pTru5rgNLBtzASfAdlhwvq7gO4fkWGP1Ka7MJ54pu6zzE8KguShal92XQVoY6xgVPx8BOqy8
  yMkUlsbtqJVi3ymRns3BBq0PkJAq2cDL2Ccq0bhIjW66VFBsRiv/cSZpKDUlaTqZmlyRufYG
  EcMdnl8UQcJmY4RVNNppsRWk0dT2FGKUhaGLsGEKeehaz9p8KU51mUdPR8GrWA/E9z6blHx8
  pIxwWyGdsFga4eJvw8CCZLCA1j4YhDTSxYB9Ay3QhciFIJyAEHo0PwBo1WqoF0X89lgEZ3sJ
  /dt7q0KUAn+A7l8TkqQeNQm7dtn+XT4iKpwi4SnxIiGm6Akcy+pRsxKw1L+8YBJ8zIPdClqP
  CSoFP6MqkBp/X2XqeFj4pgHjT0crxRAGzTOGKEmtM+Rh6qlycCVd9b+1FtRrBfMV0FxbKCfb
  sLrpI4QYq+S6eaqOCvbb30SapFRB80M3rxhyqAaO94R/Z3viFKgvtoYkxvqoKSGH4mtYttq4
  bZLXTLwrbLJD1TNKiqzJqeAcX/qlEF+rDi0VM2fa7qN3Pq35Rg3VDCVN8f5aGLRwB6DcIw4U
  m7Cqrx15Tdgs/+iUq9bFYKBGPDf0SqdyEt1aaoRWt61uxTUJXD3ixak/6I2bCOUZw2rARRi0
  l71vkJtZR2/t+PirGTf+wnQjqP1NHrmmUh6w13SCWE8WAPnP5r58ptFxVYxvxAP9AKw8kqCT
  2x6IAaA8UhCuTf8vpanAGC6Ke4GyQ3d1Kjc4BE6cLnlG2PEUIp2vEBtdHdJEgS/xdW7mzj6+
  rmRRqccL+sydmITRJGUwTPg6chE6HGgzFRoLpmPFJObecmTDyUEhbgzjNAZyI+7vlGMUEbXW
  uQvzusWP+TTca+i4F/qOPXNQHU+m/M1JNK/Daywx3WsSz3QcYCc9umwzTJZrn/cfvex0NehO
  8v/ORYxTymOztZtvLNltOJ17P6McAheqiNxbt2nF/VXXQaqEz77mgSsynvOMnZh778deG+3M
  vb03LwuhzT1X4K4bCoP1mBrRE4mZPDhMzcslIMBQJpPAMyX0TZnIS2hfX837q0lMXZT8YsMq
  sB7f3n4yJGj+wsbsw41gQrTg5nK+1WOWFwNumyitbk2QjnOgnaqrJR2Cd51JnqL2E2lyJMrU
  tXwSAkdHS5q/+Uq1XW5JJA4u5MFaSwo/HmB34Woy5tCqO5n/hakxcAl6azclnXbThJXY8Snt
  S2LK7g+Xumbxiq5SZpPP8afWEZKuJVQfjcYIWbYWFHA6hust+xPPh8TXzrVJkrkPqUMrk2eB
  hGEbKP/H8Epz2ksBdSqymcPR+llD7QtCnmKQSooUclBbWcLrblNEfj2Uf+7JGsuG3Vl4LKsp
  deu+wDmKWrCxEqVMBVvmz6S29RaOfrAc1s6k3KCRUdEXvfPbIGIErZudsj1t6FA5gFlmvCKb
  Z4Pd6YJR3dUPZLTBDBhPym40xx+w8UXyinPDqiav7oXqWNpCV50d7ewCtNsjLYnj9RJMSNsX
  v2/FTLGbbcZremejdc49m/WMDP0jGOi7BjSbGhjSymXzweDkn0oywLLGRwGto/F4ur2GknSB
  qvBpAk4xF6C6u+yYV90vaL7u6f7EChIoqdXkzI8Ib9fGbAnfDfP/NPO6toeBsUkAcc88JVdP
  HRVEd6M/fxln7HRS8XkZSOzMO9fdRvUN8QqCJBLgQYZ6C892Hw6DjtXT4TSJiQ9QrLwIFdCH
  nYi//RSz7LnHRj69AsDbQVqV5hcGPpBtGgldW9KxCiKqnKxpkvoOX6IZwFNWWNwOf1xsmuAC
  0hHDPtHDSUHcikp09K/kO/6y/ZY2DPGkUyMsugNZsnvG43MxNbHUYG9CEyxw3a2q+UBRBXJY
  vEkWQr63E1p3qtaZvlFcRiK84+QTL0hNUmMw27k1yNpYIdObAzU5ZugEjaDfptvUciXr1+XC
  9DfqkEA+C/+AXvaE3oXHnYdUSXLTEe0MW25o0rKWDALrc8+ikAsLNVt3eTOxb7mCNMHRN21K
  T34xfgClq2mR0Rcfpe9TxzzvWnjYTpUKvvc5Tv/iBS1kAIZFgThCcXDsZwqFeYsfn9mB0hMF
  3f1rLxW2/H3aitf9DpyzpcjprxzhlQO7WkyFuc/5CR1zvRhXAPLL85cE2jlIr4FtbMp916h1
  tsLTFsQqKpSJniQHc0IIy9PqfKXQNyudvemHTLgeI682IrN+Rlowd7tu/dQpXD00MhCJ4aSl
  hpBbX7Ln+Xp6ySyzcnVYvxlpnFvG4ftTIIEtsru2kYSD+Q/jcZUpP4tzZr6uvAdPj/bMI3ue
  hoMXKToDU3JSHLXBCHyeBbdTIQP45RFzC5hySq/uPPOD2onMDhh8a9LrhPm/0cZ7GWkC5nrU
  dGawBXmwNl+XpxGTXiCiBItE9Dz3q0ahp5NpThdTIvgu1xmxcUYzmr3639RK5Rv6Z2GJf5u7
  br8bS+BY37tKsXHYB3kU2Hpn8JXLlSIyQfGJav46UJwNjERdhcdFgweH8ToUJUPc+95ZDC4S
  7n2v5k7bIP3tGV/VjAzh3Hzh5AD3yElscWDDTLA87J6FTPENfi2l7ELtaxEDlIdHyMIbNk2k
  09JGFQBCXNrkrAVb6s+MZLXlJyNrxVZz/rEOnO143a7GNtac/ls9OgS3xunYdFs0Qi9mMzNC
  pGB2pBbPNX6/3J1S07PIfB6WHvdLacfm9PGjxdijRP03MVHDYKue7CUo3eE7VV45ZFQB6R3f
  UoUpJhsTEui7V/NeXSJZBZqqJjLvYds8tdMqIawxjvwwmsY5AxRJbrAZNH5UeOElIpMU+R+M
  ktNyHJUN1oJSNH5pFN/CTp22YHBqU4wanOxTZHdcP8rzgWc4YZ/IAYlcptLUOwjDvY4huLzO
  3WRykSwWj8RE6+oiZ2vQmBE95v1/cm06VjDHZilbH1HetXWNni3xQoBRD81XT2XTpi/25DkB
  WyzuXc3MgWgVireNVn7z0gGih3DaLE+3QAivkCs08aOGSCn88hfqISwD13SJFy/4omKxv6m8
  nnWNkv+9E1mDROSDLIQUQxdZAuvojiWisgGyvIKqMaeJGAN4AckGEe8TykpKXH2u1Xoatmi9
  Jd5nJJSdzp44hky14HIS3/xlkZWXgHQ7+jESznD3owa69lpbmPTQ7tw4Fuq08uY8y/IQcKJn
  iyNkZBh9hH6G4YzYmvT2D+era3ZthHOpXNlbRU6QRn2B9Q==
signature: f3ffec38297c9f44a6b6e75009c95a836bedc2bc4943e377e27f6da863625d52ef156c757d08c1e575eb884974aaa5acae87741628af1853027f093f894a720e
