import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { rootApi } from "../../api/http.ts";
import { shortestPassword } from "../../api/limits.ts";
import { isolate } from "../../ui/isolate.ts";
import { leaveBrowser } from "../data/belongings.ts";
import { explain, Notice, Pending } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";
import { Title } from "../parts/Title.tsx";
import { Form } from "./Form.tsx";

export async function signOut(): Promise<void> {
  await rootApi("DELETE /session", {});
  leaveBrowser();
}

export function NewPassword({ value, onChange }: { value: string; onChange(value: string): void }) {
  const { t } = useTranslation("teacher");
  return (
    <Field
      type="password"
      autoComplete="new-password"
      required
      label={t("school.newPassword")}
      hint={t("school.passwordHint", { least: shortestPassword })}
      {...{ value, onChange }}
    />
  );
}

export function SignIn() {
  const { t } = useTranslation("teacher");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <div className="stack">
      <Title>{t("school.signIn")}</Title>
      <p>{t("failure.signedOut")}</p>
      <section className="panel">
        <Form
          action={t("school.signIn")}
          send={() =>
            rootApi("POST /session", { body: { name, password } }).then(() => location.reload())
          }
        >
          <Field
            label={t("school.name")}
            hint={t("school.firstHint")}
            autoComplete="username"
            value={name}
            onChange={setName}
          />
          <Field
            type="password"
            autoComplete="current-password"
            required
            label={t("school.password")}
            value={password}
            onChange={setPassword}
          />
        </Form>
      </section>
    </div>
  );
}

/** Where an invitation leads. Its key is after the # in the address. */
export function Welcome() {
  const { t } = useTranslation("teacher");
  const key = location.hash.slice(1);
  const [{ name, error }, setInvited] = useState<{ name?: string; error?: unknown }>({});
  const [password, setPassword] = useState("");
  useEffect(() => {
    rootApi("POST /invitation", { body: { key } }).then(setInvited, (failure) =>
      setInvited({ error: failure }),
    );
  }, [key]);
  const accept = () =>
    rootApi("POST /invitation", { body: { key, password } }).then(() =>
      location.replace(at("/teacher")),
    );
  return (
    <div className="stack">
      <Title>{t("school.welcome")}</Title>
      {Boolean(error) && <Notice bad>{explain(error)}</Notice>}
      {!error && !name && <Pending error={undefined} retry={() => {}} />}
      {name && (
        <section className="panel">
          <Form action={t("school.accept")} send={accept}>
            <p>{t("school.invitedAs", { name: isolate(name) })}</p>
            <input hidden readOnly autoComplete="username" value={name} />
            <NewPassword value={password} onChange={setPassword} />
          </Form>
        </section>
      )}
    </div>
  );
}
