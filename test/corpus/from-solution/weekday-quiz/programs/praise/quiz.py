from random import randrange, choice
DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split()

def question():
    now = randrange(7)
    wait = randrange(2, 21)
    said = int(input("Today is " + DAYS[now] + " and your package comes in " + str(wait) + " days. What day is that? "))
    real = (now + wait) % 7
    if said == real:
        print(choice(["Correct, great job!", "Correct, awesome!", "Correct, nice one!"]))
        return 1
    print("Sorry, not " + DAYS[said] + ". It comes on " + DAYS[real] + ".")
    return 0

print("Let's test your calendar skills! Sunday is 0 and Saturday is 6.")
total = sum(question() for _ in range(5))
print("You answered", total, "correctly. That's", str(total * 20) + "%.")
if total >= 3:
    print("Congratulations, you passed!")
else:
    print("You should practice more.")
