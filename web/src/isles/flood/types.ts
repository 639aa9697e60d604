// Generated from the C++ types by tests/isles/flood_shaping_test.cpp. Do not edit.

export type Tool =
  | "raise"
  | "lower"
  | "dam"
  | "forest"
  | "mangrove"
  | "concrete";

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

export interface Dab {
  tick: number;
  tool: Tool;
  column: number;
  row: number;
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

export type Future =
  | "underwater"
  | "nature"
  | "industrial"
  | "floating";

export interface Forecast {
  future: Future;
  gaps: number[];
}

export interface Town {
  future: Future;
  dryPercent: number;
  covers: string[];
  shades: string[];
}

export interface Solid {
  look: string;
  x: number;
  z: number;
  bottom: number;
  top: number;
  width: number;
  depth?: number;
  spring?: number;
}

export interface TownPlan {
  lots: Solid[];
}

export interface Xyz {
  x: number;
  y: number;
  z: number;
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

export type Portrait =
  | "calm"
  | "happy"
  | "worried"
  | "sad"
  | "angry"
  | "surprised";

export interface Frame {
  speaker: string;
  portrait: Portrait;
  text: string;
}

export interface Conversation {
  id: string;
  frames: Frame[];
}

export interface WalkTuning {
  radius: number;
  height: number;
  stepHeight: number;
  ledgeGrace: number;
  jogSpeed: number;
  topSpeed: number;
  grip: number;
  buildUp: number;
  airGrip: number;
  gravity: number;
  fallSpeed: number;
  jumpHeight: number;
  earlyRelease: number;
  coyoteTicks: number;
  bufferTicks: number;
  glideSpeed: number;
  glideFall: number;
  vaultTicks: number;
  standingVault: number;
  runUpFade: number;
  fadeTicks: number;
}

export interface StorySetup {
  name: string;
  plan: TownPlan;
  scene: FutureScene;
  conversations: Conversation[];
  movement: WalkTuning;
}

export interface Bearing {
  x: number;
  z: number;
}

export type Gait =
  | "afoot"
  | "airborne"
  | "gliding"
  | "vaulting"
  | "sinking";

export interface WalkInput {
  x: number;
  z: number;
  jump: boolean;
  vault: boolean;
}

export interface Body {
  at: Xyz;
  velocity: Xyz;
  facing: Bearing;
  gait: Gait;
  veil: number;
  safe: Xyz;
  pole: Xyz;
  runUp: number;
  launch: number;
  vaultLeft: number;
  glided: number;
  coyote: number;
  jumpWanted: number;
  vaultWanted: number;
  jumping: boolean;
  held: WalkInput;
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
