#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int k = 10 + rand() % 90, p;
    cout << "Choose 10-99: "; cin >> p;
    int won = 0;
    if (p == k) won = 10000;
    else if (p/10 == k%10 && p%10 == k/10) won = 300;
    else if (p/10==k/10 || p%10==k%10 || p/10==k%10 || p%10==k/10) won = 1000;
    if (won) cout << "Number was " << k << ", you won $" << won << endl;
    else cout << "Sorry, no match" << endl;
}
