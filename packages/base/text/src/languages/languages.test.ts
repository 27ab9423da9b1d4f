import { expect, test } from "vitest";
import { languageName, sentencesIn, termsIn, withLanguages } from "../index.js";

const TEXTS = {
  French: `Le conseil municipal a décidé de fermer le vieux pont, après la publication d'un rapport sur sa structure.
    Les réparations coûteront quatre millions et dureront jusqu'à la fin de l'été. Selon la direction, les inspections
    ont révélé une corrosion importante. Une commission technique examinera les options avant le mois de juin. Les
    habitants pourront poser leurs questions aux ingénieurs pendant une réunion publique organisée vendredi prochain.`,
  German: `Der Stadtrat hat beschlossen, die alte Brücke zu sperren, nachdem Ingenieure starken Rost gefunden hatten.
    Die Reparatur kostet vier Millionen und dauert bis zum Ende des Sommers. Händler hatten nur drei Tage Zeit, ihre
    Stände zu räumen. Eine Kommission prüft im Juni alle Optionen, und am Freitag informiert das Rathaus die Anwohner.`,
  Spanish: `El ayuntamiento decidió cerrar el viejo puente después de que los ingenieros encontraran una corrosión grave.
    Las reparaciones costarán cuatro millones y durarán hasta el final del verano. Los comerciantes tuvieron tres días
    para vaciar sus puestos. Una comisión técnica examinará las opciones antes de junio, según informó la dirección.`,
};

const languagesOf = async (texts: string[], language?: string) =>
  (
    await withLanguages(
      texts.map((text, at) => ({ id: `${at}`, text })),
      language,
    )
  ).map((one) => one.language);

test.each(Object.entries(TEXTS))("%s is told at any length", async (language, text) => {
  for (const sample of [text.slice(0, 200), text, text.repeat(20)])
    expect((await languagesOf([sample])).map(languageName)).toEqual([language]);
});

test.each(
  Object.entries({
    it: "Il consiglio comunale ha deciso di chiudere il vecchio ponte dopo che gli ingegneri hanno trovato molta ruggine.",
    nl: "De gemeenteraad heeft besloten de oude brug te sluiten, nadat ingenieurs veel roest hadden gevonden.",
    pt: "A prefeitura decidiu fechar a velha ponte depois que os engenheiros encontraram uma corrosão grave.",
    ru: "Паром на остров перестанет ходить зимой, потому что его двигатель износился, сообщили в совете.",
    ar: "أعلنت وزارة الصحة يوم الاثنين افتتاح مستشفى جديد في مدينة الإسكندرية يتسع لخمسمئة سرير.",
    he: "מועצת העיר החליטה לסגור את הגשר הישן לאחר שהמהנדסים מצאו בו חלודה רבה.",
    zh: "苹果公司周一发布了 iPhone 的新型号，售价不变。",
    ja: "政府は15日、最低賃金を引き上げると発表した。",
    ko: "시의회는 낡은 다리를 폐쇄하기로 결정했다.",
    th: "โรงเรียนทุกแห่งในเขตเมืองปิดทำการจนถึงวันศุกร์",
  }),
)("one sentence of %s is enough", async (code, text) => {
  expect(await languagesOf([text])).toEqual([code]);
});

test("terse English with many Latin words is English", async () => {
  const text = `Install dependencies. Configure environment variables. Run database migrations. Execute integration
    tests. Deploy application containers. Monitor service latency. Rotate credentials quarterly. Document incident
    responses. Review access permissions. Validate backup restoration procedures. Optimize query performance.`;
  expect(await languagesOf([text])).toEqual([undefined]);
});

test("a text that is too short to tell goes with the others", async () => {
  expect(await languagesOf(["Brücke gesperrt.", TEXTS.German])).toEqual(["de", "de"]);
  expect(await languagesOf(["Bridge shut."])).toEqual([undefined]);
});

test("a given language overrides detection, and an unknown one is refused", async () => {
  expect(await languagesOf([TEXTS.German], "pt-BR")).toEqual(["pt"]);
  for (const code of ["German", "xx", ""])
    await expect(languagesOf([""], code)).rejects.toThrow(/such as de/);
});

test.each([
  ["de", "Am 3. Mai kam Dr. Roth z. B. nach St. Gallen.|Die Zahl stieg auf 12.|Die SPD schwieg."],
  ["de", "„Warum?“, fragte sie.|Er lief 5 km.|Dann\nruhte er."],
  ["fr", "« Nous partons. »|M. Durand l’a promis.|Pourquoi ?|Nul ne sait."],
  ["es", "¿Quién vino?|La Sra. Ruiz pagó 1.500 euros."],
  ["ru", "Пришёл А. С. Иванов.|Мост закрыт."],
  ["ar", "قال د. أحمد إنه سيأتي.|هل يكفي ذلك؟|لا."],
  ["zh", "“风太大了！”|屋顶被掀翻。|学校停课。"],
  ["zh", "房屋倒塌。|“我们没有睡。”王女士说。|学校停课。"],
  ["ja", "首相は「物価は高い。生活を守る。」と述べた。|団体は反対だ。"],
])("splits %s: %s", async (language, marked) => {
  await languagesOf([""], language);
  const text = marked.replaceAll("|", /zh|ja/.test(language) ? "" : " ");
  const sentences = sentencesIn(text, language, 0);
  expect(sentences.map((tokens) => text.slice(tokens[0].start, tokens.at(-1).end))).toEqual(
    marked.split("|"),
  );
  expect(
    sentences
      .flat()
      .map((token) => token.text)
      .join(""),
  ).toBe(text.replace(/\s/g, ""));
});

test.each([
  ["de", "Brücken", "Brücke", "Die"],
  ["fr", "l’accord", "accords", "les"],
  ["es", "puentes", "puente", "los"],
  ["pt", "mortos", "morto", "uma"],
  ["it", "ponti", "ponte", "della"],
  ["nl", "werken", "werk", "het"],
  ["ru", "мосты", "моста", "или"],
])("%s has stems and stop words", async (language, one, other, stopWord) => {
  await languagesOf([""], language);
  const termOf = termsIn(language);
  expect(termOf(one)).toBe(termOf(other));
  expect([termOf(one) === "", termOf(stopWord)]).toEqual([false, ""]);
});
