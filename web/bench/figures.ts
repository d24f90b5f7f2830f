// The page's figures against their bars. It prints them, and asserts nothing about time.
import { chromium, type Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, command, example, expect, field, openFile, test } from "../tests/page";

const GAMES = 300_000;
const EDITS = 200;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function tell(what: string, figure: string, bar: string): void {
  console.log(`${what}: ${figure} (bar: ${bar})`);
}

/** From a press of a stepper to a verdict that is not stale and rests on 10,000 games or more. */
function timeAnEdit(page: Page, stepper: string): Promise<number> {
  return button(page, stepper)
    .first()
    .evaluate(async (press: HTMLElement) => {
      const isFresh = () =>
        /\d\d,000 games/.test(document.querySelector(".beside .card > p.aside:not(.stale)")?.textContent ?? "");
      const until = async (isSo: () => boolean) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 4));
      };
      const began = performance.now();
      press.click();
      await until(() => !isFresh());
      await until(isFresh);
      return performance.now() - began;
    });
}

test("the download and the first rating", async ({ launchOptions, baseURL }) => {
  const [times, fetched] = [[] as number[], new Set<string>()];
  for (let visit = 0; visit < 5; visit++) {
    const browser = await chromium.launch(launchOptions);
    const page = await browser.newPage();
    page.on(
      "request",
      (request) =>
        request.url().startsWith(baseURL ?? "") && fetched.add(request.url().slice(baseURL?.length) || "index.html"),
    );
    await page.goto(baseURL ?? "", { waitUntil: "commit" });
    const rated = await page.waitForFunction(() => document.querySelector(".verdict") && performance.now(), null, {
      polling: 5,
    });
    times.push(Number(await rated.jsonValue()));
    await browser.close();
  }
  const bytes = [...fetched].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  tell("download before the first answer", `${(bytes / 1e6).toFixed(2)} MB`, "2.5 MB");
  tell("from opening to a first rating", `${(median(times) / 1000).toFixed(2)} s`, "1.5 s");
});

test("an edit of last-train", async ({ page }) => {
  await openFile(page, example("last-train"));
  await expect(page.getByText("Why, and in detail")).toBeVisible();
  const times = [];
  for (let edit = 0; edit < 11; edit++) {
    times.push(await timeAnEdit(page, edit % 2 ? "Physical: less" : "Physical: more"));
    // Each edit comes at another stage of the sharpening that it cancels.
    await page.waitForTimeout(300 * edit);
  }
  tell(
    "from an edit to a verdict within ±1 point",
    `${(median(times) / 1000).toFixed(2)} s, at worst ${(Math.max(...times) / 1000).toFixed(2)} s`,
    "0.4 s",
  );
});

test("a game on one worker", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { module?: unknown }) {
      if (message.module) Object.assign(window, { worker: this });
      post.call(this, message);
    };
  });
  await page.goto("./");
  await expect(field(page, "Or paste a link")).toBeVisible();
  await expect(page.locator(".verdict")).toBeVisible();
  const call = JSON.stringify({
    name: "share",
    lang: "en",
    width: 0,
    ask: { file: { name: "a", text: example("last-train") }, after: 0, games: GAMES },
  });
  const ratios = [];
  for (let pair = 0; pair < 5; pair++) {
    const ours = await page.evaluate(async (call) => {
      const [{ worker }, began] = [window as unknown as { worker: Worker }, performance.now()];
      worker.postMessage({ call });
      await new Promise((resolve) => (worker.onmessage = resolve));
      return performance.now() - began;
    }, call);
    const began = performance.now();
    command(["run", "last-train", "--trials", String(GAMES), "--threads", "1", "--json"]);
    ratios.push(ours / (performance.now() - began));
  }
  tell("a game, against the command on one thread", `${median(ratios).toFixed(2)} times`, "1.5 times");
});

test("memory over many edits", async ({ page, browser }) => {
  const session = await browser.newBrowserCDPSession();
  /** The proportional set size of the page's process, with its workers, as Linux counts it. */
  const mebibytes = async (): Promise<number> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const alive = processInfo.filter(
      ({ type, id }) => type === "renderer" && readdirSync("/proc").includes(String(id)),
    );
    const sizes = alive.map(({ id }) =>
      Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]),
    );
    return Math.round(Math.max(...sizes) / 1024);
  };
  await openFile(page, example("last-train"));
  await expect(page.locator(".verdict")).toBeVisible();
  const sizes = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await timeAnEdit(page, edit % 2 ? "Physical: more" : "Physical: less");
    if (edit % 50 === 0) sizes.push(await mebibytes());
  }
  tell("memory after each 50 edits", `${sizes.join(", ")} MiB`, "300 MiB, and not growing");
});
