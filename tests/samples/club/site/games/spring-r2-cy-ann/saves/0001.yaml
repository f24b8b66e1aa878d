# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: caesar
rules: 2
components: 3847954f825cef872f0a90a9345ea42108a0c9b737f8e60aaf53bb739c4cfd18
number: 1
previous: 1dd7035144f78f18c3c2b6a865edf64b614ec01032c5dde2ec3599a6dcb11029
turns: 1
waiting_for: []
result:
  winners: [pompey]
  by: resignation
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
  result:
    winners: [pompey]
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
- - referee.ruling
  - kind: concede
    seats: [caesar]
    reason: a player has dropped out of the tournament
    who: [Cy (caesar)]
- - orders.resigned
  - {seat: caesar}
- - end
  - {side: pompey, by: resignation}
views:
  caesar: {hash: 3a8ad0d65184debe4d1bd7708dade6dab8d69d57f83670f35ac46b2b918bb87c,
    box: 32yMjT3RLiDnaxdibG4EHaVrXssO/PoxQxykb9m1qC/wrsZQs5cj7PYK0jwR57kyxAaRkpuU
      Vb1k+olXbxL2qEcyc0pEM/DuvZJsi7BQ/Jq6jdpeNIy2xhmFO7AEqMeH2wkGYpGTkzWrMQZ3
      rnKAmbQ3hr906myyuez5YxqaS9IoUkM0IHUYUfH5yJOCHwK/HZUkG7ou8M78WasNj95VOQ/p
      Tn1ZIJalOIFP/Wz6HBlcDo7JiuZ04W+GhN7UXX331UolvmBuP1DW3uXrs74t4dPzGRiJZg/l
      W287dCOUkEQFdpNQYBPyUbLzfS6mxopn78KFvwK5RNF+Tt21ZlEMdKBdkoRkjkw3mY6bFhFo
      Leth5sjHPmzdS4mCRqOEh4EB9N7pKb0BlD1SdMVOXypVOTWVLqVRfVWabkxzK3YZNuU5+7EM
      nvNXNfn+DZmFqMtQW+8eZCjnkYV7hXjLH4bZimA2Bh6kLL/jUtY5vqKONuTbpVjREK25TA8C
      jmQIqZTHFiixVf+xWqDzi/qC+zgG7um2mH6MpzxqaOTDe6MJpTAE1cy54i84A2Arcr4V8OGI
      1OtrSKv0Rfn0D6zQJ9sSPdjinkG9f3C9oi90VNrEarYRUMZ/KQjdqxswX5tWhZhohReCmlRE
      B4Nc7VcDyKW0hPrRZTfrA1CRG1SxuFDR3Ef0vzjy+Y5oCgTiYhBWtihK9fMXjpFgw+TyE0Eq
      9l7/Ah+DYOp0Deg10uFcDK3+rNUsTIp0zyFiuJ4eJskJudufcPq7Blv4hCFerCn0ZP/4/jPE
      oimofUY+TACRk/3IxOF8ja32tLMAGwGuIDQYPMiAiCNMMYauKgmkG5mi5LLl4Ki2PGbLz1KP
      t4wmuZgqM4vDMFDtyWzsdBGr+Epjpb/mphqmEsaiBgpxOm+rEk1RO+UkRnXeneCXbDvZ3H/S
      ArcQI849F+ZClwUAGRDb1RBcuBvEp9UipXtPTFEYBNaiu4M1NJ963+w0ldwnv8agfSn9EhXy
      JQNCUxi8bH654rjNa2p9hX5LhH5GjlyXUrihp/xF2u9mhHtK1mE1aOn/tQ41s6OeVM5Yottu
      aIWMsmzi+mc4qpMpnFfhEq19XUv9qBRpf3N+6EV55BJFElYTA/SKTTqeujy1Wbap1aZeRTVg
      RoQoGI+4CQjcLPqC3CwSx3eIKpXum8JiqZhS0lUAzva1/Ew9v1OYxzKKJzdVo38CsuCR75Sv
      Q8wu4rMrKy71q9+PZJOlPR8DHWhPjOhEz/EnCsCn/zmrOXCTe/I8CnnY5e5iuqO0REKll5vZ
      ohT0ojLRUJQOEUz2Z6tom8+mRqj4e65eawXAwG13wyATdKuov6bK+1P9iFAnKPStxhz4NgUr
      vLrTvhoy7bgrdmrDUxj0abQiax/l2sXT42GagADwIHjv72anokcztC+v+Hw6UK3q4rcbnKwm
      Ewo6xbkFnN0hMiK3gcTozbvgAH1MfQxTTHDmvKK2iCFxqbiJgJLDpEkbo0nxoCVtLVifA+yG
      iUr3fJEbFuHNhTAi0Qzzdzle5aDBxSsUD4+IjMPdswnj7txABDc1BCrRWOm0iVo/ORDEayHU
      PwyFhbfiQxEJqT7xVAPJgE4HMPcIAxMmQKZn59vNamukjyIWWwbcb3F7xiZhCmh3lDu5RJCP
      QTl1wz+1VfPQRLluzLtRy7DWmdpH/EbsfglfY0ODVqr1jlDAGRqbbPYB8D5iTrGyJolN7yt+
      m9krnxiOZPZMqq92zgLHMGPJ8uwogEP8lLX4SAoGHvd3fVcyp0xF2Zb6gkfTsC4O3aMFe3G4
      7JeZ6Kh0S/VO/Dtp/7nDdBHhK47uV56pv1XTFV2lrAbQRcfcCTkXqSXRoWPj+L94H0fqUtyg
      quzCGyOcGt7o5jYnGOJfMBCnErDfTyYA2DcRWQgOhTOkMNWewjXyrYxnNIPkfd/Mms2KpNkD
      xcFlOm3cezXZQMJosa4Wl08k5Pib8Qx9bydLrY3bZeF2B/R95tnoE8CsE8OXX5PKgRWFJoea
      jj+tDyD/3MoiIVYeRw69zUKN/GepgHkt0ST/uQIeoONUTbFzNQb9sYgSCIm2CFFe3jaFjv/M
      0UAIqQ9eplDq9oqW3HHnIvgXXl7PNU++t0E7LpfMk4sY5uI1S3V6dzU0GgT99CNjp9fUQ/vp
      m2XKi9FR6/ONXV7aFoEgWP9u0DC5CFkNAuKn24vS6wuyJaib+mVJ565hRZq5odpN5GG5Ftpc
      Rq1eefGPSR7dbfnbUwjlw0XlhJjynroluRFdcJuWZv1WVzjjap3qiKvcz+mslqURnnEYCDzO
      cI0JiQfoFeZvdGS9DcZsfLpzrchRT+iZrSfeUM01S+YYYnviTzR5wcYhBx/i4/zjsK2QwRj6
      CRBVSOSBchfNWyYSMg3Xm68s8pYxxZrXCld3lnPYCngTaaXZGvYCXWRU2wXZ7bkv5f8j2bhh
      xAem56uQdFATrmyb5LtCXGrg+BwhnWZej9oWQ+RvniGX+FHD2aKPTD9DZl5o0IAe00TdLIhI
      oymvtSTeEyAU//GmYcOvkAxtWo+nSe4Y7r5gyIf2HAq5Px9KFuQeAlsjHxa4EVPWGmuJA/Iw
      8iLioVCBsW2F4iacqv9+tvfv5hXmnORCHgMmiaty2gCd0S2ZNxjf8SZn7j2Fpr8xgSN0q8FE
      wsQUulHhiaBN4mZ/RZeGPF4RiNMTlW4rdKmouonMXqtPHn6zEYoKdTSo3PZPOzHVBi+MTGqc
      Z64labhYKE5RHjLT7ZbMJuhRv/HSALx2FrKfMajEm5BDBIx/ufDGcXXNqBcpHIvngpNX9s/3
      GubC6XdSImnN2dCJM+s0GcW0M1zCvPUwR0aztYFkRb4qY9FaHJ4Ryv8WkWT2Db90D6vGMLOa
      BN4pGPjxZQdtGGvUgyT1VGlUH/mImmZMdOWFUQnJwsBGnaBUla7WIWGHqJEubK6/uM/VkJvR
      auS4aNP6BWonYUdbxnw4iKpJkwuYijdfrf5CbcGb4sjZPq9HvQv8OqaTqXGgteYqWRTuxw2m
      MQ0vlI9ZaGDcVy402seW9iVavRtJ7bGg9nXBgZ7+fr23khJh+OYa4m4WADdr+JOx8ErVd/cw
      JOMa13LMMB/gQYKpj3INA7fXf6SjPVzNjtQa9hizwcEhrcHfrsso2f+XBmjeRSF3k/6b9CZK
      DNrWHavmud1y+WuV87AKn/dJ9AKwC1ZhDoQNbVStGkFhDJmu81S8by1W6HvfBvBU57yoM1tY
      IBkRxi9ZomkQ49ZOPGe6Q3VUWSvd94FF4mLrruWzzyWnjVniLvStPrPeKR1EMRQQ5uqrzdhL
      7m+QZ923KN2GU5TRpoUaFIUellc4nxByVmH2QWsrP4d6MN6oZwo8uicligGnkcHM6HpQlkGI
      pHshjw8BpdRXM5X6TwQOqBbhbu/uTC6buYQsPwboahWVqzDSqz7SSDz715VES3RS5goCzEnr
      ngIn9lUaobcKsT4UytYiUBRcS/Oe4ZfA3DUnPqqxCjoPqrMsEUAZHap4JPkWmhqyWhQMTQzS
      ISQAO1yepFTRJQdn+TTWtjbUZkxHhovMUdaRe/aMYsRf+27adVfiQep6P5SNVhmVpMFZhD8Y
      iXKbvCKrvFrG5qgCpTpq4ykUQL1ZaOZDGDB374ynpXMGBn4l/019NVJrCZiJ8JVmHa8UluT0
      e8NQ1PAB9SXarJv6HXrrt/0NOUpFP3jozNDHOoJfqQDbAxuFvDPcnQMN2HGXz0QOKwMJv5jA
      HmNkHSNvy4Aj1pkZplz5O349ywOp6IlM+PelzYjLRX/6J8q7eppa7+xSW+2YMm2voqUbugxR
      Aa2SvINTqnqL4qGrvSRn/KeJJNEiSrTTQFa9d3ZrFVrFR8+nSzQWtgcpv59TQz2Kuh3e1KEr
      krA8qb3hAniuxd1xAvg9MrjjZnaROVTsTYP6DMJVIIBnbge0Tm7CwvqSG+DBvOmu4NIXHLuc
      +Mlb2A+O/lKNuOOmOkgQSVwMqggOmuJIY/3ZS5FWdbxaxu6K+fmaqSOVKsLcqn4q6tXRtaNT
      gXaypNrT16t3EHwRiuZL2ztv/A5/d6yVuRRv6Cs8/2MLgEJ/GaXxvb4ihHQ7F2E1PBikfzAG
      l6FWYUd8R1yMnSJoR+OQRT4vE4qZVQ94GrQ0GNNiAsHoFEXvaBG9ygVAgH8MDcVa3/3xKrFX
      1yKTMFXFezsvEFKN7ZhxxsU7scibQEhl25uQr3IMKEJ80npH7JRrnDtHdyyBsRdm}
  pompey: {hash: f19b5a833c604ae68e9934edb0b28bdb6016d6b26b6a3e0a8d3479c0b0850812,
    box: DhY9t7eu2lFtSGTWBUbpmCYHu7dzm0oyzQvCNMousHsn6++euBQ9JdUWtO5wdy6F8K7KYHRj
      rk+K0ShwCFWpqmt4X5FNZys6AV810oQYMy3f8IbLfny2QRKeeSgStDu3zfBKrZ8gn6Rjg12s
      DKqgZkuVyrY8m6EzK6x8WzFsY+5keMeyCCidR2wvTi3sQ32Zr1JXncDpLM3Aj8WzvovmNw/s
      3Y2bvkb55p0X5re9ussVfy7oMihnJSGHAtCo6+TJFIghtqvKWXloOozdmDj1iNQGSlRRj4yM
      ndYw4+cXtVIP265gkwyv7EWiwIkinYox5NDORHmPFWGKZaDSpAdhOn0MJXAiIaPi8hUNJR38
      0T+IP0aHUPT87Wbc1/AHk6yM7bw8Ul8N5xJJ/Yza4tBqpu1p7GOWBu/JwkPv01SaOzVhoYav
      JMBg/m4gi13UN4NHP5CpZVawH07odeZmyTaLiRjL+O46X25RkZ6HJ/KcMgB7UDzBLofFTje5
      ynEXIjXCrUW5pRXksSnA7XwoQBPaqRo1baA9YoYw02DMPjkDes9zr0wKyw3dDjPOhyKdeS5a
      qmfb7gWe2X3eOSN9pCW1YPiILzkkj43CUosaHoWRW9htL9x6x3W/4KYc5h+pqjENErvpk42q
      sD+nQ/rBwc1kIwXPtwV6DRc0xmbUum5rXh+PLEv3fxxWbEPkuqL8Q54HpkiGIvsf19kHbUgT
      WjafVMLgXHd/wqH5KXBGlm+Tp6m3EdMc0eS2ArRWT24IaXOA0+HAGOzxZWfd3UEUH+ol6Fjz
      1uQVB1B8LuosnqJzcdlO4CWS9JDW9EPg1lf/iwR/04FRa1XgTfnVmzVr+eMDJ9iFd+W89fgD
      3yL4jP6M4kx/iTywMuJtu7jfiZf5VWmEL0DetZ6kopHtFo3HTfB8i/QFw8l1/fngjH5mk7dW
      +G8ZnB2D8i8+SGs698QVeNLr+RYr6z/1TBe8BQCgBQnxyI04GY6wLXnFUCur7WYrTrP0Ni1F
      yipfc6ESfs08BGy1jsBwNjNVCc43FmqficCjwUKcm831PBs+AUZSLLkYBvuU1T6+Hdzrk5Ig
      Dt4Im4/A8GDkg9zuKfWQkJQ5wS3TwaQFAUfwBYqOd5j8LLl7E/OjoWsRciXFUaZafgan7RcF
      gGuH3bhxgMlO5WdE9jxYNguASoGa2YCYppLcT+o482SpJ6llPvTRpOg0suTup1r351knpLOw
      bGiGrLMgjFPYpMwMbVzEzeS9iNUr7dOJhnzhIZDZGVc7KcxHN8eslPtt8N29ryaxKI2O/0EL
      pqdIgRmzd0Jpwd7u6fMuAXvpuvm7f1Ln00cIPifB4oeZoSPsCZLv/DfEj/pG+sPQdSPf8qHD
      ZWxnfmPORM8ay7F+ZYA0Kk4uSrnEn4MUT+j1U15TEGinx6aYt1ZzpotMSfGiPYAnQOho/efy
      tSQJHS6k77PmmDK/dKdu5b/pftTZrD4O0JJDjoW5V8228u0Yh5Iv+UIWHadL7QCgFPgcMRzw
      8ekO3F0P8b7j2POmwxa7gGfb/HZQ3WK16lACioC/4UMeNcJ/jNoiqfrUt89y8jery0Hj8ZZN
      ApJcY4dFxiofU7BcUbEUEt9j7WO/QLqOMYceyzkMQffVED38NHELWle7SYqsc/KsFgVHoi1d
      oLG1jBnYEqhlTEx9up5Gr1wyRpOmWpv7ZHk33hRy0QmSZbTDEdPWvAvD2VSobDaPtJagDL/d
      7b/b17yvERdm1zV+AGqioO30nYPzeMUKVRpg+/94lnKa8JBTgA/GXg6dr9W/JpqcWuewoJUe
      gwGSK24BDNJjloh89YHvRfm9tETc7D7+VLFPYiQ4bzHXJAdM3p69WGoGa2FfVlj5849s11kn
      2huAPg0G/Q+TgiAUAq9hSr6WuwureeyU6M5oeRGaDQy2q0eK1YrjBKnMrbm3BqIxXGFZVaJz
      Q1PbN1iiDSATk4r5m7QPT4/3PfT4penvzsiYL/xDR6q1d5ZdnVqVx2eFfHvXQx+LgdZMFVEX
      t9Rh0FzHnkhXtBkCAJjM9dGa3zHepFSXrkfGoTQp7jzvF5q+w5ZyTO0SIRbN/V6qSIzBq4wr
      J3BBD2YtcrSIoB/myf/dk/v0tX02syR/jR4tiK7J9CYRda4jRf1jTUS8jDZiNZNPG9/An884
      nAQD9ijyC4l6QHL/doL7pnJNh/0OQX3vTBNSm8wOVLRn8m4x/DIOxAodlQ251eOxWKO+jvz/
      QxiJ8V+l0AfliwcQz8QooR8sGyXyHNi3u017TpXOTbiWRWlSZiWCnZo8Vi2xQ719KJpIvlKw
      EblYxdX9IiilFx4sN7Li7a03RFJdJXqlckUMGwMAOYcuOdZOHzBDJamk63iUnJ36V55OI5yr
      nlvNewNTmFhuOEf7lT54H5BT72v01HtWz2RHcxMLHSeUuPwhzSBSKAK2zc6v6f33bvbvmrYe
      nXNu3OInCu7YJ94wNCTcvfaZK3TMf523R37VRwEN5D1gqGT84PpOYn/JzX2Dv7uPGmMXrxk5
      o6SQ2cwQyZDqfvyqpc0+OcpXcDZU58ViPw9lVImy5asOpB+H3MKrDZ5mkD+DBzNNoI3Fx/gn
      SfLJUAVHqCTH6LnMjXUudlqVqzaxMlvKuCoE1Ia+Bm2tZqUkf76NnLYuR+5FT98fSGGrtbEb
      dbRSYAMbt0H2wsrgcH96GULqCJJzf+/011AHldsMQn2mxVymtQsVwrg/W/REhInn/NAJ3hdA
      Y8nOUt8T3RU0vhYR/RjqjvfB3n8y0VeOalJ5CYfKnmPZzOw4aaPk1dAJWtwdJ3M01QM9PzpO
      3vFdC48G6gippSbygNUnKs7qLMqufML49TcSoFDQ2YzFKH9UITkKBPtn8bvITtjaR167E3ML
      WtZNjHt0rZI28oCSbmxAGIyrpHeAHB/JJYviJSL1ck8jCXDWgVSjJinC/+gVPaYmnZcoJLQG
      sU9maiETbflSrbrjNGG6Hl9L5lf6Jmw/OoLcY8VGNSgBlWBuxSsMKzpurIhZzd6N8mLzTsV8
      Lq4Huhcve1Y/O0Mpm9h+OtlZW6FcZAOByZEOBqXsPytOpczoK6RXhc5+EFO+dv6Sb1TakOde
      cjMZYqt93Jc4DQ2u7lw7iH/WWhm7hjQM0jSL87Ysd/+QnrQUdqn4Xw+We2vFGAlfoMlWjD5N
      50tAPOrx/ujRVgNxs6Wagug9q+E25xosY/MrPUxX64zNi3RZnHFK/fHBy98xm9cwI9a1okc/
      1+TcnkbLD62smr1ArbDZRaSVqOCrGAYRpYbjtgOobNCHPaHjlgC2aoaPY3h9aPoyonxi/O2z
      /rlub5iX7gr9rncRINF/G4Yg0zyDJ44qrf/fDMrm5aE+m94/JhhgsUxqdLIK6HsALY/xfLDn
      2CrW4onojiqpXziE+pDm10GHemcCCjrEP0Fo2zKaTEidpIYKEZwF+aeyOtbYSmkCUiq5NHvz
      u0LOIIUO0q1vxPkx3I7XKyulMn39/UdNSjcgTyQUhq9sHR7vgvidmlw3g2N1AFyxxxZVZTrc
      XfYcY1jJooigm/iH89d2ktrxIFjw2PuDA6QLqgm8VQuPw21psoqKFD0s+JdhSDgmV9De/4Nd
      Vm8nYhk79HIj9AU1dW9Tbt554pypPseIeHaYCi8AD6MBi4hpPgf+2vg108TXK8grLJE0aYFh
      w66pMgd+9xGOjAIyNIWSUr11YxSecr+Yqenndm3RSVUXPaOiriIQAjcQ0GKJ+z3X1d8g9J3i
      HtvTX9FIddyDY822p1ZjIj13SptON2+ynyIRmJ8ptbM/reEGMvrXObzEFfNgzdqJvHKAWFQa
      c5riZqs+Y+UkPvf8RDR6z0eSHSsobsqveSMcLcYF1ZKwg8pfxdvGk5oRa2iDo6OWgwQs2xmw
      PO8ST3WmXapnDOiF/gT7HGEcBqbIS+GQes5GrBHXRyDbqjF/oX5j3JgBzYxlmZ5qtdkXd2r8
      YPtd85SFsq21XXsMK/mcAxi6r4KVQ0If4lv6JMErCTBO0+QYEY8m9mcvh4chEm8W7y4r24bE
      KMZtx7zcQKAMmDfrWekcA3pslkS9Pp1zbufeIQyG6jyMJGVc3p/H8xfZ8i7TcaFpVwvfQ3yf
      0uxNmvG4Bgke1pbFsAAG7VQqq8F6pMI9y3jyd5CK52EUUVpDuVkhpZAusP0jo/HgIkiN+w3n
      4yoUwc2PS6oZ4Fuw9p5UMCoNAQB4QQr8C7tZnO3ctbeyIG8qmup/noinY/p7Vjn6QEBxLmrL
      /AeI54gyQ5iIA3zXFZ5xO5www2MP1tO05tiUHKQifw0PxD4tcVq01ZyQmcLhbZPOj0E6Wzu5
      ZSSMjc38g7GxiIpEFQYnWWoYEaq7M9y1RDGn5TrRy3t1ujeiSG58dhHmPMsMK/8fvhRmPJJw
      GA77adoz}
