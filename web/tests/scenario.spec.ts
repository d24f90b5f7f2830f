import { readFileSync } from "node:fs";
import {
  button,
  card,
  command,
  downloaded,
  example,
  expect,
  field,
  go,
  openFile,
  pickFile,
  savedText,
  SMALL,
  test,
  type,
} from "./page";

test("the first screen gives a rating, which follows the steppers and can be made one's own", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText(/^(Tense|Risky|Deadly).* The chance of losing someone/)).toBeVisible();
  await type(field(page, "Pressure"), "0");
  await expect(page.getByText(/^Safe\./)).toBeVisible();
  await button(page, "Characters: less").click();
  await button(page, "Go on with my own party").click();
  await expect(button(page, "Party · 3")).toBeVisible();
});

test("a module with a fork and a timed exit is built in the forms, and eased", async ({ page }) => {
  await page.goto("./");
  await button(page, "+ Daejeon Blues").click();
  await button(page, "Zones · 3").click();
  await button(page, "+ Zone").click();
  await type(field(card(page, "Zone 1"), "Name"), "Yard");
  const yard = card(page, "Yard");
  await type(field(yard, "Pressure"), "4");
  await button(yard, "+ Exit").click();
  await yard.getByText("More: obstacle").click();
  await type(field(yard, "Opens in round"), "4");
  await button(card(page, "Hall"), "+ Exit").click();
  await expect(card(page, "Exit: Yard")).toBeVisible();
  // An edit is set against the last answer, so there must be one.
  await expect(page.getByRole("img", { name: /Where the party goes/ })).toContainText("Yard");
  await type(field(card(page, "Corridor"), "Pressure"), "4");
  await expect(page.getByText("The last edit raised the risk")).toBeVisible();
  await type(field(yard, "Pressure"), "0");
  await expect(page.getByText("The last edit lowered the risk")).toBeVisible();

  const { zone } = JSON.parse(command(["check", "-", "--json"], await savedText(page))).scenarios[0].resolved;
  expect(zone[0].exits.map((exit: { to: string }) => exit.to)).toEqual(["Corridor", "Yard"]);
  expect(zone[3]).toMatchObject({ name: "Yard", pressure: 0, exits: [{ to: "Way out", opens: 4 }] });
});

test("the forms and the text edit each other, comments survive, and a mistake is marked and undone", async ({
  page,
}) => {
  await openFile(page, SMALL);
  await button(page, "Physical: more").click();
  await button(page, "Text").click();
  const text = page.getByRole("textbox", { name: "Text" });
  await expect(text).toContainText("physical = 2 # she boxes");
  await text.press("Control+End");
  await page.keyboard.type("growth = 7");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("7");
  await button(page, "Zones · 1").click();
  await expect(field(page, "Growth, %")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByText("The scenario has a mistake.")).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await savedText(page)).toBe(SMALL);
});

for (const name of ["last-train", "bad-week"]) {
  test(`the page and the command agree to the last digit on ${name}`, async ({ page }, info) => {
    await openFile(page, example(name));
    await page.getByText("Save this answer").click();
    const ours = String(await downloaded(page, button(page, /outcomes\.csv/)));
    command(["run", name, "--trials", "100k", "--no-skilled", "--json", "--csv", "excel", "--out", info.outputPath()]);
    const theirs = readFileSync(info.outputPath("outcomes.csv"), "utf8");
    const cells = (sheet: string) =>
      sheet.split("\n").map((row) => row.split(",").map((cell) => (Number.isNaN(+cell) ? cell : +cell)));
    expect(cells(ours).length).toBeGreaterThan(10);
    expect(cells(ours)).toEqual(cells(theirs));
  });
}

test("the verdict becomes the command's range, and saves as a picture and a page", async ({ page }, info) => {
  await openFile(page, SMALL);
  await expect(page.getByText("Ordinary play is the scenario's own tactics")).toBeVisible();
  const screen = command(["run", "-", "--trials", "100k", "--lang", "en", "--out", info.outputPath()], SMALL);
  expect(screen.replace(/\s+/g, " ")).toContain(await page.locator(".verdict").innerText());
  await page.getByText("Save this answer").click();
  expect(String((await downloaded(page, button(page, /^PNG Who survives/))).subarray(1, 4))).toBe("PNG");
  expect(String(await downloaded(page, button(page, "HTML The whole page")))).toContain("<title>Shop");
});

test("the answer rates zones, tells a bad night, and plays chapters as a campaign", async ({ page }) => {
  await openFile(page, SMALL);
  await go(page, "Answer");
  await button(page, "Ratings").click();
  await expect(page.locator(".verdict")).toContainText("Hall");
  await button(page, "A bad night").click();
  await expect(page.locator(".game")).toContainText(/Ada (dies|is bitten)/);
  await button(page, "Campaign").click();
  await field(page, "Next chapter").selectOption({ label: "First night" });
  await expect(page.getByRole("table").first()).toContainText("First night");
});

test("a file opens in the encoding that it was saved in, and one that is no text is refused", async ({ page }) => {
  const russian = example("metro");
  const bytes = [...russian.replaceAll("\n", "\r\n")].map((letter) =>
    new TextDecoder("windows-1251").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte)).indexOf(letter),
  );
  await openFile(page, Buffer.from(bytes.filter((byte) => byte >= 0)));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ночь в метро");
  await pickFile(page, Buffer.from([0x50, 0x4b, 0, 0, 1]), "module.docx");
  await expect(page.getByRole("status")).toContainText("module.docx: ");
});

test("a double tap removes one item", async ({ page }) => {
  await page.goto("./");
  await button(page, "+ Daejeon Blues").click();
  await button(page, "Remove Ada").dblclick({ delay: 60 });
  await button(page, "Mental: more").first().click();
  await expect(field(page, "Mental").first()).toHaveValue("2");
  await expect(button(page, "Party · 2")).toBeVisible();
});

test("a worker that dies gives a message, and the next edit gets an answer", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { call?: string }) {
      if (!message.call?.includes('"verdict"') || !message.call.includes("physical = 1"))
        return post.call(this, message);
      this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    };
  });
  await openFile(page, SMALL);
  await expect(page.getByRole("alert")).toContainText("The calculation broke off");
  await button(page, "Physical: more").click();
  await expect(page.locator(".verdict")).toContainText("Ada");
});
