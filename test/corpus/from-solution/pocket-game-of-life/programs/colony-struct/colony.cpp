#include <iostream>
using namespace std;

struct Colony {
  bool cell[7][8] = {};
  int size() {
    int n = 0;
    for (auto &r : cell) for (bool c : r) n += c;
    return n;
  }
  void print() {
    for (int i = 1; i < 6; i++) {
      cout << "   ";
      for (int j = 1; j < 7; j++) cout << (cell[i][j] ? 'O' : '.');
      cout << '\n';
    }
  }
  Colony next() {
    Colony o;
    for (int i = 1; i < 6; i++)
      for (int j = 1; j < 7; j++) {
        int n = -cell[i][j];
        for (int k = 0; k < 9; k++) n += cell[i - 1 + k / 3][j - 1 + k % 3];
        if (cell[i][j]) o.cell[i][j] = (n == 2 || n == 3);
        else o.cell[i][j] = (n == 3);
      }
    return o;
  }
};

int main() {
  Colony c;
  int n, r, k, last;
  cout << "How many seeds? ";
  cin >> n;
  for (; n > 0; n--) {
    cout << "row col > ";
    cin >> r >> k;
    c.cell[r][k] = true;
  }
  cout << "Run for how long? ";
  cin >> last;
  for (int g = 0; g <= last; g++) {
    cout << "generation " << g << " of " << last << " (" << c.size() << " alive)\n";
    c.print();
    if (c.size() == 0) { cout << "the colony died out\n"; break; }
    c = c.next();
  }
  cout << "done\n";
}
