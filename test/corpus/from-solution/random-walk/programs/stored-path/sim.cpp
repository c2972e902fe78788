#include <iostream>
#include <random>
#include <vector>
int main() {
    std::mt19937 rng(std::random_device{}());
    std::bernoulli_distribution coin(0.5);
    int len;
    while (true) {
        std::cout << "Length of the bridge >> ";
        std::cin >> len;
        if (len > 2 && len < 10 && len % 2) break;
        std::cout << "Error: only odd lengths 3-9 please\n";
    }
    std::vector<int> path{len / 2 + 1};
    while (path.back() != 0 && path.back() != len + 1) path.push_back(path.back() + (coin(rng) ? 1 : -1));
    std::cout << "Ok, the bridge has " << len << " planks.\n";
    for (int p : path) std::cout << "The robot is on " << p << "\n";
    std::cout << "\nRESULTS\nSide: " << (path.back() == 0 ? "Left" : "Right") << "\nSteps: " << path.size() - 1 << "\n";
}
