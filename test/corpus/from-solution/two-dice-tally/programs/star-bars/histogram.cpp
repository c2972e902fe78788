#include <iostream>
#include <iomanip>
#include <map>
#include <random>
#include <string>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1, 6);
    cout << "==========================\n      DICE HISTOGRAM\n==========================\n";
    int trials;
    cout << "Number of trials [10-5000]: ";
    cin >> trials;
    while (trials < 10 || trials > 5000) {
        cout << "Out of range! Try again: ";
        cin >> trials;
    }
    map<int, int> freq;
    int pairs = 0;
    for (int t = 0; t < trials; ++t) {
        int first = die(gen);
        int second = die(gen);
        ++freq[first + second];
        if (first == second) ++pairs;
    }
    int top = 2;
    cout << "\nTotal | Freq |     % |\n" << fixed << setprecision(1);
    for (int s = 2; s <= 12; ++s) {
        double pct = 100.0 * freq[s] / trials;
        cout << setw(5) << s << " | " << setw(4) << freq[s] << " | " << setw(5) << pct << " | " << string((int)pct, '*') << "\n";
        if (freq[s] > freq[top]) top = s;
    }
    cout << "\nMost frequent total: " << top << " (" << freq[top] << " times)\n";
    cout << "Doubles: " << pairs << " out of " << trials << endl;
}
