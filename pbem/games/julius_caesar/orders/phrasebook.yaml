# How players put their orders. docs/phrasebooks.md describes this file; phrasebook.py gathers the meanings.

verbs:
  levy:
    - levy~, raise~, build~, build~ up, recruit~, muster~, bring~ in, bring~ on, bring~ up, reinforce~,
      strengthen~, boost~, top~ up, bump~, bump~ up, add~, deploy~, rebuild~, increase~, beef~ up, step~ up,
      heal~, replenish~, restore~, call~ up, upgrade~, form~, refit~, enlist~, repair~, fix~, refill~, top~
      off, grow~, launch~, create~, commission~, bolster~, improve~, fill~ up, max~ out, regain~, recover~,
      bring~ back up, enter~ play, come~ into play, lay~ down, is brought back, is brought up, is raised, is
      built, is strengthened, is reinforced, is topped up, is restored, is repaired, are raised, are built,
      are reinforced
    - zaciąg~, zaciągn~, pobór, pobor~, wzmacni~, wzmocn~, wzmocnień, wystaw~, wystawi~, rekrut~, rekrutacj~,
      zrekrut~, werb~, zwerb~, powoł~, bud~, zbud~, odbud~, dobud~, rozbud~, uzupełni~, uzupełn~, podnos~,
      podnosz~, podnieś, podbij~, form~, sform~, dodaj~, dodam, dokład~, dołoż~, zwiększ~, napraw~, naprawi~,
      dopełni~, rośnie, tworz~, utworz~, wod~, doładow~, dobij~, wprowadz~ do gry, zasil~, odnawi~, odzysk~,
      odtwarz~, wchodz~ do gry, leczę, leczy, uleczam
  respond:
    - respond~, join~, join~ in, support~, reinforce~, relieve~, help~, come~ to help, rescue~
    - dołącz~, wspier~, wesprz~, wspomag~, odsiecz~, z odsieczą, na odsiecz, na pomoc, z pomocą, pomag~,
      posiłk~, jako posiłki
  fire:
    - fire~, shoot~, open~ fire, fire~ away, fight~ on, keep~ fighting, keep~ firing, stand~ and fight, stay~
      and fight, fight~ it out, hold~ and fight, continue~ the fight, continue~ fighting, fight~ back, fire~
      back, swing~, stand~ and fight~, stay~ and fight~, charge~, stand~ ground, hold~ ground, hold~ the line,
      battle~ on, press~ on, press~ the attack, have a go, take~ a shot, open~ up, stay~ in the fight, stay~
      in the battle, roll~ attack, roll~ to hit, roll~ for hits, take~ one more shot, take~ another shot, in
      to attack
    - strzel~, strzał, ostrzał, ostrzeliw~, ogień, ognia, walcz~ dalej, otwier~ ogień, kontynu~ walkę,
      kontynu~ bitwę, szarż~, zostaj~ i walcz~, bron~, walcz~ do końca, oddaj~ strzał, salw~, do boju, do
      ataku, zostaj~ w bitwie, zostaj~ w walce
  hold_fire:
    - hold~ fire, wait~, sit~ out, do~ nothing, does nothing, hold~, hold~ back, abstain~, skip~, stand~ by,
      hold~ your fire, hold~ its fire, sit~ this round out, sit~ this one out, sit~ out this round
    - czek~, przeczek~, wstrzym~ ogień, wstrzym~, nic nie robi, nie strzel~, nic nie rob~
  hit:
    - hit~, loss, losses, damage, casualty, casualties, absorb~, soak~, soak~ up, suffer~, reduce~, step loss,
      turn~ down, knock~ down, rotate~, sacrifice~, knock~ a step off, take~ a step off
    - trafieni~, trafień, strat~, obrażeni~, obryw~, oberwie, cios~, osłabi~, reduk~, ponos~, obrac~, obniż~,
      trac~, poświęc~
  assign: ["assign~, apply~, allocate~, give~, fall~", "przydziel~, przypis~, spad~"]
  regroup: ["regroup~, regrouping", "przegrup~, przegrupow~, przegrupowani~, przegrupowań"]
  winter:
    - winter~, overwinter~, spend~ the winter, dock~, put~ in, put~ into, berth~, anchor~, moor~, make~ port
    - zim~, przezim~, zawij~, zawin~, cum~, zacum~, spędz~ zimę, spływ~, chron~, schron~
  disband:
    - disband~, disbandment~, dismiss~, dissolve~, send~ home, go~ home, demobilize~, demobilise~
    - rozwiąz~, rozwiąż~, rozwiązyw~, rozform~, zwalni~, zwoln~, demobiliz~, rozpuszcz~, odsył~
  swap:
    - swap~, exchange~, switch~, trade~, swap~ places, trade~ places, change~ places, switch~ places, change~
    - zamieni~, zamien~, zamian~, zamień, wymieni~, wymien~, podmieni~, zamieni~ miejscami, zamień miejscami,
      zamieni~ się miejscami, zmian~
  surprise:
    - surprise~, surprise attack, first strike, ambush~
    - zaskoczeni~, zaskak~, zaskocz~, atak z zaskoczenia, z zaskoczenia, niespodziewany atak
  aim:
    - aim~, target~, hit~, erupt~, smite~, cast~, direct~, point~, blast~, erupt~ under, erupt~ at,
      devastate~, ravage~, burn~, turn~, convert~, flip~, win~ over, steal~, wreck~, call~, call~ down, go~
      off, go~ off under
    - cel~, wycel~, wybuch~, raz~, wymierz~, trafi~, spad~, dział~, spadn~, wybuchn~, spustosz~, pustosz~,
      spal~, pal~, niszcz~, zniszcz~, przeciąg~, przeciąg~ na swoją stronę, przejm~, przekab~
  resolve: ["resolve~, settle~", "rozgryw~, rozegr~, rozstrzyg~, rozstrzygn~, rozpatr~, rozlicz~"]
  garrison: ["hold~, guard~, garrison~, defend~, keep~", "pilnuj~, trzym~, bron~, utrzym~"]
  sail: ["put~ out into, put~ out to, sea moves", "transport~ morsk~, przerzut~ morsk~, ruchy morskie"]
  move: ["send~ home, follow~ up, come~ up, bring~ up, follow~", "odsył~, ściąg~"]
  share: ["split~, share~, divide~, spread~", "podziel~, rozdziel~, rozkład~, dziel~"]
  lead: ["lead~", "wiedzie, wiod~"]
  stay: ["stand~", ""]

