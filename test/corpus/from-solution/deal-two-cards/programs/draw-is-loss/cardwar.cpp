#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int drawCard(string who) {
    const string RANK[] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
    const string SUIT[] = {"Clubs","Diamonds","Hearts","Spades"};
    int r = rand() % 13;
    cout << who << " card is " << RANK[r] << " of " << SUIT[rand() % 4] << endl;
    return r;
}

int main() {
    srand(time(NULL));
    int rounds, won = 0, lost = 0, tied = 0;
    cout << "How many rounds? ";
    cin >> rounds;
    while (rounds < 1) {
        cout << "Invalid number." << endl << "How many rounds? ";
        cin >> rounds;
    }
    for (int i = 1; i <= rounds; i++) {
        cout << "Round " << i << ":" << endl;
        int mine = drawCard("Your");
        int other = drawCard("The computer's");
        if (mine > other) { cout << "You win the round!" << endl; won++; }
        else if (mine < other) { cout << "The computer wins the round!" << endl; lost++; }
        else { cout << "It's a tie!" << endl; tied++; }
    }
    cout << "Your wins: " << won << endl << "Computer wins: " << lost << endl << "Ties: " << tied << endl;
    if (won > lost)
        cout << "You win the game!" << endl;
    else
        cout << "The computer wins the game!" << endl;
    return 0;
}
