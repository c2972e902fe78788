#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>
using namespace std;

int getCount() {
    int n = 1;
    cout << "Enter N: ";
    cin >> n;
    if (cin && (n < 1 || n > 30)) {
        cout << "Error: N has to be in the range 1-30\n";
        return getCount();
    }
    return n;
}

int main() {
    srand(time(0));
    vector<int> tally(13, 0);
    int n = getCount();
    for (int i = 0; i < n; i++) {
        int d1 = 1 + rand() % 6;
        int d2 = 1 + rand() % 6;
        int sum = d1 + d2;
        tally.at(sum) += 1;
        cout << "Rolled " << sum << " (" << d1 << " and " << d2 << ")\n";
    }
    cout << "\nTotals\n";
    for (int s = 2; s <= 12; s++) cout << tally[s] << " roll(s) added up to " << s << "\n";
    cout << "Done!\n";
}
