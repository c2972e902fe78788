#include <iostream>
#include <string>
#include <vector>
using namespace std;
vector<pair<string, int>> people;
int ask(string &name) {
    cout << "Please enter a name: ";
    cin >> name;
    for (int i = 0; i < (int)people.size(); i++) if (people[i].first == name) return i;
    return -1;
}
int main() {
    int choice, x;
    string name;
    do {
        cout << "\nOffice Directory\n  1 - Add\n  2 - Look up\n  3 - Change\n  4 - Delete\n  5 - List\n  6 - Quit\nWhat would you like to do? ";
        cin >> choice;
        if (choice == 1) {
            if (ask(name) >= 0) cout << name << " is listed already.\n";
            else {
                cout << "Please enter the extension: ";
                cin >> x;
                people.push_back({name, x});
                cout << "Added " << name << " with extension " << x << ".\n";
            }
        } else if (choice >= 2 && choice <= 4) {
            int at = ask(name);
            if (at < 0) cout << name << " is not in the directory.\n";
            else if (choice == 2) cout << "You can reach " << name << " at " << people[at].second << ".\n";
            else if (choice == 3) {
                cout << "Please enter the new extension: ";
                cin >> x;
                cout << "Changed " << name << " from " << people[at].second << " to " << x << ".\n";
                people[at].second = x;
            } else {
                people.erase(people.begin() + at);
                cout << "Deleted " << name << ".\n";
            }
        } else if (choice == 5) {
            if (people.empty()) cout << "The directory is empty.\n";
            else {
                for (auto &p : people) cout << p.first << " ... " << p.second << "\n";
                cout << "Number of people: " << people.size() << "\n";
            }
        } else if (choice != 6) cout << choice << " is not a valid choice.\n";
    } while (choice != 6);
    cout << "Have a nice day!\n";
}
