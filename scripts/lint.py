#!/usr/bin/env python3
"""Checks C++ with clang-format and clang-tidy.

A source that passed clang-tidy is remembered under $XDG_CACHE_HOME/wildseed/lint, by the contents of everything
that could change the verdict, so checkouts in different folders share the results.

Most of clang-tidy's time goes on the same library headers, so sources are first tried together, joined into one file.
Whatever that finds fault with is checked again alone, and only that verdict is reported.
"""

import argparse
import bisect
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("include", "src", "tests", "bench", "examples", "packaging")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wildseed" / "lint"
CACHE_SECONDS = 30 * 24 * 3600
# libstdc++ 12's stable_sort calls a function that it deprecates itself. g++ still reports our own such calls.
TIDY = ("clang-tidy-19", "--quiet", "--extra-arg=-Wno-deprecated-declarations")
BATCH_SIZE = 16
PRECOMPILING = re.compile(r"( -fPIC( -O1)?)? -fpch-preprocess| -Winvalid-pch -include (\"[^\"]*\"|\S+)")
# Formatted code starts each declaration of a namespace in the first column.
PRIVATE_BLOCK = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
DECLARED_NAME = re.compile(r"^(?!TEST|RC_|template|namespace)(?:[\w\[].*?)(\w+)(?:\(|\{| \{| =| : | final)", re.MULTILINE)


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


def without_precompiling(build: Path) -> Path:
    """A folder with the build's compilation database, less what cmake/precompile.cmake adds for g++."""
    entries = json.loads((build / "compile_commands.json").read_text())
    for entry in entries:
        entry["command"] = PRECOMPILING.sub("", entry["command"])
    folder = build / "lint"
    folder.mkdir(exist_ok=True)
    (folder / "compile_commands.json").write_text(json.dumps([entry for entry in entries if entry["file"].endswith(".cpp")]))
    return folder


def compile_flags(build: Path) -> dict[Path, tuple[str, ...]]:
    """For each source, its command less the compiler and the closing `-o OBJECT -c SOURCE`."""
    database = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["file"]): tuple(shlex.split(entry["command"])[1:-4]) for entry in database}


def changed_since(commit: str) -> set[Path] | None:
    """Files that differ from the commit's or are untracked. None if git cannot tell, or the checks have changed."""
    changed: set[Path] = set()
    for question in (["diff", "--name-only", "-z", commit, "--"], ["ls-files", "-z", "--others", "--exclude-standard"]):
        answer = subprocess.run(["git", *question], cwd=ROOT, capture_output=True, text=True, check=False)
        if answer.returncode != 0:
            return None
        changed |= {ROOT / name for name in answer.stdout.split("\0") if name}
    return None if any(path.name == ".clang-tidy" for path in changed) else changed


def sources_showing(changed: set[Path], sources: list[Path], inputs: dict[Path, set[Path]]) -> list[Path]:
    """The changed sources, and enough others for every changed header to be read."""
    chosen = [source for source in sources if source in changed]
    unread = changed.difference(*(inputs.get(source, ()) for source in chosen))
    for source in sources:
        if read := unread & inputs.get(source, set()):
            chosen.append(source)
            unread -= read
    return chosen


def cache_entries(includes: dict[Path, set[Path]], flags: dict[Path, tuple[str, ...]]) -> dict[Path, Path]:
    """For each source, the file whose presence says that it passes."""
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout
    shared = [*TIDY, *(line for line in version.splitlines() if "Host CPU" not in line)]
    shared += map(fingerprint, [ROOT / ".clang-tidy", *files_matching(".clang-tidy")])
    entries = {}
    for source, inputs in includes.items():
        parts = [*shared, *map(portable, flags[source]), *sorted(map(fingerprint, inputs))]
        entries[source] = CACHE / hashlib.sha256("\n".join(parts).encode()).hexdigest()
    return entries


def private_names(source: Path) -> set[str]:
    return {name for block in PRIVATE_BLOCK.findall(source.read_text()) for name in DECLARED_NAME.findall(block)}


