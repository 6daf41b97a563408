/* A module that, when unloaded, prints the peak memory of the casino in kilobytes. */
#include <stdio.h>

void inicjalizuj(void) {}
void nowa_rozgrywka(void) {}
int kolejna_liczba(double x) { return 1 + (int)(9 * x); }

__attribute__((destructor)) static void print_peak(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    long kilobytes;

    while (fgets(line, sizeof line, status))
        if (sscanf(line, "VmHWM: %ld", &kilobytes) == 1)
            fprintf(stderr, "%ld\n", kilobytes);
    fclose(status);
}
