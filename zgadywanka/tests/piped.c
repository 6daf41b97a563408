/* Two modules that put an interactive program under the C driver, as in: deal | program | score.
 * With DEAL it prints every number, and otherwise it reads every answer. */
#include <stdio.h>
#include <stdlib.h>

void inicjalizuj(void) {}

void nowa_rozgrywka(void) {}

int kolejna_liczba(double x)
{
#ifdef DEAL
    printf("%.12f\n", x);
    return 1;
#else
    char line[16];
    (void)x;
    return fgets(line, sizeof line, stdin) ? atoi(line) : 0;
#endif
}
