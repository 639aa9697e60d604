import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type { NewSet, SetDetails } from "../../api/protocol.ts";
import { useComplain } from "../parts/Toaster.tsx";

export interface Named {
  id: string;
  title: string;
}

const underWay = new Map<string, Promise<SetDetails>>();

/** Asking again for a set that is still being made gives that same set. */
export function addSet(set: NewSet): Promise<SetDetails> {
  const key = JSON.stringify(set);
  const made =
    underWay.get(key) ?? api("POST /sets", { body: set }).finally(() => underWay.delete(key));
  underWay.set(key, made);
  return made;
}

/** What can be done with a set from any page. Each leads on to another. */
export function useSetActions() {
  const { t } = useTranslation("library");
  const navigate = useNavigate();
  const complain = useComplain();
  const create = (set: NewSet) =>
    addSet(set).then(({ id }) => {
      const path = `/teacher/library/${id}`;
      return navigate(path, { replace: location.pathname.endsWith(path) });
    }, complain);
  return {
    create,
    duplicate: ({ id, title }: Named) => create({ title: t("list.copyOf", { title }), from: [id] }),
    merge: (sets: Named[]) =>
      create({ title: sets.map(({ title }) => title).join(" + "), from: sets.map(({ id }) => id) }),
  };
}
