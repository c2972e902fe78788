import random


def read_count():
    while True:
        n = int(input("How many questions (1-20)? "))
        if 1 <= n <= 20:
            return n
        print("Please enter a number from 1 to 20.")


def ask(number):
    a = random.randint(1, 12)
    b = random.randint(1, 12)
    op = random.choice("+-*")
    if op == "+":
        answer = a + b
    elif op == "-":
        if a < b:
            a, b = b, a
        answer = a - b
    else:
        answer = a * b
    if int(input(f"Question {number}: {a} {op} {b} = ")) == answer:
        print("Correct!")
        return True
    print(f"Wrong. The answer is {answer}.")
    return False


def main():
    n = read_count()
    score = sum(ask(i) for i in range(1, n + 1))
    percent = 100 * score / n
    print(f"You got {score} out of {n} ({percent:.1f}%).")
    if percent >= 80:
        print("Excellent")
    elif percent >= 50:
        print("Good")
    else:
        print("Keep practicing")


main()
