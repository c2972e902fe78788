#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    char again;
    cout << "Odd or Even" << endl;
    do {
        int rounds, you = 0, cpu = 0;
        cout << "How many rounds? ";
        cin >> rounds;
        for (int r = 1; r <= rounds; r++) {
            string call;
            int f;
            cout << "Round " << r << "\nYour call (odd/even): ";
            cin >> call;
            cout << "How many fingers (0-5)? ";
            cin >> f;
            if (f < 0 || f > 5) {
                cout << "That is not from 0 to 5.\nHow many fingers (0-5)? ";
                cin >> f;
            }
            int c = rand() % 6;
            string kind = (f + c) % 2 == 0 ? "even" : "odd";
            cout << "Computer shows " << c << ".\nThe total is " << f + c << ", which is " << kind << ".\n";
            if (call == kind) { you++; cout << "You win the round.\n"; }
            else { cpu++; cout << "Computer wins the round.\n"; }
            cout << "Score: you " << you << ", computer " << cpu << endl;
        }
        if (you > cpu) cout << "You win the match!\n";
        else if (cpu > you) cout << "Computer wins the match!\n";
        else cout << "The match is a tie.\n";
        cout << "Play again? (y/n): ";
    } while (cin >> again && again == 'y');
}
