/** A refusal by the server, or status 0 if it could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Calls one of the teacher's routes. A file is sent as it is, and any other body as JSON. */
export async function api<Reply = unknown>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: Blob | object,
): Promise<Reply> {
  const response = await fetch(`/api/v1${path}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error: Error) => {
    throw new ApiError(0, error.message);
  });
  const reply = await response.json();
  if (!response.ok) throw new ApiError(response.status, reply.message);
  return reply;
}
