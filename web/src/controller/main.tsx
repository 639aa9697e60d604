import { mount } from "../ui/mount.tsx";
import { App } from "./App.tsx";
import "./controller.css";
import "./feedback.css";
import "./join/join.css";
import "./quiz/quiz.css";
import "./board/board.css";
import "./sprint/sprint.css";
import "./poll/poll.css";
import "./shop/shop.css";
import "./support/support.css";
import controller from "./en.json";

mount(<App />, { controller });
