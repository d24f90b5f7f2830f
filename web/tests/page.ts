// What the tests do as a user would.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Any error in the page, and any request to another address, fails the test. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(baseURL ?? "") && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});
export { expect };

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const field = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });
export const card = (within: Page | Locator, name: string) => within.getByRole("group", { name, exact: true });
export const go = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
export const example = (name: string) => readFileSync(`../scenarios/${name}.toml`, "utf8");

export function command(words: string[], input?: string) {
  return execFileSync(process.env["ONSLAUGHT"] ?? "../target/debug/onslaught", words, {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export async function type(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export async function pickFile(page: Page, contents: string | Buffer, name = "module.toml") {
  await page.goto("./#/start");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function openFile(page: Page, contents: string | Buffer) {
  await pickFile(page, contents);
  await page.waitForURL(/#\/scenario\//);
}

export async function downloaded(page: Page, press: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), press.click()]);
  return readFileSync(await download.path());
}

export async function savedText(page: Page) {
  return String(await downloaded(page, button(page, "Save as a file")));
}

export async function linkFor(page: Page, reader: string) {
  await button(page, "Send a link").click();
  await button(page, reader).click();
  await expect(field(page, "Link")).toHaveValue(reader.includes("players") ? /#p1\./ : /#s1\./);
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  return link;
}

export const SMALL = `# The first night
name = "Shop" # as the players know it
rounds = 4

[[party]]
name = "Ada"
physical = 1 # she boxes

[[zone]]
name = "Hall"
pressure = 3
`;
