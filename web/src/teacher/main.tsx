import { BrowserRouter } from "react-router";
import { root } from "../api/address.ts";
import { asking } from "../ui/asking/texts.ts";
import { lead } from "../ui/lead/texts.ts";
import { mount } from "../ui/mount.tsx";
import { serverTexts } from "../ui/server/reword.ts";
import { App } from "./App.tsx";
import ai from "./ai/en.json";
import drills from "./drills/en.json";
import teacher from "./en.json";
import floodDesk from "./isles/flood/en.json";
import trialsDesk from "./isles/trials/en.json";
import editor from "./library/editor/en.json";
import library from "./library/en.json";
import "./teacher.css";
import "./parts/parts.css";
import "./parts/messages.css";
import "./parts/forms.css";
import "./parts/ways.css";
import "./home/home.css";
import "./lesson/lesson.css";
import "./room/room.css";
import "./console/console.css";
import "./connection/connection.css";
import "./classes/classes.css";
import "./report/report.css";
import "./report/rows.css";
import "./report/glance.css";
import "./ai/ai.css";
import "./library/library.css";
import "./library/editor/editor.css";
import "./library/worksheet.css";
import "./drills/drills.css";
import "./board/board.css";
import "./phone/phone.css";
import "./school/school.css";
import "./print.css";

void mount(
  <BrowserRouter basename={root}>
    <App />
  </BrowserRouter>,
  {
    teacher: { en: teacher, others: import.meta.glob("./{fr,es,ar}.json") },
    ai: { en: ai, others: import.meta.glob("./ai/{fr,es,ar}.json") },
    drills: { en: drills, others: import.meta.glob("./drills/{fr,es,ar}.json") },
    floodDesk: { en: floodDesk, others: import.meta.glob("./isles/flood/{fr,es,ar}.json") },
    trialsDesk: { en: trialsDesk, others: import.meta.glob("./isles/trials/{fr,es,ar}.json") },
    asking,
    lead,
    editor: { en: editor, others: import.meta.glob("./library/editor/{fr,es,ar}.json") },
    server: serverTexts,
    library: { en: library, others: import.meta.glob("./library/{fr,es,ar}.json") },
  },
);
