#include <iostream>
#include <string>
#include <set>
#include <random>
#include <algorithm>
using namespace std;

int main() {
    string pool = "123456";
    random_device rd;
    mt19937 gen(rd());
    shuffle(pool.begin(), pool.end(), gen);
    string secret = pool.substr(0, 4);
    cout << "+======================+\n|    BULLS  &  COWS    |\n+======================+\n";
    for (int t = 1; t <= 8; t++) {
        string g;
        cout << "\nAttempt " << t << "/8 - type the code" << endl;
        cin >> g;
        while (g.size() != 4 || set<char>(g.begin(), g.end()).size() != 4) {
            cout << "Oops, I need four unique digits. Type it again" << endl;
            if (!(cin >> g)) return 0;
        }
        if (g == secret) {
            cout << "*** Congratulations, you cracked " << secret << " in " << t << " attempts ***\n";
            return 0;
        }
        int bulls = 0, cows = 0;
        for (int i = 0; i < 4; i++) {
            if (g[i] == secret[i]) bulls++;
            else if (secret.find(g[i]) != string::npos) cows++;
        }
        cout << "  You said  " << g << "\n  Cows ....  " << cows << "\n  Bulls ...  " << bulls << "\n";
    }
    cout << "\nThe secret was " << secret << ".\nSorry you lost, better luck next time!\n";
}
