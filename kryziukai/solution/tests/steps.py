"""Audits each step of the tutorial, and compares the results with the page's table.

The steps are built with a count of positions in place of their clock,
so they make the same moves on every machine.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOLUTION = Path(__file__).resolve().parent.parent
PAGE = SOLUTION.parent.parent / "docs/tutorial.md"
ROW = re.compile(r"^\| (\d+), .* \| `(\w+)` \| `(\w+)` \| (\d) \|$", re.MULTILINE)
CLOCK = "Instant::now() >= self.deadline"
COUNT = "self.positions >= 10_000"


@dataclass(frozen=True)
class Results:
    """The verdicts on (3,3,3) and (4,3,3), and the level on (10,10,5)."""

    verdict_3x3: str
    verdict_4x3: str
    level: int


def promised() -> dict[str, Results]:
    """Read the page's table."""
    rows = ROW.findall(PAGE.read_text(encoding="utf-8"))
    return {f"step{row[0]}": Results(row[1], row[2], int(row[3])) for row in rows}


def copy_without_clock(folder: Path) -> None:
    """Copy the steps' sources, and change the line that reads the clock."""
    shutil.copy(SOLUTION / "kryziukai.rs", folder)
    shutil.copytree(SOLUTION / "steps", folder / "steps")
    meter = folder / "steps/meter.rs"
    text = meter.read_text(encoding="utf-8")
    if CLOCK not in text:
        sys.exit(f"meter.rs no longer has `{CLOCK}`")
    meter.write_text(text.replace(CLOCK, COUNT), encoding="utf-8")


def audit(program: Path, game: str, budget_s: int = 1000) -> dict[str, Any]:
    """Give the audit's report. The default budget is ample for a busy machine."""
    command = ["kryziukai", "audit", *game.split(), "--player", str(program)]
    command += ["--budget-s", str(budget_s), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if not done.stdout:
        sys.exit(f"the audit of {program.name} failed: {done.stderr}")
    report: dict[str, Any] = json.loads(done.stdout)
    return report


def measure(source: Path, expected: Results) -> Results:
    """Build one step and audit it."""
    program = source.with_suffix("")
    subprocess.run(["rustc", "-O", "-Adead_code", source, "-o", program], check=True)
    # An audit that cannot play every game uses all its time, so it gets little.
    if expected.verdict_4x3 == "undecided":
        report_4x3 = audit(program, "4 3 3", budget_s=5)
    else:
        report_4x3 = audit(program, "4 3 3")
    return Results(
        verdict_3x3=audit(program, "3 3 3")["verdict"],
        verdict_4x3=report_4x3["verdict"],
        level=audit(program, "10 10 5")["level"],
    )


def main() -> None:
    """Print each step's results, and fail if any differs from the page."""
    table = promised()
    if set(table) != {path.stem for path in SOLUTION.glob("steps/step*.rs")}:
        sys.exit(f"the table in {PAGE.name} must have one row for each step")
    wrong = []
    # An audit spends much of its time waiting, so several run at once.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(3) as pool:
        copy_without_clock(Path(folder))
        sources = [Path(folder, "steps", f"{step}.rs") for step in table]
        results = pool.map(measure, sources, table.values())
        for step, found in zip(table, results, strict=True):
            print(f"{step}: {found}", flush=True)
            if found != table[step]:
                wrong.append(step)
    if wrong:
        sys.exit(f"{PAGE.name} says otherwise for {', '.join(wrong)}")


if __name__ == "__main__":
    main()
