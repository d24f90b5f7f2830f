// Remakes the READMEs' pictures of the page, from web/dist/onslaught.html.
import { chromium } from "@playwright/test";
import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const executablePath = execSync("command -v chromium || command -v google-chrome").toString().trim();
const browser = await chromium.launch({ executablePath });
for (const { locale, example, zones, zone } of [
  { locale: "en", example: /A whole module/, zones: /^Zones/, zone: /^Footbridge/ },
  { locale: "ru", example: /Целый модуль/, zones: /^Зоны/, zone: /^Мост/ },
]) {
  const page = await browser.newPage({ locale, viewport: { width: 1440, height: 940 } });
  await page.goto(pathToFileURL(resolve("dist/onslaught.html")).href);
  for (const name of [example, zones, zone]) await page.getByRole("button", { name }).click();
  await page.locator("progress").waitFor();
  await page.locator("progress").waitFor({ state: "detached", timeout: 300_000 });
  await page.screenshot({ path: `../docs/page.${locale}.png` });
}
await browser.close();
