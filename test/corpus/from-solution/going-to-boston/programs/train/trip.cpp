#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int die() { return (int)(rand() / (RAND_MAX + 1.0) * 6) + 1; }
void go(const char *who, int &score) {
    cout << "---------- " << who << " ----------\n";
    for (int n = 3; n >= 1; n--) {
        int top = 0;
        cout << "Dice:";
        for (int i = 0; i < n; i++) {
            int d = die();
            cout << " " << d;
            if (d > top) top = d;
        }
        cout << "\tKept: " << top << "\n";
        score += top;
    }
    cout << "Score: " << score << "\n";
}
int main() {
    srand(time(0));
    int rounds, pw = 0, cw = 0;
    cout << "All aboard the train to Boston!\nChoose 1 to 4 rounds: ";
    cin >> rounds;
    while (rounds < 1 || rounds > 4) {
        cout << "ERROR - invalid entry\nChoose 1 to 4 rounds: ";
        cin >> rounds;
    }
    cin.ignore(100, '\n');
    for (int r = 1; r <= rounds; r++) {
        int p = 0, c = 0;
        cout << "Round " << r << " of " << rounds << ". Press Enter.";
        cin.ignore(100, '\n');
        go("PLAYER", p);
        go("COMPUTER", c);
        if (p > c) { cout << "A point for the player!\n"; pw++; }
        else if (p < c) { cout << "A point for the computer!\n"; cw++; }
        else cout << "A tie, no points.\n";
    }
    cout << "Last stop!\nPlayer: " << pw << "\nComputer: " << cw << "\n";
    if (pw > cw) cout << "The player is the winner.\n";
    else if (pw < cw) cout << "The computer is the winner.\n";
    else cout << "It ends in a draw.\n";
    cout << "Thanks for riding.\n";
}
