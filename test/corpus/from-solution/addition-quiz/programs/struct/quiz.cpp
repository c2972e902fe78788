#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Q { int op = rand() % 2, l = rand() % 20 + 1, r = rand() % 20 + 1; };
int main() {
    srand(time(0));
    cout << "#### Mental Maths ####\nNumbers are between 1 and 20, good luck\n";
    int pts = 0;
    for (int i = 0; i < 5; i++) {
        Q q;
        int g, v = q.op ? q.l + q.r : q.l - q.r;
        cout << q.l << (q.op ? " + " : " - ") << q.r << " = ";
        cin >> g;
        if (g == v) cout << "Correct, points: " << ++pts << endl;
        else cout << "Oops! You said " << g << " but it is " << v << endl;
    }
    cout << "You earned " << pts << " points\n" << (pts == 5 ? "Superb" : pts > 2 ? "Okay" : "Practice more") << endl;
}
