#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<pair<string, bool>> t;
    int c;
    do {
        cout << "1-Add 2-List 3-Complete 4-Remove 5-Quit" << endl << "Enter option: ";
        if (!(cin >> c)) break;
        if (c == 1) {
            string s;
            cout << "Task? ";
            getline(cin >> ws, s);
            t.push_back({s, false});
            cout << "New task saved" << endl;
        } else if (c == 2) {
            if (t.empty()) cout << "Nothing here" << endl;
            for (size_t i = 0; i < t.size(); i++) cout << i << ". " << t[i].first << (t[i].second ? " (done)" : "") << endl;
        } else if (c == 3 || c == 4) {
            int n;
            cout << "Number? ";
            cin >> n;
            if (n < 1 || n > (int) t.size()) cout << "Task not found" << endl;
            else if (c == 3) { t[n - 1].second = !t[n - 1].second; cout << "Task marked done" << endl; }
            else { t.erase(t.begin() + n - 1); cout << "Task deleted" << endl; }
        } else if (c != 5) cout << "Invalid option" << endl;
    } while (c < 5);
    cout << "Goodbye" << endl;
}
