// Nothing is lost: storage, links, and the page with no network.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { button, command, example, expect, field, go, linkFor, openFile, savedText, SMALL, test } from "./page";

const packed = (kind: string, contents: string) => `./#${kind}.${deflateSync(contents).toString("base64url")}`;
const MARKUP = `<img src=x onerror=alert(1)></text><script>alert(2)</script>`;

test("an edit survives a reload, and reaches a second tab and comes back from it", async ({ page, context }) => {
  await openFile(page, SMALL);
  await button(page, "Physical: more").click();
  await expect(button(page, "Undo")).toBeEnabled();
  await page.reload();
  await expect(field(page, "Physical")).toHaveValue("2");
  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, "Mental: more").click();
  await expect(field(page, "Mental")).toHaveValue("1");

  await button(page, "Social: less").click();
  await expect(field(second, "Social")).toHaveValue("-1");
  // Undoing there would wipe out this edit.
  await expect(button(second, "Undo")).toBeDisabled();
  await expect(field(second, "Mental")).toHaveValue("1");
});

test("where storage is full, the page says so and offers the file", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await openFile(page, SMALL);
  await expect(button(page.getByRole("alert"), "Save as a file")).toBeVisible();
  await expect(page.locator(".verdict")).toContainText("Ada");
});

test("what the first version stored still opens, with its round under way", async ({ page }) => {
  const stored = JSON.parse(readFileSync("tests/stored/storage-1.json", "utf8"));
  await page.addInitScript(
    (all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    stored,
  );
  await page.goto("./");
  await button(page, /^Shop /).click();
  await go(page, "At the table");
  await expect(page.getByText(/\[6 5 4\]/).first()).toBeVisible();
  await button(page, "Back to the actions").click();
  await expect(field(page, "What they try")).toHaveValue("jam the door");
});

test("a link opens in a fresh profile and in the command, and never replaces one's own work", async ({
  page,
  browser,
  baseURL,
}) => {
  await openFile(page, SMALL);
  const link = await linkFor(page, "For another GM");
  expect(command(["link", link, "--base", baseURL ?? ""]).trim()).toBe(link);
  const stranger = await (await browser.newContext({ locale: "en-GB" })).newPage();
  await stranger.goto(link);
  expect(await savedText(stranger)).toBe(SMALL);

  await button(stranger, "Physical: more").click();
  await expect(button(stranger, "Undo")).toBeEnabled();
  await stranger.goto(link);
  await expect(field(stranger, "Physical")).toHaveValue("1");
  await go(stranger, "Start");
  await expect(button(stranger, /^Shop /)).toHaveCount(2);
  // The address in the bar is no link, and must not pass one's own scenario off as the sender's.
  await stranger.goto(page.url());
  await expect(stranger.getByText("has no scenario with this address")).toBeVisible();
  await stranger.context().close();
});

test("a players' link holds their cards and the status, and no secret", async ({ page }) => {
  await openFile(page, example("station-round-6"));
  const link = await linkFor(page, "For the players");
  const contents = String(inflateSync(Buffer.from(link.split("#p1.")[1] ?? "", "base64url")));
  expect(contents).not.toMatch(/Bitten:|turns at|Playroom|growth/);
  await page.goto(link);
  await expect(page.getByText("Before round 6 of 12")).toBeVisible();
  await page.locator("summary").first().click();
  await expect(page.getByRole("table").first()).toBeVisible();
});

test("a link that is damaged, huge or of a later version gets a clear message", async ({ page }) => {
  for (const [link, message] of [
    [packed("s1", `a\n${SMALL}`).slice(0, -9), "damaged"],
    ["./#s1.%%%", "damaged"],
    [packed("p1", "[]"), "damaged"],
    [packed("s1", `a\n${"#".repeat(50_000_000)}`), "more than any scenario"],
    [packed("s2", "a\n"), "later version"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("link", { name: "Go to the start" }).click();
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("markup in a stranger's link stays text everywhere", async ({ page }) => {
  const name = JSON.stringify(MARKUP);
  const isInert = async () => {
    await expect(page.locator("main")).toContainText("<img src=x");
    await expect(page.locator("main img, main script")).toHaveCount(0);
  };
  await page.goto(
    packed(
      "s1",
      `${MARKUP}\nname = ${name}\nparty = [${name}, "Bo"]\nzone = [{ name = ${name}, pressure = 3, exits = ["b"] }, "b"]`,
    ),
  );
  await expect(page.getByText("Why, and in detail")).toBeVisible();
  await isInert();
  for (const [place, sign] of [
    ["At the table", "For your eyes only"],
    ["Odds", "Print them all"],
  ] as const) {
    await go(page, place);
    await expect(page.getByText(sign)).toBeVisible();
    await isInert();
  }
  const table = { title: MARKUP, head: [MARKUP], rows: [[MARKUP, MARKUP]], words: [9], note: MARKUP };
  await page.goto(
    packed("p1", JSON.stringify({ title: MARKUP, status: [MARKUP], cards: [{ title: MARKUP, tables: [table] }] })),
  );
  await expect(page.getByText("Characters' cards")).toBeVisible();
  await isInert();
});

test("after one visit it works with no network, the text editor too", async ({ page, context }) => {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await button(page, /^First night /).click();
  await expect(page.locator(".verdict")).toContainText("The chance");
  await button(page, "Text").click();
  await expect(page.getByRole("textbox", { name: "Text" })).toContainText("[[party]]");
});

test("the single file works from a disk, and its links tell nothing of that disk", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(resolve("dist/onslaught.html")).href);
  await button(page, /^The last train /).click();
  await expect(page.locator(".verdict")).toContainText("The chance");
  await button(page, "Text").click();
  await expect(page.getByRole("textbox", { name: "Text" })).toContainText("[[party]]");
  const link = await linkFor(page, "For the players");
  expect(link).toMatch(/^#p1\./);
  await go(page, "Start");
  await field(page, "Or paste a link").fill(link);
  await button(page, "Open").click();
  await expect(page.getByText("Characters' cards")).toBeVisible();
});
