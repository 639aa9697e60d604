import { useEffect, useState } from "react";
import type { Isle } from "../../api/protocol.ts";
import { addTexts } from "../../ui/language.ts";
import type { IsleModule } from "./isle.ts";
import { CannotRun, Loader, type Progress } from "./loader.ts";

const modules = {
  duel: () => import("../duel/index.tsx"),
  flood: () => import("../flood/index.tsx"),
  trials: () => import("../trials/index.tsx"),
};

export interface Opened {
  module: IsleModule;
  loaded: unknown;
}

export interface Opening extends Progress {
  parts: number;
  opened?: Opened;
  failed?: "link" | "browser";
}

const unopened: Opening = { partsDone: 0, share: 0, name: "isles:loading.code", parts: 4 };

/** Fetches an isle's code, and then all that it asks for. */
export function useIsle(isle: Isle, seed?: number): Opening {
  const [opening, setOpening] = useState(unopened);
  useEffect(() => {
    let wanted = true;
    const tell = (news: Partial<Opening>) => wanted && setOpening((was) => ({ ...was, ...news }));
    const open = async () => {
      const loader = new Loader(tell);
      const module = await loader.part(unopened.name, async (report) => {
        const { default: fetched } = await modules[isle]();
        report(0.8);
        await addTexts(fetched.texts);
        return fetched as unknown as IsleModule;
      });
      tell({ parts: module.parts + 1 });
      tell({ opened: { module, loaded: await module.load(loader, seed) } });
    };
    open().catch((error: unknown) => {
      console.warn(error);
      tell({ failed: error instanceof CannotRun ? "browser" : "link" });
    });
    return () => {
      wanted = false;
    };
  }, [isle, seed]);
  return opening;
}
