import random
b = [str(i) for i in range(1, 10)]
def show():
    for i in (0, 3, 6):
        print(" | ".join(b[i:i + 3]))
def won(p):
    return [p] * 3 in [b[0:3], b[3:6], b[6:9], b[0::3], b[1::3], b[2::3], b[0::4], b[2:7:2]]
print("Noughts and Crosses")
while True:
    show()
    m = input("Your move (1-9): ").strip()
    while m not in b or not m.isdigit():
        print("You can't play there.")
        m = input("Your move (1-9): ").strip()
    b[int(m) - 1] = "X"
    free = [s for s in b if s.isdigit()]
    if won("X"):
        end = "You win!"
        break
    if not free:
        end = "It's a draw."
        break
    c = random.choice(free)
    b[int(c) - 1] = "O"
    print("Computer picks", c)
    if won("O"):
        end = "The computer wins."
        break
show()
print(end)
