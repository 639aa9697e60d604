import { useEffect, useEffectEvent, useRef, useState } from "react";
import { at } from "../../api/address.ts";
import { type ApiRoute, addressOf, api, type Given } from "../../api/http.ts";
import { useComplain } from "./Toaster.tsx";

const undoMs = 10_000;

/**
 * Erasing is for good, so it waits a while for the teacher to undo it. Leaving the page ends the
 * wait, so that whatever was said to be going always goes.
 */
export function useErasing<Name extends ApiRoute<"DELETE">>(
  name: Name,
  given: Given<Name>,
  erased: () => Promise<void>,
): [boolean, (erasing: boolean) => void] {
  const complain = useComplain();
  const [erasing, setErasing] = useState(false);
  const address = addressOf(name, given);
  const due = useRef(false);
  const mark = (wanted: boolean) => {
    due.current = wanted;
    setErasing(wanted);
  };
  const erase = useEffectEvent(() => {
    if (!due.current) return;
    due.current = false;
    void api(name, given)
      .then(erased, complain)
      .then(() => setErasing(false));
  });
  useEffect(() => {
    if (!erasing) return;
    const timer = setTimeout(erase, undoMs);
    // Only a keepalive request outlives its tab.
    const closing = () => {
      if (due.current) void fetch(at(address), { method: "DELETE", keepalive: true });
      due.current = false;
      setErasing(false);
    };
    addEventListener("pagehide", closing);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", closing);
      erase();
    };
  }, [erasing, address]);
  return [erasing, mark];
}
