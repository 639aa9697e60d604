import { Matrix4, Mesh, RingGeometry, Vector3 } from "three";
import { merge, part } from "../kit.ts";
import { glow } from "../pool.ts";

// A surface counts as flat if it leans less than about 25 degrees.
const leastUpright = 0.9;

/** Looks for a flat surface straight ahead, and marks it, until it is told to stop. */
export class SurfaceFinder {
  readonly marker = new Mesh(
    merge([
      part(new RingGeometry(0.085, 0.11, 32), "sun"),
      part(new RingGeometry(0.11, 0.12, 32), "ink"),
      part(new RingGeometry(0, 0.02, 12), "sun"),
    ]).rotateX(-Math.PI / 2),
    glow(),
  );
  private search?: Promise<XRHitTestSource | undefined>;
  private source?: XRHitTestSource;

  constructor(private readonly session: XRSession) {
    this.marker.visible = false;
  }

  async start(): Promise<void> {
    if (this.search) return;
    const search = this.session
      .requestReferenceSpace("viewer")
      .then((space) => this.session.requestHitTestSource?.({ space }));
    this.search = search;
    this.source = await search;
  }

  /** Detection is costly, so it ends and is not just hidden. */
  stop(): void {
    this.source?.cancel();
    this.source = this.search = undefined;
    this.marker.visible = false;
  }

  update(frame: XRFrame, space: XRReferenceSpace): void {
    const [nearest] = this.source ? frame.getHitTestResults(this.source) : [];
    const pose = nearest?.getPose(space);
    const matrix = pose && new Matrix4().fromArray(pose.transform.matrix);
    this.marker.visible = Boolean(
      matrix && new Vector3().setFromMatrixColumn(matrix, 1).y > leastUpright,
    );
    if (matrix) this.marker.position.setFromMatrixPosition(matrix);
  }
}

/** The turn that points the south side of something at `spot` towards a viewer. */
export function turnTowards(spot: Vector3, viewer: Vector3): number {
  return Math.atan2(viewer.x - spot.x, viewer.z - spot.z);
}
