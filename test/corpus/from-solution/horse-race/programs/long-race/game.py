import random
b = int(input("Choose a horse 1-4: "))
while b not in [1, 2, 3, 4]:
    b = int(input("Invalid! Choose a horse 1-4: "))
p = [0] * 4
finished = []
count = 1
while finished == []:
    print("** round", count, "**")
    count += 1
    for i in range(4):
        p[i] += random.randint(1, 3)
        print("No.", i + 1, "~" * p[i], p[i])
        if p[i] > 15:
            finished.append(i + 1)
print("And the winner is horse", finished[0])
print("Nice bet, you win" if b == finished[0] else "Too bad, you lose")
