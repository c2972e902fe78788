from random import randint
def word(n):
    return ["", "cherry", "lemon", "bell", "star"][n]
print("Welcome to my slot machine!!")
print("----------------------------")
cash = 10
stop = False
while not stop:
    cash = cash - 3
    x = randint(1, 4)
    y = randint(1, 4)
    z = randint(1, 4)
    print("First spin:", word(x), word(y), word(z), sep="   ")
    print("Type a reel number to respin it, or 0")
    k = int(input())
    if k == 1:
        x = randint(1, 4)
    elif k == 2:
        y = randint(1, 4)
    elif k == 3:
        z = randint(1, 4)
    print("Result:", word(x), word(y), word(z), sep="   ")
    if x == y and y == z:
        cash = cash + 9
        print("Wow three of a kind! You won $9")
    elif x == y or y == z or x == z:
        cash = cash + 2
        print("Thats a pair, you won $2")
    else:
        print("No luck")
    print("You have $" + str(cash))
    if cash < 3:
        print("You dont have enough to play")
        stop = True
    else:
        print("Play again? y or n")
        stop = input().lower() == "n"
print("You go home with $" + str(cash))
