#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd; mt19937 gen(rd());
    char x, y;
    cout << "Feeling lucky? Enter two digits like 42" << endl;
    cin >> x >> y;
    int n = uniform_int_distribution<int>(10, 99)(gen);
    char a = '0' + n / 10, b = '0' + n % 10;
    cout << "Tonights number is " << n << endl;
    if (x == a && y == b) cout << "Grand prize: $10,000\n";
    else if (x == b && y == a) cout << "Second prize: $3,000\n";
    else if (x == a || x == b || y == a || y == b) cout << "Third prize: $1,000\n";
    else cout << "No prize\n";
}
