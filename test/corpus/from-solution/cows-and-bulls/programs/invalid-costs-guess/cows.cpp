#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

bool valid(string s) {
    if (s.length() != 4) return false;
    for (int i = 0; i < 4; i++)
        for (int j = i + 1; j < 4; j++)
            if (s[i] == s[j]) return false;
    return true;
}

int main() {
    srand(time(0));
    string code, g;
    do {
        code = "";
        for (int i = 0; i < 4; i++) code += char('1' + rand() % 6);
    } while (!valid(code));
    cout << "Guess my code (8 tries)" << endl;
    for (int t = 1; t <= 8; t++) {
        cout << "Guess: ";
        cin >> g;
        if (!valid(g)) {
            cout << "Bad guess, must be 4 different digits" << endl;
            continue;
        }
        if (g == code) {
            cout << "You won in " << t << " tries" << endl;
            return 0;
        }
        int b = 0, c = 0;
        for (int i = 0; i < 4; i++) {
            if (g[i] == code[i]) b++;
            else if (code.find(g[i]) != string::npos) c++;
        }
        cout << b << " bulls " << c << " cows" << endl;
    }
    cout << "You lost. It was " << code << endl;
}
