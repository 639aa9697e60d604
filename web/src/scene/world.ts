import { DirectionalLight, Fog, HemisphereLight, Scene, Sphere, Vector3 } from "three";
import type { Board } from "../api/protocol.ts";
import { chartCoast } from "./coast.ts";
import { boundsOf, survey } from "./geography.ts";
import { blend, model } from "./kit.ts";
import { buildScenery } from "./scenery.ts";
import { buildTiles } from "./tiles.ts";
import { createWater, hazeColour } from "./water.ts";

const towardsSun = new Vector3(-0.5, 0.85, 0.45).normalize();

/** Adds a warm sun and a cool sky to a scene, and returns the sun. */
export function light(scene: Scene): DirectionalLight {
  const sun = new DirectionalLight(blend("white", "sand", 0.45), 1.9);
  sun.position.copy(towardsSun);
  const sky = new HemisphereLight(blend("sky", "white", 0.35), blend("lilac", "sand", 0.5), 1.75);
  scene.add(sun, sun.target, sky);
  return sun;
}

/** Everything that stands still, as one mesh, and the sea round it. */
export function createWorld(board: Board, crews: number, backdrop: boolean) {
  const geography = survey(board);
  const coast = chartCoast(geography.land);
  const land = model([...buildScenery(geography, coast), ...buildTiles(board, crews, geography)]);
  land.castShadow = land.receiveShadow = true;
  const water = createWater(coast, backdrop);
  // The land goes first, so that no hidden water is shaded, and both go before what moves.
  land.renderOrder = -3;
  water.mesh.renderOrder = -2;
  const fog = new Fog(hazeColour);
  const scene = new Scene().add(land, water.mesh);
  scene.fog = fog;

  const sun = light(scene);
  const { center, radius } = boundsOf(board).expandByScalar(6).getBoundingSphere(new Sphere());
  sun.target.position.copy(center);
  sun.position.multiplyScalar(radius).add(center);
  const sides = { left: -radius, right: radius, top: radius, bottom: -radius };
  Object.assign(sun.shadow.camera, sides, { near: 0, far: radius * 2 });
  Object.assign(sun.shadow, { radius: 2.5, normalBias: 0.06, bias: -0.0006, intensity: 0.8 });
  sun.shadow.mapSize.setScalar(2048);

  /** The haze begins just behind what the camera looks at, however far away that is. */
  function update(seconds: number, cameraDistance: number): void {
    water.uniforms.time.value = seconds;
    fog.near = water.uniforms.hazeFrom.value = cameraDistance * 0.9 + 3;
    fog.far = fog.near * 2.6;
  }
  return { scene, sun, update };
}
