import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import { largestUpload } from "../../../api/limits.ts";
import type { ImportPreview, TableChoice } from "../../../api/protocol.ts";
import { isCorrection } from "../../data/correction.ts";
import { explain } from "../../parts/Failure.tsx";

const quietMs = 400;

export interface Asking {
  reverse: boolean;
  choices: boolean;
}

const asWritten: Asking = { reverse: false, choices: false };

interface Reading {
  file: File;
  /** The text of the paste box, if that is what was read. */
  pasted?: string;
  chosen: TableChoice[];
  asking: Asking;
  preview?: ImportPreview;
  refusal?: string;
}

/** What the server makes of a file or of pasted text. It asks again as either is changed. */
export function useReading(dropped: File | undefined) {
  const { t } = useTranslation("library");
  const [reading, setReading] = useState<Reading>();
  const [pasted, setPasted] = useState("");
  const [busy, setBusy] = useState(false);
  // The paste box has changed since the preview was made.
  const [edited, setEdited] = useState(false);
  const newest = useRef(0);

  const read = async (source: Reading) => {
    const { file, chosen, asking } = source;
    const request = ++newest.current;
    if (file.size > largestUpload) {
      setBusy(false);
      return setReading({
        ...source,
        refusal: t("import.tooLarge", { megabytes: largestUpload / 2 ** 20 }),
      });
    }
    setBusy(true);
    // A preview stays in view while its text is mended or its columns are chosen.
    const stays = (before?: Reading) => before?.file === file || (before?.pasted && source.pasted);
    setReading((before) => (before && stays(before) ? { ...before, asking } : source));
    const outcome = await api("POST /import", {
      query: {
        tables: JSON.stringify(chosen),
        reverse: `${asking.reverse}`,
        choices: `${asking.choices}`,
      },
      body: file,
    }).then(
      (preview) => ({ preview }),
      (error: unknown) => ({ refusal: explain(error) }),
    );
    if (request !== newest.current) return;
    setReading((before) => ({
      ...source,
      preview: before?.file === file ? before.preview : undefined,
      ...outcome,
    }));
    setBusy(false);
  };
  const start = (file: File) => {
    setEdited(false);
    return read({ file, chosen: [], asking: asWritten });
  };
  const readPasted = () => {
    const mended = reading?.pasted !== undefined && isCorrection(reading.pasted, pasted);
    setEdited(false);
    return read({
      file: new File([pasted], t("import.pasted")),
      pasted,
      chosen: mended ? reading.chosen : [],
      asking: mended ? reading.asking : asWritten,
    });
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: A dropped file is read once.
  useEffect(() => void (dropped && start(dropped)), [dropped]);
  useEffect(() => {
    if (!edited || !pasted.trim()) return;
    const timer = setTimeout(readPasted, quietMs);
    return () => clearTimeout(timer);
  });

  const type = (text: string) => {
    setPasted(text);
    setEdited(Boolean(reading));
  };
  const choose = (choice: TableChoice) =>
    reading &&
    read({
      file: reading.file,
      pasted: reading.pasted,
      chosen: [...reading.chosen.filter(({ table }) => table !== choice.table), choice],
      asking: reading.asking,
    });
  const ask = (asking: Asking) =>
    reading && read({ file: reading.file, pasted: reading.pasted, chosen: reading.chosen, asking });
  return { reading, pasted, edited, busy, setBusy, start, type, readPasted, choose, ask };
}
