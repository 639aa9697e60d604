import {
  CircleHelp,
  CircleMinus,
  Dices,
  Dot,
  Flag,
  type LucideIcon,
  Orbit,
  Shield,
  Sparkles,
  Star,
  Sword,
  TriangleAlert,
  Wind,
} from "lucide-react";
import type { BuffKind, TileType } from "../api/protocol.ts";

export const tileIcons: Record<TileType, LucideIcon> = {
  normal: Dot,
  home: Flag,
  gain: Star,
  lose: CircleMinus,
  trap: TriangleAlert,
  quiz: CircleHelp,
  portal: Orbit,
  reroll: Dices,
};

export const buffIcons: Record<BuffKind, LucideIcon> = {
  attack: Sword,
  defence: Shield,
  evade: Wind,
  "extra-die": Dices,
  "double-points": Sparkles,
  "triple-points": Sparkles,
};
