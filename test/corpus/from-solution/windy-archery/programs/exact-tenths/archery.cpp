#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    int odds[2][2] = {{8, 6}, {5, 2}}, worth[2] = {3, 7}, total = 0, hits = 0, t;
    for (int a = 1; a <= 5; a++) {
        int w = rand() % 10 < 3;
        cout << "Arrow " << a << ": it is " << (w ? "windy" : "calm") << ".\nTarget (1 near, 2 far): ";
        cin >> t;
        if (rand() % 10 < odds[t - 1][w]) {
            hits++;
            total += worth[t - 1];
            cout << "Hit! " << worth[t - 1] << " points.\n";
        } else cout << "Miss.\n";
        cout << "Total: " << total << "\n";
    }
    cout << "Hits: " << hits << "\nMedal: " << (total >= 20 ? "gold" : total >= 10 ? "silver" : "none") << "\n";
}
