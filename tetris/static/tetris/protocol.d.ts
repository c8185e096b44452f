// Written by `manage.py protocol_types` from tetris/live/events.py. Edit that instead.

export interface Events {
  UPDATED_GAME_SESSION_DATA: Session;
  START_TETRIS_GAME_SESSION: Start;
  ALL_GAME_OVER: GameOver;
  UPDATED_ROOM_MEMBER_STATE: Standings;
  SCORES: Scores;
  TETRIS_GAME_ROOM_SIZE: Refused;
  RANK: Rank;
  FEED: Feed;
  STEP: Stepped;
  LOCK: Lock;
  FALLING: FallingPiece;
  FEATURED: Featured;
  WATCHING: Watching;
  SIDES: SidesChanged;
  HEAT_CLOCK: HeatClock;
  HEAT_OVER: HeatOver;
  FOUND_PLAYERS: FoundPlayers;
  MATCH: MatchView;
  BRACKET: BracketView;
  LINEUP: LineupView;
  ENTRANT: EntrantView;
  QUESTION: Question;
  VERDICT: Verdict;
  PRACTICE_STARTED: PracticeStarted;
  PRACTICE_OVER: PracticeResult;
  WELL: WellState;
  DEAL: Dealt;
  LEVEL: LevelUp;
  METER: Meter;
  GARBAGE: Garbage;
  PRESSURE: Pressure;
  DEADLINE: Deadline;
}

export type Answered = [
  type: "answer",
  seat: number,
  at: number,
  right: boolean,
  score: number,
  streak: number,
  lowered: number,
];

export type Asked = [
  type: "ask",
  seat: number,
  at: number,
  down: boolean,
];

export interface Batch {
  batch: number;
  holes: number[];
}

export interface BoardView {
  seat: number;
  name: string;
  picture: string;
  heat: number | null;
  board: string;
  hold: string;
  score: number;
  lines: number;
  out: "cut" | "ended" | "forfeit" | "resigned" | "topped_out" | null;
  asked: boolean;
  team: number | null;
  handicap: Handicap | null;
  pieces: number;
  attack: number;
}

export interface BracketView {
  root: number;
  rounds: number;
  round: number;
  playing: number;
  matches: MatchView[];
  bracket: "double" | "round_robin" | "single";
  busy_root: number;
  table: TableRow[];
}

export interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface CloseUp {
  starts: number;
  played: number;
  ends: number | null;
  heat: number;
  match: MatchView | null;
  sides: Sides[];
}

export interface Cut {
  at: number;
  count: number;
}

export interface Deadline {
  time: number;
  final: boolean;
}

export interface Dealt {
  pieces: string;
}

export interface Effect {
  points: number;
  streak: number;
  cleared: number;
  sent: number;
  raised: number;
  hasty: boolean;
  wait: number;
  longest_wait: number;
}

export interface EntrantView {
  seat: number;
  team: number | null;
  seed: number | null;
  handicap: Handicap | null;
}

export interface FallingPiece {
  seat: number;
  piece: string;
  state: number;
  x: number;
  y: number;
}

export interface Featured {
  on: boolean;
}

export interface Feed {
  entries: FeedEntry[];
  more: number;
}

export interface FeedEntry {
  seat: number;
  name: string;
  reason: string;
  by: string | null;
}

export interface Figures {
  seat: number;
  name: string;
  rank: number;
  score: number;
  lines: number;
  pieces: number;
  pps: number;
  apm: number;
  walkover?: boolean;
  right?: number;
  questions?: number;
}

export interface Found {
  seat: number;
  name: string;
  picture: string;
  match: number | null;
  root: number | null;
}

export interface FoundPlayers {
  name: string;
  players: Found[];
}

export interface GameOver {
  standings: Figures[];
  deleted: boolean;
}

export interface Garbage {
  batch: number;
  holes: number[];
  waiting: number;
}

export interface Handicap {
  sent: number;
  taken: number;
  speed: number;
}

export interface HeatClock {
  starts: number;
  played: number;
  ends: number | null;
}

export interface HeatOver {
  heat: number;
  duration: number;
  winners: number[];
  how: "bye" | "decided" | "forfeit" | "played";
  match: MatchView | null;
}

export interface LevelUp {
  level: number;
  gravity: number;
  limit: number;
}

export interface LineupView {
  teams: Team[];
  players: EntrantView[];
}

export type Lock = [
  seat: number,
  n: number,
  piece: string,
  cells: number[],
  cleared: number[],
  score: number,
  hold: string,
];

export type LockWithBonus = [
  seat: number,
  n: number,
  piece: string,
  cells: number[],
  cleared: number[],
  score: number,
  hold: string,
  attack: number,
  spin: "" | "full" | "mini",
  combo: number,
  back_to_back: boolean,
  perfect: boolean,
];

export type Locked = [
  type: "lock",
  seat: number,
  at: number,
  n: number,
  piece: string,
  cells: number[],
  cleared: number[],
  score: number,
  lines: number,
  attack: number,
  spin: "" | "full" | "mini",
  combo: number,
  back_to_back: boolean,
  perfect: boolean,
  hold: string,
];

export interface MatchView {
  id: number;
  round: number;
  players: (Card | null)[];
  wins: number[];
  state: "done" | "playing" | "waiting";
  winner: number | null;
  how: "bye" | "decided" | "forfeit" | "played" | null;
  stage: "final" | "losers" | "reset" | "round_robin" | "single" | "winners";
  left: number;
  root: number;
  first_to: number;
  seeds: (number | null)[];
  handicaps: (Handicap | null)[];
  ready_by: number | null;
  ready: number[];
}

