#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> dist(1, 20);
    int number = dist(gen);
    string name;
    cout << "Tell me your name: ";
    getline(cin, name);
    cout << "Okay " << name << ", I have a number in mind from 1 to 20." << endl;
    for (int t = 1; t <= 6; t++) {
        int guess;
        cout << "Enter guess: ";
        cin >> guess;
        if (guess == number) {
            cout << name << " wins! You found " << number << " in " << t << " tries." << endl;
            return 0;
        }
        cout << "Too " << (guess < number ? "low" : "high") << "! " << 6 - t << " tries remaining." << endl;
    }
    cout << "The number was " << number << ". Maybe next time." << endl;
}
