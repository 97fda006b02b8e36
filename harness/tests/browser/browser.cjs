// Opens a page in headless Chromium: the one on PATH, or else the one that `make test` unpacks.
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');

const build = path.resolve(__dirname, '../../../build');
const { chromium } = require(path.join(build, 'npm/playwright/node_modules/playwright-core'));

function launchOptions() {
  const candidates = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  const installed = candidates.find((file) => fs.existsSync(file));
  if (installed) return { executablePath: installed };
  const unpacked = path.join(build, 'chromium/usr/lib');
  const folders = fs.readdirSync(unpacked).filter((name) => name.includes('-linux-'));
  const libraries = folders.flatMap((name) => [
    path.join(unpacked, name),
    path.join(unpacked, name, 'pulseaudio'),
    path.join(build, 'chromium/lib', name),
  ]);
  const env = { LD_LIBRARY_PATH: libraries.join(path.delimiter), FONTCONFIG_FILE: path.join(__dirname, 'fonts.conf') };
  return { executablePath: path.join(unpacked, 'chromium/chromium'), env: { ...process.env, ...env } };
}

// `work` gets the page, and `visit(file, fragment)`, which loads a file afresh.
module.exports = async function withPage(options, work) {
  const browser = await chromium.launch({ ...launchOptions(), args: ['--disable-gpu', '--disable-quic'] });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    const visit = async (file, fragment = '') => {
      await page.goto('about:blank');
      await page.goto(pathToFileURL(file) + fragment);
    };
    await work(page, visit);
  } finally {
    await browser.close();
  }
};
