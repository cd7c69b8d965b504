// Loads avatars in headless Chromium, where avatar_page.mjs checks and draws them. Any console error or warning fails.
//   node browser_check.cjs FOLDER AVATAR.vrm...   FOLDER holds node_modules, and gets pictures/.
"use strict";

const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { once } = require("node:events");
const { chromium } = require("playwright-core");

const IMPORTS = {
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  "@pixiv/three-vrm": "/node_modules/@pixiv/three-vrm/lib/three-vrm.module.js",
};
const PAGE = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
// The driver's remark on any reading back of pixels.
const HARMLESS = /GPU stall due to ReadPixels/;

/** @returns {string} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.map((folder) => path.join(folder, "chromium")).find((file) => fs.existsSync(file));
  if (!found) {
    throw new Error("there is no chromium on PATH");
  }
  return found;
}

/**
 * Serves the page, the packages and the avatars on a free port of this machine.
 * @param {string} folder
 * @param {string[]} avatars
 * @returns {Promise<http.Server>}
 */
async function serve(folder, avatars) {
  const named = [...avatars, path.join(__dirname, "avatar_page.mjs")];
  const files = new Map(named.map((file) => [`/${path.basename(file)}`, file]));
  const server = http.createServer((request, response) => {
    const asked = path.posix.normalize(request.url ?? "/");
    const file = asked.startsWith("/node_modules/") ? path.join(folder, asked) : files.get(asked);
    if (asked === "/") {
      response.writeHead(200, { "Content-Type": "text/html" }).end(PAGE);
    } else if (file && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      const type = file.endsWith("js") ? "text/javascript" : "model/gltf-binary";
      response.writeHead(200, { "Content-Type": type }).end(fs.readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {string} avatar
 * @param {string} pictures
 * @returns {Promise<string[]>}
 */
async function problemsOf(browser, address, avatar, pictures) {
  /** @type {string[]} */
  const logged = [];
  const page = await browser.newPage();
  page.on("pageerror", (error) => logged.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type()) && !HARMLESS.test(message.text())) {
      logged.push(`console: ${message.text()}`);
    }
  });
  await page.goto(address);
  /** @type {import("./avatar_page.mjs").Report} */
  const report = await page.evaluate(
    async (url) => (await import("/avatar_page.mjs")).examine(url),
    `/${path.basename(avatar)}`,
  );
  await page.close();
  for (const [view, png] of Object.entries(report.pictures)) {
    fs.writeFileSync(path.join(pictures, `${path.parse(avatar).name}-${view}.png`), png, "base64");
  }
  return [...logged, ...report.problems];
}

/**
 * @param {string} folder
 * @param {string[]} avatars
 * @returns {Promise<boolean>}
 */
async function check(folder, avatars) {
  const pictures = path.join(folder, "pictures");
  fs.mkdirSync(pictures, { recursive: true });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const server = await serve(folder, avatars);
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  let clean = 0;
  try {
    for (const avatar of avatars) {
      const problems = await problemsOf(browser, `http://127.0.0.1:${port}/`, avatar, pictures);
      for (const problem of problems) {
        console.error(`${path.basename(avatar)}: ${problem}`);
      }
      clean += problems.length === 0 ? 1 : 0;
    }
  } finally {
    await browser.close();
    server.close();
  }
  console.log(`three-vrm in Chromium ${browser.version()}: ${clean} of ${avatars.length} avatars pass; see ${pictures}`);
  return clean > 0 && clean === avatars.length;
}

check(process.argv[2], process.argv.slice(3)).then((passed) => {
  process.exitCode = passed ? 0 : 1;
});
