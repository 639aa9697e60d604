import {
  DataTexture,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
  Vector4,
} from "three";
import { type Coast, openSea } from "./coast.ts";
import { blend, colourOf } from "./kit.ts";

export const hazeColour = blend("sky", "sea", 0.25);

const vertexShader = `
  varying vec2 spot;
  varying float depth;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    vec4 seen = viewMatrix * world;
    spot = vec2(world.x, -world.z);
    depth = -seen.z;
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = `
  uniform sampler2D coast;
  uniform vec4 chart;
  uniform float time, hazeFrom;
  uniform vec3 shallows, sea, deep, haze;
  varying vec2 spot;
  varying float depth;
  void main() {
    float shore = texture2D(coast, (spot - chart.xy) / chart.zw).r * ${openSea.toFixed(1)};
    float swell = sin(spot.x * 0.8 + time * 0.9) * sin(spot.y * 0.9 - time * 0.7);
    vec3 colour = mix(shallows, sea, smoothstep(0.7, 2.2, shore + swell * 0.15));
    colour = mix(colour, deep, smoothstep(1.8, 5.8, shore + swell * 0.2));

    float edge = shore + swell * 0.07;
    float foam = 1.0 - smoothstep(0.0, 0.04, edge - 0.95 - 0.07 * sin(time * 1.4));
    float tide = fract(time * 0.2);
    float ring = 1.0 - smoothstep(0.04, 0.08, abs(edge - 0.95 - tide * 0.9));
    foam = max(foam, ring * (1.0 - tide) * 0.8);

    // Little crests: one to a cell of a staggered grid, each swelling and fading in its own time.
    vec2 grid = spot / vec2(3.4, 2.2) + vec2(time * 0.04, 0.0);
    grid.x += floor(grid.y) * 0.37;
    float luck = fract(sin(dot(floor(grid), vec2(12.9, 78.2))) * 437.5);
    vec2 within = fract(grid) - vec2(0.5, 0.15 + luck * 0.7);
    float life = sin(time * 0.6 + luck * 40.0);
    float line = abs(within.y - 0.035 * sin(within.x * 24.0));
    float crest = (1.0 - smoothstep(0.02, 0.035, line)) * step(abs(within.x), 0.26 * life);
    foam = max(foam, crest * smoothstep(1.8, 2.6, shore) * 0.4);

    colour = mix(colour, vec3(1.0), foam);
    gl_FragColor = vec4(mix(colour, haze, smoothstep(hazeFrom, hazeFrom * 2.6, depth)), 1.0);
    #include <colorspace_fragment>

    // The camera never sees a horizon, so the sea ends in a ring of surf with the picture beyond.
    #ifdef LAGOON
      float beyond = shore + swell * 0.08 - 2.5;
      gl_FragColor = mix(gl_FragColor, vec4(1.0), smoothstep(-0.2, -0.16, beyond));
      vec4 shadow = vec4(0.0, 0.0, 0.0, 0.25 * (1.0 - smoothstep(0.0, 0.6, beyond)));
      gl_FragColor = mix(gl_FragColor, shadow, smoothstep(0.0, 0.04, beyond));
    #endif
  }`;

/** The sea: paler in the shallows, with foam that laps at every beach. */
export function createWater({ origin, step, columns, rows, distances }: Coast, lagoon: boolean) {
  const shades = Uint8Array.from(distances, (distance) => (Math.max(0, distance) / openSea) * 255);
  const coast = new DataTexture(shades, columns, rows, RedFormat);
  coast.magFilter = coast.minFilter = LinearFilter;
  coast.needsUpdate = true;
  const chart = new Vector4(origin.x - step / 2, origin.y - step / 2, columns * step, rows * step);
  const uniforms = {
    coast: { value: coast },
    chart: { value: chart },
    time: { value: 0 },
    hazeFrom: { value: 100 },
    shallows: { value: blend("sea", "sky", 0.3).lerp(colourOf("grass"), 0.15) },
    sea: { value: colourOf("sea") },
    deep: { value: blend("sea", "deep", 0.45) },
    haze: { value: hazeColour },
  };
  const mesh = new Mesh(
    new PlaneGeometry(chart.z + 400, chart.w + 400, 8, 8).rotateX(-Math.PI / 2),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader, defines: { LAGOON: lagoon } }),
  );
  mesh.position.set(chart.x + chart.z / 2, 0, -chart.y - chart.w / 2);

  return { mesh, uniforms };
}
