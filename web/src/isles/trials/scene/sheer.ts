import { MeshLambertMaterial } from "three";

/** For trees and poles, which the camera passes through: they melt away as it comes near. */
export const sheerMaterial = new MeshLambertMaterial({ vertexColors: true });
sheerMaterial.onBeforeCompile = (shader) => {
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <clipping_planes_fragment>",
    `float grain = fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)));
    if (vViewPosition.z < 4.4 + grain * 1.2) discard;`,
  );
};
