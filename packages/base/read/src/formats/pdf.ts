import { getDocumentProxy } from "unpdf";
import type { BinaryReader } from "../article.js";
import { checkTextLength, lengthOf } from "../limits.js";
import type { Paragraph } from "../paragraph.js";
import { listed, refusal } from "../refusal.js";
import { CMapFactory } from "./pdf-cmaps.js";
import { articleOf } from "./pdf-layout.js";
import { linesOf, type PdfLine } from "./pdf-lines.js";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const DAMAGED = "it is damaged, or is not a PDF. Fetch or export it again.";
const SETTINGS = {
  verbosity: 0,
  isEvalSupported: false,
  useWorkerFetch: false,
  cMapPacked: false,
  BinaryDataFactory: CMapFactory,
};

/** The date in the file's properties is not used: it tells when the PDF was made, not when the article was written. */
export const read: BinaryReader = async ({ name, bytes }, { onWarning }) => {
  // PDF.js takes over the bytes that it is given.
  const open = (stopAtErrors: boolean): Promise<Pdf> =>
    getDocumentProxy(new Uint8Array(bytes), { ...SETTINGS, stopAtErrors }).catch((cause: Error) => {
      const locked = "it is locked with a password. Open it, and save or print a copy without one.";
      throw refusal(name, cause.name === "PasswordException" ? locked : DAMAGED, cause);
    });
  // A lenient reading gets past a fault such as a missing picture, but only a strict one tells that there was one.
  const strict = await open(true);
  let lenient: Pdf | undefined;
  const pages: PdfLine[][] = [];
  const faulty: string[] = [];
  let length = 0;
  try {
    for (let number = 1; number <= strict.numPages; number++) {
      const lines = await linesOn(strict, number).catch(async () => {
        faulty.push(`${number}`);
        lenient ??= await open(false);
        return linesOn(lenient, number).catch(() => []);
      });
      length += lengthOf(lines.map(({ text }) => text));
      checkTextLength(name, length);
      pages.push(lines);
    }
  } finally {
    await Promise.all([strict.destroy(), lenient?.destroy()]);
  }
  const blank = pages.filter((lines) => lines.length === 0).length;
  if (blank === pages.length) {
    const scan = "it has no text, so it is probably a scan. Run it through OCR (such as ocrmypdf) first.";
    throw refusal(name, faulty.length > 0 ? DAMAGED : scan);
  }
  if (faulty.length > 0) {
    const numbers = `${faulty.length > 1 ? "pages" : "page"} ${listed(faulty).replaceAll('"', "")}`;
    onWarning?.(`${name}: a part of ${numbers} is damaged, so some text may be missing.`);
  }
  if (blank > 0) onWarning?.(`${name}: no text on ${blank} of its ${pages.length} pages. Scans need OCR.`);
  const article = articleOf(pages);
  if (!article.paragraphs.some(isProse))
    throw refusal(
      name,
      "it holds no prose, only a table, a form or a list of figures. There is no sentence to choose.",
    );
  return [article];
};

/** A sentence, or a slide's bullet: small words follow each other in it, as they do not in a row of a table. */
function isProse({ text, level }: Paragraph): boolean {
  return !level && (/(?: \p{Ll}+,?){3}|\p{Lo}{8}/u.test(text) || /\p{L}{2} \p{L}{2,}[.!?]/u.test(text));
}

async function linesOn(pdf: Pdf, number: number): Promise<PdfLine[]> {
  const page = await pdf.getPage(number);
  const lines = linesOf(await page.getTextContent({ includeMarkedContent: true }));
  page.cleanup();
  return lines;
}
