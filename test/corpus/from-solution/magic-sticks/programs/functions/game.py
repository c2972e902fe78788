from random import randint
def player(n):
    t = int(input(f"{n} left, take 1-3: "))
    while t not in range(1, min(n, 3) + 1):
        t = int(input("Bad move! Enter another number: "))
    return t
def computer(n):
    t = randint(1, min(n, 3))
    print(f"Computer chooses {t}")
    return t
n = 21
turn = 0
while n > 0:
    n -= player(n) if turn % 2 == 0 else computer(n)
    turn += 1
print("Winner:", "you" if turn % 2 == 0 else "computer")
print("The game took", turn, "moves. gg")
