import { useEffect, useEffectEvent, useRef, useState } from "react";
import { at } from "../../api/address.ts";
import { api } from "../../api/http.ts";
import { useComplain } from "./Toaster.tsx";

const undoMs = 10_000;

/**
 * Erasing is for good, so it waits a while for the teacher to undo it. Leaving the page ends the
 * wait, so that whatever was said to be going always goes.
 */
export function useErasing(
  path: string,
  erased: () => Promise<void>,
): [boolean, (erasing: boolean) => void] {
  const complain = useComplain();
  const [erasing, setErasing] = useState(false);
  const due = useRef(false);
  const mark = (wanted: boolean) => {
    due.current = wanted;
    setErasing(wanted);
  };
  const erase = useEffectEvent(() => {
    if (!due.current) return;
    due.current = false;
    void api("DELETE", path)
      .then(erased, complain)
      .then(() => setErasing(false));
  });
  useEffect(() => {
    if (!erasing) return;
    const timer = setTimeout(erase, undoMs);
    // Only a keepalive request outlives its tab.
    const closing = () => {
      if (due.current) void fetch(at(`/api/v1${path}`), { method: "DELETE", keepalive: true });
      due.current = false;
      setErasing(false);
    };
    addEventListener("pagehide", closing);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", closing);
      erase();
    };
  }, [erasing, path]);
  return [erasing, mark];
}
