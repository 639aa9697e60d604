import {
  Ban,
  BellPlus,
  ClockPlus,
  DoorOpen,
  Eye,
  EyeOff,
  Maximize,
  Pause,
  Play,
  SkipForward,
  Square,
} from "lucide-react";
import { useOrders, usePassing } from "../data/orders.ts";
import { useStage } from "../data/room.ts";
import { Control, Drawer } from "./Control.tsx";
import { GuestList } from "./GuestList.tsx";
import { SoundControls } from "./SoundControls.tsx";
import { VoidList } from "./VoidList.tsx";

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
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
      {view.guestsWaiting && (
        <Drawer icon={DoorOpen} name="guests" open>
          {(close) => <GuestList key={view.guestsWaiting} onClose={close} />}
        </Drawer>
      )}
      <Drawer icon={Ban} name="void">
        {(close) => <VoidList onClose={close} />}
      </Drawer>
      {(!view.led || !view.quiz) && (
        <Control
          icon={SkipForward}
          name="skip"
          aria-disabled={view.paused !== undefined}
          onClick={() => view.paused || order(view.led && !view.isle ? "next" : "skip")}
        />
      )}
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
      <SoundControls blank={blank} />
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
