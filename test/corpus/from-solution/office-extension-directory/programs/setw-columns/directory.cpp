#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
using namespace std;

class Contact {
public:
    string name, dept;
    int ext;
    void print() { cout << left << setw(12) << name << setw(12) << dept << ext << endl; }
};
vector<Contact> v;

int indexOf(string s) {
    for (unsigned i = 0; i < v.size(); i++) if (v[i].name == s) return i;
    return -1;
}
void add() {
    Contact c;
    cout << "Contact name: "; cin >> c.name;
    cout << "Contact department: "; cin >> c.dept;
    cout << "Contact extension: "; cin >> c.ext;
    if (indexOf(c.name) >= 0) { cout << "ERROR: " << c.name << " already exists.\n"; return; }
    v.push_back(c);
    cout << c.name << " added.\n";
}
int main() {
    int m; string s;
    do {
        cout << "==========\n1 - Add\n2 - Remove\n3 - Find\n4 - List\n5 - Quit\n==========\nSelect: ";
        cin >> m;
        if (m == 1) add();
        else if (m == 2) {
            cout << "Remove who: "; cin >> s;
            if (indexOf(s) < 0) cout << "ERROR: " << s << " not found.\n";
            else { v.erase(v.begin() + indexOf(s)); cout << s << " removed.\n"; }
        }
        else if (m == 3) {
            cout << "Find who: "; cin >> s;
            if (indexOf(s) < 0) cout << "ERROR: " << s << " not found.\n";
            else v[indexOf(s)].print();
        }
        else if (m == 4) {
            if (v.empty()) cout << "Directory is empty.\n";
            else { cout << "--- Contacts (" << v.size() << ") ---\n"; for (auto c : v) c.print(); }
        }
        else if (m == 5) cout << "Good bye!\n";
        else cout << "ERROR: invalid selection.\n";
    } while (m != 5);
}
