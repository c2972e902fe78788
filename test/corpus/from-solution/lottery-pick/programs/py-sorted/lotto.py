import random
print("~~ Welcome to the lotery ~~")
pick = input("Gimme a number from 10 to 99: ").strip()
num = str(random.randrange(10, 100))
print("You picked", pick, "and the machine picked", num)
if pick == num:
    print("Exact match! $10,000")
elif sorted(pick) == sorted(num):
    print("Both digits match! $3,000")
elif set(pick) & set(num):
    print("One digit matches! $1,000")
else:
    print("No match :(")
