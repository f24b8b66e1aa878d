# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 4
previous: 3974c2d6065acaddb11d7a10fab256b6bc3b3421abea42317fd0d57f342c8ce5
turns: 1
waiting_for: [rome]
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
        cus: 12
        elephants: 2
        generals: [Hannibal, Hasdrubal, Mago, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  discards: [2, 12, 37]
  steps:
  - {kind: next_card, side: carthage}
  - {kind: card, side: rome}
  operation: {side: rome}
  plays: {carthage: 2, rome: 2}
  clock: 10
  marched: {Hasdrubal: 10, Hannibal: 6, Mago: 6, Gisgo: 6}
  seat: null
  hand_sizes: {carthage: 5, rome: 6}
  battle_hand_sizes: {}
log:
- - card
  - {side: carthage, card: 2, use: operations}
- - activate
  - side: carthage
    space: Saguntum
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Saguntum
    space: Dertosa
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Dertosa
    space: Ilerda
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Ilerda
    space: Emporiae
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Emporiae
    space: Narbo
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
views:
  carthage: {hash: 891b6e318660b0f4b0c669378e4de440615c4e2482028ec6c167cede705fe33b,
    box: D+27JJVWOn7bEWDpm9rwxDA0K3ssjcCc1Vc5t2VZJge3ljR4if9WwQLDcgFxEToHoLGF1XOx
      /TD4IzV3qV5kg2iRA+amxB/D/MFZNoRcsiae1dFrJPgvY/tDO+3Kgo+dJMTS39//pXC4rFbC
      fiExMPDKQ0H2L4tCtj30HkCVJwsmOwcObksh01GAVxsxp4mO0amuYwHLqKw73NNTm1G27mQO
      XzqucmX8xSjHKbQ6owSKmaPbU0k4fcNAQYsXIlfkKNCgwgpfVjZk8gAt4vYYXu+wJOtlKyBW
      BmwIx7qGZa5kO7udLOOLUf5ruAbiN6zqqp3bOGzyGrSGKJNnWTK8xKerPeJgC38ocztHTLc0
      tjTfInS7YLWh8s0y3RV9axPA0PyG0vtHkAbZyAgNpcD1zxFci/qDwfrgXC7QT1B57FUd61fP
      h98mboo276kDOhLxcBLbHn3bzqS/brS18ry3gB7DszBr66MlmGltT6fIJc5LXsdb7hHO7Ftn
      lhwlY/L2MjjSf3AILmXEOEz6+mtxzTIXLcDgDCqXbulXNi6PFMtys4hms7SXE7X3tZBOHJGh
      hHLCPGbyuNE+uHD/Sr9oye7YT+w9bqTowXoPbv5b6LCn1IDbewtFGqABS41LSAvivfk1ElrK
      Bgaq8RrgHEvnbcr1MqpzjDUOCnDV95VaE5SGreQ0Ue7BDwHKfhZjZODzjF4MIu8vTpEg045q
      hKrDKXPgdLVbsM9g+ddGyO3tpj5uGMb1pVzhDUZkIZ7jcwQVTRdB6WncbF/16OY45G1yt71d
      yZkcwZbbJb0hD0wG1ff6PQ7QIVvbB2U2Bmf0CP4alh3rDP5rJKygzPmbWq0b6Jeoda8jxd4m
      mY2qS7lkplj4l9GBYOSWvldojpYmyh9WpOshU6AKnOiLeGSDTEcZMDPTgVfItm+U+oyLSGFv
      b1ymRvEkvY08NYql++jd6prJCDAzcsodocimG07OdvDbbnc+5QPs1itIfCwGsn8yDpfwTqic
      BYmzbyrCq77fvo3w5H/lA+wPmpGqjIFOntcBC3GS8++Z3FBe39G0Mpfw9vF3gt2s2/a2QXH+
      lOAuCSLJ9rBTBJb3TkbsttIPa2HucWaDxcO2aMTRu6icVFdynMIvbcrUpXda2NLcm6TGWM5W
      Hqx0az0V+NVBebwUar1jmtYh7u3B6GNmiNvdqCguHXg9n3p6uQcx8zFXG6ys9yQf+EToQxfA
      gmcpf53K1sL0+ocYocHHZxk0VyKTN3PDjPUUVuS49uncCE1SEr6roqX2vGPnr2uympOoBtLM
      8xMGRAk2cUJP+c1rkCmu+QRd+tV6m67zOMi96g32uQqdEIpUiZmTh7QKu1Is7wsdcBdYWCo5
      /X8LzF6WH/2CX11wDb2du9LMQbkYeJLHtBdi32tH6WVj5Lxh5gIwQ7ob1ZaQsBucagdwped1
      SKMVczm5jH2cB8gwO9l3hdCcG7hmsKNPz1F7+4tMFYm1WVBdCS3bM4rYBZlnGhzaCUOrQvQP
      WHe44brm3BWdMZhZB/DzH40Z6VMPIFNMaum4zJTmc2dcXOcYgJzqzkUPWpQuXU4mVK2ix4b6
      yXgZP5/A4ZNfJ78U9orPLP75ehrUoehLg9ZTBSGvhWIBPXynQedIOe9jgiaEomAUzOYo1Qwg
      Xyv/95ptz38MlQgMYTFRQolfQ1oLMjrcWZNeg4xd5vF0wTErrWEZxO7MzA7InnWLMZLnjhyD
      7y1ivmKUC5z19TbK06OgyJRCNM44zNi8Hd3mAuuIFYvx5aMoUje7oGBmOLq3+dZMFrCChJYY
      yCICFNGal5HG0JisisMo0+5qxmyYA6M8qWcr9QB8hfjwI4rW11Il95E4ybw33CCQkjG7TPlb
      kEQDaJrWSYH4B2q+CJgWnjvePxmn+8lwweCcin0X3i7KhQplsx01l0yG3Rl8AcE3Ndvmj3wS
      f2VPYYVHzdXmb+MSOAGUqHTgca1FHYhFBsxRjWom6ooho6waTAkcI/OgkwpUWJtJ3Zj9tvLJ
      DrzVwZi8wAgl3n+g417wUcu7qamik8RlTR6pMWYEbiqzLfKYQUy2isjNZ+31eXOkJ990gJrq
      3DPtiC/KrSYl72sJg6wOERLIxDxct3nkebloW+ebabul0I6tf6TLPuieDRjUKPe3ule9RKF0
      d0NfnumoPAflR6x81Ub8PBxIC54iTZPryzdkOL+K9qVI20ZcQ0K6mWJ8PuRKXpqefGbHTVJm
      hCDyPvDfNEaZN2xBsn/q/vQ1yo5dnTQ58Stb/fP2CkiX/1/H2V5aDph/XI3irCjvVU5wTkra
      tV7JgHlTssT1LUzqEVF/j++HqjTafYGS2oddQK1h3LD4nAA8/nRI5A2tlqoNvd7ULI7f8IrI
      LSZPi6royWt3pbZk2402fh4g6IMTSRDrLJgaHm7n9HSWfWBe/U8XFywq3NQqnpkmbMDl6geN
      WuATt17Wrg2O7rzuYoUQZsxAeimSPOOCtJ7/LMuDQthbrafJJw1oKaukETY/Rg1eKSYXIDxW
      yAexclPffll0+e4b3nu34GHF2ZxURasH1rB0trfFQJ/6cYaRN1HdcQZSyJijh05pk8+x9at9
      EzKvASRdpqyeHUXe4KLkQmR7y9MhKl3xIiZHhAMt6m8MdnrwbAykvhxaoKUDsaX1nl98KSqH
      d0SjneyvALkrfl6kRQzdEN/9RZy311JUVxly3xv1dCaEppzyMieMLCLCjUZPNYtl7+ydRunY
      ugVvj/v55X+Jb/8uD9Bv7nmmcbQwUMxrC2K0nLcmGI1ZBMy9CpkGgmTy9l12SpeRP8LiwCJA
      aV6AeBe/3Xnk7nZK51ErkCkVWcS64giY5RJ65/JSZNI8+qkdjAhWDsDebc3LnKspnxN9/Fqq
      zmlyxGvswh55Tu39mUc+Flzmtic+kXNM8Cupo3nCeHtHRCti7gi2BvZd9EyviwEDwFRYs6cI
      +gI7YCg+Zyk3E4+UFzyA1Mw0fMzQfXbXye9OtShKzbm7EbW6vCkZ20tt8wq/u9fdmRl0TxQu
      pscKCfuLC/2RwIdkc/Et09YXgWtzKAuXIWfgad+jA8CHXIRP+pLlz6ni2bf0stf8j7u1+idC
      YVA0NlHCVst4+LujTt95wf7pA41YXkrnpynQrjH5rVBxS2xim8V7fO7sOveR/fWMVtj46egq
      eyK4YKK+ORoAyiciipRCMAyUD7AnZjvPfxOdH7rwgkFhMu6OsPQU+7CMpLTIMKkY5rDCRC2/
      djHU/GNpy3PXO2fixwNMwvyOqmAYP5yuL9XU0aEBQE6eJNCuZgWA16i9U0lTawvi3xBr9Wm6
      oaAS0HvFS3TKFq/ffaF28WOMXuEQioKQ+CyPtmH44II27LrRrocvzXXKOoVdcAxcRDLkZJt8
      h929LACr4HJU0APziXIpNdS3nqLxOsCbzPoFOQAMvOTQLjhMufz9eYFFVhnw2oe4TpW7c3C1
      htOPKYJ1H99b2nxjy9mW1JLku5wYS8YzMBiwgca0yNrHzkmb+Wx46727YiOdMorHfRd+aqVm
      W2bgy5YgBhD35JHNgBpSH1+0zZYcEUkar+qV8Z14Cu8r5aWbqLlPgOmJ5r3KrYvJF+huR6tX
      Ja/S1JOdS7dxEM71S60vCyo7s+82/mq9wqLJQeYOxbqXXJokg2Jq1cxFrZHKDDnRCTLHzRMo
      qa9ijpTnXrM9BP3DFQbGai/lToz99AZtDCKpYacsUG5kMm3olsSrj9H3dkDoWt8boHYLK4Vx
      /baLuhhNIsTf5MXEq05jgeGWJLcZ3gtU5+LhYSYV7Fqu/Cy6hqt0O54Fp1Vutzkzo7bBpHDX
      kYv6koH/tUlAjXj4WgY6EKE/SLBSe1SWUmGtNUpq0fAib08WB6sZIhVR6+Qk6Q64ywGd9V2z
      9cRAF+0em0kXFJQDvKtXFVrsdJ1OjLxwnzJa8YB2ogH7GMP3UunFTkBYzAa1TxvjCmDek0qu
      E7FQqPhKtHkujXa1NRzL32ky9a0xqAHwoyu24EDTBA0e9IlG7FLhAIQrX2djbKjELJ6CX+S5
      cNl6aBm5f4DTWtGSNctHAOksqSK5xpKgrHKBLsLrP5gKHt0sT2KDoVEa+FOL8BSQ+qmkGFoK
      6qzB+ZY0ZjxLOYQYbmVf12n29kwto8atL6VEGoByFkgoCxtrKsWHzDwhAcMuYxd2pqqPFwz8
      Oi5De8LDEbZgX36EQxDAwsRUu/0o5hzi4gXl7i3Vif6r1tIHvFtRhuIUWbG8j3SfeMh5fwrx
      0X5utuvY1F2uEl2nx9qYtLYUj0FYyQ1Q3fk9ROv55SpiCOUgq/K9EK23ZfvITE+mz/coqAyq}
  rome: {hash: 8addb4d45b42bf3c70873987f7570cea4020430c5f0feb4b2747c88ef7b18332,
    box: X5FNVj2S/L8evCM+xGz9h5hNObTKPd0N+2pDO7JZ9WcA4BM7woR9X6kDGF88tL/gDNHaolZi
      wVRirmvmbjzLo84mdYam0KgTdwLmNb8wW/GlCQEnV+E/IvMnM2NazLYGZnqoetLwb71mL8xq
      5tiUilgzcRFE2oGqmA/Yv2rNcEHeTldCVlWlqvEYxpoSspx9A5qlmYrXU8yPVSTK6aHPi1sF
      GgeJG+4Z2tB6Fjeg4ICE1tZWTLsKAo9Wt2wnosovuDE4LhTS/i/NtxVAsHITWIgq0fzBght0
      poEvBbqn5uL7FogWuH3rwZ/p3gCNhOLpD9l/h1IhV9l9a5YxQprQpav3+Wo3xno/1I6rVq92
      nNo3wa6Lmu9iucwndWVjbgZLLXpKpTKjS/FSIZs3ZqlMrwbpKrj1NdM7tZifOgLqSe3lQ9ij
      MBiWFXCGrEQVMBi3lYCBxHPPFaoOBnOsDNhSrvsOdoFlzup5ZSMCKBJdmqk5fbl0V5QHgiPF
      5k2R3ZXqLmzKe8qHvLkjPqXt7JuCzxO3T7llW0RTnl/ijj1/Z+Dm06e4fkk24HdmipGn75Wr
      oVUxt6jt8zdCNZJPKRMhccadDTQMbVtLOHy+4ZvIidCElrmiiRb3GfyokZaTw4/DKyDwEcu2
      RjvlZv47Ur9nqSUidI73v6f+3FOW+JXgtxCdRtp30UYNMcVTx/7WOpoqTInMyzmSXDkyOupC
      pTlvP0a04vY8oQwDOLeQOfZiNpYkeIHTmVsrFLbdgibPMS0Cyv1MQD5Sup+rCHh8gtfYsg6V
      uwr1J19MRcONLdlEly40ErHIqa6PQRXjWvhnvFUuQKWiGFU61qGI6OKZMHgPSKlVsLP0Q4vi
      EFxvVO7x8c0p4Jtv8/jELyhVaQU6nmdYlr5L6acHcB0KeKNfVu/WwjKymv5cvFRMiP8gd3Nk
      gtt1ZGYcWkPLXEdbptY1V8MNMDasta61tiA4Ec0CE3/g33wUyY9yOBGR7EVukslQYwWhvvRK
      Q1mbU38hWrh5vGIc70po6a1GcInCsacDFpeYJMzZ/8KUa3QP83Ea7pkEGkzBPsy1PZo3tsBv
      UV7yNtxbkDPfiAnp3YC87bwqMBF+sYJ2agYAvakuEezb/7XDNdMqXOWK7H7YEP1m2rsirX8X
      /q7dHgIR6lvAan/rfGYEEMNW3ibw2a3yfm424dRjbSJtgqIsT5TV70i0Z9qwKQ9m2teUFeh2
      Qfj2zS4fxH5dzP3enXzwH/Q9MVJ6HGRzDKOrnSbnioZb5zMxYOhV0CmR05dXNECuZtEOU0oN
      pOBnZgmajbK84s3z2dr2BVYeH7oNKaqS2vtXwiI4m5D9oNflB1h3GzQc0bZjhngoaKLpHdzX
      2wnz7a3X6eW8zgQ9/V0cIZwNhsC5tiR+TL2lbRF0rdUqzJ3EO5D/tXAThk5c2w7uUJhdN9++
      avqn5dmlEVSSmONYkKOEBk2St3Ri5uyLV1mOABfRY27//JRGBN2SBwPajmmNTnFnreDMcgB7
      1FSWScrBjERamQPNTWXx5qpp+udroAHADbtDP1YARoL9DOia3PMvERd5c6/+LSk9SP7POo0i
      ieKBtD3q6I5H8tfQESBR71onZJ8wmpUKi4wVUITnf4dRdcV0tLPkC7tWiZ3iP/nnPupGi0T5
      k7XMlQUd63pqy4t+0FUaPbCn2aGeemc4rGfPghCYUQcL/+lJH+zjL1g90LGKo4WrkdmkS1ou
      xJeJb4jPDT8vy5SjPtCd69cgALYMLxjwWVe2uW5ubqTGi5wd9axAKWxvYSImaJRIw+SVAhoA
      fPo1xeClHmzzhOz/DeUUr7sLXJ+S+TLEiJTXNyEi8ZhLAZg3WqpSZ6QaIqCOTtyYe98hbwsc
      iznVTY4uFBCqK6fBVDlGeLD88xUsJ8fYQayz++HMxHC5Q2gc7gZqrX+dw+HAi3p6l4H67/t3
      dGX1tSEzTuB8oj73q7Nlr2XgNgSQy2TPXQLgz65QhhVkI1+C6pTTmyAa0Usg0LjbtsAk9QC0
      aQWfBeHPg/WTIxFYqHYGm0Dxu1GMuZY2ntJesJVR8zdCtFcF4tSFAQuygmTv4CoY//IduG+u
      KxUYrVIph6fXDlqdr+WxrkHV8tLiSYXY4y2iaXBfxb5dEhhaLdGAxTch3f/Fdpai114RCvOd
      7jAyIvaBJwfyNBq8xS0yVyOel6iXYnEZeOSVAw4KBdo9zxZjk7mkW+IemFuosJ+6PPwpyboM
      FFzPvNcnRlueU7mgk5gT328E0PJoPhbkTlcp3D7GxuAO4FGVSKGeCEfSN8l/zaFZlZBin6zc
      Zgcn9qVSzlpQNG/dYqnvgqFtSkfDCO0eR61rN+1s4N5O0qoqXWKylRzQ6hhKq8hFJ44IBDzl
      cDu9aYY9g7c9usUA6OX7WfUlrLfR/1esMCRldvhYlnenXdPVddtrYaR+h0UF4qMwXiDh0neZ
      QG9zVz3gnj88Cedq1qKNgsHztEVPdwUpu/GpRIF0N/caMhekNhiYQaEYBUUawIUSClrlONwE
      wW/U2h0S1AbCWck1kgz2vNMplN+EdoHUX2mUGT+bN1XRFYE3SJla7lO4TKd6WdiQN+IJRCjO
      1rRYRrwqz0VlPqNkfvspBnPIIH8xcxpZz2Osds/UrWK5ZVWO0M7HPy2WzS6hHswQYQgtmv5q
      QJxYPkHfiBVavngAcpOHGYpB5+bm9WtnPw/WLYVi1ogIlJeDUkzpRbUdKrtncs8PAsa+VL1W
      L3X1f3NcoqmQX0lfLn7YE8NkRoCZ7+etqgcDrWczbi0rQd+TwuwhGUrryEo5Y9vO9KTMDMDx
      U6/mtCs6khRHGrlSCzDLR9H+TktTMSVe9W1CbWJBrZ377xFaAxCWRFAY4IZrzYFocRv3ILjc
      CWKy/iRW6tHEeg6CuLe6NkDoibBeCldWtzqGIfIHPdUw4b4OBsYOYdECIRHKKgC1v4W4YQkC
      6FK9KCwFPRUqrH5oCH1+WceZCfEFjmh1Gh1gqUOPsQZvu8wv1TVWTKUTeiTQgDPv0Wfsx3PP
      sCsSdA6W6ufCEuY+yduBI/hcGMmdLMPz4GTva4P4Mj3vUFZASmxQuD6qP6g8D+nZTzPC7+T6
      7pLgZE12AadFemApVqtvdoebgZGTrC4P6lJWefpQNyQIT8O7WMTv8RsEbTUJh/IerjmP9ewi
      AUEesnpX24l+N4MATRNhGfxaacLnRcc3p2PHfodvq7U9T3/EH+qwm6DLvttvJgltzBOqMwcB
      M2/Ks5zu8G7DRYXqul5wOk9Y6HoJ8YVqR22pryEr3i4ulGGFojh3+NU+jF/noK82oW2tt8tZ
      9INI2DIgW9Uab7pVCsHPY9sGjEv727yWQAOalZKAiTCQH3h8eEGXQQBmn4XrwV64pdaCOMxj
      Q7V9/kEVQ6QktzTYuzFviY/EC0iJNNWj6rptDIKOugJRzmg3eLL9iwz3jkatgE7zR0p08Uq7
      Nd1TBEyEJjViVCMEA03BdFbQeb+0r+JwBQuDqgdxtm/Z/AGvmSLXp5kYKd1h8AkI5WmTu/cG
      nmgVfdbQfbnsb4AI0GcfOhBUbNBQsnl5S/SPJyntCeQZ8RadL5B7MhEbObZvx+jQoJ45DMEg
      KWlFHA0u9Kz2Fl/2A0pzJH3kS6Qu1G/P2PKAlhIq1hhEP+eswHTw9b0dxMASbIi1ppTFqzK4
      nI6i5grYAp9l9GtVREYsAuGutHTvLhyFliWF7i4gfgGoHn/RPbJP30/AzJQFkDgzkEJT7iuc
      LOJwp7LsYVTaTT0xAbXV/LA3Yy8WxDNlE2u9A38M+jMPDyl2XDvS4PZeftxkqPh4P2Yj3v78
      rkfqN23EQz4wZ350VdTB4PN6cdEI5OWprGRPziKj4UXBQQ0N9wUM/0da+WVfFlgzeAnMF1v1
      LCMpdgXLjynszfg4rYs22uS9Wdb9R4rTgdaVbeHFfZUWxgI6I84LBXN4PonZNI0DkyovwFG+
      bjxJ5kA9Pg6gt8oA6DGKb3UkLfW6L1yMQftFN3D7yR8RRiZO7b6m9jKZn+npNpsUeiiMFxbN
      CBW4nc3vF6vb2VBQY6ODCPBhQebealN9f+9B3fYG4TpyikNC3BvrpdZ92n6X3a8F6qmgFk3A
      cr2A6nMQDJCHgBoKA+R++qPjIWUmuqwBZSFwqRIRza0+MH0cbIHQVVtUe9angqgeCIwQiWpu
      CU5ijZZd/6nkoZ6LlgUauM6LidLHJP0Z1voa0sgXreBI860JZOnHJIFryPQ18uKB7WOrtd5o
      eXyDyGkom0FbJFvkwETzx9fTwlhNTcIvC621qz8bqDp0tYF8KI52XcHZ2jAO+V1/tl3otv7w
      yh7VmYwsvzrXWohciWRDIZ6WXjk=}
record: +GTquR7ADtyEpJMG0cu5Bq++vvCtGKvkMYxRgs8VQ1m+4owoTvCQJ3LGn8huZ1S1S77qEjRs
  jmPxIT7icNKPYDlp34I08NVI9+76q2TDc6Ks3NDEoUd9HES1JD0Unop9LD0aVCZ260ldpI/r
  ZHyNSj50qR5jrfaD7yDDb6tLgFBCTj8faCN5hTN2i/rnZeaWlPiWO3frT6Te7RjKpZx8FJiR
  dRi+cj0LE/F7IRLokDRYvYDdgA7KflUEELXoBJM3W29TsPab6wzU9lQQBEF8OBt5dwekACLr
  eMJF4Y8EUuxz7/Yryc4nX5BdnrMSVBj/4wtmkjpO4iXUZ56xhBfVITtJAi4mVl1ww6mR8LK9
  WBDx6Po5754FIriNTRQZwZJvzHU3ClM7zG5gI1sGr6QGRyGYyYasmJbdlU6po8J/cBGNJL9/
  slamiFdEakiNaVqGYTCjXUeZsf4skFm9PEEAoWDfPAYs0qyrQUwc6HFkvybDyF6UJ//kGjXS
  yDwEXkMIqS5G+BwtoYhW/cIbXK8TFbUGurGLbWWRNxviR4Uv9lZ/yTLbRGbHLFcMFOR6emL8
  i4tqKw8w1Xjul0ojO7KobaXW6jEMOa4L15jBol/S84LkmMefxGs0s/0DIwBkK9AFoL6mQf93
  Z0wueuCpzqeCk4xk3ewh0DMR9EaQe89QI/pvkbBy1ujdE6CSzjJe0X8mykGir88gNyUeN8DP
  gKV9IVKON6eTYBtcW8m9zXiYTC3dbkoJkwjHpBRUHh9GEZNQ3xXRrqb1LfR2llKnKjXiLsny
  92mjYSmAtM9YRCJh2rNwlA1iprvw6V2D85loO41WlzF9NSYdSoCmiaN8voUX2BpfouNSxfrY
  BYufVoaRXPCz5C+ofeCL3EuMsWmzCK5mvc/HWZ8ESlT/896Xn6cybRFckbFPD98sef/iAd8+
  J3msfaXPRi4aeFvwJVSCZuyqF7mIRc0yfBRLtYx3P0Oqe0RAt6ETN0U8Y8AsBOVkmu0TOqFF
  gaFcWQdE2k8W62NSfu3AwKYLzYqa4jcsdD+iAeG466x23vMDULOF4ea7B7XZ8aGkbZL2CH5V
  OedwFJerTnaXm3FqBpL1xnWKzzlkswBcTmtHmi6ZBfIV4jqwKg+JFe2W7HlSy0RfBbtHDu1r
  wul3Yq8Xtns7qYEDd+o49C5mJIwsf7r9AnMUH3lyVJRH05aaGnUm7PZPYF2QFcYC4Z1xlnUq
  WCV0t9uJmMFNy1S+K/sZtvrw+pWULLr7v0ZXKV3JBAyTqtvV/VWAxHaL9SBlv5EiUYchouFT
  SME5qYcg6GcI6QtMXfE0oXFiphetx6Au7CyWGJ6ad1n2K6/80He4nK1+6qipjSetfradyRPl
  DznUquPe3SyvztI7JDGCtPJ6/TbZFDYQVCie9napegJctOkWd4jod4NAJbgT6LshRxO763sI
  RXQBlH7Q/r3xRiO09ur23N6jWkzSvKbwLpT6wWAlrSbAGOTr5KdxGVQAUIxpJNxtVV88m+Ar
  TmnzX61eQpWTjLk8LoyozjoNVy+aTWrNP3jLJSjgbLfqfm9JKb842mjWoI/St+6hiVCexxs9
  8ZZu6e2own3yjzsk+BKpYpRjFjpqdaylyTbPIvy62zIKerk7x1P+Jdy73kN2RVoOzkgdmdXT
  CfNyIsn+sYQEbUrZMX96zO9q/PvEwvpTqXPoEVpvXt9Uxlb9z/0ftvk+Of6JwY2ehAmbk5uk
  g1JftDRBJGikF4wIJ38fC6WRlqFzCLCq+PZsG5JI8AOiVUQQAgPNoOPMu9g9IPnXfykIisQx
  b72mvBZIwM5kF4cM5mHoHR2ZlrrhO71kRo+68Kx6CiP+bL4CGYBZ0D9SiM/wxTFkVhUJzUO5
  xdhjr/HoEN+rt9h66PwrPB+7ZcMIn0FNDgW0Yxj/gyfQ+Vy8cJPUOUt+fFVoYnkMO0NFU07f
  2bPi1pKR7gIZDyrKzF92F8sCqZSDe5ZAPt+92PWO9371dUshxTyVTpPz0w60aQMrCQlYtFUR
  LSHs5a1a4u9pFqQuT5L4VC8Rc8mln5LzxBV2o05QEZCfIKurFn5gUeOnrSI6JHvYkZTKPYQp
  M9lJb3RL7eN8IcKG5/PhNZW4F162wylA5RlbvVAlKpICR/6hAqHC4LfVxb6KYNikvo3pCcPo
  rC4nUHFXcD4Ic2oLd6u1naDsmP41jvnh6lNed0U77h/cmzt6sH4REI/7r1t9CXbo1g2ALJYJ
  dDW5/iZy69vnt/t66SkBLCWwmZ9j2wFToSaGPmzfnn5IrGZgRbv453epT+OVYi7Fn4o7Qlz0
  Gp2M9FK1/caWRoGa66Ct/Uk0p7IeFI886iCJ1wBF9IeGQq37y/n+St59Z/9CyxcXPLV6P8ug
  qBtIEBwLcjgn34zhbHfpE2TCxbbqZcUwqwhAzZDrg4ztZXan438xPArP+prs6ujBjrNWGddR
  1whkdZDpL03IIX5xryWVzUHAHPluCWPcg6J9ubpX8ykbO6XoEXxk+lyOCGiRMAEY4DEwzkJh
  J5u/T8eIGg47Ltjhv3Sevh7MGMBcECWVkfM12HuZPTuAX89XUnSvAsl7V/Kr8OPq+nn1TxZi
  P3OfTIPPeLMymwIScoxgXmvUYLB5lOMb4cBzUNbCG6l1Jm3MYJE7mGjikmuE5z0zxH5K1LvW
  7q4fkrAwO/C21lYDEHTFNQ6onqqcB9vt+OuXrNz/s0jzqZ6VByjhWtIus/hN2yrkw37BPq2f
  TmEFMnwFfDKDtNcAISNgXUAv5kinhOPP0fGVCzEE5CPkETGG8OhgmSN3jl/568Sis0Mmtk6o
  o0pznolvAQn4RRw4846+sX/U9EAa1h3IDKXMdP0l3hEQc+MCzTgus2awLwWkAwq/+spVBAW/
  SLwDtAqsqFtdeY/jAHhOsAqL9Et5ALqDRece+Xyjf670bWCgdQz31crrr0St8ZFg9oNbIHxW
  A24qqFxIaF/b5wpMsidSslvKuOwIIqTlClc9WguvQNtxG5PpzROjG7EVwkEus1GvZ6KBi7Qn
  MwQa5IY/cTGR8XRVSwVkqc+AuJQKddED5Qa7ud6SmhWyNT5BzmoxhRToS8LBts4SKlEHxUEM
  29ArUm3bfHMPGcSysFU26yxDAJSBUBqwR+9T/z9VmpKdqo+UOKr54Ngi8N2Gcjrfz0kCSNEC
  FMGhSlSfEtLZD9dkg1PVNRIMNOfkrLRob2boEBqGuuZeSat3hUornalBGgbctjSkyZM8tBKT
  Oc7kYxlXBGBPjaUYvlAXB0BDhmFutMlZAm2qKA1e+/D0V13cYwma1hfsuF7jpc0sIgM4UFWb
  G+VRcIPGl6v5xyq1njf03uxJUkU/aO2gX4msrlprhATsl+9s2Jh5QgG4k6kiuj2MHX06ndTf
  j7aJiceMlV+udE6iwnezENQwCC9qnYOaqSm3hZUfAq9sI07Jn8oKtoKYi8+Scho8AsUW9Z6b
  KS78T+io3hJ3DIUYDw8dIzxhyMjX6flMDTF42xPSZi+LZZDhtZz2YgWiwwYXKrDBrhuvREfJ
  dMTRR2h9Fh3veZCu3cxLP8/uHsZq9PYBGCNMprxysMTyXdoRDk6Bbve3iGddg721sCdX2to3
  U+1dPYfArn+UIOMltE6BgBuR1PATsE3oSyt3JClZiUkpkiYpD5VqsiiYU6VrEWkkZ4Nwd9r1
  UEZq0WrFWs2OlrKP5DyVJJ6T30VcKBrSsnzt0jtR7G4aAcDvS6X7FckNso5JSEqODZ6jbXuN
  47FnLvWsJJ73DnBCeH+3wn4gFAd4tvWN26F7CQNzE8JqTK1vYkaMp2EcuhcpNG0/ExlwgH2e
  AV2HojpXypM2IKSSxxWXkbQYOb0shIo84aW0HXzgCk0HfMaqh2YrKblCirWZTIhj97q7Ul9z
  O6BI5mGtfUKc6kCsirsrxcgHJHvzWy9MOBn8V8aGAQq2kAvC6CXM5+jO/XDjTNIXXZvTCJKo
  xHW5J4Ik5U0clLvo2SGnbVHaH/5+AcP5MjLZQS0VSOpj/+flqoNRNE9dIPa9ZfmGLrKuNhbT
  I48TFyucmbSTgJoFA4h7DUlWA3PId38aTpq73VaJ7rUVqsAWlzdsolcHhvwJCmeLg2k34wAH
  I7yOK6cZ7Yst72E2QP6/WeX4rJpOgkWb84reHF4HwvKwew2SNI/bb9pD9FXKoY6bWVsI3YE4
  EqX+huWfh9DeWuEADwVFJ+vpuD6wBaam9p4ISl2xYHjvq/l5xXfrhNwT+giYHbms3dTqmF0M
  NDkGg2A0pjDMUwHowURwzHhyPOI6+kWVb95Q4Nes2SNcRvLpRginZN1rH62S0TXpdX1Oy1Pp
  tyjLghoGc1T0xCThr3mXT9dx29s0AWQpcPeWDkY4RM87pC9jEv6iSCAsC4HzMNB89QbYvQbf
  SJJ9l9AEHQdWvrdL1wxq5Neqe5vgKvntmwdhmFDVGsZIdkN5W89ODle/EySw4jb7VbyMDLzs
  j+yzlC+UTfvZ/AY1hVrfuwWomkqs57NBpfB1FKnFN9G975ichs1UaBhXgnEi3+fpuFWt9swD
  vLyCTfbp5WE0AXpEQ5U+e36Z+bN69PmunHG7g7Vunijhm5oUEHE4oqevhnY4HaBClnVQBzdP
  a0gmrrvXKDo7V+b1yJxrB80vUDn8cPIBhIsYdW5j/pMlcWJiEfVaos55ozWbZ74h8CfQ6Goi
  ebzY5v1qp8fYk9bOugeer1/H26/K+ujQybpreM/kHqoqRPfjooow3wohyWzLVhup7VRdeJmo
  MHi8IWqnRQPbdW0OvPlgQhbMxyniRXcXW9Nf5Ibkqs9x6tNtBYW+GokZxwoJVjB1fbztaa3E
  IJP5iiXsv6QUGMerVZxxiEGgyenREHR20ScVJHqpTGT4Unqlxfo+Fjm1U6ycfrAnGgYAZwmo
  nihl13Of7EgRbzmhXYRjIPIv6S2F9MJt5/ofHKfcQl2zH4JjUGZJEAB7fySlCW9R/pd3un6i
  S8zAsDYi2Q7x1HdEvNW1pp6izc9XMDkaIhvYp8PQ464NOQhcqpeCAckK45ikxXgV+ZBpY4b7
  /bEAstm95uXNdh8ZF/y/XkD59dtHm++ujCN+FgtTKY/bhO0XspUQYWE/vp+6Do0wbE0k+J/E
  zzqboaFNomSFqrhPOAP1CxmtTTq39OSsUlknlieYg7yIADwcFVo/PStfiIjeCX86kQ8OrgQQ
  C4FSOELxlr8lMBmlgwTfC8S4iaAjB2I0FX31T3ves/oDJDTqteSlJQz3/saGcxPgXXJFH6xw
  XJllpXldy8njLRqmE0D+oWoXoI0+6IlaEsC7X/NaGbXA3nllxfbPJw4lM0A/YJOE6dvs/vqr
  OHalDWGROwFGDTehB9Oq5hmphIRfOlYwI8YeEzqN7HzBBLh7HiKquHIJ2uDkpPAU+N0GyMps
  Sygo6SOzwEhRRkodTaCGfkVy8SIVkkPiiTMzwzcwu19dcr1dyQ+Pr1zQ24Il26nXDlV3y6tT
  vUZ6Gw3LOk1BdA1kj0TgmeNNCCROihR+XpMM+20t5QcwGlrEKA5fAm7QgT41M7NDRw9EQlG/
  V1TwMYCR6wPdUpvnpJtx9Wkn1N0xE9+em0Ea0qZuvKeV5QKfo56Vxj1DYiQSub0FFBhvlP0k
  j6ZPUjsZz1MIZ8CJgCgc+CsKLlLqN562rJWdiuWMNcVw5k84vQ+mVwlsL/0TOBr1vO9BcL4+
  UsfvMmIAOM4CZkUh9tkkkh0LjaRWBDB57orWYhxGat3U02X5EsuYFDDHVxNYxaGt2GWath02
  dCe3yElxn1fxC9vVl3OZQD4dQfBwThCD5aun/l+gaGoCmKPQMuwzh6SKryckwDQWrba6ZleM
  ce9R9wyJmdjG9J1wCOZ0cGA95+UfCYl5fekZGaPjCaos8iK1SpjvogM3Hr5Vef1aRILEvgPl
  jB62GYa4QUZH16lcDxu8weMI8K39lUQaf9WIjUDVfiMcDQ+UsDtWWoYXrBcuV6ZKoJpn2Joe
  RxIpImuTQkrB3VKStjKVu9I7q/6DOv4xYiVTPg/ApKGiELDmLHsvRJSK1Q6fN/79Ijb8IMy0
  CJ/HBHBnLRZp22ng3JtssOGmZQ6Fcc77yyI/8Z4L6iTu13SeoWxwiAxyiOsiUz7MvGKhkzKy
  MCI/6dST1xh6jiMyiYVJj4BKRctK9ac22+nfFfhVAyYV1v6LTyDUK+YghXUs+sa/rY61h5nW
  IHBE/NX3ul6Wx17p7hfQpuJC7RFJvXX+V8BsxXuyMXfX/Y1RLxXbN5oTOLxsdgmfYO3aZNGl
  trVGjNhPrNxobbKlLLKeII2tNDw//gPC9YQtqOZh68teZUzA39YfBriewXfuStbTctazQ21x
  kOp9vrVzg914n1JXQT67YnKUnZqGIQ2L+GQ36ofRtay6RO1jB6yDVKUgkugdfvKVIH5og05l
  DboYZiN1HUjqCeTJ1tYQZcFvO3tXhj1cNJotktB46k8Aj54n57bzLDoDYCcwRXw0VIdC6L1w
  14TciFu5YDixXhJB1Y9QE3BkxZioqUnzflPi35SK9ZyPkTyolLYugdLndCpfwdGMiR61dw+5
  a0Z2jYsEOo1ERFXZZTALD8tbz204293nyVep/5Rmw5XnUm5rvcWxtBUJGsfGKAiB3w2SmeH1
  Im9eSb2BsM5qFwoN2fCxMxDO2nMj6pxMWbRuBScMfL1aWAfu68cul9H6ZcstE0fKzTmN3Y1i
  fzMYrHD6zs6nVmlFjlpEPtn/S7t1HOaw+FcQHyRAa9s4lXXQdgGrel+Yu4NN/f4j3Qk6GsAv
  3fPoF9NrSY0P+s/EQBp+EF9xsuqn4isTKArojydpqXh7RC3bPJfLNThgljK9Y4lEj3cWjMwz
  5gqmXjk1npKdoy4k2FcLCPoy4oVUyu1xFS37SqN49oSuil+AuyZ6LUcAmV2H15JscB2FwkZ8
  AXHaWmIrKpcw5PIF2IVOFQW0lmA83iWalfCdx6mjb/Dts93LjR0UYevZ5QR5FkMB3m/m5M2Q
  2JGtKhmACFpxCgRNpAl4OaaGgRNmne0jT6+6INWzr+h2/U52nzzD1RMmy+5YjH6ass74TA63
  TjNXAJEvLCA5SMnM8npeGHQxcrYPJpi1vO2yXUMeQt/rRZzVxOIx8IUuzJZyFb97PSM17OlW
  rKRekLdKkKV0Fm1gDG9BiUFZHUfcrUfk2t8q1ZIkNto9MEledVX3HefbrLySNjy6a01W/6OO
  NI968MMl/sc4bod5hXzqSyI5PF43LSiPHmUdtoPp1riXqudRdD9lMH5f0zLeanrTNFMremHv
  ycvIkrDgvMdpBecEq1X6Jg1joDkeWhf4WEIY17ar+jYmA1k9f/OtyRQ06SfO3OPakIYT41OP
  QEjYk9woxFuxICunv76G3XI+H19jfgwuWT0QlUMhgNS6vckPrPh9FgCaqQuf3IhrullVLZlc
  Fjkp4vzZVqxz2+ruofCi1geKSCZcWMTr1TjNBWr6VxMBydDaoihaiVbuKIQWcaDajNO2mAYQ
  U7RIO5f/MSimgssxnD46iFtqMIfWOXHyk0cjQXKqfSri7rZR9aXmZXz5EPuTG7XNoAmy5JJu
  lIj58+w2xXeB4Z6aKBCODMTJebhTNBlyiWTe2rdYlCoHy3vnK4KZXjhH84tjlSRatepuc/3R
  K55IPnW6qaSXUqBx9oOdJabQlnqHqp/MPyfjPxQ2H4t2H2tt0lgOIfBaByh+p6MR1U+8IZoy
  unWbBPBaNhQfPNQ0iAwvbEk9juA/DJ5/zSI4LV0bEA9a+UF6XV7H0hTOUmflcOyhkmYZ3YyK
  OCpYpfbV/XwiYEWOndItqmSyg4ot/EcPtaLNDuQ5CoZV5i3wKXWZCldNWUK3YFXDcpxVOqZe
  w/DW1IsLsLHPyOHjtQ1HQgXlOdwRL4Pxaoa3tdFHeH0cQ9vlZoWg6D1s1RPHAiVZ4z7wEFJr
  BQmrFrSc7my5Ck8qbxAEceUGljf9r/+GUdwNDy5m/XqOax0iDgNgHm7EMHhGN2DjgrsrK+Bo
  SMlulokNt/W8U2QV6FRSEM9FDJuHOL03eMNFoR3e1PBE7paAftpoCzonKLrqvGwel1IcrGt7
  O5EmQnye8sQwlgD1t+DISuoPm7rnRwThHHuBmpm1h9w8saD136Q+49Lfp5+t5p7FT39P9Y4/
  KbZJ3XQ9o0ve6uy0dkgsNT7Pd6Alr/PuAhwGokdRZiYiSOl9JVeZsJFr72GzBk4jDmS/yFov
  UUOWssq0tw6t9rEFtPXYQL6bGvailpEV6aBC3EtTIkjM9GaTyKXGs4rj1QUiU92UwxX5zEdV
  WXuuuJ4cx1sILAVrhPRbli7OrRKc/UQWRFD59Rxe4h+B5SoERLhZs64/FDzgqzQVgQISMcSM
  aNCYJq6VOAkaCyRd6xCjo++mKXG0pO/NhFT+BxmhA6rbMmzkSGKZP10a6GecfLYYI9xcCrYa
  VrSxszciVL+EIJipm9WeGW6sPtnptPuY5UR02TbitfmYMr2XeZmwZIg4Icm2/OSF0Al2vziA
  zUEaH7q4V9gB3EvfM+DjxNGld6a/Xu4CoxbSYIaQT38JpBweviklZ1+wSXRM+zRQ8Qv8TuSI
  ZRS49ZxL5mSR6kw1cBlrlCsH0iCwKDsTF3dsaaDskbBuSHOCUV6SN6+8d8iuKw==
signature: 2c8758cb5b372ff41b54676a55aabd774005c37bf7056a1a57b018b295f6e405aa69a00b8395d990170574ed4eaed4baa6f25c899f5cbc9c16631dde9babe10b
