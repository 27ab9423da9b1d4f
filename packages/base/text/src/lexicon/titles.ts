import { entriesOf } from "./list.js";

const TITLES: ReadonlySet<string> = new Set(
  entriesOf(`
    mr, ms, mrs, dr, prof, sen, rep, gov, gen, lt, col, sgt, capt, maj, adm, rev, sir, lord, lady, president,
    minister, premier, chancellor, secretary, senator, governor, mayor, judge, justice, chief, chairman, chairwoman,
    director, commissioner, officer, sheriff, attorney, general, professor, ambassador, spokesman, spokeswoman,
    executive, ceo, leader, speaker, king, queen, prince, princess, pope, bishop, archbishop, cardinal, coach,
    captain, detective, superintendent, prosecutor, administrator, democrat, republican`),
);

/** Whether the word may stand before a person's name as a title: "Dr.", "Mayor", "spokeswoman". */
export function isTitle(word: string): boolean {
  return TITLES.has(word.toLowerCase().replace(/\.$/, ""));
}
