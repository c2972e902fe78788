#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int main() {
    srand(time(NULL));
    string things[3] = {"scissors", "rock", "paper"};
    int myScore = 0;
    int botScore = 0;
    cout << "Lets play a game :)" << endl;
    while (!(myScore == 3 || botScore == 3)) {
        int pick;
        cout << "scissors = 0, rock = 1, paper = 2" << endl;
        cout << "what do you choose? ";
        cin >> pick;
        if (pick == 0 || pick == 1 || pick == 2) {
            int bot = rand() % 3;
            cout << "you chose " << things[pick] << endl;
            cout << "computer chose " << things[bot] << endl;
            if (pick == bot) {
                cout << "nobody wins this round" << endl;
            } else if ((pick + 1) % 3 == bot) {
                cout << "you lose this round :(" << endl;
                botScore = botScore + 1;
            } else {
                cout << "you win this round :)" << endl;
                myScore = myScore + 1;
            }
            cout << "you: " << myScore << "   computer: " << botScore << endl << endl;
        } else {
            cout << "you cant choose that" << endl;
        }
    }
    if (myScore == 3) cout << "you won the whole game!!" << endl;
    else cout << "the computer won the whole game" << endl;
    cout << "bye" << endl;
}
