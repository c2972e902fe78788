#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int toWin, player = 0, computer = 0;
    char pick;
    srand(time(NULL));
    cout << "How many rounds to win? ";
    cin >> toWin;
    while (toWin < 1 || toWin > 3) {
        cout << "Invalid, it has to be 1-3: ";
        cin >> toWin;
    }
    while (player < toWin && computer < toWin) {
        cout << "Bear, Ninja or Hunter (b/n/h)? ";
        cin >> pick;
        pick = tolower(pick);
        if (pick != 'b' && pick != 'n' && pick != 'h') {
            cout << "Invalid choice." << endl;
            continue;
        }
        int r = rand() % 3 + 1;
        if (r == 1) cout << "Computer chose Bear" << endl;
        if (r == 2) cout << "Computer chose Ninja" << endl;
        if (r == 3) cout << "Computer chose Hunter" << endl;

        if (pick == 'b' && r == 2) { cout << "You win!" << endl; player++; }
        else if (pick == 'b' && r == 3) { cout << "Computer wins!" << endl; computer++; }
        else if (pick == 'n' && r == 3) { cout << "You win!" << endl; player++; }
        else if (pick == 'n' && r == 1) { cout << "Computer wins!" << endl; computer++; }
        else if (pick == 'h' && r == 1) { cout << "You win!" << endl; player++; }
        else if (pick == 'h' && r == 2) { cout << "You win!" << endl; player++; }
        else cout << "Tie!" << endl;
        cout << "Player: " << player << "  Computer: " << computer << endl;
    }
    if (player == toWin) cout << "You have won the match." << endl;
    else cout << "The computer has won the match." << endl;
    return 0;
}
