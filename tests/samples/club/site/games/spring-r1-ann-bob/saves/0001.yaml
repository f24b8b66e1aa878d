# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 1
previous: e244253f0d12f89dd91ad57edc051f6091f4ddcc2bf3b54a5253fbb3c594cdca
turns: 1
waiting_for: []
result:
  winners: [caesar]
  by: resignation
terms:
  id: fee45128f7604c84cf04ccab8eac0c7d
  name: spring-r1-ann-bob
  game: caesar
  options: {poison: 'no', centurion: 'no', border-control: 'no', solo: 'no',
    extra-hard: 'no'}
  players:
    caesar: {name: Ann, plain: true}
    pompey: {name: Bob, plain: true}
  blind: false
  referee: 6811f6684d04e3529d1b62ed1eba5e0c2f4803938a8be9bdbfcd27afaa8852ad
  encrypt_to: 93e37170bfa2dc1dbdf9df0b74fe7e14d00e8a2a4115879fd1089d1a69377e0c
  commitment: 396afb2f1f42648244d1d35d23618993e85d42a309467a5e66f10bd7556fe139
  pace:
    allow: 5d
    zone: UTC
    missed: forfeit
    remind: 24h
    holidays: []
    away: 21d
seats:
  caesar: {key: 75ad3ee7c37750ba67843d77074e4a1fe03653f03477f3165d7bbc3886fe8360,
    encrypt_to: 3f6fc5a4211c498aca515a160aed75c802611fc1ff370f759e32208abcf56143,
    share: null, language: en, signature: 5fb1e660473379b6ebdcb46cf90bf26f4f02ba980ed81a94f7c6632f115bb54e5e1665ddba8f6804f887e9aa5e72129f0ee1158d259374931cf76df383b4960e,
    plain: true}
  pompey: {key: b08723929d2766a09b3f97dd5e2967a0efd25ce96dd6402ad7492762a0582469,
    encrypt_to: cd6c27739a0f4c4d8a42631e62d95c8dfa515e18774f2a4a1399489983b8364d,
    share: null, language: en, signature: fdc64dcf47f66cbae40b2048032c62c5d300e2fc012b50724f1a57e05e0ca0d27a6a5a144223736e97dd7a3ef45d7b19086aac3746726cb5bcf144f9d38d6e04,
    plain: true}
position:
  borders: {}
  open: {Hispania Ulterior: wealth, Hispania Citerior: tactics, Gallia: senate,
    Gallia Cisalpina: might, Dalmatia: might, Macedonia: wealth, Italia: senate,
    Sardinia: tactics, Sicilia: might, Achaia: senate, Creta: tactics, Mauritania: senate,
    Numidia: wealth, Africa: senate, Cyrene: wealth, Aegyptus: might, Asia: senate,
    Syria: tactics}
  closed: {}
  spare: []
  border_control: false
  solo: null
  turn: {number: 1, side: caesar}
  result:
    winners: [caesar]
    by: resignation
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
- - orders.resigned
  - {seat: pompey}
- - end
  - {side: caesar, by: resignation}
