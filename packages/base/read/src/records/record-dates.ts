import type { Citation } from "../article.js";
import { readingsOf } from "../dates.js";
import { DATE_ORDERS, type DateOrder, type ReadOptions } from "../options.js";
import { quoted, refusal } from "../refusal.js";
import { momentOf } from "../times.js";

export interface WrittenDate {
  readonly place: string;
  readonly text: string;
}

const NO_DATE = /^(?:|-|n\/?a|null|none|nan|nat|unknown)$/i;

/** The days and times of one file's dates. A date that cannot be read gets a warning, and its record stays undated. */
export function momentsOf(
  dates: readonly WrittenDate[],
  options: ReadOptions,
): Pick<Citation, "date" | "time">[] {
  const order = options.dateOrder ?? orderOf(dates);
  const moments = dates.map(({ text }) => momentOf(text, order));
  const unread = dates.filter(({ text }, at) => moments[at].date === undefined && !NO_DATE.test(text.trim()));
  if (unread.length > 0) {
    const [{ place, text }] = unread;
    const others = unread.length > 1 ? ` (and ${unread.length - 1} more)` : "";
    options.onWarning?.(`${place}: ignored the date ${quoted(text)}${others}. Write dates as 2024-01-31.`);
  }
  return moments;
}

/** A date such as 25/12/2024 settles the order for all. */
function orderOf(dates: readonly WrittenDate[]): DateOrder | undefined {
  const numeric = dates.flatMap((date) => {
    const readings = readingsOf(date.text);
    return readings?.dmy || readings?.mdy ? [{ ...date, ...readings }] : [];
  });
  const possible = DATE_ORDERS.filter((order) => numeric.every((date) => date[order]));
  if (possible.length === 1) return possible[0];
  const open = numeric.find(({ dmy, mdy }) => dmy && mdy && dmy !== mdy);
  if (!open) return undefined;
  const problem = `the date ${quoted(open.text)} could be ${open.dmy} or ${open.mdy}`;
  throw refusal(open.place, `${problem}. Choose with --date-order dmy or --date-order mdy.`);
}
