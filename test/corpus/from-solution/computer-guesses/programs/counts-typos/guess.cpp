#include <iostream>
using namespace std;

int main() {
    int lo = 1, hi = 100, tries = 0;
    char c;
    cout << "Keep a number between 1 and 100 in your head." << endl;
    while (lo <= hi) {
        int g = (lo + hi) / 2;
        tries++;
        cout << "How about " << g << "? (h/l/c): ";
        cin >> c;
        if (c == 'h') hi = g - 1;
        else if (c == 'l') lo = g + 1;
        else if (c == 'c') {
            cout << "So it was " << g << ". I used " << tries << " tries." << endl;
            return 0;
        } else cout << "Thats not a valid letter." << endl;
    }
    cout << "You lied to me!" << endl;
}
