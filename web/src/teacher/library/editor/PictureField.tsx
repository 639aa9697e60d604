import { ImagePlus, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../../api/limits.ts";
import { Picture } from "../../../ui/Prose.tsx";
import { Field } from "../../parts/Field.tsx";
import { useToast } from "../../parts/Toaster.tsx";
import { FileButton } from "./FileButton.tsx";
import type { PartProps } from "./parts.ts";

/** The question's own picture. That of a labelling is drawn with its marks, and so not here. */
export function PictureField({ wording, change, add }: PartProps & { add: (file: File) => void }) {
  const { t } = useTranslation("library");
  const toast = useToast();
  const { kind, picture } = wording;
  if (!picture) {
    return (
      <div className="actions">
        <FileButton className="small" accept="image/*" take={add}>
          <ImagePlus />
          {t("form.addPicture")}
        </FileButton>
        <p className="hint">{t(kind === "label" ? "editor:label.first" : "form.pasteHint")}</p>
      </div>
    );
  }
  const remove = () => {
    change({ picture: undefined });
    toast({ text: t("form.pictureRemoved"), undo: () => change({ picture }) });
  };
  return (
    <div className="picture-field">
      {kind !== "label" && <Picture picture={picture} />}
      <Field
        label={t("form.alt")}
        hint={t("form.altHint")}
        maxLength={longestChoice}
        value={picture.alt}
        onChange={(alt) => change({ picture: { ...picture, alt } })}
      />
      <button
        type="button"
        className="button plain"
        aria-label={t("form.removePicture")}
        onClick={remove}
      >
        <X />
      </button>
    </div>
  );
}
