import {
  Group,
  InstancedMesh,
  MathUtils,
  MeshBasicMaterial,
  Object3D,
  TorusGeometry,
  type Vector3,
} from "three";
import type { Board, BoardEvent } from "../api/protocol.ts";
import type { Colour } from "../ui/palette.ts";
import type { Cast } from "./cast.ts";
import { headings, spacing } from "./geography.ts";
import {
  around,
  ball,
  colourOf,
  merge,
  type Part,
  pair,
  part,
  plate,
  post,
  puck,
  scatter,
  starPath,
  toyMaterial,
} from "./kit.ts";
import { type Cue, type Moment, piecesOf, progress, running } from "./moment.ts";
import { tilePosition } from "./pose.ts";
import { arrowPath } from "./tiles.ts";

const sparksEach = 14;

function sparkColours(event: BoardEvent): Colour[] {
  switch (event.type) {
    case "points-changed":
      return event.change > 0 ? ["sun", "white"] : ["coral", "slate"];
    case "health-changed":
      return event.change > 0 ? ["pink", "white"] : ["orange", "berry"];
    case "teleported":
      return ["lilac", "pink", "grape"];
    case "trophy-won":
      return ["sun", "coral", "sea", "pink", "white"];
    case "buff-gained":
    case "revived":
    case "reroll-granted":
      return ["white", "sun", "lilac"];
    default:
      return [];
  }
}

/** Copies of one model that are placed afresh in every frame. */
class Pool {
  readonly mesh: InstancedMesh;

