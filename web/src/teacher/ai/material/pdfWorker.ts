import "core-js/stable";
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
