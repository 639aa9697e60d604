import type { Extra } from "../../api/protocol.ts";
import { clubs } from "./sets/clubs.ts";
import { garden } from "./sets/garden.ts";
import { legends } from "./sets/legends.ts";
import { party } from "./sets/party.ts";
import { picnic } from "./sets/picnic.ts";
import { pirates } from "./sets/pirates.ts";
import { sea } from "./sets/sea.ts";
import { space } from "./sets/space.ts";
import type { Thing } from "./shapes.ts";

const drawn = { party, pirates, sea, space, garden, picnic, legends, clubs };

/** All that a pupil can buy or find. */
export const things: Record<Extra, Thing> = {
  ...party,
  ...pirates,
  ...sea,
  ...space,
  ...garden,
  ...picnic,
  ...legends,
  ...clubs,
};

/** The album's pages, in order. */
export const sets = Object.entries(drawn).map(([name, set]) => ({
  name,
  extras: Object.keys(set) as Extra[],
}));
