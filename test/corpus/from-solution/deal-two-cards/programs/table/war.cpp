#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string name(int card)
{
    string faces[13] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
    string suits[4] = {"Spades","Hearts","Diamonds","Clubs"};
    return faces[card % 13] + " of " + suits[card / 13];
}

int main()
{
    srand(time(0));
    int rounds, p = 0, c = 0;
    cout << "Rounds to play: ";
    cin >> rounds;
    while (rounds < 1) {
        cout << "ERROR must be positive. Rounds to play: ";
        cin >> rounds;
    }
    cout << left << setw(4) << "#" << setw(20) << "Player" << setw(20) << "Computer" << "Winner" << endl;
    cout << string(52, '=') << endl;
    for (int i = 1; i <= rounds; i++) {
        int one = rand() % 52;
        int two = rand() % 52;
        while (two == one)
            two = rand() % 52;
        cout << setw(4) << i << setw(20) << name(one) << setw(20) << name(two);
        if (one % 13 > two % 13) { cout << "Player\n"; p++; }
        else if (one % 13 < two % 13) { cout << "Computer\n"; c++; }
        else cout << "Tie\n";
    }
    cout << string(52, '=') << endl;
    cout << "Player: " << p << "\tComputer: " << c << "\tTies: " << rounds - p - c << endl;
    if (p == c) cout << "Game result: draw" << endl;
    else cout << "Game winner: " << (p > c ? "Player" : "Computer") << endl;
}
