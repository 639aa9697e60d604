// The oldest browsers cannot be run here, so Chromium stands in, with what they lack taken away.
import { oldest, oldestForDashboard } from "../../scripts/browsers/oldest.ts";
import { children, lacking } from "../../scripts/browsers/support.ts";
import { devices } from "./browser.ts";

const iPadOs15 =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_6) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.0 Safari/605.1.15";

/** Each global and member that any of these browsers lacks, as its owner's name and its own. */
function newerThan(floor) {
  return ["javascript.builtins", "api"].flatMap((group) =>
    children(group).flatMap((owner) => {
      const isNew = (...names) => lacking([group, ...names].join("."), floor).length > 0;
      const members = children(`${group}.${owner}`).filter((name) => isNew(owner, name));
      const named = members.map((name) => [owner, name]);
      return isNew(owner) ? [...named, ["Window", owner]] : named;
    }),
  );
}

/** Runs in a page or a worker. */
function takeAway(features) {
  const owners = {
    Window: { prototype: globalThis },
    TypedArray: Object.getPrototypeOf(Int8Array),
  };
  for (const [name, member] of features) {
    const owner = owners[name] ?? globalThis[name];
    Reflect.deleteProperty(Object(owner), member.replace(/_static$/, ""));
    Reflect.deleteProperty(Object(owner?.prototype), member);
  }
}

/** A page that calls itself an iPad of 2021, and lacks all that any of the oldest browsers does. */
export async function oldDevice(server, place) {
  const open = await devices(server);
  const page = await open("laptop", { viewport: { width: 640, height: 600 }, userAgent: iPadOs15 });
  const features = newerThan(place === "dashboard" ? oldestForDashboard : oldest);
  const script = `(${takeAway})(${JSON.stringify(features)});`;
  await page.addInitScript(script);
  await page.context().route(/\/assets\/pdfWorker-.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: script + (await response.text()) });
  });
  return page;
}

/** The page as `lesson.ts` wants it. */
export function asWindow(page) {
  const first = (path) => page.locator(`xpath=${path}`).first();
  return {
    goto: (url) => page.goto(url),
    run: (script, given) => page.evaluate(script, given),
    click: (path) => first(path).click({ force: true, timeout: 5000 }),
    type: (path, text) => first(path).fill(text),
    upload: (path, file) => first(path).setInputFiles(file),
  };
}
