import {
  BrickWall,
  Factory,
  Fish,
  Grid2x2,
  Leaf,
  type LucideIcon,
  Mountain,
  Sailboat,
  Shovel,
  Sprout,
  Trees,
} from "lucide-react";
import type { Future } from "../../api/protocol.ts";
import type { Tool } from "../wire.ts";

export const futureIcons: Record<Future, LucideIcon> = {
  underwater: Fish,
  nature: Leaf,
  industrial: Factory,
  floating: Sailboat,
};

export const toolIcons: Record<Tool, LucideIcon> = {
  dam: BrickWall,
  mangrove: Sprout,
  raise: Mountain,
  lower: Shovel,
  forest: Trees,
  concrete: Grid2x2,
};
