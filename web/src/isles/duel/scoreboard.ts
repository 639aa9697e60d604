import i18next from "i18next";
import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import { palette } from "../../ui/palette.ts";
import { wallZ } from "./place.ts";
import type { Standing } from "./standing.ts";
import { adviceOf, rivalName } from "./words.ts";

const [width, height] = [1024, 320];

/** The score in the world, over the gate, for a pupil who cannot see the page. */
export class Scoreboard {
  readonly mesh: Mesh;
  private readonly canvas = Object.assign(document.createElement("canvas"), { width, height });
  private readonly texture = new CanvasTexture(this.canvas);

  constructor(private readonly canPlayAgain: boolean) {
    this.texture.colorSpace = SRGBColorSpace;
    const material = new MeshBasicMaterial({ map: this.texture });
    this.mesh = new Mesh(new PlaneGeometry(6, (6 * height) / width), material);
    this.mesh.name = "scoreboard";
    this.mesh.position.set(0, 6.3, wallZ + 0.4);
    this.mesh.rotation.x = 0.35;
  }

  update(standing?: Standing): void {
    const t = i18next.getFixedT(null, "duel");
    const footer = standing?.over && this.canPlayAgain ? t("vr.again") : t("vr.buttons");
    const { own, other, countdown, seconds } = standing ?? {};
    const shown = {
      names: [t("you"), "", standing ? rivalName(standing, t) : ""],
      figures: standing ? [own?.points, countdown || seconds, other?.points] : [],
      charges: [own?.charge, undefined, other?.charge],
      lines: [standing ? adviceOf(standing, t) : t("waiting"), footer],
    };
    if (JSON.stringify(shown) === JSON.stringify(this.mesh.userData)) return;
    this.mesh.userData = shown;
    const pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    const write = (
      text: unknown,
      x: number,
      y: number,
      size: number,
      colour: string,
      most = 320,
    ) => {
      Object.assign(pen, {
        font: `600 ${size}px "Fredoka Variable", sans-serif`,
        fillStyle: colour,
      });
      pen.fillText(`${text ?? ""}`, x, y, most);
    };
    Object.assign(pen, { fillStyle: palette.ink, textAlign: "center", direction: document.dir });
    pen.fillRect(0, 0, width, height);
    [palette.sun, palette.white, palette.pink].forEach((colour, column) => {
      const x = 190 + column * 322;
      write(shown.names[column], x, 50, 40, colour);
      write(shown.figures[column], x, 150, 104, colour);
      pen.fillRect(x - 130, 170, 260 * (shown.charges[column] ?? 0), 18);
    });
    shown.lines.forEach((line, row) => {
      write(line, width / 2, 246 + row * 50, 38, row ? palette.sky : palette.white, width - 40);
    });
    this.texture.needsUpdate = true;
  }
}
