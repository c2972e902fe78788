#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string ws[] = {"sunny", "cloudy", "rainy"};
    int cs[] = {40, 20, 10}, n;
    double m = 20, p;
    for (int d = 1; d <= 5; d++) {
        int w = rand() % 3;
        cout << "It is day " << d << " and it is " << ws[w] << "\nHow many cups today? ";
        cin >> n;
        cout << "How much per cup? ";
        cin >> p;
        int sold = min(n, p >= 2 ? 0 : p >= 1 ? cs[w] / 2 : cs[w]);
        m += sold * p - n * 0.5;
        cout << "Cups sold: " << sold << "\nRevenue: $" << sold * p << "\nExpenses: $" << n * 0.5
             << "\nProfit: $" << sold * p - n * 0.5 << "\nYour money: $" << m << endl;
    }
    cout << "You ended with $" << m << endl;
}
