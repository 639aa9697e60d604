import { Group, type Vector3 } from "three";
import type { Board, PieceId } from "../api/protocol.ts";
import { tokenLook } from "../ui/crews.ts";
import { Actor } from "./actor.ts";
import { avatar } from "./avatar.ts";
import { kraken } from "./kraken.ts";
import { type Moment, piecesOf } from "./moment.ts";
import { poseOf } from "./pose.ts";
import { seatOf } from "./seating.ts";

/** Keeps one actor for each piece in the view. */
export class Cast {
  readonly root = new Group();
  readonly actors = new Map<PieceId, Actor>();
  private readonly costumes = new Map<PieceId, string>();
  private readonly grounds = new Map<PieceId, Vector3>();

  constructor(private readonly board: Board) {}

  /** The spot under a piece, without its hops or its seat. */
  groundOf(piece: PieceId): Vector3 | undefined {
    return this.grounds.get(piece);
  }

  update(moment: Moment, now: number, elapsed: number, calm: boolean): void {
    const { view, faceOff } = moment;
    const posed = piecesOf(view).map((piece) => ({
      piece,
      pose: poseOf(piece, this.board, moment, now, calm),
    }));
    const ease = calm ? 1 : 1 - Math.exp(-elapsed / 80);
    for (const { piece, pose } of posed) {
      const sharing = posed.filter((each) => each.pose.tile === pose.tile);
      const ids = sharing.map((each) => each.piece.id);
      const seat = seatOf(piece.id, ids, view.boss?.id, faceOff);
      const seconds = calm ? 0 : now / 1000;
      this.actorFor(piece.id, moment).update(pose, seat, piece.health === 0, seconds, ease);
      this.grounds.set(piece.id, pose.ground);
    }
  }

  private actorFor(piece: PieceId, { view }: Moment): Actor {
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
