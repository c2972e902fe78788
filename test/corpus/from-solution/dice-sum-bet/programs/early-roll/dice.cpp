#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void playRound(int &funds) {
    int first = rand() % 6 + 1, second = rand() % 6 + 1, bet;
    string choice;
    cout << "You have $" << funds << ". What is your bet? ";
    while (cin >> bet && bet > funds) cout << "You can't afford that, bet again: ";
    cout << "Even or odd? ";
    cin >> choice;
    cout << "The dealer rolls " << first << " and " << second << " for " << first + second << endl;
    string answer = (first + second) % 2 ? "odd" : "even";
    if (choice == answer) { funds += bet; cout << "Its " << answer << ", you win!" << endl; }
    else { funds -= bet; cout << "Its " << answer << ", the house takes your bet." << endl; }
    cout << "Funds are now $" << funds << endl;
}

int main() {
    srand(time(0));
    int funds = 100;
    char yn;
    do {
        playRound(funds);
        if (funds == 0) { cout << "Your out of cash." << endl; break; }
        cout << "Try your luck again? (y/n) ";
        cin >> yn;
    } while (yn == 'y');
    cout << "You walk away with $" << funds << ". Bye!" << endl;
}
