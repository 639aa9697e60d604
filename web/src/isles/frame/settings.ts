import { useState } from "react";
import { prefer, preference } from "../../ui/preferences.ts";

/** What this device has chosen for the isles. The numbers are from 0 to 1. */
export interface Settings {
  cameraSpeed: number;
  cameraDistance: number;
  invertLook: boolean;
  /** The camera swings round behind the pupil by itself. */
  followCamera: boolean;
  /** The touch stick is on the right, and the buttons on the left. */
  leftHanded: boolean;
  music: number;
  effects: number;
}

const defaults: Settings = {
  cameraSpeed: 0.5,
  cameraDistance: 0.5,
  invertLook: false,
  followCamera: true,
  leftHanded: false,
  music: 0.5,
  effects: 0.7,
};

export function useSettings(): [Settings, (change: Partial<Settings>) => void] {
  const [settings, set] = useState<Settings>(() => ({
    ...defaults,
    ...JSON.parse(preference("isles") ?? "{}"),
  }));
  const change = (fields: Partial<Settings>) => {
    set({ ...settings, ...fields });
    prefer("isles", JSON.stringify({ ...settings, ...fields }));
  };
  return [settings, change];
}

export function prefersCalm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
