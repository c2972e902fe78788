import random

SIZE = 5


def read_digit(position):
    while True:
        digit = int(input(f"Enter digit {position}: "))
        if 0 <= digit <= 9:
            return digit
        print("Invalid digit. It must be from 0 to 9.")


def main():
    lottery = [random.randint(0, 9) for _ in range(SIZE)]
    print("Welcome to the lottery!")
    player = [read_digit(i + 1) for i in range(SIZE)]
    matches = sum(a == b for a, b in zip(lottery, player))
    print("Lottery digits:", *lottery)
    print("Your digits:", *player)
    print("Matching digits:", matches)
    if matches == SIZE:
        print("You won the grand prize!")
    print("Thanks for playing!")


main()
