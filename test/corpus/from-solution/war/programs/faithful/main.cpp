#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Card {
    int value;
    string name;
};

int main() {
    srand(time(0));
    string ranks[13] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    string suits[4] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    Card deck[52];
    for (int s = 0; s < 4; s++) {
        for (int r = 0; r < 13; r++) {
            deck[s * 13 + r].value = r + 2;
            deck[s * 13 + r].name = ranks[r] + " of " + suits[s];
        }
    }
    for (int i = 51; i > 0; i--) {
        swap(deck[i], deck[rand() % (i + 1)]);
    }
    cout << "Welcome to War!" << endl;
    int n;
    cout << "How many rounds (1-10)? ";
    while (cin >> n && (n < 1 || n > 10)) {
        cout << "Invalid number of rounds." << endl;
        cout << "How many rounds (1-10)? ";
    }
    int top = 0, myScore = 0, cpuScore = 0;
    for (int round = 1; round <= n; round++) {
        Card me = deck[top++];
        Card cpu = deck[top++];
        cout << "Round " << round << endl;
        cout << "You draw the " << me.name << "." << endl;
        cout << "Computer draws the " << cpu.name << "." << endl;
        if (me.value > cpu.value) {
            cout << "You win the round." << endl;
            myScore++;
        } else if (me.value < cpu.value) {
            cout << "Computer wins the round." << endl;
            cpuScore++;
        } else {
            cout << "This round is a tie." << endl;
        }
        cout << "Score: you " << myScore << ", computer " << cpuScore << endl;
    }
    if (myScore > cpuScore) cout << "You win the game!" << endl;
    else if (cpuScore > myScore) cout << "Computer wins the game!" << endl;
    else cout << "The game is a draw." << endl;
    return 0;
}
