#include <iostream>

int main()
{
    int n = 0;
    int three = 0, five = 0, total = 0;
    while (true)
    {
        std::cout << "Limit: ";
        std::cin >> n;
        std::cout << "n is " << n << "\n";
        if (n >= 1) break;
        std::cout << "Bad limit, needs to be 1 or more\n";
    }
    for (int i = 0; i < n; i++)
    {
        three++;
        five++;
        if (three == 3 && five == 5) { std::cout << "FizzBuzz\n"; three = 0; five = 0; total++; }
        else if (three == 3) { std::cout << "Fizz\n"; three = 0; total++; }
        else if (five == 5) { std::cout << "Buzz\n"; five = 0; total++; }
        else std::cout << i + 1 << "\n";
    }
    std::cout << "words said instead of numbers: " << total << "\n";
    return 0;
}
