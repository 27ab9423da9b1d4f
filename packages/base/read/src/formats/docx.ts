import { type Unzipped, unzipSync, zipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import type { BinaryReader } from "../article.js";
import { checkFileSize } from "../limits.js";
import type { InputFile } from "../options.js";
import { refusal } from "../refusal.js";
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

/** The file's own date is not used: it tells when the file was first saved, not when the article was written. */
export const read: BinaryReader = async (file) => {
  if (OLD_CONTAINER.every((byte, at) => file.bytes[at] === byte))
    throw refusal(file.name, "it is locked with a password, or is an old .doc. Save it as DOCX without one.");
  const parts = xmlParts(file);
  // Mammoth unpacks without limit, so it gets only parts whose size has been checked.
  const archive = zipSync(parts, { level: 0 });
  const { value: html } = await mammoth
    .convertToHtml(
      // Its Node build reads `buffer`, and its browser build `arrayBuffer`.
      { buffer: archive as Buffer, arrayBuffer: archive.buffer as ArrayBuffer },
      {
        styleMap: STYLES,
        includeEmbeddedStyleMap: false,
        transformDocument: withoutPicturesAndNotes,
      },
    )
    .catch((cause) => {
      throw refusal(file.name, DAMAGED, cause);
    });
  const { title, blocks } = proseOf(html, file.name);
  return [{ title: title ?? storedTitle(parts), ...articleInMarkup(html, blocks) }];
};

function xmlParts({ name, bytes }: InputFile): Unzipped {
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean): Unzipped => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw refusal(name, DAMAGED, cause);
    }
  };
  let size = 0;
  unzip(({ originalSize }) => {
    size += originalSize;
    return false;
  });
  checkFileSize(name, size, " unpacked");
  return unzip((entry) => /\.(?:xml|rels)$/.test(entry.name));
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
