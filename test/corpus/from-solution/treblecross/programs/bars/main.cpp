#include <iostream>
#include <string>
using namespace std;

void draw(string s) {
    cout << "|";
    for (char c : s) cout << " " << c << " |";
    cout << endl;
}

int main() {
    string s(9, '-');
    int who = 2, count = 0, pos;
    while (s.find("XXX") == string::npos) {
        who = 3 - who;
        draw(s);
        cout << "PLAYER " << who << " - enter position: ";
        cin >> pos;
        while (pos < 1 || pos > 9 || s[pos - 1] == 'X') {
            cout << "You can't go there. Enter a diffrent position: ";
            cin >> pos;
        }
        s[pos - 1] = 'X';
        count++;
        cout << "X placed on " << pos << "\n\n";
    }
    draw(s);
    cout << "Congratulations PLAYER " << who << "!\nTotal marks: " << count << "\nThanks for playing\n";
}
