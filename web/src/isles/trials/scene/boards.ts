import i18next from "i18next";
import {
  CanvasTexture,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
} from "three";
import type { Course } from "../../../api/protocol.ts";
import { block, part, plate, post, puck, starPath, upright } from "../../../scene/kit.ts";
import { Pool } from "../../../scene/pool.ts";
import { palette } from "../../../ui/palette.ts";
import { clockTime } from "../../frame/time.ts";
import { nameOf } from "../names.ts";

// Only the nearest have their words drawn. The rest could not be read anyway.
const readable = 5;
const medals = [palette.sun, palette.sky, palette.orange];

class Face {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    width: 384,
    height: 272,
  });
  private readonly map = Object.assign(new CanvasTexture(this.canvas), {
    colorSpace: SRGBColorSpace,
    anisotropy: 4,
  });
  readonly mesh = new Mesh(
    new PlaneGeometry(2.4, 1.7).translate(0, 2.15, 0.13),
    new MeshBasicMaterial({ map: this.map }),
  );
  private written = "";

  write(course: Course): void {
    const title = nameOf(course.id, i18next.t);
    const words = JSON.stringify([title, course.records]);
    if (words === this.written) return;
    this.written = words;
    const pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    const font = getComputedStyle(document.documentElement).getPropertyValue("--display");
    pen.fillStyle = palette.ink;
    pen.fillRect(0, 0, 384, 272);
    Object.assign(pen, { font: `600 44px ${font}`, textAlign: "center", fillStyle: palette.white });
    pen.fillText(title, 192, 56, 360);
    course.records.forEach(({ initials, ms }, place) => {
      pen.fillStyle = medals[place] ?? palette.white;
      const y = 124 + place * 60;
      pen.fillText(`${place + 1}`, 30, y);
      pen.fillText(initials, 108, y, 100);
      pen.fillText(clockTime(ms), 274, y, 190);
    });
    this.map.needsUpdate = true;
  }
}

/** The leaderboards. Each turns on its post to face the camera. */
export class Boards {
  private readonly frames = new Pool(
    [
      part(puck(0.5, 0.18, 10), "cream"),
      part(post(0.13, 0.13, 1.3), "wood"),
      part(block(2.7, 2, 0.24, 0.11), "orange", { at: [0, 2.15, 0] }),
      part(plate(starPath, 0.15), "sun", { at: [0, 3.45, 0], turn: upright, size: 0.8 }),
    ],
    60,
  );
  private readonly faces = Array.from({ length: readable }, () => new Face());
  readonly root = new Group().add(this.frames.mesh, ...this.faces.map(({ mesh }) => mesh));

  show(courses: Course[], eye: Vector3): void {
    const away = ({ board }: Course) => eye.distanceTo(board);
    // One that the camera has backed into would fill the screen.
    const seen = courses.filter((course) => away(course) > 4.6);
    const nearest = [...seen].sort((one, other) => away(one) - away(other)).slice(0, readable);
    this.frames.clear();
    for (const { mesh } of this.faces) mesh.visible = false;
    let used = 0;
    for (const course of seen) {
      const { board } = course;
      const turn = Math.atan2(eye.x - board.x, eye.z - board.z);
      this.frames.add(new Vector3().copy(board), { turn: [0, turn, 0] });
      const face = nearest.includes(course) ? this.faces[used++] : undefined;
      if (!face) continue;
      face.write(course);
      face.mesh.position.copy(board);
      face.mesh.rotation.y = turn;
      face.mesh.visible = true;
    }
  }
}
