import { useEffect, useState } from "react";
import { api } from "../../api/http.ts";

const quietMs = 200;

interface Answer<Reply> {
  reply?: Reply;
  error?: unknown;
  /** False while it still answers an earlier body. */
  current: boolean;
}

/** What a route that stores nothing says of something being typed. It asks nothing without a body. */
export function useAnswerTo<Reply>(path: string, body: object | undefined): Answer<Reply> {
  const [state, setState] = useState<{ to?: string; reply?: Reply; error?: unknown }>({});
  const text = body && JSON.stringify(body);
  useEffect(() => {
    if (!text) return setState({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await api<Reply>("POST", path, new Blob([text])).then(
        (reply) => ({ reply }),
        (error: unknown) => ({ error }),
      );
      if (wanted) setState({ to: text, ...outcome });
    }, quietMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, text]);
  return { reply: state.reply, error: state.error, current: state.to === text };
}
