import random
print("Hi there, lets play a game :)")
n = int(input("pick a level "))
while not n > 0:
    print("sorry,", n, "wont work")
    n = int(input("pick a level "))
mine = random.choice(range(1, n + 1))
yours = int(input(f"whats my number (1-{n})? "))
while yours != mine:
    if yours > mine:
        print(yours, "is too big, try again")
    else:
        print(yours, "is too little, try again")
    yours = int(input(f"whats my number (1-{n})? "))
print("yes!", yours, "is corect")
