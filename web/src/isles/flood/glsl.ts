import { colourOf, type Paint } from "../../scene/kit.ts";

/** A colour as a shader writes it. */
export function glsl(paint: Paint): string {
  const { r, g, b } = colourOf(paint);
  return `vec3(${[r, g, b].map((value) => value.toFixed(4))})`;
}