nouns:
  kind=legion: ["legio, legion~, leg, leg., legiones", "legion~, legio, leg."]
  kind=auxilia:
    - auxilia~, auxiliary, auxiliaries, aux, aux., archers, skirmishers
    - auxili~, auksyli~, aux, oddział~ pomocnicz~, wojsk~ pomocnicz~, pomocnicz~, łucznik~, łucznicy
  kind=equitatus:
    - equitatus, cavalry, cav, horse, horsemen, equites, eq, eq.
    - equitatus~, jazd~, jeździe, konnic~, kawaleri~, eq
  kind=navis:
    - navis, naves, fleet~, ship~, navy, galley~, boat~, nav
    - navis~, flot~, flocie, okręt~, statek, statk~, galer~
  kind=leader: ["leader~, general~", "dowódc~, wódz, wodz~"]
  initial=legion: ["l", "l"]
  initial=auxilia: ["a", "a"]
  initial=equitatus: ["e", "e"]
  initial=navis: ["n", "n"]
  unit: ["block~, unit~, piece~", "blok~, bloczek, bloczk~, klocek, klock~, jednostk~, jednostek, oddział~"]
  army:
    - group, stack, army, force, forces, garrison, troops, men, column, guys
    - grup~, armi~, wojsk~, sił~, garnizon~, stos~
  step:
    - step~, pip~, point~, level~, sp, levy, levies, levy point~, strength point~, lp
    - stopień, stopni~, stopn~, krok~, oczk~, oczek, poziom~, punkt~, pkt, pkt., zaciąg~, punkt~ zaciąg~,
      punkt~ siły, pz, punkcie
  strength: ["strength, str, str.", "sił~, sile"]
  moves: ["move~, mover, movement, group move~, mp, m, orders", "ruch~, pr, rozkazów"]
  levies: ["levy~, levying, l", "zaciąg~, pobór, pobor~, pz"]
  main:
    - main, main attack, main assault, main thrust, main force, main group, main body, main attackers, primary
      attack, lead~ the attack, lead~ the assault
    - główn~, główn~ atak~, atak~ główn~, główn~ uderzeni~, główn~ natarci~, natarci~ główn~, sił~ główn~,
      główn~ sił~, prowadz~ atak, prowadz~ natarcie
  reserve: ["reserve~, in reserve", "rezerw~, odwód, odwod~, w rezerwie, w odwodzie"]
  port: ["port, harbour, harbor, home", "port~, porcie"]
  defector:
    - defector, defect~, deserter, turncoat, traitor, new block, convert
    - dezerter~, zdrajc~, przejęt~, zbieg~
  year: ["year", "rok, roku"]
  round: ["round", "rund~, rundzie"]
  colour=tan: ["tan, brown, beige", "brązow~, beżow~"]
  colour=green: ["green", "zielon~"]
  colour=blue: ["blue", "niebiesk~"]
  spot: ["place, space, location", "miejsc~"]
  victory: ["victory, win, battle", "zwycięstw~, zwycięstwie, wygran~, bitw~, bitwie"]

