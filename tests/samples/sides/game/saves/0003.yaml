# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: julius-caesar
rules: 2
components: 1d69ddb438eef2650b51dc24013b7394f5351283f3b31d1a0116d9ff3e13e869
number: 3
previous: 2bf69d6ebb5d3049057da3ad3c8b50f23d8ffe14fce1cf1953588ef3d71b4bbf
turns: 2
waiting_for: []
result:
  winners: []
  by: ruling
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
  turn: 2
  points: {caesar: 3, pompey: 7}
  stacks:
    Aegaeum:
    - {side: pompey, colour: green, count: 1}
    Alexandria:
    - {side: pompey, colour: blue, count: 1}
    Antioch:
    - {side: pompey, colour: green, count: 2}
    Carthago Nova:
    - {side: pompey, colour: green, count: 2}
    Genua:
    - {side: caesar, colour: tan, count: 3}
    Internum:
    - {side: pompey, colour: green, count: 1}
    Massilia:
    - {side: caesar, colour: tan, count: 1}
    Narbo:
    - {side: caesar, colour: tan, count: 3}
    Neapolis:
    - {side: pompey, colour: green, count: 4}
    Ravenna:
    - {side: caesar, colour: tan, count: 3}
    Rome:
    - {side: caesar, colour: tan, count: 5}
    Syracuse:
    - {side: pompey, colour: green, count: 2}
    Tarraco:
    - {side: pompey, colour: green, count: 3}
    Utica:
    - {side: pompey, colour: green, count: 2}
  hand_sizes: {caesar: 4, pompey: 4}
  played:
  - {caesar: 2/2, pompey: 3/1}
  steps:
  - step: cardphase
    waiting: [caesar, pompey]
  tournament: true
  clock: 2
log:
- - referee.ruling
  - kind: draw
    who: []
