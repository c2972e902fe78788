#include <iostream>
#include <cstdlib>
#include <ctime>
#include <vector>
using namespace std;
string name(int c) {
    int r = c / 4 + 2;
    return (r <= 10 ? to_string(r) : string(1, "JQKA"[r - 11])) + "CDHS"[c % 4];
}
int main() {
    srand(time(0));
    int deck[52], pos = 51, left = 10;
    for (int i = 0; i < 52; i++) deck[i] = i;
    for (int i = 0; i < 500; i++) { int a = rand() % 52, b = rand() % 52; swap(deck[a], deck[b]); }
    cout << "Shufling..." << endl;
    vector<int> me;
    for (int i = 0; i < 4; i++) me.push_back(deck[pos--]);
    int top = deck[pos--];
    while (left > 0 && me.size() > 0) {
        cout << "The top card is " << name(top) << " (" << left << " turns remaning)\nYou have: ";
        for (int c : me) cout << name(c) << " ";
        cout << "\nEnter your choise: ";
        int x;
        cin >> x;
        left--;
        if (x > (int)me.size()) cout << "Thats not a card in your hand\n";
        else if (x == 0) { me.push_back(deck[pos--]); cout << "You recieved " << name(me.back()) << endl; }
        else if (me[x - 1] / 4 != 6 && me[x - 1] / 4 != top / 4 && me[x - 1] % 4 != top % 4) cout << "Doesnt match\n";
        else { top = me[x - 1]; me.erase(me.begin() + x - 1); cout << "OK\n"; }
    }
    if (me.empty()) cout << "You won in " << 10 - left << " turns\n";
    else cout << "No more turns. " << me.size() << " cards remaning\n";
}
