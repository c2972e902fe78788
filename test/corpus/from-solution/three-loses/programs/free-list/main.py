import random
free = [1,2,3,4,5,6,7,8,9]
def board():
    print()
    for r in range(3):
        print("".join("[%s]" % (n if n in free else "X") for n in range(r*3+1, r*3+4)))
def lost():
    return any(all(int(c) not in free for c in s) for s in "123 456 789 147 258 369 159 357".split())
print("Welcome to reverse tic tac toe! If you finish a line you lose.")
board()
who = "me"
while not lost():
    if who == "me":
        print("Open squares:", free)
        m = int(input("Where do you want your X? "))
        if m > 9 or m < 1:
            print("Thats not on the board")
            continue
        if m not in free:
            print("Theres an X there already")
            continue
        who = "pc"
    else:
        m = random.choice(free)
        print("Hmm let me think... I choose", m)
        who = "me"
    free.remove(m)
    board()
print("Total X's:", 9 - len(free))
print("Oh no I made three. You beat me!" if who == "me" else "Ha, three in a row! I win!")
