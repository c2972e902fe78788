from random import choice

DIE = [1, 2, 3, 4, 5, 6]

def board(me, bot):
    print()
    print("  >> You have", me, "points and PigBot has", bot, "points <<")
    print()

def my_go():
    print("Its your turn, good luck!")
    pot = 0
    answer = "r"
    while answer == "r":
        d = choice(DIE)
        print("The die tumbles across the table... it's a " + str(d) + "!")
        if d == 1:
            print("OINK! You got greedy and loose everything from this turn.")
            return 0
        pot = pot + d
        print("That makes", pot, "so far this turn.")
        answer = input("Feeling lucky? Type r to roll or h to hold: ").strip().lower()
    print("Smart move, you bank", pot, "points.")
    return pot

def bot_go():
    print("PigBot grabs the die.")
    pot = 0
    while pot < 15:
        d = choice(DIE)
        print("PigBot throws a " + str(d) + "!")
        if d == 1:
            print("OINK! PigBot gets nothing this turn.")
            return 0
        pot = pot + d
        print("PigBot is up to", pot, "this turn.")
    print("PigBot banks", pot, "points.")
    return pot

print("~" * 40)
print("      THE GREAT GAME OF PIG  (^oo^)")
print("~" * 40)
print("Roll as much as you dare, but watch out for the 1!")
print("You are playing the computer, aka PigBot.")
goal = int(input("How many points do you want to play to? "))
print("Okay, first to", goal, "takes it.\n")
me = bot = 0
while True:
    me += my_go()
    board(me, bot)
    if me >= goal:
        print("CONGRATULATIONS, you won!!!")
        break
    bot += bot_go()
    board(me, bot)
    if bot >= goal:
        print("PigBot won. Better luck next time!")
        break
print("Thanks for playing :)")
