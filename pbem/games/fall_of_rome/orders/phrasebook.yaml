# How players put their orders. docs/phrasebooks.md describes this file; phrasebook.py gathers the meanings.

verbs:
  travel:
    - travel~, fly~, jump~, teleport~, hop~
    - podróż~, skacz~, skok~, teleport~, przenos~, przenosz~, przenieść
  lead: ["lead~, escort~", "prowadz~"]
  fortify:
    - fortify~, fortification
    - umacni~, umocn~, umocnieni~, umocnieni~ pozycji, umacni~ pozycj~, umocnij pozycję, fortyfik~,
      fortyfikacj~, ufortyfik~
  build:
    - build~, construct~, erect~, raise~, put~ up, throw~ up, put up a
    - bud~, zbud~, wybud~, budow~, wznos~, wznosz~, wznieś
  recruit:
    - recruit~, recruitment, raise~, muster~, levy~, recruit~ army, recruit~ an army, raise~ an army, raise~
      army, raise~ troops, normal recruit, ordinary recruit, standard recruit, call~ up
    - rekrut~, rekrutacj~, zrekrut~, zaciąg~, rekrutacj~ armii, rekrut~ armię, wystawi~, wystaw~, pobór,
      zwykł~ rekrutacj~, powoł~, dobier~ z rekrutacji
  reinforce: ["reinforce~, reinforcement~, strengthen~", "wzmacni~, wzmocn~, posiłk~, posiłków, wzmocnieni~"]
  give:
    - give~, hand~, hand~ over, pass~, transfer~, donate~, offer~, trade~, send~, share~, deposit~, hand~ in,
      turn~ in, go~ to
    - oddaj~, oddam, oddać, daj~, dam, dać, przekaz~, przekaż~, wręcz~, podaj~, odkład~, trafi~ do, przechodz~
      do
  receive:
    - take~, get~, receive~, grab~, collect~, fetch~, pick~ up, withdraw~
    - bior~, bierz~, wezm~, weź, wziąć, zabier~, odbier~, przejm~, pobier~, dostaj~
  plot: ["plot~, scheme~", "spisek, spisk~, knuj~"]
  ally:
    - ally~, alliance, forge~, treaty, make~ peace, peace
    - przymierz~, sojusz~, sprzymierz~, pokój, pakt~
  make:
    - make~, form~, conclude~, sign~, seal~, perform~, conduct~, wage~
    - zawier~, zawrz~, zawrzeć, zawarci~, twor~, tworz~, rob~, zrob~, zrób, wykon~, wykonyw~, przeprowadz~,
      tocz~, stacz~
  enlist: ["enlist~, enlistment, hire~, convert~", "werb~, zwerb~, werbunek, werbunk~, najm~, wciel~"]
  put_back:
    - put~ back, return~, go~ back, send~ back, throw~ back, back
    - odkład~, odłoż~, odłóż, zwrac~, zwróc~, zwróć, wrac~, wróc~, z powrotem, oddaj~
  draw:
    - draw~, look~ at, peek~ at, have a look at, take~ a look at
    - dobier~, dobior~, dobierz~, dobrać, dobrani~, dociąg~, ciągn~, obejrz~, ogląd~
  arrange:
    - arrange~, rearrange~, reorder~, order, new order, stack~, sequence, sort~
    - układ~, ułoż~, ułóż, kolejność, kolejności, now~ kolejność, ustawi~, ustaw~
  agree:
    - agree~, agreed, consent~, approve~, approved, accept~, accepted, allow~, permit~, confirm~, confirmed,
      granted, I'm in, permission granted, be my guest, help yourself, suit~ me, work~ for me
    - zgadz~, zgod~, zgodz~, wyraż~ zgodę, akcept~, przyjm~, pozwal~, zezwal~, potwierdz~, zatwierdz~,
      przystaj~, pasuje mi
  disagree:
    - disagree~, object~, veto~, deny~, denied, refused, declined, rather not, I'd rather not
    - sprzeciw~, sprzeciwi~, weto, protest~, odmow~, wolę nie
  buy:
    - buy~, purchase~, trade~, exchange~, swap~, sell~, cash~ in, trade~ in
    - kup~, wymieni~, wymień, kupn~, zakup~, zamieni~, sprzed~
  wait: ["wait~, pause~, hold~ off", "czek~, zaczek~, poczek~, przeczek~, wstrzym~"]
  play: ["pay~, give~ up", "płac~, zapłac~, poświęc~"]
  move:
    - follow~ me, accompany~ me, come~ with me, fall~ back, withdraw~ to, retreat~
    - wycof~, cof~, odchodz~
  turn_into: ["turn~, convert~, exchange~", "zamieni~, przekształc~"]
  attack:
    - take~ on, go~ for, go at, finish~ off, hit~, smash~, throw~ them at, throw~ them all at, hurl~ them at,
      send~ them into battle, send~ them straight into battle, charge~ at, charge~ the, charge~ into, charge~
      them, have a go at
    - dobij~, szarż~
  remove: ["clear~, clear~ out, wipe~ out", "zejdzie, zejdą, zgin~, wybij~"]
  sail: ["take~ a ship, take~ ship, take~ a boat, passage, boat, a boat, by boat", ""]
  replace: ["replace~, turn~, convert~, exchange~, swap~", "zastęp~, zamieni~, wymieni~"]
  join: ["join~", "dołącz~ do"]
  discard: ["drop~", ""]
  roll: ["", ""]
  put: ["", "stanie, staje"]

