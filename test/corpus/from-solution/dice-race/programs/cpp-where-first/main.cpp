#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    string n[2] = {"", "Robot"};
    int s[2] = {0, 0}, t = 0;
    cout << "=== Race to 30 ===\nEnter you're name: ";
    cin >> n[0];
    cin.ignore();
    while (s[0] != 30 && s[1] != 30) {
        cout << "\nReady? Press enter to throw the die" << endl;
        cin.get();
        t++;
        for (int i = 0; i < 2; i++) {
            int d = 1 + rand() % 6, lost = 0;
            s[i] += d;
            if (s[i] == 9) lost = 5;
            if (s[i] == 17) lost = 7;
            if (s[i] == 26) lost = 11;
            s[i] -= lost;
            if (s[i] > 30) s[i] = 30;
            cout << n[i] << " is now on space " << s[i] << " after rolling " << d;
            if (lost) cout << " and sliding back " << lost << " spaces";
            cout << endl;
            if (s[i] == 30) break;
        }
        for (int i = 0; i < 2; i++) {
            for (int j = 1; j <= 30; j++) cout << (j == s[i] ? '*' : '-');
            cout << " " << n[i] << endl;
        }
    }
    cout << n[s[0] == 30 ? 0 : 1] << " crossed the line first and wins!\nTotal rounds = " << t << "\nSee you next time\n";
}
