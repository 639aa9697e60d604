import { CircleGeometry, Group, MathUtils, Mesh, TorusGeometry, Vector3 } from "three";
import type { Portrait, Xyz } from "../../../api/protocol.ts";
import {
  around,
  ball,
  block,
  merge,
  model,
  part,
  place,
  puck,
  upright,
} from "../../../scene/kit.ts";
import { Actor } from "../../../scene/pieces/actor.ts";
import { avatar } from "../../../scene/pieces/avatar.ts";
import type { Expression } from "../../../scene/pieces/face.ts";
import { gauze, glow, Pool } from "../../../scene/pool.ts";
import { bodyColours, hats } from "../../../ui/crews.ts";
import { easing } from "../../walk/camera.ts";
import type { Resident, StoryView } from "../types.ts";
import { residentColour } from "./SpeechBox.tsx";

const expressions: Record<Portrait, Expression> = {
  calm: "calm",
  happy: "cheer",
  worried: "calm",
  sad: "hurt",
  angry: "fierce",
  surprised: "calm",
};
const residentHats = (["cap", "flower", "top", "viking"] as const).map((hat) => hats.indexOf(hat));

/** The residents. Each watches the pupil, under a mark until they have been heard. */
export class Residents {
  readonly root = new Group();
  private readonly actors: Actor[];
  private readonly marks = new Pool(
    [
      part(block(0.34, 0.85, 0.34, 0.14), "sun", { at: [0, 0.75, 0] }),
      part(ball(0.2, 8), "sun"),
      part(block(0.48, 0.98, 0.2, 0.09), "ink", { at: [0, 0.75, 0] }),
      part(ball(0.27, 8), "ink", { size: [1, 1, 0.4] }),
    ],
    8,
    Object.assign(glow(), { fog: false }),
  );

  constructor(private readonly residents: Resident[]) {
    this.actors = residents.map(({ dialogue }, index) => {
      const colour = bodyColours.indexOf(residentColour(index));
      const look = { colour, hat: residentHats[dialogue.length % residentHats.length] as number };
      return new Actor({ ...avatar(0, look), base: [part(puck(0.75, 0.16), "white")] });
    });
    this.root.add(this.marks.mesh, ...this.actors.map(({ root }) => root));
  }

  update({ body, met, speech }: StoryView, eye: Vector3, seconds: number, elapsed: number): void {
    this.marks.clear();
    this.residents.forEach(({ at }, index) => {
      const speaks = speech?.resident === index;
      const babbles = speaks && speech.typed < [...speech.frame.text].length;
      const towards = ({ x, z }: Xyz) => Math.atan2(x - at.x, z - at.z);
      const pose = {
        ground: new Vector3(at.x, at.y - 0.18, at.z),
        lift: 0,
        facing: towards(speaks ? eye.clone().lerp(body.at, 0.6) : body.at),
        stretch: 1 + (babbles ? Math.sin(seconds * 22) * 0.05 : 0),
        expression: speaks ? expressions[speech.frame.portrait] : "calm",
        size: 1,
        tile: 0,
        lean: 0,
        shove: 0,
        tip: 0,
        spin: 0,
      };
      this.actors[index]?.update(pose, { x: 0, z: 0, size: 1.1 }, seconds, easing(8, elapsed));
      if (speaks || met.includes(index)) return;
      const above = new Vector3(at.x, at.y + 2.75 + Math.sin(seconds * 3) * 0.15, at.z);
      this.marks.add(above, { turn: [0, towards(eye), 0] });
    });
  }
}

/** A ring of stone, which lights up when it is the pupil's goal. */
export class Portal {
  readonly root = new Group();
  private readonly whirl = new Mesh(
    merge([
      part(new CircleGeometry(2, 24), "grape"),
      ...place(
        around(3, () =>
          [0.6, 1.1, 1.6].map((radius) =>
            part(new TorusGeometry(radius, 0.11, 4, 8, 1.3), radius > 1.2 ? "pink" : "white", {
              turn: [Math.PI / 2, radius * 1.5, 0],
            }),
          ),
        ),
        { turn: upright },
      ),
    ]),
    Object.assign(glow(), { fog: false }),
  );
  private readonly beam = new Mesh(
    merge([part(puck(1.2, 60, 12), "pink", { at: [0, 4.6, 0] })]),
    Object.assign(gauze(0.35), { fog: false }),
  );
  private open = 0;

  constructor(at: Xyz) {
    const studs = around(8, () => [part(ball(0.3, 6), "sun", { at: [0, 0.25, 2.25] })]);
    const ring = model([
      part(puck(2.4, 0.16, 20), "lilac"),
      part(new TorusGeometry(2.25, 0.4, 8, 24), "grape", { at: [0, 2.3, 0] }),
      ...place(studs, { turn: upright, at: [0, 2.3, 0] }),
    ]);
    ring.castShadow = true;
    this.whirl.position.y = 2.3;
    this.root.add(ring, this.whirl, this.beam).position.copy(at);
  }

  update(isOpen: boolean, seconds: number, elapsed: number): void {
    this.open = MathUtils.lerp(this.open, Number(isOpen), easing(4, elapsed));
    this.whirl.visible = this.beam.visible = this.open > 0.01;
    this.whirl.scale.setScalar(this.open);
    this.whirl.rotation.z = -seconds * 2;
    this.beam.scale.set(this.open, 1, this.open);
  }
}