nouns:
  legions:
    - legion~, legionary~, legionnaire~, troops, army, men, soldier~, leg, an army
    - legion~, legionist~, legioniści, wojsk~, armi~, żołnierz~, legioniście
  one_legion: ["legion, legionary", "legion, legionem, legionista, legionistę, legionistą, legioniście"]
  cubes:
    - cube~, barbarian~, barb~, horde, tribe, what's left, what is left, whatever is left, survivors
    - kostk~, kostek, kosteczk~, barbarzyńc~, znacznik~, plemi~, plemien~, niedobitk~
  fort: ["fort~, fortress", "fort~, forcie, twierdz~, warowni~"]
  action: ["action~, act", "akcj~"]
  order_word: ["", "decyzj~"]
  deck: ["deck, pile, draw pile, player deck, top, top of", "tali~, stos~, wierzch~, gór~, górze"]
  revolt: ["revolt~", "bunt~, rewolt~, buncie"]
  pawn: ["pawn, meeple, figure, me, myself", "pionek, pionk~, mnie"]
  role_word: ["role, character", "rol~, postać, postaci~"]
  treasury: ["treasury", "skarbiec, skarbc~"]
  player: ["player, p", "gracz~, p"]
  dice: ["d, d6", "k, k6"]
  invasions: ["invasion~", "najazd~"]

