// Finds the features that a script uses, as paths in MDN's data.
import { type ESTree, parseSync, Visitor } from "vite";
import { children, feature, isTooNew } from "./support.ts";

const builtins = "javascript.builtins";
const patterns = "javascript.regular_expressions";
const globalObjects = ["window", "self", "globalThis"];
const instances: Record<string, string> = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  performance: "Performance",
};

/** For each name of a member, everything under `group` that has one. */
function ownersIn(group: string): Map<string, string[]> {
  const owners = new Map<string, string[]>();
  for (const owner of children(group)) {
    for (const name of children(`${group}.${owner}`)) {
      owners.set(name, [...(owners.get(name) ?? []), `${group}.${owner}.${name}`]);
    }
  }
  return owners;
}
const [builtinOwners, apiOwners] = [ownersIn(builtins), ownersIn("api")];

const globalNamed = (name: string) =>
  [`${builtins}.${name}`, `api.${name}`, `api.Window.${name}`].filter(feature).slice(0, 1);

const staticNamed = (owner: string, name: string) =>
  globalObjects.includes(owner)
    ? globalNamed(name)
    : [
        `${builtins}.${owner}.${name}`,
        `api.${owner}.${name}_static`,
        ...(owner === "WebAssembly" ? [`webassembly.api.${name}_static`] : []),
        `api.${instances[owner]}.${name}`,
      ].filter(feature);

/** The bundler lowers all other syntax. A new pattern it only moves into a call of RegExp. */
function inPattern(pattern: string, flags: string): string[] {
  return [
    ...(/\(\?<[=!]/.test(pattern) ? [`${patterns}.lookbehind_assertion`] : []),
    ...(/\(\?[ims-]+:/.test(pattern) ? [`${patterns}.modifier`] : []),
    ...(flags.includes("v") ? [`${builtins}.RegExp.unicodeSets`] : []),
    ...(flags.includes("d") ? [`${builtins}.RegExp.hasIndices`] : []),
  ];
}

export interface Script {
  features: string[];
  /** The methods that it calls, on objects whose type cannot be told. */
  called: Set<string>;
  /** The members that it gives to objects of its own. */
  defined: Set<string>;
}

export function readScript(code: string): Script {
  const features: string[] = [];
  const [called, defined] = [new Set<string>(), new Set<string>()];
  const [used, declared] = [new Set<string>(), new Set<string>()];
  const nameOf = (node?: object | null) => (node && "name" in node ? `${node.name}` : "");
  const textOf = (node?: { start: number; end: number }) =>
    node && /^["'`]/.test(code.charAt(node.start)) ? code.slice(node.start, node.end) : "";
  const declare = ({ id, params = [] }: { id: object | null; params?: object[] }) => {
    for (const each of [id, ...params]) declared.add(nameOf(each));
  };
  const define = ({ key }: { key: object }) => void defined.add(nameOf(key));
  const call = (node: ESTree.CallExpression | ESTree.NewExpression) => {
    const { callee, arguments: given } = node;
    used.add(nameOf(callee));
    if (nameOf(callee) === "RegExp")
      features.push(...inPattern(textOf(given[0]), textOf(given[1])));
    // This is what the bundler makes of a class's field.
    if (nameOf(callee) === "_defineProperty") defined.add(textOf(given[1]).slice(1, -1));
    if (callee.type !== "MemberExpression" || callee.computed) return;
    const name = nameOf(callee.property);
    if (staticNamed(nameOf(callee.object), name).length === 0) called.add(name);
  };
  const { program, errors } = parseSync("script.js", code);
  if (program.body.length === 0 && errors[0]) throw new Error(errors[0].message);
  new Visitor({
    // A style that a script sets, as in <g style={{ scale }}>.
    "Property:exit"({ key, value }) {
      if (nameOf(key) !== "style" || value.type !== "ObjectExpression") return;
      for (const each of value.properties) {
        const name = "key" in each ? nameOf(each.key) : "";
        features.push(`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
      }
    },
    CallExpression: call,
    NewExpression: call,
    MemberExpression({ object, property, computed }) {
      used.add(nameOf(object));
      if (!computed) features.push(...staticNamed(nameOf(object), nameOf(property)));
    },
    BinaryExpression({ operator, right }) {
      if (operator === "instanceof") used.add(nameOf(right));
    },
    Literal(node) {
      if ("regex" in node) features.push(...inPattern(node.regex.pattern, node.regex.flags));
    },
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression") defined.add(nameOf(left.property));
    },
    VariableDeclarator: declare,
    FunctionDeclaration: declare,
    FunctionExpression: declare,
    ArrowFunctionExpression: declare,
    ObjectPattern({ properties }) {
      for (const each of properties) declared.add(nameOf("value" in each ? each.value : each));
    },
    ClassDeclaration: declare,
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
  }).visit(program);
  const globals = [...used].filter((name) => !declared.has(name)).flatMap(globalNamed);
  return { features: [...features, ...globals], called, defined };
}

/**
 * A method is known only by its name, so it counts when all that have one by that name are too new.
 * The browser's thousands of names do not count where a script has a member of its own by that name.
 */
export function methodsOf({ called }: Script, defined: Set<string>): string[] {
  return [...called].flatMap((name) => {
    const [builtin = [], api = []] = [builtinOwners.get(name), apiOwners.get(name)];
    if (![...builtin, ...api].every(isTooNew)) return [];
    return (builtin.length > 0 || defined.has(name) ? builtin : api).slice(0, 1);
  });
}
