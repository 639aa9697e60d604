import { type Box3, MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import type { Shot } from "./shots.ts";

/** A part of the screen, in fractions from its top left. */
export interface Opening {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const wholeScreen: Opening = { left: 0, top: 0, right: 1, bottom: 1 };

const fieldOfView = 30;
const spread = Math.tan(MathUtils.degToRad(fieldOfView / 2));

/** Follows and zooms but never turns, because the controllers call north "Up". */
export class Rig {
  readonly camera = new PerspectiveCamera(fieldOfView);
  private shot?: Shot;
  private readonly centre = new Vector3(0.5, 0.5);

  get distance(): number {
    return this.shot?.distance ?? 1;
  }

  /** Glides towards a shot, which it centres in the opening that the panels leave free. */
  update(wanted: Shot, aspect: number, opening: Opening, ease: number, shake: number): void {
    const pull = this.shot ? ease : 1;
    this.shot ??= wanted;
    const { shot, camera, centre } = this;
    shot.target.lerp(wanted.target, pull);
    shot.distance = MathUtils.lerp(shot.distance, wanted.distance, pull);
    shot.pitch = MathUtils.lerp(shot.pitch, wanted.pitch, pull);
    const { left, top, right, bottom } = opening;
    centre.lerp(new Vector3((left + right) / 2, (top + bottom) / 2), pull);
    camera.position.set(0, Math.sin(shot.pitch), Math.cos(shot.pitch));
    camera.position.multiplyScalar(shot.distance).add(shot.target);
    camera.lookAt(shot.target);
    camera.position.y += shake;
    camera.near = shot.distance / 4;
    camera.far = shot.distance * 30;
    camera.setViewOffset(aspect, 1, (0.5 - centre.x) * aspect, 0.5 - centre.y, aspect, 1);
    camera.updateMatrixWorld();
  }

  /** What a place on the screen covers, as far south as the camera's target is. */
  spotAt(across: number, down: number): Vector3 {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(across * 2 - 1, 1 - down * 2), this.camera);
    const wall = new Plane(new Vector3(0, 0, 1), -(this.shot?.target.z ?? 0));
    return caster.ray.intersectPlane(wall, new Vector3()) ?? new Vector3();
  }
}

/** The whole board. Its near edge looks largest, so that is the one that must fit. */
export function overview(bounds: Box3, aspect: number, opening: Opening, pitch: number): Shot {
  const { left, top, right, bottom } = opening;
  const size = bounds.getSize(new Vector3());
  const halfDepth = size.z / 2 + 2;
  const forWidth = (size.x / 2 + 2) / (spread * aspect * (right - left));
  const forDepth = (halfDepth * Math.sin(pitch)) / (spread * (bottom - top));
  const distance = Math.max(forWidth + halfDepth * Math.cos(pitch), forDepth * 1.1, 24);
  const target = bounds.getCenter(new Vector3());
  // It sits low in the opening, to leave room for the sky.
  const slack = distance * spread * (bottom - top) - halfDepth * Math.sin(pitch);
  target.z += (halfDepth * halfDepth * Math.cos(pitch)) / distance - 0.5 - slack * 0.8;
  return { target, distance, pitch };
}
