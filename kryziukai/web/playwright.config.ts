import { defineConfig } from "@playwright/test";
import { findBrowser } from "./browser-tests/browsers";

export default defineConfig({
  testDir: "browser-tests",
  projects: [
    { name: "chromium", testMatch: "*.test.ts" },
    { name: "firefox", testMatch: "firefox.ts" },
    { name: "bench", testMatch: "bench.ts" },
    { name: "picture", testMatch: "picture.ts" },
  ],
  forbidOnly: true,
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. None depends on a speed.
  timeout: 600_000,
  expect: { timeout: 90_000 },
  use: {
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 90_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findBrowser("CHROMIUM", ["chromium"]),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
