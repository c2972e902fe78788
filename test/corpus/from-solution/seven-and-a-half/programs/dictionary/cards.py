import random
deck = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "Jack": .5, "Knight": .5, "King": .5}
wins = 0
losses = 0
again = "y"
print("~~~ Siete y Medio ~~~")
while again == "y":
    me = 0.0
    hit = "y"
    while hit == "y":
        c = random.choice(list(deck))
        me += deck[c]
        print(f"You got a {c}, total {me}")
        if me > 7.5:
            break
        hit = input("Hit? y/n ")
    if me > 7.5:
        print("Busted! You lose.")
        losses += 1
    else:
        d = 0.0
        while d < 5.5:
            c = random.choice(list(deck))
            d += deck[c]
            print(f"Dealer got a {c}")
        print(f"Dealer has {d}")
        if d > 7.5:
            print("Dealer busted! You win.")
            wins += 1
        elif me > d:
            print("You win.")
            wins += 1
        else:
            print("You lose.")
            losses += 1
    again = input("New hand? y/n ")
print(f"{wins} won, {losses} lost")