def batches_of(sources: list[Path], flags: dict[Path, tuple[str, ...]]) -> list[list[Path]]:
    """Sources that can be joined: with the same flags, no macros or main of their own, and no private name twice."""
    alone: list[list[Path]] = []
    joined: list[tuple[list[Path], set[str]]] = []
    for source in sources:
        if source not in flags or re.search(r"^(#define|int main)", source.read_text(), re.MULTILINE):
            alone.append([source])
            continue
        names = private_names(source)
        for batch, taken in joined:
            if len(batch) < BATCH_SIZE and flags[batch[0]] == flags[source] and not names & taken:
                batch.append(source)
                taken |= names
                break
        else:
            joined.append(([source], names))
    return sorted([batch for batch, _ in joined] + alone, key=len, reverse=True)


def suspects_in(batch: list[Path], flags: tuple[str, ...]) -> tuple[list[Path], bool]:
    """Those that clang-tidy finds fault with when they are joined (all, if the fault lies in a header), and whether
    the others are thereby cleared. They are not if it did not compile, as some checks are then skipped."""
    lines: list[str] = []
    ends: list[int] = []
    for source in batch:
        included = {line for line in lines if line.startswith("#include")}
        lines += [line for line in source.read_text().splitlines() if line not in included]
        ends.append(len(lines))
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("\n".join(lines) + "\n")
        joined.flush()
        command = [*TIDY, f"--config-file={ROOT / '.clang-tidy'}", joined.name, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return [], True
    blamed = re.findall(rf"^{re.escape(joined.name)}:(\d+):\d+: error", result.stdout, re.MULTILINE)
    cleared = "[clang-diagnostic-" not in result.stdout and len(blamed) == result.stdout.count(": error: ")
    return sorted({batch[bisect.bisect_left(ends, int(line))] for line in blamed}) or batch, cleared


def passes_alone(source: Path, build: Path) -> bool:
    result = subprocess.run([*TIDY, "-p", build, source], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def tidy(batch: list[Path], build: Path, flags: tuple[str, ...]) -> list[Path]:
    """Those that pass."""
    if len(batch) <= 1:
        return [source for source in batch if passes_alone(source, build)]
    suspects, others_cleared = suspects_in(batch, flags)
    if not suspects:
        return batch
    print(f"clang-tidy: checking alone {', '.join(source.name for source in suspects)}", flush=True)
    others = [source for source in batch if source not in suspects]
    clean = others if others_cleared else tidy(others, build, flags)
    return clean + [source for source in suspects if passes_alone(source, build)]


def count_clean(sources: list[Path], includes: dict[Path, set[Path]], build: Path, jobs: int) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    flags = compile_flags(build)
    entries = cache_entries(includes, flags)

    def remember(clean: list[Path]) -> int:
        for source in entries.keys() & clean:
            entries[source].touch()
        return len(clean)

    def check(batch: list[Path]) -> int:
        clean = remember(tidy(batch, build, flags.get(batch[0], ())))
        print(f"clang-tidy {batch[0].relative_to(ROOT)} and {len(batch) - 1} more", flush=True)
        return clean

    known = [source for source in sources if source in entries and entries[source].exists()]
    with ThreadPoolExecutor(jobs) as pool:
        return remember(known) + sum(pool.map(check, batches_of([s for s in sources if s not in known], flags)))


def forget_old_results() -> None:
    for entry in CACHE.iterdir():
        if time.time() - entry.stat().st_mtime > CACHE_SECONDS:
            entry.unlink(missing_ok=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with WILDSEED_TESTS=ON")
    parser.add_argument("paths", type=Path, nargs="*", help="check only these files and folders")
    parser.add_argument("--since", metavar="COMMIT", help="run clang-tidy only on what is new or changed since then")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_intermixed_args()
    build = without_precompiling(arguments.build.resolve())
    wanted = [path.resolve() for path in arguments.paths] or [ROOT]
    files = [path for path in files_matching("*.[ch]pp") if any(map(path.is_relative_to, wanted))]
    if not files:
        parser.error("no C++ files there")

    formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files], check=False).returncode == 0

    sources = [path for path in files if path.suffix == ".cpp"]
    includes = included_files(build / "compile_commands.json")
    if arguments.since and (changed := changed_since(arguments.since)) is not None:
        sources = sources_showing(changed, sources, includes)
    clean = count_clean(sources, includes, build, arguments.jobs)
    forget_old_results()

    print(f"clang-format: {len(files)} files, {'clean' if formatted else 'NOT clean'}")
    print(f"clang-tidy: {clean} of {len(sources)} sources clean")
    return 0 if formatted and clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
