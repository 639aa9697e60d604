import { here } from "../api/address.ts";
import { asking } from "../ui/asking/texts.ts";
import { awards } from "../ui/awards/texts.ts";
import { lead } from "../ui/lead/texts.ts";
import { mount } from "../ui/mount.tsx";
import en from "./en.json";
import { Stage } from "./Stage.tsx";
import "./stage.css";
import "./frame/top-bar.css";
import "./controls/controls.css";
import "./parts/crews.css";
import "./lobby/lobby.css";
import "./play/play.css";
import "./opening/opening.css";
import "./quiz/quiz.css";
import "./quiz/chart.css";
import "./quiz/parts.css";
import "./quiz/pads.css";
import "./led/led.css";
import "./play/together.css";
import "./board/cards.css";
import "./podium/podium.css";
import "./podium/honours.css";
import "./frame/backgrounds.css";

const code = here().split("/")[2] ?? "";
// Adding the key to the address does not load the page again by itself.
addEventListener("hashchange", () => location.reload());
void mount(<Stage first={code} token={location.hash.slice(1)} />, {
  asking,
  awards,
  lead,
  stage: { en, others: import.meta.glob("./{fr,es,ar}.json") },
});
