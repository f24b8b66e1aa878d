# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 9
previous: 10966918fd9c74876d5d5d15cc00d627e8043270a14f0dfa3d14ea4d461d393b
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
        generals: [Hannibal, Hasdrubal, Mago, Gisgo]
    rome:
      Roma:
        cus: 8
        generals: [Scipio]
      Agrigentum:
        cus: 8
        generals: [Longus]
  consuls: [Scipio, Longus]
  discards: [2, 9, 12, 15, 18, 36, 37, 40]
  steps:
  - {kind: next_card, side: rome}
  - {kind: card, side: carthage}
  operation: {side: carthage}
  plays: {carthage: 5, rome: 4}
  clock: 14
  marched: {Hasdrubal: 14, Hannibal: 12, Mago: 12, Gisgo: 12}
  seat: null
  hand_sizes: {carthage: 3, rome: 3}
  battle_hand_sizes: {}
log:
- - card
  - {side: rome, card: 40, use: discard}
views:
  carthage: {hash: 726bcf4eea654c241f778a8da20a59b1186ab317fd7375a2b3efd6da58df69d0,
    box: a1SRt21EMxWZ16qEweEoRYqaAxALe6Bc4XQnaIlMKDN7UhyqODmy00TejzSWP6Cry1/RXt+k
      x1i7d/yEOr9o/f4r608w0nPGP7Lxyb5KThXQo3V2OG/ICdxI8Qx4JWWPq8wAKpLrdL1AEORj
      +athR2UnTrNpjQcsUd1rnWFS0NlyIwzDIikV86334/U+ot7o/BAtgiLtQS3sqLKgM0lCHkjk
      Pzl+Znnyw9UOLsvCzBb1nAPWheRrVBoEq8IqrLqmaQvy1QKF3/xpXF/AT4Hc3K1yodYUnma8
      iyw5Pgx6WRnJFpIqj8PHxMwXqVjAqgkled6EQwbvp03evCQBLMhanucybQbx2EjSYSAsYSFX
      3nJHcKOAFlnBssdDtwB4kqr2cPMkv2DKErqwQtQLxSXZxryinNvW+ofgQw3Hicx/dwB8XNIt
      zmGZLOVXD8zDuINzWLsXISM3ye2XVoQB0G6zbW0ncpdqPA5RdArW4PelFPHqY+XR4aRx8pld
      Xetf1Npf2Uky76Dao9x6DKm91ZVNYNiQpwoPXdsdBuZXjfPPCF9eaE7JnxCSsMsT23TatH47
      05FUrTLf6eYUcUT2gGEqzqf3tl/gaHT8aMcmPRaxDF5xk4QY3ofsXy8qyQ4/gZZMz2Dcb4es
      8kHv+BMmYAhGnfTJ+Ltg8Y60P1ERWWE68CGT85d2CWNJdI0mvP85bXSHQ0ld9Qc8COQXmJvD
      nvqSK6V5uZb7mz4q3AMVIldVDNcJMOrPwSrEH/jjxaQcGN1uwcpySFNnKP190WRT+6+POp9s
      VVpru3VQjElMwUCPHVmniukC9/zoFCxn2bFxomZoE8GvX5XQidyZOsEJW66GIvdEQvwNfh8j
      HzU8hcina+Cx/QwbSbJUw9sbWqfPbl1LkfrvBdX2E1tCD44EKHpBS30Z90ZAYmnVNs1CvT97
      hdEhW6Bw8uUlfaJxS1kW6KxQOW4M8pmviYgJIOy+TDRDMrFz7U0jlaRE3/2alGf9pa6KI7LM
      +Ad9l0NWKHAMDr9vn5KwiKTiXSLOZFJQyNaGPqFkRpmfUBou7Uhj0iYIydv+HJc3UciuGVsk
      ODMbeNIQ3gBEEEr3HSz48jRK4Xp7/X4XRUkfAtsL7enWg40PrVAPPAGTGQ3Y8d9zqey188uQ
      LxTUmGvp46915dvBguY0yjGW4mQbwCSFrUJn49e7q0E9jH0tmEuqZrYsCRmZ+kd6kbsCs3rm
      hw5ZSrgDoWESwoqgewrY291cNgpvveFhVkZhW2QUNv5XkEqydY5FxHAdh3M0gE9fW7rSOfHQ
      GXz20bYs+EaMF1ToYTsBzfRg8bsDU/gV/G7CG6/ShSDg5RgLANCp+zwyVqfvrnniFEEqgxRq
      0kdCKMHV8+1xsl7sMkmmfSGRU8pjmEW8j2unAs25G6A2KMJJvxj75kZPyHM7hZaFABwbIuIY
      PukxkbQfeLrrsBbY1sxXEvLsrnqQKqZLgTIyqPN3ZAIqg0G69g7rIMUlorUOVt4mQEUbmpLf
      oO73N0cykL7X8y51fScPPkUKxl/X8A5gAO8JwzLvS6ANc+om0PBBRgxTXocfRM+dXpQr1GIS
      QIODqRZ52FUtj8sZvPIzeAvaoShikRH7J9f5qDZqYjYGB0ISavfVwbDPhS9rW//o8qoTLvQW
      IVfVJeFEgzm/F43pElQKIv5e3LoiRaOJoX/06IUEI80GvjZoK8jdKlFJldvvzETJO+Rnl3ss
      B6vIf7v83r2tORyMilXVZRN0stjiPqbqEcf7tbeCLyoYizPvlzwjFnvbcUh2FVkw9JTka4JK
      493+ElqSFevvc59QpsyNU3RGPiLzugBw2kFYyiJk36YskKXPnvEBpIWKndnHIycXxYpk0VvZ
      3q6vSkuF09p7gzq1HkWvYhEqH3QRJk6nuQQwgTNRsJWp/tkGaL4KyYKi7LzAmEcsF5AlOFtA
      AhQs7JCtYThy40MmjPS2X9nHDTN1q2Hwr59YhE92/z9hHWn7GmtWAu09PSgJL3xp2aXIgFMK
      sKWQpGSbPGv6l15/kZa29JZAo2kLtBvvFEs8zv73JzqMHERL5fSEgQoyjXjSmd7d4YcjCRDi
      PsPs0qpcYT2VB1Y9gLXFcM44ynZdhmqP3g04JEfTnIR9nqf4xrsjMl1jKRrvtGx8W3zEmUtp
      3qG6gLmtib9VckirPAAZ35QRt0J9PbzWoTB1qWZ1qjXJcF/plMZuRZ37/bYdnU+eOmF01qQI
      52WQDVpedVIXUfbkFEbqLJznZa6OH5MTDtGqLwi96BSnUWBGWj9P1KRzMWbyknQCTouBuROX
      L8aiVaXySDnB5rcA82EzMTONJq+F7ZfyRHOoSfvvFsb0/IwL2YgxQkX+LwB4atV7gUNtPJA5
      MGzShgThnNORT/DzXtf6nL7KG1N/2ZaMgRTRhWboq0Ekj4oBsv0cWDkZQVCrgNFyrdE3yD7x
      lIk6jAh056jGWHCDPTSUlKwpXX8mCCn01PZmndgKlFPzZLrFsp+7V6wSREz7M8VB7D61zAfr
      MF2ZpcSB4aJrSyrxvsNolV5lPSJKWxEPjKOiDYkJVJVgXETr8QKbB+ELIx+JXliWc7cr2ALb
      +Y5Q0Ddy6altYfJxAnFw72dkzwMK2YqVDQdlqJaRPNGm04XjppvR/SA/hTzEUM0+mkGoXeS3
      qBZT499Yl9UmWyQw6z0aGxAOkqSxb3xjBCBRG7xd5PdTpC7EKMjhzCjJbQ98KuH0j16z45q0
      uy9pqABae5AEOyPsUxPeu92UBnOdpks4moIGN23TJQsMIfqFI4G16lZ4uaPtthnCfTrxC1m5
      5EnNoMZn+EDocGM9RqHfVQEh1xwFGe8VgDamwX2Bm0N7onzCc8ZJ4FiZv5V58Q4QwS7UOIbi
      A1J+dqrLJDbKxyshcaRvxIrj2sDpfcssOxNjDK3Xq2C+p2RLonjpSJ+hWL+6epuOJ0vnNJh4
      ViOwmOsUc8gGFnDDZQjMOD/DcdbFT3fq9f/kL2qMh6FM+H5BEYU2gdahNi12uVrHdwJa80x/
      c3+mhNmCqOBQAwPBQ5wYhyRsx36PZilCl6RYGPmralbbACZ+vx3/+XCce1LhvRXVh7rZqzsI
      8OtL0dP0KW+ZtVRUFkP2UbB9XYhY9qImhAXdYDg7JXk3zJEPrh4fB1hFc+oz9aKcd22VUeBD
      EOfiZ9IV0fWz1F3zqwQHUKbEhTkJll+ILJD0SntmTHayLaffPWdqT00pCH9SkGi21D+xkHUk
      gvHVJz8g5A51VyUA8Q/kFdO8n9FRkdRWwdKxNelbT7LRQovBW96IxhDaDF6f/L3RYr2umL9i
      G4zhICg9NZGzAr6TKKpBLzeJ28EJVrG9vpwVJtUhZX8eHwSCfXLA1YwwiR7+g+QQauNTsNxR
      27X0fDzF+1erQBfeglQJtx6gEJX5wIKqEgglXSL2D5RQop35Ib86pZ3FWFMQOAkmgSfhTPyF
      NyawaXJI+bIAu69I5FDSUDqOwW//OM0aST204qSBDPxpobC2gFyz0L7oxz2+J6XSBHFKdZUl
      e5vcKdbLyDx8D0kHZEJegnDhwCleyp4PaH1dAmSvKfFvG3MZdbhP2u14gING0Y2HPhCgqlvT
      xCr2UnfZbhi1/2pm88dAGw5p9Q33ZigcX7EVMg6tic+KSo1jR0Y+3nNqoD2LJNmclVilNMU3
      s1Owe7cBnKpFc39hzgKnRNpaAePwF784B9g6g5FhECwXL3envfghkqKpj9hKl6ZnAtz4uUZG
      1xH6FQfLQXVFa8gQiFMD92Edv4bimYobxVXhKL1e63yUapZ0t2xulxwyq0tfxgpCxVSTlJck
      4KpWsmM53TFD7+Kja3OWbAOJVr5jfmRxa5yP9mx6Pz5gKT4RFYWj4WNojIWpA6mbh2CS+8Y4
      Q2CpJGRLQkOijqaPVWBC2Je3i7oFMU729oZgzjMjey2nI+pFzJryLoo63F40STbi79/znppT
      J8NwAMHd8V3oG/TTspITjPqbyqOss14FcpQM7n+aunTjPn3azEGyPHV/JTzebRGTageBfjsD
      bq66VOwHzOB0lT7C/JezI1lvnoN1zkBzZjsT+kTBGFwhAMjZB98KhExfyI4UUgyhXTAIwq2Z
      z4omuAaPC2SMJApg7zfGqvsph2KgeP4CISPRj7B9HyavmdAwBGStit/bsBcZaR+vAQMsO1mg
      9nmyElg3tCiiL/2NE1XayUkHK+6gChx/ukRftY0kXde29QCExGlSyZZ7uZXvykilvlw/ues0
      ImZt7hlhGsQbWVfjS28diwsaC9OuymiHb3w1UowOVjTlCQ==}
  rome: {hash: bef3e20ac1e14cabb413c1b745ab104572b7b4c2f4583686691b11a0f62a3452,
    box: 6isK0gUJDXdObAa3+RRHEarBkk4M/+IBAhjOlSsnUS7Gv6cDk4xbkJkwNN2dQi/oIakDRXWR
      GirDtjer8ggHvWtOUSp691l+mOXvliPu2dnIcbLSgdczVXExIfVIoz0a5flO0SkmbT4RDQqL
      gH84Ed2QC7xwe9qArHGAk2mSNf99ttNyrUvyOPF+Z837oCSGwj4mrv1ZRjYkUj847ToLfGQQ
      TFWRMC5/IckutVWMDwTsTRLXNN0WLVzAKT4dtzKlR5drmBF5uPNEyifP7qJWcfJW6o7O+HIX
      NUdnMqcSCLBPt2bbEcfZXMXyYY9jQmM9wdt9RBya9V1gZXAGuN3a1ENthciWOCCATC6jZcWP
      OKDSJLhz4gz575YxZGSchX1TlXo7a2LU232UuWN3ZR/i7S4eUEVsev/giHw0Qs43qFNe6Ftd
      pIBYR9wHIDyWP4Fb9pWBdD3QHrro87WFz8eI7U1/lOv0ZzM7i26L1axnkxqZy4Kt5zrQbjq4
      PBGNaDVKbKV1rd2k5R8YwNVxEKnB9Nux6JOdByRWxqBbha0HuLtuD9ttZNTsz5C1RaHgyD9Y
      Y+acu+cWh0Ocf0wYf+buA2QTwWRrl0EecewofPF08PX6pfZUnPvZdZqvty4cFUSiDIZohdzE
      y8lSxCPUWdcH05E5qfDbg4/ykvvAOR6QqyD4h67Mt64fomGFKHf+pzmiWJb5kDNB+fXhhspT
      SVhrawc6iQX2duS3B7VzkTJiJW2ClHiSIcUGZNaTVqU5KhZulY9fhdcnjyozViWj1APatu8u
      nb3B/CDMmU9iEeb244QZeDu3kUfy2jGhMI/EXthI6WBs2/7T5nl2i/AC0XNxuVAIVHect/mF
      yMFfXvmVTKjVswKPm7PSRELm2GUw7Gs0jUzgsLr09tHNONNBjIYEc0tfZAEEQw040SOS1/t1
      JhvbObn5hjY0Tbp22lui7DRsGGYxs5TtIZX+FWjoDa1PA5fdi2KwYc+WLPJopJ6CRD2X3wZR
      4DMZBrJaoOVHUxMy+bcOXNlDy3eYiuPm/q+GEdbyp9+Aqb045ZaS18R4Tr4JnLF1DYvVXlpg
      0gnze43vfUjM5AW5TDvfBm3wULcoeQxMroGY+oXEc0kEJte8dLe2zBb7S0qpfUhrDavyDbN7
      2GPAowJ/7A2gLdai8KhZa/Eic+fmuSlyIRgIjgXhXNOR+1a/TQTOR5yIw5V1feKk70AZyF1N
      K+CIaljd745lDHmaLgievl+5nMbyPJZxXxrGa9aDvRPLlGPv0/Okb9B2DIn0j1OY6V0F/yIj
      W7AwUyMDtKqi2IYK05mT5IPr6qsOuj+ptdd+MCPzlWSu92jgTUOXHcL7Xypa5IfymGkMC/lI
      7tVH13JX5GxdPEIPEl4wI5YODN0ae8PeE6AIkOiRxf8NhD94aa9LmNCLtb8S3NgPEPI5/YoB
      3bheWl1toKNHYOz94NKN7DtKHDmK4Uq4xSvcMzUJZ6Qrg2NYpvHVY9goxx7nP2DoQ0aLITGd
      BnH4IHDHyymOaMBp4uri7gUiuatim1wtzNny6wnzftJKkLD1JIGRDJnNIvmzeClRWHrO5aSs
      4cfxaGPXdseSqPxKVQUDYVOW0gHfIqheCjpbQKEw/vQ8G1upRhPjIK6U5Pz2VeUcyDcRb3ss
      uXfSWeRAm2BRyh5CRVp0wotC8+lI8NuUaawGyL3XMNeKAuHRDlbfdFW1sNo3s0VcUHEVVN1p
      Gep8RLCtHr6/wHm37RgQJ1oqDh0WlQI/SymNzhHFHAkdt1ZRm8BkRy85ocdbRZK9m0CfZnj7
      khm1fzBhN40rqBhg0Lfb176Xd8rt37/94kASFllsMszszY69DmhvYkqHp7A7brYonrrEhQkw
      w/7ZjnUbN79HIBxkL8zNfh4LSXbXiURrV04Quo4hZjfX3KLoOLpg0K3p4VHX1ab7wvcp9fTD
      G8MMhb811e4YOIJJP5YwDSAE6awkjizviV7N+fx8+aQifCwr+QG1xxkXbvxMsVvU+iW+YVE0
      Xv3Fcpa8tG7djKaFkSwsC9cbroQo8Go38/16d8JpZSxdUdre/w7l1Z3yKKTxYTp5cvMQU4cT
      3grpn0aLLRY6ZYlbHB6xCnverGBYiC0v/9wUETuVtKzj3jb0ggIeFv+kdcCAdymbQFEKMIbN
      N38paNrJxY6C1ohQOXGVZp4P+XNK5wmzpUdf3zB+KCN3AmeLo1wFLbC3t6vGRMWcXV5czNmR
      ipPAw+/l6MDCYW7grzxTMp00QEb3Y7F9AXo3XaQ3BmGrUlexVsuce1UoAGh8VwSwFuI+fAf9
      6NE+mjTUkCTy1HtNN5Fg0bNp9NAnhkqTW3DclVZYlhioVEFIHJdRaMk707edjG1YvdccUWvd
      WdALfhQORCXtjDTJ5wYa9J6unxQpow5wXT6wKFnKmXVJFhWqsxwhOpXBRqs6atwLX/tyzRqn
      lXWdCHMgxCG3nc+/NBa4hvD6u4m5mPerueY7aAL1qIYdJi5of/CgZou6X2BJvbEw9OelhHy9
      59AtkphmK94atBNBIafMr7G51l61IiV2iQ2ueZKV7V6wJSeiUg9qxKkapH1bjIHbhbkIgoEi
      4YEadRarrrD1I64Mx0GbheoW+PXXcT3zrRI7uFkBJS0koBArDuyw+R4npM3dF1o9JH07FJvX
      y7M+e2JDO4RzwUMfW7vWdkpXBqVkzH/1uUzpCgjbReFXNFU7zT7IzkzZrMRpZdqPF+j3FweK
      sgBlGwl0jHVKRbucJwnkCSXFtiEvo17MiwYkT6c+T4Cq02IvVD1PckQWmVwkIXD4S3gZBY5L
      ahClYskusjiZ6Md7SVC1PiHTVMtX7MMITEoKZBftdFtS3Dv8BPSqD223+G6dcBtcfsRN9Ar0
      IxfRUi5QJzqkY3wvKd6pDFFSx+0jCek5DfCCT5IXDLzi82vm4GXduNqJRLecJcJLnOmu7HFH
      PYWMztPyB88fsAbKVWAeg97rTr+D6hdr/Iw5bi08x50q1Sae77y++g0eDg4uKt+hRuAGnm1y
      rW0eVCtYLEQnkX9ASmlqtujwAv4UZrbRg6w6vdibix03E5H57I85aiHxdTh2v9i2xNoW+uBy
      LO0JUYZImo3W2ULy1qpYAyrnqs8+bxGbCyvhX1+sOY+3n5CVhcHBtj4ywBUd1qPX88GoIiUb
      xsTHJ12vRNaTCmEngggvnrbfac3SvFe8WwVPg09BqbkmQPkDieHa23KHQ2vZeRfn9LxLIviu
      Yw94lcqD0q/lRWjWe7f1HjZhlYafMGGDJmV8yLIdnSxI8GkLTvuZtcPEwl55ZEy7xc0DVJNe
      1KNjY47OEzM/OqqY47uVEmH4O/kg+YTa+uG4YjzRjQboHEFibKxsqfIi9Dn32EpHAwjEMH2i
      sy+D12ieRk7f/PuWoHTB4RmDaA2qZAiyikXh3+y49XuM8tTOoA7UTWhZLfj9UZPYm5c7IWZY
      /ZHkw6gZQnPcjYtjpCEUnViAeayYmNwh3slCqDZ0RDWSnYVCuXdP29sW31qBjVFp68sYlFWJ
      DSmpbPAjMAWLW5eqAzStvP66LiuTgtTn0bvGY+fPrB8hrb44X0LJ3p+X8bze59K21oZdmEoS
      +uZ8oANBFTZkHJGX71E0Wm5dfyha9LJ2ARasah8Ikerr+Vq+470xalL2GLqeV5aacdPMHR0t
      wSWma225WG1Uh3qI7CZgB0Vv1gjkUzBOwP8lg3E1jdQYs9Nop+5Z77fULFI9R0xpwblZvVOr
      zN89s29DlOnIxdREP+F8NysONDKn239gEuPm73nJW6EvQdOcAguLsakIs36pYkj1J3vyhj8Y
      gWh+Snikl9cgUjrnYjqeHETDtM75OT16x8eecmjJGWQPgMZNla1CYLV7BA1DbZjt1SaivTum
      4XvGit7n9ln9AH3Gx3BJalxMyolsuXgR0JexsXqyH0KvMCShfExl138Xta+c3ZdbvbovoICz
      zjBuwNd7BG0+Q9fxCHg719ZFIZvcVfO5LJbTQrmTUQ39s/wUf0a8XghmhSkjkZ9rVRqAJXba
      fpr5bllRk8YqWFOSK+7Fcje4gmsOa8MMJDuXnOM7idqWVNATOe3uE3NhOZyQEmk1K0+O8QgC
      mfOxzGyWKyShgNxtelT1GwDSIonHcipuy4vcb2lBXPaGhcAWL6mRD4h66w+SAPNy+bUWCjeN
      Buq6xEhkhq8=}
