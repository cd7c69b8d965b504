#!/usr/bin/env python3
"""Checks all C++ with clang-format and clang-tidy.

A source that passed clang-tidy is remembered under $XDG_CACHE_HOME/wildseed/lint, by the contents of everything
that could change the verdict, so checkouts in different folders share the results.
"""

import argparse
import functools
import hashlib
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("include", "src", "tests", "bench", "examples", "packaging")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wildseed" / "lint"
CACHE_SECONDS = 30 * 24 * 3600
# libstdc++ 12's stable_sort calls a function that it deprecates itself. g++ still reports our own such calls.
TIDY = ("clang-tidy-19", "--quiet", "--extra-arg=-Wno-deprecated-declarations")


def files_matching(pattern: str) -> list[Path]:
    return sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob(pattern))


def portable(text: str) -> str:
    return text.replace(str(ROOT), ".")


@functools.cache
def fingerprint(path: Path) -> str:
    return f"{portable(str(path))} {hashlib.sha256(path.read_bytes()).hexdigest()}"


def included_files(database: Path) -> dict[Path, set[Path]]:
    """Every file that each source reads, itself included. A source that does not preprocess is left out."""
    scan = subprocess.run(
        ["clang-scan-deps-19", f"-compilation-database={database}", "-format=experimental-full"],
        capture_output=True,
        text=True,
        check=False,
    )
    return {
        Path(command["input-file"]): {Path(os.path.normpath(name)) for name in command["file-deps"]}
        for unit in json.loads(scan.stdout or "{}").get("translation-units", [])
        for command in unit["commands"]
    }


def cache_entries(build: Path) -> dict[Path, Path]:
    """For each source, the file whose presence says that it passes."""
    database = build / "compile_commands.json"
    commands = {Path(entry["file"]): entry["command"] for entry in json.loads(database.read_text())}
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout
    shared = [*TIDY, *(line for line in version.splitlines() if "Host CPU" not in line)]
    shared += map(fingerprint, [ROOT / ".clang-tidy", *files_matching(".clang-tidy")])
    entries = {}
    for source, inputs in included_files(database).items():
        parts = [*shared, portable(commands[source]), *sorted(map(fingerprint, inputs))]
        entries[source] = CACHE / hashlib.sha256("\n".join(parts).encode()).hexdigest()
    return entries


def tidy(source: Path, build: Path, entry: Path | None) -> bool:
    if entry is None or not entry.exists():
        result = subprocess.run([*TIDY, "-p", build, source], capture_output=True, text=True, check=False)
        print(f"clang-tidy {source.relative_to(ROOT)}", flush=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
    if entry is not None:
        entry.touch()
    return True


def forget_old_results() -> None:
    for entry in CACHE.iterdir():
        if time.time() - entry.stat().st_mtime > CACHE_SECONDS:
            entry.unlink(missing_ok=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with WILDSEED_TESTS=ON")
    parser.add_argument("paths", type=Path, nargs="*", help="check only these files and folders")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_intermixed_args()
    build = arguments.build.resolve()
    wanted = [path.resolve() for path in arguments.paths] or [ROOT]
    files = [path for path in files_matching("*.[ch]pp") if any(map(path.is_relative_to, wanted))]
    if not files:
        parser.error("no C++ files there")

    formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files], check=False).returncode == 0

    CACHE.mkdir(parents=True, exist_ok=True)
    entries = cache_entries(build)
    sources = [path for path in files if path.suffix == ".cpp"]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        verdicts = list(pool.map(lambda source: tidy(source, build, entries.get(source)), sources))
    forget_old_results()

    print(f"clang-format: {len(files)} files, {'clean' if formatted else 'NOT clean'}")
    print(f"clang-tidy: {sum(verdicts)} of {len(sources)} sources clean")
    return 0 if formatted and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
