#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    vector<string> all = {"apple", "tiger", "egg", "rabbit"}, log;
    log.push_back(all[uniform_int_distribution<int>(0, 3)(g)]);
    cout << "The computer chose " << log[0] << endl;
    string name[] = {"Player One", "Player Two"}, s;
    int total[2] = {}, fails[2] = {}, k = 1;
    while (fails[k] != 3) {
        k ^= 1;
        cout << name[k] << ", follow " << log.back() << " with a word in " << log.back().back() << ": ";
        cin >> s;
        if (s[0] != log.back().back()) cout << "The first letter does not match. Your strikes: " << ++fails[k] << endl;
        else if (find(log.begin(), log.end(), s) != log.end()) cout << "We have had that word. Your strikes: " << ++fails[k] << endl;
        else {
            log.push_back(s);
            total[k] += s.length();
            cout << "That works. Your points: " << total[k] << endl;
        }
    }
    cout << name[0] << " finished with " << total[0] << endl << name[1] << " finished with " << total[1] << endl;
    if (total[0] == total[1]) cout << "Nobody wins, it is a draw" << endl;
    else cout << "Congratulations " << name[total[0] > total[1] ? 0 : 1] << ", you win" << endl;
}
