#include <iostream>
#include <random>
#include <string>
using namespace std;
mt19937 gen(random_device{}());
int roll(int a, int b) { return uniform_int_distribution<int>(a, b)(gen); }
int main() {
    int score = 0;
    string reply = "y";
    while (reply != "n") {
        cout << "   ___     ___\n  /   \\   /   \\\n |  1  | |  2  |\n";
        cout << "Choose your path:\n1) The mossy cave\n2) The rocky cave\n> ";
        int c;
        cin >> c;
        while (c != 1 && c != 2) { cout << "Not a valid path!\n> "; cin >> c; }
        if (roll(1, 2) != c) cout << "The beast wakes up and chases you away. You get 0 gold.\n";
        else {
            int g = roll(10, 50);
            cout << "The beast purrs and shares its hoard. You get " << g << " gold.\n";
            score += g;
        }
        cout << "Keep exploring? (y/n) ";
        cin >> reply;
    }
    cout << "Thanks for playing!\nTOTAL: " << score << " GOLD\n";
}
