"""Wins if it can, blocks if it must, and else takes the centre or a corner."""

from start import Cell, Game, Position, first, play, read_game, size


def choose(game: Game, position: Position) -> Cell:
    """Choose the cell of the first rule that applies."""
    wins = sorted(first(line) for line in position.mine if size(line) == 1)
    blocks = sorted(first(line) for line in position.theirs if size(line) == 1)
    right = game.width - 1
    bottom = game.height - 1
    centre = 10 * (bottom // 2) + right // 2
    corners = [0, right, 10 * bottom, 10 * bottom + right]
    wishes = [*wins, *blocks, centre, *corners, first(position.free)]
    return next(cell for cell in wishes if cell in position.free)


if __name__ == "__main__":
    GAME = read_game()
    play(GAME, lambda position: choose(GAME, position))
