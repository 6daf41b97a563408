/* A first try at the task. Copy it, and let `kasyno --module FILE --mistakes` guide you further. */

/* Called once, before the first game. */
void inicjalizuj(void)
{
}

/* Called before each game. */
void nowa_rozgrywka(void)
{
}

/* Guesses the rank of x among the game's nine numbers: 1 for the smallest.
 * Each rank gets one ninth of the interval from 0 to 1. */
int kolejna_liczba(double x)
{
    return 1 + (int)(9 * x);
}
