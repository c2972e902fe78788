#include <iostream>
#include <vector>
#include <algorithm>
#include <random>
using namespace std;

vector<int> cells(16, 0);
bool seen[16];

int around(int p) {
  int t = 0;
  for (int q = 0; q < 16; q++)
    if (abs(q/4 - p/4) < 2 && abs(q%4 - p%4) < 2) t += cells[q];
  return t;
}
void display() {
  cout << "    1  2  3  4" << endl;
  for (int p = 0; p < 16; p++) {
    if (p % 4 == 0) cout << p/4 + 1 << ": ";
    if (!seen[p]) cout << "[?]";
    else if (cells[p]) cout << "[*]";
    else cout << "[" << around(p) << "]";
    if (p % 4 == 3) cout << endl;
  }
}

int main() {
  cells[0] = cells[1] = cells[2] = 1;
  random_device rd;
  mt19937 g(rd());
  shuffle(cells.begin(), cells.end(), g);
  int cleared = 0, row, col;
  bool alive = true;
  display();
  do {
    cout << "(" << cleared << "/5) Where do you want to dig? ";
    cin >> row >> col;
    int p = (row-1)*4 + col-1;
    if (row > 4 || row < 1 || col > 4 || col < 1) cout << "Out of bounds, try again" << endl;
    else if (seen[p]) cout << "You dug there before, try again" << endl;
    else if (cells[p] == 1) alive = false;
    else { seen[p] = true; cleared++; display(); }
  } while (alive && cleared != 5);

  if (alive) cout << "Congratulations, you won with " << cleared << " safe cells!" << endl;
  else cout << "Oh no, a mine! You lost after " << cleared << " safe cells." << endl;
  cout << "Solution:" << endl;
  for (int p = 0; p < 16; p++) seen[p] = true;
  display();
}
