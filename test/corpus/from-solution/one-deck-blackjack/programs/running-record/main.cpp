#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int deck[52];

string label(int c) {
    string r[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    string s[] = {"♠","♥","♦","♣"};
    return "[" + r[c / 4] + s[c % 4] + "]";
}

int score(int h[], int n) {
    int sum = 0;
    bool hasAce = false;
    for (int i = 0; i < n; i++) {
        int v = h[i] / 4 + 1;
        if (v == 1) hasAce = true;
        sum += v > 10 ? 10 : v;
    }
    return (hasAce && sum + 10 <= 21) ? sum + 10 : sum;
}

void show(string who, int h[], int n) {
    cout << who;
    for (int i = 0; i < n; i++) cout << " " << label(h[i]);
    cout << " = " << score(h, n) << "\n";
}

int main() {
    srand(time(0));
    int wins = 0, losses = 0, ties = 0;
    char key = 'y';
    cout << "----- B L A C K J A C K -----\n";
    while (key == 'y') {
        for (int i = 0; i < 52; i++) deck[i] = i;
        for (int i = 51; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)]);
        int p[22] = {deck[0], deck[2]}, d[22] = {deck[1], deck[3]};
        int np = 2, nd = 2, next = 4;
        show("YOU   :", p, np);
        cout << "DEALER: " << label(d[0]) << " [??]\n";
        while (score(p, np) < 21) {
            cout << "[h] Hit  [s] Stand : ";
            cin >> key;
            if (key == 's') break;
            p[np++] = deck[next++];
            show("YOU   :", p, np);
        }
        int ps = score(p, np);
        if (ps > 21) {
            cout << ">>> BUST - YOU LOSE\n";
            losses++;
        } else {
            while (score(d, nd) < 17) d[nd++] = deck[next++];
            show("DEALER:", d, nd);
            int ds = score(d, nd);
            if (ds > 21 || ps > ds) { cout << ">>> YOU WIN\n"; wins++; }
            else if (ps < ds) { cout << ">>> YOU LOSE\n"; losses++; }
            else { cout << ">>> PUSH\n"; ties++; }
        }
        cout << "Record so far (W-L-T): " << wins << "-" << losses << "-" << ties << "\n";
        cout << "Deal again? [y/n] : ";
        cin >> key;
    }
    cout << "FINAL: " << wins << " wins, " << losses << " losses, " << ties << " ties\n";
}
