import random

def color_of(n):
    if n == 0:
        return "green"
    if 1 <= n <= 10 or 19 <= n <= 28:
        return "red" if n % 2 == 1 else "black"
    return "black" if n % 2 == 1 else "red"

cash = 100.0
rounds = 0
playing = True
while playing:
    ball = random.randint(0, 36)
    rounds += 1
    print("\nROUND", rounds)
    print("Bankroll: ${:,.2f}".format(cash))
    bet = int(input("Place your bet: $"))
    while bet > cash or bet < 1:
        print("You dont have that much" if bet > cash else "Minimum bet is $1")
        bet = int(input("Place your bet: $"))
    t = int(input("Bet on (1) colour (2) odd/even (3) number: "))
    pay = 1
    if t == 1:
        win = input("Which colour? ") == color_of(ball)
    elif t == 2:
        win = (input("Odd or even? ") == "odd") == (ball % 2 == 1) and ball != 0
    else:
        win = int(input("Lucky number? ")) == ball
        pay = 35
    cash += bet * pay if win else -bet
    print("WINNER!" if win else "Sorry, you lost.", "The ball stopped on", ball, "which is", color_of(ball))
    if cash <= 0:
        print("You are bankrupt!")
        playing = False
    else:
        playing = input("Keep going? (y/n) ") == "y"
print("Final bankroll: ${:,.2f} (net {:+.2f})".format(cash, cash - 100))
