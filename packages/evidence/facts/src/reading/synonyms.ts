import { stem } from "@mas/text";

/** Words that reporters swap for one another. A word with another common sense, such as "fire" for "dismiss", is left out. */
const GROUPS = `
  begin start commence, end finish conclude, halt stop suspend, postpone delay, resume restart reopen, close shut,
  rise increase climb jump soar surge, fall drop decline plunge, cut reduce slash, raise boost,
  hit strike slam, crash collide collision wreck, shake rock jolt, destroy demolish flatten devastate,
  explode explosion blast detonate, fire blaze wildfire, earthquake quake tremor temblor, landslide mudslide,
  carry fly transport airlift ferry, flee escape, kidnap abduct, release free, find discover, search hunt,
  investigate investigation probe inquiry, charge indict indictment, accuse allege allegation, convict conviction,
  jail prison imprison, sue lawsuit, lawyer attorney, ban bar prohibit forbid outlaw, allow permit,
  approve approval adopt, reject refuse, support endorse, oppose opposition, urge encourage,
  criticize criticise criticism condemn denounce, praise hail welcome, promise pledge vow, apologize apologise apology,
  resign resignation quit, choose pick select, withdraw withdrawal, agree agreement deal accord pact,
  talks negotiate negotiation, buy purchase acquire, build construct construction, help aid assist assistance,
  try attempt, show reveal, marry marriage wedding, bill legislation, lawmaker legislator, company firm,
  worker employee, child children kid, teen teenager, doctor physician, disease illness, drug medicine medication,
  soldier troop, rebel insurgent militant guerrilla, protest demonstration, protester demonstrator, ship vessel,
  plane aircraft jet airliner, car vehicle, home house, country nation, big large huge massive`;

let firsts: ReadonlyMap<string, string> | undefined;

/** The stem that stands for the stem's group, or the stem itself. */
export function commonStem(wordStem: string): string {
  firsts ??= new Map(
    GROUPS.split(",").flatMap((group) => {
      const stems = group.trim().split(" ").map(stem);
      return stems.map((each) => [each, stems[0]] as const);
    }),
  );
  return firsts.get(wordStem) ?? wordStem;
}
