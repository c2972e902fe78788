#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Word { string e, s; };
int main() {
    vector<Word> w = {{"dog", "perro"}, {"cat", "gato"}, {"house", "casa"}, {"book", "libro"}, {"water", "agua"},
        {"milk", "leche"}, {"sun", "sol"}, {"moon", "luna"}, {"table", "mesa"}, {"cheese", "queso"}};
    srand(time(0));
    int score = 0;
    string wrong, a;
    cout << "VOCABULARY TRAINER\n------------------\n";
    while (w.size() > 5) {
        int k = rand() % w.size();
        cout << "English: " << w[k].e << "\nSpanish: ";
        cin >> a;
        for (char &c : a) c = tolower(c);
        if (a == w[k].s) { score++; cout << "Thats right.\n"; }
        else { cout << "Incorect, should be " << w[k].s << "\n"; wrong += w[k].e + " "; }
        cout << "Points so far: " << score << "\n\n";
        w.erase(w.begin() + k);
    }
    cout << "Final result: " << score << " / 5\nWords you got wrong: " << (wrong == "" ? "none" : wrong) << endl;
}
