#include <iostream>
#include <string>

int daysIn(int m) {
  if (m == 2) return 29;
  if (m == 4 or m == 6 or m == 9 or m == 11) return 30;
  return 31;
}

std::string getSign(int m, int d) {
  if (m == 1) return d > 19 ? "Aquarius" : "Capricorn";
  if (m == 2) return d > 18 ? "Pisces" : "Aquarius";
  if (m == 3) return d > 20 ? "Aries" : "Pisces";
  if (m == 4) return d > 19 ? "Taurus" : "Aries";
  if (m == 5) return d > 20 ? "Gemini" : "Taurus";
  if (m == 6) return d > 20 ? "Cancer" : "Gemini";
  if (m == 7) return d > 22 ? "Leo" : "Cancer";
  if (m == 8) return d > 22 ? "Virgo" : "Leo";
  if (m == 9) return d > 22 ? "Libra" : "Virgo";
  if (m == 10) return d > 22 ? "Scorpio" : "Libra";
  if (m == 11) return d > 21 ? "Sagittarius" : "Scorpio";
  return d > 21 ? "Capricorn" : "Sagittarius";
}

int main() {
  int m, d;
  std::cout << "Hello! I can tell you your sign.\n\n";
  std::cout << "Enter the month (ex. 7 for July): ";
  std::cin >> m;
  std::cout << "Enter the day (ex. 15): ";
  std::cin >> d;
  if (m > 12 or m < 1)
    std::cout << "Month has to be between 1 and 12.\n";
  else if (d < 1 or d > daysIn(m))
    std::cout << "Day has to be between 1 and " << daysIn(m) << ".\n";
  else
    std::cout << "\nSign for " << m << "-" << d << ": " << getSign(m, d) << "\n";
  std::cout << "Goodbye :)\n";
}
