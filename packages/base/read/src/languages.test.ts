import { expect, test } from "vitest";
import { readDocuments } from "./index.js";

const CHINESE =
  "台风周一凌晨在福建沿海登陆，造成至少12人死亡。省政府表示，部分地区停电，数百间房屋倒塌。全省中小学停课，两百多个航班被取消。";
const HINDI = "सरकार ने सोमवार को नई रेल लाइन को मंज़ूरी दी। इस पर पाँच सौ करोड़ रुपये खर्च होंगे। ".normalize();

async function read(text: string) {
  const warnings: string[] = [];
  const file = { name: "a.txt", bytes: new TextEncoder().encode(text) };
  const [document] = await readDocuments(file, { onWarning: (warning) => warnings.push(warning) });
  return { text: document.text, warnings };
}

test("wrapped Chinese is joined with no spaces", async () => {
  expect((await read(CHINESE.replace(/.{20}/g, "$&\n"))).text).toBe(CHINESE);
});

test.each([CHINESE, HINDI])("another script's full stops end sentences: %s", async (text) => {
  expect(await read(text.repeat(20))).toEqual({ text: text.repeat(20).trim(), warnings: [] });
});
