#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MIN_VALUE = 1, MAX_VALUE = 6;

int main()
{
    string item[6] = {"huge fish", "old shoe", "little fish", "tin can", "golden trout", "seaweed"};
    int worth[6] = {50, 1, 10, 2, 100, 0};
    int got[6] = {0};
    string ans;
    unsigned seed = time(0);
    srand(seed);
    do
    {
        int roll = (rand() % (MAX_VALUE - MIN_VALUE + 1)) + MIN_VALUE;
        got[roll - 1]++;
        cout << "Your catch is: " << item[roll - 1] << "\nFish some more (y/n): ";
        cin >> ans;
    } while (ans == "y" || ans == "Y");
    int total = 0, casts = 0;
    for (int i = 0; i < 6; i++)
    {
        casts += got[i];
        total += got[i] * worth[i];
    }
    cout << "\nCasts made: " << casts << "\nFishing points: " << total << endl;
    cout << "Average per cast: " << fixed << setprecision(1) << (double)total / casts << endl;
    if (total >= 100) cout << "Congratulations, great fishing!\n";
    else if (total >= 20) cout << "Not bad, a fair result.\n";
    else cout << "Poor result, better luck next time.\n";
    return 0;
}
