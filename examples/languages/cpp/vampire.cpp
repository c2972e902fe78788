// Vampire Hunt. A model-written sample of a correct submission.
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>

using namespace std;

// A whole number from low to high, both included.
int myRand(int low, int high) { return low + rand() % (high - low + 1); }

// The distance between two points.
double findDistance(int x1, int y1, int x2, int y2) { return hypot(x1 - x2, y1 - y2); }

int main() {
  srand(time(nullptr));
  int victimX = myRand(0, 9);
  int victimY = myRand(0, 9);
  int cheat;
  cout << "Welcome to the vampire hunt game!\n";
  cout << "Would you like to cheat? (1 for yes, 0 for no): ";
  cin >> cheat;
  if (cheat == 1) cout << "Victim at " << victimX << " " << victimY << "\n";
  int blood = myRand(5, 10);
  cout << "You start with " << blood << " blood points.\n" << fixed << setprecision(2);

  while (true) {
    int x, y;
    cout << "\nEnter your target x and y-coordinates (both 0-9): ";
    cin >> x >> y;
    cout << "You are " << findDistance(x, y, victimX, victimY) << " units from your victim.\n";
    if (x == victimX && y == victimY) {
      cout << "You bit your victim! S/he is now a vampire.\n";
      return 0;
    }
    int arrow = myRand(0, 2);
    if (arrow == 1) cout << "You were grazed by an arrow, oops.\n";
    if (arrow == 2) cout << "You were hit by an arrow, ouch.\n";
    blood -= arrow;
    if (blood <= 0) {
      cout << "Sorry, you were shot too many times; game over\n";
      return 0;
    }
    cout << "You have " << blood << " blood points.\n";
  }
}
