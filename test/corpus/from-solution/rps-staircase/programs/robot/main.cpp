#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    string name[3] = {"rock", "paper", "scissors"};
    int table[3][3] = {{0, -3, 1}, {3, 0, -2}, {-1, 2, 0}};
    int h = 0, r = 0;
    cout << "~~ Human vs Robot ~~\n";
    while (!(h >= 6 || r >= 6)) {
        string s;
        cout << "What do you throw? ";
        cin >> s;
        int i;
        switch (s[0]) {
            case 'r': case 'R': i = 0; break;
            case 'p': case 'P': i = 1; break;
            case 's': case 'S': i = 2; break;
            default: cout << "Invalid input, use r p or s\n"; continue;
        }
        int j = uniform_int_distribution<int>(0, 2)(g), m = table[i][j];
        cout << "Robot throws " << name[j] << "... ";
        if (m > 0) { h += m; cout << "you climb " << m << "!\n"; }
        else if (m < 0) { r -= m; cout << "robot climbs " << -m << "!\n"; }
        else cout << "tie!\n";
        cout << "You: " << h << "/6  Robot: " << r << "/6\n";
    }
    cout << (h >= 6 ? "You are at the top!" : "Robot is at the top!") << endl;
}
