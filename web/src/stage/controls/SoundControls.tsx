import { Settings2, Volume2, VolumeX } from "lucide-react";
import { useRef } from "react";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { useStage } from "../data/room.ts";
import { useSound } from "../sound/useSound.ts";
import { Control, Drawer } from "./Control.tsx";

/** Mute, the two volumes and the language. They are this screen's own, so any stage has them. */
export function SoundControls({ blank }: { blank: boolean }) {
  const { t, moment } = useStage();
  const sound = useSound(moment, blank);
  const silent = sound.muted || sound.blocked;
  // Enter lets the sound through as it goes down, before the press that it makes is counted.
  const wasSilent = useRef<boolean>(undefined);
  const toggle = () => {
    sound.change({ muted: !(wasSilent.current ?? silent) });
    wasSilent.current = undefined;
  };
  return (
    <>
      <Control
        icon={silent ? VolumeX : Volume2}
        name={silent ? "unmute" : "mute"}
        open={sound.blocked && !sound.muted && moment.view.status === "lobby"}
        onKeyDown={({ key }) => {
          wasSilent.current = key === "Tab" ? undefined : silent;
        }}
        onClick={toggle}
      />
      <Drawer icon={Settings2} name="settings">
        {() => (
          <section className="drawer settings panel" aria-label={t("controls.settings")}>
            {(["music", "effects"] as const).map((channel) => (
              <label key={channel}>
                {t(`controls.${channel}`)}
                <input
                  type="range"
                  max={1}
                  step={0.1}
                  value={sound[channel]}
                  onChange={({ target }) =>
                    sound.change({ [channel]: target.valueAsNumber, muted: false })
                  }
                />
              </label>
            ))}
            <LanguagePicker />
          </section>
        )}
      </Drawer>
    </>
  );
}
