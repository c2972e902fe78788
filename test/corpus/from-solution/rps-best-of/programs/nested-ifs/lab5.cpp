#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    int target, pScore = 0, cScore = 0, rounds = 0;
    string choice;
    cout << "Rules: rock beats scissors, scissors beats paper, paper beats rock.\n";
    cout << "What score should we play to? ";
    cin >> target;
    while (pScore < target && cScore < target)
    {
        cout << "\nMake your move: ";
        cin >> choice;
        while (cin && choice != "rock" && choice != "paper" && choice != "scissors")
        {
            cout << "Please check your spelling, that is not a move.\nMake your move: ";
            cin >> choice;
        }
        int r = rand() % 3, result = 0;
        if (r == 0) {
            cout << "The computer went with paper.\n";
            if (choice == "scissors") result = 1;
            if (choice == "rock") result = -1;
        } else if (r == 1) {
            cout << "The computer went with rock.\n";
            if (choice == "paper") result = 1;
            if (choice == "scissors") result = -1;
        } else {
            cout << "The computer went with scissors.\n";
            if (choice == "rock") result = 1;
            if (choice == "paper") result = -1;
        }
        if (result == 1) { cout << "You take the round :)\n"; pScore++; }
        else if (result == -1) { cout << "The computer takes the round :(\n"; cScore++; }
        else cout << "It's a tie :/\n";
        rounds++;
        cout << "The score is " << pScore << " for you and " << cScore << " for the computer.\n";
    }
    if (pScore > cScore) cout << "You won the match after " << rounds << " rounds.\n";
    else cout << "The computer won the match after " << rounds << " rounds.\n";
}