record: cAFYy9uofdP4RJ9rr72busTEKynFKDfQZXrlv4m3vTqUKb7X103pSAkdm5P/kFqa4I3KdLk8
  bm/pHwzdLomEwJsoUmFFvT2kIphHcuvxXGZrmBc67NCy7eYf/AwQBAqNz5hkjMep1oHNqB6b
  qOR5x+xpKhFq8ioOzrADfBDEHyUgu8FzPfn87GLUM/f7zMLn8w+MxulB2lY5I9BYKkU6bYye
  k2Jw720fJWKJGs2/YGk8J4BPPKRwvtlBUTQoDRGZK2LyleFGH69PkTf8WWt/4FOuC3anG49h
  Sg6OU54J3Yf+d8TkSezxLtoBboZm3hD6aSS79BaVt4tmFegTNC6/fK43o0NN2Ba9A5QLREIJ
  orrHCMtwOOiYfGrnxIl2+zYOMXN96JqNNx9WqLyIYWUf6+lMpKlZD5hOzWykNJ3bXUJbitHx
  pLN9Dzaf2BxTLANeknHWgW5ioqcINK+4Z+AeD8bupkAIrwv+DurOFci9SxnjRQSrRrbyocdQ
  KuwUOniAHHHZB/C27sYuUpu7ks84FJI5idDbxmNq68Mqvxk6caygOykYTIHEW+ci3MvQeBOn
  zEiXk4GOHfqvR5huTYuCfP4G0vaL6T3/od1tVCYABzUKXsudRxFC2vrEPqpH7XlNDF31OwM0
  mPPQyK4Ft38exdq2Q3E3H6jqnGGI6d4hBStami8lJVlJrjn2v2daXu0CJdI/oy3zfnFwcVlk
  OgUpWGDqL9YgxXHX5CipUyC/h7n9bfLVtGg5fCVsWTTa2SjmaWS9BUWLjNJ+6+c8PUQAkQAF
  1/UIPdjZGS4tGpaQZ3icOacUpjmvdFyaxhhsmZCEQV+7uy4z5GA4IiKV5unEaeOEfz7pMZFI
  gajcNxEaIvuccDYpCHRuLRBfKWnpy2Cg9Psd2d737WaskN24lagq5HSKL/REsRxdBFrZiPkp
  dRmq1LIo2wZrVITnULceA1VSEJy9PdjeCI7HZYyRMvDo4KpGTXaUd8aykfieq2B6F/TuxLIB
  POwYb5jb/87evgSXOmzHb4Byna+d6cGnEd0GJCvEopTOEnqr2dOrjwrPHiGETKhtywg+JnHe
  sPR4l+kWNn9P9Z2kNMgHx6ZptzaN8IdcMBn3RIL2CTbG7IJv4p4m5xwfS4hcSVbvDVWmPYjd
  FIFMGA7V+bR4WkdAJQIi+d3+GVTizQY+KwkDi0enNyqTYRdvPDmUIirp23eAcZ+5IJ1chF5K
  l1izmtkNZh8ce6wZ+I9ngZC7c7b0yBsFrduxcPdjMUSeOHOpR43H0yIHdHdP2eP/1dqG6zsy
  33+HXH1g3C2zplP4CQ4JJTJHyz9ihlDnXUjcpfKcmlPRjTgB7U4FIlzxOfO/94PuTFm2Jn7/
  TiY1sYBHvExZIxaEVE30BcGJBxHZ3q7Ucfve7o6eEVt2p/ig6LB1CLvKJA4xkIc3ctZ7iqPl
  kMIhM64YA08Bq6Xp9rT8FvfVyfN0gCsRzXfQ1K+tz2+oDsGIdhIye+Enz1hO/8e1WddvkNv0
  8gVb+374QIbfBu1K0wXVw+DVrMlHubA3yMKHV7DwiKKBmzFtJRGE9W33OERIt0DRPvAtVhyL
  QWd3OTF25jnaPwzNM3S413jiVUqWypWHrmHBFNLhLXBJ8+4TaLJ5uKZkBNbz8konoKpxynHL
  hT03VCGgJ4/rp6cZ/286/iw+fNS8Z57Or7QFcMfJ6EOB+QVKlgyt5p7LGzLKDKuSDVw+hSSc
  PnNLQsTSf1Yj/2PUzSxv4DZ6DXW+JFEjrIAzu0M/aTVcWOHga9PzdHcprou5nvvTI2yC6NU7
  rEyNRD/AKhMB5nRVlw5+OkJP+SVY0XLoUewN0LXUZ/nD62M2dt8gF+rEzSS28/POx+c/1EvP
  h4E7ZtjkMHUYb0Q4+1ynM9r87zpstpD0aHh2AmbDa4eMJ6vkFyZK9SGHaQxDExQu5i9Nrpjd
  daGK1jrwPoOO0tKy4QXKk9GC7yQCJGpI3uR72lXJ/4GT0AMWqBfmXDOfBwCMo6wFsY6FHoeX
  t4Dkxe0h+HkZgrQVoFU89PHy/S5xVpj/oM9t7HMs5PEHyJn2TOCENwhyVws1UTXJwwjeAyfH
  2F7UbzKXX74ZoqgFej0K7FYZX7N2jJ93UmVOwOpofQl9aYuPSNZ964lcszIzq0mEXZdcfdze
  PM1iVkI296T6BSmpxQ9f2ebnurI593n/s4OZRUzXIeTauSC0FlIJ33y1VzJKesf9kTx0lCxr
  7BobRG6HMeGUZLmYEK/m7VbSprqc/yabKXnTzDb/MEpvXbYjYTSwBEz6ivB5OU7vKu+4WwiH
  ARiDIcDa+4eVg+fAwD1TFbah4iLNIzajrdDDfXvPcT0Wgx8Zy05w/K3/YTyYCsTOS+ZizVni
  bCqxBj3/WRd9GMjuU8oJHbSkRSuMluX6BPcbQ1NVSTwL4cw2lUGvEuNPKngqapv0lFkemFZC
  IQDKEF4Y7yvBM880NuteWVMSl+60ghBmWhRk/+bqleZDf0UXQgT+/GS32oD87knJqUol+gad
  UW1s+DQNIKZCfrKWqj6ltLGs+LXE4P3l5ADLCyvdeSNEdJhMEHQ4iQ1nidKAFIOUY635W0zr
  YVwCDeROuBSvimtFrtLv13ACOQveyCvtJwYorhA/ZfXXUWgQ5qU/z8oQQ33ky9QR1J3+eroQ
  +Xb55hb/LC35Q9nFOcqwzOG14bdaHmPQbR91yd5Ho8jOav9lGMn4WEeJzGC8l9EVj1KIuSrl
  AkFgLJOWmwNe8sGYPC/85XWkWjH5kfSD1bBJP5rYjnWMebPtUNf0BqkK3U5iL2iFQbGH0SF/
  rDvW2a9/1jBw/ACxPbdz6bZ3U5SIeqoa/nWsT8srEfRg99CnNeamoNZVc75Zy3sXC4kZCVIu
  FycDkGLwOKLMUOtp52+wohO8WvBmr93hz/A7h2+bDRCJmBpiVIobWL0bjSgaOwrAu3uSqONN
  7sUfUn1TEBGZ0LVrDRxvbPQN0JkphzZoOcxSP5bFIVMyQ8wJF5A6+xfcFlbr51/kg3l1/ihy
  eDmMMV8XMhN0z6iBGa1iOQrkfKoi6skwvHCphKtag4Mxx2q3wdTGcG5oNJfIyTGEuL29PJV9
  z8v+AtvD0IFX59uofwClfbDAEvK64Oy7ww+GmGJ84UrabJzkt4WkSm7BBaK68gF1cD5GUwco
  kNXcTZPEN50y1h2b/tgagZa4u15X2NLR8nkK0yDv9khZnIPgHpAlJ3wmIwIR48EZWiwoCwbE
  jKlETkapQBIY9PYmGUgjgR6Jab4/zA5giEjsC9levTxkPgf6keUJJJl4xmtooE10zamPRjJ3
  LwrxWzjyBfa3xTJuwMLksKbXu2WwVoKlRArK78tXBd6HrQTZEZMnSeVSqSNAHVJ/0EzK7y0H
  7MssdMK6n4Di/DFywp1s7uGf1FJr7TrcbGLopxt2OqVf4zSeT2BYhC0K3maXBzx3Gygcb9TE
  9JxVWIRCSp/IHKlPlz22MaI/qvzNGjxbFY365NnsXuTIepiKJfIZG4QRyqqDSeVjmcXGNwWR
  JGqSVsTISllxl1XxTBw807ZAoLXLHY9vnVW9jH0xhWqu1VmxX4A4+kRgjNfsYND+HJHC03gD
  70h+ScRU0mCrbdQLHbEkom7w5quphV1y3Msc9qoIj+nYi/GIeaZjJQ2QwMML7+sxoveEZiR7
  SBOzeARcC9tLBsHhFXTyhCbwz7Q79VsoVZnC38qVBGYfZJtgJBxI/O+qooTFMu+gjVpMwTz5
  1B2Cl+yUpAwUiHDCrdYGx7+OjWE1hCQg/f7xzojHx9ZNp6RlcCymTcAeNZpg6pLWO6Y+X7ua
  5QcIs/6BWlW2Fh+0ZWjWcoWXtSDAUrb4eyAZtIu9A0YGmfMWrGtpy9lHR7HN5qv+PCuC1JvT
  2bFk63cW/GBMBKeEf8LMIzXr+3rUxDewBBqxiidBLvf93QuaPJBccJrgBtyTWJ4fDWr1YDOs
  IMc7FI0y7G5IpNd9nClU1nyYLmjcGUF98cvc9O/h+fc9XpyWlPBbLL3vj9XfQdHrYXtzNJVY
  EZgCS6xKbqRAqY4Nt63jSUIUK5PqXjiSpJjhtQYd+7PIjrGKuJ6qTFFX0mVjzG3suzMxB98F
  WtHaGUrbBnpZRSf5G9+XvLCIgbWmSb81z/13+We33X3THntff2iSsMXMensSHHYwLFlta5Ek
  eFPhhhp0Iu7qXsx1cnqwxbyrxdY0xIYTHSRvB3R9i8JwDmxyJaRduaqgOyqwCNrd+2kGMCJn
  Nnc8nu+ViCOb7s3tIPGAJvH/F+7OjoaImMwBOdTqYvPsgRwtYV/ukAbHUoBwsv01UPnbDphz
  +PCJvZjcLfdVxWb+Ur3lkS5wpvlKXPAlPTHbethTSDDZAQl2tSyL8HZLHLufbXVRYwXA+cXm
  bpKrhyffCrs7zYBxowjlVoFhR+qWyDZmvnLdi5/qSUlwbXnkpmnOjY2yWQIyUfv5HjJJGDdu
  jTUvX9nmfbpkuUgOZydCn2/tEgshS6XSnRCP3lmXkjOpzRjk6W5WO5PoOoTUSQIm0CP6qcFi
  lAC3aaSSMuMQbOfbmQiWvh2vU0ba6HBIbCCtS7Skw32YPVBiwL0ZCxqoTvRKBiUUPfjrcSXc
  9d4FmxMqT5cucZekzLedOc9Lh71uTMcf8xZ4HO6JAg0GXqf4RYOV/D04l3b0lxPAf3QGaA1k
  D+pfmYo54q95zhNlB+34BKL9WI4r3RDYO4EMvamObC5t46CfBIwDblepo8L3ohvoodqP+cJf
  GEWsEOlubm04+t2NrlzZRrqgV609lMpSSxdhEyZD6IVkPapaZHTpo23o+a/yvVmrFaeVYRhh
  8p5Eqer49Hci9/M615ffeVRKuDQFu9DRVfN1bwulI8Fw1t8QfLW9zwowFC85QVeRpno7pukJ
  G/DViqdXF2s/rwMYTPKjNSnxMryoytOtTnGvfW8L1cZYrgOSe2w4dYj1Zlcaqr0ISBHPll/D
  jOv9yaCbOWat5Sqfcg5l3UdE08Ty9TEhSM4Tk81EmllOKICK6Bqi5qmvT9GbS5xDgDCJ6seK
  ABVqhKIH/6rZL6CTwr+Kh0/+f+6lUs6BkLL6xW/WFchd0nPaxc/qObWqG28xvwuh3ojeiqHW
  am2O5XJqVyUECBGQ8Dk2ynCepP5D8ivlyS8LT7h7mByWYCY+GfMAYI9KXRgPYv3/5a+uiMXa
  BLL4Q7Qhx1Y9t1wj+IfDwz2si9jGCRQPl8sUoHSOx0Ov0fTFBodNV8xNiTLuW3vnVkVMIebC
  pvml1PBblaoYybmYArx0qkLvJFD5+o7MKgEKIY4gL8aWOb66eTrVGm73etsXXkNcDXfvxiKw
  FvgVOng1JdMA8zjBnudcc01BFh7weZDdc1Vn30f9Lzd+Y7AeMZHVL8a1Dx7w3O//bMg8zf1e
  gTfZFbNc0WDAteeN7DT33HPW4lPv+iqZGWGjNi6yMkrx3lbYRGaJhXTivN50ON0kKdVjuRFW
  FiiTwtggOlJwFaa2fA6C854ysljeoHXDYoNWAsR+JUV9K8npPH64A688U08aUCYKDQs1jdB3
  2gyNZHA8dNfrkpKYxBA5PSzgvJ8RHB27EQpJS4c4u4sFRhoGNnNKXj3v37jLqYAfE9oGhR2Q
  8mxLEnqkftFSs08VNe2Wxm3ie9wBuSLGBXnPUT0ZiwJfjS1AqJt31IcXDuYDAG6AnyVZ0o8k
  7fooT4+pR6msI2UF9XR+znWQRHjPClboETI8jjqfgPvXejfoqpQEszvDjVOsvOxBlUpmGkYx
  lGi5gJzuguCWEgsnZxFPCFn8YtQ7DGIEL1oYJnCU32jha6tWfch1FkzzJLmLAL2rg4krxbnI
  T1dekYb+knENWEfM3h4V+ITJRTjulZ+n0DHxiBxychKYs/GfBxlknwt/ehyLLEgnRxmOL060
  WCJ8odJ/Feh8tjvtQZdcbU94GTVVrSSlm4vVYRJYZPOP11pfneQJv00bUQGLFegUOf+yuFPZ
  k9SK+IyYymkm3AKhKEXFmBcH2bzqTIsgVEPu4o94/tX35FQ+rkWbEeek15IVr/0CnOFVcmz9
  eSuOYhGJTBkvT93pFxdN+yoCr+9v2mXoOqtly2MPay4TeMobWYuD/wPIvmo6L+I7yv/amLuL
  sP73QZgmaC9AwOqTEeq/TQb87eQeVwmNKRbUaQv2V8bspGFG+ibEVHiQfTh0o52m0W5hEMSq
  G+UX2Uee/9VHd/PqVbhpYWEGphPLykKoJd1qLvrefYZoMwgzLrMXuVlF2S7M4Y56ehOKjWjo
  JlvrQcn25jKUMNfW48VtJxdxMhIHuBDwtkOzYC5ft54ANiMynj5Li+MG19SVhSmN4wu7noz6
  j8iMjJup8G4gjC4TB3OR3nhKdx/qPUAf2mAS7iEBESsCFIvn6F4RvO62kFhT6j23gS+85f9W
  Wa7Gb7W2vfEbaHzqWYzqMVPiWOcBYZARvhFjWctn8MsBd6eFGjTWTKL/fRvsfD8EPYedNnaC
  Hik9fB8xKFV2vRMT/XsM2QbtQukSKwl32U1iza+X+CJ3em331bUaUOSWmr3hCTqShOkv2MS7
  DLcmTFxfyaILAdEUrtGbOsJ+nRszm3JiTHwecefziFlMv/Ucqz/Zh20LslLhR5/gDkIQ7B4O
  B309vcpbInhjDsvp/CBpgP9UUQ5DdVEdmu1uleIovMb3MzjjbC7fTXSqzVbrY7A67nAEzdoY
  aO4ugzZppS27UXXOkaONB6h0ttwOVBQU5QQmxZHKEk+w5us3YccV74usjn7kBCWIajO+KtdR
  ZFbJJGbq2YrvI0UdoJf5OeQpfHVjItsveHPRZy+kFmUN4lt0Wtv55SGNfgKMSmlQpM0s1c7Q
  NbBTYatKCXrp3qMsbwhjGGea3MUU15++PNOSo+N1avGdwpQ7h5B5CE+4YauCXvGklwbxOOGb
  WaVRYwt7sFHmr/pTNrd/qltM+0DdhrmvD1E51eXMMex+0wSCXcOZSFZVr+BMb2+ciM+kQCWT
  Hjii8Dnn6DvU4sdTEmwzh3hKRpIcH3RKeS9ZIY0j8eDk64rGXZbVle92LZND742xYkp1kzda
  IVOgTUsRcAtgLlyv694Hcmucbfe0lqv420igkDuaQJc1OCNFIOn0RtmjLDB6M4wNRuZ960nm
  c3/0W0xpdXxCn5nUno3JB+0WD7kQ3RWcUk6P6XFX2b0pyDAkRtV5Co2+epeOEpvy4TJ3xq7Q
  05ISfyx0QugAZI39TGI2RbC9+Ar/+JCo9WBT9ONd5T1Qh97jzYYDApqZ+tPWztzk+lYxyw6q
  63Mw8f53ynz6URNxF9OyADDZN+Gm7m/854mwTcL1qoN1qGUlCFUr2elbZP/Z4DrP7j6+jN/7
  6afucmG90V87Ihfv5S58Jbi3ywIpPDC15OelWO8dqaW13pjJ/tAqB19wX2+omFALsOphhmgp
  Y1Q/QrKWBY/vrZ3ULDSqYHHhPku7c+wemCqs0vpTSKhfII6Q5ILAsPEzdvOirgWG8826Aaa2
  FfHk+NCn+0xoy2PyAvIJ1mmsrlbpZ8kpt79O6dYvIFuadlLxybLZjGguAalDTdpZWrJYAsrB
  FKEmngToAQ1wb7pwN6OKaLD7tEETQI7YREWHX5IB9/55t2a9yIym1sNbpftcrqLN9d0Im3kK
  XsD+xI1alIVg1eq/5X7C/b8E/iUHs5XVUW6MniDf3BleG06CVr8HIXYHW6tzpLcwjgRHDGmi
  rwl8euu5TN2nejktAfxfDHQpFgpgpNgINxofSnTmZfYEOAaEnpbLu6iUj+jq0ylNxKDSwMNX
  M9iOwMw9BLv8dk2J+zm9FGQbR7ebKlbLuicrs4u92ZDC+62n9ht8QWwHmLLWj+jRuTyKc7Xq
  +jYwsIa00/3vDUzY73bMQT/MgzAVjMBsWVOdBh0tLnFSEnVL2LwTg+B7hi0QFt1oESd/XDuC
  6mEh9nriWj71W+Z/Qox8EVhPhURZ0C3nSlA1tigFwgEQUmdGLlZWyo90MMRnlW0DOctSAxro
  PCzn4DhOkAovZAtrnJrYvfcmYMwaGkvIpIMPlqvlj0tJ1JWf0v4J2j4bS2h7jT2rLXgLj7OS
  g6eGTIEbJWgSmQIzow5pdbns9DPd/kr5/OPRx/PM0MYTa9UyJlIPEuLj2+JkiJ9TsNA2sqJ2
  VJqO+iMX9OFM5NtYhdtvVSqiKHOT+UyZg4/TDNFzcPy92FTKatSn9NbhpSfU71vDiLJwO3Ky
  GzL3oLLdbeDNLjh530OMYHy7yHmb8IffLqMHIkXyaNx7zbwtqsJDW+PgPgBVrlbFtSL7mxqW
  r3Tf2+Q8I+WnZbBi39zmhKkTqtt/80O2XnjJ6i7IEimvwNCa9moqHA3x/c4P+9GJxTsNThMw
  /84hGvbEtXlhRetUGsNutp9L8QkIkTqT6ohalXLFRshUphlN3ThJX23wdZWX3imtmDkNiNhs
  miZ5CkOSY+yawQdnNn/u3XoloaxWcGm4X3BjaFkl7i6plifpzhros6kGKjQqHixRq+kl1E1k
  YnWGjT4Yn3vVTvi7nUGIB5Hu6Xe219ERzeUkmiAMjJ5OMzKi37kQd/WCK0egXBg/Ggyc4Bse
  pyqpmVbnWLjU4/APSPy7zuCOeIj27XpeN6fe4hqMIvMZtsQV1U0DMzhbdU8GCCwfhxdQ4bJr
  Pz8Yv62OdqcuglnpY0gSaSzt5/uvZC7IJwBLfsVgVTyNkSbToUezvqMNdeydBlc+EO+NZSKP
  VUgGiA8bccl5xauzXBnSiRcL
clock:
  made: '2027-01-01T08:28:04Z'
  since: '2027-01-01T08:28:04Z'
  due: '2027-01-06T23:59:00Z'
  holidays: []
ruling:
  kind: concede
  seats: [caesar]
  reason: a player has dropped out of the tournament
signature: 3c1af360dc4056129247d44da0d1a5f0ce7a6b694710744014032428931c1c153b7df90ec04c7cadf0f14730c898400822088e08fe65ceef010d6c721c292501
