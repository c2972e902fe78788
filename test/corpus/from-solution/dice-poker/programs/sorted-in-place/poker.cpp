#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <sstream>
using namespace std;

int main()
{
    srand(time(0));
    int dice[5], pos[10], n;
    cout << "Rolled: ";
    for (int i = 0; i < 5; i++) { dice[i] = rand() % 6 + 1; cout << dice[i] << " "; }
    cout << endl;
    bool good = false;
    while (!good)
    {
        cout << "Which to reroll (0 for none): ";
        string s;
        getline(cin, s);
        stringstream ss(s);
        n = 0;
        while (n < 10 && ss >> pos[n]) n++;
        if (n == 1 && pos[0] == 0) n = 0;
        good = true;
        for (int i = 0; i < n; i++) if (pos[i] < 1 || pos[i] > 5) good = false;
        if (!good) cout << "Invalid choice" << endl;
    }
    for (int i = 0; i < n; i++) dice[pos[i] - 1] = rand() % 6 + 1;
    sort(dice, dice + 5);
    int different = 1;
    for (int i = 1; i < 5; i++) if (dice[i] != dice[i - 1]) different++;
    int middle = count(dice, dice + 5, dice[2]);
    cout << "Final: ";
    for (int i = 0; i < 5; i++) cout << dice[i] << " ";
    cout << endl;
    if (different == 1) cout << "Five of a kind";
    else if (middle == 4) cout << "Four of a kind";
    else if (different == 2) cout << "Full house";
    else if (different == 5) cout << "Straight";
    else if (middle == 3) cout << "Three of a kind";
    else if (different == 3) cout << "Two pair";
    else if (different == 4) cout << "One pair";
    else cout << "Nothing";
    cout << endl;
}
