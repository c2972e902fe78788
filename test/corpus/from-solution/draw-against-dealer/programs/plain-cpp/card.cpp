#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
string name(int v) {
    string s[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    string r = v == 11 ? "Jack" : v == 12 ? "Queen" : v == 13 ? "King" : v == 14 ? "Ace" : to_string(v);
    return r + " of " + s[rand() % 4];
}
int main() {
    srand(time(0));
    int chips = 3;
    char again;
    do {
        int a = rand() % 13 + 2, b = rand() % 13 + 2;
        cout << "Your card: " << name(a) << endl;
        cout << "Dealer's card: " << name(b) << endl;
        if (a > b) { cout << "You win.\n"; chips++; }
        else if (a < b) { cout << "Dealer wins.\n"; chips--; }
        else cout << "Tie.\n";
        cout << "Chips: " << chips << endl;
        if (chips == 0) { cout << "You are out of chips.\n"; return 0; }
        cout << "Play again (y/n)? ";
        cin >> again;
    } while (again == 'y' || again == 'Y');
    cout << "You leave with " << chips << " chips.\n";
}
