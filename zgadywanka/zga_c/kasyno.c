/* The driver, in C. It draws, judges and prints as the Olympiad's judge did:
 * three lines, with OK, the wins and the score. */
#include <stdint.h>
#include <stdio.h>

#include "zga.h"

/* How many games are played. */
#ifndef ILE_ZESTAWOW
#define ILE_ZESTAWOW 1000000
#endif

/* How many numbers a game draws. */
#define COUNT 9

/* What a win pays and a loss costs, in hundredths. */
#define PRIZE 42399LL
#define STAKE 1353LL

/* The judge's generator, the same on every system: glibc's rand. It is a lagged Fibonacci
 * generator, each term the sum of those 31 and 3 places back. The last 31 are kept in a ring. */
static uint32_t ring[31];
static int oldest, recent;

static uint32_t next_random(void)
{
    uint32_t term = ring[oldest] += ring[recent];
    oldest = oldest == 30 ? 0 : oldest + 1;
    recent = recent == 30 ? 0 : recent + 1;
    return term >> 1;
}

/* What glibc's srandom does. */
static void seed_random(uint32_t seed)
{
    ring[0] = seed;
    for (int i = 1; i < 31; i++)
        ring[i] = (uint32_t)(ring[i - 1] * 16807ULL % 2147483647);
    oldest = 3;
    recent = 0;
    for (int i = 0; i < 310; i++)
        next_random();
}

/* Decimal places 7 to 12 are drawn first, then places 1 to 6. */
static double draw_number(void)
{
    double low = next_random() % 1000000;
    double high = next_random() % 1000000;
    return (high * 1e6 + low) / 1e12;
}

static int contains(const double *numbers, int count, double x)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] == x)
            return 1;
    return 0;
}

static int rank_of(const double *numbers, double x)
{
    int rank = 1;
    for (int i = 0; i < COUNT; i++)
        rank += numbers[i] < x;
    return rank;
}

/* Makes all nine calls, whatever the answers, and says whether the game was won. */
static int play_game(void)
{
    double numbers[COUNT];
    int answers[COUNT];

    nowa_rozgrywka();
    for (int i = 0; i < COUNT; i++) {
        do
            numbers[i] = draw_number();
        while (numbers[i] == 0 || contains(numbers, i, numbers[i]));
        answers[i] = kolejna_liczba(numbers[i]);
    }
    for (int i = 0; i < COUNT; i++)
        if (answers[i] != rank_of(numbers, numbers[i]))
            return 0;
    return 1;
}

/* A point for every 10,000 of profit in 1,000,000 games, that is, for 0.01 per game. */
static long long score(long long wins, long long games)
{
    long long profit = wins * PRIZE - (games - wins) * STAKE;
    long long nearest = (2 * profit + games) / (2 * games);
    return nearest < 0 ? 0 : nearest > 100 ? 100 : nearest;
}

/* Plays all the games and counts the wins. */
static long long play_contest(void)
{
    long long wins = 0;

    seed_random(5);
    inicjalizuj();
    for (long long game = 0; game < ILE_ZESTAWOW; game++)
        wins += play_game();
    return wins;
}

int main(void)
{
    long long wins = play_contest();

    printf("OK\n%lld\n%lld\n", wins, score(wins, ILE_ZESTAWOW));
    fflush(stdout);
    if (wins == 0)
        fputs("No game was won. Is the module still the empty template?\n", stderr);
    return 0;
}
