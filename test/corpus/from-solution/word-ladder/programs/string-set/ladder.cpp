#include <iostream>
#include <set>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    set<string> dict = {"cat", "cot", "cog", "dog", "dot", "hat", "hot", "hog"};
    string from[] = {"cat", "hat", "dot"}, to[] = {"dog", "cot", "hog"};
    srand(time(0));
    int p = rand() % 3, steps = 0;
    string cur = from[p], all = cur, w;
    cout << "Turn " << cur << " into " << to[p] << ".\n";
    for (int t = 0; t < 8 && cur != to[p]; t++) {
        cout << "Current word: " << cur << "\nNext word: ";
        cin >> w;
        for (char &c : w) c = tolower(c);
        if (!dict.count(w)) cout << "That is not in the dictionary.\n";
        else if ((w[0] != cur[0]) + (w[1] != cur[1]) + (w[2] != cur[2]) != 1) cout << "Change exactly one letter.\n";
        else { cur = w; all += " -> " + w; steps++; }
    }
    cout << (cur == to[p] ? "You reached the goal!" : "You are out of tries.") << "\nLadder: " << all << "\nSteps: " << steps << endl;
}