views:
  caesar: {hash: f0197a51adab5f98e5cfc19417fe12ba0c153b19e8fbf9907ae140fc3ee482b8,
    box: IOHPVp6j//07DOIuEUKZihvm80g+Gxn5vJsmdAhBWi7BUODM11WaJRnxXXWd/ddH5iz5dk90
      4cMnI461usrQA2w53lU3ulyjzD3R5t2RDkaw48OqrDaxjxMK7Umt3cUFQsnNLO8/rlcOFQIq
      0NGGHhXLVzkH8FWBk5ecAEuvOryn/1bhIniZPYiZm62e+3Iocs/usIGH5tSutdM1F0IhW45E
      ifqMwMczu3R1CSQeN4M1BwhppbUFzYVrKI2Je1EjkhhhJLGQ9cm6o6vFWG/H+IWwQ/vVsR9D
      Xj/Yy0Pav8kXH9NNXKFsA3Sf691TcT9XavLAt7ftGmfrDo5Q/7fkMvE2rxokt28mxaun+HV4
      tdtoFqPJBu6eAp3SAwfRusW/DAAUDswezUuJVRRziKkkNNjkxeLqE5SEp4QwdW0LKXUSWAaT
      jDVKz628NbqG4VBSUJexf+xqU1LsJV2rtCZUTSoskS6/IEyWLc2KQeOygR10IOOmOajFnDB9
      pbImreudOeOImQ1GTm4AR2U/U2x2gD0zzSrx/HgtFYho/ojBTxNS2u4XIrFxQSExszFz4H//
      YSMt7zN5K4rulUIorjQc1vZBS7ClkzlbHpQKArPTLmbNH3cUgycNRtBscns+KR9VyXjCadrb
      vcgk8oowk+9McBAQitP0QKan3/ydwYX1Co2CDITqTH38MpaLcEIDlUOYhcPdrpvUkURs/amT
      k1dHprIh4KBLBZRu8WXGNwBKw2qy+WV9AS7mQChXHaFQmpz3hYWafBC/UfYl9uF7mAuS19Ub
      h1CGRo0hUwfiw9hIumhUmgmC+FQvB3zqLXvzCKI6mJra5ph3nhTXT2Q9Cz5u2C5HESc77muA
      xeOGvFvrmkRIzQAGPhfcB5qYoo2Iy034Hts3H55nNP/WEVvOiEchSdygskSAkjurxwf0ZN4l
      fN9tRVMJ08hlI5b/OcJK7xrtPIexcRx+GZxPl8jWhcVQUlGXUNXsPlwK0+dnq4OzZS5sLRxH
      2aungM/ptapRQdXfHl5OXdSMdaZZaS3DaHIo8v0+3ue1QW7Nep/soFs7NHkjjX7v6casAhT3
      Zaw6uZpTXgic46V7wY3+BPl9LXuALmLe0o1d++/v64B8v/IAHjtHcR9ZWrllRft6F16n0x8u
      4gtELp6cUnhsldAn1GuXMn3fIu8yjc7PaFxBZYrzzv7fy8GA+/7DVmLhTubwzilvJveGydmh
      JLnH97AenkwmJOmLIrgslzskPCuAdbJhfv6fyeG/TwbrWYRyCPRfyxMb9pX6lQwdvA/SSZcC
      wW67Cp9HzH3l6iDjhpCvf4F1btRRfE1A+QgGA3NYaQ3fCor8scNZV4n3Fs+vHvbhpTUkS1ya
      J01AQytJyp4UIpyxAIQz2gr7PnItyFkVcdCDQJdrzbur7TrWYnKadAbIh1vGvjeOykyjNXGk
      slilqUtFDsEaScxW3QlgeOsb+BEMJAnTe2v8uZAzQKBpmnbWCgnX1/RjW5OrE4mI0wo8Ei3u
      YY46aSxuWia7ZR/taISrUforAnVKWZLJ41mN5HT27aPUMHQlFND58wn5sPOT35Hf3q/pUeCG
      aL2rdIDJF9ff7HsDo8exjYxu1ItIcoEZmP/DaSpMIon7vjrDuEzqMEeLfgBcvJY7nhhcnWfq
      PP//AUFpSds1zaQ2z9H892RtffEN172ZbAROHjtDKaZOOFwU3/hAVAWQz2TNmUdL+iPzyncY
      /7moUhDMHuAjwYq1nQZouPSKcFAjth3riGANtWuUcMtPkeD/R/Ih9VxyzOYB4ZjAyAoMDkCn
      sx79X8IOMtG/MFLcF+CgGedvJ85i3VU71Ydj9eISLNekejJdQilFS2hW4fEn0fqeLlpnKcBM
      iZPT8Dn5SHcABJygoIBaOEEGrokVzJUs2ZpFm9qnxkLcpVIJN6E1UVM4PWl8gNILmTQ3uvQx
      my0Lrffl52JLUoH7mkbuKzgSW1IZ4Yunplg67WL6s1mWGntErfVSlRGKLHBDv4zPzw/L/uDq
      xAws1G5UqG6wxIPCjGBCNmRdEcB1+U8C3UcFN8Vo613qwPzKdt1Q7f3VsIQCk3MRKw7aXq46
      EXzp+xWOVejwiyVkT200/iMPs/OeYzdbRi6eVFD5qm0pMUzynfKBloRRgnjYxzF4lyIPYQOY
      dwgWZKSqbu/mDmIxCbiEWQhBITTURBwE/CeDDlrZrUvfWTe76A2I68wEB6F9y186zxmGy14r
      mZYdYCy4ibGoZ8KUdyqmNoMXzUzzvKS3KnelxDEWoUtLdP7obLGSZPRewY+n4z3/NzKQtvJH
      1wNIXzcimfPs8QwFW1IaylAC5IXBzo6yz39g2myxCd1bmsjzrbigjXkWCvVdG0BBZAUZVKxI
      tfY4tQA+vSrAuPcXSK9Czt5SSDSiJUZq5ernmt4vAfrDqbt5n/H9xppLlPCfqxSyrXOcIxI3
      3avwIhXr55af77WwfFLLloFyUQkHyN7suXi57+1251C4BYBsXD60YtCr36zECl+ZvkPpmKCS
      BwtPWl3vPQZs50rtkB0WBrPLt+ovjAcP18C3AKVvbwyjCQ/EizsU1AlCM7qrp4L4rQoLC8qa
      qsdUP67xOSB076K4Phr7JMPd7CLHrn/TIQoZE3SUyeniqJoLif71vUsCfZAnSgbFqqDNhgXJ
      juu/QSt3KNGELvLmIRUNOxfQLSlPAcrQs/7S517E0yrRGXV3uonZ05JcDAXEKdfqanYbeIF+
      J8kJPEJTbP031OMLKc6P3QPnzgvopOmX6MRO6UmRVPCGgi5XDLtLwMa52OmsJo219jqe1L8F
      q2Vpo48y0BzeFhTAiJeAiIl8OoKI8i7gKBnLUwV+9OfhAKHdL/CPotc+YSqicjkpSPcpvXjg
      afeuCc+4COIMVHglzkx+TQ7G98eBylo5/lOVoCzwjKQY/sTJa7lgUWpe1OHqlVefAUpV1WMm
      /eEsA+bXO/0anfrEs9iD5MKutCDI48kMAx7cZD2bxeIHtDGtTZXuygrW5VJkWWwOtf5CnZSN
      WSuBFZab7PduudOYHLMj2fAZaV0UKYTc0Fkyp+0XG4RCnxHbddEWNkimcEraNVnpBlpwj87z
      PmquqPXtKksaedDFSgR8grsRHOOu8oRS21LQbPhAtvMHmsL6xRPp8X7YcGn2np1tO9HwYQCu
      gu9EzeFVcvswI329BIXrWou6obp72VpxyjB3fHEd2PAwxEEYh7vYBQuzfSpZ/WmRdn/i5gYG
      VZTFYReLjX2Hwe7Yaa7q/rCSN+g62ccP0kNYKeVKb6/Nxfdk4mS9+FaY6eNLm5cKWDKrpFso
      HYx1fw4dDIkpLqiHp+LbwVa95yUWxmn2WjIGj8YcoBWNcez2dZY2GuF5Z4I9kzi+K/LD1+Il
      KqfF9YmJ/8liMGetczGcS+M9KFIEb0zKBV/W+dr+nW2J1N1cctfTwbTPTmVNIZOvRBdoG6WZ
      tbrplfpUCoN/hg2B+ZMvPC/c4Z+kUdYZhggpYQBwuiy09EhPDdnSWtYw9TQkpS7My/7TtdWs
      KV3w1wq+UnRb0WPr5PmrVXqtlz0xkSnhpEfXCWZWxSEDP+icafCH6pSg1ueNtHLkORlAk4jY
      143jWbYyrM+UeTECj59NLX2sZVoTFvaMEVijiX9KDQa8HLWoIuTIDbIMYMVbPOydNN8PQgWn
      WA3gk1FdYDgJ/Lz+FqBJMAseNW41Dc5jkYBqFEy0BMdjQO6zhB2Cbe0diw98HSYR1z2pVlpj
      pv0yH6MovPruN/OZU9tT1scpOK3WM92I5cGGnIQeBN6lSBHWiUVb/8S/MbP+As1RaiJ5bZwR
      iZ+2xSuBouq93mKC7Ecd2iEx+iE+HqrddDD1qldOvDZAsu5zrQOys/LcfJWhCK3CWmuxn0u/
      rq3yzlse5epNf/oshtoQvkYmvwPWYGEffFzv0U1jsJtJAlrMtktQJteCD5ijmIqtQW8vwZbM
      sj6qoRPb32WgWlVAnrNjEO/gkPDiZFHPy3yquJfd1hoV+N8fQLNxiqpp9IU5f4Kv2RjEQOzP
      U0q46t1nWtQ6gNy+O4JTyTW6oRRixsa/dmBdm2KAnWOEtaZykFS1LRd3L19JVtR0kkUzKzWW
      9YlDJITxM8RRu/CmvDqA+YqztKHiWRo/CrdJk4SgCcJfC/49zOEkmrZGY90H0vNdaJEugvjc
      PsnHPhgvVFp571PpIe0swe0rolelg2/eoHYe+Q==}
  pompey: {hash: d45c27cbbee6109f6c17022337e66062cc8144847fc428070b218641d608241a,
    box: efYoi48IA2TOr/upxqOYsB18eGXOeVeSdUFadE6VQ3dqjkjAwKvZVYzHURBaqxlTmnBeWB1D
      TNHecMamc+hCuO6bnoD9MgHBx2vB1PY8JOUXV0+IWAL6IvTKPHsxBzicLMCQaDPTrXSnbKCt
      IKX7iN/4t3JicszGNeMGyjHuy2a078aVgFXEG6rH1LEPD+3+uQnrbZLRKU9KJr2q6ZfJ+n4m
      imzaSFxX0PiTSlbJtM7WxvjblBsqYIDbir6cX7wRK+cW3X2JxgOC7fxSBp/OHKWDHVzGoWiq
      G5opnSLDXZxZpd21VI0DxQrjM/xrmuX5vEehccGGeW+9fNxUrQXAWJYCfSyEnofWeca0f0UL
      K0wxrPWBdP3KFdnL91tg9EvWPlUz9JVAspGCNmJ6zPXhX1m5zDDYS9V32KlxHX0IgP5g8J7E
      MewlfOFkh27SoUA8BvuWr8Cpb/MMmkqrD5iPw9AyXHtOQvLS16J0UeOnC9Px+HNtSnGqkcxk
      jrgAzetqLPZFW9XLE1oeican5VRPpx54Y1pyMBqD0WQviabPd6xbqNKutb0/hCNriRsQ5i8U
      UlYAWD8nY0ZFrOnT0bvU/RbuYJOm9tWssw+ISVRd7w4KnG24NHf77rK5wWfshRQmZs4BtYqd
      hjvRPuBZ/+67FIAsr4ipu8+2gCTSU8U5YRPhaLGEnkAkq2np6VrFr+l2yZtOl/PrG/Ubuyly
      48GuRtlk1r4gnYTyqOGg4qpmeFj1TB5o+SHPojMVXLCIrrjqKHE2hxT59rPHOL3kIt1I6r+8
      AHi048g7yqyn+gZmBx2ZPUXNJSdZOcxzAZokSfgnX4iqpjQE8C4uln07ehXvv7MC05hth+Or
      ka3JQhLfCCdzHWKbIl+VfVfyGHFIp/WOtDq3N0meSm/hHusaamcpgyKGJZ9SDK2wcPmXAQ7u
      arM7bvHke+cC+imHu1TvfPMCfuE1hfxNJFppFjsM4NcDCa7aAQARNG05U4ynl7ukncf+mbB0
      Du92QuXa7KsDHp7g5ar9mdu/MnfdcRbA4VVi4StYY1JVJLNuVTnDqp6IARxNrEBR10nXowmx
      JHseZgDp4lxqK2pilngpb9/ndnHJ5IFoEoTC0Rsk0eFLfcRYw2ZRMMqeGT4E+dKJNnVcGeEg
      LPNRupbanyJmM0tfSxGaiVyTp8XW3BkcIB3R8h9EW9vovKTeoLructFhbnxBRNmPUhxyW9Km
      TsNt16MobPpBwjZ0zAwl5/spEakCRFxH3w6+xtcrkG2dNDqP/4xDA7tJ1JJ/7y6dZt6/cSvN
      5y3wK2Hag5zQDTpwmwtZnROXIWK+9BoWCJml4fk+QgST9nlObMj/P/xgux/R/jWGrGBEG+8b
      Sx9mVW8mYr7dogcCAAdkpL1rqLTyUcHkNya5vNIQIV52QS0rK9stL04yAWJJBV0yDZxbMpNL
      dxjLCO99NT45Jl+Mf6exPsf07HOjPs5T6lGvKEfSSNArsTP8YK9/NVSLZ3WDYykOe8yCKQ+A
      NQWKVEllwBumD0czMgjvCqmyhWO9k0waKKT4pqSNCK//IKp95nlF//eycFA+P8BHM06glfj7
      nTH24TrdlPax2UCyQdJM8aCqvfpvBG9MxRXqSo+KHzWlfd2gbx4se+6bI+umVea27elPRSCH
      ZXgrSkEjdGplR5QIn+aqf3SQXTl9t3Bsk4Gr+yOvzzUJzI+RC/F0V36J1le1o3MkNbgERQFm
      k2tGg4ysR7a5az2vSB0OquU780tttkdIKbfKR8OwJVxFJRYzeVkL2D/8Np7Kr6Pq98LnIPel
      uPKomUUREkPL86L8LixMZve9Jv52RAR+Au4NkgS5iUOye1QyNyEJEB02afGVdM76cytUI5r9
      l3npY59VUTdKkO//n4fmNwjpNoStkHtKJMV0lvm4xOZVsvrdrL4ir8eBGnXS6YPf22uam907
      AM/Ohgxwp4GnKphWUqTHklwojGbNh1PveJ2qtcGv5ljzBINgd8z/0FUCIz1EGiv34m9f5pJw
      OPTexgmqNxX7jvU4H3mQc8bd6hnuOJO9AqBshONGcQNYkqvfvqpVybQJJfG2Bqd1G8WTreI7
      HKnRF41jnucyRSLyDfhJYgFRdf9/SU9WMBiqzCMc6awWDiczvBCPmguqtV5m7xD5HtrFIwME
      serDYG7KBCOW42fYu29W0O4F3qEifSJrlWa0d8rTeMQ0qRffeCb9mPwYl1IWYhWPRHrWirUn
      gGIR3OvtoSBIi9bJrJRWTAMwXX6+PysNnBQG4MxUXkm6eVmSVLQ8kofdm2MsDzlAdlRVkhrW
      csWHb7aakButDMQXETFSrWiIK7r7l6UdFx3Qy5CTnBwpQOuyHkC500JG1TOXtdONx6ypA4pL
      8HIcrjD02Psvf7kTL7u3TC3GvcAny5tQgxNqMWaN2lUbWGsvASfhK06jaeTI07U9KSPyf7/7
      eQV9xkr7RZ7tzVyvdH0DHLrhMvPnRGLE6JJ2QR1QmU8bEoBF+SWvlvAFOseX4IoNvgOdOb4G
      itjdQX1KjmkRZSGp5WDaR+coKypgwFUj98fR9JkbZPGxeP2AlSh7uYTG4Qcmq4+0uoFkUJUk
      mKc/YdbQvlQH4tfaO4P7AatJaFPhbgppFpX655dZEGkvupe46sxg8WvckNSPFblREQxYXXWQ
      ZaYDpHXp6JyZsBHkN1omhA90GY2Q9Pwcy07D6YCLxBpf1TJ4/BdDuEKxj10JKCDh998mx/0v
      iuhEOE3rP5tGIuKzw3LfnAPB/kipc2bg5vW7QMYYDL8TBpLlfHkVEkUwW2UyXYveF2twmx0t
      YY1gs+OS0NkqFqWJ7bwoGKOQAi/0U7b+KoeV4ZRdHzCOOT/f5qFFWjFNQOzQCzGABIjo2ixF
      qspDNb2w2erH1PpdODfAwSDiktNbGh4uL+N+JUGdysMJTWlJ8kaeAwWLCZHsteoNzVqqQ1mk
      slHIt+C/TO+KiL2M2+lIHAXt8E28TWMfkg+UHumDk5cPzA1Q2eb8wMi5N+9KYz0pcb+KEelC
      7rKlVLp0+uvujhp/Vbzec7WQ+cde1zRmXSRu0r/Rnle8RxNOyWt8AuVi/dNzvU3a+LPPmU47
      yNzOL1EeDM85nqtaSdZ3rv03bUlwDQCeLHeVlv1qdBUzUOPZHZ/PVvlQ8DIWeVLHHVeVl0Y5
      JnRoaC1l5+ySkAwwMTGfxmBVrgQrqFhWSVCm5kNe4oSDPqjoanU7tIfKfAmdOSsymaD2MgWf
      gOr4e+UzkSsn2Pw8sWSTIZn3IQX4VflXJ7WZN5l7E2k9OzHWH1d55zuZSqIWUcReY9ukNmS/
      5quEuJUC460BSZ3xXpmKHCV08WK8SXTXSCeUcSKC6lxLf7+ZmWyB5Wu8VQxSxbZeo0VhZR+i
      RhJDu8ANn4uTbHw70p6yOaLfudBSpRpcLuCqJHd+JMWcsmUtQjutfAPvoRzY4CKAMblRclYb
      xRtikmuEyGe05UypPd/XoMfVJsGNBgc+szsexUbKNL4RZYgon5bqQFkqSrtoFtZPYXCgQyVB
      oG5bY9wf2ci1wnaN9+awcoStHrZbIIjvlKhiTr9MdG+9Fl1lXLX2vkBkVcdpa74SZsdPGaR0
      wq7stZcWbnCqk+F5mlyQBUbXHij+dq21ynf/4kAqWK7jBggIB4gYghE1DGH6HRb0jLPh+loy
      PXAl8XmCRG51BRHfKBS7/6a01pgj+uwrG+3eQOTPzeho3QjcYIakJxw6LGCWbKduFadScAK/
      B/meaE6xIy6QV79sbSTazmf1UKWoC/UkjqbIUCUlbikG0+NAcM+deCvKBOkpmHPoupvB/2rO
      5f2ABhmxTfNIdjk1gj8vayXiwH7f2velkiR7wGt+GoN6PT0FN5ranT8yzDqDSgvM6jVRaeDG
      6cKT0UtiSoQAs0cWgHP+IMMBA8HXjHe9G0z6vsqs3eSB5Qx5ROV64K0lNKVcbI60t3gkmnjZ
      Ctff2sz9TMP+oJEXUOfJByxy8bn4fC9eikRzmTztzmnjdHtLDR898YvQeP5HkNzd/1YAgZjF
      B2noGSiT6cYoHhMPv39mOQrD/OIJFOiXIUUYdgQ9qqDtTj8Iv/25qdQHEoDwoEeHKxgytDvi
      7rLlabHmu2DxwXDN+2WjzqJXshvZTOgeaFcQwdmcxNaQhxcK8b7G+mJtoDSmgE2Xl9E+ZQNl
      MyTBT+xTuGoz5+XPjOpIibUXP3qRAaQIbVWiViKz9qhYiqNPqHb35xsZVwDRJqq3iRBAGrWL
      KftBTZPfI+2+sTwpH71zbZP/sm9SWMZahvR4EGvROQhh4+3rXSYCQGm8lUWKuIhwORrIfU5j
      N1nJ1sMxrdQU8/F32l2+x6DdPyikFGL9UXsm8Gm17MH+/OvSScNgcA==}
