// Written by `manage.py protocol_types` from numbergame/live/events.py. Edit that instead.

export interface Events {
  BOARD: Board;
  YOU: You;
}

export interface Board {
  phase: Phase;
  round: number;
  deadline: number;
  roundMs: number;
  playersLeft: number;
  numbersLeft: number;
  awaited: number;
  faces: Face[];
  ending: Ending | null;
  lives: number;
  collisions: Collision[];
  moreCollisions: number;
  leaders: Leader[];
  tied: number;
  used: number[];
}

export interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface Collision {
  number: number | null;
  first: Card | null;
  round: number | null;
  losers: Loser[];
  more: number;
}

export type Ending = "last_player" | "all_used" | "all_fell" | "most_kept" | "interrupted";

export interface Face {
  seat: number;
  name: string;
  picture: string;
  state: "invalid" | "left" | "safe" | "thinking" | "timeout" | "used" | "waiting" | "won";
  lives: number;
}

export type Fate = "won" | "used" | "invalid" | "timeout" | "left";

export interface Leader {
  seat: number;
  name: string;
  picture: string;
  rank: number;
  score: number;
}

export interface Loser {
  seat: number;
  name: string;
  picture: string;
  lives: number;
}

export type Phase = "lobby" | "pause" | "round" | "over";

export interface Slip {
  round: number;
  cause: Fate;
  number: number | null;
  first: Card | null;
}

export interface State {
  board: Board;
  you: You | null;
}

export interface You {
  firstRound: number;
  answeredRound: number;
  number: number | null;
  score: number;
  fate: Fate | null;
  rank: number | null;
  lives: number;
  slip: Slip | null;
}
