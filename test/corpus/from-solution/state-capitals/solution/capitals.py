"""State capitals quiz."""
import random

CAPITALS = {
    "Colorado": "Denver",
    "Louisiana": "Baton Rouge",
    "Massachusetts": "Boston",
    "New Mexico": "Santa Fe",
    "New York": "Albany",
    "Ohio": "Columbus",
    "Oregon": "Salem",
    "Texas": "Austin",
}


def read_count():
    while True:
        count = int(input("How many questions (1-8)? "))
        if 1 <= count <= len(CAPITALS):
            return count
        print("Please enter a number from 1 to 8.")


def main():
    print("Welcome to the State Capitals Quiz!")
    count = read_count()
    remaining = list(CAPITALS)
    score = 0
    for number in range(1, count + 1):
        state = random.choice(remaining)
        remaining.remove(state)
        answer = input(f"Question {number}: What is the capital of {state}? ")
        if answer.strip().lower() == CAPITALS[state].lower():
            print("Correct!")
            score += 1
        else:
            print(f"Wrong. The answer is {CAPITALS[state]}.")
    print(f"You got {score} out of {count}.")
    if score == count:
        print("Perfect score!")
    elif 2 * score >= count:
        print("You passed.")
    else:
        print("Keep studying.")
    print("Thanks for playing!")


if __name__ == "__main__":
    main()
