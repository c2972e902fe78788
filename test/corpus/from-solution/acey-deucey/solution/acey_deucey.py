import random

ROUNDS = 6
FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}


def name(rank):
    return FACES.get(rank, str(rank))


def read_bet(money):
    while True:
        bet = int(input("Your bet: "))
        if 0 <= bet <= money:
            return bet
        print("Invalid bet.")


def main():
    deck = [rank for rank in range(2, 15) for _ in range(4)]
    random.shuffle(deck)
    money = 100
    print("Welcome to Acey-Deucey!")
    for number in range(1, ROUNDS + 1):
        print(f"Round {number}. You have ${money}.")
        low, high = sorted([deck.pop(), deck.pop()])
        print(f"Cards: {name(low)} and {name(high)}")
        if high - low <= 1:
            print("No card fits between them.")
            continue
        bet = read_bet(money)
        if bet == 0:
            print("You pass.")
            continue
        third = deck.pop()
        print(f"Third card: {name(third)}")
        if low < third < high:
            money += bet
            print(f"You win ${bet}!")
        else:
            money -= bet
            print(f"You lose ${bet}.")
        if money == 0:
            print("You are broke!")
            break
    print(f"Final money: ${money}")


main()
