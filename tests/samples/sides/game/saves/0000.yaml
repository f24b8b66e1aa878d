# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE
format: 1
pbem: 0.2.0
game: julius-caesar
rules: 2
components: 1d69ddb438eef2650b51dc24013b7394f5351283f3b31d1a0116d9ff3e13e869
number: 0
previous: fbfd05a648ca25c38f523497e357ea6a4f4388a2bdd88bcc94b6043e91f62389
turns: 0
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
  turn: 0
  points: {caesar: 1, pompey: 7}
  stacks:
    Alexandria:
    - {side: pompey, colour: blue, count: 1}
    - {side: pompey, colour: green, count: 1}
    Antioch:
    - {side: pompey, colour: green, count: 2}
    Brundisium:
    - {side: pompey, colour: green, count: 1}
    Carthago Nova:
    - {side: pompey, colour: green, count: 2}
    Genua:
    - {side: caesar, colour: tan, count: 3}
    Lugdunum:
    - {side: caesar, colour: tan, count: 2}
    Massilia:
    - {side: caesar, colour: tan, count: 3}
    Narbo:
    - {side: caesar, colour: tan, count: 3}
    Neapolis:
    - {side: pompey, colour: green, count: 3}
    Ravenna:
    - {side: caesar, colour: tan, count: 3}
    Syracuse:
    - {side: pompey, colour: green, count: 1}
    Tarraco:
    - {side: pompey, colour: green, count: 3}
    Utica:
    - {side: pompey, colour: green, count: 2}
  hand_sizes: {caesar: 6, pompey: 6}
  played: []
  steps:
  - step: discarding
    waiting: [caesar, pompey]
  tournament: true
  extra_levies: {pompey: 3}
log:
- - referee.sides
  - players:
    - {seat: caesar, name: Bob, wanted: caesar, bid: 3}
    - {seat: pompey, name: Ann, wanted: caesar, bid: 1}
- - handicap
  - {side: pompey, n: 3}
- - deal
  - {year: 1}
