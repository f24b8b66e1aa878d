# How players put their orders. docs/phrasebooks.md describes this file, and phrasebook.py has the meanings.

verbs:
  flip:
    - flip~, flip~ over, turn~ over, turn~, turn~ down, turn~ face down, cancel~, neutralize~, neutralise~,
      target~, deprive~, strip~, knock~ out, remove~, nullify~, negate~, hit~, take~ away, zero~ out
    - obrac~, obróc~, obróć, odwrac~, odwróc~, odwróć, przewrac~, przewróc~, zakryw~, neutraliz~, obrót,
      pozbawi~, odbier~, anul~, wyłącz~, usuw~, wyzer~, zeruj~
  close:
    - close~, complete~, seal~, win~, tie~, contest~, secure~, claim~, seize~, capture~, finish~ off, close~
      out, take~, hit~, break~ the tie, take~ the lead, reinforce~, attack~, defend~, strengthen~
    - zamyk~, zamkn~, domyk~, domkn~, zdobyw~, wygryw~, przejm~, remis~, bior~, wzmacni~, atak~, bron~
  draw: ["draw~, pull~", "dobier~, dobior~, dobierz~, dobrać, dociąg~, los~, ciągn~, dolos~"]
  poisoning: ["poison~", "truj~, otruw~, otruj~, podtruw~, zatruw~, zatruj~"]
  play: ["sacrifice~", "poświęc~"]
  take: ["give me, fetch~, recruit~, pick~ up, call~ up, bring~ in", "podaj~, podaję"]
  put:
    - answer~, reply~, respond~, answer~ with, block~, give~, count~, sit~, occupy~
    - odpowiad~, blok~, zablok~, staj~, licz~, obsadz~, trafi~
  put_away: ["put~, return~", "odkład~, odłoż~, odłóż, wrac~, oddaj~"]

nouns:
  symbol=sword: ["sword~, gladius", "miecz~"]
  symbol=shield: ["shield~, scutum", "tarcz~"]
  symbol=ship: ["ship~, boat~, fleet, galley", "statek, statk~, okręt~, łódź, łódk~, flot~, galer~"]
  symbol=wild:
    - wild~, laurel~, wreath, laurel wreath, joker, wildcard, wild card, jokers, wreaths
    - wieniec, wieńc~, wieniec laurowy, wieńc~ laurow~, laur~, joker~, dżoker~, dzik~, uniwersaln~, wianek,
      wiank~
  token:
    - token~, tile~, chit~, piece, counter, legion, influence token, disc, one
    - żeton~, żetonie, legion~, kafel~, kafelk~, płytk~
  marker:
    - marker~, control marker~, control
    - znacznik~, znacznik~ władzy, znacznik~ kontroli, władz~, kontrol~
  border:
    - border, border space, space, spot, slot, crossing, frontier, sea space, edge, boundary, circle, link,
      border control space, border control, ringed space, sea, strait, line, double line, sea border, land
      border, double ring
    - granic~, pol~, pogranicz~, pol~ graniczn~, styk~, miejsc~, pol~ walki, pol~ bitwy, cieśnin~, lini~,
      podwójn~ lini~, granic~ morsk~, granic~ lądow~, morsk~ granic~, lądow~ granic~
  region: ["province", "prowincj~"]
  bonus_word:
    - bonus, bonus token, reward
    - bonus~, premi~, żeton~ bonus~, korzyść, korzyści, żeton~ korzyści
  bonus=tactics:
    - tactics, tactic, extra turn, another turn, another go, go~ again, play~ again, additional turn, second
      turn, extra move, bonus turn, extra go, one more turn, extra round, play twice, move~ again
    - taktyk~, taktyce, dodatkow~ tur~, kolejn~ tur~, dodatkow~ ruch~, gr~ jeszcze raz, gr~ ponownie, drug~
      tur~, jeszcze jedn~ tur~, ekstra tur~, rusz~ ponownie
  bonus=wealth:
    - wealth, extra token, extra draw, another token, additional token, extra tile
    - bogactw~, dodatkow~ żeton~, dodatkow~ legion~, los~ dodatkow~, dobier~ dodatkow~
  bonus=poison: ["poison", "trucizn~, truciźnie"]
  bonus=senate: ["senate", "senat~"]
  might: ["might", "sił~, sile"]
  centurion: ["centurion~", "centurion~, wsparci~, legion~ wsparcia"]
  hand: ["hand, camp, screen", "ręk~, ręce, obóz, oboz~, zasłonk~"]

