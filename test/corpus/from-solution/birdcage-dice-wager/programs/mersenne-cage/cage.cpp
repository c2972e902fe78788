#include <iostream>
#include <random>
#include <algorithm>
using std::cout;
using std::cin;

int main()
{
    // got this from cppreference
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<> distrib(1, 6);

    int funds{100}, total{0}, victories{0};
    cout << "Starting funds: $" << funds << '\n';

    while (true)
    {
        int stake{}, face{};
        cout << "Stake? ";
        cin >> stake;
        if (stake == 0) break;
        else if (stake < 0) { cout << "Nice try.\n"; continue; }
        else if (stake > funds) { cout << "You only have $" << funds << ".\n"; continue; }

        for (;;) {
            cout << "Which face? ";
            cin >> face;
            if (face >= 1 && face <= 6) break;
            cout << "Dice dont have a " << face << ".\n";
        }

        int d[3] = {distrib(gen), distrib(gen), distrib(gen)};
        std::sort(d, d + 3);
        int k = std::count(d, d + 3, face);
        int delta = k == 0 ? -stake : k == 3 ? 5 * stake : k * stake;
        funds += delta;
        ++total;
        if (k > 0) {
            ++victories;
            cout << "You won $" << delta << "! ";
        }
        else cout << "You lost $" << -delta << ". ";
        cout << "(the roll was " << d[0] << ' ' << d[1] << ' ' << d[2] << ")\n";
        cout << "Funds: $" << funds << "\n\n";
        if (funds == 0) { cout << "All your money is gone.\n"; break; }
    }
    cout << "Walking away with $" << funds << " after " << total << " round(s), " << victories << " won.\n";
}
