import type { Citation } from "./article.js";
import { countedTime, dayOf } from "./dates.js";
import type { DateOrder } from "./options.js";

const CLOCK =
  /(?<![\d:+-])(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?(?: ?(?<half>[ap])\.?m\b\.?)? ?(?<zone>[a-z]{1,4}\b)? ?(?<offset>[+-]\d\d?(?::?\d\d)?(?!\d))?/i;
const COMPACT = /^(\d{8})t?(\d\d)(\d\d)(\d\d)/i;
/** The names that RFC 822 gives feeds. Others, such as IST, stand for several zones. */
const ZONES: ReadonlyMap<string, string> = new Map([
  ...["z", "ut", "utc", "gmt"].map((name) => [name, "Z"] as const),
  ...Object.entries({ edt: 4, est: 5, cdt: 5, cst: 6, mdt: 6, mst: 7, pdt: 7, pst: 8 }).map(
    ([name, hours]) => [name, `-0${hours}:00`] as const,
  ),
]);

/** The day of a written date, and its moment if it has a time of day. */
export function momentOf(written: string, order?: DateOrder): Pick<Citation, "date" | "time"> {
  const date = dayOf(written, order);
  return date ? { date, time: timeOn(date, written) } : {};
}

/** ISO 8601. Programs write a bare day as its midnight, so that counts as no time. */
export function timeOn(day: string, written: string): string | undefined {
  const text = written.trim().slice(0, 80);
  const parts = CLOCK.exec(countedTime(text) ?? text.replace(COMPACT, "$1 $2:$3:$4"))?.groups;
  if (!parts) return undefined;
  const { hour, minute, second = "00", half, zone = "", offset } = parts;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const clock = `${`${hours}`.padStart(2, "0")}:${minute}:${second}`;
  if (!/^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(clock) || clock === "00:00:00") return undefined;
  return `${day}T${clock}${offset ? isoOffset(offset) : (ZONES.get(zone.toLowerCase()) ?? "")}`;
}

function isoOffset(offset: string): string {
  const [, sign, hours, minutes = "00"] = /^(.)(\d\d??):?(\d\d)?$/.exec(offset) ?? [];
  if (Number(hours) > 14 || Number(minutes) > 59) return "";
  return Number(hours + minutes) === 0 ? "Z" : `${sign}${hours.padStart(2, "0")}:${minutes}`;
}
