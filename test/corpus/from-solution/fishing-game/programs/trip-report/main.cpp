#include <cctype>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
using namespace std;

struct Catch { string name; int points; };

int main() {
    Catch lake[] = {{"Huge Fish", 50}, {"Old Shoe", 1}, {"Little Fish", 10}, {"Tin Can", 2}, {"Golden Trout", 100}, {"Seaweed", 0}};
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1, 6);
    int casts = 0, sum = 0;
    char reply = 'Y';
    while (toupper(reply) == 'Y') {
        Catch c = lake[die(gen) - 1];
        cout << "Cast #" << ++casts << ": " << c.name << endl;
        sum += c.points;
        cout << "Would you like to continue? [Y/N] ";
        cin >> reply;
    }
    cout << "+------ TRIP REPORT ------+\n";
    cout << "| Casts      " << setw(12) << casts << " |\n";
    cout << "| Points     " << setw(12) << sum << " |\n";
    cout << "| Rating     " << setw(12) << (sum >= 100 ? "GREAT" : sum >= 20 ? "FAIR" : "POOR") << " |\n";
    cout << "+-------------------------+\n";
}
