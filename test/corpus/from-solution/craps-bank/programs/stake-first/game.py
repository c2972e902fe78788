from random import choices
print("CRAPS")
print("7 or 11 wins. 2, 3 or 12 loses. Anything else is your point.")
chips = 100
go = "y"
while go == "y":
    w = int(input("You have " + str(chips) + " dollars. How much do you wager? "))
    if not 1 <= w <= chips:
        print("Invalid wager.")
        continue
    chips -= w
    point = None
    status = ""
    while status == "":
        dice = choices(range(1, 7), k=2)
        s = sum(dice)
        print("Rolled", dice, "->", s)
        if point is None:
            if s == 7 or s == 11:
                status = "won"
            elif s in [2, 3, 12]:
                status = "lost"
            else:
                point = s
                print("Point:", point)
        elif s == point:
            status = "won"
        elif s == 7:
            status = "lost"
    if status == "won":
        chips += 2 * w
    print("You", status + "! That leaves you with", chips, "dollars.")
    if chips == 0:
        print("No money left, you are broke!")
        break
    go = input("Keep playing? y/n: ")
if chips > 0:
    print("Final bankroll:", chips)
