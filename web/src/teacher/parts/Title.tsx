import { useTranslation } from "react-i18next";

function startPage(heading: HTMLElement | null): void {
  if (heading) scrollTo(0, 0);
  heading?.focus({ preventScroll: true });
}

/** A page's heading, which also names its tab. It takes the focus, as a page load would. */
export function Title({ children }: { children: string }) {
  const { t } = useTranslation();
  return (
    <>
      <title>{`${children} · ${t("product")}`}</title>
      <h1 ref={startPage} tabIndex={-1}>
        <bdi>{children}</bdi>
      </h1>
    </>
  );
}
