import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { oldest } from "./scripts/browsers/oldest.ts";
import { tooOldNotice } from "./scripts/browsers/too-old.ts";

/** Leaves a gzipped twin beside each script and style, so the server never has to compress. */
function gzipAssets(): Plugin {
  return {
    name: "gzip-assets",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(join(dir, "assets"))) {
        const path = join(dir, "assets", name);
        if (/\.(js|css|wasm)$/.test(name))
          writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      }
    },
  };
}

export default defineConfig({
  root: "web",
  base: "./",
  // It travels gzipped, so its response does not say how much there is to read.
  define: { WASM_BYTES: statSync("build/wasm/isles.wasm").size },
  plugins: [react(), tooOldNotice(), gzipAssets()],
  build: {
    outDir: "../build/share/quizisles/web",
    emptyOutDir: true,
    target: Object.entries(oldest).map(([browser, version]) => `${browser}${version}`),
    // Fonts stay files, because the content security policy allows none inline.
    assetsInlineLimit: 0,
    // three.js and read-aloud's tables of languages are large chunks, and both are loaded lazily.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ["web/index.html", "web/stage.html", "web/teacher.html"] },
  },
});
