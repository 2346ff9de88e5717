// What the page and internal/ui/bridge say to each other.

/** A rank and a suit, such as "TH". */
export type Card = string;
export const noCard = "--";

export type Outcome = "playing" | "won" | "lost";
export type Verdict = "winnable" | "unwinnable" | "unknown";
export type Help = "hint" | "lamp" | "review" | "solution";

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
  dealer: string;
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
}

export interface Wish {
  daily?: string;
  winnable?: boolean;
  difficulty?: string;
}

export interface Summary extends Setup {
  id: string;
  rules: string;
  daily?: string;
  difficulty?: string;
  moves: number;
  seconds: number;
  result?: Outcome;
  updated: number;
}

export interface Scene extends Summary {
  record: string;
  view: View;
  howToPlay: string[];
  canUndo: boolean;
  canRedo: boolean;
  help?: string[];
  verdict?: Verdict;
  said?: string;
  unsaved?: string;
  forked?: boolean;
  warnings?: string[];
  shared?: string[];
}

export interface About {
  name: string;
  title: string;
  summary: string;
  ruleSets: { name: string; summary: string }[];
  options: { name: string; summary: string }[];
  minRanks: number;
  maxRanks: number;
}

export interface Lamp {
  light: "can be won" | "can no longer be won" | "could never be won" | "not known";
  text: string;
  solution?: string[];
  proved?: Verdict;
}

export interface Finding {
  losing_move: number | null;
  certain: boolean;
  better: string | null;
  back?: number;
  solution?: string[];
}

export interface Review extends Finding {
  summary: string;
  stages: (Finding & { title: string; from: number; to: number; text: string })[];
  proved?: Verdict;
}

export interface Score {
  played: number;
  won: number;
  lost: number;
  abandoned: number;
  impossible: number;
  win_rate: number;
  streak: number;
  best_streak: number;
  best_seconds?: number;
  fewest_moves?: number;
}

export interface Statistics extends Score {
  game: string;
  rules: string;
  ranks?: number;
  unaided: Score;
  aided: Score;
  trend: { games: number; win_rate: number; recent_rate: number }[];
}

export interface Request {
  record?: string;
  aids?: { ledger: boolean; warning: boolean };
  seconds?: number;
  move?: string;
  from?: string;
  to?: string;
  at?: number;
  line?: string[];
  /** A win that a search has found, for hints to keep to. */
  win?: string[];
  help?: Help;
  verdict?: Verdict;
  id?: string;
  link?: string;
  setup?: Setup;
  wish?: Wish;
  text?: string;
  file?: string;
}

export type Edit = "play" | "undo" | "redo" | "restart" | "back" | "note";
export type Opening = "resume" | "deal" | "link" | "note";

export interface Searches {
  hint: { move: string; reason: string; plan?: string[] };
  lamp: Lamp;
  review: Review;
  solve: { verdict: Verdict; moves?: string[] };
  find: { record: string };
}

export interface Answers extends Record<Edit | Opening | "reload", Scene> {
  games: About[];
  attempt: Move[];
  look: View;
  story: { text: string; label: string; from?: string; to?: string }[];
  share: { deal: string; game: string };
  statistics: { statistics: Statistics[]; recent: Summary[]; warnings?: string[] };
  export: { text: string; games: number; warnings?: string[] };
  import: { added: number; continued: number; known: number; refused: number; faults?: string };
}
