import { useEffect, useEffectEvent, useState } from "react";
import { type ApiRoute, api, type Given, type Reply } from "../../api/http.ts";

const quietMs = 200;

interface Answer<Value> {
  reply?: Value;
  error?: unknown;
  /** False while it still answers an earlier body. */
  current: boolean;
}

/** What a route that stores nothing says of something being typed. Given nothing, it asks nothing. */
export function useAnswerTo<Name extends ApiRoute<"POST">>(
  name: Name,
  given: Given<Name> | undefined,
): Answer<Reply<Name>> {
  const [state, setState] = useState<{ to?: string; reply?: Reply<Name>; error?: unknown }>({});
  const text = given && JSON.stringify(given);
  const ask = useEffectEvent(async () => given && api(name, given));
  useEffect(() => {
    if (!text) return setState({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await ask().then(
        (reply) => ({ reply }),
        (error: unknown) => ({ error }),
      );
      if (wanted) setState({ to: text, ...outcome });
    }, quietMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return { reply: state.reply, error: state.error, current: state.to === text };
}
