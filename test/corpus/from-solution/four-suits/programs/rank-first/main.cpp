#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

string rankName(int r) {
    if (r == 1) return "Ace";
    if (r == 11) return "Jack";
    if (r == 12) return "Queen";
    if (r == 13) return "King";
    return to_string(r);
}

int main() {
    srand(time(NULL));
    string suitName[4] = {"Hearts", "Diamonds", "Clubs", "Spades"};
    cout << "**********************\n*   SUIT COLLECTOR   *\n**********************\n";
    int trials;
    do {
        cout << "How many trials would you like to run? ";
        cin >> trials;
        if (trials < 1 || trials > 5) cout << "ERROR: enter 1-5 only" << endl;
    } while (trials < 1 || trials > 5);
    double all = 0;
    for (int t = 1; t <= trials; t++) {
        bool got[4] = {false, false, false, false};
        int left = 4, picks = 0;
        while (left > 0) {
            int r = rand() % 13 + 1;
            int s = rand() % 4;
            picks++;
            if (got[s]) continue;
            got[s] = true;
            left--;
            cout << "  " << rankName(r) << " of " << suitName[s] << endl;
        }
        cout << "Trial " << t << " finished in " << picks << " picks." << endl;
        all += picks;
    }
    cout << fixed << setprecision(2) << "Mean number of picks = " << all / trials << endl;
}
