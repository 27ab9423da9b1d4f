/**
 * A font for Chinese, Japanese or Korean may name one of Adobe's CMaps in place of its own, even for English text.
 * PDF.js expects them as 168 files. It needs one to get from bytes to glyph numbers, and one from those to Unicode,
 * so any numbering will do where the two agree. Only ASCII keeps Adobe's numbers, which give the letters' widths.
 */

const GLYPHS_TO_UNICODE = /^Adobe-\w+-UCS2$/;
/** Other characters are numbered from here, past every real glyph. That leaves room for Unicode up to 7FFF. */
const SPARE = 0x8000;
const LEGACY_ENCODINGS: readonly (readonly [name: RegExp, encoding: string])[] = [
  [/RKSJ/, "shift_jis"],
  [/^GB/, "gbk"],
  [/B5/, "big5"],
  [/^KSC/, "euc-kr"],
  [/^EUC/, "euc-jp"],
];

const hex = (code: number, digits = 4): string => `<${code.toString(16).padStart(digits, "0")}>`;

/** PDF.js's `BinaryDataFactory`, for `cMapPacked: false`. */
export class CMapFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const ranges = kind === "cMapUrl" ? rangesOf(filename) : undefined;
    if (!ranges) throw new Error(`There is no ${filename}.`);
    const [codespace, ...mappings] = ranges;
    const cmap = `begincmap /WMode ${filename.endsWith("-V") ? 1 : 0} def
      begincodespacerange ${codespace} endcodespacerange begincidrange ${mappings.join("\n")} endcidrange endcmap`;
    return new TextEncoder().encode(cmap);
  }
}

/** The space of codes, and then the ranges that map them. */
function rangesOf(name: string): string[] | undefined {
  if (GLYPHS_TO_UNICODE.test(name)) return ["<0000> <ffff>", "<0001> <005f> 32", `${hex(SPARE)} <ffff> 0`];
  if (/^Uni.*-(?:UCS2|UTF16)/.test(name))
    return ["<0000> <ffff>", "<0020> <007e> 1", `<00a0> ${hex(SPARE - 1)} ${SPARE + 0xa0}`];
  const encoding = LEGACY_ENCODINGS.find(([names]) => names.test(name))?.[1];
  if (!encoding) return undefined;
  const decoder = new TextDecoder(encoding);
  const ranges = ["<00> <80> <8140> <fefe>", "<20> <7e> 1"];
  for (let code = 0x8140; code <= 0xfefe; code++) {
    const text = decoder.decode(Uint8Array.of(code >> 8, code & 0xff));
    if (text.length === 1 && text.charCodeAt(0) < SPARE)
      ranges.push(`${hex(code)} ${hex(code)} ${SPARE + text.charCodeAt(0)}`);
  }
  return ranges;
}
