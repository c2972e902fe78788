#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int n, win = 0, lose = 0, tie = 0;
    cout << "How many rounds do you want? ";
    cin >> n;
    for (int i = 0; i < n; i++) {
        string me, bot;
        cout << "Type rock, paper or scissors: ";
        cin >> me;
        switch (rand() % 3 + 1) {
            case 1: bot = "rock"; break;
            case 2: bot = "paper"; break;
            case 3: bot = "scissors"; break;
        }
        cout << "Ready... shoot!\nThe computer shows " << bot << " - ";
        if (me == bot) { cout << "nobody wins, its a tie.\n"; tie++; }
        else if ((me == "rock" && bot == "paper") || (me == "paper" && bot == "scissors") || (me == "scissors" && bot == "rock")) { cout << "sorry, you lose.\n"; lose++; }
        else { cout << "nice, you win!\n"; win++; }
    }
    cout << "Rounds won: " << win << "\nRounds lost: " << lose << "\nRounds tied: " << tie << endl;
    cout << "Win rate: " << fixed << setprecision(1) << 100.0 * win / n << "%" << endl;
}
