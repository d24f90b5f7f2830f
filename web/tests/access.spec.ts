// Every place, for every reader: axe's checks, no sideways scrolling, and no flag or key outside the text editor.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { en } from "../src/words/en";
import { ru } from "../src/words/ru";
import { button, example, expect, go, openFile, test } from "./page";

async function check(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  const typed = /\s--[a-z]+|`|\b[a-z]{2,}[._][a-z]{2,}\b/;
  expect((await page.locator("main").innerText()).match(typed)).toBeNull();
}

for (const [words, locale, width, colorScheme, name] of [
  [ru, "ru-RU", 360, "dark", "daejeon-station-ru"],
  [en, "en-GB", 1440, "light", "bad-week"],
] as const) {
  test.describe(`${locale}, ${width} px, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    test("each place can be read and reached", async ({ page }) => {
      await page.goto("./");
      await expect(page.locator(".verdict")).toBeVisible();
      await check(page);
      await openFile(page, example(name));
      for (const tab of [/ · \d/, words.scenario.general]) {
        await button(page, tab).first().click();
        await page
          .getByText(`${words.scenario.more}: `)
          .or(page.getByRole("heading", { level: 1 }))
          .last()
          .click();
        await check(page);
      }
      await go(page, words.places.answer);
      await expect(page.getByText(words.answer.why)).toBeVisible();
      await check(page);
      await go(page, words.places.table);
      await expect(page.getByText(words.table.forTheGm).or(page.getByText(words.table.otherGame))).toBeVisible();
      await check(page);
      await go(page, words.places.odds);
      await expect(button(page, words.odds.printAll)).toBeVisible();
      await check(page);
      await go(page, words.places.tuning);
      await expect(page.getByLabel(words.tuning.number)).toBeVisible();
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
      await check(page);
    });
  });
}

test("a scenario is started, changed and undone by keyboard alone, and the language switch is kept", async ({
  page,
}) => {
  const tabTo = async (target: ReturnType<typeof button>) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40 && !(await target.evaluate((own) => own === document.activeElement)); presses++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await page.goto("./");
  await tabTo(button(page, "+ Daejeon Blues"));
  await page.keyboard.press("Enter");
  const physical = page.getByRole("textbox", { name: "Physical" }).first();
  await tabTo(physical);
  await page.keyboard.press("ArrowUp");
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(physical).toHaveValue("3");
  await button(page, "Русский").press("Control+z");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Физика" }).first()).toHaveValue("2");
});