record: 0ZdO/cLZix5D3FW3qg0EI1N260lSo25NS5XVLJ4IOV7CLQG+8rFqkp8AOLox41bfrKHT1MEu
  VBdjES4BfKo79tz27cM8+GTM9ctSsp1Mt7s1NDfxyvcuwKio1olf32KixEuHA/m6bfZywZDW
  UAmPc7RAPjiY86N0sQdH5B/1CLZ7jRC1NDzQ0SR/Eq7719c9kfH/kKagOW2UYnhwT7utHjhv
  DDzjyP6tyDXlk9QMbIirqh5C1HN2/wRjGMKJ1do8D8Cs0A42kxlsDrXVTpdyZoCeOqkMuvuA
  wtEu/7JOQShTHqsuZ6R8+vAPIEXwAkldfuZUVMS+4TIGYrZShADmEx6uBL3SBG1HzhDmknbt
  nmaPPnA1tGlbLef9M4Flp7KY0LKLOXELDxJj9vwq6YiriZ3ie6R09VrISjl13fUgcDi/I0E0
  hfTtx/auUh99bPl9dt/wxoTTrF7cpFsO8hQnGVUiDQgXcIs3Nit6u2ZdqwLMocOX6ANRiYcY
  9ca2OJIrHRFjYsVsnyHs15b8Ocjnwc2ISkvzFM7EgRr02zPuzelgQJggXsykcTt/1d0Bs1Eb
  dzgmpF6U4EE98KsB1GwC7g0nCN9FlUgWgBdipNYq9CKTxgHWXmnbsIdH6G60nL7lpZOl5yGC
  w9M9KlGLLxmHHMxq8/kd90mc0zLXM/08Ac8PneBSpLi29dYbp9/+yQp8uDghn0CwsDhmIC9n
  ZuuE9QNc4Cc9/2QgchBACF5504oge76+AyyPJsWxrrOvmwQSdGEc6B/QYZX7ALwlUwR3O3BG
  QxEPtqd+x7KcQIeRTLVF36tEynQTGbi80oB1MQAlAxNPHx9uQTiaM4Pgtxtw80YzdzfPqB2b
  4htsZ0TEuE3ps9xYMlOSeHGW81baKYVSH3vgWrp3HIb8Bw/eBZ2f5U7WHXYXicWJNfItzMj1
  TbbJrHvAVzE8ExSPI8fbplm49F67e1pCkT1ZaAjI2g9N5nSmMSo0P2kZr8BWAptgyR2jDv34
  d0SCcZk0+JmTz/Sxza6zJ+RWfB4rIsyL9y8ZNgMsD7C4/BXVWZ+dpr64NDOOcMpn05lc8YEC
  65Z/8JOND+mrmKRy9R6Jy+gIn0PXUhFJNH3iFNAamo6JpzU1iOZmIbZYnaQxBjF6YabuFfl1
  meqHftQwune6VqLKvlxcUgMLycnftDloF5u2MRVy/QbtNwhM1eqVEXviL1WuyF9CxBDemUv6
  Ixh6esbLdhSfl+QvzbfZZFlQ2v6FzbkuITGdkDobliYGwmydhXO3Myb4jN0okRJHUAVJeKAu
  TbqNgpLHxIt1GHsj6vgfXSRy1EGDZ9QKvFXtKG2woas5HgtTZDtdRigwxau51NA5rLXAA6Oh
  dggXRD03x35dpXF1vt1TmQlSfpMa3DYdq/yOnhhi6DB3qMpv5FWzLojG5tbXahBNe8R3+Tl9
  mZmTyKkfzsb6pHrvgUFE0V5vwMVUcbuRAfb6ILQMNsWMJQMluAr+WHXPINM7EG1bEQ2osKr1
  E3DV3FNvqnOSB9mxgpOZNVVp2lslSmPdxZh4dO4dotkD03pbhUvRWKdRfag0aFfMOjUU5TPu
  G+U4N8YHktpVkDvP08KMRxW0qza+pxPZDcmxVhPDll9QsrKUGzikT6LUeJ6EXTml7sHgxQ3E
  ZhbI4yHFkcWESg+cD1nkQCu1oUDhhMG1Ma5EkwfK/iUusezT7UAhPk9GLuQAUYib6IfqNPFx
  Xz9KGbbNQE20WITNWbJ5fl1DgWG6eVUJOtY17NtHrCMd+I2dWrI5X4Rt7wwdhCQMxQqkk2aw
  M14pZgEtHKyqPD6A+wY3ZOWIxdsS7KfA0q4O/cW/CDplbEV9sUJ5YcGHS7sffvGQRTBCkxPO
  iFfABf1bWB6Oz0Wxyx5F7m7k27NDSjA0tw2ndN3Aa3INKMhIcze840bVdZq8iflk8bWPeAhJ
  lRwof/1kMkXeW/tdpfvU/tznxz7kOeC7SNrCPMYucAL9p4Po5+AXLCpnbKD2xqXcAXOAmIVn
  /ljAqtG4SgYOakD4QlkwyY9ubQ1WisfF/Rs6VqHdZOJS151GNdplTISaEpo7fe1eNwj3N+Mr
  9HeFFQvc7xue1LyA99UNyyrRERAD88epILN5+ZTy1ApJZEQUi861vdG1Dc3oLcNGS4h6MK91
  J8WINLtb+7U26MUxZPzlxM7Kp+fRtSHY3RwuLT477XES15WLdD+sRrbXrVt4usuFUPG6A66D
  shNgaZOqCC45Qp6KH/QkwLxzF58eG95vIaqOoPDKO3ND/mtz4Z2vTsnzDijfCR4h1nPWSh0m
  xz6CHTEXVG2y9tOdZCKAGabCKggJNytd2k/yaB/vXu+ohIDgOt7ZkRyqme+yh4VVmTg00Jjw
  q/0AJfrc04OMoUKK72R6luwrmZGlfkOsVOoYxEAgtckCzT79rHBoqyDIlkW2pFzF5IrUanQw
  pWdN6HeQ3sGeVkZSdjUhEVxU3a6dqmvt9OIvWvI//OTneUuEdv8XXf8yI1nSU6tTd4spAx/m
  vP7zPhEsGF1h7OageP1Jfi0c/Adb9jwAeRVlFWUtwO/USxmErV9zM0IFfx+0VK0RxIKmLbgV
  MHz3Zi/KREi7TwroufujKYfl37cj8jSFquEI4D66zzSCUNi7BwmzIuSBUUZYCr4CWyT788Xl
  G5nTfT3ISzbemskVksXaPNL5mM73elXI76ovRL602xTB4CvkRGk8//3ZCunR19Mksdif4jaK
  rCOgAphh90XSYwt8dBzYX0R6h/gREvDgyfO1OYP1+HX9LvXAs82ePmmBmH9lLp6EDZ2M9E9u
  ft+c3UNGQR1edeCfCrfYwk6CqvT3Egu+/Z7EQ3VjwptHKG3EM8ziwA4NrY+KWWOU6969HAMB
  e9bxs24b1eI6j5RUwoe3cMexm+TVmSrGz2pzslpJF3qC3UhV1WyBKoczJ+8XT8brqH+XY/Mn
  FqPzwz+fsqVMOCLGmsOXft+2tPABSKdF3tBgss8BTGujn0WATxE02n1q0Td5dD/gd8/W9bjA
  MD5bu+dlxmTKD2gJkfK+MhuVuMKHNNDIXnTFr4kID+JRGrNQgt4PWZDREk793l00s3aggcGD
  KZMv8GPY/dkhsACFJ7pFTAUVDv/CaPXcg2jWrTMQYxbzGH2nziq1J+bm/HwfjXTL1nBcj4uk
  E8PBC8xU7NuXjbq2YCyHPKGXMjFi0tIspQ2jNJmNeEZfi5ZMVcDTSpEjdxxz8iS36SEzcqtw
  1N09vOLzTB3th+2RYNIAolQrMFJJo5Hrm3W5e5LlWDP5XfpuIJb42JxDuDJo3EwxzGxyij9r
  BIIrlm9VrJZMQfopmIx4H/ZayoQ8qux7FOqEwqEbLFzPr33p9XpCm1SEp7LIPFgK/JkXiYdE
  68KY9fi81+2O8+8eL3Y4yyK4X3mrWQbxB52a1K+0IfugyNAoa9yduEnBxaZhI37Aw1fN1yNY
  FZX6PoiVKSHpLzy3M6e9QaIZh+EBl5W0pPKvftnfVJcEqnQEvOuL//YM1vFl9FjKdVgmthA5
  5yyAxCEKfOC2Y8f+uWzg6C0fpJejb9T/oG5uHwgtmtGKT9RTcMXuI0jjhgG1a9pWhXzNezie
  41xgg+Y8w+qjl1HBB922BTSAChh01HdnXFBFvg33SOKIgxDNui48nUESDNJEDS1e0jBTBGnm
  9oTLAXTk2AKfxo/Q6CSkNKLhBcr1fSv2EZtjykFITuThmGPZXVCnLlP0H8KEEpYqC5/lohxR
  vQbDlY/m540MBliITKiabY5tJuQ1Z9L3IDYRQpH5ggWWnWsK07FC14yy4hesZ35PoWh3GsyY
  r3icDPrPthfC3Hb58KyeCOW6FatvCPfbRJedgTkeqvT9KGpCElaVI8cXvWgFpFj2j6iVyjPz
  8H9dZHgSQET66LxkZzednPqEHYShIHJAgtdO/97JmI0cUTo7wDqYFqJWmOkEJ0NtKROtBaLD
  q9u0EknyRK/OCCkCsolKnA34Xd6nx3dOmKivW6EJeKxK5AQ2SXLz7EW3JjFUewdyGwavMf+b
  KQ7W0sBZJHBj9HjA9rF8RIx7mdcLmdXTKozz1EZw1jQbXceqGwBydi2RCKkYmkD+EriNcy9X
  W3t4rDG8mS9h4V90Id7ziGg59FaxPMDdqpKx9T7u4FrlvJmltiz4KimJBvHsqCbiYlOOZU+L
  OKdzIdXFca08i7KFUMZtp0aD1MZm0Fo5/4vxxGBB4lFqyVBLo5BgrW01LUvFETZigm/aiqAG
  cCnpBYaTIGSgO/zy8qWyR3pvBZb8wZssiJiAhSLcnfG1EQeBFwXpnyZ0p+rDFZXhDVfNnLkq
  ubuE40npmjq/ccQbO7jwLT1MbPTDqUnsUW/GWXxJGBxToYhIXcfQUsSenPlWPrU3x4xPeCGP
  jRjF+FvRhNlFpcvcVKpODxBM36+J1Bxq55HZuo/Mx8oQyBxjxWADJHSBoOLaEw9t6+XPdKtO
  kzE8x1QvIk3gzOoAaFCXluZ6mRUsJrtUOOv25Dvy7ZgegP+MyTJpw/qnTLZarY/7nBrrGw1H
  CAvpvG6iQQOZOMJrzXP8UDJ4FZxqeRejpW0FmfH4sDT2HS2D/7nCMFepk+5DZVfxLC6nF3vT
  w1mdz9cDzHDfZTLe7PAaekwUu8dlLJaXyk8XEulHiGL9/tvCUSt21E4QucuAVU4x9PGNZjK4
  pIRv0YxmtbOiZikhHIIiYsJ6G0Krs65Z+It6xljBmJvlCEdBtj65iyEvE1ks1AP42jCJPL6s
  IDQPvsBovqt51w2dLHOtlp90jSOEh0XGdESAeO/nf0mExooJEPl4daWW44ULLFR9uK4/mZS8
  vVbIqp0BePngHR6Q6vPgr/o3UQkusCoFgN7H2BN97OrP90ZQAiy/BDWQoiAa2fGeNNws/1QH
  zD2Pr2dC1bjkoBIs7THPda/U+PLTDVV+Jo3DvhdbfLA4bHWAj8ixcBn+BFhMEtLtqHN0mwJY
  uAj6tdMRvBwxSID2KU0kKYRI1I/485jdlDFZ4H2GQPTZ+Bu06iVqKcM4ZV3VIumwDep33GhX
  SG0AEPhQNZyilEeHehg//su3WugOxxX6irMRux7Tbd+FBH0fCKdL0E/gQJ+eQ3m2lfVczFrS
  gtpo1LeqDdN/1xzR6VoElfihteBmKV7yoM0HfVhY7P3ko0y2c04obAePdWVdZn9AzCMMr+qa
  dJJwLDNgfgHy80bgY8iMpWet8MG3OIEIHkGMCCcPJjgYdVwn4x2hyVLT57xfLGnnpe7M6qOA
  MKtUo6WA6Z+7MrQuhibYDU3K0X0CPAtMVqUDNN8ATGj0jgqxEU5Ng/MfScaKhy0Yo8aYQcPq
  O0Z+LzU84cpegAZGrKCKW0HQdokHjTEQ2NdnwH/w/H2ROVNIOSUIeb4hIQNk+CRx+KIzC3S0
  EqBMDVDGrO4EOO9UJFUmNh8dd9GdCgij/YOh+e6XSoFRUScNHQdM76ihcL3p56Lgr24i7iB5
  6fKOwQN472sAU/uHPKkgmLGeF8c3qZRl2LW79RiAeAeXxCKxb5GKNntQOGyKZfW1tuY+9bcO
  J/Cc44xg1Mpv8bweElbUOX+c2bOWd2lNK4CcPSpgdPOQJdg1+EfpGYtpx+fRgoBAQJL4R+cO
  RVzFw1fdKv7i+FE4/1XKEOYaFB5Mv3FIDxLSnohqrzX1cSTTaNvpeEDEi+WFL9JKCxeOBTlH
  RX1dy3xpr82arqz7X8TvNRA0RolNMxx62UfOvv2GDYr3kU17i8cLNcwbiKQJcYQi0VR40FSg
  L/jph8nl0br/P/vGFwsox5DPCc8Ka0LhcOHX0lMhaxdCaBy2dL8zqngDTuYNjtGdENS+Uv9Q
  Ja78YndoaHzTnY6Jp0sxvy50qsgM49ws6Hn62/4zQRixPcaG2gVornmfHOQ18BeCTvyAMar8
  /PnjI9MkFIeTdPOSo9KgqMmGglvTzMVpFL06Bajm0aKJ5aW/akwfdNXZ3vDezMlcboTHfJyf
  1NcSaXvHaCR1nKPcN2JcqmSxGh+ygVAGyq1U+6j87+sKf7EXby9cG9o8PKJHeXZO5dc/2JnN
  rMR69kjVXlBBmJCPMuEQqf92StQUF2UAgRiUI8AW1LD15+Y5O8ApxfIWiK/PtzckL9/Pq2a7
  HruThyw8MTgAyC8UfAx8yNEm+S/TCb4dl2nRgwAFlN9yn8ZICsXvDD399l85uA6noYSqzWpp
  dODRxVnkE8mNj091iC6zKaMEwQZa5F0E4p9aQYww7sjGohbHZM8w/43GTFqG6JdXDtDNEXUA
  aKS2dpe2Aak08yOiDL4Dslv7IWpMWcgB4Cx4xBBnU7rgjOh3tS68eQFvjn4J9VDCW5RUd5o+
  jBi++DsqoPuaBUshLAR7A5qmFffbRbutAIpqMaU7WEAaSA1V9dBhHr9iNg38JsjIW9fypQb9
  /5b63XdRNwRXrbILCJsbYGPpThZeoi4j9XlMwu13zp5NLnvoTmAsRqwW/H261kbeYo1bavF/
  Cm7BFtmvgS2gZt5t+1f+IsW4aM3S31minaB66s6zPI1Xh5/ZXi9zzrF9JBB5ZOpJXwalJQu/
  w2JgyIDMUHOHOcroAJnlhhhtyucbkV4GPriVCczbR2Dfn6lWshnXdbF0jm+OrvUAwRyOx06H
  d0P8Y9zydS9BL1aLFTju3lAf2tdSpvRn6MLIA96AIzLYriUN5Z3EQ8MYM+PH3V8V2aUHpjoH
  OopvwT3F4JP3/+lkpJH/FctvSC6OMMifFAu3ef9+Dp/HC1gwUTeDiWCL0MP9wFMFRV4kyXvI
  +8cOJqGa0ZywjyWDU3eaYWtJt+vuAstsX9WI1na29PrVqyTKiPY+RiTO8RXIjhW7+axqlOLv
  WTvfg0q7pODKY/+ewyGKF38sJp6iSNwFtdDKSZ8KKTLgCombzcoH9ms4OXnzEPIofm6/A+J2
  0XD5ag2u2ypSiBhMyLqjkGo2HRNzlqgqimPZ0jSzxccjpQhN/EbPssQ7pU4dFGJLBnXH8RvY
  hT6NcH8yKicZapcUSfqO9NmKHe7N/z+32BlxhE7z9MdjW+4A4bhMCfcFDDsL49wsOK/GQxDY
  SJ/tVd/MXfm5UJJvYemPh5ItTp1JlxEmAhQJwZOAa3VXMOoyp1YlIjjyOLc2SoLEDc0Lbmj7
  hobvqlVbIAdQWWvIW2plcWkoeT2RUcaccZNIkHs9GJC9HYHaaqkUWR1Q7n11l3PgtoISqXDM
  gvWKDoLsUQm597PDxoQmYVzOaR+iafaD1RbQWUJsKfcOjcVeyMKdv+WdRUhUaukWPmA41LlJ
  QDMPKyURO7f1rfudRjTX4kOWsueJlgF8eCso3ZJS5hCpjc3umaYol3uESNQBYoE/h9TQiY5e
  st7hVXjIYan60XC9YksF3DqrQnQDpxPAgOMKZLnlQbvAt4tI8AftcX51gwkBgSc+zcBuYj1p
  BV2YK1aArJB6xgGOQJFCcpjXKSyyC/rkv3FKu3thx+yqv3DwRoKfXuVYWEc4LYQ29VpnHl+m
  Mv6/AJnX8znEG18ka3bcz+AmbRsH5wLoeI/oXOHfKsip+E3+8mYKXjnekSrIAVhXwgaGEqp/
  B7Y6ZGwNt/csWjllgMk1MOGTVe+Pr9hVjKBJ7in1CjVOOu/E0EAnlaBJBrRgY+l/Yjh23xjc
  8ZQ+hTsPZbSsiLIpDmJeQyfMduvzoJiaQRnvxqIv7sN2Pu67RPgQCVMx3BWuGNHy/V0yo8sX
  F85xo0h1YAnYz4YpWus3PMCSnKsvv2gyQCzJbgKEIdbdJSC+P5cXTAzNj0XH/nAW5cTFcZKs
  hFt3woYdVQTkgPpMB4eSt4p8HPNYgbzU9T0UT576vTMOfFtZNSq3aGEjgRzsbbKbm9JSGp2D
  AI/FGV1T52q43hHTUdKdS477/eOUfuXT2JYtNndU4fUnyyR5QnRtdddiM1aNjIOmP9nW8mcY
  u6vX0Phci5d73AaH4PYDoKqSyrnIolSLEXqXZZU+HdCFBmb/dbuxXskOORwSIHWIG9fjiZKf
  HpS83n64qx+FtSFcPPOz3YTrDCGvOLZFV63nI7PhstYmMxQf6sAz68S3anrrbjUta3PeOyea
  pmeftItENzru3k8Qa6jVzogdX5/sBS4ya/bk1/SlDjL0Ha8dJZ/e+v/UAgbT6jKxPNWz7Dmp
  WllSE/j3wl3aUP8WtYF3HG2Rm97LA8gedtTxyjGZneKGg+XlXhxISAo6WX8cNNY95g6TCkJ0
  wJp6fUXcKdvzk/0vQQNlNV9TJohq+5xZGsW8LieB8k4qT8Lanc/S3P76ax3P5P8oORwXJ01A
  ae1qsvmQ2sPFX/3FgK/4dWT3mKBCzt0wJ9dmwGC3LQvF88nbf1NlnsAVTWzE7KftGTM5lNTX
  lgBEZb8une+RHQkNWI1b7oT3ME8LQPmG3w2Y5XtOX+aAy4Ak7qt0vI+NtEdSVwRW7n5YnJ1Q
  a0zjy+b90Xc2TCtncPx59EHHk+f4brqdfPDy7UF1R1EkentHTO7sbGVOCJ4vMv4AYOv5qnQs
  jlmgbVDYbKm4SKP3ND7eFQvn2H0=
signature: 74cf4785c10370693534065fa6556063915aa5e30e2e28441aff79f5a62fa661dc06db19ee87230f04b1e17ef5f043987d3a13f4c83dd3bae81e3d36f278d602
