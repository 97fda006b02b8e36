// Usage: screenshot.cjs PAGE.html OUT.png
// The report's first screen, down to the end of the precedence matrix.
const withPage = require('./browser.cjs');

const [file, out] = process.argv.slice(2);
withPage({ colorScheme: 'light', deviceScaleFactor: 1.5 }, async (page, visit) => {
  await visit(file);
  const { y, height } = await page.locator('#scores').boundingBox();
  const { width } = page.viewportSize();
  await page.screenshot({ path: out, fullPage: true, clip: { x: 0, y: 0, width, height: y + height + 16 } });
});
