#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    string list[6] = {"candle", "camera", "castle", "market", "marble", "magnet"}, g, again;
    int total = 0;
    srand(time(0));
    do {
        string w = list[rand() % 6], clue = "------";
        int i;
        for (i = 0; i < 3; i++) {
            clue[i] = w[i];
            cout << "Clue: " << clue << endl << "Your guess: ";
            cin >> g;
            for (char &c : g) c = tolower(c);
            if (g == w) {
                cout << "Correct! You earn " << 30 - i * 10 << " points." << endl;
                total += 30 - i * 10;
                break;
            }
            cout << "Not that one." << endl;
        }
        if (i == 3) cout << "The word was " << w << "." << endl;
        cout << "Total: " << total << endl << "Another word (y/n)? ";
        cin >> again;
    } while (again == "y" || again == "Y");
    cout << "Final total: " << total << endl;
}
