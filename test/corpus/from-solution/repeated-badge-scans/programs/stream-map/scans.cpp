#include <iostream>
#include <sstream>
#include <map>
#include <vector>
using namespace std;

int main() {
    string line;
    cout << "Enter todays scans: ";
    getline(cin, line);
    stringstream ss(line);
    map<int,int> m;
    vector<int> order;
    int x, n = 0;
    while (ss >> x) {
        if (m[x]++ == 0) order.push_back(x);
        n++;
    }
    cout << "\n----- RESULTS -----\n";
    cout << "Scan count = " << n << endl;
    cout << "Members = {";
    for (size_t i = 0; i < order.size(); i++) cout << (i ? "," : "") << order[i];
    cout << "}" << endl;
    for (auto p : m)
        if (p.second > 1) cout << p.first << " -> " << p.second << " times" << endl;
    if ((int)order.size() == n) cout << "There were no duplicates." << endl;
    cout << "-------------------\n";
}
