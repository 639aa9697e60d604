import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type { NewSet, SetDetails } from "../../api/protocol.ts";
import { useComplain } from "../parts/Toaster.tsx";

export interface Named {
  id: string;
  title: string;
}

export function addSet(set: NewSet): Promise<SetDetails> {
  return api<SetDetails>("POST", "/sets", set);
}

/** What can be done with a set from any page. Each leads on to another. */
export function useSetActions() {
  const { t } = useTranslation("library");
  const navigate = useNavigate();
  const complain = useComplain();
  const create = (set: NewSet) =>
    addSet(set).then(({ id }) => navigate(`/teacher/library/${id}`), complain);
  return {
    create,
    duplicate: ({ id, title }: Named) => create({ title: t("list.copyOf", { title }), from: [id] }),
    merge: (sets: Named[]) =>
      create({ title: sets.map(({ title }) => title).join(" + "), from: sets.map(({ id }) => id) }),
    play: (id: string) =>
      api("POST", "/config/choose-set", { id }).then(
        () => navigate("/teacher/lesson/questions"),
        complain,
      ),
  };
}
