import random
units = ["inches to centimeters", "miles to kilometers", "kilograms to pounds"]
rates = [2.54, 1.609, 2.205]
print("Unit Drill")
score = 0
for q in range(1, 6):
    k = random.randrange(3)
    n = random.randint(1, 10)
    print("Question %d: Convert %d %s." % (q, n, units[k]))
    ans = float(input("Your answer: "))
    if ans - n * rates[k] <= 0.1:
        print("Correct!")
        score += 20
    else:
        print("Wrong. The answer is %.2f." % (n * rates[k]))
print("Score: %d%%" % score)
print("Grade:", "A" if score >= 90 else "B" if score >= 80 else "C" if score >= 70 else "D" if score >= 60 else "F")
