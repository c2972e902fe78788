#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    string cat[3] = {"ANIMAL", "FRUIT", "INSTRUMENT"};
    string w[3][2] = {{"tiger", "turtle"}, {"mango", "banana"}, {"piano", "trumpet"}};
    srand(time(0));
    int won = 0, played = 0;
    char more = 'y';
    while (more == 'y') {
        int c = rand() % 3, used = 0;
        string s = w[c][rand() % 2], g;
        cout << "Picking a word..." << endl << "Got one! It has " << s.length() << " letters." << endl;
        while (g != s && used < 4) {
            cout << "Take a guess: ";
            cin >> g;
            transform(g.begin(), g.end(), g.begin(), ::tolower);
            used++;
            if (g != s && used < 4) {
                cout << "Not it! Here's a hint:" << endl;
                if (used == 1) cout << "\tIt's in the " << cat[c] << " group" << endl;
                else if (used == 2) cout << "\tIts first letter is " << s[0] << endl;
                else cout << "\tIts last letter is " << s[s.length() - 1] << endl;
                cout << "Tries left = " << 4 - used << endl;
            }
        }
        played++;
        if (g == s) { won++; cout << "YOU WON in " << used << (used == 1 ? " try" : " tries") << endl; }
        else cout << "YOU LOST, the word is " << s << endl;
        cout << "One more game (y or n)? ";
        cin >> more;
        if (more == 'y') cout << "Alright, here we go!" << endl;
    }
    cout << "Final record: " << won << " wins in " << played << " games" << endl;
}
