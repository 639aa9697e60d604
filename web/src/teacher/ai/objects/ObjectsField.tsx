import { Camera } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "../../data/store.ts";
import { Field } from "../../parts/Field.tsx";
import { FileButton } from "../FileButton.tsx";
import { Offer } from "../models/Offer.tsx";
import type { Models } from "../models/useModels.ts";
import { formStore } from "../questions/stores.ts";
import { CameraDialog } from "./CameraDialog.tsx";
import { LookCard } from "./LookCard.tsx";
import { lookAt, looksStore } from "./looks.ts";

export function ObjectsField({ models }: { models: Models }) {
  const { t } = useTranslation("ai");
  const [{ item }] = useStore(formStore);
  const [{ looks }] = useStore(looksStore);
  const [filming, setFilming] = useState(false);
  return (
    <>
      <Field
        label={t("objects.typed")}
        placeholder={t("objects.example")}
        value={item}
        onChange={(item) => formStore.change({ item })}
      />
      <Offer purpose="objects" models={models} />
      {models.has("objects") && (
        <FileButton label={t("objects.upload")} accept="image/*" multiple take={lookAt}>
          <button type="button" className="button" onClick={() => setFilming(true)}>
            <Camera />
            {t("objects.camera")}
          </button>
          <p>{t("objects.hint")}</p>
        </FileButton>
      )}
      {looks.length > 0 && (
        <ul className="looks">
          {looks.map((look, index) => (
            <LookCard key={look.job} look={look} number={index + 1} />
          ))}
        </ul>
      )}
      {filming && <CameraDialog close={() => setFilming(false)} />}
    </>
  );
}
