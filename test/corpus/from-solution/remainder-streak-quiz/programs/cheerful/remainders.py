import random
print("Hi! Lets practice remainders :)")
questions = [(random.randrange(10, 51), random.choice([2, 3, 4, 5])) for _ in range(6)]
marks = ""
for top, bottom in questions:
    print()
    print("If you divide", top, "by", bottom, "what is left over?")
    guess = int(input("Your answer: "))
    if guess == top % bottom:
        print(random.choice(["Great job!", "Thats right!", "You got it!"]))
        marks += "y"
    else:
        print("Not quite, the remainder is", top % bottom)
        marks += "n"
print("\nYou got", marks.count("y"), "of 6 right")
print("Your longest streak was", max(len(p) for p in marks.split("n")))
if marks.count("y") >= 3:
    print("You pass, yay!")
else:
    print("You need some more practice.")
