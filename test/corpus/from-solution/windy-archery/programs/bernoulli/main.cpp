#include <iostream>
#include <random>
using namespace std;
mt19937 gen(random_device{}());
bool chance(double p) { return bernoulli_distribution(p)(gen); }
int main() {
    int sum = 0, landed = 0;
    for (int round = 1; round <= 5; ++round) {
        bool calm = chance(0.7);
        int c;
        cout << "[Round " << round << "] Conditions: " << (calm ? "CALM" : "WINDY") << "\nAim at (1=near, 2=far): ";
        cin >> c;
        cout << "You aim at the " << (c == 1 ? "near" : "far") << " target... ";
        bool ok = c == 1 ? chance(calm ? .8 : .6) : chance(calm ? .5 : .2);
        if (ok) { sum += c == 1 ? 3 : 7; ++landed; }
        cout << (ok ? "HIT" : "MISS") << "\nScore so far: " << sum << "\n\n";
    }
    cout << "------ RESULTS ------\nScore: " << sum << "\nHits:  " << landed << "\nMedal: ";
    cout << (sum >= 20 ? "Gold" : sum >= 10 ? "Silver" : "None") << endl;
}
