import { useCallback, useEffect, useRef, useState } from "react";
import { api } from "../../api/http.ts";

export interface Resource<Data> {
  data?: Data;
  error?: unknown;
  reload: () => Promise<void>;
  set: (data: Data) => void;
}

/** What a GET route holds. The last good data stays while a later load fails. */
export function useResource<Data>(path: string, refreshMs?: number): Resource<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({});
  // A slow reply must not overwrite a newer one.
  const newest = useRef(0);
  const reload = useCallback(async () => {
    const request = ++newest.current;
    const result = await api<Data>("GET", path).then(
      (data) => ({ data, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (request === newest.current) setState((before) => ({ ...before, ...result }));
  }, [path]);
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
  const set = (data: Data) => {
    newest.current++;
    setState({ data });
  };
  return { ...state, reload, set };
}
