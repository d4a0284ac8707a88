// Remakes docs/inspector.png from the page that the demo wrote. Run it with `pnpm screenshot`.
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.LITECTX_CHROMIUM;
if (!executablePath) throw new Error("Set LITECTX_CHROMIUM to a browser's path, or: source .ci/chromium");

const root = new URL("../../../", import.meta.url);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1360, height: 880 }, deviceScaleFactor: 1.25 });
await page.goto(new URL("litectx-demo.html", root).href);
await page.keyboard.press("Shift+ArrowRight");
await page.keyboard.press("Shift+ArrowRight");
await page.locator("summary", { hasText: "digested" }).first().click();
await page.locator(".content").evaluate((panel) => panel.scrollTo(0, 0));
await page.mouse.move(0, 0);
await page.screenshot({ path: fileURLToPath(new URL("docs/inspector.png", root)) });
await browser.close();
