#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
bool flip() {
    bool h = rand() % 2 == 0;
    cout << (h ? "Heads!" : "Tails!") << endl;
    return h;
}
int main() {
    srand(time(NULL));
    int heads = 0, tails = 0, choice;
    while (true) {
        cout << "1. Toss once\n2. Toss several\n3. Totals\n4. Quit\nEnter choice: ";
        cin >> choice;
        if (choice == 4) break;
        if (choice == 1) flip();
        else if (choice == 2) {
            int n, h = 0;
            cout << "How many tosses: ";
            cin >> n;
            for (int i = 0; i < n; i++) if (flip()) h++;
            cout << h << " heads, " << n - h << " tails" << endl;
            heads += h;
            tails += n - h;
        }
        else if (choice == 3)
            cout << "Heads: " << heads << "\nTails: " << tails << "\nTosses: " << heads + tails << endl;
        else cout << "Not a choice" << endl;
    }
    cout << "Bye" << endl;
}
