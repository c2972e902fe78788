#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
int main() {
    std::random_device seed;
    std::default_random_engine eng(seed());
    std::bernoulli_distribution right(0.5);
    int balls, slots;
    std::cout << "Number of balls? ";
    std::cin >> balls;
    std::cout << "Number of slots? ";
    std::cin >> slots;
    std::vector<int> v(slots);
    std::cout << "The paths were:";
    for (int b = 0; b < balls; ++b) {
        int k = 0;
        std::cout << ' ';
        for (int r = 0; r + 1 < slots; ++r) {
            bool go = right(eng);
            std::cout << (go ? 'R' : 'L');
            k += go;
        }
        ++v[k];
    }
    std::cout << '\n';
    for (int i = 0; i < slots; ++i) std::cout << "Balls in slot " << i << ": " << v[i] << '\n';
    std::cout << "Total balls: " << balls << '\n';
    std::cout << "Slot " << std::max_element(v.begin(), v.end()) - v.begin() << " is the fullest.\nSimulation complete.\n";
}
