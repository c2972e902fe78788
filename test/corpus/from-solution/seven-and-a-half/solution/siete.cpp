#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const string NAMES[] = {"1", "2", "3", "4", "5", "6", "7", "Jack", "Knight", "King"};

int drawCard() { return rand() % 10; }
double worth(int card) { return card < 7 ? card + 1 : 0.5; }

bool ask(const string &question) {
    string answer;
    cout << question << " (y/n)? ";
    cin >> answer;
    return answer == "y";
}

int main() {
    srand(time(nullptr));
    int won = 0, lost = 0;
    do {
        double player = 0, dealer = 0;
        do {
            int card = drawCard();
            player += worth(card);
            cout << "You draw a " << NAMES[card] << ".\n";
            cout << "Your total is " << player << ".\n";
        } while (player <= 7.5 && ask("Another card"));
        if (player > 7.5) {
            cout << "You bust.\n";
        } else {
            while (dealer < 5.5) {
                int card = drawCard();
                dealer += worth(card);
                cout << "The dealer draws a " << NAMES[card] << ".\n";
            }
            cout << "The dealer's total is " << dealer << ".\n";
            if (dealer > 7.5) cout << "The dealer busts.\n";
        }
        if (player <= 7.5 && (dealer > 7.5 || player > dealer)) {
            cout << "You win the hand.\n";
            won++;
        } else {
            cout << "The dealer wins the hand.\n";
            lost++;
        }
    } while (ask("Play again"));
    cout << "Hands won: " << won << "\nHands lost: " << lost << "\n";
}
