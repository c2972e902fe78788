#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int readInRange(const string &prompt, int high, const string &error) {
    int value;
    while (true) {
        cout << prompt;
        if (!(cin >> value)) exit(1);
        if (value >= 1 && value <= high) return value;
        cout << error << endl;
    }
}

int main() {
    srand(time(nullptr));
    int rounds = readInRange("How many rounds (1-10)? ", 10, "Please enter a number from 1 to 10.");
    int switched = 0, switchWins = 0, stayed = 0, stayWins = 0;
    for (int round = 1; round <= rounds; round++) {
        cout << "Round " << round << endl;
        int car = rand() % 3 + 1;
        int pick = readInRange("Pick a door (1-3): ", 3, "There is no such door.");
        vector<int> goats;
        for (int door = 1; door <= 3; door++) {
            if (door != car && door != pick) goats.push_back(door);
        }
        int opened = goats.size() == 2 ? goats[rand() % 2] : goats[0];
        cout << "The host opens door " << opened << ". It's a goat!" << endl;
        cout << "Switch (y/n)? ";
        char answer;
        cin >> answer;
        if (answer == 'y') {
            pick = 6 - pick - opened;
            switched++;
            if (pick == car) switchWins++;
        } else {
            stayed++;
            if (pick == car) stayWins++;
        }
        cout << "You end up with door " << pick << ". The car was behind door " << car << "." << endl;
        cout << (pick == car ? "You win!" : "You lose.") << endl;
    }
    cout << "Switched: " << switched << ", won: " << switchWins << endl;
    cout << "Stayed: " << stayed << ", won: " << stayWins << endl;
    return 0;
}
