import { CalendarPlus, Pencil, Printer, UserPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type { ClassDetails, PupilId } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import type { Resource } from "../data/useResource.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { RenameForm } from "../parts/RenameForm.tsx";
import { Switch } from "../parts/Switch.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { useLeaving } from "../parts/useLeaving.ts";
import { ClassForm } from "./ClassForm.tsx";
import { DataActions } from "./DataActions.tsx";
import { Progress } from "./Progress.tsx";
import { PupilDialog } from "./PupilDialog.tsx";
import { PupilList } from "./PupilList.tsx";
import { WithClass } from "./WithClass.tsx";

export function ClassPage() {
  return (
    <WithClass>{(details, resource) => <Class details={details} resource={resource} />}</WithClass>
  );
}

function KeptData({ details: { id, name, pupils, lessonCount } }: { details: ClassDetails }) {
  const { t } = useTranslation("teacher");
  const navigate = useNavigate();
  return (
    <section className="stack">
      <h2>{t("classes.data")}</h2>
      <p className="hint">{t("classes.dataHint")}</p>
      <DataActions
        owner="classes"
        id={id}
        name={name}
        erase={t("erase.class")}
        whatGoes={t("erase.classGoes", {
          pupils: t("pupils", { count: pupils.length }),
          games: t("erase.games", { count: lessonCount }),
        })}
        erased={() => navigate("/teacher/classes")}
      />
    </section>
  );
}

function Class({ details, resource }: { details: ClassDetails; resource: Resource<ClassDetails> }) {
  const { t } = useTranslation("teacher");
  const { busy, toNewLesson } = useLeaving();
  const toast = useToast();
  const complain = useComplain();
  const [showCodes, setShowCodes] = useState(false);
  const [adding, setAdding] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const [openPupil, setOpenPupil] = useState<PupilId>();
  const { id, name, pupils, lessons } = details;
  const pupil = pupils.find((each) => each.id === openPupil);
  const isNew = lessons.length === 0;
  const setName = (next: string) =>
    api("POST /classes/{id}", { id, body: { name: next } }).then(resource.set);
  const rename = (next: string) =>
    setName(next).then(() => {
      setRenaming(false);
      const undo = () => setName(name).catch(complain);
      toast({ text: t("rename.done", { name: isolate(next) }), undo });
    }, complain);
  const added = (next: ClassDetails) => {
    resource.set(next);
    setAdding(false);
    toast({ text: t("classes.added", { count: next.pupils.length - pupils.length }) });
  };
  return (
    <div className="page">
      <div className="room-title">
        <Title>{name}</Title>
        <button
          type="button"
          className="button plain"
          aria-label={t("classes.rename")}
          title={t("classes.rename")}
          onClick={() => setRenaming(true)}
        >
          <Pencil />
        </button>
        <p className="hint grow">{t("pupils", { count: pupils.length })}</p>
        <Link className={isNew ? "button primary" : "button"} to="cards">
          <Printer />
          {t("cards.open")}
        </Link>
        <button
          type="button"
          className={isNew ? "button" : "button primary"}
          disabled={busy}
          onClick={() => toNewLesson({}, { classId: id })}
        >
          <CalendarPlus />
          {t("classes.play")}
        </button>
      </div>
      <Progress details={details} set={resource.set} />
      <section className="stack">
        <div className="actions">
          <h2 className="grow">{t("classes.pupils")}</h2>
          <Switch label={t("classes.showCodes")} on={showCodes} onChange={setShowCodes} />
          <button type="button" className="button" onClick={() => setAdding(true)}>
            <UserPlus />
            {t("classes.add")}
          </button>
        </div>
        <PupilList details={details} showCodes={showCodes} open={setOpenPupil} />
      </section>
      <KeptData details={details} />
      {renaming && (
        <Dialog title={t("classes.rename")} close={() => setRenaming(false)}>
          <RenameForm name={name} rename={rename} />
        </Dialog>
      )}
      {adding && (
        <Dialog title={t("classes.add")} close={() => setAdding(false)}>
          <ClassForm
            send={(body) => api("POST /classes/{id}/pupils", { id, body })}
            button={t("classes.addThem")}
            done={added}
          />
        </Dialog>
      )}
      {pupil && (
        <PupilDialog
          pupil={pupil}
          showCode={showCodes}
          resource={resource}
          close={() => setOpenPupil(undefined)}
        />
      )}
    </div>
  );
}
