import {
  BackSide,
  BufferAttribute,
  DirectionalLight,
  Fog,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type PerspectiveCamera,
  PlaneGeometry,
  RingGeometry,
  Scene,
  SphereGeometry,
  Vector3,
} from "three";
import { ball, blend, colourOf, merge, part, place, scatter } from "../../../scene/kit.ts";
import { createWater } from "../../../scene/land/water.ts";
import { lights } from "../../../scene/land/world.ts";
import { Pool } from "../../../scene/pool.ts";
import { sailingBoat } from "../../../scene/themes/common.ts";
import { tropical } from "../../../scene/themes/tropical.ts";
import type { Shot } from "../../frame/screen.ts";
import type { Islands } from "../load.ts";
import { seaScale } from "./shores.ts";

const haze = blend("sky", "white", 0.25);
const far = 300;
const middle = new Vector3(5, 0, -22);
const spread = 105;

function skyDome(): Mesh {
  const dome = part(new SphereGeometry(far, 16, 14, 0, Math.PI * 2, 0, 1.9), "white");
  const [spots, colours] = [dome.getAttribute("position"), dome.getAttribute("color")];
  for (let vertex = 0; vertex < spots.count; vertex++) {
    const height = Math.min(1, Math.max(0, (spots.getY(vertex) / far) * 2.6));
    colours.setXYZ(
      vertex,
      ...(blend(haze, blend("sea", "lilac", 0.35), height).toArray() as [number, number, number]),
    );
  }
  return new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
}

/** The sea's own shader has no fog, so a veil lies over its distance. */
function seaHaze(): Mesh {
  const ring = new RingGeometry(45, far, 24, 6).rotateX(-Math.PI / 2);
  const shades = Array.from({ length: ring.getAttribute("position").count }, (_, vertex) => [
    ...haze.toArray(),
    [0, 0.22, 0.5, 0.75, 0.92, 1, 1][Math.floor(vertex / 25)] ?? 1,
  ]);
  ring.setAttribute("color", new BufferAttribute(Float32Array.from(shades.flat()), 4));
  const veil = { vertexColors: true, transparent: true, depthWrite: false, fog: false };
  return new Mesh(ring, new MeshBasicMaterial(veil));
}

function clouds(): Mesh {
  const parts = Array.from({ length: 16 }, (_, cloud) => {
    const puffs = [-1.3, 0, 1.2, 2.1].map((x, puff) =>
      part(ball([0.8, 1.2, 0.9, 0.55][puff] ?? 1, 8), "white", {
        at: [x, puff === 1 ? 0.3 : 0, 0],
      }),
    );
    const size = 7 + scatter(cloud, 1) * 6;
    place(puffs, {
      at: [0, 16 + scatter(cloud, 2) * 50, 230],
      size: [size * 1.2, size * 0.8, size],
    });
    return place(puffs, { turn: [0, cloud * 0.39 + scatter(cloud, 3) * 0.3, 0] });
  });
  const soft = { color: 0x8a8a8a, emissive: colourOf("white").multiplyScalar(0.8), fog: false };
  return new Mesh(merge(parts.flat()), new MeshLambertMaterial(soft));
}

/** The islands in their sea, under their sky. */
export class Seascape {
  readonly scene = new Scene();
  private readonly sun;
  // It shines from the camera, so that no side of anything is dull.
  private readonly fill = new DirectionalLight(colourOf("cream"), 0.55);
  private readonly water;
  private readonly clouds = clouds();
  private readonly horizon = new Group().add(skyDome(), seaHaze(), this.clouds);
  private readonly gulls = new Pool(tropical.air.prop(), 8);
  private readonly boats = new Pool(sailingBoat("coral", "sun"), 4);

  constructor({ land, shores, atlas }: Islands) {
    const { sun, sky } = lights(tropical);
    this.sun = sun;
    // Walls fill much of this view, and need more light from the ground than the board's do.
    sky.groundColor = blend("cream", "pink", 0.2);
    sky.intensity = 1.85;
    sun.intensity = 1.55;
    sun.target.position.copy(middle);
    sun.position.multiplyScalar(spread).add(middle);
    const sides = { left: -spread, right: spread, top: spread, bottom: -spread };
    Object.assign(sun.shadow.camera, sides, { near: 0, far: spread * 2 });
    // Only the land casts shadows, so they are drawn once.
    const once = { autoUpdate: false, needsUpdate: true };
    Object.assign(sun.shadow, once, {
      radius: 2,
      normalBias: 0.14,
      bias: -0.0005,
      intensity: 0.75,
    });
    sun.shadow.mapSize.setScalar(2048);
    const surface = new PlaneGeometry(460, 460, 16, 16).rotateX(-Math.PI / 2);
    this.water = createWater(surface, shores, tropical);
    this.water.mesh.scale.setScalar(seaScale);
    this.water.mesh.position.y = atlas.level.water;
    this.horizon.position.y = atlas.level.water + 0.15;
    // What is behind is drawn last, so that none of it is shaded in vain.
    this.water.mesh.renderOrder = 1;
    (this.horizon.children[0] as Mesh).renderOrder = 2;
    this.scene.fog = new Fog(haze, 45, 210);
    this.scene.add(land, sun, sun.target, sky, this.water.mesh, this.horizon);
    this.scene.add(this.fill, this.gulls.mesh, this.boats.mesh);
  }

  /** `seconds` stands still for anyone who has asked for less motion. */
  draw({ renderer, shadows }: Shot, lens: PerspectiveCamera, seconds: number): void {
    renderer.shadowMap.enabled = this.sun.castShadow = shadows;
    lens.getWorldDirection(this.fill.position).negate();
    this.water.time.value = seconds;
    this.horizon.position.setX(lens.position.x).setZ(lens.position.z);
    this.clouds.rotation.y = seconds * 0.004;
    this.gulls.clear();
    for (let gull = 0; gull < 8; gull++) {
      const angle = seconds * 0.25 + gull * 2;
      const [x, z] = [scatter(gull, 1) * 110 - 50, scatter(gull, 2) * 90 - 70];
      const at = new Vector3(x + Math.cos(angle) * 14, 13 + gull / 2, z + Math.sin(angle) * 14);
      const flap = 0.8 + Math.abs(Math.sin(seconds * 4 + gull)) * 1.6;
      this.gulls.add(at, { size: [1.5, flap, 1.5], turn: [0, -angle, 0] });
    }
    this.boats.clear();
    for (let boat = 0; boat < 4; boat++) {
      const angle = seconds * 0.008 + boat * 1.7;
      const at = new Vector3(Math.sin(angle), 0, Math.cos(angle)).multiplyScalar(92).add(middle);
      this.boats.add(at, { size: 3, turn: [Math.sin(seconds + boat) * 0.06, angle, 0] });
    }
    renderer.render(this.scene, lens);
  }
}
