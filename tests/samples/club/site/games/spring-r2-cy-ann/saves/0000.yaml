# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 0
previous: 28ab0865e765bb5ca13789673fd797ef4ed4bf94cf8942cd5512e0be19afa79a
turns: 1
waiting_for: [caesar]
result: null
terms:
  id: ac067dacd96f8e2e39af37ecd57f9e93
  name: spring-r2-cy-ann
  game: caesar
  options: {poison: 'no', centurion: 'no', border-control: 'no', solo: 'no',
    extra-hard: 'no'}
  players:
    caesar: {name: Cy, plain: true}
    pompey: {name: Ann, plain: true}
  blind: false
  referee: 6811f6684d04e3529d1b62ed1eba5e0c2f4803938a8be9bdbfcd27afaa8852ad
  encrypt_to: b490e46ae113899d1be52c0ca60d6930f8286647410a402d579ca31537adac3d
  commitment: ffb75039369187c5ab1e5c8bc8bf591dff3017eccbcf1cf92cbc11e85ea71c88
  pace:
    allow: 5d
    zone: UTC
    missed: forfeit
    remind: 24h
    holidays: []
    away: 21d
seats:
  caesar: {key: f73a433cdaa2d14585a43b960bc552dbd4a95fef613443bf865e03bc53c9f267,
    encrypt_to: 87599a4ff904b4af36ba0e28b3f5b10c4060238a2368615523a571a7f1b48023,
    share: null, language: en, signature: 520925585b66b6e989d4990b07cad8ef8ad2a4b672ccc0e76f207f138067db49327ad78ddc84c525ff1d696444112fa1ad61d6d6165a300208bdff42adfa4102,
    plain: true}
  pompey: {key: 2c598baee2d97667a9f78ee078bb17de4aebf5bb31366b3a699ba479a9c3c31c,
    encrypt_to: d893a39a3dc856223b5f65545c940533223b122adf410b18279b64e4e7896957,
    share: null, language: en, signature: 9a10be37b8428763732ea0d7111583db51b37c24cb01d62d2f4febf3b55dbb2d6ad82974160b0550edae92d6170410c5f81074e085fd2917b26b526b5b2a530e,
    plain: true}
