import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { classroomHost } from "./browser.ts";
import { schoolCertificate } from "./https.ts";
import { Server, scratch } from "./server.ts";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** The program behind real nginx, as deploy/ sets them up, but with the test's names and ports. */
export async function behindNginx(retune) {
  const port = await freePort();
  const url = `https://${classroomHost}:${port}/quiz`;
  const server = await Server.start(retune, { options: ["--public-url", url] });
  const { cert, key } = schoolCertificate(`DNS:${classroomHost}`);
  const recipe = readFileSync("deploy/nginx.conf", "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("server_name school.example", `server_name ${classroomHost}`)
    .replace("/etc/ssl/school/fullchain.pem", `"${cert}"`)
    .replace("/etc/ssl/school/key.pem", `"${key}"`)
    .replace("127.0.0.1:7777", `127.0.0.1:${server.port}`);
  const folder = scratch();
  const user = process.getuid() === 0 ? "user root root;" : "";
  const spools = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `${user} daemon off; master_process off; pid pid; events {} http { access_log off; ${spools.join(" ")}\n${recipe} }`,
  );
  const nginx = spawn(
    process.env.NGINX_PROGRAM,
    ["-p", folder, "-c", "nginx.conf", "-e", "stderr"],
    {
      stdio: "inherit",
    },
  );
  onTestFinished(() => void nginx.kill("SIGKILL"));
  const listening = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  };
  await expect.poll(listening).toBe(true);
  return { server, port, url, ca: readFileSync(cert) };
}
