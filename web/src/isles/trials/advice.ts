import { cuesOf } from "./calls.ts";
import type { Game } from "./game.ts";

const cueMetres = 6;

/** The key of the one line that says what to do now, if anything needs saying. */
export function adviceFor({ view, props, found }: Game): string | undefined {
  const { phase, making, body, course, place, ms } = view;
  if (making?.step === "carrying") {
    const { snag } = making.placing;
    return snag ? `snag.${snag}` : `advice.${making.start ? "carryGoal" : "carryStart"}`;
  }
  if (making?.step === "confirming") return "advice.confirm";
  if (phase === "armed") return "advice.cross";
  if (phase === "placed") return `advice.place${place}`;
  if (phase === "over" && ms !== undefined && place === undefined && !props.round) {
    return "advice.lost";
  }
  if (phase === "running") {
    const near = cuesOf(props.loaded.atlas, course).find(
      ({ at, leap }) =>
        leap && Math.hypot(at.x - body.at.x, at.y - body.at.y, at.z - body.at.z) < cueMetres,
    );
    return near && `advice.${near.leap}`;
  }
  return phase === "roaming" && !view.deed && found.size === 0 ? "advice.explore" : undefined;
}
