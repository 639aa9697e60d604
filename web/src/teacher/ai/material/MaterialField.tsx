import { useId, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { fewestMaterialWords } from "../../../api/limits.ts";
import { useStore } from "../../data/store.ts";
import { Notice } from "../../parts/Failure.tsx";
import { useToast } from "../../parts/Toaster.tsx";
import { FileButton } from "../FileButton.tsx";
import { materialStore } from "../questions/stores.ts";
import { countWords, materialFiles, readMaterial } from "./read.ts";

export function MaterialField() {
  const { t } = useTranslation("ai");
  const id = useId();
  const toast = useToast();
  const [{ material }, saved] = useStore(materialStore);
  const words = useMemo(() => countWords(material), [material]);
  const replace = (next: string, text: string) => {
    const before = materialStore.snapshot().value;
    materialStore.change({ material: next });
    toast({ text, undo: before.material ? () => materialStore.change(before) : undefined });
  };
  const take = async (file: File) => {
    replace(await readMaterial(file), t("material.read", { name: file.name }));
  };
  return (
    <>
      <FileButton label={t("material.upload")} accept={materialFiles} take={take}>
        <p>{t("material.drop")}</p>
      </FileButton>
      <div className="field">
        <label htmlFor={id}>{t("material.label")}</label>
        <textarea
          id={id}
          dir="auto"
          rows={7}
          placeholder={t("material.paste")}
          aria-describedby={`${id}-hint`}
          value={material}
          onChange={({ target }) => materialStore.change({ material: target.value })}
        />
      </div>
      <div className="spread">
        <p id={`${id}-hint`} className="hint">
          {t("material.hint", { count: words, least: fewestMaterialWords })}
        </p>
        {material && (
          <button
            type="button"
            className="button quiet small"
            onClick={() => replace("", t("material.cleared"))}
          >
            {t("material.clear")}
          </button>
        )}
      </div>
      {!saved && <Notice bad>{t("material.unsaved")}</Notice>}
    </>
  );
}