views:
  caesar: {hash: f94cfe53b02a91814397e8d4224008d2976009f86883d492311c57138c210a39,
    box: Fih4RQ2rSFEehVuyDFMtwZo2Dd37Jq09gscf8rBk9HUgmdnHVqNZJW4vMIJIEZCozXmv7PQC
      f52kHWDAC4f9TV0Rf4r2/YHV/Z71RDjKStl+9uOyhRN3giEOSbpHU45D3FtGB2+fj89wtNYY
      yK41v3cpTyaEC3DYSS55YJjfGsgsvEn8CpKK6kX6lQW7CKsduTSBCuIPN0siXEhWjXFaMOWk
      5XNWbcTwJCFG1otX0jS2vo1ZUJ8o7cPq0H7UhKfO7mltSPXwzqygSLVPMnu4JY9sKOA7t5u6
      7+Gy0SZ70B1mAmmWj1V/CcrrAJC9F1LWaMZzMnnw2OuYCC5HS4Q0d49QmI8GV2dfq6e5+Fka
      itHbgRJGyOVkcqNlg4TGphwtn8AgZqEBD+gpDKSKvdCZfKqNguH4jJx8zaejCdzIGZTcTWe3
      oPf3EDYDr5Kh5Qv11ue1rUR9NHrYSs20zWWCV3uRqanxZxRqt+q0wn4FLz4COTSU10Fu9mTY
      iA9NsmnxGn/v7jP3apaumSa5YKU7agCgUiBtBhi2PpZTKKk4Now1Zj6Kx2rLFLzuad9BKoZw
      TVSmMExYCpn/ZUvxtQDkx/KnQ6wegV0+9oYtuK/Dna6K0zMynj3zv/Wou735Hh9uZ6SCElfc
      XZPy83YetlNd6++zEl33WD6HuQVHN+KbVra6zvvXAkFLNMPq0drhigcfIJRn/9wmC6T5TuFb
      hYa9uByBcnGfXyx6WZkDJM8EfrfBkH9UPwnZaYT+LuzGvOZSBxQ7K9h5J56gGZgwFvUaPj0/
      zpEMi2z27W1MnILx+8NKMItGegwa56GhHgAPQIvuUoVXUkmxkgVZl22Hi+rT9MgVALHytYeX
      vBiYU0nOUM2ep/3vVM6H2a4pwNECF4I3rxz8bNVzak4S9qZWFXMoDN3ENHiv3QsB3X9vjDql
      IOKQvmIzln+GSf1UmRfGIJ4W8zJkZe22nr4TnRVc7DMpFn7oVS5PssGyM/MK2BIPZVdwBEwW
      mlqEirG+Hlfpufy4eRH6hOQctn7WIF2qu8NJzzjBLS7gZcuUH/LHv9yyFUqW+eYrmU9Sggrv
      9geEJaBsivGDd0gue+qLzn0LJGSVillmr75LVikv3ajWxTTq9DDKGijjKW4Niai+wIGSlbTe
      CE/ZmVz2nSq68vU3dAyq8zM3SLnLjVdNWNKoQCmZ8Qb7s1Ad6TBrkG9zW03kQYPbGepELZjy
      r1AjoOxdAtXENMwdUyyOUcrLinW/k6PtFZXyFAGEucoxjpC2g2Sqxg2huDt/ujgKWJF78bw0
      ajyynLiKusBXgyjAWL/yQTijTeoh88ryud1g4Zkx8r0ZfLqrSZBgiCLX8hgbaKyNJ83TBRK7
      gSY5qCrtZ1wgCelWEr4ASKIo+dyJ1/9s1t4lxfkJZaVXXMQsRgfoZgimUAAVKh49QeMY938Q
      p52PeI65/fqF4+k9Svb9vPA5mhBc8HHRrNSlo5o9Rt3FRcPKT9IP7gpKkXwBE0Y/QsTAl8s2
      Tcz1jBaWnPr7R+ljLroDds5veMcgU9ql1GrQ1BTe8mQuzPScRsK9uGSs14calxUTBqK7JWGR
      nSAtv/nIFa4izTUfGed2WaYnwXmrZhJBouYknt5DccZP/mfGWJ7/rJRcUR3ZBFJUFPzASJbN
      tvhGjxF8jFFtKi9JxhSxtuydxHYILcQEn/lPBw5bNGXsx8/XEdt8Tglgtp4/ee/tapqKRXi6
      owkKtsByglbn+7ig+97CTtRfmp72pUOQk7ZRzaZ0ZsiAXEGD8bxjvAWDoZphP8v1H7S1GZBx
      OQmOTpg4SuzdiY9uuKDogDkyM7oNSx1E16F495StWJLxqAHGF/xnUEYxswKFkYaHFdlM4Vej
      /TPXf4R6tZN2QvRFf65thAhYqb8GxFUawVdFGcZVNtcPyAq8clRBWB0E9iR+i4IxSYV1D+jp
      UOeC2+gcYWanijUqA8dDExR4tpi6zC8BZhpbdEqs9kukaNAYK/zn0k9IZ4YCjuar3eb8Finp
      PDC1rnrSbp7Z3/La8AGkVxygBzAeUqAwZUimxrjlJ0B8u1M2t9yfJzL5qijT2SSsr+2f9TU1
      EPJ+4leKYpnzIo97jTLhXeKXi7tiIG+FHYfOmmEttXKSk0WGfJl+9rNkPg25DeBFF1eLGQ3p
      X+O60p3CILyO53cC9on9iLigfl5R7Ij7HUNzleLFJ1ugw8yE0n2PkWd+f6YcKATi7eBdcNko
      EsGIkeUHNj5C9THHdNFfS5BFOutYKD5dRWUa+W6cfZwWgLqS+fSPKZKhK/tbYeP7JYwVkELe
      tAotIRXoZF3WQwPwrKyPaFwSHk/8tcLvj+9X1Ex+VQMESeAARX84uhnYdbROyF52Tegg1JPW
      zYSP0P9J6NF+3RMZh9SaQs4NnBcFqTrV0llkBqaXhN9XIpMgnDVkQ9PWCDbFxP6/y1FkZmzK
      iig7RehXWmD08x/5NYNKGe9NlFJJmwYAjWbhur6TBD12TrmpR9SUWEe8fOSuC2NoB4r02n6l
      XwuMjK/XlbfdPy/XuP81Z33VKp2k3YYR4jy2Yto2tHz4wUpiIcLDkXDjtpc1ApQhSwypSE5P
      yOIlMOXcK7LOZN8hGiUAmt3PfzH6mSN5AGD3LiVlbYpAGCUWjPGQjPAeF6N6I8BjhZe4VaiB
      kA3P+u7KQaEOiUujkKmIBRYsknuOYOLOcVP/EG5yA9Xhs3Basshs2ZrZetSnaPXKI5Zs4kg6
      MvHYrHX7qAxeTtqVCPzMzb9epVvRR8VBpFbeQ2LtdjG0nYEY2bbWLSv52ty678D1I3uUsfK1
      WgCNzQ2p9OwJ2onYP4X/TJ+9F+78yNFiIjMzAwCmW2ouHyolZ2/hGz6jjJA3WdAKbgwdSV93
      AFne+i1lZ99d/aK/d1BVX//GwqiWaF2OsXG6kGIHCf7e4e9hPS6GVqa8bc1BD4Hi3vzEYyWn
      22E/Wr4T/g2nw+wU9VKI9PypHhi6L8qDhEwu6XM8Rb5tzSRbUmqYAzR5FNWzvoz8E91O/HVK
      rkTxhvoWkZhR7aqJwb0n7OEpoLVxErFzDc5vbGGRUFEKV/oA/fFUab5DiXZoaHnBHhnzPcqO
      sJPUPf7mBx6MxVmCrTe+gq0rtrQtQZpvAtNcfGbtdG67o08e40xQefNop0icYY3w94BPqouc
      c0d7XTd62vxX+Vv6k3f109r4BqXgmmQFFZDMyiYelV+dArJnVVVY7E3CMNgde0HoJ76f+4JK
      bF0+QLTgTCO5mASWM3DASbPE5wMJDT2RSYD1Q4usYPtnKUYAYr8OjnrmH6OAacGohvlxWrfO
      x6/98NIDWB3fyYekrg+hUgdZbzhs1uISxHgBY2b0Xr1UuRw7KzlEdV5+iAYp/gAYvPbOVgwS
      6AoJ+MzZ1LWuCAPzfPSTHEMyMuVW3f7nEIZU/a8L8EA4tpX+CWGiFJugRdDst63BQ92QIRTE
      58B3UhEyVsZQu2EonuB7/CoeKddDxrB6ruCR6H77ont5B3wv4xLTXqX1yC7aVBHEjR5GUKPr
      FSNK+5PypFWLEnx9WjXS/CAzIH9H6e5WB92AhXZxfmC80lolFws/XlJ60+7VhTneF+Kk+Iy3
      UEbZvzkx5NzeBJuzLAgXmt1WfLhIp8INZAkdYxBfbzFb3vaMkuvSsDzKgunBQ4dXdRGN26rQ
      q0KpIhNUQoYHbrfPj+gWrLUjUuT6UaAIWZbXS/nLPY8Rsm5vaisKEEc9pYHM0vNHEFUKHBtB
      GGjjLLZW+fmgp6M31c67Sqlw6q0bZpNtI/WnrPT9z5MIPRf/GmZV++WGMoRFwVKjsJExPuaw
      RP3bvwYvp5UUsKL1jUCDnwFFZusTaBjDa/4YW5j6xsZc1eXkXFloBx+MK9bw6zCa9vxaX2Fh
      9mnFcpO38pw0L0/K/mZbytXZ5diIu+djVLMi0Gl7WrgmkUiI9qQ4TB4knQMExUPnegII4m4a
      dbW16gbSb+aQYq2FVuqC56etg50DFKA8OR05OUbH5HKz0VV6YPT78TC+9aSdoQOihEPpB8BG
      fcKhu0Pe8BehnZqrawkgJV2sfWw/hM09Un+vnt+Hxj3CYxXRog0BOFtD7pvHuDjg/DXHFILt
      hup7gW4EYT6VzRvtdFpL0aJ5fvY+51ylJb8yCiPRotyoFvYhoKUrUOiUMXirv6PmvNMk1nGS
      N6O0yFrKL20=}
  pompey: {hash: 2c62a72900445c04d86e5754757f5fa9a567fd62e4d41c2910ec0f75bc2b48b3,
    box: MdjRBfeEe1AwI1EejUpMx/ZVuICPmm/BW3FiKbJmJxhk8uV4vgFcC9Xn9kDOyxBtQkDP9WLE
      nm/kNIWxR2IMjiIssEFEmmOQosG90ua7mRWZpTRWrKmaeAoOyw8jBqRRMjn5zv7VUQ5ureB/
      ES1bkgOCm0ihLm4p6lkubak0OY27LWmu3Emryg1m8koI78JMMSzyqQclSuch5CqgdBaPixBC
      XRmAY2WRPvd4CUbwgYye7pO6m1+l44NQvQPlT1z2EK29o5izfN66o6j5nOInn5yIlq37ai4R
      b3xEy6hhCuH3rGMeepJphCTnOQpEMbMsPxCEJRjpcO9GldrMpAN8zgx3aP/YKdDak7KYTbdS
      eecTagPU1BHGN6c7AgFZTiiQFJ5yQY5J8Lp+hM9ND6lt3XUPC0ZjMYKm4RkuAtaK5wh1FsXJ
      BZjtfJG7e7Tj5Dfi+eGzaizPTBkXFyig3nR75TZEGaBR+8yHup5IEDnuqF7gKmK/90o3Frwy
      wjlvOErBE5OnY67+KgyxoOv8wYw1xs7gShvXNWfBA8la5k0niBMMbjAZGJuW/GVVik2K5Eo/
      mGVj1kSzkNTDvPO2AqBBE06mfkLDJhbobkpgS/x0Z5aiQCAUg5ideCaQ3iKNa/SH80p8WLLv
      h4aiOkl709Kt8eRijdBT3I2Xac5CPo1qPucEw4G62cxOwUSWQJmiDEBc17ln4ovyMI8Ilcos
      8wN2ZNmTZq/RWwoIX1SzJNtXCKnIY5uVhHmlCMshbYf5skYbA4zulWJbdbgzLRd91g+kfxvx
      uq3Ct94GtF1jv/afk7cY5JuP/fj6BsC4ohIO4629WrRjivGP/9MxuMLvltSii+JYtkw8ySiP
      Uh3eKCl/ifMcg6GzA0fq0iZnxGghJX4QvH+srvqcGdCHH+ecBcKxUWZ8PBFNTBHR3ztX5bP5
      sTdusV9he6Z96L9mlkM+J84iBsRc2VBRP8AdnCVZBSxM59CChNOtVK+4F/JnySW9sKwrYCOg
      VGtmHn5sLCymHWHvkdB+PiPrARFXDgZA+f92HlUzKAuQcgWI5b3o9Eesc8Keu6vvAn5eLoOd
      suYHpO6rkjLImIzy76nXCl4b3AJn0rnGBMld8uPoSBTqnWChycKLlFjmbe4pHbYV7Qj/B0ML
      OCXcz/Kec5A3vno7hJnVZiNgt8pdrHHWFFEMv+UbbqGwxOdv29FAk4DiJzkGl+a9DJZje7m1
      kymKuHaRx3IDlYK39KTTWl7+SHII0DN9aFooYO9klkak6oa2R0B8K2Z7jnkPoatUPBiJwPg9
      RI3H3Gt2hxKI5UVJbqoGCKBH/p0A2yNFBPWrASfOA9shGjf9fcgYLgAC+jxDG8bnmLL5brMP
      ka+zXBE7/AsQkBqfToEJ3YgL/GAWdcPwt34jkx8MMiMk3VMY5va4RVsWvYVpfonimxwdMP/6
      x4PPX/Was3WzV4r19e86jY3n7tly6EHwBOfPpAiC/Ut6KGQLQBh4VY+VvtHoeOdF9GoJhUWw
      6cG4m+qYt6oL5UTfQmGVMROejKC57atWBcQF9Cdqsix6hHOSxKfkLCj24NICJrhs+tbARSr+
      jR0jljWCQ7XHz6VMHHCITekNAFK8cLE83ESz5IOg/91joSaEgB65vznEnrTmbwD9zYe08lhZ
      ZU3kUi6nBjd9J+fh2ha55sXLL6Ef5j3gGuJ8kMkAsbx/PKfMv/85Ps+7ot9T/spuY/SG6jtt
      FJ+7H1Zc0kGKotLmd9gX1geBoTi0Lehr/CbUqYEWrIs0YghWJyfBiTFi+ig1viCikj3LPwbx
      gsvrvSIrzD9pdOg8VMw0BXKn0oMi7KFInjsaa4Itgtl7P5zQrcJo4Q/ALMxrqdg+H3We+A3S
      ZgQlNmLiaT2C3V8F70bw032hZsibTPqKDi0MG9l9U8qTVQ6dkBIu/XHd1w5VJZflncHQJtpQ
      tNx3yiKza66IbwhX9iidJEG0Kfg/nu+MpMDWGJda1au7lZMD4iPakR+/gXw7Q2Exo63CH66k
      adIlmb//V2JHuA0tCjdwsqo6+tsOcI9xB3SUL52zv5BxowfkSAd42ej8ABe/eyLk0M3mmpJ1
      AFpQKpjhiZDCO6lq0morHygg3+Nt9Qp/6Ryj7n02uZNcrAecDViZIwCKVKlPD/A9PrkvZEk9
      3qLQ10kaYlnILoMSEvSoPe+TJpaSd5v1eCXdTk4USrQ0EpFCLKHkqxI4JMQqS6DxHJwe4rbx
      JBic6ft1ixkU++3mBijG27if4kQVjeVw6cO8hjo15g1kMpfO2q8cBzUlvagxXRXf++8Tj8S/
      3u/pOPLaXc4GkSOcNyxSA22Cdr/OLgCYcfCpqV6NVWKtgFCZoALTITPwGyf1N11tMMbv2Zkw
      yVXzJndQUAFFqx4TXovp2RhEr7MmWKC+OL5DtR8TOuihBA3n4rhre6waMkr1GnUqeVTW10wk
      DiilCRA+uqDBn41luxumtd4hhMIdJ4k/5im1hGqopZNr5ocFsmrm3WQv2YqpLViQcd15/bMg
      x3++KUHHN2QKfOdOTKY+RmFZEJ+Nhqc2htlFTPQcykKPQfI09EXM/4V1BqF8lSwOiZBHisMh
      5lcDxiRn9DPQZv4IkZcwI4yHQmQJDDXsZxUXP4v666TPoEYE4qYEamVdNm5gNav7zntfqUVQ
      8Huh2sdrSzA8yBkGsnmOpsyhH9Hmnvqedm5ZQyjWXSkWNNdDY/9mLmnwyRXkQHj83rVO8+ar
      1e/K6ji02xIDsL2JQ7N1AqKL53VxuFUjl8+TlTMo9aUL5BP2CsBaDXJfUWpjx9ptV5S4X/MM
      SoMu8J280K2/d3IX24wKDElX3Y2ImuY+w9Qry3fTAPfk8DABoHoLvkAMYXHYnKvFIvjmsH0/
      FV2fQ+CO4o/8a1ADi8Q1R7sH6DdO1nboiENT/w4LFYRwsqdt8Cp6/bSMTz3BJC3cT9GG43WT
      0OxGxoQYPfnCKPMJYjV8qYwd9O8OSdGoLjTYSkjIdSDxJq8SPHfIDqz3+xcrEJwkkOu7Qrmk
      hNar0xtz4RCe4c2qKRk9ohHCN5ldoHnQW/0M8+Oar3lRBOm6UAEJGAr/cv/FZvlFfN6Q9V4y
      EJgkM3dTVFEGB+ZfFmv/0rmjV80Ye9ayEU9MuzFUmizht7u39MMZgVFtYRqYme7/Br1ifg9A
      bH4iATEHsKZQ0uOq83UIejDx1RfG751ETt1hQtPsXhZq8CXYKTrgOb9k9SarG+csw4ZgdyRT
      VGWO/7jdmr7DZ2bQKVHt2tuP6+CqhmozGI4CEl4TS0fXm/8bUVyEsoKMWCt+klvZWMfeQ/8c
      iRrAZu439npyN/T3UOzISlwBQMZPtPX2RhvuN8+AYSdpvRG7Owuhq6LSYEyIk96Zlon1D7AT
      eGxFSg4yBV+bktRzvJLqyoAGO8e8GwhRTOcfOnOsGfV6AJLzOalRnno9GscAjDZm1q0itXOf
      1qX6XLf5Xi5swmf0JqGBTGrCpv8XkFv+TKU+R/pcxSukPOv9vyl3JWIjk+YDlYkGopornNvw
      gv++TypZLu/y38x5mwIldRPSeS71zVapziGOEu6y+4zPmcPL488DB7kxXGZ6CYg6wwrfSJHS
      Gd2MMIVXFqiQwhIlaXQWH81cXdKgT3Kx1CeqCpFatB7rUUV1c/b4sBcIMK+NRsOt4RS2iDef
      j5zS0A+mEaSKV4uMy4N3Yw1Gx1JV5GBwmUMR7jdUv3ggo5mffKQ5VENAmltjFUkhAk0AV8oW
      bwS+yVLpSRhg8JmbU3apbnhqlUv+Rol42rl/vMQcOr9YCyh0ke/1jDWnj5iBGp6wg6Tk8aFD
      CfOKdYmlfEyBS4LbR/KvmZfF91hY64LrXTVd409cf7yWuuWPjtzJT05yQQrp+kB/Z8Y2r7pB
      qGTQf3fYr+s0GhxJnnF5y7Y0ZuTb5z5RMVcFEOoSG8sJFnSY4p+IaqdGFCAgWLY4LrfrAbFM
      omPu7L0MQfc1Kgcu2iVPG1d5F1HHQ4WPB3dIri34GM6XU2+OwgkkOo+FyM09wEwFh6J8MIGd
      DPHliXF5Y8griJyzLCU0Qh23WupnY6yZNci3LlLqA3/xi7hc7aGIT0UXUjEDdyeJru+n1a+H
      /k4QM8tOyXlux0QJNF5KfBw99+Jm60pZHZZkbrnQ340+CEY4hdNDR8BT+61xiLrDIC+zpIRg
      5HEUrclGyJI=}
