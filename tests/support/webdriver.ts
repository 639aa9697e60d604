// WebKit and Firefox, driven by W3C WebDriver, since Playwright drives only builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished } from "vitest";
import { classroomHost } from "./browser.ts";
import { scratch } from "./server.ts";

// With the proxy below, these leave Firefox no way out and nothing to ask for.
const quietFirefox = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export const engines = {
  WebKit: () => ({
    driver: "WebKitWebDriver",
    options: {
      "webkitgtk:browserOptions": {
        binary: globSync("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0],
        args: ["--automation"],
      },
    },
  }),
  Firefox: () => ({
    driver: process.env.GECKODRIVER,
    options: {
      "moz:firefoxOptions": {
        binary: "/usr/lib/firefox-esr/firefox-esr",
        prefs: { ...quietFirefox, "webgl.force-enabled": true },
      },
    },
  }),
};

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A proxy that leads to the server, under the name that pupils know it by, and to nothing else. */
function onlyWayOut({ port }) {
  const isOurs = (host) => [classroomHost, "localhost"].some((name) => host === `${name}:${port}`);
  const proxy = createServer((asked, reply) => {
    const { host, pathname, search } = new URL(asked.url);
    if (!isOurs(host)) return reply.writeHead(403).end();
    const { method, headers } = asked;
    const path = pathname + search;
    const onward = request({ host: "127.0.0.1", port, path, method, headers, agent: false });
    onward.on("response", (got) => got.pipe(reply.writeHead(got.statusCode, got.rawHeaders)));
    asked.pipe(onward.on("error", () => reply.destroy()));
  });
  const tunnel = (socket, host) => {
    socket.on("error", () => {});
    if (!isOurs(host)) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const onward = connect(port, "127.0.0.1").on("error", () => socket.destroy());
    socket.pipe(onward).pipe(socket);
    return onward;
  };
  // Firefox opens a WebSocket in the first way, and WebKit in the second.
  proxy.on("connect", ({ url }, socket) => {
    if (tunnel(socket, url)) socket.write("HTTP/1.1 200 OK\r\n\r\n");
  });
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const { pathname, search } = new URL(url, "http://localhost");
    const fields = Object.entries(headers).map((field) => field.join(": "));
    const lines = [`GET ${pathname}${search} HTTP/1.1`, ...fields, "", ""];
    tunnel(socket, headers.host)?.write(lines.join("\r\n"));
  });
  onTestFinished(() => void proxy.close().closeAllConnections());
  return listen(proxy);
}

/** Starts a driver with a home of its own, and returns a way to send it commands. */
async function startDriver(program) {
  const [port, home] = [await freePort(), scratch()];
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  Object.assign(env, {
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    PULSE_SERVER: "unix:/dev/null",
    JACK_DEFAULT_SERVER: "disabled",
    // Without it, Firefox ignores the setting that stops it fetching settings.
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
  });
  const options = { env, detached: true, stdio: "ignore" };
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], options);
  const exited = once(driver, "exit");
  // The browser's processes are all in the driver's group.
  onTestFinished(async () => {
    process.kill(-driver.pid, "SIGKILL");
    await exited;
  });
  const send = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const init = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => send("GET", "/status")).toMatchObject({ ready: true });
  return send;
}

/** Opens a browser, and returns its one window as `tests/support/lesson.ts` wants it. */
export async function openEngine(name, server) {
  const { driver, options } = engines[name]();
  const address = `127.0.0.1:${await onlyWayOut(server)}`;
  const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address };
  const send = await startDriver(driver);
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { ...options, proxy } },
  });
  onTestFinished(() => send("DELETE", `/session/${sessionId}`).catch(console.warn));
  const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const element = async (value) => {
    const found = await command("element", { using: "xpath", value });
    return `element/${Object.values(found)[0]}`;
  };
  const type = async (path, text) => command(`${await element(path)}/value`, { text });
  await command("window/rect", { width: 640, height: 720 });
  return {
    goto: (url) => command("url", { url }),
    run: (script, given) =>
      command("execute/sync", {
        script: `return (${script})(arguments[0])`,
        args: [given ?? null],
      }),
    click: async (path) => command(`${await element(path)}/click`),
    type,
    upload: type,
  };
}
