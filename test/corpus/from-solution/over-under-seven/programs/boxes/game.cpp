#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }
int main() {
    srand(time(0));
    int purse = 50, rounds = 0, stake;
    char call;
    cout << "OVER / UNDER\n============\n";
    while (purse > 0) {
        cout << "Your purse holds " << purse << " chips." << endl;
        do {
            cout << "How many will you risk (0 ends the game)? ";
            cin >> stake;
            if (stake < 0 || stake > purse) cout << "Please enter a stake you can afford." << endl;
        } while (stake < 0 || stake > purse);
        if (stake == 0) break;
        cout << "Make your call (u, o, s): ";
        cin >> call;
        cout << "Risking " << stake << " chips. Good luck!" << endl;
        int one = between(1, 6);
        int two = between(1, 6);
        int sum = one + two;
        cout << "+---+ +---+\n| " << one << " | | " << two << " |\n+---+ +---+\n";
        cout << "Together that is " << sum << endl;
        bool good = (call == 'u' && sum < 7) || (call == 'o' && sum > 7) || (call == 's' && sum == 7);
        if (good) {
            int won = call == 's' ? stake * 4 : stake;
            cout << "Good call!\nYou collect " << won << " chips." << endl;
            purse += won;
        } else {
            cout << "Bad call!\nYou hand over " << stake << " chips." << endl;
            purse -= stake;
        }
        rounds++;
    }
    if (purse == 0) cout << "Your purse is empty." << endl;
    cout << "After " << rounds << " round(s) you finish with " << purse << " chips." << endl;
}
