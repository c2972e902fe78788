#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string names[5];
    int votes[5], count, total = 0, best = 0;
    cout << "How many candidates? ";
    cin >> count;
    for (int i = 0; i < count; i++) {
        cout << "Name: ";
        cin >> names[i];
        cout << "Votes: ";
        while (cin >> votes[i] && votes[i] < 0) cout << "That cannot be negative.\nVotes: ";
        total += votes[i];
        if (votes[i] > votes[best]) best = i;
    }
    cout << "Candidate    Votes   Share\n" << fixed << setprecision(1);
    for (int i = 0; i < count; i++)
        cout << left << setw(12) << names[i] << right << setw(6) << votes[i] << setw(7) << 100.0 * votes[i] / total << "%\n";
    cout << "Total votes: " << total << "\nWinner: " << names[best] << "\n";
    cout << (2 * votes[best] > total ? "The winner has a majority.\n" : "A runoff is needed.\n");
}
