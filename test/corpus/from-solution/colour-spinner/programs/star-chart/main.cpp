#include <iostream>
#include <iomanip>
#include <random>
using namespace std;
int main() {
    mt19937 gen(random_device{}());
    discrete_distribution<int> spinner({4, 3, 1});
    string label[] = {"Red", "Blue", "Green"};
    int total, hits[3] = {}, prev = -1, streak = 0, record = 0;
    cout << "===== SPIN THE WHEEL =====\nHow many spins (1 - 40)? ";
    while (cin >> total && (total < 1 || total > 40))
        cout << total << " is not allowed. How many spins (1 - 40)? ";
    for (int i = 0; i < total; i++) {
        int s = spinner(gen);
        cout << "Spin #" << i + 1 << " ... " << label[s] << endl;
        hits[s]++;
        streak = (s == prev) ? streak + 1 : 1;
        if (streak > record) record = streak;
        prev = s;
    }
    cout << "===== STATISTICS =====\n" << fixed << setprecision(1);
    for (int i = 0; i < 3; i++)
        cout << setw(6) << label[i] << setw(4) << hits[i] << setw(7) << hits[i] * 100.0 / total << "%  " << string(hits[i], '*') << endl;
    cout << "Longest streak: " << record << " in a row" << endl;
}
