#include <iomanip>
#include <iostream>
#include <random>
using namespace std;

int main() {
    mt19937 e(random_device{}());
    uniform_int_distribution<> d6(1, 6);
    int record = 0, game = 0;
    string reply;
    do {
        cout << "\nGAME " << ++game << "\nDice        Score  Left\n";
        int dice = 5, score = 0, rolls = 0;
        do {
            string faces;
            int keep = 0, sum = 0;
            for (int i = 0; i < dice; i++) {
                int f = d6(e);
                faces += to_string(f) + " ";
                sum += f;
                if (f != 2 && f != 5) keep++;
            }
            if (keep == dice) score += sum;
            dice = keep;
            rolls++;
            cout << left << setw(12) << faces << setw(7) << score << dice << endl;
        } while (dice > 0);
        cout << "Final score: " << score << " (" << rolls << " rolls)\n";
        record = max(record, score);
        cout << "Go again? ";
        cin >> reply;
    } while (reply == "y");
    cout << "Top score: " << record << "\nBye!\n";
}
