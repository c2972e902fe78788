#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(NULL));
    int goal, human = 0, computer = 0, humanTurn = 0;
    cout << "PIG DICE GAME\nPoints to win: ";
    cin >> goal;
    while (human < goal && computer < goal) {
        while (true) {
            int roll = rand() % 6 + 1;
            cout << "You got a " << roll << endl;
            if (roll == 1) {
                cout << "You lose this turn's points." << endl;
                humanTurn = 0;
                break;
            }
            humanTurn += roll;
            cout << "Turn total = " << humanTurn << endl;
            cout << "r = roll, h = hold: ";
            char pick;
            cin >> pick;
            if (pick == 'h') {
                human += humanTurn;
                break;
            }
        }
        cout << "You " << human << " - Computer " << computer << endl;
        if (human >= goal) break;
        int compTurn = 0;
        while (compTurn < 15) {
            int roll = rand() % 6 + 1;
            cout << "Computer got a " << roll << endl;
            if (roll == 1) {
                cout << "Computer loses this turn's points." << endl;
                compTurn = 0;
                break;
            }
            compTurn += roll;
            cout << "Turn total = " << compTurn << endl;
        }
        computer += compTurn;
        cout << "You " << human << " - Computer " << computer << endl;
    }
    cout << (human >= goal ? "You won!" : "Computer won!") << endl;
    return 0;
}
