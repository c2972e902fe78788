import random
messages = ["Good!", "Super!", "Wonderful!", "Nice one!"]
n = int(input("How many questions do you want? "))
score = 0
for q in range(n):
    a = random.randint(1, 9)
    b = random.randint(1, 9)
    while int(input(f"What is {a} x {b}? ")) != a * b:
        print("Nope, try again")
    print(random.choice(messages))
    score += 1
print(f"You scored {score} out of {n}")
