import { at } from "./address.ts";
import type { Failure, Phrase } from "./protocol.ts";

/** A refusal by the server, or status 0 if it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly messagePhrase?: Phrase,
  ) {
    super(message);
  }
}

/** The newest change that was asked for, until it is answered. */
let underWay: { request: string; reply: Promise<unknown> } | undefined;

/**
 * Calls one of the teacher's routes. A file or form is sent as it is, and any other body as JSON. A
 * teacher who presses again while the server is slow gets the first press's reply.
 */
export async function api<Reply = unknown>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: Blob | object,
): Promise<Reply> {
  const raw = body instanceof Blob || body instanceof FormData;
  const sent = raw ? body : JSON.stringify(body);
  const request = `${method} ${path} ${sent}`;
  if (!raw && underWay?.request === request) return underWay.reply as Promise<Reply>;
  const reply = ask(`/api/v1${path}`, { method, body: sent }).then((response) => response.json());
  if (method === "GET") return reply;
  underWay = { request, reply };
  return reply.finally(() => {
    if (underWay?.reply === reply) underWay = undefined;
  });
}

/** The file at one of the server's addresses. */
export async function download(address: string): Promise<Blob> {
  return (await ask(address)).blob();
}

// A proxy has error pages of its own.
async function errorOf(response: Response): Promise<ApiError> {
  const { status, statusText } = response;
  const { message, messagePhrase }: Partial<Failure> = await response.json().catch(() => ({}));
  return new ApiError(status, message ?? `${status} ${statusText}`, messagePhrase);
}

/** Any of the server's addresses. It throws an `ApiError` unless all went well. */
export async function ask(address: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(at(address), request).catch((error: Error) => {
    throw new ApiError(0, error.message);
  });
  if (!response.ok) throw await errorOf(response);
  return response;
}
