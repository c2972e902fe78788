#include <cstdio>
#include <iostream>
using namespace std;
class Asset {
public:
    double value, salvage;
    int life;
    double age() {
        double d = min(2 * value / life, value - salvage);
        value -= d;
        return d;
    }
};
int main() {
    Asset a;
    cout << "Initial cost of the asset: "; cin >> a.value;
    cout << "Value at end of life: "; cin >> a.salvage;
    cout << "Years of service: "; cin >> a.life;
    double start = a.value;
    int hit = 0;
    const char *bar = "+------+--------------+-----------+\n";
    cout << bar << "| Year | Depreciation | Remaining |\n" << bar;
    for (int y = 1; y <= a.life; y++) {
        double d = a.age();
        printf("| %4d | %12.2f | %9.2f |\n", y, d, a.value);
        if (hit == 0 && a.value * 5 < start * 2) hit = y;
    }
    printf("%sDepreciated in total: $%.2f\n", bar, start - a.value);
    if (hit) cout << "Year " << hit << " is the first under 40% of the cost.\n";
    else cout << "No year ends under 40% of the cost.\n";
}
