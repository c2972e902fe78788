#include <iostream>
#include <random>

static int between(int low, int high)
{
    static std::mt19937 engine{std::random_device{}()};
    return std::uniform_int_distribution<int>(low, high)(engine);
}

int main()
{
    int toGo = 40, oil = 8, health = 6, turns = 0;

    std::cout << "Escape from the Old Mine\n";
    std::cout << "Find the exit while your lamp still burns.\n";

    while (true) {
        std::cout << "\nMeters to go: " << toGo << "  Oil: " << oil << "  Health: " << health << "\n";
        std::cout << "Your move (w = walk, r = run, s = search, q = give up): ";
        char command;
        if (!(std::cin >> command))
            return 1;

        if (command == 'q') {
            std::cout << "You give up and wait for rescue.\n";
            break;
        } else if (command == 'w') {
            int meters = between(3, 6);
            toGo -= meters;
            std::cout << "You walk " << meters << " meters.\n";
        } else if (command == 'r') {
            int meters = between(6, 10);
            toGo -= meters;
            std::cout << "You run " << meters << " meters.\n";
            if (between(1, 3) == 1) {
                int damage = between(2, 4);
                health -= damage;
                std::cout << "Rocks fall! You lose " << damage << " health.\n";
            }
        } else if (command == 's') {
            if (between(1, 2) == 1) {
                oil += 3;
                std::cout << "You find 3 units of oil.\n";
            } else {
                std::cout << "You find nothing.\n";
            }
        } else {
            std::cout << "That is not a command.\n";
            continue;
        }

        oil--;
        turns++;
        if (health <= 0) {
            std::cout << "You collapse in the tunnel.\n";
            break;
        }
        if (toGo <= 0) {
            std::cout << "Daylight! You have escaped.\n";
            break;
        }
        if (oil == 0) {
            std::cout << "Your lamp goes out.\n";
            break;
        }
    }
    std::cout << "Turns taken: " << turns << "\n";
    return 0;
}