words:
  stack: ["pile, discard pile, away", "stos~, stos~ odrzuconych, odrzucon~"]
  face_down: ["face down, facedown", "zakryt~"]
  new: ["new, fresh", "now~, śwież~"]
  full: ["full, max, maximum, full strength", "pełn~, maks~, maksimum, pełn~ sił~"]
  command: ["command, god", "rozkazów, rozkazu, dowodzenia, boga"]
  which_card: ["big, small, other, one of, the one, one, good, best, only, remaining", "jedn~ z, jedyn~"]
  sea_word: ["sea, mare, city of, town of", "morz~, mare, miast~, mieście"]
  came:
    - that came, which came, coming, came, who came, arriving, road, that sailed, which sailed, that marched,
      which marched, that entered, which entered, entering
    - któr~ przyszły, idąc~, drog~, któr~ wypłynęła, któr~ przypłynęła, któr~ przyszedł, któr~ przyszła, któr~
      weszły, któr~ nadeszły, nadchodząc~, atakując~, przybył~
  kind_of_battle: ["land, sea, naval", "lądow~, morsk~"]
  as_they_are:
    - as is, as they are, as it is, where they are, historical, historical setup, standard setup, default
      setup, setup, deployment, historical deployment, happy with, fine with, satisfied with, good, default,
      standard, unchanged, home, suits me, suits me fine, is fine, as they stand, as it stands, starting
      setup, initial setup, opening setup
    - historyczn~, ustawieni~, rozstawieni~, jak jest, jak są, na miejscu, na miejscach, w miejscu, bez zmian,
      domyśln~, standardow~, w domu, jak stoją, tak jak stoją, tak jak jest, początkow~, startow~
  anywhere: ["anywhere, wherever", "gdziekolwiek, dokądkolwiek, gdzie się da"]
  this_battle:
    - this battle, for this battle, in this battle, for the rest of the battle, to the end, to the death, to
      the last man, every round, all rounds, until the battle is over, until the end, until it is over, in the
      battle, throughout, all the way through, each round
    - w tej bitwie, do końca, do końca bitwy, w każdej rundzie, przez całą bitwę, do upadłego, do ostatniego,
      co rundę, w bitwie
  outnumbered: ["outnumbered", "przeważ~, przewag~"]
  in_danger: ["in danger, threatened, at risk", "zagrożon~, w niebezpieczeństwie"]
  go_first:
    - first, player 1, p1, go~ first, move~ first, have the initiative, get the initiative
    - pierwsz~, gracz~ 1, graczem pierwszym, pierwszym graczem, zaczyn~, jestem pierwsz~, jestem graczem 1,
      rusz~ pierwsz~, zaczynam ja, będę pierwsz~
  go_second:
    - second, player 2, p2, go~ second, move~ second
    - drug~, gracz~ 2, graczem drugim, drugim graczem, jestem drug~, jestem graczem 2, rusz~ drug~
  empty: ["empty, vacant, free, unoccupied, still empty", "pust~, woln~"]
  win: ["win~", "wygr~, wygryw~, zwycięż~"]
  lose: ["lose~", "przegr~, przegryw~"]
  place=Atlanticus: ["", "atlantyck~"]
  place=Hispanum: ["Spanish", "hiszpańsk~"]
  place=Tyrrhenum: ["Tyrrhenian", "tyrreńsk~"]
  place=Internum: ["Mediterranean, Med, Inner", "wewnętrzn~, morz~ śródziemn~, śródziemn~"]
  place=Hadriaticum: ["Adriaticum, Mare Adriaticum", "adriatyck~"]
  place=Egypticum: ["Egyptian", "egipsk~"]
  place=Aegaeum: ["Aegeum", "egejsk~"]
  god=Vulcan: ["volcano", ""]
  out_of_there: ["out of there, out of here, out of it, to safety", ""]
  every_round: ["every round, each round, once a round", "co rundę, w każdej rundzie, o każdą rundę"]
  every_block:
    - for each block, for every block, every block, each block
    - o każdy bloczek, przy każdym bloczku
  if: ["", "jak tylko"]
  via: ["over", ""]
  holding:
    - hold~ ground, hold~ their ground, hold~ his ground, hold~ my ground, stand~ ground, stand~ their ground,
      hold~ the line
    - ""
  rest: ["survivors", "ocalał~, ocalali"]
  single: ["one", "jedno, jeden, jednym"]
  in_turn:
    - first, second, third, next, last, in this order, in order
    - pierwsze, drugie, trzecie, kolejne, następne, w kolejności, kolejno, drugi, trzeci
  onward: ["on, onward, further", "dalej"]
  strait: ["strait, straits", "cieśnin~"]
  leaving: ["leaving, leaving behind", "zostawiając, pozostawiając"]
  this: ["this", ""]
  first: ["", "na pierwszy ogień"]
  as_well:
    - so do, so does, likewise, the same way, same route, follow~
    - tak samo, tą samą drogą, podobnie
  harmless:
    - on his side, on my side, behind him, behind them, in his wake, in their wake, under arms, in the field,
      being
    - w dół, zwycięsk~, za nim, za nimi, w ślad za nim, pod bronią, w służbie
  to: ["back out into, back out to, out into", ""]
  at: ["left in, left at, remaining in", ""]
  event: ["effect, wrath, wrath of", "efekt~, gniew~"]
  ready: ["ready, all set", "gotów, gotowy, gotowa"]
  to_pool: ["to the pool, to my pool, to the levy pool, into the pool", "do puli, do domu"]
  opponent: ["defenders, attackers, the defender, the attacker", "obrońc~, atakując~, napastnik~"]
  let: ["let", ""]
  legion_with: ["", "legionem"]
  discard: ["I've no use for, put~ aside, set~ aside", "odkład~, odłoż~"]
  chat: ["", "czekam na zimę"]
  with: ["<->", "<->"]
  camp: ["side, camp", "stron~, obóz"]
  supported: ["supported by, backed by, helped by, with support from", "wspieran~ przez, przy wsparciu"]
  round_starts: ["starts, begins, comes", "się zacznie, się rozpocznie"]
  next_round: ["next round, in the next round", "w następnej rundzie, w kolejnej rundzie"]
  in_their_place:
    - in its place, in their place, in his place
    - na ich miejsce, na jej miejsce, na jego miejsce
  arrived: ["once in, once at", ""]
  after_winning: ["having won, after winning", ""]
  that_one: ["", "ten, ta, tę, tego"]
  place=Rome: ["the capital", "stolic~"]
  raised: ["raised, levied, built, recruited", ""]
  home: ["home", "do domu"]

