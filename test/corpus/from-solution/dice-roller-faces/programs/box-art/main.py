import random

top = "┌───────┐"
bot = "└───────┘"
art = {
 1: [top, "│       │", "│   ●   │", "│       │", bot],
 2: [top, "│ ●     │", "│       │", "│     ● │", bot],
 3: [top, "│ ●     │", "│   ●   │", "│     ● │", bot],
 4: [top, "│ ●   ● │", "│       │", "│ ●   ● │", bot],
 5: [top, "│ ●   ● │", "│   ●   │", "│ ●   ● │", bot],
 6: [top, "│ ●   ● │", "│ ●   ● │", "│ ●   ● │", bot],
}
print("~~~~~~~~ DICE SIMULATER ~~~~~~~~")
while True:
    num = int(input("number of dice?: "))
    if num not in range(1,7):
        print("i only own six dice and you need atleast one")
        continue
    dice = []
    for x in range(num):
        dice.append(random.randint(1,6))
    for line in range(5):
        for d in dice:
            print(art[d][line], end=" ")
        print()
    print("total:",sum(dice))
    if input("another go?: ").lower() != "y":
        break
