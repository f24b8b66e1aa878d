# How players put their orders. docs/phrasebooks.md describes this file; phrasebook.py gathers the meanings.

verbs:
  play: ["launch~, call~ up, stir~ up", "rozpoczyn~, rozpatr~, wywoł~, wzniec~"]
  activate: ["activate~, activation", "aktyw~, aktywacj~, uaktywni~"]
  lead: ["lead~, open~, press~, hit~", "prowadz~, wyprowadz~"]
  pick_up:
    - pick~ up, collect~, gather~, gather~ up, scoop~ up, grab~, add~, take~ on, absorb~
    - zabier~, zabior~, zbier~, zbior~, podnos~, podnosz~, dobier~, dołącz~, przyłącz~, zgarni~, podejm~
  besiege:
    - besiege~, siege~, lay~ siege, invest~, subjugate~, subjugation, siege roll, siege attempt, continue~ the
      siege, roll~ for the siege, roll~ for siege, subdue~
    - oblęg~, obleg~, oblężeni~, oblężeń, rzut~ na oblężenie, podbij~, podbój, ujarzmi~, podporządkow~,
      pacyfik~, pacyfikacj~
  control:
    - control~, political control, take~ control, flip~, convert~, turn~, claim~, seize~, take~ over, secure~,
      make~, mark~, buy~, pay~ for, regain~, retake~, take~ back, win~ back, win~ over
    - kontrol~, kontrol~ polityczn~, przejm~, przejąć, odwrac~, odwróc~, obrac~, przeciąg~, zajm~, kup~,
      odzysk~, odbij~, obstawi~, przejęci~, obsadz~ znacznik~
  adjust: ["adjust~, adjustment~", "koryg~, skoryg~, korekt~"]
  raise:
    - raise~, recruit~, levy~, muster~, build~, enlist~
    - rekrut~, rekrutacj~, zaciąg~, werb~, werbunek, pobór, powoł~, wystawi~, wystaw~
  reinforce:
    - reinforce~, reinforcement~, reinf, reinfs, reinf.
    - posiłk~, posiłków, wzmacni~, wzmocn~, uzupełnieni~, uzupełni~
  post:
    - post~, assign~, appoint~, take~ command, take~ over, join~, take~ command of, arrive~, enter~ play,
      enter~ the war, enter~ the game, appear~, turn~ up, report~, attach~
    - przydziel~, obejm~, obejm~ dowództwo, obejm~ dowodzenie, dołącz~, staj~, trafi~, wchodz~ do gry, wkracz~
      do gry, pojawi~, meld~, przyłącz~
  intercept:
    - intercept~, interception, interceptions, catch~
    - przechwyt~, przechwyc~, przechwyć, przechwytyw~, zastęp~ drogę, zagradz~ drogę
  avoid:
    - avoid~, avoid~ battle, avoidance, evade~, dodge~, avoid~ combat, avoid~ the battle, refuse~ battle,
      decline~ battle, want~ no part of, want~ no fight, want~ no battle
    - unik~, unikn~, unik~ bitwy, unikn~ bitwy, unik~ walki, unikn~ walki, uchyl~
  shelter:
    - shelter~, take~ shelter, hide~, take~ refuge, man~ the walls, hole~ up, garrison
    - chow~, schow~, chron~, schron~, kryj~, ukryw~, ukryj~, zamyk~ się, obsadz~
  stand:
    - stand~, stand~ and fight, stand~ ground, stand~ my ground, stand~ firm, hold~ ground, hold~ my ground,
      accept~ battle, accept~ the battle, stay~ and fight, hold~ firm, stand~ fast, bring it on
    - przyjm~ bitwę, przyjm~ walkę, staj~ do walki, staj~ do bitwy, podejm~ walkę, dotrzym~ pola
  back_up:
    - back~ up, back~ off, back~ away, step~ back, turn~ back, go~ back, move~ back, back~ down
    - zawrac~, zawróc~, cof~, cofn~, wrac~
  pursue: ["pursue~, pursuit, chase~, give~ chase", "ścig~, pościg~, goni~, goń, gonić, pogoń, pogoni~"]
  sortie:
    - sortie~, sally~, sally~ out, sally~ forth, break~ out, come~ out, come~ out of the city, come~ out from
      behind the walls
    - wypad~, wycieczk~, wychodz~ zza murów, wychodz~ z miasta
  charge:
    - charge~, elephant charge, send~ in the elephants, unleash~ the elephants
    - szarż~, zaszarż~, szarż~ słoni~, puszcz~ słonie
  match:
    - match~, answer~, respond~, reply~, meet~, parry~, cover~, defend~, counter~, block~
    - odpowiad~, odpowi~, odpowiedz~, dokład~, dołoż~, par~, odpier~, bron~, obron~, kontr~, dopasow~, wyrówn~
  yield:
    - yield~, concede~, surrender~, give~ up, give~ in, lose~, fold~, the battle is yours, you win, take~ the
      loss, accept~ defeat, take~ the defeat
    - poddaj~, ustęp~, ustąp~, przegryw~, oddaj~, kapitul~, uznaj~ porażkę, bitwa twoja, ustęp~ pola
  counterattack:
    - counterattack~, counter attack~, seize~ the initiative, take~ the initiative, take~ over the attack,
      take~ the attack, become~ the attacker, go~ on the offensive, go~ over to the attack, strike~ back, go~
      on the attack, grab~ the initiative, ca
    - kontratak~, kontruderz~, kontrnatarci~, przejm~ inicjatywę, przejąć inicjatywę, przejęci~ inicjatywy,
      zostać atakującym, przechodz~ do ataku, przejm~ atak, przejąć atak, przejść do ataku, przejąć inicjatyw~
  block: ["block~", "blok~, zablok~, nie dopuścić do, nie dopuszcz~ do"]
  allow:
    - let~ him go, let~ them go, let~ him withdraw, let~ them withdraw, allow~, let~ him leave, let~ him pass,
      let~ him go by, let~ them pass, let~ him through, let~ it go, let~ him, let~ them, carry on, go on, go
      ahead, proceed, continue, let~ him run, let~ him escape, let~ him sail, let~ him march, let~ him move,
      may carry on, may proceed, may continue, may pass, may go, on with the battle, play on, he may go
    - pozwal~, puszcz~, przepuszcz~, niech odejdzie, niech idzie, niech ucieka, niech się wycofa, graj dalej,
      idź dalej, kontynuuj, niech płynie, niech maszeruje, niech uciek~, walcz~ dalej, gr~ dalej, możesz iść,
      możesz kontynuować, niech id~, niech idą dalej, niech maszerują
  command:
    - command~, take~ command, in command, commander, in charge
    - dowodz~, dowódc~, dowództw~, obejm~ dowództwo, obejm~ dowodzenie, przejm~ dowodzenie, przejm~ dowództwo
  change:
    - change~, change of, switch~, swap~, force~ a change, force~ a change of
    - zmian~, zmieni~, zmień, zamian~, zamieni~, wymus~ zmianę, wymusz~ zmianę
  target:
    - target~, hit~, aim~, let~ it loose, loose~, inflict~, visit~
    - cel~, wymierz~, zsył~, ześl~, spuszcz~
  appoint: ["appoint~, retain~, promote~, elect~, become~", "mian~, mianow~, powoł~, zostawi~"]
  prevent:
    - stop~, cancel~, contest~, oppose~, deny~, prevent~, cut~ off
    - zatrzym~, powstrzym~, powstrzymyw~, uniemożliwi~, udaremni~, przeszkadz~, przeszkodz~
  go_on:
    - follow~, keep~ moving, keep~ going, continue~, go~ after, follow~ up, press~ on, move~ on
    - kontynu~, kontynu~ ruch, kontynu~ marsz, id~ dalej, idz~ dalej, podąż~, maszer~ dalej
  preempt:
    - preempt~, pre empt~, interrupt~, claim~, jump~ in, seize~ the initiative, take~ the initiative
    - wyprzedz~, wtrąc~, wcin~, przejm~ inicjatyw~
  leave: ["", "wydziel~, wydzieli~"]
  remove: ["die~, perish~, sacrifice~", "poświęc~, ponos~"]
  put: ["give~, hand~, entrust~", "przekaz~, przekaż~, powierz~"]
  decide: ["decide~, choose~, pick~", "decyd~, wybier~"]
  retreat: ["get~ out of there, get~ away", "odejść, uciec"]
  replace: ["replace~, succeed~", "zastęp~, zastąp~"]
  support: ["support~, help~, assist~", "wspier~, pomag~, pomóc"]
  lift_siege:
    - abandon~ the siege, lift~ the siege, break~ off the siege, give~ up the siege, leave~ the siege
    - porzuc~ oblężenie, zwij~ oblężenie, przeryw~ oblężenie, odstęp~ od oblężenia
  sail: ["", "ład~, zaokręt~"]
  pay_for: ["pay~ for, buy~", "opłac~"]
  draw: ["draw~", "ciągn~, dobier~, los~"]
  launch: ["launch~", "rozpoczyn~"]
  stay: ["camp~, make~ camp", "obozuj~, rozbij~ obóz"]

