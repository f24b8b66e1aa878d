# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 0
previous: da126962826faee6658738d472ee871de4ee6d2abc94502e9389a40b9faf75b2
turns: 1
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
  borders: {}
  open: {Hispania Ulterior: might, Hispania Citerior: might, Gallia: tactics,
    Gallia Cisalpina: tactics, Dalmatia: senate, Macedonia: might, Italia: senate,
    Sardinia: senate, Sicilia: wealth, Achaia: wealth, Creta: wealth, Mauritania: tactics,
    Numidia: might, Africa: tactics, Cyrene: senate, Aegyptus: wealth, Asia: senate,
    Syria: senate}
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
  caesar: {hash: 2a9dabba0650de630acaa86714dd46825db97fbc7e30936c87755fb1492a7bbe,
    box: PYapNP+N97c5tsgtCEs4pVTfV7U6aoalC9lUwRVcEUnW7UhzjULZmaV1+mRDAIRYHzDy6wgG
      LL8ynHNnYW51kZBU4rpztQJarLIfzjnrYxyJg3Pt9XUP0PgeweGwHUJUU/QB//iHXwWMRvLS
      coXUXmSHTINUW+RtJEwNiRngPDsKa1RFb1tbX0J4wsDxDgRdwmADEJgp9loC70LDmVYJMU01
      OJSf7hvwJOdBbfZzrMC/SgYu/eH2pnbffZ4oelTYXbm4TgWe9rhxbj0LxaLJD2cjjiOlczz6
      MVoHxaOLvFTVehDZJm/0mVcPGVl0194ckTq7559QWFZj6YZGHc5mL2AHn9zm2Q6Il2zQheJ+
      /8GeONJ4FlXe8mA8iGQqp2TvSG4qtGKWhJ4iU2ul5rP9q9VOo7aazjyIuyguqBt0aq0Y+0eR
      X9X9xGdAKiKS6BbZE6aCZUUb7BXbf7HLx+KDWgNazKdhaFPBgpN4hMLXmFoZeg+iG1ay+A4w
      MMB+6lttNXWyBAvH8al90mGKM/dHIL7kvUdh+TIAhvGhxOwE66CfzJIVRCKQ/fW0KqMsp1Lf
      3g2vsVZedChF3Cubei+eP3kopwhWsMFyvxxu0vYp4wg1pUeaKUWh9WT3gmnTurnerXgre7Vr
      8CMyHNy+0sR3hH5MPuoFGqw1mab1lSumflqU0maTU/W3+mizVohLhWs0/45Whksg0kSC/4pG
      kdxLeg6yRJcV6XoF7Fd0cHkWWOR/CRabfMe3b5vAGWnT5CgbnoViBhWsSp/rdc64/CRLHh7m
      mGLWtTH4/a5Br3vuVXP8xYJZ8k89QXi3MUue2+0S8o6mNj8rLoXzckA835gZLHNXAG9QkEKa
      gNzDp32gq/OATG0TjUYwdViSVZHQGunZa8sJagUuiTPoRwHkKQDGbJLm+Amn0Vb1vRlFJ3a1
      nj1CTw0gU+d/dUY73A+GNDckGXFjPKNmJ7jpnFNh2Vt+LjOBIi5Uc5jCc0bnwZjAFISCDxAO
      g+KGS7mZd8+OvSWTZkuADEpvqvaZlMV71HlEG/OzO/YNjl9vU7eq1yZn+hMAEtW34oN74N5K
      bBIVKn/E6KRXQ+6snMNbPBVMamFEsaqvlDb/4YmLEdJAXg3i2lHndLSdw7SZybuwqC33ITwK
      B4S/LVyQjwXKZuLzU8VGU5xadxMxR5cpJAE4fI8vdjQhWRXyXgpJZo8X3cITLcN48ywKNTja
      L2n/G1ueLhzQ0UjWURAKs+JjSjrRnQXEhkzya/erU7GDwq0n/duoDMEyX47QFT3ARTP5+pgM
      L2X73wn/iVxUvUizeff6nUj0qiESfQljSoWWD4yTfGEOgQWI8w3EhBT0LJftsizY/ig+0ygX
      PduaaXksM4t5QAfTGThHDd0oRCeZkJufNQYttZoA3TDE7057qsizAX+arD2OQ4kQ6f+NRga1
      f/SwDC8UMOPj6vKN8Ku+rkgcdivn6mCJIRnIcgSLwD9rB+RMJ6fcc9wYtqRN/fdGTik94RT8
      QncMC896sNvWe5f1BGOOFy/RjCc6Sd/gA9ycTB7fXebCzbQlrK3i4yF2azoXMGM4dWMyO9nc
      O4IF9xhwCcQQ/XGcd92N1IFD23vODlniHqTpRTiv1ylWVUwt5wvatLIhhNEb1hEbyZQ30vyJ
      C7nhv0+9fJEdzwQPAi1zV8lPzK0Ys3wsc8Inz30xmVeAr/n37iQ3bsbu3TkGkCuAuaQP0bSR
      c8p42wQ7yoa/p9WafG2Em9OLcETFUs0d7qp176IvWk5aHjk9KSgiSS5+1Q42XldXLIuN7vEc
      jcrLo/o8Cntz1xNbz0z/JPXzYRdOM5WXFLri1siWSe/S9OVn0PTQ7+9pCBt0kXbkVa8GsBUZ
      ues4+Tq2wm/zkWd0L4tUp5CIt7IKHkSI/dHnOtxHA1PFfpCscR4nBYKaJtA/4fCKehKrueBK
      0qh1o5GwTYaqhKcTSKdqPJ9OwWtLbuPb+CYj2qSuFgUQAZFBV2D/2Hw+L+oTP9eQq4HXVzxp
      Hj6UFs+g66pMeqiWgnqzMSaFHX6w6phUyoxWu0c6IqSnIxy0VhiepOxgp+L3C9BlV3tsz1rg
      /7qfM0jSD9jckfcWSab+wSnDfzkrXGBISQyQGS6cORQzWAVDmeWliMy4ToaaJqMmh5NogoQR
      4JDEA7gTgWLcsQGdkQuH68LMPKpkVNCiofIO2FLkPZk4WVcEgdkZcwE7gvOKdO5gn3Mairaf
      gVZxBOzLMAWIZjR6eyvv8dAiVhFdUpZNpNqBj+GzP0khpmkb9bJzPAGttsAlCpYH3Cy7S/fG
      I7qsq7DC5LXX9AZmfoV5YLpDnGfcc405z2rRiXX8ZR8HnH760nfmUMxanNVGSttxP0/S3wu/
      n4PgslVrjDtrlDumw0KKnEzxKCjnA8yI4xH0yYZijjLlGM5es1sKRhRRhfMxlOW6t3aEdhyd
      rWwkDoU5DPfxMYrDb6yLCEiQREtyijOPdSCgcsXDT5NE5iSvja+cGg+HCN7hI/OH6DHpBmuZ
      uyMC4uMZDY/xL7xARjwf5vv2gY14sN3zCchTiI5npNKOSlsCkHiA+7xImdb5/un69Ppy+DYp
      SBpG6pwmExUrKyXdbJZpE4sAi0atNN4/RhVEIY4BEJtEqUhUJ2huud7lnjUKfMzYs1ClhJNv
      JvPOfqf19uVCOrSpEU75Tx0IGCcuegIwdXdTWbn3Tsz5x0ilesMXTrKEKKCMKwoFI8KEdrIR
      Q0ZhPyGyrKv6m4WO1S5Pz9br+aDg+Rf04sx2iArxzu0uek2cU6PQ82tLMMmYnwgyQbarQ42q
      uBWgbUpMPW7jBgCrDNjvpTOXNsX7osiUfEHO18l4dzgNVxL5rWmy4MQ3NtojoKONln7Ye3Cm
      Yw9r1cM1jsG1X6pJXZXR/zXo6X2Addekn3dsiIm1mbRGrn5SJsMUeD6ka7p+AmTxvMu/sgkd
      hpDRGToisXJb6Zc1FfIx0Tl5VMVkbcu8b5IaGvKck0fp5ziNPmfdnmEUgtNBZo3AXyl1ciiA
      BmkT/SXUqRh1DOcUytdlt2cat534/4ZxxspTCRHOSLPJSXIfSFLR5t3oYIyEd5iP3wnPXHMT
      E/H6mib0RS+DjSPu8NwYpTNZp5Lp36fhYkhH8PFWdx6Q1sYwjanBW7PWGBFLiBANTtJV9TxT
      MA6qyGss8OjV/l0jnW6B3PY7sHo0KBSWwsCGl6i/5OvGf3c0HJnYx74fUkOLBCXWy/3LLUw5
      kYRrN5Ft5C6IzWgWqUPFrMtNWyCVorCDPSHPk95crXmaZ79kwI+cfp2mqCP+GwNJ2mICezJG
      19dQanp3exkgyozE2mEkl0w3NEOYrwuiaDIxEXyS+M9goJAHPPII9ciSvJ/bAYP9IXJytxPT
      UXEpDXB69lwqJPcAA9Qg+7nJ+c6Qa7yHQmoSpMOxt6rts6o8RR/vBwD6oDW2kmsCqF42uRb1
      WTUUASyRFgr1qd06aAGcWycqKCSB2S3w1pFal1tYeMMaaZHIcRBWF42TGpEnu1bMz2y7yyJr
      fgliMWu6i6KgopZqRmBfueRZh3JmIMM87ta6W1ZWpR8hiw0sIUCYFhUjxligRx8y2BDRp3Q7
      DnyVMk8jqDs3WnEpgvy15DqFfaOb/zaXYqtHPIrqZWNmyiJzrlMdzDWXkdMVxDU85BD88HhZ
      SZ1YZ6cv5X5eaDxe8Yo9X26n4oR3J37Se+Uk+bWdgciKiaCfWsNEOnaKLxmBAQ7SbaSQs0ET
      e0cn0T3YQ2V/u5jrjCJD20FrGqVAKLshtPdoif0P+C0AY6INLurOKQ5jjQ0IvyAcPWBH14f8
      +Gs6vy73e6t/GVFKxzNCGUovfRsLsv9DaJHDzYrly1f2Chv63Fka/tSSv5wD5y7MRqvT/RQS
      t+X8teU0l0xQI6hBtYRvonP1Gsv0L5z8xBjtto5IJMTcvbK3KKhAi/JzYyrXJdBUf94ANI9p
      zpGUuQqgJRrqR2gZj+QDPiEuv5dYZ8sgZqyN5OskrY8Z2vV1DggYyN0m1ZlDhXJeDWahIDUL
      /EojyLOnctKedoFYNp24PLiX974EzyziVSOdrIr3yEuxjAWb35NPQ2ARupdqYvJzJxcHlsUI
      9PXuzSexL2hPpnd/tmtLiCC87OXfT6GYC7vgGoSx2eoTsLro72qvsg1wKqkp/DGuWa802NR8
      M/gbwyruwkVj3bhTylzTb85dr5NPC/v8VYU0CjDpa56qjBfhYR2nDSbAFR/lQVbxDziBCezo
      ZY4AJ7yugrGfYNk91/tLblN00cRQhjeRRAEsrAjKtVCixqeRvtbEmA8B+1/73jwKrKEzpBgl}
  pompey: {hash: d76c06256a2c2028c12e17cb11766620e010368504e10b13486fa88df67e726a,
    box: bAR9OKkS3YrbsZ2u7utHUMQlLAbWsNpODnqyr87g8DLG4ZGe7MRg/MwElG+wmaNzwjQmfSZ6
      169C3d7JT25OOaiU7Egy38Vu3fax/xrEzk6bD+BGiqvHv6Db1UYDXxzKDZIV/MOoMjvWZKvX
      23S3Falz6+IX9/204T/uczePFhP3Klm1UtqDF7f7fgum7H/rCXN5eUHrr3vbgmNE0Zq4JSNV
      Fm9bEqIxB7Q9WyPt4J1lCT+CCRic0PFH2ZrZATfnR4DMdS/7FcAZ6MUoZb9dCgp+apJ3sMHx
      93EmBln6osY0J9FEkZTB+4dlSg1+PUfnuiLXSNwFqpEQghyS/8o+Us0712m7pJkWsnabEBpj
      beN2l2d876AXpIUgV5XUC0YehoxLhjPgC+LkKVpNHMOeckAbcgoOreHFmEncmlVcoXfrOetA
      /+de+Ac1bafdmRKfUDIZ5Nl5IaVKdSSKIuDivCtqcjB8EkdKl2X+vkuIU2aVlG0OmZt3o6kl
      tplCdQXkIloS8joyC4ZTkyiASehaMtzhQiP/+vIDruI/N49/nGM2gIa5PuGj1UTRIGHkwb6w
      KQ5XlHKT2Jn8YDzrRa3nuVn8Rbk+rqcTgLc/TzeBWYQP6L1RCBhIFT5cCdXNvVOpfoVe+IcV
      11AqPZzQcsgIRx3RaStTQPfS1KUI9r6+N9eCGIYSBJTiALz8+io2z9r3qZ2luF3NKZiTPlLg
      P/vL3Tu/u75X8S+j99rQPj6/1306zyexwF/nOutaIVZYOfziDukE0fhdXKKrCbhCunrAmOQA
      JmAkvTAQBZ/7n7kVNIO7DLhbCeoAt7eAEJiBKFcHjf+m4ODjzp2VACcxVWAViww+GFGigPmm
      G56eIRV//faKFN0kyYUYpYlCOX1OEnvflUr1S/S+KUpC3nrUINKnoJSTBr1iwpDbnaSVEnNM
      pAmgff27ipzz5qJj3HBxISDSsJgKw1hInetRJN68hTWRxR1VwTSCiwIpEw/akBxvm3T2zW5O
      zMvu7lwokvZuaxNTbdnIwi4M9TichwpcUvTtiJkDEBPgXsrivtA4NuxNvcJynKOfqKwMz+pd
      ouJhahnNQfqxdDJbBnIqaW+MYI/1Nc1W+UvHM+Wsifl8/HXN7DORv5GQUWwIhvL23fG7W/A0
      eLLpDhw0QiF+YSVLT/NEoezUCC72R+gtcwSCJzJ5rFtih1h1l3+MfT3W19Q1KOuanYs2MX1E
      YC2DY4dy+jiabjXPC9foBU+sGDJcXx+EhtyAm+wZJGodTgBvvmTv0rCp0KIKDiW19LU9WWUN
      q7ILywBkr0rCK8TJmiGk24ttve3yAYPVu1QoTc357UGw7whcGyOI4lfYO3z+44OypoE5GA48
      IRQ0LQ8Dgyqa5i9V317rS1h+80g8r2sHeQPJQibZNysCnY4CDKrHsFvPpwTni3bEq+r84ACI
      cH8Y8FMOcNR72r2E8DkI1+Mr1zVVdMtFi1lmNQ+3KVXDNU9CutIVlCFVhh9YkNrHzsSK0Qpr
      kU07nMIBv74E4EADJrO+CEovJLBYAZS9SGjUwCr/JWaBbEFpU0YU5a/oLpvWPtcKCCzT7aIY
      eZgTuCQSRJ4bgufyWsL/juew9AMiHkcMcd0qhBPEP0S0ll13NY62ssX4Ku/zwMm79xrAilTi
      e/hHhgG2xRba8PJdAxdwpxqOLWUbp9dNEtvq6G7pXjaIUmFE6xauppjqxxG3E9ueSQWdK2Ns
      0E014hOeT2AlD03sE+Pka+0TBKRGdorWujsm0yDcu4gHNAXup3nFtIq73a4D+8qdz6ffcnYy
      stVLofe+1oIRHed2WJyQw3mEiT3k0WjIm9ahyXLonW2IKxOTHoRFJB1TL4LIcw2gLaPTvnJo
      s4Cypf/hYIfw7dsX2a4X8mSeI/9wQEax/unwiGdp2RQr6Qnqj4lT361cN3tvFcYochR87G2M
      BOHT6pvq6g7AbjMv8iCk5IDQgcCR8Qrnp/z7FQgxKDZRMuhMO5jIydy7ATvFv/gXPOKmk+Bc
      w3wkV+4TYUbzhRBnSFWZ1m/oxgKKGEPLckkRpPHyHj8duCJw+rJyaOJaoVc9olymCQILPk85
      fbey1v1Om+hBfHQtMNG9db/GwLuxomZPPycuolpFvJ+UOM+QW4GM7NvDVWbESMJ4T949OysL
      w46EoUgZkhyO/6ToPzQUc3d5qFNvZ4vkY9kRz8pjw5XFOAYS40wPAA7rZhSdfH1X9yHGnuvd
      X34cdwbHs13oUMWkMoAav+sDerjqmZOh5dzUfvBu2E+Z3KJwQUytCSbhuuvfbInrqyGizC/r
      9YPh7jxknt3Vt15tlEi6WasedZbLiYUVN2/zklxMPYGK37ktXt05bWXFikosW40ZQr9C81qp
      OiB/kdnxw6bHBePev6vrqA0DxpLdWsd6eYDEkDLyKPJ8KDf9N1J65AyIwlkAT5Nem7kAeHcW
      YMzWxE8ZJfLCevNGlimRGQnzVWrVJTZdS1816C1ZadD6FJOoC7VuYUFS0cgZe+I2bNtvH5og
      NiHfLLrUM/u+Gb/ctLQvW6z7XEVX7mZwOjFzPN02zj0PHISk8pUzX4zAtDkgkWW/8ZgSsAmz
      19Rhz204MYAYC2rjqhgB/FW3/CsXn1TM2VIugN+K9V+/01Y+Y6OkLTQEJMp+N4zlRo3LAv8K
      ZNbRYhGJQ1RnxZe/Xf8Ntq0iEyUbhXwCyh+cgWepiKhWs17X1H6b0cZPd6VJJFYGKyZyln/u
      HbGwFsj9SL0C/qJqMn/wwuhEm8lTEYFs5BIXhkueS7mGHxiMAJSenauFQyaIVPoFIYB4Y0t2
      TCWysXNj/c3nmzd0SE0ALrbhmjNW2RBpzYisULNEwVN95G0H5Z0tBHIgFAGgX/pGjOf66aUF
      p9i4p+XxhIyYOAMbUWyrh1ah5TjNlvktbV8Add1JslbVzvkMvE/DSnUmj4zEVDXi63FV+9Sx
      rLvCkrLRRVgF15/rWBeMbxlSJ8utv9WQ+7I2rVBO9X1Q3VGAZf+QvM7E8P5aSbiBMi1COETj
      2UElPbtF5G6+hhJXm+Jl8W0w9OukMj0VJ6amsYN56qclVfBFMYjT9oMldUzp17VRHd+3C3p7
      /2eEEf/zeH8kPqWdjLa4v/CD1eCoWoPQpXcI7bicPOzWq9onArNBvOQ6JU8mjLpHPIWwns9M
      PSpBq6UpQu2eX8F+UkgcoVWPVGRUPU4M7LTfRtG8iv6YPyCJ2MDF45/DubXcFH1oXLdVeh+O
      s/fudjvtG60OT/8ZMmGSnQ2y2hVYWVBLt1aEFztnDtsmEkAwRx0Ukoxawt3jDfsI5zz8v7DH
      wQRy9Mu6TVJ+O7GEnqMkJmBRW2byOavSOd5jQBMsECc7QTA3E1SJFrvioyRl2coxov/vBM9S
      jkI/eYPK9oE0CyU3JB6mIKgfXsXVo3Gt2a5bFXD4eRETVEJ0CNlzCasPaeUugkYbQJCuBTIM
      f0Vx3RyULbMfsVIAzzx6QJsfOmTZPceANJvt4aWXBr2Rv4HDCCwWY7u6XwipWkAOj6hj0UMR
      UTzfZSsqgrHbcsuviKuwvOTa6M6alobvpa6blNYJ7kn6wGDVd2rJj4sazVM83Ql5nJIhjfZy
      1FsHJXvj7R3qDxKMe/vqQWCAHoUOE/sxU4CuMQrWGfWJjLvznu9qD4+NpuibeqSCjAQrhrAL
      NrplhOwa5J84KEe5YPl3dt8XA97oNhW4WRkgzHu24liV/WY+km7GgkreFDp726CX9TcR8uZh
      d3yPBjUPvzKmAJQ5hB/e5N5xInLGRK8gVna22UKByp6DBQsT0ebaxQUEmHJx8M3UwdxSDTUu
      a4NQ9h1/Q341zDF8PFDtLSwKeAcIoWABNRQcyu7BtBxKKwHkeAdFxyV6w/c+fH3Mxs6SEaVj
      bIuyZB7h3QY7jrBMYH6sF/c2A4TNrradJtxN49Nll6xg8kxdKPyiQ9TawoOezowdHXY0YUmj
      moKqr3xdmxMvvp8Kv3kBaWmMWyjyqPLP8ST8SCQni9XPTakRTq6wxxlcLx7IafDCASI+RZmD
      07BjkU7J9jzO+xMenNTRtNTjF6h1LtUJq2apD9gMVA3FfgFASBH5AdKGnRGyC57XbWAN8McK
      JGllhVxJPkP8eDy3segxcsXDx8YGTYxa5RAh/2SewBK0uNPcKxBo60am6ETPoDBFAP+XaN7f
      aq3T8p1Ke3P0UTygSpQm3g29VKdFGcvyLBvvqG0Baueeb3ATf29VmLgxXFg8nWmIqPX57Qsb
      IA4Ch3qu82R8j1D53PCCKdqZRqSYmCJoXH3AKhx5Px9obEebW0W2zRvJ8s2dimQrclmkdR2b}
