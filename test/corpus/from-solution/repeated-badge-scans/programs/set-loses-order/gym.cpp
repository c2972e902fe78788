#include <iostream>
#include <sstream>
#include <set>
using namespace std;
int main(){
    cout << "Badge numbers: ";
    string l; getline(cin, l);
    istringstream in(l);
    set<int> s;
    multiset<int> all;
    int b;
    while(in >> b){ s.insert(b); all.insert(b); }
    cout << "Scans: " << all.size() << "\n";
    cout << "Without repeats: ";
    for(int x : s) cout << x << " ";
    cout << "\n";
    if(s.size() == all.size()) cout << "No duplicates\n";
    for(int x : s){
        if(all.count(x) > 1)
            cout << "Badge " << x << " was scanned " << all.count(x) << " times\n";
    }
    return 0;
}
