import { type Play, together, tone, whoosh } from "../../sound/voices.ts";
import type { Body } from "./types.ts";

const jump = tone({ pitch: 60, slide: 76, length: 0.13, level: 0.22, wave: "triangle" });
const land = tone({ pitch: 48, slide: 36, length: 0.08, level: 0.3 });
const bounce = tone({ pitch: 43, slide: 79, length: 0.35, level: 0.35, wave: "triangle" });
const splash = together(
  whoosh(2600, 500, 0.5, 0.7),
  tone({ pitch: 70, slide: 46, length: 0.25, level: 0.2 }),
);
const vault = together(
  tone({ pitch: 50, slide: 86, length: 0.4, level: 0.22, wave: "triangle", swell: 0.2 }),
  whoosh(400, 2800, 0.45),
);
const glide = whoosh(1400, 500, 0.45, 0.45);

/** What is heard between one tick of a body and the next. */
export function soundOf(before: Body, after: Body): Play | undefined {
  const rises = after.gait === "airborne" && after.velocity.y > 0 && before.velocity.y <= 0;
  if (rises) return after.velocity.y > 14 ? bounce : jump;
  if (after.gait === before.gait || before.gait === "sinking") return undefined;
  return { afoot: land, vaulting: vault, gliding: glide, sinking: splash, airborne: undefined }[
    after.gait
  ];
}