record: 6mNO5q+jIpcXBX5og6u9yFOzFmurMJGPGsuG6gfQdU02reaP079E+d8fjlYfPzjjMROW0MdA
  y1FWRF/Ba/1vI9jfmgrvyRSwMLKfqWNbytveIokJKAt+6mgc3JXKkVciJaaByhAIr5+y/QxN
  igIVBEqBggxWYrrmc4WynCh++nq0E81gNJQUI6vPKY/VPXA9y/ZwV4cguGVdRZ8btETRqafy
  g6KLt1MwKAoBrfr0z4qNucFmvruG/Xv62y7ElQewIeyy19YZUMtBER5DJH+csz5UCdme71SL
  cexIuVW0T2EAtTbcejN03HgQSHY/b+e9/m2Dgljhf4pdpucLU2pM+JpQJ8Yuy26x3tIrs2R7
  GMiuqQWYaJ/JqGW80ZIJLUjr5dtriWTebfKhE6m5zHNODMDPlB+TUOaJdMkmImytniOhWd/0
  2piQCsr2UHXHE2WbErvF/YXmNY5g584Pild3v2Qb2hl4tlPK1yzwh+z1Nw//ZhhTKeb/prFP
  Dweol3TGg4/+SqQOYm5JD8IR/wOeDJJAUCnPAe7SrlBpGO8OMf1T3lImQLjpWTxOrWoVWQf3
  78txwi3KDzK6kNZIHgc8mHeSA85bWPiEU9/1YAQvq0422bQihrl2foqh6ZTEe8yeqgHT2BNS
  jr2BlHvXfa66lfVhM/cDZbJo5QObzGPMc6zpkPkz2lizf333X6mjcm9npT05Eh2BVfecAA1S
  vEaL65prCYLTmpH/VN9u6sPJkaF8qTim0Mjqx019eS8EMJ6ReCeimhQ53pAGWqGkKE5vuB26
  mF3QE9oSYpE4vduZsWR4D/GNd1WeLobcnlpcAaCYtFkJHrlJQ5AywvmEBoctJV3/g6mqwh+2
  LQa4wkk4v5qN+bBRZje3OyQ4kbkJ04Ko3akVyEszQ3Wkrlv+fFJ+6yU1BBPWp9EBBPloQKNG
  Nggs1QgyEDHYUULtQMq08Mw+g7frVSpysvvHMiKHRIA1+LMpxG2VK7INvFjPSBdVvq9T+9J6
  50wPfIJnNlvIU7eIE3yH/15moohxPoZ7PcW77gLh4/d61xOZg9OsTuQ9qLYLFV1bho4pkoCj
  nnadJnPY2Ov/fVCNIlfYkZAh/NtjXe//+YemGzV6MVVUbJgAFFLuk/qg6LWOYwXiWB1VirDP
  KcNxHbcqETL9lGzf8zLIdRfgUBcAzdJ1XWgRtBzbj0WvuUwm782EVRsk6OEeSldxZ6CZOd2h
  CN0//s37lHQyHkZd/W6eurWWhJi26OGi01nxRfcwb98B/bA2mWeSWAuYV/vo+11ccEKbKtus
  wFXSnWvj3VA+KoLlcdPJW/6uStBXuV93lo4qkpCfLfdB3xp0HhCqeUXXemhbpIRjKOIM5nlC
  Sz7gqooPvtMS9aXH4RSkgWKBr992ASmrbYqOZHCci0mlTmq45u50JiiGV+RF1LlfKw/GP2iI
  4mamgdKi3fkKdMDdQqZmOVLlTi3mcGGXzXT3KwasgHqkkFBm4suZmU9bwujhSoW0Zj5HAJnZ
  4HkZAud4VMDRHMF0dWzh9sqZTQq0P0q8f7pfd/LG9w7i6Vyw3isxbJlT29BE1khsShdXCkQ7
  Rj0bLLextqiTJN3GxDDcC8klXyL5g7/QmHx3PEugbTlFqn+7sxViyla/B2s7bHA5boybF1wj
  VsFceE3Fe/zNiEPhO/DztizN4iBvWc3G6ZfHPbViKetN9kXHFxdxFgRkL2N/pa8/YNT92ZBe
  iNU7fZQZ7nKuVSmFOTaPIkOm2inYmOdjPPseRiknDuT6X4MJryuGV6vtxfM+v0KVcKnsUqDI
  GSBpxfRIUAm2KTuQiWtD7C6b5jkCxZRIRam92a5rDTDs8OH9MVvXYq6J+P64hGyDOcSLLQ22
  2KSYJxrqiDWAZFvW5Cbn6pJKDQ3MqrxYjkEcepidkrGV6m8oURtyp+PjjCKXlrNva+oA99uV
  ML2de3mDge01vRCHEk7HcdnzAoADiVHsCxxMCDEnDXNcLksXQldaGZjyXK3XnY5rDFvelhRa
  QxG1C0c0X2ZCdUVDGkwY+c7c2G7forRiZyQog6AmMbksCb8FyT81V0/S+LJkcoUWA0oQ8xRc
  j7DtlVo3PEjfRgDDu3F5YCbWCEgyJESolLfy6mzde53LgwhsipPAEPGF15dEpXx9tjAeFoE2
  fncpFpubQytnUVMdVkiDpFIEzecvrI/XVVjQf3wOYnyTtV2b6hAva9lwxkATkcmx5bnLreY9
  Te2+DYM1GJWqb+eW0v5/jIuOKKWB8iiFr4LC8FJkAc3VwsrmFC0FgBFcg+oWli1M2be7hElS
  MkLA+9su2hjaYDMBoDcUdLI+4COXVOJ/ZqH57aec3vn0i0TlkQOzVHhlqnYPh26L2f4MSWsY
  zit2rSp3vGPJSa3ANYwgNreNVAxO5ZPPDEX5Qh26nOmD1ckHANkfF4e1ArASdk4QoulY474l
  lRrh9lJbQb1qD+UoHgglifDY3k8w1nlcEd5zt5uRLj5PhYfsGL9QYFO6ee+y1jrHufFK7JwQ
  QZ3CF8TKUIhQJ6SznBwB1WIPNX4XxB+QTS0iaNNCU0dvAxdOvbD1s67zIU29jcuqS9/w7T2A
  dyEQq0lOmm3wFCaEuIiNPGteEQejXWqt3vjz7WR1e1JmdT5fDIAYywNM9slYNj13HJNaBles
  AlNhcssQNJ3LjYkMysT6VNFuI3u4tAoCbothe5aTbXNY2YUS1BWtzfsMiWiaBr2mHgXllqxx
  bpu7ck2QfPXRqjnmkPyAZUJIKL3rtrFdVfIrlJAPPJ19fV22oyp1P2wcdvgCXJxbORM94WCm
  LDfGF7PwXtIXqJ6W26BWbm4M7XndQzNv2e7kGQn5U+nTesluUIS4z/IaIylvPsp4SBmFncO6
  60kYT3pkUDhDRb6Ug33NVy0mxvaSL5DJ+rlGC57gjSGBCDAfqhfsMfle+otUjjDLBv9qE4Zl
  JrvTfqI7NIgtvmytZ1cuqP7C+x7kKF6WIcyPFE3N9/3KpuA6vVdNdIqK9bGpef25X6ygj336
  T+wXGNLfft/YsEJxgzyIJY9mW6NfqvUzsd7chmTdXFexdmbF38tQ6e2aDgz9Qe5mG3YDTA05
  xSRztujGstRm4MCyfxRJsUgqZmVjPV0+XDemkexGPPOoFkaiSjJDKbTD5blFf+3pPaBBhELT
  p9WJSDeChbTD2fjLU1oVezDwTkPZxhpWMxhUkIj4VrfphtwdEhwi5isO9VzSelMvd6TpqmDv
  0lJ6Itgv0U6bHYR8SCisXivB0/cQNZ/s4yUoRzma4vaMJd3HarF2yLP8COBAUmjz4Swr+xdh
  SL1lxBuGedz+D6SiLwPbwyBOTEC5FfeMLlGonPMgfGDWxRPwBqeVbt/yvxvN8JfOcCVBAvkX
  qKWX5SPCQnmj6Bac2JdXOuIQm7w405ln/Ebk4+XfhrK2C06NpFocaCh/sJSQIHQM8iL9i052
  2TiiLxHq6UesTbuZfj0U/suWfEODEpq7qHoY5jX3VhIkc8ZeTGZqnD9BIoaw5PEDWXTBvvjc
  Tk5FfjUoM/h+d9uk9NxvnWZvX9jocRjG7SzlaeLrGGeIAyhkRnfJVGOw0Cp0X0N1TYiniNmc
  S0pqhx78pIG2E/4MYL1bGdguLS7a+Xf8pLQciXEXP+Y8VbhUfYVrbK8l+bDtkD2vvjmWxikL
  QehfIfLznUGbzgSohqoEfzI+eiYxM1m4FMvk9mZ5xEyievxLZwfCQszqxa9zp7KFxtmTVvam
  p+i5XWLEVfZrteuw4yIlAZmoqccxG/Y+YX/uYqCuKhGE7tdJXFKWzu2t6HrM1Pjx/R8hjWVW
  u7VOM2K0LTtcyq7GPt2uFXx7fKWdYm0U3SE4tZtlA4ECLCUOiRuz+xPcswRRHtg/4dNNmUzx
  3d8Rd9gRsZpgpth2WjaE4NBXVGFA4AA/+WE1VNZKCCvxCGxIRfj0WXFiEtnao2ZprxHVYANt
  mXOiLpLtiikqnNqB12+lgbqVhFHb8DB2vBKW2fxtUUUr7JdLioKVdQHUxDhOrQ/CaGlZHrim
  1B9EuolTNTC6l/6isBElWY9xnm9uolWjAV4OR2Cc51Kf/e8KH593hmu43PeHNo8dXT3KPpfD
  lufREJZee7IhplcUYarsq3wUdk6QYjmS9A0lw690XtBEoDfoAAEY2IeAOvvk7dwkOAjoJ5V6
  Yr6S4/iZHUtK7emOqDA48Am3C1BSOIW6Bd4jJK6Qw+KmF31Y03gFtMHTxipl8vXjfibZAhTX
  A+pax1QeJxMNCqEO0kH0nVPiBBnZAw6zfDPl/LHACRtYQjfJZFDKtMYfAH/32jpqN/Kp5Ydi
  BhLP3xEtURoAnD+PdKAn4K/19bNWEcX/HGu5rSA7S+9N2QUVwI96N8P+F6tMMFezoLNuj/MX
  GQX2InIov/CjbWcn+nP945aLX1iQyzMcVdjRWoBbd64Mzq7DFJZkMChneOW1zutYDJeA8UXU
  gIeu4G0Kq7UXMOHau+3mIogLep83OIt0MMzdfx6P3ezwjgwF0l46NM7HY9ZasIIqNY4dn/ei
  3vaoeYRetjol5PCv8kR6piMWijZZ0yckjnP0l5udhmgORi4NKYYVPnKX9b1xUyuUFV0c1ewD
  6dOngj8SnYRoYqhnwhfo+g0ZjntIGO/5WqV27TkFdp9XrWCwI/nJdBHmOa/9oPg7EgcjCOVD
  j0r5B+z+zG0GKOoHSwX4KWPWy4lvwLb7DVo/XqLVbRJ5sRas1qOqsu8wxQjIpKItQU8p9ygA
  bPXRHrBtgR9Rca5S+grx5SlUbD0YxPjjCVZ7z70E9rIfVJ6lmDSsSdz0UyH8gP2AsV8ShBoq
  F+PZ64zvbg8ZNdZqNW+3hOgrK2sx9+gmVSIteULmE1gp8kJSHdlzI6zbk0xJMU9ICQSovWCQ
  iEcCBpakO29KOcmiSZbQA5PtOXKssA3HabUy29HwLXVSchoNHW9YMENfbhseIIDQJtSTfPWz
  eVkw7K2sRzsuPMcXKY2U09rktjtB0Zt+O3Ss76Cg1LfBTmypB8wOgKo7oHLL468aSVgq1OyG
  sGYT2dh5NUxthJHkS+tc85vti3F9/hqCw19El683uzs/B5C8+gc3ctRmb46bpdA7C7XnFh6M
  5fnWhWVP9GnMdrnGeNtYHDCDxOKoo0Pt42D5JoNuR5bUWJKB3xhGswt/AKmKfTa2tUK2Mut2
  E1Mor51yUvj0/WzxEQGZf7G7U6p1gPAu7iq3hcvmU8kTef2XqlJOIip8YDPPIH6W/w+MevfZ
  WiLrHJVEqtv5gDhipTo5mwys8lJn9UFKIhwmylqqoQqKYAJpLhYxVUvfbCEEPv6G8c8ADKtX
  +kp8XGcLxShOr2sOPK9CBZ9jrl1leGhbtz4YIhzPKv5iGyMObmo++4NcMf4GpFiZvp1d8g4V
  wB7Aoynh3bnOF8zUfQRxsntrO25EpFPVPALLANSrfzBVc80yPMpSPimzYUixG/FVs2W/2MHK
  n2J7PGBSO/g5a63abvYe+EhObbA5c3YBIKpLSsBBpERGnkribmjm0FLRuaaHlswmIZeMfFp9
  u6OdEfYGvGyukLNupsdvR3EeieeLuOJo+yMEPPOiJm98ZpMwSwuZBqadDrpQqQtK7JN5dBsO
  9MgR8HLPVuJiCev9h7eMtBaVlWh7D3hE0vehTxmNSzPTdnliRgcAQXUDuzE1sT/lw08Plfj+
  QeNnmrRJ0LQbYAVz/L6MDfkKdLs55W+wRyITMd22HazsUkzb4byN4o6n9l8hFjFzlxwLcPfn
  fAShJj3snJz9uvR6PB3HwLgaUMisiYUSPQgpJLO2wD7vdWcHwo4RzUTFktdlSzGYnHgzLYK2
  CRUzS/NXMCqjsw04KiNGfJVjgFi4HluUhal5pphOVe58GjovHtOpC/X4MV6tyNUxF33x1Rpl
  Y/En28EjV83rOrPaL+WQszSdTx3JHXbvieEcEVWT+lMANP+YYCEo+Amm1kFDDprdIIBgCrWs
  oLIDNECsxBUfB0abCwxIG2GTXTrMcZaQtwFKh9tGFKVkbY5mOjsNPViW36Itvsvjk3jbpbsG
  rskD437t80TSLn8GlNqlN1qYFPW/JdnAwFMzf3iAErT4PeqTbxCyI5DCYqCE5oVD3Dz4D8cu
  sSB4X9NvkiI67PGckfV77SugUbIF5M7E3xQXqShPLXQhtYYw17Z8+H/YER5UJYuWBav11k/z
  3PiMo0V/p6EBhUwvkR4PYnwHGQHT54k0V1kGIJmcZuzoAC7KV4Q3XNnexa8lP8rfbqiGwV7i
  jp5b85mhxb6O29iba/EK2ckr/fUVxBnWb8e7HDzMU+isE25YjyDxtcqXZNgCDqa1737fpkaJ
  lzYe8T1OB5z4oGbxrnwq5VmlKdRQtKTPjgCsWNbsgYoJBeuYD0CjPlFAohpTYxuQ6YXn74ok
  onN1x2dlNoPt9Op7KutnUAZjbxx+zF3IVkwkRhSc2GsIyagrwaZURp2tK+RO78Frd3v0Mgni
  E8cjXSwN6V27ztWYveRmN+6artWOFNcVzMYw5/IfaUxk12+CCENl/5O6BeqZWx1Rq23TDaJr
  82T6lfhPfzMkP61wk68RXJWedfqfzKvs2FJUFjNzXFz8KZrreoZWrWnEyTkR3rbdMX9zW508
  eqWHBnNNPVgDt0nT45AVGrSKfl/M8UQbTQFWTSuEu81mzKbpd+ThRro1wdlZv5trydfaP9hJ
  v0jOBRucn2xMM4rDXkGeC64chPoKfr8MsSzgCkwMWEpuSh2BWW7QhqAe1auYtCkm/iNLI+Ed
  uYY1hTeUqwIbulEj0wiHDDbHcVQbDPUgvSYQ4Z+1Bxec7hKb8LLEg+PEFXz+qS6kVJFKvLPc
  qfDtb/QcBR8yK5MRbVAzT4GTI8/chKvddaEEFI2FYBjLaTzIY5xDIeKr858CdJKeyiEMwWP7
  2f+tax4vynKoQw0oxP9OKwM2F7rHuAAFUdffJ8TvUPk5glz1IHftM5DflpmVCnwnx6WrP75k
  gA1x3w+gaMDv0xrslvAdLpq8ban4Afvg8YOdwf2bwhZHpKt5v90Lr63uVcPXHYEhgGcyzgeq
  BSDpSAoOisnE+yvZre7V3cGGii40wlJk+puvYtHt95DlQyom0kgC88TpD/PawsVAjs6pOjdU
  Ivtor+rmZuR3qXtUWaxg9waKF89PADxoxqAAnD5FFK7XoQ6tcVV9FOG+KoLCNVI5xMyfukoy
  aplYfgtdgSuSL28HEeCdyvwMxA7VnyRr9f+s6C5nqKI4Xjp+pSqOP+Hxsq4dVLl32PBh7JCs
  CYUYLSZ5/WZVvQHfofHBiHY5t0G1ZQcGghL0j1FtLjNVrhRSWr2KWRFVlAVZscpy67gRSkjQ
  De8qIuZLfnyrQ7JYz2Fy8HyPrm4qSNKR2WFfgwJy0jmvZmyRNDi+iV1GS/awfvluB6LTwVRm
  EU5FVEEhtTqefyJHtOcMiiR2/MGcf2nDfZVFnYhm4KMTpCawJc4ubCSSWbbOyW0pTO78s8Ms
  ZI2YW5YxwBIYNVOu5tZRVj9Tc3X66MT86eGX3/cSpfXzV1qSurYb5f4n9YE872wXXcZF8m8L
  Zpf3/tiW8wAKUBBOmEoAYdDioBtmI/IURM3YirNvGYi46GtF1qEOEraVn87dL1xhqj8SDk4i
  7xU7XKkx+Z3TGsggnN/fUE+nTN4NRaWKtw9pgLEG0tOs5ISiKEksls50J4G2hY0IIRJONUAR
  iap3j1/ILV0XwCZNeFtLUpXrilQOsOo2TNBSBrtzEM0MCpuLdAlcTA9n2vltXZp0cr1x1Uwh
  C3+Oe9ZWHMhYlmwBiECytdaU8NuysldmMvGKQrYAI6L21L4t1YLz8GiDmA/SZ2wKrf052NK4
  4mZn2OH0T0LKJIb5l4S9b6Y3GD7IirH93uk3X+8JEHbIhr6X5cGTg+9T8iyefrpQH9EjyO6d
  kG7eKQrEUr4E3VgFDOclLigfEWS96H4cX7eZB4bi8cPLreSNCmfkk7lOQRoEKBcXREXJcppe
  hbFj/dFSUs2wKTfC6XHB/MvnTh4anD27M/FmW3KytCD77CDCYHc5rmlNYRMyJYzUP4s+SDYS
  /TIQ5yuOYzVk/RwtMrIJP+KnxvY10iD/P4TBZLTPekzeuDLnnbZTkfVB8rlolcbjBpwNh90p
  Dc6vK28Sk2lvL7ENmfVtXVoreVTQVbUsEeWETx4rwsIJ5CjR6vJw2DmjhTAly7lylmZVRnA1
  Afcwkf/L/9JRa2y2e1/hQqgEauZdqQZyb8Y99OXKg79WdSqLW4ZH/w8HHTOWQihM6oQ+0957
  S938yyloGN0zEbV5OLKS4TdvvfcWqOFHk7bTR51E+qscFHDD2jSonwYUCFAstNgQCx7n4nEo
  bZml2yn9aWKTj6Jf3E0iU1CPQpGY2ZLcHhInds/3kUAqR2BeQAGxtVFhi7q042MuoAEun2ob
  NR378MJf+6DDAzkZd7Tz4JJzz+lyZfWFwJ/8UYSkt8FZiTJAzwnOKzh+KZrhSKAzl467eWnp
  ViYE70jpmHjtHmZ1ScsQUos1TIHsjKjh2IksTdbFKuglNnL4nLfJepKDSC6VZaf3aJnOLBWj
  rlEghqfH
clock:
  made: '2027-01-01T07:50:46Z'
  since: '2027-01-01T07:50:46Z'
  due: '2027-01-04T23:59:00Z'
  holidays: []
signature: f25bf37713ae55cc415c9418cb3d41b78fe47db07f9f9c093fbe478a99943b983f8f4ad9a64af1160738dea318d49eb4a4a0177bc8cf013e28985d7d7ddae606
