import { useCallback, useEffect, useRef, useState } from "react";
import {
  type ApiRoute,
  addressOf,
  api,
  type Given,
  type PlainRoute,
  type Reply,
} from "../../api/http.ts";

export interface Resource<Data> {
  data?: Data;
  error?: unknown;
  reload: () => Promise<void>;
  set: (data: Data) => void;
}

/** What a GET route holds. The last good data stays while a later load fails. */
export function useResource<Name extends PlainRoute<"GET">>(name: Name): Resource<Reply<Name>>;
export function useResource<Name extends ApiRoute<"GET">>(
  name: Name,
  given: Given<Name>,
  refreshMs?: number,
): Resource<Reply<Name>>;
export function useResource(
  name: ApiRoute<"GET">,
  given: Given<ApiRoute<"GET">> = {},
  refreshMs?: number,
): Resource<unknown> {
  const [state, setState] = useState<{ data?: unknown; error?: unknown }>({});
  // A slow reply must not overwrite a newer one.
  const newest = useRef(0);
  const address = addressOf(name, given);
  // biome-ignore lint/correctness/useExhaustiveDependencies: The address stands for the route and what it is given.
  const reload = useCallback(async () => {
    const request = ++newest.current;
    const result = await api(name, given).then(
      (data) => ({ data, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (request === newest.current) setState((before) => ({ ...before, ...result }));
  }, [address]);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // The next load waits for this one, or on a busy computer each would outdate the one before.
    const load = async () => {
      await reload();
      if (wanted && refreshMs) timer = setTimeout(load, refreshMs);
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [reload, refreshMs]);
  const set = (data: unknown) => {
    newest.current++;
    setState({ data });
  };
  return { ...state, reload, set };
}
