import { type LucideIcon, Maximize, Pause, Play, SkipForward, Square } from "lucide-react";
import { useEffect, useState } from "react";
import { ApiError, api } from "../api/http.ts";
import { useStage } from "./room.ts";

type Order = "start" | "pause" | "resume" | "skip" | "end";

/** State that clears itself after a few seconds. */
function usePassing<Value>(): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    if (value === undefined) return;
    const timer = setTimeout(() => setValue(undefined), 6000);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}

/** Sends the teacher's orders for this room. `trouble` says why the last one failed. */
export function useOrder(): { order(order: Order): void; trouble?: string } {
  const { t, code } = useStage();
  const [trouble, setTrouble] = usePassing<string>();
  function order(name: Order): void {
    api("POST", `/rooms/${code}/${name}`).catch((error: unknown) => {
      const refused = error instanceof ApiError && error.status > 0;
      setTrouble(refused ? error.message : t("controls.unreachable"));
    });
  }
  return { order, trouble };
}

interface ControlProps {
  icon: LucideIcon;
  label: string;
  /** Shows the label without waiting for the pointer. */
  open?: boolean;
  onPress(): void;
}

function Control({ icon: Icon, label, open = false, onPress }: ControlProps) {
  return (
    <button type="button" aria-label={label} data-open={open} onClick={onPress}>
      <span>{label}</span>
      <Icon aria-hidden />
    </button>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

export function Controls() {
  const { t, view, canControl } = useStage();
  const { order, trouble } = useOrder();
  const [ending, setEnding] = usePassing<true>();
  const toggle = view.paused ? "resume" : "pause";
  return (
    <nav className="controls" aria-label={t("controls.label")}>
      {document.fullscreenEnabled && (
        <Control icon={Maximize} label={t("controls.fullScreen")} onPress={toggleFullScreen} />
      )}
      {canControl && view.status === "playing" && (
        <>
          <Control
            icon={view.paused ? Play : Pause}
            label={t(`controls.${toggle}`)}
            open={toggle === "resume"}
            onPress={() => order(toggle)}
          />
          <Control icon={SkipForward} label={t("controls.skip")} onPress={() => order("skip")} />
          <Control
            icon={Square}
            label={t(ending ? "controls.confirmEnd" : "controls.end")}
            open={ending}
            onPress={() => (ending ? order("end") : setEnding(true))}
          />
        </>
      )}
      {trouble && (
        <p className="panel" role="alert">
          {trouble}
        </p>
      )}
    </nav>
  );
}
