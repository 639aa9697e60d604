import { LogOut } from "lucide-react";
import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { TeacherSummary } from "../../api/protocol.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { Backups } from "./Backups.tsx";
import { Colleagues } from "./Colleagues.tsx";
import { Form } from "./Form.tsx";
import { NewPassword, signOut } from "./SignIn.tsx";

function Account({
  account,
  changed,
}: {
  account: TeacherSummary;
  changed(to: TeacherSummary): void;
}) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const [name, setName] = useState(account.name);
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const save = async () => {
    changed(await api("POST /account", { body: { name, password, current } }));
    setCurrent("");
    setPassword("");
    toast({ text: t("school.saved") });
  };
  return (
    <section className="panel stack">
      <div className="spread">
        <h2>{t("school.account")}</h2>
        <button type="button" className="button" onClick={() => signOut().catch(complain)}>
          <LogOut className="mirrored" />
          {t("school.signOut")}
        </button>
      </div>
      {!account.hasPassword && <p>{t("school.optional")}</p>}
      <Form action={t("school.save")} send={save}>
        <Field
          label={t("school.name")}
          autoComplete="username"
          required
          value={name}
          onChange={setName}
        />
        {account.hasPassword && (
          <Field
            type="password"
            autoComplete="current-password"
            required
            label={t("school.current")}
            value={current}
            onChange={setCurrent}
          />
        )}
        <NewPassword value={password} onChange={setPassword} />
      </Form>
    </section>
  );
}

/** A teacher's account and, for the first teacher, the backups and the other teachers. */
export function SchoolPage() {
  const { t } = useTranslation("teacher");
  const { data, error, reload, set } = useResource("GET /account");
  // A restore replaces the teachers, this one among them.
  const [restores, setRestores] = useState(0);
  const restored = () => reload().then(() => setRestores((count) => count + 1));
  return (
    <div className="page">
      <Title>{t("school.heading")}</Title>
      {!data && <Pending error={error} retry={reload} />}
      {data?.first && <Backups restored={restored} />}
      <Fragment key={restores}>
        {data?.first && <Colleagues />}
        {data && <Account account={data} changed={set} />}
      </Fragment>
    </div>
  );
}
