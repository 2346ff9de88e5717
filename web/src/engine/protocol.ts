// What the page and internal/ui/bridge say to each other.

/** A rank and a suit, such as "TH". */
export type Card = string;
export const noCard = "--";

export type Outcome = "playing" | "won" | "lost";

export interface Place {
  id: string;
  kind: "cell" | "rim" | "hub" | "spoke" | "heap" | "pack";
  label?: string;
  name: string;
  card: Card;
  count: number;
  settled?: boolean;
  dead?: boolean;
  wants?: string;
  lower?: string;
  higher?: string;
}

export interface Move {
  move: string;
  label: string;
  from?: string;
  to?: string;
  opens?: string;
  confirm?: string;
}

export interface View {
  shape: "grid" | "wheel";
  dealMove: string;
  outcome: Outcome;
  places: Place[];
  columns?: number;
  moves: Move[];
  stuck: boolean;
  counters: { label: string; value: number; of?: number }[];
  ledger?: Card[];
  readout: string[];
}

export interface Setup {
  game: string;
  rules?: string;
  deal?: number;
  ranks?: number;
  start?: Card[][];
  real?: boolean;
  start_redeals?: number;
}

export interface Aids {
  lamp: boolean;
  ledger: boolean;
  warning: boolean;
}

export interface Preferences extends Aids {
  quiet: boolean;
  taught: string;
  drafts?: string;
}

/** One of play's commands. Those that the engine offers may hold more, and are sent back as they came. */
export interface Command {
  do: string;
  move?: string;
  from?: string;
  to?: string;
  card?: Card;
  at?: number;
  sure?: boolean;
  name?: string;
  setup?: Setup;
  date?: string;
  id?: string;
  text?: string;
  query?: { tab?: string | undefined };
}

export interface Offer {
  label: string;
  command: Command;
  primary?: boolean;
  /** Choosing this place takes the offer too. */
  place?: string;
  /** So does giving this command again. */
  repeats?: string;
}

export interface Speech {
  title?: string;
  text: string;
  tone?: "aside" | "refusal" | "thinking" | "question" | "victory";
  marks?: Partial<Record<"advised" | "blunder" | "in-the-way" | "awaited" | "chosen" | "choice", string[] | null>>;
  actions?: Offer[];
}

export interface Reply {
  opened?: boolean;
  moved?: boolean;
  won?: boolean;
  filledIn?: Card;
  said?: string;
  effects?: string[];
  say?: Speech;
  listing?: Listing;
  share?: object;
  think?: Command;
}

export interface Lamp {
  light: "can be won" | "can no longer be won" | "could never be won" | "not known" | "looking";
  label: string;
  text: string;
}

export interface Track {
  /** The line for printing. With one, the reader has cards to move, so each step is large and waits for them. */
  sheet?: string[];
  floor?: number;
  first: number;
  step: number;
  length: number;
  stretches?: { from: number; to: number; back?: number; losing?: number }[];
  decisions?: number[];
  heading: string;
  label: string;
  blunder?: boolean;
}

/** What a request carries from the answer before it. The page does not look inside the state. */
export interface Carried {
  record?: string;
  state?: object;
  preferences?: Preferences;
}

export interface Scene extends Required<Carried> {
  setup: Setup;
  id: string;
  title: string[];
  aided: boolean;
  puzzle?: boolean;
  view: View;
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  seconds: number;
  /** The most seconds that the clock runs on for. */
  idle: number;
  aids: Aids;
  lamp?: Lamp;
  think?: Command;
  track?: Track;
  /** The real cards that can be named now, and the label of a box for many at once. */
  picker?: { cards: Card[]; paste?: string };
  rest: Speech;
  unsaved?: string;
  reply: Reply;
  notices?: { topic: "saving" | "forked" | "damage"; text: string }[];
}

export interface RuleChoice {
  name: string;
  title: string;
  summary: string;
  has?: string[];
}

export interface About {
  name: string;
  title: string;
  summary: string;
  ruleSets: RuleChoice[];
  options: RuleChoice[];
  minRanks: number;
  maxRanks: number;
  redeals: boolean;
  pysol: boolean;
}

export interface Statistics {
  game: string;
  rules: string;
  ranks?: number;
  real?: boolean;
  heading: string;
  figures: { label: string; all: string; unaided: string; aided: string }[];
  trend: { games: number; win_rate: number; recent_rate: number }[];
}

/** A page of puzzles, daily deals or past games. A chooser's primary option is the one on show. */
export interface Listing {
  title: string;
  tabs: Chooser;
  choosers: Chooser[];
  text: string;
  month?: Month;
  items?: Item[];
  /** Its command takes a number that the player types, as its name. */
  numbered?: Offer;
  actions?: Offer[];
}

export interface Chooser {
  label: string;
  options: Offer[];
}

export interface Item {
  title: string;
  detail: string;
  outcome?: Outcome;
  actions: Offer[];
}

export interface Month {
  title: string;
  weekdays: string[];
  blanks: number;
  days: Day[];
  key: string;
}

export interface Day {
  label: string;
  name: string;
  state: string;
  sign: string;
  today?: boolean;
  command?: Command;
}

export type Request = Partial<Command> & Carried & { seconds?: number; file?: string };

/** The operations that are not commands. A command's answer is a Scene. */
export interface Answers {
  games: About[];
  about: { howToPlay: string[]; help: string; dealLink: string; gameLink: string; result: { text: string; link: string } };
  statistics: { statistics: Statistics[]; warnings?: string[] };
  export: { text: string; games: number; warnings?: string[] };
  import: { added: number; continued: number; known: number; refused: number; faults?: string };
}
