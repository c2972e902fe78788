#include <iostream>
#include <iomanip>
#include <set>
using namespace std;
int main() {
    multiset<int> v; int x, bad = 0; double a = 0;
    while (cout << "Test score: ", cin >> x && x != -1) {
        if (x > 100) { bad++; cout << "Cant be over 100\n"; }
        else { v.insert(x); a += x; }
    }
    if (v.empty()) { cout << "No scores given\n"; return 0; }
    a /= v.size();
    cout << "Tests: " << v.size() << " (" << bad << " refused)\nAverage: " << fixed << setprecision(1) << a;
    cout << "\nHighest: " << *v.rbegin() << "\nLowest: " << *v.begin() << "\nGrade: " << (a>=90?'A':a>=80?'B':a>=70?'C':a>=60?'D':'F') << "\nBye!\n";
}
