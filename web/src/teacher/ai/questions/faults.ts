import { api } from "../../../api/http.ts";
import { reword } from "../../../ui/server/reword.ts";
import { useAnswerTo } from "../../data/useAnswerTo.ts";
import { type Draft, questionOf } from "./draft.ts";

const route = "POST /questions/faults";

/** What must be mended in each draft that cannot be played. The server has the rule. */
export async function faultsOf(drafts: Draft[]): Promise<Map<Draft, string>> {
  const faults = await api(route, { body: drafts.map(questionOf) });
  return new Map(
    faults.flatMap(({ id, messagePhrase }) => {
      const draft = drafts[Number(id)];
      return draft ? [[draft, reword(messagePhrase)]] : [];
    }),
  );
}

/** The same for one that the teacher is editing. It is not `current` while they type. */
export function useFault(draft: Draft): { fault?: string; current: boolean } {
  const { reply, current } = useAnswerTo(
    route,
    draft.edited ? { body: [questionOf(draft)] } : undefined,
  );
  return { fault: reply?.[0] && reword(reply[0].messagePhrase), current };
}