position:
  borders: {}
  open: {Hispania Ulterior: might, Hispania Citerior: wealth, Gallia: wealth,
    Gallia Cisalpina: tactics, Dalmatia: wealth, Macedonia: tactics, Italia: senate,
    Sardinia: senate, Sicilia: senate, Achaia: might, Creta: senate, Mauritania: might,
    Numidia: senate, Africa: senate, Cyrene: tactics, Aegyptus: might, Asia: tactics,
    Syria: wealth}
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
  caesar: {hash: a4be199b0a7e94d5d46bef13dd278703f7e42f3ee223e89e9e7df6df81b8686b,
    box: q2L+iIXOq+GrfhN/L9rYTtxoEnmu0pRf+V6/oBg1sSj+PVml+Bd7H8ZUf6Z42tD85pC7lKew
      cmqg7KBzrd03gu9KVftS/S9nDvHv1mniRWd8NGiOtAJq6nhIgxFLq5Tn0Jn8XCEa/rvjCXiZ
      IXuU2Q5vAx0mDzy3Yvi9o74ZPmpuPjx8Gp7K4x9YSdCKFStkYSTxKs6WLQL/GlEH5sXQ1mJu
      lM1PKuS1IxP7AD9fhB9YnzcvE2Xcqof9s5reYGN5qwaiQYeiloQTBp3MD0QGoOQSZKP0R3qu
      4sPvdKhUzhlxeCAusAOKD6/Se2lEoWJkg4hovM2Bc3Q7ETg2/dbFfAHWes+qgn1ShTpYENcD
      jHWsMFh5ytxd3w5DVNo1cjCgGtTSistmtF9NWorN4Vy8kuXoknM524Gg8JS6In0DlMD/Micy
      1O/OCt/SBrOTsQQB3+keWwZ4d4CXjO+ZSnZStreq2RtmUhQmlbiXKi+sFt6IpG8ts12/AXIP
      /dRHL4vRdwgCW+Nkm5K730F9RAc6HSeTy0SeEiZqrhhj+Ha6+qCSy2ETScV7q7HN5yBCZFyr
      7OdqfRCCPPaw0PA1zqvtZ7gLhaifwWiIngYKDt6QlZwdFZSCXE547mvY/qA9yVlu3QFvMOHZ
      +2k95IjN60CHM4TxX2lTqdFU+43IPVYO0QoebZ+jiy4v/Jaa2oLbbPzBf284CqmRmENktWtY
      L2lAk/oYnUVr26xjPCSWkElS8sqY4OvbbmJDzEN4e2O9z+INCGla4AcJHy60UT9E+YDuTBmr
      Nv/Zmxao1Zhs0ltEO34ufyyG705DhJbpymye3QeuHZ3oOejha/zTy82iUXh65Fk/PpIgLd9y
      OS3rhGpVYviTDYX8lvxLVxBjoKij5NfepPc4dO8JBVOsW1+N0xB8qvyEGtcp/mverXzK7o5W
      6ioTMxiezfNNiftTmsD9hItwBNzj3iRMk43ow3AIrMJXTJRt6HlPOsTAGs4tU1KuHggT///h
      PkwkhuvDr6G/n2DHfW5Y0deIuORcppOwEXVy1M6NV00azlcVLR3O2c8tiP7eslhkxm+iFFTZ
      K+//idhT9Zoc3Gx8c/vna+Rx5XIhul5T1swcglWgqYN1k7c3S0fqdT/NzDQAZ5gPsPf5OvQf
      ZRaXFLEzlaq7S08eE1PcgEEZ5e/yRN80w8KO+sc2KeYPOsn7txzG13xXtrgR6sQV7R/kr+8E
      9IXxxiB2YRJXE/mobEguoN0JzenY9pAGgjX6KgotNJYa6LGd/AgawNqrS1fBy1GJQrIPZokN
      Ne6YHZbBbCR4sR8qXrVdpKLnpnqQ10zMJ2Jj8qOp9Y4HfX2P979B7QKXwMFU7PnJO453M0YT
      ACgkIEUOUm7SW0gKF2jYTrxhfPDWGSj6P3Mjy0hXqqQ0hUXeUt3CFRy+PVl/yGeRwmmqB99s
      CsS7DEn75xvoGyBPSZlJdd+XBkA2bphi4Hrc11UQt/VjIt6WGJZHUEmP9OS3D/GXyH8XZD8M
      hT8UNCv4s8aHCXybyqhTShPZCeM/C8nJWE1xMr6p4qrYeCJvhSByzHIxAP7VpS7Q6QUem8Re
      Ph7YYv3/0eGQjhiHf7CVo6iVWtCOi8DIzc4JkO6b8+OuHP+X3tU1J+DkyhFUz3e8Dp01w+a7
      qxVnfkTCdEAAYmbIhd22WZIMH2O6H5plFjcglM+cj6NCF470Crvgr74AMZbxT9fuhvTxNFqN
      iPMDLboCTwd1pZfTu/8mtBtnBO3l9rKOtzdpr4tynsyxHi5Oo9TUD4BvxnrolvdpVVArMR9m
      6IfemCKm8tIaf9ypPFmoaWD21XrBtyXEBWBuAy5mD3spOjhfk2/gE7uSUPFZcPKDmm4ukPxs
      tkJ1ZfPthyC1Lx4ph2k18BIAYQX0sRYsR+kmzMii3idgBganpysGuLiGXwfAtWG0Zxdl1nkb
      9scIHV4+itHKbxg9zFg9QeDp8FdKEePUXBgDcHu1wSvPXDaWAhSA5+pGkuOsCvBV+OhIxvZq
      W87yobCk6g/f+mVq59tJ5VZD6CymsACJ9pnwDRZpz4UaHHZuf0VqGmvCAKQCiFq0077Uxms4
      42bmNQ3Aot8rbDWCIQEYSgqZpl3M0fvc7ZLVsGhIEkYUnjzfs1H7N7nsTjrhKTo9iEgqP1Kx
      7gO6dtIXzzVTZMyHsOEh0LJwBjF6IUeIBNFGv9+FqxZj7NSL1ZxxTZ5A0HdWqdi68fMNCC0Z
      +1p/k0bpi+xU9UQGUucUoh3Tn4DW4lvfIFM1mI4KfyWaEHoI/+BuY7eLqm1UnjVmnPFD96eJ
      wUKg1iTLLauUXcYcJRiBLpn/BHntiKp7n2YOVjFR/9thnmiWRJh78VEJdr8xpFhXPBk8ckfU
      Y5UR8I/hsSG5aj0KwK6yOGHxQWXfvqZD57S89RCTuPNqBuvC+aMT6AxAcQYux/SEPdUu7quF
      BC5HKo7zt1AO3Ur4HNzEa13kP4KxuAkZHPaGiXZuqxmMTrpnByAyjqH6JMdvc0SIvqekelxt
      n4EqwepkhyyMcSAP+F551rnAafs2pnDHU/WDenmcDjwuaFV91ZelygD2LLOvYnIVqNCvsva8
      XykGNZOd1TH8MRkmEQplA+gHCfQKBwdB5WDjFldSfLwu4ESWwb/VjNVdppV5C/0kosp9UNlF
      TIygucqiRP7DpKp/UbhiW3oDnWhbd/oiO0b+sRV5QMaIFfzqZWm457T0fry3T53a0eXhHG83
      Iwc/IJ712498W5Kh7wxriYPlIoBf5QpgIE/OKkHrF6rvplH7NKCQ15IWMSDBlVuAkDMZzdT6
      PZdzyEQVHIbMc4kUrBRHup8DKFCRXG2jlopY4IlR+av3wHC6MDJI7/gr2JakLZUOdOpi/col
      GGHfcJfW3cBNXg8b/gf0v+yIp0lk/6XgjiE2paB4d1p8sTbsuBhnQOKUikOzPka7YXA+HgVT
      jmOW0r/aNWWY6A0r66Umwa/zCCNZb5bfBjX2EOJMfEsglpDhsTy7cuh8nupSi5cEF6F1W3nu
      qXVstqBMtFWgFTJpXzIB7xX6IozHKtN4iTBRaZH0EH4QSVc4pa9hTJTKunWrQjyARI4rzkcf
      qPvSmX3MuTGA+qqqUlxCjDve/gcNY2SOKKcfoEsGCKbx4h0HTdLssxeavSlD89TYNOTDcFJU
      3WfqfxyXVvIm27MRz06rrhywkMo4VkDhuKiLKtNIRW8O9OGqFAFmepQdZVupR9OkOZO8zK7s
      RlTjZzxlSLJoXvgEHnRwae0cHIYPtnxUfEa9QiNLg+BW6oX4+E7DShSewBZU1H5hm0ead03U
      VB3bD63cH8HsbLFHfvGEkjqXOe4eQv/kl9+7ZGJ4/iidVt3wVNsSvOp6dil0gpv2+UqoaBPl
      q+/YNzd0cL6OoeGAzhVe1AbeLDQ3uA9CoBwzostO9jghL3SlsOBZVSSe4Xmz/cN7HJrsZ/DN
      62ryEyk1fb3g+ol2xwrkZhq98Ja0D9sJMLWtveLSK36FgtYRngTRAv5W2CFUK7Sh6xCnlHDE
      QMpPUm/7lAo1XyPl6+W88bxJ91Jb0rRamVxBafnA9afJsmrdoQ0SZieHOzcyIh/GBLWej2Vo
      /nyP5RCZI2UxTkllIcW3Tsebctjymem4A5C1C8rcbTPo5eQ+A04a0cAOiC3V2n9xSnOsdxe4
      S79LoVg0JK0EUTIQQf1deLEuRHF4TgHlQwxVbrQKzRl0ZVn6eJVdqH6OHSu2yycPN/Wy8gOC
      CWT+Tbc90DaawY5pYQcFVG2Q7vhtif4W850l6w2ZXIVOnrj9MDvGPooqsKCEhznvskdFjN8w
      hONIKFpdBGQNql7Vbb3I5JCEZjSFnu+Qo4lUa0s73P+xFlOp/scK0yXYmKneKw7SI5qOFaaQ
      MXmHILOFM+cEpBKDeT/HKbHoWMgg0yxn0vPc/5J0V1dzqAAgN70oX6vbzQttqbXkn/4vOzVb
      K4gG3CnBHSSsu/NT1CjcWBKQNINlE+emnMXFn8Rel08OujI1GwHhaYbPGveHj6VOQEi5dyM8
      8pZA+EQFygesiMAXV1eF5ZwQ0oeW4nrW97EZynIQ6LYViqRiHs/2asBigfTvXVnMtzOVc6yz
      0B7X1/PtRUIcbRTZScAmTAeEGtbcMhYV+EXhMpESca9gU/6cHo/+uIWPBVMfa2dR2eXjEQRM
      TTnzQ/VGzmkTPH1y+nleKTlb9lvwqhwrbdNDKNwxfHvMdsWHR5nJFA0q4LDjQz1tu6lhErru
      Z+wyNlxi1qaMmAKKWEqNxvTCMfZdTfM09fH+YL//IXtlmh3XK9sgz6uvSV0Jb0B2iDEElWCt}
  pompey: {hash: 508ec89f16f6d4815a7ff10baaaa0be2a9fbbccb4b8e551017a787b34e3c4694,
    box: roY6ax7pGZkSzrimGJFi3R587co1mpbXPqBO5O06E0XuaDq9gtkdLrruAhat++uGYpzDUHLn
      ODZNGvB8qMAXsk2e5YRXPuNfe6C9YQM+Mub1Cw4PNeOOZxDfhrk6IaNMHJZQ7OeRXe3BcewA
      0vQVwsKvutp4xd7GECC9L5C51dw5RaOi24PxHPkqhFuRhQOFZMqFM1siNxAuoetPnjTRDisV
      1Zo7UoIOIE3Uj3GuTlchrshEtdETD/B0GA4yLxyvmDeazHVuXw4xZJWxEO3I18xVJPAroXMB
      KOWxNDm1KQEUj7EnwDZgAxeHw/zYGQUrokXCTXnByho/9cpe1AShjWA0OpTr7e3FzDeHtp21
      gVGQDKaDiGZRlUFlowLazJnjWuSpPSgm1xlOqbTokcg0hTYE9LFYwL0hB5jro8NTSlRnAn8K
      fVJtq5yEaGUVaa8Z4h5L4KPbGdcKMtz8qjRI2zhp8jZ8A58Xu1OygjH0oNShAJOQiadU8+TV
      hsd8wZJxCUHaUKlAEFm5MNdU1KkbDaAni9tjV3dic1NU4gYtaZFcGG0/1dxKpG7rZQ88Mqe2
      yIgLa67yL3x3s5x81aFZgJx4/6Z93ZTLuNz6tvsKm34Ox2lp/rTnD8R5GRCxLRI+m8OYsIYm
      iXMeD747LbfSr/mjQHjbgQ6nvyi0wZ7xMJ4px23VJlvsYJx34mif7EO15LNt0u++frGxRqD2
      +EPOG0AVg/zcRGXzu6jwWDfW6Nff8PBDPQYLVwMQy5S9BslTIhLM0ID6aKDn4Jy0N8wY1qvj
      As1r3rgCknsH87YcxAh4lS1lWtnPwmbb4fD6GpQi6/eRuFQTErOj+1JyB/CtzFNfcQwaRTeV
      1HXN7jG4Cy0SZ9uu/aoMQD4Z9MOauQILJsaNhzPYOdqXJ9ihG/fyXXSdhBsqNGudQXZFL+n0
      ArFA1VPT67nTr810M4VTIgjNpS7jfLSSO9XUaokwlxbpVLKicjLUGKb5ZHvbsBAe6MgjcVrU
      GA70bFqYQjbO2uwcTCnoPW/d0dwYsKLvG41PVCVZ/ajoWJ0AuBEnuQNzzkIIL8PHN2cxQ2Rp
      bu4jkBOENrs/fE550MhHsl0oNJ+n/iJAE72WgNQAe/dQ8QvslPjU98M0J+BaFalkC+zoDLeH
      w3LILMu+3Z8mbfd1BI6mVCFF23biJxCgk9RC+qIGWwhv/Ncl3pBukKNVB+oBGWw4tBhTl+FM
      LEypprFjQDpWwTtCH1Xh3qUbo8gPv1YzMoZJiXXUjOKqierVyHyD4qyIoWIuYfAyGbRVrAY4
      AyE467uPqwpV1rJ1e/zQIPGG9rWYV+1BYvUBnDmEv3iAfEVbxm0xJJwLtaZvhyt5DThJUldJ
      VlAMvbcqUN6Y9I9Gji1qvuO8+FM5E3TdGLZVS4lytGrM0vVH4/O1zlSK1bXmU9wJk1WUv9E+
      4Kw8c/VzBLgGjOBSpTBrdL4m0aHc40LZ+kWSRrM7tjBrJggkmgV3V4txeyZ2qKC1O/STCaJi
      7NNFFIdSn+7DkaMiy9h7qYUMiyW50HzE8uK4p0MLO53jNWkjUnkgd8JWsS2/XeG3XEL3J7s3
      jPSevtuaiWU44pvXax2fAE9LFikl6BAaBJO4paiRwJYAwgTnyqRg4wFDUGl5+SZeApjW2x98
      aD3///lz/3kJ871cvgPLfObIPzqpbifmrjmAfe0L1k2ZmuLNN9114MVqDo7F55f6N8+JIoXA
      Xa44G7OdUMSoe4EBZcOczP9Q6kxAoN5PaE5zE/C0fodjw9/HIRJ3cce5wKEEupfqo1eV/m79
      iE3d5ds3uJ/5afv9Z6cbfQM0htI06eJBCTBzznO0gVmzj6JWlqaxgxDG0XwsPdPfT3MlCjfl
      5BJJO7UIYxfZnoSGAPirSc/vyy/6QlqKriiITK0X+74fE54D+Cz7Kd45NoKkCzhYficSmfK4
      wYPLdPe8mDMomrFjRLeVWEiol/ZsOni5fJAg0IPV3wHRSKauCrwwf+H+b0m8pQrSkQ36c4Sv
      aE8QchsuSrXJELMGbIdYUk94ufKV6s2w78PsoqBXLMNsZpmQyhYgRVczBDN+SbpoIKsV/qXB
      2InkUntu8ZLLFy7LpkubMwOyVXRcmPl0qM3oUe0C8MsBqPZdECZNEhTuHM4guMP666DlPJsK
      D1/vBjf8JsDDx8IO5BNw3gte0Nhqj8AYzLaBWDICFW5ZjBDLf1L3jQBZftuorjcdOtzJrBz6
      5gOhZAbu64O46wi6o5pcgvokiYW9RRuLxmiIxuBJya4RT0gfu6y94eTYttTdLH39Bof/TI2Z
      C+ZGW1B+Y3kLXomXT/yh5O4530XO3ZPw4d6nqqnahtKRoW+HoZzs+gHvi9ga3U6n+oF+UHfR
      t1GWLns/NvvT0euxR/ULoUZw70rnabtbberQRajKwBV3c4xwBXzeJ2f/api7kNdILGwPaJvh
      zbCjgvtm9CjHka4VZxUbkWECpFj67SnTDnXyRV4xFPPdK4vVyheoAI6btK0ZO8tbQPrXo5K/
      mkocuME5/mW82Mf0lWxfnNp3L38+armmFotOM7z7qqaXLCMnkQX7MltYi57fWEbhRkvdZMbF
      mDoMk8fLrNcfGb8pjZer/BqP8UDN7x2hGa5hFSqTwq2uOk4bGxyKVnEVMUQa5AfD1bE+seEv
      y8EAjqOcU9J2BESS+GaS1oH8bZITj/UwlVEchyy/kt8eKmUojV0I5s6ujxGCnj9fyNKSFw16
      sCm+xPaQDGIDidXkQlG4J76ojZ5MV9CLirjQ/NujO50xoqkAoKoQVMlEQ5kxzZ22c5LKAaNu
      viDwhTaA35K7QpzUfVSyDRgGe7be4kIz97b6S1Mg18HrzZvzc/1olXwexcvWr0d2koYWDTKn
      eW/2jg3RJnvyz4+CWzNPzhSy6K8jV/UTIxvAivozunkbWZezENhyC6Xc4Qqw3n7iZ/CjO9J/
      KD7GA/0LHtSP1xSGd8zZRsAj8L01zZT7PmqaHZVdpIoMR+ntd+Y6Ugm5CFXbfeP64AAzXF5E
      KE9KoW7XCcuOlzlbpZyB/zPUyxQDEIK+tbEbK93B/RWX2WHAmlcgfHwRWwMX2zWiRu+7lejR
      TfMO199k/F0nh0K9SEwNnILMQIqu4P8dsFG8jE4bwwffu9094B+klX16Js+xMOkXwxHmstGZ
      itY9vvql6aB+xWQcDZ96IGHEJouhm8c6+N4SWPWqWinvV7oTONtlshVws/xwSxzNoz6+qB9Z
      skJe6G5s106smmYft87GoxnrEZWEc4mDjSauFrtXtWW8r0DHmLqKQtzQ30OgqkEEgAB9SR3g
      UEELjUtQOdP2KMuveQE4tBZoy1rIumbJ9aWaTS3vKvNsI2G+z2HKxX+C2iizfFElDsy0oy7Z
      ytaQiJRvbZ6IqKk7SmRd5YDljsuiTBv6rxwYx8rnRPQ3dW7sqRzuig/eyF7I0WGMm73BXKuR
      HKLELD1rlk+1rqxzzOfTL3zpzv6ktMqguc+ff2G/H2vAF+79l5usrUXR6W8Qm9iRJN9Ylygy
      R5ktH1HjVNPebFbE8XLTGS/qSKSGBnUvst9N+SU0nSyMp0nOq4rkNu5XRX5rkNDL0SMqR0Q6
      oFZPVmhAWw2B930OpxpdpJFXSnjlPEm6/fs/B+vHxl/hgiU2RfS0AeDmCG3eQhvBz53u5K5H
      j1B6MB5gSBQ0G8DVhmW0oci9w5tkdJhkF5EZ+okMdVmvTUSTQHrBYFd8bFX5iTP4aCgkDU5A
      ZGMvuFDuHaGmUQyF0MxwnYYBSwXs5NUfk360Of0fe66qs8Q67TWAibabWBh+jE7qdtI6mRUi
      iHkiR9nlts4Los7WMKSL+M4cRHKMSQy3uOmtYnENIrM4U5QNEXZp0t91nNYkA495yAq4Zhfu
      /elHIgklS0+SGQb7W9LMSOBc7gM42MmzfDJq5aOo100TuyK1pjKW26vlQE1lJYt/bGuVBO+t
      OyjEI85SlHhtgAoC68ToM8IJ8q7IEk3WpYdfsGguLyfmrPBBywmlAQjQRwv8KGHUEi8qagP5
      2ZUzNQnPkpaK/jmoOrIkvDP2uSV3oKB1xbcadndcKZIm25vQ/F9zaPkSa48Yb/7aNFNh2BZv
      O96Ab43jx25iBTXTHquRIFfXtL8dYaJGrD+8FMYtFrnHHQCTdJKctyAWiER15RqQebwCmCum
      mDOO6648ipG7SnUQXzJMUKYvo10fIWsURZ2RyolzAzeTCU/ojZ/NYwxdE3V+2wEWqYcDpjPC
      77uxZb3sGBYBzCd+WFCdDCrzomWdIZ3xbLXb1OduqqfwAu+01twX/BBjEcMeQwfhMNon0R3V}
record: mKYcGaehjlw1E3/EBCpRjmhHAbGtnoRZ5rnCrYQYMz3B6c7hLNZg0rCADc1yLDquF8z1eEhN
  VyuT0CLenuHfx+Q+uIyr8O3C1M+3uu1BzIGrA1GIOYXSdtjgauB/+bD1sSSTnFwbad63tr0P
  RaZ7lFNeo9W0syR1RKBYGqr7RJhyJzuJiqt/vKYc3HPFlVdHFtGO1K40pmdzLIoqVmezq+XL
  6a2lqeuXlJFjDhIHMzPC9uFlcPleM1xGzY/i2laZWRMaXwWbAagtfjCAIvkfHScNpy8l2g1f
  bpTo8C00wnUPtrpbDIpHPVzadJVULHQ2vtVdNU9ZzLQy0Lxv1ZRswTcxgL8h5AxjfNa4ZGFr
  VcDHkeWzKfHndWTrLVOd1rUdhJTv1A6dZFOPQ+keRahBlqHMfL85MgsgVF/y+02Snaaqm+kY
  Gcx+Plp7Ylgxls8VN2Fk6HO4ZauRTHmjUIqjfdVEBH15suWv53ScMXKa0vgM25ZFBSc6iOxS
  O6bqBjxS1kf9ET30VSZUH+6JZhE8nRCjFzjOBG0woCMdpU7f2m5VK9bf6QJHQA/XM35dhX0O
  DYjAFeC9iMvJ24kQziW8K0N+zzY9SOaOVNbNJCjl9t43K0WNTjzzImS1nizywzTNjVRKdPrv
  zso/HPpOkiVQFNCIdjRc16fipTwA53ZZnlIHJo4GAMUpxneWMTEZ/y8U5CqNAlsxkBqcrOnt
  WzyksClcu5Np3IWgHKyuXNsyu6w7RKsr+s054pYb56Gx8UdYhF4qIKJTaZ9NmCP1Weep+BJC
  HTUdyF45tJW1+79bIMwPodPocqUDjb8XfnMmKdP/TijG71+6eTUsZ3DChvc1S0WqIsaeW/yl
  2eNrBme5XyUNqYbc/6ctU4k017PTKMFNO/f2IgbmZwB3Aj4T/9KCGcdRuiRKoQ7pw8xL9S6A
  s4KbMFQQYi91TYvnHmgGj3KCPk5SwRgu5UmTTtyHrWHzwCwIhGDIga1Droa/Xb5fHJwuxSX5
  yn5UOpgec/co+915IdSTb/prsxgjKLpC/z5v/LES+GTt+KNueUWA3SaU6buMsdyU0rs5vTiq
  47QI6R/7qyY+mopb6v0UuirY88mJEs+llmHVV5M0oyHehlaZVBFU8arbUnSlQ4FI+RJ6h+z5
  g91QpCySGheCFDGioFFNxX24qDg/gO9NoFyERQfxmC9F698eqwz2LwaooVLmAbTqaVgonrdv
  ZiET+DaUWP7VDAMkp5XwTv56y+rcd/qEhnSz9fZTa4firU3+QiyB7qbxJ0m2bfA3kkSBpoYp
  +ORen9yNivrA+pd9BP2BUb2F2H5Rnw1LP3RCPJjWrboFoF974SX7L6QDinomMwJB2rO1R8tx
  54RanDQ6te/PTl5SAJXA0BKDMF2owqM+Y93g2nYofzlnf32pJx86rsRxdZ0D28AjgKDCrV/B
  M4sXUicNKDZik6FSm0xXsX7VG8wepWkOXBQP64T8I/miyILmn2LA+iwvnUqPPxsyIehD2s1D
  bt4YVyYM8AMzyAb3n83+JcuWGVwL8xfDUKmzCgOQQ3jKds3W7yOmjUxlvmwihwNN3TtYC9bP
  mvfeDtS4+74jhfYB61osjL9hcXnNiOZGCMOS19c/JZo+smEcNqc+ap29MZKmfsBbnOZRA9gt
  1V6OEATVZUDTEnPJclNNhToRjx/e8Rq664qVLI4TKSFhohH4AFrBXy4VQ+KwFJScRTsYux0X
  TVeNVvU62dS4xYdOWBvG+Tld9HJW4Fq1UTfGEeac+naxWezDNK67n0duOcNTZb1QO/De+e6C
  pM9VETLbtiMyAjpRabVWT3y9BB1yudCfuBxFnHnabf8kjXqtSHwSgoGnVADdR5sphH6Adzic
  CAwF/Pjln4PbnfooFT9sAO4Qi3DS5jKfWk1pWzmE8+vUntD0qIHVczTyu+7Nc+YurPB62zcP
  XZWZHbwE/ETptkgZgW4A7edOGoBUwiT7NZRqWEdYPDjXZnKPwK1K5BFHG1B+I+P/rE8gbJLd
  MsB5PM/dNdeKTgL3hQPya+Srza0jjVfWajA6TvxeqFgFZ1nlFT8rn//peaVDRGFIss5HL4DY
  rj2ZCO4DX20lCXkifX4jQkXHVpYteYNb9VwDilquEjdxHmwqMKZHqP0tsnc7d0hxENRyhrAn
  esSVq0eoxs+P0KWx/lbUDMUKBagENfnDRn8O4fELJPZ+wj5KhCvNunJlhhCDGpcwmGfI39G/
  XJwypJAnGIu2htmRSMbti9NNEIvXkRyl5ONAZL9Q1IbMpKwRc99tJC5xnPmpWgqmiTGNj8FJ
  RWdWE721NSd169uaWYRVTHac7MYHVPHb+NFhorqnMnsr2Ml72fy5cmcTHeg5ZrWjhn1fD2qy
  0sxUXE3XC2EL+/7yMVXgLMhnHbh2Iiu9K9e0YOIBVSVKK8Oy9XyqsE6bEMXZWiGZbJ7cu6TY
  M1xzy5VYvopVHc9adDEF0Y1p9n/h4CyxYIFbggOmkX7EchMzpojkMhwoUUpBBiVTziUwmxMq
  MrUlRknhYKE9Uk7o3JoJkAa06rzI3yjyue0NopUhrbxCYTcGgjeDdyFXOyvwVzA7Mwjba+QA
  qyKBvLOGkADnIP2tpjfB+u9qYjdPq/ClTFEjze2SYdvLmhWE4T4JWxGaF93d2HUBiZvOp7Ha
  b1lrOMP4TTlXYxbnzMQvNgVIm5tbaXaHICBNp+A/JMo5pOLFuIhYoakGWKI6W8/0bgMxOL8g
  g8mB3f8WHPemplVOkjs6eWl068fJOE7yXk9FmwYcra65jGGMwNbdjHeq21oqkqZaFmIcLIre
  RjXxdeER3lRXLixlJCMH7rTaeteilm+xDf6lbrU8Ny5rTspY2lPu+JNMztcgSp62oKQsFcCP
  Cskp6qshRgSeazm0yf9sCxHxBVjZPTZEmGpVkvo6Z3/fsLB8KfI2/6kHop9rWT8yD10ig61l
  Jl8q7zdxQ4iCoU36paY5Eivkg9Nw9yykFnB46a0Pwt/+G78vq08+61dK0REBig/rFa4ueAq1
  di3h+2Rs8Jd9NxQPIM1dhl3gBbxp3HM3//QRVLXZZSr9qPFty0nokDqg15uR0VdS96E2muvn
  IxBiDGOX4f41iWwXTtBcF5Uz8cAGwcKVIcHb3oEdXC4Sx61Iq46tRSeO2pvbG2JbSVgbJPCY
  0UYXcW9566yZ5xgrDXYyldsZfF11hKbKtgzMwfuVz6XjnynT0PbK7Oxa01wnizLR77NXq1sy
  7WcFBduc+HZ5i2TzQ8kkAfOhF7gnyc9H3OgHvrecsj3gO2cgh4lpyRz+CYWF8SRABHJ9iTCw
  dEPoTK/rmrB8Xjjt8N5070Of5DyhE4+gt7bEa/tm3FcDgTwjXIoxpJ2jBWrNezaj1L1IyETI
  OFutZPvDbmkEd+ldT9RVQzGT5lhkV/vFqy++pvOylkLeyvw3JwLCKI047xW1rrcpdy040dOE
  FpmhDhaamG2ejM2Kqovyxrj+heE/EiSu0rkbuQuB8xXsNycm/hVhxvawUPh8X2NRe0W13bqJ
  D1CueKMRHnQweOBQDGXdmXe16xiDMZ1qXXxPepzUtwqcvSgLJn7OoVIP5dpyVvS34E8yzPFR
  4zgV834LcLfYMs2/VFWAaezI2fp5sQydgD6oqfKBBocuCH7fTkGqqwQgesVi5oBAsFV3ENZh
  /dx+DmC8stJxM7jbvB5GQ3A2D6EjLN0+O/eOgiSuXKe2v7NitlVg8Rf27pECEajFUTXoXCu1
  8yKbVXxJWuqj6yDnv9R1XwWBDn1Z7fy0uDiuk66JcJdZ8yBUdl35j032INGgyNVhv9mCZ+UX
  nd5URuVu0zSJyep8Y5j/UFnTcpAIf97kFKmXRpAVOFhcURYwvshYGCa/ZoCWlg5BBtCoPe8X
  3cPGp8gBOs/NqWP0Gx6N+4iSgNiPB0P7shlWZlF1ITZPqVtvDti/M9EAdqun2oMU5KqJh0Tz
  NKKIGrBYRfWjKicbKk339ZC8wbYuK/zGijyivzLqBPcMaxZq5esI+FHqd123DL331R8aEYhF
  xvHJIhp1/ndW9JJgSjlAluh5TXW3Vt8zKKY1yMWyzALnrc2IkQqIlv1grhjCUWftJ7H0fNwE
  p3ASGnSz7VQ4Q5/fXnSYvnl83kA5G8WnsxYi2HK12CQQMlAlLGDXxKiEfNT7CRa8nwhVOWMv
  JudzQKVEXaOZ/+GPqu8EUYTnkhmH7EKmPvV0uj1WZRxM5XCualTrpH4eZme43K0RZDffsGFf
  uPPXbg5ah3VH0iCYSjAgS2iG+IkXFuJ7xDWAvvWP4yhOOUbPteZm3mcgkSCc7lvPwXH4bzbi
  ME0nhwGSGE4N+Bx5Jxk5lwKQ/SSNDg0R3n09Vu+KJXUW8a08et+DwU66XQ0BUVPkTI9gdxT0
  jXuG848eD8feFl6yalGcDSEHN3vNp3ZkNaEDt87lcwVxhf+/ZkB0KVmoeNPMgI2gGtEKLfkY
  Vk7nyvkrkONq5RSnXK+8i4HBlMOqGrXlc392isMloGLgJ1MNC9Q5L1xqxeCfPxvhFUGAOnLs
  COsscEuOVorPU+tlyOlBhFyqQ1HLJS5YyOn+XsWodNqr3SCt0Z/vnI83KXloPd2B1BY+A9n0
  H2LS563RB6wDelJafPiAUwRJb/dIZA4nVAEXc2bu73UIq2Sd1lsAfEDA35lM+bWKipgnNKpx
  WAuUsdfwABVkoPr7TO1b1WT6w/N3VV9VqP44R6M3t+9RMhmPSsGIH2pzTm/0ggPCUoAS/Z8i
  y0iP9ketzzt7S+F4Oa9k6RAndaon/n9GUkgCjulRt8c63YIVfaQj3v0VKP3wIzZ/pRYjtFHi
  OvVNwU/ZkV6feoowJsB71Lc7iMTBDIAxnPoGbpmBctw5K4Rsft7PBZESFG9s38KA4GJSMhGj
  3Vxs3O1Evzqt1Swztcg/EQo4auxDGdbXRqg84w6E0XlHUucnUfiPtnCG4nRH5qofLhqLYCEY
  BxUFKgvhN07J/6UZE0WTHONqL4BM5c1/V4UEPOU3uuVwqfeetMGZG3Dhhb07ISCrcD0rmtXp
  cMvdmHGIH36IMb2c0lVxui0tSHlFXtQdX+jUJXP0kMmcXW4fXVjmUtmoRgWnHgtDhfEY87be
  Mn5LnjsUi2jxH/NFavf6kWVCB2hZwFGsJzpMQOOZyfBlbUT4Rp5/6Fdk4mJNkavSQkDS54vY
  KfM3f/PskSA9AEpTgv0kGBcddbpTJ0uY0krE6dpa+YaU6xBDbWJZIxwf1IfwWAVdXiaz1bRd
  GQnO0PKgo0eLhMsBIciy7tGU6LpK6aOVD7B6T2ICPRGX7HwHuRhzaIlIZeeF+KPI7wed2MEA
  veSPJAfYV+IFHkHLMHe3BA/ttT8xM8mjasgkqqxAk2gl5wS5WbDxr1L3QQ1e5YGufeyf/a8k
  8wqsqiOorQa8O5nFpFAcMI4gn4M1/3881ZxmTiL/0dZT1jTLcUHe5yDVBEzE1r9bNSG6BqPN
  am+QX1vlYFrYsDk+yzEu4X6kSfwCqXhIKf4L3xpoNTlpJb3l0VnJ+/5N5AG6F0kcAkssSebZ
  OaFLv4xq7Z4kOOOLE9m6Bu5C2BW2GELW/NCIBQ9N1XdkYMqjy3kicPblMMAYr85dO+MwjJ1N
  QLSk1G9rYqoNccEfYraY0hwP3hqD2KjTPEvb0g1ZqSjBgSvWBYeAaRciX76Mvrn68Sh63oCk
  wF5umymtCQKPq3arYsohSwQIW3qushJ0iBVhgVNiiXaz1is9nZ2Mqos1woqX/qImDVaUBBB3
  hyp2afrYwplOp2uev3fr6LZUcsA3Bo5sjD//IZM7qiTXtjucRlTsBLLNuj4l2dxrj2MPQ6nW
  cRZNQHMmyV4kY0I2uDu6Sue71tjBl6ZqiFNKwdcDcsTZCj+JDi+4n5ITtKb3CJa4eIWfZ7bp
  eaRIGzJbTKjcE331smt0EgNuR4Gcht6XEdGsEOLXpQVYzWx3BFnMmqpjKgUA7iGwVI0o+GG3
  DieodSXGU3aYXKdPCG3rENQHGmujbnCvLsyIwkIySVCuuc+WmRTvU1AhRBrGnOF9VnWq5p/4
  54X2Uz1SsctlRtddtCeA+X3dnFjYwyGEIz4JXftYsuYDhMTya+4jGNhIFbuhjuMV+u8hgo5L
  xSPL6Laelt+OILlLC5bzKFqOxvzEF/HeYha7gFzYRCSMEzAGjeHvpiM2NpN5X9D+0f+dBwMN
  82hS6Bvifls75PCp3skeQ8yxvkKSSTzLe5bUTVkqnbc90M4qNFyLWWCWtIIG4GWSJ0dVD08+
  vQ6PQQ/odFFqH2b73x9IQ62023XlYtQMSz9zuHkBJic2UFDuUb4cC7IHHmh5IX7UrlyzUA43
  xqGkjGNsKK9IggFZw7wMifn7RwIsS8gGeJopq0f5ovNjg5Zcp6p6uTisjrAWEtxGec7iNH/j
  f4cfjm6FNP095wDBjMpagoJN9X4FM0gDmniix9H8xuanFEPJrFISwM+husrYyCH9kc/8f6rP
  SFSW2eSH9bPrf01mfICIiv0iqkZo7VpWoPAZKL+yheYzf3Fk4QhfwxQn0OdUB2z8KCFZf/9F
  DSSNSPhwPz1nsYHTHWQp0z3O15JVpEP411lg8QhbNPSs5v7qBrMOy+27SO8NaPO6/hFnEGVi
  7wOYV0jfLFxC8Ih9Eo1hyQXGAM2A6RSIbvCOvlq19Fm/QEP4sc3Uhx7ESzhEwP14YyI+p5C0
  Du6aU3ZifIYIKLtwtOHggTBQXHbUqm0cjzMgBBuY3ZvQsbH1XusyqaLsIzfXBjwSsX7+Dafo
  2hQtvfGxOHvHS0fK4MmUx3c4Vs/6j60Ko/fx33DhzYlIrPxpB50T9+M+bZCZTVVhITRLHJTx
  +vdNF9IFIPvaBd1Zy1xuY+W4Mk4/flzoU4z5Kkg0+ZDRmiz41d8tTxMo00++2EwE3d6ii7VD
  eK6vsU2VY0dTj3Spn6HxTkZMo2+GM4o40QPuUEyBhpFA4RAiHw28KZ8LPUwyghLRRo/RYmge
  4qEkWt7/GRv9lBGrb1YDKxdh0ZgjfhyAyyrlgc6Ocv2RiGu26D0gNZZc2MGfYh+iqa9IXf9f
  SoPUW0TmdQfD1kgV6+ihFJYZjQT63qb5EU0qmObsFznuXLKt2qZ8bevCZCm+/5nkbhXwbqKR
  agyDa/A0HDs0qMUB7hos7HVQ5RknXWoTN2JeNXyxc7HrpZeC5lR/gbdrdEKqmowdWJOtTxsc
  YOTe4BqgAy5qy2OSgCtGdik8+/jjDt8YMnCytWae7kmV2z1VVOlyWzG30fpwKvnNnw6StkUy
  tiutZsaEfvddV/axWC10cRIMYTJn2Iv70eaBudupoghO+EirrkzEOPRx5W8AOawewKh1V8N9
  q5iM6opHU1Qg4aFDT5vGQbRHJWyjvCdL7ftNh3YMzNzXX4qWDh9p0DXJXvbIYfZ0BOnwNJud
  N9Yy42cP3pZao6mTFI52+2KUAg0WTuwxgMA3n/2bi6GmHnFroltpljEOjhaexnM/y1V4+j+O
  llbi7cgv8BmxIFMI5kTnHIT1Ka4uplgs8yfiSmi3rcVaxhwOQDBL3e7EY2LJM9OgcfdUzcuv
  E8wSSR31uDnMF2fkedlgsBiyqcMimJAhV9nL4GElfAjNU5sqNDKOJmAK1buKcm0Ddlo2D9/p
  VXQdo5EtcZJQ8UKrPYHkWL6PV4LX59WsSpJAqeaO9IlYbed+aiNWgaj2u/hTUQDr2wMZspm6
  XESTS7SIBbfWwBu24cwaDPX3LouzEn2n9xGExj3ZzkXQvPELKdQVQhguOFLxtSEkI0bcbKrv
  46YsYrNR9PWeHurxIl7N7Ihl+5iBtPO7vcaMwZCYxdlMulPX/694ahRRLe8mtyh2uHR2U+fs
  DG39IB3sVhwNOocrFrDRKsA5xTsJjuzWKfC0+vlACSdNKIhIHo/ZAc0TQ/9S749uxXgvXS6I
  z8Bw1Y4YU5hI8VUEf0wVqpEC6aqZn5zem/DCfXIVsB7i6j5SWCAUGax0Ji9eEAkyNSid4NVq
  fJVd4zNNe/BwRB1kSydbRoQX8VDaTWFT6/kTljJJ2owPCuD861gK8h9KsBh5pkB1BZ3s8wsi
  YQWt5KRRH5G8Us7zSFwoPrB/rsrbwTU9P7xJVH6QOy1pzq5D3PJztwf17BTnna8zsjLw6nZa
  8QDOInlO0EzO8+gKS5HDbLggpV3JNjeFrLno/8fMUpbs147uANwLlPdl6Qhr7UVuHb+5MCn9
  KMClYvoAtg0fzQz5suTY25Wz6C4zsD7VD6GqjtJthir66vnYjyX5AoGB/p18Oa6zyDVCMi/e
  g7EpmwMx0MhLteU/Yaug5CERNKCR1PXxxIw2vDSxJbWDm7BGO9W/81SldnowxA0mHyOdlfLM
  XzmuaoHWedrpwnjtcXYNgmykt+hRiTLpEZm7HG3j3E0TYGO5A/GUKn6Fndzal5R3HAOuMH3E
  96/xKG8FKvHiMaVZUcNk+rlTRdfxHmzISkx9okwCbItQb9ork6/U204IvwBgv6TZhu53lA5E
  kQxf5ZEOcXkHFMBLC8W/DYTeJTJxV9EylaofFSujITm+aS8l2eSCwKh1ozz4CRn8uBb6NOrg
  FqVzQ4kZ
clock:
  made: '2027-01-01T08:28:03Z'
  since: '2027-01-01T08:28:03Z'
  due: '2027-01-06T23:59:00Z'
  holidays: []
signature: 67c0ea45e080264609a248d1dc7507fc2121207ea7a1de4d4c8b883cba54589ed12a0e2ec51ef01812510d69479005662c05bfef3a6dd130f230cebb6fe79507
