// Lab 4
// draws steps using while loops
#include <iostream>

int main() {
  int height = 0;
  std::cout << "This program draws steps out of # signs.\n";
  while (true) {
    std::cout << "How many steps?\n";
    std::cin >> height;
    if (height >= 1 and height <= 10) break;
    std::cout << "Sorry, only 1 thru 10 is allowed\n\n";
  }
  int row = 0;
  while (row < height) {
    int a = height - row - 1;
    while (a > 0) { std::cout << ' '; a--; }
    int b = 0;
    while (b <= row) { std::cout << '#'; b++; }
    std::cout << "\n";
    row++;
  }
  std::cout << "----------\n";
  std::cout << "Done!\n";
}
