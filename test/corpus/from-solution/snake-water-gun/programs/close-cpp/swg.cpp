#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string names[3] = {"snake", "water", "gun"};
    int you = 0, cpu = 0;
    for (int round = 1; round <= 5; round++) {
        cout << "Round " << round << endl;
        char p;
        cout << "Your choice (s/w/g): ";
        cin >> p;
        while (p != 's' && p != 'w' && p != 'g') {
            cout << "That is not a valid choice." << endl << "Your choice (s/w/g): ";
            cin >> p;
        }
        string name = names[rand() % 3];
        char c = name[0];
        cout << "Computer chose " << name << endl;
        if (p == c) cout << "This round is a draw" << endl;
        else if ((p == 's' && c == 'w') || (p == 'w' && c == 'g') || (p == 'g' && c == 's')) {
            cout << "You win this round" << endl;
            you++;
        } else {
            cout << "Computer wins this round" << endl;
            cpu++;
        }
    }
    cout << "Your score: " << you << endl << "Computer score: " << cpu << endl;
    if (you > cpu) cout << "You won the game!" << endl;
    else if (you < cpu) cout << "Computer won the game!" << endl;
    else cout << "The game is a tie." << endl;
}