words:
  face_down:
    - face down, facedown, hidden, upside down, concealed, blind, values down, numbers down, as 0/0, for
      border control, with border control, as a 0/0, values hidden, numbers hidden, hide~
    - zakryt~, rewersem do góry, rewersem, obrazkiem do dołu, awersem do dołu, awersem w dół, ukryt~, w
      ukryciu, wartościami do dołu, wartościami w dół, do góry nogami, odwrócon~, jako 0/0, zakryw~, ukryw~,
      chow~
  face_up: ["face up, faceup", "odkryt~, awersem do góry"]
  facing:
    - facing, face~, pointing, point~ at, point~ to, point~ into, point~ toward, point~ towards, go~ to, go~
      in, go~ into, turned to, turned toward, turned towards, count~ for
    - po stronie, od strony, skierowan~ do, skierowan~ na, skierowan~ ku, zwrócon~ do, zwrócon~ ku, skierowan~
      w stronę, zwrócon~ w stronę, na stronę, wskaz~ na, id~ do, idz~ do, idz~ na, trafi~ do, trafi~ na
  side_word:
    - side, end, value, number, influence, point~
    - stron~, wartość, wartości~, wpływ~, liczb~, pkt, punkt~
  end=high:
    - high, higher, strong, stronger, big, bigger, larger, full strength, all strength, everything, all of it
    - większ~, wyższ~, mocniejsz~, silniejsz~, mocn~, cał~ sił~, całość
  end=low: ["low, lower, weak, weaker, small, smaller", "mniejsz~, niższ~, słabsz~"]
  which_token: ["last, only, remaining, other, new", "ostatni~, jedyn~, now~"]
  gained:
    - I win, I get, I gain, I just won, gained, won, that I get, from it, I just got, I got, I have just won,
      I just gained, I took, I just took, it earns me, it gives me, it wins me, it brings me, that it gives me
    - zdobyt~, otrzyman~
  bag: ["from the bag, from my bag, out of my bag, out of the bag", "z woreczka, z worka"]
  in_extra_turn:
    - for my extra turn, with the extra turn, with my extra turn, in my extra turn, on my extra turn, for the
      extra turn, in the extra turn, on the extra turn, as my extra turn, I spend the extra turn, I use the
      extra turn to, I use my extra turn to, with the bonus turn, for the bonus turn, on the bonus turn, spend
      the extra turn
    - w dodatkowej turze, w turze dodatkowej, w ramach dodatkowej tury, w dodatkowym ruchu
  empty: ["free, empty, open, still free, still empty, still open", "woln~, pust~"]
  lead: ["lead~, ahead, winning", "prowadz~, wygryw~"]
  trail: ["trail~, behind, losing", "przegryw~"]
  supposing:
    - I might, we might, he might, she might, you might, it might, that might, they might, Caesar might,
      Pompey might, might be, might have, might not
    - ""
  province=Hispania Ulterior: ["Ulterior, H Ulterior, Hisp Ulterior, Ult, Hisp. Ulterior", "dalsz~, Ulterior"]
  province=Hispania Citerior: ["Citerior, H Citerior, Hisp Citerior, Hisp. Citerior", "bliższ~, Citerior"]
  province=Gallia: ["Gallic", "galijsk~, galo"]
  province=Gallia Cisalpina:
    - Cisalpine, Cis Gaul
    - przedalpejsk~, cisalpińsk~, gali~ cisalpińsk~, gali~ przedalp., przedalp.
  province=Dalmatia: ["Dalmatian", "dalmatyńsk~, dalmack~"]
  province=Macedonia: ["Macedonian", "macedońsk~"]
  province=Italia: ["Italian", "włosk~, Włoch, Włoszech, italsk~, italo"]
  province=Sardinia: ["Sardinian", "sardyńsk~"]
  province=Sicilia: ["Sicilian", "sycylijsk~"]
  province=Achaia: ["Achaean, Achaian, Greek", "greck~, achajsk~"]
  province=Creta: ["Cretan", "kreteńsk~"]
  province=Mauritania: ["Mauritanian, Mauretanian", "mauretańsk~"]
  province=Numidia: ["Numidian", "numidyjsk~"]
  province=Africa: ["African", "afrykańsk~"]
  province=Aegyptus: ["Egyptian", "egipsk~"]
  province=Asia: ["Asian", "azjatyck~"]
  province=Syria: ["Syrian", "syryjsk~"]
  namesakes=Gallia:
    - two Gauls, both Gauls, two Gallias, Gauls
    - obie Galie, obu Galii, obiema Galiami, dwiema Galiami, dwie Galie
  namesakes=Hispania:
    - two Spains, both Spains, Spains, Hispanias, two Hispanias, both Hispanias, Hispaniae
    - obie Hiszpanie, obu Hiszpanii, obiema Hiszpaniami, dwiema Hiszpaniami, dwie Hiszpanie, Hiszpaniami,
      Hiszpanie
  spain: ["Spain, Hispania, Spanish", "Hiszpani~, hiszpańsk~"]
  meets: ["meets, borders, touches, shares with", "styka się z, graniczy z, dzieli z"]
  where: ["where, from the side of", "tam gdzie, od strony"]
  was: ["", "było, była, był"]
  so_that: ["", "tak"]
  gave:
    - give~, count~
    - dał, dała, dawał, daj~, liczy, miał, miała, miały, dostał, dostała, dostały, dawała, dawało, liczył,
      liczyła, liczyło, ma się liczyć, ma liczyć
  lying:
    - lying, sitting, that lies, that is, placed, laid, played, turned
    - leżąc~, któr~ leży, stojąc~, położon~
  each:
    - each way, each side, both ways, on each side, either side
    - na stronę, z każdej strony, w obie strony, na obie strony
  harmless: ["shared, common, identical, between the two islands, the two islands", "wspóln~, identyczn~"]
  other_side: ["to its other side, to its back", "na drugą stronę"]
  poisoned: ["", "truł, truła"]
  let: ["let", "niech"]
  single: ["one", "jedn~, jeden"]
  former: ["former", "pierwsz~ z nich"]
  latter: ["latter", "drug~ z nich"]
  unused: ["declined", ""]

