"""Takes the first free cell, and makes the mistakes that its arguments name."""

import sys

Cell = tuple[int, int]
MISTAKES = sys.argv[1:]


def wins(board: dict[Cell, bool], cell: Cell, k: int) -> bool:
    """Tell whether the mark in `cell` is one of `k` in a row."""

    def count(x: int, y: int, dx: int, dy: int) -> int:
        same = board.get((x + dx, y + dy)) == board[cell]
        return 1 + count(x + dx, y + dy, dx, dy) if same else 0

    return any(
        1 + count(*cell, dx, dy) + count(*cell, -dx, -dy) >= k
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )


def convert(cell: Cell, direction: str, shift: int) -> Cell:
    """Apply the mistakes of reading or of printing."""
    x, y = cell
    if f"{direction}_zero" in MISTAKES:
        x, y = x + shift, y + shift
    return (y, x) if f"{direction}_swapped" in MISTAKES else (x, y)


def main() -> None:
    """Play one game. It avoids `input`, which flushes the output by itself."""
    if "prompt" in MISTAKES:
        print("Width, height and K: ", end="")
    width, height, k = map(int, sys.stdin.readline().split())
    my_turn = (sys.stdin.readline().strip() == "o") != ("wrong_mark" in MISTAKES)
    free = [(x + 1, y + 1) for y in range(height) for x in range(width)]
    board: dict[Cell, bool] = {}
    while free or "misses_full_board" in MISTAKES:
        if "crash" in MISTAKES and len(board) >= 2:
            sys.exit("first line\nindex out of range")
        if my_turn:
            cell = free[0]
            if "board" in MISTAKES:
                print("  1 2 3\n1 . x .\n0 0 0")
            print(*convert(cell, "prints", -1), flush="no_flush" not in MISTAKES)
        else:
            x, y = map(int, sys.stdin.readline().split())
            cell = convert((x, y), "reads", 1)
            if "echo" in MISTAKES:
                print("You played", x, y)
        free.remove(cell)
        board[cell] = my_turn
        blind_spot = "misses_own_win" if my_turn else "misses_loss"
        if wins(board, cell, k) and blind_spot not in MISTAKES:
            break
        my_turn = not my_turn
    if "farewell" in MISTAKES:
        print("Game over")


main()
