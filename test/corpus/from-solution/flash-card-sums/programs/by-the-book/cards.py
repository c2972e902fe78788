import random

good = ["Very good!", "Excellent!", "Nice work!", "Keep up the good work!"]
bad = ["No. Please try again.", "Wrong. Try once more.", "Don't give up!", "No. Keep trying."]

print("Welcome to Flash Card Sums!")
cards = int(input("How many cards (1-5)? "))
first = 0
wrong = 0
for i in range(cards):
    a = random.randint(1, 9)
    b = random.randint(1, 9)
    answer = int(input(f"How much is {a} plus {b}? "))
    if answer == a + b:
        first += 1
    while answer != a + b:
        wrong += 1
        print(random.choice(bad))
        answer = int(input(f"How much is {a} plus {b}? "))
    print(random.choice(good))
print("Right on the first try:", first, "out of", cards)
print("Wrong answers:", wrong)
print("Goodbye!")
