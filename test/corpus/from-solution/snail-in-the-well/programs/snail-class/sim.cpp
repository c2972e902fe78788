#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

struct Snail {
    int height = 0, up = 0, down = 0;
    int climb() { int f = 5 - rand() % 4; height += f; up += f; return f; }
    int slip() { int f = rand() % 3; height -= f; down += f; return f; }
};

int main() {
    srand(time(NULL));
    int depth, day = 1;
    for (;;) {
        cout << "How many feet deep (5 to 20)? ";
        cin >> depth;
        if (depth >= 5 && depth <= 20) break;
        cout << "ERROR: follow the directions." << endl;
    }
    Snail s;
    for (;; day++) {
        int a = s.climb();
        cout << "DAY " << day << " - Climbed " << a << " ft. Height " << s.height << " ft." << endl;
        if (s.height >= depth) break;
        int b = s.slip();
        cout << "NIGHT - Slipped " << b << " ft. Height " << s.height << " ft. (" << depth - s.height << " to go)" << endl;
    }
    cout << "\nSUMMARY\nDays taken: " << day << "\nTotal climbed: " << s.up << "\nTotal slipped: " << s.down << endl;
}
