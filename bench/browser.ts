// Chromium for benchmarks and screenshots. It can reach nothing but loopback.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path =
    process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!path) throw new Error("Put chromium on PATH, or set CHROMIUM to its path.");
  return path;
}

export async function withBrowser<Value>(
  use: (browser: Browser) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
    ],
  });
  return use(browser).finally(() => browser.close());
}
