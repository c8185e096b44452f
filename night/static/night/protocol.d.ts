// Written by `manage.py protocol_types` from night/events.py. Edit that instead.

export interface Events {
  NIGHT: Board;
  YOU: Leader;
  GAME_ADDED: Added;
}

export interface Added {
  id: number;
}

export interface Board {
  lineup: Upcoming[];
  games: Played[];
  leaders: Leader[];
  tied: number;
  over: boolean;
  podium_ends: number;
  party?: Show;
}

export interface Leader {
  seat: number;
  name: string;
  picture: string;
  rank: number;
  score: number;
  gain: number;
}

export interface Offer {
  game: string;
  title: string;
}

export type Outcome = "counted" | "unscored" | "called_off";

export interface Played {
  code: string;
  game: string;
  title: string;
  outcome: Outcome | null;
}

export interface Prize {
  seat: number;
  name: string;
  picture: string;
  title: string;
  icon: string;
  sentence: string;
  best: boolean;
}

export interface Show {
  minutes: number;
  minutes_left: number;
  paused: boolean;
  next_at: number | null;
  break_ms: number;
  award_ms: number;
  awards: Prize[];
  problem: string;
}

export interface State {
  board: Board;
  you: Leader | null;
  offered: Offer[];
}

export interface Upcoming {
  id: number;
  game: string;
  title: string;
}
