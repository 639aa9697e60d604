import { longestMaterial } from "../../../api/limits.ts";
import { Unreadable } from "../../data/unreadable.ts";

export const materialFiles = ".txt,.md,.markdown,.pdf,.docx,.doc";
const mostBytes = 100e6;

// Both an old .doc and any Word file with a password begin with these bytes.
const compoundFile = "\xd0\xcf\x11\xe0";

/** The words of a teacher's file. Rejects with `Unreadable`. */
export async function readMaterial(file: File): Promise<string> {
  if (file.size > mostBytes) throw new Unreadable("large");
  if (file.size === 0) throw new Unreadable("empty");
  const text = tidy(await extract(file));
  if (text === "") throw new Unreadable("empty");
  if (text.length > longestMaterial) throw new Unreadable("long");
  return text;
}

async function extract(file: File): Promise<string> {
  const ending = file.name.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "txt";
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 5).arrayBuffer()));
  if (ending === "pdf") {
    const { readPdf } = await import("./pdf.ts");
    return readPdf(await file.arrayBuffer(), longestMaterial);
  }
  if (ending === "doc") throw new Unreadable("oldWord");
  if (ending === "docx") {
    if (start.startsWith(compoundFile)) throw new Unreadable("lockedWord");
    return readWord(await file.arrayBuffer());
  }
  if (!["txt", "md", "markdown"].includes(ending)) throw new Unreadable("kind");
  if (start === "{\\rtf") throw new Unreadable("kind");
  return readText(file);
}

async function readWord(arrayBuffer: ArrayBuffer): Promise<string> {
  const { default: mammoth } = await import("mammoth");
  // The raw text would run the lines of a paragraph together, and part a table's rows into cells.
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml({ arrayBuffer }, { convertImage }).catch(() => {
    throw new Unreadable("damaged");
  });
  const { body } = new DOMParser().parseFromString(value, "text/html");
  for (const mark of body.querySelectorAll('a[href*="note-"][href^="#"]')) mark.remove();
  for (const power of body.querySelectorAll("sup")) {
    if (/^[-−]?\d+$/.test(power.textContent)) power.prepend("^");
  }
  for (const line of body.querySelectorAll("br, li, tr")) line.before("\n");
  for (const block of body.querySelectorAll("p, h1, h2, h3, h4, h5, h6, ul, ol, table")) {
    block.after(block.closest("td, th") ? " " : "\n\n");
  }
  for (const cell of body.querySelectorAll("td + td, th + th")) cell.before("| ");
  return body.textContent;
}

/** UTF-8, or UTF-16 with a byte order mark. Any other encoding could only be guessed. */
async function readText(file: File): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  const text = reader.result;
  if (typeof text !== "string") throw new Unreadable("damaged");
  if (text.includes("\ufffd") || text.includes("\0")) throw new Unreadable("encoding");
  return text;
}

export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00ad\ufeff]/g, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Counts as a reader would, also in languages that put no spaces between words. */
export function countWords(text: string): number {
  return text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\S+/gu)?.length ?? 0;
}