phrases:
  aside:
    - in_extra_turn =>
    - first =>
    - ~so_that =>
    - ~side =>
    - ~again =>
  value:
    - all? (number|figure) side_word? => {number}{figure}
    - end:end side_word? => {end}
    - none => 0
  land:
    - region? province => {province}
  facing_value:
    - (with|comma? purpose (have|put|gave)?|comma|comma? keep|comma? leave|comma? lying so)? value (was|gave)?
      (facing|to|at|for|link)? land side_word? => {land}; {value}
    - (with|comma)? value (facing|to|at|for) spain side_word? => Hispania; {value}
    - (with|so_that? comma? purpose at?|at|to)? land (have|dash|was|gave)? (from it)? value => {land}; {value}
    - (with|comma)? value (facing|to|at|for) (former|latter) => {former}{latter}; {value}
  mention:
    - facing_value => {facing_value}
    - (at|to|between|of|with|from)? land => {land}
  loose_value:
    - ~value => {value}
    - ~(with? each value ((at|to|for) (each? (side_word|region)|each))? | value each side_word?) => {value};
      {value}
  closing:
    - it? close land+ by? => {land}
  mentions:
    - mention [(link|slash|and|border|meets|dash|border dash)? mentions] => {mention}; {mentions}
    - (at|to|between|of)? namesakes => @namesakes
  on_border:
    - lying? (at|to|where|via)? ((ground:symbol|which_token)? border relative?)? mentions border? =>
      {mentions}
  kind:
    - with? symbol ((link|slash) symbol)? => {symbol}
  values:
    - (with|of)? pair => {pair}
    - one:number link other:number => {one}/{other}
  piece:
    - (with|of|from|using|as)? (token|centurion|which_token) =>
    - one_of them? =>
  others:
    - (foe|opponent|it) =>
  target:
    - (at|to|against|from)? others? (values|kind|token|marker|others|lying|relative|figure|of marker|one_of)*
      & (at|to|against|from)? on_border & (token|marker|others|values)* => {on_border}
  the_bonus:
    - (with|for|from|of|thanks_to)? single? gained? (bonus_word|token)? bonus (bonus_word|token|draw)? gained?
      ((from|at|for) origin:land)? => {bonus}
  guard:
    - (opponent|foe|it|them) (take|play|put|move) none? (token)? on_border => @they_place
    - on_border (stay)? empty => @is_free
    - lead at? land => I lead in {land}
    - trail at? land => I trail in {land}
    - have symbol pair? => I hold {symbol} {pair}
  any_bonus:
    - the_bonus => {the_bonus}
    - (from|of|with)? (bonus_word|token)? (might|centurion) (bonus_word|token)? => {might}{centurion}

