#include <iostream>
#include <random>
using namespace std;
int main() {
    default_random_engine e(random_device{}());
    uniform_int_distribution<int> dial(1, 6);
    int code[2], g[2];
    for (int &c : code) c = dial(e);
    cout << "################\n# SAFE CRACKER #\n################\n";
    for (int n = 1; n <= 4; n++) {
        cout << "Enter two numbers: ";
        cin >> g[0] >> g[1];
        while (g[0] < 1 || g[0] > 6 || g[1] < 1 || g[1] > 6) {
            cout << "Only 1 thru 6! Enter two numbers: ";
            cin >> g[0] >> g[1];
        }
        if (g[0] == code[0] && g[1] == code[1]) {
            cout << "UNLOCKED with " << code[0] << " " << code[1] << " on try " << n << endl;
            return 0;
        }
        cout << "Still locked." << endl;
        for (int i = 0; i < 2; i++) {
            cout << (i == 0 ? "L: " : "R: ");
            if (g[i] < code[i]) cout << "UP" << endl;
            else if (g[i] > code[i]) cout << "DOWN" << endl;
            else cout << "MATCH" << endl;
        }
    }
    cout << "ALARM TRIGGERED\nThe code was " << code[0] << " " << code[1] << endl;
}
