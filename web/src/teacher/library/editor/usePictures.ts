import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { shrink } from "../../data/pictures.ts";
import { Unreadable } from "../../data/unreadable.ts";
import { explain } from "../../parts/Failure.tsx";
import { useToast } from "../../parts/Toaster.tsx";

// Enough for a projector, and quick on poor Wi-Fi, where a question may have eight choices.
const longestSides = { question: 1024, choice: 480 };

/** Stores a picture and gives its id, or tells the teacher why it could not. */
export function usePictures(use: keyof typeof longestSides) {
  const { t } = useTranslation("ai");
  const toast = useToast();
  return async (file: File): Promise<string | undefined> => {
    try {
      return (await api("POST /pictures", { body: await shrink(file, longestSides[use]) })).id;
    } catch (error) {
      const text = error instanceof Unreadable ? t(`unreadable.${error.why}`) : explain(error);
      toast({ text, bad: true });
      return undefined;
    }
  };
}
