import { here } from "../api/address.ts";
import { mount } from "../ui/mount.tsx";
import en from "./en.json";
import { Stage } from "./Stage.tsx";
import "./stage.css";
import "./top-bar.css";
import "./controls.css";
import "./crews.css";
import "./lobby.css";
import "./play.css";
import "./opening.css";
import "./quiz.css";
import "./pads.css";
import "./together.css";
import "./podium.css";
import "./backgrounds.css";

const code = here().split("/")[2] ?? "";
// Adding the key to the address does not load the page again by itself.
addEventListener("hashchange", () => location.reload());
void mount(<Stage code={code} token={location.hash.slice(1)} />, {
  stage: { en, others: import.meta.glob("./{fr,es,ar}.json") },
});
