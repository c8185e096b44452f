// Written by `manage.py protocol_types` from quiz/live/events.py. Edit that instead.

export interface Events {
  SEALED: Sealed;
  SPEAKER: boolean;
  OPEN: Open;
  TIMER: Timer;
  PROGRESS: Progress;
  LIVE: Live;
  ENTRIES: Entries;
  LAST_CALL: LastCall;
  ANSWERED: Answered;
  TEAMS: Team[];
  ME: Me;
  REVEAL: Reveal;
  REVIEW: Review;
  SUMMARY: Summary;
  INTERLUDE: Interlude;
  COUNTDOWN: Countdown;
  HOST: Host;
  LOADING: Loading;
  CHECK: Check;
  SCORES: Scores;
  SHEET: Sheet;
  WRITTEN: Written;
  ERASED: Rubbed;
  JOKERS: Jokers;
  DESK: Desk;
  MARKS: Marks;
  HOMEWORK: Homework;
  WORK: Work;
  VERDICT: Judged;
  MARKING: Marking;
  PRACTISED: Judged;
  HEADCOUNT: Headcount;
  PUPILS: PupilRow[];
  MEMBERS: MemberRow[];
}

export interface Answer {
  turn: number;
  value: number | string | (number | string | null)[];
  ms: number;
  right: boolean | null;
  points: number | null;
  bonus: number | null;
  credit: number | null;
  parts: number | null;
}

export interface Answered {
  turn: number;
  value: number | string | (number | string | null)[];
}

export interface Asked {
  turn: number;
  index: number;
  code: string;
  secret: string;
}

export interface Award {
  seat: number;
  name: string;
  picture: string;
  value: number;
  tied: number;
}

export interface Bar {
  value: number | string | (number | string | null)[] | null;
  label: string;
  count: number;
  right: boolean;
}

export interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface Check {
  index: number;
  key: string[];
  answered: number;
  groups: Group[];
  parts: (number | null)[];
}

export interface Contender {
  seat: number;
  name: string;
  picture: string;
  guessed: boolean;
  guess: number | null;
  rank: number;
}

export interface Countdown {
  turn: number;
  ends: number;
  length: number;
  paused_at: number | null;
}

export interface Course {
  seat: number;
  name: string;
  picture: string;
  ranks: number[];
}

export interface Desk {
  tables: Table[];
  played: Record<string, number>;
  ties: Tie[];
  reserve: number;
  near: number;
}

export interface Entries {
  index: number;
  standing: "hidden" | "shown" | "waiting";
  entries: Remark[];
  found: number;
  shown: number;
  waiting: number;
  hidden: number;
}

export interface Entry {
  turn: number;
  index: number;
  key: any;
  explanation: string;
  spread: Bar[];
  void: boolean;
  answered: number;
  question: Shown;
  answer: Answer | null;
}

export interface Feedback {
  value: number | string | (number | string | null)[] | null;
  credit: number | null;
  parts: number;
  key: any;
  explanation: string;
}

export interface Group {
  value: string;
  count: number;
  right: boolean;
  near: boolean;
  added: boolean;
  hidden: boolean;
  rude: boolean;
  part: number | null;
}

export interface Hard {
  index: number;
  text: string;
  key: string;
  accuracy: number;
  markup: boolean;
  key_pieces: string[];
}

export interface Headcount {
  started: number;
  handed_in: number;
}

export interface Held {
  index: number;
  answered: number;
}

export interface Homework {
  title: string;
  settings: Settings;
  questions: number;
  slides: number[];
  offset: number;
  opens: number | null;
  deadline: number | null;
  closed: boolean;
  has_group: boolean;
  work: Work | null;
  headcount: Headcount | null;
  pupils: PupilRow[] | null;
  guesses: number[] | null;
}

export interface Host {
  step: number;
  phase: Phase;
  can: Move[];
  next: "end" | "question" | "summary";
  upcoming: Upcoming | null;
  spread: Bar[] | null;
  longest_factor: number;
  held: Held[];
  replay: boolean;
}