nouns:
  ops:
    - ops, op, operation~, operations point~, operation point~, op~ point~, point~, ops value, ap, operations
      value, op value, political control, actions
    - po, op, ops~, operacj~, operacyjn~, punkt~, punkt~ operacyjn~, punkt~ operacji, pkt, pkt., akcji
  pcs:
    - pc~, marker~, control marker~, pc marker~, political control marker~, political marker~, political
      control, control, placement~
    - kp, pc, zkp, znacznik~, znacznik~ kontroli, znacznik~ kontroli politycznej, znacznik~ kp, żeton~, żeton~
      kontroli, kontrol~, kontrol~ polityczn~
  cus:
    - cu~, unit~, combat unit~, troop~, men, strength point~, legion~, sp, reinforcements, reinforcement
    - cu, jb, ob, oddział~, oddziałem, oddział~ bojow~, jednostk~, jednostek, jednostk~ bojow~, jednostek
      bojowych, legion~, oddz.
  infantry:
    - infantry, foot, regular~, ordinary, normal, foot soldiers, soldiers, foot troops
    - piechot~, piechocie, zwykł~, piesz~, piechur~
  elephants: ["elephant~, jumbo~, ele, eles", "słoń, słoni~, słoniem"]
  train: ["siege train, train", "machin~, machin~ oblężnicz~"]
  army:
    - army, armies, force, forces, stack, troops, garrison, men, survivors, what he has left, what is left,
      remnants, host, whatever is left, whoever is left, garrisons
    - armi~, wojsk~, sił~, garnizon~, załog~, niedobitk~, resztk~
  subordinates: ["subordinate~, generals, other generals", "podwładn~, podkomendn~, wodz~, generał~"]
  proconsul: ["proconsul~, pro-consul", "prokonsul~"]
  consuls:
    - consuls, both consuls, new consuls, consul
    - konsulowie, konsulów, konsule, obu konsulów, obaj konsulowie, konsul~
  walls:
    - inside, walls, city, within, behind the walls, inside the walls, inside the city, within the walls,
      indoors, walls of, city of, city walls
    - mur~, za mur~, miast~, mieście, środk~, wewnątrz, w środku, do środka
  outside:
    - outside, outside the walls, outside the city, in the field, in the open, out, outside the walls of
    - w polu, na zewnątrz, poza murami, przed murami, poza miastem, pod murami, przed miastem
  counter:
    - counter~, counter card~, counter event~, response, reaction~, react~, interrupt~, respond~, counter
      play, counterplay, counterevent~
    - kontr~, kontrkart~, kart~ kontr~, reakcj~, reag~, zareag~, odpowiedzi, kontrwydarzeni~, kontrzdarzeni~,
      kontr wydarzeni~
  campaign: ["campaign~", "kampani~"]
  defence: ["defence, defense, defensive, defender, defend~", "obron~, defensyw~, obrońc~, broni~"]
  effect: ["effect, action", "efekt~, skutk~"]
  battle_card: ["bc~, battle card~", "kb, kart~ bitw~, kart~ bitewn~"]
  tactic=frontal:
    - frontal, frontal assault, frontal attack, fa, frontally, head on, up the middle, centre, center, front,
      frontals, frontal assaults
    - czołow~, frontaln~, atak~ czołow~, atak~ frontaln~, natarci~ czołow~, natarci~ frontaln~, szturm~
      frontaln~, frontal~, uderzeni~ czołow~, od czoła, od frontu, frontal assault
  tactic=left:
    - left, left flank, flank left, lf, fl, left wing, left flanks, flank lefts
    - lew~, lew~ flank~, lew~ flance, flank~ lew~, lew~ skrzydł~, lew~ skrzydle, atak~ z lewej, z lewej
      flanki, left flank, flank left
  tactic=right:
    - right, right flank, flank right, rf, fr, right wing, right flanks, flank rights
    - praw~, praw~ flank~, praw~ flance, flank~ praw~, praw~ skrzydł~, praw~ skrzydle, atak~ z prawej, z
      prawej flanki, right flank, flank right
  tactic=probe: ["probe~", "rozpoznani~, zwiad~, probe, sond~, rozpoznani~ walką"]
  tactic=envelopment:
    - envelopment, double envelopment, de, envelop~, double env, pincer~, envelopments, double envelopments,
      dbl envelopment, dbl env
    - oskrzydleni~, podwójn~ oskrzydleni~, okrążeni~, podwójn~ okrążeni~, oskrzydl~, double envelopment
  tactic=reserve: ["reserve~, res", "odwód, odwod~, rezerw~, reserve"]
  loss: ["loss, losses, casualties, casualty, attrition", "strat~"]
  general_word: ["general", "generał, wódz"]

