#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    string p[] = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"};
    bool asked[8] = {};
    int n, right = 0;
    srand(time(0));
    cout << "How many questions? ";
    cin >> n;
    for (int q = 1; q <= n; q++) {
        int i = rand() % 8, a;
        while (asked[i]) i = rand() % 8;
        asked[i] = true;
        cout << "Question " << q << ": What place is " << p[i] << "? ";
        cin >> a;
        if (a == i + 1) { cout << "Correct!\n"; right++; }
        else cout << "Wrong. " << p[i] << " is number " << i + 1 << ".\n";
    }
    cout << "Score: " << right << " out of " << n << "\n";
    cout << (right * 2 >= n ? "You passed.\n" : "You failed.\n");
}
