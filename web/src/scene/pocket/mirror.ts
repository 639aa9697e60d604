import { palette } from "../../ui/palette.ts";

/** Something on the page, and where its likeness is drawn, in pixels. */
export interface Likeness {
  element: HTMLElement;
  box: DOMRect;
}

export const mirrorPixels = 1024;

const controls = "button, input";
const shown = `h1, h2, p, label, li.choice, .clock b, .stakes b, img.illustration, ${controls}`;
// While the board is being placed, only a question or a vote may crowd the instruction.
const leftOut = "[aria-hidden=true], [hidden], .pastimes, [data-placing=true] ~ [data-busy=false]";

/** What the page says and offers, in order, less what a headset has no use for. */
function itemsOf(page: HTMLElement): HTMLElement[] {
  return [...page.querySelectorAll<HTMLElement>(shown)].filter(
    (element) => !element.parentElement?.closest(shown) && !element.closest(leftOut),
  );
}

function likenessOf(element: HTMLElement): HTMLElement {
  const copy = Object.assign(document.createElement("div"), { dir: "auto" });
  if (element instanceof HTMLImageElement) {
    copy.style.cssText = "height: 7em";
    return copy;
  }
  if (element instanceof HTMLInputElement) copy.append(element.value || element.placeholder);
  else copy.append(...element.cloneNode(true).childNodes);
  // A picture can use none of the page's styles or fonts, but the browser knows MathML itself.
  for (const maths of copy.querySelectorAll(".katex"))
    maths.replaceWith(maths.querySelector("math") ?? "");
  for (const unseen of copy.querySelectorAll("svg, .visually-hidden")) unseen.remove();
  copy.querySelector(".letter")?.append(":");
  for (const inner of copy.querySelectorAll("[class]")) inner.removeAttribute("class");
  for (const piece of copy.querySelectorAll("b, span, small")) piece.after(" ");
  if (!copy.textContent?.trim()) copy.append(element.getAttribute("aria-label") ?? "");
  if (element.matches("[aria-pressed=true]")) copy.prepend("✓ ");
  if (element.matches("h1")) copy.style.fontSize = "1.25em";
  if (element.matches(`${controls}, .choice`)) {
    const { backgroundColor } = getComputedStyle(element);
    const fill = backgroundColor.startsWith("rgb(") ? backgroundColor : palette.white;
    copy.style.cssText = `padding: 0.4em; border: 4px solid; border-radius: 0.6em; background: ${fill}`;
    if (element.matches(":disabled")) copy.style.opacity = "0.5";
  }
  return copy;
}

/** Lays the sheet out in the page for an instant, in the largest type that fits. */
function measure(sheet: HTMLElement): { boxes: DOMRect[]; height: number } {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.cssText = "position: fixed; top: 0; left: 0; visibility: hidden";
  holder.append(sheet);
  for (let size = 44; size > 10; size -= 3) {
    sheet.style.fontSize = `${size}px`;
    if (sheet.offsetHeight <= mirrorPixels) break;
  }
  const boxes = [...sheet.children].map((child) => child.getBoundingClientRect());
  const height = sheet.offsetHeight;
  holder.remove();
  return { boxes, height };
}

/** Paints a plain likeness of the controller's page, for a headset, which cannot show a page in AR. */
export class Mirror {
  readonly canvas = Object.assign(document.createElement("canvas"), {
    width: mirrorPixels,
    height: mirrorPixels,
  });
  /** The controls, as they were last painted. */
  controls: Likeness[] = [];
  private painted = "";

  constructor(private readonly page: HTMLElement) {}

  /** Resolves to whether anything has changed. */
  async repaint(): Promise<boolean> {
    const items = itemsOf(this.page);
    const sheet = document.createElement("div");
    sheet.style.cssText = `box-sizing: border-box; display: grid; gap: 0.35em; width: ${mirrorPixels}px;
      padding: 32px; border-radius: 48px; background: ${palette.cream}; color: ${palette.ink};
      font: 700 44px/1.25 sans-serif; text-align: center; overflow-wrap: anywhere`;
    sheet.append(...items.map(likenessOf));
    const pictures = items.filter((item) => item instanceof HTMLImageElement);
    const state = sheet.innerHTML + pictures.map(({ src, complete }) => src + complete);
    const replaced = this.controls.some(({ element }) => !element.isConnected);
    if (state === this.painted && !replaced) return false;
    this.painted = state;

    const { boxes, height } = measure(sheet);
    const markup = new XMLSerializer().serializeToString(sheet);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${mirrorPixels}" height="${mirrorPixels}">` +
        `<foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`,
    )}`;
    await image.decode();
    // It stands on the foot of the canvas, so that a short one is nearest to the board.
    const top = Math.max(0, mirrorPixels - height);
    const likenesses = items.map((element, order) => {
      const { x, y, width, height: tall } = boxes[order] as DOMRect;
      return { element, box: new DOMRect(x, y + top, width, tall) };
    });
    this.paint(image, top, likenesses);
    this.controls = likenesses.filter(({ element }) => element.matches(controls));
    return true;
  }

  private paint(sheet: HTMLImageElement, top: number, likenesses: Likeness[]): void {
    const pen = this.canvas.getContext("2d");
    pen?.clearRect(0, 0, mirrorPixels, mirrorPixels);
    pen?.drawImage(sheet, 0, top);
    for (const { element, box } of likenesses) {
      if (!(element instanceof HTMLImageElement) || !element.naturalWidth) continue;
      const scale = Math.min(box.width / element.naturalWidth, box.height / element.naturalHeight);
      const width = element.naturalWidth * scale;
      pen?.drawImage(
        element,
        box.x + (box.width - width) / 2,
        box.y,
        width,
        element.naturalHeight * scale,
      );
    }
  }
}
