#include <iostream>
#include <map>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string name[] = {"rock", "spock", "paper", "lizard", "scissors"}, s;
    map<string, int> id;
    for (int i = 0; i < 5; i++) id[name[i]] = i;
    int wins = 0, losses = 0, ties = 0;
    do {
        cout << "Enter a hand: ";
        cin >> s;
        while (!id.count(s)) {
            cout << "No such hand. Enter a hand: ";
            cin >> s;
        }
        int c = rand() % 5, d = (id[s] - c) % 5;
        cout << "CPU hand: " << name[c] << endl;
        if (d == 1 || d == 2) { cout << "You are the winner" << endl; wins++; }
        else if (d == 0) { cout << "Tied" << endl; losses++; }
        else { cout << "CPU is the winner" << endl; losses++; }
        cout << wins << " wins, " << losses << " losses, " << ties << " ties\nContinue? y/n ";
        cin >> s;
    } while (s == "y");
}
