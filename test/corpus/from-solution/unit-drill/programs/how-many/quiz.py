from random import randint

def letter(p):
    if p >= 90: return "A"
    if p >= 80: return "B"
    if p >= 70: return "C"
    if p >= 60: return "D"
    return "F"

print("*** Metric Convertion Quiz ***")
print("You only have to be within 0.1. No calculators!")
points = 0
for q in range(5):
    x = randint(1, 10)
    t = randint(1, 3)
    if t == 1:
        key = x * 2.54
        guess = input("How many centimeters are in " + str(x) + " inches? ")
    elif t == 2:
        key = x * 1.609
        guess = input("How many kilometers are in " + str(x) + " miles? ")
    else:
        key = x * 2.205
        guess = input("How many pounds are in " + str(x) + " kilograms? ")
    if abs(key - float(guess)) > 0.1:
        print("Nope, it was", format(key, ".2f"))
    else:
        print("Thats right, good job")
        points += 1
print("You got", points, "out of 5 which is", points * 100 / 5, "percent")
print("Your letter grade is", letter(points * 20))
