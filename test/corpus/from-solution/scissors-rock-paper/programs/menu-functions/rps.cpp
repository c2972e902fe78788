#include <iostream>
#include <random>
#include <string>
using namespace std;

enum Hand { SCISSORS, ROCK, PAPER };

string toName(int h)
{
    if (h == SCISSORS) return "Scissors";
    if (h == ROCK) return "Rock";
    return "Paper";
}

int getUserChoice()
{
    int choice;
    while (true)
    {
        cout << "\nGame Menu\n---------\n0) Scissors\n1) Rock\n2) Paper\nEnter your selection: ";
        cin >> choice;
        if (choice >= 0 && choice <= 2) return choice;
        cout << "ERROR: " << choice << " is not on the menu.\n";
    }
}

bool beats(int a, int b)
{
    return (a == SCISSORS && b == PAPER) || (a == ROCK && b == SCISSORS) || (a == PAPER && b == ROCK);
}

int main()
{
    mt19937 gen(random_device{}());
    uniform_int_distribution<> hand(0, 2);
    int player = 0, cpu = 0;
    do
    {
        int c = hand(gen);
        int p = getUserChoice();
        cout << "The computer selected: " << toName(c) << endl;
        cout << "You selected: " << toName(p) << endl;
        if (beats(p, c)) { cout << "YOU win the round!\n"; player++; }
        else if (beats(c, p)) { cout << "The COMPUTER wins the round!\n"; cpu++; }
        else cout << "Tie. No winner.\n";
        cout << "Your wins: " << player << "\nComputer wins: " << cpu << endl;
    } while (player != 3 && cpu != 3);
    cout << "\nGAME OVER\nOverall winner: " << (player == 3 ? "YOU" : "COMPUTER") << endl;
}
