#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

struct Dive { double diff, score; int m[5]; };

int main() {
    int n, top = 0;
    cout << "How many dives were there? ";
    cin >> n;
    vector<Dive> v(n);
    for (Dive &d : v) {
        cout << "Degree of difficulty? ";
        cin >> d.diff;
        cout << "Marks from the judges? ";
        for (int &x : d.m) cin >> x;
        sort(d.m, d.m + 5);
        d.score = d.diff * (d.m[1] + d.m[2] + d.m[3]);
    }
    double all = 0;
    cout << fixed << setprecision(2);
    for (int i = 0; i < n; i++) {
        cout << "\nDIVE " << i + 1 << "\n  Difficulty: " << v[i].diff << "\n  Lowest dropped: " << v[i].m[0]
             << "\n  Highest dropped: " << v[i].m[4] << "\n  Score: " << v[i].score << endl;
        all += v[i].score;
        if (v[i].score - v[top].score > 0.001) top = i;
    }
    cout << "\nOverall: " << all << "\nPer dive: " << all / n << "\nTop dive: " << top + 1 << " (" << v[top].score << " points)\n";
}
