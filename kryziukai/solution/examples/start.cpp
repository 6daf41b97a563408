// A starting program: it follows the protocol and takes the first free cell.
// Copy this file and improve `choose`.

#include <iostream>

struct Cell {
    int column, row;  // Both from 1.
};

int width, height, k;
// Each cell holds 'x', 'o', or 0 if it is free. Unused cells surround the board,
// so a walk along a row of marks stops before it leaves the array.
char board[12][12];

// Counts the equal marks that follow `cell` in the direction (dx, dy).
int count(Cell cell, int dx, int dy, char mark) {
    Cell next = {cell.column + dx, cell.row + dy};
    return board[next.column][next.row] == mark ? 1 + count(next, dx, dy, mark) : 0;
}

// Tells whether `mark` in `cell` makes K in a row.
bool wins(Cell cell, char mark) {
    const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (const auto& direction : directions) {
        int dx = direction[0], dy = direction[1];
        if (1 + count(cell, dx, dy, mark) + count(cell, -dx, -dy, mark) >= k) return true;
    }
    return false;
}

// Chooses our move: the first free cell, row by row.
Cell choose() {
    for (int row = 1; row <= height; row++)
        for (int column = 1; column <= width; column++)
            if (board[column][row] == 0) return {column, row};
    return {0, 0};  // Never reached: the game ends when the board is full.
}

int main() {
    char opponent;  // The judge names the opponent's mark, not ours.
    if (!(std::cin >> width >> height >> k >> opponent)) return 0;
    char turn = 'x';
    for (int moves = 0; moves < width * height; moves++) {
        Cell cell;
        if (turn == opponent) {
            if (!(std::cin >> cell.column >> cell.row)) break;
        } else {
            cell = choose();
            // std::endl flushes. Without that, the move stays in a buffer and the judge waits.
            std::cout << cell.column << ' ' << cell.row << std::endl;
        }
        board[cell.column][cell.row] = turn;
        if (wins(cell, turn)) break;
        turn = turn == 'x' ? 'o' : 'x';
    }
}
