# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.1.0
game: hannibal
rules: 1
components: c0925a41372dbf8e62ab811da4255b38f6ad0896d83de5aa1669cc212b1d875c
number: 8
previous: d1fd099d536e6005f66c4b9bd305f469e102bc9f89edd70834be207dac260cd0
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
  discards: [2, 9, 12, 15, 18, 36, 37]
  steps:
  - {kind: next_card, side: carthage}
  - {kind: card, side: rome}
  operation: {side: rome}
  plays: {carthage: 4, rome: 4}
  clock: 14
  marched: {Hasdrubal: 14, Hannibal: 12, Mago: 12, Gisgo: 12}
  seat: null
  hand_sizes: {carthage: 3, rome: 4}
  battle_hand_sizes: {}
log:
- - card
  - {side: carthage, card: 9, use: operations}
- - activate
  - side: carthage
    space: Narbo
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Narbo
    space: Nemausus
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
- - move
  - side: carthage
    origin: Nemausus
    space: Massilia
    way: road
    troops:
      cus: 2
      generals: [Hasdrubal]
views:
  carthage: {hash: 61ef39b1e34eb55d2170a8cfbba980f28048307a860c8f1b1105a495b2799f1c,
    box: gUMF/a87YBlW7oi1aZ9DlXkJVIUEyxZavnOVJ90hOTloi4SGa4Fun+pW6wISKAH+9GHFS3ek
      UAhpzymLTd9v+0OewFfa6vJiL4zEm5LI8U7hW+9JPjpxg8+HyGE3uEc35YCzXdF39zqRQfdt
      xuSsPUvGGADfLa1nRhzA3DLUU3zfGRqkdanABw1a6Hk84eYChhc+/hc/fkeEqwDDYTdZvZfa
      1STGh3vGvF1cr3k5tCnb3J77jV9GxynBD7DAhRKbCZn2GJlf/jULZUH6PAGD/IVOFbdosat/
      g5DuOdgX4hpvljLy+zOBP8ikKpcIJDS6i5FGrzT5dtVQdNgsK7S1GhH2tVLSMcHia5NJN0CA
      5UljjCEue7CoWk7ZFskCaWTXpjtHF9+sdGR19ikfw3YaSKsXjk+ZYoXUbrvP1cEWFJQupp34
      OTOsSir+UQnLB3Q7ijcnjGEaeSQOQTvwPIsrnEEzu/EjSQEy3XTGYQhHkMmpQauDlIHIbAhL
      I4vbs4YBmuaeroKBxklv2g+9n43yU9gOD89W3MdxKT8wWliOK1qDpqmgejnTvgfxME74l7sC
      ynMie/LTXlKE61dMH4OmfR2kPSTxRSvBFH92++9ZCkWc+TozCCbcAp5LqbZESs1bYRHnHkxD
      qoQEJsbb9Gg78EkjUmvjOfP9/yH3/Brk58crKGJBml16PK5THgmYL/TEhg9nAw98ipUwL1ho
      6889/GMG7gWWOTlOl5nUj7rmeicdErDtkdBT98mUrdPT3lKCUS6NScDgqU2ohyRQ4RApN7Xy
      1XyQpJhRoFAKASk10H419608e6U1hls6r3tjEUGZ3/WdtLXfUMIr/Em9wU5no9jWm9W7RiFM
      nVYoqcGGJPjuOPpyZ8YKBSqrGv8OhczmENQONHhCciSCkB2RjKHm7yDw4GZEv5+/uqugpV4l
      x7+47foABugoa3xsc8a4/7TEEcP8HBul98AivO6qzvsqYgKg4swKKnCzFJD/DGKdFoJXPc14
      3RNCrL190R0e4pmyUqlJTaNq8c00LbAT2R8NDnf4yExWiJi+z2SLRdiCnCOs5pNrS6aA6Gb0
      iWOZGlO+PEtp6w4WwIOepDDn5JbAO1jogVOYCwNeqNaIKHc9J8QLcfwpCtc21pWCbgm+0/gh
      iB0i4/lsQ7bkt7CnMYuflEiFlSAKn4eNppBfr7+oFB6nnka92UvVSI0FKOxTBPl+hmFiXzCT
      kQgRHY0AlI26yjIUzgP8v7VkIOZgvLn9oENbXVwAPeJUYJV+bZ+EMOOVm0aOQXoZmeq5Pxir
      ER24TUSltn6pCSHrz8iPz7Ttdg42J/Z1vbo9Wk+KW9kl1Ahn37na+m5viO5uTQekF9cwZtLM
      gp1DodOxYy2pa4AV2lANH0u581WtDLsPLSZzqExnZilsoflSOgMfTXpjYnTdZjiWktOQteCl
      0d7kpb4KqlQP8XBnwPBTL60PY2Zktbq1hOpM6iZnft5cexR8+Uql0uWc9HWRo8Zvlsb9lHIw
      RqA+XTgrW4GZjebMaYsk/Kivc1iJ6AOR/P8w9d5U5PSTOEwAVfm6fs/b3s9u0gBBHtfg7gE5
      7bNVA12xtJb8tVBBWf5phRtgsZUsJ09f8zbj9eje0q5p3r1+fb/zXal7BUL9ipTICkoW34nT
      9HhPjynSvkeM5hPWIp+2r5UjzFE99+WVptprnplrkV1ZIo05uNUz76b8/q5MRYPy2kQRgKWt
      M5lRxb3hV8bV0IIYGz2N3dsTci6RSuDdI+scvN5OmqJ1GGCRAaeWuUCRQPkIzcPWoAnN6Hwa
      3GcaZ0SyXcM1gjERI9OivvxM8Nk7mz1Gi1jYhz7IsLVGUdJuBZyrdK/Mfao6YZGFwP0kHWhA
      b/NggCJiKN8lEX6RJvwkMf95e7CLSH4q/Q74VEJJiuLbEELM/bQ0RRIdo7ynOgxrvz/HCMhI
      NLUrKuZ0ksefDQcuim2no3u4Zw+20uc+KPTtH2J6488o4TvvwWF3JDWerqB3J1F3xozDdW9e
      tH+ZR5a+qlk9kvCC6QlxIsTWVNtdtkgFDbdrfscbNkTn4AYlfw0gu8bs2N52WcbLVA5C1us+
      mVYUCR4Xo0yCBivJBzYPwgAddKpCX69SuY22Jx6dYlcw2QV73hzH+ivAtbelBuTjgIoTmQOi
      AFlEQOU2G8RyKFVfVwW8Jxt6O2/SAkIxOXF+qtlmzefCWcVQHqPxupQ8gu5+Bo9HoYkCTIHa
      DfZcyGeCzme+yvaKn+QZIvKjyUk2PnSAuPZ8JeThSlBEeUscO0I0HV0IbI8CMctW5aW438Q2
      ymCa9hGCmtgWuwXOlLTrd8p/BcXJea5MuNXb1d8paqHDRS9Q8B9hG1YS3A+2XjnL7dg2IZ62
      78VzXSW+uxf9rTUTQ7VKo2Xeh7jEHeO5fSoMs66gTAwVxnfyXdsDKE0MVZ3JeIplS5Qk6m6k
      LhayTaMlg4pwq2Iir60kafevKsED8+KT5IUj8gPQq7Km5h6iS629HJ/EGloBdrUAkThVkail
      jmc76cgmWX4hy+7HAuvtfeBn8jgBN464ewGAqNT4rRf+qlcXfqLaONUlJkukPQcR2Y8cUa5K
      9d7TKQEJGbf4lSd38SYN+T+J4EUingaQ2cPKqaqpv/edd7yBqI5BR+V0eVvaJxiTkh58ObWZ
      jpxj6erbsjyXfQb0+gt7/FgP/Nxi2VReOBziyvaui4Iunwt7zpB46wP9b2cWfnObciV2QJhL
      KOqx6tk7yr8Zy38gtCLIFXZcYAawC2iiSVt5ICCEJSYJCQif15j3YC9a62/HZ7KI9nmt7y1C
      1VefMdJUfmaiv3zzNgo7INKv/I1z1JxBOJKiKB6BPnuVhiRsjPGBo0qs91cJtdcKfXciP6nQ
      xZhGRyomhHO1OzXwT2boKdumrvBKczxACdvehk5RoKtrm6VilrSJzZHqeFl+naN+Z0DIPWDI
      4B4EM0lVE/k8E0zHCG2Gog8J5l2GBwtERCPSLgoBoxXgmeu25vQAFvGnmjdjHRSBz7HjgMlp
      t9vAY/hcr02cAa9ohJkdaf5DrmCGz8qUI+Rhmw6EY5g7nIFU5H2+SIDKyI12iLHu6fGi6+Yl
      zUjcCHMBNCX7k6g4fcVaBvjOdCPookKKUsQkrdeDS3Kz+nVF1kA28vbcErW9UOfu2jus7D2O
      zVnBJXjZNQO1uzGoVdWFS229fy4+dG9PB4XRprsl0TlOKd4xAuPOWrntXqVZbRCppRpyMMGW
      tEcikSj9VNkAcSXkKh49AjsdFmUnLYs3qGSgPhcd5cnzzWhXGeNd7ghMliFyHBmCDECh9TrK
      YwhPIrcGSEIoLr5ofnkXkKKd4C1FbdbRBmEur88bjAYUpJVJr3eRzv3AQE+zSANIW5C2yZrO
      WxeOOgrET5D1R5cOpmyXa5cHRtUIqKdCxt2CC650TDVrd4kN5ERYVzakKjm+6s1pC2Kt3WjN
      rwI2B2dyg0g+ooxmH3Vip8C6qnElre4u2vpwJPJ7U5Mhxo5uyJ46vhVVtKL78po8hTFmbFbd
      F4iOdmBMMTmH08FkrNYZsZF78gQiZ+PtPnOtciLsGdYLcdTa5o4JEfpZ4mFN+60rQp+PTZnJ
      0v9BDmMn9kI+DQK5pOS5xlAbvG/HGeEjrkD/q+ubeDTwkux0sxNqbJ2MO6c4+4LMOcc0j6Dm
      duRivhNm/Sqik2kkPUAjPbcBxye32rZ0Fs54fzrceVvhjReySu5tHwpqHlnrEL+6OK89Jh9Q
      f0/1IjALOjap0tEmEeeINzPagIvG89ITVrpajwmyyHuKsndv8yHVUoZIhwUdEce4InO+IOrG
      Sxqz1TzmavuQ3jd8/1zs0//8dbZAC/emgajer/cAuG4RWTrTOYU+ewIO+1LmOI7PEEcigK5k
      Yr/zXfe/0Gx9UzwMNIQ+LsRIJOqbxzVwIjaCcRHj1xx25BF58J55XVb9AtwDSL+w0KJ2EXFB
      X9tHTGSu+M3vwJRQbkT42Hz0llGA9eye63Wqm2NQqYsFwV+XA5z54syE3vo6+HxrH9Q4kAK2
      dVp5G4KX9762+k75dldE6dnaiFtLmI7cBjwZTs+H8BPdLcDcbqAKiXcqwiOe9wT6U5ILlCC2
      mg3/Sw9zXHljbE2jHgVUbByeKVod4ySUy63HK4RR2WDxgGFn9QUgPBjL8usPv86nVkkQlIlD
      ilQevgW4mZfo2ciUWqvL4sIe5vxRGevyC+GD4O8NIysdLhk07JnY4AwV/JXfoF1bmcKzRkM/
      /ZuuU5VUwLES/54NINk=}
  rome: {hash: 882126e7c0499703b5830fbb3255dc3cbb042a4391719816287ce895a731fed8,
    box: UBI45mLpZxVajDN++zFhjD8ct+8azEnnWej+sEfTykT6FQYFs3o/KtpKM7tnFwclTDE/0ATJ
      W/8G5O2+GetsksmhNHsJvTyReYdWYy85q2dngts5jgwTmLlKdlSfWhKBaUEM7e3eeBLX4w+/
      TPJVwAbZpPUNcMUkv307/9PncSUFkq6mCQC9+bOpNaEco5CKm5OZYQ2KMdTB6ZsQ4G8KR1c6
      rx36rn9j38So6Qn9lDihoGhs+g/yPSvBUha41uuFlcs6ejYpBxkAYGi0M/DYoSBKYBM1bdfn
      4LJxwLV8M3atuZ52YUXRv66Fy8q1h7iPrZkePjmBPQmLw7mRH0FVA9GCnpwm6G3Kn43rVlb7
      g6uL23kJfLdpWi/gycsekPbpZ/a00vIWoLVjAE/aEDXrxrrOCUtZdg/BmXL0rA6v8DkB0S9M
      Fbuae4lzGfKsxKHrMC7vDOgOE9j2u+bQuYNwfN6wOE7ahytrexgPyml3A5DF0FC/0turpdIo
      H5m1mq0vHWaBC84jW+2G4cbK6MxrZZy+QDacHVY3HVIvaiGzlb+KhzvC5xFGqWKxyi7/gh7N
      qJ0hrg9HqSr7crzISEvaS/0uN68Gz5e0Y+GjcCMa58jEh+cOHOCIU7KE36Cob/xKPgBv/PPI
      Lk0bMe9h1IkElKOMjjtpVNZ5dKoiYFGV268vm1ZFP2hcemh2xtgWli0qh6iYUgrG0ttdhOZZ
      C5EVkZLcKenvWK9ekt3/6G2tKTWSuACzhQEHkSSH/Ur23TRPbVyLB/Olh77QyJOBN6pVRvLv
      N4f6JD9suyc0qbXdqu2vlMic5cDJvXQBmkhNPYVONPUrDO5nuWpGj9gNN/1LpADkVFTaKwlB
      Dgtc2F57k9Ou/pFYuRXokqd2b2hsxHpJ6IOBfaRU2o7+kVmtbwmnVNul6hY4RgyMp9FWYpse
      XccbC9fGbFslRYa3yRFfKLAUMYCBlOTG2E8GgdT1LGzlokrv3TTJlfGqfrTwvHcYX+VUBoSQ
      dO9bS5pnpzLISJwmAqWldswnfSbpA+Lvx185dWHNffgl9c71XPrssoCm6KjSAbNDbvtxlOH1
      PaQW75tJhwierVzHWSA+lO1m4CUC1EbofwBDldtO9dRUjKv09fum13oiYUUoke2wTvdqyxD2
      vbw7PPTjqsm7002cLYsfig4Yhru0FjK1csaB6wwJvyTSZSEg4U1Ty0I8hoTXFTemOkeURI7M
      Hd3Uqv8Ii0mEqBEJavKdLtXsr1QTskLTmXGAccpjokh545aMHOfuqnAZlYV41vphVoKPaLDe
      54Zr8c2+aOwBbI4n4Cx/Y3D043Wzyd7CEb9ScVQj+bZCPoO/1LFIp9ZZb0e2nUo10tUyG0lg
      fNvuE1G+nvBVfVCuO7Dzx7wKgvUY/9WOFuM7h8h8KPwgEvOll0n/TLE6tTbNvLWQPlyIUfQK
      M+iicgLOkw/XrGC71Z6baLiPNIyvinvbWkQta+C/zd6rIThdCldZig/M3dd64ev62ep1fkNc
      b/nIZSf9CudwdPWTZWNG+a/eT17dvLggBqbVEqD9f0P1PIOqZ/PSUxrTx8NDQCkU20sAkSVg
      GqePI7qo2BTI9K+GjrUAB5QbX7UIxG1Z8nZZycEh+7A9BcFIyFMZehwFLnYxRHUTznpqDRe6
      A4HomjcE3U6orlaIxNTknxzTCXyb1CFxa97aLsqLJge76ZeKQBDu+3xlCFFOZYhPvXk9Wq3h
      8lvZUuZ/5TCnv9TZZiT1S9RaC6BJwB1W5IEKgJVUZuPVAjot/txl85HPB4XjLEcKRa8Qq+5h
      wVSJla5t7CuYuuDGa8ZYK52eqpAGQ25DY+buCQgo3/wZEQyxAcIrwj+DCBmlTR3HkLEizNau
      /bBWhFkEa6r6+7QICmWX1rGKP4FGK5ymduKD4RYbk2VXRAZAs5hYsJkvPzUb/40doDcZ2UR9
      KXjtl6w5XTl59jvxfNatQalHVOyEyAp8DM7N6H744KkGcFI8/fkSA/h3yD6cDW7ucBOmVpev
      +Fb2+1mSyn4xGOzpfqTj725BNQJHGAt/gFHloFcam5k7PU05nmITdxtYtK/hX52oCYzAfMH/
      WTA4vBE62aQN7uCxc7Euef8vc660Q6z+NSAt/rMIbFDpQmwCM+O9t5G4/wQnKolKxEu7NjZJ
      /s8/E4QIXFRkZkxZBrtTa1PsBRpbz9FFCUljmFHW7t/KYFnRGcNqvSCJkeSVO5wlx45VTmnK
      fy5CZ7zh3PAqEbi4xeYkisbM91Rs8GWOnEwVOjn5OJzN1juCjX++fIRhCP63hwRR+9GIJsIL
      b2xi06OvJ0/ZG+toX7w3G/3+mr9JEJseJvbbJF8li675cOvHM0fR2T2sSCBH3Dch0aweLJqM
      yyky1pfghmr5W0crrSwSzSg13zMc8g3d3QW+5iHO9nuzOw754BBh1kdSdlxPnZAgWeBptgxh
      glPJVlY2Ozg3Tw5GFZN/wbkpm9fN2d6xQMEC30eOO0W31oucTLXOzQCJqC8yn8/s06VMMbix
      R4uQ/82JESDA17Y6oEm2xZXpT/kbPEjkhgegirT1ld/1+Rn4j6yKg9yXu3NP4sAwp1RCIuav
      M4c7RI4HRkU3vKbwKWuNJuNsFJKHitcP8AM0cKAHMDzn8OIQ8qqu1uldEywzgk6uf6VQ7shK
      bEaA1Xa5XZ6mWX373vc7J0AdqKcjKim18lUNIZW+o3mthImIB9n39yjOPcmEZgA/ZM0jKga0
      2RnW4KUT6pJjjfAV+SNdTbNmJDw3SDjJNuOI+3s7qc4h/2nqrlipnRISImusQqTuATsFK6U/
      ZF5ChQbYtW0v2UA/sd1C2P23oy+bobxUG6ZhjFqf77ojcSmzVpAbOBt/OLEkUeTLa2A48C3N
      Ehyy/atTSPXtQkbhtHMqoOPBQeC/lHgKeEhm3oYP/Onxy5Vsny7X6fSR5EneI94E7OEJ/R9T
      yLzIhHmDaLCd0Tfrin/WSLZHqbc/1vlUL5SE3vB3etyIDftSppJw/Nh30DQku79gGX7isNak
      i0pn13jiylDwfwKCMDATlBtptEKhe5mPE4if9iIjLqqXKDix1ZYl6DmhCaX1bkZcp6v2vljC
      Sk18rXfyFQCbiHDRYwq7sHK8VLvSQ/elwVVyUE+Tp9hMCUfc9VsHOm/ZynS7DSWyY5VaMLQ+
      Q+IwbYhy6GQYLBByyWvGuX+qE0Si9qEkFIDEtohFuzYM1NbP4l10V8Woaz7YXAxaOMQkY3nQ
      cMi3ifFnP9QbGF2/NJmN0A3csPHTtFrJ5jmvYhefQNJ80OED20jI8CDlVrog1JhX9PWELoUl
      ExxZk40J/PgT+/YmAeF1OCHe1Sr9lIyUMxYlNZpsF4CV3J7ifj1xSCfPHCPimDeSffkNbtj3
      FoLp5s+Jj3ZzKnFBaeIItJ84Nye+/31cJISAnuafJlbpfdL1B7tF9lfx3pg7tA8zMsq6rCSY
      +T1gqpbZhxeL0IxZNPuSt5suLrvosXjSalNh8y0tdoXuxx9MqCHK4LLgisvINV7ga+DeDorJ
      p745MTFOs5jKRH2RxDhXYvMmCzvdVF0Pnj6bjrQQ6LOQftIciREe0RvXqZni4F2Z1aIlZRp3
      g//r2YkR+nfnGWeMs4sSU0PuSvcBOW/dT+7uDCKyLUWPxzfn1jyjczp9V8qUkyQvhwcMR5zf
      l1ekmf3Lq2Ji6FDSfsMcoGT322JmVNa9HUB79OpDQDsoyh7Kg/rgehp6NsdZNGoabSLC0kDN
      poVWtGL9roHOFy+TaOI+EI2mt7/HzHtMgo+MmppbRV/wf1uW87ovnGg9vJ8pk2wIHqNSyUrt
      ABRFqUs+azsFgO3SN3frxr5qFOaqfgrY20h+PQM8FSrY11Dw4eLKgPmb/RjhOfXdvi5UVuR+
      hHFr6DIZlTcNugZgbjpsy3o8kkMz47o8TCOFFi7hiryJT1JDFRdI5BZSxOBQMWDL1j1pLNWX
      Z7tTpORbG0SXyO44KS6Nj5/UveCcz+hdUqcP0NFU8VlJkKZEEVtyGbkUnkFSgNzKGeRCUxBk
      p4tG+zK8+r1PEsnZh6Ke97oPb+oseuJ+yBxXKlzaBtNI5CVyXkFVflCzOFAqheeBmdfo02F0
      jKkm040wrKStUsHwKCL5JQfgEdSISaY8GYHVGqeXs+02aM7uTTHVjjAt4GM4HwOChVFpHP5F
      okVeods3THtXas5lQ6LYmr32BDndKapBlSd6pXJtH3C5CYweMKGeo+zABuZZGwtNqAIyLtH5
      6P/rv5VwH9dGaeyi4ZRLKFm8rx+q2HyHj0OqNqX1FevP1A==}
