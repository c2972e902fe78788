#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int p[5] = {0}, bet, round = 1;
    cout << "Welcome to the races!\nWhich horse do you bet on (1-4)? ";
    cin >> bet;
    while (bet < 1 || bet > 4) {
        cout << "Theres no such horse.\nWhich horse do you bet on (1-4)? ";
        cin >> bet;
    }
    bool done = false;
    while (!done) {
        for (int i = 1; i <= 4; i++) {
            p[i] += 1 + rand() % 3;
            if (p[i] >= 15) done = true;
        }
        cout << "Round " << round++ << ":" << endl;
        for (int i = 1; i <= 4; i++)
            cout << "Horse " << i << ": " << string(p[i], '=') << " " << p[i] << endl;
    }
    int w = 1;
    for (int i = 2; i <= 4; i++) if (p[i] > p[w]) w = i;
    cout << "Horse " << w << " wins the race!" << endl;
    cout << (w == bet ? "You won the bet." : "You lost the bet.") << endl;
}
