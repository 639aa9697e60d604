import { CircleGeometry, Group, MathUtils, Mesh, Quaternion, Vector3 } from "three";
import { crewStyle } from "../../ui/crews.ts";
import { blend, block, merge, model, type Part, part, toyMaterial } from "../kit.ts";
import { type CueOf, isCue, type Moment, progress, running, sideOf } from "../show/moment.ts";
import { faceNormals, type Keyframe, throwDie } from "./throw.ts";

type Roll = CueOf<"rolled" | "attacked" | "replied">;

/** Each face's pips, as places in a three by three grid. */
const pipPlaces = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const lane = 1.5;

function dieParts(): Part[] {
  const pips = faceNormals.flatMap((normal, face) => {
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), normal);
    return (pipPlaces[face] ?? []).map((spot) =>
      part(new CircleGeometry(face === 0 ? 0.17 : 0.1, 14), face === 0 ? "berry" : "ink", {
        at: [((spot % 3) - 1) * 0.24, (Math.floor(spot / 3) - 1) * 0.24, 0.504],
      }).applyQuaternion(turn),
    );
  });
  return [part(block(1, 1, 1, 0.14, 3), "white"), ...pips];
}

interface Tray {
  root: Group;
  board: Mesh;
  width: number;
  dice: { mesh: Mesh; frames: Keyframe[] }[];
}

/** Dice tumble on trays, in a row about 20 wide, where no palm or piece can hide them. */
export class DiceTrays {
  readonly root = new Group();
  private readonly die = merge(dieParts());
  private readonly trays = new Map<Roll, Tray>();

  get visible(): boolean {
    return this.trays.size > 0;
  }

  /** With `mirrored`, the crews are in the order of a right-to-left page. */
  update({ cues, faceOff, view }: Moment, now: number, calm: boolean, mirrored = false): void {
    const moves = running(cues, now).filter((cue) => isCue(cue, "rolled"));
    const rolls: Roll[] = [...moves, faceOff?.attack, faceOff?.reply].filter(
      (roll) => roll !== undefined,
    );
    for (const [roll, tray] of this.trays) {
      if (rolls.includes(roll)) continue;
      tray.root.removeFromParent();
      tray.board.geometry.dispose();
      this.trays.delete(roll);
    }
    // Dice that are thrown together stand in a row, each over its crew's card.
    const berth = moves.length > 1 ? Math.min(4.38, 20.3 / view.crews.length) : 0;
    for (const roll of rolls) {
      const tray = this.trays.get(roll) ?? this.addTray(roll, roll.event.piece === view.boss?.id);
      const side = faceOff ? sideOf(faceOff, roll.event.piece) : 0;
      const appear = calm ? 1 : MathUtils.smoothstep(now - roll.start, -40, 160);
      const across = (roll.event.piece - (view.crews.length - 1) / 2) * (mirrored ? -berth : berth);
      const room = side ? 5.5 : berth * 0.85 || 9;
      tray.root.position.set(side ? side * 6.6 : across, 0, berth ? 2.6 : 2.15);
      tray.root.scale.setScalar(appear * Math.min(berth ? 0.8 : 1, room / tray.width));
      const along = progress(now, roll.start, roll.lands);
      tray.dice.forEach(({ mesh, frames }, order) => {
        mesh.visible = !calm || along === 1;
        replay(mesh, frames, along);
        mesh.position.z += 0.2;
        mesh.position.x += (order - (tray.dice.length - 1) / 2) * lane;
      });
    }
  }

  private addTray(roll: Roll, boss: boolean): Tray {
    const colour = boss ? "grape" : crewStyle(roll.event.piece).colour;
    const width = roll.event.dice.length * lane + 1.3;
    const board = model([
      part(block(width + 0.3, 0.5, 2.6, 0.25, 2), "white", { at: [0, -0.33, 0] }),
      part(block(width, 0.4, 2.3, 0.2, 2), blend(colour, "ink", 0.3), { at: [0, -0.2, 0] }),
    ]);
    const dice = roll.event.dice.map((value) => ({
      mesh: new Mesh(this.die, toyMaterial),
      frames: throwDie(value),
    }));
    const tray = {
      root: new Group().add(board, ...dice.map((die) => die.mesh)),
      board,
      width,
      dice,
    };
    this.root.add(tray.root);
    this.trays.set(roll, tray);
    return tray;
  }
}

function replay(mesh: Mesh, frames: Keyframe[], along: number): void {
  const place = along * (frames.length - 1);
  const from = frames[Math.floor(place)];
  const to = frames[Math.ceil(place)];
  if (!from || !to) return;
  mesh.position.lerpVectors(from.position, to.position, place % 1);
  mesh.quaternion.slerpQuaternions(from.rotation, to.rotation, place % 1);
}
