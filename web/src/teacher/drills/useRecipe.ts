import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { api } from "../../api/http.ts";
import type { Answers, DrillSummary, LessonQuestions, WantedDrill } from "../../api/protocol.ts";

export const answerWays: Answers[] = ["mixed", "choices", "typed"];

export interface Recipe {
  wanted: Required<WantedDrill>;
  change: (name: string, value: string | number) => void;
  /** The examples stay while the next are fetched, but `set` is only ever this recipe's. */
  examples?: LessonQuestions;
  set?: string;
  error?: unknown;
  retry: () => void;
}

/** What the teacher has chosen is kept in the address, so a reload or a bookmark keeps it. */
export function useRecipe(drill: DrillSummary): Recipe {
  const { i18n } = useTranslation();
  const [query, setQuery] = useSearchParams();
  const wanted = {
    level: Number(query.get("level")) || drill.usualLevel,
    language: query.get("language") ?? i18n.language,
    answers: answerWays.find((way) => way === query.get("answers")) ?? "mixed",
    seed: Number(query.get("seed")) || 0,
    options: drill.options.map(({ name }) => ({
      name,
      values: query.get(name)?.split(",").filter(Boolean) ?? [],
    })),
  };
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([drill.name, wanted, tries]);
  const [got, setGot] = useState<{ key?: string; examples?: LessonQuestions; error?: unknown }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: The key stands for all that is sent.
  useEffect(() => {
    let current = true;
    api("POST /drills/{name}", { name: drill.name, body: wanted }).then(
      (examples) => current && setGot({ key, examples }),
      (error: unknown) => current && setGot({ error }),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return {
    wanted,
    change: (name, value) => {
      const next = new URLSearchParams(location.search);
      next.set(name, `${value}`);
      setQuery(next, { replace: true });
    },
    examples: got.examples,
    set: got.key === key ? got.examples?.set : undefined,
    error: got.error,
    retry: () => setTries(tries + 1),
  };
}
