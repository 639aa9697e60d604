/** Whether this device has AR, or VR. Over plain HTTP a browser does not tell, so it is "hidden". */
export type XrSupport = "yes" | "no" | "hidden";

/** Whether the device might have WebXR over HTTPS. No browser on an iPhone or an iPad has it. */
export function isXrHidden(): boolean {
  return !isSecureContext && !navigator.vendor.startsWith("Apple");
}
