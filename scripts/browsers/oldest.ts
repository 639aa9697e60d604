export type Versions = Record<"chrome" | "safari" | "firefox", number>;

/** The oldest browsers that the pages work in: Chromebooks, iPads and laptops of about 2021. */
export const oldest: Versions = { chrome: 89, safari: 15, firefox: 98 };

/** The dashboard also needs <dialog>. */
export const oldestForDashboard: Versions = { ...oldest, safari: 15.4 };
