// Written by ./run generate, from the C++. Do not edit.
import type { Frame, Future, Town, Xyz } from "../../api/protocol.ts";
import type { Body, Solid, WalkTuning } from "../walk/types.ts";
import type { Dab, Tool } from "../wire.ts";

export interface Brush {
  tool: Tool;
  radius: number;
  cost: number;
}

export interface FloodTuning {
  seconds: number;
  ticksPerSecond: number;
  waterSecondsPerTick: number;
  leastBudget: number;
  mostBudget: number;
  brushes: Brush[];
  spadeful: number;
  lowestLand: number;
  highestLand: number;
  damCrest: number;
  siltPerTick: number;
  drowningDepth: number;
  floodedDepth: number;
  leastDryPercent: number;
  mangrovesForNature: number;
  damsForIndustry: number;
}

export type Cover =
  | "grass"
  | "forest"
  | "mangrove"
  | "concrete"
  | "town"
  | "dam";

export interface Sea {
  cells: number[][];
  level: number[][];
}

export interface FloodMap {
  cellM: number;
  land: number[][];
  cover: Cover[][];
  depth?: number[][];
  sea?: Sea;
}

export interface ShapingSetup {
  tuning: FloodTuning;
  map: FloodMap;
  edge: number;
}

export type DabResult =
  | "done"
  | "no-change"
  | "too-dear"
  | "off-map"
  | "too-late";

export interface Meters {
  dryPercent: number;
  mangroves: number;
  dams: number;
}

export interface ShoreView {
  tick: number;
  budget: number;
  seaLevel: number;
  meters: Meters;
  land: number[];
  depth: number[];
  covers: string;
}

export interface Forecast {
  future: Future;
  gaps: number[];
}

export interface TownPlan {
  lots: Solid[];
}

export interface Resident {
  dialogue: string;
  at: Xyz;
}

export interface FutureScene {
  spawn?: Xyz;
  portal?: Xyz;
  residents: Resident[];
  places: Solid[];
  water: number;
  gravity: number;
}

export interface Conversation {
  id: string;
  frames: Frame[];
}

export interface StorySetup {
  name: string;
  plan: TownPlan;
  scene: FutureScene;
  conversations: Conversation[];
  movement: WalkTuning;
}

export type Quest =
  | "talk"
  | "portal";

export interface QuestLine {
  quest: Quest;
  done: number;
  needed: number;
  goal: Xyz;
  metres: number;
  way: Xyz;
}

export interface Speech {
  resident: number;
  frame: Frame;
  typed: number;
  last: boolean;
}

export interface StoryView {
  body: Body;
  ground: number;
  met: number[];
  line?: QuestLine;
  withinEarshot?: number;
  speech?: Speech;
}

export interface LineOfSight {
  from: Xyz;
  to: Xyz;
  margin: number;
}