words:
  space_word:
    - space, port, port of, town of, tribe, lands of, land of, territory, territory of, country
    - pol~, port~, porcie, plemi~, ziemi~, ziem, kraj~, terytori~, teren~
  pile: ["pile, discard pile, away", "stos~, odrzucon~"]
  surviving: ["surviving, remaining, last", "ocalał~, pozostał~"]
  including: ["including, incl, incl., of which, among them, inc", "w tym, wliczając, z czego"]
  onward: ["on, onward, onwards, further", "dalej"]
  on_the_way: ["on the way, en route, along the way, in passing", "po drodze"]
  one_die: ["with one die, with 1 die, one die, 1 die, single die", "jedną kością, jedną kostką, 1 kością"]
  go_first:
    - first, go~ first, play~ first, move~ first, start~, begin~, lead~ off, first card, first player, take~
      the first card, first play, open~, open~ the turn
    - pierwsz~, zaczyn~, zaczn~, zacząć, rozpoczyn~, gr~ pierwsz~, id~ pierwsz~, jako pierwsz~, pierwszeństw~,
      zaczynał, zaczynała
  go_second:
    - second, go~ second, play~ second, move~ second, go~ last
    - drug~, gr~ drug~, id~ drug~, jako drug~
  which_card: ["last, other, only, remaining, one of", "ostatni~, jedyn~"]
  ahead: ["ahead, stronger, have the advantage, have more cards", "mam przewagę, silniejsz~"]
  behind: ["behind, weaker, outnumbered", "słabsz~, mam mniej kart"]
  near: ["near, next to, adjacent to, close to", "obok, blisko, koło, w pobliżu"]
  # Our own Polish for the titles that the playbook does not give, and short forms of the English ones.
  title=1:
    - Sardinia Revolts, Corsica Revolts, Corsica and Sardinia Revolts
    - bunt~ na Korsyce i Sardynii, bunt~ na Sardynii, bunt~ Korsyki i Sardynii, bunt~ na Korsyce
  title=2: ["Sicily Revolts", "bunt~ na Sycylii, bunt~ Sycylii"]
  title=3: ["", "bunt~ w Numidii, bunt~ Numidii"]
  title=4: ["", "bunt~ w Celtyberii, bunt~ Celtyberii"]
  title=5: ["Guide", "przewodnik~"]
  title=6: ["Maharbal, Maharbal's", "Maharbal~, jazd~ Maharbala, kawaleri~ Maharbala, konnic~ Maharbala"]
  title=9: ["Philip, Philip V, Philip of Macedon", "Filip~, Filip~ V, Filip~ V Macedońsk~, Filip~ Macedońsk~"]
  title=10: ["", "macedońsk~ posiłk~, posiłk~ macedońsk~, posiłk~ z Macedonii"]
  title=11:
    - Slingers
    - procarz~, balearsc~ procarz~, balearsk~ procarz~, procarz~ z Balearów, procarz~ balearsk~
  title=12: ["", "afrykańsk~ posiłk~, posiłk~ afrykańsk~, posiłk~ z Afryki"]
  title=13: ["", "rekru~ z Bruttium, rekrut~ z Bruttium, bruttyjsk~ rekrut~, bruttyjscy rekruci"]
  title=14: ["", "liguryjsk~ rekrut~, liguryjscy rekruci, rekruci z Ligurii, rekrut~ z Ligurii"]
  title=15: ["", "iberyjsk~ rekrut~, iberyjscy rekruci, rekruci z Iberii, rekrut~ z Iberii"]
  title=16: ["", "galijsk~ rekrut~, galijscy rekruci, rekruci z Galii, rekrut~ z Galii"]
  title=17: ["", "niespodziewan~ wypad~, nagł~ wypad~, niespodziewan~ wycieczk~, wypad~ z zaskoczenia"]
  title=18: ["Traitor", "zdrajc~ w Tarencie"]
  title=19: ["", "senat odwołuje prokonsula"]
  title=20: ["Spy", "szpieg~, szpieg~ w obozie wroga, szpieg~ w obozie, szpieg~ we wrogim obozie"]
  title=21: ["", "dezercj~ najemników, najemnicy dezerterują"]
  title=22: ["Mutines", "Numidyjczy~ Mutinesa, Numidyjczyk~ Mutinesa, Numidyjczycy Mutinesa"]
  title=23:
    - ""
    - numidyjsk~ sojusznik~, sojusznik~ numidyjsk~, numidyjsk~ sprzymierzeńc~, numidyjski sprzymierzeniec
  title=24: ["Sofonisba", "Sofonisb~"]
  title=26: ["Syracuse Allies with Carthage", ""]
  title=29: ["Naval Victory", "zwycięstw~ morsk~"]
  title=30: ["Siege Train", "kartagińsk~ machin~, machin~ oblężnicz~"]
  title=31: ["", "dezercj~ Iberów, dezercj~ iberyjsk~ sojusznik~, iberyjscy sojusznicy dezerterują"]
  title=32: ["", "dezercj~ Numidyjczyków, dezercj~ numidyjsk~ sojusznik~, numidyjscy sojusznicy dezerterują"]
  title=33: ["Major", "duż~ kampani~, wielk~ kampani~"]
  title=35: ["", "dyplomacj~"]
  title=37: ["Minor", "mał~ kampani~, mniejsz~ kampani~"]
  title=42: ["", "panik~ słoni, spłoszon~ słoni~, strach~ słoni, popłoch~ słoni"]
  title=43:
    - Slaves, Slave Legions, Legions of Slaves
    - dw~ legion~ niewolników, dwóch legionów niewolników, legion~ niewolników, niewolnik~, niewolnicy
  title=50:
    - Pirates
    - piraci, pirat~, adriatyccy piraci, adriatyck~ pirat~, piraci adriatyccy, pirat~ adriatyck~
  title=51: ["", "epidemi~"]
  title=53: ["", "opór plemion, opor~ plemion"]
  title=54: ["Treachery", "zdrad~ w mieście"]
  title=55: ["Messenger", "posłaniec, posłańc~, przechwycon~ posłaniec, przechwycon~ posłańc~"]
  title=58: ["Cato, Cato's", "Katon~, Katon radzi Rzymowi"]
  title=59: ["", "dezercj~ sojusznika, sojusznik dezerteruje"]
  title=60: ["Storms, Storm", "sztorm~, sztorm~ na morzu, burz~ na morzu"]
  title=61: ["Force March", ""]
  instead_of: ["instead of, in place of, replacing, rather than, not", "zamiast, w miejsce, za"]
  new: ["new, fresh, extra, additional", "now~, dodatkow~"]
  by_card: ["with card, using card, with the card", "kartą, z karty"]
  leaving: ["leaving, dropping, dropping off, detaching", "zostawiając, pozostawiając, wydzielając"]
  takes: ["takes, take, gets", "zabiera, zabieram, zabiorę, zabierze, bierze, biorę, weźmie, wezmę"]
  there: ["from there", "stamtąd"]
  picking: ["picking up, collecting, gathering", "zabierając, zbierając, dołączając"]
  as_many:
    - as many CUs as he can, as many CUs as he can lead, as many as possible, as many CUs as possible, the
      maximum, all he can, all he has, everything he has
    - ile się da, ile może, wszystkim co ma, maksimum
  space=Allobroges: ["", "Allobrog~"]
  space=Arverni: ["", "Arwern~"]
  space=Helvii: ["", "Helwi~"]
  space=Taurini: ["", "Tauryn~"]
  space=Aquitani: ["", "Akwitan~"]
  space=Bruttii: ["", "Brutti~, Brucj~"]
  italian:
    - Italian, Italian ones, Italia ones, for Italy, Italy ones, ones, others, other, Iberian, Spanish,
      African, free, Iberians, Africans, Italians, Iberia, Africa, Italy, Italia, anywhere, wild, free one
    - italsk~, włosk~, dla Italii, iberyjsk~, afrykańsk~, dowoln~, Iberi~, Afryk~, Afryce, Itali~,
      gdziekolwiek
  at: ["among", "wśród"]
  own_side:
    - to my side, to our side, to my colour, to my color, to my control, become~ Roman, become~ Carthaginian,
      become~ mine, turn~ Roman, turn~ Carthaginian, go~ over to me, over to my side, to Rome's side, to
      Carthage's side, to the Roman side, to the Carthaginian side
    - na swoją stronę, na moją stronę, na naszą stronę, na swój kolor, na mój kolor, przechodz~ na moją
      stronę, przechodz~ na stronę Rzymu, przechodz~ na stronę Kartaginy, staj~ się rzymsk~, staj~ się
      kartagińsk~, na stronę Rzymu, na stronę Kartaginy, na stronę rzymską, na stronę kartagińską
  title=41: ["", "zł~ pogod~"]
  space=Baleares: ["Balearics", ""]
  title=48: ["Campanian auxilia, Campania auxilia", "auxili~ z Kampanii"]
  title=44: ["Apulian auxilia, Apulia auxilia", "auxili~ z Apulii"]
  title=45: ["Etruscan auxilia, Etrurian auxilia, Etruria auxilia", "auxili~ z Etrurii"]
  title=46: ["Samnite auxilia, Samnium auxilia", "auxili~ z Samnium"]
  title=47: ["Lucanian auxilia, Lucania auxilia", "auxili~ z Lukanii"]
  route: ["route, path", "tras~, drog~"]
  single: ["one, a single, single", "jeden, jedno, jednego"]
  full: ["full, complete", "pełn~"]
  from: ["", "zza"]
  space=Salmantica: ["Salamanca", "Salamank~, Salamance"]
  space=Narbo: ["Narbonne", "Narbon~"]
  whence:
    - where he came from, where I came from, the previous space, his last space, the way he came, the way I
      came
    - poprzednie pole, skąd przyszedł
  cannot:
    - can't answer, cannot answer, nothing to match with, nothing to answer with
    - nie mam czym odpowiedzieć, nie mam czym, nie mam odpowiedzi, nie mam już czym odpowiedzieć
  let: ["let, may", "niech"]
  matched: ["matched", ""]
  exposed: ["face up, faceup, exposed, revealed, open", "odkryt~, ujawnion~"]
  you_start: ["", "zaczynaj, zaczynaj ty, zacznij, idź pierwszy, graj pierwszy"]
  idiom: ["would rather not fight, would rather not", "idź pierwszy, graj pierwszy"]
  province=Western Numidia: ["western Numidians, West Numidia", "zachodni~ numidi~"]
  province=Eastern Numidia: ["eastern Numidians, East Numidia", "wschodni~ numidi~"]
  space=Brundisium: ["", "brundyzjum"]
  figure=30: ["", "trzydziestk~, trzydziestce"]
  figure=40: ["", "czterdziestk~, czterdziestce"]
  figure=50: ["", "pięćdziesiątk~, pięćdziesiątce"]
  figure=60: ["", "sześćdziesiątk~, sześćdziesiątce"]
  can: ["can, may", "może"]
  ones: ["ones", ""]
  harmless:
    - for its value, who's left, who is left, who survived, young, up the coast, down the coast, along the
      coast, inland, Senate, the war, fleeing, for another term, empty, vacant, neutral, at full strength
    - młod~, wzdłuż wybrzeża, wybrzeżem, w głąb lądu, senat, uciekających, uciekającego, uciekającym,
      wycofujących, wycofującego, dowodzącego, pust~, neutraln~, na urzędzie, na stanowisku, w pełnym składzie
  again: ["a third time, yet again", "po raz drugi, po raz trzeci, po raz kolejny"]
  facing: ["facing, face, faces, face to face with", "naprzeciw, naprzeciwko"]
  activation: ["activation~, general~", "aktywacj~, generał~"]
  province_word: ["in Spain, in Iberia, in Italy, in Africa", "w Hiszpanii, w Italii, w Afryce"]
  via: ["past, pass~, pass~ through, pass~ by, cut~ through", "mij~, minie, przecin~"]
  comma: ["/", "/"]
  distance: ["space~, step~, mp, movement point~", "pol~, pól, krok~, pr, punkt~ ruchu"]
  alps:
    - Alps, Pyrenees, mountains, Apennines, strait, straits, pass
    - Alp~, Pirenej~, Apenin~, gór~, cieśnin~, przełęcz~
  before: ["short of", "u stóp"]
  rank:
    - consul, general, proconsul
    - konsul, konsula, konsulem, konsulowi, generał~, wódz, wodza, wodzem, prokonsula
  good_for:
    - only good for, good only for, good for
    - nadaje się tylko na, nadaje się na, przyda się tylko na
  got: ["", "dostał, dostała, otrzymał, zyskał"]
  who_starts:
    - who starts, who goes first, who plays first, who begins
    - kto zaczyna, kto zacznie, kto gra pierwszy
  province=Corsica and Sardinia: ["Corsica", "Sardyni~, Korsyk~, Korsyce"]
  title=25:
    - ""
    - Kapu~ staje po stronie Kartaginy, Kapu~ po stronie Kartaginy, Kapu~ przechodzi na stronę Kartaginy,
      Kapu~ sprzymierza się z Kartaginą
  title=27: ["", "przybyłem do Italii, przybywam do Italii"]
  title=28:
    - ""
    - Hannibal~ oczarowuje Italię, Hannibal~ czaruje Italię, Hannibal~ zjednuje Italię, Hannibal~ urzeka
      Italię
  title=49:
    - Opposing Fleet
    - wrog~ flot~ przerywa oblężenie, flot~ przerywa oblężenie, flot~ przeciwnika przerywa oblężenie
  title=56: ["", "niedob~ zboża, niedobór zboża, niedobor~ zboża"]
  title=57: ["Hanno Counsels", "Hannon radzi Kartaginie, Hanno radzi Kartaginie"]
  title=7: ["", "wrog~ plemion~"]
  title=52: ["Plague", "pomór, mór"]
  title=64: ["", "zawieszeni~ broni"]
  so_does: ["so does, so do, likewise, follow~", "tak samo, podobnie"]
  space=Sena Gallica: ["", "Sen~ Galijsk~"]
  by_sea: ["on ships, aboard ship", "na okręty, na statki"]
  played: ["played, used, spent", "zagran~"]
  out_of: ["out of", ""]
  random: ["random, at random", "losow~"]
  placed: ["placed, spent, used", ""]
  unwilling:
    - would rather not fight, would rather not, prefers not to fight, does not want to fight
    - woli nie walczyć, nie chce walczyć, nie chce bitwy

