// The plain data that Python sends: see pbem/board.

interface Where {
  game: string;
  number?: number | null;
  seat?: string | null;
}
type Phrases = Record<string, string>;

interface Layer {
  key: string;
  kind: string;
  places: string[];
  drawn?: string;
}
interface Drawing {
  width: number;
  height: number;
  layers: Layer[];
}
/** The middle of a place, and the radius of a ring round it. */
type Anchor = [number, number, number];
interface SavedMap extends Drawing {
  anchors: Record<string, Anchor>;
  /** What the reader calls a place, where that can differ from its name in orders. */
  labels: Record<string, string>;
  legend: string[];
  lettering: number;
}

interface Passage {
  text: string;
  who: string;
  side: number;
  follows: boolean;
  quiet: boolean;
  dice: { face: number; scores: boolean }[];
}
interface Chapter {
  title: string;
  depth: number;
  passages: Passage[];
}
interface Step {
  title: string;
  in_battle: boolean;
  passages: Passage[];
  places: string[];
}
/** `subject` is `piece:NAME`, `place:NAME`, `card:NAME` or empty. */
interface Item {
  text: string;
  subject: string;
}
interface Table {
  key: string;
  title: string;
  rows: { label: Item; cells: Item[] }[];
}
interface BattleStack {
  caption: string;
  pieces: { drawn: string; subject: string; label: string }[];
}

interface Position {
  map: Drawing | null;
  tables: Table[];
  pieces: Record<string, { name: string; place: string }>;
  battle: { place: string; stacks: BattleStack[] } | null;
}

interface Choice {
  line: string;
  verb: string;
  caption: string;
  touches: string[];
  attack: boolean;
  outlook: string;
  is_heading?: boolean;
  in_hand?: boolean;
}
interface Variant {
  line: string;
  details: Record<string, string | number>;
}
interface Fault {
  line: number | null;
  text: string | null;
  why: string;
  rule: string | null;
  hint: string | null;
}
interface Worded {
  line: string;
  says: string;
}
interface Tried extends Worded {
  objection: Fault | null;
}

interface Drafted extends Position {
  text: string;
  ready: boolean;
  sendable: boolean;
  is_ahead: boolean;
  has_ahead: boolean;
  prompt: string;
  left: string[];
  choices: Choice[];
  variants: Variant[];
  errors: Fault[];
  warnings: Fault[];
  objection: Fault | null;
  effects: { title: string; lines: string[] }[];
  said: { line: number; to: string | null; text: string }[];
  consents: { line: number; order: string; text: string }[];
  standing: (Worded & { is_new: boolean; number: number })[];
  ahead: { when: string; guard: string; line: string }[];
}
interface Change {
  orders_only?: boolean;
  add?: string[];
  note?: string[];
  remove?: number;
}

interface Samples {
  named: { line: string; name: string; orders: Worded[] }[];
  names: string[][];
  orders: Worded[];
  kinds: string[];
  scopes: (Worded & { name: string })[];
  conditions: Worded[];
  headings: Worded[];
}

interface Saved {
  game: string;
  number: number;
  seat: string | null;
  language: string;
  phrases: Phrases;
  title: string;
  name: string;
  date: string;
  reader: string;
  outcome: string;
  deadline: string;
  open_offers: number;
  answers: string[];
  proposals: string[];
  days_away: number;
  waiting_for: string[];
  headlines: string[];
  dangers: string[];
  notices: string[];
  warnings: string[];
  unused: string[];
  messages: { sender: string; text: string }[];
  story: Chapter[];
  steps: Step[];
  data: string;
  key: string;
  colours: string;
  map: SavedMap | null;
  map_before: Drawing | null;
  position: Position;
  others: { seat: string; name: string; is_partner: boolean }[];
  earlier: number | null;
  later: number | null;
  can_order: boolean;
  samples: Samples | null;
  draft: string;
  is_sealed: boolean;
  is_local: boolean;
  is_unchecked: boolean;
  /** In place of all the rest, if the position is one that this pbem cannot read. */
  undrawn?: { why: string; position: string };
  hands_over?: boolean;
}

interface Sealed {
  name: string;
  file: string;
  address: string;
  /** No system is known to cut a link as short as `mailto`. */
  fits: boolean;
  mailto: string;
  mail: string;
  post: string;
  bgg: string;
}
interface Reply {
  address: string;
  text: string;
  /** Whether `mailto` holds the text. */
  fits: boolean;
  mailto: string;
}
interface Listed extends Where {
  name: string;
  title: string;
  players: string;
  state: string;
  deadline?: string;
}

// What the page's modules hand to one another.

interface Outcome {
  warnings: (Node | string)[];
  summary: (Node | string)[];
}
/** What is needed to take a file, and to go on from it. */
interface Taking {
  language: string;
  /** The referee's, if the link that opened the page has it. */
  address: string;
  attempt: (work: () => Promise<unknown>) => void;
  go: (where: Where | null, replacing?: boolean) => Promise<unknown>;
  refresh: () => Promise<unknown>;
}
interface Host {
  carry: (request: { call: string }) => Promise<any>;
  /** Do what an address asks. Gives where that leads, null for the list, or undefined if it asks nothing. */
  follow: (query: URLSearchParams, taking: Taking) => Promise<Where | null | undefined>;
  /** Have the player bring a key, and then go on. */
  needKey: (taking: Taking, then: () => Promise<unknown>) => void;
  /** More parts for the list of games. */
  sections: (listed: { begun: string[]; key: string | null }, taking: Taking) => HTMLElement[];
}