export interface Member {
  seat: number;
  name: string;
  picture: string;
  rank: number;
  score: number;
  lines: number;
  state: "out" | "playing" | "waiting";
  team?: number;
  matches_won?: number;
  games_won?: number;
}

export interface Meter {
  waiting: number;
  by: number | null;
}

export type Motion = Moved | Sides;

export type Moved = [
  type: "path",
  seat: number,
  at: number,
  n: number,
  path: string,
];

export type NamedScore = [
  seat: number,
  score: number,
  lines: number,
  name: string,
  picture: string,
];

export interface Piece {
  spawn: [number, number];
  kicks: string;
  states: [number, number][][];
}

export interface Placement {
  epoch: number;
  n: number;
  path: string;
  hold: boolean;
  garbage: number;
  time: number | null;
}

export type Point = [number, number];

export interface PracticeResult {
  goal: "endless" | "lines" | "timed";
  completed: boolean;
  score: number;
  lines: number;
  pieces: number;
  time: number;
  pps: number;
}

export interface PracticeStarted {
  goal: "endless" | "lines" | "timed";
  now: number;
}

export interface Pressure {
  percent: number;
  wave: number;
}

export interface Question {
  id: number;
  heat: number;
  posed: any;
  again: boolean;
  down: boolean;
  chances: number | null;
  points: number;
  limit: number;
  ends: number;
}

export interface QuizView {
  script: string;
  question: Question | null;
  verdict: Verdict | null;
}

export type Raised = [
  type: "raise",
  seat: number,
  at: number,
  holes: number[],
];

export interface Rank {
  rank: number;
  danger: boolean;
}

export interface Refused {
  code: string;
  message: string;
  event: string;
}

export interface Rules {
  width: number;
  height: number;
  visible: number;
  previews: number;
  lockDelay: number;
  lockResets: number;
  longestPath: number;
  pieces: Record<string, Piece>;
  kicks: Record<string, Record<string, [number, number][]>>;
}

export interface Run {
  until: number;
  chances: number | null;
  resumes: number;
  streak: number;
  down: boolean;
  asked: boolean;
}

export type Score = [
  seat: number,
  score: number,
  lines: number,
];

export interface Scores {
  scores: Score[];
  alive: number;
  teams?: TeamStanding[];
}

export interface Session {
  phase: "lobby" | "over" | "playing";
  settings: Settings;
  admin: Card | null;
  grounds: ("lasted" | "rounds" | "survivor" | "table" | "target" | "teams" | "tie")[];
  walkover: boolean;
}

export interface Settings {
  mode: "championship" | "last_man_standing" | "straight";
  goal: "knockout" | "score" | "time";
  target_score: number;
  seconds: number;
  margin_seconds: number;
  cut_seconds: number;
  bracket: "double" | "round_robin" | "single";
  best_of: 1 | 3 | 5 | 7 | 9 | 11 | 13;
  final_best_of: 0 | 1 | 3 | 5 | 7 | 9 | 11 | 13;
  seeding: "manual" | "random" | "rating";
  ready_seconds: number;
  teams: 0 | 2 | 3 | 4;
  choose_teams: boolean;
  auto_handicaps: boolean;
  attacks: boolean;
  max_players: number;
  level: number;
  grace_seconds: number;
  quiz: number;
  draw_topics: string;
  draw_level: "children" | "hard" | "medium" | "mixed";
  draw_questions: number;
  draw_language: string;
  quiz_pieces: number;
}

export type Sides = [
  type: "sides",
  seat: number,
  at: number,
  queue: string,
  waiting: number,
  rising: number,
  level: number,
  pressure: number,
];

export interface SidesChanged {
  step: Sides;
}

export interface Snapshot {
  phase: "lobby" | "over" | "playing";
  settings: Settings;
  admin: Card | null;
  grounds: ("lasted" | "rounds" | "survivor" | "table" | "target" | "teams" | "tie")[];
  walkover: boolean;
  well: WellState | null;
  rank: Rank | null;
  match: MatchView | null;
  featured: boolean;
  watching: Watching | null;
  standings: Standings | null;
  bracket: BracketView | null;
  feed: FeedEntry[];
  quiz: QuizView | null;
  lineup: LineupView | null;
  entrant: EntrantView | null;
}

export interface Standings {
  members: Member[];
  players: number;
  alive: number;
  starts: number;
  ends: number | null;
  cut: Cut | null;
  teams: TeamStanding[];
}

export interface Start {
  starts: number;
}

export type Step = Locked | Raised | Stopped | Asked | Answered;

export interface Stepped {
  step: Locked | Raised | Stopped | Asked | Answered;
}

export type Stopped = [
  type: "out",
  seat: number,
  at: number,
  reason: "cut" | "ended" | "forfeit" | "resigned" | "topped_out",
];

export interface TableRow {
  seat: number;
  name: string;
  picture: string;
  rank: number;
  wins: number;
  losses: number;
  among_equals: number;
  game_difference: number;
}

export interface Team {
  team: number;
  name: string;
  size: number;
}

export interface TeamStanding {
  team: number;
  name: string;
  size: number;
  score: number;
  rank: number;
  alive: number;
}

export interface Verdict {
  question: Question;
  credit: number;
  feedback: any;
  effect: Effect;
  resumes: number;
  resumes_by: number;
}

export interface Watching {
  seats: number[];
  featured: number | null;
  boards: BoardView[];
  close_up: CloseUp | null;
}

export interface WellState {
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
  strategy: "attackers" | "leader" | "nearly_out" | "random";
  score: number;
  lines: number;
  level: number;
  gravity: number;
  limit: number;
  starts: number;
  due: number;
  ends: number | null;
  out: "cut" | "ended" | "forfeit" | "resigned" | "topped_out" | null;
  handicap: Handicap | null;
  pressure: number;
  run: Run | null;
}
