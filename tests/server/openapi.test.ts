import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { keptPng } from "../support/files.ts";
import { Server, sums } from "../support/server.ts";

const file = JSON.parse(readFileSync("docs/openapi.json", "utf8"));
const root = "/api/v1";

const operations = Object.entries(file.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, it]) => ({ ...it, path, method: method.toUpperCase() })),
);

function resolved(part) {
  const way = part.$ref?.split("/").slice(1);
  return way ? way.reduce((at, name) => at[name], file) : part;
}

const types = {
  boolean: (value) => typeof value === "boolean",
  integer: Number.isInteger,
  number: Number.isFinite,
  string: (value) => typeof value === "string",
  null: (value) => value === null,
  array: Array.isArray,
  object: (value) => value?.constructor === Object,
};

/** Where a value departs from its schema. A field that the schema lacks is a fault too. */
function faults(value, given, place = "") {
  const { type, oneOf, anyOf = oneOf, items, properties, required = [], ...rest } = resolved(given);
  if (anyOf) return anyOf.some((one) => faults(value, one).length === 0) ? [] : [place];
  if (rest.const) return value === rest.const ? [] : [place];
  if (!types[type](value) || rest.enum?.includes(value) === false) return [place];
  if (items) return value.flatMap((item, at) => faults(item, items, `${place}/${at}`));
  if (!properties) return [];
  return [...new Set([...required, ...Object.keys(value)])].flatMap((name) =>
    properties[name] ? faults(value[name], properties[name], `${place}/${name}`) : [name],
  );
}

/** Calls a route by its name, and holds what is sent and what comes back to the file. */
async function call(server, name, { status = 200, body, ...parts } = {}) {
  const [method, path] = name.split(" ");
  const { requestBody, responses } = file.paths[root + path][method.toLowerCase()];
  const taken = requestBody?.content["application/json"]?.schema;
  if (taken && body) expect(faults(body, taken), `the body of ${name}`).toEqual([]);
  const address = path.replace(/\{(\w+)\}/g, (_, part) => parts[part]);
  const response = await server.request(method, address, body);
  expect(response.status, name).toBe(status);
  const { content } = resolved(responses[status] ?? responses["4XX"]);
  const type = response.headers.get("content-type");
  const { schema } = content[type] ?? content[type.replace(/\/.*/, "/*")] ?? content["*/*"];
  if (!schema) return response.arrayBuffer();
  const reply = await response.json();
  expect(faults(reply, schema), `the reply to ${name}`).toEqual([]);
  return reply;
}

test("the check finds a missing, an unknown and a mistyped field", () => {
  const schema = { $ref: "#/components/schemas/ClassList" };
  const classes = [{ id: "1", pupils: 2, colour: "red" }];
  expect(faults({ classes }, schema)).toEqual(["/classes/0/id", "/classes/0/name", "colour"]);
});

test("a lesson's requests and replies are as the OpenAPI file says", async () => {
  const server = await Server.start();
  const ask = (name, given) => call(server, name, given);
  const png = Buffer.from(keptPng().split(",")[1], "base64");
  await ask("POST /pictures", { body: png });
  const made = await ask("POST /classes", { body: { name: "5B", names: "Bo\nCy" } });
  const set = await ask("POST /sets", { body: { title: "Sums", questions: sums(20) } });
  await ask("POST /sets/{id}/practice", { id: set.id });
  await ask("POST /config/choose-set", { body: { id: set.id } });
  await ask("POST /config/set-config", { body: { pace: "turns", classId: null, boardNumber: 9 } });
  await ask("POST /questions/faults", { body: [{ ...sums(1)[0], text: "" }] });
  await ask("POST /harbours/{classId}", { classId: made.id, body: { open: ["trials"] } });
  await ask("POST /teachers", { body: { name: "Ms Lee" } });
  const { backups } = await ask("POST /backups");
  const { code } = await ask("POST /rooms");
  await Client.join(server, code, "Bo");
  await ask("POST /rooms/{code}/orders", { code, body: { type: "lock", locked: true } });
  await ask("POST /rooms/{code}/start", { code });
  await ask("GET /rooms/{code}", { code: "NOSUCH", status: 404 });

  const ids = { sets: set.id, classes: made.id, pupils: made.pupils[0].id };
  const parts = { code, classId: made.id, name: backups[0].name, format: "csv" };
  const needsMore = /\/ai\/(generate|jobs\/)|-image$/;
  const readable = operations.filter(
    ({ method, path }) => method === "GET" && path.startsWith(root) && !needsMore.test(path),
  );
  expect(readable.length).toBeGreaterThan(30);
  for (const { path } of readable) {
    await ask(`GET ${path.slice(root.length)}`, { ...parts, id: ids[path.split("/")[3]] });
  }
});

test("each route turns away those whom the file says it does", async () => {
  const server = await Server.start();
  const colleague = await server.addTeacher("Ms Lee");
  const guarded = operations.filter(({ security }) => !security);
  expect(guarded.length).toBeGreaterThan(90);
  for (const { method, path, description } of guarded) {
    const address = server.origin + path.replace(/\{\w+\}/g, "1");
    expect((await fetch(address, { method })).status, `${method} ${path}`).toBe(401);
    if (!description?.includes("first teacher")) continue;
    const { status } = await fetch(address, { method, headers: { Cookie: colleague.cookie } });
    expect(status, `${method} ${path}`).toBe(403);
  }
});