phrases:
  aside:
    - (at|for)? (turn number | ordinal turn) => @this_turn
    - (at|for|of)? (year number | ordinal year) => @this_year
    - (of|for|at) (last|new|relative|this)? year | (last|new) year =>
    - moves numeral dash =>
    - (for|as|with)? (ordinal|last) moves =>
    - alone =>
    - (with|using|play|thanks_to|for)? card_in_play (card|event)? =>
    - ~(at|for)? (round number | ordinal round) => @this_round
    - via strait =>
    - after victory =>
    - (for|this|at|over|before|via) winter =>
    - to_begin year =>
    - from sea_word =>
    - side camp =>
    - (single|last|again)! fire dash =>
    - after_winning (at town)? comma? =>
    - after_winning kind_of_battle? fight comma? =>
  town:
    - sea_word? place sea_word? => {place}
  nth:
    - ordinal | figure => {ordinal}{figure}
    - tens link? (ordinal|number) => {tens}{ordinal}{number}
  named:
    - piece => {piece}
    - colour? (kind|initial) number_sign? link? (numeral+|nth+|number) => @numbered
    - (nth|roman)+ kind? => @numbered
    - numeral+ kind => @numbered_before
    - ~numeral => @numbered
    - numeral legion_with => @numbered
  group:
    - named => {named}
    - all? quantity? (where:town)? (kind|unit|army) => @described
    - (everything|both) (of? them)? => @described
    - rest (of? (army|unit|kind))? => @described
    - ~(it|them) => @named_above
    - all where:town => @described
    - all of where:town => @described
    - where:town (everything | all number?) => @described
    - rest quantity => @described
    - (single|it) at where:town => @described_one
    - all (number|number:figure) => @described_by_count
    - named slash group => {named}; {group}
    - where:town everything => @described
    - article (where:town)? kind => @described
    - kind (comma named comma | named) => @of_kind
    - it kind => @named_above_of_kind
  quantity:
    - number => {number}
    - both => 2
  party:
    - (from where:town)? group+ both? [(from|at) where:town] [all? except but:group+] => @party
    - group+ comma where:town comma => @party
    - group with more:group+ [(from|at) where:town] => @party
    - ~(whole:group (at where:town)?) (comma|dash) group+ comma? => @party_listed
    - army from where:town dash group+ (with more:group+)? => @party
    - ~that_one from where:town => @another_of_that_kind
    - where:town single => @another_of_that_kind
    - whole:group comma? sooner group comma? then with? more:group => @party_in_order
  blocks:
    - party+ => {party}
  stops:
    - town [(link | slash | to | comma? then move? to | (and|comma|and then|then)? (move|sail|attack)? to |
      and? (move|sail)? attack) stops] => {town}; {stops}
    - ~town comma stops => {town}; {stops}
  goal:
    - (to|at|against|for|link)? (port (at|of)?)? stops => {stops}
    - purpose attack against? stops => {stops}
    - to fight (at|of) stops => {stops}
  origin:
    - (from|leave) town => {town}
    - town army? dash => {town}
  way:
    - via town+ => {town}
    - via it => @last_goal
  escort:
    - (with|take|lead) blocks => {blocks}
    - and take blocks with it => {blocks}
  hand_card:
    - pair | god => {pair}{god}
    - pair event? card? comma with? one:number moves (and|comma|slash)? other:number levies comma? =>
      @command_card
    - with? one:number link? moves [(and|comma|slash|link)? other:number link? levies] => @command_card
    - with? other:number link? levies [(and|comma|slash)? one:number link? moves] => @command_card
    - one:number link other:number => @command_card
    - ~one:figure => @command_card
  card_words:
    - which_card|first|last|command|event|card|one_of|again =>
    - side =>
    - relative (assign|have) =>
  the_card:
    - card_words* & hand_card & hand_card? => @same_card
  steps:
    - (by|with|each|plus|for)? (number|article|again) (again|more|ordinal)? step strength? => @counted_steps
    - (by|plus) number | how_often => {number}{how_often}
    - (for|with|play)? (both | all | rest | all number) step => @all_levies
    - (for|with|play)? (nth | last | rest)? step strength? => 1
    - for (in_turn|last) => 1
    - by (number|article) step? => @counted_steps
    - again => 1
    - for number rest => {number}
    - comma number step comma? => {number}
    - each number => {number}
    - by step strength? => 1
    - number step dash => {number}
    - for rest number step? => {number}
  size:
    - (to|at|with|by)? strength (of|to)? (numeral|number) => {numeral}{number}
    - (to|at) (numeral|number) step? => {numeral}{number}
    - (to|at) full strength? => full
    - ~roman => {roman}
  levied:
    - (to|at|for)? recruit+ => {recruit}
    - (to|at|for)? placed_recruit and placed_recruit+ => {placed_recruit}
  recruit:
    - new? named => {named}
    - quantity? (where:town)? kind => @described
    - (new|article)? kind => @in_pool
    - ~(it|them) => @named_above
    - kind (comma named comma | named) => @of_kind
    - it kind => @named_above_of_kind
  city:
    - everything? (at|to|arrived) town => {town}
    - ~town => {town}
  victim:
    - (against|at|to|from)? (which_card|number of?)? (foe? colour? (unit|army|kind)? foe? & (at|from|against)?
      town) => {town} {colour}
  condition:
    - (it|them|blocks)? have? (at|to)? at_most? (strength (numeral|number) | (numeral|number) (step|strength))
      at_most? => strength {numeral}{number}
    - (it|them)? (at_most|at) (numeral|number) => strength {numeral}{number}
    - outnumbered => outnumbered
    - (kind|it) in_danger => leader in danger
    - (round number | ordinal round) (at_least|round_starts)? => round {number}{ordinal}
    - (it|them)? at_most? (at|to)? last step => strength 1
  when:
    - (if|opening_if) condition+ => {condition}
    - (at|from) (round number | ordinal round) (at_least|round_starts)? => round {number}{ordinal}
  in_battle:
    - (at|against) town => {town}
  guard:
    - go_first => first
    - go_second => second
    - (opponent|foe|it|them) play (event|hand_card) => enemy plays {hand_card}{event}
    - town empty => {town} is empty
    - (opponent|foe|it|them) attack against? town => enemy attacks {town}
    - win (fight)? at town => I win at {town}
    - lose (fight)? at town => I lose at {town}
  to_full:
    - full strength? => full
    - strength (numeral|number) => {numeral}{number}
    - roman => {roman}
  points:
    - (all|both|none|rest|number|ordinal|last|more|of|from)* (moves|levies|step|move|levy) none? =>
    - from? rest =>
  card_in_play:
    - god | pair => @in_play
  as_main:
    - (comma? relative|comma and|comma|as)? main comma? => {main}
  placed_recruit:
    - named at where:town => @named_at
  vacated:
    - in_their_place => @last_origin
  pair_swapped:
    - again? group (with|for) other:group again? => @pair_swapped

