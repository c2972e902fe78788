#include <iomanip>
#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 gen(random_device{}());
    uniform_int_distribution<int> d(0, 99);
    int skill, n;
    do {
        cout << "Percent (0-100): ";
        cin >> skill;
        if (skill < 0 || skill > 100) cout << "Out of range!\n";
    } while (skill < 0 || skill > 100);
    cout << "Games (1-5): ";
    cin >> n;
    int hi = -1, lo = 11, all = 0;
    cout << "Game  Shots       Made\n----------------------\n";
    for (int g = 1; g <= n; g++) {
        int m = 0;
        cout << setw(4) << g << "  ";
        for (int s = 0; s < 10; s++) {
            bool hit = d(gen) < skill;
            cout << (hit ? 'O' : 'X');
            if (hit) m++;
        }
        cout << setw(6) << m << "\n";
        if (m > hi) hi = m;
        if (m < lo) lo = m;
        all += m;
    }
    cout << "----------------------\n";
    cout << "High " << hi << "   Low " << lo << "   Total " << all << "   Avg " << fixed << setprecision(1) << 1.0 * all / n << "\n";
}
