// Written by ./run generate, from the C++. Do not edit.
import type { Bearing, Cause, Course, Feeling, Frame, Isle, Look, Town, Xyz } from "../api/protocol.ts";

export type Tool =
  | "raise"
  | "lower"
  | "dam"
  | "forest"
  | "mangrove"
  | "concrete";

export interface Dab {
  tick: number;
  tool: Tool;
  column: number;
  row: number;
}

export interface HandInTown {
  type: "hand-in-town";
  dabs: Dab[];
}

export interface FetchTalk {
  type: "fetch-talk";
  language: string;
}

export interface Gear {
  door: boolean;
  mended: boolean;
  glideTicks: number;
}

export interface Run {
  course: string;
  version: string;
  from: Xyz;
  gear: Gear;
  inputs: number[][];
  ms: number;
}

export interface HandInRun {
  type: "hand-in-run";
  run: Run;
  initials?: string;
}

export interface KeepFind {
  type: "keep-find";
  what: string;
  pipes: number[];
}

export interface Plan {
  start: Xyz;
  forward: Bearing;
  goal: Xyz;
  approach: Bearing;
}

export interface BuildCourse {
  type: "build-course";
  plan: Plan;
}

export interface FetchGhost {
  type: "fetch-ghost";
  course: string;
}

export type Errand =
  | HandInTown
  | FetchTalk
  | HandInRun
  | KeepFind
  | BuildCourse
  | FetchGhost;

export interface ToBreak {
  type: "to-break";
  place: string;
  token: string;
  stage: boolean;
}

export interface ToHarbour {
  type: "to-harbour";
  place: string;
  token: string;
  card?: string;
  look: Look;
}

export interface Knock {
  type: "knock";
}

export type Element =
  | "fire"
  | "frost"
  | "arcane";

export type Skill =
  | "easy"
  | "normal"
  | "hard";

export interface Seek {
  type: "seek";
  calling: Element;
  bot?: Skill;
}

export interface Cast {
  serial: number;
  tick: number;
  element: Element;
  x: number;
  y: number;
}

export interface Throw {
  type: "throw";
  cast: Cast;
}

export interface Withdraw {
  type: "withdraw";
}

export interface Hold {
  type: "hold";
  held: boolean;
}

export interface AllIn {
  type: "all-in";
}

export interface ErrandPart {
  type: "errand-part";
  id: number;
  text: string;
  last: boolean;
}

export type IsleRequest =
  | ToBreak
  | ToHarbour
  | Knock
  | Seek
  | Throw
  | Withdraw
  | Hold
  | AllIn
  | ErrandPart;

export interface Admitted {
  type: "admitted";
  name?: string;
  look: Look;
  open: Isle[];
}

export interface Shut {
  type: "shut";
  cause: Cause;
}

export interface Echo {
  type: "echo";
}

export interface LastCall {
  type: "last-call";
}

export interface Costs {
  fire: number;
  frost: number;
  arcane: number;
}

export interface Rules {
  seconds: number;
  countdownTicks: number;
  flightTicks: number;
  cooldownTicks: number;
  fallPull: number;
  cubePoints: number;
  costs: Costs;
  slowPercent: number;
  slowTicks: number;
  stealPercent: number;
  stealTicks: number;
  headStartPercent: number;
}

export interface Cube {
  id: number;
  element: Element;
  lift: number;
  speed: number;
}

export interface Bolt {
  mage: number;
  cast: Cast;
  flown: number;
  great: boolean;
}

export interface Mage {
  calling: Element;
  points: number;
  charge: number;
  cost: number;
  readyAt: number;
  powerUntil: number;
}

export interface Duel {
  seed: number;
  tick: number;
  endsAt: number;
  cubesMade: number;
  cubes: Cube[];
  bolts: Bolt[];
  mages: Mage[];
}

export interface Rival {
  name?: string;
  look?: Look;
}

export interface Hand {
  bot: boolean;
  feeling?: Feeling;
}

export interface DuelNews {
  type: "duel-news";
  id: number;
  rules?: Rules;
  duel: Duel;
  side: number;
  confirmed: number;
  rival: Rival;
  hands: Hand[];
}

export interface NoDuel {
  type: "no-duel";
}

export interface Ledger {
  type: "ledger";
  courses: Course[];
  finds: string[];
  draft?: string;
}

export interface Ghost {
  path: number[];
}

export interface RaceGhost {
  look: Look;
  ms: number;
  ghost: Ghost;
}

export interface Gallery {
  type: "gallery";
  ghosts: RaceGhost[];
  town?: Town;
}

export interface Talk {
  id: string;
  frames: Frame[];
}

export interface ErrandDone {
  type: "errand-done";
  id: number;
  refusal?: Cause;
  talks: Talk[];
  ghost?: Ghost;
}

export type IsleNews =
  | Admitted
  | Shut
  | Echo
  | LastCall
  | DuelNews
  | NoDuel
  | Ledger
  | Gallery
  | ErrandDone;

export interface Truth {
  rules?: Rules;
  duel: Duel;
  side: number;
  confirmed: number;
}

export interface Aim {
  element: Element;
  x: number;
  y: number;
}

export interface Glance {
  tick: number;
  aim: Aim;
}

export interface Impact {
  bolt: Bolt;
  places: number[];
  burst: Element[];
  points: number;
  stolen: number;
}

export interface Sight {
  duel: Duel;
  impacts: Impact[];
  target?: number;
  chain: number[];
  ready: boolean;
}
