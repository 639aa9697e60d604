import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, NavLink, Outlet, Route, Routes, useLocation } from "react-router";
import { at } from "../api/address.ts";
import { ApiError } from "../api/http.ts";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { BackgroundsPage } from "./ai/backgrounds/BackgroundsPage.tsx";
import { ModelsPage } from "./ai/models/ModelsPage.tsx";
import { CheckPage } from "./ai/questions/CheckPage.tsx";
import { WritePage } from "./ai/questions/WritePage.tsx";
import { BoardPage } from "./board/BoardPage.tsx";
import { CardsPage } from "./classes/CardsPage.tsx";
import { ClassesPage } from "./classes/ClassesPage.tsx";
import { ClassPage } from "./classes/ClassPage.tsx";
import { ConnectionPage } from "./connection/ConnectionPage.tsx";
import { claimBrowser, isOwnHistory } from "./data/belongings.ts";
import { useResource } from "./data/useResource.ts";
import { DrillPage } from "./drills/DrillPage.tsx";
import { DrillsPage } from "./drills/DrillsPage.tsx";
import { Home } from "./home/Home.tsx";
import { DialoguePage } from "./isles/flood/DialoguePage.tsx";
import { IslesPage } from "./isles/IslesPage.tsx";
import { CrewsStep } from "./lesson/CrewsStep.tsx";
import { LessonProvider } from "./lesson/LessonProvider.tsx";
import { QuestionsStep } from "./lesson/QuestionsStep.tsx";
import { RoomStep } from "./lesson/RoomStep.tsx";
import { SettingsStep } from "./lesson/SettingsStep.tsx";
import { ToCurrentLesson } from "./lesson/ToCurrentLesson.tsx";
import { ImportPage } from "./library/import/ImportPage.tsx";
import { LibraryPage } from "./library/LibraryPage.tsx";
import { SetPage } from "./library/SetPage.tsx";
import { WorksheetPage } from "./library/WorksheetPage.tsx";
import { Pending } from "./parts/Failure.tsx";
import { Title } from "./parts/Title.tsx";
import { Toaster } from "./parts/Toaster.tsx";
import { PairPage } from "./phone/PairPage.tsx";
import { PhonePage } from "./phone/PhonePage.tsx";
import { RoomPage } from "./room/RoomPage.tsx";
import { SchoolPage } from "./school/SchoolPage.tsx";
import { SignIn, Welcome } from "./school/SignIn.tsx";

const lessonPages = {
  questions: <QuestionsStep />,
  "questions/write": <WritePage />,
  "questions/check": <CheckPage />,
  settings: <SettingsStep />,
  "settings/backgrounds": <BackgroundsPage />,
  "settings/board": <BoardPage />,
  crews: <CrewsStep />,
  room: <RoomStep />,
};

/** No page opens until it is known whose drafts it may show. */
function SignedIn() {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource("GET /account");
  const { pathname, state } = useLocation();
  const [claimed, setClaimed] = useState(false);
  useEffect(() => data && setClaimed(claimBrowser(data.id)), [data]);
  if (error instanceof ApiError && error.status === 401) return <SignIn />;
  if (claimed) return !state || isOwnHistory() ? <Outlet /> : <Navigate to={pathname} replace />;
  if (!error) return null;
  return (
    <div className="stack">
      <Title>{t("failure.heading")}</Title>
      <Pending error={error} retry={reload} />
    </div>
  );
}

export function App() {
  const { t } = useTranslation("teacher");
  return (
    <Toaster>
      <header className="masthead screen-only">
        <Link to="/teacher" className="brand">
          <img src={at("/icon.svg")} alt="" />
          {t("common:product")}
        </Link>
        <nav aria-label={t("nav.label")}>
          <NavLink to="/teacher" end>
            {t("nav.home")}
          </NavLink>
          <NavLink to="/teacher/lesson">{t("nav.lesson")}</NavLink>
          <NavLink to="/teacher/library">{t("nav.library")}</NavLink>
          <NavLink to="/teacher/drills">{t("drills:heading")}</NavLink>
          <NavLink to="/teacher/classes">{t("nav.classes")}</NavLink>
          <NavLink to="/teacher/isles">{t("nav.isles")}</NavLink>
          <NavLink to="/teacher/models">{t("ai:models.nav")}</NavLink>
          <NavLink to="/teacher/school">{t("school.heading")}</NavLink>
        </nav>
        <LanguagePicker />
      </header>
      <main>
        <Routes>
          <Route path="/teacher/pair" element={<PairPage />} />
          <Route path="/teacher/welcome" element={<Welcome />} />
          <Route element={<SignedIn />}>
            <Route path="/teacher" element={<Home />} />
            <Route path="/teacher/lesson/*" element={<ToCurrentLesson />} />
            <Route element={<LessonProvider />}>
              {Object.entries(lessonPages).map(([page, element]) => (
                <Route key={page} path={`/teacher/lesson/:lesson/${page}`} element={element} />
              ))}
            </Route>
            <Route path="/teacher/rooms/:code" element={<RoomPage />} />
            <Route path="/teacher/library" element={<LibraryPage />} />
            <Route path="/teacher/library/import" element={<ImportPage />} />
            <Route path="/teacher/library/:id" element={<SetPage />} />
            <Route path="/teacher/library/:id/worksheet" element={<WorksheetPage />} />
            <Route path="/teacher/drills" element={<DrillsPage />} />
            <Route path="/teacher/drills/:name" element={<DrillPage />} />
            <Route path="/teacher/isles" element={<IslesPage />} />
            <Route path="/teacher/isles/dialogue" element={<DialoguePage />} />
            <Route path="/teacher/models" element={<ModelsPage />} />
            <Route path="/teacher/connection" element={<ConnectionPage />} />
            <Route path="/teacher/phone" element={<PhonePage />} />
            <Route path="/teacher/school" element={<SchoolPage />} />
            <Route path="/teacher/classes" element={<ClassesPage />} />
            <Route path="/teacher/classes/:id" element={<ClassPage />} />
            <Route path="/teacher/classes/:id/cards" element={<CardsPage />} />
          </Route>
          <Route path="*" element={<Navigate to="/teacher" replace />} />
        </Routes>
      </main>
    </Toaster>
  );
}
