import { ChevronDown } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionView } from "../../api/protocol.ts";
import { ChoiceLabel, choiceStyle, shownChoices } from "../quiz/parts.tsx";

interface Props {
  question: QuestionView;
  picked: number[];
  /** Absent for the moment in which a press would be the last screen's. */
  pick?: (position: number) => void;
  /** The id of the words that say what to pick. */
  task: string;
}

function hidesMore({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean {
  return scrollHeight - scrollTop - clientHeight > 16;
}

/** The choices for the lit part. If they do not all fit they scroll, and an arrow says so. */
export function Pool({ question, picked, pick, task }: Props) {
  const { t } = useTranslation("asking");
  const ref = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState(false);
  const look = () => setMore(ref.current !== null && hidesMore(ref.current));
  useEffect(look);
  return (
    <>
      <div ref={ref} className="tray-scroller" onScroll={look}>
        <fieldset className="choices" aria-labelledby={task}>
          {shownChoices(question).map((position) => {
            const used = picked.includes(position);
            return (
              <button
                key={position}
                type="button"
                className="button choice"
                style={used ? undefined : choiceStyle(position)}
                data-used={used}
                aria-description={used ? t("used") : undefined}
                disabled={!pick}
                onClick={() => {
                  pick?.(position);
                  ref.current?.scrollTo(0, 0);
                }}
              >
                <ChoiceLabel question={question} position={position} />
              </button>
            );
          })}
        </fieldset>
      </div>
      {more && <ChevronDown className="tray-more" />}
    </>
  );
}
