"""Takes a random free cell."""

import random

from start import Board, Cell, play

# A fixed seed makes a match repeatable. Remove it to get new games on every run.
DICE = random.Random(1)


def choose(board: Board, _mark: str) -> Cell:
    """Choose any free cell, each with the same chance."""
    free = board.free_cells()
    # Unlike `choice`, `random` gives the same numbers in every version of Python.
    return free[int(DICE.random() * len(free))]


if __name__ == "__main__":
    play(choose)
