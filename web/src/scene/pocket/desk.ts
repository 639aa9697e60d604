import { Group, type Object3D, Quaternion, Vector3 } from "three";
import { SurfaceFinder, turnTowards } from "./placing.ts";
import { Slate } from "./slate.ts";

export type Placement = "searching" | "found" | "placed";

const tabletopMetres = 0.6;

/** Puts the board on a real surface: the pupil points at one and taps once. */
export class Desk {
  readonly root = new Group();
  private readonly finder: SurfaceFinder;
  private readonly slate?: Slate;
  private readonly viewer = new Vector3();
  private placement?: Placement;

  /** `board` stands on its origin, and is `width` across. */
  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
    private readonly board: Object3D,
    width: number,
    page: HTMLElement,
    private readonly onChange: (placement: Placement) => void,
  ) {
    this.finder = new SurfaceFinder(session);
    // A phone shows the page over its camera's picture.
    this.slate = session.domOverlayState ? undefined : new Slate(page);
    this.root.add(this.finder.marker, ...(this.slate ? [this.slate.root] : []));
    board.scale.setScalar(tabletopMetres / width);
    session.addEventListener("selectstart", (event) => this.select(event));
    session.addEventListener("end", () => this.slate?.close());
    this.lift();
  }

  /** Takes the board up, to be placed again. */
  lift(): void {
    this.board.visible = false;
    this.become("searching");
    this.finder.start().catch(() => this.session.end());
  }

  private become(placement: Placement): void {
    if (placement !== this.placement) this.onChange(placement);
    this.placement = placement;
  }

  private select({ frame, inputSource }: XRInputSourceEvent): void {
    const pose = frame.getPose(inputSource.targetRaySpace, this.space);
    const control = pose && this.slate?.controlAt(pose);
    if (control instanceof HTMLInputElement) {
      control.focus();
      // Without a keyboard in the room, the answer is typed on the page itself.
      if (!this.session.isSystemKeyboardSupported) void this.session.end();
    } else if (control) {
      control.click();
    } else if (this.placement === "found") {
      this.place(this.finder.marker.position);
    }
  }

  private place(spot: Vector3): void {
    const { board, viewer } = this;
    board.position.copy(spot);
    board.rotation.y = turnTowards(spot, viewer);
    board.visible = true;
    const behind = new Vector3(0, 0.1, -0.27).applyEuler(board.rotation).add(spot);
    this.slate?.stand(behind, viewer);
    this.finder.stop();
    this.become("placed");
  }

  update(frame: XRFrame): void {
    const head = frame.getViewerPose(this.space)?.transform;
    if (head) this.viewer.copy(head.position);
    const aims = [...this.session.inputSources].map(({ targetRaySpace }) =>
      frame.getPose(targetRaySpace, this.space),
    );
    this.slate?.showAims(aims.flatMap((pose) => pose ?? []));
    if (this.placement === "placed") return;
    this.finder.update(frame, this.space);
    this.become(this.finder.marker.visible ? "found" : "searching");
    if (!head) return;
    // Until the board is down, the panel goes with the pupil's gaze, above the marker.
    const { x, y, z, w } = head.orientation;
    const ahead = new Vector3(0, 0.1, -1).applyQuaternion(new Quaternion(x, y, z, w));
    this.slate?.stand(ahead.add(this.viewer), this.viewer);
  }
}
