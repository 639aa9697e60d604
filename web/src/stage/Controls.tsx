import {
  Ban,
  BellPlus,
  ClockPlus,
  Eye,
  EyeOff,
  type LucideIcon,
  Maximize,
  Pause,
  Play,
  SkipForward,
  Square,
} from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { useOrders, usePassing } from "./orders.ts";
import { useStage } from "./room.ts";
import { VoidList } from "./VoidList.tsx";

interface ControlProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  name: string;
  /** Shows the label without waiting for the pointer. */
  open?: boolean;
}

function Control({ icon: Icon, name, open = false, ...button }: ControlProps) {
  const label = useStage().t(`controls.${name}`);
  return (
    <button type="button" className="control" aria-label={label} data-open={open} {...button}>
      <span>{label}</span>
      <Icon aria-hidden />
    </button>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

function VoidControl() {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  return (
    <>
      <Control
        ref={button}
        icon={Ban}
        name="void"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && <VoidList onClose={close} />}
    </>
  );
}

function GameControls() {
  const { view } = useStage();
  const { order } = useOrders();
  const [ending, setEnding] = usePassing<true>();
  const toggle = view.paused ? "resume" : "pause";
  const quiz = view.quiz?.step === "revealed" ? undefined : view.quiz;
  // A paused view hides what is open, so the server is left to say if nothing is.
  const timed = view.paused ?? (view.sprint ?? view.poll ?? view.ballot ?? quiz)?.timer;
  return (
    <>
      <Control
        icon={view.paused ? Play : Pause}
        name={toggle}
        open={toggle === "resume"}
        onClick={() => order(toggle)}
      />
      <Control
        icon={ClockPlus}
        name="addTime"
        aria-disabled={!timed}
        onClick={() => timed && order("add-time")}
      />
      {view.bell && (
        <Control icon={BellPlus} name="delayBell" onClick={() => order("delay-bell")} />
      )}
      <VoidControl />
      <Control
        icon={SkipForward}
        name="skip"
        aria-disabled={view.paused !== undefined}
        onClick={() => view.paused || order("skip")}
      />
      <Control
        icon={Square}
        name={ending ? "confirmEnd" : "end"}
        open={ending}
        onClick={() => (ending ? order("end") : setEnding(true))}
      />
    </>
  );
}

export function Controls({ blank, onBlank }: { blank: boolean; onBlank(blank: boolean): void }) {
  const { t, view, canControl } = useStage();
  const { trouble } = useOrders();
  return (
    <nav className="controls" aria-label={t("controls.label")}>
      {document.fullscreenEnabled && (
        <Control icon={Maximize} name="fullScreen" onClick={toggleFullScreen} />
      )}
      {canControl && (
        <Control
          icon={blank ? Eye : EyeOff}
          name={blank ? "unblank" : "blank"}
          open={blank}
          onClick={() => onBlank(!blank)}
        />
      )}
      {canControl && view.status === "playing" && <GameControls />}
      {trouble && (
        <p className="panel trouble" role="alert">
          {trouble}
        </p>
      )}
    </nav>
  );
}
