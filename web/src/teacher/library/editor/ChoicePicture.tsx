import { ImagePlus, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Picture } from "../../../ui/Prose.tsx";
import type { Answer } from "../wording.ts";
import { FileButton } from "./FileButton.tsx";

interface Props {
  answer: Answer;
  number: number;
  add: (file: File) => void;
  remove: () => void;
}

export function ChoicePicture({ answer: { picture, text }, number, add, remove }: Props) {
  const { t } = useTranslation("editor");
  if (!picture) {
    const label = t("picture.add", { number });
    return (
      <FileButton className="plain" title={label} accept="image/*" take={add}>
        <ImagePlus />
      </FileButton>
    );
  }
  const label = t("picture.remove", { number });
  return (
    <button
      type="button"
      className="button plain choice-picture"
      aria-label={label}
      title={label}
      onClick={remove}
    >
      <Picture picture={{ id: picture, alt: text }} />
      <X />
    </button>
  );
}
