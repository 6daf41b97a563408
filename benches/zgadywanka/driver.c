/* The real C driver, callable without its printing. */
#define main kasyno_main
#include "../../zgadywanka/kasyno.c"

long long driver_wins(void)
{
    return play_contest();
}
