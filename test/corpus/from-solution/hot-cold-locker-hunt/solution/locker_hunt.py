import random

LOCKERS = 15
MAX_TRIES = 5


def main():
    prize = random.randint(1, LOCKERS)
    print(f"A prize is hidden in one of the lockers 1 to {LOCKERS}. You have {MAX_TRIES} tries.")
    tries = 0
    found = False
    while tries < MAX_TRIES and not found:
        guess = int(input("Which locker do you open? "))
        if guess < 1 or guess > LOCKERS:
            print("There is no such locker.")
            continue
        tries += 1
        distance = abs(guess - prize)
        if distance == 0:
            found = True
        elif distance <= 2:
            print("Hot!")
        elif distance <= 5:
            print("Warm.")
        else:
            print("Cold.")

    if found:
        print(f"You found the prize! Tries used: {tries}")
    else:
        print(f"Out of tries, you lose. The prize was in locker {prize}.")
    print("Thanks for playing.")


main()
