#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
using namespace std;

int main() {
    int count, winner = 1;
    double grand = 0, record = -1;
    stringstream out;
    out << fixed << setprecision(1);
    cout << "Dives to score (1-4): ";
    cin >> count;
    for (int i = 1; i <= count; i++) {
        double f;
        int a, b, c, d, e;
        cout << "Difficulty factor: ";
        cin >> f;
        cout << "Scores (0-10, seperated by spaces): ";
        cin >> a >> b >> c >> d >> e;
        int hi = max({a, b, c, d, e}), lo = min({a, b, c, d, e});
        double pts = f * (a + b + c + d + e - hi - lo);
        grand += pts;
        if (pts > record + .001) { record = pts; winner = i; }
        out << i << "\t" << hi << ", " << lo << "\t" << pts << "\n";
    }
    cout << "No.\tDropped\tPoints\n" << out.str() << fixed << setprecision(2);
    cout << "Dive " << winner << " was the best\nSum of dives: " << grand << "\nMean: " << grand / count << endl;
}
