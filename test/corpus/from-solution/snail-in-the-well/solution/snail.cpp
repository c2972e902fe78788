#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));
    int depth, height = 0, day = 0, slipped = 0;
    cout << "A snail has fallen into a well.\n";
    while (true) {
        cout << "Depth of the well: ";
        if (!(cin >> depth)) return 1;
        if (depth >= 5 && depth <= 20) break;
        cout << "That depth is not allowed.\n";
    }
    while (true) {
        int climb = 2 + rand() % 4;
        height += climb;
        cout << "Day " << ++day << ": climbs " << climb << ", height " << height << "\n";
        if (height >= depth) break;
        int slip = rand() % 3;
        height -= slip;
        slipped += slip;
        cout << "Night: slips " << slip << ", height " << height << "\n";
    }
    cout << "Out after " << day << " days.\nTotal slipped: " << slipped << " feet\n";
}
