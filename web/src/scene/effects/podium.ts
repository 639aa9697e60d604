import type { Vector3 } from "three";
import type { PieceId, View } from "../../api/protocol.ts";
import { crewStyle } from "../../ui/crews.ts";
import type { Role } from "../pieces/cast.ts";
import { hop, standing } from "../pieces/pose.ts";
import { beside } from "../pool.ts";
import type { Props } from "./props.ts";

/** Where one piece stands when the game is over. The page lays these out, above its cards. */
export interface Stand {
  piece: PieceId;
  feet: Vector3;
  width: number;
}

/** Builds a column under each piece, and returns how they stand: the winners leap. */
export function showPodium(props: Props, view: View, stands: Stand[], seconds: number): Role[] {
  const { boss, ending } = view;
  return stands.map(({ piece, feet, width }, order) => {
    const isBoss = piece === boss?.id;
    const won = isBoss ? ending?.winners.length === 0 : Boolean(ending?.winners.includes(piece));
    const radius = width * 0.46;
    const paint = isBoss ? "grape" : crewStyle(piece).colour;
    props.plinths.add(feet, {
      size: [radius * 0.86, 0.3, radius * 0.86],
      paint: won ? "sun" : "cream",
    });
    props.plinths.add(beside(feet, 0, -0.15), { size: [radius, 0.55, radius], paint });
    props.plinths.add(beside(feet, 0, -0.6), {
      size: [radius * 0.88, feet.y + 3, radius * 0.88],
      paint: "cream",
    });

    const pose = { ...standing(0, feet), tip: 0.05 };
    if (isBoss && boss.health === 0) pose.expression = "dizzy";
    if (won) {
      pose.expression = "cheer";
      if (seconds > 0) hop(pose, (seconds * 1.1 + order * 0.3) % 1, 0.45);
      if (!isBoss)
        props.burst(feet, [paint, "sun", "white"], (seconds * 0.5 + order * 0.4) % 1, 1.7);
    }
    const size = Math.min(radius * 1.05, won ? 1.7 : 1.45) * (isBoss ? 0.8 : 1);
    if (won && !boss) props.trophies.add(beside(feet, radius * 0.72, 0, 0.7), { size: size * 0.7 });
    return { piece, pose, seat: { x: 0, z: 0, size } };
  });
}
