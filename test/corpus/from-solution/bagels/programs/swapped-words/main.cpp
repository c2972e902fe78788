#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    srand(time(0));
    string s;
    do s = to_string(rand() % 900 + 100);
    while (s[0] == s[1] || s[1] == s[2] || s[0] == s[2]);
    for (int tries = 0; tries <= 10; tries++) {
        int n;
        cout << "Type your number: ";
        while (cin >> n && (n < 100 || n > 999)) cout << "Not in range.\nType your number: ";
        string g = to_string(n);
        if (g == s) {
            cout << "You found it in " << tries << " guesses, you win" << endl;
            return 0;
        }
        int exact = 0, near = 0;
        for (int i = 0; i < 3; i++) {
            if (g[i] == s[i]) exact++;
            else if (s.find(g[i]) != string::npos) near++;
        }
        for (int i = 0; i < near; i++) cout << "Fermi ";
        for (int i = 0; i < exact; i++) cout << "Pico ";
        if (exact + near == 0) cout << "Bagels";
        cout << endl;
    }
    cout << "You lost. The correct number is " << s << endl;
}
