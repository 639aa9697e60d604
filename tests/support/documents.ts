import { deflateSync } from "node:zlib";
import { links, png, zipped } from "./files.ts";

export const run = (text, look = "") =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** `content` is text or runs. With a `level`, Word numbers it: "1." at 0, and "a)" at 1. */
export function paragraph(content, level = undefined) {
  const list = `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
  const runs = content.startsWith("<") ? content : run(content);
  return `<w:p><w:pPr>${level === undefined ? "" : list}</w:pPr>${runs}</w:p>`;
}

export function wordTable(rows) {
  const row = (cells) => cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("");
  return `<w:tbl><w:tblPr/>${rows.map((cells) => `<w:tr>${row(cells)}</w:tr>`).join("")}</w:tbl>`;
}

export const wordPicture =
  '<w:r><w:drawing><w:extent cx="900000"/><w:docPr descr="A cup"/><w:blip r:embed="p"/></w:drawing></w:r>';

export function wordFile(...blocks) {
  const spaces = 'xmlns:w="urn:w" xmlns:m="urn:m" xmlns:r="urn:r"';
  const level = (place, format, text) =>
    `<w:lvl w:ilvl="${place}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  return zipped({
    "word/document.xml": `<w:document ${spaces}><w:body>${blocks.flat().join("")}</w:body></w:document>`,
    "word/numbering.xml": `<w:numbering ${spaces}><w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "%2)")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    "word/styles.xml": `<w:styles ${spaces}><w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style></w:styles>`,
    "word/_rels/document.xml.rels": links({ p: "media/cup.png" }),
    "word/media/cup.png": png,
  });
}

/** Each page is given as its content. The font /F is plain, and /B is bold. */
export function pdfFile(pages, trailer = "") {
  const stream = (content) => {
    const packed = deflateSync(content).toString("latin1");
    return `<</Length ${packed.length}/Filter/FlateDecode>>\nstream\n${packed}\nendstream`;
  };
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(" ")}]/Count ${pages.length}/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R/B 4 0 R>>>>>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>",
    ...pages.flatMap((content, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${6 + 2 * at} 0 R>>`,
      stream(content),
    ]),
  ].map((object, place) => `${place + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(
    `%PDF-1.4\n${objects.join("")}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`,
    "latin1",
  );
}

/** A page's content, from its lines. One that begins with "!" is bold. */
export function pdfPage(lines) {
  const shown = lines.map(
    (line) =>
      `/${line.startsWith("!") ? "B" : "F"} 12 Tf (${line.replace(/^!/, "").replace(/[()]/g, "\\$&")}) Tj T*`,
  );
  return `BT 14 TL 50 760 Td ${shown.join("\n")} ET`;
}