phrases:
  aside:
    - (at|for)? turn number => @this_turn
    - (ordinal|first|last) (move|activate|general_word) dash =>
    - ~side =>
    - own_side =>
    - (at|for)? (ordinal turn | turn number) => @in_this_round
    - (with|using|by)? general? ability general? =>
    - ~first =>
    - facing foe =>
    - instead_of (attack|fight) comma? =>
    - (by|for|using|play)? all? (number|article) distance =>
    - (via|before|at) alps =>
    - ~rank =>
    - as army =>
    - lift_siege ((at|of) place)? (and|comma)? =>
    - start last? turn by =>
    - with number card stating =>
    - instead_of campaign comma? =>
    - before (first|again)? attack comma? =>
    - unwilling (and|comma)? =>
  place:
    - space_word? space (at province)? => {space}
  # A general stands for his space.
  spot:
    - place => {place}
    - (army|cus)? (of|with)? general (army|cus)? ((at|outside|near) place)? => @with_general
    - count? (army|cus) at place => {place}
    - consuls at place => {place}
  enemy_spot:
    - army? of? enemy:foe army? (at place)? => @space_of
  strategy_card:
    - ((which_card|card)! comma?)? number_sign? (numeral|figure) [(link|comma)? title] card? => @card_numbered
    - ((which_card|card)! comma?)? title card? [with? card? number_sign? numeral:number] => @card_titled
    - campaign card? => @campaign_held
    - last card => @last_card
    - space card | card (with|about) space => @card_about
    - number_sign? numeral comma it? (with|about) space comma? => @card_numbered_about
  as_ops:
    - (for|as|at|with|using|to|good_for)? (number|both|all)? link? ops card? =>
  as_event:
    - (for|as|at|with|using|to)? event =>
    - (as|for) (campaign|titled) =>
  not_ops:
    - (comma|and)? rather_than (as_ops|as_event) =>
    - (comma|and)? rather_than effect =>
  count:
    - number | all number => {number}
    - article => 1
    - both => 2
    - number italian ones? => {number}
    - rest number | number rest => {number}
    - (both|all number?) italian => @both_or
    - italian single? cus? and italian single? cus? both? => 2
    - all figure => {figure}
  member:
    - count of? (cus|army) => {count} CUs
    - ~count => {count} CUs
    - count (infantry cus?|cus infantry) => {count} infantry
    - (including|comma including)? count elephants => {count} elephants
    - including? all? elephants => @all_elephants
    - general => {general}
    - train => train
    - (all|rest of?|surviving)? (army|cus) | rest | everything | (all|both)? subordinates =>
    - (again|article? ordinal) (number|cus)? => 1 CUs
    - as_many =>
    - (all|full)? (army|cus) of count => {count} CUs
    - article? single cus => 1 CUs
  left_out:
    - general | train | elephants => {general}{train}{elephants}
    - subordinates => @subordinates_left
  company:
    - (with|comma? take|lead|and|plus|and take) member+ => @accompanied
    - (without|not|with not|leave) left_out+ stay? => @unaccompanied
    - alone | without (cus|army) => alone
    - (comma|and|comma and)? left_out+ (with rest cus?)? (stay|leave) (at place)? => @unaccompanied
    - and leave left_out+ behind? (with rest cus?)? (at place)? => @unaccompanied
    - ~member+ => @accompanied
    - comma member+ comma => @accompanied
    - (comma|and)? leaving left_out+ behind? (with rest cus?)? (at place)? => @unaccompanied
    - comma? (all|full) army =>
  stops:
    - place [(link | to | comma | and | (comma|and)? then onward? to? | (comma|and)? onward to | (comma|and)?
      (then|onward) via | (comma|and)? (then|from_there)? via alps to) stops] => {place}; {stops}
    - place comma (plus|pick_up|picking) member+ comma [(link|to|comma)? stops] => {place}; pick up {member};
      {stops}
    - place (taken|taken_there) (comma? and|comma)? then? (move|go_on)? onward? to stops => {place}; pick up
      {taken}{taken_there}; {stops}
    - place comma (leave|leaving) member+ comma [(link|to|comma)? stops] => {place}; drop {member}; {stops}
    - place comma leave member+ link stops => {place}; drop {member}; {stops}
    - place comma pick_up member+ link stops => {place}; pick up {member}; {stops}
    - place (comma|and)? (leave|leaving) (member+ there | there member+) (comma|and|comma and) more:member+ at
      other:place => {place}; drop {member}; {other}; drop {more}
    - place comma via passed:place+ and? onward? to stops => @passed_on_the_way
  goal:
    - (to|link|for|at|against)? stops => {stops}
    - (to|against) enemy_spot => {enemy_spot}
    - (to|against) foe army? (at|to) place => {place}
    - purpose? attack (against|at)? (foe|consuls) army? at place => {place}
    - (to|link|for|at|against)? stops comma? (against|purpose attack) foe army? => @reaching
    - via place+ last_space => {place}; {last_space}
    - (comma? relative|dash)? (leave|leaving) garrisons last_space => {garrisons}; {last_space}
    - via place+ comma? leaving (member at each | at each each? member) last_space => @garrisoned
  # After the goal, `takes 2 CUs` may say who goes there, or who is picked up there.
  taken:
    - (comma|and|comma and) takes member+ => @members_or_all
  taken_there:
    - (comma|and|comma and) (there (take|pick_up) member+ | (take|pick_up) (there member+ | member+ there)) =>
      @members_or_all
  origin:
    - (from|at) place => {place}
    - leave place => {place}
  way:
    - via place+ [comma then more:place+] => {place}; {more}
  halt:
    - (comma|and)? ((leave|leaving) & member+ & at place & on_the_way?) => @dropped_at
    - (comma|and)? ((pick_up|picking) & member+ & (at|from) place & on_the_way?) => @picked_up_at
    - (comma|and)? (leave|leaving) (each member | member each) at (each of?)? place+ => @dropped_at_each
    - via place comma pick_up member+ comma => @picked_up_at
    - via place comma leave member+ comma => @dropped_at
  places:
    - ((single|ordinal|last|again|rest)? ((thanks_to|at) general)? (at|to|of|against|over)? place (comma?
      ((thanks_to|at|where) general stay? | where stay general | where have cus))? (with
      (single|rest|ordinal|last))?)+ => {place}
  over:
    - via =>
  targets:
    - (at|to|of|against|from)? (with_them? (place|enemy_spot|spot|province|foe_army))+ => {place};
      {enemy_spot}; {spot}; {province}; {foe_army}
  marking:
    - (put|control|take|for|at|to|purpose|play|by)* (count? (foe|side)? pcs|control) =>
  draft:
    - (count new? (cus|army)? | new? cus | army) (move|post|put)? (to|at|with|for|link)? spot => @drafted
    - (to|at|with|for)? spot (get|plus|with|by|link)? count (cus|army)? => @drafted
    - general (have|take|plus) count? (cus|army|reinforce) at place => @drafted_with
    - general have? count (cus|ones)? at place => @drafted_with
    - (last|ordinal|count more) (to|at|with|for) spot again? => @drafted
    - ordinal general at place => @drafted_with
    - spot how_often => @drafted
    - count? (cus|army) (at|to) place comma? (with|at|for) general => @drafted_with
    - (each count (cus|army)? | count (cus|army)? each) (to|at|with|for|have)? spots => @drafted_each
    - (last|italian) (single|cus)? (post | (move|post)? (to|at|with|for)) spot => @drafted
    - italian cus? (to|at|with)? spot => @drafted
    - reinforce have spot => @drafted
    - italian? count times spot => @drafted
    - (rest|all|everything) (cus|reinforce|army|raise)? (move|post)? (to|at|with|for) spot => 5 at {spot} || 4
      at {spot} || 3 at {spot} || 2 at {spot} || 1 at {spot}
    - rest single (move|post)? (to|at|with|for) spot => @drafted
    - count cus? reinforce spot => @drafted
    - both italian (single|cus|ones)? (move|post)? (to|at|with|for)? spot => 2 at {spot}
    - count italian ones (move|post)? (to|at|with|for)? spot => @drafted
    - again spot => @drafted
    - plus count cus? (to|at|with|for)? spot => @drafted
    - rest (cus|army)? comma count cus? comma (move|post)? (to|at|with|for) spot => @drafted
    - (to|at) spot (move|put) count (cus|army)? => @drafted
    - again count cus? (to|at|with|for) spot => @drafted
    - (both|count) italian (ones|cus)? (move|post)? (to|at|with|for) spot and (to|at)? other:spot =>
      @drafted_apart
    - general (have|get)? italian single? at place => @drafted_with
    - count? cus (move|post|put) general (to|at) place => @drafted_with
  lone_tactic:
    - (with|at|to|from|using)? (card|battle_card)? tactic (card|battle_card)? => {tactic}
    - (with|at|to|from|using)? (last|again|ordinal|more|article)! tactic (card|battle_card)? => {tactic}
  reaction_condition:
    - if ahead (by number)? => when ahead [by {number}]
    - if behind (by number)? => when behind [by {number}]
  guard:
    - (foe|general) (move|stay)? (at|to) (space|province) => {foe}{general} at {space}{province}
    - opponent (move|stay)? (at|to) (space|province) => enemy in {space}{province}
    - opponent near (space|province) => enemy near {space}{province}
    - control (space|province) => I control {space}{province}
    - (opponent|foe) attack (against|at|to)? (space|province) => enemy attacks {space}{province}
  casualty:
    - count? cus? elephants cus? => @elephants_lost
    - (not|none|without) elephants | (count? (infantry cus?|cus infantry)) => 0
    - count cus =>
    - rest (loss|cus)? (from|of)? infantry => 0
    - count (cus|loss)? (from|of|at|as) infantry => 0
  hero:
    - (with|using)? general => {general}
    - (comma? relative|it) =>
  titled:
    - title => {title}
  by_title:
    - card? title card? => @card_titled
  foe_army:
    - relative? (foe|opponent) army? at place => {place}
  removals:
    - ((single|ordinal|again|rest)? (at|from|with)? place province_word?)+ => {place}
  spots:
    - ((to|at|with|for)? spot)+ => {spot}
  points:
    - (both|all|rest|number|last|ordinal)* ops =>
  through:
    - via place+ => via {place}
  campaign_card:
    - (which_card|card)* title card? => @campaign_titled
  activating_card:
    - (for|using|at|by_card) (points (from|of))? strategy_card (comma? play? as_ops comma?)? =>
      {strategy_card}
  garrisons:
    - member at place [(comma|and|comma and) garrisons] => {place}; drop {member}; {garrisons}
  last_space:
    - (comma|and|comma and) (with rest)? end move? (at|to) place => {place}; done

