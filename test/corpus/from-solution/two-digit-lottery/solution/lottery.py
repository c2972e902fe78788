import random


def read_pick():
    while True:
        pick = int(input("Enter your pick (10-99): "))
        if 10 <= pick <= 99:
            return pick
        print("That is not a two-digit number.")


def judge(pick, drawn):
    """Return the message and the prize for one round."""
    mine, theirs = divmod(pick, 10), divmod(drawn, 10)
    if mine == theirs:
        return "Exact match: you win $5000", 5000
    if mine == theirs[::-1]:
        return "Both digits match: you win $1500", 1500
    if set(mine) & set(theirs):
        return "One digit matches: you win $200", 200
    return "Sorry, no match", 0


def main():
    rounds = total = 0
    again = "y"
    while again == "y":
        pick = read_pick()
        drawn = random.randint(10, 99)
        message, prize = judge(pick, drawn)
        print("The lottery number is", drawn)
        print(message)
        rounds += 1
        total += prize
        again = input("Play again (y/n)? ").strip()
    print("Rounds played:", rounds)
    print(f"Total won: ${total}")
    print("Thanks for playing!")


main()
