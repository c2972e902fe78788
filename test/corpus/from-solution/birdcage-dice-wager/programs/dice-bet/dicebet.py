import random

def roll():
    return random.randint(1,6)

bank = 100
rounds = 0
wins = 0
print("Bank = $" + str(bank))

while bank > 0:
    bet = int(input("Enter a bet or 0 to exit: "))
    if bet == 0:
        break
    if bet < 0 or bet > bank:
        print("Bad bet, try agian")
        continue
    num = int(input("Enter a number: "))
    while num < 1 or num > 6:
        print("Bad number, try agian")
        num = int(input("Enter a number: "))

    a = roll()
    b = roll()
    c = roll()
    print("You rolled", a, b, c)
    matches = 0
    if a == num:
        matches += 1
    elif b == num:
        matches += 1
    elif c == num:
        matches += 1

    rounds += 1
    if matches == 0:
        print("You lost $" + str(bet))
        bank -= bet
    else:
        if matches == 3:
            prize = bet * 5
        else:
            prize = bet * matches
        print("You won $" + str(prize))
        bank += prize
        wins += 1
    print("Bank = $" + str(bank))

if bank == 0:
    print("Out of money!")
print("Played:", rounds, " Won:", wins, " Final bank: $" + str(bank))
