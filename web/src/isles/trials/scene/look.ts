import type { Part } from "../../../scene/kit.ts";
import type { Solid } from "../../walk/types.ts";

export interface Size extends Solid {
  depth: number;
  height: number;
  radius: number;
}

/** Builds the model of a solid. */
export type Look = (size: Size) => Part[];
