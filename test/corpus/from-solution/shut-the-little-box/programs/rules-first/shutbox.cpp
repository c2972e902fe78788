#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;
vector<int> v = {1, 2, 3, 4, 5, 6, 7, 8};
bool has(int n) { return count(v.begin(), v.end(), n) > 0; }
int roll() { return rand() % 6 + 1; }
int main() {
    srand(time(0));
    cout << "RULES: roll 2 dice and shut a tile that matches either die or the total.\nGood luck!\n\n";
    do {
        cout << "The open tiles are ";
        for (size_t i = 0; i < v.size(); i++) cout << (i ? ", " : "") << v[i];
        int a = roll();
        int b = roll();
        cout << "\nYou threw a " << a << " and a " << b << "!\n";
        if (!has(a) && !has(b) && !has(a + b)) { cout << "Oh no, you cant shut anything.\n"; break; }
        int t;
        while (true) {
            cout << "Please choose a tile (1-8): ";
            if (!(cin >> t)) return 0;
            if (has(t) && (t == a || t == b || t == a + b)) break;
            cout << "Illegal move!\n";
        }
        v.erase(find(v.begin(), v.end(), t));
    } while (!v.empty());
    int score = 0;
    for (int t : v) score += t;
    if (v.empty()) cout << "You did it, you shut the box!\n";
    cout << "You shut " << 8 - v.size() << " of the tiles.\nScore: " << score << endl;
}