  constructor(
    parts: Part[],
    private readonly most: number,
    glowing = false,
  ) {
    const material = glowing ? new MeshBasicMaterial({ vertexColors: true }) : toyMaterial.clone();
    this.mesh = new InstancedMesh(merge(parts), material, most);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, colourOf("white"));
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  add(at: Vector3, size: number, turn = 0, colour: Colour = "white"): void {
    const { mesh } = this;
    if (mesh.count === this.most) return;
    const copy = new Object3D();
    copy.position.copy(at);
    copy.scale.setScalar(size);
    copy.rotation.y = turn;
    copy.updateMatrix();
    mesh.setMatrixAt(mesh.count, copy.matrix);
    mesh.setColorAt(mesh.count++, colourOf(colour));
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

/** The passing things: sparks, spikes, trophies, lit arrows, halos and the fighters' ring. */
export class Effects {
  private readonly sparks = new Pool(
    [part(plate(starPath), "white", { turn: [0.8, 0, 0] })],
    sparksEach * 8,
    true,
  );
  private readonly arrows = new Pool(
    [part(plate(arrowPath, 0), "white", { size: 1.4 }), part(plate(arrowPath, 0), "berry")],
    4,
    true,
  );
  private readonly halos = new Pool(
    [part(new TorusGeometry(1.1, 0.08, 5, 28), "white", { turn: [Math.PI / 2, 0, 0] })],
    12,
    true,
  );
  private readonly spikes = new Pool(
    around(9, () => [part(post(0.17, 0.02, 0.85, 6), "white", { at: [0.9, 0, 0] })]),
    6,
  );
  private readonly trophies = new Pool(
    [
      part(puck(0.36, 0.16), "wood"),
      part(post(0.2, 0.08, 0.4), "sun", { at: [0, 0.1, 0] }),
      part(post(0.1, 0.4, 0.25, 12), "sun", { at: [0, 0.45, 0] }),
      part(post(0.4, 0.5, 0.45, 12), "sun", { at: [0, 0.7, 0] }),
      ...pair((side) => [
        part(new TorusGeometry(0.2, 0.06, 5, 10), "sun", { at: [side * 0.52, 0.85, 0] }),
      ]),
    ],
    6,
  );
  private readonly arena = new Pool(
    [
      part(puck(2.75, 0.4, 28), "white", { at: [0, -0.29, 0] }),
      part(puck(2.55, 0.1, 28), "sand", { at: [0, 0.06, 0] }),
      part(plate(starPath, 0), "orange", { at: [0, 0.16, 0], size: 3 }),
      ...around(14, (index) => [
        part(ball(0.17, 8), index % 2 ? "coral" : "sun", { at: [2.65, 0.16, 0] }),
      ]),
    ],
    1,
  );
  private readonly pools = [
    this.arena,
    this.sparks,
    this.arrows,
    this.halos,
    this.spikes,
    this.trophies,
  ];
  private arenaSize = 0;
  readonly root = new Group().add(...this.pools.map((pool) => pool.mesh));

  constructor(
    private readonly board: Board,
    private readonly cast: Cast,
  ) {
    // The ring wipes the scenery's depth, so that no palm or flag stands in front of a fight.
    this.arena.mesh.renderOrder = -1;
    this.arena.mesh.onBeforeRender = (renderer) => renderer.clearDepth();
    // Lit arrows show through whatever stands on the next tile.
    Object.assign(this.arrows.mesh.material, { depthTest: false, transparent: true });
  }

  update({ view, cues, faceOff }: Moment, now: number, elapsed: number, calm: boolean): void {
    for (const pool of this.pools) pool.clear();
    const pulse = calm ? 0 : Math.sin(now / 170);
    const active = view.status === "playing" && !faceOff ? view.turn : undefined;
    const ground = active === undefined ? undefined : this.cast.groundOf(active);
    if (ground) this.halos.add(ground, 1 + pulse * 0.05);
    const ring = faceOff && this.cast.groundOf(faceOff.defender);
    this.arenaSize = ring ? Math.min(1, this.arenaSize + (calm ? 1 : elapsed / 250)) : 0;
    if (ring) this.arena.add(ring, this.arenaSize);
    const chooser = piecesOf(view).find((piece) => piece.id === view.ballot?.crew);
    for (const { option } of view.ballot?.options ?? []) {
      if (option.type !== "go" || !chooser) continue;
      const next = tilePosition(this.board, option.to);
      const at = tilePosition(this.board, chooser.tile).lerp(next, (2.5 + pulse * 0.15) / spacing);
      this.arrows.add(
        at.setY(at.y + (option.direction === "north" ? 1 : 0.4)),
        1.3,
        headings[option.direction],
      );
      this.halos.add(next, 1, 0, "sun");
    }
    if (!calm) for (const cue of running(cues, now)) this.celebrate(cue, now);
  }

  private celebrate({ event, start, end }: Cue, now: number): void {
    const feet = "piece" in event ? this.cast.actors.get(event.piece)?.root.position : undefined;
    if (!feet) return;
    const along = progress(now, start, end);
    const present = Math.min(1, along * 8, (1 - along) * 6);
    if (event.type === "health-changed" && event.cause === "trap") this.spikes.add(feet, present);
    if (event.type === "trophy-won") {
      const height = 1.5 + MathUtils.smoothstep(along, 0, 0.3) * 1.7;
      this.trophies.add(feet.clone().setY(feet.y + height), present * 1.4, along * Math.PI * 4);
    }
    const colours = sparkColours(event);
    const bursts = event.type === "teleported" || event.type === "trophy-won" ? 2 : 1;
    const age = (along * bursts) % 1;
    for (let spark = 0; spark < sparksEach && colours.length > 0; spark++) {
      const angle = spark * 2.4 + age * (event.type === "teleported" ? 6 : 0.5);
      const reach = (1 - (1 - age) ** 3) * (1.1 + scatter(spark, 1) * 1.2);
      const at = feet.clone();
      at.x += Math.cos(angle) * reach;
      at.z += Math.sin(angle) * reach;
      at.y += 0.8 + age * (3 + scatter(spark, 2) * 3) - age * age * 3.5;
      const size = Math.min(1, (1 - age) * 3) * (0.25 + scatter(spark, 3) * 0.3);
      this.sparks.add(at, size, Math.sin(angle + age * 6), colours[spark % colours.length]);
    }
  }
}
