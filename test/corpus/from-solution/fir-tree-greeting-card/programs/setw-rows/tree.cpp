#include <iostream>
#include <iomanip>
#include <string>
int main() {
  for (int i = 0; i < 5; ++i)
    std::cout << std::setw(5+i) << std::string(2*i+1, '*') << "\n";
  std::cout << std::setw(6) << "|||" << "\n";
  std::cout << std::setw(6) << "|||" << "\n";
  std::cout << "\n  Happy Holidays!\n\n";
}
