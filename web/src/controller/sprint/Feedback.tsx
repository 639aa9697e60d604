import { Flame } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionView } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { Island } from "../../ui/Island.tsx";
import { ChestMeter } from "../chest/Standing.tsx";
import { Given } from "../quiz/Late.tsx";
import { Marked } from "../quiz/Marked.tsx";
import { hasVote } from "../routes/offer.ts";
import { useSeat } from "../seat.ts";
import { useReady } from "../usePicking.ts";

export function Cheer({ question }: { question: QuestionView }) {
  const { t } = useTranslation("controller");
  const { me } = useSeat();
  return (
    <section className="card middle cheer good pop">
      <div className="hop">
        <Avatar look={me.look} size="9em" mood="cheering" />
      </div>
      <Heading>{t("reveal.right")}</Heading>
      {me.streak >= 3 && (
        <p className="run">
          <Flame />
          {t("figures.streak", { count: me.streak })}
        </p>
      )}
      {me.chest && <ChestMeter chest={me.chest} />}
      {question.mine && !question.form && !question.mine.parts && (
        <Given question={question} answer={question.mine} />
      )}
    </section>
  );
}

/** The right answer and why. It stays until the pupil has read it, and says what is waiting. */
export function Miss({ question, next }: { question: QuestionView; next: () => void }) {
  const { t } = useTranslation("controller");
  const { view, me } = useSeat();
  const ready = useReady();
  useEffect(() => {
    const press = ({ key, repeat, target }: KeyboardEvent) => {
      if (ready && key === "Enter" && !repeat && !(target instanceof HTMLButtonElement)) next();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [ready, next]);
  const waiting = hasVote(view) ? "vote" : view.sprint?.hand[0]?.scored && "scored";
  return (
    <>
      <section className="card verdict miss pop">
        <Avatar look={me.look} size="3em" />
        <Heading>{t("reveal.wrong")}</Heading>
      </section>
      <Marked question={question} />
      <div className="pinned onward">
        <div role="status">
          {waiting && <p className="note">{t(`sprint.waiting.${waiting}`)}</p>}
        </div>
        <button
          type="button"
          className="button go"
          aria-disabled={!ready}
          onClick={() => ready && next()}
        >
          {t("sprint.next")}
        </button>
      </div>
    </>
  );
}

export function EmptyHand({ children }: { children: ReactNode }) {
  const { t } = useTranslation("controller");
  const { me, view } = useSeat();
  const why = view.sprint?.wait ?? "empty";
  return (
    <div className="middle">
      <Heading>{t(`sprint.${why}`)}</Heading>
      <div className="on-island">
        <Island />
        <div>
          <Avatar look={me.look} size="6em" />
        </div>
      </div>
      <p className="waiting">{t(`sprint.${why}Hint`)}</p>
      {children}
    </div>
  );
}
