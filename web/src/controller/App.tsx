import { Suspense, useEffect, useState } from "react";
import { at, here } from "../api/address.ts";
import { lazyIsle } from "../isles/lazy.ts";
import { CodeScreen } from "./join/CodeScreen.tsx";
import { codeInPath } from "./join/code.ts";
import { PracticeScreen } from "./join/PracticeScreen.tsx";
import { Room } from "./Room.tsx";

const Harbour = lazyIsle(() => import("../isles/frame/Harbour.tsx"));

/** The address holds the room's code, so that refresh, Back and Forward all work. */
export function App() {
  const [code, setCode] = useState(() => codeInPath(here()));
  useEffect(() => {
    const follow = () => setCode(codeInPath(here()));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const enter = (next: string) => {
    if (next !== code) history.pushState(null, "", at(next ? `/join/${next}` : "/"));
    setCode(next);
  };
  const [, page, place = ""] = here().split("/");
  if (page === "isles") {
    return (
      <Suspense>
        <Harbour place={place} />
      </Suspense>
    );
  }
  if (code) return <Room key={code} code={code} enter={enter} />;
  const Screen = here().startsWith("/practice/") ? PracticeScreen : CodeScreen;
  return <Screen enter={enter} />;
}
