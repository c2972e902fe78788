#include <iostream>
#include <random>
#include <vector>
using namespace std;
class Strip {
    string c = "..........";
public:
    bool freeAt(int n) { return n > 0 && n < 10 && c.substr(n - 1, 2) == ".."; }
    vector<int> all() { vector<int> v; for (int i = 1; i < 10; i++) if (freeAt(i)) v.push_back(i); return v; }
    void put(int n, char m) { c[n - 1] = m; c[n] = m; }
    void print() { cout << "Current board:\n"; for (char x : c) cout << x << ' '; cout << endl; }
};
int main() {
    Strip s;
    mt19937 g(random_device{}());
    s.print();
    for (;;) {
        int n;
        cout << "(A domino covers your square and the one to its right)\nSquare: ";
        cin >> n;
        if (!s.freeAt(n)) { cout << "Illegal move, try again.\n"; continue; }
        s.put(n, 'X');
        s.print();
        vector<int> v = s.all();
        if (v.empty()) { cout << "*** YOU WIN ***\n"; break; }
        n = v[uniform_int_distribution<int>(0, v.size() - 1)(g)];
        cout << "CPU chooses square " << n << ".\n";
        s.put(n, 'O');
        s.print();
        if (s.all().empty()) { cout << "*** CPU WINS ***\n"; break; }
    }
    cout << "Thanks for playing.\n";
}
