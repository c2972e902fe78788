#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
int main() {
    vector<string> v = {"cat", "goat", "toad", "otter", "rat"};
    string art[] = {" O", " O\n |", " O\n/|", " O\n/|\\", " O\n/|\\\n/ \\"};
    mt19937 g(random_device{}());
    string w = v[g() % v.size()], s(w.size(), '_');
    int m = 0;
    cout << "===== Animal Hangman =====" << endl;
    while (m < 5 && s != w) {
        char c;
        cout << "\nSo far: " << s << "\nEnter a letter" << endl;
        cin >> c;
        bool ok = false;
        for (unsigned i = 0; i < w.size(); i++) if (w[i] == c) { s[i] = c; ok = true; }
        if (ok) cout << "Correct!" << endl;
        else cout << "Wrong!\n" << art[m++] << endl;
    }
    cout << "The secret word: " << w << endl << (m == 5 ? "YOU LOST" : "YOU WON") << endl;
}
