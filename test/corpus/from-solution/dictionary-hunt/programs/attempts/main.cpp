#include <iostream>
#include <random>
#include <vector>
using namespace std;
int main() {
    vector<string> bank{"bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"};
    mt19937 g(random_device{}());
    string target = bank[uniform_int_distribution<int>(0, 7)(g)], w;
    int attempt = 0;
    cout << "A word has been chosen. You get 4 attempts.\n";
    while (attempt < 4) {
        cout << "\nAttempt " << ++attempt << " of 4 > ";
        cin >> w;
        if (w == target) break;
        if (attempt == 2) cout << "Clue: last letter = " << target.back() << "\n";
        int m = 0;
        for (int i = 0; i < 4; i++) m += w[i] == target[i];
        cout << "Exact letters: " << m << "\nDirection: " << (target > w ? "after" : "before") << " \"" << w << "\"\n";
    }
    if (w == target) cout << "Solved on attempt " << attempt << ".\n";
    else cout << "Not solved. The secret was \"" << target << "\".\n";
}
