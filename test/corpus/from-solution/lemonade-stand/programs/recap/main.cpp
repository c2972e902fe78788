#include <iostream>
#include <iomanip>
#include <random>
#include <cmath>
using namespace std;
int main() {
    mt19937 rng(random_device{}());
    uniform_int_distribution<int> pick(0, 2);
    string kinds[3] = {"Rainy", "Cloudy", "Sunny"};
    int profit[5], money = 2000;
    cout << fixed << setprecision(2);
    for (int d = 0; d < 5; d++) {
        int w = pick(rng), cups;
        double price;
        cout << "\n*** Day " << d + 1 << " ***\nToday's weather: " << kinds[w] << "\nHow many cups? ";
        cin >> cups;
        while (cups * 50 > money) { cout << "Sorry, thats over your budget. How many cups? "; cin >> cups; }
        cout << "Price for each? $";
        cin >> price;
        int c = 10 << w, p = lround(price * 100);
        if (p > 200) c = 0; else if (p > 100) c /= 2;
        int sold = min(c, cups);
        profit[d] = sold * p - cups * 50;
        money += profit[d];
        cout << "Cups sold......" << sold << "\nIncome.........$" << sold * p / 100.0 << "\nCost...........$" << cups * 0.5
             << "\nProfit.........$" << profit[d] / 100.0 << "\nTotal money....$" << money / 100.0 << endl;
    }
    cout << "\nWeek in review\n";
    for (int d = 0; d < 5; d++) cout << "  Day " << d + 1 << " profit: $" << profit[d] / 100.0 << endl;
    cout << "You retire with $" << money / 100.0 << endl;
}
