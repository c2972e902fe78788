import random

state_of = {"Albany": "New York", "Austin": "Texas", "Baton Rouge": "Louisiana",
            "Boston": "Massachusetts", "Columbus": "Ohio", "Denver": "Colorado",
            "Salem": "Oregon", "Santa Fe": "New Mexico"}


def verdict(good, bad):
    if bad == 0:
        return "Perfect score!"
    if good >= bad:
        return "You passed."
    return "Keep studying."


print("Welcome to the State Capitals Quiz!")
total = 0
while not 0 < total < 9:
    total = int(input("How many questions (1-8)? "))
    if not 0 < total < 9:
        print("Please enter a number from 1 to 8.")

order = list(state_of.keys())
random.shuffle(order)
missed = []
for num, capital in enumerate(order[:total], start=1):
    typed = input("Question {}: What is the capital of {}? ".format(num, state_of[capital]))
    if typed.strip().title() == capital:
        print("Correct!")
    else:
        missed.append(capital)
        print("Wrong. The answer is {}.".format(capital))

good = total - len(missed)
print("You got {} out of {}.".format(good, total))
print(verdict(good, len(missed)))
