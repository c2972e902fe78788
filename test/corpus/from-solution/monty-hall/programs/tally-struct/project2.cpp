#include <iostream>
#include <random>
using namespace std;

struct Tally { int played = 0; int won = 0; };
mt19937 rng(random_device{}());

int randomDoor() {
    uniform_int_distribution<int> d(1, 3);
    return d(rng);
}

int main() {
    Tally swapT, keepT;
    int rounds = 0;
    cout << "Three doors, one car, two goats. Good luck!\n";
    while (true) {
        cout << "Enter the number of rounds.\n";
        cin >> rounds;
        if (rounds > 0 && rounds <= 10) break;
        cout << "That is not between 1 and 10.\n";
    }
    while (rounds-- > 0) {
        int winning = randomDoor(), guess;
        while (true) {
            cout << "Enter a door number.\n";
            cin >> guess;
            if (guess > 0 && guess <= 3) break;
            cout << "That is not a door.\n";
        }
        int reveal = winning;
        while (reveal == winning || reveal == guess) reveal = randomDoor();
        cout << "Baaa! There is a goat behind door " << reveal << ".\nEnter y to switch or n to stay.\n";
        string a;
        cin >> a;
        int last = a == "y" ? 6 - guess - reveal : guess;
        Tally &t = a == "y" ? swapT : keepT;
        t.played++;
        if (last == winning) {
            t.won++;
            cout << "You win!\n";
        } else cout << "You lose!\n";
        cout << "You opened door " << last << " and the car was in door " << winning << ".\n";
    }
    cout << "RESULTS\nSwitch: played " << swapT.played << ", won " << swapT.won
         << "\nStay: played " << keepT.played << ", won " << keepT.won << endl;
}
