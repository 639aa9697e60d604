import { type RefObject, useEffect, useState } from "react";
import { rootApi } from "../../api/http.ts";
import type { Welcome } from "../../api/protocol.ts";
import type { RoomSocket } from "../../api/roomSocket.ts";
import type { Placement } from "../../scene/pocket/desk.ts";
import type { Pocket } from "../../scene/pocket/pocket.ts";
import { isXrHidden, type XrSupport } from "../../ui/xr.ts";

async function arSupport(): Promise<XrSupport> {
  if (isXrHidden()) return "hidden";
  return (await navigator.xr?.isSessionSupported("immersive-ar").catch(() => false)) ? "yes" : "no";
}

interface Loaded {
  pocket?: Pocket;
  support?: XrSupport;
  failed?: boolean;
}

/** Fetches the board and three.js, and draws into `holder` for as long as it is in the page. */
export function usePocket(
  holder: RefObject<HTMLElement | null>,
  welcome: Welcome,
  socket: RoomSocket,
): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  const { code } = welcome;
  const { crews } = welcome.settings;
  useEffect(() => {
    let wanted = true;
    let pocket: Pocket | undefined;
    const fetched = rootApi("GET /boards/{code}", { code });
    Promise.all([import("../../scene/pocket/pocket.ts"), fetched, arSupport()])
      .then(([{ Pocket }, board, support]) => {
        if (!wanted || !holder.current) return;
        pocket = new Pocket(holder.current, board, crews, socket);
        setLoaded({ pocket, support });
      })
      .catch(() => setLoaded({ failed: true }));
    return () => {
      wanted = false;
      pocket?.close();
    };
  }, [holder, code, crews, socket]);
  return loaded;
}

/** Resolves when the pupil has left AR, and rejects if the device will not begin it. */
export async function augment(pocket: Pocket, onChange: (placement: Placement) => void) {
  const page = document.getElementById("root") as HTMLElement;
  const session = await (navigator.xr as XRSystem).requestSession("immersive-ar", {
    requiredFeatures: ["hit-test"],
    optionalFeatures: ["dom-overlay"],
    domOverlay: { root: page },
  });
  // A tap on the page's own panels must not place the board.
  const shield = (event: Event) => {
    if (event.target instanceof Element && event.target.closest("main, header, .pocket-bar")) {
      event.preventDefault();
    }
  };
  page.addEventListener("beforexrselect", shield);
  document.documentElement.dataset.ar = session.domOverlayState ? "overlay" : "panel";
  try {
    await pocket.enter(session, page, onChange);
  } catch (error) {
    void session.end();
    throw error;
  } finally {
    page.removeEventListener("beforexrselect", shield);
    delete document.documentElement.dataset.ar;
  }
}
