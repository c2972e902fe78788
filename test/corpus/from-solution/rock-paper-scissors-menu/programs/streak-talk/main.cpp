#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string item[4] = {"", "rock", "paper", "scissors"};
    int wins = 0, losses = 0, ties = 0, streak = 0, user;
    cout << "=====================\nrock paper scissors!\n=====================\n";
    while (true) {
        int computer = rand() % 3 + 1;
        cout << "1) rock\n2) paper\n3) scissors\n0) quit\nshoot! ";
        cin >> user;
        if (user == 0) break;
        cout << "Your opponent went with " << item[computer] << "\n";
        switch (user * 10 + computer) {
            case 13: case 21: case 32: cout << "You win!\n"; wins++; streak++; break;
            case 31: case 12: case 23: cout << "You lose!\n"; losses++; streak = 0; break;
            default: cout << "Tie!\n"; ties++; streak = 0;
        }
        if (streak >= 2) cout << "Thats " << streak << " in a row!\n";
    }
    cout << "Final record: " << wins << " W / " << losses << " L / " << ties << " T\n";
}
