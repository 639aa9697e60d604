import { LoaderCircle, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { longestMaterial } from "../../api/limits.ts";
import { Unreadable } from "../data/unreadable.ts";
import { explain, Notice } from "../parts/Failure.tsx";

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  take: (file: File) => Promise<void>;
  /** What stands beside the button. */
  children?: ReactNode;
}

/** Takes files that are picked, or dropped on it, and says why any was not used. */
export function FileButton({ label, accept, multiple, take, children }: Props) {
  const { t } = useTranslation("ai");
  const [busy, setBusy] = useState(false);
  const [refusals, setRefusals] = useState<{ name: string; why: string }[]>([]);
  const takeAll = async (files: File[]) => {
    setRefusals([]);
    setBusy(true);
    for (const file of multiple ? files : files.slice(0, 1)) {
      await take(file).catch((error: unknown) => {
        const why =
          error instanceof Unreadable
            ? t(`unreadable.${error.why}`, { most: longestMaterial })
            : explain(error);
        setRefusals((all) => [...all, { name: file.name, why }]);
      });
    }
    setBusy(false);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: The button does all that a drop does. */}
      <div
        className="dropzone"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void takeAll([...event.dataTransfer.files]);
        }}
      >
        <label className="button">
          {busy ? <LoaderCircle className="spin" /> : <Upload />}
          {busy ? t("teacher:upload.busy") : label}
          <input
            type="file"
            accept={accept}
            multiple={multiple}
            className="visually-hidden"
            onChange={({ target }) => {
              void takeAll([...(target.files ?? [])]);
              target.value = "";
            }}
          />
        </label>
        {children}
      </div>
      {refusals.map(({ name, why }) => (
        <Notice bad key={name}>
          <p>
            <b>{t("teacher:upload.refused", { name })}</b> {why}
          </p>
        </Notice>
      ))}
    </>
  );
}