words:
  tribe=orange:
    - Frankish, Saxon, Anglo-Saxon, Anglo-Saxons and Franks, Anglo-Saxons & Franks
    - Anglosas~ i Frank~, pomarańczow~, Sas~, Anglosas~, Frank~, frankijsk~, anglosask~
  tribe=black: ["Vandal", "czarn~, wandalsk~"]
  tribe=green: ["Hunnic", "zielon~, huńsk~"]
  tribe=white: ["Visigothic, Visis", "biał~, biel~, Wizygot~, wizygock~"]
  tribe=blue: ["Ostrogothic, Ostros", "niebiesc~, niebiesk~, Ostrogot~, ostrogock~"]
  city=Roma: ["Roman", "Rom~, rzymsk~"]
  option=corrupt:
    - corrupt, corruptly, corrupted, corrupt option, corrupt version, corrupt effect, corrupt side, with
      corruption, bottom option, bottom effect, lower option, corrupt way
    - destabiliz~, destabilizując~, destabilizacj~, wersj~ destabilizując~, opcj~ destabilizując~, efekt~
      destabilizując~, wariant~ destabilizując~, wariancie destabilizującym, skorumpowan~, wersj~
      skorumpowan~, z korupcją, doln~ opcj~, destabilizując~ wersj~, destabilizując~ opcj~, destabilizując~
      efekt~, opcj~ z korupcją, mocniejsz~ wersj~
  option=standard:
    - standard, normal, normally, basic, plain, regular, standard option, standard version, standard effect,
      top option, normal version, not corrupt, non-corrupt, uncorrupted, no corruption, without corruption,
      ordinary, ordinary version, normal way, usual way, standard way, ordinary way
    - standardow~, zwykł~, podstawow~, normaln~, wersj~ standardow~, opcj~ standardow~, wersj~ podstawow~,
      wersj~ zwykł~, efekt~ standardow~, efekt~ podstawow~, opcj~ podstawow~, bez destabilizacji, wariant~
      standardow~, górn~ opcj~, w zwykłej wersji, zwykł~ wersj~, standardow~ wersj~, podstawow~ wersj~,
      standardow~ opcj~, normaln~ wersj~, wersj~ normaln~
  free:
    - for free, free, no card, without a card, without card, no card needed, no discard, without discarding,
      at no cost, free voyage, with my free enlist, using my free enlist
    - za darmo, bez karty, darmow~, bez odrzucania, bez odrzucania karty, gratis
  using:
    - discarding, paying, spending, by discarding, paying with, at the cost of, for, removing
    - odrzucając, płacąc, wydając, kosztem, za, usuwając, zdejmując, poświęcając
  with: ["escort", "eskort~, z eskortą, w eskorcie"]
  leaving: ["leaving, leaving behind, leave", "zostawiając, pozostawiając, zostawi~"]
  behind: ["behind, at home", "na miejscu"]
  onward: ["on, onward, onwards, further, continue~, carry~ on, press~ on", "dalej, kontynu~"]
  back: ["back, home", "z powrotem"]
  most:
    - max, maximum, full, as many as possible, as many as I can, maximum number of, at the full rate, at full
      rate, full rate, in full
    - maks~, maksymaln~, pełn~, ile się da, cał~, w pełn~ wymiarze, komplet~
  showing:
    - showing, choosing, set to, setting, choosing faces, showing faces, faces, picking, choose faces, with
      faces, pick faces, set~ them to
    - wybierając, z wynikami, wyniki, wybier~ ścianki, ścianki, ustawi~ ścianki, ustawi~, wybier~ wyniki,
      kości ustawi~ na ścianki, ustawi~ na, ustawi~ je na
  from_top:
    - from the top, top to bottom, from top to bottom, top first, top down, on top, top, first, in this order
    - od góry, od wierzchu, z góry na dół, od góry do dołu, na wierzch~, na górze, na górę, w tej kolejności,
      kolejno
  bottom:
    - at the bottom, on the bottom, bottom, last
    - na spód, na spodzie, na sam spód, na dole, na dół, na samym dole, na końcu, na samym spodzie
  town_word:
    - city, starting city, start city, port, city's
    - miast~, mieście, miast~ startow~, miast~ początkow~, port~, porcie, jedyn~
  left: ["left, remain~, still there, survive~", "zostan~, został~, zostaną, pozostan~, przeżyj~"]
  some: ["any, some, anyone, anything", "jacyś, ktoś, jakieś, jakiś, coś"]
  in_total: ["in all, in total, total, altogether", "łącznie, w sumie, razem"]
  proposal:
    - proposal, move, offer, plan, trade, transfer, swap, idea, that, this, it
    - propozycj~, przerzut~, przeniesieni~, przekazani~, wymian~, ruch~
  loss: ["loss, losses, hit~, casualty~, kill~, come~ from, die~", "strat~, trafieni~"]
  off_board: ["off, away, from the board", "z planszy"]
  moment=before actions: ["before actions, before my actions", "przed akcjami"]
  moment=after a battle:
    - after a battle, after the battle, after battles, after each battle
    - po bitwie, po każdej bitwie
  moment=before the draw: ["before the draw, before drawing", "przed dobieraniem, przed dobraniem"]
  moment=after the draw: ["after the draw, after drawing", "po dobieraniu, po dobraniu"]
  moment=before invasions:
    - before invasions, before the invasions, before the invasion, before invasion
    - przed najazdami, przed najazdem, przed inwazją
  moment=after invasions: ["after invasions, after the invasions", "po najazdach"]
  city=Philippopolis: ["", "Filipopolis"]
  team:
    - team, others, other players, everyone, everybody, the rest, rest of the team, you, you all, partners,
      teammates
    - drużyn~, resztę drużyny, pozostał~, pozostał~ gracz~, inn~, inn~ gracz~, reszt~, was, zesp~, zespół,
      wszystkich
  surviving: ["surviving, new, fresh", "ocalał~, now~"]
  a_one: ["one, ones", ""]
  to_me: ["me, to me, us", "mi, mnie"]
  each_time: ["each time, both times, a time, per action", "za każdym razem, na akcję"]
  may: ["can, may", "może, możesz"]
  break: ["/", "/"]
  strength: ["strength, force", "sił~"]
  for: ["in exchange for, in return for", "wystawiając, dostając, zyskując, w zamian za"]
  moved: ["be moved, being moved, be sent, being sent", ""]
  go_ahead: ["go ahead and, time to, please", "można"]
  role=Magister Militum: ["", "Magistr~ Militum, Magistr~"]
  chat:
    - let the invasions come, carry on, go on, hold on, let them come, let them invade, charge
    - niech najazdy idą dalej, grajcie dalej, niech najeżdżają, niech przychodzą
  in_its_place: ["in its place, in the barbarian's place, in their place", "w jego miejsce, w ich miejsce"]
  a_while: ["a moment, a while, a little longer", "chwilę, chwilkę, moment, trochę"]
  no_more: ["no more, nothing more, nothing else", "nic więcej, więcej nic"]
  from_it: ["from it", ""]
  extra: ["extra, additional, more, fewer, less", "dodatkow~, więcej, mniej"]
  tribe_word: ["colour, color, tribe, kind", "kolor~, plemienia"]
  draw_step: ["the draw, the card draw, card draw, drawing cards", "dobierani~, dobierani~ kart"]
  city=Lutetia: ["", "lutecj~"]
  option_word: ["option, variant", "wariant~, opcj~"]
  start: ["set~ up, set~ up shop, set~ up camp", ""]
  done:
    - that's my four, that's four, that makes four actions, go ahead and draw, go ahead and draw my cards,
      which ends my turn
    - nic nie robi
  harmless:
    - left in the supply, in the supply, together with the garrison, with the garrison, to get down to seven,
      to get back to seven, to get down to the limit, for the hand limit
    - razem z garnizonem, wraz z garnizonem, żeby zejść do siedmiu, żeby zejść do limitu
  pay_for: ["pays for, pay for, buys", "płaci za, opłaca"]
  ability: ["Consul's ability, Consul's power, free ability, Consul's action", "akcj~ konsula"]
  unchanged: ["as they lie", "tak jak leży"]
  her: ["her", ""]
  let: ["let", "niech"]
  with_legions: ["", "nimi"]
  then: ["below it, under it, beneath it", "pod nim, pod nią, pod nie"]
  relieve: ["defend~, relieve~, save~, help~", "na odsiecz, bronić, ratować, na pomoc"]
  risk: ["risk~", "ryzyk~"]
  in_order_to: ["to, in order to, so as to", "żeby, aby, by"]
  city=Brundisium: ["", "Brundizjum"]

