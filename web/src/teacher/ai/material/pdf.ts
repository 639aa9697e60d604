// pdf.js needs built-in functions that even browsers of 2023 lack, here and in its worker.
import "core-js/stable";
import { GlobalWorkerOptions, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { Unreadable } from "../../data/unreadable.ts";
import workerUrl from "./pdfWorker.ts?worker&url";

GlobalWorkerOptions.workerSrc = workerUrl;

// Without its table of characters, the Chinese, Japanese or Korean in some files reads as nothing.
const characterMaps = import.meta.glob<string>(
  "../../../../../node_modules/pdfjs-dist/cmaps/*.bcmap",
  {
    query: "?url&inline",
    import: "default",
  },
);

class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const [, load] =
      Object.entries(characterMaps).find(([path]) => path.endsWith(`/${filename}`)) ?? [];
    if (!load) throw new Error(`${filename} is not bundled.`);
    const [, base64 = ""] = (await load()).split(",");
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  }
}

/** The text of a PDF, a page to a paragraph. It stops once it has more than `enough`. */
export async function readPdf(data: ArrayBuffer, enough: number): Promise<string> {
  const task = getDocument({
    data,
    BinaryDataFactory: CharacterMaps,
    useWorkerFetch: false,
    useWasm: false,
    disableWorkerRendering: true,
  });
  let text = "";
  let pages = 0;
  try {
    const pdf = await task.promise;
    while (pages < pdf.numPages && text.length <= enough * 2) {
      const { items } = await (await pdf.getPage(++pages)).getTextContent();
      for (const item of items) if ("str" in item) text += item.str + (item.hasEOL ? "\n" : "");
      text += "\n\n";
    }
  } catch (error) {
    const locked = error instanceof Error && error.name === "PasswordException";
    throw new Unreadable(locked ? "password" : "damaged");
  } finally {
    await task.destroy();
  }
  const marks = text.replace(/\s/g, "");
  // A scanner may stamp a number or its own name on each page.
  if (marks.length < pages * 30) throw new Unreadable("scanned");
  const nonsense = marks.match(/[\p{Co}\p{Cc}\ufffd]/gu)?.length ?? 0;
  if (nonsense > marks.length / 10) throw new Unreadable("garbled");
  return text.replace(/[\p{Co}\0\ufffd]/gu, " ");
}
