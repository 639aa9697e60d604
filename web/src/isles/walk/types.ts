// Written by ./run generate, from the C++. Do not edit.
import type { Bearing, Xyz } from "../../api/protocol.ts";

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
