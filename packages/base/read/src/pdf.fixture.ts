const cidFont = (encoding: string): string =>
  `<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/${encoding}/DescendantFonts[<</Type/Font
  /Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>
  /DW 500/FontDescriptor<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>>>]>>`;
const FONTS = `/Plain<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/Bold<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>
  /Unicode${cidFont("UniJIS-UCS2-H")}/ShiftJis${cidFont("90ms-RKSJ-H")}`;

/** The smallest PDF with these pages of drawing commands. */
export function pdfFile(...pages: string[]): Uint8Array {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 842 842]/Contents ${4 + 2 * at} 0 R/Resources<</Font<<${FONTS}>>>>>>`,
      `<</Length ${page.length}>>\nstream\n${page}\nendstream`,
    ]),
  ];
  let pdf = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${`${pdf.length}`.padStart(10, "0")} 00000 n \n`;
    pdf += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF`;
  return new TextEncoder().encode(pdf + table + trailer);
}

/** Draws lines downwards from a point. */
export function drawn(lines: string | string[], x = 50, y = 700, size = 10, font = "Plain"): string {
  return [lines]
    .flat()
    .map((line, at) => `BT /${font} ${size} Tf ${x} ${y - at * size * 1.2} Td (${line}) Tj ET\n`)
    .join("");
}

export function wrapped(text: string, width = 45): string[] {
  return text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, "g")) ?? [];
}
