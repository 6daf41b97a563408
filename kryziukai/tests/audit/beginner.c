/* A program that takes the first free cell, and makes the mistakes that its arguments name. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char **arguments;
static int width, height, k;
/* Unused cells surround the board, so a move that is slightly wrong stays inside the array. */
static char board[14][14];

static int has(const char *mistake) {
    for (char **argument = arguments; *argument; argument++)
        if (strcmp(*argument, mistake) == 0) return 1;
    return 0;
}

static int count(int x, int y, int dx, int dy, char mark) {
    return board[x + dx][y + dy] == mark ? 1 + count(x + dx, y + dy, dx, dy, mark) : 0;
}

static int wins(int x, int y, char mark) {
    const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int dx = directions[i][0], dy = directions[i][1];
        if (1 + count(x, y, dx, dy, mark) + count(x, y, -dx, -dy, mark) >= k) return 1;
    }
    return 0;
}

static int read_move(int *x, int *y) {
    int *first = has("reads_swapped") ? y : x, *second = has("reads_swapped") ? x : y;
    if (scanf(has("reads_ahead") ? "%d %d\n" : "%d %d", first, second) != 2) return 0;
    *x += has("reads_zero");
    *y += has("reads_zero");
    return *x > 0 && *y > 0;
}

static void print_move(int x, int y) {
    x -= has("prints_zero");
    y -= has("prints_zero");
    if (has("board")) printf("  1 2 3\n1 . x .\n0 0 0\n");
    if (has("slow")) sleep(3);
    printf("%d %d\n", has("prints_swapped") ? y : x, has("prints_swapped") ? x : y);
    if (!has("no_flush") && !has("own_buffer")) fflush(stdout);
}

int main(int argc, char **argv) {
    static char buffer[BUFSIZ];
    char opponent, turn = 'x';
    arguments = argv + (argc > 0);
    if (has("own_buffer")) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    if (has("prompt")) printf("Width, height and K: ");
    if (scanf("%d %d %d", &width, &height, &k) != 3) return 0;
    if (scanf(has("reads_line_end") ? "%c" : " %c", &opponent) != 1) return 0;
    if (has("wrong_mark")) opponent = opponent == 'x' ? 'o' : 'x';
    if (has("only_3x3")) width = height = k = 3;
    if (has("only_squares")) height = width;
    int my_turn = opponent == 'o';
    for (int moves = 0; moves < width * height || has("misses_full_board"); moves++) {
        int x = 1, y = 1;
        if ((has("crash") && moves >= 2) || (has("crashes_late") && my_turn && moves >= 11)) {
            fprintf(stderr, "first line\nindex out of range\n");
            return 3;
        } else if (my_turn) {
            while (board[x][y] && y <= height)
                if (++x > width) x = 1, y++;
            print_move(x, y);
        } else if (!read_move(&x, &y)) {
            if (has("dies_at_end_of_input")) _exit(1);
            return 0;
        } else if (has("echo")) {
            printf("You played %d %d\n", x, y);
        }
        board[x][y] = turn;
        if (wins(x, y, turn) && !has(my_turn ? "misses_own_win" : "misses_loss")) break;
        turn = turn == 'x' ? 'o' : 'x';
        my_turn = !my_turn;
    }
    if (has("farewell")) printf("Game over\n");
    if (has("hangs_after_k_2") && k == 2) sleep(600);
    if (has("slow_exit") && width == 4 && k == 3) sleep(1);
    return 0;
}
