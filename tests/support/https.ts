import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { scratch } from "./server.ts";

/** Asks as a device on the Wi-Fi would, by a name that is not localhost. It checks the certificate. */
export function secure(
  server,
  path,
  { method = "GET", headers = {}, body, ca, name = "localhost" } = {},
) {
  ca ??= readFileSync(join(server.data, "certificate.pem"));
  headers = { Host: `classroom.test:${server.port}`, ...headers };
  const options = { host: "127.0.0.1", port: server.port, servername: name, agent: false };
  return new Promise((resolve, reject) => {
    request({ ...options, path, method, headers, ca })
      .on("response", async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
      .on("error", reject)
      .end(body);
  });
}

export function schoolCertificate(names, days = 90) {
  const folder = scratch();
  const [cert, key] = [join(folder, "school.crt"), join(folder, "school.key")];
  const make = `req -x509 -newkey rsa:2048 -nodes -subj /CN=School -days ${days} -addext`;
  const files = ["-out", cert, "-keyout", key];
  execFileSync("openssl", [...make.split(" "), `subjectAltName=${names}`, ...files], {
    stdio: "ignore",
  });
  return { cert, key };
}
