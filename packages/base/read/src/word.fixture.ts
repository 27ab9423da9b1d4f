import { strToU8, zipSync } from "fflate";

/** The smallest DOCX around this body. */
export function wordFile(body: string, parts: Record<string, Uint8Array> = {}): Uint8Array {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const document = `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(document), ...parts }, { level: 1 });
}
