import { useEffect, useState } from "react";
import { isXrHidden, type XrSupport } from "../../ui/xr.ts";
import type { Screen } from "../frame/screen.ts";
import type { Bout } from "./bout.ts";
import type { DuelScene } from "./scene.ts";
import { Headset } from "./vr.ts";

export interface Drawing {
  screen: Screen;
  scene: DuelScene;
}

export interface Vr {
  support: XrSupport;
  worn: boolean;
  refused: boolean;
  /** `again` starts a duel, and is left out in a break. */
  wear(again?: () => void): void;
}

export function useVr(drawing: Drawing | undefined, bout: Bout): Vr {
  const [supported, setSupported] = useState(false);
  const [state, setState] = useState<"off" | "worn" | "refused">("off");
  useEffect(() => {
    navigator.xr?.isSessionSupported("immersive-vr").then(setSupported, console.warn);
  }, []);
  const wear = async (again?: () => void) => {
    if (!drawing) return;
    const { screen, scene } = drawing;
    const headset = new Headset(screen.renderer, bout, again);
    const stopFeeling = bout.hear((happening) => headset.feel(happening));
    const onWorn = () => {
      scene.headset = headset;
      scene.scene.add(headset.root);
      setState("worn");
      again?.();
    };
    setState(
      await headset.wear(onWorn).then(
        () => "off" as const,
        () => "refused" as const,
      ),
    );
    headset.root.removeFromParent();
    stopFeeling();
  };
  const support = !drawing ? "no" : supported ? "yes" : isXrHidden() ? "hidden" : "no";
  return { support, worn: state === "worn", refused: state === "refused", wear };
}
