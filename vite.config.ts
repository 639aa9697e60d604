import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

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
  plugins: [react(), gzipAssets()],
  build: {
    outDir: "../build/share/quizisles/web",
    emptyOutDir: true,
    // School devices are old: these are Chromebooks and iPads of about 2021.
    target: ["chrome89", "safari15", "firefox91"],
    // Fonts stay files, because the content security policy allows none inline.
    assetsInlineLimit: 0,
    // three.js is one large chunk that only the stage loads, and lazily.
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: ["web/index.html", "web/stage.html", "web/teacher.html"] },
  },
});
