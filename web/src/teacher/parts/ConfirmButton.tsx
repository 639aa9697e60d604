import { type ReactNode, useState } from "react";
import { Dialog } from "./Dialog.tsx";

interface Props {
  children: ReactNode;
  heading: string;
  /** What will be lost. */
  hint: string;
  cancel: string;
  confirm: string;
  act: () => void;
}

/** For the few things that cannot be undone, and so ask first. */
export function ConfirmButton({ children, heading, hint, cancel, confirm, act }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const go = () => {
    close();
    act();
  };
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setAsking(true)}>
        {children}
      </button>
      {asking && (
        <Dialog title={heading} close={close}>
          <p>{hint}</p>
          <div className="actions">
            <button type="button" className="button" onClick={close}>
              {cancel}
            </button>
            <button type="button" className="button danger" onClick={go}>
              {confirm}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
