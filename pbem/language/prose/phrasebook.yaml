# The words and phrasings that all games share. Each class has its English, then its Polish.
# docs/phrasebooks.md describes this file.

verbs:
  play:
    - play~, use~, spend~, activate~, invoke~, trigger~, cash~ in, call~ on, call~ upon, unleash~, burn~,
      reveal~, is played, are played, commit~, apply~
    - gr~, zagr~, zagryw~, wykład~, wyłoż~, używ~, użyj~, użyć, wykorzyst~, korzyst~ z, korzyst~ ze, korzyst~,
      skorzyst~ z, skorzyst~, odpal~, aktyw~, wydaj~, wydam, przeznacz~, wzyw~, zużyw~, stos~, realiz~
  choose:
    - choose~, pick~, select~, go~ with, go~ for, opt~ for, name~, settle~ on, nominate~
    - wybier~, wybior~, wybierz~, wybrać, wskaz~, wskaż~, wyznacz~, typ~, stawiam na, decyduję się na
  take:
    - take~, grab~, bring~, take~ along, bring~ along, carry~, accept~, claim~, steal~, snatch~
    - bior~, bierz~, wezm~, weź~, wziąć, zabier~, zabior~, zabierz~, zabrać, przyjm~, przyjąć, kradn~,
      podkrad~
  put:
    - put~, place~, put~ down, lay~, lay~ down, set~, set~ down, deploy~, stick~, drop~, add~, plant~,
      station~, fill~, block~ off, is placed, are placed
    - kład~, kładz~, kłaść, położ~, stawi~, postaw~, ustaw~, ustawi~, umieszcz~, umieśc~, umieść, daj~, dam,
      dać, dokład~, dołoż~, dodaj~, dodam, dodać, dostaw~, dostawi~, wstaw~, wstawi~, rozmieszcz~, ląd~,
      wystaw~, wystawi~
  discard:
    - discard~, ditch~, dump~, toss~, throw~ away, throw~ out, throw~, bin~, chuck~, pitch~, get~ rid of,
      scrap~, throw~ it away, throw~ him away, let~ go of, part~ with, spare~, shed~, live without, can live
      without, can do without, can spare, do without, have no use for, no use for, is discarded, are
      discarded, is simply discarded, is just discarded
    - odrzuc~, odrzut~, wyrzuc~, zrzuc~, zrzut~, wywal~, pozbyw~, pozbęd~, pozbądź, odrzuceni~, odkład~ do
      pudełka, odłoż~ do pudełka, pozbyw~ się
  move:
    - move~, movement, march~, go~, head~, advance~, send~, walk~, ride~, travel~, proceed~, shift~, enter~,
      push~, push~ on, press~ on, continue~, carry~ on, cross~, return~, relocate~, redeploy~, transfer~,
      step~ into, run~, come~, hurry~, rush~, set~ out, set~ off, head~ out, mv, slide~, occupy~, swing~, is
      moved, are moved, is sent, are sent, slip~, dash~, race~, speed~, wander~, creep~, make~ for, pass~
      through, trek~, roll~ on, pop~ over, nip~ over, hop~ over, leave~ for, depart~, depart~ for, strike~ out
      for, make~ my way, make~ his way, make~ their way, hurry~ off, ride~ off
    - ruch, ruchy, ruchem, rusz~, wyrusz~, porusz~, id~, idz~, iść, pójd~, pójdz~, pójść, marsz~, maszer~,
      pomaszer~, przemarsz, przesuw~, przesun~, przesuń, przesunięcie, przemieszcz~, przemieść, przechodz~,
      przejd~, przejdz~, przejść, przejście, wysył~, wyśl~, wysłać, posył~, pośl~, jad~, jedz~, jechać,
      wchodz~, wejd~, wejdz~, wejść, wkracz~, wkrocz~, wrac~, wróc~, powrac~, powrót, kier~, skier~, udaj~,
      przenos~, przenosz~, przenies~, przenieść, przerzuc~, przerzut~, wędr~, podąż~, zmierz~, dochodz~,
      docier~, ciągn~, prowadz~, wprowadz~, wyprowadz~, sprowadz~, przeprowadz~, wychodz~, schodz~, podchodz~,
      zajm~, lec~, przepraw~, przeprawi~, kontynu~, ruchu, ruchów, spływ~, pędz~, spiesz~, śpiesz~, przemyk~,
      przebij~, brn~, bieg~, biegn~, zawrac~ do, odjeżdż~, wyjeżdż~, przyjeżdż~, odprowadz~, przychodz~,
      przyjd~
  sail:
    - sail~, ship~, ferry~, embark~, voyage~, cruise~, set~ sail, put~ to sea, put~ out, transport~, naval
      move~, sea move~, amphibious move~, amphibious, amphib, land~, disembark~, is ferried, are ferried, is
      shipped, are shipped, is transported, are transported
    - płyn~, płyń, płynąć, popłyn~, wypływ~, wypłyn~, wpływ~, wpłyn~, przepływ~, przepłyn~, odpływ~, dopływ~,
      żegl~, pożegl~, żegludze, żeglug~, rejs~, desant~, przewoż~, przewoz~, transport~, ruch morski, ruchem
      morskim
  attack:
    - attack~, assault~, strike~, storm~, invade~, engage~, fall~ on, fall~ upon, go~ after, take~ on,
      confront~, offer~ battle to, give~ battle to
    - atak~, zaatak~, uderz~, nacier~, natarci~, szturm~, napad~, wydaj~ bitwę, wydać bitwę
  fight:
    - fight~, battle~, combat, give~ battle, do battle
    - walcz~, walk~, walce, bitw~, bij~, bić, bój, boju, starci~, tocz~ bitwę, stacz~ bitwę, stocz~ bitwę,
      zawalcz~
  retreat:
    - retreat~, withdraw~, withdrawal, fall~ back, pull~ back, pull~ out, flee~, run~ away, retire~, escape~,
      get~ out, back~ off, bug~ out, slip~ away, slip~ off, disengage~, break~ off, pull~, evacuate~,
      extract~, run~ for it, head~ back, scarper~, bail~, bail~ out
    - wycof~, wycofyw~, odwrót, odwrot~, cof~, cofn~, uciek~, uciekn~, ucieczk~, rejter~, wymyk~, umyk~,
      odchodz~, uchodz~, odskak~, ewaku~, ewakuacj~, zmyk~, wiej~
  stay:
    - stay~, remain~, stay~ put, sit~ tight, hold~ position, hold~ positions, stand~ still, stay~ behind,
      stand~ pat, stand~ fast, can stay, may stay, can remain, sit~ still, can sit
    - zostaj~, zostan~, zostań, zostać, pozostaj~, pozostan~, pozostać, stoj~, stoi, stać, stój, może zostać,
      mogą zostać, siedz~
  keep:
    - keep~, hold~, hold~ on to, hold~ onto, hang~ on to, save~, retain~, hold~ back
    - zatrzym~, zachow~, trzym~, zostaw~, zostawi~, pozostaw~, pozostawi~, oszczędz~, zachowuj~
  leave:
    - leave~, leave~ behind, drop~, drop~ off, detach~
    - zostaw~, zostawi~, pozostaw~, pozostawi~, opuszcz~, opuść, odłącz~
  remove:
    - remove~, removal~, take~ off, take~ away, take~ out, kill~, eliminate~, get~ rid of, lose~, destroy~,
      come~ off, lift~, pull~, is removed, are removed, is lost, are lost
    - usuw~, usun~, usuń, usunąć, usunięcie, zdejm~, zdjąć, ściąg~, zabij~, gin~, trac~, strac~, elimin~,
      schodz~, likwid~, niszcz~
  decline:
    - decline~, skip~, forgo~, forego~, waive~, forfeit~, give~ up, pass~ on, pass~ up, refuse~, reject~, do
      without, forget~
    - rezygn~, rezygn~ z, rezygn~ ze, rezygnacja z, odpuszcz~, odpuść, pomij~, pomiń, odmawi~, odmow~, daruję
      sobie, daruj~, darow~, obejdę się bez, obejdzie się bez
  pass: ["pass~", "pas~, pass, spas~"]
  start:
    - start~, begin~, open~, lead~ off, lead~ with, kick~ off
    - zaczyn~, zaczn~, zacząć, rozpoczyn~, rozpoczn~, start~, otwier~
  end:
    - end~, finish~, stop~, halt~, conclude~, wrap~ up, call~ it a day
    - kończ~, koniec, zakończ~, skończ~, zatrzym~ się, staj~, zatrzym~
  done:
    - done, all done, finished, that's all, that's it, that is all, that is it, nothing else, nothing more,
      nothing further, that's enough, that's my turn, that's my move, that's all from me, no more, eot, do
      nothing, that ends my turn, that will do, that'll do, that's everything, end of orders, no further
      orders, that is my turn, that ends the turn, that ends my move, that is that, nothing else from me, no
      other orders, end my turn there, all for now, that is all for now, and that's that, no further, and no
      further, goes no further, nothing more to do, I do nothing more, I do nothing else, doing nothing, does
      nothing, nothing at all, that is my whole turn, that is all four, that's all four, that's my only
      reaction, I play nothing else, that's my whole turn, nothing from me, leave it at that, no orders, no
      more orders, that's it for me, that's all for me, that is it for me, nothing else to declare, no other
      reactions, nobody else moves, no one else moves, nothing else moves, nobody else, no one else, that's my
      only move, that is my only move
    - to wszystko, to tyle, tyle, gotowe, nic więcej, wystarczy, na tym koniec, na tym kończę, nic nie robię,
      nic więcej nie robię, nic już nie robię, więcej nic, skończyłem, skończyłam, poza tym nic, nic poza tym,
      na tym kończ~ turę, na tyle, to by było na tyle, to byłoby wszystko, więcej nie robię, i tyle, i już,
      fajrant, więcej nic nie robię, nic dalej, dalej nie idę, dalej nie idzie, koniec rozkazów, nic więcej
      nie rusz~, nic więcej nie zagryw~, to cała moja tura, to cała tura, to cały mój ruch, żadnych rozkazów,
      bez rozkazów, nic z mojej strony, nic w tej turze nie robię, oddaj~ turę, oddaj~ kolejkę, brak rozkazów,
      nic więcej nie deklar~, nic więcej nie zgłasz~, dalej już nie, i nie dalej, ani kroku dalej, nikt więcej
      się nie rusza, reszta się nie rusza, nikogo więcej, nikt więcej, nic więcej w tej turze nie robię, nic
      więcej już nie robię, na tym poprzestaję
  roll: ["roll~, throw~", "rzuc~, rzut~, turl~"]
  ask:
    - ask~, ask~ me, consult~ me, check~ with me, stop~ for me, let me decide, let me choose, prompt~ me,
      wake~ me
    - pyt~, zapyt~, spyt~, pyt~ mnie, zapyt~ mnie, spyt~ mnie, daj mi wybrać
  resign:
    - resign~, resign~ the game, concede~ the game, give~ up the game, surrender~ the game, throw~ in the
      towel
    - poddaj~ grę, poddaj~ partię, rezygn~ z gry, rezygn~ z dalszej gry, oddaj~ partię
  get: ["get~, receive~, gain~", "dostaj~, dostan~, otrzym~, zysk~"]

