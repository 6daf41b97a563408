// The driver in C++. It draws, judges and prints as the Olympiad's judge did:
// three lines, with OK, the wins and the score.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>

#include "zga.h"

// How many games are played.
#ifndef ILE_ZESTAWOW
#define ILE_ZESTAWOW 1000000
#endif

namespace {

// The judge's generator, the same on every system: glibc's rand after srandom(5).
// It is a lagged Fibonacci generator, each term the sum of those 31 and 3 places back.
class Generator {
public:
    Generator()
    {
        std::uint64_t seed = 5;
        for (auto &term : ring) {
            term = static_cast<std::uint32_t>(seed);
            seed = seed * 16807 % 2147483647;
        }
        for (int discarded = 0; discarded < 310; ++discarded)
            rand();
    }

    // Decimal places 7 to 12 are drawn first, then places 1 to 6.
    double number()
    {
        const double fine = rand() % 1000000;
        const double coarse = rand() % 1000000;
        return (coarse * 1e6 + fine) / 1e12;
    }

private:
    std::uint32_t rand()
    {
        ++step;
        return (ring[(step + 2) % 31] += ring[(step - 1) % 31]) >> 1;
    }

    std::array<std::uint32_t, 31> ring;
    std::uint64_t step = 0;
};

// Makes all nine calls, whatever the answers, and says whether the game was won.
bool play_game(Generator &generator)
{
    std::array<double, 9> drawn{};
    std::array<int, 9> named{};

    nowa_rozgrywka();
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        // The places not yet filled hold zero, so zero is drawn again just as a repeat is.
        double x = generator.number();
        while (std::find(drawn.begin(), drawn.end(), x) != drawn.end())
            x = generator.number();
        drawn[i] = x;
        named[i] = kolejna_liczba(x);
    }
    return std::equal(drawn.begin(), drawn.end(), named.begin(), [&](double x, int rank) {
        return rank == std::count_if(drawn.begin(), drawn.end(), [x](double y) { return y <= x; });
    });
}

} // namespace

int main()
{
    const long long games = ILE_ZESTAWOW;
    long long wins = 0;
    Generator generator;

    inicjalizuj();
    for (long long game = 0; game < games; ++game)
        wins += play_game(generator);

    // A win pays 423.99 and a loss costs 13.53. A profit of 0.01 per game is one point.
    const long long hundredths = wins * 42399 - (games - wins) * 1353;
    const long long points = (2 * hundredths + games) / (2 * games);
    std::cout << "OK\n" << wins << '\n' << std::max(0LL, std::min(points, 100LL)) << '\n';
    if (wins == 0)
        std::cerr << "No game was won. Is the module still the empty template?\n";
}
