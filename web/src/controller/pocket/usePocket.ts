import { type RefObject, useEffect, useState } from "react";
import type { Connection } from "../../api/connection.ts";
import { ask } from "../../api/http.ts";
import type { Board, Welcome } from "../../api/protocol.ts";
import type { Placement } from "../../scene/pocket/desk.ts";
import type { Pocket } from "../../scene/pocket/pocket.ts";

/** Whether this device has AR. Over plain HTTP a browser does not tell, so it is "hidden". */
export type ArSupport = "yes" | "no" | "hidden";

async function arSupport(): Promise<ArSupport> {
  // No browser on an iPhone or an iPad has WebXR, so those pupils are spared the warning.
  if (!isSecureContext) return navigator.vendor.startsWith("Apple") ? "no" : "hidden";
  return (await navigator.xr?.isSessionSupported("immersive-ar").catch(() => false)) ? "yes" : "no";
}

interface Loaded {
  pocket?: Pocket;
  support?: ArSupport;
  failed?: boolean;
}

/** Fetches the board and three.js, and draws into `holder` for as long as it is in the page. */
export function usePocket(
  holder: RefObject<HTMLElement | null>,
  welcome: Welcome,
  connection: Connection,
): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  const { code } = welcome;
  const { crews } = welcome.settings;
  useEffect(() => {
    let wanted = true;
    let pocket: Pocket | undefined;
    const fetched = ask(`/boards/${code}`).then((response): Promise<Board> => response.json());
    Promise.all([import("../../scene/pocket/pocket.ts"), fetched, arSupport()])
      .then(([{ Pocket }, board, support]) => {
        if (!wanted || !holder.current) return;
        pocket = new Pocket(holder.current, board, crews, connection);
        setLoaded({ pocket, support });
      })
      .catch(() => setLoaded({ failed: true }));
    return () => {
      wanted = false;
      pocket?.close();
    };
  }, [holder, code, crews, connection]);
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
