import { Suspense } from "react";
import { lazyPart } from "../../ui/lazy.ts";
import type { Props } from "./MapDrawing.tsx";

const MapDrawing = lazyPart(() => import("./MapDrawing.tsx").then((all) => [all.MapDrawing, {}]));

/** The part of the board that a choice is about. The buttons below it say the same in words. */
export function SmallMap(props: Props) {
  return (
    <div className="small-map">
      <Suspense>
        <MapDrawing {...props} />
      </Suspense>
    </div>
  );
}
