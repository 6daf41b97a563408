"""Plays the plain solution against the full engine, on every solved game.

The solution gets a game's value if it wins as x where x can force a win, and loses
with neither mark where the game is a draw. It starts with little time for a move,
and only a game that it misses is played again with more.
"""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

SOLUTION = Path(__file__).with_name("kryziukai.rs")
TIME_LINE = re.compile(r"^const TIME_MS: u64 = \d+;$", re.MULTILINE)


@dataclass(frozen=True)
class Game:
    """A board, and whether x can force a win on it."""

    width: int
    height: int
    k: int
    won: bool

    def __str__(self) -> str:
        return f"{self.width},{self.height},{self.k}"


def run(*command: object) -> str:
    """Run a command and give its output. A failure ends the measurement."""
    words = [str(word) for word in command]
    if shutil.which(words[0]) is None:
        fail(f"{words[0]} is not on the PATH")
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        fail(f"{shlex.join(words)} failed:\n{done.stderr}")
    return done.stdout


def fail(message: str) -> None:
    """End with status 2, because 1 means that a game was missed."""
    print(f"measure.py: {message}", file=sys.stderr)
    sys.exit(2)


def solved_games() -> list[Game]:
    """List the games whose value is proved."""
    return [
        Game(row["w"], row["h"], row["k"], row["value"] == "win")
        for row in json.loads(run("kryziukai", "table", "--json"))
        if row["value"] in ("win", "draw")
    ]


def build(time_ms: int, folder: Path) -> Path:
    """Compile a copy of the solution that has this time limit."""
    copy = folder / SOLUTION.name
    line = f"const TIME_MS: u64 = {time_ms};"
    text, found = TIME_LINE.subn(line, SOLUTION.read_text(encoding="utf-8"))
    if found != 1:
        fail(f"{SOLUTION} must have exactly one line like `{line}`")
    copy.write_text(text, encoding="utf-8")
    program = folder / f"solution-{time_ms}"
    run("rustc", "-O", copy, "-o", program)
    return program


def gets_value(game: Game, program: Path, engine: str) -> bool:
    """Play as x, and in a drawn game also as o."""
    command = ["kryziukai", "match", game.width, game.height, game.k, "--json"]
    command += ["--player", shlex.quote(str(program)), "--player", engine]
    # The margin is wide, so that a busy computer decides no game.
    command += ["--games", 1 if game.won else 2, "--margin-ms", 10_000]
    result = json.loads(run(*command))
    if result["forfeits"] > 0:
        fail(f"a game on {game} was forfeited: {result['incidents']}")
    return bool(result["wins"] == 1 if game.won else result["losses"] == 0)


def options() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="W,H,K", help="play only these games")
    times = [20, 200, 1000]
    add("--time-ms", type=int, nargs="+", default=times, help=f"default: {times}")
    add("--engine", default="engine", help="the opponent, such as engine:time-ms=100")
    return parser.parse_args()


def main() -> int:
    """Print each game's result and the total. The status is 1 if a game is missed."""
    asked = options()
    solved = {str(game): game for game in solved_games()}
    for name in asked.games:
        if name not in solved:
            fail(f"{name} is not a solved game; write W,H,K with W >= H")
    games = [solved[name] for name in asked.games or solved]
    missed = games
    with tempfile.TemporaryDirectory() as folder:
        for time_ms in asked.time_ms:
            program = build(time_ms, Path(folder))
            tried, missed = missed, []
            for game in tried:
                got = gets_value(game, program, asked.engine)
                if not got:
                    missed.append(game)
                value = "win" if game.won else "draw"
                outcome = "got" if got else "missed"
                print(f"({game}) at {time_ms} ms: {outcome} the {value}", flush=True)
    print(f"Got the value in {len(games) - len(missed)} of {len(games)} games")
    print("Missed:", " ".join(f"({game})" for game in missed) or "none")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
