# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 7
previous: 05c20553de9a5a2c129e3cde73ae99159becc87d658badb8f278bbd6be980d8d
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
      Narbo:
        cus: 2
        generals: [Hasdrubal]
      Massilia:
        cus: 10
        elephants: 2
        generals: [Hannibal, Mago, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  discards: [2, 12, 15, 18, 36, 37]
  steps:
  - {kind: next_card, side: rome}
  - {kind: card, side: carthage}
  operation: {side: carthage}
  plays: {carthage: 4, rome: 3}
  clock: 12
  marched: {Hasdrubal: 10, Hannibal: 12, Mago: 12, Gisgo: 12}
  seat: null
  hand_sizes: {carthage: 4, rome: 4}
  battle_hand_sizes: {}
log:
- - card
  - {side: rome, card: 36, use: discard}
views:
  carthage: {hash: 8918544f6f1d24baf7ba2ea3bed7d462ea6028cb6e1b8313807f6b9bcdb9d7ee,
    box: g+ZNVZXvkQhfn8pCpZnXFu/M6VJg6l1+Yl8qqyryQz6A5S6YpqjDFpVcU1S33sxAdiF3d7dx
      LhmiS2BpO8f8ZGGRgW88WidJXlKAsp+S++D1XSfYo+RCrvSPLwyNR8K0LMuGb11K20stKrbM
      e2m4hQnrwlD7C+uI9JFxmSrOqTyhWR+4m/1UHD/6jlq2UdY0KvxUL43EVR5uzJXYGac8uINL
      8NOgYVk9t/x7vSO73ZCdzs7vVRrJegXddrVp95kIZtYPjvpJb87wI5Rbkzp9eQ9di3oAu/OH
      PimdOOUTagz7neaKN8puVmwaEcGEfsRYtm5aNGF6tfpwveubCMSneHR6roKsA114G+pmzRd+
      GnyO31FgwHUVvKaFLPn+eqy9P6+29nWGcjgQnxsl9mFvct0mPWwlvAnOZnEQ9ltHXcOe0k6t
      vAfnvjjoG3qxc7Ze6iNfwyTlxtHP5gnzKxl8tkYSpn96f+JPlValGUkmTOuvEoJ24CnyPibQ
      3duF2zrylcVCv4D95sRYWMjIvm/cGDAILlWQyJBWanhesw7WCBMLi/k6inFv6ZCvjuTsenNq
      etqAGtvHlwPo3OY+GKs9vsddIDAGZ6+XWvETAci4EmJgJbpPlJBVD62roSErU6WN94mt1tEO
      iA1Yk0zTYHnMnUjBmVe7eu4GNVuYvk45kqrtnGrNAC91GV28W5fjw8wEAcekeV8qqbwJ7Eey
      08SwfaFCWx70cAH0YoAGGoABkBZa4ZVGn8xKBpjyucEnbIMotCFf2BAoqIH3tHxjeZWB+MY+
      +Ry2HGWiCWe23ujEX9dvC4limIpCyN611VJoGaRXGIJKuwaJA0P+LuK4JZiCaGPXi8Bp5p1U
      DzSy6F93yQsQCGgvTSJynBiOsAylKZ9p9lg9/lvf9kzANuSx/p4VggQCNqv6RRwn63vO7Rqo
      Pm5CIG0OmPtxP7V6WO6pypjVF55xHC4f5cVmarJtm3/wd90eiSsDewhxoui3FI5lt79rhFbQ
      30SuWVfSwvDFBA2rFMhc1CmZZofVriyJqiEW+wtJr3GB3/K1FRjKQ8K2tQY+j9v7bbYwPYi0
      PAQDvkdZf4L7eXi9Cfrmx+9s1UO6Za/yEaUCMB6Y9KXp9GtKid3rQdkCacpn7mJKhZxiJM82
      89Ii5Wqcf8Mt4TOF2zq06ywz35l6xzv8Xi83ge7YphVsbVZ5BQ1Omtp1OdARPbQBIPzqAtPI
      cZsAOBPeBS4BeeIp2o95II2b/KSvmE2CoJpYNbrOv1L9eLfgmXs3nhVam6WyS0OKCff++MTp
      ReOVdDwUvV0vs522yFGk926E+grfBFxa1Ura+K5Rhhq1jCUePUZ0BE2lXsKWMyapP7J2amVD
      wMuxbebogTu4oldXiGPz/Yc+12ruiblwS1bIReDvqYd4Wx9Br3OEYGkrcV+8/gLPbMnv0E4G
      za9SXTz8Pl3OS/u3Tke4/u2AzHR6cQEIhgk8p/MRdoBco0jlypzjBCIQAcYAX4w0W4fIZ2nd
      XKKWlUjB+N3zsdoJg066h90BkSHHVguuqt7bjoXsRWgb5UhMuXSRERyvP8iKaWJ+8Df6rGHs
      SpWgHZzzr8bFSxk++xXxttR0F9cKII6I4Jq6lIyj+y9uHPlJltvJ+JkjDy/+0AD8Ou3xwRf7
      fJZUfh3vPX/PUYUlO4CajR40LjLyq+3vUSkT52osmyg0p6EFRNAO6SrJBEPkCR9oEP+GCFX3
      iSeFgDGPg/wCt3vn/CQLDEYxzpDTLEMcTW2uNTLmATg9/4SkE9jAE6ThMFKFxsp8lW+1G+OI
      gtu+ACGrRFFXVQV5bNxBJHE3AKZBklm8J0LIEl3TZqg0+aVl6d/UOD+ypLVr7RDjr3+58/hj
      aD8ZlYfp2Y0v6BNh564cNbYwncglwYryfP3qHUqqEa0k1gaavJ6ajiWR47furiZa/Gx5MSAw
      J1PbHQwW5OcWgF/2See8uaAvkcpyY0shzfo/5dUd8tRvQGC9BEMRwHw4IK4jynMbBNVaw7q7
      wNFVkwBz8pvQOzpHvx8h6J4AZgVrnEsSsoCKJPCQjFKz6K777MJqRG55JWW44TMMO9FULU51
      ozM3dHDnmLWdYb4ZJQCidJXbTVzefadGT9Bs03/3Ado5GpQ/J/uj5p6t5/nC57rZTtqZJBUf
      J3KgvgykiwD8q+dpW3SUPrP4Yc3BaE3soUtWrAnkYLydQxpjgvQAsWkw22iWfI6v6J1atYFK
      opuEKJ7X1Fp4EKALIWmJqDxW4IWuTEy3ZVqpSvKozF+LbG6KHwzpTQB7mbqCMOuuWQItNcqp
      0m5YPiudHUuDuV2+i1Zx6FQudSTyds6xNYKbujZwGt+DcCIILL5qKVw/yMiXE16lAyJZFuhl
      PMSbIZ2DxV6lTYsABkCow4kWDZ6sNzgK16CKrupHDL2/Zhm6c0R6vQ5/CnhJnHD0oyEgDP1u
      d4m1oVuj5J3xc9mY70q7Qoh1PAjR/81JA6nzhQYmcrCMBeDCcK0d6j82VPMiOA8F0/WHFL+6
      vbHnBhtAu8Rli2vMcDvtq8GnoxRjWhHpr/tCtJdwnwJPya3wP8yL8tuqeeDxcUZEKVxnASKy
      w1lLNbxzkhM/sMznlpbDJDz2Wp8Vb7qx7b8Upkg+f8G8E5DW6yMW8xqhHTpSIJOWNcNnZfxt
      Ngn8IaY7eaUo2y/EGqJNZTDHCNCpqh1RD2MVo7/UdXdag/tXWAy2eced4/lj+qDXOEvTEuXx
      CoxtwRUhg/O249YwSLU/vAFLHP+XvWppYUY5EgHxjMLCImypyjfuntmZTaXGYA9hziAi8nja
      jWAYhItJ82ygab0B1WP97/hm4DkYY+cRU8YTlMu7UwcrFA5bhwfME/D9BuPfQvdr7nXq1Hob
      MKDhioM7e6jKZk2Dnm8UZyjTLh3WYg5sIcjTsIhk1el9RxSG5VQg326lkpJmF2KWckwBEKOW
      0xGQKEW5YwTBjhN/eLnUmXBtLuJYPvG+k/C63KR965CFpQVaObnE16LmMYbNu1VkcmH7c5Fw
      LfNVodVHG5BHVA2CeflNOoKz7tc0S9AeMUd2H4SHi5c6afR5R8PCzXqHisedpYtnkiKRViJx
      UXR/BN/wErI9Llw37sSzPfeFiySjt8U3Vc9doNaLsdwPbjCkkhWKInlIlTgsQGEsv1Rmby8M
      vo4blWU/oaVXT2wJrI+LazctH4iB0grJtzvIXlH4WTGgcpHAsRYI2eq7sdP0nAOFuNvE6pr0
      GLRVWB3APtj0T22mIswn9nlpz5xNQ5X4k42VtJFW+tS0tGqqj4+NTRonx45mRFdOItMilxlc
      qYbZdInGZ+fH1O9qcYUAtHDKWSgeSNai1czaqXl7W6uTv0DLioJb47ibMwyTcx7Ltrp0I4Sx
      mXFWtn9JS5jOL7J2YJ2PTbwc2NPYIOGCnqbHRgiuDqxptYiOuSCXdHTjnH4GZ9SmUxJcwbJF
      xESeRDBuXSfvYqE2nvNhTtcZrPKsAugeEtO98xch2hHo9yubzKVKRD7ElDeMw3Bl8DHuwRX1
      Dq4Ya6rKjOGUDnh3XvGJB8zfMP5x58LOA1fAos/PnBUv57SPN1poQUZJelYDg8vLskj6fqDz
      rKplSCbZJGXJz6JiZ3VZ9fnQoacLZ6OmLzenK3X0lfC4BzrkBgVR3Ry6rckwgmIkSzPntHot
      rK8QPrGDEcRJ+IJb349izyyoL6nfniFDrBHIlY6fslDwiKA+X3Atc/BwutWXBZefIo7fmri1
      ppu6b94pYQkV6jEIIsNRDkfh0oS1cGGNr4K3rFjU/WGiVLUcs1CH8VjaHq4fEkwoxG6ONvkq
      Jxf7XMVzDR+VPeOoQJtSJMPErSMtDQiI0stbLIP7NaJOJ8UYue0epfWhPiC9gQ4lqOwSvbmb
      pjmCuKZTLVowg9tCmxDT01k9RsRauCuq0p+FbVbGIdymYZfzEIpFrOZIlzrpxh+5ireQv84p
      iOdYgCU7WfqMkUBB4wYNUtfKTYoyZYvMyWq4HPDWU7FG02YAVDiBBoOsxtatdxrokCW5zXpt
      fUtWJr/QoMJnyQxRvJosW/s2Qn066isj1Lf/neT14Ch9Vz668rqp2PkSASGDIWBjXcvgdmdl
      tukM/SyTt+9fr1DNncij0x3yjgYRw1kSl43YWVNaBjCxZQo9CANB+XykJOsRXR58Oh2w0yzc
      Yns+g0Sr8HzrwfrXFH49o5bqqBUiIyUQbl+oYoLWpcvkiaWdg88KWqRvMcIV90xKTqNhcAmz
      hTkMR7Ly40/aggPG/lYE7t94PQFldtRfE7vw2ax6ee65NQ==}
  rome: {hash: 4d1fe9ebb967c74e23d91b623fb3c3cb5989bad02ec5ecaca3fa5dadf3825696,
    box: AuInZ3G0agUhgj0UagebCMhKKUC/SoZxYirewLnVyWndP4znB41kx24PuoGpEw0uV+8lmaEg
      aUPHr0grQMofmFa18s7bqRfZlMiUGeQSDtamGBy08nueyOhMc0D5QsTeHz91xPIuYSCbDWB/
      Jep4ce4XX8IYXMNsp+cth/K4WLvp76fzloTKwgkdWL2tOBofo42+jl3+h1nJdjDUqFY++SSw
      V366M/4T3SPP0dmNU31J/BbQl2xiekA7iVoEJrslRG+mFcLMfzDCUvXnFTOVByWUYEo73Fv9
      0UZwAsvXaQL1EVZPLPoLJWglyYHfwSkeLkrjZBFNPRovBETUdLxDunQVhWyo896Q4b2c6K8G
      TWrIxNOh0JJDM+wOAQR0eHAwy5fTqDHwD88Orq3j16QWRqSW5ZcXWo5pC2WN6HXOSfb92lyN
      Xx6R95LLlzv2KHY1WnvTP3k9oTpbIRv2sQH/be0AYOGBuw0clYKG6eoyWr81DXrRvQfUytyi
      1Ao/s7iHv7+WM0Vmuib4RxpqTsoxPHSbiqUnqup3AnYkiitmhfExNCVYgQlSucfnlvtmmyAn
      5QcyVFHaoUMT67aSzdRkf59PggfqmFZWecmv5ch03JiMxn9sLJmIKX28NVtYmGDJUXce9OCU
      02ACllPMrYQ5H/q1ATwLS9bDD+shSdg+flEK4iOGiFgxobIa5dsRYyzwDorLrMC7fFcuD0VB
      GAsgJ3wsqmW23zDlYf2qc3zEQE24fyzSp1By8A83XCmwJIaiKmlAsxE5wD11AVtnRxi6L/Et
      CfDATFrLFCjGS0ZcjdT+zCFd2uFE451kmAahjsvLZcT2ZAKxqx+GAXfoL5AvDGbeK+V2LLyf
      dCC2ctZB2rKapjyTUQfGXKkyKDtqR12hEQdx38tGIgj0W9FWchJJTNYED53ADGWJ8Y1g3Kvz
      wfbBgaTNxiowEbE3kdMujLm5AfJhL+SJoQuPYQtyiMCqgokLbZssScasxRNpfmrqGWdwI7qf
      e5w2VDne3AABV/1k0lEpnQNuNPbK1IQrcoPgcjD8x3Jx5pRSS2cBHJSAfFsE/nnubBeU5SV9
      lGC4Me13FucobmHBrDeVat5NfF8uT8A1aRQuBuAZ2eyrv9+UnWPyEu/AxxQwPpEq06w9FoMZ
      ZaykRM6YsOMH4WtwbJOSOpWx9BpiIKlwPePcN6oH/w2aTo06d4rQRR8Nk3xy4W0mC6way7Vz
      U2sIWS2xjdGW/5F10rmMgsgwiNW87LAspJFH0I5eIKF8gbOuxsmEyz0irepdK+2IrfBxenpu
      mCtW4auUMHY7Sg+PNkhmBarBe2TehEtrjQySN9pa0/u+5KN8bbKDZ5OtJ6laAz09gfjHdQDm
      tHXS9vcs8iZ1Jp8Zknq9mdyirxtTRJTWT6IY0JsjbQqw1sOnM6qlJrbyxdDS7NO3qxlIbnEs
      xRQZxHMA6Hmy0RGfSE+Paw0KwDyukX4kTOL8qbJj9fYDhn259xJC9jzgrMY+/6RYOM/akJh9
      /6LZg9KsW3PopnAUORAO59KTUbX9qMUEwyNUhg67Op3BpULasdeCQZwMAVnu3xIby0OGpe5e
      t1NyhseUBVzIksMTvd5xbkxT0VMyLquHqiNJHX+6XzBk9PtySfzWk9F5oAQiL9ZbIUHZQlHP
      Hq0w0ATFRjF6qJzYfN3+6dXAFgbxhvBO06r+IGvuCQE+qZqwqWxHEKHN7XDfgRHq6g8stBJb
      3n+/DP0QnO1O1NEJlNxNaPbYdELd/mdvZcFuMcLcTMBn4tuMLrkzK48RcBptzH4ZpRxienU2
      uqnMYYV97WsC0VOdNd+bNraH+9TZa+G2gMcB7PjbXs+tbFmImUboi9vrA7XXDnhc2xz57k6c
      FDCixx2CYjVr5BQ2G12cEkKDH7NvkLBIpzBWVIMmqGi/E+1NEHPSbVJYNASSRHWUImbQ3+ol
      ACASNpj99+6jMem5TnPwjOEEDnMFxjjSSRYZfdAsUyQ/AgdPACVyRK/H4Z5+AnYN3RzJEH4P
      DP7ivMYmqBUhbibNt3rZPcsmaVIx2OvVtwJ/5KcPWA42gS87iWu16ANm5aSkCwhQO9SbyWNN
      UhtWLOcNj46sFvshXUXZBhlHqT+y3u8zPacCddbvTXFE40cpJEOxPizdK5r68qiALutaDWT4
      2vKfVgep1xGH9idUS0Nu6jhslZ2i4hEqXsjHxnw4dti4oq8MtqoMCdWngQ5z4qSXky1ljus+
      WlPU7bsQ626H5nuCtbvxSPAuyjOT2OYGFJczkDx9d6/kYeS7Ip9VuGhWK11QXJU9aQ0POvqq
      WN5ZlS3MOqHxiAJaOoAhQE+an9Ljit/NRq9vdhUOJRbM+VGrVZO4BBuMH9BdWjdPHGxHbz1s
      gNHx92CxSZnhcsTFMZKz46u08p1CpS7e8Y5v5KQ2lm5fnt3gA9ZlzpJcO/5MDAfBfTC0Xu3J
      NTrRkwKCSiyXdqdNVQ93jkrz45HDJ00kmgeGilcCNXKfVKSh6zh0Ohlp3PN+kwkg0vc89nF5
      BEXC9Rzuwg49nAyHVc+oq5nEcPiY+28bE4Ya+OYPx3kKKE3b+wmcGJsYGAgvbMWzrgGYOklK
      frKw5a7Dn/5RBraA2FC8wcmVwnpB3a6tTfQBdeA6kYNIdoaqE7esVH2JX7TxCrtTmcTQrVCT
      EpXDH18gXoS4i27m48CXe8FKmhofIZDcWjwc/2IGnN/CHVSb+dHRI35iMGE5Wi0zsGjTGG2a
      XPRQa8G7KnRw50JYbFCZdW8SmrhBBIhP+eO0+0HPt1/XtRZRNIuVg/YDfVWmxPcvuwbGG0lO
      A+HxEnx1wuEe7O+EvUmJaB9mlslRW7Fjkj8epwVjq0oHc6VCaWWVzBrxlzdeZG+hA656h6r+
      pgrAaij/U4pBppN1HAOqwuFX4NA20SKX5ahzuoipNdj1eF8AazBle2yN/Y7qxavtSOjPcq16
      74QwUqX2XqN7znwKX296kW8uZ8irx5cAuc2f9LGsjF2zQdYJZDmI9MidDst07TCJJ0v3/bRc
      +qF39mCiLOkQD3v/du2zjiqKzSzvUr5nb56fj1iuOSWto6hVm69IkNppJw+a8Cw40rktbysq
      K8KKRyr21WqZDM8hnxH53LN8ufVqngX4sVF8faIHZgILJXmvrkwKK3iFSpFclaJ3UdWFy+7p
      D2Lb25Wk+gPptWRlY5HOMFVhsaEOOqD1Sh6xbFHIOQb/N+LN/jbuX5yDXbpFfaVPUoxczgUp
      clzaS2vgimFxv8PY7fQM8HqGgARFnSg7YOB+Vb1AThcyMWFbJ0XYK/oMP+OPor2PcpFghR3Y
      mUWvwD9aXM1X4SilJAvPFDmv5Nnv31Il+5269GeSJ4JMeDFDrRaDx9tKYlTi5pW0nejKR5tU
      oGZ0VbgSGspHqCn+WDyFf6oUbkkoIeU2dSepRoyLn1PeN6rrwl4jMGT5ZfF4s1E890JAhkQF
      r1H3kVDs3FrxeLUTJUihT/3O01bHZRiJqqLbDr9eA+VYMOweah/en3VyDumCVYjfaUG6sYgF
      kTN5MGz4ZRE4+/gIZ2jqlvdfquwjS8UEjJQhHFR6R5hrBh5OWhas5SZOdWjCtZaRIq7TnNaX
      ZOe2QYM5ywrIqdyKjwNtl3pgsZLH7nWn67Wl55RkNGSbF6MD0OUcYANx9svI/8N/N78Ttf3P
      MLuJV96jE5w+nM/iVP1XAMq0pRk1QyCxMcz3gVZJzaz3KK0xYNX5XgVauK6xzVIYG/gY6O2j
      efaFQtg6Pkcq5NTwIihUQO6cv/pUjOtMw7ZGU7P9oV7CuQGxAG8IoYQlixWECJp97FuEEVlv
      bbMhNejhm/a7lIV1s8g9myHJmXMLYjyYJ4usuXd7KeT578eum2qp1mZgYt+UcPiLEZpmP9+Y
      Tx3CLCiFubOFqiAZP5W8/KeOqRr8YODFZiiBnROB+/tWZhifVxPboBTgjplo8Y3BzlWEDAla
      pt8FZB8HuZ93CrxRhLJFWbGC6WMzyWyHMRTyoHpYIcbfvzD8U8/H8Tua6gygWORA5CcNBykm
      gK6KTSo2coiEjBFRiuPde+QDlVuputFLs7fDeFCFJ4X99sRErUMT5Oovi74tbzxeMHaD0HzZ
      14GSaw/hicPMyR4JKDZ+uf4nIm6JY13RFamEmC3YHrygVZ/xKcyOCZTgMebcUycNuQDgl/jA
      NrBhhzOje7I=}
record: PeufOPkcdyNycsom0ZVQzUMIzvZcvyjZXBRm2fxOSgWXGVI88UiduPYjjY5Dql8cMVrIL6P2
  PDqIzqAVGOErBMmbDj4Qk+XY6ZtQJuKKPDeQWt4peS2Q+IQ1uvryo8clYAbgulnYPL5yLxKY
  +T4wfUG+Q68Nq3uv7Uhp+pdVOwyuxFEVCyedV4SjLs14k/JwOYO6Q4g3iEYekC3XD5HuTTsC
  8rJ3KFswDhYdEo2ccFj5GwtsORlRz8z1LojWu6nZmKCMmNqNtPI0q7Nwp9nm/nWYBFx+4lyU
  lSHNPya7jL9sQ7mTwTsFeyFQvukJy3lOra3Tdm3xg2KNc27bktF4RlOc/ur5x+xQ/UICi7zI
  PpDZb+2RUwQPOCbcoZ20nyi/cNaHG9w3XNLbCIpEhlyMMzVilWkC5NwW+XV3BCLURsZAMqkF
  MJv8XLmw9bmyPm/HZRK0bEm4x7khxWK91XZ5sjdaHN1KVjaVFoeTvfTC8M4C7Agm42LBGq+6
  owd2AQ4/fBHiWOXhgzZFetagmUW+IicHr5gIbTRIP91ZPm0SzzwpcNpuasirS1CbeQ+NiSmD
  LxTS9XJPCrvDruwzLowwla3+oXYlS29jYDcXxovspBl43YG0wF6VzTSxwHsRY8wymQGGmoEc
  OKqgWv9kO3jG8ToDW2Db+UyCdMjwwZWHw9e11H6/PWSVjoObhEMhQVjc3EfAryM3pUHSNDvo
  nnSy/h3VX9yGDiDVbTJT+KjlQVMolClzYVUiVFQGDFwnvHcotko5imd/vW3xsnKJH/lx7Bju
  x8aUW26G0ObvocijUyZllMFIJubYmO9bve5+qtF89TreaMeDz43RioqbdxXNxP96JnZCHFCB
  fMQjo4bR+PFj0yQnvicVtrS0kukYeKE6M4md4VCmd+05oRI5VBEZJJ60W3bssbxPY0lpVGPy
  wViS9f6PWqhp4fjqkdrYCULxcToTI9MbfkNJF0TehBeIgyUdbSnxVLmXMc/mvF9VUCjaOG0s
  o2xhIlVN2LQ9bMTzRT2UUA/RTLnFj9toQ+TgRW/4qjK8lF54q/d0Bu/1kavnaIJRWF6U8U5Z
  1epZZtu6/kN1J9KTM7VUAGzzOBfo51pxPgNYOKCei7wEKZjxJYUcALXHvEVgNX945cJ6lSGz
  AOv0TotQClgvIlTsU8ouKSVSASmKo+3dVHxjksWHl3OCrZa4CfEZeSbko7HIHnJcbVKyc8jX
  aVeio187bt2rrtbzeqJlYQu0PsOveQz4jHYwQVt0LcNBr5Js/JbcEXKqIMgh/PbIiKUG5yU9
  dWJq8KAg4Tsf+JzetW6sMJ+vq6ZGQ2TRfjlJ+fQsRlpq3bHJFfkEDvSQHCo2ScmYOL0vXFFb
  E3Duf7+Vk6FNO23QbxbAl+MR1RYxqfzLaVqgzDClZ3b0EMKf3yXv9YHTzA8tI1CxXYWuQCu7
  BIvGFXYcbMocOn/uzl2lz61kPbo9yLP3d+R2D0n2FymMBH/ZvkBxcdcxNRlOE1/XYd965Wms
  bjVySxV8uuJIf+UQLeY+2DQYuCPJ2FP0tDx6vLCCUHL3iP8dXoG+bnrFeVo8WPZLeXodtGAj
  qxWtGlfvrogVAZ1ySERdzDQYUXD7S03pG3JHBG2XKFuAxmJNUrvk48T1XiB36MrwCFL36MJX
  Cui4WJmMNgCAxLf1rAQmVPFbkCl7WsCWNCaI90O5AUGo0aXxWOTciAasJGorIZKAKYJL/Yr7
  a6Y8ZVLB1Jj/EHthj0mQxJpVuE48Ws9iV4WGUhqvRhju//EFylU1WRm9qkkKOEf3vjnALFL7
  8qjPxqT0Q0g6Ef1P/J2jCXgv/kYB4s2T2nHlG1ZeaC56Pf32KGWzmJsEPWVaCBGx2F+ufIvF
  EKdJxpGaUg/k+P9giaNDrNqUVA5cicVUXTgUXwbZzCcw+/rTQkHuP03gLgwB6/9UtCFVJKZP
  Q4UUtXTiNFtyuSBeL+n4gz9Hhwse9PSDYxiViSkEbCSNSCAygtfVHvwXnu3Gof2krMB7L6kW
  0DzuOeA3ofzoM9aIqSCOF0ot/k7xwfGe1Z51TU/O2jjpObuSKNCobUiEvWupNW1axo+hSjjB
  yDNTYZtDDarJEzFoBmnJ80aX6NM4xWHoIBa4CuCTn61W4zfXNPlachM7yjqWFqcX0V+9T+3E
  SdvAr1lLAgBp07Gi3AO1IYZd9XaSH/I4bHudfreQjgaY/JRj3pyX1c90BZOgkzBBh5D+q2WH
  nbvehaP4kqb+Wr22yMQow9R5e20NldJz0UD9fKBtu+7bYiZk4IFS0q+6CQ6t2rv0cts0tnHg
  np2Na4xKjr/izWsD3GiAGIUFZQJBp9H5QFC3Tb1QPXAha6eGOWH8Dz0b9pBWcpD09mQ/p+6T
  bWToK/VAECCIN2u7Idp0N0Gv1bJ0njR0vp5ZtPV1LXYvxBWhC7GyET8LgwZQ/h4oHaIoZd2W
  Qjpo6+jFZov41ZEqBgSLnI/7Ss/n2yt7JOE0Dd/crV5PoPFfeuakx8Af6krI+FQ8pLs9fbkf
  odA3U6B3VXin8OkHKrT0AeyxGR8TATN4U4LbAFu4zIFs+LqB7aV1EOEZ/lXfpmAoe7bMKPL0
  Oeewcyn8hXAOCi0o9mvgIl9A3QMly38bY7KxFyjtC/5A+i0ng0TqmXqyKXHzVjSoO6ZaWl3d
  GtCZdAOIQX6jZr2fK/AwguJjyd6bNukg2LVjxuaAo1dC7liMVnVj3Y956jZ3L7k4eMuWU6pl
  lcWT7o8m70nRfPeOArIhkf+VMN50kNh4zUsJBFxcGTjiTgWE/CO2VmdqRAWu1Bo6AhKs9o6D
  CHuLpDnQOU8M0dWUkpjsvwYUiKjsjw+JjkYSJqHmO226V1nok9YoUYyBUCTOyL1tL15I9bi3
  ckkeevn895dNrFHE+L/J+Bt8l1IpV4B1BsFckiNar90xDHqoryLQ7q2aaf+6jmnPLAXs3K3Z
  E2Jc1fslEUxk0HCzn5BTzB6ANQJ5ty5UnP622LFzEcJhMCbN2PNdJqGtJwAwe1L5ozCbxRyw
  NyoxxwJwTe9HSxB0AIEXFdRz7O4EnKutlVVZChG9eFC+EVRptZ7zKLYkfon0kKpVtVRD+Y07
  hjEEubhLT+qlEXq5Xw5lSLqswmZ29cycQzqcQd82vn7hVYgXO+vwg8J+bBLEKJ5EDQlewkou
  402XVkYMdSO+vp9SkY+7ThRs033aexS1RdSnuD/gPliBIyQw+XbNoLn8AcYH14+QmW1HoR56
  Av38S6YvtsPQ6y0nOPbY4j5PNaVsZsZm/oobLSLoffsVJ0CHXjjMSIFCj4j+Lm1exWT+oYJm
  ftKR8/ObQCbWoUzB+hgAXkoUKWyqCLSD4UUxPy4UPXKnEMJ4DYtLfsKu5+qPKRzXhdto2s3l
  Nj4xfF9nerzhFbdu4mmjXM2f1xoMW44DXkeMSEX/uwLonEaV/AM/kKr6ZjaFr7QYsCMBvUN1
  BVYfCYPDttQPP3FNqQkUSlArwHBzUNmAwHDnWyNmoAWJjzssoNeHn37l6hNtphIOHH/l119Y
  loN0BhpjwJo42aUuHNuASbFBAaQ0zzZCxCuncnRo3GOX1C31vcOv0DpisovyKkV0KCIaS9J/
  t0qexsI5WRzvnxzwPfaX6sk1LwNjNaMjv/xm0uoczN84ejseWYsJ727higKVcbjMVnhL4yWQ
  tUZx3kWYXlj6sfvEwvTF0kWTAEsrkooiD9V114GfHkheH0uVvc9Nxn7b54Wufemil6sdONty
  xDwzgC/qFAeBNOMH09zkO7AEFGhRPHLv8kJY6MyhdLLpyCAGw9IfP4QBSbg8hiKNavAt0qgg
  3hNSpxlStRTkrpxD/AGJVnQeHAZvU0GyU8qhDu132fT66c+b+tsVyfURclrPNrZnoFqkDpyy
  +fVY7XWCWPTABEFkADVgAogMMVSIcYrQ6XjGy5jvcF6RxwixFMUvkGFW7l15S/PGuIvdHage
  eJHYJtJqRUXoNII/dstpII+/HDlN434tupn2DfwjPdEFCw41VMvwJMlkupmkNhyr6D2+KiCv
  bq8OAz7Y+FMo8gZUUMFTtY4iyrruFlwidQvmhGBMd5NS1ofNG2SuX1WSN+modS8wzqrkgD+I
  /mKGI1W2aUYSDgXX2SnmouEtLqgrVH6wPC3ZTSTCo9JzXTCY56XynAATm4VSx9l2BF3bBNCa
  cddEfaFqkb1cS3rhwc1qexcnNIzDhBlzEF8yK5xw4OaelHTKWHChOHK7g3hd+Bcf5ISWgsrL
  +LdEv00qiQxbOOU06FUH/dRg6Uwhb5iYHJPGdJyMJA9nQRrKLSRzA4PrePQDWGgTMYlls3aF
  IK430WIcluE7g19oErr96YX0Y+F1wqkOwsvjIhcoFLakWAIwTAokttx7FLzn1e+Y+RlDTaNM
  K9rjCW5zd5JJgGEBfhWIs+FI08c+J0hmJOoASWhaZmzlMhqBI1aovKUqkDExcfPkqmhh5/wM
  iWmNGJVd1Kobw/BHjh6pB2HfjCjV8iGcVnZi5j3jrEydyD3F3bNn/vgtIeAfCmebPcr4lmau
  42pYMUvf+vJkZwVGiPWIJoGHt4kfMXjpo9yWSYCRlovPx5ZYcF4Vc/wx+nqmHIdUONlAR5iJ
  Mitkl9AdNOFwVOH1vh7qm3U+if9JPmH1ELNWkMRjIV8XYgBJwEvsJGFkYMFiGE6SmzZpAPoT
  p3xNxnd7ddCIIshtoxxUwb+gTJNdD+l8WQJSq5asTWg/58Nv8pIcR1nL2bGIajc+TDRk0+O3
  YYDfWzuNjtFOY0j8sgQQHpc3fyYKf6JaQPUK1+OIeF2KKcBvfDOsLIyKKOPleRwYHK9QN62m
  bu74NFwZ/60iqjwy2QpjkpskXYYh4r4q2BUCVAneyl+B94PRxVllyKE8y1Y4QJQcOpIdF5pq
  u5BYKbwtBSH5Sqlz1DxO1HPKaGK7jm0hSEevR9KTyvzh6+YYztTKyjAmecCsMvEVXKNteV8V
  29sCXC+Xewmbrsnwz/+55kB/spLllD66YA7CngS5nqIgxcgbZqu2CxUJjEYM4EPv5uFgjivv
  afti4C1rMAyOdi44cKwJBL77gyiqZUuPeIgeQRXHw+gaj4qsuq+BrIzx2n2yeVfbGA55gBJG
  oQkcQfPJvWC3GlT6eOOBmrPoJITDYeg5zmLpIND6f7JpkEUd64znfqd04HykiEooK49Xd0HJ
  5bZ8hoYpM2O9Xc4dbxP5bTPh54+ajuea4aYEJXDbL4tTVjDaON828G/PXCG6sh6KwB4QeIJH
  cE4wN4jycVj5uNQuvOjjiGtwb7aGa8g7fYR0ajNz1wjYCqYGKiBK5TBvuBv3sIoV6mfdUzu5
  xK1JRbWasSoJYGY+KsOUbD+4OUPjuejO80rA9TRfELrglodgN1vyhIkF4wSIHVtRk2qdcqCD
  XmVR4jMfDmV0kzcyERKkj7aC8LNgqkjt5by+v6GzElBRnnVXKGUlK81R8Pm83h82zdAhXXsT
  9oKy1yldjtMfG7ez93k8ElMZAoUZh7wRXX0NRc/CRYlKrb3w08+440iSaM8MMygKGTj7eGHY
  5Tl94aPA2xWYxWwwgw4Iy5XQsBY0O0z0JNb7pngDUfq4lB5+f2INwo0t7n0jY9+zK7SfN+6a
  GjH4zgiFLG5FXNUWY8pfedBif8WRZ6vZoDwvbr4HgHkyDERltpSch4V7AwTWXm/rQaMErohr
  BxT9Q4uwVdAOjF82otAZ9Fo1KQAcRJwNuq4Mp5DKC99uHCIuv+RQCQtVqoSKJTtCDdvVucNj
  13B2t6YKo/kaFRHKNQETtbKqepho8mS/4EbUolR31bSmJ6CgpP51nQV/BI0VhTlBWjEvOXgx
  mzhAJTnupFVJDZpL4H6DvQvAa5ep4MuL4JEjkvDvYZ8FymEgJ6BkmwCXWdc90YJiHaAK32vE
  eFlpSC6Y+K8mYnspgDyufsbZAqUxZqlUDhXlMzOLpGsXC9anKmNsZwQHrnGS7TJ84q0sIX2t
  6kfqGOPd+JFU8ZsWy3w+hkxROor8irc4vTLATMIXf3fky4kl4sM/nYCBUP1QkWhH/4BbgGvu
  OwAU2hRkBtwlQWIuVwskR/9V9fqKjghFP72Jc1zjVLDtC4SpdVPHHfPxIqfK7D43Q3VJhbAc
  0jujDCuOsP4RBrKFNzRdyk+W5d9Pp5zFsr5x3uxXVqdZEpBMMQoUqjgd7IjYcmC9JkbeDp3M
  /9zJSq/IMiwcnXIPp7b8AzBYWi3WwVHJ17uLNCd4MMGheI7nZqNmAnfXC3jFIOxHe5jXCi+1
  ARLfTJU7XGMi+zdLINSwTo0J6MrU4wxAo4Xg9nByyYAiCl587VoCauyb8nYNm6mHSgFD7Kh0
  4hdx9roVJYrjSHHmANltmuBZbuyWyMrSZ3W58USjDnew/DBz3WyW1E8aCVhnqIPEpZE1+qUY
  SL8Z0YCtAe5FtfkfLQYktZKdHJZX5FFkubObbfxXTqEYveh/U04mnORaLtLVNiXKHWXDhAlN
  4wRQZgBB1fV2kY6H7RI6RSnPc1b9o/QKSoFxVw8lvSPW8G/xpeDZP/QLNiVPWInLCVunx3sr
  +fo4ifAsicF8Od9Cxg2dHAtS8gGJu6JZKTV9xjtEq2bLAhozjQPgjJ5+2duFKMo32cZ/eDqi
  uDs49dion7Ocfw6UUZ+ZYPJXhIoHIFXLpvKb+B7loefOBGP4/yWHzSiGxB5Tf0Y3+RuX/gAw
  4Yg7cgtxFbRPI8OiDGKWhXgxVqJiqAg+WvkcFam8ogLBgI7uegrAkc7UHw22qotZ92eN+xxL
  aVeTkqRTaONIhDLl4myAGtD6G6uortWBXa16npQDtutz3EQ4qdLe/3FiD2IXa91W18FaX6Ov
  XvYf7+hOS9w2drbALgXhKR10CcYO177rUIeC41LYNAudJVPTNsEMzwpEOpUArLm2kCcjZVj6
  4694HcIIMnRASRkyulDcPjMYvLGawt4NtfS/yk6TbJwlAr9NGi4HW/sn1yEmVI1eYtbWC8OX
  cPXNIkH14d2M1VZF+SVlQoo9gDMTj0tBBjCstL2eaLN2FlcxEYX7tUUYAflVIb2+NwNo5vgp
  FZlmYVZsgxOhpG67o+44fPdY4Ujd2aV4V/hSs5mI4Qgkc6Ct3bsVjlxJ9mo/t3JdZuXl4D4j
  Oo5VtiC5IOpW2qYiAF+ltXWGVvp2q6NeHbLTblk4SjCb17nH500eseitZEQFlrU/Jg8hkykT
  Ufym2r5uQWBchx7Q/9CyxO8mNEsE+vOE9iLZRsKvfupdKX6LabnBm1GPF+qQm+ejqVsVaQlS
  SKUBOXA0V506HiNtVXssOQszHhuo7gNegvu0wemXICkDNclgIx/Kwa6hW8X5ZJNqcILGPVLZ
  5nkO99YEkVC7BGt/GGNbeOfM3NNApQsMsNVD5cvFF9fcMoORiDX1CGsj9eCjDB0Xd4+rOH5D
  wrFj9Wh9VfakqYB17CGkoUoePsbqZJQawufkeA5xL+2POoMWhA1SaNd463/STkPfA4+BdwgE
  oKkKDWEkQ0SbYDJKaDkmUKyMx8G9CxGQBpBztJ1FjdZb45+U+6LR2ZD4YJ7WCUlujww1waO4
  aErgO5jWfCDYcJcwGkYzGpNeUYM/hKqshmG3li7Bn+UQosMkl/5qeK972dy52zYOcvBjJ9AN
  VdSraqI5Np79h/IlL0mrN3TljUbcCf3C+jzV429Ef1SNedVo5n4UsNKGMTOiImcM10tY4hwZ
  /1MGXhkBqWtzFiP4zR68EKNB9d8q7dn36hX5PfT9v/H7mQdqdKqjiAugvD2tqVtZySCmRkde
  HvPKu/jMJ40A4ELYI3/QCCMaIBicciB+ZElh0C9uo5xGmqcqn61jrBUujJn5yUOVu3riRoRX
  ccN1biMWj8z5qiBCqtj4BYCZfdIBl9Rm+h99oR/dJmp/lpb7z5ufO7R2YnsEYk4B0EA30KaH
  e5RbUilQjv0y7gOpp1eeyCD/XBoVqoHXuIJXT8NthoDGsx3m2RB5ig55Jbz9a+nXQMSuxcjE
  Atpn8eVB+4eGq9ppHyaHeIpChYc+EOV4wzUSu14PNfIgk75BMidFOfpwtLKbmYVJgid73xX0
  FYEDP3xKpsKW9IoKaEQcrr0i+9dm06CALeHAT1N/2hQYauZKkA0KzuXNdGjxmoAGODy/I7U8
  A3VzxepoDn86UMDwTWLSzIQFYOfIvF/5CdavrtJL5kHYxpliguYzLzFp2vRRr0gxDYmI1PQI
  XvdQAEETzQOOAKD740Xf7xt6Au2epgKSe+kMSi6DJyJSnlriQTtHEQv7t2Y/qRFQpk8KIvrv
  dvAcd27fCNVO5HyVgXTo7dMMlDtXDrcrYKFvE40APCvCPxrpZYzmRTU8TA97riv1EzjtBulJ
  F00So7N7ZpEn3mfzHiTJKIfQAaBRDn9FsldSxgFQkK/IkKmFSpX0LH+SndD9GQTjuO2ZeR+f
  GhFAn5zx6yyUSwHOFo82uFQf9ZuTg6tYwP8ALzYKVlz+ebRYZNpGrW+2e3PTLTPwacyPCznZ
  xz+8T3ewU3WxaDjV2iKdsPEe3n8=
signature: d98c9988c1bc55e33681c1624a15191ce5c4400066610ac5d0cc78865cc5c4d40bf0540d49e6f06532a18925d719ee4510ac19bdf2a767f082bc1508c0a61901
