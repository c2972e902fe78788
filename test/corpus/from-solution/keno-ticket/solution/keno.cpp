#include <iostream>
#include <random>
#include <set>

int main() {
    const int prizes[] = {0, 2, 10, 75};
    std::set<int> picks, drawn;
    std::cout << "Mini keno\n";
    while (picks.size() < 3) {
        int n;
        std::cout << "Pick " << picks.size() + 1 << ": ";
        if (!(std::cin >> n)) return 1;
        if (n < 1 || n > 12 || !picks.insert(n).second) std::cout << "Invalid pick.\n";
    }
    std::mt19937 engine(std::random_device{}());
    std::uniform_int_distribution<int> ball(1, 12);
    while (drawn.size() < 5) drawn.insert(ball(engine));
    int matches = 0;
    std::cout << "Drawn:";
    for (int n : drawn) {
        std::cout << ' ' << n;
        matches += picks.count(n);
    }
    std::cout << "\nMatches: " << matches << "\nPrize: $" << prizes[matches] << '\n';
}