orders:
  - (play|choose|take|start|with|from|move|roll|discard)* & strategy_card & as_ops & not_ops? => play
    {strategy_card}
  - (play|choose|take|start|with|from|at|move|roll)* & strategy_card & as_event & not_ops? & [comma?
    (target|marking|remove)? targets (side|to side)?] => @event_played
  - play & strategy_card & (against|target) targets => @event_played
  - (play|choose|start|with)! & strategy_card => @card_played
  - (play|with|from|of|using|for|at|take|move)* & as_ops? & strategy_card & marking & places =>
    @played_for_pcs
  - (play|with|from|using|for|at|take)* & as_ops? & (strategy_card as_ops? (comma? purpose|for|at|to) | for
    strategy_card) =>  play {strategy_card}
  - (discard|to pile) & strategy_card & (not effect|unused|to|at|move|without none? effect|without play
    it?|not_ops|discard|pile)* => discard {strategy_card}
  - counter & (with)? strategy_card & play? & [(comma|and|purpose)? take (foe|it)? exposed? lone_tactic] =>
    counter {strategy_card} [taking {lone_tactic}]
  - (put|control|take|to|at|each|ordinal|foe|single)* & ((count|each)? new? (foe|side)? pcs|control)! & places
    & side? => @controlled
  - target & targets => @targeted
  - (raise army?|reinforce|put) draft+ => @reinforced
  - (move|activate|attack|lead|by_land|onward|retreat|it|comma? relative|first|go_on|with|for|start
    with|to_begin)* & general & activating_card? & company* & origin? & goal:through? & goal
    (taken|taken_there)? & halt* & [after foe] & anyway? => @marched
  - (move|attack|by_land|onward|go_on|take|lead|have it move)! & hero? & company* & origin? & goal:through? &
    goal (taken|taken_there)? & halt* & anyway? => @marched
  - (sail|by_sea)! & (move|activate|first|it|comma? relative)* & hero? & company* & origin? & goal & walls? &
    anyway? => @sailed
  - activate & general & (comma? relative|it)* & company* & origin? => @activated
  - (leave|leaving) & it? & member+ & [at place] & on_the_way? => @dropped
  - (pick_up|picking) & it? & member+ & [(at|from) place] & on_the_way? => @picked_up
  - besiege! & (move|roll|attack|activate|at|for|purpose|keep|start|play|put|go_on|again|onward|have
    it|relative? stay (outside|at place)? (and|comma))* & hero? & company* & [(at|to|of|against)?
    (place|walls|it)] & one_die? => @besieged
  - (remove|control) foe? pcs => oust
  - finishing (move|activate)? | end (move|activate) (at place)? | end at place | end => @finished
  - stay (at place)? => @finished
  - (count? intercept) & (roll|for|at|purpose|move)* & hero? & company* & origin? & [(against|to)?
    (foe|opponent|it)] & [(to|at) met:place] => @intercepted
  - avoid & (roll|for|at|move|retreat|from? fight|from? foe|opponent)* & hero? & company* & origin? &
    [(to|link) goal:place] & [to? walls] & way? => @avoided
  - hero? none? (refusal|without) (none|more)? (intercept|avoid|counter|or|not|and|play|card|foe|it)! =>
    @not_reacting
  - (always! | never) & (intercept|block|match|avoid|pursue|counterattack|besiege|shelter|sortie|charge) &
    hero? & [at place] & reaction_condition? => @standing
  - (stay|keep|leave|stand)* & outside ((of|at)? place)? & (with? member)* & [and? facing it] => stay outside
  - (refusal|without) (shelter|move to? walls|walls) (to? walls)? & (with? member)* => stay outside
  - pursue & (roll|for|at|move|purpose|to)* & hero? & ((after|for)? retreat? (foe|it|them|opponent))? =>
    pursue
  - hero? (refusal|without) pursue (foe|it|them|opponent)? => no pursuit
  - sortie & (move|attack|with|to|fight|post|from? walls)* & hero? & (with? member)* & origin? => @sortied
  - (refusal|without) (move|play)? sortie => no sortie
  - charge! & (with|play|move|to|roll|for|at|purpose|against|foe|army)* & ((both|all number?)? elephants)? &
    hero? => @charged
  - elephants? (refusal|without) (charge|play elephants) (with? elephants)? => no charge
  - change & (of? foe? (command|consuls|activation) foe?) & (roll|for|at|purpose|to)* => change command
  - (refusal|without) (change command?|command change) => no change
  - command! & (choose|as|have|take|put|change|to|first|control|stay)* & general & [of? army] & [at place] &
    [instead_of other:general] => command {general}
  - (attack|lead|go_on) & (play|move|again)* & hero? & lone_tactic & [(as|for) other:lone_tactic] => @led
  - counterattack & (roll|for|at|to|move|play)* & hero? => counterattack
  - hero? (refusal|without) (roll (for|at))? counterattack => no counterattack
  - (block|prevent retreat) & (roll|for|at|purpose)* & hero? & (retreat|foe|it|opponent)* => block
  - hero? (refusal|without) (roll (for|at))? block (retreat|foe|it|opponent)* => no block
  - retreat & hero? & company* & origin? & [from? fight] & way? & [(to|at|link) stops] => @retreated
  - remove & (count? pcs)? & (at|from)? place+ => remove {place}
  - (keep|choose|stay|post|appoint|as|at|to|for|put|onward|unchanged|again turn?)* & general & proconsul &
    province_word? & [instead_of other:general] => keep {general}
  - (refusal|without) (keep|choose|post)? none? (as|at)? proconsul | proconsul (none|refusal
    (keep|choose|post)?) => no proconsul
  - post & (general|consuls) & [of? army] & (at|to|with)? spot => @posted
  - (if|opening_if) guard+ => @heading
  - otherwise => otherwise
  - hero:general (stay|end) (at place)? => @halting
  - ~(with|using)? by_card strategy_card => play {strategy_card}
  - shelter! & (walls|move|retreat|put|to|at|take|stay)* & (with? member)* & [(at|to|of)? place] => @sheltered
  - play? & titled_card:by_title & (against|to|target)? targets => @event_played_by_title
  - (raise cus?|reinforce) (to|at|with|for|comma)? spot => @one_drafted
  - activate general (with|using|for) strategy_card => @activated_by
  - (with|using|for)? strategy_card activate general => @activated_by
  - (refusal|without) (move|activate|play)? (ordinal|more|rest) activation | (from)? (ordinal|more) activation
    refusal (move|activate|play)? => @campaign_ended
  - play none of points => done
  - leave them all? unused => done
  - play campaign (with|using|by_card) strategy_card => @campaign_launched
  - attack! & (move|activate|lead|onward|it|comma? relative|with)* & hero? & company* & origin? &
    goal:through? & goal:enemy_spot & halt* & anyway? => @marched
  - (play? strategy_card pay_for draft | raise draft (with|using|for|by_card) strategy_card) => @raised_by

