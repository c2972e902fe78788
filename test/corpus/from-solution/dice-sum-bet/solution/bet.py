import random

bankroll = 100
print(f"You start with ${bankroll}.")
while True:
    bet = int(input("Your bet: "))
    while bet > bankroll:
        print("You do not have that much.")
        bet = int(input("Your bet: "))
    call = input("Odd or even? ")
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print(f"The dice show {a} and {b}, total {a + b}.")
    if ((a + b) % 2 == 0) == (call == "even"):
        print("You win.")
        bankroll += bet
    else:
        print("You lose.")
        bankroll -= bet
    print(f"Bankroll: ${bankroll}")
    if bankroll == 0:
        print("You are out of money.")
        break
    if input("Play again (y/n)? ") != "y":
        break
print(f"Final bankroll: ${bankroll}")
