#include <iostream>
#include <set>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    set<int> red = {1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36};
    int m = 100, b, k;
    string p, a;
    do {
        cout << "Money left: $" << m << "\nYour bet: ";
        cin >> b;
        while (b < 0 || b > 100) { cout << "You can't bet that.\nYour bet: "; cin >> b; }
        cout << "1-colour 2-odd/even 3-number: ";
        cin >> k;
        cout << "Betting on: ";
        cin >> p;
        int n = rand() % 37;
        string c = n == 0 ? "green" : red.count(n) ? "red" : "black";
        cout << "Spun " << n << " (" << c << ")\n";
        bool w = k == 1 ? p == c : k == 2 ? n && p == (n % 2 ? "even" : "odd") : stoi(p) == n;
        m += w ? b * (k == 3 ? 35 : 1) : -b;
        cout << (w ? "You won!\n" : "You lost!\n");
        if (m <= 0) { cout << "You have gone broke.\n"; return 0; }
        cout << "More? ";
        cin >> a;
    } while (a == "y");
    cout << "You quit with $" << m << endl;
}
