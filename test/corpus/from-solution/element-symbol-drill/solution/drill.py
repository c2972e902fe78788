import random

ELEMENTS = [
    ("Gold", "Au"), ("Silver", "Ag"), ("Iron", "Fe"), ("Sodium", "Na"),
    ("Potassium", "K"), ("Lead", "Pb"), ("Copper", "Cu"), ("Tin", "Sn"),
]


def read_count():
    while True:
        count = int(input("How many questions (1-8)? "))
        if 1 <= count <= len(ELEMENTS):
            return count
        print("Please choose from 1 to 8.")


def main():
    print("Element Symbol Drill")
    count = read_count()
    right = 0
    for name, symbol in random.sample(ELEMENTS, count):
        answer = input(f"What is the symbol for {name}? ")
        if answer.strip().lower() == symbol.lower():
            print("Correct!")
            right += 1
        else:
            print(f"Wrong. The answer is {symbol}.")
    print(f"You got {right} out of {count} ({100 * right / count:.1f}%).")
    print("Keep studying!")


main()
