#include <cctype>
#include <iostream>
#include <string>

int main() {
    std::string password;
    std::cout << "Password checker\nEnter a password: ";
    std::cin >> password;

    bool longEnough = password.size() >= 8;
    bool upper = false, lower = false, digit = false;
    bool symbol = password.find_first_of("!@#$%&") != std::string::npos;
    for (unsigned char c : password) {
        if (std::isupper(c)) upper = true;
        if (std::islower(c)) lower = true;
        if (std::isdigit(c)) digit = true;
    }

    if (!longEnough) std::cout << "Too short: needs at least 8 characters.\n";
    if (!upper) std::cout << "Needs an uppercase letter.\n";
    if (!lower) std::cout << "Needs a lowercase letter.\n";
    if (!digit) std::cout << "Needs a digit.\n";
    if (!symbol) std::cout << "Needs a symbol.\n";

    bool valid = longEnough && upper && lower && digit && symbol;
    std::cout << "The password is " << (valid ? "valid" : "invalid") << ".\n";
    return 0;
}
