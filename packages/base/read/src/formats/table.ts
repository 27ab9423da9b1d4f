import { parse } from "#csv-parse";
import type { TextFile, TextReader } from "../article.js";
import type { ReadOptions } from "../options.js";
import { isProse, isTextName } from "../records/fields.js";
import { readRecords } from "../records/records.js";
import { atLine, refusal } from "../refusal.js";

interface TableRow {
  readonly cells: readonly string[];
  readonly line: number;
}

const SEPARATORS = [",", ";", "\t", "|"];
/** How many rows choose the separator and the header. */
const SAMPLE = 30;

/** CSV and TSV. */
export const read: TextReader = async (file, options) => {
  const separator = separatorOf(file, options);
  const rows = (separator === "\t" && unquotedRows(file)) || rowsOf(file, separator);
  if (rows.length === 0) return [];
  const headerAt = headerIn(rows.slice(0, SAMPLE), options);
  const { cells: header } = rows[headerAt];
  const isData = !header.some((cell) => isTextName(cell, options)) && header.some(isProse);
  const names = columnNames(isData ? header.map(() => "") : header);
  const entries = rows
    .slice(isData ? headerAt : headerAt + 1)
    // Files that were joined repeat their header.
    .filter(({ cells }) => isData || cells.some((cell, at) => cell !== header[at]))
    .map(({ cells, line }) => {
      const place = atLine(file.name, line);
      if (cells.slice(names.length).some(Boolean)) {
        const remedy = "Put double quotation marks round any cell that holds the separator";
        throw refusal(place, `it has ${cells.length} cells, but the header has ${names.length}. ${remedy}.`);
      }
      const named = cells.slice(0, names.length).map((cell, at) => [names[at], cell]);
      return { place, value: Object.fromEntries(named) };
    });
  return readRecords(entries, file.name, options);
};

/**
 * In TSV proper a quotation mark is text, but spreadsheets quote cells as in CSV. These are the rows of the first
 * kind, if every line is a full row and some mark is not where a spreadsheet would put it.
 */
function unquotedRows({ text }: TextFile): TableRow[] | undefined {
  const rows = text
    .split("\n")
    .map((line, at) => ({ cells: line.split("\t").map((cell) => cell.trim()), line: at + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  const start = rows.findIndex(({ cells }) => cells.length > 1);
  const table = rows.slice(Math.max(0, start));
  const isStray = (cell: string): boolean =>
    cell.replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', "")).includes('"');
  const isFull = ({ cells }: TableRow): boolean =>
    cells.length > 1 && !cells.slice(table[0].cells.length).some(Boolean);
  const hasRows = table.every(isFull) && !hasBrokenCell(table);
  return hasRows && table.some(({ cells }) => cells.some(isStray)) ? rows : undefined;
}

/** A quoted cell of several lines opens in a row's last cell, and closes in the next one's first. */
function hasBrokenCell(rows: readonly TableRow[]): boolean {
  return rows.some(
    ({ cells }, at) =>
      cells[cells.length - 1].startsWith('"') &&
      cells.length < rows[0].cells.length &&
      rows[at + 1]?.cells[0].endsWith('"'),
  );
}

/** Rows with nothing in them are left out. A sample passes over bad rows, and stops early. */
function rowsOf({ name, text }: TextFile, delimiter: string, isSample = false): TableRow[] {
  const rows: TableRow[] = [];
  let line = 1;
  try {
    parse(isSample ? text.slice(0, 1_000_000) : text, {
      delimiter,
      record_delimiter: "\n",
      // Spreadsheets forgive a quotation mark inside a cell that is not itself quoted.
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== "\t",
      ...(isSample && { to: 10 * SAMPLE, skip_records_with_error: true }),
      on_record: (cells: string[], { lines }) => {
        const trimmed = cells.map((cell) => cell.trim());
        if (trimmed.some(Boolean)) rows.push({ cells: trimmed, line });
        line = lines + 1;
        return null;
      },
    });
  } catch (cause) {
    const remedy = 'Close it, and write a quotation mark inside a cell as ""';
    throw refusal(atLine(name, line), `a quoted cell is never closed. ${remedy}.`, cause);
  }
  return rows;
}

/** The one under which the header names the text, and the rows are as wide as the header. */
function separatorOf(file: TextFile, options: ReadOptions): string {
  const declared = /^"?sep=(.)"?\n/i.exec(file.text)?.[1];
  if (declared) return declared;
  if (/\.(?:tsv|tab)$/i.test(file.name) && /^.*\t/.test(file.text)) return "\t";
  const scores = SEPARATORS.map((separator) => {
    const sample = rowsOf(file, separator, true).slice(0, SAMPLE);
    if (sample.length === 0) return -1;
    const rows = sample.slice(headerIn(sample, options));
    const width = rows[0].cells.length;
    const evenness = rows.filter(({ cells }) => cells.length === width).length / rows.length;
    const namesText = rows[0].cells.some((cell) => isTextName(cell, options));
    return (namesText ? 4 : 0) + evenness * (width > 1 ? 3 - 1 / width : 1);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** A title above the header fills fewer cells than the rows do. */
function headerIn(rows: readonly TableRow[], options: ReadOptions): number {
  const widths = rows.map(({ cells }) => cells.filter(Boolean).length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)];
  const named = rows.findIndex(
    ({ cells }, at) => widths[at] * 2 > usual && cells.some((cell) => isTextName(cell, options)),
  );
  return named >= 0 ? named : widths.findIndex((width) => width >= Math.min(usual, Math.max(2, usual - 1)));
}

/** A column with no name, or with a name that is taken, gets its number. */
function columnNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, at) => {
    const isFree = cell !== "" && !taken.has(cell.toLowerCase());
    taken.add(cell.toLowerCase());
    return isFree ? cell : `${at + 1}`;
  });
}
