import { LoaderCircle, RotateCw, Volume2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";

export function soundAddress(id: string): string {
  return at(`/sounds/${id}`);
}

type State = "ready" | "loading" | "playing" | "heard" | "failed";

const icons = { loading: LoaderCircle, failed: RotateCw };

interface Props {
  sound: string;
  className?: string;
  /** Plays it once unasked, where the browser allows that. */
  atOnce?: boolean;
  /** Hears of a press by a finger or a mouse. */
  onTap?: () => void;
}

/** Plays a question's sound from its start. A press fetches one that failed or stalled again. */
export function SoundButton(props: Props) {
  return <Player key={props.sound} {...props} />;
}

function Player({ sound, className = "button", atOnce = false, onTap }: Props) {
  const { t } = useTranslation("asking");
  const ref = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<State>("ready");
  useEffect(() => {
    // If it is refused, the button is still there.
    if (atOnce) ref.current?.play().catch(() => {});
  }, [atOnce]);
  // An iPad plays only what is started inside the tap, so nothing may be awaited first.
  const play = (audio: HTMLAudioElement) => {
    if (audio.error || state === "loading") audio.load();
    else audio.currentTime = 0;
    setState(audio.paused ? "loading" : "playing");
    audio.play().catch(({ name }: Error) => name === "AbortError" || setState("failed"));
  };
  const Icon = state === "loading" || state === "failed" ? icons[state] : Volume2;
  return (
    <>
      <button
        type="button"
        className={`${className} sound`}
        data-state={state}
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          if (ref.current) play(ref.current);
          if (detail > 0) onTap?.();
        }}
      >
        <Icon className={state === "loading" ? "spin" : undefined} />
        {t(`sound.${state === "failed" || state === "heard" ? state : "ready"}`)}
      </button>
      <span className="visually-hidden" role="status">
        {state === "failed" && t("sound.failed")}
      </span>
      {/* biome-ignore lint/a11y/useMediaCaption: A caption would be the answer. */}
      <audio
        ref={ref}
        src={soundAddress(sound)}
        preload="none"
        onPlaying={() => setState("playing")}
        onEnded={() => setState("heard")}
        onError={() => setState((before) => (before === "ready" ? before : "failed"))}
      />
    </>
  );
}
