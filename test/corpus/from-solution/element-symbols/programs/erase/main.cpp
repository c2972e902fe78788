#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
bool ask(string want) {
    string s;
    cin >> s;
    return s.size() == 2 && toupper(s[0]) == want[0] && tolower(s[1]) == want[1];
}
int main() {
    vector<pair<string, string>> v = {{"Gold", "Au"}, {"Iron", "Fe"}, {"Sodium", "Na"}, {"Silver", "Ag"}, {"Lead", "Pb"}, {"Copper", "Cu"}};
    srand(time(0));
    int pts = 0;
    for (int n = 1; n <= 4; n++) {
        int k = rand() % v.size();
        auto q = v[k];
        v.erase(v.begin() + k);
        cout << "Question " << n << ": " << q.first << "\nSymbol: ";
        if (ask(q.second)) { pts += 2; cout << "Right! +2\n"; }
        else {
            cout << "Not quite. Hint: " << q.second[0] << "_\nSymbol: ";
            if (ask(q.second)) { pts += 1; cout << "Right! +1\n"; }
            else cout << "No, it was " << q.second << endl;
        }
        cout << "Points so far: " << pts << "\n\n";
    }
    cout << "Final: " << pts << "/8 - " << (pts >= 4 ? "PASS" : "FAIL") << endl;
}
