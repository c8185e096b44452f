/** The night's events, as night/screens.py sends them. */

export interface Offer {
  game: string;
  title: string;
}

export interface Upcoming extends Offer {
  id: number;
}

export interface Played extends Offer {
  code: string;
  outcome: "counted" | "unscored" | "called_off" | null;
}

export interface Leader {
  seat: number;
  name: string;
  picture: string;
  rank: number;
  score: number;
  gain: number;
}

export interface Board {
  lineup: Upcoming[];
  games: Played[];
  leaders: Leader[];
  over: boolean;
}
