// Written by ./run generate, from the C++. Do not edit.
import type { Bearing, Course, Xyz } from "../../api/protocol.ts";
import type { Body, Solid, WalkInput, WalkTuning } from "../walk/types.ts";
import type { Gear, Plan, Run } from "../wire.ts";

export interface Pipework {
  columns: number;
  sourceRow: number;
  doorRow: number;
  turns: number[];
  broken: number[];
}

export interface Temple {
  door: Solid;
  lock: Xyz;
  piece: Xyz;
  pipework: Pipework;
}

export interface TrialRules {
  vaultHeight: number;
  mendedHeight: number;
  freeGlideTicks: number;
  leastRaceGlideTicks: number;
  mostRaceGlideTicks: number;
  gateWidth: number;
  goalRadius: number;
  pickupRadius: number;
  promptRadius: number;
  longestRunSeconds: number;
  initialsSeconds: number;
  warpOfferSeconds: number;
}

export interface Level {
  islands: string[];
  water: number;
  spawn: Xyz;
  temple: Temple;
  rules: TrialRules;
  races: string[];
  initials: string[];
}

export interface Treasure {
  id: string;
  extra: string;
  kind: string;
  at: Xyz;
}

export type Leap =
  | "jump"
  | "vault"
  | "glide";

export interface Cue {
  at: Xyz;
  leap?: Leap;
}

export interface Trail {
  course: string;
  cues: Cue[];
}

export interface Island {
  solids: Solid[];
  treasures: Treasure[];
  courses: Course[];
  trails: Trail[];
}

export interface Atlas {
  level: Level;
  movement: WalkTuning;
  islands: Island[];
}

export interface Race {
  seed: number;
  edge: number;
}

export interface Landfall {
  atlas: Atlas;
  race?: Race;
}

export interface Kept {
  courses: Course[];
  finds: string[];
}

export interface Strides {
  input: WalkInput;
  ticks: number;
}

export interface SightLine {
  from: Xyz;
  to: Xyz;
  margin: number;
}

export type TrialPhase =
  | "roaming"
  | "armed"
  | "running"
  | "placed"
  | "naming"
  | "over"
  | "warping"
  | "making"
  | "unlocking";

export type Deed =
  | "activate"
  | "cancel"
  | "enter-record"
  | "warp"
  | "unlock"
  | "drop"
  | "confirm";

export type MakingStep =
  | "carrying"
  | "dropping"
  | "confirming";

export interface Marker {
  at: Xyz;
  forward: Bearing;
}

export type Snag =
  | "overlapping"
  | "no-room-behind"
  | "over-water"
  | "over-challenge"
  | "no-room-below"
  | "near-water"
  | "near-challenge";

export interface Placing {
  snag?: Snag;
  landing: Xyz;
}

export interface Making {
  step: MakingStep;
  start?: Marker;
  marker: Marker;
  placing: Placing;
  rising: number;
}

export type Occasion =
  | "activated"
  | "started"
  | "won"
  | "lost"
  | "cancelled"
  | "timed-out"
  | "warped"
  | "found"
  | "unlocked"
  | "refused"
  | "bounced"
  | "planned";

export interface Happening {
  occasion: Occasion;
  what: string;
  plan?: Plan;
}

export interface TrialView {
  body: Body;
  phase: TrialPhase;
  deed?: Deed;
  course?: string;
  beside?: string;
  ms?: number;
  place?: number;
  secondsLeft: number;
  veil: number;
  gear: Gear;
  mayMake: boolean;
  making?: Making;
  happenings: Happening[];
}

export interface Energy {
  lit: number[];
  atDoor: boolean;
}
