// Usage: walk.cjs REPORT.html EXPLAIN.html
// Uses the pages as a reader would, and prints what it saw as JSON for test_report.py to judge.
const withPage = require('./browser.cjs');

const [report, explanation] = process.argv.slice(2);
const seen = { errors: [], requests: [] };

async function filter(page) {
  const listed = () => page.locator('#rules tbody th > a').allTextContents();
  const settled = () => page.evaluate(() => new Promise(requestAnimationFrame));
  seen.tally = await page.locator('#tally').textContent();
  await page.selectOption('[name=target]', 'reference');
  seen.failingOnReference = await listed();
  await page.selectOption('[name=target]', '');
  await page.locator('h1').click();
  await page.keyboard.press('/');
  await page.keyboard.type('fs-callback/timeout-then-imm');
  await settled();
  seen.found = await listed();
  seen.filterAddress = new URL(page.url()).hash;
}

async function openCell(page) {
  await page.locator('#rules td.fault a').press('Enter');
  const dialog = page.locator('dialog[open]');
  seen.cell = await dialog.textContent();
  seen.departure = await dialog.locator('.departs').textContent();
  seen.lanes = await lanesOf(dialog);
  seen.cellAddress = new URL(page.url()).hash;
  await page.keyboard.press('ArrowLeft');
  await dialog.locator('.share.good').waitFor();
  seen.tabAfterArrow = await dialog.locator('[aria-current]').textContent();
  await page.keyboard.press('Escape');
  await page.waitForURL((url) => !url.hash.includes('case='));
}

// Each printed line with the heading of the lane that it is drawn in.
function lanesOf(scope) {
  return scope.locator('.lanes').first().evaluate((table) =>
    [...table.querySelectorAll('code')].map((line) => [
      line.textContent,
      table.rows[0].cells[line.closest('td').cellIndex].textContent,
    ]));
}

async function hostileCase(page, visit) {
  await visit(report, '#q=onerror');
  await page.locator('#rules td.fault a').click();
  await page.locator('dialog[open]').waitFor();
  await page.reload();
  seen.hostileName = await page.locator('dialog[open] h2').textContent();
  seen.hostileLine = await page.locator('dialog .departs').textContent();
  seen.bugReport = await page.locator('dialog details pre').textContent();
  seen.injected = await page.locator('img, marquee').count();
}

withPage({}, async (page, visit) => {
  page.on('console', (message) => message.type() === 'error' && seen.errors.push(message.text()));
  page.on('pageerror', (error) => seen.errors.push(error.message));
  page.on('request', (request) => request.isNavigationRequest() || seen.requests.push(request.url()));

  await visit(report);
  await filter(page);
  await openCell(page);
  await visit(report, seen.cellAddress);
  seen.linked = await page.locator('dialog[open]').textContent();
  await hostileCase(page, visit);

  await page.setViewportSize({ width: 375, height: 700 });
  await visit(report);
  seen.phoneWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  seen.papers = [await paper()];
  await page.locator('#theme').click();
  seen.papers.push(await paper());

  await visit(explanation);
  seen.explainedLanes = await lanesOf(page);
  seen.injected += await page.locator('img, marquee').count();
  console.log(JSON.stringify(seen));
});
