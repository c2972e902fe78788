import random
b = ["."] * 10
def moves():
    return [i + 1 for i in range(9) if b[i] == "." and b[i + 1] == "."]
def show():
    print("Board:", " ".join(b))
show()
while True:
    n = int(input("Left square (1-9): "))
    if n not in moves():
        print("That does not fit.")
        continue
    b[n - 1] = b[n] = "X"
    show()
    if not moves():
        print("You win!")
        break
    n = random.choice(moves())
    print(f"Computer plays {n}.")
    b[n - 1] = b[n] = "O"
    show()
    if not moves():
        print("The computer wins!")
        break
