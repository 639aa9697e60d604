import { readFileSync } from "node:fs";

const fromPackage = (path) => readFileSync(`node_modules/${path}`, "utf8");

/** Runs in the page. A phone is a headset with one eye that can show a page over its camera. */
function install({ room, phone }) {
  if (!isSecureContext) return;
  const { metaQuest3, XRDevice } = window.IWER;
  const device = new XRDevice(metaQuest3, { stereoEnabled: false, fovy: 1.2 });
  device.installRuntime({ forceInstall: true });
  device.installSEM(window.IWER_SEM.SyntheticEnvironmentModule);
  device.sem.loadEnvironment(room);
  if (phone) {
    Object.defineProperty(XRSession.prototype, "domOverlayState", { value: { type: "screen" } });
    device.canvasContainer.style.zIndex = -1;
  }
  const { getHitTestResults } = XRFrame.prototype;
  Object.assign(window, { device, hitTests: 0 });
  XRFrame.prototype.getHitTestResults = function (source) {
    window.hitTests++;
    return getHitTestResults.call(this, source);
  };
}

/** The WebXR emulator, in a small office whose desk is 0.75 m high and runs from z = -0.3 to -1. */
export async function emulateXr(page, { phone = false } = {}) {
  const room = JSON.parse(fromPackage("@iwer/sem/captures/office_small.json"));
  const scripts = ["iwer/build/iwer.min.js", "@iwer/sem/build/iwer-sem.min.js"].map(fromPackage);
  await page.addInitScript(
    `${scripts.join(";\n")};(${install})(${JSON.stringify({ room, phone })})`,
  );
  // Three.js tells its developer tools of each scene, which lets a test see what is in it.
  await page.addInitScript(() => {
    window.scenes = [];
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener("observe", ({ detail }) => {
      if (detail.isScene) window.scenes.push(detail);
    });
  });
}

function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left-- > 0)
      await new Promise((next) => device.activeSession.requestAnimationFrame(next));
  }, count);
}

/** Puts the head, or the right hand's controller, at one spot and points it at another. */
export async function point(page, part, from, to) {
  const [x, y, z] = to.map((value, axis) => value - from[axis]);
  const [yaw, pitch] = [Math.atan2(-x, -z) / 2, Math.atan2(y, Math.hypot(x, z)) / 2];
  const { sin, cos } = Math;
  const turn = [
    cos(yaw) * sin(pitch),
    sin(yaw) * cos(pitch),
    -sin(yaw) * sin(pitch),
    cos(yaw) * cos(pitch),
  ];
  await page.evaluate(
    ([name, position, quaternion]) => {
      const held = name === "head" ? device : device.controllers.right;
      held.position.set(...position);
      held.quaternion.set(...quaternion);
    },
    [part, from, turn],
  );
  await frames(page);
}

/** Presses and lets go of one of the right controller's buttons. */
export async function press(page, button) {
  for (const value of [1, 0]) {
    await page.evaluate((to) => device.controllers.right.updateButtonValue(...to), [button, value]);
    await frames(page);
  }
}

export const pullTrigger = (page) => press(page, "trigger");
