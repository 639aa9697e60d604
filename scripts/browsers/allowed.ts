// What the pages may use although the oldest browsers lack it, and why each does no harm.

/** A library's name or a file's path, and the features' paths in MDN's data. */
type Allowance = [source: RegExp, features: RegExp];

const anywhere = /./;
const stylesheets = /\.css$/;

const supplied: Allowance[] = [
  // By web/src/ui/at.ts.
  [anywhere, /^javascript\.builtins\.Array\.at$/],
  // By core-js, which is loaded with pdf.js.
  [/^core-js$/, anywhere],
  [/^pdfjs-dist$/, /^javascript\.builtins\.(?!RegExp)|^api\.(structuredClone|URL\.parse)/],
];

const askedForFirst: Allowance[] = [
  [/^three$|^web\/src\/(isles\/duel|scene\/pocket|controller\/pocket)\//, /XR|VRDisplay|\.xr$/],
  [/^three$/, /AbortSignal\.any|OffscreenCanvas|VideoFrame|Float16Array|\.(EXT|WEBGL)_/],
  [/^react-dom$/, /ViewTransition|[nN]avigation|Navigator\.connection/],
  [/^@xmldom\/xmldom$/, /captureStackTrace/],
  [/^eld$/, /lookbehind/],
  [/^jszip$/, /setImmediate/],
  [/^pdfjs-dist$/, /randomUUID|DecompressionStream/],
  [/PocketView\.tsx$/, /userActivation/],
  [/useWakeLock\.ts$/, /wakeLock/],
  [/(Controls|Projection)\.tsx$/, /[fF]ullscreen/],
];

const neverReached: Allowance[] = [
  // Only the text of a PDF is read. These draw, edit and save one.
  [/^pdfjs-dist$/, /^api\.(GPU|Navigator\.gpu|OffscreenCanvas|ImageDecoder|VideoFrame)/],
  [/^pdfjs-dist$/, /^api\.(AbortSignal\.any|CompressionStream)/],
  // No texture is made from an element of the page.
  [/^three$/, /getElementImageDefaultSize|requestPaint|texElementSubImage2D/],
];

/** Methods of the scripts' own that share a name with one of the browser's. */
const namesakes: Allowance[] = [
  [anywhere, /DisposableStack\.(use|dispose)$/],
  // The type checker knows none of these, so the project's own code cannot be calling them.
  [/^web\/src\/|^three$|^lop$/, /\.(Iterator\.(toArray|take|drop)|Set\.union|Error\.isError)$/],
  [/^i18next$/, /RegExp\.escape/],
  [/^eld$|^three$/, /\.(revokeObjectURL|renderStart)$/],
  [/^mammoth$/, /Promise\.try/],
  [/^pdfjs-dist$/, /^api\.(AudioDecoder\.configure|Bluetooth\.requestDevice|WebTransport)/],
];

/** Without these a page looks a little plainer, or has the browser's own focus ring. */
const polish: Allowance[] = [
  [stylesheets, /^css\.properties\.(cursor|resize|accent-color|text-wrap|break-after)\b/],
  [
    stylesheets,
    /^css\.selectors\.focus-visible$|forced-color|^css\.at-rules\.page$|\.-(moz|webkit)-/,
  ],
];

// The data speaks of flex boxes, which ignore the `justify-self` that the bundler merges into this.
const inGrids: Allowance = [stylesheets, /place-self\.(start|end)$/];

const allowances = [
  ...supplied,
  ...askedForFirst,
  ...neverReached,
  ...namesakes,
  ...polish,
  inGrids,
];

export function allowed(source: string, feature: string): boolean {
  return allowances.some(([sources, features]) => sources.test(source) && features.test(feature));
}
