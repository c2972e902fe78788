import random
number = str(random.randint(10, 99))
total = 0
rounds = 0
answer = "y"
while answer == "y":
    guess = int(input("Pick a number 10-99: "))
    while guess < 10 or guess > 99:
        print("Out of range")
        guess = int(input("Pick a number 10-99: "))
    guess = str(guess)
    print("The winning number is", number)
    if guess == number:
        print("Exact match! You win $5000")
        total += 5000
    elif guess[1] + guess[0] == number:
        print("Both digits! You win $1500")
        total += 1500
    elif guess[0] in number or guess[1] in number:
        print("One digit! You win $200")
        total += 200
    else:
        print("No match")
    rounds += 1
    answer = input("Play again? ")
print("Rounds played:", rounds)
print("Total won: $" + str(total))