phrases:
  aside:
    - (for|as|with|at)? (ordinal|last|first) action | action numeral dash =>
    - from side =>
    - ~first =>
    - (using|play|as|with|by)? side? ability side? purpose? =>
    - as side =>
    - start (from|with) =>
    - (for|as|with|at)? (ordinal|last|first) action side =>
    - start by =>
    - ~side =>
    - comma? (not|rather_than) tribe (a_one|card) =>
    - (using|play)? free enlist comma =>
    - instead_of cubes =>
    - comma? without none? cubes comma? =>
    - (ordinal|last) (at|for) article =>
  place:
    - town_word? city => {city}
  here:
    - (at|to|for) (fort (at? place)? | at? place | place fort) => {place}
  amount:
    - number | article => @one_or
    - both => 2
    - all number => {number}
    - (rest|all) number => {number}
  troops:
    - (all|most|rest of?) legions => all
    - ~legions => all
    - one_legion => 1
    - all? them? (again|more)? amount (again|more|rest|surviving|of)? legions => {amount}
    - (again|ordinal) legions => 1
    - ~again number => {number}
    - amount of (number legions | them) => {amount}
    - (all|most) amount legions => {amount}
  barbarians:
    - (amount of?)? last? cubes? tribe (cubes|a_one)? [times number] => @cubes_of
    - each number & tribe+ => @cubes_of
    - amount of total:number tribe cubes? => @cubes_of
  city_card:
    - card? tribe (card comma?)? city card? => {tribe} {city}
    - card? city (comma? (it|relative)? tribe (card|a_one)? comma?|card)? => {tribe} {city}
    - article? tribe card | card tribe => {tribe} card
  any_card:
    - city_card => {city_card}
    - (event|card)* event_name (event|card)* => {event_name}
    - card? revolt card? => revolt
  payment:
    - comma? (using|discard|play with?) city_card (comma? purpose|and|comma)? => {city_card}
    - comma? (card tribe? city | tribe city card? | city card) => {tribe} {city}
    - free =>
    - give? city_card comma? purpose => {city_card}
    - ~comma city comma? => {city}
  followers:
    - troops => @legions_going
    - ~(number|both|all? figure) => @legions_going
    - barbarians => @cubes_going
    - (rest|last|surviving) a_one => 1 legion
  escort:
    - comma? (with|take|plus|lead|and take)? followers+ (with pawn)? (comma? and|comma)? => {followers}
    - (with|take)? (it|them) them? (amount legions?)? => @same_escort
    - alone | (without|with? not) none? legions | without them => alone
    - followers take => {followers}
    - with (both|all number?|all of? them|them number) => @same_escort_or_all
    - comma? (with|take)? troops but? (not|without) cubes => @legions_going
    - comma? (with|take|plus|lead)? followers+ comma? but? (not|without) legions comma? => {followers}
    - comma? troops each_time => @legions_going
  left_behind:
    - (and|comma)? leaving (troops|amount) behind? (at place)? => {troops}{amount}
    - (and|comma)? leaving (rest legions?|them|it) behind? (at place)? =>
  stops:
    - place [(link | to | comma | (comma|and)? then onward? to? | comma? onward to | (comma|and) from_there
      to) stops] => {place}; {stops}
  goal:
    - back? (to|link|for|at) (fort at?)? stops => {stops}
    - ~stops => {stops}
    - there => @mentioned_city
    - to? person at place => {place}
    - purpose? relieve place => {place}
  towards:
    - (to|link) stops => {stops}
    - place (to|link) stops => {place}; {stops}
  origin:
    - from (fort | fort? at? place) | from_it => {place}
  way:
    - via place+ => {place}
  condition:
    - (if|opening_if) (some (cubes|tribe)? | cubes|tribe) left? => if 1 barbarian
    - if_possible => if possible
    - if (not|none) legions left? => if no legions
    - if amount at_least? cubes left? => if {amount} barbarians
    - if have? at_least? amount at_least? legions left? => if {amount} legions
  throw:
    - (comma? but? with|using|comma? roll|and roll|at)? all? amount (of|rest|surviving|last)? (fight? dice
      fight?|legions) => {amount}
    - with? at_most amount (dice|legions) => up to {amount}
    - with both (of? them)? => 2
    - (with|using|roll|at)? (all|most) (dice|legions) => all
    - roll? amount => {amount}
    - with (all of? them|them|it) | with_legions | roll them all? => all
    - (comma? roll|with)? most amount dice => {amount}
    - times amount dice => {amount}
    - (at|with) most strength? => all
    - with? (everything|all) amount? => @all_dice
    - (at|with)? most strength amount legions => {amount}
    - with? all figure => {figure}
    - with? (last|surviving)? one_legion => 1
    - amount link dice => {amount}
    - with? amount of number legions => {amount}
    - comma but comma? with? amount dice => {amount}
    - with? amount legions of number => {amount}
    - risk last? one_legion (and|at)? => 1
    - comma? risk amount (legions|dice) (and|at)? => {amount}
  person:
    - role | player! numeral => @person
    - treasury => treasury
  aim:
    - (against|remove|to|purpose remove)? barbarians (at|from) place => @cubes_aimed_at
    - ~(against|put|purpose put)? troops (at|to) place => @garrison
    - (against|put|build|purpose build)? fort (at|to) place (from other:place)? => a fort in {place} [from
      {other}]
    - (against|purpose? (move|travel|sail))? (person|pawn)? (and? escort)? (move|travel)? to place escort? =>
      @sent
    - (against|receive|purpose receive|for)? city_card => {city_card}
    - (against|purpose? replace) barbarians (at|from) place ((with|for|to) troops)? => @cubes_aimed_at
    - troops replace barbarians (at|from) place => @cubes_aimed_at
    - (against|at)? place comma barbarians => @cubes_aimed_at
    - (against|remove)? barbarians (at|from) place (and|comma|comma and) (rest|ordinal|again|a_one) (at|from)
      other:place => @a_cube_in_each
    - (against|remove)? each barbarians (at|from) place+ => @a_cube_in_each
    - (comma? (so|let|purpose))? person may? receive (from pile)? city_card (from pile)? => {city_card}
    - ~place plus? number legions? => @garrison_of
    - ~number (at|to) place => @garrison_of
    - put? each troops ((at|to) place)+ => @garrison
    - purpose? (buy|give)? (with person)? city_card (for|to|comma? and? receive) person? other:city_card =>
      {city_card}; {other}
  cards_in_order:
    - (with|put)? bottom? city_card (bottom|ordinal)? [(comma|then|and|link|comma then|comma and)?
      cards_in_order] => {city_card}; {cards_in_order}
  aims:
    - (comma|and|dash)? aim+ => {aim}
  kept:
    - any_card | revolt | (both|amount|rest|town_word|tribe|a_one)! (event|card)* | event card? | card =>
  how_often:
    - (play|with|for)? (rest|last)? amount (rest|last)? action (play|move)? (at|to|purpose|for)? => {amount}
  tribe_card:
    - tribe (a_one|card) => {tribe} card
    - ~tribe => {tribe} card
  no_legions:
    - (refusal (put|recruit|take) none? | (put|recruit|take) not | without) legions => 0
  awaited:
    - it|her => @mentioned_person ||
  for_an_event:
    - comma? (if|let|relative|purpose) (some|team|person|it)? may? need? first? play (event|event_name|card)!
      first? (comma? if need)? =>
  card_of_here:
    - card of? town_word | relative? town_word card => @card_of_here

