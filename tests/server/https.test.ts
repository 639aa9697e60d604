import { execFileSync, spawnSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { schoolCertificate, secure } from "../support/https.ts";
import { expectPrivate, hurry, program, Server, scratch, sums } from "../support/server.ts";

async function waitingPhone(server) {
  const { headers, text } = await secure(server, "/pairing", { method: "POST" });
  const [cookie] = headers["set-cookie"];
  return { cookie, code: JSON.parse(text).code, headers: { Cookie: cookie.split(";")[0] } };
}

test("the program makes a certificate, keeps it, and renews it before it runs out", async () => {
  const server = await Server.start();
  const file = join(server.data, "certificate.pem");
  expect((await secure(server, "/healthz")).text).toBe("ok\n");
  expectPrivate(file);
  const made = readFileSync(file, "utf8");
  expect(new X509Certificate(made).ca).toBe(false);
  await server.kill();
  await server.launch();
  expect(readFileSync(file, "utf8")).toBe(made);

  await server.kill();
  const { cert, key } = schoolCertificate("DNS:localhost", 3);
  writeFileSync(file, readFileSync(key) + readFileSync(cert));
  await server.launch();
  const { validToDate } = new X509Certificate(readFileSync(file));
  expect(validToDate - Date.now()).toBeGreaterThan(700 * 86_400_000);
  expect((await secure(server, "/healthz")).status).toBe(200);
});

test("over HTTPS the teacher's routes work from any host, but from no other site", async () => {
  const server = await Server.start();
  const headers = { Authorization: `Bearer ${server.secret}` };
  const body = JSON.stringify(sums(500));
  const path = "/api/v1/config/confirm-questions";
  expect((await secure(server, path, { method: "POST", headers, body })).status).toBe(200);
  expect((await secure(server, path, { method: "POST", body })).status).toBe(401);
  for (const Origin of ["https://other.test", `http://classroom.test:${server.port}`]) {
    const { status } = await secure(server, "/api/v1/rooms", { headers: { ...headers, Origin } });
    expect(status).toBe(403);
  }
  const signedIn = await secure(server, `/teacher?token=${server.secret}`);
  expect(signedIn.headers["set-cookie"][0]).toMatch(
    /^__Secure-.*HttpOnly; SameSite=Strict; Secure$/,
  );
});

test("only the phone whose code the teacher types is paired, until it is forgotten", async () => {
  const server = await Server.start();
  const [pupils, teachers] = [await waitingPhone(server), await waitingPhone(server)];
  const status = async ({ headers }) => (await secure(server, "/api/v1/rooms", { headers })).status;
  expect(teachers.cookie).not.toContain(server.secret);
  expect(await status(teachers)).toBe(401);
  await expect(server.post("/phones", { code: "AAAAA" })).rejects.toThrow("No phone is showing");
  await server.post("/phones", { code: ` ${teachers.code.toLowerCase()}` });
  await server.kill();
  await server.launch();
  expect([await status(teachers), await status(pupils)]).toEqual([200, 401]);

  // Its token is no use in the clear, and is not what the data folder holds.
  const inClear = await fetch(`${server.origin}/api/v1/rooms`, { headers: teachers.headers });
  expect(inClear.status).toBe(401);
  expect((await fetch(`${server.origin}/pairing`, { method: "POST" })).status).toBe(403);
  const token = teachers.headers.Cookie.split("=")[1];
  expect(readFileSync(join(server.data, "phones.json"), "utf8")).not.toContain(token);

  expect(await server.call("DELETE", "/phones")).toMatchObject({ paired: 0 });
  expect(await status(teachers)).toBe(401);
});

test("a school's certificate, as Windows saves it, gives pupils an address with no warning", async () => {
  const { cert, key } = schoolCertificate("DNS:quiz.school.test");
  const ca = readFileSync(cert, "utf8");
  writeFileSync(cert, `\uFEFF${ca.replaceAll("\n", "\r\n")}`);
  const server = await Server.start(hurry, { options: ["--cert", cert, "--key", key] });
  expect((await secure(server, "/healthz", { ca, name: "quiz.school.test" })).status).toBe(200);
  const { joinUrl, code } = await server.post("/rooms");
  expect(joinUrl).toBe(`https://quiz.school.test:${server.port}/join/${code}`);
  expect(await server.get("/phones")).toMatchObject({ warns: false });
});

test("a certificate that cannot be used is refused by its fault", () => {
  const one = schoolCertificate("DNS:quiz.school.test");
  const wild = schoolCertificate("DNS:school.test,DNS:*.school.test");
  const [binary, locked] = [`${one.cert}.der`, `${one.key}.locked`];
  writeFileSync(binary, new X509Certificate(readFileSync(one.cert)).raw);
  execFileSync("openssl", [
    "pkey",
    "-in",
    one.key,
    "-aes128",
    "-passout",
    "pass:word",
    "-out",
    locked,
  ]);
  for (const [options, fault] of [
    [["--cert", binary, "--key", one.key], "must be PEM text"],
    [["--cert", one.cert], "key is missing"],
    [["--cert", one.cert, "--key", wild.key], "does not belong"],
    [["--cert", one.cert, "--key", locked], "has a password"],
    [["--cert", wild.cert, "--key", wild.key], "--name"],
    [["--cert", `${one.cert}.gone`], "Cannot read"],
  ]) {
    const serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", scratch(), ...options];
    const { status, stderr } = spawnSync(program, serve, { encoding: "utf8", timeout: 20_000 });
    expect([status, stderr]).toEqual([1, expect.stringContaining(fault)]);
  }
});
