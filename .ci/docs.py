"""Runs the manual's examples, each page in a fresh copy of the checkout.

A block marked `sh` has to succeed. In a block marked `console`, each line that begins
with `$ ` is run, and has to print the lines that follow it, apart from `...`. It may
end with status 1, which is the answer "no". Blocks marked `bash` are slow or
interactive, and are not run.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = (
    Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "release"
)
BLOCK = re.compile(r"^```(sh|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


@dataclass
class Example:
    script: str
    shown: list[str]
    highest_status: int


def examples(page: Path) -> Iterator[Example]:
    for kind, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "sh":
            yield Example(text, [], 0)
            continue
        for script, output in COMMAND.findall(text):
            yield Example(
                script, [line for line in output.splitlines() if line != "..."], 1
            )


def copy_checkout(folder: Path) -> None:
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listing.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "target").mkdir()
    (folder / "target/release").symlink_to(RELEASE)


def fault(example: Example, folder: Path) -> str | None:
    run = subprocess.run(
        ["bash", "-ec", example.script],
        cwd=folder,
        env={**os.environ, "PATH": f"{RELEASE}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    printed = [line.rstrip() for line in run.stdout.splitlines()]
    missing = [line for line in example.shown if line.rstrip() not in printed]
    if 0 <= run.returncode <= example.highest_status and not missing:
        return None
    summary = f"status {run.returncode}, missing {missing}"
    return f"{example.script}\n{summary}, in:\n{run.stdout}"


def passes(page: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        copy_checkout(Path(folder))
        faults = [fault(example, Path(folder)) for example in examples(page)]
    print(f"{page.name}: {faults.count(None)} of {len(faults)} examples passed")
    print(*filter(None, faults), sep="\n", end="")
    return not any(faults)


if __name__ == "__main__":
    pages = [Path(name) for name in sys.argv[1:]] or [
        ROOT / "README.md",
        *ROOT.glob("docs/*.md"),
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(0 if all(list(pool.map(passes, pages))) else 1)
