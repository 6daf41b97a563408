/* The optimal rule in plain C: scan for the gap, then evaluate the polynomial of every free rank,
 * from precomputed weights and by plain multiplication. Like ours, it gives up a lost game at once. */

static double weight[10][9]; /* C(n-1, k) P(k) P(n-1-k) */
static double number[11];    /* by rank, with the ends of the interval at 0 and 10 */
static int taken[11];
static int lost;

void baseline_inicjalizuj(const double *p)
{
    for (int n = 1; n <= 9; n++) {
        double ways = 1;
        for (int k = 0; k < n; k++) {
            weight[n][k] = ways * p[k] * p[n - 1 - k];
            ways = ways * (n - 1 - k) / (k + 1);
        }
    }
    number[10] = 1;
}

void baseline_nowa_rozgrywka(void)
{
    for (int rank = 1; rank <= 9; rank++)
        taken[rank] = 0;
    lost = 0;
}

int baseline_kolejna_liczba(double x)
{
    if (lost)
        return 1;

    int low = 0, high = 1;
    for (; high <= 9; high++) {
        if (!taken[high])
            continue;
        if (number[high] >= x)
            break;
        low = high;
    }
    int n = high - low - 1;
    if (n == 0) {
        lost = 1;
        return 1;
    }

    double t = (x - number[low]) / (number[high] - number[low]);
    double best = -1;
    int rank = 0;
    for (int k = 0; k < n; k++) {
        double chance = weight[n][k];
        for (int i = 0; i < k; i++)
            chance *= t;
        for (int i = k + 1; i < n; i++)
            chance *= 1 - t;
        if (chance > best) {
            best = chance;
            rank = low + 1 + k;
        }
    }
    taken[rank] = 1;
    number[rank] = x;
    return rank;
}
