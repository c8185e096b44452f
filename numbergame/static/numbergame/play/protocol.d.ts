/** The number game's events, as numbergame/live/screens.py sends them. */

export type Fate = "won" | "used" | "invalid" | "timeout" | "left";

interface Card {
  seat: number;
  name: string;
  picture: string;
}

export interface Face extends Card {
  state: Fate | "thinking" | "safe" | "waiting";
}

export interface Board {
  phase: "lobby" | "pause" | "round" | "over";
  round: number;
  deadline: number;
  roundMs: number;
  playersLeft: number;
  numbersLeft: number;
  awaited: number;
  faces: Face[];
  ending: "last_player" | "all_used" | "all_fell" | null;
  leaders: (Card & { rank: number; score: number })[];
  used: number[];
}

export interface You {
  firstRound: number;
  answeredRound: number;
  number: number | null;
  score: number;
  fate: Fate | null;
  rank: number | null;
}
