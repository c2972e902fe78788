#include <algorithm>
#include <iostream>
#include <random>
#include <string>
using namespace std;
mt19937 gen(random_device{}());
string pick(const string &set, int n) {
    uniform_int_distribution<int> d(0, set.size() - 1);
    string out;
    while (n-- > 0) out += set[d(gen)];
    return out;
}
int main() {
    char yn = 'y';
    while (yn == 'y' || yn == 'Y') {
        int a, b, c;
        cout << "Enter the amount of letters: "; cin >> a;
        cout << "Enter the amount of special characters: "; cin >> b;
        cout << "Enter the amount of digits: "; cin >> c;
        string pw = pick("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", a);
        pw += pick("!#$%&*+?", b);
        pw += pick("0123456789", c);
        shuffle(pw.begin(), pw.end(), gen);
        cout << "Your new password\n--------------------\n" << pw << "\n--------------------\n";
        cout << "Characters: " << pw.size() << endl;
        if (pw.size() <= 7) cout << "Rating: weak. Try a longer one next time.\n";
        else if (pw.size() <= 11) cout << "Rating: medium. Not bad.\n";
        else cout << "Rating: strong. Nice job!\n";
        cout << "Would you like another password? ";
        if (!(cin >> yn)) break;
    }
}
