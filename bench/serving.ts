// The real program on loopback, with a data folder that is thrown away unless one is given.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Serving {
  pid: number;
  origin: string;
  secret: string;
  data: string;
  request: (path: string, init?: RequestInit) => Promise<Response>;
  post: <Reply>(path: string, body?: object) => Promise<Reply>;
}

export async function withServer<Value>(
  use: (server: Serving) => Promise<Value>,
  kept?: string,
): Promise<Value> {
  const data = kept ?? mkdtempSync(join(tmpdir(), "quizisles-"));
  const program = spawn(
    "build/bin/quizisles",
    ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data, "--no-browser"],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const exited = once(program, "exit");
  try {
    const [banner] = await Promise.race([once(program.stdout, "data"), exited]);
    const origin = `${banner}`.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!origin) throw new Error("The program did not start.");
    const secret = readFileSync(join(data, "teacher-token"), "utf8");
    const request = async (path: string, init: RequestInit = {}): Promise<Response> => {
      const headers = { Authorization: `Bearer ${secret}`, ...init.headers };
      const response = await fetch(`${origin}/api/v1${path}`, { ...init, headers });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response;
    };
    const post = async <Reply>(path: string, body = {}): Promise<Reply> =>
      (await request(path, { method: "POST", body: JSON.stringify(body) })).json();
    return await use({ pid: program.pid ?? 0, origin, secret, data, request, post });
  } finally {
    program.kill();
    await exited.finally(() => kept ?? rmSync(data, { recursive: true }));
  }
}
