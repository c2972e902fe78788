import random

ANSWERS = ["It is certain", "Signs point to yes", "Ask again later",
           "Cannot predict now", "My sources say no", "Very doubtful"]

print("Welcome to the Magic 8-Ball!")
answered = 0
while True:
    line = input("Your question (or quit): ")
    if line.lower() == "quit":
        break
    if line.endswith("?"):
        print(random.choice(ANSWERS) + ".")
        answered += 1
    else:
        print("That is not a question.")
print("Questions answered:", answered)