orders:
  - (play|put|choose|start|roll|take|move)! & (card_words|face_down|year)* & (with|from|of)? the_card => play
    {the_card}
  - discard! & card_words* & (to|for|from|it|move|stack|pile|at)* & the_card => discard {the_card}
  - keep & (the_card+ | rest) & later? =>
  - play? & (god card?) & event? & (aim|attack|move|purpose)* & victim => @event_on
  - defector & move? & goal => defect to {goal}
  - (then? move|attack|respond|take|retreat|by_land|surprise|purpose respond)! & blocks & escort* & origin? &
    way? & goal & in_their_place? & main:as_main? & [as? reserve] & anyway? => @moved
  - blocks & escort* & origin? & way? & ((to|link|against) (port (at|of))?)? goal:stops & in_their_place? &
    main:as_main? & [as? reserve] & anyway? => @moved
  - (move|attack|respond|surprise)* & with blocks & origin? & way? & goal & in_their_place? & main:as_main? &
    [as? reserve] & anyway? => @moved
  - (sail|by_sea)! & (move|attack|respond|purpose)* & with? blocks & escort* & origin? & way? & goal & anyway?
    => @shipped
  - respond & move? & with? blocks & origin? & [as? reserve] => @joined
  - levy! & ((move|play|put) (at|to|for)?)? & blocks:levied & city? & steps? & size? & each? & [comma? new
    unit?] => @levied
  - (put|have|move|play|assign|take)? & steps & blocks:levied & city? & size? & each? => @levied
  - (put|new unit?) & blocks:levied & city? & size? => @levied
  - (refusal|without) (play|have|need|take|light)? not? points+ (comma? (or|not) points)? => done ||
  - only heading:levies => done
  - points+ (refusal (play|need|take|move|levy)? | unused | stay unused) => done
  - (leave|keep)? (points+|card) (leave|keep)? unused => done
  - finishing => done
  - heading:levies =>
  - moves =>
  - (stay|garrison|leave) & onward? & (stayers:blocks|rest) & [(at|purpose garrison)? town | at port ((at|of)
    town)?] & as_they_are? => @staying
  - main & [(at|against|to) target:town | target:town dash] &
    (move|attack|as|unit|army|with|came|fight|kind|choose|which_card|lead)* & [blocks] & comma? came?
    (from|via)? came? town came? => @main_attack
  - blocks as? reserve =>
  - surprise & (attack|play|god|fight|opponent)* & (at|against|to)? town => surprise at {town}
  - (fire|fight)! & (roll|roll_dice)? & [(against|at)? (opponent|foe|relative|them) (kind|unit)?] &
    [(with|for)? blocks] & in_battle? & again? & when* & (always|this_battle)* => @fired
  - (pass|hold_fire)! & [without (attack|fire|fight)] & [(with|have)? blocks] & in_battle? & when* &
    (always|this_battle)* => @passed
  - (retreat|have? out_of_there)! & (move|have)? & [with? blocks] & escort? & origin? & [(to|at|against|link)?
    town (or town)?|anywhere] & by_sea? & by_land? & way? & when* & (always|this_battle)* & [or fight] =>
    @retreated
  - never retreat & blocks? & in_battle? => @never_retreating
  - hit! & (take|put|assign|move|have|in_turn|by? single step|of)* & (to|at|for|against)? blocks & in_battle?
    => @hit
  - regroup & move? & blocks? & escort? & origin? & goal => @regrouped
  - (everything|none)? (refusal|without) light? regroup none? => stay
  - (winter|port)! & (move|sail|take|at|to|for)* & blocks? & origin? & goal => @to_port
  - disband & blocks & origin? => @disbanded
  - disband & (refusal|without|none)! & (to|unit|to_pool)* => disband nothing
  - swap & blocks & in_their_place? & [(with|for|to|and) other:blocks] & [comma rest (stay|leave)?
    (as_they_are|unchanged)] => @swapped
  - (if|opening_if) guard+ => @heading
  - otherwise => otherwise
  - blocks:levied & city? & (to|at) size:to_full => @levied
  - from? town (army|unit|kind)? (as|move)* reserve =>
  - place_group:town & attack & goal & [with all number?] & way? => @attacked_from
  - always? & ask & every_round => ask once a round
  - always? & ask & every_block => ask every block
  - always! & stay => always stay
  - never regroup => always stay
  - always* & hit & (put|assign|take|move)* & (to|at|against)? kind+ & (sooner|to_begin) => always hits on
    {kind}, others
  - always! & hit & (put|assign|take|move)* & (to|at|against)? kind+ => always hits on {kind}, others
  - always* & hit & (put|assign|take|move)* & (to|at|against)? kind+ & last => always hits on others, {kind}
  - otherwise ask => otherwise
  - number? sail moves? =>
  - steps & have => @levied_above
  - (assign|put) (it|them) steps => @levied_above
  - blocks & leave origin:town & (for|to) goal:stops & way? => @moved
  - number? (sail moves?|moves) origin? =>
  - leaving stayers:blocks behind? (purpose? garrison)? (at? town)? => @staying
  - (it|them) (end|stay) =>
  - blocks respond others:blocks (at|to) goal:stops => @moved
  - blocks end (at|to) goal:stops => @moved
  - (as_well|likewise|with_them)! & blocks & origin? & way? => @moved_too
  - the_card later =>
  - levy (at|to) city:town dash =>
  - take & blocks:levied & (at city:town) & size? => @levied
  - regroup refusal => stay
  - let (rest of? card? | points+) (move|unused) => done
  - take & blocks & (to port at? goal:town) => @to_port
  - move? & blocks & escort* & origin? & way? & goal:vacated => @moved
  - retreat & with? blocks & start:town link over:town link town => @retreated_by_sea
  - rest of? card unused => done
  - (roll blocks | blocks roll) origin? way? goal => @moved