export interface Image {
  media: string;
  alt: string;
}

export interface Interlude {
  turn: number;
  phase: Phase;
  index: number | null;
  prompt: Shown | null;
  media_key: string | null;
  standings: Standings | null;
}

export interface Jokers {
  seats: number[];
}

export interface Judged {
  index: number;
  posed: Posed;
  feedback: Feedback;
  scored: boolean;
  void: boolean;
}

export interface Key {
  code: string;
  secret: string;
}

export interface LastCall {
  turn: number;
}

export interface Leader {
  seat: number;
  name: string;
  picture: string;
  about: string;
  score: number;
  rank: number;
  moved: number;
  gained: number;
  streak: number;
  team: number | null;
}

export interface Live {
  turn: number;
  answered: number;
  spread: Bar[] | null;
}

export interface Loading {
  index: number;
  ready: number;
  phones: number;
  projector_ready: boolean;
}

export interface Marked {
  index: number;
  question: Shown;
  key: any;
  piles: Pile[];
}

export interface Marking {
  offset: number;
  total: number;
  entries: Judged[];
}

export interface Marks {
  round: number;
  questions: Marked[];
}

export interface Me {
  score: number;
  streak: number;
  rank: number | null;
  moved: number | null;
  behind: number | null;
  factor: number;
  team: number | null;
  answer: Answer | null;
  recap: Recap | null;
}

export interface MemberRow {
  member: number;
  name: string;
  deadline: number | null;
}

export type Move = "NEXT" | "CLOSE" | "PAUSE" | "RESUME" | "ADD_TIME" | "SKIP" | "REPLAY" | "END";

export interface Open {
  turn: number;
  index: number;
  at: number;
  code: string;
  secret: string;
}

export interface Option {
  text?: string;
  image?: Image | null;
}

export type Phase = "lobby" | "title" | "reading" | "slide" | "open" | "paused" | "closing" | "marking" | "tiebreak" | "reveal" | "standings" | "summary" | "podium" | "finished";

export interface Pile {
  value: number | string | (number | string | null)[];
  count: number;
  seats: number[];
  credit: number;
  by_key: number;
  near: boolean;
}

export interface Playoff {
  question: Shown;
  teams: Contender[];
  answer: number | null;
}

export interface Posed {
  question: Shown;
  files: Record<string, string>;
}

export interface Progress {
  turn: number;
  answered: number;
  players: number;
}

export interface PupilRow {
  seat: number;
  member: number | null;
  stage: "done" | "early" | "handed_in" | "ready" | "working";
  attempt: number;
  behind: number;
  collected: boolean;
  spent: boolean;
  mark: number | null;
  deadline: number | null;
  factor: number;
}

export interface Recap {
  questions: number;
  answered: number;
  right: number;
  average_ms: number | null;
  best_streak: number;
  ranks: number[];
  partly: number;
  credit: number;
}

export interface Remark {
  id: number;
  text: string;
  count: number;
  rude: boolean;
}

export interface Reveal {
  turn: number;
  index: number;
  key: any;
  explanation: string;
  spread: Bar[];
  void: boolean;
  answered: number;
  right: number;
  partly: number;
  players: number;
  average_ms: number | null;
  standings: Standings | null;
}

export interface Review {
  offset: number;
  total: number;
  entries: Entry[];
}

export interface Round {
  title: string;
  questions: number;
}

export interface Rubbed {
  turn: number;
}

export interface Said {
  index: number;
  question: Shown;
  answered: number;
  spread: Bar[];
}

export type ScoreRow = [
  seat: number,
  score: number,
  rank: number,
  adjustment: number,
  factor: number,
  team: number | null,
];

export interface Scores {
  players: ScoreRow[];
  teams: TeamScore[];
}

export interface Sealed {
  index: number;
  box: string;
  media: string | null;
  pictures: string | null;
  clip: string | null;
}

