#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
string usd(int c) {
    int a = abs(c);
    string s = "$" + to_string(a / 100) + (a % 100 < 10 ? ".0" : ".") + to_string(a % 100);
    return c < 0 ? "(" + s + ") loss" : s;
}
int main() {
    srand(time(NULL));
    int assets = 2000, w = rand() % 3;
    for (int day = 1; day <= 5; day++) {
        cout << "A " << (w == 0 ? "sunny" : w == 1 ? "cloudy" : "rainy") << " morning on day " << day << "." << endl;
        int n;
        double in;
        for (;;) {
            cout << "How many glasses do you wish to buy?" << endl;
            cin >> n;
            if (50 * n <= assets) break;
            cout << "Think again! You have only " << usd(assets) << "." << endl;
        }
        cout << "What price do you wish to charge?" << endl;
        cin >> in;
        int p = int(in * 100 + .5), thirsty = w == 0 ? 40 : w == 1 ? 20 : 10, sold = 0;
        if (p > 100) thirsty /= 2;
        while (p <= 200 && sold < thirsty && sold < n) sold++;
        assets += sold * p - 50 * n;
        cout << "$$ DAILY FINANCIAL REPORT $$\nAssets " << usd(assets) << "\nProfit " << usd(sold * p - 50 * n)
             << "\n" << sold << " glasses sold, income " << usd(sold * p) << "\n" << n << " glasses bought, expenses " << usd(50 * n) << "\n\n";
        w = rand() % 3;
    }
    cout << "Closing assets: " << usd(assets) << endl;
}