answers:
  card after_discard:
    - card_words* & the_card => play {the_card}
    - (play|put|choose|start|roll|take|move)! & (card_words|face_down|year)* & (with|from|of)? the_card =>
      play {the_card}
    - start year (with|from) the_card => play {the_card}
  discard:
    - the_card => discard {the_card}
    - (choose|leave|remove|decline|can_go) & the_card => discard {the_card}
    - move? & the_card & (to|at) pile => discard {the_card}
    - (it? move? to (pile|discard) | discard it | it can_go) => @mentioned_card_discarded
    - the_card useless (comma|so|comma so) (it? move? to (pile|discard) | discard it? | it can_go) => discard
      {the_card}
  command:
    - none? (stay|pass) | everything pass => done
    - none? refusal? none (move|levy) | none refusal (move|levy) (not not? (move|levy))? | none? refusal
      attack none? | not (move|levy) none => done ||
    - (play|with|using)? card_in_play (card|event)? =>
    - done with (relative|this)? (card|it) => done
    - stay as_they_are => done
    - none purpose move (comma|and|or) none? purpose? levy => done
    - named+ (comma size comma)? raised? (at|link|to) city:town comma? steps? size? => @raised
    - city:town get new? (unit|kind) comma named => @raised
    - (everything|rest) stay as_they_are? => done ||
  after_levy under_levies:
    - blocks:levied & city? & steps? & size? & each? & [comma? new comma?] => @levied_too
    - number rest? (to|at|for) blocks:levied city? => @levied
    - (in_turn|last) (to|at|for) blocks:levied city? => @levied
    - number (to|at|for) levy blocks:levied city? => @levied
  jupiter:
    - (aim|attack|choose|take|as|god|for|of|play)* & victim => jupiter at {victim}
  vulcan:
    - (aim|attack|choose|take|as|god|for|of|play|foe|unit|army|them|number)* & (against|at|to)? town => vulcan
      at {town}
  jupiter vulcan:
    - pass | refusal (play? (god|event))? => done
    - (refusal|without|none) (aim|choose|play|for|god|event|none|spot)! => done
    - (god|event|card) unused => done
    - (aim|attack|god|let)! there => @struck_there
    - god none? refusal (attack|aim) none? => done
  defect:
    - (move|put|take|choose)* & (it|unit|foe|kind numeral?)? & origin? & goal => defect to {goal}
    - (it|defector)? respond (to? (army|kind|unit) | to)? at town => defect to {town}
    - (kind numeral|it|defector) respond blocks at town => defect to {town}
  surprise:
    - (choose|attack|fight)* & (at|against)? town => surprise at {town}
  main_attack:
    - choose? & from? town => main attack from {town}
  battle:
    - (fight|resolve|first|start|choose|kind_of_battle|with|from)* & (at|against|for)? town => battle at
      {town}
    - (town|kind|rest|kind_of_battle fight?) (later|postponing) =>
    - (fight|resolve|first|start|kind_of_battle)* & (at|against|for)? town & before
      (fight|number|it|kind_of_battle|at|town2:town)! => battle at {town}
    - start with? blocks? attack (at|against) town => battle at {town}
    - town comma (kind|rest|kind_of_battle fight?) (later|postponing) => battle at {town}
    - light? town sooner (and|comma) other:town (later|postponing) => battle at {town}
  after_battle:
    - (fight|resolve|last)* & (at|against|for)? town => battle at {town}
    - (kind|rest|kind_of_battle fight?) (later|postponing) =>
  battle_turn:
    - (it? attack|roll (number? dice)?|roll_dice|start (with|from))! & [(with|for|by)? blocks] &
      [(against|at)? (opponent|foe|relative|them) (kind|unit)?] & again? & when* & this_battle? => @fired
    - blocks & (to|link) town & by_sea? => @retreated
    - (refusal|without) retreat => || fight
    - stay => || fight
    - blocks? not fire (not|or|and not) retreat =>
    - blocks? stay without fire | blocks? stay (and|comma)? not fire => @passed
    - it? stay =>
    - (fire|attack) & blocks & (against|at|to) opponent (of|at)? town => @fired
    - blocks? not fire not retreat comma it? pass => @passed
    - blocks not (fire|fight) comma pass => @passed
    - blocks not retreat comma? but? it? (fire|fight|attack) => @fired
  hit:
    - (take|put|assign|choose|remove|decline|step|it|single|have|in_turn)* & (to|at|for|against|from)? blocks
      (comma? rather_than (to|at|against)? other:group)? => @hit
    - share (them|it|hit)? (between|at|to) blocks => @hit
    - (hit|remove|have|take)* & (each single? (hit|step) | single (hit|step)? each) & (to|at)? blocks => @hit
    - blocks each? (hit|remove|have|take) (article|single)? (hit|step) each? => @hit
    - each single (hit|step) (to|at|for|have) blocks => @hit
    - blocks (hit|remove|have|take) each (hit|step) => @hit
    - ((with|at|to)? blocks link number)+ => @hit_once
    - blocks rest hit? => @hit
    - (number hit (to|at)? blocks)+ => @hit_once
    - (put|assign)? in_turn hit (to|at) blocks => @hit
  regroup:
    - (move|retreat|take|sail|by_land|put|winter)* & blocks & escort* & origin? & goal => @regrouped
    - (everything|rest|stayers:blocks)? & (stay|pass) & [at town] & as_they_are? => @staying
    - no => || stay
    - end (of? regroup) => done
    - (stayers:blocks|everything)? (refusal|without) (move|regroup)? none? (move|regroup) origin? => @staying
    - none? refusal? none (move|regroup) | none refusal (move|regroup) => done
    - rest unchanged => done
    - garrison town => @staying
    - (stayers:blocks|rest|everything)? & holding & [at town] => @staying
    - keep (rest|everything) [at town] => @staying
    - none (from town)? refusal (move|regroup) | none leave (it|town)? => done
    - them stay as_they_are? => done
    - blocks leave origin:town (and|comma) (move|sail|winter|regroup) goal => @regrouped
    - none (from it) refusal (move|regroup) => done
    - (keep|garrison) at town => @staying
  port:
    - (move|retreat|take|sail|put)* & blocks? & origin? & goal => @to_port
  disband:
    - (remove|discard|choose|leave|decline)? & blocks & origin? => @disbanded
    - none | no | pass | keep everything => disband nothing
    - (keep|stay)! & (all? (unit|army)|everything) & ((for|to|over|via|at)? winter)? => disband nothing
    - (keep|stay|unchanged)! & (them? all | everything | winter | all? unit)* => disband nothing
    - (move|take|put|remove|disband)* & blocks & origin? & to_pool & [comma rest stay] => @disbanded
    - rest stay => done
    - move blocks home => @disbanded
  deploy:
    - (refusal|without) swap none? | pass | same_orders => done
    - (keep|stay|leave|play|take|choose|everything|unit|ok|it|them|with|at|so_as)* & as_they_are! => done
    - rest (unchanged|stay) | refusal more (swap|unchanged) | ready => done
  card discard:
    - finishing =>
  after_levy:
    - (as_well|likewise)! & blocks:levied & city? => @levied_likewise
    - blocks:levied city? number => @levied_by
    - (levy|take) (it|them)? size => @levied_above
    - (rest|in_turn) (at|for) ordinal? step => @one_more_step
  after_fire after_pass:
    - (as_well|likewise)! & blocks => @fired_or_passed_too
  regroup after_regroup:
    - refusal more (regroup|move)! => done
  deploy after_swap:
    - refusal more swap => done
    - rest (stay|leave)? (as_they_are|unchanged) => done
    - (swap dash?)? pair_swapped+ => {pair_swapped}
  after_move after_main:
    - (with|supported)? blocks & escort* & (origin|from sea_word) & way? => @moved_too
    - supported blocks => @moved_too
  after_sail:
    - blocks & origin? & way? & (to|link) goal:stops => @moved || @shipped
    - (as_well|likewise|with_them)! & blocks & origin? => @moved_too
    - (both|all|them) way => @by_seas
  battle_turn after_pass after_fire after_retreat:
    - next_round & (retreat|fire|attack|fight|pass) & with? blocks & [(to|at|link) town] => @in_the_next_round
  after_regroup:
    - leave (it|them) =>
  battle_turn after_retreat:
    - blocks way to town => @retreated
  after_disband:
    - rest (leave|keep|stay) | (leave|keep) rest => done
  after_pass:
    - hold_fire =>
    - pass (with? (it|them)) =>
  after_discard:
    - discard it =>

repeatable: [levy, hit]

simple: [card, discard, hit, battle, vulcan, jupiter, defect, surprise, main_attack, port]

naming: [kind, place]

linking: [army, unit, sea_word, new, step, round, dice, aim, assign, only]

ordered: [battle_turn]
