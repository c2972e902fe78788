#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    random_device seed;
    mt19937 gen(seed());
    uniform_int_distribution<> factor(1, 9), pick(0, 3);
    string words[] = {"You nailed it!", "Spot on!", "Terrific!", "Way to go!"};
    int rounds, right = 0;
    cout << "Enter how many questions you want: ";
    cin >> rounds;
    for (int r = 0; r < rounds; r++) {
        int a = factor(gen), b = factor(gen), wrong = 0, in;
        while (true) {
            cout << a << " * " << b << " = ? ";
            if (!(cin >> in)) return 0;
            if (in == a * b) break;
            cout << "Incorrect, try it again." << endl;
            wrong++;
        }
        cout << words[pick(gen)] << endl;
        if (wrong == 0) right++;
    }
    cout << "----------" << endl << "Final score: " << right << " / " << rounds << endl;
    if (right == rounds) cout << "A perfect run!" << endl;
    else cout << "Practice makes perfect." << endl;
}
