import random
bet = input("Bet on tortoise or hare (t/h)? ")
t = h = 1
ticks = 0
while t < 20 and h < 20:
    i = random.randint(1, 10)
    if i <= 5: t += 3
    elif i <= 8: t += 1
    else: t -= 2
    i = random.randint(1, 10)
    if i <= 3: h += 6
    elif i <= 5: h += 2
    elif i >= 9: h -= 3
    t = min(20, max(1, t))
    h = min(20, max(1, h))
    row = ["."] * 20
    row[t-1] = "T"
    row[h-1] = "X" if t == h else "H"
    print("".join(row))
    ticks += 1
if t == h: w = ""; print("It is a tie.")
elif t == 20: w = "t"; print("The tortoise wins.")
else: w = "h"; print("The hare wins.")
print("Ticks:", ticks)
print("You won your bet." if bet == w else "You lost your bet.")
