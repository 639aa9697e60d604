import { Body, Box, Plane, Vec3, World } from "cannon-es";
import { Quaternion, Vector3 } from "three";

/** Where each face of the die's mesh points, from one pip to six. */
export const faceNormals = [
  new Vector3(0, 1, 0),
  new Vector3(1, 0, 0),
  new Vector3(0, 0, 1),
  new Vector3(0, 0, -1),
  new Vector3(-1, 0, 0),
  new Vector3(0, -1, 0),
];

export interface Keyframe {
  position: Vector3;
  rotation: Quaternion;
}

const up = new Vector3(0, 1, 0);

function tumble(random: () => number): Keyframe[] {
  const world = new World({ gravity: new Vec3(0, -38, 0) });
  Object.assign(world.defaultContactMaterial, { restitution: 0.42, friction: 0.02 });
  const floor = new Body({ shape: new Plane() });
  floor.quaternion.setFromEuler(-Math.PI / 2, 0, 0);
  const die = new Body({ mass: 1, shape: new Box(new Vec3(0.5, 0.5, 0.5)), angularDamping: 0.3 });
  die.position.set(0, 3, 0);
  die.quaternion.setFromEuler(random() * 6, random() * 6, random() * 6);
  die.velocity.set(0, 2, 2);
  die.angularVelocity.set(11 + random() * 6, random() * 8 - 4, random() * 4 - 2);
  world.addBody(floor);
  world.addBody(die);
  const frames: Keyframe[] = [];
  const atRest = () =>
    die.position.y < 0.51 && die.velocity.length() + die.angularVelocity.length() < 0.3;
  while (frames.length < 240 && !atRest()) {
    world.step(1 / 60);
    frames.push({
      position: new Vector3().copy(die.position),
      rotation: new Quaternion(...die.quaternion.toArray()),
    });
  }
  return frames;
}

/**
 * Throws a unit die unseen, and returns the throw with the mesh turned inside the cube so that
 * `value` ends on top. It comes to rest over the origin.
 */
export function throwDie(value: number, random: () => number = Math.random): Keyframe[] {
  const frames = tumble(random);
  const last = frames.at(-1) as Keyframe;
  const height = (normal: Vector3) => normal.clone().applyQuaternion(last.rotation).dot(up);
  const landed = faceNormals.reduce((best, each) => (height(each) > height(best) ? each : best));
  const turn = new Quaternion().setFromUnitVectors(faceNormals[value - 1] ?? up, landed);
  return frames.map(({ position, rotation }) => ({
    // Its sideways drift is narrowed, so that dice thrown together keep to their own lanes.
    position: new Vector3(
      (position.x - last.position.x) * 0.15,
      position.y,
      (position.z - last.position.z) * 0.5,
    ),
    rotation: rotation.clone().multiply(turn),
  }));
}