answers:
  card after_go:
    - strategy_card => @card_played
    - discard it => @mentioned_card_discarded
    - launch campaign_card => event {campaign_card}
    - (at|with|using|for) strategy_card comma? (play|played)? as_ops => play {strategy_card}
    - play strategy_card (at|for) general => @activated_by
    - strategy_card useless as_event (comma|so|comma so) play it? as_ops => play {strategy_card}
    - (to pile) & it? & move? => @mentioned_card_discarded
  claim:
    - yes => || go first
    - no => || go second
    - pass | refusal campaign? card? => go second
    - (foe|opponent) & can? & decide & (comma? who_starts)? => || go second
    - not have (campaign|card|strategy_card) => || go second
    - keep & campaign & later? => || go second
    - leave order_word (to|for)? (foe|opponent) => || go second
  after_play operations control after_control:
    - (single|rest|again|ordinal|last) ops? (purpose|for|at) (control|count? pcs) places => @controlled
    - with? (ordinal|last) ops places => @controlled
    - for (single|rest|ordinal|last) ops? (put|control) count? pcs? places => @controlled
    - control places with_them => @controlled
  after_play operations control:
    - ~(take|put)? places with_them? => @controlled
  adjust after_adjust:
    - put & (count? new? side? pcs)? & places => @adjusted_by_placing
    - remove & (count? (foe|side)? pcs)? & (at|from)? place+ => @adjusted_by_removing
    - adjust & (count? pcs)? & places => adjust {places}
  after_event target:
    - (take|choose|remove|marking|target|it|with_them)* & targets & (side|to side)? => @targeted
    - foe remove pcs targets => @targeted
  march after_move after_drop after_pick after_sail:
    - onward? & (with rest (army|cus)?)? & stops:through? & (to|link)? stops & halt* => @marched
    - attack (against|at|to)? (foe|it|them|opponent|army)? (at place)? | fight => @attacking_there
    - way => @marched_by
    - (end|stay) & (of? (move|activate))? & hero? & [(at|to) place] & [purpose (attack|fight) (foe|it|them)]
      => @ended_at
    - refusal move onward? => done
    - (go_on|onward)! move? way => @marched_by
    - (attack|fight) (against|with)? foe army? (at place)? => @attacking_there
    - army (stay|end) => @ended_at
  counter:
    - (refusal|without|none|pass)! &
      (play|take|have|purpose|at|of|from|them|both|card|event|counter|title|numeral|number_sign|and|against
      foe)* => pass
    - no => || pass
    - foe? allow => || pass
    - yes => || @the_only_counter
  react:
    - pass | none | refusal | allow | (stay|stand|fight)+ (hero|at place|and fight)* => || pass
    - no => || pass
    - yes => || @intercepted | @avoided
    - retreat & hero? & (from foe)? & company* & origin? & [(to|link) goal:place] => @avoided
    - hero stay (at? walls)? ((at|of)? place)? => || pass
    - hero? (stay|stand|fight)! (and fight)? (at place)? => || pass
  gates retreat intercepted refuge:
    - (move|retreat)* & (with? member)* & (at|to) walls & [(at|to|of)? place] => @sheltered
    - walls! & (move|retreat|put|to|at|take|stay)* & (with? member)* & [(at|to|of)? place] => @sheltered
  gates:
    - yes => || shelter
    - no => || stay outside
    - pass | none | stand | fight | stay => stay outside
  intercepted:
    - (fight|stand|attack|stay)! & hero? & (with? (foe|it|them|opponent))? & [at place] => fight
    - retreat & hero? & army? & [to place] => back up
    - refusal back_up | refusal retreat => || fight
    - refusal fight (with? (foe|it|them))? => || back up
    - back_up & hero? & army? & [to place | to? whence] => back up
    - hero? (decline|not (take|stand)) fight? => || back up
    - not stand => || back up
  pursuit:
    - yes => || pursue
    - no => || no pursuit
    - pass | allow | end | stay => no pursuit
    - go_on & (roll|for|at|purpose|move)* & hero? & ((after|for)? retreat? (foe|it|them|opponent))? => pursue
    - hero? (refusal|without) go_on (foe|it|them|opponent)? => no pursuit
    - (stay|end) & (of? (move|activate))? & hero? & [at place] => no pursuit
    - let (foe|it|them|opponent) (move|retreat) => no pursuit
  join:
    - yes => || sortie
    - no => || no sortie
    - pass | stay walls => no sortie
    - all? (army place?|cus|general)? (post|fight|attack|move)! (to attack)? => sortie
    - purpose? support general =>
  swap:
    - yes => || change command
    - no => || no change
    - pass | keep command => no change
  elephants:
    - yes => || charge
    - no => || no charge
    - pass => no charge
    - (play|attack|move) with? elephants => charge
    - keep elephants | elephants stay => no charge
  attack:
    - (play|put|choose|move at?|start fight? (from attack)?|roll)* & hero? & lone_tactic & again? & [(as|for)
      other:lone_tactic] => @led
    - hero? not attack =>
    - (attack|lead|start|play) & hero? & other:lone_tactic & comma? using lone_tactic (for it)? => @led
  defend:
    - (play|put|choose|have|roll|play it|again|to fight|matched|for it)* & hero? & lone_tactic &
      [(as|for|against|instead_of) lone_tactic] => @matched
    - yes => || match
    - no => || yield
    - refusal purpose? (match|play|put) (card|battle_card|it|lone_tactic|to attack)? | pass => yield
    - (match|play) & hero? & [(against|to)? lone_tactic] & with? strategy_card => @matched_by_card
    - (not have?|from|out_of) (lone_tactic|card|battle_card|not|or)! | cannot (against? lone_tactic)? => ||
      yield
    - match & (play|it|purpose|with? them? card)* & hero? & ((as|for|against|foe|opponent)? lone_tactic)* =>
      @matched
    - (out_of|not have) lone_tactic (comma|so|comma so) (match|play) it? with? other:lone_tactic => match with
      {other}
  attack defend:
    - yield & (hero|army)? & (at? fight|it)? & [at place] => yield
    - hero? fight onward | allow =>
  counterattack:
    - yes => || counterattack
    - no => || no counterattack
    - pass | refusal roll? | hero? (stay|keep)? at? defence => no counterattack
  block:
    - yes => || block
    - no => || no block
    - pass | allow (retreat|it)? => no block
    - (prevent|keep|not allow) & (roll|for|at|purpose|from)* & hero? & (retreat|leave|foe|it|opponent)* =>
      block
    - hero? (refusal|without) prevent (retreat|foe|it|opponent)* => no block
  refuge retreat withdraw:
    - (and? (move|choose|avoid|retreat))* & hero? & company* & origin? & way? & (to|at|link)? stops =>
      @retreated
  losses:
    - (remove|take|choose|yield|as|(both|all)? loss|from|at|to|move)* & casualty+ => @lost
    - (keep (both|all|count)? elephants | elephants stay) => || lose 0 elephants
    - (remove|take|yield|loss)! & count cus => lose 0 elephants
  remove:
    - (remove|take|choose|yield|decline|discard|leave|can_go)* & (count? pcs)? & (at|from)? place+ => remove
      {place}
    - (remove|take|choose|yield|decline|discard)* & (count? pcs)? & removals => remove {removals}
    - (first|ordinal) pcs (purpose|relative)? (remove|decline) (single? at)? place => remove {place}
  reinforce:
    - (move|take|put|raise|reinforce|get|post)* & draft+ => @reinforced
    - (of? rest number | italian) =>
    - ~(reinforce dash)? place+ => reinforce {place}
  post:
    - (put|post) consuls =>
  proconsul:
    - (keep|choose|stay|take)* & general => keep {general}
    - none | refusal (keep|choose)? none? (of? them)? onward? => no proconsul
    - no => || no proconsul
  commander:
    - (choose|take|keep)* & general => command {general}
  after_play operations:
    - new? cus (to|at|with|for) spot => raise {spot}
    - as_ops purpose? =>
    - play it as_ops? purpose? =>
    - plus count cus (to|at|with|for)? spot => @raised
    - (put|raise) general count? cus at place => @raised_with
  block pursuit counterattack swap:
    - (roll|roll_dice) & hero? => @rolled
  after_intercept after_avoid:
    - finishing counter? | otherwise? pass | refusal more? counter =>
    - rest (stand|stay) =>
    - (leave|leaving) & (count cus?|rest) & behind? & [at place] => @others_left
  first claim:
    - (go_first|preempt)! & (play|move|as|choose|turn|card|take|purpose|campaign|with)* & ((foe|opponent)
      can?)? => @starting
    - go_second! & (play|move|as|choose|turn|card|take)* & (foe|opponent)? => @starting
    - refusal (go_first|preempt|play|move|take|purpose|as|with|campaign|card|strategy_card)! turn? => go
      second
    - keep strategy_card later? => || go second
    - you_start => go second
  after_control:
    - (put|control) & (ordinal|last|again|count new?|each single|foe)? & places => @controlled
    - put & each count pcs? & places => @controlled
  refuge:
    - avoid =>
  operations after_play:
    - (refusal|without) (move|pcs|raise|play|put)! (and? refusal (move|pcs|raise|put))* | but? done with
      as_ops => done
    - (leave|keep)? points unused | points refusal play? | refusal play points | done with (points|it|them) =>
      done
    - but? (not? play none ((of|from) them)? | without points | not points | none (of|from) them refusal play)
      => done
    - none placed => done
    - but? (leave it unused | none refusal light) => done
    - (put|play) none | without none points | pass | (from|of) them decline => done
    - (rest|ordinal|last) let? unused => done
  march after_move:
    - stay & member+ & [at place] => @staying_behind
    - comma? relative? stay outside =>
    - comma? relative move & company* & origin? & goal:through? & goal & halt* => @marched_on
  target after_event:
    - (move|take|put|raise|reinforce|have|post)* & (draft | count? elephants (move|post)? (to|at|with|for)
      spot) => @targeted_by_troops
    - (choose|appoint|stay|as|new|proconsul|take)* & general => target {general}
    - general replace (other:general|foe) => target {general}
    - (choose|appoint|stay|as|new|proconsul|take|single)* & foe => target {foe}
    - (put|move|post)? (it|them|train) (at|to|for)? spot => target {spot}
    - purpose (spot (got|get) count cus | count cus (post|move) to? spot) => @targeted_by_troops
  after_control after_play:
    - (single|ordinal|last) places => @controlled
  after_event:
    - play it as_event =>
    - (take|draw) foe? random? card random? (from foe)? =>
  counter react gates attack defend:
    - (play|counter|with)* & strategy_card & as_event? & [(against|at|to)? ((move|sail)? (foe|opponent|it)
      (move|sail|army)? | move)] & [(comma|and|purpose)? take (foe|it)? exposed? lone_tactic] => counter
      {strategy_card} [taking {lone_tactic}]
  post reinforce after_reinforce after_post:
    - (put|move|post|command|start|take|raise|have|sail|both)* & (general+|consuls|them|both new? consuls
      comma general+ comma?) & [of? army] & (at|to|with|link|of)? spot (with host:general)? &
      [(comma|and|comma and) other:general likewise] => @posted
    - (put|move|post) & general & there => @posted_there
  operations after_play control after_control:
    - but? ((leave|keep)? points unused | decline points | refusal play (points|them) | (points|them) refusal
      play?) => done
    - let points (move|unused) => done
    - (rest|ordinal|last) unused | from? (rest|ordinal|last) decline | decline (rest|ordinal|last) | none with
      points => done
  counter react:
    - (hero? allow (foe|it|them|opponent)? | let (foe|it|them|opponent) (move|sail|go_on|pass) onward?) =>
      pass
    - (pass|decline) (at|to)? (place|foe) => pass
    - done => || pass
  after_discard:
    - (none|refusal|done) (from|with|for)? (it|them) refusal? (light|play)? | discard (it|them) =>
  after_reinforce:
    - (stay|keep|appoint|as|onward)* & it & proconsul => @named_above_kept
  after_post:
    - (likewise|so_does|with_them)! & general+ => @posted_too
  after_remove:
    - remove it | take it from =>
  after_match:
    - lone_tactic => @matched_already
    - (match|play) it =>
  react after_pass:
    - (consuls|army) stay (at place)? => || pass
  after_counter:
    - take (single of)? foe? random? (battle_card|card) =>
  after_intercept:
    - (likewise|so_does)! & hero & company* & origin? => @intercepted
  after_go:
    - keep & campaign & later? =>

repeatable: [reinforce, raise]

simple: [claim, first, counter, withdraw, retreat, attack, defend, counterattack, block, join, swap,
  elephants, losses, remove, refuge, commander, intercepted, pursuit, proconsul]

naming: [tactic, title, general, elephants]

linking: [army, space_word, new, onward, target, lead, activate, battle_card, post, route]

ordered: [march]

never_last: [drop]
