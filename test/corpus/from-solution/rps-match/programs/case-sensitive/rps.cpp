#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main()
{
    srand(time(0));
    string list[] = {"rock", "paper", "scissors"};
    string comp = list[rand() % 3];
    string user;
    int wins, u = 0, c = 0, t = 0;
    cout << "RPS MATCH\nWins to play to: ";
    cin >> wins;
    while (wins < 1 || wins > 5)
    {
        cout << "Invalid, try again: ";
        cin >> wins;
    }
    while (u < wins && c < wins)
    {
        cout << "Your choice: ";
        if (!(cin >> user)) return 0;
        if (user == "r") user = "rock";
        else if (user == "p") user = "paper";
        else if (user == "s") user = "scissors";
        if (user == list[0] || user == list[1] || user == list[2])
        {
            cout << "Computer choice: " << comp << "\n";
            if (user == comp) { cout << "Tie\n"; t++; }
            else if ((user == "rock" && comp == "paper") || (user == "paper" && comp == "scissors") || (user == "scissors" && comp == "rock"))
            { cout << "Computer wins round\n"; c++; }
            else { cout << "You win round\n"; u++; }
            cout << "You " << u << " Computer " << c << "\n";
        }
        else cout << "Invalid choice\n";
    }
    if (u == wins) cout << "You win the match\n";
    else cout << "Computer wins the match\n";
    cout << "Rounds played: " << u + c << "\nTies: " << t << "\n";
}
