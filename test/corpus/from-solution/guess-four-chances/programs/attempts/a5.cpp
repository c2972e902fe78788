#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    random_device rd;
    default_random_engine e(rd());
    uniform_int_distribution<int> d(1, 15);
    int wins = 0, losses = 0;
    string s = "y";
    while (s != "n" && cin) {
        int n = d(e), a = 1, g;
        while (true) {
            cout << "Attempt " << a << " of 4 - pick a number: ";
            cin >> g;
            if (g <= 0 || g >= 16) { cout << "Error: " << g << " is not in range" << endl; continue; }
            if (g == n) { cout << "Nice, " << n << " is right." << endl; wins++; break; }
            cout << (g < n ? "Wrong, guess higher." : "Wrong, guess lower.") << endl;
            if (++a > 4) { cout << "No more attempts. Answer: " << n << endl; losses++; break; }
        }
        cout << "Again [y/n]: ";
        cin >> s;
    }
    cout << "Games won " << wins << "/" << wins + losses << endl;
}
