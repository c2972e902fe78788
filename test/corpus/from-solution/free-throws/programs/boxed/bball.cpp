#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int oneGame(int pct) {
    int made = 0;
    for (int i = 1; i <= 10; i++) {
        int num = rand() % 100;
        if (num < pct) { cout << "[O]"; made++; }
        else cout << "[X]";
    }
    cout << endl;
    return made;
}
int main() {
    srand(time(NULL));
    int pct, games, top = 0, bottom = 10, sum = 0;
    cout << "Please enter the free throw percentage: ";
    cin >> pct;
    while (pct < 0 || pct > 100) {
        cout << "Sorry, it has to be 0 to 100." << endl << "Please enter the free throw percentage: ";
        cin >> pct;
    }
    cout << "Please enter how many games: ";
    cin >> games;
    for (int g = 0; g < games; g++) {
        cout << "GAME " << g + 1 << endl;
        int m = oneGame(pct);
        sum += m;
        cout << m << " went in (" << sum << " so far)" << endl;
        if (m > top) top = m;
        if (m < bottom) bottom = m;
    }
    printf("+------------------+\n| Best       %5d |\n| Worst      %5d |\n| Total      %5d |\n", top, bottom, sum);
    printf("| Per game   %5.1f |\n| Percent    %5.0f |\n+------------------+\n", sum / (double)games, sum * 10.0 / games);
}
