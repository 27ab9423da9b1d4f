import { type UnzipFileInfo, type Unzipped, unzipSync, zipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import type { BinaryReader } from "../article.js";
import { checkFileSize } from "../limits.js";
import type { InputFile } from "../options.js";
import { isBadInput, refusal } from "../refusal.js";
import { articleInMarkup, proseOf } from "./html-prose.js";

const DAMAGED =
  "it is damaged, or is not a Word document. Open it in Word or LibreOffice, and save it as DOCX.";
/** Word keeps an encrypted document in its old container. */
const OLD_CONTAINER = [0xd0, 0xcf, 0x11, 0xe0];
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h2:fresh",
  ...["Caption", "Footnote", "footnote text", "Endnote", "endnote text", "Source Code", "Code"].map(
    (style) => `p[style-name='${style}'] => !`,
  ),
  ...["toc ", "Contents "].map((style) => `p[style-name^='${style}'] => !`),
  ...["Preformatted", "HTML Preformatted"].map(
    (style) => `p[style-name^='${style}'] => pre:separator('\\n')`,
  ),
];
const CONVERSION = {
  styleMap: STYLES,
  includeEmbeddedStyleMap: false,
  transformDocument: withoutPicturesAndNotes,
};

/** The file's own date is not used: it tells when the file was first saved, not when the article was written. */
export const read: BinaryReader = async (file) => {
  if (OLD_CONTAINER.every((byte, at) => file.bytes[at] === byte))
    throw refusal(file.name, "it is locked with a password, or is an old .doc. Save it as DOCX without one.");
  const parts = xmlParts(file);
  // Mammoth unpacks without limit, so it gets only parts whose size has been checked.
  const archive = zipSync(parts, { level: 0 });
  // Its Node build reads `buffer`, and its browser build `arrayBuffer`.
  const input = { buffer: archive as Buffer, arrayBuffer: archive.buffer as ArrayBuffer };
  const { value: html } = await mammoth.convertToHtml(input, CONVERSION).catch((cause) => {
    throw refusal(file.name, DAMAGED, cause);
  });
  const { title, blocks } = proseOf(html, file.name);
  return [{ title: title ?? storedTitle(parts), ...articleInMarkup(html, blocks) }];
};

/** The size is checked before each part is unpacked. */
function xmlParts({ name, bytes }: InputFile): Unzipped {
  let size = 0;
  const filter = (entry: UnzipFileInfo): boolean => {
    size += entry.originalSize;
    checkFileSize(name, size, " unpacked");
    return /\.(?:xml|rels)$/.test(entry.name);
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (cause) {
    throw isBadInput(cause) ? cause : refusal(name, DAMAGED, cause);
  }
}

interface WordElement {
  readonly type: string;
  readonly children?: readonly WordElement[];
}

function withoutPicturesAndNotes(element: WordElement): WordElement {
  const children = element.children?.filter(({ type }) => type !== "image" && type !== "noteReference");
  return children ? { ...element, children: children.map(withoutPicturesAndNotes) } : element;
}

function storedTitle(parts: Unzipped): string {
  const properties = parseDocument(new TextDecoder().decode(parts["docProps/core.xml"]), { xmlMode: true });
  return DomUtils.textContent(DomUtils.getElementsByTagName("dc:title", properties));
}
