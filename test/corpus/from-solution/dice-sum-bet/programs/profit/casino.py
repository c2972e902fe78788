import random

def get_bet(cash):
    while True:
        amount = int(input("Bet amount: "))
        if amount > cash:
            print(f"Too much, you only have ${cash}")
        elif amount < 1:
            print("Bet at least $1")
        else:
            return amount

cash = 100
print("$$$ DICE CASINO $$$")
print("You have $100 to play with")
again = "y"
while again == "y":
    bet = get_bet(cash)
    guess = input("Will the total be odd or even? ").lower()
    dice = [random.randrange(1, 7) for i in range(2)]
    print("Rolling...")
    print("Dice:", dice, "Total:", sum(dice))
    if guess == ["even", "odd"][sum(dice) % 2]:
        cash = cash + bet
        print("Good call, you win!")
    else:
        cash = cash - bet
        print("Bad call, you lose!")
    print(f"You have ${cash}")
    if cash == 0:
        print("You ran out of money!")
        break
    again = input("Play another round? (y/n) ")
print(f"You finished with ${cash}")
if cash > 100:
    print(f"Thats a profit of ${cash - 100}")
elif cash < 100:
    print(f"Thats a loss of ${100 - cash}")
