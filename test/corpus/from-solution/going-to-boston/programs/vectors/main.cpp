#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
mt19937 rng(random_device{}());
int turn(string who) {
    uniform_int_distribution<int> d6(1, 6);
    vector<int> keep;
    for (int n = 3; n > 0; n--) {
        vector<int> v;
        for (int i = 0; i < n; i++) v.push_back(d6(rng));
        cout << who << " rolled ";
        for (int x : v) cout << "[" << x << "]";
        keep.push_back(*max_element(v.begin(), v.end()));
        cout << " and kept the " << keep.back() << endl;
    }
    int total = keep[0] + keep[1] + keep[2];
    cout << who << " got " << keep[0] << " + " << keep[1] << " + " << keep[2] << " = " << total << endl;
    return total;
}
int main() {
    string s;
    int n = 0, yours = 0, mine = 0;
    while (true) {
        cout << "Lets play! How many rounds (max 4)? ";
        getline(cin, s);
        n = stoi(s);
        if (n > 0 && n < 5) break;
        cout << "I can't play that many." << endl;
    }
    while (n--) {
        cout << "<Enter> to roll";
        getline(cin, s);
        int a = turn("You");
        int b = turn("I");
        if (a > b) { yours++; cout << "You beat me that round." << endl; }
        else if (b > a) { mine++; cout << "I beat you that round." << endl; }
        else cout << "We tied that round." << endl;
    }
    cout << "You won " << yours << " and I won " << mine << ", so ";
    if (yours > mine) cout << "you win the match!" << endl;
    else if (mine > yours) cout << "I win the match!" << endl;
    else cout << "the match is a draw!" << endl;
}
