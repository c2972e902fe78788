from random import randrange
width = [4, 4, 4]
turn = 0
player = True
while width[0] > 0:
    if player:
        turn += 1
        print("Round", turn, "-", sum(width), "squares left")
        for i in range(3):
            row = ["#"] * width[i] + ["."] * (4 - width[i])
            if i == 0:
                row[0] = "P"
            print(*row)
        r = int(input("Which row do you bite? "))
        c = int(input("Which column do you bite? "))
        while c > width[r - 1]:
            print("Oops, somebody ate that one already.")
            r = int(input("Which row do you bite? "))
            c = int(input("Which column do you bite? "))
    else:
        r, c = 1, 1
        if sum(width) > 1:
            c = randrange(2, sum(width) + 1)
            while c > width[r - 1]:
                c -= width[r - 1]
                r += 1
        print(f"The computer chose row {r} and column {c}")
    for i in range(r - 1, 3):
        width[i] = min(width[i], c - 1)
    player = not player
print("Congratulations, you won!" if player else "Sorry, the computer won.")
print(f"You bit {turn} times. Thanks for playing")
