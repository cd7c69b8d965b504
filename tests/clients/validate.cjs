// Runs Khronos' glTF validator on the files named. Any error or warning fails.
"use strict";

const fs = require("node:fs");
const validator = require("gltf-validator");

/** @typedef {{code: string, message: string, severity: number, pointer?: string}} Message */

const WARNING = 1; // Errors are 0; notes and hints are higher.

/**
 * @param {string} path
 * @returns {Promise<Message[]>}
 */
async function problemsOf(path) {
  const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)), { maxIssues: 0 });
  return report.issues.messages.filter((/** @type {Message} */ message) => message.severity <= WARNING);
}

/**
 * @param {string[]} paths
 * @returns {Promise<boolean>}
 */
async function validate(paths) {
  let clean = 0;
  for (const path of paths) {
    const problems = await problemsOf(path);
    for (const problem of problems.slice(0, 10)) {
      console.error(`${path}: ${problem.pointer}: ${problem.code}: ${problem.message}`);
    }
    clean += problems.length === 0 ? 1 : 0;
  }
  console.log(`glTF validator ${validator.version()}: ${clean} of ${paths.length} files have no error or warning`);
  return clean > 0 && clean === paths.length;
}

validate(process.argv.slice(2)).then((passed) => {
  process.exitCode = passed ? 0 : 1;
});
