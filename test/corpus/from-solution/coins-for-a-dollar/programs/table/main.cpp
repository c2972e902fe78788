#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int value[3] = {25, 10, 5}, games = 0, wins = 0;
    char answer = 'y';
    while (answer == 'y') {
        int sum = 0;
        cout << " Quarter    Dime  Nickel   Cents\n";
        do {
            for (int c = 0; c < 3; c++) {
                int side = rand() % 2;
                cout << setw(8) << (side == 1 ? "H" : "T");
                sum += side * value[c];
            }
            cout << setw(8) << sum << endl;
        } while (sum < 100);
        games++;
        if (sum > 100) cout << "Too much by " << sum - 100 << " cents, you lose." << endl;
        else { cout << "Right on the dollar, you win." << endl; wins++; }
        cout << "Would you like to play again? ";
        cin >> answer;
    }
    cout << "Won:  " << wins << "\nLost: " << games - wins << endl;
}
