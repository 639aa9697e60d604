// Finds the features that a stylesheet uses, as paths in MDN's data.
import { type CssNode, type Declaration, parse, walk } from "css-tree";
import { children, feature, isTooNew } from "./support.ts";

const types = children("css.types").map((type) => `css.types.${type}`);
const functions = ["css.types", ...types, "css.properties.custom-property"];
// The data has one entry for each family of units.
const families = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/,
  container_query_length_units: /^cq/,
};

function inValue(node: CssNode, property: string): string[] {
  if (node.type === "Identifier") return [`css.properties.${property}.${node.name}`];
  if (node.type === "Function") {
    return functions
      .map((group) => `${group}.${node.name}`)
      .filter(feature)
      .slice(0, 1);
  }
  if (node.type !== "Dimension") return [];
  const family = Object.entries(families).find(([, units]) => units.test(node.unit))?.[0];
  return [`css.types.length.${family ?? node.unit}`];
}

function inDeclaration({ property, value }: Declaration): string[] {
  const features = [`css.properties.${property}`];
  walk(value, (node) => void features.push(...inValue(node, property)));
  return features.filter(isTooNew);
}

/** What is asked for with `@supports`, or has a fallback earlier in its rule, does not count. */
export function styleFeatures(code: string): string[] {
  const features: string[] = [];
  walk(parse(code, { parseCustomProperty: true }), (node) => {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Atrule") features.push(`css.at-rules.${node.name}`);
    if (node.type === "Feature") features.push(`css.at-rules.media.${node.name}`);
    if (node.type === "FeatureRange") features.push("css.at-rules.media.range_syntax");
    if (node.type === "NestingSelector") features.push("css.selectors.nesting");
    if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      features.push(`css.selectors.${node.name}`);
    }
    if (node.type !== "Block") return;
    const settled = new Set<string>();
    for (const child of node.children) {
      if (child.type !== "Declaration" || settled.has(child.property)) continue;
      const wanted = inDeclaration(child);
      if (wanted.length === 0) settled.add(child.property.replace(/^-\w+-/, ""));
      features.push(...wanted);
    }
  });
  return features;
}
