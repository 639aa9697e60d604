import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, download } from "../../../api/http.ts";
import type { Backgrounds, LessonId, Place } from "../../../api/protocol.ts";
import { naming } from "../../data/config.ts";
import { useLesson } from "../../data/useLesson.ts";
import type { Resource } from "../../data/useResource.ts";
import { useComplain, useToast } from "../../parts/Toaster.tsx";

const routes = { board: "background", quiz: "quiz-background" } as const;

/** A place with no picture is cleared. */
type Change = [Place, Promise<Blob> | Blob | undefined];

function send(lesson: LessonId, place: Place, picture: Blob | undefined): Promise<Backgrounds> {
  if (!picture) return api(`DELETE /config/${routes[place]}`, naming(lesson));
  const form = new FormData();
  form.append("file", picture);
  return api(`POST /config/confirm-${routes[place]}`, { ...naming(lesson), body: form });
}

/** Changes the lesson's pictures, with one Undo for them all. */
export function useSwap(backgrounds: Resource<Backgrounds>) {
  const { t } = useTranslation("ai");
  const lesson = useLesson().id;
  const toast = useToast();
  const complain = useComplain();
  const [saving, setSaving] = useState(false);
  const apply = async (changes: Change[]) => {
    for (const [place, picture] of changes) {
      backgrounds.set(await send(lesson, place, await picture));
    }
  };
  const swap = async (changes: Change[]) => {
    const pictures = await Promise.all(changes.map(([, picture]) => picture));
    const present = await api("GET /config/get-backgrounds", naming(lesson));
    const before: Change[] = [];
    for (const [place] of changes) {
      const address = present[place];
      before.push([place, address ? await download(address) : undefined]);
    }
    await apply(changes);
    toast({
      text: t(pictures.some(Boolean) ? "backgrounds.changed" : "backgrounds.removed"),
      undo: () => apply(before).catch(complain),
    });
  };
  return {
    saving,
    swap: (...changes: Change[]) => {
      setSaving(true);
      return swap(changes).finally(() => setSaving(false));
    },
  };
}
