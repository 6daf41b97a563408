// A starting program: it follows the protocol and takes the first free cell.
// Copy this file and improve `choose`. This is step 1 of docs/tutorial.md.

#include <algorithm>
#include <bitset>
#include <chrono>
#include <iostream>
#include <random>
#include <vector>

using Cell = int;                // 10 * row + column, both counted from 0.
using Cells = std::bitset<100>;  // A set of cells: bit 23 is 1 if cell 23 is in the set.

// The number of cells in a set.
int size(Cells cells) { return static_cast<int>(cells.count()); }

// The smallest cell of a set that is not empty. Testing 100 bits one by one is slow, so this
// takes 64 at a time. The built-in function counts the 0 bits at a number's right end.
Cell first(Cells cells) {
    unsigned long long low = (cells & Cells(~0ULL)).to_ullong();
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll((cells >> 64).to_ullong());
}

// The cells of a set, smallest first: `for (Cell cell : each(cells))`.
std::vector<Cell> each(Cells cells) {
    std::vector<Cell> list(size(cells));
    for (Cell& cell : list) {
        cell = first(cells);
        cells.reset(cell);
    }
    return list;
}

// The time in milliseconds. Step 5 needs it.
long long now() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

// A position, as the player to move ("I") sees it. It stores the lines that each player can
// still complete, each as the set of cells that it still needs.
struct Position {
    Cells free;                 // The cells without a mark.
    std::vector<Cells> mine;    // The lines without a mark of the opponent.
    std::vector<Cells> theirs;  // The lines without a mark of mine.
};

// The position after I take `cell`, as the opponent sees it.
Position after(const Position& position, Cell cell) {
    Position next;
    next.free = position.free;
    next.free.reset(cell);
    // The opponent's lines through the cell are blocked.
    next.mine.reserve(position.theirs.size());
    for (Cells line : position.theirs)
        if (!line[cell]) next.mine.push_back(line);
    // My lines no longer need the cell.
    next.theirs = position.mine;
    for (Cells& line : next.theirs) line.reset(cell);
    return next;
}

// Has the opponent won? Then one of their lines needs no more cells.
bool is_lost(const Position& position) {
    for (Cells line : position.theirs)
        if (line.none()) return true;
    return false;
}

// Chooses our move.
Cell choose(const Position& position) {
    return first(position.free);
}

// The empty board, on which both players have every line.
Position start(int width, int height, int k) {
    // A line may run right, down, down and right, or down and left.
    const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    Position position;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            Cell cell = 10 * row + column;
            position.free.set(cell);
            for (const auto& direction : directions) {
                int dx = direction[0];
                int dy = direction[1];
                long long last_column = column + (k - 1LL) * dx;
                long long last_row = row + (k - 1LL) * dy;
                if (last_column < 0 || last_column >= width || last_row >= height) continue;
                Cells line;
                for (int i = 0; i < k; i++) line.set(cell + i * (10 * dy + dx));
                position.mine.push_back(line);
            }
        }
    position.theirs = position.mine;
    return position;
}

int main() {
    int width, height, k;
    char opponent;  // The judge names the opponent's mark, not ours.
    if (!(std::cin >> width >> height >> k >> opponent)) return 0;
    Position position = start(width, height, k);
    bool our_turn = opponent == 'o';
    while (position.free.any() && !is_lost(position)) {
        Cell cell;
        if (our_turn) {
            cell = choose(position);
            // std::endl flushes. Without that, the move stays in a buffer and the judge waits.
            std::cout << cell % 10 + 1 << ' ' << cell / 10 + 1 << std::endl;
        } else {
            int column, row;
            if (!(std::cin >> column >> row)) break;
            cell = 10 * (row - 1) + (column - 1);
        }
        position = after(position, cell);
        our_turn = !our_turn;
    }
}