record: /QZURu5BlBFtJ95ZKIXE+tuAiQA1Ct/Rg62BE3i9B09JJk3suPVXkK2gdtkCZ/hlQK7j25hX
  EylYWyDHDdkr/nskfYgS+YvXk4nJTCirUu7Fr04vk14iSgmbgh6azqCgeYl3yBscr/wSMJ8g
  7aseYtfpvYcpT93+jDot9iwN507KehgcAidrXqVCnE7pqZQa56JcRiKofYd2Hz4LSssJtWgT
  2ZrnNNZNrQ95WYgYI+KR1XKw8T2A7FeCwKGedPFpvuoqC3ndcK0zyjm8fV8w+pGA99Bp6d5V
  RQ88n0oK7A5WsaDjrRm+Agg9pIj0rAH0m4S2aVc+v7R6h2UKw8xN9b1+8sgg3YW9XUFJnOhm
  B8LTYvaA9NCBdzwaP+xYHk4DFB94MLuUBXSoDYegCfp7sunl/+kj07CBvcjEdVci0hVF1nsM
  5VYUQq0PBpfGrM+ivphgKeO6llyo1jsRDxx8/21UNyrgyJmYkFk616mPfGTznuIRFZW6RGrT
  VAAgBTYY+cEcpEhrjWyN1WDn7sTIdv8qkuxdNgaQ+1w4jEQnVumDVzsA444EY9eKNf6oXRDz
  k8EyzmYFELdUAGKXzIlryusoRJyM6DQHu5dgF4+F5B/mSLqph++yUJI33TJlT1ellQJMkVtN
  RyzWLAIWnAZpw0hJ+HSUUID11L1+Lq9My534OLmBvosXVsyoa7LD+ozgtixGFx5fvceyo1AZ
  rUh4bsUK/fOMJfi21EsYHjEkCSmHt6g9ETZNTQgcv+14FeXvprPYf6IzGtoy88nHcNxu9KTo
  xhOJEXPSi3Ob1PgwWRuzptx7+vhxWCbysG9ciitoAeVsMTiu/Gip7+WWD4LdlOpMMwngu8vb
  X++eZ8Ihk1C3aSsAgak1TwwXOaHfwcBadXZaa3ZA+WHubIp1s2mhzOhzazfj9mpvQWsEoTzt
  VOEBLSimmZn4iqHrUJfdU9GXE3o/jUdFmK2v1Yhb+5Td+tQiJpt8RtyUalqxrTFlop5LcfSE
  EMxMvaP0Rjqn6koYMiNn2YECE2i9IKfqeA9oVHOd6RaZJ8HaA2uGJVxw1qMQhcxT+KUNNrxr
  cd9efSBm9D+UnLZsQpCfSfPPDixZ9BiTf7s9sBDmtwNGvR+5LiCBJck0e8vAQhWgUUp0A1nI
  m+q0yik2v10/iwdqmCMetQIyohYHatE+v2SRZ5e+tUyUw2drrT6JzEuWNRNQcxDlRy5KODRF
  bSrrwvE/0g00dGGlklOt1loBGBcoxqRRN9CSK4GXXYzrTgBWDhGrZkZF1DpSQbaa+M/uLxBM
  kC7PDRLXJKW3uCVMF7e9HsPYgko1XAlkTWnCBekKHtEKBW5PbLhfmiOP7ukNZtoGqZunzGyS
  4ictJcSsGys4Vm3v2FXg9sa+rzI6jWbCI+SmJQxwx+ZDSSwPfLWbninAAU7vnJFOjnAEH0lr
  MYRrPP1lbvEPMzHBNV+iH9MetYQrsW5bLyZD9ZVdGyslb7/qiPE3XLS9VkLxeALgcbwHIJkE
  EYSxBjyKdpsYUBKWnNK4rtuYaF3pqu+KBt0K/DG8KJ8PDbSq/gjy0hutxmj0/xoFFQtbVr0q
  QUzcipPRYdqKTLElYtt9xpB0qspG2ijKhEiR2iprsnRj2YrmCi23qALapJDH2UJmkBiblsyw
  XWHe0LPqBcUYILeL6yO07Cg0pRa7zSnxIcg58WggmitBwKwcfwPz3rwRIICObii80oxBoukA
  mNLtLq8l26NgyG7QaEzZg9rdDy63gN5hASwjdXb6exLhYLGC9H8RfGzztBHX+Xk5rCd5IXLa
  pLF5fpB87fbM8H95TRFzFMPZfJZQyipc9CTzq2lgnq0tE5TVp6UNWSb2vlR+bOXcTrJhX9VT
  1AB8kmqfkoBJfcSHf1RRp7HQXfaFL59uBWJHTGJddPt7JAdDvVLITfxvDnZbFO3cJ8f+0Fi6
  FA0epawkUCsESoQagX7hgRwGakpy8QDb4L+rwprpbBIrf1MIoFry/Bo/JZP7HAgXlmh4KD+6
  h+qzOl4YZd8SOcNGE9j1JQJwNQvtOktI8m4RbvKRU5eS1brDgwsa8vJGHNBIc+sQQ8ZsKFAb
  /KkJj7oCzkt4mqRuceJBtiqrwVqUqic1fn2sustFek0EXgtoqyCjA6oR72iu7OvovquqSJKT
  49GYYuCOLVJSpi3MJeDmelCKb0FrKRh9tUz0teMJATElUQaNntmYvoVgp34s6KxZatZj9hh1
  +LXCzsYliDdb70VGW0G3LhUjOprWPTkV4Azi5BzL7gHO+/GdoVL6lpIy0DVQ1x5UQdazXRcV
  3P0wg+GrHAC9gQll+dYdSrMXbyE3LuZHYLNlbCWqHJSUdINgAyW0IN19dzdugQnY6PKSENy3
  i7B+aI343U1AfBlSuJeXuu9X+Nxa9cNbqRB0ZL44ZjwYaEw6/q76QfIr64hMGK5wFWCvz8LA
  ZNUsJEHWce04YxpYkpCOCMKc2PMh8R2Glw95zosJOddQ2eGpcjwBuhhWNpBxXNN2LAYLc37e
  L0w3Nkv9zhlVe72e6gqwseEGlsEQslYSwGq96b/oiKQFosxZyOZmF9aZQG+9vTjqYui9Mx/p
  EajiCRXh4HDCl4GDHTEQjimMbr4ydnVrTzyEf/2lhFU6BeuxAgk8qUboX2aQvCeZf6zobhEe
  KE4WpHBAwyOlHofk33KBqUNFsCptkgoahBiK0arQpwTCMf3aLDNc70lNB/kOFxR0ggQPREBS
  FfAXSK06Tmcg1+vz4JMLuj4rmgRGE9GcQ1CL7BOJYC8iJZEFf0re0pSR1JRAtJuKIZB0ZwQ+
  +6b/wtcNZ40V/xT45ct4uGHhc+oFFxzNPNaTqadS9WAK6pPVkIUqnZQqs1XiUdCN17YMz7lM
  88cwTHaRdr9RRQezDR3oL/DhSQ2cO7INNGmsN9iSR/SUyOOr22JwCroLN7elE0vqu39IQMl5
  5oZPpb23yiL0dDHBUXU6vWB5PqQpcu3+5fCg4HCMB8T3s16BAkczUgd/s+G9l5Icb5GOLGSi
  r7NhMvciMMaVlMGxXZOEZwKZGQ+MA47mACMfvmDyBzhpzO9hBVw7gUD8NLiALuFHpdguYqS3
  JPPox0x/ot0UwQpEYhc3RsTSWGNJ8BBhzi2QPdx02jw7e65FuZlRIjNjDrskMN9qKdHWENTE
  KRL6KTRjFdoBnS9vFa49qGg863dzzPvAxi6RVyQ2imJpZ1/GPbdpYzP2GBcDSs2h+i265e6E
  kBb8FPPPEzDFOsi0UdIrS22YkqN7CabAwnhwRwjfPjZz6v/a/aXu0o+ZPfoAYrtKcoChHyv9
  Bd14jQsOnY9IC4UhxkD01MhAWALJYREVk5bwSpLhVxSkAEZHUZ9FA1HwB9WjdBejFtEFiXDI
  3mipZeVRUFQ33wRJ2gn5yPKmjSB0lDTgf9bYZ8WrGuutiO7+Xz7vENQCnxFREOyruPJKN7K6
  VG7viSKUjD8TqmPds85T0WKgwoIXKO0dZvLOuyVw4yn/0MXnQ1/Jtphs7rh+mnsvqw9Q3d/g
  jRER2Q+TtE2X8sHqYs398NB1Q/dxcofEBWWwOAQwNzB4GHxqMfwAy1QWz2g0f+2qXj3kQoHW
  eYQrkhSDr7I+dEhaYu0YQCiCWUia0JY6Qx7m3OvgYG9KFL/Psh8FzoRavBch4537ImyeUOZ1
  V019UbTrEN/9/e4vfEwhumsWG5ksthCfLlCDmcoamaUJRQOz8PweYrHYlGA2ENVrnwzS6KjP
  ekbSH0AWTMtH9s4jZZaJ4tkAUqZqQJiKzLucIwxlDHi0namRrBVRLOYpl4F9/CiEd/9YyCtm
  iYLwm6/J93eSVLy2HaZbN0dWs8qAmv4v3zZacq2y+iWzKLQdE/lHQXeCElYGsPCQwLfRbGhw
  +yPiyJtdMJbdAP9orIC3oFlet1JuRhwNYMzIecLY8fy0SbGkFavUgesT2KEO9zY9edSIfXm2
  MnGyfQq3qRnz84tSms2Fyi/7tf2fjekJQPCKS0m2P1NyGhU3d2+9BfHPZQt1fkCAOPchCN4l
  DFUdElIAkwFdt3DOntTT3JxJRRrMoHKM8rWO8lz0lHphul2B+FkpzHlIDvca2zs/eLQ29wP3
  n4cOq4xtkgQh7mAanftL+VE2EhH3QwYNI2Kr2fRgKZUp+Ygk8frp5+MR8s9ka0e0CRp+phKx
  lY9TFyouHSeawVciLI+ifX77NmC39GiYFOlHaEXCnikmpgShUUk0nVwVCqPveREn+uJfhNBB
  dY0yfiBH6YjJy1w+GRnA2E4aLGqBgLbaRqRMPYDFW9hD2OaOsJ+LJ7Tt2LTLuQFenyU/iL+3
  kOIZtqSaBPdFrBtQ75m/ABrkSMWFsP71cR+9vrHNCyaHEyblrSx5q17x8mDIanZ5BXdup2Uz
  qT9hayeiw//r9QuoS9l2nuWloXLHTHb2Nx8zPXfUjDLHUrGhGtahh00N5Xn5tWyR6vIuUNou
  WIQolJEZMMpuRhKG9+qpqtqBhi7Wb4Yj1NYl7fFx8J3YR5virb74Dd/V0WIxTyfKXc9cXK5W
  F0oQnRSxZUWsICXK5u3YqKV4/e5+liOwR9SmAcw1sDBGZAYj+fhMHC2CyL1eweyW3hp15I8r
  +Ig72Nv59vY9EQ8wKVx3NdIiaDPB0xkKgE225DXzJ502qNzaKjHHstFu/yxhHvm2wY5MAJOd
  uRhTHjKgYK0gHDnUZR0aOE+5QuHeXNZK/SEa6Ns4VR3blkq7nOf78fKHM0/yMajST3KTVU55
  IEdybmwttGXsvjKMJuoqo6H9lei+UbNK9e0DFQIPMy3JnWxeilb/hRhPxkIgDDIcKIaZOX8A
  jY2uvpAvO3uba+xHNofGg+o6sTIN0KRvQI+DaFhVmjS5Q1B9S2WUVAD9A8pC1018toqcbIWI
  MGYgUetYSjDttYbpvl4QfgQuTkiGxyosK3oJyZRndDW6kCGw/xBnloPJ94pnEeFczKPeGo0N
  3wcg/GWqnPMlaWk7+3tnqxKVLWxwI94X7/QX9RNhemVRVsevi5+mnc1m0eJ+XP6QyCkl07r8
  fSs85dpzClE+q7htND7GJ/SVGpMKaRd1+hul9Ohp62H9tkzl5vavO0408QTlEdjyNCf/v8qD
  LYv6fCAC13mvCwT14JUKHfJhm0nSLgRdkZSbM/yOUmdK9wILunQmyhPa4f4IGjRtZlJ6dbv6
  Cvo8BC7x17XTvuvQha9nMsZyvmt8kZwp2XUOg633ct8L3ggwmI8yOkKINbTvW8dyUVEbje1y
  HMjPLMs8GfVBbPAl+RkCqLNxazV1ZxQ7FbqclSCYQ11cASzWijQdqGlutQOy1HHq8KijW37k
  v+z1vq4cvCoVFYIXd+OQcJslrW0tupwUOQFJvowmkN3dF7LhhfOuO9B0rQjDmOgLRasBsy+l
  0f3tkiTlowsFu3ikPn67YOezfs6m3W3LOHly68M9S4DmlAHjlvJvsIjkq2uLuomtkUuarEeV
  qzFEZobzfmySLuVEDyePPGxXlmNibr6FuDWKcmWhGFo9AKLBVnDlAGTAQU/R7TjLDFSPRdJx
  D2tjgXN+cRX/y2pv+ASSpmUeBiFFv0jCmFgzNPE/camlY3Lwafh0Zzj8Ek+wRHo4qw6BAXcO
  /6eU/6p+qLFTXlCtwnuRvShb+XBuYT5psw0F8TIgCeANc8y7uW4wq/Jc9OuJ3/HDNYtIKEOR
  gT08gtjQatW6appv+LTty7fgZTYugGJelB/qzGoGDLh1D9mcDiowNOjsYoEz2iQjGSFpImij
  RDrBD6aJYa0XOnImczEYXzEg4Yf/rlEcstwuIHsFkDDutsUXmUOjif1BauIND2l540MCgQ/4
  b4LZwkkQ4GK96AjDxa+qssUlGrmMPii8SNLfpCogYrEDkoiuEuGwYpxbsSjlYL7cASx4q/fk
  eExsiV4aCC+z66YkKJ77YOXx8TMiUW0GK5iQI5gHQKUIPybhticl9QG9ubcfXLNPhyhkLk7D
  ghTCN/+PRkISj3Fcw772qT2rDcsgtC/JfpKYp9OwzPiancJNNdAxct8eH7CPt8Xz7yplt+hI
  7gT3KNqMJ/3TU7CFH9KxS6HtLQiQN7fTBDg51sGkF56K7hGwcc0ASirkgVNSrKe9Wbux8VBe
  WeMPqmUAF0dM4hjEyiF1HNmf5ZJ9H+k6iz2W6qaNflCQMy9TNr3/yCelYF+K1eujuepxkcvu
  Z502rKuIhPnXl95n41wjXLKWMibONR0raNzdwvnO4sehLefvKnFCIsVSq8TlDQosuneMPtB5
  frFGKX9KBfhJc51DTXYSGHH4xHlYGUyzM9bk3sfkj4vjJ9gk0S1r1OYeL91z4BmGqjV8greG
  +Ta9ObFwhpucYZtynicVgTrHuWQ/6UROjeYwY/zNli/xYz1uQHKSD9KFQvbLA1oIBCUWJbGg
  ZcMFYi6q0CWTAlwWbkRJ2twiBVOIzDS6MduDpZJzmhWt912drY2Re0EZXTgE5DDIJ45pupAR
  k6eRLrlY1XiOjof7rb1c6H/MdQERGw7kF+uh+mx43l6Jmp2gXIDxZlajDkr1G7a+sgNQuvdG
  0Ea17FzNB5qsBb0dSihCyebOd4H2pNiSd+O1NLC3mP4Vjz7OVFiI1LlkGQKnM1jvoFYjin7t
  T6k9c+SHtsbRGSqrESuYClCvhMrN4vCixP3K46zG5h2Iy2MOjwkWMWSuKFhc+c5suule6F4L
  yCnlKq9rbK2ayT4Pz/Ua0kaTntQLtMtIiGDlTM2oNz59/RP98x//weEvMJifzl7DWShGDUq/
  aXNrYaa2jqCuML62dg+kMZ5M5itnGoh9B68fWxmkmDi21hgG5q5CrxmcQJ5g8LwnX7kGxNvN
  fYxk68cNJy9+3Z50gAWgksmZ3SaTVEKBDS0MRFQowH1CS9T4/y4m0rnxKSY27tpao6p8izQ3
  uXwIyKhVaCeJ9FWvWU/qKav68gkqQoBIvU/6QdaYVscs+1ZxzI5fwZOMK/wgAvHIsMVxO5rl
  q4nmVSCgKbY9W0yiBz1KKu4CdZA0WTJE1FDU7SkIh58yeKJTVD9whkhTotStl6ghR3R1+4hy
  BCexHn4mu9jY1qhKGVXvDRUbniq3r6HNJf1M/G1nuSMfJ67ju4gMu9s4fJYuoQ9oV6i4qp0h
  ydT2KX+2l89KjDTApcd/KTdW3AoIv5Wrb5wa265V88eakSByO69CgHdM9tt5YqptojapHsCV
  SccCdBQi9Ox+MZBwFNlhhQ7taaOLiQT17Fx8DrQJ9+FJf0XM4FU+IxrdDWREA+H4yD8Fbg8h
  412obZnaE0vmDceW1KmSRm9HFaSbNWueF4uwEqCI4lSNdQO7s/qq6fUmMSiNB7MqbWFDd3xC
  wX6lsoPwGheUh6ov8liOIA9T+jJehyiYVKaXDIbWQ2uVhBzvn5bAHnh/C5IXyPKq91cSK/nB
  bh9V32lzaGkeFqNBUIfYK09Cp0X2uDK66zvlg4jIoeVHlAZ9maLHa1Nn3A3UBYFEcrTnkNOJ
  v9uz9KUWP9I6uAOq2n3Al2dxyucaXcMqe2PmwXxfgW2tWJJZMEwVmVtm5hmUgP6zOi3GceWc
  cPDutMeiJk8jMTwZ8Mp4rHotAOusrbUGmdrx+55sF/vGvPp5KciSgehZEYlUxfwBQrlx/8Lz
  22JTi+Oa+V3gUOh/F7ZhPxPCmcJwnpHUXuoK/QpuAkMVZTlShFTsUO1I7v+JXTe78ewD7WCA
  Fdnyw36Njyj+Kz9duzC6cKXJ259M5InSwGktI+46cGJEvWVVfhI2ZIo7pddBWVtAebb703Aj
  AmB/iSOruLgDangsjKiTcYRIWB/VvnFY2jmwW9ljOl23dbfKPB6QLirP2REGWxAMKI5Sp2A4
  Zd9yGJD7QQ1iRF7N4KO2jewL7NuruDD/0+wPVhbxihLR+gmzf33YF08bp2y+WIxsfhHlB9pO
  vbZPrLtTKcS4E9aulu747vxSPkdhImim7tKKakScEvC3EnBj87vDJz73UXugfLm+bnW3j+J/
  4NiqI65pPo//PQbd8J6p9EDh30EDwexndAj/A7yHJ3zhuor8Izngu7dojK3P1zHkXcKb2R6C
  teduDbIV7w0ycxhT7rli22LJWobk/HH8/RxqKwtXaADKRZrkt1ntvJeFaZ9xOp+FFCgwiAJj
  Eq6nUYE5skivzjodXu1lEvx/waGc3j1RB2B9d6r7KnHcFlCY3OeYgjOTnjIvNc6D7/q+PkiY
  PXI2Daj1NVlsp/iC3iFNPoIDmMGkRkmPXg4/YwJv2E7qR79Sph/fxGxTO8qHeV3/fN5+gJRn
  WTG3Y5QvCevTKmg2lyq85+GkDjWrRkfobTMCvZD817v5mVIsaDb3vgaCXDA9f6krcUaCHQAf
  n6hQo/lqwIa/fiAOb8w3UxNrdwiPVJXhl0M7O031j8rgeuaO+6ec1d38f+plNmKpOPzB4+z1
  36o52rfd0/yQr20iybgFQzOr5hURWMat++JMO0n4cHMAX+PcMzsB78dKSPBYWfnl9ldWcYUj
  EcWk0WriKYbuIy0jGc93XHQ9FFYEhgraisLDbvDgaTCx4Oa5opMDILvKjyeoYVUXPPaADHrO
  0Fje1tRo3Swk+EsW9dTp4YfCCDjV2WRBVV2rLUVDV0iJimBU9whwuyXM8fzmPhbDGfjEOX2T
  y38EIEkj3spLHgedevMVELZGsKwjvTgKH8jaKtVeTwk=
clock:
  made: '2027-01-01T08:28:03Z'
  since: '2027-01-01T08:28:03Z'
  due: '2027-01-06T23:59:00Z'
  holidays: []
signature: eaace3e825db510791eec0c75b4ea3fdfa91bdfd79603dae970d9eac4e6e503c81563fcc2bec61c6136cfc424447eb19087158fe84db4c52b95416dc2c0ff40c