record: gEQbrlo0T91p0u3hgMr2A2PhdACXBqYvyURla8ZW6DDTk1tK1yxyGcvbAwFdFQSdrIDn7I1w
  FmE3yWMKFqd2ZGhWTcWY2br0G1XQJfl5y91lPaOxxI3qx5PbQ81F6qrj82Gr8i2hUm7ZFiR9
  546/zZmZSJ4hsVJqFyHsMfRO3gMmtdJTj4y46yIwsj/p25H1tCULUIjr5+XZ7tPE+6gAstif
  lLKSl+vZBy255g/OH9Tnt4miLOp8TCoZn58Yadqbi0VkW0W2+C7Crm1NPFwJC3VfuSZ9FpnP
  wdDGXnOsNmld3UHmX9YJysPyj37FUvbh2/X1xu22leTu2k6LmYCdqgOiZEEJbIkJb5E6tyPx
  kOJ8lEshao7re8aaXy87V4zf4+Zrk5V/yfKXsL+gYCqY8YuO1DQuYH1pNjvSy0RvovlRlJ8s
  jaZJWYqZo2HtAFbT3PvAoSucRvUp8bNEuI63K5C7vyjoGMQqns24vdxckTz0OHPWnFfX/fmQ
  x+9V/faXR2ejqzPfesCQlTSA35gblmPmzmzR3EEgbAT7IRk6qq4cbwh8VzWfEdcoHRv9kS59
  IOzaLG/34f/TAZE9peU0eLe+wHDui+RqPXYJqc+Xo7WcdxJVevxDp/+KloCJr0ZL6QWnlqZf
  mVe7KgMmwoPSldlUS3SJBZrqMctqkEw0Gx1aZ+hrhqEiw2Vi7gNHI21FIUBZWnlKEdMJRNeP
  qteLkxWGwMPR+hVfQTU99vjhjEUo7wsiSOQNez3KdWGJejnyE1kr7akmiPf+kL1Qx2795HO9
  O5ZU7CGWbNwh/sRL0tqoyCAJjeLcVefwuL5uvdC2Dw3YKD5uHJMBHIiHzwCF8JqjnN4cYYJy
  JphfyMuxmBrCE97PR0zIuvQ5Wz2Qn3I1VCMvmuTdwjzH/DftLUXUeqlK/qNTLDy1Pj3BbgKv
  lQvGoLy70iADwHuzD3IqFFGhQWft0JB4neQh+dW9eNvfRBXOtAOYQNE2HztLcqPTrsKBS47a
  2tH6E2EzJrC+XSpbvfZZMY80P3GQ2PTjuIfE7HGYCQ/fzSIbNpe7hd19S29LYwlT2fFfcd4P
  yAYKhinrohEkr/pgGcZpKnBb+G13/eHwBYzjvgXIPr99wY7yoLHStCBUzh2LPpnmQripx4ps
  XpZ7Fptu3hpQnbTagoMqkU3bhX7GP8o7Xo8cx/raIfApEm8k9HXoUTU5ZmSPUfAT349BPVZp
  EPlhxZKsY/aCZeqohmTNnKYNeakFsLbOYjHmKoQlceo297HNcY0hRKGUStLAarOmKhP7lHXJ
  d5ZzE6IVEvY9E316/sgLdYMCk0VugPeOgCZ8YYrOeJJiGhgFpU+hrV5remMSljcwYO4daeIR
  Fwzb/SW5dk+vx4vn/wUM/ol8u79DiiyCe3Ocje/FenQJuP08bbYTeRRLe/Vu5rKoLqoE5oFP
  iidDAaCHS6ajuYuQXUFTp7rSbyBxJaruAU6v3qd1+c58r0tHTlyDZIYtjh9qJKFLZTHO1Fxv
  Jl0P7W6sXKDRstZn370dchu1bSK6vZ2i5NsKxxAHoBAe7Be0lGqUlQ42zdpqSYNIXhuHRsef
  +2cG5tTt1uHnK0joqQvt4NOkTq8RdlRT+PR9sry+2LFleC+L3ASM6Bum3C8Vrg6F2Shcqvs2
  n7ZJsdTB3K5pipYb3srlcH0v6hUT9TnLysqikdx7wIiLLSNQoKBdEXp4r/Zk8h+ztj18Zaq+
  LdCBFN4bbf+ujS31uVNsGzSdyPoiUVCKAMO6QSMThkknvJGf4r5IORSDAj/wUNkQFb1HH7fy
  yKbHB4QwWVu9l4NDmNth+dES0YvyADRkkKCi3c50hjVsvj/agtjgKgIjYreV310GyrYz7YCE
  EqyMTWZ0BBHS1DdKv7LPOFdGTFJWvFDP+MmpH1OPrfpz6mZ8LKdGjVaJ5xtlDohXd+wot64l
  014lj2N0HL/yTlxnBYAacEXuLlEmx3pnDuo3reEG6/h9qt+P9VC068FYeKLJHpmsqynhqnGp
  VzZY6L51+mQzHEeMz24AkHx1cFciYslc2TpxDJqk4jM2Zh6/J7fsT+BsPZx4qizaNF20Dsde
  G+UC9nKgimmxD9CojzouetEedf8c4xvBizxZeSVzpPjgX7ZNpjyxPgtBuxuMGHyiYHJoVbn0
  XwU3ZWRfmbpXMNoivoTGeQcRbiv28c19fIR1wdDr1/epc2L9o5rKwTx6HXYxq5KBpwifR0DI
  V6slTsPL6DH4G6FEkNoBbcQkJyH/IN40hEBrhGGi7PtOs+YlJBhmnPda/OTklqQq9tTwZqsp
  ejxhVttm+mgt/6JMZTt4bW8FXySk3DOn6XpFezxnQ3Vm/6EwAtnLtmWs1pDtHwtc6uJ/jxer
  qcQjQNmdauX7EtOmKYIAn3L/mMeenlmwQ0awBNCeveSxKT+IWmAPoG7uqvPrVjg1oT573cZW
  +IQFmymqj+c25RMOKMk/AtmCSfoQe7cEmXJVdoIMPCYbs6QeQdPZHKQM/nF+QgMIOuxlIjeZ
  ut2ZDkBq4c1KPWJ8OYkGWZNMUCwFCcsT7L4QEFlUFDsPXuL8cbGtUOeeZ/pz+0nHwTbDQblP
  +CbXIg3YQARb9RvfLC/Ludx8uCI5lJ3/BeTC7oLRWaJ63LJcgdD4ZmIPdKEjmafV5YnsujuZ
  h6vSyDZq6PCkUzbr2DBEINTV4zJ81Wbn7MwI1KYwyuaZ8rZ/nBsBLNDRjNgzFwB+rMXXP7vc
  Rep3p1h9zW+pv9oJyOGG+oUzqEEbVuWbTsuUmo6moDG/ye6StTeY/27m5AUtJgIvu6s9pBAd
  Zy4KDfPnh4ce++FLWgXcySNUID1HBowl2wWpjL22s7L8vIEqHIw7Kn74tPYqgN/i5lP+x5ZJ
  PTuEu/vPcv1fM8C307ZRRXJCK81CqUr8czC2q3UlZ7D2dd450heeCeaws09IuEjNnf+YWm/V
  3wDE2Mnoc92lkNG9Oio+V51QNRnoTHnHV7C+lgXerxML34EzdVSy5WPzwZmpIVw41vEauflH
  WKevR8t7EVKX8ZxQ3YQ0KU/BVHKLc/2MTBLJDZhNExH+N2/840yGbsNbXumrPSWmvVSPFRoj
  YN5iXSV73HY9EOxj6b9MzyJ+cC/nQI1CCz8WIiPkIPwKJIZ9YRCXZr4QNdPc+WLlLTwqz1iI
  j6BMXTQ/GfjkEXEtzD2fvnfi2fPGiI4x8oLmqrDxCSh9XCpxeOu5P/n1ifJkKrJNfS1L+1j+
  kKNrJdHfqDlPf8pZbrR/+vJkQ6C0hwtAdXZTSqmbxRslTD3aCsT7oBtSovK5AjlGfYQJ5iKL
  kdC25gxYUg8Og0O4TjvZx9yD8wcYNIPQrsrWNzbK3W5Bv56uoiLkUtsRZ9BVXxsFP8th9a75
  77U4Nhaj5eZWOPbFscs2CuV9AGUxk8687/WwlSHlnBvEWbfnNWHgZ7GBnTTYF+RGOU20Cln2
  oL92o3VLke+/cyREv5ygGIVnMclLMLroADmMJeoanMHcbD3xC52OcFiYPuvBvA3NK2xxfq5w
  3uCbmO+wgLw3jrOHlRDHdjCxpKEgYvBFQ4q6nD55TS+eNtLVa2Hk67udHkRYwZqCOL0CEVIk
  o19UIwvBmnyOoIV5uCri3eSiRITNCnYK0tg6EWSXoSqa1WaXeI5JwEhOBw7fOXUrrupbBpLt
  w/N/GnqOXxxeHWLck/GpKEZrkqXJJX2tZ1VQelZFOS6zI9wTrMmiFiTJcSfvc/bJXxEvBj1H
  bWzutft2GKntRQec9tqOIT46qiIBqaK4z22K4isdR06bndAHjpBfNjPDCONziZbBdHsA/e+U
  fJ4xQdstyUZiBsXod6B/PdEIuJtPlVYm+zrOW2fO04vNMAqp2Mp6uCP1SPtRsSqBZFRrmgDp
  PSBYz2kGDPfUTO8K+cuN/5MWzAEhbBzRsBk0G8c7Zcmu8dH5pLpdBBjt68pmBI9p+xp5rrdj
  heyekmNdwcDyNVgWMNGQ6ItpABVqIVyvNFylVk0BCmw3h+Nvt+oD4UbBGYeHUNzwdgECmgsU
  EVkxeg25B5lHwuZ7v11YH2lpSqh+qyA1yk13TimYwF9N9d6UX6fbzaOJh/O/yJNqY0BZ1WnH
  wHA35XXZ+2KcMedqbnxBpYHb4AEE7eaE+gO7u5AGHlV+8OUaP8slEsvxAv/R1+n1dBGrwvLX
  M+CtRiOA9mhVIX4lrGGWZW0RHSe5glRkKNDRguUtADhc+cj45xdw+dHZo7FYY4KxYfrg9fVs
  dqjqxU4na3rAuaJq0gkWoaZGzRauweHRMuzbsXCo4B58njJm30fpA8t6G3BbnH9Wb1wsjJ1H
  7jaJpcas0vAi8f2dfRtcECg38NQC8ELWfCDoxP/9D4sJd8UYwbcd05viEdtPmACNKuCYA0yq
  J+rs1246E0P1Ly82aKx/6PBStQCs6EDsUKc/SnveXG9sN+40R87Bc1wQdZKu/6418otemUDk
  XMlpmgtvO74+V0Qu6/Ojjz8FkBuA+OOu84+I8GIFmPr/YzjjG+qkry2MfvjY1aj2pLesi3lD
  OvH9ySP1wWao3PJBMYJKYRpuQfOyAt+fMAIfHfbC6QLdsQeyW+Hjv9T3F945HVI/ehpSQD3K
  lZ0z+/cztMgz0sUA6AucD3I2fxZEJrmgCdqz7cRtzhHuEvRWlvvDhY2Aidb9n6T7lcmxPXSk
  JxjZdM77GJHh59oSgM/JP0q6C9/c4mA8m6PZik7JUAb7ocLMX5BhxTn2AyZBxZVAJakyCrEh
  f4UjkP4X8VnACAG8rBjsg/wGhOQAHjVqsKmx9GwLIC9yMFWvh65j4zC8f1IoJkpkoRZikTLt
  oUy+N04/octMLCOC1JauLhexxE0UMBvckoJD6hryTLyoNk6FtweQMbv1qeG1MRH6hfGtDT1d
  4cX13fyr3YuVT0VJjJPEMp/w+YzKtO9UJv7+q+p8Y72yOsEEm2ebddLJZXsro1efizWNEev9
  HWz6w+SJWGjQCluzttZvyX/SUNADLBY6TljEN0ynP0G/wLUfiZuVGPbm5FBx9gKR4H6k6EUA
  G3FR38KOpg6KDa3bslCo9lI8BUqZf3MTX2iLTxGlKVdGMQD8424uZeO6bS+3uGM3FOp0YwD5
  hemWfI8yjAp9eSFyXUUOVRTZT+Bz4P+MQtziMLOyaC6Uus/WvtYM5OEmALiWF38HAsUhNbm8
  rHT7l0Nl2WwAmF1qR4r9/m9TBa8AOaKXGIUNq4ZU/PEDpUwfeS2Yjbckp9EvsaUvwDTteNDG
  OZtK6ibll2HCnnXsXAFyjQsXEJr9pr1Myb39IWVvp8ud60muEXgcLJhtjc65kcUAj5oJggqk
  PQgAj4x+3NQjBR5cPwSJxzPNnhVal2JQf0V9HZVzYbeSjyN5+26Hf7aHNZvfvojKIt/nxoyr
  XbkgS+9pSQ5+ije0C74xqJwuX/R+yhuLYHGOlO/BHtnvuEZTKh7vSScoz7o7phm3/Tcjj4ur
  1U152rW1zGWz+gnWQ5QjoE+/v/BRmsYRHeVjJ7SOyYBzLMcTj7OvNewJkU8K/8npvvl3bPQ5
  6tTC4MlVPQbpB42L9d9EJIgCmIOtVDb608KfDMYDh6qRzibu981iQquodcEMXaXZ+4YId8vn
  sn7jPlCQ7bU0GMVImIVHQ/aBmt/ZeT20L0oRF2sAVGMUaA7eNvvtkGQKztcK6aQyjlttCUjt
  BKj9JasXr3Yb3wkctBGOoq9O3TdNNvxWnm9ID/mIWH7hEjhxjsP1h1rtN6GK3p5Be8vFmAlA
  eTA5teyqwvA0oRcBY7y32d+pO1UQGCS/xp0kwVpS/3/vVKSa6AONaNIlygo1t6a9Gu2C6S2e
  Y4CQamx7hWvg+liBCR8d4b4yjwvJOarwS7MZ0pI/NTEt0eR7a8IwqGIU47DfgSyGpIROlEbp
  pfaXfzzhYI0ChaDoWJDkqvyQBmPyf0d8sstUOwDoHsZ/Kx9LBcXAa+9UozcWeEmVwAPLz8Ox
  5Yknha+Mc85jTU6OrZ5oKExjmv8XyzxGLPfSMaRdmUpRpWeaLvAS6xE68XVyHjLYvdOT1O+a
  lQyYcXicgfbl4YoPwZywWD69XFVnRjrpNtkf5MkSXPS16VIwCcrfKXZLGyt6CzmgrcVQ9KQB
  4tfay9Bgj7fveADz/SXBCjK6MQjBHSfcbzvqi9i910DFKhyzgHgUCK+7FxTccTsDOXR1w6k7
  XaUXrypX4BQ8vP9AtTZnKgdGD6XLOCWsJsR1RSmPUYCiqiUQ5npjC5Ppkzwp6KIkxGk/DxVV
  mm3FfG3F63i7zkFXsfS8WQ0Ca6tCeKzfcMY+zklVYoYtfb158sX3xOFZsst4yrxpZ9OLdknC
  CeS+dimfLiHzU0vcONcww9x+IBnx1/GxbcIqhXkzSO+VDr3kk1BfZCvpq2qtW8ipwJDFjD+t
  x1LC7NpZIGswccJLdvSxpcAt/Eil2krybfX2Hx9uMI1lPn30jyL8G9wH4gywfoOYE6Ahz1mt
  5/wjMggaRydnC3sWGkdgG6yxdJHzVuLLWpsJZERxSbfkb5JD7ORAcwV0680hcVU3KeNF+Wyq
  5PoU2Qj5L1/7QgTPmLz1dlE70gZYlKT85Ez53LD2HF6WKY52a1ZQlxJbFR0MlM8HvMAlXWjx
  95dQVxbPj16VYpMBea569HyKGvX3Fuomjq5aU/tgHHoLZInaTYIAn7pr8QyA1k+TF9rbxB+P
  9WG579ckBvMtqd63hQ0KpxPoZJpvGlWvEngpJC4HaPIFEJYT8hUA0D/Md0kRcOO1mK8c82ee
  qtz/a0FGsQAjYqJ+ipLmk+zoIqFQBh+D80VTRWosjIukmcikZ3IqEFLF8QdnguM2tqhzG+6k
  2wqioIsfqH0RNsJtRENAhC4hr0zX+imlhEpE4E2FTZsuEZdOsezYK3NpYE2paIj/FVl2x0W1
  MauXIMvO6hzSQLkq2e++8GMqdBOpY9L1PJAqW1OF225iBNsuAan42oxUQO/7U9nq3mraJ1Lf
  Vvsnjq7BE/LHH6UBjJXhfPz0gXiCUtpEzsu26LlAwWOA5ZSbEh+VTvRnK7Z6aAVAqYLTU4mo
  INYrF7DXNATkUWKAp+BF+Crm7pya09mZh3nn3UDLAWI/FIxpiLnvDcTWmOfBqAZnowfCioMR
  VIOU65TUnfqwX0aKgT3PpOrqIlOuh19AVORCFg4T+zwfJXVwQroxMKkyX+KxAUh/pUXln+mn
  2cXY5XosS+PUCUYxKrmQr2TXRv5J2vpng6FSthHRjGORxWBTZqGABlPwIvt+aPYwz53ty1rN
  ilxEGufJag9vd5c45CyTSV6nhP6SQpM5EEBkWMtAjkCUMRwJExK4IBnOgqzBXjLLefctqnEF
  R/B/M7suZzDCpOgiel+ajBT+QaoaZ+ysWGTfTMxxmVnVrws2MmoT21aYQ/W+V9a0AduD+g8H
  8sN+WIGrbEIxLXd1mv4bgRKrRvAUtAplPWLfmOV7wMMpqJgR3bL2zeooYlsGcl1nPMNXiGir
  H54lOoBLJGRe+I0GNDMp2STYRQx7+eQkRv6IRZ0fd49R4ua2otsOq7NKhefyH8JTjZOylvfa
  N3yHy3CDtuk/hzrv8/n10X834oWqW07e6UyMYte68X86ity1d606h1nyJcqfDEIAKh0xijQB
  SzLnSmHCXARaR2FMotC0V4KE7Ds6hXqyPs5TYXIjQlNyjB8o4CZwm0qT6TZOMoeSRqrRExEc
  xQFBXQLD+JHhncAkUWQ1U7GvmjqCeCBqA0Ndlsy0S3Wy3mdN7+GKeTd6jEYbZZ1fHPTBJv8t
  Yhzp9wpDt3Ln1cIrW1zoGyFhG5Azr6GT1e/5EUu6hvFMZ7qfLs1r5eyyaTx29gqbBD4qUwlk
  9v6CZMyZqcbYmDVCi2hPLwLdxqmbBw9Gc9hYXSzOOM3ApBzWjPbhT4cXWRpaTyqgz9Wxloax
  m3m5mCWprcBxoO7dyEORWLTbkzkXl3kbJJ6Ib28p16etvihrIydnvoPOAJgZBiLfjiM+f7sZ
  rXCgVkoPKZfQ34ELhFSLLw1ZqeCksA0Id7ElL2YZsf+MNvuoh3FrQJfWnm7Z+PhdFfUpK/mc
  FEbmKv4buZXNam6qXZquKSFle1LE3EyDwPA+15bKsNQokjRtg0hVN8zTXUAgyelc0V/hCklN
  w8VeqJbMPkPS7FIEO99THfYRN9zgPnwvLEKmPUoQE6NpNkn0aEAUcdAm7TIHr5fUpSwfJSse
  +4HrIRd+hjbJ1zo56cGM+qTPn6/CP6SUlPSxxCRoe5aTZdI3Z/aeOLSSEyy5shqD7x6Dw2Xz
  +bRp/b+SznLQuonwrhEAIbjtbUH0jA==
ruling: {kind: draw}
sides: {caesar: player-B, pompey: player-A}
signature: 216ea41d8dc63988324e41bb38a393903a00d707667554008b5b52e3f29ce09f859ef050c0aa2ea211578819bee331a13bf3d217e6074c521f3a42e8c318f60c
