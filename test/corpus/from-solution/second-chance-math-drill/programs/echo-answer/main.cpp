#include <iostream>
#include <stdlib.h>
#include <time.h>

int main() {
    srand(time(NULL));
    int op; int qs; int score{0};
    while (true) {
        std::cout << "addition = 1, subtraction = 2\n> ";
        std::cin >> op;
        if (op == 1 or op == 2) break;
        std::cout << op << " is not valid\n";
    }
    while (true) {
        std::cout << "how many problems (1 to 5)\n> ";
        std::cin >> qs;
        if (qs > 0 and qs < 6) break;
        std::cout << qs << " is not valid\n";
    }
    std::cout << "ok, " << qs << (op == 1 ? " addition" : " subtraction") << " problems coming up\n";
    for (int i = qs; i > 0; i--) {
        int a = rand() % 10; int b = rand() % 10;
        int real = a + b;
        if (op == 2) {
            if (a < b) { int t = b; b = a; a = t; }
            real = a - b;
        }
        int in;
        std::cout << "whats " << a << (op == 1 ? " + " : " - ") << b << "\n> ";
        std::cin >> in;
        if (in == real) { std::cout << "correct\n"; score += 2; continue; }
        std::cout << in << " is wrong, you get another go\n> ";
        std::cin >> in;
        if (in == real) { std::cout << "correct\n"; score += 1; continue; }
        std::cout << in << " is wrong too, the answer is " << real << "\n";
    }
    std::cout << "you scored " << score << " out of " << qs * 2 << "\n";
    if (score == qs * 2) std::cout << "perfect!!\n";
    else if (score < qs) std::cout << "ask your teacher for extra help\n";
}
