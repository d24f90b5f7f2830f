import type { Page } from "@playwright/test";
import { button, command, example, expect, field, go, openFile, savedText, test, type } from "./page";

const GAME = `rounds = 5
rules.resolve.start = 3
party = [{ name = "Ada", physical = 2 }, { name = "Bo" }]
zone = [{ name = "Hall", pressure = 1, exits = ["Stairs"] }, { name = "Stairs", exits = ["Vault"] }, { name = "Vault", pressure = 5 }]
`;

const dice = (page: Page, name: string) => page.getByRole("textbox", { name }).and(page.locator("input"));

async function record(page: Page, round: number) {
  await button(page, "Record the round").click();
  await expect(field(page, `The post for round ${round}`)).toBeVisible();
}

test("three rounds are played, with typed dice, a choice, an improvised action and an undo, and the post is copied", async ({
  page,
}) => {
  await openFile(page, GAME);
  await go(page, "At the table");
  await field(page, "Ada").selectOption("own");
  await type(field(page, "What they try"), "jam the door");
  await type(field(page, "Difficulty"), "14");
  await field(page, "Bo").selectOption("wait");
  await field(page, "I will type the dice").check();
  await field(page, "Ask for the players' choices").check();
  await button(page, "Play the round").click();
  await type(dice(page, "Ada, action"), "999");
  await expect(page.getByRole("alert")).toContainText("from 1 to 6");
  await type(dice(page, "Ada, action"), "443");
  await expect(field(page, "The question, for the players")).toHaveValue(/13 against 14/);

  // A question may wait for days.
  await page.reload();
  await button(page, /^\+\d to the roll/).click();
  await type(dice(page, "onslaught"), "3");
  await type(dice(page, "Ada, defence"), "18");
  await type(dice(page, "Bo, defence"), "6 6 6");
  await field(page, "What to change").selectOption({ label: "Hall → Pressure" });
  await button(page, "New value: less").click();
  await expect(page.getByText("Hall: pressure 1 → 0.")).toBeVisible();
  await record(page, 1);
  await field(page, "Where it will be pasted").first().selectOption("bbcode");
  await button(page, "Copy").first().click();
  const post = await page.evaluate(() => navigator.clipboard.readText());
  for (const told of ["[b]Round 1[/b]", "Ada: jam the door", "4 4 3", "pressure 1 → 0"]) expect(post).toContain(told);
  expect(post).not.toMatch(/Vault|%/);

  await field(page, "I will type the dice").uncheck();
  await field(page, "Ask for the players' choices").uncheck();
  for (const round of [2, 3]) {
    await button(page, "Play the round").click();
    await record(page, round);
  }
  await button(page, "Take back round 3").click();
  await expect(page.getByRole("heading", { name: "Round 3", exact: true })).toBeVisible();
  expect(JSON.parse(command(["status", "-", "--json", "--trials", "10"], await savedText(page))).round).toBe(3);
});

test("what was given for a round outlasts an undo and an edit, and a post that an edit has outdated says so", async ({
  page,
}) => {
  await openFile(page, GAME);
  await go(page, "At the table");
  await field(page, "Bo").selectOption("move to Stairs");
  await field(page, "Ada").selectOption("assess");
  await field(page, "I will type the dice").check();
  await button(page, "Play the round").click();
  await type(dice(page, "Ada, action"), "666");
  await type(dice(page, "Bo, action"), "655");
  await button(page, "Roll all the rest").click();
  await record(page, 1);
  await go(page, "Scenario");
  await button(page, "Remove Ada").click();
  await expect(button(page, "Party · 1")).toBeVisible();
  await go(page, "At the table");
  await expect(page.getByText("has been edited since this post")).toBeVisible();
  await button(page, "Take back round 1").click();
  await expect(field(page, "Bo")).toHaveValue("move to Stairs");
  await button(page, "Play the round").click();
  await expect(page.getByText(/\[6 5 5\]/).first()).toBeVisible();
});

test("each action's worth is given on request, and a finished game is reviewed", async ({ page }) => {
  await openFile(page, example("first-night"));
  await go(page, "At the table");
  await page.getByText("What is each action worth?").first().click();
  await expect(page.getByRole("table").first()).toContainText("build a barricade");
  await openFile(page, example("station-played"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daejeon Station");
  await go(page, "At the table");
  await expect(field(page, "The review, for the players")).toHaveValue(/Turning points/);
});
