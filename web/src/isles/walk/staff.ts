import { Group, MathUtils, SphereGeometry, Vector3 } from "three";
import type { Xyz } from "../../api/protocol.ts";
import { around, ball, model, part, post } from "../../scene/kit.ts";
import { easing } from "./camera.ts";
import type { Gait } from "./types.ts";

const up = new Vector3(0, 1, 0);
// It stays planted for this long after the swing, and grows as its owner flies on.
const followThroughSeconds = 0.2;

/** The staff: carried, planted for a vault, or opened into a parasol. */
export class Staff {
  readonly root = new Group();
  /** The piece that is found in the temple. */
  readonly gem = model([part(ball(0.15, 5), "pink", { size: [1, 1.5, 1] })]);
  private readonly shaft = model([
    part(post(0.05, 0.05, 1, 6), "wood"),
    ...[0, 0.45, 0.93].map((y) => part(post(0.07, 0.07, 0.07, 6), "sun", { at: [0, y, 0] })),
  ]);
  private readonly canopy = model(
    around(10, (index) =>
      [1, -1].map((side) =>
        part(
          new SphereGeometry(1.35, 1, 4, 0, Math.PI / 5, 0, 1.15),
          index % 2 ? "white" : "coral",
          {
            at: [0, -0.75, 0],
            // The mirrored copy is its underside.
            size: [side, 0.6, 1],
          },
        ),
      ),
    ),
  );
  private readonly butt = new Vector3();
  private sinceVault = 1;
  private open = 0;

  constructor() {
    this.root.add(this.shaft, this.canopy, this.gem);
    this.gem.visible = false;
  }

  /** `hand` and `pole` are in the world, and `ahead` is the way that it tips when carried. */
  update(hand: Vector3, ahead: Vector3, gait: Gait, pole: Xyz, seconds: number): void {
    this.sinceVault = gait === "vaulting" ? 0 : this.sinceVault + seconds;
    this.open = MathUtils.lerp(this.open, Number(gait === "gliding"), easing(18, seconds));
    const carried = up
      .clone()
      .add(ahead)
      .normalize()
      .multiplyScalar(this.open * 0.3 - 0.4);
    const planted = this.sinceVault < followThroughSeconds;
    const wanted = planted ? new Vector3().copy(pole).sub(hand) : carried;
    this.butt.lerp(wanted, planted ? 1 : easing(16, seconds));
    const way = this.butt.clone().negate().normalize();
    const length = this.butt.length() + (planted ? 0.4 : 1.1 + this.open * 0.5);
    this.root.position.copy(hand).add(this.butt);
    this.root.quaternion.setFromUnitVectors(up, way);
    this.shaft.scale.y = length;
    this.gem.position.y = length + 0.15;
    this.canopy.position.y = length;
    this.canopy.scale.set(this.open, 1, this.open);
    this.canopy.visible = this.open > 0.05;
  }
}
