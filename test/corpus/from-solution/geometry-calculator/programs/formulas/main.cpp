#include <iostream>
#include <iomanip>
using namespace std;

int done = 0;

void show(bool ok, double area) {
    if (!ok) { cout << "!! Only use positive numbers or 0 !!\n"; return; }
    cout << "Answer: " << fixed << setprecision(2) << area << " square units\n";
    done++;
}

int main() {
    for (;;) {
        cout << "#################\n# 1 - Circle    #\n# 2 - Rectangle #\n# 3 - Triangle  #\n# 4 - Quit      #\n#################\n";
        cout << "Which shape? ";
        int shape;
        double p, q;
        cin >> shape;
        if (shape == 4) break;
        if (shape == 1) {
            cout << "Formula: pi * r^2\nWhat is the radius? ";
            cin >> p;
            show(p >= 0, 3.14159 * p * p);
        } else if (shape == 2) {
            cout << "Formula: l * w\nWhat is the lenght? ";
            cin >> p;
            cout << "What is the width? ";
            cin >> q;
            show(p >= 0 && q >= 0, p * q);
        } else if (shape == 3) {
            cout << "Formula: 1/2 * b * h\nWhat is the base? ";
            cin >> p;
            cout << "What is the hieght? ";
            cin >> q;
            show(p >= 0 && q >= 0, 0.5 * p * q);
        } else cout << "!! " << shape << " is not an option !!\n";
    }
    cout << "You calculated " << done << " areas. See you!\n";
}
