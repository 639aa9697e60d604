import { t } from "i18next";
import { Component, type ReactNode } from "react";

/** Puts words and a way on in the place of a page that has thrown, which React would leave empty. */
export class FaultBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  // React only logs what a boundary catches. It is still a fault, so it is raised as one.
  override componentDidCatch(error: unknown): void {
    setTimeout(() => {
      throw error;
    });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <main className="fault">
        <div role="alert">
          <h1>{t("fault.text")}</h1>
        </div>
        <button type="button" className="button" onClick={() => location.reload()}>
          {t("fault.reload")}
        </button>
      </main>
    );
  }
}
