import { button, command, example, expect, field, go, openFile, savedText, SMALL, test, type } from "./page";

const WAY_OUT =
  'goal = "Out"\nrounds = 4\nparty = ["Ada"]\nzone = [{ name = "Hall", pressure = 1, exits = ["Out"] }, "Out"]\n';

test("the difficulty that gives a 20% risk is the command's, and one press applies it", async ({ page }) => {
  await openFile(page, WAY_OUT);
  await go(page, "Tuning");
  await field(page, "The number to change").selectOption({ label: "Hall → Difficulty" });
  await button(page, "Find it").click();
  const flags = ["--vary", "zone.Hall.difficulty=8..16", "--target", "not_out=20%", "--trials", "20k", "--json"];
  const { value } = JSON.parse(command(["tune", "-", ...flags], WAY_OUT));
  await expect(page.locator(".verdict")).toContainText(`“Hall → Difficulty” = ${value}`);
  await button(page, "Apply").click();
  await expect(page.getByText("from before the last change")).toBeVisible();
  expect(await savedText(page)).toContain(`difficulty = ${value}`);
});

test("a rule is changed, compared with the original, swept and weighed", async ({ page }) => {
  await openFile(page, SMALL);
  // An edit is set against the answer before it, so there has to be one.
  await expect(page.locator(".verdict").first()).toBeVisible();
  await go(page, "Tuning");
  await page.getByText("Bites", { exact: true }).click();
  await type(page.getByLabel(/^The chance of a bite/).nth(1), "100");
  await expect(page.getByText("The last edit raised the risk")).toBeVisible();
  await button(page, "Compare").click();
  await button(page, "Compare").last().click();
  await expect(page.getByRole("table")).toContainText("B − A");
  await button(page, "Try a range").click();
  await field(page, "The number to change").selectOption({ label: "Hall → Pressure" });
  await button(page, "Try them").click();
  await expect(page.getByRole("table").getByRole("row")).toHaveCount(7);
  await button(page, "What matters").click();
  await button(page, "Find out").click();
  await expect(page.getByText(/matters most is “Hall → Pressure”/)).toBeVisible();
});

test("one roll's odds come from a few taps, and only the sheet asked for goes on paper", async ({ page }) => {
  await page.goto("./#/odds");
  await button(page, "Bonus: more").click();
  // With +2 against 12, a 10 falls short and an 11 succeeds: half of all rolls.
  await expect(page.getByText("Success outright: 50.00%")).toBeVisible();
  await openFile(page, SMALL);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shop");
  await go(page, "Odds");
  await page.evaluate(() => (window.print = () => undefined));
  await page.locator("summary", { hasText: "Ada" }).click();
  await button(page, "Print this sheet").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img")).toHaveAccessibleName(/Ada/);
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});

test("the first number offered is a zone's, whatever the characters have", async ({ page }) => {
  await openFile(page, example("lost-child"));
  await go(page, "Tuning");
  await expect(field(page, "The number to change")).toHaveValue(/^zone\./);
});
