import { DataTexture, Group, LinearFilter, MeshLambertMaterial, ShaderMaterial } from "three";
import { blend } from "../../../scene/kit.ts";
import { glsl } from "../glsl.ts";
import type { ShoreView } from "../types.ts";
import { Relief, unitsPerMetre } from "./relief.ts";

/** The height of the model's underside. */
export const underside = -3.2;

// Less water than this, in metres, is not drawn.
const damp = 0.012;

// The land is coloured by height and has a contour at every metre, like a map in an atlas.
const landShader = (size: number) => `
  float metres = spot.y / ${unitsPerMetre};
  vec2 cell = spot.xz + ${(size / 2).toFixed(1)};
  float wobble = sin(cell.x * 1.3 + sin(cell.y * 0.9) * 2.0) * sin(cell.y * 1.1);
  vec4 cover = texture2D(covers, cell / ${size.toFixed(1)});
  vec2 field = floor(cell / vec2(5.0, 4.0));
  float crop = fract(sin(dot(field, vec2(12.9, 78.2))) * 437.5);
  vec3 meadow = mix(${glsl(blend("grass", "leaf", 0.25))}, ${glsl(blend("grass", "sun", 0.25))}, crop);
  vec3 paint = mix(meadow, ${glsl("sand")}, smoothstep(0.0, 0.06, metres + wobble * 0.1 + cover.a * 12.0));
  paint = mix(paint, ${glsl(blend("sand", "orange", 0.35))}, smoothstep(1.1, 1.2, metres + wobble * 0.08));
  paint = mix(paint, ${glsl(blend("grass", "sun", 0.1))}, smoothstep(2.15, 2.22, metres + wobble * 0.14));
  paint = mix(paint, ${glsl(blend("grass", "leaf", 0.45))}, smoothstep(3.7, 3.8, metres + wobble * 0.1));
  paint = mix(paint, ${glsl(blend("grass", "leaf", 0.7))}, smoothstep(0.4, 0.5, cover.r));
  paint = mix(paint, ${glsl(blend("wood", "leaf", 0.25))}, smoothstep(0.4, 0.5, cover.g));
  paint = mix(paint, ${glsl("cream")}, smoothstep(0.2, 0.26, cover.b));
  vec2 street = abs(fract(cell / 3.0 + vec2(0.0, 0.333)) - 0.5);
  float lawn = smoothstep(0.39, 0.36, max(street.x, street.y)) * smoothstep(0.44, 0.48, cover.b);
  paint = mix(paint, ${glsl(blend("grass", "sun", 0.15))}, lawn);
  paint = mix(paint, ${glsl(blend("slate", "sky", 0.45))}, smoothstep(0.56, 0.62, cover.b));
  float contour = abs(fract(metres - 0.5) - 0.5) / max(fwidth(metres), 0.0001);
  paint *= 1.0 - 0.09 * smoothstep(1.2, 0.4, contour) * step(0.5, metres);
  if (max(abs(spot.x), abs(spot.z)) > ${(size / 2 - 0.002).toFixed(3)}) {
    float layer = step(0.5, fract(spot.y * 0.7 + 0.12 * sin(cell.x * 0.5 + cell.y * 0.5)));
    paint = mix(${glsl("wood")}, ${glsl(blend("wood", "orange", 0.4))}, layer) * 0.8;
  }
  diffuseColor.rgb = paint;`;

