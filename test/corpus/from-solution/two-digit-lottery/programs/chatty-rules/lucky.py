import random

print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
print("$   LUCKY NUMBER  LOTTERY    $")
print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
print("Exact match pays $5,000")
print("Backwards match pays $1,500")
print("One digit pays $200")
wins = []
while True:
    print("\n--- Round", len(wins) + 1, "---")
    me = int(input("Feeling lucky? Give me a number from 10 to 99: "))
    while me not in range(10, 100):
        me = int(input("Hey that one doesnt count! Try another: "))
    me = str(me)
    ball = str(random.randrange(10, 100))
    print("Drumroll please.....")
    print("And the winning number is... " + ball + "!")
    if me == ball:
        print("JACKPOT!!! $5,000 is yours!")
        wins.append(5000)
    elif me[::-1] == ball:
        print("So close, right digits wrong order! $1,500 is yours!")
        wins.append(1500)
    elif me[0] in ball or me[1] in ball:
        print("You matched a digit! $200 is yours!")
        wins.append(200)
    else:
        print("Aww nothing matched :(")
        wins.append(0)
    print("Winnings so far: ${:,}".format(sum(wins)))
    if input("Wanna play again? (y/n) ").lower() != "y":
        break
print("\nYou played", len(wins), "round(s) and go home with ${:,}".format(sum(wins)))
print("Come back soon!")
