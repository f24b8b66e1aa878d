# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: julius-caesar
rules: 2
components: 1d69ddb438eef2650b51dc24013b7394f5351283f3b31d1a0116d9ff3e13e869
number: 2
previous: 126d0fcfe523945f06da7e30faa9cc019d6c3d406ffc2d5dba576791d0a8b25a
turns: 2
waiting_for: [caesar, pompey]
result: null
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
- - move
  - side: pompey
    path: [Utica, Internum, Aegaeum]
- - move
  - side: pompey
    path: [Alexandria, Egypticum, Internum]
- - move
  - side: pompey
    path: [Brundisium, Neapolis]
- - levy
  - {side: pompey, place: Utica}
- - levy
  - {side: pompey, place: Utica}
- - levy
  - {side: pompey, place: Syracuse}
- - levy
  - {side: pompey, place: Syracuse}
- - done
  - {side: pompey, moves: 0, levies: 0}
- - turn_end
  - {}
views:
  caesar: {hash: 5b775c7ad5c3c85840a70fcb279b1d47b4c73bc8464dbfc3df34810885c5cb47,
    box: Ldyp2Xj8PJxYJxtFbQw5UA3syaeHbT3MJGGZmxbYxjwYrmbCH0RxJ44oP3bqpL06hxKo6q2i
      L3YrrGyyeQWwbRV83H0Bq0LZuBvQsrNZqg+QQS52TVJsLwque2hfj34dPQrrOudrHvjJvvnV
      RVtOwxdHcgmZssyB5FgwkA1J2DUOYyJISu+tpj32xZkjWom2xrE/1liLVWafbojcCPGE6y11
      d1+ujdz0V/Sa2PxchsCkH+FY7l1cLjWZBktypU70P7tfytKoF4tqDQqgSePOtokfexiSBMeA
      GT+eaTv2cMJrF6ct66DS93MdR4XxqBbkIfwVGE19S1mgWo6O9Xn3LLG2wHgW0u8qgOocH/QD
      DOl26zGTGcr4JbItRZcEPBpcFWvBflvwep4xO4mBdKvAXceHfZgTTFwc0qU4/FmA6mkWfOm9
      l1R7NK+olY1d8h1HKkGx+yYEi34AkTGHQb0A1AVxFr17GMBEVSWo0AWxic/i8TcxZLCGaR2I
      AbQCDUFP5TptnN4CMIQWLVPMtG5oda6tahUGN5QAm6G3gWIcCfKTZSdgfGcfpmCoqBo2lIJS
      i5Wtf3POv5A0eN+w9qotCi/OwXw+QhhVszLMlMyAEOX0zT6Y4Hl21BHrrKIuvByjELA/CcxB
      ue0kmnZnF9wgujSIo26Eq1BEULq4JTvfvJ4P+Zmb1HJFB/Of4tDwn0CwC0I2UyU3lxdb6YVd
      8lARJkxlfrNa7TV85cf+ldvYGU+/cSW0LdCtW2tmMvqZYc2+1uoLoE/r8AW+EOQ+Fs/R3tG/
      xlEax4rGi0jTp6AM+bEFSsKrNre8XXYnPvY8QApxVoslGZ9VU15FJCUpBt6kSAS5DjG7zmFh
      IUDhMxhkDfe96Zk54aWWsPG3shf1MuuI+dt+IMbKtWX1WYz0bzIdC3DMDSZz/FG9VPmSiHuQ
      3isdiBKZofIHtQgxpS6tJA+7autn9w3ycJtq5lsjhKsWqpdjAYk8T4fEvkEwzzpcHl1gERIv
      ZUmKrtn1X2EhBqXZVZGaBwuaNTDXZOX51zWiZ1PHS0m0dguEF4PrfONKKuKluEg6C4TbUCHW
      e25GX6m68xnK8a727gLPwe1euyk9Fc2fRfIU+ARlzA1CZi605Wm2LlY1HkEPJ1/SCyZVGJNd
      5pfg44QM7Ly1ijyfYMUdcBVQ7bqrEo5qMox8Mm5EiORVm71YoqLRiWveO/d18KTAy0JWpISG
      4NdMFu3IqaGC9C6I7MDmG91Si6xxuwrDbi4KpaRWk7ODzR+lhSgWdl1ahlb9BAQo2rBZoMHv
      omJmFli0uctPUNSIegT3NShlCNZM0Jl5Bi6RAqpElqfNPpGkMDoM3sIOJuMJy6BRR85vWmJG
      lnwhDzkXCgI0ZBRD1D0gjBT5LLCow1ms4zY0TZrvxcJBywrbBaU7yann5Z0xO1iEjKttVUQ/
      RNn9gGglBnPblKEltOhY/X+kEuAMyvc+1Ze8J6qq4nx24aPVYQgSYcwA+uUXifhtUukx004B
      1JpZyzPgLlWQQzs3QHyWg1rTel5LcJnQ8uFENtmP5hik/PpxyHO6T3f7KCtT9TK5VZWPMhBV
      tC4ni8dHLGxYLLhocJXT9Z4SL8KQzWlqalGtXKKnUSjaB3BX/sCp1AVRSgG28dG/cpMjYLv3
      hDc958rjKeKlM6CZ6XDHUFdN31vxchoMJqbjf3/iUJ3Q4uGoycO3Gvk+NhRP86j0D0BPAilK
      BYZhzHMFwu90raYSfAnx2gAiThKB+XWhddwhdriFayomnu02s7UaxgJ/YE2d63XAPHpXIm2o
      /GAAvKnHEtSrBpcvzWP2PGyZr7nvWpukVo77w2FLo1GBcrbZUBVjtNDv62ytWvsC9YXYKY9/
      ozpcl/ho7fsjrEItESVgaDkWZ8OyOhnnZ9LsA581yqpBRoDvH1wtuqly7k1ebknnyZ7fGvSK
      PY3rHEp/zuB1U6fbZ6badwjGVuMtQCl+QKxDKrfn9ilL5PizmmnJrD0S5ziXmrcpJzU+7tku
      Ll4zALSW9YsyQ+k+Chrk2n+y+7SRtc7W/+NrPT6vpIRGOrcOK+deVK0Q6BJOC4Ns3ag1fY2W
      SIzKBNnHotp+GE9mKZKNQ5b4DSpeH4gfd/KxoZ0Mz2Nw81IG8yCo8OSZjaPypqr1d8R4onvC
      205x0GeVR0fwUXjihVHHALX53R40wrzj9rmGE/R+M6i3TGzEFiU/ZEDNUsKfKw+TC/4AmYH4
      frkzeu6s3fNvB9UoEe2sLgHUgQuoypOD8FQvZLo7/aJ8p8rsnppdjhFh/5Ki4DY620+FPYJN
      cO00IO8uGLVdJE6muVCPX3HCtA8GcUjdHpmUplLKSbRmhyv8zM0XkcpstIpo0Ki1RdDDno0C
      GqJhdQhg6nrKCm6DpY266nOuNITr3KeaDp0KtKxfL10IpZLIWPGYEW6MoHJr25IE5wjQJT83
      ejBrJH/0VTy8xwIKma+nZIcURbXUZbjWbxRcFHjHZASsIHDChd/PAQeNyLQraIoWnx8HHW3s
      YAhm4UTyLS+BlABJgavLku0uWZtIvpJK+hqvE8HX6uacNqlPWvI49giHHnMdh04kP3ULGP0Z
      mx8hSOoscz7TdKj0Rxvgpd1DIU7XKyRokOFhpExRPdysRIwAer60A79HeY/+V7AqohE8+rCL
      RPhWVkmDWgXANC/lI7oX/D40OH1/BTxBoAjIscao2Ob6aarVu7Blhe+dwHq0fcbLTR+/3jag
      31WWXXjaMbSDVL1qFbfclTfT3MoiYjOxlTyUj7ThTN2hXnvZqVnR2QvK5mbp1lwlSwUfnkmX
      dW1hDXNutP/emCE8gmeGV27nzZeEdLwLyNgWAGfCdHM3ibSqS/h5Qoag+s2LPqrbRBkgST86
      ayTxGrB40a1Mbztntznhn+SGkY7DtxAUZBOrQZjcspNtuBqV8+wEOSBWpehVIpMqBh93EHUb
      4oN0YOQj+8ZlXOX2i5q9nA4bxSb6ks6tOfX8TfbEoLnnZY6DdFP59/IYFnwtdk8olgIbMWE0
      CMsIdqtVCNcF1n37ybQON41ckp06TzzYzzXSKEutdkXQUabctka0f5bgGN0oY4O9j89KDM0q
      oyOH/R35Kl/vudzvWS9bSoiJjeZiAdLJA1LEBNkNr2sI5Mv9puSw5WIqSdQ2SNOO+zLKOXvw
      AnKt1/6gbXGwrcR2UWxXIj2joAIq0OnukHlIgrzsgktnLVRPbQSHAmuEAHQN2i/MdZi6ONsT
      8++4U85jFHwIjm5CSEK7NZcV2O4WT3G7Y/T4ysJRGUYZkCSDSznKvK/UWU/gESi18RINWxOl
      udq52DUz1sn8XhGgnqz7EKHEfCeF5VU1UeDaVa5JPzOaCDssLloAYAOcBu2VYatd84duqcH/
      7iOiKWAycwvqeCFg5zoERCP39KA+2Wnu7Xy0fbOgd6igyUDdCVB7EPFVTK/VtPIdPL9zjmtW
      s2d5qQiQvKvApZXIxn1Cn2QDeCs7I08qoh+yXWU/uJGBw5IYOh8s/nwrfq9nbkg+52Hm5Nui
      Sj9cdbnmH4e37x07Td/9BXbfMbz5dhyOU9mbpnooHS5pLRJNeX/WpEdgbRfNM8W27Cpo7/T0
      8uzCZ1YENUZ/y8mWok29R+36aNxcoMX9T5WegX+oXOdwwQpHj2eSfYRuT85lJ1ZYHrOvfRRq
      2QSzwXipO86Tbw1TDWmwsXwDNeS09oMK9LtVtOjaADzeOAPeq242qZjSp0ExU5cx/7gnom9V
      PC62njHUOHkhJququDCQF4ceq/AUX/cLwnueKpZXVqh0lCQdS1lbl2l1XVGepkXPyICPL2Aj
      f6JCfxn27CrAB/Al6XtJghuNgoFnBkiMtKIll4MrYBH80pvpCWVKT/LxCWnKOS2Ny9+izJXB
      ddINVUwt9CmCQk8vX4ZoOc6PZXTlXUtX28jlgFzkzAIcXRl5omNoTDc+Pch/TNt/ro4FrYxf
      LCCI40e0SyXUB6/UTRpviDZHjQCDeRyjpRXiVOdmzG27FJoobawXamZxpgqZKckjHmqjtCYW
      G51ljabakIPVTqy8EpV+MzD5PrQVOiARZjdOAzyD3nc0k6aosxvEk7tuYQNyBalv/o+9AgTv
      cdGY6/rRz8kHlTtPqT0y0RaM85v4gI/jQSH9wqC4P+ZSWv9RQ86ahCm25UraxX+HX8FDvoVy
      c5FDpNQNTJx5BN0wJBJIAgktHllHSrtJWndJ6jcaDytyIjwYPtfumj/yaTVGE65Do3Yd7+29
      pcEnwLaELs1EUko69ujMRmoy6ZD6yn8BtSM//rx7OPcmzDCdAJ0/dvS7vYCJn0olyTUsK0UU
      vR1gaPbwAdOVuooh65YwJqA5p43i7R4KdXNRq3o2OzCzO2LwkbEtFLI1wko3TQjES9GC3Ct4
      RwNROdHoXiCod458KY/ghQ8wC/niVHVT2Bl2QtY9bElO0dnX+u28cNr5UVmW7CM7grx9GU78
      JPx6bKUvi9UYSTJssl/89/PwcsT2JFuTJ/N2sBjWjP6c7HsxjPJsSPsYpey26k4CDxZgib9O
      RGJxo/+wgA3YctrXZ/h8SbSY8pVwtOPMrq4llGjSMj/g22P7hx5bkmf3YbHzZmqqTjVirXFe
      uVKZAsnGfP4B3ByP1aaFBCbglmFmF/wjHvv+bJw8fURDlw9NOsY/e4EqVJk=}
  pompey: {hash: f440e19286d9f4ff6b032a6ce11da0e14dc99e0e3de4247387d0f79b60b86273,
    box: mJwA7Twdc5IzpM7WC0S3gnpWi4rd7nRSMEySmkLo2BhDAwQzV6utv8ZmKyvnOGn0KNWKWFn5
      dC65ISpHLr6QvL2Tg+KS6H5dcv5JGFrTls6h+vZywHyueYjaZYhQkewt/VbqMZucbIPiCJq7
      3hkIf9QOXgM9qhWZHmQS9dIZAOETiqOvamiSENVCqE/C72tXVWuh10aU+VylKfSVXEz/9wN/
      BaAWkjZIcxQRJ2UKGFfSyo2OUTM0+Ojh52wlNQNHy2N7BMz+BUr++RCFI0MIA7LEieyThUu9
      3TYXTOARjgfCdZb7bR2GHWKlQe6Aww8fEwcOqF98VDGCqH8uGI6T3CZhQYXz1ZEaCwO56au1
      p7vnD2Ww1HQwymjd6XB8Z8IMQkR8chVGrhc2SUVsOH4nwWu3HjlOrlAdt2WjaQijOktIM9CK
      1UMkT1h+zQgXNOrNRdcc8ckFH1fqXMfc830IJYTEgrQhN+hu4U0e4DyPuuwf9W/87oIVnNM9
      mkOiClBpOcs/r1XHQZPVtfyGpwXbsfY0vRH0xj7UCMenxmQXXnfAOxcz303j0tBNBYAYrD2c
      Ffu++ML+b6oZkyakWp0uIQU0j6uhiQ3eWYlM7FJ+H0toP23sBRDLXwTVsN0TVCqtf1gtSXkS
      Th1ykQd2lfsWtnt0VIvjVOV7FYlQEbcUt3jDaNRa0EMV+b4p2AvfwuQ4/+bOpRc1sNGRt+MG
      Hn3Xb4ADS/MlqNuFLhlz24qz3bprEJ8EpbI8XL1uDOwCB+KUQoFQ208Zrn4jFq7mwRayD9kb
      O/oy+S9N0n3R6tqzZjSvbuJquFyE6kpQ+gSGU//ELnfU78lKHOzjDqvPzPrLS3k9nHK0TjbH
      nsZ20AmLaoUHrYud6lLwwsAtR+tQbcypfZG/zu0/EaWEDGmj3okLu03noax761POyuiTtZc+
      aeIOcYJ6xQKjrgtTogkMJPBEA04R+xbj0LLzDnKwvJOBFEE3RRVOVhYosVBRmw+AdwORKiHx
      ZLHecVo/3E7RaqNvtFcnNML3uqnKgekKVF1HjPcVuQULoeq+QMEVRBvLsGieFCh26ncSnpS2
      012SN7E4H/aN2BhRouk+aV8XOi3iDCn0i7j6qZ1sG3PwzJwBUKbpO+wpKOT6PQw4Vc0+1NGi
      fchJwOKWvyZzquyDOYduuW6/lhWTXPUelz+MHvfoJwnloqZg9nINPPpJ1MgvBd3vKr5k05y2
      w/kqn+Je1pqOXRMt7+bnX1QsNy2vmxYB4WQ2wLnFhdvdcfD2v4REpGPiuKFweh5wTgsrqtKr
      Q1klCYF66sW+VGE8hzIfTaYVSD7m0Ql6CBYF2+jdEFZQi1bolGYBZF/i873Ozs/cfCpohe8Y
      aVlOhYIt8D6lZPxgxUwkJNRp62H+AQfF3VyWTcGsxfcgQ9qcSCdTNwMZmPC/fQTshW5qMQ6/
      ipo91A411esHVtMO27OlJBEZDsXeUVOUAB3x4+b16fQTKu1EeghAYD378kfZ0ai3tXCZrHwH
      JuWMMvSIjkbp6bO09akcy928dGNpdxcVHppzfczmSaZrsMT8ZxBpiZm/vrvaGGpexIxffDlH
      D0ln52sGVYjf8RT8sKnknU9bapdqLHObXjQ+C2j6ng+0RG8tBVXSfIREnbNGfrEywB2CsJ+v
      6PPJYeVahMMbBcbvUxXArY0Tk5ZnAoatA6dzgDBIyCcCmD1UIk8n9+p30r7DNW948JnmpI1J
      mavLd4jGQVz99R955Cby4u4T7xlQxxPkG+V3xKVXMMDm7vKXkdVRuSz56uD0ek4nxxS4OaPj
      aYME2dOCXw4Benjayl1A5kFUagnUpnpJemtEHSfVhCFQm/NVbbx+cI/48BvJFNOBnu44ZPgc
      +GLBTHJJ9Iqia5qYiD78UqL5dmY4BsdcZqDXmAKOTtesIr4THgm4lHbmVgpKQIEavKueQiVd
      stvmYyub4qUrn27JDLb/kNZIPvvrMzpG3ghg//3CBEfLzcK87PWRQtHfFA9L01hzMhSzvVd2
      YR6CUJkUv837g8X6yVRClvLDAsp4LXrjWfL9Gx8pZx5qdowMNLhNtV0ezlQl83wNEyhl925U
      X4gUZST+9KdtBZjMGFqJb+3c/FT+2ECW2uNYCixeNk+OXieGXANdi0nPse3sGI5exDRlCCFD
      +ADgahsnsw3FlYURSQJUkQt+Z8o+M+3LWWC6fT0fa1Kx6c8XcTcq3BN1fKWGN2P2Utzdc7U7
      vHzPx3A7tD9osO1K7oeDyh4Qh48we6hLNjqjr/xUqpsIgGdw6M/X6Pt1yXagNL7L0IcmsN8U
      xnizJFHWcNxaFTN+rFZx3Dts1zSjaY5gwFapir67wbBG9RWhxZatAy4AzLvL6rNtYg8dnruS
      TFmVUGVTU3UffZo+8jjICqFGJKrxkHS8rrHEtsuh1o9YvWfm/HXUV7vgfhG2Mkd7fVZjExT8
      ZbKNhB1qwhSiyuzVdgRQ4H8ZOFTyS42rQdI9YSmvMdmgmFxVBkNfB/YCC8n5eHTEqnCaAStj
      zLcq3iht5B1IA2lCUpuoGyiGplbQE4B+ztbDSLkBiFxYUidNkroq9s4ua5Cp6nF0f036LvH+
      o4cN4fYwzB3fuVyER8FQ+iF85Xl4lOS3VHFmTkDP2XERcK6jWep4WhMbhGb17Nqo1OznkTWj
      eEU56Rz2f7kBeL56KM+9SZTDjc1dwXszL1ZrkAC0Dsc8aCdC9jAg2KJBg/BGMI+KMIJWTnqk
      4v4T96vC4gKYzPiP8d++ysETYKd+8mBoj9QN/UOSMjL1+OEXlchJ2klHDk263zGgZF/EX5Xs
      vfz8NsOlf7Az+ao6ywRsiK5AF6WEHioOQgRkUZYvcdbPFmNYr3H1U9fMyWg3R1gYY3GPIjiz
      nMBmhpNOWHV7BnzQDrsiGkZjSmtKhuu+cAqs08y9ms5pylaqkN6AP3EX4T+EOsMtmleab9Qz
      v2+0RvtMVnWNIOo+zN95JbAq5zeKd4EFhsy9c0wtYnIOs3htgHDnA3kPgm/cOwV8LxG1Weow
      1t1/hak2B5aXd/0ilca+mC0UdGrmtbMNRTQeotVHTGtSal8+BmaeCYwA4voODDEoH7yK2Uez
      MNNGZJAeAQqH+NX3nk32Pj4jQRN+gAFeK8+4eS6Sp12WUaI3ROdfDi+md9qZ/FcPo86txP3R
      ntc6wgQF0P8StM+TWy7vqSdeb7a2+cEWzn+Qhq4i8xIchA1aVSg4kj43KeNQUu87bPsd3y5q
      p1PFXG7FCL4cAbqwS9JFe/9LemcJNngmr/9UTBT0vet9FOvVpKUKqmFwCvvDf2wSjsZU4aNt
      Tj83d4+82Ufgfjx3CBnnDkgebmVU5WKtoqjQbp84/kSMyUmjnfh5ANw8go75Z3t6BJ4xbGy/
      9hriQQQRT9rBgBz3f5qGjsuz7NFUoPvGeB0xT3nY0ds09zMHgA1eCJRfIIPAhNW/7cNQtwhH
      0PmuQlSi4a1j/mC5n/Rj3ZZRD4PlGLuU7JBtRRmYfGGkukexE4jPDs5+ePiACishl+nk2b6X
      Y7waMdgQmOV0wudKKlA/FP/upGfnDnJbyX0ugTDWl6r5ic9zOgi+BBm3VqIeLWKTCBGsSVEh
      W+j5bKXuSTk4XMqr39omTTr+FQbl+CBl1hhh8FVGUW6Hl2SX8o/CT5yBJJKD8n3wfg1gAEgb
      vCCZ0b6ZR0yIS4eTnnIGP5g1qzoBYT7mDACB8rbWv2UnCqo/waGnTa6QLKpjHEq7V0GuTbdX
      GRaIZ7yH9lLhUyApIyWmV0v6bAhi3IYNi5L7KY12UfdMC7oqWSvpVEczhUypE7UGyMRi8bvf
      g9uSoi0hs0WBb6OzSswBs7zUg36v4aVdSyJLlZOuVzO0HX+JI/k477On0ZeHz/b3V0taf4Zk
      i8sFCa8ijtjMrIZzyEVOBfhrQvYBABXodtm+M7zluGG76yyFRzcd1TPRBAqaoy0iUkLfMZzy
      SPxAT9RmFXrehgAHZbQDMjHQXeRBpRh2lnOBEfHFa14MU8fV1mixIuNawQA1R8Ug29NeZZGn
      n6CPjU1GLQK8bsPv4/4K3nxkj+9t7RXJOskyCNUaT4zJZa4OTWUNdx5B3fLhPlEt45I0/HHk
      ZdIi+rdaIPP7s27taRbWrpPAz35WzKbmzCTomggyrffdAHbaW/EI4PATTj2rttZR9WBEjFm8
      XM7ob2AtcxURpYkLHQIHOPHBiIpssAcH2hRkyq3+w+DLwqi5qm7wjIUzfqAqmJ4wt/EdBs3B
      SMp5qqYM3HsCg4vw14ygtY6qeDc8rzCIMZGowcaywCVjbPeIy8K9e9Q2WGlOpiWJR+OGy0hy
      UxM6bq+0iSbfC6oQVwMGkNpeSdaN28uzbgV78v0J+kdXd1G2yv4kZVa4HebqYqHPea4bmuZB
      IhKi6DfO}
