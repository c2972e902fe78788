#include <iostream>
#include <random>
using namespace std;
const char *name(int x) { return x == 1 ? "rock" : x == 2 ? "paper" : "scissors"; }
int main() {
    mt19937 gen(random_device{}());
    int human = 0, robot = 0;
    cout << "Beep boop. I challenge you to 3 rounds.\n";
    for (int i = 0; i < 3; i++) {
        int h, r = uniform_int_distribution<>(1, 3)(gen);
        cout << "Type 1 (rock), 2 (paper) or 3 (scissors)" << endl;
        cin >> h;
        cout << "Thinking...\nThe robot throws " << name(r) << "!\n";
        if (h == r) cout << "Nobody wins this one.\n";
        else if (h % 3 + 1 == r) { robot++; cout << "The robot takes this one.\n"; }
        else { human++; cout << "You take this one.\n"; }
    }
    if (human > robot) cout << "You defeated the robot!\n";
    else if (robot > human) cout << "The robot defeated you!\n";
    else cout << "The match ends even.\n";
    cout << "Human " << human << " - Robot " << robot << "\nPowering down.\n";
}
