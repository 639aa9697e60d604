import { BookOpen, FileText, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import type { LessonQuestions, SetList } from "../../api/protocol.ts";
import { choiceColours } from "../../ui/crews.ts";
import { isBuiltIn, rewordContent, rewordName, titleOf } from "../../ui/server/reword.ts";
import { QuestionDoors } from "../ai/Doors.tsx";
import { chooseSet, setQuestions } from "../data/config.ts";
import { isDrill } from "../data/drills.ts";
import { byName } from "../data/format.ts";
import { useLesson } from "../data/useLesson.ts";
import { useResource } from "../data/useResource.ts";
import { DrillDoor, drillCard } from "../drills/DrillDoor.tsx";
import { addSet } from "../library/actions.ts";
import { type Card, Cards } from "../parts/Cards.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Notice, Pending } from "../parts/Failure.tsx";
import { FilePicker } from "../parts/FilePicker.tsx";
import { QuestionList } from "../parts/QuestionList.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { Filling } from "./Filling.tsx";
import { Step } from "./Step.tsx";

const ownFile = "";
const ownSetsShown = 4;

/** A card for the built-in sets, the teacher's first few, and whatever the lesson has now. */
function useSetCards(sets: SetList["sets"], questions: LessonQuestions): Card<string>[] {
  const { t } = useTranslation("teacher");
  const offered = sets.filter(
    (set, place) =>
      !isDrill(set.id) &&
      (set.id === questions.set ||
        isBuiltIn(set.id) ||
        (place < ownSetsShown && set.questions > 0)),
  );
  const cards: Card<string>[] = offered.map((set, index) => ({
    value: set.id,
    title: rewordName(set.title, !isBuiltIn(set.id)),
    picture: (
      <BookOpen
        className="emblem"
        style={{ background: `var(--${choiceColours[index % choiceColours.length]})` }}
      />
    ),
    text: (
      <>
        <small>
          {t(!isBuiltIn(set.id) ? "summary.questions" : "questions.setFacts", {
            count: set.questions,
            ages: set.ages,
          })}
        </small>{" "}
        {!isBuiltIn(set.id) ? set.tags.join(" · ") : rewordContent(set.description)}
      </>
    ),
  }));
  if (isDrill(questions.set)) cards.push(drillCard(t, questions.set, questions.title));
  if (!questions.set) {
    const picture = <FileText className="emblem" />;
    const text = t("questions.own", { count: questions.questions.length });
    cards.push({ value: ownFile, title: questions.title, picture, text });
  }
  return cards;
}

function Preview({ set, questions }: LessonQuestions) {
  const { t } = useTranslation("teacher");
  const summary = t(isDrill(set) ? "drills:examples" : "questions.preview", {
    count: questions.length,
  });
  return (
    <Disclosure className="panel" summary={summary}>
      <QuestionList questions={questions} />
    </Disclosure>
  );
}

export function QuestionsStep() {
  const { t } = useTranslation("teacher");
  const navigate = useNavigate();
  const complain = useComplain();
  const { id: lesson, questions, replaceQuestions } = useLesson();
  const sets = useResource("GET /sets");
  const [replaced, setReplaced] = useState<LessonQuestions>();
  const [choosing, setChoosing] = useState<string>();
  const count = questions.questions.length;

  const replace = async (id: string) => {
    await replaceQuestions(() => chooseSet(lesson, id));
    // The teacher's own questions stay one click away while they look through the other sets.
    setReplaced((before) => (before && !before.set && questions.set ? before : questions));
  };
  const choose = async (id: string) => {
    setChoosing(id);
    await replace(id).catch(complain);
    setChoosing(undefined);
  };
  const upload = async (file: File) =>
    navigate("/teacher/library/import", { state: { file, lesson } });
  const keep = async () => {
    const { id } = await addSet({ title: questions.title, questions: questions.questions });
    await Promise.all([sets.reload(), replaceQuestions(() => chooseSet(lesson, id))]);
  };
  const undo = (earlier: LessonQuestions) => {
    replaceQuestions(() => setQuestions(lesson, earlier)).then(
      () => setReplaced(undefined),
      complain,
    );
  };

  const cards = useSetCards(sets.data?.sets ?? [], questions);
  const others = byName(
    (sets.data?.sets ?? [])
      .filter((set) => set.questions > 0 && !cards.some(({ value }) => value === set.id))
      .map(({ id, title }) => ({ id, name: title || t("library:list.untitled") })),
  );
  return (
    <Step step="questions">
      {sets.data ? (
        <div className="sets">
          <Cards
            legend={t("questions.sets")}
            cards={cards}
            value={choosing ?? questions.set ?? ownFile}
            onChange={choose}
          />
        </div>
      ) : (
        <Pending error={sets.error} retry={sets.reload} />
      )}
      {others.length > 0 && (
        <select
          className="other-sets"
          aria-label={t("questions.other")}
          value=""
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{t("questions.other")}</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id} dir="auto">
              {name}
            </option>
          ))}
        </select>
      )}
      <Filling />
      <DrillDoor lesson={lesson} set={questions.set} />
      <QuestionDoors />
      <FilePicker label={t("questions.upload")} upload={upload}>
        {t("questions.drop")} <Link to="/teacher/library">{t("questions.library")}</Link>
      </FilePicker>
      {!questions.set && (
        <Notice>
          <p>{t("questions.unkept")}</p>
          <button type="button" className="button" onClick={() => keep().catch(complain)}>
            {t("questions.keep")}
          </button>
        </Notice>
      )}
      {replaced && (
        <Notice>
          <p>
            {t("questions.replaced", { title: titleOf(questions), count, was: titleOf(replaced) })}
          </p>
          <button type="button" className="button" onClick={() => undo(replaced)}>
            <Undo2 className="mirrored" />
            {t("undo")}
          </button>
        </Notice>
      )}
      <Preview {...questions} />
    </Step>
  );
}