nouns:
  card: ["card~", "kart~, karcie"]
  turn: ["turn, round", "tur~, turze, kolejk~, kolejce, rund~, rundzie"]
  event: ["event~, ev", "wydarzeni~, zdarzeni~, event~"]
  dice: ["dice, die", "kość, kości, kością, kośćmi, kościami, kostk~, kostek, kościach"]
  number_sign: ["#, nr, nr., number, num", "#, nr, nr., numer~"]

words:
  # The only words that an order may hold and that no phrasing needs to account for.
  harmless:
    - the, a, an, my, our, his, her, its, their, own, I, we, I'll, I'm, I am, we'll, we're, will, shall, is,
      are, be, going to, gonna, want to, wants to, wish to, would like to, I'd like to, we'd like to, have to,
      has to, must, need to, let, let's, let us, time to, might as well, may as well, try to, tries to,
      attempt to, attempts to, please, pls, plz, kindly, just, simply, only, also, too, as well, now, right
      now, right away, for now, here, there, this turn, this time, this round, for this turn, for me, from me,
      it is, it's, it'll be, it will be, of course, obviously, naturally, definitely, indeed, straight,
      directly, over, together, along, choose to, decide to, happy to, :, (, ), for the moment, for the time
      being, at once, immediately, all the way, right back, still, after all, in that case, as usual, this
      once, yet, me, I'd rather, I prefer to, prefer to, like to, intend to, plan to, am to, is to, shall be,
      gets to, up, down, sadly, unfortunately, regrettably, reluctantly, himself, herself, myself, itself,
      there and then, plain, cautiously, boldly, quickly, carefully, bravely, quietly, happily, has got to, am
      going to, want, wants, from there, from here, of my own, of his own, of her own, have decided to, orders
      to, back, I'd like, I would like, in tow, throughout, the whole way, at least, politically, but only,
      but just, this year, gladly, as it is, where it is, where they are, this one time, on the spot, on the
      map, on the board, usual, aboard, on board, I have left, that is left, what's left of, what is left of,
      with what's left, for a moment, for a bit, luckily, fortunately, all I do is, all I'll do is, all I will
      do is, north, south, east, west, right here, in the north, in the south, in the east, in the west,
      before anything else, a bit, a little, either, today, slowly, cautious, in the night, by night, nothing
      for it but to, only one thing, just one thing, from my hand, from hand, from our hand, stationed,
      waiting there, sitting there, standing there, already there, that is there, who is there, where I am,
      where we are, where he is, where they stand, where it stands, victorious, brave, trusty, faithful,
      gallant, loyal, good old, poor old, at last, promptly, swiftly, then and there, straight away, where I
      stand, damaged, battered, wounded, for another year, all I do this turn is, where he stands, where she
      stands, you just gave me, that you just gave me, before I do anything else, in this order, this, am,
      easily
    - ja, my, się, sobie, mój, moj~, moi~, swój, swoj~, swoi~, swe, nasz~, jego, własn~, ten, ta, tę, tego,
      tej, tym, te, to, jest, będzie, będę, niech, chc~, chciałbym, chciałabym, musz~, musi, próbuj~, sprób~,
      proszę, poproszę, poproszę o, prosz~ o, decyduję się, po prostu, tylko, jedynie, też, także, również,
      teraz, od razu, tu, tutaj, tam, w tej turze, na tę turę, w tej rundzie, tym razem, na razie, oczywiście,
      rzecz jasna, naturalnie, zdecydowanie, prosto, wraz, wspólnie, ze sobą, z mojej strony, u mnie, ode
      mnie, czyli, natomiast, zaś, już, czas na, pora na, :, (, ), chwilowo, tymczasem, natychmiast, zaraz,
      stamtąd, stąd, tamże, w takim razie, jak zwykle, mi, mnie, właśnie, akurat, całą drogę, na tym, tym
      samym, w tym ruchu, postanawi~, wolę, lepiej, niechaj, niestety, z bólem serca, z żalem, ostrożnie,
      śmiało, spokojnie, szybko, chętnie, z sobą, dodatkowo, jeszcze tylko, przy tym, przy okazji,
      jednocześnie, równocześnie, swoim, swoich, swoimi, moim, moich, moimi, swą, swym, z powrotem, cały czas,
      politycznie, ale tylko, ale jedynie, na miejscu, w tym roku, poza tym, tam gdzie stoją, tam gdzie stoi,
      jasne że, pewnie że, oczywiście że, u siebie, na mapie, na planszy, tam też, na chwilę, na moment, na
      pokładzie, zwyczajnie, normalnie, na pewno, no, ze mną, na szczęście, całe szczęście, nadal, wciąż, na
      północ, na południe, na wschód, na zachód, przede wszystkim, z ręki, stojący, stojącego, stojąca,
      stojące, stojących, stojącym, stojącej, stacjonując~, czekający, czekającego, czekające, czekających,
      gdzie jestem, tam gdzie jestem, gdzie stoję, tam gdzie stoję, dzieln~, wiern~, nareszcie, czym prędzej,
      niezwłocznie, grzecznie, poobijan~, poturbowan~, uszkodzon~, za nie, na kolejny rok, tą samą, tę samą,
      będą, dopiero co otrzyman~, po kolei, w którym stoję
  self: ["I, we, I'll, I'm, we'll, let's", "ja, my"]
  comma: ["(, )", "(, )"]
  dash: ["--, :, =", "--, :, ="]
  break: [";", ";"]
  and:
    - and, &, +, plus, as well as, along with, together with, while, whereas
    - i, oraz, a, &, +, plus, a także, a do tego, a do tego jeszcze, do tego jeszcze
  then:
    - then, and then, next, after that, afterwards, finally, lastly, followed by, where, meanwhile, after
      which, after them, after it, below them, below that
    - potem, następnie, później, po czym, a potem, na koniec, na końcu, wreszcie, gdzie, dalej, po tym, wtedy,
      przy czym, w której, w którym, po nich, pod nimi
  so: ["so, therefore, thus, hence", "więc, zatem, dlatego, toteż, wobec tego"]
  but: ["but, however, though", "ale, lecz, jednak, za to"]
  reason:
    - because, since, as I, as he, as it, as they, as there, to be safe, hoping, in the hope, which, just in
      case, that makes, that gives, that leaves, which makes
    - bo, ponieważ, gdyż, skoro, licząc, na wszelki wypadek, co daje, dzięki czemu
  purpose:
    - to, in order to, so as to, so that, such that, so as to give, giving, giving me, to give me, to give
    - żeby, aby, by, tak żeby, tak aby, tak by, dając
  link: ["->, -, --", "->, -, --"]
  slash: ["/", "/"]
  plus: ["+, ++, plus", "+, ++, plus"]
  to:
    - to, into, onto, on to, toward, towards, ->, back to, up to, down to, out to, off to, as far as, all the
      way to, across to, home to, back home to, over to, out into, on into
    - do, na, ku, w stronę, w kierunku, ->, pod, aż do, z powrotem do, z powrotem na
  from: ["from, out of, off, fr, ex, away from, out from", "z, ze, od, spod, ze strony, od strony"]
  via: ["via, through, thru, by way of, across, by, out through, on through", "przez, via, poprzez"]
  at: ["at, in, on, @", "w, we, na, pod, przy, u, @, nad"]
  against: ["against, vs, vs., versus, on, upon, at", "przeciw, przeciwko, na, w, o"]
  with: ["with, w/, together with, along with, accompanied by", "z, ze, razem z, razem ze, wraz z, wraz ze"]
  without: ["without, w/o, minus", "bez"]
  except: ["except, but, except for, apart from, other than, save", "oprócz, poza, z wyjątkiem, prócz"]
  for: ["for", "dla, za, na"]
  of: ["of", "z, ze"]
  as: ["as", "jako, jak"]
  by: ["by", "o"]
  using: ["using, with, by", "używając, za pomocą, przy pomocy, korzystając z, przy użyciu, dzięki"]
  between: ["between", "między, pomiędzy"]
  or: ["or, or else, failing that, otherwise", "albo, lub, ewentualnie, bądź"]
  otherwise:
    - otherwise, else, if not, failing that
    - w przeciwnym razie, inaczej, w przeciwnym wypadku, jeśli nie, w innym wypadku
  by_sea:
    - by sea, by ship, by boat, amphibiously, over the sea
    - morzem, drogą morską, statkiem, statkami, okrętem
  by_land: ["by land, overland, by road, on foot, on land", "lądem, drogą, drogą lądową, pieszo, na lądzie"]
  all: ["all, all of, every, entire, whole", "wszystk~, wszyscy, cał~"]
  everything: ["everything, everyone, everybody, the lot, all", "wszystk~, wszyscy, całość, całością"]
  both: ["both, both of", "oba, obie, obaj, obu, oboma, obiema, obydw~, obydwoma, obydwaj"]
  each: ["each, apiece, each of, respectively", "każd~, po"]
  rest:
    - rest, rest of, other, others, remaining, remainder, everyone else, everything else, everybody else,
      leftover
    - reszt~, reszcie, pozostał~, pozostali
  none:
    - nothing, none, nobody, no one, any, anything, anyone, anybody, nowhere, anywhere
    - nic, niczego, nikt, nikogo, nikim, żaden, żadn~, nigdzie, nikomu, niczym
  alone:
    - alone, on my own, on his own, by himself, by myself, by herself, solo, unaccompanied
    - sam, sama, samotnie, samemu, bez nikogo, w pojedynkę
  it: ["it, him, he, she, that one, this one, that", "go, jego, mu, nim, niego, on, ona, ją, jej, nią, niej"]
  them:
    - them, they, those, these, same, the same
    - je, ich, nimi, nich, oni, one, tymi, tymi samymi, te same
  again:
    - again, once more, another, one more, once again, one more time, a second time, repeat~, renew~
    - znowu, znów, ponownie, jeszcze raz, jeszcze, jeszcze jeden, jeszcze jedn~, kolejn~, raz jeszcze, drugi
      raz, ponawi~, ponow~, powtarz~, powtórz~
  first:
    - first, first of all, to start with, next, to begin with
    - najpierw, pierwsz~, jako pierwsz~, na początek, na początku, w pierwszej kolejności, na start, następn~
  last: ["last, final", "ostatni~, ostatn~"]
  before: ["before, ahead of", "przed, zanim"]
  after: ["after", "po"]
  later:
    - later, for later, later on, to follow, can wait, for another time, in hand, in reserve, for dessert, for
      the end of the year
    - później, na później, na potem, na ręce, w ręce, w ręku, poczeka, może poczekać, poczekają, mogą
      poczekać, na deser, na koniec roku
  next_turn:
    - next turn, for next turn, on the next turn, in the next turn, the turn after, the following turn
    - w następnej turze, w kolejnej turze, na następną turę, następna tura, w przyszłej turze
  always:
    - always, from now on, by default, as a rule, in future, in the future, every time, as a standing order,
      standing order, until further notice, automatically, without asking, for the rest of the game, in future
      battles
    - zawsze, odtąd, od teraz, domyślnie, na stałe, stały rozkaz, za każdym razem, do odwołania,
      automatycznie, bez pytania, na przyszłość, do końca gry, z góry
  never: ["never, don't ever, do not ever", "nigdy, nigdy nie"]
  anyway:
    - anyway, regardless, no matter what, whatever happens, in any case
    - mimo wszystko, tak czy inaczej, bez względu na wszystko, tak czy siak
  if_possible:
    - if possible, if I can, if you can, if able, if allowed, where possible
    - jeśli się da, jeśli można, jeśli to możliwe, w miarę możliwości, o ile się da, jeżeli się da
  at_most:
    - or less, or fewer, or lower, or below, at most, no more than, down to, drop~ to, fall~ to, reduced to,
      up to
    - lub mniej, albo mniej, najwyżej, co najwyżej, maksymalnie, spadn~ do, spadnie do
  at_least:
    - or more, or later, or higher, at least, onwards, or better
    - lub więcej, albo więcej, co najmniej, przynajmniej, minimum
  have:
    - have, has, have got, has got, hold~, I've, I've got, get~, receive~, gain~
    - mam, ma, mamy, mają, mieć, miał, dostaj~, dostan~, otrzym~, zysk~
  rather_than:
    - not, not for, not as, rather than, instead of, and not, no
    - nie, a nie, zamiast, nie na, nie jako, bez
  order_word:
    - orders, order, my move, my turn, opening move, pick, choice, decision, answer
    - rozkazy, rozkaz, mój ruch, moja tura, wybór, decyzja, odpowiedź
  same_orders:
    - same orders, same moves, same again, as before, same as before, repeat~ orders, repeat~ my orders,
      resend~ my orders, as planned, orders stand, same plan
    - te same rozkazy, te same ruchy, to samo, jak poprzednio, jak wcześniej, bez zmian, powtarz~ rozkazy,
      powtórz rozkazy, zgodnie z planem
  plan: ["plan", "plan~"]
  times: ["times, x", "razy, x"]
  repetitions=2: ["twice", "dwukrotnie, dwakroć, podwójnie"]
  repetitions=3: ["thrice", "trzykrotnie"]
  repetitions=1: ["once", "raz, jednokrotnie"]
  "yes":
    - yes, yeah, yep, yup, aye, sure, certainly, absolutely, gladly, of course, yes please, go ahead, go for
      it, do it, by all means, why not, you bet, y, affirmative, I do, I will
    - tak, jasne, pewnie, oczywiście, owszem, chętnie, jak najbardziej, no pewnie, no jasne, czemu nie, jasne
      że, pewnie że, oczywiście że, no tak
  ok:
    - ok, okay, fine, alright, all right, fine by me, fine with me, sounds good, good idea, no problem, no
      objection, no objections, works for me, deal, right, well, ok by me, okay by me
    - ok, okej, dobrze, dobra, w porządku, dobry pomysł, nie ma sprawy, nie ma problemu, pasuje mi, może być,
      niech będzie, no dobra, no to, cóż, no cóż, trudno
  "no":
    - no, nope, nah, no thanks, no thank you, not now, not this time, negative, not yet
    - nie, nie dziękuję, nie dzięki, nie tym razem, nie teraz, jeszcze nie
  not:
    - not, no, don't, do not, doesn't, does not, won't, never, can't, cannot, isn't, aren't, not to, choose
      not to, decide not to, prefer not to, no need to, don't want to, do not want to, neither, nor, nobody,
      no one, nothing, none
    - nie, nigdy, ani, brak, na pewno nie
  # What marks a sentence as no order. See talk.py.
  if:
    - if, when, whenever, unless, once, until, provided, in case, as long as, as soon as, assuming, should he,
      should they, should you, depending, otherwise, in the event, on condition, only if
    - jeśli, jeżeli, gdy, kiedy, o ile, chyba że, dopóki, jak tylko, w razie, pod warunkiem, w przypadku, w
      zależności, ilekroć, jakby co, aż do skutku, aż nie, aż się
  limiting:
    - except, unless, instead, rather, without, apart from, minus, excluding, or, next turn, next year, next
      round
    - oprócz, poza, z wyjątkiem, zamiast, bez, albo, lub, w następnej turze, w kolejnej turze, aż, za rok, w
      następnej rundzie, w kolejnej rundzie, w przyszłej rundzie, w przyszłym roku, w następnym roku, w
      kolejnym roku
  retracting:
    - scratch that, cancel that, ignore that, ignore the above, forget that, forget it, never mind, on second
      thought, on second thoughts, just kidding, only joking, kidding, I take that back, I mean, I meant,
      correction, make that, strike that, disregard, no wait, wait no, changed my mind, belay, not really,
      oops, only a proposal, just a proposal, only a suggestion, just a suggestion, only a draft, just a
      draft, only an idea, just an idea, don't send it, do not send it, don't send that, don't do that, don't
      do it, not final, cancel, undo that
    - wróć to, cofam to, odwołuję, anuluj to, albo nie, jednak nie, żartuję, żartowałem, żart, poprawka,
      pomyłka, zmieniam zdanie, zmieniłem zdanie, zignoruj, nieważne, chodziło mi o, a jednak nie, tylko
      propozycja, tylko sugestia, tylko pomysł, nie wysyłaj, nie rób tego, wycofuję to, anuluj, skreśl
  hesitating:
    - let me think, need to think, have to think, not sure, unsure, give me a, one moment, hang on, hold on,
      thinking, get back to you, tomorrow, undecided, haven't decided, will answer
    - waham się, zastanow~, zastanawi~, pomyśl~, przemyśl~, nie wiem, chwila, chwilę, jutro, moment, odpowiem
  supposing:
    - would, could, might, should, may, ought, maybe, perhaps, probably, possibly, I'd, he'd, you'd, wouldn't,
      couldn't, shouldn't, wonder~, whether, suppose~, imagine, what if, consider~, tempted, tempting,
      thinking of, thinking about, expect, I bet, suspect, wish, hope, hopefully, not sure, must be
    - gdyby, gdybym, gdybyś, gdybyśmy, by, bym, byś, może, chyba, pewnie, prawdopodobnie, mógłby, mógłbym,
      mogłaby, mogłabym, mogłoby, można by, powinien, powinienem, powinna, powinnam, zastanawi~, rozważ~,
      podejrzew~, przypuszcz~, ciekawe, czy, kusi, byłoby, byłby, oby, mam nadzieję, nie wiem, miałby, waham
      się, miałbym, miałaby, chciałby, musiałby, musiałbym, przydałby, przydałaby, byłaby, obawiam się, może
      coś
  past:
    - was, were, had, did, didn't, wasn't, weren't, hadn't, been, went, took, taken, gave, given, got, lost,
      won, sent, fought, threw, thrown, drew, drawn, kept, held, fled, came, made, chose, chosen, spent,
      brought, built, withdrew, fell, struck, forgot, thought, saw, last turn, last round, last time, last
      year, last game, earlier, yesterday, previously, ago, already, has never, have never, hurt, hit me, left
      me, cost, ran, rose, sank, slew, beat, expected, never expected, has just, have just, already used, has
      already, have already, put up a good, put up a fight, put up quite
    - był, była, było, były, byli, byłem, byłam, poszedł, poszła, poszły, poszło, poszedłem, poszłam, wszedł,
      weszła, weszły, szedł, przeszedł, weszli, wziął, wzięła, wziąłem, miałem, miałam, mogłem, mogłam,
      musiał~, ostatnio, wcześniej, wczoraj, poprzedni~, w zeszłej, zeszł~, w ostatniej turze, dawniej,
      uciekł, uciekła, ostatnim razem, poprzednim razem, zeszłym razem, kiedyś
  opponent:
    - you, your, you're, you'll, you've, yours, enemy, enemy's, opponent, opponent's, foe, somebody, someone
    - ty, twój, twoj~, twoi~, ciebie, tobie, ci, cię, wy, wasz~, przeciwni~, przeciwnik~, rywal~, wróg, wrog~,
      ktoś
  asking:
    - what, why, how, who, which, does, is it, is there, are there, can I, could I, may I, should I, shall I,
      do I, do you, am I, would, is that, is this
    - czy, dlaczego, czemu, ile, co, kto, któr~, skąd, gdzie
  stating:
    - is, are, isn't, aren't, it's, that's, there's, has, have, I've, haven't, hasn't, looks, look, seems,
      seem, feels, needs, need, can, can't, cannot, really, very, too, quite, pretty, still, much, enough,
      hurts, time, means, makes, out of, left, think, guess, know, hate, love, like, worried, afraid,
      hopeless, safe, risky, worth, nice, great, good, bad, terrible, awful, lucky, unlucky, tough,
      interesting, what a, brutal, lovely, poor, quiet, feeling, mine, mistake, short of, down to, about,
      worries, worry, getting, is mine, nothing but, no use, fairly, needs help, about to fall, about to be
      sacked, in trouble, in danger, gets worse, gets better, limit, running out of, should do, suits me fine
    - jest, są, jestem, ma, mam, mają, mamy, wygląda, wyglądają, przyda, przydadzą, wydaje, trzeba, bardzo,
      naprawdę, zbyt, trochę, nadal, wciąż, warto, szkoda, ciężko, trudno, czas, pora, boli, myślę, wiem,
      widzę, boję, można, mogę, potrzeb~, czeka, będzie, sensu, szans~, co za, ależ, świetn~, fataln~,
      kiepsk~, niezł~, ładn~, dobr~, słab~, pech~, pechow~, ciekaw~, okropn~, brakuje, martwi, znam, błąd,
      błędem, się uda, uda się, zależy, wystarcz~, robi się, grozi, dość, dosyć, groźnie, zupełnie, potrzebuje
      pomocy, da, da mi, dadzą, daje mi, kończą mi się, kończy mi się, limit~, będę mieć, będę miał, będę
      miała, odpoczn~, odpoczyw~, zechce, najmniej
  chat:
    - hi, hello, hey, dear, greetings, good morning, good evening, good afternoon, ave, salve, thanks, thank
      you, thx, cheers, regards, best, best wishes, good luck, have fun, gl, hf, gg, good game, well played,
      nice move, good move, nice one, your move, your turn, your go, over to you, back to you, sorry,
      apologies, ouch, ugh, wow, oh, ah, hmm, ha, haha, lol, phew, damn, alas, oh no, no way, no worries, no
      luck, no choice, no doubt, fingers crossed, here goes, here we go, congratulations, congrats, see you,
      bye, sent from my, carry on, those dice, bring it on, details to follow, moves to follow, orders to
      follow, to follow, later, go ahead and draw, go ahead and resolve, let's go, let's see, we'll see, see
      what happens, wish me luck, hi all, hi everyone, hello all, hello everyone, after the roll, once I know,
      once I see, when I know, when I see, farewell, goodbye, welcome, welcome aboard, evening, morning, that
      was close, let's get started, this should do it, that should do it, good start, what a, hooray, yay,
      onward, to arms, for glory, have a good game, good hunting, enjoy, I'll send the, I will send the, will
      send my, I'll name the, I'll decide, I will decide, I'll give the, the rest follows, will follow, to
      come, afterwards, draw my cards, draw for me, go ahead with, on with the, that should, on to the next,
      onto the next, over to the next player, next player, time to draw, on to the draw, thanks for asking, we
      can start, ready to start, let's play, not so fast, typical, here we come, on to next year, on to year,
      onto next year, well done, nicely done, come on, no surrender, on to the battle, on to battle, on to the
      battles, while I still can, while it still can, while he still can, better late than never, home at
      last, bring on the, I'll risk it, I'll chance it, time for a bit of, here I come, nice try, winter is
      coming, let them come, let him come, get on with, see how it goes, I know, a waste of
    - cześć, hej, witam, witaj, witajcie, witam wszystkich, cześć wszystkim, dzień dobry, dobry wieczór,
      siema, dzięki, dziękuję, pozdrawiam, pozdrowienia, pozdro, pzdr, powodzenia, miłej gry, dobrej gry,
      przepraszam, sorry, wybacz, gratuluję, gratulacje, brawo, twój ruch, twoja kolej, twoja tura, ech, oj,
      auć, uff, niestety, no nie, o nie, trzymajcie kciuki, do usłyszenia, na razie, wysłane z, zobaczymy,
      później, podam później, ruchy podam, do dzieła, do boju, naprzód, po rzucie, żegnaj, hura, dobrej
      zabawy, miłego dnia, miłego wieczoru, serdecznie, z pozdrowieniami, podam, doślę, dośle, wyślę później,
      wyślę potem, napiszę, zdecyduję, dobierz mi karty, można dobierać, dzięki za, możemy zaczynać,
      przechodzę do dobierania, przechodzę do dobierania kart, kolej następnego, następny gracz, dobra robota,
      możemy przechodzić do, możemy przejść do, ryzykuję, a nuż, póki mogę, póki jeszcze mogę, póki jeszcze
      stoi, póki można, póki jeszcze żyje, lepiej późno niż wcale, zaryzykuję, raz kozie śmierć, niezła próba,
      oddaj~ ruch, przykro mi, idzie zima, zima idzie, niech przychodzą, niech przyjdą
  number=0: ["zero", "zer~"]
  number=1: ["one, a single, single, lone", "jeden, jedn~, jednej, jedyn~, pojedyncz~"]
  number=2: ["two, a couple of, a pair of, double", "dwa, dwie, dwaj, dwóch, dwu, dwoma, dwiema, dwoje"]
  number=3: ["three", "trzy, trzej, trzech, trzema, troje"]
  number=4: ["four", "cztery, czterej, czterech, czterema"]
  number=5: ["five", "pięć, pięciu, pięcioma"]
  number=6: ["six", "sześć, sześciu, sześcioma"]
  number=7: ["seven", "siedem, siedmiu, siedmioma"]
  number=8: ["eight", "osiem, ośmiu, ośmioma"]
  number=9: ["nine", "dziewięć, dziewięciu, dziewięcioma"]
  number=10: ["ten", "dziesięć, dziesięciu, dziesięcioma"]
  number=11: ["eleven", "jedenaście, jedenastu, jedenastoma"]
  number=12: ["twelve", "dwanaście, dwunastu, dwunastoma"]
  article: ["a, an", ""]
  ordinal=1: ["first", "pierwsz~"]
  ordinal=2: ["second", "drug~, drudzy"]
  ordinal=3: ["third", "trzec~"]
  ordinal=4: ["fourth", "czwart~"]
  ordinal=5: ["fifth", "piąt~"]
  ordinal=6: ["sixth", "szóst~"]
  ordinal=7: ["seventh", "siódm~"]
  ordinal=8: ["eighth", "ósm~"]
  ordinal=9: ["ninth", "dziewiąt~"]
  ordinal=10: ["tenth", "dziesiąt~"]
  ordinal=11: ["eleventh", "jedenast~"]
  ordinal=12: ["twelfth", "dwunast~"]
  ordinal=13: ["thirteenth", "trzynast~"]
  ordinal=14: ["fourteenth", "czternast~"]
  ordinal=15: ["fifteenth", "piętnast~"]
  ordinal=16: ["sixteenth", "szesnast~"]
  ordinal=17: ["seventeenth", "siedemnast~"]
  ordinal=18: ["eighteenth", "osiemnast~"]
  ordinal=19: ["nineteenth", "dziewiętnast~"]
  ordinal=20: ["twentieth", "dwudziest~"]
  tens=2: ["twenty", "dwudziest~, dwadzieścia"]
  tens=3: ["thirty", "trzydziest~, trzydzieści"]
  # Polish calls a thing by the noun of its number: "the six".
  figure=1: ["", "jedynk~, jedynce"]
  figure=2: ["", "dwójk~, dwójce"]
  figure=3: ["", "trójk~, trójce"]
  figure=4: ["", "czwórk~, czwórce"]
  figure=5: ["", "piątk~, piątce"]
  figure=6: ["", "szóstk~, szóstce"]
  figure=7: ["", "siódemk~, siódemce"]
  figure=8: ["", "ósemk~, ósemce"]
  figure=9: ["", "dziewiątk~, dziewiątce"]
  figure=10: ["", "dziesiątk~, dziesiątce"]
  figure=11: ["", "jedenastk~, jedenastce"]
  figure=12: ["", "dwunastk~, dwunastce"]
  figure=13: ["", "trzynastk~, trzynastce"]
  figure=14: ["", "czternastk~, czternastce"]
  figure=15: ["", "piętnastk~, piętnastce"]
  figure=16: ["", "szesnastk~, szesnastce"]
  figure=17: ["", "siedemnastk~, siedemnastce"]
  figure=18: ["", "osiemnastk~, osiemnastce"]
  figure=19: ["", "dziewiętnastk~, dziewiętnastce"]
  figure=20: ["", "dwudziestk~, dwudziestce"]
  light:
    - do the, do a, make~, perform~, carry~ out, conduct~, attempt~, try~, declare~, announce~
    - rob~, zrob~, zrób, wykon~, wykonyw~, przeprowadz~, podejm~, ogłasz~, deklar~, zarządz~, prób~
  relative: ["which, who, that, whose", "któr~"]
  unused:
    - unused, unspent, go unused, lapse~, to waste, wasted, go to waste, lost, without doing anything, can go
      unused
    - przepad~, niewykorzystan~, nieużyt~, marn~, zmarn~, bez użycia
  game: ["game, the game, this game", "grę, gry, grze, partię, partii"]
  more: ["more, further, additional, extra, other", "więcej, dalsz~, dodatkow~, inn~"]
  roll_dice:
    - roll the dice, roll away, roll for it, roll it, roll them, roll the die, roll for him
    - rzuc~ kośćmi, rzuc~ kostkami, rzuc~ kością, rzuc~ kostką
  pile:
    - pile, discard pile, box, bin, discards
    - stos~ odrzuconych, stos~ kart odrzuconych, odrzucon~, pudełk~, kosz~
  over: ["over", "skończon~, zakończon~"]
  lasting:
    - automatically, automatic, any time, anytime, future, next time, each time, for the rest of the game, no
      need to ask, without asking, whatever, from here on
    - automatycznie, automatyczn~, na przyszłość, następnym razem, bez pytania, z góry, do końca gry,
      cokolwiek, co chce, w każdej, każdorazowo
  opening_if: ["should, were, had", "jak, gdyby, gdybym, gdybyś, jakby"]
  deferring:
    - I'll send, I will send, will send, I'll name, I'll decide, I will decide, to follow, will follow, to
      come, afterwards, later, in my next mail, once I know, after the roll, when I see, still thinking about,
      in a moment, route to follow, when their turn comes, when his turn comes
    - podam, doślę, napiszę, zdecyduję, później, w następnym mailu, osobno, za chwilę, trasę podam, wskażę,
      jeszcze pomyślę, jeszcze zdecyduję, ruchy podam
  so_as: ["as follows, like this, like so", "następująco, tak, w ten sposób, jak poniżej"]
  thanks_to: ["thanks to, courtesy of, by means of, under", "dzięki"]
  can_go:
    - can go, has to go, must go, goes, can leave, can go to, can go back
    - może odejść, musi odejść, leci, wylatuje, odpada
  about: ["about, regarding", "o, w sprawie"]
  need: ["need~, want~", "potrzeb~, chc~"]
  instead_of: ["instead of, in place of, rather than", "zamiast, w miejsce"]
  to_begin:
    - to begin with, to start with, for a start, first of all, for starters, first off
    - na początek, na dobry początek, najpierw, na start, w pierwszej kolejności, na pierwszy ogień
  on_turn:
    - on its turn, on his turn, on their turn, in its turn, when its turn comes
    - w swojej kolejce, w swojej turze
  behind: ["behind, at home", ""]
  unchanged:
    - unchanged, as it is, as they are, the same order, in the same order, as is, no change, no changes
    - bez zmian, w tej samej kolejności, tak jak jest, tak jak leżą
  only: ["only, just", "tylko, jedynie"]
  ability:
    - ability, special ability, power, special, special action, role ability, role action
    - zdolność, zdolności~, umiejętność, umiejętności~, akcj~ specjaln~, moc~
  pool:
    - from the pool, from my pool, from the levy pool, from the supply, from the reserve, out of the pool
    - z puli, z zapasu, z zasobów
  together: ["", "razem"]
  likewise: ["too, also, as well", "też, także, również"]
  whereas: ["while, whereas", "a, natomiast, zaś"]
  future:
    - next turn, next year, next round, next time, the following turn, the following year, later turn
    - za rok, w następnej rundzie, w kolejnej rundzie, w przyszłej rundzie, w przyszłym roku, w następnym
      roku, w kolejnym roku, w następnej turze, w kolejnej turze, w przyszłej turze, na następną turę, na
      przyszły rok, na następną rundę
  idiom:
    - well done, nicely done, come on, not so fast, no surrender, that's all, that is all, that's everything,
      once more, once again
    - dobra robota, to wszystko, za nie
  pointing:
    - that's, this is, that is, here is, here's, those are, these are, here are
    - oto, to, a to, to jest
  addressing:
    - on your turn, in your turn, as for you, for your turn
    - w twojej turze, co do ciebie, a ty, na twoją turę
  advising:
    - advice, advise~, suggest~, suggestion~, propose~, proposal~, recommend~, example, says, said, wrote,
      tip, hint
    - rad~, radz~, sugest~, sugeruj~, propozycj~, proponuj~, przykład~, mówi, pisze, napisał, napisała,
      podpowiedź
  correcting:
    - actually, wait, sorry I mean, better, or rather
    - jednak, a jednak, właściwie, czekaj, a nie, lepiej, a właściwie
  proviso:
    - provided, on condition, only if, as long as, but only if, unless
    - pod warunkiem, o ile, tylko jeśli, ale tylko jeśli, chyba że
  reversed:
    - reversed, flipped, the other way, the other way round, the other way around, upside down, inverted,
      turned round
    - odwrotnie, na odwrót, odwrócon~, obrócon~
  postponing: ["last of all, at the end, afterwards", "na końcu, na koniec, potem, później"]
  sooner: ["first, first of all, before that, beforehand", "najpierw, przedtem, na początek"]
  there: ["there", "tam, tamże"]
  where: ["where", "gdzie"]
  from_there: ["from there", "stamtąd"]
  with_them: ["with her, with him, with them, with it", "z nią, z nim, z nimi"]
  useless:
    - is no use, is no use to me, is useless, is of no use, is no good, is no good to me
    - nie przyda, mi się nie przyda, się nie przyda, nic mi nie da, jest bezużyteczn~

phrases:
  # What may stand anywhere in any order, and changes nothing. `side` is the seat's own name.
  aside:
    - order_word =>
    - light =>
    - so_as dash =>
    - to_begin =>
    - on_turn =>
    - pool =>
    - start by =>
    - ~first comma =>
  how_often:
    - repetitions => {repetitions}
    - number times | times number => {number}
  refusal:
    - not none? | none not | decline =>
  finishing:
    - done | (end|done) (of? (turn|move))? | turn (end|done|over) =>
  one_of:
    - number of number? =>

orders:
  - yes | ok =>
  - order_word =>
  - resign => resign
  - same_orders => same orders
  - next_turn => next turn

linking: [to, at, for, of, as, by, with, using, against, purpose, relative, it, play, take, put, move, choose,
  start, first, last, more, article, card, all, side, which_card, together, get]
