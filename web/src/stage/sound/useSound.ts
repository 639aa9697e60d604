import { useEffect, useRef, useState } from "react";
import type { Moment } from "../../scene/show/moment.ts";
import { Speaker, type Volumes } from "../../sound/speaker.ts";
import { prefer, preference } from "../../ui/preferences.ts";
import { soundOfChange, soundsOfAll, tuneOf } from "./soundtrack.ts";

export interface SoundSettings extends Volumes {
  muted: boolean;
}

export interface Sound extends SoundSettings {
  /** The browser waits for a press before it makes any sound. */
  blocked: boolean;
  change(settings: Partial<SoundSettings>): void;
}

const lastSeconds = [5, 4, 3, 2, 1];
// A sound any later than this would no longer match its picture.
const latestMs = 300;

function keptSettings(): SoundSettings {
  const level = (name: string, usual: number) => {
    const kept = Number(preference(name) ?? usual);
    return kept >= 0 && kept <= 1 ? kept : usual;
  };
  const muted = preference("muted") === "true";
  return { muted, music: level("music", 0.6), effects: level("effects", 0.8) };
}

function useEffects(speaker: Speaker | undefined, moment: Moment): void {
  const heard = useRef(moment);
  useEffect(() => {
    const { at, view } = heard.current;
    const known = heard.current.cues;
    heard.current = moment;
    const begun = moment.cues.filter(
      (cue) => cue.start <= moment.at && (cue.start > at || !known.includes(cue)),
    );
    for (const [effect, time] of soundsOfAll(begun, moment.view)) {
      const delay = time - performance.now();
      if (delay > -latestMs) speaker?.play(effect, Math.max(0, delay));
    }
    const change = soundOfChange(view, moment.view);
    if (change) speaker?.play(change);
  }, [speaker, moment]);

  const { quiz, sprint, poll } = moment.view;
  const timer = (sprint ?? poll ?? (quiz?.step === "open" ? quiz : undefined))?.timer;
  const due = timer && moment.receivedAt + timer.remainingMs;
  useEffect(() => {
    const waits = due ? lastSeconds.map((left) => due - left * 1000 - performance.now()) : [];
    const ticks = waits
      .filter((ms) => ms > 0)
      .map((ms) => setTimeout(() => speaker?.play("tick"), ms));
    return () => ticks.forEach(clearTimeout);
  }, [speaker, due]);
}

/** Plays the game's music and effects, unless it is `hushed`. The device keeps its settings. */
export function useSound(moment: Moment, hushed: boolean): Sound {
  const [settings, setSettings] = useState(keptSettings);
  const [blocked, setBlocked] = useState(false);
  const [speaker, setSpeaker] = useState<Speaker>();
  useEffect(() => {
    const made = new Speaker(setBlocked);
    setSpeaker(made);
    return () => made.close();
  }, []);
  const silent = hushed || settings.muted;
  const tune = silent || settings.music === 0 ? undefined : tuneOf(moment);
  useEffect(() => speaker?.follow(tune), [speaker, tune]);
  useEffect(
    () => speaker?.setVolumes(silent ? { music: 0, effects: 0 } : settings),
    [speaker, silent, settings],
  );
  useEffects(silent ? undefined : speaker, moment);
  const change = (changes: Partial<SoundSettings>) => {
    for (const [name, value] of Object.entries(changes)) prefer(name, String(value));
    setSettings({ ...settings, ...changes });
  };
  return { ...settings, blocked, change };
}
