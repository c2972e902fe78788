import random
n = int(input("How many questions? "))
score = 0
for i in range(n):
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    if int(input(f"What is {a} + {b}? ")) == a + b:
        print("Correct!")
        score += 1
    else:
        print(f"Wrong. The answer is {a + b}.")
print(f"You got {score} out of {n} correct.")