export interface Settings {
  quiz: number;
  draw_topics: string;
  draw_level: "children" | "hard" | "medium" | "mixed";
  draw_questions: number;
  draw_language: string;
  pace: "auto" | "host" | "self" | "sheet";
  opens: string | null;
  deadline: string | null;
  reveal: "deadline" | "end" | "question";
  attempts: number;
  counts: "best" | "fair" | "first" | "last";
  clock: boolean;
  own_order: boolean;
  joker: boolean;
  show: boolean;
  standings: "never" | "question" | "round";
  scoring: "flat" | "speed";
  teams: "off" | "own" | "shared";
  team_names: string;
  talk_seconds: number;
  streak_bonus: boolean;
  auto_close: boolean;
  shuffle: boolean;
  late_join: boolean;
  nameless: boolean;
  anonymous: boolean;
  live_results: boolean;
  approve: boolean;
}

export interface Sheet {
  phase: Phase;
  round: number;
  asked: Asked[];
  showing: number;
  unread: number;
  unrevealed: number;
  point: number;
  joker_rounds: number[];
  veiled: number;
  break_ends: number | null;
  tiebreak: Playoff | null;
}

export interface Shown {
  audio: string | null;
  audio_end?: number | null;
  audio_start?: number;
  explanation?: string;
  gaps?: string[][];
  high?: number;
  high_label?: string;
  image: Image | null;
  lefts?: string[];
  low?: number;
  low_label?: string;
  markup?: boolean;
  match?: "accents" | "exact" | "loose";
  nearest?: boolean;
  options?: Option[];
  partial?: boolean;
  points: number;
  rights?: string[];
  seconds: number;
  text: string;
  true_at?: number;
  type: string;
  words?: number;
}

export interface Standings {
  players: Leader[];
  teams: TeamScore[];
  tied: number;
}

export interface State {
  title: string;
  settings: Settings;
  phase: Phase;
  types: string[];
  types_used: string[];
  rounds: Round[];
  slides: number[];
  markup: boolean;
  scored: boolean;
  sealed: Sealed[];
  speaker: boolean;
  open: Open | null;
  timer: Timer | null;
  reveal: Reveal | null;
  summary: Summary | null;
  interlude: Interlude | null;
  countdown: Countdown | null;
  teams: Team[] | null;
  me: Me | null;
  progress: Progress | null;
  live: Live | null;
  host: Host | null;
  scores: Scores | null;
  sheet: Sheet | null;
  written: Written | null;
  jokers: Jokers | null;
  desk: Desk | null;
}

export interface Summary {
  turn: number;
  round: number;
  final: boolean;
  standings: Standings | null;
  questions: number;
  accuracy: number | null;
  average_ms: number | null;
  hardest: Hard[];
  fastest: Award[];
  streaks: Award[];
  climbers: Award[];
  ranks: Course[];
  said: Said[];
}

export interface Table {
  seat: number;
  blank: number;
  joker: number | null;
  paper: Record<string, number> | null;
}

export interface Task {
  index: number;
  posed: Posed;
  ends: number | null;
  length: number;
  may_wait: boolean;
}

export interface Team {
  team: number;
  name: string;
  size: number;
}

export interface TeamScore {
  team: number;
  name: string;
  size: number;
  score: number;
  rank: number;
}

export interface Tie {
  rank: number;
  seats: number[];
}

export interface Timer {
  turn: number;
  at: number;
  added: number;
  paused_at: number | null;
}

export interface Upcoming {
  index: number;
  type: string;
  text: string;
  markup: boolean;
}

export interface Work {
  stage: "done" | "early" | "handed_in" | "ready" | "working";
  deadline: number | null;
  attempt: number;
  behind: number;
  task: Task | null;
  missed: boolean;
  collected: boolean;
  marks: (number | null)[] | null;
  counted: number | null;
  keys: boolean;
}

export interface Written {
  answers: Record<string, number | string | (number | string | null)[]>;
  joker: number | null;
  joker_spent: boolean;
  guess: number | null;
}
