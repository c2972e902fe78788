#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Task { string name; bool done; };

void show(const vector<Task>& v) {
    if (v.empty()) cout << "(no tasks)" << endl;
    for (size_t i = 0; i < v.size(); i++)
        cout << i + 1 << ". [" << (v[i].done ? 'X' : ' ') << "] " << v[i].name << endl;
}

int main() {
    vector<Task> v;
    int cmd;
    while (true) {
        cout << "Menu: (1) Add (2) List (3) Complete (4) Remove (5) Quit" << endl << "Command: ";
        if (!(cin >> cmd) || cmd == 5) break;
        if (cmd == 1) {
            string s;
            cout << "Name of task: ";
            getline(cin >> ws, s);
            v.push_back({s, false});
            cout << "Added: " << s << endl;
        } else if (cmd == 2) {
            show(v);
        } else if (cmd == 3 || cmd == 4) {
            int n;
            show(v);
            cout << "Pick a task number: ";
            cin >> n;
            if (n < 1 || n > (int) v.size()) cout << "No task has that number." << endl;
            else if (cmd == 3) { v[n - 1].done = true; cout << "Completed: " << v[n - 1].name << endl; }
            else { cout << "Removed: " << v[n - 1].name << endl; v.erase(v.begin() + n - 1); }
        } else {
            cout << "Invalid command." << endl;
        }
    }
    cout << "Goodbye." << endl;
}
