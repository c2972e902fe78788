import random
b = list("123456789")
def show():
    for i in (0,3,6): print(b[i], b[i+1], b[i+2])
def line():
    for x,y,z in [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]:
        if b[x] == b[y] == b[z]: return True
    return False
while True:
    show()
    while True:
        n = int(input("Your square: "))
        if n < 1 or n > 9: print("No such square.")
        elif b[n-1] == "X": print("That square is taken.")
        else: break
    b[n-1] = "X"
    if line():
        show()
        print("You made a line. You lose.")
        break
    c = random.randint(1,9)
    while b[c-1] == "X": c = random.randint(1,9)
    b[c-1] = "X"
    print("Computer takes", c)
    if line():
        show()
        print("The computer made a line. You win!")
        break
print("Marks on the board:", b.count("X"))
