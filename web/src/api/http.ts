import { at } from "./address.ts";

/** A refusal by the server, or status 0 if it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Calls one of the teacher's routes. A file or form is sent as it is, and any other body as JSON. */
export async function api<Reply = unknown>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: Blob | object,
): Promise<Reply> {
  const raw = body instanceof Blob || body instanceof FormData;
  const response = await ask(`/api/v1${path}`, { method, body: raw ? body : JSON.stringify(body) });
  return response.json();
}

/** The file at one of the server's addresses. */
export async function download(address: string): Promise<Blob> {
  return (await ask(address)).blob();
}

// A proxy has error pages of its own.
async function messageOf(response: Response): Promise<string> {
  return (
    (await response.json().catch(() => ({}))).message ?? `${response.status} ${response.statusText}`
  );
}

/** Any of the server's addresses. It throws an `ApiError` unless all went well. */
export async function ask(address: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(at(address), request).catch((error: Error) => {
    throw new ApiError(0, error.message);
  });
  if (!response.ok) throw new ApiError(response.status, await messageOf(response));
  return response;
}
