#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

string mask(string s) {
    for (char &c : s)
        if (c == 'A' || c == 'E' || c == 'I' || c == 'O' || c == 'U') c = '_';
    return s;
}

int main() {
    srand(time(0));
    string W[] = {"BANANA", "GUITAR", "ORANGE", "PENCIL", "ROCKET", "WINDOW"};
    int total = 0, found = 0;
    for (int r = 1; r <= 3; r++) {
        string w = W[rand() % 6], g;
        cout << "Word " << r << " of 3: " << mask(w) << endl;
        int left = 2;
        while (left > 0) {
            cout << "Enter the word (" << left << " left): ";
            cin >> g;
            for (char &c : g) c = toupper(c);
            if (g == w) break;
            cout << "No, sorry.\n";
            left--;
        }
        if (left == 0) cout << "I was thinking of " << w << endl;
        else { cout << "Yes, well done!\n"; found++; total += left == 2 ? 3 : 1; }
        cout << "Points so far: " << total << "\n\n";
    }
    cout << "Words found: " << found << "\nFinal points: " << total << endl;
}
