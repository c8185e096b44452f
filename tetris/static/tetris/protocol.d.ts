/** The data file and the messages of docs/tetris-protocol.md. */

export type Point = [x: number, y: number];

export interface Rules {
  width: number;
  height: number;
  visible: number;
  previews: number;
  lockDelay: number;
  lockResets: number;
  longestPath: number;
  pieces: Record<string, { spawn: Point; kicks: string; states: Point[][] }>;
  kicks: Record<string, Record<string, Point[]>>;
}

export interface Settings {
  mode: "straight" | "last_man_standing" | "championship";
  goal: "score" | "time";
  target_score: number;
  seconds: number;
  level: number;
  max_players: number;
  attacks: boolean;
  cut_seconds: number;
  best_of: number;
  grace_seconds: number;
}

export interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface Batch {
  batch: number;
  holes: number[];
}

export interface Speed {
  level: number;
  gravity: number;
  limit: number;
}

export interface WellState extends Speed {
  seat: number;
  heat: number;
  epoch: number;
  n: number;
  board: string;
  hold: string;
  queue: string;
  garbage: number;
  batches: Batch[];
  waiting: number;
  strategy: string;
  score: number;
  lines: number;
  starts: number;
  due: number;
  ends: number | null;
  out: string | null;
}

export interface Placement {
  epoch: number;
  n: number;
  hold: boolean;
  garbage: number;
  path: string;
}

export type LockStep = [
  kind: "lock",
  seat: number,
  at: number,
  n: number,
  piece: string,
  cells: number[],
  cleared: number[],
  score: number,
  lines: number,
  attack: number,
  spin: "" | "mini" | "full",
  combo: number,
  backToBack: boolean,
  perfect: boolean,
  hold: string,
];

export type Step =
  | LockStep
  | [kind: "raise", seat: number, at: number, holes: number[]]
  | [kind: "out", seat: number, at: number, reason: string];

export interface BoardState extends Card {
  heat: number;
  board: string;
  hold: string;
  score: number;
  lines: number;
  out: string | null;
}

export interface Watching {
  seats: number[];
  featured: number | null;
  boards: BoardState[];
}

export interface Member extends Card {
  rank: number;
  score: number;
  lines: number;
  state: "playing" | "out" | "waiting";
}

export interface Standings {
  members: Member[];
  players: number;
  alive: number;
  starts: number | null;
  ends: number | null;
  cut: { at: number; count: number } | null;
}

export interface Rank {
  rank: number;
  danger: boolean;
}

export interface FeedEntry {
  seat: number;
  name: string;
  reason: string;
  by: string | null;
}

export interface Match {
  id: number;
  round: number;
  players: (Card | null)[];
  wins: number[];
  state: "waiting" | "playing" | "done";
  winner: number | null;
  how: "played" | "bye" | "forfeit" | "decided" | null;
}

export interface Bracket {
  root: number;
  rounds: number;
  round: number;
  playing: number;
  matches: Match[];
}

export interface Snapshot {
  phase: "lobby" | "playing" | "over";
  settings: Settings;
  well: WellState | null;
  rank: Rank | null;
  match: Match | null;
  featured: boolean;
  watching: Watching | null;
  standings: Standings | null;
  bracket: Bracket | null;
  feed: FeedEntry[];
}

export interface Figures {
  seat: number;
  name: string;
  rank: number;
  score: number;
  lines: number;
  pps: number;
  apm: number;
}

export interface Found extends Card {
  match: number | null;
}

export interface HeatPlayer {
  seat: number;
  name: string;
  score: number;
  rank: number;
}

export interface ReplayPage {
  width: number;
  height: number;
  visible: number;
  duration: number;
  pages: number;
  steps: Step[];
}

export interface PracticeResult {
  goal: "endless" | "lines" | "timed";
  completed: boolean;
  score: number;
  lines: number;
  pieces: number;
  time: number;
  pps: number;
}

/** What a well needs from a socket: a room's or the practice one. */
export interface Connection {
  on(event: string, handler: (data: any) => void): unknown;
  send(event: string, data?: object): unknown;
  clock: { now(): number };
}
