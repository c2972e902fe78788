from random import randint
purse = 100
rnd = 0
print("Purse:", purse)
while purse > 0:
    rnd += 1
    print("\n== Round", rnd, "==")
    stake = int(input("Enter your bet > "))
    while stake > purse:
        stake = int(input("Not enough money for that. Enter a smaller bet > "))
    purse -= stake
    call = input("odd/even > ")
    x, y = randint(1, 6), randint(1, 6)
    print("You rolled a", x, "and a", y)
    kind = "odd" if (x + y) % 2 else "even"
    print("The total is", x + y, "which is", kind)
    if call == kind:
        purse += 2 * stake
        print("You won the bet")
    else:
        print("You lost the bet")
    print("Purse:", purse)
    if purse == 0:
        print("Out of money :(")
    elif input("Continue? (y/n) > ") == "n":
        break
print("Final purse:", purse)
