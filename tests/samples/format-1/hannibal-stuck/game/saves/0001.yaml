# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 1
previous: 1b663a14a760ab88909f4286e5176663f1c194a235b57ca4ac14cdcc4ad9304b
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
      Saguntum:
        cus: 10
        elephants: 2
        generals: [Hannibal, Mago, Gisgo]
      Carthago Nova:
        cus: 2
        generals: [Hasdrubal]
      Carthago:
        cus: 4
        generals: [Hanno]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  steps:
  - {kind: first, side: carthage}
  seat: null
  hand_sizes: {carthage: 7, rome: 7}
  battle_hand_sizes: {}
log: []
views:
  carthage: {hash: 929175318946ad1e1b33918538fa0f5455d438b61de3f8936100dea92ba8012d,
    box: o3GlKle9CaRSVw0HUtmqcP1UsfAVs/fQgkjuQN8lDzSGOW5kjQPSUKgpBe1TE9rnzWZybtvp
      3BqIHJSGFkvLWGevISmqZq87+h6hDGgF+X04ROZiK8qwMlrn2mchC4VsB33NxDXreQIOW48x
      rCsfQaQDASiCHTCIEJYys/Xa2M6FXO1Z/J549Vc9kmTtbzNSbpceOjcBhMqCaxtf2gH9HR0m
      Fh9wUi8hcbAB9oJlJh+gHz4gV8L2CTL3irFD6G/QnvqrQlt9/gRC7V1FjuvfoRmf8j52eG2v
      jPHivYg9/ChUZeAFaiReopFvePHuR/UynXvEkGs1nHNUc3TI4tZ53m4Hgqcs5qNoX3qoRcz7
      MNyqgBdRc2VySWKcStzuqJQQs14d/kxMYl77nvsoQZkz7hisunVQiWGA8K0BjNqfwrc5MkFG
      mqyQZhwG9lRqum+rZDBEpuu08/ODDJZWaUQ0a2mSgIBOQGIQ6jbftxzuj28UFkRxD/Bq5AUf
      rX4yNd5r2+BrQ12Bn+eUkam0tYgfiAWNY0vU52fgSPUcro0pNuHMQrV/lYdlX6F6Fcf5tXyj
      ecugBYUaXOAoRKCFHLVJObmfhH7aTyUJIhER3L6vCU9uZpx3JV86DJsR3QE8pWsayjKjGVZQ
      UQR3Zmm4kdfxahXx4hHWpJ76FgGzInCHxJl0Dq/rPVkW9R6hE8h+yrtrWNhp4aHSjO9jqCOT
      f47D4W8jD76FG+lsN88mv8lE6VJjRTcRirNDc/yQIkHe2mKUdvUEwmiA96ZHjTrsWGAP1oEd
      PN3cHMegLBisYLMMc2gAOgn62NxPoutVmRfmcNybAAU9r2+vsuMOI4J1W6jUQauXFKQU4zIJ
      R3SdPP6MADBTfFdJl0QJNCoR7oyNK+ADLdFp3QGGoE81LXT7vdA7LZRdVirDRRnX+goUe7eP
      26Gv4DtqKcMpG19c1LYjg3rrxXS7lA3QVFlCjDn5B8Vnlq0uZ4aspXISY19tfds7U+h4PQiu
      9uLzY26qbVgH9K4wTK9+W8JZgrdkRnDaxezw5LZz7zulTR6YEE4h4EsA6RETjIUlUwIUdRYw
      O2Dxe2J5Wyigey8tJoajGFmFodBg82VijagTciLnTsx57HdvbiUlMFf4K1VIdhVyWTXE5UVU
      sdkKoM7vHo2/YSO/9uCFa0Ju8uJhvZbxvidjvWj/39PZh7B/afYB7d2uxtXgfBt3kYYY+qbp
      nRBJRJ+aonSmaSm9By+DO5QbLeNPMALPuL5F9xhajBSAczoCWQR8JnV7U6YlFOZhm1WzJ0ua
      /em3bwh3rgzBXKFt0Ijnk86VaaBxjPV/QhAwFt2f64q5BIA7jeM4jUMK+mF1pqKl5vUmPRx8
      novEv/phbrIDoxQpygMiPkz8QIAv9tJ00rRYMCkVbGJWqN0QHQc5cPbskVn/CE8EXjDfnsQ8
      xNpRWxUK/0bFj62W7/H2MnygDg1+w0LYp2qnLQnbkEm1GtXNeL0RAE0w1L6ozpcxqwTxs3uN
      XvZtpk/upAAbbXmE9DPAtyv1EA+MSz5vByqo/rVU8o2fOHG+oI4ZWMLVrHX2ZGo5+WtKl1it
      Gh8UGSzlgUQ2vmWz3QKG2/6sxdPMwbFOr7+B3/CKTB07Ra4V/d5jUKh3i7GHtge89WJtP2YJ
      klBw+r9h1znVOCrs3+tww3rDu9wVLE25sxvUH0rnner4FUWf7FwhLVGzxpeR1KthqhB2VQtT
      h3fxA2fcZ9oBj8cbrem+u8maF4NJM5DZoyA9gt1x9iA7MDOGMofumPOb3dqDAfjzWof1lxth
      u/E4XJAmWqe8dEeZDsZ+6qJMmJVet4H4nKsHQp3pdr/+niRnif+jRmvd1TDfRhAv9JMfwVTx
      WjVOYyeM+BgpRL1t8ozTKXblFkl9NbfjIQBTUwUlFAlr/0q0ailQ9Cw6Gy6M6Ri9qKuqhgqj
      ac1sjwKPHZ3cO/DNCaRYF6uEZkRK5uMTwClv+4oK+z3twyVpTUbUZRaoNuvINot1MbqCR7bV
      nd85yOUxVZ0vt1EYDfDLr8yDr2tHMAIQqSgiO785cCjOd1LTaXGS5mfQTEruhLnD9O8qWo0N
      IsO4jgLJtF3FdsI4RDAQNgTd43Ukxu2L6tz/tMwz/ek7PoqgAwOtn5gv6sb2RS676kDfbSZp
      8vT1bMtej6HOahiKne4bgSUkmI5QbzA/qlMAin+JAL8RMbmefqyUB/3Uxx0rZlZbOCFAJyNt
      NzBbBAKnffeHeLJzXZXBmv2u8gADjyvqCZriveN23RmjM6xSOfLTCSmtFIyhTt/vpOupoKgA
      UWJJjF/FrOdgHCtbQlFjRzocQFZuS+BQ9X7ikGz7VkvgyIRzyoQJoHhDjPY9yf5+BVsCyZa3
      NIq8xURIWC3VpQXfY2KY+Iy1owpQvg9h6CioBDFUzoxKH35LqtcZwdy01R+fjMnJLrdTwrrC
      dMGs2i6qDP0xvIx9UfRlzoAeZ+EXl38lNSfS7rhbgF58qY6Dx+Yv0PeC8k1c/KAYfJdE0uT+
      JVBm5a3qntoP4s83ew8/uoMjDZ1r0YNiRh3dIiaVhYDNLSBnZ6ZoAtLTSPlWQbIRJqJ5Cbqv
      2hkUsGQZbnIIp56ajsPTlrcIFsJRlvw9PrB5YOzkixSNMMMZA2V6oq+IiSa+VtHC8kwVO7Jx
      8FnsJM0PBkt67TQN672CUu0gCZsrGQgl6t2UhrXiaVRqOrwuyQV4FHEHcuq7jRAOnVgklNZO
      Fj32cnj0aKrU2H1xRfbOb+6tsTv/X58KoZVWZl0hK2ZxWNdXiDR5lXNuPSS4y0HoS5Er//sU
      7ctoTFAMQHU8mOe7fhHMLd12pSEthH+FGLskD85ywr7qyCJkph0v7A4MOQAIiTB7GZL1QgmK
      UUKOZB5rfPguNfwLGC0WtCXr9EU1R/YFO/QdarVw0phT8vgWJYVT0/6FlEM036cwyVjrLG9q
      N6PUWrn76XThLa0Azfb1B3BKIlcnj7RCCW4AwkwPAl3OQuQawQVoxIaoyziHIYRe0pqhITGo
      1gQWhaGgmB6kZz/unmeBmC7Y6i+qx3RW+pu6J7wyvnvUOGV+Y69sic1rFoPoiJg/dFRbe1Cl
      0zKUnhlznLN/fpjcNIhRsOu3ms91VySl6hqEVEVNXYZfBzQThvRP5t1GJbYQPM1Ye+oQGxaV
      c18Ci/k0lKLjQw4lbK62eXjy+oYVU+CJf8SGhqGelV83lgIAXNFjSYGpXpUlekElNcAxHOLQ
      sE4VnFJd/KzfDgmxQfknye9o9jIkoFR6NwfvJl7O6/26GlaVWBsMzHKCW1P7u4V8cXkxQxlV
      GZi1vWRzVy4/vPMGHeexqPhyhXLzb94g3GA0b32MHPcE6Gtzue1MkRAaO4ek0JQyLIIPmXNI
      39QaCAU7+zBZJ3Qof5jTSpMCYviW9y7aCH/v4QS3iJx4KAFd/hzrkNPIfBbXRYlhK3u8Klu6
      2HQLQoLdT/cvtirodAKKrKEtV7SeSYrTxucsZ6gNf/6lqj1H7v3v+4BGJJJ1D88OxhQ1wq8N
      yrZ6RV9pXF8f6PwqaKezWeFS6Vmb4jRrkzs7xIH1tsrBc4QZcwAjQ1UNBl/kNMXZ2zlGA3yF
      Bah1qaeaiJqt8XLhyTliqi7vGFQMcIpQmPKbGa21dRlhsfKkgiXoOLEhWLa2BW5D8xiuhZEZ
      jOuIqp4zVXP0rs1KZDESjWjnpGRFHnvoY1+o0yoPo3nmpBPdHPr1MaRwOM5cKzXP8MWz8ZhQ
      75YitSe2EREFDZPHvDJ0bOVJ9Ue49xrrBAB1Hz2jDty3IMmfsVVrjua9WynVs6DDhKG2dHET
      1j+r9P+mCdjhbtOA6COoGIhjGT6iDk61bgQtEI6skYqP9l79OtHO/OIRfTGdPsMJPKJZnADj
      osX9WFtgAw6W+GxLZZbCJNCQGxD/JxhPWXWK5M02CmO3/jfBmBcanpN60iUn2fK1fG8c8iDf
      M5XkkIqRNxS+7NnnCsMufJNK0GlcPk4vEWZEBy+y+m7yiZhlylzBG/XYK5c0IJJ/vnv9BtLm
      gLIw9hy/LxJfqZM0NkVTi3IqQWXrj8rnxhvtESkjVqq6sA0NnUT4YWYkmTK5SRkJSTcwRNHK
      0ET2TZUemIp3RW1u04F8mCXAh6adN98+BS+K3gQTNKEuDiXbRO/pjvpdwBo7Qoy6g8p55zwT
      qXwBHQftHDqfOfqnjgymS11WoCx0En1MOTef9pSv0WjPe9UOBiMFAWU61FvVVDhhs0wb76tH
      qGJdwv/WRsq1/yEE//8=}
  rome: {hash: 64423e37f03ef2954b5a79f459e4a6bc92e3218a853b8b1f62d0a8961dc534a3,
    box: VTVECMwLsVI1+D5lnCvKho/XW1zRM7yvIBK+ANWEATESmUo1vw2xhdWrW6YciCsFqsLhLXLc
      f4YfVce5deitKhpvXo0FpunJm9OUAhTQPQA3TvHE+JyKB2BCdzsQraP5sTf5F7z9oaOl8CFt
      oz8RFHYa3El6XQ02wS7982wicF83fJKstka3n9BjRjDgt+IOkjJ1WbU7/LkAaMoz4q81CNEu
      7Xs554DKj4SNkksiGwzezvEdDT07P7gH7VDTKnV2DeN5PGkoz0fkHgmlwARxgzVXCtNXCrPu
      aeeQf7ZvxQfIGOowgxLBvkKdgSOsmEbl2pXA84kpQHcYhHcn01Ao1rxC28LB0ph28tfwpwGx
      knd5a2eG+v6fLnbehxUKgT6xx0dxGpJW/OZ3I09EjAimKnsSl3ZlkDAZJFJGfLkDsjFpjFOL
      UU3O7hGuI/mO89pD1sgH5WjyPWIR7fuveqJR38L0RM/I4oOQjtpNrUq5GTaBXfj58milqJcj
      7wt+ArJtsp9o3XHGdp/KjUYHb3ZLjZSZIA+CpmJNDZrR9Pc3MDhG3c2CQEIiksU5AFTtCJyb
      szMqEVomcP8O2ZUEqHmI9r5uVCERO/tAmBfw0tnkdKamfDVT8q9RcDpiflTPAEXFPKP91uN0
      bApOk4uLAPROkOXR6EfAEj/Me8M92BeCwHPwNFIARSvGG6EKin1rQnMMDga6dF7aNRcl/Ld/
      Q2b6phxhnzugsCJ8WCJWEFI00As1mHXflBJMzs+TfcRpO9bCh66nGQcnwZ54QxVwBl5xGN0b
      PD6eMIy3nL578T+hK2nCFqBTLkj77gl9YKyVxzD0JgEkPFgEQ7vd7ovNj9Vc814qliH0YLsz
      EZr7sM63WdZ4uvwH53nfSDS0Hc9ycxJFfrsu65TxPSgOjpGwLgPymw5KjXqUcPoFn4yaH2Ok
      8ItFwJVmVazwplUEY1ngjKzR0sKreufpGF94YYNZrJQnr07ga7SQiopjjqgs5X/fHkGG5/Ny
      74rEJhVVOWwhWk+HNII1c9jqgZHPux1hMwgPNPoGHmE4cGrYn3LxYqqo+q341EaV7Mu9v4QD
      tjyivxIWQVth+LPXHDF2GR4QpreIM//kes5dJpyoSqfRjESyXEVuDbH2rf9H5CEpS7IeOLMm
      v7DOxECm3VahOSzpVzdyNjAMI9vbJyfjzgsJNc5LaFWAdkALSPqelX7bcWxj36JKrztEGM8c
      m6MBzkbFjU3ai3K3M7UezUGx1ShliueLhez+mNLDL8f2eA+fuJBcfefU03bEx/zh/qm48TYV
      77UhyWSkYQnrJJ7+FccONQPWSol2CfPaRCnzik+NWgCghOs2kSjZN1VN7vEj0uUEGxkHq61M
      GIt+SuP+DxlWuGAMGHHdqBqv0CtLnAY55g22Qfg43YRIH+S8JGBmPcD2Om0hQl1oRwnffTTF
      bByQI7BmMiWmxxkCE+ERg1v57eNM5h7PfIjwgX4liUmfNbJmG0g2nb0Nu2SCPdr46k4g07qE
      Xsl5zPHf+ZXSWBdwWBsVNgsygT7PHWKmDL80h0Eop2AO9zaG3MtgMb+34qTmKCL6kWVre5zL
      KoGtdd0fhcAiVxuHwd5qGoA5F7M4Z0C6y5oe+CTAdfc1p4MhYY6vIgMgeYD+nWZEG8o0f7pS
      fgDkIlGno8svj4l6en7/7RXUePhhm5J7KIUUD4PTrSRMxXUHHJv1fSAo9PaXGijABMVIDNjd
      dyoEZ3uadye0I7YqTmVsppxrnuhbPX6HVEkiMXAK1hqbHZx7sGcSahxRUMLEbPABjvLEyI7w
      Mv9DinyriiyVtAQekLxsQjcQS++hQ1+lcCawgLoFh0xGKw4BkfLDiG4XJgEp8qkA1U2Ypyyj
      g6S9UAkVnKQvXf5UKq4p5DAySQN16IwRIEQyc3uVEWJeoeQiZITz6YmGrSvpsbITJRdbdbuu
      Q0mclpkYKmFdno0cRHatebhdxsxsH2cEGrX1TxsT5Z8zVTVMoCvyyJuxsvYDHkuhAHfaz86w
      LsFQoNrssFJgoi1QfY2oh8BNsPlLamFlY9Lbr38eBeei2q10lHZxWSavpkPGntV9tnNyANKz
      gs5IEZjclemg2nW5d6poeP6Xjepp3jAKAvy+9tkf5paj07qZydgWl3XzlBtPCVIcq7UpHAcw
      NtIZBOJpxCP2moFzTH/GhjMePt+BPIKFFvUl+SoDI+oh1jROFvHhmJFs1gDQyrfU1hXkGAGA
      u63inuBpEGtfKv3EVOBvF38b1s6aKx7J78jqRhhEUOWjNdo6wRtzTP9UY8FUacpnXPkuNslr
      zk6n46vqWuvHAH1mngpyMpU+5La6txJg4lzcqKcFzpkVoJJrPFmPLSBec8LzpBfg6cse2+Ow
      NGDg6tmlaMPp70sR0ECc3z3KjqFqkNU3SBUA2j8+m8RrfB9i6a+aeKUGoLV885XXh9Oa4m3L
      4rqVa214b8o1C7YzN5QnvQp5NXYzbzzBzsyIsXLrMx8bKGU7kxmoujhkQ2SCtVxZcx3H+WuV
      3i7LoSjfFIAaBtUrHgMWsno+jW0/jRtmP60NwUK6B1PJbrLKeoNedtuVb6+1leiCpJyeTQFo
      CpWtC++sa5YdnmzLlW/WMubuTyFgkVJqmAVzsDw3PLFLQPGWs82wGrrueQhjpgogzy56jCSP
      MI5MMwFXmNWBTt/oYnlpaeTARlPMpZsU3+4aQvUkRHlaNd6nKg2srXYNapIKUZgL2DXWMqHm
      wfJPe3JyM7LgouTgwEeUrY5VV5U9zYTAMQQfC9GUuzgVfGBHVdnsTYJrryTXF8lIpgVszjdb
      E9yg561+g+Rp8063NzUeFyltyXFtL6gyT52Ed0sCvI5vb9qQcz4LgELhNPLu6/bkDYDtgtqi
      fCB3s9dKlqbMkthchv2R3vQPAvXCJtUUnxzSVTd8O0Sv6grP0Yhq9nwhMmIAzD5t7LGuw7K7
      r7jH97zJetePHzKtORSU6p03Lr3ODhnLrMJ0QFzJ7vsuUQEfELlRMJJAkaV9BXk0OUqI3oDB
      40zzgJYcCbLh28H4eUQi5Lc7jgVWMhtGsotr1iOFmYnAIXMTo6IRRk/ziGOQRf0t9pgpYW0z
      iA1JVXth2BjSgyxhIhtnhiVunOrplTAWiJqxf8HqPnBbCfLuXjf4VWzCDKbcOi3tffDeVWY/
      bN5TDuR/zlJZp0LzF6TeDoR+33BYZI053pg39HL4996ShPrnuJA5wAKRPPCizKwmiED4Haw5
      euGxCtPvUxjAkZkz3sYr+jt6P6NuSWYwyyEpaCn0amE9Xz8T395OvoU6ut6RAttnTZcMwQt2
      4tWdoWv+6XXv3v+geKfdwOyyhG8GZ3hBVDvqOuXNvu2vuYMrn6ohAxEaZea/OCtyE1PLijyR
      Rxvq0z6mjJCrXtkoFWOxGfYSgoajF70Y+hBVLdJNecFKDy/rsgPCTMUrwNUsIY4IQhRrq0Qg
      2ul33dvGDwqUydi3+cs+0tbcw7NnhrQYvG6w2eHtCA19WSXurHDKcMbOg6MLGKhVt5sVWCZ1
      qdN6vWKuLAKwfCMk3Uas0KDJOVCo6Vq8/Tgbg1bilgkhq9Z/qxR6w4kCmAtJPmC6/HDKhL1f
      9djw0zNOyZjU4CR/0xYvriAcFkGmpeg53ddeOIwG2S9kC78ttaGXK3lwuKtM2ta+9EXV4C01
      Cz2MReFvy99htvzgGkxz+D7n4uHGSn+AIkALukfc/A3JIuHrQw6bQcClovUoK0+nPafkD9Gd
      Q7hAftgxxTuD7S0KXD7xol4aMzaY6QEa+an1Om4H7pJtrr4eXzZc16jgMenVAxHGapi6dM8Z
      C/+CUqcsW6r44kBS+hjmZnZGtk5JVc8PNxybC6PLonZa5W4h8Zqi41kitYMCDcKgQso3ibQa
      ejhTd5INoptGkR0DYy8mR4yyvKqphM7+27CZBN0+PDG2e6VWFBoHf4SkbEzjd5hKt6qyVezB
      yHMsHFWAvolteHl91wBC6pNKethxQCE7ihd5xg0JbT03sUGNhlv5uTFzeaoYbs+Me01uPCaH
      5eGXwuSE7pRos87KH0XMhbBA9Jfpgdt4qJ1ZQK7Dhi3hiu3wwzijFQ0GkPGD1rwZmO4yNNGd
      6TNG6sLbrfNPfP6b0+X6XVU0fOmxswsqQC+gfEUXwB4MnmlvhfEh+o0N}
record: DrG1LwRnZMTW8wCprB0rz8gu3VQlv3gvaa5MFybgIBidaSHZBb5vgMlym4caDB0MDOEX6y5w
  B2VSLwfI57xg5Iir5kFYa67AHBAVEfNG10Iab0M+uzV/WVExJA24kmdJarEp3h2IlDkuZuHk
  bkK5M2FZMxELzflMgkJ7hknCihnAkdfa8gYSY2ta349MfqV2/wHcD7us5zbbINY4zaSSZgmp
  yTVpz3scHhxMLlIc5lM0z1lXFFJ729jvilnDN2kPHTFTMyFJWR4/ZOub0Of38xDq9Stl1LWi
  7eXldyqs2pqusaLmjKbD1l1MzyQqWPeFci+giFFgYNSvJrzQAx+ip3Z9Kjcknbmf5OUG1fwu
  Bk8uKX0EoWV/baAjJ6J6GI0MeNR/408eWVrJ5Nd9L5XF5rLpK+oDLU4dwhR5z+aMYy5ZbuNV
  ns0Qli7JJ1fWIqd0idsGM3UdWOkvdG7rfjG9zEqNRDM13daRu5026nyoW2Y6UBzo0kZWAvOb
  PCaw3HWtvAz4X+NFw8jY4WBFVXiI4owAkkksTQAX5BAz2GXczUr5i10b/zz2foTxtFOJ6qSK
  sp8MzadzU6vwurU6iRawTG22ugIkGd9Gx+OlF0u19JNJ8T2IWfwYQ/hgI7EzdlKe/4+bHJIc
  bZ5XPTm6f2PEqbLCbkb5dqjuDhNzQ6bu5e9mf4T7QXmf+yy12x3R6exAChKGEQF4+aFsAPSk
  g/O3iZcN8G6y3P8/gD5B7rcjNV0YR/ygt7dGV9O6pXWRd+wBCNl5MDnnm2P13ApvihSSRD66
  zbOfyJfcJpAmr8klVCM3SRUV4m69uoL7VAi4OsIs8Ppcm8MMpHbhZttrOL35fvmExPwQ7miW
  hvZ1+fLoyx61hEojtQKvhVnlXbCQQWSTzXQEUvn/9YfhmdMr1Drx+ZnEx6yhE/aYsIGNIWfS
  0gccs1mVf6QLU2BgRk1erDefn3RxKh+seAjX7LokEXlZbC9uZZG9lUHoGAmDBsma2gXoQE8t
  UgNenQoaXTJgSldcrDyD7zoNFccJMXMm22999rl2FTbI/PaeFOEYNqP60jKKymAl61Pnf4Ye
  zCrUybS1sXkrVoOM8o0cTvftdvBXppraMX+OygCpbPmOxdw+CL/q2bVHqcUOEAlNWCNsylft
  CKFkvYYvXS9qZpTPTD65Ws2rUHH+StPCKcU3Fr04J16a1yngN+Bf8icnJsClH7LjEj+52S/p
  u0srj3d9UPmd+ZbyDQYqz+hW1oVLWihuzpUiuoFQT1FGxAgodzQvZiDmqaCjdExy8NbkDFCj
  CPjNslKEV38gxPu3nBrEDCYcXEgx1SshTI/h32lFN+gYuiVsSTd2CIT8pxpHbWNXZAkV1DbG
  oj6929IwWC1L3aAnsjQRC18GrMLFWfauRhYcV4N0aKihuLdyLpqkQTNPre5B2TjJjg3RvzEF
  yR1fvznBhQS7ct/Ehd2WGK19n7hfER6QBYo2nKpuEn6BnAb5lwEjBatHRf0cLoVho4ssNRsh
  jTW2jiGrNQzWCyKtQUHZM0DrZUBqGzizQC6oUuTXKxT7qjPS81tDj6GPCQ8TwCx42cKMdWTH
  hG61EyNZBxtiKtVPnSQaPs42cYUzEhsoPSzXIdLfqahJ7A2Np4MPLXrwjmwVGD2DPBpjMKSh
  C3Fu+jYVTzEbI3TI3bGxfc5zYFnCyiJmpuCWj5QA71bTSxRFaxt0LmfIEmVAMXwa+K61vX/Z
  zMM7EoHZ+1ZTPs2AQj4eaN6VU0RYSa7/TPH9uCxsXY+eopnmnBSk7i/DGRnt5AiFlbDpy98r
  Z8Js/Ko9FrIJTh+laHeKnPErQXC7XYhNbzilMssFJU6U2+bayFZLROCNOmEi3xAxo7cwbkk5
  OzK84I+fv3sZPm7aDf9l4Uh8BioduFvtzC01Kzwck1eJzD2w+WRL2ib6VxQUGzSz8e+kxWJH
  sEQOg+mZlh1t1wjoQiXxNQiFAUF8+ogSYYyofK9PcbXHitSDDJz6CYCT3+MjX4GWjkCvqp33
  Yys4XEmWCGginymu0bQ7jcpre0i51oLspFmcDkgIg8Y8PF5u3b0bWLZ+YmFNA8VmUkj3nVse
  fXErbmvzsOuYb6wBUKmlvhk8W5fEYtwqmwrUz2VKpnhz5ILoXT40DFSFgxSBKMqAJ2WxnF0t
  XahjOuVcJz5w4NYq5zUjhQU8ZhQG+F0MRkAawqmQhYuHZQdJrj4GYI6kXEBhK4W8of4QrIos
  6zWeZuzNnqPsPWz0FOYxwrQ8ZNSZsZPjkRQPl+mG+vd60fhIRfyd7HXuP4Gw2SlvXl4YeExp
  LuKBck6zSRfEJbpXYnG0qnzdCbTRnpAlkDptdIpxUPH/FsBKx7PQBcUSH0ttvIdrUzKsEDuj
  HfgQTxBdQYT3XdZ2kxEyVEQ4wAWlHSm+osZn1OUDXTAUC0K2EBIOSJ0sh6smKr3wHq/9FdoA
  XhKcz6DswCLMIrXbAjOI699vT6Bkgth+pbAZlqXgON+FOkGdfHYZw6E2ukd5MROLA4TfdaII
  CdHtlHTScNMJZGCZcWzV1Jmb+fXGJKF3U0emqEwD+jP59QHdB/q9VLgtVvjzbjHQUAad0u1U
  Rk8j9KwJnU4/euMY9RTqv2X9PbjsR4OU/u9rIzDOePYTSWWk9pGggchexaXcsGsYrVwjvoKj
  QubKT1O79i7JDCfTL2R61kFCC5UBuf+UaSM41T2eXfd6Izkw2OhWUcHb1YQAoZjkikuUoNM4
  W0zNHtfddIOiodY4yPaC97Ap22KkqoQkCHz3nwsvX2yUH3FKi1svNFa4IWl+f1OEZPB0P4aN
  QCfQvFAIXqC6f+CkyXCXYwX+dXQdN2td9C226GD5y2gf0PDBDWMZzmYGWCd4sMN4eBKeeBpt
  2ZBzMciRM80QydgQhKaqcLbAEGq4v+RFTv52OZxGyvQmZ8FxnYE+M6Jp23+YH5FdVoifZ+P0
  cOn333LMIROA+o6OxjF7LyFZouScvDnJZZnXD8NPrOdEbDdAQt8bMTs62VQPEp7Qk2XCUGR2
  8DLl/wz2UM/0Oq1uP4+1dKlLrQIYrDHtBzpOaAPa04voxoa6U2/QP4xlkTjernqTbmFdN4V4
  qAPEOGldVqXrKkfjsAQWlCFBfIrOlruNqyiLErQDRM89oRXenNYycxKusoJikEB8MgGlEBN7
  xgkZYWqTPTNY4tTug02OUqaQkd9ihdCvRbFh2poZB0g4htfhf9hQDcbc/qg+rR8svA6IKa63
  Tj2NYjDF0NdXUR5/dQUcP2zFMUSVel4PYkU0Nt7HnvzlBkTGsOGpTcvzoKXxdbMMroyhg3G1
  ZXXLau36qW4C1WIlaWrBKIUev6HCoo0ikGGAJFu7QOTAbph593oOKsfzEHWM9pJEAP+18kqJ
  Lic5pLnmA5nfGoPReKft7BKrs+ztjKAnJL0bwiYRaEZfuhguzHqysy4xXMX9XfjBhklskSgM
  dvT2jBV92ONXqDtbsDBM7js5pGCi1jYnpzMlaJ7wMZM4PY/a7gi9Ei4doAdHAQz4aoRYskIY
  GFChTPEyGm5H2MjDh1JSQ56lg9oqzGpbR8uZ6+dfs6+pPLOZ8K+56S7i/t+X0+3HAwCmbJck
  HUd0jXix9cov7rq4sCfZpxxS5eRHH7zBqndOfYWHX6SBw0OjkggM5ayWM8kZXwr6K2E3a6P+
  by5xv6dqyd3DFu/yfmlxvGn/m9AadO+4O4+2/SSkZI7BvrPt0KCQy1HUTdm7cvlS+f0iaGpR
  SIfxcZhwqkNj49QyTrA85b4uMaTNXAmSdYBzAFR2o8zHblLrYwSjbPLEtm4zuXk8x8GyrtN7
  zQ43YYPV6OgXHFx7cI+c9NNURaW/Txb2E8+kqbdRLCxfroOSTKWTcRKPwaIU/GtRT4cOKfNp
  5DvnZeOBDedNx+wuRt7aEHC5hLsiRIgeGM3emH44rqCnthvOkv3Rogghm3+WsBBm/zKW7y+u
  w0gPtT3NYDVcvHz8h7z4TlIsUW93KyT/042oWlMmcGSpVyL1XfzY0K+aIHkyQ245NOUqzLFG
  8zlWIcEpJMsLt23WMIvknTvzawqG0oAuFiEoAjN1km5SVz8gAEn7bQ/x7dFQ1ZS8CBS/a9jy
  K1xOAl1lIR9CWIIB5uiFvte06TZ5KaJ7hmXbuBhZdTBhla9jFD5lhLGwRMMId9WhAsXsvxml
  d99eieh8z2ShUVDWN2obDdy3Wf+Do73tFweZas9UJd50Iwu+rYCbZFKOq3vyFnxm5zi02Ijw
  j7eL4SyhWoNljkduB1ECDgnIgySzCypYYKflmjWilhk7/FKUzkh0khMfieNbYkEF761j/bse
  +DO4UOBLgCUXYAv4JSEikPHMhfsHpJPWM1DbcHCTnPxyBfXlVPdsBnUHB1OPjWmjNBoK2fwI
  pd9F2sONPJg0ONFrW645S39zIhEjb/QPS4jUfx0YlNe4tknb1I/IJ+x3mzB3duNnj7YC2oWT
  s2lPIur9PUCtF7OATdixThLQVD5PCAwK0BvQJj5UVHT2GdVbyfbWTvJzfnDhemj5IEURBYcK
  ahX4lxiIBbbFibo9yMFYZs3JbquOfVyUSieoB2utO1zROgnbHIjdONNBs84p7s1YAIa0Fpaq
  zCcx6jHUpKf3LgRj5Vers7w07nd1uXMBmUxTnIqlnN60BPrVQ5d/jBkISvNpoaBq6LP2Ykbo
  rNglMi+Yaa3m+huS5QjF4ENIrMNYqNCVvjgqJ9yFq3tdY5BMYGiMaCw4ExVHlwpOmF2X9eHN
  BEgvPA6EKSgQpoOQXPZPVy8ekY3hbnDqU9r9p7/CNaBY3zLskYbGDCaCV7NetXv8HHLIUsoB
  W/S+NUWZoCeqmt0rZyBxYS9tblOXmuOTGavGkBZ5e0e2kY7RHyN8s/2VygzMhvi/MIkrniFG
  WNS7DDaj5gT5mW2iUAaw6rznKQvdoH4wINGOSqJJZkkvHt8B+j+QyIr2Pjj6qJOwXGv3Act3
  UM3cTFQLku/Uyv901yQE9F/y0SBa7qGofLcPzGk5CLhhRWKVI+znB22Oip4A7ZJOcSxj/SiV
  Mg05fnuSRgCmZLQgZVkfPogRwnbAl+XM3g0dU/MKHJCOdhbpuK8Zm2RkYUIxEprZzpjxAv90
  5uqqVEHMZFksw/6eKxyfkk9+1bYREDLYeeMwTy4fT1FVd5PA4OO/B1azxhix6yW+C/8TAmHU
  aQKRKoJo1+qMhVvq6FFTIcWD+NqJcuilpc5NOA/hfKG9hlIXyNjxEeWWBNOxOYo6lkrX2B8m
  a09WYntU2AUkl5/kamZ2ws/QHisXsHQVyaDxgRTdiyMcIe9snv37aZLHkfK0+cDAScZcP64u
  9/OEeI6Ug/VA9YEPPBgaJ6ECThr8xBA8mJN64Cg+1UNzv4MllY8Os+LhirezsL59TO9pYRIg
  8iLca8HtHcrJHnJpo851rrCLqUPqDvkACxGAgOL+X2/UtnwR+9VBV0yUorHH5VA0reMnUHwn
  E2PYPcPQ53Qfj3kUuYfYSY3/mLSNjhgBwR3A0VkyRvCZFrqZ4Z8FDtvTO0+tQ+M/dRcPNRAK
  oCbc6mqKqJTEcgovEWSpOoz6l7Ab+PFQEKInq8JRbuaX+W6Ph2Ai5pImY5HIFMEBmfiypbl1
  0DIa422envnuxQaBnXCRhgwsttdBvZQ5RcvejhpYxLs1xoQThec2ckFq7sqUn4kaZ/jpRs3W
  ZZfqR1YTUbYfSkJa+HD60xphqY2DR/2hDG150ESbkH6dH0c+1Z1qQiz0xiQaJVRbL6stNVjH
  PQ6Y7hxbERW4FhfdCsmp0U1Jq3ae4gbXceBjzU4ECjWGV6AFXuqqezT3qw591n2DRD8fCVSB
  zkDX+q/aBCwxTzjPev5hHXzx+Jlr6wz56fe8udkbD+MLfEZO+iq+BKviN2SICtDQSP0GRwNL
  1RFweu4A9BcgnNaEYI1k+62Z0irdg4Ba3rlxqXc4T1/WFv7B6SAhMyA+Nb5UOLZhdbPBJmLm
  uY6SsK2kqn7lX0udcexD8F5PceCuDyERnw+zo0vde4L9aRXrn8IhooajNg7B41t9ueIT6Ecb
  SsihQf+eefqdB2a0k/HxAbe9AqjhnZ8pSu/j9QY3W+VGE0Wnt+v68lOhjNXUEM6rmC9zCdxE
  k0I8juuypdV0lQFU5NKrxcKSnOyNvN9yKytBx5pou20dVV4JSJQ6tv/GG4gwvmRysV9CWYlG
  yEf/vqS0wGzONzzGL3GZQ/VbhbjmPUfnTTGA14Dht6X9hPwwgEjTdfFworWTONOam37tvLqN
  FJECzuiz1AtReYFI+V6eVkPwSsRvATR7rg5LOyhGUM0Ttpucj7bvuzVZ4oLvJzUfssCkRiWQ
  IvcYKhJBPe43vbrfWFCJBADXXi4ZMKnjS296JO7ZVPKKevMjrzW9nrx1OJFYdRK6nhgmb5dt
  nwI9UGR5TYR3gwFQ0btFcUdCxCnjYZLuXy2xgRMCfLuZafJbpSgflZObbigAjqCzQ5ptlUC/
  iIDWfRtjxsFOyxfcUaM6Hlz+GeyA5HG9nLizUn8PRY0OQ0pqpTdEndt5sZ2vd/Np4zj0vIIh
  sYpEdsB8w/j8WJVJ5EXaEiHMLasbhzv4QXwFJ+ijKCC25aqkbzzIviGU1eiGqwyhnph1Wyp5
  JJxD6UYmhxg45UX2PTsXR0d7+QGze5pGSkRULRKoSJa0zLJTEgrFwzjJvTKPq+R2lpdWFXrp
  PWuMUA4Tx4fIYjYpixV36rlORihzFSDogz2ugzFoY+SHB7okAJQ2t4JJoSbOzHWbNwO1IiEL
  OOWR37CPu9cw3EWAhARYjj5tkwBt4J4DSlx4nXRnSxzw1n2A/lwdYe6mvl6n9R0OScNjvAIf
  SLS29OXXemLp6qZrtCQDvnPRasN6LbXLql54fKmmVezSn4chTMK4q2P8H8HoVNI1hC71ehhB
  kr+t4iWBaEhib5WckR69Ama+Fgg3IijH3Wqb5h32BWGwnZCgdBp4EpeJvvhq3cpnEqjDUxLC
  kFUzYj4xvOPgvdKdfW1oNWtBJv2PeMTaZSLxix8vrafYvUzRlbiso/xM+6xmFVpLZQ0i/uDC
  f0pjrkOyOIH5/LINXSRM2y3a83dogTGak/GmA6ywWorV6I/cw04/FggA3Cv6fNbEcatA98uX
  GwOdBRcxZdRXXzZagDeoyYU4529r1uFfINVmBETDfHXTFJ14EbRdyY93e6P88udo8Hs6aeIn
  EpoVcSIRe9e7bfAFuYGDMpfXnqHsJQBLEshpkw68ED7G4PtcoqjteFS1caDt5ayEo3kjZ5QW
  KtWF4ulixA5MzKxpdf3oG05mVxgP3VgocEMpBl2XnyPubrVYJDvs1KfZhuJmx5A0hvzjSqDI
  reay/8AAzRLz2DYVfzkObHAEICQcfzXVeRudCDsCpqDaYrRlkA/wxv19sl/MUlSJmhXxFm/Z
  9M7Fd3h5LVmzcW/UCKv6nSMp1WSujM22DKs+uCR2PGgXh4CMwdliQej/7zgBwfmsQIFqUTUj
  nFrcwUH6XQx6OwQciIiiO4zKzzDq/j5J8SWN7L2jlErpM4uYd+GKcB2jYLd/yPRxUTBpDsU5
  SRlIBBaP4Qz8ukofAzcU3+BgNNro6NTLbQ2GFAkxU1fhC/AQQyzeNGEcJ/hlKi8hcqxtDMw6
  qx/yB4bp9Vh9zfcBhgcWRu0AHAIOk3BWPuBqAeoMM4QHLPw7S4pFeF9GdRmdZ68cGNocTCqc
  MaLFQk2ArWm3Gv7SmhwSOIRIs/gMgQJgOZyTvOJpjhKJnNBDaUdPD5hvPUpA+8ayvLdVN+hO
  dsWKjeh37aua9bDUlIKa6EMUtC28gQ77ikfoAScMYKpTirs5KMSN6zydCcN2thp+WtkxFAqR
  4bqSZoeLNTf9ZVPX3nqhxnEl6wWNiAnkzfh8EKE04/iTZZI/9wOx44yFWfbX7Aokmre+L815
  y/zmN0li0sXZ1W87EyzCytFsQbei1pU2QnD5VQm+hV4Ubg9P8ZqNF4Q0SZ2cnm0unloiAJOG
  5yOv77A6SJvvrlpqJ2k5Nlhsf0xwUnaYWC0ZDRA4GLc5AmjF29RDORwQyYhjXwhpODGaDwyy
  Hyg0qsyfZXWveV3H0u+xQhb0VPyPUKQMLH2uaQ2rasDFSBN10l0VI3M4ycRFpLQ3d+DJzoIe
  IaDOnu/3r+QVR00Gr/lD6wBYHDikd0LXJNbiqz/cGud2m6yXy+z/Iz9XO/R/Qxcz2ZctmkJC
  Zonx48tuQ+iEgEK9erhCrMnJDF9+mHM+yZBNxikPag1cnIbqH494TOUt8J8xJLLyDDl3Oz33
  JzzUyksf3ETiATXGmSnTWXZpwknZQBsrbL1apio9sk/NswKBhurr4p4swmPgvA/H2Ey2otkN
  bBAHm5xVyqx8N/MaC+lLZYWNDb84KhCIfXqz1n0hPIkHBwb8RMqwlYq7pCKn6H2IFvy/lMSg
  gZahKnYFHoFo5XQH6nca7uAhCzkQoj50jGuXKsVSSJsX1Q==
signature: 1f9c5174ae1cdb947f8c1875ba069b86a297847353f0e34bfc220a6091548ac68b1db641f5901ec0f8d886c451e8e68ec54a6465bf9d74a0343c13b48f99d30c
