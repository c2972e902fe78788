import random

PAYOUT = {1: 1, 2: 2, 3: 5}


def read_bet(bankroll):
    while True:
        bet = int(input("Your bet (0 to stop): "))
        if 0 <= bet <= bankroll:
            return bet
        print("You cannot bet that amount.")


def read_number():
    while True:
        number = int(input("Pick a number (1-6): "))
        if 1 <= number <= 6:
            return number
        print("That number is not on a die.")


def main():
    bankroll = 100
    played = won = 0
    print("Welcome to Birdcage!")
    print(f"You start with ${bankroll}.")

    while bankroll > 0:
        bet = read_bet(bankroll)
        if bet == 0:
            break
        number = read_number()
        dice = [random.randint(1, 6) for _ in range(3)]
        print("The dice show", *dice)
        played += 1
        matches = dice.count(number)
        if matches:
            prize = bet * PAYOUT[matches]
            bankroll += prize
            won += 1
            print(f"You win ${prize}.")
        else:
            bankroll -= bet
            print(f"You lose ${bet}.")
        print(f"Bankroll: ${bankroll}")

    if bankroll == 0:
        print("You are out of money.")
    print(f"Rounds played: {played}")
    print(f"Rounds won: {won}")
    print(f"Final bankroll: ${bankroll}")
    print("Come again!")


main()
