#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string NAMES[13] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};

int handTotal(vector<int> hand) {
    int sum = 0;
    bool hasAce = false;
    for (int r : hand) {
        sum += r >= 9 ? 10 : r + 1;
        if (r == 0) hasAce = true;
    }
    if (hasAce && sum < 12) sum += 10;
    return sum;
}

void printHand(string owner, vector<int> hand) {
    cout << owner << " hand:";
    for (int r : hand) cout << " " << NAMES[r];
    cout << " = " << handTotal(hand) << endl;
}

int main() {
    srand(time(0));
    int numWins = 0, numLosses = 0, numTies = 0;
    string answer;
    cout << "Welcome to the game of Twenty-One" << endl;
    do {
        int deck[52];
        for (int i = 0; i < 52; i++) deck[i] = i % 13;
        for (int i = 51; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)]);
        vector<int> player = {deck[0], deck[1]};
        vector<int> dealer = {deck[2], deck[3]};
        int top = 4;
        cout << "The dealer shows " << NAMES[dealer[0]] << endl;
        printHand("Your", player);
        while (handTotal(player) < 21) {
            cout << "Do you want to hit or stand (h/s)? ";
            if (!(cin >> answer)) return 0;
            if (answer == "s") break;
            if (answer == "h") {
                player.push_back(deck[top++]);
                printHand("Your", player);
            } else {
                cout << "You must enter h or s." << endl;
            }
        }
        int p = handTotal(player);
        if (p > 21) {
            cout << "Bust! The dealer wins." << endl;
            numLosses++;
        } else {
            while (handTotal(dealer) < 17) dealer.push_back(deck[top++]);
            printHand("Dealer's", dealer);
            int d = handTotal(dealer);
            if (d > 21) {
                cout << "The dealer busts, you win!" << endl;
                numWins++;
            } else if (p > d) {
                cout << "You win!" << endl;
                numWins++;
            } else if (p < d) {
                cout << "The dealer wins." << endl;
                numLosses++;
            } else {
                cout << "It's a tie." << endl;
                numTies++;
            }
        }
        cout << "Another hand (y/n)? ";
    } while (cin >> answer && answer == "y");
    cout << "You finished with " << numWins << " wins, " << numLosses << " losses and " << numTies << " ties." << endl;
    return 0;
}
