"""A starting program: it follows the protocol and takes the first free cell.

Copy this file and improve `choose`. This is step 1 of docs/tutorial.md.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

Cell = int  # 10 * row + column, both counted from 0.
Cells = frozenset[Cell]  # A set of cells.


def size(cells: Cells) -> int:
    """Count the cells of a set."""
    return len(cells)


def first(cells: Cells) -> Cell:
    """Give the smallest cell of a set that is not empty."""
    return min(cells)


@dataclass
class Position:
    """A position, as the player to move ("I") sees it.

    It stores the lines that each player can still complete,
    each as the set of cells that it still needs.
    """

    free: Cells  # The cells without a mark.
    mine: list[Cells]  # The lines without a mark of the opponent.
    theirs: list[Cells]  # The lines without a mark of mine.


def after(position: Position, cell: Cell) -> Position:
    """Give the position after I take `cell`, as the opponent sees it."""
    taken = {cell}
    return Position(
        free=position.free - taken,
        # The opponent's lines through the cell are blocked.
        mine=[line for line in position.theirs if cell not in line],
        # My lines no longer need the cell.
        theirs=[line - taken if cell in line else line for line in position.mine],
    )


def is_lost(position: Position) -> bool:
    """Tell whether the opponent has won: one of their lines needs no more cells."""
    return frozenset() in position.theirs


def choose(position: Position) -> Cell:
    """Choose our move."""
    return first(position.free)


@dataclass
class Game:
    """What the judge tells us before the first move."""

    width: int
    height: int
    k: int
    we_start: bool


def start(game: Game) -> Position:
    """Give the empty board, on which both players have every line."""
    free = []
    lines = []
    for row in range(game.height):
        for column in range(game.width):
            cell = 10 * row + column
            free.append(cell)
            # A line may run right, down, down and right, or down and left.
            for dx, dy in (1, 0), (0, 1), (1, 1), (-1, 1):
                last_column = column + (game.k - 1) * dx
                last_row = row + (game.k - 1) * dy
                if 0 <= last_column < game.width and last_row < game.height:
                    step = 10 * dy + dx
                    lines.append(frozenset(cell + i * step for i in range(game.k)))
    return Position(frozenset(free), lines, lines)


def read_words() -> Iterator[str]:
    """Give the input word by word, and end the program when the input ends."""
    for line in sys.stdin:
        yield from line.split()
    sys.exit()


WORDS = read_words()


def read_game() -> Game:
    """Read `W H K` and a mark. The judge names the opponent's mark, not ours."""
    return Game(
        width=int(next(WORDS)),
        height=int(next(WORDS)),
        k=int(next(WORDS)),
        we_start=next(WORDS) == "o",
    )


def play(game: Game, choose: Callable[[Position], Cell]) -> None:
    """Play one game. `choose` gives each of our moves."""
    position = start(game)
    our_turn = game.we_start
    while position.free and not is_lost(position):
        if our_turn:
            cell = choose(position)
            # Without the flush, the move stays in a buffer and the judge waits.
            print(cell % 10 + 1, cell // 10 + 1, flush=True)
        else:
            column = int(next(WORDS))
            row = int(next(WORDS))
            cell = 10 * (row - 1) + (column - 1)
        position = after(position, cell)
        our_turn = not our_turn


if __name__ == "__main__":
    play(read_game(), choose)
