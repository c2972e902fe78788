import random
def legal(n):
    return [m for m in (1, 2, 3) if m <= n]
sticks = 21
print("*** 21 sticks ***")
while sticks:
    print("\nSticks on the table:", sticks)
    move = input("How many? ").strip()
    if not move.isdigit() or int(move) not in legal(sticks):
        print("Nice try. You can take", legal(sticks))
        continue
    sticks -= int(move)
    if sticks == 0:
        print("That was the last one, you loose!")
    else:
        bot = random.choice(legal(sticks))
        print("Hmm, thinking...\nComputer removes", bot)
        sticks -= bot
        if sticks == 0:
            print("None left, you win!")
