import random

def take_turn():
    kept = []
    for n in (3, 2, 1):
        dice = [random.randint(1, 6) for i in range(n)]
        print("Rolled:", dice)
        print("Keeping", max(dice))
        kept.append(max(dice))
    print("Turn total:", sum(kept))
    return sum(kept)

print("Welcome to Going to Boston!")
n = int(input("Number of rounds: "))
while n < 1 or n > 4:
    print("Must be 1 to 4")
    n = int(input("Number of rounds: "))
me = 0
cpu = 0
for r in range(1, n + 1):
    print("\nROUND", r)
    input("Hit enter when ready")
    print("Your turn")
    a = take_turn()
    print("Computers turn")
    b = take_turn()
    if a > b:
        print("You win this round!")
        me += 1
    elif a < b:
        print("You lose this round!")
        cpu += 1
    else:
        print("Tie!")
print("You won", me, "rounds")
print("The computer won", cpu, "rounds")
if me > cpu:
    print("YOU ARE THE CHAMPION")
elif me < cpu:
    print("THE COMPUTER IS THE CHAMPION")
else:
    print("NO CHAMPION, ITS A DRAW")
