import random
P = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"]
n = int(input("How many questions? "))
score = 0
for q, i in enumerate(random.sample(range(8), n), 1):
    if int(input(f"Question {q}: What place is {P[i]}? ")) == i + 1:
        print("Correct!")
        score += 1
    else:
        print(f"Wrong. {P[i]} is number {i + 1}.")
print(f"Score: {score} out of {n}")
if score >= n / 2:
    print("You passed.")
else:
    print("You failed.")
