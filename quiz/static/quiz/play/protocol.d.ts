/** What the server sends in a quiz. docs/quiz-protocol.md explains each field. */

import type { Bar, Outcome, Shown } from "../types/type.js";

export interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface Settings {
  standings: "question" | "round" | "never";
  scoring: "speed" | "flat";
  streak_bonus: boolean;
  teams: "off" | "shared" | "own";
}

export interface Sealed {
  index: number;
  box: string;
  media: string | null;
}

export interface Key {
  code: string;
  secret: string;
}

export interface Open extends Key {
  turn: number;
  index: number;
  at: number;
}

export interface Timer {
  turn: number;
  at: number;
  added: number;
  paused_at: number | null;
}

export interface Team {
  team: number;
  name: string;
  size: number;
}

export interface Standings {
  players: (Card & {
    about: string;
    score: number;
    rank: number;
    moved: number;
    gained: number;
    streak: number;
    team: number | null;
  })[];
  teams: (Team & { score: number; rank: number })[];
}

export interface Reveal extends Outcome {
  turn: number;
  index: number;
  explanation: string;
  void: boolean;
  right: number;
  players: number;
  average_ms: number | null;
  standings: Standings | null;
}

export type Award = Card & { value: number };

export interface Summary {
  turn: number;
  round: number;
  final: boolean;
  standings: Standings | null;
  questions: number;
  accuracy: number | null;
  average_ms: number | null;
  hardest: { index: number; text: string; key: string; accuracy: number }[];
  fastest: Award[];
  streaks: Award[];
  climbers: Award[];
  ranks: (Card & { ranks: number[] })[];
}

export interface Answer {
  turn: number;
  value: unknown;
  ms?: number;
  right?: boolean | null;
  points?: number | null;
  bonus?: number | null;
}

export interface Recap {
  questions: number;
  answered: number;
  right: number;
  average_ms: number | null;
  best_streak: number;
  ranks: number[];
}

export interface Me {
  score: number;
  streak: number;
  rank: number | null;
  moved: number | null;
  factor: number;
  team: number | null;
  answer: Answer | null;
  recap: Recap | null;
}

export interface Entry extends Omit<Outcome, "answered"> {
  turn: number;
  index: number;
  question: Shown;
  explanation: string;
  void: boolean;
  answer: Answer | null;
}

export interface Host {
  step: number;
  phase: string;
  can: string[];
  next: "question" | "summary" | "end";
  upcoming: { index: number; type: string; text: string } | null;
  spread: Bar[] | null;
  longest_factor: number;
}

export type ScoreRow = [
  seat: number,
  score: number,
  rank: number,
  adjustment: number,
  factor: number,
  team: number | null,
];

/** The snapshot in WELCOME, which events then keep up to date. */
export interface State {
  title: string;
  settings: Settings;
  phase: "lobby" | "open" | "closing" | "reveal" | "summary" | "finished";
  types: string[];
  rounds: { title: string; questions: number }[];
  sealed: Sealed[];
  open: Open | null;
  timer: Timer | null;
  reveal: Reveal | null;
  summary: Summary | null;
  teams: Team[] | null;
  me: Me | null;
  progress: { turn: number; answered: number; players: number } | null;
  host: Host | null;
  scores: { players: ScoreRow[]; teams: Standings["teams"] } | null;
}
