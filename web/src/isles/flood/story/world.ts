import {
  BackSide,
  Fog,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  SphereGeometry,
} from "three";
import type { Future } from "../../../api/protocol.ts";
import { colourOf, grounded, merge, type Part, place, scatter } from "../../../scene/kit.ts";
import { gauze, Pool } from "../../../scene/pool.ts";
import type { Solid } from "../../walk/types.ts";
import { daylight } from "../daylight.ts";
import { glsl } from "../glsl.ts";
import { floating } from "./futures/floating.ts";
import { industrial } from "./futures/industrial.ts";
import { nature } from "./futures/nature.ts";
import type { Builder, Style } from "./futures/style.ts";
import { underwater } from "./futures/underwater.ts";

const styles: Record<Future, Style> = { underwater, nature, industrial, floating };

// A solid that is wider than this is the ground itself.
const widestPath = 60;

type Clock = { value: number };

/** Houses face their street, and vehicles lie along it. */
function turnOf({ look, x, z, width, depth = 0 }: Solid): number {
  if (look === "vehicle") return width > depth ? Math.PI / 2 : 0;
  if (look !== "house") return 0;
  if (Math.abs(x) < Math.abs(z)) return (-Math.sign(x) * Math.PI) / 2;
  return z > 0 ? Math.PI : 0;
}

function build(solids: Solid[], looks: Record<string, Builder>): Part[] {
  return solids.flatMap((solid) => {
    const parts = looks[solid.look]?.(solid, scatter(solid.x, solid.z)) ?? [];
    return place(solid.top > 1 ? grounded(parts, 1.4) : parts, {
      at: [solid.x, 0, solid.z],
      turn: [0, turnOf(solid), 0],
    });
  });
}

function clearOf(solids: Solid[]) {
  const gap = ({ x, z, width, depth }: Solid, east: number, south: number) =>
    depth === undefined
      ? Math.hypot(east - x, south - z) - width / 2
      : Math.max(Math.abs(east - x) - width / 2, Math.abs(south - z) - depth / 2);
  const obstacles = solids.filter(({ width, top }) => width < widestPath || top > 1);
  return (x: number, z: number, metres: number) =>
    obstacles.every((solid) => gap(solid, x, z) > metres);
}

const vertexShader = `
  varying vec3 spot;
  void main() {
    spot = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

function shaded(time: Clock, body: string): ShaderMaterial {
  const fragmentShader = `
    uniform float time;
    varying vec3 spot;
    void main() {
      ${body}
      gl_FragColor = vec4(colour, 1.0);
      #include <colorspace_fragment>
    }`;
  return new ShaderMaterial({ uniforms: { time }, vertexShader, fragmentShader });
}

// Bright lines that wander like sunlight through waves.
const ripples = `
  vec2 bent = spot.xz * 0.9 + sin(spot.zx * 0.7 + time * 0.8) * 1.1;
  float net = smoothstep(0.25, 0.0, abs(sin(bent.x) + sin(bent.y)));`;

function skyOf({ sky }: Style, time: Clock): Mesh {
  const height = "smoothstep(0.0, 0.42, normalize(spot).y)";
  const material = shaded(
    time,
    `vec3 colour = mix(${glsl(sky.low)}, ${glsl(sky.high)}, ${height});`,
  );
  material.side = BackSide;
  return Object.assign(new Mesh(new SphereGeometry(300, 16, 12), material), { renderOrder: 2 });
}

function seaOf({ sea, sky, haze }: Style, level: number, time: Clock): Mesh[] {
  if (!sea) return [];
  const body = `
    ${ripples}
    float away = distance(spot, cameraPosition);
    float swell = sin(spot.x * 0.23 + time * 0.6) * sin(spot.z * 0.27 - time * 0.5);
    vec3 colour = mix(${glsl(sea.near)}, ${glsl(sea.far)}, smoothstep(4.0, 60.0, away + swell * 7.0));
    colour += net * 0.13 * smoothstep(60.0, 10.0, away);
    colour = mix(colour, ${glsl(sky.low)}, smoothstep(${haze.map((each) => each.toFixed(1))}, away));`;
  const sheet = new PlaneGeometry(600, 600, 6, 6).rotateX(-Math.PI / 2).translate(0, level, 0);
  return [Object.assign(new Mesh(sheet, shaded(time, body)), { renderOrder: 1 })];
}

function sunkenMaterial(time: Clock): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.time = time;
    shader.vertexShader = `varying vec3 spot;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nspot = position;",
    );
    shader.fragmentShader =
      `varying vec3 spot;\nuniform float time;\n${shader.fragmentShader}`.replace(
        "#include <color_fragment>",
        `$&\n${ripples}\ndiffuseColor.rgb *= 0.85 + net * 0.4;`,
      );
  };
  return material;
}

/** One future: all that stands still as one mesh, under its own sky and among its own creatures. */
export function createWorld(future: Future, solids: Solid[], water: number) {
  const style = styles[future];
  const time = { value: 0 };
  const town = new Mesh(
    merge([...build(solids, style.looks), ...style.scenery(clearOf(solids))]),
    future === "underwater"
      ? sunkenMaterial(time)
      : new MeshLambertMaterial({ vertexColors: true }),
  );
  // Boards and paint lie on top of the solids, and would hide a walker's feet.
  town.position.y = -0.06;
  town.castShadow = town.receiveShadow = true;
  const light = daylight(52, style.light.sun, style.light.sky);
  const scene = new Scene().add(town, light.root, skyOf(style, time), ...seaOf(style, water, time));
  scene.fog = new Fog(colourOf(style.sky.low), ...style.haze);
  if (style.glass) scene.add(new Mesh(merge(build(solids, style.glass)), gauze(0.3)));
  const flocks = style.flocks(solids).map((flock) => {
    const { parts, count, opacity } = flock;
    const material = opacity ? Object.assign(gauze(opacity), { fog: false }) : undefined;
    const pool = new Pool(parts, count, material);
    scene.add(pool.mesh);
    return { ...flock, pool };
  });

  function update(seconds: number): void {
    time.value = seconds;
    for (const { pool, count, pose } of flocks) {
      pool.clear();
      for (let index = 0; index < count; index++) {
        const copy = pose(index, seconds);
        pool.add(copy.at, copy);
      }
    }
  }
  return { scene, light, update };
}
