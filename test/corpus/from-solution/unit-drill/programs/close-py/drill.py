import random
table = [("inches", "centimeters", 2.54), ("miles", "kilometers", 1.609), ("kilograms", "pounds", 2.205)]
print("Unit Drill")
right = 0
for i in range(5):
    a, b, f = random.choice(table)
    n = random.randint(1, 10)
    print(f"Question {i+1}: Convert {n} {a} to {b}.")
    if abs(float(input("Your answer: ")) - n * f) <= 0.1:
        print("Correct!")
        right += 1
    else:
        print(f"Wrong. The answer is {n * f:.2f}.")
score = right * 20
print(f"Score: {score}%")
for low, letter in [(90, "A"), (80, "B"), (70, "C"), (60, "D"), (0, "F")]:
    if score >= low:
        print("Grade:", letter)
        break
