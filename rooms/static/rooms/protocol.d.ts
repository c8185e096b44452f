// Written by `manage.py protocol_types` from rooms/core/events.py. Edit that instead.

export interface Events {
  WELCOME: Welcome;
  ROOM: RoomInfo;
  DOOR: DoorList;
  WAITING: Waiting;
  AT_STAKE: AtStake;
  LEFT: Left;
  SEAT: Profile;
  PLAYER_JOINED: RosterNews;
  ROSTER: RosterNews;
  FORWARD: Forward;
  PARTY_ROUND: RoundInfo;
  SIDELINED: Sidelined;
  HOST_LANGUAGE: HostLanguage;
  WORDS: Words;
  STORAGE: Storage;
  GAME_DELETED: Deleted;
  PONG: Pong;
  CONNECTIONS: Connections;
  LANE_READY: DataChannelReady;
  LANE_ANSWER: DataChannelAnswer;
  ERROR: Refused;
}

export interface AtStake {
  players: number;
  points: number;
}

export interface ConnectionRow {
  seat: number;
  name: string;
  online: boolean;
  path: "webrtc" | "websocket";
  roundTrip: number | null;
  clockError: number | null;
  loss: number | null;
}

export interface Connections {
  online: number;
  worst: ConnectionRow[];
}

export interface DataChannelAnswer {
  sdp: string;
}

export interface DataChannelReady {
  iceServers: any[];
}

export interface Deleted {
  standings: Placing[];
  deleted: boolean;
}

export interface DoorList {
  requests: SeatRequest[];
  bans: NamedGuest[];
}

export interface Forward {
  code: string;
  token: string | null;
  key: string;
  watchToken?: string;
}

export interface HostLanguage {
  language: string;
}

export interface Left {
  kept: boolean;
  watchToken: string;
}

export interface NamedGuest {
  guest: number;
  name: string;
}

export interface Placing {
  seat: number;
  name: string;
  rank: number;
  score: number;
}

export interface Pong {
  sent: number;
  now: number;
  rest: number;
}

export interface Profile {
  seat: number;
  name: string;
  picture: string;
  about: string;
  bot: boolean;
  online: boolean;
}

export interface Refused {
  code: string;
  message: string;
  event: string;
}

export interface RoomInfo {
  status: Status;
  locked: boolean;
  nameFilter: boolean;
  standIn: number | null;
}

export interface RosterNews {
  count: number;
  joined: Profile[];
  changed: Profile[];
  left: number[];
  players?: Profile[];
}

export interface RoundInfo {
  card: TeachingCard;
  phase: "card" | "done" | "play" | "result";
  paused: boolean;
  ends: number | null;
}

export interface SeatRequest {
  guest: number;
  name: string;
  number: string;
  online: boolean;
}

export interface Sidelined {
  out: boolean;
}

export type Status = "lobby" | "playing" | "finished" | "expired";

export interface Storage {
  ok: boolean;
}

export interface TeachingCard {
  number: number;
  title: string;
  steps: string[];
  final: boolean;
}

export interface Waiting {
  count: number;
  guests: NamedGuest[];
}

export interface Welcome {
  code: string;
  game: string;
  title: string;
  parent: string | null;
  seat: Profile | null;
  token: string | null;
  watchToken: string | null;
  owner: boolean;
  now: number;
  room: RoomInfo;
  door: DoorList | null;
  count: number;
  players: Profile[] | null;
  state: any;
  partyRound?: RoundInfo;
  memberToken?: string;
  words?: Record<string, Record<string, string>>;
}

export interface Words {
  words: Record<string, Record<string, string>>;
}
