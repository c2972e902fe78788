#include <iostream>
#include <random>
#include <string>

struct Player { int score = 0; };

std::mt19937 mt{ std::random_device{}() };
std::uniform_int_distribution<> d6{ 1, 6 };

int main()
{
	Player you, pc;
	int a{ d6(mt) };
	int b{ d6(mt) };
	you.score = a + b;
	std::cout << "Your starting dice are " << a << " & " << b << '\n';

	std::string reply;
	while (you.score < 13 && reply != "n")
	{
		std::cout << "Your total is " << you.score << " (" << 13 - you.score << " to go). Roll again? ";
		std::cin >> reply;
		if (reply == "y") {
			a = d6(mt);
			you.score += a;
			std::cout << "Its a " << a << "!\n";
		}
		else if (reply != "n") std::cout << "Enter only y or n please\n";
	}
	std::cout << "You finish with " << you.score << '\n';
	if (you.score > 13) {
		std::cout << "Thats a bust, so the computer wins.\n";
	}
	else {
		std::cout << "The computer rolls:";
		while (pc.score < 10) {
			b = d6(mt);
			pc.score += b;
			std::cout << ' ' << b;
		}
		std::cout << "\nThe computer finishes with " << pc.score << '\n';
		if (pc.score > 13) std::cout << "Thats a bust, so you win.\n";
		else if (pc.score == you.score) std::cout << "Same score, its a tie.\n";
		else std::cout << (pc.score > you.score ? "The computer wins.\n" : "You win.\n");
	}
}
