#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int take(const char *prompt, int &grain) {
    int amount = 0;
    while (cout << prompt, cin >> amount && amount > grain) cout << "Not enough grain.\n";
    grain -= amount;
    return amount;
}

int main() {
    srand(time(nullptr));
    int people = 20, grain = 600;
    cout << "Hail, Hamurabi!\n";
    for (int year = 1; year <= 4 && people > 0; year++) {
        cout << "Year " << year << ": " << people << " people, " << grain << " bushels\n";
        int fed = take("Bushels to feed: ", grain) / 10;
        int seed = take("Bushels to plant: ", grain);
        int yield = rand() % 5 + 1;
        cout << "Yield " << yield << " per bushel: harvested " << seed * yield << ".\n";
        grain += seed * yield;
        if (rand() % 4 == 0) {
            cout << "Rats ate " << grain / 10 << " bushels.\n";
            grain -= grain / 10;
        }
        if (fed < people) {
            cout << people - fed << " people starved.\n";
            people = fed;
        } else {
            int arrived = rand() % 3 + 1;
            cout << arrived << " people arrived.\n";
            people += arrived;
        }
    }
    if (people == 0) cout << "Nobody is left.\n";
    cout << "Final: " << people << " people, " << grain << " bushels\n";
}
