import { Pause, Volume2, VolumeX, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSocketState } from "../../api/socketClient.ts";
import { keepInTab, keptInTab } from "../../api/tab.ts";
import { Speaker } from "../../sound/speaker.ts";
import { Input } from "./input.ts";
import type { IsleProps } from "./isle.ts";
import type { Opened } from "./useIsle.ts";

interface Props extends Omit<IsleProps<unknown>, "loaded" | "input" | "speaker"> {
  opened: Opened;
  /** Opens or shuts the pause screen. A break has none. */
  toggleMenu?(): void;
}

/** An isle in play, with its input and its sound. */
export function Playing({ opened: { module, loaded }, toggleMenu, ...shared }: Props) {
  const { t } = useTranslation("isles");
  const { owner, paused, settings, socket } = shared;
  const { online } = useSocketState(socket);
  const [input] = useState(() => new Input());
  input.deaf = paused;
  useEffect(() => input.listen(), [input]);
  useEffect(() => input.onPress((button) => button === "menu" && toggleMenu?.()));

  const [speaker, setSpeaker] = useState<Speaker>();
  const [loud, setLoud] = useState(() => keptInTab<boolean>("sound", owner) ?? false);
  useEffect(() => {
    const made = new Speaker();
    setSpeaker(made);
    return () => made.close();
  }, []);
  useEffect(() => {
    keepInTab("sound", owner, loud);
    speaker?.setVolumes(loud ? settings : { music: 0, effects: 0 });
  }, [speaker, loud, owner, settings]);

  // A click must not leave the focus on a button, where it would take the space bar.
  const plain = { type: "button", className: "button", onMouseDown: keepFocus } as const;
  return (
    <div className="isle-play" inert={paused}>
      {speaker && <module.Play {...shared} {...{ loaded, input, speaker }} />}
      <div className="isle-corner">
        {toggleMenu && (
          <button {...plain} aria-label={t("menu.open")} onClick={toggleMenu}>
            <Pause />
          </button>
        )}
        <button
          {...plain}
          aria-label={t("controller:sound")}
          aria-pressed={loud}
          onClick={() => setLoud(!loud)}
        >
          {loud ? <Volume2 /> : <VolumeX />}
        </button>
      </div>
      <div className="isle-offline" role="status">
        {!online && (
          <p className="note row">
            <WifiOff /> {t("offline")}
          </p>
        )}
      </div>
    </div>
  );
}

function keepFocus(event: { preventDefault(): void }): void {
  event.preventDefault();
}
