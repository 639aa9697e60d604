// A text box keeps no bold type, colour or automatic numbering, and those may be what marks the
// right answers. So what is pasted is written out as Markdown, which the teacher can see and mend.

interface Look {
  bold?: boolean;
  underline?: boolean;
  lit?: boolean;
  ink?: "green" | "red";
  raised?: boolean;
  lowered?: boolean;
}

interface Run extends Look {
  text: string;
}

const blocks = /^(P|DIV|LI|TR|H[1-6]|PRE|UL|OL|TABLE|BLOCKQUOTE|BR|HR)$/;
const namedColours: Record<string, number[]> = {
  red: [255, 0, 0],
  green: [0, 128, 0],
  lime: [0, 255, 0],
  yellow: [255, 255, 0],
  aqua: [0, 255, 255],
  cyan: [0, 255, 255],
  fuchsia: [255, 0, 255],
};

function partsOf(colour: string): number[] {
  return namedColours[colour] ?? colour.match(/\d+/g)?.slice(0, 3).map(Number) ?? [0, 0, 0];
}

function inkOf(colour: string): Look["ink"] {
  const [red = 0, green = 0, blue = 0] = partsOf(colour);
  if (green > red + 40 && green > blue + 25) return "green";
  return red > green + 75 && red > blue + 75 ? "red" : undefined;
}

function lookOf({ tagName, style }: HTMLElement, around: Look): Look {
  const ground = partsOf(style.backgroundColor);
  const { fontWeight: weight, verticalAlign: height } = style;
  return {
    bold: weight ? /bold|[6-9]00/.test(weight) : around.bold || /^(B|STRONG)$/.test(tagName),
    underline: around.underline || tagName === "U" || style.textDecoration.includes("underline"),
    lit: around.lit || tagName === "MARK" || Math.max(...ground) - Math.min(...ground) > 40,
    ink: style.color ? inkOf(style.color) : around.ink,
    raised: around.raised || tagName === "SUP" || height === "super",
    lowered: around.lowered || tagName === "SUB" || height === "sub",
  };
}

function labelOf(item: HTMLElement, place: number): string {
  const list = item.parentElement;
  if (list?.tagName !== "OL") return "- ";
  const type = item.style.listStyleType || list.style.listStyleType || list.getAttribute("type");
  const number = Number(list.getAttribute("start") ?? 1) + place;
  // A page's own styles do not come with it, and a list within a list is mostly lettered.
  const lettered = type ? /alpha|latin|^a$/i.test(type) : list.parentElement?.closest("ol");
  return lettered ? `${String.fromCharCode(97 + ((number + 25) % 26))}) ` : `${number}. `;
}

function shifted({ text, raised, lowered }: Run): string {
  if (!raised && !lowered) return text;
  const signs = raised ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻" : "₀₁₂₃₄₅₆₇₈₉₊₋";
  return text.replace(/[\d+-]/g, (sign) => signs.charAt("0123456789+-".indexOf(sign)));
}

function linesOf(body: HTMLElement): Run[][] {
  const lines: Run[][] = [];
  let line: Run[] = [];
  const hasText = () => line.some(({ text }) => text.trim());
  const end = (evenIfEmpty: boolean) => {
    if (hasText() || evenIfEmpty) lines.push(line);
    line = [];
  };
  let label = "";
  const add = (text: string, look: Look) => {
    if (label && text.trim()) line.push({ text: label });
    if (text.trim()) label = "";
    line.push({ ...look, text });
  };
  const visitAll = (parent: HTMLElement, look: Look) => {
    let items = 0;
    for (const child of Array.from(parent.childNodes)) {
      if (child.nodeName === "LI") label = labelOf(child as HTMLElement, items++);
      if (child instanceof HTMLElement) visit(child, look);
      else if (child instanceof Text) add(child.data.replace(/[ \r\n]+/g, " "), look);
    }
  };
  const visit = (element: HTMLElement, around: Look) => {
    const { tagName, textContent } = element;
    if (/^(STYLE|SCRIPT|BUTTON)$/.test(tagName)) return;
    const tex = element.matches(".katex") && element.querySelector("annotation")?.textContent;
    if (tex) return add(`\\(${tex}\\)`, around);
    if (blocks.test(tagName)) end(tagName === "P" && !textContent?.trim());
    if (tagName === "PRE") return void lines.push([{ text: `\`\`\`\n${textContent}\n\`\`\`` }]);
    if (/^T[DH]$/.test(tagName) && hasText()) add("\t", {});
    visitAll(element, lookOf(element, around));
    if (blocks.test(tagName)) end(false);
  };
  visit(body, {});
  return lines;
}

/** Wraps each stretch of runs in the marks that they share. */
function written(runs: Run[], ways: [(run: Run) => unknown, string, string][]): string {
  const [way, ...rest] = ways;
  if (!way) return runs.map(shifted).join("");
  const [holds, open, close] = way;
  const stretches: { on: boolean; runs: Run[] }[] = [];
  for (const run of runs) {
    const last = stretches[stretches.length - 1];
    if (last && (last.on === Boolean(holds(run)) || !run.text.trim())) last.runs.push(run);
    else stretches.push({ on: Boolean(holds(run)), runs: [run] });
  }
  return stretches
    .map((stretch) => {
      const text = written(stretch.runs, rest);
      const words = text.trim();
      return stretch.on && words ? text.replace(words, () => open + words + close) : text;
    })
    .join("");
}

/** Nothing, if the clipboard's plain text says as much, or it holds a spreadsheet's cells. */
export function markdownOf(html: string): string | undefined {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const inTables = Array.from(body.querySelectorAll("td, th"), (cell) => cell.textContent).join("");
  if (2 * inTables.length > (body.textContent ?? "").trim().length) return undefined;
  const lines = linesOf(body);
  const runs = lines.flat().filter(({ text }) => text.trim());
  const isMarked = runs.some((run) => run.bold || run.underline || run.lit || run.ink);
  // A code editor's colours mark nothing.
  const isCode = /monospace|white-space: ?pre;/.test(html.slice(0, 600));
  if (isCode || (!isMarked && !body.querySelector("li, sup, sub, .katex"))) return undefined;
  // Beside green, red is for what is wrong.
  const ink = runs.some((run) => run.ink === "green") ? "green" : "red";
  const text = lines.map((line) =>
    written(line, [
      [(run) => run.lit || run.ink === ink, "==", "=="],
      [(run) => run.bold, "**", "**"],
      [(run) => run.underline, "<u>", "</u>"],
    ]).trim(),
  );
  return text.join("\n").replace(/\u00a0/g, " ");
}
