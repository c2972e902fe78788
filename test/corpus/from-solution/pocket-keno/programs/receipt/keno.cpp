#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
int readPick(int a, int b) {
    int n;
    cout << "Lucky number: ";
    while (cin >> n && (n == a || n == b)) cout << "Cant use a number twice.\nLucky number: ";
    return n;
}
int main() {
    srand(time(0));
    int stake, m = 0;
    cout << "Stake: ";
    cin >> stake;
    int a = readPick(0, 0);
    int b = readPick(a, 0);
    int c = readPick(a, b);
    vector<int> pool, out;
    for (int i = 1; i <= 20; i++) pool.push_back(i);
    for (int i = 0; i < 8; i++) {
        int k = rand() % pool.size();
        out.push_back(pool[k]);
        pool.erase(pool.begin() + k);
    }
    sort(out.begin(), out.end());
    cout << "Results |";
    for (int v : out) {
        cout << " " << setw(2) << setfill('0') << v << " |";
        if (v == a || v == b || v == c) m++;
    }
    int prize = m < 3 ? stake * m : stake * 10;
    cout << "\nMatched: " << m << "\nPaid in: $" << stake << "\nPrize:   $" << prize << "\nNet:     " << prize - stake << endl;
}
