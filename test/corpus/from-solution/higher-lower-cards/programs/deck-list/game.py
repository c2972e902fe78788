import random
deck = list(range(1, 14))
print("~*~ higher or lower ~*~")
print("one wrong answer and ur out")
now = random.choice(deck)
wins = 0
done = False
while not done:
    nxt = random.choice(deck)
    pick = ""
    while pick not in ["h", "l"]:
        pick = input(f"You have a {now}. h or l? ").lower()
    if nxt > now:
        print(f"{nxt} is higher than {now}")
        done = pick != "h"
    elif nxt < now:
        print(f"{nxt} is lower than {now}")
        done = pick != "l"
    else:
        print(f"{nxt} again!")
        done = True
    if not done:
        wins += 1
        print("you got it :)")
    now = nxt
print(f"you missed :( streak: {wins}")
