"""Wins if it can, blocks if it must, and else takes the centre or a corner."""

from start import Board, Cell, other, play


def choose(board: Board, mark: str) -> Cell:
    """Choose the cell of the first rule that applies."""
    free = board.free_cells()
    wins = [cell for cell in free if board.wins(cell, mark)]
    blocks = [cell for cell in free if board.wins(cell, other(mark))]
    centre = ((board.width + 1) // 2, (board.height + 1) // 2)
    corners = [(1, 1), (board.width, 1), (1, board.height), (board.width, board.height)]
    wishes = [*wins, *blocks, centre, *corners, *free]
    return next(cell for cell in wishes if cell in free)


if __name__ == "__main__":
    play(choose)
