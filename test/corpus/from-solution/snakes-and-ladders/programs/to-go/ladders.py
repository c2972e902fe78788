import random

board = list(range(31))
board[3], board[8], board[15] = 11, 17, 24
board[13], board[22], board[27] = 5, 10, 18
counters = [0, 0]
turns = 0
print("First to square 30 wins. Good luck!")
while 30 not in counters:
    i = turns % 2
    print()
    print("Your go, Player", i + 1)
    input("<Enter> ")
    print("Rolling...")
    number = random.choice([1, 2, 3, 4, 5, 6])
    print("You got a", number)
    target = counters[i] + number
    if target > 30:
        print("Unlucky, you would go past the end.")
    else:
        if board[target] > target:
            print("Lucky you, a ladder!")
        if board[target] < target:
            print("Hisss, a snake!")
        counters[i] = board[target]
    print("You are on square", counters[i], "with", 30 - counters[i], "to go")
    turns += 1
print("Game over. Player", counters.index(30) + 1, "is the champion!")