orders:
  - (move|lead|by_land|onward)! & (pawn|side)? & goal & origin? & way? & escort? & left_behind? & payment? &
    condition? & anyway? => @marched
  - escort & towards & origin? & way? & onward? & left_behind? & payment? => @marched
  - (sail|by_sea)! & move? & goal & origin? & escort? & left_behind? & payment? & condition? & anyway? =>
    @sailed
  - travel & goal & origin? & escort? & left_behind? & payment? & condition? & anyway? => @travelled
  - (fortify | (build|put) fort | fort) & here? & (place|payment)? & payment? & [comma?
    (using|remove|for|with|discard) troops] & [(move fort?)? from place2:place] & condition? => @fortified
  - (again|how_often|make|most|comma? (for? total:number legions in_total|in_total total:number legions))* &
    recruit & [(comma but?)? (each|to)? (troops|amount:number more?) (each|each_time)?] & here? & payment? &
    condition? => @recruited
  - (play|discard) payment:city_card (at|for) troops here? => @recruited
  - (troops in_total | in_total troops) => @in_total
  - reinforce & fort? & (at|to)? place? & [comma? with? (troops|amount) each?] & again? & how_often? &
    condition? => @reinforced
  - (put|plus) & (troops|again|ordinal) & here? => @legion_placed
  - (fight|attack)! & (make|roll|again|how_often|ordinal|start by|purpose|onward|free|take|lead|to|move|play)*
    & [(against|with)? last? (barbarians|cubes)] & (here|place)? & throw? & [comma? showing faces:number+] &
    condition? => @battled
  - roll & throw & here? & again? & [(against|at|to) (barbarians|cubes)] => @rolled
  - remove & (then? barbarians|loss|off_board)! & [(at|from) place] & first? & always? => @removed
  - (at? plot purpose?)? & give & (city_card|city_card:card_of_here) & [(to|for)? (person|it)] => @given
  - plot & city_card & (to|for) person => @given
  - (at? plot purpose?)? & receive & (city_card|city_card:card_of_here) & [(from|with)? person] => @taken
  - plot =>
  - make? & ally! & [(with|of)? tribe+] & [comma? (using|discard|play|give)? (card? city_card+ | all? amount?
    tribe card? | all? amount card) (purpose|and|for|comma purpose|comma|comma? then)?] & here? => @allied
  - (enlist|recruit) & (barbarians|cubes) & here? & payment? & [comma? (for|as|to|have|take|recruit|put)?
    troops | comma? but? troops:no_legions (for them)?] => @enlisted
  - play? & (event|card)* & event_name & (comma? (at|as|with)? option)* & [instead_of discard] & aims? &
    [comma? (for|at|to|plus|purpose (draw|have|receive|take))? amount extra? (action|invasions|card) extra?] &
    moment? & condition? => @event_played
  - (buy|draw|receive|give) & (for|to)? (card|article|number|surviving)* event card? & (payment|city_card)? &
    moment? & [as side] => @bought
  - (to? discard|decline|to pile) & move? & any_card+ => @discarded
  - put_back! & any_card & (to|at|deck|put|for person (purpose draw)?)* => put back {any_card}
  - (put|leave) & any_card & (back|at deck)! & (to|at|deck|of)* => put back {any_card}
  - keep & kept+ & later? =>
  - draw amount card? => draw {amount}
  - (arrange|from_top)! & (put|leave)? & (card|them)? & ranked:city_card from_top? [(comma|then|and|link|comma
    then)? more:cards_in_order] => @arranged
  - (start|town_word)! & (put|choose|at|to|as|game)* & (role|pawn)? & (at|from|to)? place => start {role} in
    {place}
  - role_word & (choose|take|play|as)* & role => role {role}
  - finishing (action|at place|without play? none? event)? | end action | action end => done
  - (play|take|make)? (refusal|without|pass|done) (play|take|make)? (all|rest|amount|last|again|from|ordinal)*
    action => done
  - from? (all|rest|amount|last|ordinal)* action (unused|refusal (play|take|make)?) => done
  - stay (at place)? => @staying
  - (comma? wait)! & [(for|at) (team|event of? team?)] & [(for|at) (person|person:awaited) event?] &
    for_an_event? & (purpose|a_while|again|here|comma? (without end turn|turn? again? not end turn?)|(with|at)
    action|and wait|comma? before (move|onward|with|turn|light|some|action|take|start|rest)!|(for|at)
    order_word)* => wait [for {person}]
  - always! & agree & [(to|at) all? (plot|proposal)] => always agree
  - always? & ask & moment => always ask me {moment}
  - never discard tribe card? => never discard {tribe}
  - plot? & giver:person (comma? relative)? give to_me & city_card => @taken_from
  - (leaving|leave) (them|it|troops|rest legions?) behind? (at place)? => @left
  - number recruit each (troops|amount) => @recruited_each
  - (turn_into|enlist) troops (to|for) fort here? => fortify using legions
  - payment? & turn_into barbarians here? (to|for) troops & here? => @enlisted
  - (troops|amount|rest legions?) (stay|leave) (at (place|fort))? => @left
  - (leave|leaving) amount behind? (at place)? => @left
  - plot? & city_card & from person & (to to_me)? => @taken
  - (move|onward)? to draw_step => done
  - (end|done) turn? without action => done
  # Legions that are picked up go on with the move after, not with the one before.
  - (receive escort:followers+ (comma? and|comma|comma? then)?) ((move them?|take them|lead them) & goal &
    way? & payment? & [with them]) => @marched
  - (receive escort:followers+ (comma? and|comma|comma? then)?) (sail them? & goal & payment? & [with them])
    => @sailed
  - take escort towards & payment? => @marched
  - (end|finishing) turn? by =>
  - city_card play for (article|surviving)* event card? => @bought
  - (give|discard|play) all? amount colour:tribe card (comma city+ comma)? (for|to|purpose) make? (tribe ally
    | ally with tribe) => forge alliance with {tribe}
  - (payment:city_card pay_for (sail|by_sea)) & goal & origin? & escort? => @sailed
  - person get city_card => @given
  - enlist & (both|number|them|a_one)? & [(at|from) here:place] & payment? & [(for|as|to) troops] => @enlisted
  - (number|article)? one_legion (attack|fight) against? barbarians? here? throw? => @battled_by_one
  - city_card (for|to) person => @given
  - person get city_card:card_of_here => @given
  - join person at goal:place & escort? => @marched

