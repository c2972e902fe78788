from random import randint
cells = {}
for i in range(1, 11):
    cells[i] = "."
def display():
    print("=" * 21)
    for i in cells:
        print("", cells[i], end="")
    print("\n" + "=" * 21)
def ok(n):
    return cells.get(n) == "." and cells.get(n + 1) == "."
def stuck():
    return not any(ok(n) for n in range(1, 10))
display()
count = 0
while not stuck():
    if count % 2 == 0:
        n = int(input("Choose a square 1-9\n"))
        if not ok(n):
            print("A domino wont fit at", n)
            continue
        print("You placed a domino at", n)
        cells[n] = cells[n + 1] = "X"
    else:
        n = randint(1, 9)
        if not ok(n):
            continue
        print("Computer placed a domino at", n)
        cells[n] = cells[n + 1] = "O"
    count += 1
    display()
print(count, "dominoes were placed.")
if count % 2 == 1:
    print("The computer cant move so you win!")
else:
    print("You cant move so the computer wins!")
