import random
bank = [("copper", "Cu"), ("gold", "Au"), ("iron", "Fe"), ("lead", "Pb"), ("silver", "Ag"), ("sodium", "Na")]
random.shuffle(bank)
print("~~~ Periodic Table Trainer ~~~")
print("4 questions, 2 tries each. Good luck!")
total = 0
for i in range(4):
    element, sym = bank.pop()
    for worth in (2, 1):
        guess = input("Type the symbol of " + element + ": ").strip().capitalize()
        if guess == sym:
            print("That's right.", random.choice(["Great job!", "Awesome!", "Keep it up!"]))
            total += worth
            break
        if worth == 2:
            print("Incorrect, the first letter is", sym[0])
        else:
            print("Incorrect again,", element, "is", sym)
print(f"You got {total} of 8 points ({total / 8:.0%})")
if total >= 4:
    print("Congratulations, you pass!")
else:
    print("You did not pass. Study more.")
