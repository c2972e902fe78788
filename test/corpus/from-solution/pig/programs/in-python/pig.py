import random


def human():
    print("It's your turn.")
    subtotal = 0
    while True:
        print("1 - Roll, 2 - Hold")
        option = int(input("Pick one: "))
        if option == 2:
            print("You hold and add", subtotal, "points.")
            return subtotal
        if option != 1:
            print("Invalid option.")
            continue
        die = random.randint(1, 6)
        print("You rolled a", die)
        if die == 1:
            print("Bust! You get nothing this turn.")
            return 0
        subtotal += die
        print("Total this turn:", subtotal)


def computer(banked):
    print("It's the computer's turn.")
    gained = 0
    while gained < min(20, 40 - banked):
        r = random.randint(1, 6)
        print("The computer rolled a", r)
        if r == 1:
            print("Bust! The computer gets nothing this turn.")
            return 0
        gained += r
        print("Total this turn:", gained)
    print("The computer holds and adds", gained, "points.")
    return gained


print("Game of Pig")
mine = 0
theirs = 0
while theirs < 40:
    mine += human()
    print(f"You: {mine}  Computer: {theirs}\n")
    if mine >= 40:
        break
    theirs += computer(theirs)
    print(f"You: {mine}  Computer: {theirs}\n")
print("You won!" if mine > theirs else "The computer won!")
