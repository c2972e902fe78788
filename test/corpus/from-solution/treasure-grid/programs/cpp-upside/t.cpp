#include <iostream>
#include <cstdlib>
#include <ctime>
int main() {
    srand(time(0));
    int y = rand()%5+1, x = rand()%5+1, r, c, digs = 1;
    while (std::cout << "Where to dig (row, then col)? ", std::cin >> r >> c) {
        digs++;
        if (y > r) std::cout << "Its north of you\n";
        else if (y < r) std::cout << "Its south of you\n";
        else if (x > c) std::cout << "Its east of you\n";
        else if (x < c) std::cout << "Its west of you\n";
        else { std::cout << "Treasure! " << digs << " digs\n"; break; }
    }
}
