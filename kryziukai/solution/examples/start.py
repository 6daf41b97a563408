"""A starting program: it follows the protocol and takes the first free cell.

Copy this file and improve `first_free`.
"""

import sys
from collections.abc import Callable, Iterator

Cell = tuple[int, int]  # The column and the row, both from 1.


class Board:
    """The size of the game, and the mark in each cell that is taken."""

    def __init__(self, width: int, height: int, k: int) -> None:
        self.width = width
        self.height = height
        self.k = k
        self.marks: dict[Cell, str] = {}

    def free_cells(self) -> list[Cell]:
        """List the free cells, row by row."""
        return [
            (column, row)
            for row in range(1, self.height + 1)
            for column in range(1, self.width + 1)
            if (column, row) not in self.marks
        ]

    def wins(self, cell: Cell, mark: str) -> bool:
        """Tell whether `mark` in `cell` makes K in a row."""
        for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
            length = 1 + self.count(cell, dx, dy, mark)
            length += self.count(cell, -dx, -dy, mark)
            if length >= self.k:
                return True
        return False

    def count(self, cell: Cell, dx: int, dy: int, mark: str) -> int:
        """Count the equal marks that follow `cell` in the direction (dx, dy)."""
        following = (cell[0] + dx, cell[1] + dy)
        if self.marks.get(following) != mark:
            return 0
        return 1 + self.count(following, dx, dy, mark)


def other(mark: str) -> str:
    """Give the other player's mark."""
    return "o" if mark == "x" else "x"


def read_words() -> Iterator[str]:
    """Give the input word by word, and end the program when the input ends."""
    for line in sys.stdin:
        yield from line.split()
    sys.exit()


def play(choose: Callable[[Board, str], Cell]) -> None:
    """Play one game. `choose` gets the board and our mark, and returns our move."""
    words = read_words()
    board = Board(int(next(words)), int(next(words)), int(next(words)))
    opponent = next(words)  # The judge names the opponent's mark, not ours.
    turn = "x"
    while board.free_cells():
        if turn == opponent:
            cell = (int(next(words)), int(next(words)))
        else:
            cell = choose(board, turn)
            # Without the flush, the move stays in a buffer and the judge waits.
            print(cell[0], cell[1], flush=True)
        board.marks[cell] = turn
        if board.wins(cell, turn):
            break
        turn = other(turn)


def first_free(board: Board, _mark: str) -> Cell:
    """Choose the first free cell."""
    return board.free_cells()[0]


if __name__ == "__main__":
    play(first_free)
