import {
  type BufferGeometry,
  DataTexture,
  LinearFilter,
  Mesh,
  RedFormat,
  ShaderMaterial,
  Vector4,
} from "three";
import { colourOf } from "../kit.ts";
import type { Theme } from "../themes/theme.ts";
import { type Coast, openSea } from "./coast.ts";
import type { Horizon } from "./horizon.ts";

const vertexShader = `
  varying vec2 spot;
  void main() {
    spot = vec2(position.x, -position.z);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const seaShader = `
  uniform sampler2D coast;
  uniform vec4 chart;
  uniform vec3 shallows, sea, deep;

  vec3 seaAt(vec2 spot) {
    float shore = texture2D(coast, (spot - chart.xy) / chart.zw).r * ${openSea.toFixed(1)};
    float swell = sin(spot.x * 0.8 + time * 0.9) * sin(spot.y * 0.9 - time * 0.7);
    vec3 colour = mix(shallows, sea, smoothstep(0.7, 2.2, shore + swell * 0.15));
    colour = mix(colour, deep, smoothstep(1.8, 5.8, shore + swell * 0.2));

    // A net of light plays over the shallows.
    vec2 bent = spot * 1.5 + sin(spot.yx * 1.1 + time * 0.8) * 0.9;
    float net = smoothstep(0.22, 0.0, abs(sin(bent.x) + sin(bent.y)));
    colour = mix(colour, shallows + 0.15, net * 0.3 * smoothstep(3.6, 1.0, shore));

    float edge = shore + swell * 0.07;
    float foam = 1.0 - smoothstep(0.0, 0.04, edge - 0.9 - 0.07 * sin(time * 1.4));
    float tide = fract(time * 0.2);
    float ring = 1.0 - smoothstep(0.04, 0.08, abs(edge - 0.9 - tide * 0.9));
    foam = max(foam, ring * (1.0 - tide) * 0.7);

    // Little crests: one to a cell of a staggered grid, each swelling and fading in its own time.
    vec2 grid = spot / vec2(3.4, 2.2) + vec2(time * 0.04, 0.0);
    grid.x += floor(grid.y) * 0.37;
    float luck = luckAt(floor(grid));
    vec2 within = fract(grid) - vec2(0.5, 0.15 + luck * 0.7);
    float life = sin(time * 0.6 + luck * 40.0);
    float line = abs(within.y - 0.035 * sin(within.x * 24.0));
    float crest = (1.0 - smoothstep(0.02, 0.035, line)) * step(abs(within.x), 0.26 * life);
    foam = max(foam, crest * smoothstep(1.8, 2.6, shore) * 0.4);
    return mix(colour, vec3(1.0), foam);
  }`;

// The sky is drawn as if on a wall that stands on the horizon. `wall` is a place on it.
const skyShader = `
  uniform vec3 low, high, sun;

  vec3 skyAt(vec2 wall) {
    vec3 colour = mix(low, high, smoothstep(-0.05, 0.62, wall.y));
    float fromSun = length(wall - vec2(0.42, 0.1));
    colour = mix(colour, sun, 0.55 * smoothstep(0.7, 0.0, fromSun));
    #ifdef AURORA
      float band = wall.y - 0.3 - 0.07 * sin(wall.x * 3.0 + time * 0.3);
      float folds = 0.7 + 0.3 * sin(wall.x * 31.0 + sin(wall.x * 7.0 + time * 0.6) * 3.0);
      float veil = smoothstep(-0.03, 0.01, band) * smoothstep(0.3, 0.0, band) * folds;
      colour = mix(colour, vec3(0.2, 0.95, 0.55), veil * 0.6);
      vec2 grid = wall * 11.0;
      float star = length(fract(grid) - 0.2 - 0.6 * vec2(luckAt(floor(grid)), luckAt(ceil(grid))));
      colour += smoothstep(0.07, 0.02, star) * smoothstep(0.1, 0.5, wall.y);
    #endif
    return mix(colour, sun + 0.2, smoothstep(0.135, 0.128, fromSun));
  }`;

const fragmentShader = `
  uniform float time;
  uniform vec4 horizon;
  varying vec2 spot;

  float luckAt(vec2 cell) {
    return fract(sin(dot(cell, vec2(12.9, 78.2))) * 437.5);
  }
  ${seaShader}
  ${skyShader}

  void main() {
    vec3 colour = seaAt(spot);
    #ifdef HORIZON
      float east = spot.x - horizon.x;
      float beyond = spot.y - horizon.y + horizon.w * east * east;
      colour = mix(colour, low, 0.5 * smoothstep(-9.0, 1.0, beyond));
      float cover = smoothstep(0.0, fwidth(beyond) * 1.5, beyond);
      if (cover > 0.0) {
        float past = beyond / (spot.y + cameraPosition.z);
        vec2 wall = vec2(mix(spot.x, cameraPosition.x, past) - horizon.x, cameraPosition.y * past);
        colour = mix(colour, skyAt(wall / horizon.z), cover);
      }
    #endif
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }`;

/** The sea: paler in the shallows, with foam that laps at every beach. */
export function createWater(surface: BufferGeometry, chart: Coast, theme: Theme, far?: Horizon) {
  const { origin, step, columns, rows, distances } = chart;
  const shades = Uint8Array.from(distances, (distance) => (Math.max(0, distance) / openSea) * 255);
  const coast = new DataTexture(shades, columns, rows, RedFormat);
  coast.magFilter = coast.minFilter = LinearFilter;
  coast.needsUpdate = true;
  const { low, high, sun, aurora = false } = theme.sky;
  const colours = Object.entries({ ...theme.water, low, high, sun });
  const time = { value: 0 };
  const uniforms = {
    ...Object.fromEntries(colours.map(([name, paint]) => [name, { value: colourOf(paint) }])),
    time,
    coast: { value: coast },
    chart: {
      value: new Vector4(origin.x - step / 2, origin.y - step / 2, columns * step, rows * step),
    },
    horizon: { value: new Vector4(far?.middle, far?.north, far?.halfWidth, far?.curve) },
  };
  const defines = { HORIZON: Boolean(far), AURORA: aurora };
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, defines });
  return { mesh: new Mesh(surface, material), time };
}