orders:
  - (put|play|move|sail|start|choose|by|purpose|have|from|with|take|flip)* & kind? & values? & piece* &
    on_border & on_border* & loose_value* & closing* & [between them] & (but? (put it?|lying)?
    (face_down|face_up))* & anyway? => @placed
  - (play|take|choose|draw|have|relative|yes|yes (to|for)|yes comma stating|ok|play it)* & the_bonus! &
    [(purpose? draw|for) (which_token|again|number)* token? bag?] & (bag|to hand)? & [(at|against|to)? others
    hand?] & always* => @used
  - poisoning & (with? others)? & always? => use poison
  - draw & (which_token|number|again|more)* token bag? (to hand)? => use wealth
  - (play|take|with|using|yes|move)* & (gained? (bonus_word|token)? might gained? (bonus_word|token)?|purpose?
    flip)! & target & (face_down|other_side)? => @might_on
  - (play|take|choose|draw|put|have|yes|from|with|purpose|for|as|to hand|token|bonus_word|for? gained)* &
    centurion! & ((kind & (values|figure|number)?) | values | figure) => @centurion_taken
  - play (might|centurion) =>
  - closing =>
  - finishing =>
  - (if|opening_if) guard+ => @heading
  - otherwise => otherwise
  - (it|token) move? to pile =>
  - put_away bonus_word (to|at) pile =>
  - in_extra_turn =>
  - (refusal|no|discard|without|never) (play|take|draw|need)? any_bonus+ unused? & always* => @declined
  - any_bonus+ & (no|refusal (play|take|need)?|discard unused?|pass|never (play|take)|leave? unused|put_away
    (to pile)? unused|put_away to pile) & always* => @declined
  - (put|put_away)? any_bonus move? (to|at) pile => @declined
  - none? refusal none? flip none? => decline might
  - always! & ask & (about|for|before)? any_bonus+ => @asked_about
  - leave any_bonus+ unused => @declined
  - close both =>
  - keep (end|which_token)? kind values? later? =>

answers:
  bonus:
    - (yes|ok) => || @the_only_bonus
    - (play|take) (it|bonus_word)? => @the_only_bonus
    - no => || @the_only_bonus_declined
    - (refusal (play|take)? | pass | discard) (it|relative)? bonus_word? => @the_only_bonus_declined
    - (take|choose|draw|put|to hand|token|with relative? bonus_word)* & ((kind & (values|figure|number)?) |
      values | figure) => @centurion_taken
    - (choose|against|at)* & target => @might_in_hand
    - play both bonus_word? => @both_bonuses
    - refusal none? (poisoning|poisoned) none? => decline poison
    - draw => @the_only_draw
    - play both bonus_word? (comma|dash) first? the_bonus first? (comma|and)? then? other:the_bonus => use
      {the_bonus}; use {other}
  place:
    - bonus => @extra_turn_under_way
  after_use:
    - let others? (remove|discard) token hand? =>
  after_might:
    - flip others? (marker|token) =>

simple: [bonus, place]

naming: [bonus, might, centurion, symbol, face_down, province, poisoning]

linking: [token, border, region, bonus_word, side_word, "yes", close, sail, which_token]
