from random import randint

results = []
wins = 0
while True:
    number = randint(1, 50)
    print("I chose a number from 1-50. You get 6 guesses.")
    for attempt in range(1, 7):
        guess = int(input("> "))
        if guess < 1 or guess > 50:
            print("Invalid, must be 1-50")
            continue
        if guess == number:
            print("Correct! Guesses used:", attempt)
            results.append("won in %d guesses" % attempt)
            wins += 1
            break
        print("too low" if guess < number else "too high")
    else:
        print("You lost :( the number was", number)
        results.append("lost in 6 guesses")
    if input("again? y/n ").upper() != "Y":
        break

for i in range(len(results)):
    print("Round", i + 1, results[i])
print("Wins:", wins, "Rounds:", len(results))
