import { Link2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { Invitation } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { useResource } from "../data/useResource.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Pending } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { Form } from "./Form.tsx";

/** The other teachers of a school's server, whom the first invites. */
export function Colleagues() {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const { data, error, reload } = useResource("GET /teachers");
  const [name, setName] = useState("");
  const [link, setLink] = useState<string>();
  const invite = async (made: Promise<Invitation>) => {
    setLink((await made).url);
    setName("");
    await reload();
  };
  const others = data?.teachers.filter(({ first }) => !first) ?? [];
  return (
    <section className="panel stack">
      <h2>{t("colleagues.heading")}</h2>
      <p>{t("colleagues.about")}</p>
      {!data && <Pending error={error} retry={reload} />}
      {others.length > 0 && (
        <ul className="school-list">
          {others.map(({ id, name: theirs, hasPassword, invited }) => (
            <li key={id}>
              <p>
                <b dir="auto">{theirs}</b>{" "}
                {!hasPassword && (
                  <span className="hint">
                    {t(invited ? "colleagues.invited" : "colleagues.expired")}
                  </span>
                )}
              </p>
              <button
                type="button"
                className="button"
                onClick={() => invite(api("POST /teachers/{id}/invite", { id })).catch(complain)}
              >
                <Link2 />
                {t("colleagues.newLink")}
              </button>
              <ConfirmButton
                heading={t("colleagues.removeHeading", { name: isolate(theirs) })}
                hint={t("colleagues.removeHint")}
                cancel={t("school.cancel")}
                confirm={t("colleagues.remove")}
                act={() => api("DELETE /teachers/{id}", { id }).then(reload, complain)}
              >
                {t("colleagues.remove")}
              </ConfirmButton>
            </li>
          ))}
        </ul>
      )}
      <Form
        action={t("colleagues.invite")}
        send={() => invite(api("POST /teachers", { body: { name } }))}
      >
        <Field label={t("colleagues.name")} required value={name} onChange={setName} />
      </Form>
      {link && (
        <Dialog title={t("colleagues.link")} close={() => setLink(undefined)}>
          <p>{t("colleagues.linkHint")}</p>
          <input
            readOnly
            dir="ltr"
            value={link}
            aria-label={t("colleagues.link")}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </section>
  );
}
