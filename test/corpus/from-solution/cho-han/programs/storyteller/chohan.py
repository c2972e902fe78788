import random
print("You step into a smoky gambling hall.")
print("CHO means even and HAN means odd. The house keeps 10% of wins.")
purse = 100
while True:
    print(f"\nYour purse holds {purse} coins.")
    bet = int(input("What do you wager? (0 leaves) "))
    while bet < 0 or bet > purse:
        print("The dealer frowns. That is not a proper wager.")
        bet = int(input("What do you wager? (0 leaves) "))
    if bet == 0:
        break
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    print("The dealer shakes the cup and sets it down.")
    call = input("Call it, CHO or HAN: ").upper()
    side = "CHO" if (a + b) % 2 == 0 else "HAN"
    print(f"The cup lifts: {a} and {b}")
    print(f"That's {a + b}, {side}!")
    if call == side:
        fee = bet // 10
        print(f"You win {bet} coins! The house keeps {fee}.")
        purse += bet - fee
    else:
        print(f"You lose {bet} coins.")
        purse -= bet
    if purse == 0:
        print("You're broke, and they show you the door.")
        break
print(f"You leave with {purse} coins.")