views:
  caesar: {hash: 47a47e74cc5068fc41453d6a2dbdaabdaec03c226d252a5a36c5474ed543f916,
    box: G1Uar2rPxjzCUU3s+DLhC5ffgZeJSZpHUsOMc9+/OTREywiUoUWe+9EMI88k4IgGWW+qiG1h
      hfQkH2CKMXHx63MQwh1hObBCJ6AIgv+l2LOU8tQJPw3p5WvVgd3TBKkOifOhlZzwaUuxKoC3
      cPuhCRsqyjQL5zDz/bV51yTJkeUzbMfwCzEgA8sB4BRLMZKfGt8H+dsWfvANZ4IbHhOers/M
      dXP8b2EnGzWNojo/LmK02fJulVP6VnMsiPw6H9Ws6bsk2jRvGbBnzWifuLfcbaeJF6ZpKjF3
      UNZanjKtD/UUd4Sh9OezSvNOvh/wcKcS+jt209f0F02mGZHPlGRqqAMdZe131TeYlE2Ez5nn
      GMZf5Xa8PbWAfTJOyKY1HqF3722tiC33WeVw6i6q/a83PT7DtLwyvyKve4pNnmpb/virQzcv
      VhnXs82zfFgOnyDH9acHNpkkbDGLEfT8juw9anVtkG7fhdO0k1L7ZWlJsN/pBQWbYL4XomDk
      5a1M8g/5C/MP5vyDpGSapczNLRcFnBux2kfq/WccbvYZYQhH64QaWro4F3v6s8rwwMZNGQ8h
      XmK0s54M+dNVbs9lJ5mT/snxqNzwo/yGlmdA1DoQsRIw5gmg3RT6DZEG6uT54dK1x9NOT+Fv
      AQ5K81epwjgtYM5ky/xtl9VnBfVoM2qjyYVpaPxMHCxfE1yF7junxgCG2b2E/D6HCce/RbUb
      xOeVvqewy7FdWIwZzOgWuUkYX/q/UEGRnGaX12NqChHTLri48ylEpphOrLCTO4K5RE3iMvgd
      47qxeEusOqKPn1OH9VfjHBTnPt8ZifwfenZk5Uad4H1FwiShOUzw104mltZ9w9nP39/vkVAQ
      PY5nNqu3hLCH2A+12KnfXBMB1Mnlzz5UwJzn5kCuf8ph16jlvoNgM2VSoFJ74ZTYkqL46t3Y
      xphy1YP1hU92I5+pLUyG9PEMrqNgxDgcxIDqZ9i6dWTK9J3zW2EXuw6XzaFDB290Q2k7b5EA
      EWaCpm7csalQxYl/JvkziBorbEDneW/NMzwcUknE4R7BZURBXYT74MtCb9v++GPfknUaYV+Q
      /lUl3LIHBAaiJl9qUbNEspA1CqjMiyLe49nRF0qz/p4WzPvRgtOTHMZwMP+4OFYk8OQh5MN6
      ntclKLk0haL7bu0Wyv9ViP//jPjtV5xlHG8rDXYKVz9B/XISTe7UTAo+rLhF1AzeSUfVz+hO
      lOulWQiviO7nU4gVB9KpNzTny3jhayntvR/VoK4Cpzzdu8jW4ctwcnhl7l9eaG4tDXb5uQKf
      8I54vLWiu04fgdzWPkNmQ7JtKzauPydcFfqy4fsVDG9tajzILfVEGfkEUIlxmFPpzoFRv5xX
      4QMRx7OuU2VH7OSTaByMER9Id9zGf4J0ZFfUpBp7OwrVzIO40kGP77lOv3HPQNOi8qtYhgUn
      D75rzZt7gGLlN6bBocH/ffftN3fB390OfWjkHvoDB9tj+dUaYIMB+uV6805HOoKKC7oJOKo4
      q3ZLg9lcbeMvkpu+fctTo/huJWB82t3JVy+Xpi1H8tLhuisNHCiVSQuDwD9hUj0K03lBqDhA
      jSzyvkJxtVsp5j5PloiXqjx+SDdfTqHhRrPA4QKWEphMxzhdFzHk4PWA1uFq5bRSP8ZR9bpl
      jVVBRu6wXjvibxlIEejrqZOUCTyFW8EtKG2xlcDWha8c04oevXMGrkkqEAiOnAndQjjs6D3C
      MDFqyj5K+PEnBn0CZp4J2+KxswyGy0PXE9ZA7q2KwTsaQKtQqjUgm2UXoZ/oYki7+ISfJR4Y
      JHT4Ypq3Yw7ruX6fSL7CQo7Wr6Vv1q0tROUhsb9PEQuCEmrQJyTYGet+UFOtPDZ/Yi8kc2mC
      O5Ng8ttuLiGH9BYrwPAB4Q50u6EKiDf+tnMNVMI5773GXZRpQoTSPWG4ugGeBcsglRdYc6h+
      giXBdIqS0vcb5AzGxhfJv6tZgUHIvPSTMxHRpYtyXb214QhjzHG6Rkwofr8fZtcqS1uyvEtA
      9bgtvemeOnspV0z2sD+OvASJI3w0g2XzMkVPGE45kdeUKshFfsthN2yFuwS5z5iWnnFAxQL9
      MMbZD/S/s94ZwQkxMBk11dz/qOOiffl8xjQ2BeZXOjv+pQMbnPQu9iPReEJbRePQ2k+X5kj6
      Ri4CBzKgJfyCNFMrKV5wRQMoKErRdNpd/GoQ/3/7X/Szht/60UpOueBWaUlgVItgoLyW3lav
      0rYvK9N/dM/IsqxyOV+1Sj6MIv5GK2t/k1D/6s5VGYFWPeiwZzYpVkt/gZKHLuUdTK9DSHwg
      +aSeoAAE/WK9rQtP/qirz+i+HmltjUIqlv/Tmgpb1Bt88NLT73+U8cWWtNiNafEK/IRjAvmC
      f9PA2+dlwZsEAWrFnivclfezq199CjEvI4WckV+vU7i+rvWV7Ddv6s0qfv/vdaWpr7DJX7vC
      rs1oPYN70G5GURGx/ieyGDZHMAtMQRl5xaP1sK6FXrnKndiUjJ9dhDwj5yYAQHOzFJRERAzQ
      lHmJ8zkaoHHqZmMflmfXnxi8ykR5DwV+CazrT4zHrCFLy7jW6wuLIXRku+bQIKulMRxkIhmo
      mQmNgxYMZZQSd/qS7PztC/Kc228/rS+z2oMGfIhd1kaqC/ghvMnLFxEWlk4+NQddkxLwCc/d
      mNl+npBEbzHc5FC/g92ZsZq5KUPqT7DQ3HWaXpdFP21+sSQTeMDtZS7Vi5VGhbvaKanRWKpS
      Ac0Kdl+FZqAJqhV2Q7ZSnMYHVxsIpS3/8I8lYTQ+4KeuWJ6nVp2P4AVZ135eAv80EY/y1ndn
      VdpNC+2gxfjPLswcSBJp2nZ9YbD+9H2bfrnD8s9TyTLrXYsT0LN1PU4/guI75ihTybDSVM5H
      6vZ/7WKuUz3b9SgWuVpI+jRaHonVf083VrH/AsSeWy7FTZsL/8MNkz2tdZlLYgdrClVCnQAW
      BgtLzohROOMeH7sa6yTGbVrlAnvpcYBZj55ropEdw4J/wf4b7c0vprEMEHlGToEj0wl9Y4vw
      LjJfli4/AJDeGJNnr/rddDI5bvcIxPIYnW6fXXJaFjX6E9QvAj26y0MdaNHzLQGdyeL5fZWN
      nIhg+H06dcvMSvwAUmd1xE0fb/oXxEvTep+344ITfq0ytsGnTIgalQ8/6Q/XL+Lqc71jLrAe
      gh1ZNAUSodNDTzOfQWomGzNiWGwWBRwYSk7NZ0MQ3QFt2Gykm6SLBP8TM5VCLh2QnBm3UTbP
      Ns4UxVr2ZKJ236XMiY0tS3FkSPi7MZ60hQX35GPGZeqEYjqwEks/EoFZg56wxp0ZuyfBE9CX
      XslHLOYznZoMxbl1yLS5VE27f4QODT2lQDOfcEFiWnI5LiEqs96KrR8DZCKT9OssUqqBXVdY
      09N0EqnUkNz2Fg958I1G2Yb6SDiCXA2K114Ebjhk4+/ODKSxDhyQYsMJwCj3gCp8BB6eP2vY
      Sfq2gYJxCGsqHOSv2z4+pmyMoJzZXEJCoizfGkwBU4wWvlE7yVb9tRBkl/3ri9z5swHiE7ch
      NcvLZ0KGu9+yapM/nKICF/JO1W07SvjwSs2uu9KKAW1XCpFnMqqvZJtOKc2m0sFMGcufsfW1
      n0vmzOh/CloO+w4sK0uCDaRgk1HR1sQblHCB4RGoy05Cl2P3fTzHTJPqx5ilhHHJXilEQofa
      xjFWiBje43sKpClRIA5nkrtT/S+fZObqLYicw2iYBgDObCCzBIEkhdQgKO1PhjRfmjDR2IoD
      VXhiTgRpVqc+XYdd4bIZvyCYG8WS8PuxDfYARvHXhmp5WcpK2chA6F4ArrACMrqxjv30h4rr
      fF4FBW9F1UUzbVt/T4gdJYr7gWUoxbx4SNHhkgGYyNpMiXMpqly0wkhdkMQ0jX9o1E2m63X2
      pP6F6h2jJ3wneUF7+IMR7V3TF7Fjcy78tGqQG+5yVWxHAcu+U1G4aszjS8ZIfmX3pCXySpax
      HpSLmJj8TPNc5B92o90MWsThDZAxxVxuAOIdmc+sKX3LeKMkcD6N3IvVaUDSPQ8zfF6tdeTT
      RZ8qBBrAR0pTz7aHyzxC75hZebs5xie34OH79o+nRCUs2e0sY1/2v2wMQI6nSBdrF59bbPpp
      fdLskKQusx7oZG0mC1mMc3nkT/r9e5EZhTKH+9fk1eDuHCCEF7+O1C/2Lgn2nW5LqdNrw0Ws
      /Ay3kMYgfa+RqKPmKQeKLoR7z+UMOxCGE7ENG1zYkTU+6rNA6GGMUtkw1KiKms7F}
  pompey: {hash: 966299f69e5eda73feee922d36b3f013fa55e562e65b8bb3e6e92ec7d50bcf0d,
    box: 4iqC5AGHQBto2V1qRn7N5ePnXY65vbvTxFOzr/GPyBFx9UwkaX279rb5bB6PbTls7Mrxoxeh
      nHKNmGih0PJ7kLy3mVI98Y6JcNmfxLoswbmZ0L358g4egUJeJOnEhRgWjWJNW18gEaoiAlj6
      XitMLcEiCtJ6GkNsYx5lO1lf7ldjCj7oPfPNmlorx+cUJLJth0Qh8ucqM2ZIIMyc2i8yqVwS
      7TybzmBUpG9NmzJGt4LWvrpMPZqTy28lzaNFXp4LcAhQ4AyTo7PdBA+plQubUQSgUGj6fow4
      ieGZR8RQUs/91IXTAeanCbHHyAVikvaJKSz4sfoV+is/sL6vlD4j3/9qxCHuRaylIJ14s0+P
      XJD8S9h/bdj7e23ks+mAhbmjD4TUNIY4y886o16RuotFFzFEA49WLepCb9iijHm48KbrMMGt
      3K5Iqh4eQRmKWOfwkxVLr1cSMXExCZlZrCTpP+UC5Si2wT79hnxWk0Wz9Xm7UCK5oMR6swzK
      VkPyHITzsmxGa0z/AscBie7ucw+fm448lghxcaX7ozTU+Ym3sVZqeT04ll5yMtbE1seu0W+n
      jpuS+MjS7esNwSZKK9uRuWtH3RrAhsQftdwNa0QIRe0TnmE+nMn2fu5cB2y4NOscNb4P4JtI
      0BOTwtpxGltSGcCU2GP9bu5auGmTEvQprfK0/XSkdfiSn5SRKF/foBAvwmBtnEFLFK0Gn1mc
      XrW7SGUiZTJ0XITyVWbVi48zqy726/HCMvBKYIBaYcXMaAhP7ztbDzLdarahzIISxnNKCmcK
      Dupm9qyxdPU50fI5vSxJ1Ar+F9SFwrABOgFMxr/ZBGSMNtiEnrLkFfSSyvF6X+gmp0+JhET/
      TAjP1/sxYsSwK4bQgwzbZebzVbiQDJ/cf2oMs0CH0saJEylKK0NZZ5auhvuzkJIDCFx7zwdX
      xZk8CX9Zwei6iL4kPEm9keRL5HIrpU+6JGmIQ6a6a10As7dBcAuaW5DdJ2BfH89sg0pEiGco
      7C0gXtiBAlEfifhFycA56tuXWYlmmITBntVVb5YNeDr25J1AmlZP9FpdXh6yjXsbZ0GBQgpi
      EI5KSWabTYZVHxu1l6eV/CzDUQOODZe6uY31L8IDtV+SzSS4eDRSqiR5lBqNNnBLcyHmow9y
      Lp19OghF21vbHHmF73/C0I5/T7BkeKeCz3bfyfGSB3xm91YIn1BTD5Srl+aNz1MFu8dOf6KZ
      diCJeCmAOUPqm8cVSp7MW3DsecGgkQ//nVecgMBSfOlqvBLrLRHTtefhXe5YHmvMU8ucT0vp
      gWatVR1dtnS1muxtJqI3/WjDShtqUd8410bVfZrtmQzVr5TY+lUSd2ItSIdLx/mTubFn/cgj
      hbJjy9Bbxl9kosWUmZG408Q/SuzxOrcswoAwf2Sq3uiMhiOtA6YblIEi7Zw/TSoSUc9tlqPs
      C28UMW9QLXNN7P5XCA9AsbovHcOamhI/S3Zw8cStDm+mKxuSc0meciBV/LgPzwCM7zKw/rW/
      yOq0X87z+jrzu4wD/XTNGlP028+C6ng5nHnrz5blHJSyTOygUJbMJTKeLqSWVNeUXF4NEBmJ
      TQsq0MIkHUI7DJ2qmPh7mpLNiRv9t+mXiytVmpl0Q+d/M6nVDa8GY5ENnisV40wv4Br1a48m
      xy62VUqxoIRaCOJOnS1tY/ydES7XmiwnYtHlIFssQO+XK6KIS3mKuXOjukpXHOWit9djXOKp
      0SjlYFpQ3aFyB4vQFUdUDDpnoKCWdPOcdKfyFEPuiEJ+5M7fz9stbZRHQYDs0MyM/NqIZDri
      fwcv4XaKm6b60r5MvC/TjuVBkMrEQ2UukLNlXTuUB1cuo/eXWbBYm+NuXXIyY2Mjn14scUs3
      vXPpLT+ETCy+spxuoi1xmtwGGSm79rX/wMRr32q8C5Ej6kXwDarMNjDd+dKXApWAqR0qpfHR
      OF7k5xAPIoARqABXSIhvqPS8ZwUH4Ey18J5eq8hK4EvqKocxZAiBSkmAqvqm+cxHFw4i1lmb
      HjXBZPa2dtJCwC2xnZEP3g+ODjzoH274SmF+xzzkrVNOpGN2pQ3BfL20Gv9LtfArfbX1Xdje
      czZzVKZgkYB8vDiiCGIYyRSDLVeGqymiV8B2Djit8470P3SxnFZuGZunzTBMaeE4ahQJ6GSb
      ALRl1v1u+3SP1ocmzWWF3wpbovLmtt4tepyJU9WLURyl4R7ew/6c+2EkfDOB33OO7m3ZM3PH
      QGYeCw9qbIhhsdTY5d7M7qPgLScnbROmdc47T9OJKRDGk7zwvbFVX1W7wsfz7mPIBJJiMeA0
      pLjmDHh2AZ/GzblX5ffp/RIYUA10mTWTG7MuhXtqhwUrQJsnDm17Q2oSZ+tKrRsfIX9ZaAvD
      vr3ImA53Yr1v40fcdzoID5uMm4kN7euOUDte53aCB+o96uK27ZcJr7PFnqwafKOmzcx2lHOw
      MW4CggkKUlsFDMQtApOe4XmfhMDPLqZfWsRKKSS6M6uAOlrJjCztm7UcaFYdEEj8noowo8iC
      Zp5e/AE9tF5G5LAT7cnXPK+vMLQ9QEy9Hz7c0ZShDgiMnvPRUW8cYNgLP8BJooiG1HHOv+EB
      MUqOGCwkRXiunjXUhTJsT0dNT4mB0rqD7g64XcDNCEYnsxq/nPbQ9BZNgKfkirvRMJYTPty5
      XGC6dNjlSgPtGKLJXvhnY9OY+Kq2BO6eSCceUxrM8nZfAZy36QYJtmYCaP3yLI5Dbo5jJIYX
      SIvN6dkYCAnV3937OgbjtjgYvAU2B+X9Z2HwnxRuh+EW4z6pGujNxf61U7KJElZpis2Xx5a7
      OHMqohxfyTDwzxj3Sa5dNycff+KZUssIEvWViinrxsRWIBPDx4V6aYR27o2H3jjTK728nmRa
      GQnhxBvZBd5ZtCm+bNLKtandaN7m6KQhsa7/iG497xDvjL8IbXmmMrcDo25TfyMOVPKhDtxw
      U5j7sL0tURFTR0mkJ+56b6Sr9saSnm8OmadptMAutYN69KS6ruSSry3GGATc7bf7vlFsyiDC
      R/EV8q/bwctRfhQpcYmNZ7YVcE5dOd7p0/YZgP2sONcxAl2ubvqmE/UM5qkVUL1JufjR3nwp
      ZHOZfLgJguy4iBrzW8A6ntYtQjDyn6qAqff/uXgF8kFBXJIkr7bajsxZEId0lIgzE0g0szs0
      qBDLROy1374tPjJxsgPSd8yxS4+S/U7iO7aFpoR5vcrZ40war04c1+w5qDBYdXdRTUED7mGT
      eyKnIX88hMMo6hgHY7ANDZEVCrKik6F1+MYDoNvlc9QNWH2bZ9RihoYykoRNTXWUaEf45ivy
      GT8GbrziFh6jzC2Q0S+NzdtnM17xhwmW8PtscQLRLL+k0MvhZDrdZTszLUpcb76B9pMu+3b+
      VMjysiEDxw4U6V5UMiRT37g/MMOv3hLAW07cqVeyHDSou6OvqkV1R0klmhgFZJAcHeYkkno+
      7Y57R9t7R3IcVRdTHBMRRl+dNmGoURfUtHHGVQthvZ/jwOMgSKMmeQhWkvRXgOfbfgLiTDSZ
      x3RYnbt7GBSHo6n5sZp29EC5LuElsBQ495X5nh08h15J730SANhQ3vrONx3iNh8Y2ihtKrFX
      Qa/cKCjB3cDmeafsmVELt9SKIB9hjhNr2uDDfgCQQOgHLuu1lkVsmpDt8wR4SHXk+2pDEwZd
      j9bm0xEVAx5/i2rmS2uQyXFEltySCikgReP2j5tvIs2Lj4/PEf5dNyL961ND8wCDSbOlk7Xa
      rWifLFtA3h7CC1fd0jCREdRROjC4Urg2EwjI6ljdgrnk4yFhOnMiL2zr9WcRoLEVE/uPNHno
      OHW9TwQ/ndGlRR3LIbU1kNuZ4+rEy7e7le1DhSjNLm7c9jdYsyh2g/BCcpVBJeoGue+TJKSj
      VxSZs2uRJrOlVDnPmHa4Q6wuIVqlSBGsx6uqxwgd0DTh85yHtOyiBDsUS5p2AMAt250ZHUpi
      43K84EskVTA9urq+5vQxGaBl9ui3OoaZUcURgh8gLR6T+Q/UrMTaU1y4mRp7Mxly2opO39Em
      TO4iyvyjs0sYSeS4QqUiA7ejXmkUKjg71SwklSyUw+KtOaVFwTEwLZDz4nwLNj/ZgJ7oSABT
      q4b9dQ/+cPfZOleMYetvixMxp7PF1LG6eIhRBMJcd2oqKBJcVNpTT/sNupJ4+dFUMGoo3+JP
      HHDcvfitO06AE9mXXnMdCbIpHfagmWH+cdDUacDX/O018mWmPYfvSfIsDx9U//7U}
record: uz+ZMjyy+7uL/cFIlH2hkCBK6IMFVbymPKxfRz4E8QUrZipWiIlGbGK3cJtFHrfhFEGjE6lj
  hBp6J+DPQBZz7BHdwYwQOg820qfjQGOvk3R3uKk0SDd5tzOncUwQRrQe5NF91VQlbLRzvaCL
  otdKq3chnRwOjbpaeJn4r4xRNqvOp3OuwGPM7fs8TEd72amvi1l1Y3nC8j4qeOBTuUPf9U5z
  5Nwu0ta3l3FICHrlpqOPKZZAGqz9Uv9zFCclWZGCk/ygPXm/sbwo/UaUmLFhwdeS2HnpwPXB
  XgEkUoQyOrMfQNBY1rK9qfTno0h/+Fji2O6+sFO1mba0fTlQCpuox3VjOyFyGZMWvObvkmej
  86RHK9bPYmaRu1N71Pln49zOP9XIAMF5FylP+3DxeXRE7rv9YCNF1jqIwHB/WxIe+6nMmk1X
  +JbibIeopvtUkwoajDwNVePz3ILH+x3TcKft5IrILJtpa7BZGkOL+/bU5u6bSr6g+0zvXdBn
  at+460jQ6CTrcEDBQEzdG4/XjHlE1Tol3o9O0j4ywgavjMLmaR5PX643TPKjB4tCW5EfMcA7
  0CWsR0KjkrFgaF4AtFQe6SF7OIl3olmlIoWvWS2wo2YY/ueHpdekn7aNPHdvhqBvTthvOfFm
  igIO3v5HO0UuIvONPd0FVW4nZFki1kDq2ZJT3zogJ2UiCUFhcOHXduI/bYlz1CdgHgKW0ioV
  CnKiiguEqDlz/PnzTxFpvpwLWetNs/KD53P0P/11KGfU+NodXK9C7GlN7Bnz+/y2tyLtww6e
  GgDvuLwGUzQyeaU5VDxWfhlGh2eKjbXrQCn12MyJtXTXXOyvRZodoWe4SM1IxolTlBUhwDQG
  y77IHEP3ziwnAzUbnDq3XGnG9CLxr+AprZu/08FvHm1lPU+DiReFK19qXx8WJYOLw0Hu/LF2
  KasikxtDKtdv0o4p7l706kFrotnPFBi4fjAQxtgFv57g+6HGaIM9T60D8vpIQNOOjEZWiDAW
  t15OeZJuU17TXaq/U8zY5JC5OsfHddOUIobBsYmERpzR6ZRfl+u0N1IoZcWh9VTGBCRYmPi+
  UqED8GqwqDNscbQqJmPVJV6KtuBWSm+r22m8GVIcWdZTXIpqhM+rz+gVAuINfscS2MnuDXO0
  wpJjJZdrJRkqdAk0tI5DwZ3W2hvj8rosVtfG0E90L//7FNFz+mrjaEC0PsDZRKXa1HMYjfMo
  8il5DEb5L3Jd++3P9ttzhqULODc6+La29rgRfacWLSi2gJBz32KetLSuFkFCgmjzyDbAdKS6
  vL6+Y3oanqjUbRXRVyMFoRgzDcK7NwvkUEJNkgV2Z9xcFOrFR/AXJF02O+8wz6ky6N8IugM6
  HvafN09ZdmA7gEx6mdttIMVXk1lnstF0dQ+GKiJ5NEVb0ZpZx7Ywytd38IQ9XrkWVmZ0uuXC
  zX8LZ6Bq1YRzBH6kix2aYbNEbT5NFG8kwbvzOTa0qvFozAPN43rc/bpQUtvN+5kAuym65zzH
  3b7vdyl0QUj3ORpZHbynhZzERMImWDBhnrOZupPvNNiEnlOE2HXPkjrMQEt57vgXbYuvQGTG
  O7P9hIEeWS5tvtFkBdq+eCRXTGtU9YzkEQUS1TQHBdNQK/VpY3wdilTPtuH/g4qoX1qLyAT3
  pNelxHZKVuayFJj99qY9gOZU5lrPD1FtwxRJ3qQLLwHxhn9ysalNRwabUjIHdj/FKDvdbTKO
  zWDV80BrDlJmAcvdQ2d8t3D9nIcnjCa7LiZsBBVeIEUsyKPQPtUTBt3WSIi2Bzz1U8I6B4Zm
  e9V/qtZGlbSr50FU9dLNioJhEX7wObwNLzaI7HucdUfnR4YwD8bQBf2lqNyBycnr124pNYrA
  gzkqi2zGtttU7y0rp969N1ERwJ5/pN3r+tLIeRi1b0oclQjteci//z65PxTVlO+tbd/84i/y
  1ARTWsuV8Pg2ZzPxM8PXyB+kTpt9EOf4wzZATZ9Tk9IeL5kmNkAGtoLBfM84B7/nX/mUbOjQ
  HThEn2IsWbyeeb4U1fSRBrfdDL7XcrYixdvem1Oy3nNl2nh6w245zFBQGO8mY7WMj1bqcDWa
  Hx0deNsnnl/zcX3YBv2lRUU56jGG37YQVbeiYgXXLk0hzgehsSd/dGZ37p2A1RrrbnaJUyAs
  ahh0367cSOZ7pic234wpHVwqU/wfb0xMELp0bPusU5Z6jtrClLg9pQHS0V+NBh8bnDFJeA/L
  dhxnd+dPt4lv+9Nl2G4Enfrgqt0S6rZ8al8+bI/hh/mRBazIFjE/N0T5Dcrczw+fOtX+yWcU
  Zxd3e353hH+hOcHKyPkscDVqTZomH2w6jrlU2Bf7Rn2F4DWMUXvKUjSW1h1ri0BmP+wBdyP5
  LdIogYSzrLv5GOMrzh1FLPYmQstsypbzdSdRqMg17iygxU4iSyYdqT3e+RUUsa8l75M77UPC
  b0i67OOcbhFLYph+PJYTaOKjqYyaoX0/yTMCBAoOubc+kWU3pj/zuSfOoVAy4oQMggBU1Ypz
  GZdP1nvbk0jq/LwO0YF74v0lZmd7IfHczdbbTPcQwB2mAtgNDmMuC5ltQ/23UToxwytOosuf
  lw+0Xran7zEGqZLDybxRen7JOjxU8eLGOaqE4RtWiCoz5UUfzTDBmMJOc31HyRWzvTlqijY9
  yL3dLMVFQ7Y/WpPrHdhA4dt13e9A30KwF2UYtd/xFaNyljpdC9kGSFXvIXmtT0a2CLN6ZCqL
  l2aaeclLHysRcXHhgK4yZgsqIWh5d82wOKbh1EuVolprv+yO1/XWiy+WfhLQK1pdIJu7soug
  EAqBeDQt95K6dxOlkO/Xfm/vdTsq6BVYT+QVuqav0Ckgx8Jaqw7W1osizaqScEzcEEKBLOcd
  MMJbt+YSkCzenOjvV53biUrXTWiJa5GsGEvp+Mz5/Uleen5zXqIyOhzz1SIlUnrRAamx6o09
  xe/CwmzRknUW2bdQ7DiWYfss8Lwbayd5ub+Czgo5B7lnLbq8fn6GEtyEb/cmizVvwijo8xBV
  YWPFm/FO1GtiBh3nbykearl9h+2XpAKrR/kshpxp0lICPzioQ1RX91OMFggaQ1Fd/+uTsnPA
  4UPe8mi9v5I26zgpoBjf6UvYXeDdxVG6LQmvkxzcs0J7kLir/OjxKotiwwFJCxRQpwYLoglS
  0Nnzjey/2Hx6NkAIjPi8Osmg6PdFxdhxxacJSoepKanADgs0IxY9P9LJbY0Mrr9U4Wi9h1lP
  xQCrFQTOgUJS5fhF/XHBrDzJ7WoQg7vLslf7WUIRTJiIHbN+L5BLEicBDy9gIfXyFbadzPyb
  /jWTeiwhX5iQ/edyMRp+Wn59e6MjbkZVDRuhs4YUgCF+9JfBsmW2V7+vmyK9fpyVEdScjn7x
  A4fKWKWBOj4HhmJjZ4x5Md22PGaOUxGmj+UxdC+FiKw2HZORETeyYH8yhl4Efs/+MhvTIEkA
  zxvT2HUaS/ssAAww3FId9bdk9yOCj7vNC63RWme5TV4BYADgqAqgwxtTocMVNnp9Xvv+w4Hb
  eSrjcJsXFRt+WDnCB/BZhAbZz0cyRdcMmyEkrqIlVQWTnmwtCwCywv+8s1HKZSHo5cCP4DOI
  gb/aOeEIUnxiEZJSpFR1xrx4c183GFTudbzq28fZs+ZlXC6Jy4hQrP0Ad6icWLb3w0PEgpt3
  u1TQeu9txDEWgEEqHGKwB2ZNBWUer5iH0LQFy+ecxvWnAgBBzMUKizdTJVJu+PSBNmhIV26g
  nJ/kHzMMFfitJBb3ux4uuCrQkuFi8H2MelyoZCVZ5/w+1GaQsLG5GYGUxqZtoDHkZr5oiFpt
  THO8RJf1+2CCUZ7xUfsWlAoLhjy7Kon0XFELn3N3UHiilzBmx9Qov/L+FcQvdXgzb9ICukO5
  Y251w5mO/S/uSeANWric8i1s1nV3K290zBhBQKR8bSNt0rP/znl7cx1PPLnzhOJNnjjjTWKT
  ygw3SQ5AJ2+Nj9kjWM92oAHwLFKncOr3TcX05grD94n/hycUncTmO7HkVSc+E7CSfKJ5qKNx
  vsQ6TJjuED4QjsyucWhED7HE9THuf7P9kMKqXkqKd0xRqckGOCq4ev05IX+AEB6KjJfyCoc0
  +SCTIPQsyFFWCLJhuPLoZa2g8ilxHQq9DzvRnYj259B40dpW7GUflYZVPcGFFUJ21JMVZ78g
  QtekW3uJ3DDH7AQfSVvXhbsgyj+/VmTGiac4ik70Roz2FNOj3HlGGQjy0g01msvdVAnXW5jZ
  AmWWq1TRlGyR1mNWaYJI6lZphgmdn1YPU4zP0uTLMmyFnZ/awVEMCf7KpIt+WDx2H3GKFZyy
  EHqNcALztqQyRG46/L3K7Ahw9cbmVSCbvWBkvaWi5lkYNS0yWT1QOtkSkZAEol+HaZ+U5Qze
  XRz75nOth7P10kgBAB+K1A/KWdM2i5WR/9UeWO4v8F09vp/P41pXCskj4kEYtVe15YQfMKx4
  Jih79RhZAfoDDb1H0Vbi8DaBfOcz0bfpHfHR8/5LrTYViChl9QBRzy3RzuL6PCv7DaxNJXie
  cbaxxu7yteSTiyQOEgBjFh1zn9PO03VO1w45JbQZo1PDPcQjKMQExrEXkdUDe+H8VIB1Qldr
  42kcXWICC/ZDo2Kt6YHf0u9sItXsCEuFv68aFvrbBBaQsGJrF3SCD10vXXZlfR3SrydgQrVq
  laz8YmtOhW9kO+/Z+GGpVyA2XEljM/obZtY0ysRQ//5lx1sY3uwRS9tUOmA5mj+DalIA9Agy
  xPdX228sgxbPO6OvvVyxmLUqAMzeMJbzug7Xr8n5JGEGNb6+icaGln8xr3a36KYelAdMDl7t
  VMf1wSQLmNCpVmshlvbN1h8c+PwV2Hl96AeAKB9ZxKKK/xLI4wiW0WcLENrn3s+iE1+qb0vg
  mlAYsc9Fi3Tp7QXp7knAKl6t3igf/i/XPRIQqsQ9Xu3SxbvYy4AXgZwCTNuly2AtMN2QLVCK
  RkwO7T+UJyX1MEA2tUQ7aHZw7pF2t0y9TnIrLSCq+z2S8xlu2yNk1uKk8hVvsX/FU1OskGbn
  /jRcYPEKdhkk1rNFWIySwNl0gNM5qTiP7wxFwo3qmdXTFj8NmmEfBV/N+WVpqxnYm36br3n1
  YKxqjKpAxO+xF4zEm0doAMJaKa4KdyhPUaFPfj4UWkouWYchxDg+UcUuTrVjV6MMBY8YlUWz
  CS1EM+1PT7bcv3ID367N21/gToG2C/KtUP2ZIKhyN5SgQ3J003MuInUtP8ZSNaBIFI4CC4bE
  xS2VsOMHlcpY1YKHPijQc4gm3iYznOKPGS/0tZj0+bvWrm59evZdmHVpBbik8oSAQ6BtM8mR
  6o7FdVv5vfaId1IJ6SdnXKDXK3GhJe3l31xCyqOAxFJnJkgF0xtJEzYE6Tl59IVMTXByScN/
  NMLbHFq9p7eKXsiBBO/EYC+97tN6fS04dCKxxG9lrMBtmbVtLyS2Q/dICCMIfdpWxxCvuOe9
  wzjXek6NxXHArAdeb+njmHI3LyfED5ZvD0/fO003le6AVn65VDnpEUoaqDirrqCI1cMX2XCH
  todqQ7ZqpWMmzydRSezE9gnzfqUIX0TYFkmtm5q/6vA5jRRNixHCcOiU+NXY7o1zkRwpzan9
  WlpuiNbZWWhAjeVgUGcCV8DbrRLVxKdx35Ft1Fh8qA+p/OrzF+QDeCgkv77tiQ2LVQnDsQtQ
  hOBViDGj9B2LBLOPiFvwnQXpv7CBLSrIdJZ0OcIQGcsFXu74YND+a9IY3sCnLy+gd2m5WrVe
  ehi8HvTJqWxl0SHQjW3SR4Ph2Ljg7LnGUrManMiz9ialMHaqYIGU+GIhuuzaNCzLcWL29OP2
  t6ry28866Rtcy/qNjX2J8S487hv1UhalNn4LJHwYZH4FZXEcxTZx6e2yOcIQpiZ1dHrJ2hwa
  xBkYt5LnloouAba8KMtZrjrTsRbqH4JOaCEF8c5mrud0kR9BrXXwyCVnb0CWgnFLauCZ/jZy
  MuXLRNpEVImCXVMCWcLd8LJdtZNfTcKmmpcRWHkQN1SXbpeoUTU7VApfz+SnrTLaY05j7vbw
  GxoeFLUPZPewftXTyHVzgQlelUWohLos4J9doFx29TLs7QaYCI2XQndNB9UnVv7mCWfk40m8
  +s6bxBmOOdwHs1grhzKx25rZlZtc3Di9K4XZ91rMb7p5YgjXsb7tUeEW/G1lN0j3agJe4Rfn
  XNha1mNNOrh4O0ttQdpVtjkheZrkyoNb8zJZEfCBzWGZDPIeOODshkXv4bqBVx6VZVFO7tfX
  EMMdFDuz1OwFr6O0cKXKbrgkk2qf5InMxEy2fxDIWK2VNJZjO+eJP56zhVnhxstYed2TUnD1
  fDMPI/sPVfe2N2cCeBUms3PZkO2OGb1INI99G7edW41BVgUFKIc9utJ3icwyf9PjozGcliZ1
  D/1IW7FHvTgnGxslHug1uDdEVHTp7+C1PzC0sRSJeyGCcQ/Zhsu/SKyRbVKPuDALCXRwZJqf
  aa9EpP6/SRsppPsBSITehkYwXMQQ2Dk++xOkiTzSbR4Vwe40E739z/0oMAft7feRLT4wwPnr
  W1GJhiNkL/GNv63ZCN/4Vfwrc/bunz+/vsKJEyJMD1zV/8fp6nXVbmtbkFG5D4dfDS1VZhZb
  Q1nt3lzTPQnOhP+zK2Mf8cjrcmeTxcrO9oGCkgnX9PJ6TKyM6LrjoKlg3S6HEZyDAu1b9GWX
  iBgc98PaJr82O/wubBF6zVZ/XiWfbrQJJVOGYcH8HMiVHJmPMv3ekgYNokKfcDskNa6T0dIL
  le2NRV2WmdseYWTkiwLlSB3bddjMVpnQcOqfGxIKn7TG8rW+MUjpf9oChmopybHZIQ1fF9iP
  DS8Ikrt17LOhgdT1d99CslfoL7S4RXUFfyyjEEvzEW7UKD6ZrF0SCnODzzWYzFCs8N+K7x72
  IqCrDW9BI3QU1MsiGDb1CMGH4sr+A56XIX6jt+s+fC0lBteIAdfS+Lv7+kyxJQr9UiG3SPGn
  IBIrqLUBIGqB0C3ZQv1p8MAoGWFWQzg9es/xuKWSOBFwp441AJRfTQZ4xrqz5J3s7SwCWimg
  586xSTTA/EZ9QFcv3bgbdVV4wkRBpEej/yKhSIr/HZhXvxYukfvNsD/OwXQajeuXSOeU+cde
  xgeFG4ea3ZuRKaKTnFLIAonehv1+/h0nB3o+KAuj4lq26kn4pwHjmmvC1o7qh9cROloq5jlA
  f5AFvHv+OWPrQpAfhDJD+oQt+OffMXwcPilgV7VhrwRUGoRw8v6ivNNfp8XPHQt0x3pJHl6b
  9x13MpAPjSVla6BQBnnddXxqav+8/AI+DV4E4T3VR66K7SmpGpwGY9VD20d6c1XSe+FzmQEa
  y7sP3jgD8PNDZrZz/xQRI5fZeARThNYV6jSO5s+cNTBsWnYWmwt5Of1wU5FIx/z3xb+EFUiR
  Z4PZhMknwMGJF5Bi8zpdiG1Rt+Dn8jVPzo93MKAUD8HlHrgZTCl/98o4iHFLHwBYFYqcanOh
  oYfHPWu3nC3XVWzDiGC/CaMRZydheJYETFOXCpyA7wXBSj75xYC2gXRpcqZCUH0FLWofWrep
  j8NtyGXogS6uSiswxKYtMyxhG5Tx3tZqaKTTmF60Bn1SV/ZXhRhxjtb8QvRX+x3ybI3lSIza
  8ec01iEEeteoVwxwPngWTyF+aQXps+U7CASfEibFv/gcK0dEdyrTPIP7tf7wa5fsuZVLQSD8
  4h428iQG0f1+y76JA2a23j6g2SjQQNSpelO7+tC5F4vKreo0cOao+m2PMyM20aZp+CSrVRN4
  5jquK7n5QUGLkW02lCPimDVdNn5T9OfXb+TirCHw7G/ZTOzN40UZPoCX7tQUb1BXAN2GurS0
  VVXGB63EjyRoeBz3fzDKrGt5r8JudPycz4bZkjx5FwUm0jmt80fgzmF0HUS5BnbKsFTFn5l8
  puZBE7+dHBQmF77fNypiDxQsqKKKcjQErdpcpqkt7PSLcylsBNF9/aBT2IluMR74wK2eZHe5
  KFM/yACfeVSUJwLMIt/hD81c7lAIRPhIFC8AH9FsbiX24N97ZhYnfKjV6hs0XtXTAyJEoH6m
  nRVEa+cMEbkBUvYW0IkA2zY2TOXbrgp14mvExidNWXgrMlze7CEEQAflW46XdXJevA1hDITK
  QZ3648y0n12iuLzY7Ff8JSIU3LemfbqeKx+q8mJc/FYuqums3lFv/DfVQAv8jdmL1cMqnQRo
  NlddZ5A2EsoXx5zAN4gMP1D6oyJG0e1xJ/AqJKxm6GfOwz5YlMhY7nmhWpKT5XrHaZkW+iVI
  m3P/uDufPzfBmKnZATT7/J3gDe3B6vavE5ETLjd2UResaUjyUf+U/H9vxYhrrPnRYSq5z9hV
  An6hXTR6OZ/s/BpgsPMkfSkFoMrWfcO/+8S8dYx8GpjQFL7t9MoFiSokbK+pXPwh
sides: {caesar: player-B, pompey: player-A}
signature: 5221453791b12d1efcf629814e523ae94eada15d90a113c2b7eb9adde4590a18e1a561b29c0d09b62c918fee6b99e126723dd8c51f3172aec96487b36c133202