record: 7IfKyyQumvzYnLQvhJBHtRYfSOxx7jzzgxWO7x0DKwJUjzAiU3TE8hXTslhPeRK21REHMpC/
  WB3Kj68MbNXzcoc/PU45PBvltO+qrnqHhRFI/68N2SYPq/nBKiTu4X4zxaMVCjZ6TZZBtvWl
  aRvpjmGXA9DNnyLcHDUUngrdbY1pheopRAuTfmOHy/nUqS5OKkMCSdg5QYk1jcSv203WDdUM
  tzY8VrjOUBQWhpcmOMGMsZv9zOgu1ucOPFOj0/5OaKG+TLyj6Wcj7UN/c3wXfPP+SUeA44IJ
  /zILdGoBc0NB78CnfoS22snpgDLHBiMcOtD2HIGS4aElDSUiQB/kVaOka5+V/eMZmxWwFKeV
  68Cuw0G3TFv9tDURaNuGn1+CNSr7MMtoP/otQD0fCpFenh9tk4ejQgePCIHWXO155UYFPGtb
  uvpaoOT//eKsZkTiuucquw/jv0DRuIx2gCD7dbUs/BGk2CDqs8/Wc4griKIuqITw6hduelB/
  MEAxfiAOqs5JC10DWSefPHkPFGeiIDeA6LAf7fMSdjkf3gtV8HW7jthKwttrg5q7/jtWbl/n
  NlvnM7i+mO8na0N/inrCu7L4NRChdg/MPGoQbniGH5st0HPe6G5LGe3oCboDChFpmJz8oi2B
  CgU05L2VbNtUHrCe/ls9Z7aVSTwqBUOsi5BFLJFyOSgAted07/Lu3HhgJzrIvxsxOHE52SAw
  r+fmRyzB33YcjD9FlpJ29WZna9yRHJE/6+4ZWrlgVOX0sp50aHVyoyE1CrsVutB0Ca5U2Wb/
  /IVJGjKd38AevfUgtExzXSWFAQQkw5HMIKeOF+fI+vv0x6ag3HybySOmXYda6/XDWbx3W89h
  XPs69uUSl/AfvCuTg6Bo8SCUIA9m73CJF04pRVKwNXmZf+louIJU92yZEAH16YB7aHGntWl6
  tyUhxDoQAaxhPpxBxfrFoB0npOcdmzxl5h/G2RDbrhETVdwoXNwpew3ueV7hBpPGxY/3OlIq
  Z7/a7UJe8wjGDt8IItUFRZE44ECw9YQ9jTC3186VgXqC3nHBdRpGYiMKfNycujCr/j5tp+JS
  QvYpw+We23lX9qR3BDZXRP5rbRLlEgJyHaeEfmdlWru7/7GuSTtf/JejOKh0PHHoEBrXebK+
  gpGI7bwMjnzoH6ZblMrgTfwCMBhkXpLQsCXS160EO659Pp8PPbNrGtE17i7xpXdzJ+z4SFKy
  NcM08fOoIs47Jpl2LObSMd2MgbtJSRw+FsO6MxqSjZmw9lCdN1l8oP1SGVdp4GfFBd03Hn3P
  r44Dnt5/QC60ibyI65Cln2DZWGXsTvATyUnuLIa8enLHQE27gI3ZXrDD+zlr7gxBFoK9PB0/
  NhKN0/e07P/p6D16s8RewXZCUnWdewOUM5uQxOYZYAUCdc3b1kGBUNV6MyBGYX0A6jKmE0lW
  IBfzyFE0/JUxokt3lSGsYSVvyb6yMlseIeuFufMdlUANL60ZN3+3YTkfoDDcP8sJaUQsEKAt
  N0dbTq7lyRS3pXp4iV2TZhMlx2qdPnWUUMtCOgdlkBedhKqHAlPY6C+dJ79U4Tgvx8pVnjWq
  32QXs1qNfAkXvkudRp2+HHxmcYoT6Ux72ziDLCgbXIEQHrPU5WA8VBsAf8owzviVzi8HFdlO
  4wjpDYThM4buMA09EJ9NZ/BifMNO0jjhl5UiX0+8sxjWwcU4soHzXBqNi74x0ojVm483tdqU
  SQ5uWzZ8gss2eYcyd9SdGwPlvLSj+HprwD6I7R5Vkh5cFQ6RqX8z2yJczqGjdEwTwLg1yN4s
  hYsFCXybfFO/gdmxZfiqfLg/nqxw244J8uSMIMl2ES6NyqwqnPhE6x1fQzLpOLi145wuBOue
  QqZMr/L3qNovai918AN/NY0wi9gsBNY2YqVW8Ow2qGD8rbt0jMnyB6Xc5KPLY9d5jWlifVVT
  1+QYKGR4eNZ14iW18kodh7adm7NN2uhcmztQSPGz8653//5T0LN1uOGPm+YWUYohsxGi+XuD
  c7FZlcf4uKwdG83AiyicTNsFiSua+rnaJwKndFf42cXKhUe7QVZBUzHcpT9Q0MpAEVyXiFvV
  ZwWUnA5r8uB1ttoAzrPKUcabPayOJJdOhcnniituKhRZvQ06cQmxikWNRdl76YJkRCjfZibM
  2Tisi1L/dtq9sL5s5E5a40aeQMDCz+wDXYvTesAbVxOGsrZ6Cwef5oWJLlV0/stSZLmRD5zf
  +BBB8RWAtuKo1awaUKPrNRVbdAL6d+9r9G2YiRBHcu6tczMt6BwWYa8qNaYtd5TIqgtM4UTD
  KD2yX7pszpczZUx7BFHmRE+WZhWNTXCMymVe3xkApehefsRw6Uqn8hX+BolqCIDTgI2YS120
  zWD7AE5Lxw0FE/FNLvLMpbDONKQghqVdWAhKqNB7roRT5elVrx8EhmfGU2A2IqPzeMF3uyNN
  oLCE11zF7DhrR1oXR3VptaDeURRIwqn664Le0IBNnoCLnO1Gav1fdzuOv5ztiwlj8HMwrdNb
  iJBbP1rWoDuhV0RtdrYXOuCpbl3WpFv1jK9TING1x5+vcR6Dqgwq4XP7TzcqIP7xmvfoq6P3
  IjlddhVsPai/YGDOmibzAQDwCP572gNZsSh7dz0AfGx7gYP4sIaVjq72da7Sk3oJcWVEQH5M
  lVNtFthT+ttLILrI9PRJyYO0OzMbkDUaSpuzmT4ZvaARbCgJ2gXuGR8F40yMecIXf0HkF2Zi
  1p2m5Qk3M38jUgT2+Eqzx2YB8TKpsWPuMgBPxjn4ekHiI5spk+fiCLBBPIqOCk/+FTIv/PWo
  jvtZjWsHREjFieUgsu+ynmIlNoYHd3bELTGAVTVAYnxur6toLwU/F660MvmwusWPpFabgJUF
  o/MiRWyaBOLEpkt6KBCLWAYN1cpMK1czpBHCPYalzUJSC+u+ked+Kt4PCTQCwP+2UT8myW5p
  1pPF8SSZ8+Fz9QOXBRKSNlvcfW3ySajjXHwBCYsBglmUtVhsB7Gl/vyo+A5ELf8TTYAA0Qmi
  sswf4HP7OujZkNMTP6gQaZlo7t1M6jqe8btZuZU9tfJzFLwo4mn4wgqud2Caa+02QaBj6CLM
  ejKSoAZgCEM+02lRCiOHgj8C4+3se+nUMG5NdDxdS4Y73mqPRlDLn0vwSixumuNxlvbDoH2z
  hJCOfMgvIct6EQzfoeGGVyRJJGuy5H8bu/IaUtdJ+/4sONFAZn7CeerkJk4E7pS7JMe4OcoF
  6pexrheI3i5HLnyZtJgXvrD9FWvDvQnTiIubfitExYLIHvov2wma3EisPcmZSg62eplc2dXg
  CsDGwzxqUpByZWMh67sKatWDyFjWZQsE7/DcrzeomxOrq1t9NqUJFUxZ6yVWMI4NU2U1JlqX
  t2Irzvn/3Huj1+GcRPp4X+0xCDU3fxn7NU1uyPVJoi+W4P74zfziRw1qxg5Ny8hvQ/nlQNSI
  BxH9bTZdZVB1Imy8svb+yrT0byUIHgoFfeDPo1OisFIs24M3QfAGLi2jDf0Xp1ZhtsSec13e
  rWJhffSF6oxAJbqym/6Pkrhe9pmBw51i/eLu/79yEhDau5ImSIo7JjlywQuhFjP80ivBo59n
  K77NtJJSBDz6jYywpjRcyXXrbCRgImcwum3AywJxp/Z7jEetCnrSgz+/cKa9STJC5ruY4Cek
  AF8r89harjCu3ADRh4aO52F33zkIU8QtaOr3pj+7frjn2U2q2sMaFd+PQ/e1dXK5VLf9F3Vr
  dMO11/mpOXE8Pt5Q0GQ8wpWJ7JSu33iB1oGnTzUgl4EDDF0R6u2u7RfmfAqAYa3jUr6Uh5/q
  kDf4FgjvEN6NUExx+dls/8fTQzJQ6mBtMwPg0x4TEqOk+ilSuRwSK78dl9RQKozbrl3R0qNx
  AQXH+gUDgedRKThmTDkiiKEIT0RnbvCGR7Aq7wvaqDaiBcIY+/DGruN+LTl52Y78OMIW7sR9
  ROX7NSFF0OWX2bC2kp3WH2oGK8Xmlis1/5aJznHsuDyE0IUgOvCxgD8rmdxS6YF+sfi4BLaX
  7JBXxXl7gi6AT/c+94P3gVg8cWsJbblhGUh3mlSgcd+9LeMwZB9V0LHk7dolizYnz+Ra1yRP
  BTYhjOaCbpFk78EnuA2/F8TH24VcUYBUn+eAJWAroSkiscKnOf8mpWd+D4WYoUpn/I2PTrvW
  YcDkUZET7skKasJ7UZlhv6iIk4r05cfytHsgYvgsfVqixp1hVNdsVWQMKv8I9oW+DsOueTB2
  xvp5usTEDEqXnUfipq2KHYWKo59K8Ppq+COjNbxIp8Sgb8rQ/4YiHclkXPQyruhmMOe9p1Ph
  JKZYiTdfyz21KzcqmyHUvc2Myw2F/mJk5ZVJfFxrohB8wimwBKpP/O8GOSeHw23iS1iRlNlk
  /An805Nojqn0gp0/Vmty8WEfP2BGy3l9q7zjWlmubKWAA27O8AYq4diM5AwmEvIYxMgJwM79
  ZdvmGhLiEcoaMZaUme9uU8bVmwfpP/HMtKgRxE+6FrDqohXA1nrzzQYNXaeVRvqlaOnIgtDB
  ftJGtPiZBWuYAPAt85qfSTBJ//7mvAkUy/w+M6CJVMydHevvZNNktaEVLwfg3+lAUbAqMgDN
  LEn4UZ0Ri22wQOxGy7oz8/dKySh7DvduOq6+4urLMgTT+r7Me0eq7r7muNokd4rERH29WUdf
  sETiGBO9lTfos2d+bel5asca1LZwzKe2Cp7pFDKbeAOjGMKYV7PsEjAfeCduUrGNyOiH1TtS
  r/6W6pVH2+SIvdni1MHYfRBToqmgGGoN7QuZU/UG/Rwsm1G4ySrq6/4swrWJHA5GBjNt5Z4r
  auTpqGBrWZYJdf4XEAtDosGnIE4+LJVJEje4+qbAwV/zekx2TFKGIXaU3feu9YvXiHOY6OxM
  iSlgVVJvHGyPUJEm4HOe1o18F3B6Qcs1UcrK5RKStcJ1kDPaN5vBX25pTBGsDxtFJQ1tdyZS
  cvajfPGcEKlBm4H+ySwR1hDZqeUiNLs8TaumapHoyLpzEkAUEIfoeD5nXnoKwhupBnDKlMO7
  Pa6ajfD8OjYaCu3cKG/y5rktqf8bVJyCAoNH1YPBxUg3GosLrt+NuhOeOHHNL9zyzOBP3z/q
  lA+SjNRvbDEMXqLn5jf+oH+xg0SAT2LllMZzKQ/MrFnGpVg4HmUaIxPHS5bW2F0LvJClaDQg
  lzAB14rtSLplH6KM9Pu5MdC8wT21/alEzJGNOCzOMs1Fcm8Z7Em1fnilmmpnOn1mcqAL+UTF
  tPvnzRCic/p+4gFjwloyzSjJp2+z5vRo2WOd1W0MOuF2COVY/x8EIKvNDmF7j9HG/WRbsGfW
  RXwOTmBv6Lmk+Qhf8hFXwXsFPZNd6h8PPwpR/96rsOeH/UJf8a3aDtd5EQckfysq+zUhcFrk
  LNKl3BbUr7OnyZHqNwDqsnU6mHx/0q34i1K0cmIRBNR1n2ZFnLLoYHG1gQeji+ACubR5+Ntb
  Cl3dmGIx4hJGKzuEBkhR1GXYKDTEKRf5vfF2YkK+O2jAteEfycgropr9w8Z2S0oyG4C/JlVn
  BsAnXJP5jKYdN7QaLUR/9RC3YDs7fNBOr4yMkjqchcYsNCGpFgjjK1kBjYoRC8Aq1YbSBwcM
  rSVt/R4F09vD6B70X4zSe6UNRzDYWcTVkei1nqmtbl7HHu/AVCVnugfLqp5YwvrOH4nWk8le
  u+goVjQyR/rvE8ZNvoqeJWb3K2CMyZ2ZFzp+eHZK4k1WOrjUUqIPv/3n6DXkAjsuO1n9PLQy
  IqjUN3nAm/yPjIlXaX4Z0NF5UtTmk/FjhbjxacJ6V20gMdNmV38bJf5biGkhWmcG8wbQqv+N
  5AEoDTOIm3qKKcJByv0qupR5Cd8DwI7ss6WzvrXVWWHd4KOgssEojxOmM8DxYnYkS4Md0Ceq
  U6j6EQ33mXzqZ3KDMMn65woiQOCoayRJzw5kXRqmHklh/goHz/6NcWFeyilMHsqtWzE9yXZy
  S6Yx4LGcgRcOzSS9f1aJLIrB8c26ntxvtyb5ZXYREGnsQk7IbMHV0EY8udtrT755g9yvwJbQ
  t0z21KSHTJzG/Z9CvYAjYxflje0iiezI5JLa1vNaswllLjr/zyl4vb50pb05Uz7r6cp725pM
  lRwFSLanLv+rRoSHqKZ50nw4ZQ6iHMN8HNG7tD9v0vNu0QEnJXEelk3BtCJ2XcvTrHMP9Emu
  KdfKHqnOJpLAUdH27VIrcKEHcKifFvnh0gE09hy5Djg1f+dEPnwOVu2tiV5Nuf2bLXsp8diR
  hT6dVhJ6LoXQ86RMoSZsqNKct0uYjz+QDJmRFnR0d3txIvE90WxEV3AKLrCdxrHdBSlBY4cn
  WD15YOGkFtGPQC2nMRKX6827nanOUlutPX3D16Ff6YqjdsLPE9KBgut1Wiv68cMo5IMTfIgr
  9t5Op17Te2lbkCVrxqk68AfWXQnUxEFcSwEMW+vAyV7t92xKDt0UrV4dsLPvjQGzhzAKIeOR
  Ue6oQQMzsPtkFRgquFv+jpR1n+s71fZrlGjlzRAokNM79W+7v5hkKODaKhokgkSIbkksdtnV
  EGUdqhPJtlfjiVxgy300O73jzfGpb/0GfLnYP5xlPrL/Cx0LgEoNmaJ79VPHOpAyyk0V3fwM
  Zjjvzn72d46sQDErwbGTOvzc0SVBdyQllCIA4uCk7D3ifqa2m1j5RUZiDvZDt6Fcnm38fh+x
  fE5cKpEK40JttKAhOq3h0O3dGvNUgxMWHl743+YLWAwFOL0HBcs0X65eEPfAH7d4L/Y6RDmB
  9RBHIdTDAgdBTqNyKKsDvMdqS3fFou04qFql9xrCKbAbfzjT5RQdSRdn5cAwW18VI+Ppz21z
  cka+Xg4CG2+x4tRZvS+oZfKO0V6OtNz2tPjaO8i5XGyffbtsBNSi72Dljh8c1exDd8zmtEBy
  3cxonJYu7gHPXT1T7uAkmYaBFR4emzn09F587oZr0IusSGtp6MUnY0J9CqLxFAw43dErYjsF
  n0+RYsF4bwBQQs3uw3IEgwGiUbF7RDBzNdUoyqvaHKaDnIGySx9620S2opVulBSN8wHyVur2
  qdGGaz3de8peVuCSdQLnxEYquQQi5Ys+7PdKEJt6A4pWmq38NECk/Qmy9LMJBSeYujTmkJlb
  /67RtvCQmTvwU8iNcMZ31IrVFsuYIWRhqtFAvAbBjDEAIxQa3o5iorr2scD/Fm3dS+xokZGm
  tDM6TMxLsfzdX1G7TqBUXuzUfNu3DvZ7ylIn4XDsdfL/QPEmNKNdllAcshyWpITs5bmBGLNi
  79pA7jOtPCBTwr1SWvUwER1cyVNhaUE+edm47369mt23eym7NtOskehWk72sbsqD+PuqPj5r
  /KSckEQCuRwgE3Vyxr/EZZJwGRKhSbMnxHseM+lVbkERNHljkFkII3/ONRWSM8b+lIX2i1x2
  wntGfZ6gqFoAs/+paPfdeTLJyOwl38IUIYnAD1xAPXEm/MmdZmsL3zlJJ5RN8gtWR+mVIEiW
  NwZgBsLZrTNTM5Nei9dma7OGZu1/2qpeLgfl7u6lzXzj9SM8tCgYqQtrxq9tM6RV4ZBtZYRB
  NS7WBPhP0saZnJFNcJLODXGUg2v3vMqJusBSMEVx4FoiibLopXTxtl8/xxUolNMXMJsp1uxs
  y0wtQCHvueHpZ3wrQYMYhH2hZ9XkUsSp/npOEvigtyIcpy5RhwKUNNYfc1ZLq8yr+Q8buDue
  3X/TSKjNOrjjFP1gG7Usz8ackL4Js1F7Xt/Wh4SIQpFFTbzSD6qlZZLSZDCllX17iiw9I48F
  QQoidB9o56lujkygm1+7AqtKXlOmroc4RCkI04d2uS2xswZ8oDcPgzkcJUfoiMsD124ZwvXg
  cj6jIRoISm7gT4eFlGnPbUIOH7y6FU2pXXDfvfP1Apa8RfixpC1mmlAaEdy67N/UMgRSih60
  hPvlzUA3XLnsgP4wiJ46DlRjzszAvDEhgxVL412/iIfSqqdKKhWjIbsWcW8xpntnm5Vz8sC1
  dbPxVHwU7RyyWekC1U9w89kUiF6qi33NcK/qXuqHAMxWG0hcAGYS/QKZGPYsmPvU//PyRH0s
  hLU7yXLa7SuJhoxJ6xLj8QGH0EuREUxvAV8k1Doi+NT2aL3E5DUtb8ZZZ4NOCMlwdPbEgfMp
  NyuZypGnMVO/vQLbNqhOkHWW+C0lBEda7HFoZvz80oJLEp/fEHc1UW2UfwNFwO76dsM95JQj
  usd5T4fxHq38JjFA7hyp8J4lO+iwYjZ+3NTsOhaJKKqb7ndaxMskbqQgWZUZ9nB3aVwcgvye
  r0k1pZS62/b5bUUMhKJ8ScQWUTeJ3dBzT60WcSYd+4BGHMJz4OQvkTuBOCd04E4fY6iOaQn8
  XPuFMtOkiimlWFpmPqccrHE+8dLNXm/cz3p4b2CTy26oFc41hnHYBeneB7KtVuD2v9SyUZHn
  pIRNwhtWZDjUTuNktwOCHDMaW/WxgVFYgUNSFvfIfI6Oyajgz0wHgixK1XS7rOdm4czLvAes
  3lKz2behhI3/vwleYy+lO0q936w=
signature: b8c2c7373cf383a64df270eeb234ab9672811a0f9172f8cdf6dff738fe58e0ba8f826756cdbab7b1edfea71a4f9dca7230d789babc6abbd0be583590fc072a05
