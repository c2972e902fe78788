#include <iostream>
#include <string>
#include <cctype>
using namespace std;

class Cipher {
public:
    int amount;
    string run(string s) {
        for (char &c : s) {
            if (isalpha(c)) {
                char a = isupper(c) ? 'A' : 'a';
                c = a + (c - a + amount + 26) % 26;
            }
        }
        return s;
    }
};

int main() {
    Cipher ci;
    int sel = 0;
    string line;
    while (sel != 3) {
        cout << "==========================\n (1) Encrypt (2) Decrypt (3) Quit\n==========================\nSelection: ";
        if (!(cin >> sel)) break;
        if (sel == 1 || sel == 2) {
            cout << "Phrase: ";
            getline(cin >> ws, line);
            cout << "Rotate by how many letters? ";
            cin >> ci.amount;
            if (sel == 2) ci.amount *= -1;
            cout << line << "  ==>  " << ci.run(line) << endl;
        }
        else if (sel != 3) cout << sel << " is not a valid selection" << endl;
    }
    cout << "Bye!" << endl;
}
