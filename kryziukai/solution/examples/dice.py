"""Takes a random free cell."""

import random

from start import Cell, Position, play, read_game

# A fixed seed makes a match repeatable. Remove it to get new games on every run.
DICE = random.Random(1)


def choose(position: Position) -> Cell:
    """Choose any free cell, each with the same chance."""
    free = sorted(position.free)
    # Unlike `choice`, `random` gives the same numbers in every version of Python.
    return free[int(DICE.random() * len(free))]


if __name__ == "__main__":
    play(read_game(), choose)
