from random import choices


def ask(text, top):
    x = int(input(text))
    if 0 < x <= top:
        return x
    print("needs to be between 1 and", top)
    return ask(text, top)


wallet = 100
rounds = 0
print("chuck-a-luck! wallet:", wallet)
while wallet > 0:
    rounds += 1
    print("\n== round", rounds, "==")
    guess = ask("number: ", 6)
    bet = ask("bet: ", wallet)
    roll = sorted(choices([1, 2, 3, 4, 5, 6], k=3))
    print("you rolled", roll)
    change = roll.count(guess) * bet or -bet
    wallet += change
    print("you", "won" if change > 0 else "lost", abs(change), "and now have", wallet)
    if wallet == 0:
        print("oh no, your bankrupt")
    elif input("keep playing? y/n ") == "n":
        break
print("game over after", rounds, "rounds. final wallet:", wallet)
