import { expect, test } from "vitest";
import { allowed } from "../../scripts/browsers/allowed.ts";
import { methodsOf, readScript } from "../../scripts/browsers/script-features.ts";
import { styleFeatures } from "../../scripts/browsers/style-features.ts";
import { isTooNew } from "../../scripts/browsers/support.ts";

const refused = (source, features) =>
  features.filter((path) => isTooNew(path) && !allowed(source, path)).join();

test.each([
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["list.toSorted()", "Array.toSorted"],
  ["list?.findLast(isOdd)", "Array.findLast"],
  ["structuredClone(list)", "structuredClone"],
  ["window.requestIdleCallback(work)", "requestIdleCallback"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["form.requestSubmit()", "requestSubmit"],
  ["/(?<!a)b/.test(text)", "lookbehind"],
  ['new RegExp("(?<=a)b")', "lookbehind"],
  ['jsx("g", { style: { translate: "1px" } })', "css.properties.translate"],
  ["list.flat().at(-1); text.replaceAll('a', 'b'); (({ restore }) => restore())(it)", ""],
])("the script %s is refused for %j", (code, feature) => {
  const script = readScript(code);
  const found = refused("a-library", [...script.features, ...methodsOf(script, script.defined)]);
  expect(found).toMatch(feature || /^$/);
});

test.each([
  ["a:has(b) { color: red }", "selectors.has"],
  ["@keyframes a { to { scale: 2 } }", "properties.scale"],
  ["a { height: 100dvh }", "viewport_percentage_units_dynamic"],
  ["a { --tint: color-mix(in srgb, red, blue) }", "color-mix"],
  ["a { overflow: clip }", "overflow.clip"],
  ["@container (min-width: 1px) { a { color: red } }", "at-rules.container"],
  ["a { height: 100vh; height: 100dvh } @supports (scale: 1) { a { scale: 1 } }", ""],
])("the style %s is refused for %j", (code, feature) => {
  expect(refused("a.css", styleFeatures(code))).toMatch(feature || /^$/);
});
