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