record: Vx5cSeaHNk2JdUHnpW01DHCaiSPysCLsy8uN2IBseVLFPGCumL8XjSp/KBCFanmjcXAdHAob
  rscpavgRvskKRF9smevzp8SD2pKSw41WFogiyNEIvSVqNCx5/6FiOcdbYI+dKbnAReKfZc7R
  O9x/hkWN26SSn19fz89QS0b0LfuAayP+34rhb2pJ7ZJ3xS2sIlVooznSDpjQTV5gdbRAjVBK
  cPH8rax7HLcIVzAXSW47/hEE+ZdnOuCiu/ES9zL5suP+KBZAVROB36Gqgzj1R9IEmjA6lzJi
  +XAa9ez9OI5+bJkG9GjS+4xd/H4K9D3qFBcDJiHAfn11mvslKyN7//4ffEO/fvJX6H0LNovR
  CiT0Os6Gigxck1k9eWbMDIgiVMruwTsZrEOIR0Cp7cKU3GjqmJoewBVl+7wKILorS1hDSvKT
  LtSQU/PDrIpgrucn1zGGUMyozZV1FxoJretrTwAFE+MYS7/E/BlQCCUI18yl7K6Aww+WgGUe
  nQ2c1ZJoCZS5tyXBwnyBJaBR3FCvtS2B0zgIhRbxZUwG/nHwlfgR60SljszYIpoCXeVfrQ/z
  s1AnxJzEY/8ugxf53qXxvfE51MTNo4fi2CktZtZ+slQW0UFjybfQlv6mZyM/7YRTJGfGcGaf
  +MmhIU2BSnTiHxF9h/IaltRvqMJaLEd2OwjxHNi5cqmFGjqk/H5nRazCqOsl7pXaL2EEnJ7I
  DqkcAUP6BewJAfpaA8AhgK7rsIMF18s8eXBlV8rvuZYJjzqWhLSRddz1DmjzLq2vO4zdIs5B
  1WDK314ZXBi1DGV9zoBraE2+RvnVmFTCFqH3Pz0P3z+YBs39FOEIzQdSQe83j8Ri7rvoL8Pp
  4CHQEygQGPW1tZv8+7haf53uRqVhusA6KiBYw/b8UXEjbb3Q36oyLBUzmn/bctpi1B3Ljn3G
  Sq38mgG9xpFgbwBHEIuriBcbz1R6uOgaRel+0SPDBurtrxHfVZnH8T7+PIudfn7/68J5rYuX
  gekdd7PSpZLiKivhsJeuMVzRxHhCk9b0DRm8pR2PiLCdeh3fofqDcfgleUG505Ub0m9jNIuc
  GKQeE+cuUBRIMu0AR0sfqPOLMq2EhcFqflxtFeHmRTA9O1Osm2/nvRhEM6YjaitE+RcooEnt
  Lt3eRxpt+08S7cuT2YpjLyCpx6mODO74QDo/Ws3RrgwWVuJ0769j4zN/RlrLuVQ0qCnZ1ngn
  UUSVN+/z2LVgB+Dq3t/94UUqEfYYaK+YJJaZw2xexPOM83P7zFOsP5w+/LUbQEQNxvR8WN9T
  HwBAksdDPUHafoeihjRtWQtynsWNOybllKsV38mm0stCxqe1puXLhaWn1NCawnow7sG3JG+q
  sPbh1xiyCkSvUVjTP+lYL83g/f295QjBDCBsuK0m6uC0D3n5Jb0huXDZwm4HGDOvp7a8gITZ
  FzVLV+X96Jm+F6VI1zy5tyZ4AL4xS8h6GAoVCBKztKdEWQcs08KLvrFudwKdPXavde02OY52
  4jkwa+s7OA4TdWiMK7lXDOJBevADKV8O+qsCGFeOpU+g7dMc/qrjej1aop9AvO0xBxt75Pwi
  Bx6n0GBdyEuOeHPH/KsPf2tv4WCnNLA6F89bju5rHSIh+ZHWkkvPuW7u0U+1WnTElarDddT5
  NbCTX0gQJDLJ89MahK7EWaI6Ygeoxmm+Ms2qNa1dg1cfZl9LHPwn/WTozC69unPdP+K0ehsO
  pHwlPDjljuXhtmoiz4bVGii7M2zxgM1g+U/EVfHH6I6xjV3vYCiOgqiB7OY4T3h8nOFlLo2d
  CmEGomaovPIL17hbbKN98WZPxygIw/Yad3Tzb8fQXzTcoyFaOWTZ72Qk892GVSIlbC79fzsk
  KkD3m8X7qlsEO9Qu/F35gSXcEDY9NZSrwuV7W+PAglghsFu/g2EwHlUqjxvgHJs8/MAD3xu9
  49QhQN4Cw0DtBH2EINxDFC3K4A/dKz1XIrDYJi2gaAuvnETIHzuqGQ8yWAyyLB7bD0tUIWmI
  /ihqIlfdFtxbvagDsGnyZBtifGFuson2Vsd9bRh3odSI49MWNNjqZR8Lgn4V+rIkYLIxPIa7
  oDREhyQIL9fpNUPX4rPoihFH4DEhw/tr9O9i4E3V5yLvsoa3aw0lSUQUsRdXreJFV24aa0ws
  JNnp1LVC4e8drtnK9TOtfiIKZ/lyg77dRdVHKVdrEFBsAHpvU1tOPUimPCha5GEN2/qw3egj
  DzWurKtJWaPpjEzlA7suXehE+tzQlZSO3qrxdIPUX8MocmY0WSBt21C3mmKsBbgku1vugP/h
  pD3AmI+PLN5dK705lNNf1qslB78qwPkB4WZaLbutAL4WyZGiKfwYExfWQmF5cJbwo4kDJ95H
  Yv4Cd1hh4Oq6FXggGFd01LSYvm7KwG45+OS1Rj0Wmgsg5a+7czt1Esmh2lAFPCvHV1cZhnE9
  2h2kmCbhR8Hai2oVjkPOFjFpyl6982e+XPUHIAK+iEZwYGHfp4QVG58AlVSPuPyAHZyS78Uc
  Eefsxg5qy/agmldfqMNSb1m/H1XWDmxopOnjvuUBIhRbDUqO/9B3GAhwsuqnC7vWP3eHl3LJ
  lgJcfJOLm21id34usPeqscfwwXNOY5xlFe77zpLIwvc0tTaLvNqZJAqSDNqTXsEbpEs/aQvn
  gzU+QlELqF3h9TbZzebH8aBYGimq9trUnvcbq0pzlyuPoNnKEd/IoKkn43AKETHvnT1/S0g1
  acrnD4ClP4jPUBw4eorgc/4IpCpvSICj6n28GySFDwlCIQLgOdcCn1/IQsx+anwzFT5BbOKe
  dsK6fRCRIVB6tfkz5TB98gwaj1DFAfpUnQIOarqIyMWbepkc9xLXM1xUFZlj6uRXAJNpfoOr
  N8oUYqrXBJ+NlDaBs1h+s90Oy/I9v6JWibBjz1zHRTuathU9thwdRM2YQL5JUpAlWVIUBfNi
  Pyie2J9mdHTaM7DpEWC0h5EbJjzVAdskSGLDLryYtd9nIehQyLJdb+2sS4Kng7aI4smXa/IA
  /q0vbXAmisIAB+fKdRZ3Ta7giy/VI8YF+z2F9na0ZcZTLfGUQQZ9Cw6SBLCKvF8L45F2KaXT
  LiwA7XMobeQjweV7n5mrDozlqOqtIgrI4KRPYkCLCdskvDiW0hvtwGfjHtkkFXzti5L2wJGd
  Lpbv8gxe+VQVK1NfznWYId9VPm9GEniISSKgEUf1FL2NdaYteSuWgwaMfpWeY7ujvjCCnc9Q
  gLmQ4Riv7gT4UO4tGfQDvi+4L9OIBOmrEZk928cZUC2VVBMnc9teksadgtvS5WO/6xFUkL2a
  1QqPp7Na7EwKy0ze29osbSDjoNvmowodmeE9WxHE6+I9wRrk79fJQGpu24hVtVGj1OsuCH0Q
  bIFALmrIXCdWPpzGw+5vWHY7/TpZ29EojyNt6fEjVx7yQ8n4LKfPLQpbANlt2udgK5x/30vj
  +8s6vSfpz2rM7LmfJpNDcWxaGob4oRWbRtuLnY4ZhJnL+JL1zSBdhvEMswbQC5QlR6QW8YqM
  zGLfIPaPDv5b62YoqroSzjNIZgSf3CtCdR8XWkynjwOGlJ54qF7XGGmUUFx6+l/1YwrXOvwB
  kjRx9LF1QdJDDSJJkxaYfHJ1mJmuR/v4FxQwyPavPHj25fRLhtp+2w1Rl+xyoW3ZcGEPjqOB
  YFI2Ka2GHoInrl73JAzUtTJXnvEVZx+VanJBNADO6YKOCqH3VLjgLgY3BMZ42qKtEeBkYgiW
  nqgd2LSM0UUh8uiS/EfyjO7YMctmDJTQddPJZ3I+yhEgOOnmiUksFkrFWCZU4dS3fEeqJGHV
  3HSsYyYOxV7sEWQkUxaX+1RLraFmBvrdiRbnWVnnonStzKc/7xK8w1gvhhXjKIuqoXDSfMMO
  G/+91mpOC9MLahG1jg0j7tpan6EmWNMKa+ZA7ftvqVbly6PPDrSJ1S+XDHHffyNohat1WLeC
  23HH+hkJP8OSlMd6gZ5eLI/rMfekMirVBE5HRV3+j/0RTlX+ZkC3KKcTdAmJvm5ryeN7+l9W
  1RmrKhZqLVyocxyf5dr7ipyNEuFFQ0B299mtOvmeHm3aQ6/Elx9G+iMbXmtrkJ8EuHGh8kBj
  lkin7KiGgp7jMTBdgWA9OG2CvPOBPePjiMm5SWsJJpxtfboliHcaj6uxo+D/Hp3y7WIPEN21
  w6ZjPBJpXhquMooMGOUiFS43Rra7hZJqvs/msq+4dkfFdlXNOUddKj2OMH7wA/MPEVjHwzsg
  twnCvX+JvGmYmrwoBhnisFlPpszdRQ13mc74HVo2Fo20pCksTxAfu39ptlY23eDKRHuLqjeI
  39GWvedXO7yr3qKsVK1L3VSKJgvR7Dvg81Aq1jyT9bHpwcf357LRjt43IAWCCbVI/QpFyYqX
  DtL/ey6d6YSC0sNueQ6Iv1ayziipA6Mua7/4LlIwlnGIz35etns6tJ/i/wDgZO8WGhLvSfbm
  QJoGu8tuhFkqdzS1Xd65296NTxLjjEa7p7/Rl46SIv/MpHUxMeqsocwb8X1im8kqrmuFsWWu
  c56vQu+Qu4EafCYJ84dDWhcF6FLhu0joQnyCmSScNTfY+WcPUDHD5qoqrsD/kAoopzsutIFM
  HyJrkF5I9il5KrGfs/UbuwkPfa8rA+AXerVjBCTpdsQUHryZOzdN9W5AJzSLPncCzyNbjp35
  VSeKOOJYHA8vW850bPIBIyQhN5VTNW6/0m1eitEZa33rj2eZShvUMlDqI8AoVYhDgt32Kleh
  Wp2OZeadBDoA2+w/Vv9msNkv922SYIK3kdMnOg1T7zSPLmnIKm/g8uVt2f1MDZo7Cjj2UD47
  Rjfsdi26VzhhcYI0sH0F4njUiVor7P9ys5fOeNnYLei7sH70YCebl/M7lW+Atuo0GZKKeTMP
  uoA/m+GHZHl17rrDqWzKufkF3ikPRBYfmyLjNswHyvXg9pXLxFt5ohn2nyRc38VHtqygvn0j
  L5Yulwky2PczRuAw5GdNHI4G8K5PybeN1tyA9PO7exv3gM4Wy+MyUtkjSkLuFLPgbHVskyCs
  02WoaFO/RVt3GPhBwzqfMCWrgJbREKQOsCJLuFjbZtiOBStI1j34dBZquJmjfsrLNDjs2u8i
  TwQh4VMrDOMuf/yLgYrr+xsf2mde2L9M8rNAkYrn1fMcq1L2znFjJ2WwvVdUj5nQe/s/ZCk3
  GEec9yEoH3cZ4OQCKfLyHSyWnUFGhB4bfRF2J5TUiTsAJigxBSkiuCqyu4cwZfmnROkJ1P/m
  LH9dJm42fkuFBhCvQhan5lA0B6dAO8kAaY/cq1B8u0k3To+4Lj+n/DgKpqHx8EjasplV+o47
  jMI7AXiXOQUl2dWdqhIXjrm4OcRFycglXDZu3MzTJ7+pTNNKM6cv7HDYbibuM/f/DXHeSKv7
  2UACGCQRtlmtbbC+qF962mK8ElOwSE+SUfm9Zw3YjKuJnVT2c+6I21zu7wceiDBSK+KduTqM
  rC/HL3+iKc7r13Dv2MxDZvjKNj6eYEWlug72epDzKMYDeYnNF8L6GdyeIV5ja3J8tkVUPl5X
  fZiQXOty6oLNLP36R2WC9OOmFB1nvmcga1xXLqZlZ4bgB7Io9QXWQcCX6lpvh9uCkbHivsTU
  YD7QmVnG2CB71n5XWOeYssDLfP1p77qfuarXliZL8u/vp1RwE34/TQ8hrT0STubBPH+4yNty
  biViWHtyzpeHxzW5oDPuKCm0l8vus4vIQ6ZSWYjvCICAG0mGySNIV0xj3CBCaq4PwmCqswNe
  lmrLuJM2BaQzIPq5BERfYYTr9O+lI6llxB/EoIE1rrZO2e8peR8zNMYjqnE5XIDkB+QI2Zcm
  2h8bi0Ep5aQiqTPbWPvk2RSz3E94wsuzqHM5+7llGZmuD3vozpKu1vRO4047OyZc8h1qDc7P
  i1toV7IR/MATKiIlr5ZlDdz40FjV9VjZbJQ5tR/o/0wZGs7QIi9BzDvjx1Z9OTLoCFbjSZil
  rGhSUgvApUtwB8BznX5DQN5wqbAztHX/6LT83xdaDirwEO6+h17qtBHNJam9WARx9rWCr0J9
  2yJBWNaYbR8vePYSrwzzXRjNMNmvwqJsbl9MXyOKfT+v6KO8rsOp0SC5HPGj1AkQZJRRqXqX
  1jjgoUUgv/qDmU/HEEJJmAPYU65ra8AePUw87gM/n7+09Xb8uBTBBNHbQK5ZyHU/IbFDlWm+
  leeqwzUVjxxAav0pcjh0dGyCMsJ/AuHX3Xm736UW9paZ3Gr0cWVU/NVnePhB4AIU/aR+uSi4
  eBcrMil0GuprX4HjrACO53E3CBdzi6rkBCMs690STXGiKEVzHcLWcYsMGH2WqqztsZUeBnAu
  dYTDjC6a6bX2qmIKvLmXAPYNDSmr/QCfSk1r8k0sZ2z7+qLyUOn3Z59V2GaXqNInyLbk1yeg
  F2Q+7VS6uHQPt4RvQ/qBdROiT+28hqLAALdU+iYF/CrryD2cfZp1FlDbhg9rWusB/CZgVRPw
  vnJq6RL65VMCNmKsAe3zQRkyHRwrX21drSnX5K+tsRbqkh8/yNENTQ7Hxomna0wq1PXijqWd
  SUsb7PAMEWi/Xivj/Lw5uFe2GZtdq5qV1AZBFjB7XRRdHWYvr64IPLd/nT+8qeEiPkyNDg2m
  FRirDCPc8KeoRPzLzK9nbnx/aIydUJih+ARs9Pm1v+7HBczD4JXvV4PwIm05TFcLCy3L0tow
  Gm/SlM37zCMIJksC5dyiY7yNIOPMfVkvHGceHc3JbKBibBJldn2HLNEKTAQPvtDkHgjrQV3e
  3fTAzuhTs7N1xB3lk1munY3yPCjv/TkiqJ95+uAZk20MknhzjEFwu+W4Fy9wloF2c4Z5XiVz
  lfau9huOyOcBuLP3UX1HxyZpaQnVH67YBGydkeBCIqkLlRlzmWzZMuDHN3JbZ7G/+3zLBNob
  YAYL6Ws7qbUK/1w3kpMG+a5Wm0Ts252/nU/lSNCXjiyrzkJAsxUHhplrOdjIvrosTVI4DfLF
  qWLtqJ7ZlYhg0s93eMnYId2/Tnscbp8yDZSPCUzQpE8r/tQ/M8Ptxx0tJ1A7GwzKOT1G/oTB
  +cn33alayvcvZXaOKdJOWXquoNq4GDalvNcC0s97lvBTg6QcBtvsXTpTs7eRKADsYdKOpO9e
  gvlJ5ncqDOsFHTOm6x5NXg1w7ff6jnwLpngjZarJfaBnpA/pe9CN6s1rBTSYJE+TfZNPAOHD
  sZn3Bansrh9IhNxKhnqbfh5Zn8dkxHRUrUqQz442cgF3hFLy6Zwh2aBptdRUhVmB744OA/Uj
  dyBnGcy3dKnD26/PrUWIVvdsnhd9ZfsSvXuIll7VXLnR/hw6xUaUTDQAdSkJWZ12wkDHla86
  fxUxfubqaPpd9Xv+kf50GygdVVtLDzyLMck6sM6uAsWDgBD6fq98HgvS/ShdlwJNxjAKpfVU
  48qCwTJcFKdh6Ur9F9HOFguyZDpwRI47IQNK/WNzXsz2ywKu1TtnN1zXePiQUuqVZFXleqpt
  VFq6UaBJMIDmWWGX6S9K0mur1qnuuT6ulxDWv6Pd7IYQ5r0U7lf/FNWDFisrTqi/RznsG0rO
  yoYxyUNQjrx3LpbyJX7HYdTl4qP8J36e7waa4Sp5UOThVdbfXXsqFqWjGUq5VwuAeA5NcUEI
  MMUaKAlQyN8nSsClktnU+gVn8Tcam3u9bdimrpf9bwWrDEGjt5gSYdK7/vqOey8t1wNwqD1E
  aRy+osJdh/9/lQsBTVAZ/EJTYqMc5ZSQMy+zN9OZCMMUo7AEy72+4Hk+aIqPkYt4jNZB0I4B
  bvpTq8ojs5Kgf7ULgECAycwNXeCqZcBg1+2lOKPVa7F0wty70AjXGgQIb8/siFTbcswNYCuo
  V/6FWKrR6jY/k4MM4iN2xAFpIa7L9WL7wbcNewEnGmkuZspe/tVwo2hODXZ7RQCeEO6KnikI
  N8046ceKz+0oDGXfPmFy8nB5yR5d730MX+5mSUttO6Qw3NEqV0woAYnONtnehAdcXmLCgNOS
  rkYPYEEb4ndqwzEeUlJrMVGILkhydFGoDqkvHzPC8IJg+y6k2RmQ3f0qYGxrpyz99K++kDz6
  PiP5TTR2CnnVmeS5mokpYnOmj2ogvN11eNBzB86V04rJ/FPyUPDfIuF1j6s8obPdCQba1o6d
  91Am5jq8lcMUY5DFns9b6HAK30F2zyIuSoyxTuVwFYZOjvcpYdXxrIjxueH88BIyeQr0sUOj
  YXIaOuYP1k51KWhr7HJZoAOikrVPy/Ou05BxMdMBdREGL/vvgh6kvnnmbn2yxtjIUm9GNFBu
  gYxOB7MWi0GcQZreHkwN/zeSV7xi9LafxKKLsYDrCKcQT4ccay/CRkQgOjFk1G9qmxiXyo3o
  Hw1iuvEbu9hM6SkOUiY4R+EMatCEO+pgzM+9HusC047dq/jAy5n/J0RbqPSgqJrlggEf+Eby
  XFAKGjhvGNZC67ElK2RLu/mdsMN48AS835Wr+tm7HZs6c1e/ZviPmm3ePPHzj5SbAiGJnYhc
  ZIxBPjqtUuQlqdeNlwGEO1WfBlD3v4vhNZZspKJRyaz7D+ZWx1RDprQsj9OKylws8NnTJJsg
  3YbyPlU60YOmg2222cY0WWYFqz5d5fKJrvIYb3tOzCisnl0IfcmxxZjt9Vs/gBhEnwGefeHV
  7j+Dcqs1HQtwk5P4tJfMTq7zl9W5RMoC7G6zbipWC/aIH5oqmfyya3DFVCUo+aEMl4yoFNtv
  RVXs2jU8B17vYs8782YjAi09CoDvL953WjHqZzGzyp3hPWaGt3SIqgvLHRe2d97L/3x5yJp2
  PhsdEkGc39wcgFBm72iQrosfbkNcfjyl2UvJD2q5HMgptVByJ7adNT7aoasiw6oeK39ZvYV8
  GddAaitvJyBLs/kwWRlcIGx2BpGM4/cB5qwtwXOencGIzfwuJ9MZQmJrWvg2v0a1yxyWPIDi
  +H9tIExfwjtCGA2JRyHQXXOII35VAgKlRrfj+h2Q17JloetzpsefyQQdhM137T6VRjcjH85b
  G68bJzXhfSX0+RP/ICqvCi0UBsKHDYdzAUGskoQPKNs0b0dEuq+zoAqQdpaN+IHInx+OEuSO
  4gv3U74yYdTGycfAF78O5wzjPM3AyrqnBoKFNNQg69qJyIUYt20akuBbiWvkECtA6KUYzdwO
  egbAPKkrX0Gy+qiMsVH6trXy7woA8dWWjLMJGN5jKBX3IOwxwc4f/j73IzYoSndhJOk1Ninc
  MObwp6cZRdaTa3zN4t3uCY4eVp5P64EiKFkXcNH2kxswJ2LHQTtEkw==
sides: {caesar: player-B, pompey: player-A}
signature: 93047b6578f3c54f62684688a3c6c41dff7119708c7dcc71a42c8d103a9c99f6f2885431c8363a20decced3eb0019401c963a1daa7255ead85ebe08030d8df02
