#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
int main() {
    vector<string> d = {"cat", "cog", "cot", "dog", "dot", "hat", "hog", "hot"}, v;
    string games[3][2] = {{"dot", "hog"}, {"cat", "dog"}, {"hat", "cot"}};
    mt19937 g(random_device{}());
    int k = uniform_int_distribution<int>(0, 2)(g);
    v.push_back(games[k][0]);
    string goal = games[k][1], s;
    cout << "Your puzzel is " << v[0] << " to " << goal << endl;
    for (int i = 1; i <= 8; i++) {
        cout << "Curent: " << v.back() << "  Goal: " << goal << "\nYour word: ";
        cin >> s;
        transform(s.begin(), s.end(), s.begin(), ::tolower);
        if (find(d.begin(), d.end(), s) == d.end()) { cout << "Thats not in my dictonary\n"; continue; }
        int n = 0;
        for (int j = 0; j < 3; j++) if (s[j] != v.back()[j]) n++;
        if (n != 1) { cout << "You changed " << n << " letters, it has to be 1\n"; continue; }
        v.push_back(s);
        if (s == goal) break;
    }
    cout << (v.back() == goal ? "Congradulations you win\n" : "Game over you loose\n");
    cout << "Steps taken: " << v.size() - 1 << "\nPath:";
    for (string x : v) cout << " " << x;
    cout << endl;
}
