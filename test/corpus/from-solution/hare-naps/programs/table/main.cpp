#include <iomanip>
#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    discrete_distribution<int> mood({2, 1, 3});
    uniform_int_distribution<int> crawl(1, 2);
    string names[] = {"nap", "slip", "hop"};
    int delta[] = {0, -2, 4}, len, a = 0, b = 0, n = 0;
    cout << "Length of track (8-20): ";
    cin >> len;
    cout << "Step  Tortoise  Hare  Action\n----------------------------\n";
    while (a < len && b < len) {
        int m = mood(g);
        a += crawl(g);
        b = max(0, b + delta[m]);
        cout << setw(4) << ++n << setw(10) << a << setw(6) << b << "  " << names[m] << "\n";
    }
    cout << "Total steps: " << n << "\nWinner: " << (a >= len && b >= len ? "none, a tie" : a >= len ? "Tortoise" : "Hare") << "\n";
}
