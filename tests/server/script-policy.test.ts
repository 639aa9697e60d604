import { expect, test } from "vitest";
import { Server } from "../support/server.ts";

const apple = (system, rest) =>
  `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) ${rest}`;
const chrome = (system, version, before = "") =>
  `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) ${before}Chrome/${version}.0.0.0 Safari/537.36`;
const mac = "Macintosh; Intel Mac OS X 10_15_7";

const old = [
  apple(mac, "Version/15.6.1 Safari/605.1.15"),
  apple("iPad; CPU OS 15_3 like Mac OS X", "CriOS/120.0.6099.119 Mobile/15E148 Safari/604.1"),
  apple("iPhone; CPU iPhone OS 15_8 like Mac OS X", "Mobile/15E148"),
  chrome("X11; CrOS x86_64 14268.67.0", 96),
];
const others = [
  apple(mac, "Version/16.0 Safari/605.1.15"),
  apple("iPad; CPU OS 17_4 like Mac OS X", "CriOS/120.0.6099.119 Mobile/15E148 Safari/604.1"),
  chrome("X11; CrOS x86_64 14324.62.0", 97),
  chrome("Linux; Android 13; wv", 130, "Version/4.0 "),
  "Mozilla/5.0 (X11; Linux x86_64; rv:98.0) Gecko/20100101 Firefox/98.0",
  "Chrome/",
  "Chrome/99999999999999999999",
  "",
];

test("only a browser that has no other way to run WebAssembly is allowed eval", async () => {
  const server = await Server.start();
  for (const agent of [...old, ...others]) {
    const { headers } = await fetch(`${server.origin}/join`, { headers: { "User-Agent": agent } });
    const allowed = old.includes(agent) ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
    const rules = headers.get("content-security-policy").split("; ");
    expect(rules, agent).toContain(`script-src 'self' ${allowed}`);
    expect(rules).toContain("default-src 'self'");
  }
});
