import { DirectionalLight, Group, HemisphereLight, type WebGLRenderer } from "three";
import { blend, colourOf, type Paint } from "../../scene/kit.ts";

const warm = blend("white", "sand", 0.45);
const cool = blend("sky", "white", 0.35);

/** A warm sun and a cool sky, with shadows that reach this far from the origin. */
export function daylight(reach: number, sunPaint: Paint = warm, skyPaint: Paint = cool) {
  const sun = new DirectionalLight(colourOf(sunPaint), 1.9);
  sun.position.set(-0.55, 0.8, 0.45).multiplyScalar(reach);
  const sides = { left: -reach, right: reach, top: reach, bottom: -reach };
  Object.assign(sun.shadow.camera, sides, { near: 0, far: reach * 2.5 });
  Object.assign(sun.shadow, { radius: 3, normalBias: 0.08, bias: -0.0006, intensity: 0.8 });
  sun.shadow.mapSize.setScalar(2048);
  const sky = new HemisphereLight(colourOf(skyPaint), blend("lilac", "sand", 0.5), 1.75);
  return {
    root: new Group().add(sun, sky),
    cast(renderer: WebGLRenderer, shadows: boolean): void {
      renderer.shadowMap.enabled = sun.castShadow = shadows;
    },
  };
}
