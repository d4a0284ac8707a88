// Checks of what users install and read. They need a build, git, the npm registry and Chromium: run `pnpm check`.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: 2,
    include: ["*.check.ts"],
    globalSetup: "shared/pack.ts",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
