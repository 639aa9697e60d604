import { CircleGeometry, Group, type Vector3 } from "three";
import type { Board, PieceId, View } from "../../api/protocol.ts";
import { tokenLook } from "../../ui/crews.ts";
import { part, plate, starPath } from "../kit.ts";
import { spacing } from "../land/geography.ts";
import { beside, gauze, glow, Pool } from "../pool.ts";
import { type Moment, piecesOf } from "../show/moment.ts";
import { Actor } from "./actor.ts";
import { avatar } from "./avatar.ts";
import { kraken } from "./kraken.ts";
import { type Pose, poseOf } from "./pose.ts";
import { type Seat, seatOf } from "./seating.ts";

/** Where a piece is to stand, and how. */
export interface Role {
  piece: PieceId;
  pose: Pose;
  seat: Seat;
}

/** Every piece as it stands on the board. */
export function rolesOn(
  board: Board,
  moment: Moment,
  now: number,
  calm: boolean,
  growth: number,
): Role[] {
  const { view, faceOff } = moment;
  const posed = piecesOf(view).map((piece) => ({
    piece: piece.id,
    pose: poseOf(piece, board, moment, now, calm),
  }));
  // The ring covers the tiles beside it, so those who stand there step behind it to watch.
  const ring = posed.find(({ piece }) => piece === faceOff?.defender)?.pose;
  const hostOf = (pose: Pose) =>
    ring && ring.ground.distanceTo(pose.ground) < spacing * 1.5 ? ring : pose;
  return posed.map(({ piece, pose }) => {
    const host = hostOf(pose);
    const sharing = posed.filter((each) => hostOf(each.pose).tile === host.tile);
    const ids = sharing.map((each) => each.piece);
    const { x, z, size } = seatOf(piece, ids, view.boss?.id, faceOff);
    const scale = piece === view.boss?.id ? 1 : growth;
    const step = host.ground.clone().sub(pose.ground);
    return {
      piece,
      pose,
      seat: { x: x * scale + step.x, z: z * scale + step.z, size: size * scale },
    };
  });
}

/** Keeps one actor for each piece in the view, with its shadow and its dizzy stars. */
export class Cast {
  readonly actors = new Map<PieceId, Actor>();
  private readonly costumes = new Map<PieceId, string>();
  private readonly grounds = new Map<PieceId, Vector3>();
  private readonly stars = new Pool([part(plate(starPath, 0.15), "sun")], 28, glow());
  // Three discs, one within another, make a soft edge.
  private readonly shadows = new Pool(
    [1, 0.88, 0.76].map((size) => part(new CircleGeometry(size, 16).rotateX(-Math.PI / 2), "ink")),
    7,
    gauze(0.1),
  );
  readonly root = new Group().add(this.stars.mesh, this.shadows.mesh);

  /** The spot under a piece, without its hops or its seat. */
  groundOf(piece: PieceId): Vector3 | undefined {
    return this.grounds.get(piece);
  }

  /** A piece that has no role is not seen. */
  update(view: View, roles: Role[], seconds: number, ease: number): void {
    this.stars.clear();
    this.shadows.clear();
    for (const { root } of this.actors.values()) root.visible = false;
    for (const { piece, pose, seat } of roles) {
      const actor = this.actorFor(piece, view);
      actor.root.visible = true;
      actor.update(pose, seat, seconds, ease);
      this.grounds.set(piece, pose.ground);
      const size = (actor.size * pose.size) / (1 + pose.lift * 0.4);
      this.shadows.add(actor.root.position, { size });
      for (let star = 0; star < 4 && pose.expression === "dizzy"; star++) {
        const angle = seconds * 3 + (star * Math.PI) / 2;
        const at = beside(actor.crown, Math.cos(angle) * size, -0.2, Math.sin(angle) * size);
        this.stars.add(at, { size: size * 0.6, turn: [0.7, 0, 0] });
      }
    }
  }

  private actorFor(piece: PieceId, view: View): Actor {
    const crew = view.crews[piece];
    const look = crew && tokenLook(crew);
    const costume = `${look?.colour},${look?.hat},${look?.extra}`;
    const known = this.actors.get(piece);
    if (known && this.costumes.get(piece) === costume) return known;
    known?.dispose();
    const actor = new Actor(look ? avatar(piece, look) : kraken());
    this.actors.set(piece, actor);
    this.costumes.set(piece, costume);
    this.root.add(actor.root);
    return actor;
  }
}
