/* A program that plays perfectly by plain minimax, and makes the mistakes that its arguments name.
   It is far too slow for a large board. */
#define _POSIX_C_SOURCE 200809L

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static char **arguments;
static int width, height, k, moves;
static char board[10][10];
/* The moves so far, as the name of a file. */
static char history[256] = "after";

static int has(const char *mistake) {
    for (char **argument = arguments; *argument; argument++)
        if (strcmp(*argument, mistake) == 0) return 1;
    return 0;
}

static int count(int x, int y, int dx, int dy, char mark) {
    x += dx;
    y += dy;
    if (x < 0 || y < 0 || x >= width || y >= height || board[x][y] != mark) return 0;
    return 1 + count(x, y, dx, dy, mark);
}

static int wins(int x, int y, char mark) {
    const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int dx = directions[i][0], dy = directions[i][1];
        if (1 + count(x, y, dx, dy, mark) + count(x, y, -dx, -dy, mark) >= k) return 1;
    }
    return 0;
}

/* What a move gives the side that makes it: -1, 0 or 1. The search stops at `enough` for the other. */
static int value(int x, int y, char mark, int made, int enough) {
    if (wins(x, y, mark)) return 1;
    if (made + 1 == width * height) return 0;
    int best_reply = -1;
    board[x][y] = mark;
    for (int cell = 0; cell < width * height && best_reply < enough; cell++) {
        if (board[cell % width][cell / width]) continue;
        int reply = value(cell % width, cell / width, 'x' + 'o' - mark, made + 1, -best_reply);
        if (reply > best_reply) best_reply = reply;
    }
    board[x][y] = 0;
    return -best_reply;
}

/* The first of the best cells, unless a mistake chooses another of them. */
static int choose(char mark) {
    int best[100], best_count = 0, best_value = -2;
    for (int cell = 0; cell < width * height; cell++) {
        if (board[cell % width][cell / width]) continue;
        int own = value(cell % width, cell / width, mark, moves, 1);
        if (own > best_value) best_value = own, best_count = 0;
        if (own == best_value) best[best_count++] = cell;
    }
    if (has("seeded_by_the_clock") && strcmp(history, "after-4") == 0) {
        srand(time(0));
        return best[rand() % best_count];
    }
    /* `mkdir` fails when this position is asked for the second time. */
    if (has("varies_late") && moves == 7 && mkdir(history, 0700) != 0) return best[best_count - 1];
    return best[0];
}

static int crash(const char *message) {
    fprintf(stderr, "%s\n", message);
    return raise(SIGKILL);
}

int main(int argc, char **argv) {
    char opponent, turn = 'x';
    arguments = argv + (argc > 0);
    if (scanf("%d %d %d %c", &width, &height, &k, &opponent) != 4) return 0;
    if (has("only_3x3")) width = height = k = 3;
    for (; moves < width * height; moves++, turn = 'x' + 'o' - turn) {
        int x, y;
        if (turn != opponent) {
            int cell = choose(turn);
            x = cell % width + 1;
            y = cell / width + 1;
            if (has("prints_on_4x3") && width == 4) puts("Thinking");
            printf("%d %d\n", has("swapped") ? y : x, has("swapped") ? x : y);
            fflush(stdout);
        } else if (scanf("%d %d", has("swapped") ? &y : &x, has("swapped") ? &x : &y) != 2) {
            return 0;
        } else if (has("indexes_from_1") && (x == 10 || y == 10)) {
            return crash("index 10 is out of bounds");
        } else if (has("crashes_on_full_board") && moves + 1 == width * height) {
            return crash("no cell is free");
        }
        sprintf(history + strlen(history), "-%d", (y - 1) * width + x - 1);
        board[x - 1][y - 1] = turn;
        if (wins(x - 1, y - 1, turn)) break;
    }
    if (has("notes_the_second")) {
        sprintf(history, "%lld", (long long)time(0));
        mkdir(history, 0700);
    }
    if (has("waits_for_enter")) {
        puts("Press Enter");
        fflush(stdout);
        while (getchar() != EOF) continue;
    }
    return has("fails_after_every_game") ? 3 : 0;
}
