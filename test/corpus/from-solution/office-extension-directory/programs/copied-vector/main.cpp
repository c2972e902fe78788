#include <iostream>
#include <string>
#include <vector>
using namespace std;
struct Contact { string name; string dept; int ext; };

void removeContact(vector<Contact> book, string n) {
    for (int i = 0; i < (int)book.size(); i++)
        if (book[i].name == n) { book.erase(book.begin() + i); cout << "Removed " << n << endl; return; }
    cout << n << " was not found" << endl;
}
void findContact(vector<Contact> book, string n) {
    for (Contact c : book)
        if (c.name.find(n) != string::npos) { cout << c.name << " " << c.dept << " " << c.ext << endl; return; }
    cout << n << " was not found" << endl;
}
int main() {
    vector<Contact> book;
    int c = 0; string n;
    while (c != 5) {
        cout << "1 Add, 2 Remove, 3 Find, 4 List, 5 Quit" << endl << "Pick one: ";
        cin >> c;
        switch (c) {
        case 1: {
            Contact x; bool dup = false;
            cout << "Name: "; cin >> x.name;
            cout << "Department: "; cin >> x.dept;
            cout << "Extension: "; cin >> x.ext;
            for (Contact y : book) if (y.name == x.name) dup = true;
            if (dup) cout << "Already added" << endl;
            else { book.push_back(x); cout << "Added " << x.name << endl; }
            break; }
        case 2: cout << "Name: "; cin >> n; removeContact(book, n); break;
        case 3: cout << "Name: "; cin >> n; findContact(book, n); break;
        case 4:
            for (Contact y : book) cout << y.name << " " << y.dept << " " << y.ext << endl;
            if (book.size() > 0) cout << "Total: " << book.size() << endl;
            break;
        case 5: cout << "Goodbye" << endl; break;
        default: cout << "Invalid" << endl;
        }
    }
}