const waterVertices = `
  attribute float bed;
  varying vec3 spot;
  varying float metres;
  void main() {
    spot = position;
    metres = (position.y - bed) / ${unitsPerMetre};
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const waterShader = (size: number) => `
  uniform float time;
  varying vec3 spot;
  varying float metres;
  void main() {
    float swell = sin(spot.x * 0.8 + time * 1.1) * sin(spot.z * 0.9 + time * 0.9);
    vec3 colour = mix(${glsl(blend("sea", "sky", 0.3))}, ${glsl("sea")}, smoothstep(0.1, 0.8, metres));
    colour = mix(colour, ${glsl(blend("sea", "deep", 0.75))}, smoothstep(0.8, 3.4, metres + swell * 0.12));
    vec2 bent = spot.xz * 1.1 + sin(spot.zx * 0.9 + time) * 0.9;
    colour += smoothstep(0.2, 0.0, abs(sin(bent.x) + sin(bent.y))) * 0.07;
    // Water is white where it is thin, and where it runs downhill.
    vec3 tilt = normalize(cross(dFdx(spot), dFdy(spot)));
    float rush = smoothstep(0.06, 0.3, length(tilt.xz));
    float streak = step(0.1, sin(spot.y * 14.0 + time * 9.0 + sin(spot.x * 4.0) * 2.0 + sin(spot.z * 4.0)));
    float foam = max(smoothstep(0.1, 0.07, metres + swell * 0.03), rush * streak * 0.7);
    float wave = fract(time * 0.35);
    foam = max(foam, smoothstep(0.05, 0.02, abs(metres + swell * 0.05 - 0.7 * (1.0 - wave))) * wave * 0.6);
    float alpha = max(foam * 0.9, mix(0.66, 0.9, smoothstep(0.0, 2.0, metres))) * smoothstep(0.0, 0.02, metres);
    gl_FragColor = vec4(mix(colour, vec3(1.0), foam), alpha);
    if (max(abs(spot.x), abs(spot.z)) > ${(size / 2 - 0.002).toFixed(3)}) {
      gl_FragColor = vec4(mix(${glsl("deep")}, ${glsl("sea")}, smoothstep(0.0, 4.5, metres)), 0.95);
    }
    #include <colorspace_fragment>
  }`;

// How much of a cell is wood, mud and paving. The town's paving is the lighter kind.
const coverShades: Record<string, number[]> = {
  f: [255, 0, 0],
  m: [0, 255, 0],
  s: [0, 255, 0],
  t: [0, 0, 128],
  c: [0, 0, 255],
  d: [0, 0, 255],
};

/** The water's surface in each cell. A dry cell continues its wet neighbour's, under the ground. */
function surfaces({ land, depth }: ShoreView, size: number): number[] {
  const wetSurface = (cell: number) =>
    (depth[cell] ?? 0) > damp ? (land[cell] as number) + (depth[cell] as number) : -Infinity;
  return land.map((height, cell) => {
    if (wetSurface(cell) > -Infinity) return wetSurface(cell);
    let beside = -Infinity;
    for (let row = cell - size; row <= cell + size; row += size) {
      beside = Math.max(beside, wetSurface(row - 1), wetSurface(row), wetSurface(row + 1));
    }
    return Math.min(height - 0.05, beside > -Infinity ? beside : height - 0.5);
  });
}

/** The land and the water of a play, cut square like a slice of cake. */
export function createLandscape(size: number, seabed: boolean[]) {
  const shades = new Uint8Array(size * size * 4);
  const covers = new DataTexture(shades, size, size);
  covers.magFilter = covers.minFilter = LinearFilter;
  const earth = new MeshLambertMaterial();
  earth.onBeforeCompile = (shader) => {
    shader.uniforms.covers = { value: covers };
    shader.vertexShader = `varying vec3 spot;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nspot = position;",
    );
    shader.fragmentShader =
      `varying vec3 spot;\nuniform sampler2D covers;\n${shader.fragmentShader}`.replace(
        "#include <color_fragment>",
        landShader(size),
      );
  };
  const time = { value: 0 };
  const land = new Relief(size, earth);
  const water = new Relief(
    size,
    new ShaderMaterial({
      uniforms: { time },
      vertexShader: waterVertices,
      fragmentShader: waterShader(size),
      transparent: true,
    }),
  );
  land.mesh.receiveShadow = true;

  function show(shore: ShoreView): void {
    land.shape(shore.land, () => underside);
    land.shade();
    water.shape(surfaces(shore, size), (point) => land.heights[point] as number);
    water.lieOn(land);
    seabed.forEach((isSandy, cell) => {
      shades.set(coverShades[shore.covers[cell] as string] ?? [0, 0, 0], cell * 4);
      shades[cell * 4 + 3] = isSandy ? 255 : 0;
    });
    covers.needsUpdate = true;
  }
  return { root: new Group().add(land.mesh, water.mesh), time, show };
}