answers:
  role:
    - (choose|take|play|as)* & role+ => @roles
  start:
    - (put|choose|take)* & (role|pawn)? & [(and|with) troops] & (at|from|to)? place => start {role} in {place}
  actions:
    - pass (rest|turn)? | none | decline rest => done
    - onward? towards => @marched
    - stops & escort & left_behind? & payment? => @marched_to
    - ~stops => @marched_to
    - troops (for|to|at) place => @legions_wanted
    - travel & goal & origin? & escort? & left_behind? & payment? & condition? & anyway? => @travelled
    - rest (pass|decline) => done
    - throw (against) barbarians => @battled
  window:
    - pass | none | (refusal|without) (play)? none? (event|card|event_name)? | keep (event|card|event_name)
      later? => pass
    - no => || pass
    - finishing => @passing
  casualties:
    - (remove|take|choose|loss|both (loss|from)|off_board|move|discard|can_go|a_one purpose move)* &
      barbarians! & [comma? rather_than spared:barbarians] & [(at|from) place] & first? => @removed
    - not (article|amount)? tribe cubes? =>
    - (leave|keep) (barbarians|rest) a_one? | barbarians stay =>
    - (remove|take)? number of? each (tribe_word)? | each number (from|of)? each tribe_word? => @one_of_each
    - (leave|keep) tribe (a_one|cubes) =>
    - take barbarians off_board (of? place)? => @removed
  replacements:
    - (put|take|recruit|in_its_place)* & (troops|amount) & here? => @legion_placed
    - yes => || place legions
    - no => || place no legion
    - put? (refusal|without) put? here? none? legions? here? => place no legion
    - replace (relative|it)? amount? cubes (with|for|to) troops => @legion_placed
    - replace it? => place legions
  targets:
    - (choose|play)? & aims => @targeted
    - finishing => finish
  draw:
    - choose draw amount card? => draw {amount}
    - (draw|take|choose)? (option comma?)? amount link? card? option_word? (comma? with number put_back)? =>
      draw {amount}
    - (choose|take)? option_word with? amount card? => draw {amount}
    - (draw|take|choose|give to_me)? amount card? (rather_than other:amount card?)? => draw {amount}
  put_back:
    - (choose|discard|put|back|to|at|deck|of|move|leave|for person|can_go)* & any_card => put back {any_card}
    - (take|have|receive) & kept+ =>
    - (take|keep|have|receive) (rest|more) (amount|number)? card? =>
    - (move|put|leave|keep)! & (card:any_card|card:tribe_card) & (at|to)? deck (of? deck)* & (for person)? =>
      put back {card}
    - (put_back|put|back|choose|discard)* & tribe_card & (at|to|deck|of)* => put back {tribe_card}
    - (take|keep|have|receive) & number rest card? =>
  discard:
    - (choose|leave|remove|move|give|can_go)* & any_card+ => @discarded
    - (can_go|move)! & any_card+ & ((to|at)? pile) => @discarded
    - (discard|decline) both city card? (comma tribe and tribe)? => @both_discarded
    - of number? city card comma tribe a_one? (can_go|discard) => discard {tribe} {city}
  discard after_discard:
    - discard it | it can_go => @mentioned_card
    - as? ordinal card any_card => @discarded
  arrange:
    - put? & card? & ranked:city_card [(comma|then|and|link|comma then)? more:cards_in_order] => @arranged
    - (leave|keep|stay|arrange|them|card)* & unchanged => @left_as_they_are
    - buy city_card (with|and|for) other:city_card => @swapped
  consent:
    - (yes|ok) => || agree
    - agree! & [(to|with|at)? (plot|proposal) (card|to place)?] & city_card? => agree
    - (give|receive|take|have|plot|may)! & ((to|for|from)? (pawn|person|it))* & (city_card|card)? =>
      @as_proposed
    - no => || refuse
    - disagree | decline | not agree => refuse
    - (move|take|travel|sail|lead|moved)! & (pawn|it|may|agree|purpose)* & goal & escort? => @as_proposed
    - agree & city_card for other:city_card => @as_proposed
  draw after_draw:
    - (put_back|put|back|discard|then|later|with|move|(to|at) deck (of? deck)?)! & number card? =>
  # After an event's targets, `no more` may speak of them alone.
  after_play:
    - no_more => done ||
  after_done:
    - (go_ahead)? draw card? =>
  after_recruit:
    - (again|recruit)* amount (more|legions)? => @recruited
    - (ordinal|again) one_legion? payment => recruit 1 legion using {payment}
    - payment & (again|more|recruit|purpose)* & amount:number more? legions? => @recruited
  after_play after_march after_sail:
    - (without|refusal) (fight|attack) =>
  after_reinforce:
    - (move|put|give)? (again|ordinal|rest) one_legion? (to|at|for) place => reinforce {place}
  after_put:
    - (take|keep|have|receive) & (number rest|rest number?) card? =>
  after_arrange:
    - (leave|keep|stay)? rest (stay|leave)? unchanged =>
  after_remove:
    - (leave|keep) (barbarians|rest) a_one? | barbarians stay =>
  window after_pass:
    - go_ahead draw card? =>
  after_march after_sail:
    - join (amount|troops) =>
    - (both|all) without legions =>
  consent after_refuse:
    - keep city_card =>

repeatable: [battle, recruit, reinforce, enlist, buy, target]

simple: [casualties, replacements, draw, put_back, discard, consent, start, role]

naming: [tribe, option, city]

linking: [pawn, town_word, fort, make, free, lead, off_board, onward, back]

ordered: [actions]

addressed: [consent]
