import { mount } from "../ui/mount.tsx";
import { App } from "./App.tsx";
import "./controller.css";
import "./feedback.css";
import "./join/join.css";
import "./quiz/quiz.css";
import "./board/board.css";
import "./sprint/sprint.css";
import "./chest/chest.css";
import "./routes/routes.css";
import "./shop/shop.css";
import "./pocket/pocket.css";
import { unpack } from "./pocket/crossing.ts";
import "./support/support.css";
import en from "./en.json";

unpack();
void mount(<App />, { controller: { en, others: import.meta.glob("./{fr,es,ar}.json") } });
