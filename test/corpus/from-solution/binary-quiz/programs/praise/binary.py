import random

def ask():
    n = random.randrange(16)
    text = input("Binary " + bin(n)[2:].zfill(4) + " equals? ")
    while not text.strip().isdigit():
        text = input("Type a whole number: ")
    if int(text) == n:
        print(random.choice(["Correct, well done!", "Correct, awesome!", "Yes, correct!"]))
        return 1
    print("Not quite. You said " + text + " but the value is " + str(n))
    return 0

total = sum(ask() for _ in range(5))
print()
print("You passed the quiz" if total >= 3 else "You need more practise")
print("Correct answers:", total)
print("That is {:.0%}".format(total / 5))
