import random
print("*** NUMBER GUESSER ***")
player = input("Enter your name: ")
print("Hi " + player + "! Lets play.")
print("I picked a number from 1-20 and you get 6 tries.")
num = random.randrange(20) + 1
left = 6
won = False
while left > 0 and not won:
    print()
    print("Tries left:", left)
    g = int(input("Your guess? "))
    left -= 1
    if g == num:
        won = True
    elif g > num:
        print("Too big!")
    else:
        print("Too small!")
if won:
    used = 6 - left
    print("Congrats", player + ", you got it in", used, "try" if used == 1 else "tries")
else:
    print("Sorry " + player + ", you ran out. It was", num)
