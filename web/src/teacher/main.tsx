import { BrowserRouter } from "react-router";
import { mount } from "../ui/mount.tsx";
import { App } from "./App.tsx";
import teacher from "./en.json";
import "./teacher.css";
import "./parts/parts.css";
import "./parts/messages.css";
import "./home/home.css";
import "./lesson/lesson.css";
import "./room/room.css";
import "./report/report.css";

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
  { teacher },
);
