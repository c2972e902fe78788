#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> coin(1, 2);
    int n;
    do {
        cout << "How many times should I toss the coin?" << endl;
        cin >> n;
        if (n < 1 || n > 50) cout << "Invalid ammount." << endl;
    } while (n < 1 || n > 50);
    char f[50];
    int h = 0, t = 0, best = 0;
    for (int i = 0; i < n; i++) {
        f[i] = coin(gen) == 1 ? 'H' : 'T';
        cout << "Toss " << i + 1 << ": " << f[i] << endl;
        if (f[i] == 'H') h++; else t++;
    }
    for (int i = 0; i < n; i++) {
        int j = i;
        while (j < n && f[j] == f[i]) j++;
        if (j - i > best) best = j - i;
    }
    cout << "------ RESULTS ------\nTotal heads = " << h << "\nTotal tails = " << t << "\nBiggest streak = " << best << endl;
}
