import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const PORT = 4317;

/** The tests use the Chromium that is installed, and the site as `web/build` has left it. */
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  reporter: "list",
  use: {
    // Not at the root, since a host may put the site anywhere.
    baseURL: `http://127.0.0.1:${PORT}/games/onslaught/`,
    locale: "en-GB",
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 40_000,
    launchOptions: {
      executablePath: execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
        .toString()
        .trim(),
    },
  },
  webServer: { command: `node scripts/host.js ${PORT} /games/onslaught`, port: PORT },
});
