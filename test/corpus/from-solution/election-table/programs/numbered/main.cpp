#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
using namespace std;
struct Candidate { string name; int votes; };
int main() {
    cout << "*** Student Council Election ***\nEnter the number of candidates (2-5): ";
    int n, all = 0;
    cin >> n;
    vector<Candidate> list(n);
    for (int i = 0; i < n; i++) {
        cout << "\nCandidate " << i + 1 << " of " << n << "\n  Enter name: ";
        cin >> list[i].name;
        cout << "  Enter votes: ";
        cin >> list[i].votes;
        while (list[i].votes < 0) {
            cout << "  ERROR: negative value.\n  Re-enter votes: ";
            cin >> list[i].votes;
        }
        all += list[i].votes;
    }
    Candidate lead = list[0];
    cout << "\nNo. Name       Votes  Percent\n" << fixed << setprecision(1);
    for (int i = 0; i < n; i++) {
        cout << i + 1 << ".  " << left << setw(10) << list[i].name << right << setw(6) << list[i].votes
             << setw(7) << list[i].votes * 100.0 / all << " %\n";
        if (list[i].votes > lead.votes) lead = list[i];
    }
    cout << "    TOTAL     " << setw(6) << all << "  100.0 %\n\nElected: " << lead.name << endl;
    if (lead.votes > all - lead.votes) cout << "Majority reached." << endl;
    else cout << "No majority. A runoff must be held." << endl;
}
