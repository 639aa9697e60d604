import { at } from "./address.ts";
import type { Failure, Phrase } from "./protocol.ts";
import type { ApiRoutes, RootRoutes } from "./routes.ts";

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

type Routes = ApiRoutes & RootRoutes;

/** What a route needs: each {name} in its address, and any `query` and `body`. */
export type Given<Name extends keyof Routes> = Routes[Name]["given"];
export type Reply<Name extends keyof Routes> = Routes[Name]["reply"];

type JsonRoute = { [Name in keyof Routes]: Reply<Name> extends Blob ? never : Name }[keyof Routes];

/** The teacher's routes that answer in JSON, and those of them that can be given nothing. */
export type ApiRoute<Method extends string = string> = Extract<
  JsonRoute & keyof ApiRoutes,
  `${Method} ${string}`
>;
export type PlainRoute<Method extends string = string> = {
  [Name in ApiRoute<Method>]: Record<string, never> extends Given<Name> ? Name : never;
}[ApiRoute<Method>];

interface Asked {
  [part: string]: unknown;
  query?: Record<string, string | undefined>;
}

function pathOf(name: string, given: Asked): string {
  const path = name
    .replace(/^\w+ /, "")
    .replace(/\{(\w+)\}/g, (_, part) => encodeURIComponent(String(given[part])));
  const query = Object.entries(given.query ?? {}).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encodeURIComponent(value)}`,
  );
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

function requestOf(name: string, { body }: Asked) {
  const raw = body instanceof Blob || body instanceof FormData;
  return { method: name.split(" ")[0], body: raw ? body : JSON.stringify(body) };
}

/** The address of one of the teacher's routes, for `download` or, through `at`, for a link. */
export function addressOf<Name extends keyof ApiRoutes>(name: Name, given: Given<Name>): string {
  return `/api/v1${pathOf(name, given)}`;
}

/** The newest change that was asked for, until it is answered. */
let underWay: { request: string; reply: Promise<unknown> } | undefined;

/**
 * Calls one of the teacher's routes. A file or form is sent as it is, and any other body as JSON. A
 * teacher who presses again while the server is slow gets the first press's reply.
 */
export function api<Name extends PlainRoute>(name: Name): Promise<Reply<Name>>;
export function api<Name extends ApiRoute>(name: Name, given: Given<Name>): Promise<Reply<Name>>;
export async function api(name: ApiRoute, given: Given<ApiRoute> = {}): Promise<unknown> {
  const address = addressOf(name, given);
  const { method, body } = requestOf(name, given);
  const request = `${method} ${address} ${body}`;
  if (typeof body !== "object" && underWay?.request === request) return underWay.reply;
  const reply = ask(address, { method, body }).then((response) => response.json());
  if (method === "GET") return reply;
  underWay = { request, reply };
  return reply.finally(() => {
    if (underWay?.reply === reply) underWay = undefined;
  });
}

/** Calls one of the routes that lie outside /api/v1, such as signing in. */
export async function rootApi<Name extends JsonRoute & keyof RootRoutes>(
  name: Name,
  given: Given<Name>,
): Promise<Reply<Name>> {
  return (await ask(pathOf(name, given), requestOf(name, given))).json();
}

/** Sends a large file to one of the teacher's routes, and tells what share of it has gone. */
export async function upload<Name extends ApiRoute<"POST">>(
  name: Name,
  file: Blob,
  tell: (share: number) => void,
): Promise<Reply<Name>> {
  const request = new XMLHttpRequest();
  request.open("POST", at(`/api/v1${pathOf(name, {})}`));
  request.upload.onprogress = ({ loaded }) => tell(loaded / file.size);
  await new Promise((ended) => {
    request.onloadend = ended;
    request.send(file);
  });
  const { status, statusText, responseText } = request;
  if (status === 0) throw new ApiError(0, statusText);
  const response = new Response(responseText, { status, statusText });
  if (!response.ok) throw await errorOf(response);
  return response.json();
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
